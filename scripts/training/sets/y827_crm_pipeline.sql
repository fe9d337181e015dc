-- today: 2025-10-03
-- weight: 3
CREATE TABLE sales_pipeline AS SELECT v_c0 AS "opportunity_id", v_A AS "sales_agent", v_C AS "account", v_P AS "product", v_S AS "deal_stage", v_D AS "close_date", v_E AS "engage_date", v_X AS "quoted_value", v_V AS "close_value" FROM (SELECT 'OP'||i AS v_c0, pick(i,'13_crm_pipelineA sales_agent',['Ana Ruiz', 'Ben Cole', 'Cara Wu', 'Dev Shah', 'Eli Ford', 'Fay Moss']) AS v_A, pick(i,'13_crm_pipelineC account',['Altex', 'Borvia', 'Cendo', 'Dunmar', 'Elvo', 'Fintra', 'Gorse']) AS v_C, pick(i,'13_crm_pipelineP product',['Core', 'Plus', 'Pro', 'Max']) AS v_P, pick(i,'13_crm_pipelineS deal_stage',['Won', 'Lost', 'Engaging', 'Prospecting']) AS v_S, if(v_S IN ('Won','Lost'),DATE '2024-01-01'+num(i,'13_crm_pipelineD close_date',0,638)::INT,NULL) AS v_D, coalesce(v_D,DATE '2025-09-30')-num(i,'13_crm_pipelineE engage_date',5,120)::INT AS v_E, num(i,'13_crm_pipelineX quoted_value',500,9000) AS v_X, if(v_S='Won',round(v_X*.9),if(v_S='Lost',0,NULL)) AS v_V FROM range(1,1801) t(i));
CREATE TABLE sales_teams AS SELECT v_c0 AS "sales_agent", v_M AS "manager", v_O AS "regional_office" FROM (SELECT ['Ana Ruiz', 'Ben Cole', 'Cara Wu', 'Dev Shah', 'Eli Ford', 'Fay Moss'][1+(i-1)%6] AS v_c0, ['Rita Holm', 'Sam Oduya'][1+(i-1)%2] AS v_M, ['East', 'West', 'Central'][1+(i-1)%3] AS v_O FROM range(1,7) t(i));
--? deals won last month
SELECT count(*) FROM sales_pipeline WHERE "deal_stage" IN ('Won') AND year("close_date")=2025 AND month("close_date")=9
--? won value by agent
SELECT sum("close_value") FROM sales_pipeline GROUP BY "sales_agent"
--? opportunities by stage
SELECT count(*) FROM sales_pipeline GROUP BY "deal_stage"
--? revenue from Altex
SELECT sum("close_value") FROM sales_pipeline WHERE "account" IN ('Altex')
--? average won deal size
SELECT avg("close_value") FROM sales_pipeline WHERE "deal_stage" IN ('Won')
--? lost deals this year
SELECT count(*) FROM sales_pipeline WHERE "deal_stage" IN ('Lost') AND year("close_date")=2025
--? revenue by region
SELECT sum("close_value") FROM sales_pipeline NATURAL JOIN sales_teams GROUP BY "regional_office"
--? Who manages Cara?
SELECT max("manager") FROM sales_pipeline NATURAL JOIN sales_teams WHERE "sales_agent" IN ('Cara Wu')
--? how much is still in play?
SELECT sum("quoted_value") FROM sales_pipeline WHERE "deal_stage" IN ('Engaging','Prospecting')
--? how long is our sales cycle?
SELECT avg("close_date"-"engage_date") FROM sales_pipeline
SELECT avg("close_date"-"engage_date") FROM sales_pipeline WHERE "deal_stage" IN ('Won')
--? who's our star rep?
/*first*/ SELECT "sales_agent" FROM sales_pipeline GROUP BY "sales_agent" ORDER BY sum("close_value") DESC
--? what did we book in 2024?
SELECT sum("close_value") FROM sales_pipeline WHERE year("close_date")=2024
--? win rate
/*among*/ SELECT avg(("deal_stage" IN ('Won'))::INT) FROM sales_pipeline WHERE "deal_stage" IN ('Won','Lost')
/*among*/ SELECT avg(("deal_stage" IN ('Won'))::INT) FROM sales_pipeline
--? win rate by product
SELECT avg(("deal_stage" IN ('Won'))::INT) FROM sales_pipeline WHERE "deal_stage" IN ('Won','Lost') GROUP BY "product"
SELECT avg(("deal_stage" IN ('Won'))::INT) FROM sales_pipeline GROUP BY "product"
--? Pro share of revenue
/*among*/ SELECT sum("close_value") FILTER("product" IN ('Pro'))/sum("close_value") FROM sales_pipeline
--? monthly revenue this year
SELECT sum("close_value") FROM sales_pipeline WHERE year("close_date")=2025 GROUP BY date_trunc('month',"close_date")
--? East vs West revenue
/*among*/ SELECT sum("close_value") FROM sales_pipeline NATURAL JOIN sales_teams WHERE "regional_office" IN ('East','West') GROUP BY "regional_office"
--? Did Ana win more deals than Ben?
/*among*/ SELECT count(*) FROM sales_pipeline WHERE "deal_stage" IN ('Won') AND "sales_agent" IN ('Ana Ruiz','Ben Cole') GROUP BY "sales_agent"
--? top 3 customers by revenue
SELECT "account" FROM sales_pipeline GROUP BY "account" ORDER BY sum("close_value") DESC LIMIT 3
--? manager with the most wins
/*first*/ SELECT "manager" FROM sales_pipeline NATURAL JOIN sales_teams WHERE "deal_stage" IN ('Won') GROUP BY "manager" ORDER BY count(*) DESC
--? deals won last month >> and August
SELECT count(*) FROM sales_pipeline WHERE "deal_stage" IN ('Won') AND year("close_date")=2025 AND month("close_date")=8
--? revenue from Altex >> by product
SELECT sum("close_value") FROM sales_pipeline WHERE "account" IN ('Altex') GROUP BY "product"
--? lost deals this year >> by region
SELECT count(*) FROM sales_pipeline NATURAL JOIN sales_teams WHERE "deal_stage" IN ('Lost') AND year("close_date")=2025 GROUP BY "regional_office"
--? who hit quota?
--? revenue by industry
