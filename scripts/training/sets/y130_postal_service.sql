-- today: 2022-01-20
-- weight: 3
CREATE TABLE USPS AS FROM rdataset('Ecdat/USPS');
--? What was our income last year?
SELECT Income FROM USPS WHERE Year=2021
--? expenses 2015
SELECT Expenses FROM USPS WHERE Year=2015
--? How many post offices did we have in 1950?
SELECT postOffices FROM USPS WHERE Year=1950
--? total income from 2010 to 2019
SELECT sum(Income) FROM USPS WHERE Year BETWEEN 2010 AND 2019
--? Average yearly expenses in the 1990s
SELECT avg(Expenses) FROM USPS WHERE Year BETWEEN 1990 AND 1999
--? pieces of mail in 2006
SELECT piecesOfMail FROM USPS WHERE Year=2006
--? income per capita in 2000
SELECT Income_cap FROM USPS WHERE Year=2000
--? How much money did we lose in 2012?
/*among*/ SELECT Expenses-Income FROM USPS WHERE Year=2012
/*among*/ SELECT Income-Expenses FROM USPS WHERE Year=2012
--? how many years have we been in the red?
SELECT count(*) FROM USPS WHERE Expenses>Income
--? When did we last turn a profit?
/*first*/ SELECT Year FROM USPS WHERE Income>Expenses ORDER BY Year DESC
--? how many branches do we have now?
SELECT postOffices FROM USPS WHERE Year=2021
--? What did it cost to run the service in 2020?
SELECT Expenses FROM USPS WHERE Year=2020
--? What share of our expenses did income cover in 2019?
/*among*/ SELECT Income/Expenses FROM USPS WHERE Year=2019
--? periodicals as a share of all mail in 2000
/*among*/ SELECT periodicals/piecesOfMail FROM USPS WHERE Year=2000
--? income per post office in 2010
/*among*/ SELECT Income/postOffices FROM USPS WHERE Year=2010
/*among*/ SELECT Income*1e6/postOffices FROM USPS WHERE Year=2010
--? mail volume by year since 2010
SELECT piecesOfMail FROM USPS WHERE Year>=2010
SELECT piecesOfMail FROM USPS WHERE Year>=2010 AND piecesOfMail IS NOT NULL
--? How much did income grow between 2000 and 2020?
/*among*/ SELECT max(Income) FILTER(Year=2020)-max(Income) FILTER(Year=2000) FROM USPS
/*among*/ SELECT max(Income) FILTER(Year=2020)/max(Income) FILTER(Year=2000)-1 FROM USPS
/*among*/ SELECT max(Income) FILTER(Year=2020),max(Income) FILTER(Year=2000) FROM USPS
--? Did we have fewer post offices in 2020 than in 1980?
/*among*/ SELECT max(postOffices) FILTER(Year=2020),max(postOffices) FILTER(Year=1980) FROM USPS
/*among*/ SELECT max(postOffices) FILTER(Year=2020)-max(postOffices) FILTER(Year=1980) FROM USPS
/*among*/ SELECT max(postOffices) FILTER(Year=1980)-max(postOffices) FILTER(Year=2020) FROM USPS
--? Which year had the most post offices?
/*first*/ SELECT Year FROM USPS ORDER BY postOffices DESC
--? top 3 years for mail volume
SELECT Year FROM USPS ORDER BY piecesOfMail DESC NULLS LAST LIMIT 3
--? What was our income last year? >> and expenses?
SELECT Expenses FROM USPS WHERE Year=2021
--? How many post offices did we have in 1950? >> what about 1900
SELECT postOffices FROM USPS WHERE Year=1900
--? total income from 2010 to 2019 >> year by year
SELECT Income FROM USPS WHERE Year BETWEEN 2010 AND 2019
--? How many mail carriers did we employ in 2010?
--? income by state last year
