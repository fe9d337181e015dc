-- today: 2010-06-15
-- offers: false
CREATE TABLE utilities AS FROM rdataset('mosaicData/Utilities');
--? total bills for 2008
SELECT sum(totalbill) FROM utilities WHERE year=2008
--? average gas bill
SELECT avg(gasbill) FROM utilities
--? kwh used last year
SELECT sum(kwh) FROM utilities WHERE year=2009
--? electric bill for march 2007
SELECT elecbill FROM utilities WHERE year=2007 AND month=3
--? how many bills were over $250
SELECT count(*) FROM utilities WHERE totalbill>250
--? avg temp by month
SELECT avg(temp) FROM utilities GROUP BY month
--? ccf by year
SELECT sum(ccf) FROM utilities GROUP BY year
--? how many bills have a note on them
SELECT count(notes) FROM utilities
--? what have we spent on power this year
SELECT sum(elecbill) FROM utilities WHERE year=2010
--? what does a january normally set us back
SELECT avg(totalbill) FROM utilities WHERE month=1
SELECT median(totalbill) FROM utilities WHERE month=1
--? how much gas did we go through in 2005
SELECT sum(ccf) FROM utilities WHERE year=2005
--? how cold was the coldest month
SELECT min(temp) FROM utilities
--? the most we ever paid in one go
SELECT max(totalbill) FROM utilities
--? average gas bill when it's below freezing
SELECT avg(gasbill) FROM utilities WHERE temp<32
--? what part of our total spend is gas
/*among*/ SELECT sum(gasbill)/sum(totalbill) FROM utilities
--? cost per kwh in 2009
SELECT sum(elecbill)/sum(kwh) FROM utilities WHERE year=2009
SELECT avg(elecbill/kwh) FROM utilities WHERE year=2009
--? what do utilities cost us per day
SELECT sum(totalbill)/sum(billingDays) FROM utilities
SELECT avg(totalbill/billingDays) FROM utilities
--? percent of bills where electric was higher than gas
/*among*/ SELECT avg((elecbill>gasbill)::INT) FROM utilities
--? gas vs electric cost in 2006
/*among*/ SELECT sum(gasbill), sum(elecbill) FROM utilities WHERE year=2006
--? do we use more electricity in july or december
/*among*/ SELECT avg(kwh) FROM utilities WHERE month IN (7,12) GROUP BY month
/*among*/ SELECT sum(kwh) FROM utilities WHERE month IN (7,12) GROUP BY month
--? was 2009 cheaper than 2008
/*among*/ SELECT sum(totalbill) FROM utilities WHERE year IN (2008,2009) GROUP BY year
--? most expensive year
/*first*/ SELECT year FROM utilities GROUP BY 1 ORDER BY sum(totalbill) DESC
--? top 3 years for electricity use
SELECT year FROM utilities GROUP BY 1 ORDER BY sum(kwh) DESC LIMIT 3
--? which month of the year has the highest gas bills on average
/*first*/ SELECT month FROM utilities GROUP BY 1 ORDER BY avg(gasbill) DESC
/*first*/ SELECT monthname(make_date(2000,month,1)) FROM utilities GROUP BY 1 ORDER BY avg(gasbill) DESC
--? how has the average electric bill changed year to year
SELECT avg(elecbill) FROM utilities GROUP BY year
--? total gas bill in 2004 >> and electric
SELECT sum(elecbill) FROM utilities WHERE year=2004
--? average kwh per bill >> only june through august
SELECT avg(kwh) FROM utilities WHERE month BETWEEN 6 AND 8
--? highest total bill in 2007 >> lowest?
SELECT min(totalbill) FROM utilities WHERE year=2007
--? what was the water bill in 2009
--? how many bills did we pay late
