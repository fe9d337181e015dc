-- today: 2025-01-09
-- weight: 3
CREATE TABLE meals AS WITH a AS (SELECT y*10000+m*100+s i,y,m,s, CASE WHEN s<=8 THEN 'ELEMENTARY' WHEN s<=12 THEN 'MIDDLE' ELSE 'HIGH' END lv, .25+rnd(s,'f')*.55 f FROM range(2022,2025) a(y), range(1,13) b(m), range(1,16) c(s) WHERE m NOT IN (6,7)) SELECT y CLAIM_YEAR, m CLAIM_MONTH, 3100+s SITE_ID, ['Adams','Birchwood','Carver','Dunbar','Edison','Fairview','Glenwood','Hillcrest','Irving','Jefferson','Kennedy','Lowell','Madison','Northview','Oakridge'][s]||CASE lv WHEN 'ELEMENTARY' THEN ' Elementary' WHEN 'MIDDLE' THEN ' Middle' ELSE ' High' END SITE_NAME, lv SCHOOL_LEVEL, CASE WHEN s%3=0 THEN 'SATELLITE' ELSE 'ON-SITE' END KITCHEN_TYPE, num(s,'e',280,480)+(s>8)::INT*300+(s>12)::INT*500+num(i,'e',-9,9) ENROLLMENT, CASE WHEN m IN (8,12) THEN 14 ELSE num(y*100+m,'d',17,21) END SERVING_DAYS, round(ENROLLMENT*SERVING_DAYS*(.45+rnd(s,'p')*.25+rnd(i,'p')*.06+(y-2022)*.02))::INT LUNCH_TOTAL, round(LUNCH_TOTAL*f)::INT LUNCH_FREE, round(LUNCH_TOTAL*(.05+rnd(i,'r')*.04))::INT LUNCH_REDUCED, LUNCH_TOTAL-LUNCH_FREE-LUNCH_REDUCED LUNCH_PAID, round(LUNCH_TOTAL*(.25+f*.3+rnd(i,'b')*.05))::INT BKFST_TOTAL, CASE WHEN s%2=1 THEN num(i,'sn',300,1200) END SNACK_TOTAL, round(LUNCH_FREE*4.2+LUNCH_REDUCED*3.8+LUNCH_PAID*.42+BKFST_TOTAL*1.7,2) FED_REIMB_AMT, round(LUNCH_TOTAL*.11,2) STATE_REIMB_AMT, round((LUNCH_TOTAL*1.6+BKFST_TOTAL*.8)*(.9+rnd(i,'fc')*.2+(y-2022)*.05),2) FOOD_COST, round(3000+LUNCH_TOTAL*(.9+rnd(i,'l')*.3),2) LABOR_COST, round(LUNCH_TOTAL*(.04+rnd(i,'w')*.09)) WASTE_LBS, CASE WHEN y=2024 AND m=12 THEN 'SUBMITTED' WHEN rnd(i,'st')<.07 THEN 'REVISED' ELSE 'APPROVED' END CLAIM_STATUS FROM a ORDER BY y,m,s;
--? How many lunches did we serve last month?
SELECT sum(LUNCH_TOTAL) FROM meals WHERE CLAIM_YEAR=2024 AND CLAIM_MONTH=12
--? breakfasts by school in 2024
SELECT sum(BKFST_TOTAL) FROM meals WHERE CLAIM_YEAR=2024 GROUP BY SITE_NAME
--? Federal reimbursement last year
SELECT sum(FED_REIMB_AMT) FROM meals WHERE CLAIM_YEAR=2024
--? food cost for high schools in October
SELECT sum(FOOD_COST) FROM meals WHERE CLAIM_YEAR=2024 AND CLAIM_MONTH=10 AND SCHOOL_LEVEL='HIGH'
--? How many free lunches at Carver in 2023?
SELECT sum(LUNCH_FREE) FROM meals WHERE CLAIM_YEAR=2023 AND SITE_NAME LIKE 'Carver%'
--? how many claims were revised
SELECT count(*) FROM meals WHERE CLAIM_STATUS='REVISED'
--? How many schools have a satellite kitchen?
SELECT count(DISTINCT SITE_ID) FROM meals WHERE KITCHEN_TYPE='SATELLITE'
--? What's our current total enrollment?
SELECT sum(ENROLLMENT) FROM meals WHERE CLAIM_YEAR=2024 AND CLAIM_MONTH=12
--? waste by school level
SELECT sum(WASTE_LBS) FROM meals GROUP BY SCHOOL_LEVEL
--? Average monthly food cost at Madison High
SELECT avg(FOOD_COST) FROM meals WHERE SITE_NAME='Madison High'
--? snacks served March 2024
SELECT sum(SNACK_TOTAL) FROM meals WHERE CLAIM_YEAR=2024 AND CLAIM_MONTH=3
--? What did we pay the cafeteria staff in 2024?
SELECT sum(LABOR_COST) FROM meals WHERE CLAIM_YEAR=2024
--? who throws away the most?
/*first*/ SELECT SITE_NAME FROM meals GROUP BY 1 ORDER BY sum(WASTE_LBS) DESC
--? What share of lunches are free?
/*among*/ SELECT sum(LUNCH_FREE)/sum(LUNCH_TOTAL) FROM meals
--? labor cost per lunch by kitchen type
SELECT sum(LABOR_COST)/sum(LUNCH_TOTAL) FROM meals GROUP BY KITCHEN_TYPE
--? What percent of 2024 breakfasts were at elementary schools?
/*among*/ SELECT sum(BKFST_TOTAL) FILTER (SCHOOL_LEVEL='ELEMENTARY')/sum(BKFST_TOTAL) FROM meals WHERE CLAIM_YEAR=2024
--? Lunches per serving day at Irving
/*among*/ SELECT sum(LUNCH_TOTAL)/sum(SERVING_DAYS) FROM meals WHERE SITE_NAME='Irving Middle'
/*among*/ SELECT avg(LUNCH_TOTAL/SERVING_DAYS) FROM meals WHERE SITE_NAME='Irving Middle'
--? How much did food cost rise from 2022 to 2024?
/*among*/ SELECT sum(FOOD_COST) FILTER (CLAIM_YEAR=2024)-sum(FOOD_COST) FILTER (CLAIM_YEAR=2022) FROM meals
/*among*/ SELECT sum(FOOD_COST) FILTER (CLAIM_YEAR=2024)/sum(FOOD_COST) FILTER (CLAIM_YEAR=2022)-1 FROM meals
/*among*/ SELECT sum(FOOD_COST) FROM meals WHERE CLAIM_YEAR<>2023 GROUP BY CLAIM_YEAR
--? lunches month by month 2024
SELECT sum(LUNCH_TOTAL) FROM meals WHERE CLAIM_YEAR=2024 GROUP BY CLAIM_MONTH
--? Do we spend more on food or labor?
/*among*/ SELECT sum(FOOD_COST),sum(LABOR_COST) FROM meals
--? state reimbursement by year
SELECT sum(STATE_REIMB_AMT) FROM meals GROUP BY CLAIM_YEAR
--? Top 5 schools by federal reimbursement
SELECT SITE_NAME FROM meals GROUP BY 1 ORDER BY sum(FED_REIMB_AMT) DESC LIMIT 5
--? Which school served the fewest breakfasts last year?
/*first*/ SELECT SITE_NAME FROM meals WHERE CLAIM_YEAR=2024 GROUP BY 1 ORDER BY sum(BKFST_TOTAL)
--? which middle school has the highest labor cost
/*first*/ SELECT SITE_NAME FROM meals WHERE SCHOOL_LEVEL='MIDDLE' GROUP BY 1 ORDER BY sum(LABOR_COST) DESC
--? school with the highest share of free lunches
/*first*/ SELECT SITE_NAME FROM meals GROUP BY 1 ORDER BY sum(LUNCH_FREE)/sum(LUNCH_TOTAL) DESC
--? How many lunches did we serve last month? >> and breakfasts?
SELECT sum(BKFST_TOTAL) FROM meals WHERE CLAIM_YEAR=2024 AND CLAIM_MONTH=12
--? Federal reimbursement last year >> what about 2022
SELECT sum(FED_REIMB_AMT) FROM meals WHERE CLAIM_YEAR=2022
--? Top 5 schools by federal reimbursement >> elementary only
SELECT SITE_NAME FROM meals WHERE SCHOOL_LEVEL='ELEMENTARY' GROUP BY 1 ORDER BY sum(FED_REIMB_AMT) DESC LIMIT 5
--? What's our most popular menu item?
--? lunches served in 2019
