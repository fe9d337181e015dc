-- today: 2024-12-04
-- weight: 3
CREATE TABLE weekly_slaughter AS SELECT d::DATE AS "Week Ending", weekofyear(d) AS "Wk No", r AS "Reporting Region", (num(r,'pl',14,48)-num(i,'pl',0,2)) AS "Plants Reporting", (a*9000*(.88+rnd(i,'1')*.24)*(1-.03*(year(d)-2022)))::INT AS "Steers (head)", (a*5600*(.88+rnd(i,'2')*.24))::INT AS "Heifers (head)", (a*3400*(.8+rnd(i,'3')*.4))::INT AS "Cull Cows (head)", "Steers (head)"+"Heifers (head)"+"Cull Cows (head)" AS "Total Cattle (head)", (b*41000*(.9+rnd(i,'4')*.2)*(1+.02*(year(d)-2022)))::INT AS "Hogs (head)", (s*1300*(.7+rnd(i,'5')*.6))::INT AS "Sheep & Lambs (head)", num(i,'w',805,850)+num(r,'w',0,25)+(year(d)-2022)*8 AS "Cattle Avg Dressed Wt (lb)", num(i,'hw',208,219) AS "Hog Avg Dressed Wt (lb)", "Total Cattle (head)"*"Cattle Avg Dressed Wt (lb)" AS "Beef Production (lb)", "Hogs (head)"*"Hog Avg Dressed Wt (lb)" AS "Pork Production (lb)", round(140+(year(d)-2022)*20+month(d)*.9+rnd(i,'p')*7+rnd(r,'p')*4,2) AS "Fed Steer Price ($/cwt)", ("Total Cattle (head)"*(.002+rnd(i,'cn')*.004))::INT AS "Cattle Condemned (head)", CASE WHEN d>='2024-11-20' THEN 'Estimated' ELSE 'Actual' END AS "Estimate Type" FROM (SELECT *, r||d::VARCHAR i FROM (VALUES ('Northern Plains',4.2,1.4,1.0),('Southern Plains',3.8,.6,1.6),('Corn Belt',1.5,6.0,.9),('Mountain',1.3,.2,4.0),('Southeast',.5,2.2,.5),('Pacific',1.0,.3,2.2)) t(r,a,b,s), range(DATE '2022-01-08',DATE '2024-12-01',INTERVAL 7 DAY) x(d));
--? How many cattle were slaughtered last month?
SELECT sum("Total Cattle (head)") FROM weekly_slaughter WHERE "Week Ending">='2024-11-01'
--? hogs by region this year
SELECT sum("Hogs (head)") FROM weekly_slaughter WHERE year("Week Ending")=2024 GROUP BY "Reporting Region"
--? Beef production in 2023
SELECT sum("Beef Production (lb)") FROM weekly_slaughter WHERE year("Week Ending")=2023
--? average steer price in October
SELECT avg("Fed Steer Price ($/cwt)") FROM weekly_slaughter WHERE year("Week Ending")=2024 AND month("Week Ending")=10
--? Lambs in the Mountain region this year
SELECT sum("Sheep & Lambs (head)") FROM weekly_slaughter WHERE year("Week Ending")=2024 AND "Reporting Region"='Mountain'
--? average cattle dressed weight by region
SELECT avg("Cattle Avg Dressed Wt (lb)") FROM weekly_slaughter GROUP BY "Reporting Region"
SELECT sum("Beef Production (lb)")/sum("Total Cattle (head)") FROM weekly_slaughter GROUP BY "Reporting Region"
--? Heifers slaughtered in the Southern Plains in 2022
SELECT sum("Heifers (head)") FROM weekly_slaughter WHERE year("Week Ending")=2022 AND "Reporting Region"='Southern Plains'
--? Average weekly pork production in the Corn Belt
SELECT avg("Pork Production (lb)") FROM weekly_slaughter WHERE "Reporting Region"='Corn Belt'
--? How many pigs did we kill last week?
SELECT sum("Hogs (head)") FROM weekly_slaughter WHERE "Week Ending"='2024-11-30'
--? what are fat cattle fetching this year
SELECT avg("Fed Steer Price ($/cwt)") FROM weekly_slaughter WHERE year("Week Ending")=2024
--? How heavy is a typical pig carcass?
SELECT avg("Hog Avg Dressed Wt (lb)") FROM weekly_slaughter
SELECT sum("Pork Production (lb)")/sum("Hogs (head)") FROM weekly_slaughter
SELECT median("Hog Avg Dressed Wt (lb)") FROM weekly_slaughter
--? how many cattle were rejected as unfit in 2023
SELECT sum("Cattle Condemned (head)") FROM weekly_slaughter WHERE year("Week Ending")=2023
--? What share of the cattle kill is heifers?
/*among*/ SELECT sum("Heifers (head)")/sum("Total Cattle (head)") FROM weekly_slaughter
--? Corn Belt share of pork production this year
/*among*/ SELECT sum("Pork Production (lb)") FILTER ("Reporting Region"='Corn Belt')/sum("Pork Production (lb)") FROM weekly_slaughter WHERE year("Week Ending")=2024
--? condemnation rate by region
SELECT sum("Cattle Condemned (head)")/sum("Total Cattle (head)") FROM weekly_slaughter GROUP BY "Reporting Region"
--? steer price by month in 2024
SELECT avg("Fed Steer Price ($/cwt)") FROM weekly_slaughter WHERE year("Week Ending")=2024 GROUP BY month("Week Ending")
--? Did hog slaughter go up from 2022 to 2023?
/*among*/ SELECT (SELECT sum("Hogs (head)") FROM weekly_slaughter WHERE year("Week Ending")=2023), (SELECT sum("Hogs (head)") FROM weekly_slaughter WHERE year("Week Ending")=2022)
/*among*/ SELECT (SELECT sum("Hogs (head)") FROM weekly_slaughter WHERE year("Week Ending")=2023) - (SELECT sum("Hogs (head)") FROM weekly_slaughter WHERE year("Week Ending")=2022)
/*among*/ SELECT (SELECT sum("Hogs (head)") FROM weekly_slaughter WHERE year("Week Ending")=2023) / (SELECT sum("Hogs (head)") FROM weekly_slaughter WHERE year("Week Ending")=2022) - 1
--? Northern vs Southern Plains beef output this year
/*among*/ SELECT (SELECT sum("Beef Production (lb)") FROM weekly_slaughter WHERE "Reporting Region"='Northern Plains' AND year("Week Ending")=2024), (SELECT sum("Beef Production (lb)") FROM weekly_slaughter WHERE "Reporting Region"='Southern Plains' AND year("Week Ending")=2024)
/*among*/ SELECT (SELECT sum("Beef Production (lb)") FROM weekly_slaughter WHERE "Reporting Region"='Northern Plains' AND year("Week Ending")=2024) - (SELECT sum("Beef Production (lb)") FROM weekly_slaughter WHERE "Reporting Region"='Southern Plains' AND year("Week Ending")=2024)
--? Which region slaughters the most sheep?
/*first*/ SELECT "Reporting Region" FROM weekly_slaughter GROUP BY "Reporting Region" ORDER BY sum("Sheep & Lambs (head)") DESC
--? top 3 weeks for cattle slaughter this year
SELECT "Week Ending" FROM weekly_slaughter WHERE year("Week Ending")=2024 GROUP BY "Week Ending" ORDER BY sum("Total Cattle (head)") DESC LIMIT 3
SELECT "Wk No" FROM weekly_slaughter WHERE year("Week Ending")=2024 GROUP BY "Wk No" ORDER BY sum("Total Cattle (head)") DESC LIMIT 3
--? How many cattle were slaughtered last month? >> by region
SELECT sum("Total Cattle (head)") FROM weekly_slaughter WHERE "Week Ending">='2024-11-01' GROUP BY "Reporting Region"
--? Beef production in 2023 >> and pork?
SELECT sum("Pork Production (lb)") FROM weekly_slaughter WHERE year("Week Ending")=2023
--? hogs by region this year >> same for last year
SELECT sum("Hogs (head)") FROM weekly_slaughter WHERE year("Week Ending")=2023 GROUP BY "Reporting Region"
--? How many chickens were processed in 2023?
--? average hog price this year
