-- today: 2022-05-02
-- offers: false
CREATE TABLE postal_service AS FROM rdataset('Ecdat/USPS');
--? income in 2021
SELECT Income FROM postal_service WHERE Year=2021
--? how many post offices were there in 1900?
SELECT postOffices FROM postal_service WHERE Year=1900
--? total expenses from 2010 to 2019
SELECT sum(Expenses) FROM postal_service WHERE Year BETWEEN 2010 AND 2019
--? pieces of mail each year since 2000
SELECT piecesOfMail FROM postal_service WHERE Year>=2000
--? average yearly income in the 1990s
SELECT avg(Income) FROM postal_service WHERE Year BETWEEN 1990 AND 1999
--? how far back does this go
SELECT min(Year) FROM postal_service
--? periodicals in 1990
SELECT periodicals FROM postal_service WHERE Year=1990
--? in which years did mail top 200 billion pieces? the figures are in millions
SELECT Year FROM postal_service WHERE piecesOfMail>200000
--? how much did the post office lose in 2020?
SELECT Expenses-Income FROM postal_service WHERE Year=2020
SELECT Income-Expenses FROM postal_service WHERE Year=2020
--? when did it last make a profit?
SELECT max(Year) FROM postal_service WHERE Income>Expenses
--? when did mail volume peak
/*first*/ SELECT Year FROM postal_service ORDER BY piecesOfMail DESC
--? how many years has it been in the red since 1971?
SELECT count(*) FROM postal_service WHERE Year>=1971 AND Expenses>Income
--? how much mail did the average American get in 2019
SELECT piecesOfMailPerCap FROM postal_service WHERE Year=2019
--? inflation-adjusted spending per person in 1950
SELECT realExpenses_cap FROM postal_service WHERE Year=1950
--? what share of costs did revenue cover last year?
/*among*/ SELECT Income/Expenses FROM postal_service WHERE Year=2021
--? cost per piece of mail in 2021
SELECT Expenses/piecesOfMail FROM postal_service WHERE Year=2021
--? expenses as a share of GDP in 1970
/*among*/ SELECT Expenses_pGDP FROM postal_service WHERE Year=1970
--? what percent of mail was periodicals in 2000
/*among*/ SELECT periodicals/piecesOfMail FROM postal_service WHERE Year=2000
--? income vs expenses in 2012
/*among*/ SELECT Income, Expenses FROM postal_service WHERE Year=2012
--? how far did mail volume fall between 2006 and 2021?
/*among*/ SELECT piecesOfMail FROM postal_service WHERE Year IN (2006,2021)
/*among*/ SELECT sum(piecesOfMail) FILTER (Year=2006)-sum(piecesOfMail) FILTER (Year=2021) FROM postal_service
/*among*/ SELECT sum(piecesOfMail) FILTER (Year=2021)/sum(piecesOfMail) FILTER (Year=2006)-1 FROM postal_service
--? are there fewer post offices now than in 1950?
/*among*/ SELECT postOffices FROM postal_service WHERE Year IN (1950,2021)
--? five years with the biggest losses
SELECT Year FROM postal_service ORDER BY Expenses-Income DESC LIMIT 5
--? year with the most post offices
/*first*/ SELECT Year FROM postal_service ORDER BY postOffices DESC
--? top 3 years for revenue
SELECT Year FROM postal_service ORDER BY Income DESC LIMIT 3
--? total revenue by decade since 1950
SELECT sum(Income) FROM postal_service WHERE Year>=1950 GROUP BY Year//10
--? expenses in 2015 >> per capita?
SELECT Expenses_cap FROM postal_service WHERE Year=2015
--? post offices in 1860 >> and 1960?
SELECT postOffices FROM postal_service WHERE Year=1960
--? which year had the highest expenses >> what was income that year?
SELECT Income FROM postal_service ORDER BY Expenses DESC LIMIT 1
--? price of a stamp in 1985
--? how many mail carriers are there?
