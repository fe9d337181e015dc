-- today: 2025-03-03
CREATE TABLE fuel_card_activity AS SELECT 880000+i AS TRANS_ID, DATE '2024-01-01'+(i*425//2200)::INT AS TRANS_DT, TRANS_DT+num(i,'p',0,2)::INT AS POST_DT, num(i,'v',101,124) AS UNIT_NO, ['Ford Transit','Ford F-250','Isuzu NPR','Toyota Camry'][1+UNIT_NO%4] AS VEH_DESC, ['Ray','Nina','Carlos','Deb','Walt','Keisha','Joe','Anh','Pete','Lori','Sean','Marta'][1+UNIT_NO%12]||' '||['Dunn','Patel','Vega','Shaw','Moss','Grant','Rizzo','Le','Wolfe','Banks','Doyle','Silva'][1+UNIT_NO%12] AS DRIVER_NM, ['Service','Install','Delivery','Sales'][1+UNIT_NO%4] AS DEPT, pick(i,'m',['SHELL','EXXON','CIRCLE K','PILOT','CHEVRON','VALERO']) AS MERCH_BRAND, pick(i,'c',['DALLAS','FORT WORTH','TULSA','WACO','SHREVEPORT']) AS MERCH_CITY, CASE MERCH_CITY WHEN 'TULSA' THEN 'OK' WHEN 'SHREVEPORT' THEN 'LA' ELSE 'TX' END AS MERCH_ST, CASE WHEN UNIT_NO%4 IN (1,2) THEN 'DIESEL' WHEN rnd(i,'pr')<.12 THEN 'PREMIUM' ELSE 'UNLEADED' END AS PROD_DESC, round((9+rnd(i,'g')*8)*[1.4,1.8,1.9,.9][1+UNIT_NO%4],2) AS GALLONS, round(CASE PROD_DESC WHEN 'UNLEADED' THEN 2.8 WHEN 'DIESEL' THEN 3.4 ELSE 3.6 END+rnd(i,'u')*.5,3) AS PPG, round(GALLONS*PPG,2) AS FUEL_AMT, CASE WHEN rnd(i,'n')<.07 THEN num(i,'nf',4,30) ELSE 0 END AS NONFUEL_AMT, round(GALLONS*.04,2) AS REBATE_AMT, round(FUEL_AMT+NONFUEL_AMT-REBATE_AMT,2) AS NET_AMT, round(GALLONS*[16,14,10,30][1+UNIT_NO%4]*(.85+.3*rnd(i,'e')))::INT AS DIST_DRIVEN, round(DIST_DRIVEN/GALLONS,1) AS MPG, CASE WHEN rnd(i,'x')<.08 THEN 'Y' ELSE 'N' END AS EXCEPTION_FLG, CASE WHEN EXCEPTION_FLG='Y' THEN pick(i,'xr',['AFTER HOURS','INVALID PIN','OVER DAILY LIMIT']) END AS EXCEPTION_DESC FROM range(2200) t(i);
--? What did we spend on fuel last month?
SELECT sum(FUEL_AMT) FROM fuel_card_activity WHERE TRANS_DT>='2025-02-01'
SELECT sum(NET_AMT) FROM fuel_card_activity WHERE TRANS_DT>='2025-02-01'
--? gallons of diesel in 2024
SELECT sum(GALLONS) FROM fuel_card_activity WHERE year(TRANS_DT)=2024 AND PROD_DESC='DIESEL'
--? fuel cost by department
SELECT sum(FUEL_AMT) FROM fuel_card_activity GROUP BY DEPT
SELECT sum(NET_AMT) FROM fuel_card_activity GROUP BY DEPT
--? Average price per gallon in January
SELECT avg(PPG) FROM fuel_card_activity WHERE strftime(TRANS_DT,'%Y%m')='202501'
SELECT sum(FUEL_AMT)/sum(GALLONS) FROM fuel_card_activity WHERE strftime(TRANS_DT,'%Y%m')='202501'
--? how many transactions in Oklahoma
SELECT count(*) FROM fuel_card_activity WHERE MERCH_ST='OK'
--? total rebates last year
SELECT sum(REBATE_AMT) FROM fuel_card_activity WHERE year(TRANS_DT)=2024
--? How many miles did unit 112 do this year?
SELECT sum(DIST_DRIVEN) FROM fuel_card_activity WHERE UNIT_NO=112 AND year(TRANS_DT)=2025
--? how many vehicles do we have
SELECT count(DISTINCT UNIT_NO) FROM fuel_card_activity
--? How many times did Carlos fill up last month?
SELECT count(*) FROM fuel_card_activity WHERE TRANS_DT>='2025-02-01' AND DRIVER_NM='Carlos Vega'
--? which model is the biggest gas guzzler
/*first*/ SELECT VEH_DESC FROM fuel_card_activity GROUP BY VEH_DESC ORDER BY avg(MPG) ASC
--? How much goes on the cards for stuff other than gas?
SELECT sum(NONFUEL_AMT) FROM fuel_card_activity
--? who has the most suspicious purchases
/*first*/ SELECT DRIVER_NM FROM fuel_card_activity WHERE EXCEPTION_FLG='Y' GROUP BY DRIVER_NM ORDER BY count(*) DESC
--? fuel cost per mile
/*among*/ SELECT sum(FUEL_AMT)/sum(DIST_DRIVEN) FROM fuel_card_activity
/*among*/ SELECT sum(NET_AMT)/sum(DIST_DRIVEN) FROM fuel_card_activity
--? What percent of transactions get flagged?
/*among*/ SELECT avg((EXCEPTION_FLG='Y')::INT) FROM fuel_card_activity
--? Shell's share of our gallons
/*among*/ SELECT sum(GALLONS) FILTER (MERCH_BRAND='SHELL')/sum(GALLONS) FROM fuel_card_activity
--? diesel price by month in 2024
SELECT avg(PPG) FROM fuel_card_activity WHERE year(TRANS_DT)=2024 AND PROD_DESC='DIESEL' GROUP BY month(TRANS_DT)
SELECT sum(FUEL_AMT)/sum(GALLONS) FROM fuel_card_activity WHERE year(TRANS_DT)=2024 AND PROD_DESC='DIESEL' GROUP BY month(TRANS_DT)
--? Did we use more gallons in February than January?
/*among*/ SELECT (SELECT sum(GALLONS) FROM fuel_card_activity WHERE TRANS_DT>='2025-02-01'), (SELECT sum(GALLONS) FROM fuel_card_activity WHERE strftime(TRANS_DT,'%Y%m')='202501')
/*among*/ SELECT (SELECT sum(GALLONS) FROM fuel_card_activity WHERE TRANS_DT>='2025-02-01')-(SELECT sum(GALLONS) FROM fuel_card_activity WHERE strftime(TRANS_DT,'%Y%m')='202501')
/*among*/ SELECT (SELECT sum(GALLONS) FROM fuel_card_activity WHERE TRANS_DT>='2025-02-01')/(SELECT sum(GALLONS) FROM fuel_card_activity WHERE strftime(TRANS_DT,'%Y%m')='202501')-1
--? Transit vs F-250 mpg
/*among*/ SELECT (SELECT avg(MPG) FROM fuel_card_activity WHERE VEH_DESC='Ford Transit'), (SELECT avg(MPG) FROM fuel_card_activity WHERE VEH_DESC='Ford F-250')
/*among*/ SELECT (SELECT avg(MPG) FROM fuel_card_activity WHERE VEH_DESC='Ford Transit')-(SELECT avg(MPG) FROM fuel_card_activity WHERE VEH_DESC='Ford F-250')
/*among*/ SELECT (SELECT sum(DIST_DRIVEN)/sum(GALLONS) FROM fuel_card_activity WHERE VEH_DESC='Ford Transit'), (SELECT sum(DIST_DRIVEN)/sum(GALLONS) FROM fuel_card_activity WHERE VEH_DESC='Ford F-250')
/*among*/ SELECT (SELECT sum(DIST_DRIVEN)/sum(GALLONS) FROM fuel_card_activity WHERE VEH_DESC='Ford Transit')-(SELECT sum(DIST_DRIVEN)/sum(GALLONS) FROM fuel_card_activity WHERE VEH_DESC='Ford F-250')
--? Top 5 drivers by fuel spend
SELECT DRIVER_NM FROM fuel_card_activity GROUP BY DRIVER_NM ORDER BY sum(FUEL_AMT) DESC LIMIT 5
SELECT DRIVER_NM FROM fuel_card_activity GROUP BY DRIVER_NM ORDER BY sum(NET_AMT) DESC LIMIT 5
--? which station brand is cheapest for unleaded
/*first*/ SELECT MERCH_BRAND FROM fuel_card_activity WHERE PROD_DESC='UNLEADED' GROUP BY MERCH_BRAND ORDER BY avg(PPG) ASC
/*first*/ SELECT MERCH_BRAND FROM fuel_card_activity WHERE PROD_DESC='UNLEADED' GROUP BY MERCH_BRAND ORDER BY sum(FUEL_AMT)/sum(GALLONS) ASC
--? gallons of diesel in 2024 >> by state
SELECT sum(GALLONS) FROM fuel_card_activity WHERE year(TRANS_DT)=2024 AND PROD_DESC='DIESEL' GROUP BY MERCH_ST
--? What did we spend on fuel last month? >> and December?
SELECT sum(FUEL_AMT) FROM fuel_card_activity WHERE month(TRANS_DT)=12
SELECT sum(NET_AMT) FROM fuel_card_activity WHERE month(TRANS_DT)=12
--? fuel cost by department >> gallons instead
SELECT sum(GALLONS) FROM fuel_card_activity GROUP BY DEPT
--? Which truck idles the most?
--? repair costs by vehicle
