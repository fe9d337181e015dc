-- today: 2025-10-03
-- weight: 3
CREATE TABLE weekly_sales AS SELECT v_S AS "Store", v_P AS "Dept", v_D AS "Week_Ending", v_R AS "Weekly_Sales", v_H AS "IsHoliday", v_M AS "MarkDown", v_U AS "Units", v_T AS "Returns_Amt", v_B AS "Target_Sales", v_L AS "Labor_Hrs" FROM (SELECT ['Ames', 'Boise', 'Casper', 'Dover', 'Erie'][1+(i-1)%5] AS v_S, ['Grocery','Apparel','Garden'][1+(i-1)//5%3] AS v_P, DATE '2024-01-05'+((i-1)//15*7)::INT AS v_D, num(i,'17_store_weeklyR Weekly_Sales',500000,4000000)/100 AS v_R, if(week(v_D) IN (6,36,47,52),'Yes','No') AS v_H, num(i,'17_store_weeklyM MarkDown',0,2500) AS v_M, (v_R/14)::INT AS v_U, num(i,'17_store_weeklyT Returns_Amt',0,900) AS v_T, num(i,'17_store_weeklyB Target_Sales',18,26)*1000 AS v_B, num(i,'17_store_weeklyL Labor_Hrs',80,260) AS v_L FROM range(1,1366) t(i));
--? sales last month
SELECT sum("Weekly_Sales") FROM weekly_sales WHERE year("Week_Ending")=2025 AND month("Week_Ending")=9
--? sales by store this year
SELECT sum("Weekly_Sales") FROM weekly_sales WHERE year("Week_Ending")=2025 GROUP BY "Store"
--? markdowns in 2024
SELECT sum("MarkDown") FROM weekly_sales WHERE year("Week_Ending")=2024
--? garden units in May
SELECT sum("Units") FROM weekly_sales WHERE "Dept" IN ('Garden') AND year("Week_Ending")=2025 AND month("Week_Ending")=5
--? Boise returns
SELECT sum("Returns_Amt") FROM weekly_sales WHERE "Store" IN ('Boise')
--? labor hours by department
SELECT sum("Labor_Hrs") FROM weekly_sales GROUP BY "Dept"
--? total holiday sales
SELECT sum("Weekly_Sales") FROM weekly_sales WHERE "IsHoliday" IN ('Yes')
--? target for Erie this year
SELECT sum("Target_Sales") FROM weekly_sales WHERE "Store" IN ('Erie') AND year("Week_Ending")=2025
--? how much did we give away in discounts?
SELECT sum("MarkDown") FROM weekly_sales
--? what was our turnover in 2024?
SELECT sum("Weekly_Sales") FROM weekly_sales WHERE year("Week_Ending")=2024
--? which shop refunds the most?
/*first*/ SELECT "Store" FROM weekly_sales GROUP BY "Store" ORDER BY sum("Returns_Amt") DESC
--? how much clothing did we sell?
SELECT sum("Weekly_Sales") FROM weekly_sales WHERE "Dept" IN ('Apparel')
SELECT sum("Units") FROM weekly_sales WHERE "Dept" IN ('Apparel')
--? sales per labor hour
/*among*/ SELECT sum("Weekly_Sales")/sum("Labor_Hrs") FROM weekly_sales
--? grocery share of sales
/*among*/ SELECT sum("Weekly_Sales") FILTER("Dept" IN ('Grocery'))/sum("Weekly_Sales") FROM weekly_sales
--? returns as a percent of sales
/*among*/ SELECT sum("Returns_Amt")/sum("Weekly_Sales") FROM weekly_sales
--? monthly sales this year
SELECT sum("Weekly_Sales") FROM weekly_sales WHERE year("Week_Ending")=2025 GROUP BY date_trunc('month',"Week_Ending")
--? Ames vs Dover sales
/*among*/ SELECT sum("Weekly_Sales") FROM weekly_sales WHERE "Store" IN ('Ames','Dover') GROUP BY "Store"
--? Are we ahead of target this year?
/*among*/ SELECT sum("Weekly_Sales"),sum("Target_Sales") FROM weekly_sales WHERE year("Week_Ending")=2025
/*among*/ SELECT sum("Weekly_Sales"-"Target_Sales") FROM weekly_sales WHERE year("Week_Ending")=2025
/*among*/ SELECT sum("Weekly_Sales")/sum("Target_Sales") FROM weekly_sales WHERE year("Week_Ending")=2025
--? top 3 stores by sales
SELECT "Store" FROM weekly_sales GROUP BY "Store" ORDER BY sum("Weekly_Sales") DESC LIMIT 3
--? department with most markdowns
/*first*/ SELECT "Dept" FROM weekly_sales GROUP BY "Dept" ORDER BY sum("MarkDown") DESC
--? sales last month >> by department
SELECT sum("Weekly_Sales") FROM weekly_sales WHERE year("Week_Ending")=2025 AND month("Week_Ending")=9 GROUP BY "Dept"
--? markdowns in 2024 >> and this year
SELECT sum("MarkDown") FROM weekly_sales WHERE year("Week_Ending")=2025
--? Boise returns >> what about Casper
SELECT sum("Returns_Amt") FROM weekly_sales WHERE "Store" IN ('Casper')
--? footfall by store
--? sales in 2021
