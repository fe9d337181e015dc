-- today: 2024-03-18
-- weight: 3
CREATE TABLE employee_earnings AS SELECT 2020+i//600 AS "Calendar Year", 10000+i%600 AS "Emp #", ['Police','Fire','Sanitation','Police','Parks','Health','Water'][i%600%7+1] AS "Agency", ['Officer','Technician','Supervisor','Clerk','Analyst'][i%600%5+1] AS "Job Class", if(rnd(i%600,'t')<.85,'FT','PT') AS "FT/PT", if(rnd(i%600,'u')<.7,'Yes','No') AS "Union Member", date '2000-01-01'+num(i%600,'h',0,7200)::int AS "Hire Date", round(num(i%600,'b',42000,115000)*if("FT/PT"='PT',.5,1)*(1+("Calendar Year"-2020)*.03)) AS "Base Pay", if(rnd(i,'940s1')<.4,0,num(i,'940s0',5,420)) AS "OT Hours", round("OT Hours"*"Base Pay"/1400,2) AS "OT Pay", num(i,'940s2',0,6000) AS "Other Pay", "Base Pay"+"OT Pay"+"Other Pay" AS "Gross Pay", round("Base Pay"*(.25+rnd(i,'940s3')*.1),2) AS "Employer Benefits" FROM range(2400) t(i)  ORDER BY i;
--? Total gross pay in 2023
SELECT sum("Gross Pay") FROM employee_earnings WHERE ("Calendar Year"=2023)
--? Total gross pay in 2023 >> by agency
SELECT sum("Gross Pay") FROM employee_earnings WHERE ("Calendar Year"=2023) GROUP BY "Agency"
--? How many employees did we have last year?
SELECT count(*) FROM employee_earnings WHERE ("Calendar Year"=2023)
--? Overtime pay for Fire in 2022
SELECT sum("OT Pay") FROM employee_earnings WHERE "Calendar Year"=2022 and "Agency"='Fire'
--? Overtime pay for Fire in 2022 >> and Police?
SELECT sum("OT Pay") FROM employee_earnings WHERE "Calendar Year"=2022 and "Agency"='Police'
--? average base pay by job class
SELECT avg("Base Pay") FROM employee_earnings GROUP BY "Job Class"
SELECT avg("Base Pay") FROM employee_earnings WHERE ("Calendar Year"=2023) GROUP BY "Job Class"
--? Benefits cost 2021
SELECT sum("Employer Benefits") FROM employee_earnings WHERE "Calendar Year"=2021
--? How many part-time staff in 2023?
SELECT count(*) FROM employee_earnings WHERE ("Calendar Year"=2023) and "FT/PT"='PT'
--? overtime hours by agency last year
SELECT sum("OT Hours") FROM employee_earnings WHERE ("Calendar Year"=2023) GROUP BY "Agency"
--? Median gross pay in 2023
SELECT median("Gross Pay") FROM employee_earnings WHERE ("Calendar Year"=2023)
--? How many people grossed over 120k last year?
SELECT count(*) FROM employee_earnings WHERE ("Calendar Year"=2023) and "Gross Pay">120000
--? average supervisor base pay in Parks
SELECT avg("Base Pay") FROM employee_earnings WHERE "Job Class"='Supervisor' and "Agency"='Parks'
SELECT avg("Base Pay") FROM employee_earnings WHERE "Job Class"='Supervisor' and "Agency"='Parks' and ("Calendar Year"=2023)
--? Other pay total for 2020
SELECT sum("Other Pay") FROM employee_earnings WHERE "Calendar Year"=2020
--? What was the wage bill for the cops last year?
SELECT sum("Gross Pay") FROM employee_earnings WHERE ("Calendar Year"=2023) and "Agency"='Police'
SELECT sum("Gross Pay"+"Employer Benefits") FROM employee_earnings WHERE ("Calendar Year"=2023) and "Agency"='Police'
--? How big is the Water team?
SELECT count(DISTINCT "Emp #") FROM employee_earnings WHERE "Agency"='Water'
--? Overtime as a share of gross pay
/*among*/ SELECT sum("OT Pay")/sum("Gross Pay") FROM employee_earnings
/*among*/ SELECT sum("OT Pay")/sum("Gross Pay") FROM employee_earnings WHERE ("Calendar Year"=2023)
--? What percent of staff are in a union?
/*among*/ SELECT (SELECT count(*) FROM employee_earnings WHERE ("Union Member"='Yes'))/(SELECT count(*) FROM employee_earnings)
--? Police share of overtime pay in 2023
/*among*/ SELECT (SELECT sum("OT Pay") FROM employee_earnings WHERE ("Agency"='Police') and (("Calendar Year"=2023)))/(SELECT sum("OT Pay") FROM employee_earnings WHERE ("Calendar Year"=2023))
--? overtime pay per hour
/*among*/ SELECT sum("OT Pay")/sum("OT Hours") FROM employee_earnings
/*among*/ SELECT sum("OT Pay")/sum("OT Hours") FROM employee_earnings WHERE ("Calendar Year"=2023)
--? Gross pay by year
SELECT sum("Gross Pay") FROM employee_earnings GROUP BY "Calendar Year"
--? How much did overtime pay change from 2022 to 2023?
/*among*/ SELECT (SELECT sum("OT Pay") FROM employee_earnings WHERE ("Calendar Year"=2023)), (SELECT sum("OT Pay") FROM employee_earnings WHERE "Calendar Year"=2022)
/*among*/ SELECT (SELECT sum("OT Pay") FROM employee_earnings WHERE ("Calendar Year"=2023))-(SELECT sum("OT Pay") FROM employee_earnings WHERE "Calendar Year"=2022)
/*among*/ SELECT (SELECT sum("OT Pay") FROM employee_earnings WHERE ("Calendar Year"=2023))/(SELECT sum("OT Pay") FROM employee_earnings WHERE "Calendar Year"=2022)-1
--? union vs non-union average base pay
/*among*/ SELECT (SELECT avg("Base Pay") FROM employee_earnings WHERE "Union Member"='Yes'), (SELECT avg("Base Pay") FROM employee_earnings WHERE "Union Member"='No')
/*among*/ SELECT (SELECT avg("Base Pay") FROM employee_earnings WHERE "Union Member"='Yes')-(SELECT avg("Base Pay") FROM employee_earnings WHERE "Union Member"='No')
/*among*/ SELECT (SELECT avg("Base Pay") FROM employee_earnings WHERE "Union Member"='Yes' and ("Calendar Year"=2023)), (SELECT avg("Base Pay") FROM employee_earnings WHERE "Union Member"='No' and ("Calendar Year"=2023))
/*among*/ SELECT (SELECT avg("Base Pay") FROM employee_earnings WHERE "Union Member"='Yes' and ("Calendar Year"=2023))-(SELECT avg("Base Pay") FROM employee_earnings WHERE "Union Member"='No' and ("Calendar Year"=2023))
--? Did Health work more overtime hours than Parks in 2023?
/*among*/ SELECT (SELECT sum("OT Hours") FROM employee_earnings WHERE ("Calendar Year"=2023) and "Agency"='Health'), (SELECT sum("OT Hours") FROM employee_earnings WHERE ("Calendar Year"=2023) and "Agency"='Parks')
/*among*/ SELECT (SELECT sum("OT Hours") FROM employee_earnings WHERE ("Calendar Year"=2023) and "Agency"='Health')-(SELECT sum("OT Hours") FROM employee_earnings WHERE ("Calendar Year"=2023) and "Agency"='Parks')
--? Top 5 earners in 2023
SELECT "Emp #" FROM employee_earnings WHERE ("Calendar Year"=2023) GROUP BY "Emp #" ORDER BY sum("Gross Pay") DESC NULLS LAST LIMIT 5
--? Top 5 earners in 2023 >> in Sanitation
SELECT "Emp #" FROM employee_earnings WHERE ("Calendar Year"=2023) and "Agency"='Sanitation' GROUP BY "Emp #" ORDER BY sum("Gross Pay") DESC NULLS LAST LIMIT 5
--? Which agency has the highest average pay?
/*first*/ SELECT "Agency" FROM employee_earnings GROUP BY "Agency" ORDER BY avg("Gross Pay") DESC NULLS LAST
/*first*/ SELECT "Agency" FROM employee_earnings WHERE ("Calendar Year"=2023) GROUP BY "Agency" ORDER BY avg("Gross Pay") DESC NULLS LAST
/*first*/ SELECT "Agency" FROM employee_earnings GROUP BY "Agency" ORDER BY avg("Base Pay") DESC NULLS LAST
/*first*/ SELECT "Agency" FROM employee_earnings WHERE ("Calendar Year"=2023) GROUP BY "Agency" ORDER BY avg("Base Pay") DESC NULLS LAST
--? Which year had the most overtime hours?
/*first*/ SELECT "Calendar Year" FROM employee_earnings GROUP BY "Calendar Year" ORDER BY sum("OT Hours") DESC NULLS LAST
--? lowest paid job class
/*first*/ SELECT "Job Class" FROM employee_earnings GROUP BY "Job Class" ORDER BY avg("Gross Pay") ASC NULLS LAST
/*first*/ SELECT "Job Class" FROM employee_earnings WHERE ("Calendar Year"=2023) GROUP BY "Job Class" ORDER BY avg("Gross Pay") ASC NULLS LAST
/*first*/ SELECT "Job Class" FROM employee_earnings GROUP BY "Job Class" ORDER BY avg("Base Pay") ASC NULLS LAST
/*first*/ SELECT "Job Class" FROM employee_earnings WHERE ("Calendar Year"=2023) GROUP BY "Job Class" ORDER BY avg("Base Pay") ASC NULLS LAST
--? What's our gender pay gap?
--? sick days by agency
