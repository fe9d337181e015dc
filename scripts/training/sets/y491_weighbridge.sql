-- today: 2025-11-04
-- weight: 3
CREATE TABLE weighbridge_tickets AS SELECT 88000+i AS "Ticket #", DATE '2024-07-01'+(i*488//2800)::INT AS "Ticket Date", pick(i,'q',['Blackrock','Cold Fell','Redhill']) AS Quarry, pick(i,'c',['Tarway Civils','County Highways','Moss Homes','Pike Concrete','Dalton Farms','Rail Link','Urban Paving']) AS Customer, pick(i,'h',['Own Fleet','JB Haulage','Swift Tippers','Collected']) AS Haulier, ['Sub-base','Gravel','Sharp Sand','Ballast','Topsoil'][k] AS Product, round(11+rnd(i,'t')*3,2) AS "Tare (t)", round(8+rnd(i,'n')*12.5,2) AS "Net (t)", round("Tare (t)"+"Net (t)",2) AS "Gross (t)", [16.5,24,21,19,28][k]+num(i,'p',0,3) AS "Price/t", round("Net (t)"*"Price/t",2) AS "Goods Value", CASE WHEN Haulier='Collected' THEN 0 ELSE num(i,'hc',55,170) END AS "Haulage Charge", round("Goods Value"+"Haulage Charge",2) AS "Ticket Total", num(i,'m',6,48) AS "Mins On Site", CASE WHEN "Gross (t)">32 THEN 'Yes' ELSE 'No' END AS Overweight FROM (SELECT i,pick(i,'k',[1,2,3,4,5]) k FROM range(2800) t(i));
--? Tonnes sold last month
SELECT sum("Net (t)") FROM weighbridge_tickets WHERE (year("Ticket Date")=2025 AND month("Ticket Date")=10)
--? Tonnes sold last month >> by product
SELECT sum("Net (t)") FROM weighbridge_tickets WHERE (year("Ticket Date")=2025 AND month("Ticket Date")=10) GROUP BY Product
--? How many tickets at Redhill in September?
SELECT count(*) FROM weighbridge_tickets WHERE (year("Ticket Date")=2025 AND month("Ticket Date")=09) AND Quarry='Redhill'
--? How many tickets at Redhill in September? >> and Blackrock
SELECT count(*) FROM weighbridge_tickets WHERE (year("Ticket Date")=2025 AND month("Ticket Date")=09) AND Quarry='Blackrock'
--? Goods value by quarry this year
SELECT sum("Goods Value") FROM weighbridge_tickets WHERE year("Ticket Date")=2025 GROUP BY Quarry
--? Goods value by quarry this year >> all together?
SELECT sum("Goods Value") FROM weighbridge_tickets WHERE year("Ticket Date")=2025
--? Average price per tonne for gravel
SELECT avg("Price/t") FROM weighbridge_tickets WHERE Product='Gravel'
SELECT sum("Goods Value")/sum("Net (t)") FROM weighbridge_tickets WHERE Product='Gravel'
--? How much sharp sand did Moss Homes take?
SELECT sum("Net (t)") FROM weighbridge_tickets WHERE Product='Sharp Sand' AND Customer='Moss Homes'
--? How much sharp sand did Moss Homes take? >> what was that worth?
SELECT sum("Goods Value") FROM weighbridge_tickets WHERE Product='Sharp Sand' AND Customer='Moss Homes'
SELECT sum("Ticket Total") FROM weighbridge_tickets WHERE Product='Sharp Sand' AND Customer='Moss Homes'
--? haulage charges in Q3
SELECT sum("Haulage Charge") FROM weighbridge_tickets WHERE (year("Ticket Date")=2025 AND quarter("Ticket Date")=3)
--? overweight loads by haulier
SELECT count(*) FROM weighbridge_tickets WHERE Overweight='Yes' GROUP BY Haulier
--? Average net weight per load
SELECT avg("Net (t)") FROM weighbridge_tickets
--? How long are lorries kept hanging around?
SELECT avg("Mins On Site") FROM weighbridge_tickets
--? how many loads went on our own trucks
SELECT count(*) FROM weighbridge_tickets WHERE Haulier='Own Fleet'
--? What percent of loads are overweight?
/*among*/ SELECT (SELECT count(*) FROM weighbridge_tickets WHERE Overweight='Yes')/(SELECT count(*) FROM weighbridge_tickets)
--? County Highways share of tonnage
/*among*/ SELECT (SELECT sum("Net (t)") FROM weighbridge_tickets WHERE Customer='County Highways')/(SELECT sum("Net (t)") FROM weighbridge_tickets)
--? Haulage as a share of ticket total
/*among*/ SELECT sum("Haulage Charge")/sum("Ticket Total") FROM weighbridge_tickets
--? overweight rate by quarry
SELECT avg((Overweight='Yes')::INT) FROM weighbridge_tickets GROUP BY Quarry
--? Monthly tonnage this year
SELECT sum("Net (t)") FROM weighbridge_tickets WHERE year("Ticket Date")=2025 GROUP BY date_trunc('month',"Ticket Date")
--? Goods value October vs October last year
/*among*/ SELECT (SELECT sum("Goods Value") FROM weighbridge_tickets WHERE (year("Ticket Date")=2024 AND month("Ticket Date")=10)) UNION ALL SELECT (SELECT sum("Goods Value") FROM weighbridge_tickets WHERE (year("Ticket Date")=2025 AND month("Ticket Date")=10))
/*among*/ SELECT (SELECT sum("Goods Value") FROM weighbridge_tickets WHERE (year("Ticket Date")=2025 AND month("Ticket Date")=10))-(SELECT sum("Goods Value") FROM weighbridge_tickets WHERE (year("Ticket Date")=2024 AND month("Ticket Date")=10))
/*among*/ SELECT (SELECT sum("Goods Value") FROM weighbridge_tickets WHERE (year("Ticket Date")=2025 AND month("Ticket Date")=10))/(SELECT sum("Goods Value") FROM weighbridge_tickets WHERE (year("Ticket Date")=2024 AND month("Ticket Date")=10))-1
--? Ballast vs topsoil tonnes in 2025
/*among*/ SELECT sum("Net (t)") FROM weighbridge_tickets WHERE year("Ticket Date")=2025 AND Product IN('Ballast','Topsoil') GROUP BY Product
--? Is time on site longer at Cold Fell than Redhill?
/*among*/ SELECT avg("Mins On Site") FROM weighbridge_tickets WHERE Quarry<>'Blackrock' GROUP BY Quarry
--? Top 3 customers by tonnes
SELECT Customer FROM weighbridge_tickets GROUP BY Customer ORDER BY sum("Net (t)") DESC NULLS LAST LIMIT 3
--? Top 3 customers by tonnes >> last month only
SELECT Customer FROM weighbridge_tickets WHERE (year("Ticket Date")=2025 AND month("Ticket Date")=10) GROUP BY Customer ORDER BY sum("Net (t)") DESC NULLS LAST LIMIT 3
--? Which product brings in the most money?
/*first*/ SELECT Product FROM weighbridge_tickets GROUP BY Product ORDER BY sum("Goods Value") DESC NULLS LAST LIMIT 1
/*first*/ SELECT Product FROM weighbridge_tickets GROUP BY Product ORDER BY sum("Ticket Total") DESC NULLS LAST LIMIT 1
--? Which product brings in the most money? >> the least?
/*first*/ SELECT Product FROM weighbridge_tickets GROUP BY Product ORDER BY sum("Goods Value") ASC NULLS LAST LIMIT 1
/*first*/ SELECT Product FROM weighbridge_tickets GROUP BY Product ORDER BY sum("Ticket Total") ASC NULLS LAST LIMIT 1
--? Which day did we ship the most tonnes?
/*first*/ SELECT "Ticket Date" FROM weighbridge_tickets GROUP BY "Ticket Date" ORDER BY sum("Net (t)") DESC NULLS LAST LIMIT 1
--? Which quarry had the fewest tickets this year?
/*first*/ SELECT Quarry FROM weighbridge_tickets WHERE year("Ticket Date")=2025 GROUP BY Quarry ORDER BY count(*) ASC NULLS LAST LIMIT 1
--? How much gravel do we have in stock?
--? profit per tonne by product
