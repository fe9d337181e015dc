-- today: 2015-03-09
-- offers: false
CREATE TABLE breach_reports AS SELECT * EXCLUDE ("Web.Description") REPLACE ("Breach.Submission.Date"::DATE AS "Breach.Submission.Date") FROM rdataset('Ecdat/HHSCyberSecurityBreaches');
--? how many breaches were reported last year?
SELECT count(*) FROM breach_reports WHERE year("Breach.Submission.Date")=2014
--? total people affected
SELECT sum("Individuals.Affected") FROM breach_reports
--? breaches by type of entity
SELECT count(*) FROM breach_reports GROUP BY "Covered.Entity.Type"
--? how many in Texas
SELECT count(*) FROM breach_reports WHERE State='TX'
--? median number of people affected per breach
SELECT median("Individuals.Affected") FROM breach_reports
--? who had a breach of more than a million people?
SELECT DISTINCT "Name.of.Covered.Entity" FROM breach_reports WHERE "Individuals.Affected">1000000
--? reports last month
SELECT count(*) FROM breach_reports WHERE "Breach.Submission.Date" BETWEEN '2015-02-01' AND '2015-02-28'
--? individuals affected in Florida in 2013
SELECT sum("Individuals.Affected") FROM breach_reports WHERE State='FL' AND year("Breach.Submission.Date")=2013
--? who had the worst breach?
/*first*/ SELECT "Name.of.Covered.Entity" FROM breach_reports ORDER BY "Individuals.Affected" DESC
--? how many were hacks
SELECT count(*) FROM breach_reports WHERE "Type.of.Breach" LIKE '%Hacking%'
SELECT count(*) FROM breach_reports WHERE "Type.of.Breach"='Hacking/IT Incident'
--? how many cases of stolen laptops?
SELECT count(*) FROM breach_reports WHERE "Type.of.Breach" LIKE '%Theft%' AND "Location.of.Breached.Information" LIKE '%Laptop%'
SELECT count(*) FROM breach_reports WHERE "Type.of.Breach"='Theft' AND "Location.of.Breached.Information"='Laptop'
--? how many victims did insurers' breaches have
SELECT sum("Individuals.Affected") FROM breach_reports WHERE "Covered.Entity.Type"='Health Plan'
--? most common cause
/*first*/ SELECT "Type.of.Breach" FROM breach_reports GROUP BY 1 ORDER BY count(*) DESC
--? how many organisations were hit more than once?
SELECT count(*) FROM (SELECT 1 FROM breach_reports GROUP BY "Name.of.Covered.Entity" HAVING count(*)>1)
--? what share involved a business associate
/*among*/ SELECT avg("Business.Associate.Present"::INT) FROM breach_reports
--? percent of breaches that were paper records
/*among*/ SELECT avg(("Location.of.Breached.Information" LIKE '%Paper%')::INT) FROM breach_reports
/*among*/ SELECT avg(("Location.of.Breached.Information"='Paper/Films')::INT) FROM breach_reports
--? California's share of everyone affected
/*among*/ SELECT sum("Individuals.Affected") FILTER (State='CA')/sum("Individuals.Affected") FROM breach_reports
--? what fraction of breaches hit 10,000 or more people?
/*among*/ SELECT avg(("Individuals.Affected">=10000)::INT) FROM breach_reports
--? more breaches in 2014 than 2013?
/*among*/ SELECT count(*) FILTER (year("Breach.Submission.Date")=2014), count(*) FILTER (year("Breach.Submission.Date")=2013) FROM breach_reports
--? are health plan breaches bigger on average than provider ones
/*among*/ SELECT avg("Individuals.Affected") FROM breach_reports WHERE "Covered.Entity.Type" IN ('Health Plan','Healthcare Provider') GROUP BY "Covered.Entity.Type"
--? New York vs Illinois, people affected
/*among*/ SELECT sum("Individuals.Affected") FROM breach_reports WHERE State IN ('NY','IL') GROUP BY State
--? top 5 states by number of breaches
SELECT State FROM breach_reports GROUP BY 1 ORDER BY count(*) DESC LIMIT 5
--? three biggest breaches of 2014
SELECT "Name.of.Covered.Entity" FROM breach_reports WHERE year("Breach.Submission.Date")=2014 ORDER BY "Individuals.Affected" DESC LIMIT 3
--? in which year were the most people affected?
/*first*/ SELECT year("Breach.Submission.Date") FROM breach_reports GROUP BY 1 ORDER BY sum("Individuals.Affected") DESC
--? breaches per month in 2014
SELECT count(*) FROM breach_reports WHERE year("Breach.Submission.Date")=2014 GROUP BY month("Breach.Submission.Date")
--? breaches in Georgia >> how many people did they affect?
SELECT sum("Individuals.Affected") FROM breach_reports WHERE State='GA'
--? number of breaches by year >> providers only
SELECT count(*) FROM breach_reports WHERE "Covered.Entity.Type"='Healthcare Provider' GROUP BY year("Breach.Submission.Date")
--? how many breaches in Ohio in 2012 >> and Indiana?
SELECT count(*) FROM breach_reports WHERE State='IN' AND year("Breach.Submission.Date")=2012
--? how much was paid in fines?
--? how long does it take them to discover a breach
