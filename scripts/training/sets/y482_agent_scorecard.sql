-- today: 2025-07-10
-- weight: 3
CREATE TABLE agent_scorecard AS SELECT (2023+q//4)||'-Q'||(q%4+1) AS Period, (DATE '2023-04-01'+to_months(q::INT*3))::DATE-1 AS "Period End", ['Amy','Ben','Carla','Dev','Erin','Frank'][s%6+1]||' '||['Lopez','Nash','Okafor','Price','Quinn'][s//6+1] AS Agent, ['Austin','Dallas','Houston','Waco'][s%4+1] AS Office, pick(s,'l',['Associate','Senior','Broker']) AS Level, num(i,'ld',40,160) AS Leads, num(i,'sh',30,140) AS Showings, num(i,'li',4,20) AS "New Listings", num(i,'c',2,14) AS Closings, Closings*num(i,'p',280000,560000) AS "Sales Volume", num(s,'t',24,42)*100000 AS "Volume Target", round("Sales Volume"*(.024+rnd(i,'g')*.006),2) AS "Gross Commission", round("Gross Commission"*CASE Level WHEN 'Associate' THEN .6 WHEN 'Senior' THEN .7 ELSE .8 END,2) AS "Agent Payout", num(i,'dm',18,85) AS "Avg Days on Mkt", num(i,'f',0,3) AS "Cancelled Contracts", round(3.6+rnd(i,'r')*1.4,1) AS "Client Rating" FROM (SELECT q,s,q*30+s i FROM range(10) a(q),range(30) b(s));
--? Sales volume last quarter
SELECT sum("Sales Volume") FROM agent_scorecard WHERE (year("Period End")=2025 AND quarter("Period End")=2)
--? Sales volume last quarter >> by office
SELECT sum("Sales Volume") FROM agent_scorecard WHERE (year("Period End")=2025 AND quarter("Period End")=2) GROUP BY Office
--? How many closings did Amy Nash have in 2024?
SELECT sum(Closings) FROM agent_scorecard WHERE year("Period End")=2024 AND Agent='Amy Nash'
--? How many closings did Amy Nash have in 2024? >> and Ben Price?
SELECT sum(Closings) FROM agent_scorecard WHERE year("Period End")=2024 AND Agent='Ben Price'
--? Gross commission for Dallas this year
SELECT sum("Gross Commission") FROM agent_scorecard WHERE year("Period End")=2025 AND Office='Dallas'
--? Gross commission for Dallas this year >> how much of that went to agent payouts?
SELECT sum("Agent Payout") FROM agent_scorecard WHERE year("Period End")=2025 AND Office='Dallas'
/*among*/ SELECT sum("Agent Payout")/sum("Gross Commission") FROM agent_scorecard WHERE year("Period End")=2025 AND Office='Dallas'
--? How many agents are in Waco?
SELECT count(DISTINCT Agent) FROM agent_scorecard WHERE Office='Waco'
--? new listings by office in Q1 2025
SELECT sum("New Listings") FROM agent_scorecard WHERE (year("Period End")=2025 AND quarter("Period End")=1) GROUP BY Office
--? new listings by office in Q1 2025 >> what's the total
SELECT sum("New Listings") FROM agent_scorecard WHERE (year("Period End")=2025 AND quarter("Period End")=1)
--? Average client rating by level
SELECT avg("Client Rating") FROM agent_scorecard GROUP BY Level
--? leads in 2024
SELECT sum(Leads) FROM agent_scorecard WHERE year("Period End")=2024
--? Houston's volume target for 2024
SELECT sum("Volume Target") FROM agent_scorecard WHERE year("Period End")=2024 AND Office='Houston'
--? How many deals fell through this year?
SELECT sum("Cancelled Contracts") FROM agent_scorecard WHERE year("Period End")=2025
--? how long do homes take to sell
SELECT avg("Avg Days on Mkt") FROM agent_scorecard
SELECT sum("Avg Days on Mkt"*Closings)/sum(Closings) FROM agent_scorecard
--? Lead to closing rate by office
SELECT sum(Closings)/sum(Leads) FROM agent_scorecard GROUP BY Office
--? What percent of target did we hit last quarter?
/*among*/ SELECT sum("Sales Volume")/sum("Volume Target") FROM agent_scorecard WHERE (year("Period End")=2025 AND quarter("Period End")=2)
--? Austin share of gross commission in 2024
/*among*/ SELECT (SELECT sum("Gross Commission") FROM agent_scorecard WHERE Office='Austin' AND year("Period End")=2024)/(SELECT sum("Gross Commission") FROM agent_scorecard WHERE year("Period End")=2024)
--? Sales volume per closing this year
/*among*/ SELECT sum("Sales Volume")/sum(Closings) FROM agent_scorecard WHERE year("Period End")=2025
--? Closings by quarter
SELECT sum(Closings) FROM agent_scorecard GROUP BY Period
--? Gross commission growth 2023 to 2024
/*among*/ SELECT (SELECT sum("Gross Commission") FROM agent_scorecard WHERE year("Period End")=2023) UNION ALL SELECT (SELECT sum("Gross Commission") FROM agent_scorecard WHERE year("Period End")=2024)
/*among*/ SELECT (SELECT sum("Gross Commission") FROM agent_scorecard WHERE year("Period End")=2024)-(SELECT sum("Gross Commission") FROM agent_scorecard WHERE year("Period End")=2023)
/*among*/ SELECT (SELECT sum("Gross Commission") FROM agent_scorecard WHERE year("Period End")=2024)/(SELECT sum("Gross Commission") FROM agent_scorecard WHERE year("Period End")=2023)-1
--? Austin vs Houston showings this year
/*among*/ SELECT sum(Showings) FROM agent_scorecard WHERE year("Period End")=2025 AND Office IN('Austin','Houston') GROUP BY Office
--? Did we get more leads in Q2 than Q1?
/*among*/ SELECT (SELECT sum(Leads) FROM agent_scorecard WHERE (year("Period End")=2025 AND quarter("Period End")=1)) UNION ALL SELECT (SELECT sum(Leads) FROM agent_scorecard WHERE (year("Period End")=2025 AND quarter("Period End")=2))
/*among*/ SELECT (SELECT sum(Leads) FROM agent_scorecard WHERE (year("Period End")=2025 AND quarter("Period End")=2))-(SELECT sum(Leads) FROM agent_scorecard WHERE (year("Period End")=2025 AND quarter("Period End")=1))
/*among*/ SELECT (SELECT sum(Leads) FROM agent_scorecard WHERE (year("Period End")=2025 AND quarter("Period End")=2))/(SELECT sum(Leads) FROM agent_scorecard WHERE (year("Period End")=2025 AND quarter("Period End")=1))-1
--? Top 5 agents by sales volume this year
SELECT Agent FROM agent_scorecard WHERE year("Period End")=2025 GROUP BY Agent ORDER BY sum("Sales Volume") DESC NULLS LAST LIMIT 5
--? Top 5 agents by sales volume this year >> Dallas only
SELECT Agent FROM agent_scorecard WHERE year("Period End")=2025 AND Office='Dallas' GROUP BY Agent ORDER BY sum("Sales Volume") DESC NULLS LAST LIMIT 5
--? Which office had the most closings in 2024?
/*first*/ SELECT Office FROM agent_scorecard WHERE year("Period End")=2024 GROUP BY Office ORDER BY sum(Closings) DESC NULLS LAST LIMIT 1
--? Which office had the most closings in 2024? >> and in 2023
/*first*/ SELECT Office FROM agent_scorecard WHERE year("Period End")=2023 GROUP BY Office ORDER BY sum(Closings) DESC NULLS LAST LIMIT 1
--? Who has the lowest client rating?
/*first*/ SELECT Agent FROM agent_scorecard GROUP BY Agent ORDER BY avg("Client Rating") ASC NULLS LAST LIMIT 1
--? Best quarter for gross commission
/*first*/ SELECT Period FROM agent_scorecard GROUP BY Period ORDER BY sum("Gross Commission") DESC NULLS LAST LIMIT 1
/*first*/ SELECT "Period End" FROM agent_scorecard GROUP BY "Period End" ORDER BY sum("Gross Commission") DESC NULLS LAST LIMIT 1
--? Condo vs single family sales
--? How much did we spend on advertising?
