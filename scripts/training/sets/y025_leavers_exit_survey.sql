-- today: 2025-12-03
-- weight: 3
CREATE TABLE exits AS SELECT 30000+i "Person Number", pick(i,'f',['Stores','Distribution','Customer Care','Technology','Finance']) "Function", pick(i,'r',['North','Midlands','South','Scotland']) "Region", pick(i,'l',['1 - Associate','1 - Associate','2 - Team Leader','3 - Manager','4 - Director']) "Job Level", pick(i,'m',['Priya Nair','Colin Webb','Sam Adeyemi','Ruth Lowe','Marek Sowa','Jill Tan']) "Line Manager", d-n "Hire Date", d-num(i,'no',7,60)::INT "Notice Date", d "Leaving Date", round(n/365.25,1) "Service (Years)", CASE WHEN rnd(i,'v')<.78 THEN 'Voluntary' ELSE 'Involuntary' END "Leaver Type", CASE WHEN "Leaver Type"='Voluntary' THEN pick(i,'w',['Better pay','Career progression','Work-life balance','Relocation','Retirement']) ELSE pick(i,'w',['Redundancy','Performance','Misconduct']) END "Primary Reason", CASE WHEN "Leaver Type"='Voluntary' AND rnd(i,'g')<.45 THEN 'Yes' ELSE 'No' END "Regretted Loss?", 11000+left("Job Level",1)::INT*13000+num(i,'s',0,70)*100 "Final Salary", CASE WHEN "Primary Reason"='Redundancy' THEN round("Final Salary"/52*(4+"Service (Years)"*2)) END "Severance Paid", num(i,'h',0,14)*95 "Holiday Payout", CASE WHEN rnd(i,'x')<.64 THEN 'Yes' ELSE 'No' END "Exit Interview Done?", CASE WHEN "Exit Interview Done?"='Yes' THEN num(i,'sc',2,10) END "Would Recommend Us (0-10)", CASE WHEN "Exit Interview Done?"='Yes' AND rnd(i,'c')<.4 THEN pick(i,'cc',['Great team, will miss them','Rotas came out too late','Not enough training']) END "Comments" FROM (SELECT i,DATE '2023-01-01'+num(i,'d',0,1064)::INT d,70+floor(rnd(i,'t')**2.4*4500)::INT n FROM range(1,901) t(i));
--? How many people left last month?
SELECT count(*) FROM exits WHERE "Leaving Date">='2025-11-01'
--? leavers by function this year
SELECT count(*) FROM exits WHERE year("Leaving Date")=2025 GROUP BY "Function"
--? Total severance in 2024
SELECT sum("Severance Paid") FROM exits WHERE year("Leaving Date")=2024
--? average length of service
SELECT avg("Service (Years)") FROM exits
--? How many regretted losses in Technology?
SELECT count(*) FROM exits WHERE "Regretted Loss?"='Yes' AND "Function"='Technology'
--? average salary of team leaders who left
SELECT avg("Final Salary") FROM exits WHERE "Job Level"='2 - Team Leader'
--? How many retired in Scotland?
SELECT count(*) FROM exits WHERE "Primary Reason"='Retirement' AND Region='Scotland'
--? holiday payout by region
SELECT sum("Holiday Payout") FROM exits GROUP BY Region
--? What's the average recommend score?
SELECT avg("Would Recommend Us (0-10)") FROM exits
--? how many left without an exit interview
SELECT count(*) FROM exits WHERE "Exit Interview Done?"='No'
--? How many of Colin's people left in 2023?
SELECT count(*) FROM exits WHERE "Line Manager"='Colin Webb' AND year("Leaving Date")=2023
--? how many did we lay off?
SELECT count(*) FROM exits WHERE "Primary Reason"='Redundancy'
--? How long do distribution staff stick around?
SELECT avg("Service (Years)") FROM exits WHERE "Function"='Distribution'
--? What percent of exits are voluntary?
/*among*/ SELECT avg(("Leaver Type"='Voluntary')::INT) FROM exits
--? exit interview completion rate by region
SELECT avg(("Exit Interview Done?"='Yes')::INT) FROM exits GROUP BY Region
--? Share of leavers with under a year's service
/*among*/ SELECT avg(("Service (Years)"<1)::INT) FROM exits
/*among*/ SELECT avg(("Leaving Date"-"Hire Date"<365)::INT) FROM exits
--? what share of severance went to Stores
/*among*/ SELECT sum("Severance Paid") FILTER("Function"='Stores')/sum("Severance Paid") FROM exits
--? Leavers per year
SELECT count(*) FROM exits GROUP BY year("Leaving Date")
--? Did more people leave in 2024 than 2023?
/*among*/ SELECT count(*) FROM exits WHERE year("Leaving Date")<2025 GROUP BY year("Leaving Date")
--? recommend score voluntary vs involuntary
/*among*/ SELECT avg("Would Recommend Us (0-10)") FROM exits GROUP BY "Leaver Type"
--? regretted losses by quarter this year
SELECT count(*) FROM exits WHERE "Regretted Loss?"='Yes' AND year("Leaving Date")=2025 GROUP BY quarter("Leaving Date")
--? What's the top reason people leave?
/*first*/ SELECT "Primary Reason" FROM exits GROUP BY 1 ORDER BY count(*) DESC
--? which manager lost the most people this year
/*first*/ SELECT "Line Manager" FROM exits WHERE year("Leaving Date")=2025 GROUP BY 1 ORDER BY count(*) DESC
--? Function with the lowest recommend score
/*first*/ SELECT "Function" FROM exits GROUP BY 1 ORDER BY avg("Would Recommend Us (0-10)")
--? 3 largest severance payments
SELECT "Severance Paid" FROM exits ORDER BY 1 DESC NULLS LAST LIMIT 3
SELECT "Person Number" FROM exits ORDER BY "Severance Paid" DESC NULLS LAST LIMIT 3
--? How many people left last month? >> how many were voluntary?
SELECT count(*) FROM exits WHERE "Leaving Date">='2025-11-01' AND "Leaver Type"='Voluntary'
--? Total severance in 2024 >> this year?
SELECT sum("Severance Paid") FROM exits WHERE year("Leaving Date")=2025
--? average length of service >> by job level
SELECT avg("Service (Years)") FROM exits GROUP BY "Job Level"
--? What's our current headcount?
--? leavers by gender
