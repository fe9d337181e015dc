-- today: 2014-07-03
-- weight: 3
CREATE TABLE breaches AS SELECT * FROM rdataset('Ecdat/breaches');
--? How many breaches were there in 2013?
SELECT count(*) FROM breaches WHERE year=2013
--? Total individuals affected in Texas
SELECT sum(Individuals_Affected) FROM breaches WHERE State='TX'
--? breaches by state
SELECT count(*) FROM breaches GROUP BY State
--? How many breaches affected more than 100,000 people?
SELECT count(*) FROM breaches WHERE Individuals_Affected>100000
--? Median number of individuals affected
SELECT median(Individuals_Affected) FROM breaches
--? How many thefts in California?
SELECT count(*) FROM breaches WHERE State='CA' AND Type_of_Breach='Theft'
SELECT count(*) FROM breaches WHERE State='CA' AND Type_of_Breach LIKE '%Theft%'
--? how many breaches so far this year
SELECT count(*) FROM breaches WHERE year=2014
--? How many patients had their data exposed last year?
SELECT sum(Individuals_Affected) FROM breaches WHERE year=2013
--? How many cyber attacks were there?
SELECT count(*) FROM breaches WHERE Type_of_Breach='Hacking/IT Incident'
SELECT count(*) FROM breaches WHERE Type_of_Breach LIKE '%Hacking%'
--? Who had the biggest leak?
/*first*/ SELECT Name_of_Covered_Entity FROM breaches GROUP BY 1 ORDER BY max(Individuals_Affected) DESC
--? How many laptops were stolen?
SELECT count(*) FROM breaches WHERE Type_of_Breach='Theft' AND Location_of_Breached_Information='Laptop'
SELECT count(*) FROM breaches WHERE Type_of_Breach LIKE '%Theft%' AND Location_of_Breached_Information LIKE '%Laptop%'
--? How many incidents involved an outside contractor?
SELECT count(Business_Associate_Involved) FROM breaches
--? What share of breaches were theft?
/*among*/ SELECT avg((Type_of_Breach='Theft')::INT) FROM breaches
/*among*/ SELECT avg((Type_of_Breach LIKE '%Theft%')::INT) FROM breaches
--? Percent of 2012 breaches involving paper
/*among*/ SELECT avg((Location_of_Breached_Information='Paper')::INT) FROM breaches WHERE year=2012
/*among*/ SELECT avg((Location_of_Breached_Information LIKE '%Paper%')::INT) FROM breaches WHERE year=2012
--? Florida's share of all individuals affected
/*among*/ SELECT sum(Individuals_Affected) FILTER(State='FL')/sum(Individuals_Affected) FROM breaches
--? Breaches per year since 2010
SELECT count(*) FROM breaches WHERE year>=2010 GROUP BY year
--? Were more people affected in 2011 or 2012?
/*among*/ SELECT sum(Individuals_Affected) FROM breaches WHERE year IN (2011,2012) GROUP BY year
--? number of breaches, New York vs Illinois
/*among*/ SELECT count(*) FROM breaches WHERE State IN ('NY','IL') GROUP BY State
--? Top 5 states by individuals affected
SELECT State FROM breaches GROUP BY 1 ORDER BY sum(Individuals_Affected) DESC LIMIT 5
--? What's the most common type of breach?
/*first*/ SELECT Type_of_Breach FROM breaches GROUP BY 1 ORDER BY count(*) DESC
--? How many breaches were there in 2013? >> only in Florida
SELECT count(*) FROM breaches WHERE year=2013 AND State='FL'
--? Total individuals affected in Texas >> by year
SELECT sum(Individuals_Affected) FROM breaches WHERE State='TX' GROUP BY year
--? Total individuals affected in Texas >> and Georgia?
SELECT sum(Individuals_Affected) FROM breaches WHERE State='GA'
--? How much was paid in fines?
--? Which city had the most breaches?
