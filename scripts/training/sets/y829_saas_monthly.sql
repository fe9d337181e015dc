-- today: 2025-10-03
-- weight: 3
CREATE TABLE mrr_by_segment AS SELECT v_D AS "Period Start", v_G AS "Region", v_P AS "Plan", v_N AS "New Logos", v_L AS "Churned Logos", v_A AS "New Business MRR ($)", v_E AS "Expansion MRR ($)", v_C AS "Churned MRR ($)", v_T AS "Trials Started", v_S AS "S&M Expense ($)", v_K AS "Support Tickets" FROM (SELECT (DATE '2024-01-01'+to_months(((i-1)//9)::INT))::DATE AS v_D, ['AMER', 'EMEA', 'APAC'][1+(i-1)%3] AS v_G, ['Starter', 'Starter', 'Starter', 'Growth', 'Growth', 'Growth', 'Scale', 'Scale', 'Scale'][1+(i-1)%9] AS v_P, num(i,'15_saas_monthlyN New Logos',8,40) AS v_N, num(i,'15_saas_monthlyL Churned Logos',1,12) AS v_L, v_N*num(i,'15_saas_monthlyA New Business MRR ($)',70,130) AS v_A, num(i,'15_saas_monthlyE Expansion MRR ($)',100,1200) AS v_E, v_L*num(i,'15_saas_monthlyC Churned MRR ($)',70,130) AS v_C, v_N*num(i,'15_saas_monthlyT Trials Started',3,7) AS v_T, v_N*num(i,'15_saas_monthlyS S&M Expense ($)',300,700) AS v_S, num(i,'15_saas_monthlyK Support Tickets',20,160) AS v_K FROM range(1,190) t(i));
--? new MRR last month
SELECT sum("New Business MRR ($)") FROM mrr_by_segment WHERE year("Period Start")=2025 AND month("Period Start")=9
--? trials by region
SELECT sum("Trials Started") FROM mrr_by_segment GROUP BY "Region"
--? churned MRR this year
SELECT sum("Churned MRR ($)") FROM mrr_by_segment WHERE year("Period Start")=2025
--? expansion by plan
SELECT sum("Expansion MRR ($)") FROM mrr_by_segment GROUP BY "Plan"
--? EMEA tickets in 2024
SELECT sum("Support Tickets") FROM mrr_by_segment WHERE "Region" IN ('EMEA') AND year("Period Start")=2024
--? new logos in May
SELECT sum("New Logos") FROM mrr_by_segment WHERE year("Period Start")=2025 AND month("Period Start")=5
--? Starter trials this year
SELECT sum("Trials Started") FROM mrr_by_segment WHERE "Plan" IN ('Starter') AND year("Period Start")=2025
--? total S&M expense
SELECT sum("S&M Expense ($)") FROM mrr_by_segment
--? how many customers did we lose last month?
SELECT sum("Churned Logos") FROM mrr_by_segment WHERE year("Period Start")=2025 AND month("Period Start")=9
--? what's our CAC?
/*among*/ SELECT sum("S&M Expense ($)")/sum("New Logos") FROM mrr_by_segment
--? how much upsell did we get this year?
SELECT sum("Expansion MRR ($)") FROM mrr_by_segment WHERE year("Period Start")=2025
--? how many customers did we win in 2024?
SELECT sum("New Logos") FROM mrr_by_segment WHERE year("Period Start")=2024
--? trial conversion rate
/*among*/ SELECT sum("New Logos")/sum("Trials Started") FROM mrr_by_segment
--? APAC share of new MRR
/*among*/ SELECT sum("New Business MRR ($)") FILTER("Region" IN ('APAC'))/sum("New Business MRR ($)") FROM mrr_by_segment
--? churned MRR per churned logo
/*among*/ SELECT sum("Churned MRR ($)")/sum("Churned Logos") FROM mrr_by_segment
--? trials trend this year
SELECT sum("Trials Started") FROM mrr_by_segment WHERE year("Period Start")=2025 GROUP BY date_trunc('month',"Period Start")
--? AMER vs EMEA new logos
/*among*/ SELECT sum("New Logos") FROM mrr_by_segment WHERE "Region" IN ('AMER','EMEA') GROUP BY "Region"
--? Did tickets go up from August to September?
/*among*/ SELECT sum("Support Tickets") FROM mrr_by_segment WHERE year("Period Start")=2025 AND month("Period Start") IN (8,9) GROUP BY date_trunc('month',"Period Start")
--? plan with most churned MRR
/*first*/ SELECT "Plan" FROM mrr_by_segment GROUP BY "Plan" ORDER BY sum("Churned MRR ($)") DESC
--? region with fewest trials
/*first*/ SELECT "Region" FROM mrr_by_segment GROUP BY "Region" ORDER BY sum("Trials Started") ASC
--? new MRR last month >> by plan
SELECT sum("New Business MRR ($)") FROM mrr_by_segment WHERE year("Period Start")=2025 AND month("Period Start")=9 GROUP BY "Plan"
--? churned MRR this year >> only APAC
SELECT sum("Churned MRR ($)") FROM mrr_by_segment WHERE year("Period Start")=2025 AND "Region" IN ('APAC')
--? EMEA tickets in 2024 >> and AMER
SELECT sum("Support Tickets") FROM mrr_by_segment WHERE "Region" IN ('AMER') AND year("Period Start")=2024
--? what's our NPS?
--? new MRR by sales rep
