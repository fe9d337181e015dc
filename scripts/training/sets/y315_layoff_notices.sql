-- today: 2025-10-06
-- weight: 3
-- offers: false
CREATE TABLE _n AS SELECT i, floor(rnd(i,'e')**1.3*120)::INT e FROM range(0,950) t(i);
CREATE TABLE notices AS SELECT 'N-'||(20000+i) AS "Notice #", ['Apex','Bluewater','Crestline','Dynamo','Everly','Foxglove','Granite','Horizon','Ironwood','Juno','Kinetic','Lumen','Meridian','Nova','Orion'][1+e//8]||' '||['Software','Fabrication','Stores','Logistics','Health','Hotels','Financial','Media'][1+e%8] AS "Employer", ['Technology','Manufacturing','Retail','Transportation','Health Care','Hospitality','Finance','Media'][1+e%8] AS "Industry", [5132,3323,4552,4841,6221,7211,5221,5161][1+e%8] AS "NAICS", pick(i,'c',['Seattle','Tacoma','Bellevue','Spokane','Everett','Kent','Yakima']) AS "City", CASE "City" WHEN 'Tacoma' THEN 'Pierce' WHEN 'Spokane' THEN 'Spokane' WHEN 'Everett' THEN 'Snohomish' WHEN 'Yakima' THEN 'Yakima' ELSE 'King' END||' County' AS "County", DATE '2022-01-03'+num(i,'d',0,1366)::INT AS "Notice Date", "Notice Date"+num(i,'f',20,95)::INT AS "Effective Date", "Effective Date"-"Notice Date" AS "Days Notice", CASE WHEN rnd(i,'t')<0.32 THEN 'Closure' ELSE 'Layoff' END AS "Action Type", CASE WHEN rnd(i,'p')<0.13 AND "Action Type"='Layoff' THEN 'Temporary' ELSE 'Permanent' END AS "Duration", 20+floor(rnd(i,'w')**5*900+rnd(i,'w2')*60)::INT AS "Workers Affected", CASE WHEN "Action Type"='Closure' THEN "Workers Affected" ELSE round("Workers Affected"*(1.5+rnd(i,'s')*5))::INT END AS "Site Workforce", CASE WHEN rnd(i,'u')<0.2 THEN 'Yes' ELSE 'No' END AS "Union", pick(i,'r',['Restructuring','Lost contract','Weak demand','Bankruptcy','Relocation abroad','Merger','Automation',NULL]) AS "Stated Reason" FROM _n;
--? How many workers were affected this year?
SELECT sum("Workers Affected") FROM notices WHERE year("Notice Date")=2025
SELECT sum("Workers Affected") FROM notices WHERE year("Effective Date")=2025
--? notices filed last month
SELECT count(*) FROM notices WHERE "Notice Date">='2025-09-01'
--? Workers affected by industry
SELECT sum("Workers Affected") FROM notices GROUP BY Industry
--? How many closures in Tacoma?
SELECT count(*) FROM notices WHERE City='Tacoma' AND "Action Type"='Closure'
--? average days notice
SELECT avg("Days Notice") FROM notices
--? How many notices has Apex Software filed?
SELECT count(*) FROM notices WHERE Employer='Apex Software'
--? number of notices by county in 2024
SELECT count(*) FROM notices WHERE year("Notice Date")=2024 GROUP BY County
--? How many tech jobs were cut in 2023?
SELECT sum("Workers Affected") FROM notices WHERE Industry='Technology' AND year("Notice Date")=2023
SELECT sum("Workers Affected") FROM notices WHERE Industry='Technology' AND year("Effective Date")=2023
--? which town has been hit hardest?
/*first*/ SELECT City FROM notices GROUP BY 1 ORDER BY sum("Workers Affected") DESC
--? How many jobs went overseas?
SELECT sum("Workers Affected") FROM notices WHERE "Stated Reason"='Relocation abroad'
--? How many factories shut down?
SELECT count(*) FROM notices WHERE Industry='Manufacturing' AND "Action Type"='Closure'
--? how many people lost their job because the company went bust?
SELECT sum("Workers Affected") FROM notices WHERE "Stated Reason"='Bankruptcy'
SELECT sum("Workers Affected") FROM notices WHERE "Stated Reason"='Bankruptcy' AND Duration='Permanent'
--? What share of notices are closures?
/*among*/ SELECT avg(("Action Type"='Closure')::INT) FROM notices
--? What percent gave less than 60 days notice?
/*among*/ SELECT avg(("Days Notice"<60)::INT) FROM notices
--? King County's share of affected workers
/*among*/ SELECT sum("Workers Affected") FILTER (County='King County')/sum("Workers Affected") FROM notices
--? notices by month this year
SELECT count(*) FROM notices WHERE year("Notice Date")=2025 GROUP BY month("Notice Date")
--? Workers affected in retail, 2023 vs 2024
/*among*/ SELECT sum("Workers Affected") FROM notices WHERE Industry='Retail' AND year("Notice Date") IN (2023,2024) GROUP BY year("Notice Date")
/*among*/ SELECT sum("Workers Affected") FROM notices WHERE Industry='Retail' AND year("Effective Date") IN (2023,2024) GROUP BY year("Effective Date")
--? Do union sites get more notice than non-union?
/*among*/ SELECT avg("Days Notice") FROM notices GROUP BY "Union"
--? Top 10 employers by workers affected
SELECT Employer FROM notices GROUP BY 1 ORDER BY sum("Workers Affected") DESC LIMIT 10
--? What's the most common reason given?
/*first*/ SELECT "Stated Reason" FROM notices GROUP BY 1 ORDER BY count(*) DESC
--? Workers affected by industry >> only Seattle
SELECT sum("Workers Affected") FROM notices WHERE City='Seattle' GROUP BY Industry
--? How many closures in Tacoma? >> how many workers was that?
SELECT sum("Workers Affected") FROM notices WHERE City='Tacoma' AND "Action Type"='Closure'
--? notices filed last month >> and in August?
SELECT count(*) FROM notices WHERE strftime("Notice Date",'%Y-%m')='2025-08'
--? How much severance was paid?
--? How many of the workers found new jobs?
