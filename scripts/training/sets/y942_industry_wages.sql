-- today: 2024-06-03
-- weight: 3
-- offers: false
CREATE TABLE industries AS FROM (VALUES (23,'Construction','Goods'),(31,'Manufacturing','Goods'),(21,'Mining','Goods'),(44,'Retail Trade','Services'),(52,'Finance and Insurance','Services'),(62,'Health Care','Services'),(72,'Accommodation and Food','Services'),(51,'Information','Services')) t(NAICS,IndustryTitle,Domain);
CREATE TABLE wages AS SELECT 2016+i//48 AS Yr, ['Ashland','Burlington','Clayton','Dover','Easton','Fairview'][1+i//8%6] AS MetroArea, [23,31,21,44,52,62,72,51][1+i%8] AS NAICS, num(i%48,'e',100,1500)+num(i,'e',0,60) AS Estabs, Estabs*num(i%48,'m',8,25) AS AvgEmp, [1200,1300,1700,650,1900,1100,430,1800][1+i%8]+i//48*30+num(i,'w',0,150) AS AvgWklyWage, AvgWklyWage*52 AS AvgAnnualPay, AvgAnnualPay*AvgEmp AS TotWages, (AvgEmp*(.2+rnd(i,'h')*.2))::INT AS Hires, (AvgEmp*(.18+rnd(i,'s')*.2))::INT AS Seps, (Seps*(.15+rnd(i,'l')*.2))::INT AS Layoffs, Seps-Layoffs AS Quits, (AvgEmp*rnd(i%48,'u')*.25)::INT AS UnionMembers, round(31+rnd(i,'o')*11,1) AS AvgWklyHrs FROM range(384) t(i);
--? Total employment in 2023
SELECT sum(AvgEmp) FROM wages WHERE Yr=2023
--? hires by industry last year
SELECT sum(Hires) FROM wages WHERE Yr=2023 GROUP BY NAICS
--? Weekly wage in Dover construction 2023
SELECT AvgWklyWage FROM wages WHERE Yr=2023 AND NAICS=23 AND MetroArea='Dover'
--? layoffs in 2020
SELECT sum(Layoffs) FROM wages WHERE Yr=2020
--? total wages by metro 2022
SELECT sum(TotWages) FROM wages WHERE Yr=2022 GROUP BY MetroArea
--? manufacturing jobs in 2023
SELECT sum(AvgEmp) FROM wages WHERE Yr=2023 AND NAICS=31
--? Union members in Easton last year
SELECT sum(UnionMembers) FROM wages WHERE Yr=2023 AND MetroArea='Easton'
--? average weekly hours in retail
SELECT avg(AvgWklyHrs) FROM wages WHERE NAICS=44
SELECT weighted_avg(AvgWklyHrs,AvgEmp) FROM wages WHERE NAICS=44
--? How many businesses were in Clayton in 2023?
SELECT sum(Estabs) FROM wages WHERE Yr=2023 AND MetroArea='Clayton'
--? how many people resigned last year
SELECT sum(Quits) FROM wages WHERE Yr=2023
--? Which line of work pays worst?
/*first*/ SELECT IndustryTitle FROM wages JOIN industries USING(NAICS) GROUP BY 1 ORDER BY avg(AvgAnnualPay)
--? health care payroll in 2023
SELECT sum(TotWages) FROM wages WHERE Yr=2023 AND NAICS=62
--? What share of workers were in a union in 2023?
/*among*/ SELECT sum(UnionMembers)/sum(AvgEmp) FROM wages WHERE Yr=2023
--? employees per establishment 2022
/*among*/ SELECT sum(AvgEmp)/sum(Estabs) FROM wages WHERE Yr=2022
--? Mining's share of total wages last year
/*among*/ SELECT sum(TotWages) FILTER(NAICS=21)/sum(TotWages) FROM wages WHERE Yr=2023
--? construction employment trend
SELECT sum(AvgEmp) FROM wages WHERE NAICS=23 GROUP BY Yr
--? goods vs services hires in 2023
/*among*/ SELECT sum(Hires) FROM wages JOIN industries USING(NAICS) WHERE Yr=2023 GROUP BY Domain
--? Were there more hires than separations in 2021?
/*among*/ SELECT sum(Hires),sum(Seps) FROM wages WHERE Yr=2021
--? Top 3 industries by employment in 2023
SELECT IndustryTitle FROM wages JOIN industries USING(NAICS) WHERE Yr=2023 GROUP BY 1 ORDER BY sum(AvgEmp) DESC LIMIT 3
--? Which metro had the most layoffs last year?
/*first*/ SELECT MetroArea FROM wages WHERE Yr=2023 GROUP BY 1 ORDER BY sum(Layoffs) DESC
--? Total employment in 2023 >> by metro
SELECT sum(AvgEmp) FROM wages WHERE Yr=2023 GROUP BY MetroArea
--? layoffs in 2020 >> in retail
SELECT sum(Layoffs) FROM wages WHERE Yr=2020 AND NAICS=44
--? Weekly wage in Dover construction 2023 >> and 2016?
SELECT AvgWklyWage FROM wages WHERE Yr=2016 AND NAICS=23 AND MetroArea='Dover'
--? gender pay gap in finance
--? How many jobs are part time?
