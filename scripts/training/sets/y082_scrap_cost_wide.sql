-- today: 2025-01-09
-- weight: 3
CREATE TABLE _s AS SELECT p,l,d,p*100+l*10+d AS i, (200+rnd(i,'b')*1800)*(1+(7-d)*.15) b FROM range(1,5) t(p), range(1,9) u(l), range(1,8) v(d);
CREATE TABLE scrap_cost_2024 AS SELECT *, Jan+Feb+Mar+Apr+May+Jun+Jul+Aug+Sep+Oct+Nov+"Dec" AS "FY24 Total" FROM (SELECT ['Dayton','Monterrey','Windsor','Tulsa'][p] AS Plant, ['Stamping','Welding','Paint','Machining','Heat Treat','Plating','Assembly','Packing'][l] AS "Work Center", 'SC'||(10+d) AS "Reason Cd", ['Setup','Operator Error','Supplier Material','Tool Wear','Handling Damage','Machine Fault','Engineering Change'][d] AS "Scrap Reason", CASE WHEN d IN (3,7) THEN 'No' ELSE 'Yes' END AS Controllable, round(b*(10+rnd(i,'py')*6))::INT AS "FY23 Total", round(b*11.5,-2)::INT AS "FY24 Target", num(i,'1',b*.5,b*1.6) Jan, num(i,'2',b*.5,b*1.6) Feb, num(i,'3',b*.5,b*1.7) Mar, num(i,'4',b*.5,b*1.5) Apr, num(i,'5',b*.5,b*1.5) May, num(i,'6',b*.5,b*1.5) Jun, num(i,'7',b*.3,b*1.2) Jul, num(i,'8',b*.5,b*1.5) Aug, num(i,'9',b*.5,b*1.4) Sep, num(i,'10',b*.5,b*1.4) Oct, num(i,'11',b*.5,b*1.3) Nov, num(i,'12',b*.3,b*1.2) "Dec" FROM _s);
--? Total scrap cost for 2024
SELECT sum("FY24 Total") FROM scrap_cost_2024
--? scrap by plant
SELECT sum("FY24 Total") FROM scrap_cost_2024 GROUP BY Plant
--? How much scrap in March at Dayton?
SELECT sum(Mar) FROM scrap_cost_2024 WHERE Plant='Dayton'
--? scrap cost last month
SELECT sum("Dec") FROM scrap_cost_2024
--? Welding scrap in Q2
SELECT sum(Apr+May+Jun) FROM scrap_cost_2024 WHERE "Work Center"='Welding'
--? What was the target for Tulsa?
SELECT sum("FY24 Target") FROM scrap_cost_2024 WHERE Plant='Tulsa'
--? October scrap by reason
SELECT sum(Oct) FROM scrap_cost_2024 GROUP BY "Scrap Reason"
--? What did people's mistakes cost us?
SELECT sum("FY24 Total") FROM scrap_cost_2024 WHERE "Scrap Reason"='Operator Error'
--? which factory throws away the most
/*first*/ SELECT Plant FROM scrap_cost_2024 GROUP BY 1 ORDER BY sum("FY24 Total") DESC
--? how much did we lose on changeovers
SELECT sum("FY24 Total") FROM scrap_cost_2024 WHERE "Scrap Reason"='Setup'
--? How much of the waste was avoidable, in dollars?
SELECT sum("FY24 Total") FROM scrap_cost_2024 WHERE Controllable='Yes'
--? losses from bad vendor stock in November
SELECT sum(Nov) FROM scrap_cost_2024 WHERE "Scrap Reason"='Supplier Material'
--? What share of scrap comes from Paint?
/*among*/ SELECT sum("FY24 Total") FILTER("Work Center"='Paint')/sum("FY24 Total") FROM scrap_cost_2024
--? FY24 total as a percent of target by plant
SELECT sum("FY24 Total")/sum("FY24 Target") FROM scrap_cost_2024 GROUP BY Plant
--? tool wear as % of Windsor's scrap
/*among*/ SELECT sum("FY24 Total") FILTER("Scrap Reason"='Tool Wear')/sum("FY24 Total") FROM scrap_cost_2024 WHERE Plant='Windsor'
--? Scrap month by month
SELECT sum(v) FROM (UNPIVOT scrap_cost_2024 ON Jan,Feb,Mar,Apr,May,Jun,Jul,Aug,Sep,Oct,Nov,"Dec" INTO NAME m VALUE v) GROUP BY m
SELECT sum(Jan),sum(Feb),sum(Mar),sum(Apr),sum(May),sum(Jun),sum(Jul),sum(Aug),sum(Sep),sum(Oct),sum(Nov),sum("Dec") FROM scrap_cost_2024
--? Did scrap go down from 2023 to 2024?
/*among*/ SELECT sum("FY23 Total"),sum("FY24 Total") FROM scrap_cost_2024
/*among*/ SELECT sum("FY24 Total")-sum("FY23 Total") FROM scrap_cost_2024
/*among*/ SELECT sum("FY24 Total")/sum("FY23 Total")-1 FROM scrap_cost_2024
--? Dayton vs Monterrey in June
/*among*/ SELECT sum(Jun) FROM scrap_cost_2024 WHERE Plant IN ('Dayton','Monterrey') GROUP BY Plant
--? top 3 scrap reasons
SELECT "Scrap Reason" FROM scrap_cost_2024 GROUP BY 1 ORDER BY sum("FY24 Total") DESC LIMIT 3
--? Which work center had the least scrap in August?
/*first*/ SELECT "Work Center" FROM scrap_cost_2024 GROUP BY 1 ORDER BY sum(Aug)
--? How much scrap in March at Dayton? >> and April
SELECT sum(Apr) FROM scrap_cost_2024 WHERE Plant='Dayton'
--? scrap by plant >> controllable only
SELECT sum("FY24 Total") FROM scrap_cost_2024 WHERE Controllable='Yes' GROUP BY Plant
--? scrap cost last month >> break it down by work center
SELECT sum("Dec") FROM scrap_cost_2024 GROUP BY "Work Center"
--? scrap on the night shift
--? What was scrap in March 2023?
