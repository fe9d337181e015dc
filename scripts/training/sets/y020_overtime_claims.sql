-- today: 2025-06-04
-- weight: 3
CREATE TABLE OT AS SELECT 500000+i CLAIM_NO, 'E'||(2100+e) EMP_NO, ['Alan','Bina','Carl','Dora','Emeka','Faye','Glen','Hana'][1+e%8]||' '||['Marsh','Novak','Osei','Price','Quinn','Reyes','Stott'][1+e//8] EMP_NAME, pick(e,'d',['MAINTENANCE','PRODUCTION','DESPATCH','SECURITY','LABORATORY']) DEPT, pick(e,'s',['RUNCORN','GRIMSBY','WIDNES']) SITE, 'G'||(3+e%4) GRADE, DATE '2024-01-01'+num(i,'w',0,516)::INT WORK_DT, least(WORK_DT+num(i,'su',0,9)::INT,DATE '2025-06-02') SUBMIT_DT, CASE WHEN isodow(WORK_DT)>5 THEN 'WEEKEND' ELSE pick(i,'t',['WEEKDAY','NIGHT','CALL-OUT']) END OT_TYPE, pick(i,'r',['SICKNESS COVER','BREAKDOWN','BACKLOG','HOLIDAY COVER','STOCKTAKE']) REASON, num(i,'h',2,18)/2 OT_HRS, 14.2+e%4*2.65 BASE_RATE, CASE WHEN OT_TYPE IN ('WEEKEND','CALL-OUT') THEN 2 ELSE 1.5 END MULT, round(OT_HRS*BASE_RATE*MULT,2) CLAIM_AMT, CASE WHEN rnd(i,'p')<.72 THEN 'Y' ELSE 'N' END PRE_AUTH, CASE WHEN WORK_DT>'2025-05-10' AND rnd(i,'q')<.6 THEN 'PENDING' WHEN rnd(i,'x')<.06 THEN 'REJECTED' ELSE 'APPROVED' END STATUS FROM (SELECT i,num(i,'e',0,55) e FROM range(1,2401) t(i));
--? Overtime hours last month
SELECT sum(OT_HRS) FROM OT WHERE WORK_DT>='2025-05-01'
SELECT sum(OT_HRS) FROM OT WHERE WORK_DT>='2025-05-01' AND STATUS<>'REJECTED'
SELECT sum(OT_HRS) FROM OT WHERE WORK_DT>='2025-05-01' AND STATUS='APPROVED'
--? How many claims are pending?
SELECT count(*) FROM OT WHERE STATUS='PENDING'
--? approved amount by department
SELECT sum(CLAIM_AMT) FROM OT WHERE STATUS='APPROVED' GROUP BY DEPT
--? What's the average claim worth?
SELECT avg(CLAIM_AMT) FROM OT
--? how many people claimed overtime in March 2025
SELECT count(DISTINCT EMP_NO) FROM OT WHERE strftime(WORK_DT,'%Y%m')='202503'
SELECT count(DISTINCT EMP_NO) FROM OT WHERE strftime(SUBMIT_DT,'%Y%m')='202503'
--? Weekend hours claimed at Grimsby
SELECT sum(OT_HRS) FROM OT WHERE OT_TYPE='WEEKEND' AND SITE='GRIMSBY'
--? How much has Dora Price claimed this year?
SELECT sum(CLAIM_AMT) FROM OT WHERE EMP_NAME='Dora Price' AND year(WORK_DT)=2025
SELECT sum(CLAIM_AMT) FROM OT WHERE EMP_NAME='Dora Price' AND year(SUBMIT_DT)=2025
--? number of claims by reason
SELECT count(*) FROM OT GROUP BY REASON
--? How many claims were over 8 hours?
SELECT count(*) FROM OT WHERE OT_HRS>8
--? value of rejected claims in 2024
SELECT sum(CLAIM_AMT) FROM OT WHERE STATUS='REJECTED' AND year(WORK_DT)=2024
SELECT sum(CLAIM_AMT) FROM OT WHERE STATUS='REJECTED' AND year(SUBMIT_DT)=2024
--? Average hours per claim by grade
SELECT avg(OT_HRS) FROM OT GROUP BY GRADE
--? what does filling in for people off ill cost us?
SELECT sum(CLAIM_AMT) FROM OT WHERE REASON='SICKNESS COVER'
SELECT sum(CLAIM_AMT) FROM OT WHERE REASON='SICKNESS COVER' AND STATUS='APPROVED'
SELECT sum(CLAIM_AMT) FROM OT WHERE REASON='SICKNESS COVER' AND STATUS<>'REJECTED'
--? How many hours were at double time?
SELECT sum(OT_HRS) FROM OT WHERE MULT=2
SELECT sum(OT_HRS) FROM OT WHERE MULT=2 AND STATUS='APPROVED'
--? What percent of claims were pre-authorised?
/*among*/ SELECT avg((PRE_AUTH='Y')::INT) FROM OT
--? rejection rate by site
SELECT avg((STATUS='REJECTED')::INT) FROM OT GROUP BY SITE
SELECT avg((STATUS='REJECTED')::INT) FROM OT WHERE STATUS<>'PENDING' GROUP BY SITE
--? Maintenance's share of hours claimed
/*among*/ SELECT sum(OT_HRS) FILTER(DEPT='MAINTENANCE')/sum(OT_HRS) FROM OT
--? amount claimed per overtime hour
/*among*/ SELECT sum(CLAIM_AMT)/sum(OT_HRS) FROM OT
--? Monthly approved hours in 2024
SELECT sum(OT_HRS) FROM OT WHERE year(WORK_DT)=2024 AND STATUS='APPROVED' GROUP BY month(WORK_DT)
--? hours claimed Q1 2025 vs Q1 2024
/*among*/ SELECT sum(OT_HRS) FROM OT WHERE quarter(WORK_DT)=1 GROUP BY year(WORK_DT)
--? Does Runcorn put in more claims than Widnes?
/*among*/ SELECT count(*) FROM OT WHERE SITE IN ('RUNCORN','WIDNES') GROUP BY SITE
--? compare average claim amount for nights and call-outs
/*among*/ SELECT avg(CLAIM_AMT) FROM OT WHERE OT_TYPE IN ('NIGHT','CALL-OUT') GROUP BY OT_TYPE
--? Top 5 employees by amount claimed
SELECT EMP_NAME FROM OT GROUP BY 1 ORDER BY sum(CLAIM_AMT) DESC LIMIT 5
--? which department does the least overtime
/*first*/ SELECT DEPT FROM OT GROUP BY 1 ORDER BY sum(OT_HRS)
--? Who worked the most overtime hours in April 2025?
/*first*/ SELECT EMP_NAME FROM OT WHERE strftime(WORK_DT,'%Y%m')='202504' GROUP BY 1 ORDER BY sum(OT_HRS) DESC
--? most common reason for overtime in security
/*first*/ SELECT REASON FROM OT WHERE DEPT='SECURITY' GROUP BY 1 ORDER BY count(*) DESC
--? How many claims are pending? >> what are they worth?
SELECT sum(CLAIM_AMT) FROM OT WHERE STATUS='PENDING'
--? Weekend hours claimed at Grimsby >> what about Widnes
SELECT sum(OT_HRS) FROM OT WHERE OT_TYPE='WEEKEND' AND SITE='WIDNES'
--? number of claims by reason >> only the rejected ones
SELECT count(*) FROM OT WHERE STATUS='REJECTED' GROUP BY REASON
--? Are we over our overtime budget?
--? which manager approves the most claims
