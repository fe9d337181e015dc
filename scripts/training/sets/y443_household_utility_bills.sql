-- today: 2010-06-05
-- weight: 3
CREATE TABLE utility_bills AS SELECT * FROM rdataset('mosaicData/Utilities');
--? Total gas bill last year
SELECT sum(gasbill) FROM utility_bills WHERE year=2009
--? What's our average electric bill?
SELECT avg(elecbill) FROM utility_bills
--? kWh used in 2008
SELECT sum(kwh) FROM utility_bills WHERE year=2008
--? What was the total bill in January 2010?
SELECT totalbill FROM utility_bills WHERE year=2010 AND month=1
--? How many bills were over $250?
SELECT count(*) FROM utility_bills WHERE totalbill>250
--? average temperature in July
SELECT avg(temp) FROM utility_bills WHERE month=7
--? Average gas bill by month
SELECT avg(gasbill) FROM utility_bills GROUP BY month
--? What have we spent on energy this year?
SELECT sum(totalbill) FROM utility_bills WHERE year=2010
--? How much power did we use in March 2009?
SELECT kwh FROM utility_bills WHERE year=2009 AND month=3
--? How cold did it get at its worst?
SELECT min(temp) FROM utility_bills
--? What's the most we've ever paid in one go?
SELECT max(totalbill) FROM utility_bills
--? How much gas did we burn in 2007?
SELECT sum(ccf) FROM utility_bills WHERE year=2007
SELECT sum(thermsPerDay*billingDays) FROM utility_bills WHERE year=2007
--? What share of our total bill is gas?
/*among*/ SELECT sum(gasbill)/sum(totalbill) FROM utility_bills
--? Electricity cost per kWh in 2009
/*among*/ SELECT sum(elecbill)/sum(kwh) FROM utility_bills WHERE year=2009
/*among*/ SELECT avg(elecbill/kwh) FROM utility_bills WHERE year=2009
--? What percent of bills were under $100?
/*among*/ SELECT avg((totalbill<100)::INT) FROM utility_bills
--? Electric bill trend by year
SELECT sum(elecbill) FROM utility_bills GROUP BY year
SELECT avg(elecbill) FROM utility_bills GROUP BY year
--? How did the total bill change from 2008 to 2009?
/*among*/ SELECT sum(totalbill) FILTER(year=2008),sum(totalbill) FILTER(year=2009) FROM utility_bills
/*among*/ SELECT sum(totalbill) FILTER(year=2009)-sum(totalbill) FILTER(year=2008) FROM utility_bills
/*among*/ SELECT sum(totalbill) FILTER(year=2009)/sum(totalbill) FILTER(year=2008)-1 FROM utility_bills
--? Did we pay more for gas or electricity in 2006?
/*among*/ SELECT sum(gasbill),sum(elecbill) FROM utility_bills WHERE year=2006
--? Which year had the highest gas bills?
/*first*/ SELECT year FROM utility_bills GROUP BY 1 ORDER BY sum(gasbill) DESC
/*first*/ SELECT year FROM utility_bills GROUP BY 1 ORDER BY avg(gasbill) DESC
--? Top 3 years by kWh
SELECT year FROM utility_bills GROUP BY 1 ORDER BY sum(kwh) DESC LIMIT 3
--? Total gas bill last year >> and electric?
SELECT sum(elecbill) FROM utility_bills WHERE year=2009
--? kWh used in 2008 >> by month
SELECT sum(kwh) FROM utility_bills WHERE year=2008 GROUP BY month
--? How many bills were over $250? >> just in 2008
SELECT count(*) FROM utility_bills WHERE totalbill>250 AND year=2008
--? What was our water bill last year?
--? How many bills did we pay late?
