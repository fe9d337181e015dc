-- today: 2025-03-04
-- weight: 3
-- offers: false
CREATE TABLE oee_shift_log AS SELECT DATE '2024-03-01'+(i//8)::INT AS PROD_DATE, ['Line 1','Line 2','Line 3','Line 4'][1+i%4] AS LINE, ['DAY','NIGHT'][1+i//4%2] AS SHIFT, pick(i,'c',['Red','Blue','Green']) AS CREW, pick(i,'p',['Oat Crunch','Ginger Snap','Shortbread','Choc Chip','Water Cracker','Fig Roll']) AS PRODUCT, 660 AS PLANNED_MIN, num(i,'co',0,3)*20 AS CHANGEOVER_MIN, CASE WHEN rnd(i,'dd')<0.3 THEN 0 ELSE num(i,'d',5,90+(i%4)*25) END AS DOWN_MIN, CASE WHEN DOWN_MIN>0 THEN pick(i,'r',['Wrapper jam','Oven fault','No material','Metal detector trip','Short staffed']) END AS DOWN_REASON, 660-CHANGEOVER_MIN-DOWN_MIN AS RUN_MIN, 2500 AS TARGET_CASES, round(RUN_MIN*(4.0+rnd(i,'g')*0.75))::INT AS GOOD_CASES, num(i,'x',10,CASE WHEN PRODUCT='Fig Roll' THEN 130 ELSE 90 END) AS REJECT_CASES, GOOD_CASES+REJECT_CASES AS TOTAL_CASES, round(GOOD_CASES/33,1) AS OEE_PCT, num(i,'op',5,9) AS OPERATORS, round(RUN_MIN*(1.4+rnd(i,'k')*0.4)) AS KWH FROM range(0,2920) t(i);
--? Good cases last month
SELECT sum(GOOD_CASES) FROM oee_shift_log WHERE PROD_DATE>='2025-02-01'
--? What's our OEE by line?
SELECT avg(OEE_PCT) FROM oee_shift_log GROUP BY LINE
--? downtime by reason
SELECT sum(DOWN_MIN) FROM oee_shift_log WHERE DOWN_MIN>0 GROUP BY DOWN_REASON
SELECT sum(DOWN_MIN) FROM oee_shift_log GROUP BY DOWN_REASON
--? How many rejects on line 3 in January?
SELECT sum(REJECT_CASES) FROM oee_shift_log WHERE LINE='Line 3' AND month(PROD_DATE)=1
--? average changeover time on nights
SELECT avg(CHANGEOVER_MIN) FROM oee_shift_log WHERE SHIFT='NIGHT'
SELECT avg(CHANGEOVER_MIN) FROM oee_shift_log WHERE SHIFT='NIGHT' AND CHANGEOVER_MIN>0
--? How much shortbread have we made this year?
SELECT sum(GOOD_CASES) FROM oee_shift_log WHERE PRODUCT='Shortbread' AND year(PROD_DATE)=2025
SELECT sum(TOTAL_CASES) FROM oee_shift_log WHERE PRODUCT='Shortbread' AND year(PROD_DATE)=2025
--? number of shifts with OEE under 60
SELECT count(*) FROM oee_shift_log WHERE OEE_PCT<60
--? How much did we throw away last month?
SELECT sum(REJECT_CASES) FROM oee_shift_log WHERE PROD_DATE>='2025-02-01'
--? What stops us most?
/*first*/ SELECT DOWN_REASON FROM oee_shift_log WHERE DOWN_MIN>0 GROUP BY 1 ORDER BY sum(DOWN_MIN) DESC
--? electricity used in December
SELECT sum(KWH) FROM oee_shift_log WHERE month(PROD_DATE)=12
--? Which team is most efficient?
/*first*/ SELECT CREW FROM oee_shift_log GROUP BY 1 ORDER BY avg(OEE_PCT) DESC
--? how many people does it take to man line 2
SELECT avg(OPERATORS) FROM oee_shift_log WHERE LINE='Line 2'
--? Reject rate by product
SELECT sum(REJECT_CASES)/sum(TOTAL_CASES) FROM oee_shift_log GROUP BY PRODUCT
SELECT avg(REJECT_CASES/TOTAL_CASES) FROM oee_shift_log GROUP BY PRODUCT
--? What share of downtime is oven faults?
/*among*/ SELECT sum(DOWN_MIN) FILTER(DOWN_REASON='Oven fault')/sum(DOWN_MIN) FROM oee_shift_log
--? kwh per good case
SELECT sum(KWH)/sum(GOOD_CASES) FROM oee_shift_log
--? OEE month by month
SELECT avg(OEE_PCT) FROM oee_shift_log GROUP BY month(PROD_DATE)
--? Do days have more downtime than nights?
/*among*/ SELECT sum(DOWN_MIN) FROM oee_shift_log GROUP BY SHIFT
/*among*/ SELECT avg(DOWN_MIN) FROM oee_shift_log GROUP BY SHIFT
--? output vs target in February
/*among*/ SELECT sum(GOOD_CASES),sum(TARGET_CASES) FROM oee_shift_log WHERE month(PROD_DATE)=2
/*among*/ SELECT sum(TOTAL_CASES),sum(TARGET_CASES) FROM oee_shift_log WHERE month(PROD_DATE)=2
/*among*/ SELECT sum(GOOD_CASES)/sum(TARGET_CASES) FROM oee_shift_log WHERE month(PROD_DATE)=2
/*among*/ SELECT sum(GOOD_CASES)-sum(TARGET_CASES) FROM oee_shift_log WHERE month(PROD_DATE)=2
--? Which line had the most downtime this year?
/*first*/ SELECT LINE FROM oee_shift_log WHERE year(PROD_DATE)=2025 GROUP BY 1 ORDER BY sum(DOWN_MIN) DESC
--? top 3 products by good cases
SELECT PRODUCT FROM oee_shift_log GROUP BY 1 ORDER BY sum(GOOD_CASES) DESC LIMIT 3
--? Good cases last month >> per crew
SELECT sum(GOOD_CASES) FROM oee_shift_log WHERE PROD_DATE>='2025-02-01' GROUP BY CREW
--? How many rejects on line 3 in January? >> all lines
SELECT sum(REJECT_CASES) FROM oee_shift_log WHERE month(PROD_DATE)=1
SELECT sum(REJECT_CASES) FROM oee_shift_log WHERE month(PROD_DATE)=1 GROUP BY LINE
--? Which line had the most downtime this year? >> and the least?
/*first*/ SELECT LINE FROM oee_shift_log WHERE year(PROD_DATE)=2025 GROUP BY 1 ORDER BY sum(DOWN_MIN)
--? What did downtime cost us in pounds?
--? OEE in 2022
