-- today: 2025-07-02
-- weight: 3
-- offers: false
CREATE TABLE cloud_cost_export AS SELECT (DATE '2024-01-01'+to_months((i//120)::INT))::DATE AS "billing/Month", ['Payments','Search','Data Platform','Mobile','Internal Tools'][1+i%5] AS "tag/Team", ['Production','Staging','Development'][1+i//5%3] AS "tag/Environment", ['Compute','Database','Storage','Networking','Kubernetes','Monitoring','Backup','Machine Learning'][1+i//15%8] AS "product/Service", pick(i%120,'r',['us-east','eu-west','ap-south']) AS "product/Region", pick(i%120,'p',['On-Demand','Reserved','Spot']) AS "pricing/Model", num(i,'n',1,40) AS "usage/ResourceCount", round((200+rnd(i%120,'b')*2500)*[3,1,0.7][1+i//5%3]*(1+i//120*0.025)*(0.85+rnd(i,'x')*0.3),2) AS "cost/ListCost", round("cost/ListCost"*CASE "pricing/Model" WHEN 'Reserved' THEN 0.3 WHEN 'Spot' THEN 0.55 ELSE 0.03 END,2) AS "cost/Discount", round("cost/ListCost"-"cost/Discount",2) AS "cost/NetCost", 'USD' AS "cost/Currency" FROM range(2160) t(i);
--? What did we spend last month?
SELECT sum("cost/NetCost") FROM cloud_cost_export WHERE year("billing/Month")=2025 AND month("billing/Month")=6
--? What did we spend last month? >> by team
SELECT sum("cost/NetCost") FROM cloud_cost_export WHERE year("billing/Month")=2025 AND month("billing/Month")=6 GROUP BY "tag/Team"
--? Net cost by service this year
SELECT sum("cost/NetCost") FROM cloud_cost_export WHERE year("billing/Month")=2025 GROUP BY "product/Service"
--? Storage cost in March
SELECT sum("cost/NetCost") FROM cloud_cost_export WHERE year("billing/Month")=2025 AND month("billing/Month")=3 AND "product/Service"='Storage'
--? Storage cost in March >> what about database?
SELECT sum("cost/NetCost") FROM cloud_cost_export WHERE year("billing/Month")=2025 AND month("billing/Month")=3 AND "product/Service"='Database'
--? total discounts in 2024
SELECT sum("cost/Discount") FROM cloud_cost_export WHERE year("billing/Month")=2024
--? How much has the Payments team spent this year?
SELECT sum("cost/NetCost") FROM cloud_cost_export WHERE year("billing/Month")=2025 AND "tag/Team"='Payments'
--? spend by region
SELECT sum("cost/NetCost") FROM cloud_cost_export GROUP BY "product/Region"
--? Production Kubernetes cost
SELECT sum("cost/NetCost") FROM cloud_cost_export WHERE "tag/Environment"='Production' AND "product/Service"='Kubernetes'
--? List cost for Q1 2025
SELECT sum("cost/ListCost") FROM cloud_cost_export WHERE year("billing/Month")=2025 AND quarter("billing/Month")=1
--? How many resources did we have in June?
SELECT sum("usage/ResourceCount") FROM cloud_cost_export WHERE year("billing/Month")=2025 AND month("billing/Month")=6
--? Average monthly spend this year
SELECT sum("cost/NetCost")/6 FROM cloud_cost_export WHERE year("billing/Month")=2025
--? net cost by environment last month
SELECT sum("cost/NetCost") FROM cloud_cost_export WHERE year("billing/Month")=2025 AND month("billing/Month")=6 GROUP BY "tag/Environment"
--? What's our AI bill so far this year?
SELECT sum("cost/NetCost") FROM cloud_cost_export WHERE year("billing/Month")=2025 AND "product/Service"='Machine Learning'
--? Who's burning the most money?
/*first*/ SELECT "tag/Team" FROM cloud_cost_export GROUP BY "tag/Team" ORDER BY sum("cost/NetCost") DESC NULLS LAST LIMIT 1
--? What share of spend is production?
/*among*/ SELECT (SELECT sum("cost/NetCost") FROM cloud_cost_export WHERE "tag/Environment"='Production')/(SELECT sum("cost/NetCost") FROM cloud_cost_export)
--? Discount as a percent of list cost
/*among*/ SELECT sum("cost/Discount")/sum("cost/ListCost") FROM cloud_cost_export
--? What percent of this year's cost is on-demand?
/*among*/ SELECT (SELECT sum("cost/NetCost") FROM cloud_cost_export WHERE (year("billing/Month")=2025) AND ("pricing/Model"='On-Demand'))/(SELECT sum("cost/NetCost") FROM cloud_cost_export WHERE year("billing/Month")=2025)
--? Cost per resource last month
/*among*/ SELECT sum("cost/NetCost")/sum("usage/ResourceCount") FROM cloud_cost_export WHERE year("billing/Month")=2025 AND month("billing/Month")=6
--? Monthly spend trend
SELECT sum("cost/NetCost") FROM cloud_cost_export GROUP BY date_trunc('month',"billing/Month")
--? How much did spend grow from Q1 to Q2 this year?
/*among*/ SELECT (SELECT sum("cost/NetCost") FROM cloud_cost_export WHERE year("billing/Month")=2025 AND quarter("billing/Month")=2), (SELECT sum("cost/NetCost") FROM cloud_cost_export WHERE year("billing/Month")=2025 AND quarter("billing/Month")=1)
/*among*/ SELECT (SELECT sum("cost/NetCost") FROM cloud_cost_export WHERE year("billing/Month")=2025 AND quarter("billing/Month")=2)-(SELECT sum("cost/NetCost") FROM cloud_cost_export WHERE year("billing/Month")=2025 AND quarter("billing/Month")=1)
/*among*/ SELECT (SELECT sum("cost/NetCost") FROM cloud_cost_export WHERE year("billing/Month")=2025 AND quarter("billing/Month")=2)/(SELECT sum("cost/NetCost") FROM cloud_cost_export WHERE year("billing/Month")=2025 AND quarter("billing/Month")=1)-1
--? Search vs Mobile spend this year
/*among*/ SELECT (SELECT sum("cost/NetCost") FROM cloud_cost_export WHERE (year("billing/Month")=2025) AND ("tag/Team"='Search')), (SELECT sum("cost/NetCost") FROM cloud_cost_export WHERE (year("billing/Month")=2025) AND ("tag/Team"='Mobile'))
/*among*/ SELECT (SELECT sum("cost/NetCost") FROM cloud_cost_export WHERE (year("billing/Month")=2025) AND ("tag/Team"='Search'))-(SELECT sum("cost/NetCost") FROM cloud_cost_export WHERE (year("billing/Month")=2025) AND ("tag/Team"='Mobile'))
--? Was June more expensive than May?
/*among*/ SELECT (SELECT sum("cost/NetCost") FROM cloud_cost_export WHERE year("billing/Month")=2025 AND month("billing/Month")=6), (SELECT sum("cost/NetCost") FROM cloud_cost_export WHERE year("billing/Month")=2025 AND month("billing/Month")=5)
/*among*/ SELECT (SELECT sum("cost/NetCost") FROM cloud_cost_export WHERE year("billing/Month")=2025 AND month("billing/Month")=6)-(SELECT sum("cost/NetCost") FROM cloud_cost_export WHERE year("billing/Month")=2025 AND month("billing/Month")=5)
/*among*/ SELECT (SELECT sum("cost/NetCost") FROM cloud_cost_export WHERE year("billing/Month")=2025 AND month("billing/Month")=6)/(SELECT sum("cost/NetCost") FROM cloud_cost_export WHERE year("billing/Month")=2025 AND month("billing/Month")=5)-1
--? Top 3 services by cost
SELECT "product/Service", sum("cost/NetCost") FROM cloud_cost_export GROUP BY "product/Service" ORDER BY sum("cost/NetCost") DESC NULLS LAST LIMIT 3
--? Top 3 services by cost >> only in staging
SELECT "product/Service", sum("cost/NetCost") FROM cloud_cost_export WHERE "tag/Environment"='Staging' GROUP BY "product/Service" ORDER BY sum("cost/NetCost") DESC NULLS LAST LIMIT 3
--? Which team spent the least last month?
/*first*/ SELECT "tag/Team" FROM cloud_cost_export WHERE year("billing/Month")=2025 AND month("billing/Month")=6 GROUP BY "tag/Team" ORDER BY sum("cost/NetCost") ASC NULLS LAST LIMIT 1
--? Which region gets the biggest discounts?
/*first*/ SELECT "product/Region" FROM cloud_cost_export GROUP BY "product/Region" ORDER BY sum("cost/Discount") DESC NULLS LAST LIMIT 1
/*first*/ SELECT "product/Region" FROM cloud_cost_export GROUP BY "product/Region" ORDER BY sum("cost/Discount")/sum("cost/ListCost") DESC NULLS LAST LIMIT 1
--? Most expensive service for Data Platform
/*first*/ SELECT "product/Service" FROM cloud_cost_export WHERE "tag/Team"='Data Platform' GROUP BY "product/Service" ORDER BY sum("cost/NetCost") DESC NULLS LAST LIMIT 1
--? Are we over budget this year?
--? Average CPU utilization by team
