-- today: 2025-09-08
-- weight: 3
-- offers: false
CREATE TABLE developers AS FROM (VALUES (1,'Harborlight Housing','Nonprofit'),(2,'Keystone Residential','For-profit'),(3,'Unity Land Trust','Nonprofit'),(4,'Marlow Partners','For-profit'),(5,'City Housing Authority','Public'),(6,'Bridgeway Homes','Nonprofit'),(7,'Stonegate Development','For-profit')) t("Developer ID","Developer","Developer Type");
CREATE TABLE projects AS SELECT 'AH-'||(1000+i) AS "Project ID", ['Alder','Baker','Canal','Dover','Essex','Fulton','Grand','Hudson','Ivy','Jasper','Knox','Lenox','Mercer','Noble','Orchard','Pearl','Quarry','Ross','State','Tremont'][1+i%20]||' '||['Commons','Lofts','Place','Terrace','Flats','Crossing','Gardens','Square','Landing','Court','Yards','House','Village','Row','Point'][1+i//20] AS "Project Name", pick(i,'d',[1,2,5,3,4,6,7]) AS "Developer ID", pick(i,'n',['Downtown','Eastside','Riverbend','Old Mill','Northpark','Southgate','University Hill']) AS "Neighborhood", pick(i,'t',['New Construction','Preservation','Conversion']) AS "Construction Type", pick(i,'p',['Family','Family','Senior','Formerly Homeless','Veterans']) AS "Population Served", DATE '2018-01-10'+num(i,'a',0,2780)::INT AS "Approval Date", CASE WHEN "Approval Date"+num(i,'c',380,900)::INT<DATE '2025-09-01' THEN "Approval Date"+num(i,'c',380,900)::INT END AS "Completion Date", CASE WHEN "Completion Date" IS NOT NULL THEN 'Completed' WHEN "Approval Date"<DATE '2025-01-15' THEN 'Under Construction' ELSE 'Pre-Development' END AS "Status", 12+floor(rnd(i,'u')**2*260)::INT AS "Total Units", round("Total Units"*(0.4+rnd(i,'f')*0.6))::INT AS "Affordable Units", round("Total Units"*(0.05+rnd(i,'x')*0.1))::INT AS "ADA Units", "Total Units"*num(i,'k',210,520)*1000 AS "Total Development Cost", pick(i,'y',[30,40,55,99]) AS "Affordability Term (Years)" FROM range(0,300) t(i);
CREATE TABLE awards AS SELECT 'F'||right("Project ID",4)||'-'||j AS "Award No", "Project ID", ['Tax Credits','Housing Trust Fund','Federal HOME','City Bond'][j] AS "Funding Source", CASE WHEN j=1 THEN 'Equity' WHEN rnd("Award No",'g')<0.6 THEN 'Loan' ELSE 'Grant' END AS "Instrument", "Approval Date" AS "Award Date", round("Total Development Cost"*(0.03+rnd("Award No",'a')*0.3/j),-3)::BIGINT AS "Amount Awarded", round("Amount Awarded"*CASE "Status" WHEN 'Completed' THEN 1 WHEN 'Pre-Development' THEN 0 ELSE rnd("Award No",'d') END,-3)::BIGINT AS "Amount Disbursed" FROM projects, range(1,5) t(j) WHERE rnd("Project ID"||j,'w')<0.6;
--? How many affordable units were completed in 2024?
SELECT sum("Affordable Units") FROM projects WHERE year("Completion Date")=2024
--? projects by status
SELECT count(*) FROM projects GROUP BY Status
--? Total awarded by funding source
SELECT sum("Amount Awarded") FROM awards GROUP BY "Funding Source"
--? How many projects were approved this year?
SELECT count(*) FROM projects WHERE year("Approval Date")=2025
--? average development cost in Downtown
SELECT avg("Total Development Cost") FROM projects WHERE Neighborhood='Downtown'
--? How much has Marlow Partners been awarded?
SELECT sum("Amount Awarded") FROM awards JOIN projects USING("Project ID") JOIN developers USING("Developer ID") WHERE Developer='Marlow Partners'
--? total units under construction
SELECT sum("Total Units") FROM projects WHERE Status='Under Construction'
--? How much money has actually gone out the door?
SELECT sum("Amount Disbursed") FROM awards
--? how many apartments are for the elderly?
SELECT sum("Total Units") FROM projects WHERE "Population Served"='Senior'
SELECT sum("Affordable Units") FROM projects WHERE "Population Served"='Senior'
--? Which builder gets the most subsidy?
/*first*/ SELECT Developer FROM awards JOIN projects USING("Project ID") JOIN developers USING("Developer ID") GROUP BY 1 ORDER BY sum("Amount Awarded") DESC
--? How many wheelchair accessible homes in Eastside?
SELECT sum("ADA Units") FROM projects WHERE Neighborhood='Eastside'
--? how long does a project take from green light to finish?
SELECT avg("Completion Date"-"Approval Date") FROM projects
SELECT avg(date_diff('month',"Approval Date","Completion Date")) FROM projects
--? Cost per unit by construction type
SELECT sum("Total Development Cost")/sum("Total Units") FROM projects GROUP BY "Construction Type"
SELECT avg("Total Development Cost"/"Total Units") FROM projects GROUP BY "Construction Type"
--? What share of units are affordable?
/*among*/ SELECT sum("Affordable Units")/sum("Total Units") FROM projects
--? What percent of projects are by nonprofits?
/*among*/ SELECT avg(("Developer Type"='Nonprofit')::INT) FROM projects JOIN developers USING("Developer ID")
--? affordable units completed each year
SELECT sum("Affordable Units") FROM projects WHERE Status='Completed' GROUP BY year("Completion Date")
--? Did we award more in 2024 than in 2023?
/*among*/ SELECT sum("Amount Awarded") FROM awards WHERE year("Award Date") IN (2023,2024) GROUP BY year("Award Date")
/*among*/ SELECT sum("Amount Awarded") FILTER (year("Award Date")=2024)-sum("Amount Awarded") FILTER (year("Award Date")=2023) FROM awards
--? loans vs grants, amount awarded
/*among*/ SELECT sum("Amount Awarded") FROM awards WHERE Instrument<>'Equity' GROUP BY Instrument
--? Five most expensive projects
SELECT "Project Name" FROM projects ORDER BY "Total Development Cost" DESC LIMIT 5
--? Which neighborhood has the fewest affordable units?
/*first*/ SELECT Neighborhood FROM projects GROUP BY 1 ORDER BY sum("Affordable Units")
--? How many affordable units were completed in 2024? >> by neighborhood
SELECT sum("Affordable Units") FROM projects WHERE year("Completion Date")=2024 GROUP BY Neighborhood
--? Total awarded by funding source >> just this year
SELECT sum("Amount Awarded") FROM awards WHERE year("Award Date")=2025 GROUP BY "Funding Source"
--? How many projects were approved this year? >> and last year?
SELECT count(*) FROM projects WHERE year("Approval Date")=2024
--? How many families are on the waiting list?
--? average monthly rent in Riverbend
