-- today: 2015-03-02
-- weight: 3
CREATE TABLE HHSCyberSecurityBreaches AS FROM rdataset('Ecdat/HHSCyberSecurityBreaches');
--? How many breaches were reported last year?
SELECT count(*) FROM HHSCyberSecurityBreaches WHERE year("Breach.Submission.Date"::DATE)=2014
--? total people affected in Texas
SELECT sum("Individuals.Affected") FROM HHSCyberSecurityBreaches WHERE State='TX'
--? breaches by type of entity
SELECT count(*) FROM HHSCyberSecurityBreaches GROUP BY "Covered.Entity.Type"
--? How many reports did we get last month?
SELECT count(*) FROM HHSCyberSecurityBreaches WHERE strftime("Breach.Submission.Date"::DATE,'%Y-%m')='2015-02'
--? average number affected per health plan breach
SELECT avg("Individuals.Affected") FROM HHSCyberSecurityBreaches WHERE "Covered.Entity.Type"='Health Plan'
--? California thefts in 2013
SELECT count(*) FROM HHSCyberSecurityBreaches WHERE State='CA' AND year("Breach.Submission.Date"::DATE)=2013 AND "Type.of.Breach" LIKE '%Theft%'
SELECT count(*) FROM HHSCyberSecurityBreaches WHERE State='CA' AND year("Breach.Submission.Date"::DATE)=2013 AND "Type.of.Breach"='Theft'
--? How many breaches hit more than 100,000 people?
SELECT count(*) FROM HHSCyberSecurityBreaches WHERE "Individuals.Affected">100000
--? how many laptops got stolen?
SELECT count(*) FROM HHSCyberSecurityBreaches WHERE "Type.of.Breach" LIKE '%Theft%' AND "Location.of.Breached.Information" LIKE '%Laptop%'
SELECT count(*) FROM HHSCyberSecurityBreaches WHERE "Type.of.Breach"='Theft' AND "Location.of.Breached.Information"='Laptop'
--? How many patients have had their records exposed so far this year?
SELECT sum("Individuals.Affected") FROM HHSCyberSecurityBreaches WHERE year("Breach.Submission.Date"::DATE)=2015
--? How many cyber attacks have there been?
SELECT count(*) FROM HHSCyberSecurityBreaches WHERE "Type.of.Breach" LIKE '%Hacking%'
SELECT count(*) FROM HHSCyberSecurityBreaches WHERE "Type.of.Breach"='Hacking/IT Incident'
--? who had the worst leak ever?
/*first*/ SELECT "Name.of.Covered.Entity" FROM HHSCyberSecurityBreaches ORDER BY "Individuals.Affected" DESC
--? How many incidents came from insurers?
SELECT count(*) FROM HHSCyberSecurityBreaches WHERE "Covered.Entity.Type"='Health Plan'
--? What share of breaches involved a business associate?
/*among*/ SELECT avg("Business.Associate.Present"::INT) FROM HHSCyberSecurityBreaches
--? percent of breaches involving paper records
/*among*/ SELECT avg(("Location.of.Breached.Information" LIKE '%Paper%')::INT) FROM HHSCyberSecurityBreaches
/*among*/ SELECT avg(("Location.of.Breached.Information"='Paper/Films')::INT) FROM HHSCyberSecurityBreaches
--? What share of all the people affected is down to healthcare providers?
/*among*/ SELECT sum("Individuals.Affected") FILTER("Covered.Entity.Type"='Healthcare Provider')/sum("Individuals.Affected") FROM HHSCyberSecurityBreaches
--? breaches per year
SELECT count(*) FROM HHSCyberSecurityBreaches GROUP BY year("Breach.Submission.Date"::DATE)
--? Were more people affected in 2014 than in 2013?
/*among*/ SELECT sum("Individuals.Affected") FILTER(year("Breach.Submission.Date"::DATE)=2014), sum("Individuals.Affected") FILTER(year("Breach.Submission.Date"::DATE)=2013) FROM HHSCyberSecurityBreaches
/*among*/ SELECT sum("Individuals.Affected") FILTER(year("Breach.Submission.Date"::DATE)=2014)-sum("Individuals.Affected") FILTER(year("Breach.Submission.Date"::DATE)=2013) FROM HHSCyberSecurityBreaches
--? Florida vs New York, number of breaches
/*among*/ SELECT count(*) FILTER(State='FL'), count(*) FILTER(State='NY') FROM HHSCyberSecurityBreaches
--? Top 5 states by people affected
SELECT State FROM HHSCyberSecurityBreaches GROUP BY 1 ORDER BY sum("Individuals.Affected") DESC LIMIT 5
--? Which state reports the most breaches?
/*first*/ SELECT State FROM HHSCyberSecurityBreaches GROUP BY 1 ORDER BY count(*) DESC
--? How many breaches were reported last year? >> and in 2012?
SELECT count(*) FROM HHSCyberSecurityBreaches WHERE year("Breach.Submission.Date"::DATE)=2012
--? total people affected in Texas >> split by year
SELECT sum("Individuals.Affected") FROM HHSCyberSecurityBreaches WHERE State='TX' GROUP BY year("Breach.Submission.Date"::DATE)
--? breaches by type of entity >> just Illinois
SELECT count(*) FROM HHSCyberSecurityBreaches WHERE State='IL' GROUP BY "Covered.Entity.Type"
--? How much did we collect in fines last year?
--? average days from discovering a breach to reporting it
