-- today: 2024-10-14
-- weight: 3
CREATE TABLE _a AS SELECT *,m*10+k AS j,last_day(DATE '2022-01-01'+to_months(m::INT)) AS d,floor(b*14*(0.88+0.24*rnd(j,'a'))*(1+m*0.003))::INT AS att,floor(att*(0.14+0.22*rnd(k,'q')+0.06*rnd(j,'b')))::INT AS br,floor(att*(0.22+0.07*rnd(j,'e')))::INT AS ad,floor(b*(25+25*rnd(k,'w'))*(1+m*0.009+0.03*rnd(j,'w')))::INT AS wl,b+num(j,'v',-8,8) AS av,floor(av*(0.82+0.09*rnd(k,'o')+0.07*rnd(j,'o')))::INT AS oc,floor(b*0.12*rnd(j,'c'))::INT+3 AS ca FROM range(33) r(m),(VALUES (1,'St Anne''s','North',620),(2,'Royal Infirmary','North',940),(3,'Westbrook General','West',480),(4,'Queen Mary','South',710),(5,'Lakeside','West',230),(6,'Hartfield','South',350),(7,'Moorland Community','North',140),(8,'Princess Alice','South',540)) t(k,h,reg,b);
CREATE TABLE hospital_indicators AS SELECT d AS PERIOD_END,'H'||(300+k) AS ORG_CODE,h AS HOSPITAL,reg AS HEALTH_BOARD,unnest(['ED01','ED02','ED03','WL01','BD01','BD02','OP01']) AS MEASURE_ID,unnest(['ED attendances','ED waits over 4 hours','Emergency admissions','Patients on waiting list','Beds available','Beds occupied','Cancelled operations']) AS MEASURE_NAME,unnest([att,br,ad,wl,av,oc,ca]) AS VALUE,if(m>=31,'Provisional','Final') AS STATUS FROM _a ORDER BY 1,2,5;
--? ED attendances last month
SELECT sum(VALUE) FROM hospital_indicators WHERE MEASURE_ID='ED01' AND PERIOD_END='2024-09-30'
--? How many patients are on the waiting list?
SELECT sum(VALUE) FROM hospital_indicators WHERE MEASURE_ID='WL01' AND PERIOD_END='2024-09-30'
--? Cancelled operations by hospital this year
SELECT sum(VALUE) FROM hospital_indicators WHERE MEASURE_ID='OP01' AND year(PERIOD_END)=2024 GROUP BY HOSPITAL
--? emergency admissions at Queen Mary in 2023
SELECT sum(VALUE) FROM hospital_indicators WHERE MEASURE_ID='ED03' AND year(PERIOD_END)=2023 AND HOSPITAL='Queen Mary'
--? How many beds does Lakeside have?
SELECT VALUE FROM hospital_indicators WHERE MEASURE_ID='BD01' AND PERIOD_END='2024-09-30' AND HOSPITAL='Lakeside'
--? Average monthly attendances at Hartfield
SELECT avg(VALUE) FROM hospital_indicators WHERE MEASURE_ID='ED01' AND HOSPITAL='Hartfield'
--? how many hospitals in each health board
SELECT count(DISTINCT HOSPITAL) FROM hospital_indicators GROUP BY HEALTH_BOARD
--? How big was the backlog at the end of 2023?
SELECT sum(VALUE) FROM hospital_indicators WHERE MEASURE_ID='WL01' AND PERIOD_END='2023-12-31'
--? How many people came through A&E last year?
SELECT sum(VALUE) FROM hospital_indicators WHERE MEASURE_ID='ED01' AND year(PERIOD_END)=2023
--? breaches in August
SELECT sum(VALUE) FROM hospital_indicators WHERE MEASURE_ID='ED02' AND PERIOD_END='2024-08-31'
--? Who calls off the most surgery?
/*first*/ SELECT HOSPITAL FROM hospital_indicators WHERE MEASURE_ID='OP01' GROUP BY 1 ORDER BY sum(VALUE) DESC
--? How many empty beds did we have last month?
SELECT sum(VALUE) FILTER (MEASURE_ID='BD01')-sum(VALUE) FILTER (MEASURE_ID='BD02') FROM hospital_indicators WHERE PERIOD_END='2024-09-30'
--? Bed occupancy rate last month
/*among*/ SELECT sum(VALUE) FILTER (MEASURE_ID='BD02')/sum(VALUE) FILTER (MEASURE_ID='BD01') FROM hospital_indicators WHERE PERIOD_END='2024-09-30'
--? What share of ED patients waited over 4 hours this year?
/*among*/ SELECT sum(VALUE) FILTER (MEASURE_ID='ED02')/sum(VALUE) FILTER (MEASURE_ID='ED01') FROM hospital_indicators WHERE year(PERIOD_END)=2024
--? Royal Infirmary's share of emergency admissions
/*among*/ SELECT sum(VALUE) FILTER (HOSPITAL='Royal Infirmary')/sum(VALUE) FROM hospital_indicators WHERE MEASURE_ID='ED03'
--? Waiting list by month this year
SELECT sum(VALUE) FROM hospital_indicators WHERE MEASURE_ID='WL01' AND year(PERIOD_END)=2024 GROUP BY PERIOD_END
--? Did we cancel more operations in 2023 than 2022?
/*among*/ SELECT sum(VALUE) FROM hospital_indicators WHERE MEASURE_ID='OP01' AND year(PERIOD_END)<2024 GROUP BY year(PERIOD_END)
/*among*/ SELECT sum(VALUE*if(year(PERIOD_END)=2023,1,-1)) FROM hospital_indicators WHERE MEASURE_ID='OP01' AND year(PERIOD_END)<2024
--? North vs South attendances this year
/*among*/ SELECT sum(VALUE) FROM hospital_indicators WHERE MEASURE_ID='ED01' AND year(PERIOD_END)=2024 AND HEALTH_BOARD<>'West' GROUP BY HEALTH_BOARD
--? Which hospital has the longest waiting list?
/*first*/ SELECT HOSPITAL FROM hospital_indicators WHERE MEASURE_ID='WL01' AND PERIOD_END='2024-09-30' ORDER BY VALUE DESC
--? top 3 hospitals for emergency admissions in 2023
SELECT HOSPITAL FROM hospital_indicators WHERE MEASURE_ID='ED03' AND year(PERIOD_END)=2023 GROUP BY 1 ORDER BY sum(VALUE) DESC LIMIT 3
--? How many patients are on the waiting list? >> by health board
SELECT sum(VALUE) FROM hospital_indicators WHERE MEASURE_ID='WL01' AND PERIOD_END='2024-09-30' GROUP BY HEALTH_BOARD
--? emergency admissions at Queen Mary in 2023 >> and cancelled operations?
SELECT sum(VALUE) FROM hospital_indicators WHERE MEASURE_ID='OP01' AND year(PERIOD_END)=2023 AND HOSPITAL='Queen Mary'
--? ED attendances last month >> just Westbrook General
SELECT VALUE FROM hospital_indicators WHERE MEASURE_ID='ED01' AND PERIOD_END='2024-09-30' AND HOSPITAL='Westbrook General'
--? What's the average length of stay?
--? waiting list by specialty
