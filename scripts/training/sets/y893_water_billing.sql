-- today: 2024-07-05
-- weight: 3
CREATE TABLE meter_bills AS SELECT 600000+i AS "bill_no", num(i,'1n19_water_billing',5000,5299) AS "acct_no", DATE '2023-01-01'+(i*547//1700)::INT AS "bill_dt", "bill_dt"+21 AS "due_dt", CASE "acct_no"%8 WHEN 0 THEN 'Industrial' WHEN 1 THEN 'Commercial' WHEN 2 THEN 'Commercial' ELSE 'Residential' END AS "rate_class", ['Hillcrest','Lakeside','Midtown'][1+"acct_no"%3] AS "svc_zone", num(i,'6n19_water_billing',3,25)*if("rate_class"='Residential',1,6) AS "cons_kgal", "cons_kgal"*4.5 AS "water_chg", "cons_kgal"*3.25 AS "sewer_chg", if(rnd(i,'9r19_water_billing')<.1,15,0) AS "penalty_amt", "water_chg"+"sewer_chg"+"penalty_amt" AS "tot_billed", if(rnd(i,'11r19_water_billing')<.9,"tot_billed",0) AS "amt_paid", "tot_billed"-"amt_paid" AS "bal_due", pick(i,'13p19_water_billing',['Y', 'N']) AS "ebill_flg" FROM range(1700) t(i);
--? Total billed last month
SELECT sum("tot_billed") FROM meter_bills WHERE date_trunc('month',"bill_dt")='2024-06-01'
--? consumption by zone
SELECT sum("cons_kgal") FROM meter_bills GROUP BY "svc_zone"
--? average residential bill
SELECT avg("tot_billed") FROM meter_bills WHERE "rate_class"='Residential'
--? sewer charges this year
SELECT sum("sewer_chg") FROM meter_bills WHERE year("bill_dt")=2024
--? How many accounts do we have?
SELECT count(DISTINCT "acct_no") FROM meter_bills
--? amount paid in 2023
SELECT sum("amt_paid") FROM meter_bills WHERE year("bill_dt")=2023
--? number of bills by class
SELECT count(*) FROM meter_bills GROUP BY "rate_class"
--? Lakeside consumption this year
SELECT sum("cons_kgal") FROM meter_bills WHERE "svc_zone"='Lakeside' AND year("bill_dt")=2024
--? How much do customers owe us?
SELECT sum("bal_due") FROM meter_bills
--? What did we charge in late fees last year?
SELECT sum("penalty_amt") FROM meter_bills WHERE year("bill_dt")=2023
--? Who's our heaviest user?
/*first*/ SELECT "acct_no" FROM meter_bills GROUP BY "acct_no" ORDER BY sum("cons_kgal") DESC
--? How much water did homes use last month?
SELECT sum("cons_kgal") FROM meter_bills WHERE "rate_class"='Residential' AND date_trunc('month',"bill_dt")='2024-06-01'
--? collection rate
/*among*/ SELECT sum("amt_paid")/sum("tot_billed") FROM meter_bills
--? What percent of bills are paperless?
/*among*/ SELECT avg(coalesce("ebill_flg"='Y',false)::INT) FROM meter_bills
--? industrial share of consumption
/*among*/ SELECT sum("cons_kgal"*("rate_class"='Industrial')::INT)/sum("cons_kgal") FROM meter_bills
--? monthly billing in 2024
SELECT sum("tot_billed") FROM meter_bills WHERE year("bill_dt")=2024 GROUP BY date_trunc('month',"bill_dt")
--? commercial vs industrial total billed
/*among*/ SELECT sum("tot_billed") FROM meter_bills WHERE "rate_class"!='Residential' GROUP BY "rate_class"
--? Was usage higher in June 2024 than June 2023?
/*among*/ SELECT sum("cons_kgal") FROM meter_bills WHERE month("bill_dt")=6 GROUP BY year("bill_dt")
--? top 3 accounts by total billed
SELECT "acct_no" FROM meter_bills GROUP BY "acct_no" ORDER BY sum("tot_billed") DESC LIMIT 3
--? Which zone has the highest balance due?
/*first*/ SELECT "svc_zone" FROM meter_bills GROUP BY "svc_zone" ORDER BY sum("bal_due") DESC
--? Total billed last month >> by class
SELECT sum("tot_billed") FROM meter_bills WHERE date_trunc('month',"bill_dt")='2024-06-01' GROUP BY "rate_class"
--? average residential bill >> and commercial?
SELECT avg("tot_billed") FROM meter_bills WHERE "rate_class"='Commercial'
--? sewer charges this year >> Midtown only
SELECT sum("sewer_chg") FROM meter_bills WHERE year("bill_dt")=2024 AND "svc_zone"='Midtown'
--? How much water do we lose to leaks?
--? How many shutoffs last month?
