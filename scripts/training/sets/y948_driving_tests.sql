-- today: 2024-08-19
-- weight: 3
-- offers: false
CREATE TABLE tests AS SELECT (DATE '2022-01-01'+to_months((i//24)::INT))::DATE AS MonthStarting, ['Alnbury','Barwick','Colby','Dunton','Exley','Fenham','Girton','Hexley'][1+i%8] AS TestCentre, ['North','South'][1+i%8//4] AS Zone, ['Car','Motorcycle','Lorry'][1+i//8%3] AS LicenceCategory, (num(i%8,'m',200,600)*(.85+rnd(i,'m')*.3)/[1,4,6][1+i//8%3])::INT AS MaleConducted, (MaleConducted*(.42+rnd(i%8,'p')*.15+rnd(i,'p')*.08))::INT AS MalePasses, (MaleConducted*[.9,.2,.12][1+i//8%3]*(.9+rnd(i,'f')*.2))::INT AS FemaleConducted, (FemaleConducted*(.4+rnd(i%8,'p')*.15+rnd(i,'q')*.08))::INT AS FemalePasses, MaleConducted+FemaleConducted AS TotalConducted, MalePasses+FemalePasses AS TotalPasses, TotalConducted-TotalPasses AS TotalFails, round(100*TotalPasses/TotalConducted,1) AS PassRatePct, (TotalPasses*(.4+rnd(i,'a')*.15))::INT AS FirstAttemptPasses, num(i,'n',0,22) AS FailedToAttend, num(i,'c',0,30) AS CancelledByAgency, round(5+rnd(i%8,'w')*14+rnd(i,'w')*4,1) AS AvgWaitWeeks, (TotalConducted+FailedToAttend)*[62,75,115][1+i//8%3] AS FeeIncome FROM range(744) t(i);
--? How many tests last month?
SELECT sum(TotalConducted) FROM tests WHERE MonthStarting='2024-07-01'
--? passes by centre this year
SELECT sum(TotalPasses) FROM tests WHERE year(MonthStarting)=2024 GROUP BY TestCentre
--? fee income 2023
SELECT sum(FeeIncome) FROM tests WHERE year(MonthStarting)=2023
--? Car pass rate at Colby last month
SELECT PassRatePct FROM tests WHERE MonthStarting='2024-07-01' AND TestCentre='Colby' AND LicenceCategory='Car'
SELECT TotalPasses/TotalConducted FROM tests WHERE MonthStarting='2024-07-01' AND TestCentre='Colby' AND LicenceCategory='Car'
--? motorcycle tests in the North
SELECT sum(TotalConducted) FROM tests WHERE Zone='North' AND LicenceCategory='Motorcycle'
--? How many tests did we cancel this year?
SELECT sum(CancelledByAgency) FROM tests WHERE year(MonthStarting)=2024
--? average wait by centre
SELECT avg(AvgWaitWeeks) FROM tests GROUP BY TestCentre
SELECT weighted_avg(AvgWaitWeeks,TotalConducted) FROM tests GROUP BY TestCentre
--? fails at Exley in 2022
SELECT sum(TotalFails) FROM tests WHERE year(MonthStarting)=2022 AND TestCentre='Exley'
--? How many didn't turn up last month?
SELECT sum(FailedToAttend) FROM tests WHERE MonthStarting='2024-07-01'
--? Where is it easiest to pass?
/*first*/ SELECT TestCentre FROM tests GROUP BY 1 ORDER BY sum(TotalPasses)/sum(TotalConducted) DESC
--? how many women got their truck licence in 2023
SELECT sum(FemalePasses) FROM tests WHERE year(MonthStarting)=2023 AND LicenceCategory='Lorry'
--? How many got through on their first go this year?
SELECT sum(FirstAttemptPasses) FROM tests WHERE year(MonthStarting)=2024
--? Overall pass rate in 2023
/*among*/ SELECT sum(TotalPasses)/sum(TotalConducted) FROM tests WHERE year(MonthStarting)=2023
--? female pass rate
/*among*/ SELECT sum(FemalePasses)/sum(FemaleConducted) FROM tests
--? What share of income is from car tests?
/*among*/ SELECT sum(FeeIncome) FILTER(LicenceCategory='Car')/sum(FeeIncome) FROM tests
--? tests per month this year
SELECT sum(TotalConducted) FROM tests WHERE year(MonthStarting)=2024 GROUP BY MonthStarting
--? North vs South fee income
/*among*/ SELECT sum(FeeIncome) FROM tests GROUP BY Zone
--? Were there more passes in 2023 than 2022?
/*among*/ SELECT sum(TotalPasses) FROM tests WHERE year(MonthStarting)<2024 GROUP BY year(MonthStarting)
--? 3 busiest centres
SELECT TestCentre FROM tests GROUP BY 1 ORDER BY sum(TotalConducted) DESC LIMIT 3
--? Which centre had the longest car wait last month?
/*first*/ SELECT TestCentre FROM tests WHERE MonthStarting='2024-07-01' AND LicenceCategory='Car' ORDER BY AvgWaitWeeks DESC
--? How many tests last month? >> by category
SELECT sum(TotalConducted) FROM tests WHERE MonthStarting='2024-07-01' GROUP BY LicenceCategory
--? fee income 2023 >> for Dunton
SELECT sum(FeeIncome) FROM tests WHERE year(MonthStarting)=2023 AND TestCentre='Dunton'
--? fails at Exley in 2022 >> and passes
SELECT sum(TotalPasses) FROM tests WHERE year(MonthStarting)=2022 AND TestCentre='Exley'
--? pass rate by examiner
--? What's the most common reason for failing?
