-- today: 2025-02-17
-- weight: 3
CREATE TABLE district_annual_report AS SELECT 2015+y AS RPT_YEAR, 'FD'||(210+s) AS FDID, ['Alder','Birch','Cedar','Maple','Willow','Aspen'][s%6+1]||' '||['Creek','Ridge','Valley','Falls'][s//6+1] AS DISTRICT_NAME, ['Marion','Polk','Linn','Benton'][s%4+1] AS COUNTY, pick(s,'t',['Volunteer','Combination','Career']) AS DEPT_TYPE, num(s,'p',6000,60000)+y*130 AS POP_SERVED, 1+POP_SERVED//14000 AS STATIONS, CASE WHEN DEPT_TYPE='Volunteer' THEN 0 ELSE POP_SERVED//1100 END AS PAID_FF, CASE WHEN DEPT_TYPE='Career' THEN 0 ELSE num(i,'v',12,60) END AS VOLUNTEER_FF, (POP_SERVED*(.003+rnd(i,'f')*.003))::INT AS FIRE_CALLS, (POP_SERVED*(.05+rnd(i,'e')*.03))::INT AS EMS_CALLS, (POP_SERVED*(.004+rnd(i,'x')*.006))::INT AS FALSE_ALARMS, FIRE_CALLS+EMS_CALLS+FALSE_ALARMS AS TOTAL_CALLS, round(4.5+rnd(s,'r')*5+rnd(i,'r'),2) AS AVG_RESP_MIN, FIRE_CALLS*num(i,'l',4000,16000) AS PROP_LOSS_AMT, POP_SERVED*num(i,'b',90,140) AS OPER_BUDGET, num(i,'j',0,9) AS FF_INJURIES FROM (SELECT y,s,y*24+s i FROM range(10) a(y),range(24) b(s));
--? How many calls were there in 2024?
SELECT sum(TOTAL_CALLS) FROM district_annual_report WHERE RPT_YEAR=2024
--? How many calls were there in 2024? >> by county please
SELECT sum(TOTAL_CALLS) FROM district_annual_report WHERE RPT_YEAR=2024 GROUP BY COUNTY
--? Cedar Ridge budget last year
SELECT sum(OPER_BUDGET) FROM district_annual_report WHERE RPT_YEAR=2024 AND DISTRICT_NAME='Cedar Ridge'
--? Cedar Ridge budget last year >> and Maple Falls?
SELECT sum(OPER_BUDGET) FROM district_annual_report WHERE RPT_YEAR=2024 AND DISTRICT_NAME='Maple Falls'
--? property loss in Polk county 2023
SELECT sum(PROP_LOSS_AMT) FROM district_annual_report WHERE RPT_YEAR=2023 AND COUNTY='Polk'
--? property loss in Polk county 2023 >> now all counties
SELECT sum(PROP_LOSS_AMT) FROM district_annual_report WHERE RPT_YEAR=2023
SELECT sum(PROP_LOSS_AMT) FROM district_annual_report WHERE RPT_YEAR=2023 GROUP BY COUNTY
--? How many stations do we have?
SELECT sum(STATIONS) FROM district_annual_report WHERE RPT_YEAR=2024
--? Firefighter injuries since 2020
SELECT sum(FF_INJURIES) FROM district_annual_report WHERE RPT_YEAR>=2020
--? Firefighter injuries since 2020 >> year by year
SELECT sum(FF_INJURIES) FROM district_annual_report WHERE RPT_YEAR>=2020 GROUP BY RPT_YEAR
--? How many districts are in Linn?
SELECT count(DISTINCT FDID) FROM district_annual_report WHERE COUNTY='Linn'
--? false alarms by department type in 2024
SELECT sum(FALSE_ALARMS) FROM district_annual_report WHERE RPT_YEAR=2024 GROUP BY DEPT_TYPE
--? Population served by Alder Creek in 2022
SELECT sum(POP_SERVED) FROM district_annual_report WHERE RPT_YEAR=2022 AND DISTRICT_NAME='Alder Creek'
--? How fast did Birch Valley get on scene last year?
SELECT avg(AVG_RESP_MIN) FROM district_annual_report WHERE RPT_YEAR=2024 AND DISTRICT_NAME='Birch Valley'
--? how many medical runs last year
SELECT sum(EMS_CALLS) FROM district_annual_report WHERE RPT_YEAR=2024
--? What percent of calls were false alarms in 2024?
/*among*/ SELECT sum(FALSE_ALARMS)/sum(TOTAL_CALLS) FROM district_annual_report WHERE RPT_YEAR=2024
--? Budget per resident by county, 2024
SELECT sum(OPER_BUDGET)/sum(POP_SERVED) FROM district_annual_report WHERE RPT_YEAR=2024 GROUP BY COUNTY
--? Marion's share of fire calls last year
/*among*/ SELECT (SELECT sum(FIRE_CALLS) FROM district_annual_report WHERE COUNTY='Marion' AND RPT_YEAR=2024)/(SELECT sum(FIRE_CALLS) FROM district_annual_report WHERE RPT_YEAR=2024)
--? property loss per fire call
/*among*/ SELECT sum(PROP_LOSS_AMT)/sum(FIRE_CALLS) FROM district_annual_report
--? EMS calls over time
SELECT sum(EMS_CALLS) FROM district_annual_report GROUP BY RPT_YEAR
--? How much has the budget grown from 2015 to 2024?
/*among*/ SELECT (SELECT sum(OPER_BUDGET) FROM district_annual_report WHERE RPT_YEAR=2015) UNION ALL SELECT (SELECT sum(OPER_BUDGET) FROM district_annual_report WHERE RPT_YEAR=2024)
/*among*/ SELECT (SELECT sum(OPER_BUDGET) FROM district_annual_report WHERE RPT_YEAR=2024)-(SELECT sum(OPER_BUDGET) FROM district_annual_report WHERE RPT_YEAR=2015)
/*among*/ SELECT (SELECT sum(OPER_BUDGET) FROM district_annual_report WHERE RPT_YEAR=2024)/(SELECT sum(OPER_BUDGET) FROM district_annual_report WHERE RPT_YEAR=2015)-1
--? Response time, career vs volunteer departments
/*among*/ SELECT avg(AVG_RESP_MIN) FROM district_annual_report WHERE DEPT_TYPE<>'Combination' GROUP BY DEPT_TYPE
/*among*/ SELECT sum(AVG_RESP_MIN*TOTAL_CALLS)/sum(TOTAL_CALLS) FROM district_annual_report WHERE DEPT_TYPE<>'Combination' GROUP BY DEPT_TYPE
--? Did we have fewer volunteers in 2024 than 2019?
/*among*/ SELECT (SELECT sum(VOLUNTEER_FF) FROM district_annual_report WHERE RPT_YEAR=2019) UNION ALL SELECT (SELECT sum(VOLUNTEER_FF) FROM district_annual_report WHERE RPT_YEAR=2024)
/*among*/ SELECT (SELECT sum(VOLUNTEER_FF) FROM district_annual_report WHERE RPT_YEAR=2024)-(SELECT sum(VOLUNTEER_FF) FROM district_annual_report WHERE RPT_YEAR=2019)
/*among*/ SELECT (SELECT sum(VOLUNTEER_FF) FROM district_annual_report WHERE RPT_YEAR=2024)/(SELECT sum(VOLUNTEER_FF) FROM district_annual_report WHERE RPT_YEAR=2019)-1
--? Which district had the slowest response in 2024?
/*first*/ SELECT DISTRICT_NAME FROM district_annual_report WHERE RPT_YEAR=2024 GROUP BY DISTRICT_NAME ORDER BY avg(AVG_RESP_MIN) DESC NULLS LAST LIMIT 1
--? Which district had the slowest response in 2024? >> and the fastest?
/*first*/ SELECT DISTRICT_NAME FROM district_annual_report WHERE RPT_YEAR=2024 GROUP BY DISTRICT_NAME ORDER BY avg(AVG_RESP_MIN) ASC NULLS LAST LIMIT 1
--? top 5 districts by total calls last year
SELECT DISTRICT_NAME FROM district_annual_report WHERE RPT_YEAR=2024 GROUP BY DISTRICT_NAME ORDER BY sum(TOTAL_CALLS) DESC NULLS LAST LIMIT 5
--? top 5 districts by total calls last year >> by budget instead
SELECT DISTRICT_NAME FROM district_annual_report WHERE RPT_YEAR=2024 GROUP BY DISTRICT_NAME ORDER BY sum(OPER_BUDGET) DESC NULLS LAST LIMIT 5
--? Worst year for property loss
/*first*/ SELECT RPT_YEAR FROM district_annual_report GROUP BY RPT_YEAR ORDER BY sum(PROP_LOSS_AMT) DESC NULLS LAST LIMIT 1
--? Which county has had the most injuries?
/*first*/ SELECT COUNTY FROM district_annual_report GROUP BY COUNTY ORDER BY sum(FF_INJURIES) DESC NULLS LAST LIMIT 1
--? How many fire calls last July?
--? What is the most common cause of fires?
