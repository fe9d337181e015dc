-- today: 2009-06-15
-- weight: 3
CREATE TABLE Salaries AS FROM rdataset('carData/Salaries');
--? What's our average salary?
SELECT avg(salary) FROM Salaries
--? headcount by rank
SELECT count(*) FROM Salaries GROUP BY rank
--? How many women are on the faculty?
SELECT count(*) FROM Salaries WHERE sex='Female'
--? median salary in discipline B
SELECT median(salary) FROM Salaries WHERE discipline='B'
--? average pay for assistant professors
SELECT avg(salary) FROM Salaries WHERE rank='AsstProf'
--? How many earn more than 150k?
SELECT count(*) FROM Salaries WHERE salary>150000
--? average years of service by discipline
SELECT avg("yrs.service") FROM Salaries GROUP BY discipline
--? What's our total wage bill?
SELECT sum(salary) FROM Salaries
--? how many have been with us over 30 years?
SELECT count(*) FROM Salaries WHERE "yrs.service">30
--? How many people make six figures?
SELECT count(*) FROM Salaries WHERE salary>=100000
--? what does our best paid woman make?
SELECT max(salary) FROM Salaries WHERE sex='Female'
--? On average how long ago did our associates get their doctorate?
SELECT avg("yrs.since.phd") FROM Salaries WHERE rank='AssocProf'
--? What share of full professors are women?
/*among*/ SELECT avg((sex='Female')::INT) FROM Salaries WHERE rank='Prof'
--? What percent of payroll goes to discipline A?
/*among*/ SELECT sum(salary) FILTER(discipline='A')/sum(salary) FROM Salaries
--? proportion of faculty with under 5 years of service
/*among*/ SELECT avg(("yrs.service"<5)::INT) FROM Salaries
--? How big is our gender pay gap?
/*among*/ SELECT avg(salary) FILTER(sex='Male'),avg(salary) FILTER(sex='Female') FROM Salaries
/*among*/ SELECT avg(salary) FILTER(sex='Male')-avg(salary) FILTER(sex='Female') FROM Salaries
/*among*/ SELECT 1-avg(salary) FILTER(sex='Female')/avg(salary) FILTER(sex='Male') FROM Salaries
/*among*/ SELECT median(salary) FILTER(sex='Male'),median(salary) FILTER(sex='Female') FROM Salaries
/*among*/ SELECT 1-median(salary) FILTER(sex='Female')/median(salary) FILTER(sex='Male') FROM Salaries
--? Does discipline B pay better than A?
/*among*/ SELECT avg(salary) FILTER(discipline='B'),avg(salary) FILTER(discipline='A') FROM Salaries
/*among*/ SELECT avg(salary) FILTER(discipline='B')-avg(salary) FILTER(discipline='A') FROM Salaries
--? associate vs assistant professors, average years of service
/*among*/ SELECT avg("yrs.service") FILTER(rank='AssocProf'),avg("yrs.service") FILTER(rank='AsstProf') FROM Salaries
--? top 5 salaries
SELECT salary FROM Salaries ORDER BY 1 DESC LIMIT 5
--? Which rank has the highest share of women?
/*first*/ SELECT rank FROM Salaries GROUP BY 1 ORDER BY avg((sex='Female')::INT) DESC
--? What's our average salary? >> by rank and sex
SELECT avg(salary) FROM Salaries GROUP BY rank,sex
--? average pay for assistant professors >> just the men
SELECT avg(salary) FROM Salaries WHERE rank='AsstProf' AND sex='Male'
--? How many earn more than 150k? >> and more than 200k?
SELECT count(*) FROM Salaries WHERE salary>200000
--? What was the average raise this year?
--? average salary in the history department
