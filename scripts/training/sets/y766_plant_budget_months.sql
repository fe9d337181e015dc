-- today: 2025-01-09
-- weight: 3
CREATE TABLE _l AS SELECT s, c, a, v, m, round([42000,6000,9000,5500,2200,3800,1200,900][a]*(.4+rnd(s||'-'||c||'-'||a,'b'))*CASE WHEN v='Budget' THEN 1 ELSE (.8+.2*rnd(s||'-'||a,'k')+.25*rnd(s||'-'||c||'-'||a||'-'||m,'x')) END)::INT AS x FROM range(1,5) s(s), range(1,6) c(c), range(1,9) a(a), (VALUES ('Actual'),('Budget')) v(v), range(1,13) m(m);
CREATE TABLE factory_opex_fy2024 AS SELECT 2024 AS "Fiscal Year", ['Toledo','Macon','Laredo','Fresno'][s] AS "Entity", 'CC'||s||c||'0' AS "Cost Ctr", ['Fabrication','Assembly','Finishing','Warehouse','Quality Lab'][c] AS "Cost Ctr Name", 6000+a*10 AS "GL Acct", ['Salaries & Wages','Overtime Premium','Utilities','Repairs & Maintenance','Consumables','Temporary Labor','Travel','Training'][a] AS "GL Acct Description", v AS "Scenario", l[1] AS "Jan", l[2] AS "Feb", l[3] AS "Mar", l[4] AS "Apr", l[5] AS "May", l[6] AS "Jun", l[7] AS "Jul", l[8] AS "Aug", l[9] AS "Sep", l[10] AS "Oct", l[11] AS "Nov", l[12] AS "Dec", list_sum(l)::BIGINT AS "FY Total" FROM (SELECT s,c,a,v,list(x ORDER BY m) l FROM _l GROUP BY ALL) ORDER BY s,c,a,v;
--? What did we spend in total last year?
SELECT sum("FY Total") FROM factory_opex_fy2024 WHERE Scenario='Actual'
--? actual spend by plant
SELECT sum("FY Total") FROM factory_opex_fy2024 WHERE Scenario='Actual' GROUP BY Entity
--? What was the training budget?
SELECT sum("FY Total") FROM factory_opex_fy2024 WHERE Scenario='Budget' AND "GL Acct Description"='Training'
--? overtime spend in December
SELECT sum("Dec") FROM factory_opex_fy2024 WHERE Scenario='Actual' AND "GL Acct Description"='Overtime Premium'
--? Toledo actuals by department
SELECT sum("FY Total") FROM factory_opex_fy2024 WHERE Scenario='Actual' AND Entity='Toledo' GROUP BY "Cost Ctr Name"
--? how much did Fresno spend on utilities
SELECT sum("FY Total") FROM factory_opex_fy2024 WHERE Scenario='Actual' AND Entity='Fresno' AND "GL Acct Description"='Utilities'
--? March budget for assembly
SELECT sum(Mar) FROM factory_opex_fy2024 WHERE Scenario='Budget' AND "Cost Ctr Name"='Assembly'
--? actual travel costs in Q1
SELECT sum(Jan+Feb+Mar) FROM factory_opex_fy2024 WHERE Scenario='Actual' AND "GL Acct Description"='Travel'
--? What did agency workers cost us?
SELECT sum("FY Total") FROM factory_opex_fy2024 WHERE Scenario='Actual' AND "GL Acct Description"='Temporary Labor'
--? how much went on fixing things
SELECT sum("FY Total") FROM factory_opex_fy2024 WHERE Scenario='Actual' AND "GL Acct Description"='Repairs & Maintenance'
--? Which factory overspent the most?
/*first*/ SELECT Entity FROM factory_opex_fy2024 GROUP BY Entity ORDER BY sum(CASE WHEN Scenario='Actual' THEN "FY Total" ELSE -"FY Total" END) DESC
--? what was base payroll at Macon
SELECT sum("FY Total") FROM factory_opex_fy2024 WHERE Scenario='Actual' AND Entity='Macon' AND "GL Acct Description"='Salaries & Wages'
--? What percent of the budget did we use?
/*among*/ SELECT sum("FY Total") FILTER (Scenario='Actual')/sum("FY Total") FILTER (Scenario='Budget') FROM factory_opex_fy2024
--? utilities as a share of actual spend
/*among*/ SELECT sum("FY Total") FILTER ("GL Acct Description"='Utilities')/sum("FY Total") FROM factory_opex_fy2024 WHERE Scenario='Actual'
--? Laredo's share of the total budget
/*among*/ SELECT sum("FY Total") FILTER (Entity='Laredo')/sum("FY Total") FROM factory_opex_fy2024 WHERE Scenario='Budget'
--? budget vs actual for consumables
/*among*/ SELECT (SELECT sum("FY Total") FROM factory_opex_fy2024 WHERE Scenario='Actual' AND "GL Acct Description"='Consumables'), (SELECT sum("FY Total") FROM factory_opex_fy2024 WHERE Scenario='Budget' AND "GL Acct Description"='Consumables')
/*among*/ SELECT (SELECT sum("FY Total") FROM factory_opex_fy2024 WHERE Scenario='Actual' AND "GL Acct Description"='Consumables')-(SELECT sum("FY Total") FROM factory_opex_fy2024 WHERE Scenario='Budget' AND "GL Acct Description"='Consumables')
/*among*/ SELECT (SELECT sum("FY Total") FROM factory_opex_fy2024 WHERE Scenario='Actual' AND "GL Acct Description"='Consumables')/(SELECT sum("FY Total") FROM factory_opex_fy2024 WHERE Scenario='Budget' AND "GL Acct Description"='Consumables')-1
--? Did we spend more in November than October?
/*among*/ SELECT sum(Nov), sum(Oct) FROM factory_opex_fy2024 WHERE Scenario='Actual'
/*among*/ SELECT sum(Nov)-sum(Oct) FROM factory_opex_fy2024 WHERE Scenario='Actual'
/*among*/ SELECT sum(Nov)/sum(Oct)-1 FROM factory_opex_fy2024 WHERE Scenario='Actual'
--? actual spend by month
SELECT sum(x) FROM (UNPIVOT (FROM factory_opex_fy2024 WHERE Scenario='Actual') ON Jan,Feb,Mar,Apr,May,Jun,Jul,Aug,Sep,Oct,Nov,"Dec" INTO NAME m VALUE x) GROUP BY m
SELECT sum(Jan),sum(Feb),sum(Mar),sum(Apr),sum(May),sum(Jun),sum(Jul),sum(Aug),sum(Sep),sum(Oct),sum(Nov),sum("Dec") FROM factory_opex_fy2024 WHERE Scenario='Actual'
--? our 3 biggest expense types
SELECT "GL Acct Description" FROM factory_opex_fy2024 WHERE Scenario='Actual' GROUP BY "GL Acct Description" ORDER BY sum("FY Total") DESC LIMIT 3
--? Which department spent the least?
/*first*/ SELECT "Cost Ctr Name" FROM factory_opex_fy2024 WHERE Scenario='Actual' GROUP BY "Cost Ctr Name" ORDER BY sum("FY Total") ASC
--? actual spend by plant >> just June
SELECT sum(Jun) FROM factory_opex_fy2024 WHERE Scenario='Actual' GROUP BY Entity
--? What was the training budget? >> and the actual?
SELECT sum("FY Total") FROM factory_opex_fy2024 WHERE Scenario='Actual' AND "GL Acct Description"='Training'
--? overtime spend in December >> by plant
SELECT sum("Dec") FROM factory_opex_fy2024 WHERE Scenario='Actual' AND "GL Acct Description"='Overtime Premium' GROUP BY Entity
--? What did we spend in 2023?
--? headcount by plant
