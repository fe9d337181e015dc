-- today: 2025-08-05
-- weight: 3
CREATE TABLE WARRANTY_CLAIMS AS SELECT 770000+i AS CLM_NO, DATE '2023-07-01'+num(i,'d',0,761)::INT AS CLM_DT, CLM_DT-num(i,'p',20,700)::INT AS PURCH_DT, pick(i,'pl',['Washer','Dishwasher','Fridge','Dryer','Oven']) AS PROD_LINE, upper(left(PROD_LINE,2))||'-'||pick(i,'m',['100','250','400']) AS MODEL, pick(i,'pt',['Monterrey','Dayton','Gdansk']) AS MFG_PLANT, pick(i,'dl',['HomeHub','ApplianceCo','Martins','ValueMart','KitchenPro','Rexford']) AS DEALER, pick(i,'f',['Control board','Leak','Motor','Door seal','Noise','Sensor']) AS FAULT_DESC, CASE WHEN CLM_DT>'2025-06-25' AND rnd(i,'o')<.6 THEN 'PENDING' WHEN rnd(i,'s')<.16 THEN 'DENIED' ELSE 'APPROVED' END AS CLM_STATUS, round(15+rnd(i,'pa')*320,2) AS PARTS_AMT, num(i,'l',1,8)*42.5 AS LABOR_AMT, round(PARTS_AMT+LABOR_AMT,2) AS CLAIMED_AMT, CASE WHEN CLM_STATUS='APPROVED' THEN round(CLAIMED_AMT*pick(i,'x',[1,1,.8]),2) ELSE 0 END AS PAID_AMT, CASE WHEN CLM_STATUS='APPROVED' THEN num(i,'rd',1,18) END AS REPAIR_DAYS, CASE WHEN rnd(i,'rp')<.11 THEN 'Y' ELSE 'N' END AS REPEAT_FLG FROM range(2300) t(i);
--? How many claims came in last month?
SELECT count(*) FROM WARRANTY_CLAIMS WHERE (year(CLM_DT)=2025 AND month(CLM_DT)=07)
--? How many claims came in last month? >> how many of them are still pending?
SELECT count(*) FROM WARRANTY_CLAIMS WHERE (year(CLM_DT)=2025 AND month(CLM_DT)=07) AND CLM_STATUS='PENDING'
--? Total paid this year
SELECT sum(PAID_AMT) FROM WARRANTY_CLAIMS WHERE year(CLM_DT)=2025
--? Total paid this year >> by product line
SELECT sum(PAID_AMT) FROM WARRANTY_CLAIMS WHERE year(CLM_DT)=2025 GROUP BY PROD_LINE
--? Average repair days for fridges
SELECT avg(REPAIR_DAYS) FROM WARRANTY_CLAIMS WHERE PROD_LINE='Fridge'
--? Average repair days for fridges >> ovens?
SELECT avg(REPAIR_DAYS) FROM WARRANTY_CLAIMS WHERE PROD_LINE='Oven'
--? denied claims by dealer
SELECT count(*) FROM WARRANTY_CLAIMS WHERE CLM_STATUS='DENIED' GROUP BY DEALER
--? denied claims by dealer >> just 2024
SELECT count(*) FROM WARRANTY_CLAIMS WHERE CLM_STATUS='DENIED' AND year(CLM_DT)=2024 GROUP BY DEALER
--? How much did HomeHub claim in June?
SELECT sum(CLAIMED_AMT) FROM WARRANTY_CLAIMS WHERE (year(CLM_DT)=2025 AND month(CLM_DT)=06) AND DEALER='HomeHub'
--? leak claims on washers
SELECT count(*) FROM WARRANTY_CLAIMS WHERE FAULT_DESC='Leak' AND PROD_LINE='Washer'
--? Average parts cost per claim
SELECT avg(PARTS_AMT) FROM WARRANTY_CLAIMS
--? Status of claim 770412
SELECT CLM_STATUS FROM WARRANTY_CLAIMS WHERE CLM_NO=770412
--? What goes wrong most often?
/*first*/ SELECT FAULT_DESC FROM WARRANTY_CLAIMS GROUP BY FAULT_DESC ORDER BY count(*) DESC NULLS LAST LIMIT 1
--? how many did we turn down this year
SELECT count(*) FROM WARRANTY_CLAIMS WHERE year(CLM_DT)=2025 AND CLM_STATUS='DENIED'
--? What's our approval rate?
/*among*/ SELECT (SELECT count(*) FROM WARRANTY_CLAIMS WHERE CLM_STATUS='APPROVED')/(SELECT count(*) FROM WARRANTY_CLAIMS)
/*among*/ SELECT (SELECT count(*) FROM WARRANTY_CLAIMS WHERE CLM_STATUS='APPROVED' AND CLM_STATUS<>'PENDING')/(SELECT count(*) FROM WARRANTY_CLAIMS WHERE CLM_STATUS<>'PENDING')
--? Repeat rate by plant
SELECT avg((REPEAT_FLG='Y')::INT) FROM WARRANTY_CLAIMS GROUP BY MFG_PLANT
--? Labor as a share of the amount claimed
/*among*/ SELECT sum(LABOR_AMT)/sum(CLAIMED_AMT) FROM WARRANTY_CLAIMS
--? What percent of claims are for dryers?
/*among*/ SELECT (SELECT count(*) FROM WARRANTY_CLAIMS WHERE PROD_LINE='Dryer')/(SELECT count(*) FROM WARRANTY_CLAIMS)
--? Claims per month in 2025
SELECT count(*) FROM WARRANTY_CLAIMS WHERE year(CLM_DT)=2025 GROUP BY date_trunc('month',CLM_DT)
--? Change in amount paid from Q1 to Q2
/*among*/ SELECT (SELECT sum(PAID_AMT) FROM WARRANTY_CLAIMS WHERE (year(CLM_DT)=2025 AND quarter(CLM_DT)=1)) UNION ALL SELECT (SELECT sum(PAID_AMT) FROM WARRANTY_CLAIMS WHERE (year(CLM_DT)=2025 AND quarter(CLM_DT)=2))
/*among*/ SELECT (SELECT sum(PAID_AMT) FROM WARRANTY_CLAIMS WHERE (year(CLM_DT)=2025 AND quarter(CLM_DT)=2))-(SELECT sum(PAID_AMT) FROM WARRANTY_CLAIMS WHERE (year(CLM_DT)=2025 AND quarter(CLM_DT)=1))
/*among*/ SELECT (SELECT sum(PAID_AMT) FROM WARRANTY_CLAIMS WHERE (year(CLM_DT)=2025 AND quarter(CLM_DT)=2))/(SELECT sum(PAID_AMT) FROM WARRANTY_CLAIMS WHERE (year(CLM_DT)=2025 AND quarter(CLM_DT)=1))-1
--? Dayton vs Gdansk number of claims
/*among*/ SELECT count(*) FROM WARRANTY_CLAIMS WHERE MFG_PLANT<>'Monterrey' GROUP BY MFG_PLANT
--? Do repeat claims take longer to repair?
/*among*/ SELECT avg(REPAIR_DAYS) FROM WARRANTY_CLAIMS GROUP BY REPEAT_FLG
--? Top 5 models by amount paid
SELECT MODEL FROM WARRANTY_CLAIMS GROUP BY MODEL ORDER BY sum(PAID_AMT) DESC NULLS LAST LIMIT 5
--? Top 5 models by amount paid >> only from Dayton
SELECT MODEL FROM WARRANTY_CLAIMS WHERE MFG_PLANT='Dayton' GROUP BY MODEL ORDER BY sum(PAID_AMT) DESC NULLS LAST LIMIT 5
--? Which dealer files the most claims?
/*first*/ SELECT DEALER FROM WARRANTY_CLAIMS GROUP BY DEALER ORDER BY count(*) DESC NULLS LAST LIMIT 1
--? Which dealer files the most claims? >> who files the fewest
/*first*/ SELECT DEALER FROM WARRANTY_CLAIMS GROUP BY DEALER ORDER BY count(*) ASC NULLS LAST LIMIT 1
--? Which fault has the highest average claim amount?
/*first*/ SELECT FAULT_DESC FROM WARRANTY_CLAIMS GROUP BY FAULT_DESC ORDER BY avg(CLAIMED_AMT) DESC NULLS LAST LIMIT 1
--? Which plant cost us the most in 2024?
/*first*/ SELECT MFG_PLANT FROM WARRANTY_CLAIMS WHERE year(CLM_DT)=2024 GROUP BY MFG_PLANT ORDER BY sum(PAID_AMT) DESC NULLS LAST LIMIT 1
--? How many washers did we sell last year?
--? Which technician does the most repairs?
