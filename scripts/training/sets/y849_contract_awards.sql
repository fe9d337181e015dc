-- today: 2025-07-03
-- weight: 3
CREATE TABLE awards AS SELECT c_x0 AS "Award PIID", c_D AS "Action Date", c_x2 AS "Period of Performance End", c_K AS "Vendor No", c_A AS "Awarding Agency Name", c_C AS "Commodity Category", c_M AS "Solicitation Procedure", c_B AS "Number of Offers Received", c_V AS "Obligated Amount", c_P AS "Outlayed Amount" FROM (SELECT concat('CT-',5000+i) AS c_x0, DATE '2023-01-01'+num(i,'cc15_contract_awards1awards',0,911)::INT AS c_D, c_D+365 AS c_x2, num(i,'cc15_contract_awards3awards',1,8) AS c_K, pick(i,'cc15_contract_awards4awards',['Transportation', 'Corrections', 'Education', 'Natural Resources']) AS c_A, pick(i,'cc15_contract_awards5awards',['Construction', 'Information Technology', 'Consulting', 'Janitorial']) AS c_C, pick(i,'cc15_contract_awards6awards',['Sealed Bid', 'RFP', 'Sole Source', 'Emergency']) AS c_M, if(c_M='Sole Source',1,1+(rnd(i,'cc15_contract_awards7awards')*6)::INT) AS c_B, num(i,'cc15_contract_awards8awards',10000,900000) AS c_V, round(c_V*rnd(i,'cc15_contract_awards9awards')) AS c_P FROM range(900) t(i));
CREATE TABLE vendors AS SELECT c_x0 AS "Vendor No", c_N AS "Recipient Name", c_W AS "MWBE Certified" FROM (SELECT i+1 AS c_x0, ['Arden Corp', 'Bluestem', 'Corvus', 'Delta Works', 'Everline', 'Foxglove', 'Granite Co', 'Halcyon'][1+(i)] AS c_N, ['No', 'Yes'][1+((i%3=0)::INT)] AS c_W FROM range(8) t(i));
--? How many contracts did we award last month?
SELECT count(*) FROM awards WHERE "Action Date">='2025-06-01'
--? How many contracts did we award last month? >> their total value
SELECT sum("Obligated Amount") FROM awards WHERE "Action Date">='2025-06-01'
--? total value awarded in 2024
SELECT sum("Obligated Amount") FROM awards WHERE year("Action Date")=2024
--? total value awarded in 2024 >> by agency
SELECT sum("Obligated Amount") FROM awards WHERE year("Action Date")=2024 GROUP BY "Awarding Agency Name"
--? How many contracts does Corvus have?
SELECT count(*) FROM awards NATURAL JOIN vendors WHERE "Recipient Name" IN ('Corvus')
--? How many contracts does Corvus have? >> and Bluestem?
SELECT count(*) FROM awards NATURAL JOIN vendors WHERE "Recipient Name" IN ('Bluestem')
--? average construction contract size
SELECT avg("Obligated Amount") FROM awards WHERE "Commodity Category" IN ('Construction')
--? How many emergency contracts this year?
SELECT count(*) FROM awards WHERE "Solicitation Procedure" IN ('Emergency') AND year("Action Date")=2025
--? award value by category
SELECT sum("Obligated Amount") FROM awards GROUP BY "Commodity Category"
--? largest Education award amount
SELECT max("Obligated Amount") FROM awards WHERE "Awarding Agency Name" IN ('Education')
--? How many contracts over 500k?
SELECT count(*) FROM awards WHERE "Obligated Amount">500000
--? How much went to no-bid deals?
SELECT sum("Obligated Amount") FROM awards WHERE "Solicitation Procedure" IN ('Sole Source')
SELECT sum("Obligated Amount") FROM awards WHERE "Solicitation Procedure" IN ('Sole Source','Emergency')
--? How much have we actually paid out?
SELECT sum("Outlayed Amount") FROM awards
--? How many bidders do we get on average?
SELECT avg("Number of Offers Received") FROM awards
--? What have prisons committed this year?
SELECT sum("Obligated Amount") FROM awards WHERE "Awarding Agency Name" IN ('Corrections') AND year("Action Date")=2025
--? share of dollars to minority and women owned firms
/*among*/ SELECT sum("Obligated Amount") FILTER (WHERE "MWBE Certified" IN ('Yes'))/sum("Obligated Amount") FROM awards NATURAL JOIN vendors
--? percent of contracts with one offer
/*among*/ SELECT avg(CASE WHEN "Number of Offers Received"=1 THEN 1 ELSE 0 END) FROM awards
--? IT share of award value
/*among*/ SELECT sum("Obligated Amount") FILTER (WHERE "Commodity Category" IN ('Information Technology'))/sum("Obligated Amount") FROM awards
--? award value by year
SELECT sum("Obligated Amount") FROM awards GROUP BY year("Action Date")
--? Transportation vs Education award value
/*among*/ SELECT sum("Obligated Amount") FROM awards WHERE "Awarding Agency Name" IN ('Transportation','Education') GROUP BY "Awarding Agency Name"
--? Did we award more contracts in 2024 than 2023?
/*among*/ SELECT count(*) FROM awards WHERE year("Action Date") IN (2023,2024) GROUP BY year("Action Date")
--? top 5 vendors by value
SELECT "Recipient Name" FROM awards NATURAL JOIN vendors GROUP BY "Recipient Name" ORDER BY sum("Obligated Amount") DESC LIMIT 5
--? Which agency uses sole source most?
/*first*/ SELECT "Awarding Agency Name" FROM awards WHERE "Solicitation Procedure" IN ('Sole Source') GROUP BY "Awarding Agency Name" ORDER BY count(*) DESC
/*first*/ SELECT "Awarding Agency Name" FROM awards WHERE "Solicitation Procedure" IN ('Sole Source') GROUP BY "Awarding Agency Name" ORDER BY sum("Obligated Amount") DESC
--? How many contracts finished late?
--? awards by vendor state
