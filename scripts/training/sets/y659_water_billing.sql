-- today: 2025-01-08
-- weight: 3
CREATE TABLE ub_billing_register AS SELECT '10-'||(4000+a) AS "acct_no", ['Adams','Baker','Chen','Dunn','Evans','Flores','Gupta','Hill','Ito','Jones','Kerr'][1+a%11]||CASE WHEN a<88 THEN ', '||['Ann','Bill','Cara','Dev','Eli','Fay','Gus','Hope'][1+a//11] WHEN a<99 THEN ' Market' WHEN a<110 THEN ' Diner' ELSE ' Manufacturing' END AS "cust_name", CASE WHEN a<88 THEN 'Residential' WHEN a<110 THEN 'Commercial' ELSE 'Industrial' END AS "rate_class", pick(a,'z',['Hillcrest','Downtown','Westfield','Mill Creek']) AS "svc_area", CASE WHEN a<88 THEN '5/8 in' WHEN a<110 THEN '1 in' ELSE '2 in' END AS mtr_size, 'M'||num(a,'m',100000,999999) AS mtr_serial, (DATE '2023-01-05'+to_months(m::INT))::DATE AS "bill_dt", "bill_dt"+21 AS due_dt, CASE WHEN rnd(a*50+m,'e')<.09 THEN 'Estimated' ELSE 'Actual' END AS "read_type", round(num(a,'u',2500,7500)*CASE WHEN a<88 THEN 1 WHEN a<110 THEN 4 ELSE 15 END*(.8+rnd(a*50+m,'v')*.4)*CASE WHEN m%12 IN (5,6,7) THEN 1.4 ELSE 1 END)::INT AS "consumption_gal", round(12+"consumption_gal"*(.0052+m//12*.0004),2)::DOUBLE AS "wtr_chg", round(8+"consumption_gal"*.004,2)::DOUBLE AS "swr_chg", CASE WHEN rnd(a*50+m,'l')<.08 THEN 15 ELSE 0 END AS "penalty_amt", round("wtr_chg"+"swr_chg"+"penalty_amt",2) AS "tot_billed", CASE WHEN m>20 AND rnd(a,'b')<.15 AND rnd(a*50+m,'bb')<.8 THEN 0 ELSE "tot_billed" END AS "amt_paid", round("tot_billed"-"amt_paid",2) AS "bal_due", CASE WHEN rnd(a,'b')>.55 THEN 'Y' ELSE 'N' END AS "autopay_ind", (rnd(a*50+m,'k')<.03)::INT AS "leak_flag" FROM range(116) t(a),range(24) u(m);
--? How much did we bill last month?
SELECT sum("tot_billed") FROM ub_billing_register WHERE "bill_dt">='2024-12-01'
--? Water usage by customer type in 2024
SELECT sum("consumption_gal") FROM ub_billing_register WHERE year("bill_dt")=2024 GROUP BY "rate_class"
--? How many customers do we have?
SELECT count(DISTINCT "acct_no") FROM ub_billing_register
--? average residential bill
SELECT avg("tot_billed") FROM ub_billing_register WHERE "rate_class"='Residential'
--? sewer charges 2023
SELECT sum("swr_chg") FROM ub_billing_register WHERE year("bill_dt")=2023
--? How many estimated readings in November 2024?
SELECT count(*) FROM ub_billing_register WHERE "read_type"='Estimated' AND "bill_dt"='2024-11-05'
--? total gallons used in Hillcrest last year
SELECT sum("consumption_gal") FROM ub_billing_register WHERE "svc_area"='Hillcrest' AND year("bill_dt")=2024
--? Leaks by area
SELECT sum("leak_flag") FROM ub_billing_register GROUP BY "svc_area"
--? How much are we still owed?
SELECT sum("bal_due") FROM ub_billing_register
--? who's behind on their water bill?
SELECT DISTINCT "cust_name" FROM ub_billing_register WHERE "bal_due">0
SELECT DISTINCT "acct_no" FROM ub_billing_register WHERE "bal_due">0
--? What did late fees bring in last year?
SELECT sum("penalty_amt") FROM ub_billing_register WHERE year("bill_dt")=2024
SELECT sum("penalty_amt") FROM ub_billing_register WHERE year("bill_dt")=2024 AND "bal_due"=0
--? How much water does a household get through in a month?
SELECT avg("consumption_gal") FROM ub_billing_register WHERE "rate_class"='Residential'
--? What percent of customers are on autopay?
/*among*/ SELECT count(DISTINCT "acct_no") FILTER("autopay_ind"='Y')/count(DISTINCT "acct_no") FROM ub_billing_register
--? collection rate for 2024
/*among*/ SELECT sum("amt_paid")/sum("tot_billed") FROM ub_billing_register WHERE year("bill_dt")=2024
--? Industrial share of total usage
/*among*/ SELECT sum("consumption_gal") FILTER("rate_class"='Industrial')/sum("consumption_gal") FROM ub_billing_register
--? monthly consumption in 2024
SELECT sum("consumption_gal") FROM ub_billing_register WHERE year("bill_dt")=2024 GROUP BY "bill_dt"
--? How much did billing grow from 2023 to 2024?
/*among*/ SELECT sum("tot_billed") FILTER(year("bill_dt")=2024)/sum("tot_billed") FILTER(year("bill_dt")=2023)-1 FROM ub_billing_register
/*among*/ SELECT sum("tot_billed") FILTER(year("bill_dt")=2024)-sum("tot_billed") FILTER(year("bill_dt")=2023) FROM ub_billing_register
/*among*/ SELECT sum("tot_billed") FROM ub_billing_register GROUP BY year("bill_dt")
--? average bill Downtown vs Westfield
/*among*/ SELECT avg("tot_billed") FROM ub_billing_register WHERE "svc_area" IN ('Downtown','Westfield') GROUP BY "svc_area"
--? Our 5 biggest water users
SELECT "cust_name" FROM ub_billing_register GROUP BY 1 ORDER BY sum("consumption_gal") DESC LIMIT 5
SELECT "acct_no" FROM ub_billing_register GROUP BY 1 ORDER BY sum("consumption_gal") DESC LIMIT 5
--? Which area has the highest unpaid balance?
/*first*/ SELECT "svc_area" FROM ub_billing_register GROUP BY 1 ORDER BY sum("bal_due") DESC
--? How much did we bill last month? >> commercial only
SELECT sum("tot_billed") FROM ub_billing_register WHERE "bill_dt">='2024-12-01' AND "rate_class"='Commercial'
--? sewer charges 2023 >> 2024?
SELECT sum("swr_chg") FROM ub_billing_register WHERE year("bill_dt")=2024
--? How many customers do we have? >> by area
SELECT count(DISTINCT "acct_no") FROM ub_billing_register GROUP BY "svc_area"
--? How many shutoffs did we do in December?
--? average water pressure in Mill Creek
