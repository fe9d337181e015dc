-- today: 2025-02-10
-- weight: 3
CREATE TABLE wages AS SELECT y CAL_YEAR, 5000+i EMP_NO, ['Ana','Ben','Carl','Dina','Eli','Faye','Gus','Hana','Ivan','Joy','Kurt','Lena','Milo','Nora','Omar','Pia','Raul','Sara','Tom','Una'][1+i%20]||' '||['Abbott','Baker','Cruz','Diaz','Evans','Ford','Gray','Hill','Ito','Jones','Kim','Lopez','Moss','Nash','Ortiz','Park','Reed','Shaw','Tran','Webb'][1+i//20] EMP_NAME, pick(i,'d',['SHERIFF','PUBLIC WORKS','HEALTH','FIRE','PARKS','ASSESSOR']) DEPT_DESC, pick(i,'j',['TECHNICIAN','OFFICER','CLERK','ANALYST','SUPERVISOR']) JOB_CLASS, CASE WHEN rnd(i,'f')<.85 THEN 'FULL TIME' ELSE 'PART TIME' END WORK_SCHED, pick(i,'u',['Y','Y','N']) UNION_FLG, DATE '1998-01-01'+num(i,'h',0,8700)::INT HIRE_DT, round(num(i,'b',48000,118000)*1.035**(y-2022)*if(WORK_SCHED='FULL TIME',1,.5)) BASE_PAY, if(rnd(i*y,'z')<.3,0,num(i*y,'o',5,if(DEPT_DESC IN ('FIRE','SHERIFF'),800,150))) OT_HRS, round(OT_HRS*BASE_PAY/1387,2) OT_PAY, BASE_PAY+OT_PAY GROSS_PAY, round(BASE_PAY*.17) PENSION_CONTRIB FROM range(400) t(i), range(2022,2025) u(y) WHERE rnd(i+y*1000,'k')<.93;
--? Total gross pay in 2024
SELECT sum(GROSS_PAY) FROM wages WHERE CAL_YEAR=2024
--? overtime pay by department last year
SELECT sum(OT_PAY) FROM wages WHERE CAL_YEAR=2024 GROUP BY DEPT_DESC
--? How many employees did Parks have in 2023?
SELECT count(*) FROM wages WHERE CAL_YEAR=2023 AND DEPT_DESC='PARKS'
--? average base pay for analysts in 2024
SELECT avg(BASE_PAY) FROM wages WHERE CAL_YEAR=2024 AND JOB_CLASS='ANALYST'
--? How many people grossed over 150k in 2024?
SELECT count(*) FROM wages WHERE CAL_YEAR=2024 AND GROSS_PAY>150000
--? pension contributions 2022
SELECT sum(PENSION_CONTRIB) FROM wages WHERE CAL_YEAR=2022
--? Fire overtime hours last year
SELECT sum(OT_HRS) FROM wages WHERE CAL_YEAR=2024 AND DEPT_DESC='FIRE'
--? part time staff in 2024
SELECT count(*) FROM wages WHERE CAL_YEAR=2024 AND WORK_SCHED='PART TIME'
--? median gross pay 2023
SELECT median(GROSS_PAY) FROM wages WHERE CAL_YEAR=2023
--? 2024 headcount by job class
SELECT count(*) FROM wages WHERE CAL_YEAR=2024 GROUP BY JOB_CLASS
--? Total overtime pay in 2023
SELECT sum(OT_PAY) FROM wages WHERE CAL_YEAR=2023
--? what did we put toward retirement last year?
SELECT sum(PENSION_CONTRIB) FROM wages WHERE CAL_YEAR=2024
--? Who was our biggest earner in 2024?
/*first*/ SELECT EMP_NAME FROM wages WHERE CAL_YEAR=2024 ORDER BY GROSS_PAY DESC
--? Overtime as a share of gross pay in 2024
/*among*/ SELECT sum(OT_PAY)/sum(GROSS_PAY) FROM wages WHERE CAL_YEAR=2024
--? what percent of staff were union in 2024
/*among*/ SELECT avg((UNION_FLG='Y')::INT) FROM wages WHERE CAL_YEAR=2024
--? Sheriff's share of all overtime pay
/*among*/ SELECT sum(OT_PAY) FILTER(DEPT_DESC='SHERIFF')/sum(OT_PAY) FROM wages
--? overtime pay per overtime hour in 2023
SELECT sum(OT_PAY)/sum(OT_HRS) FROM wages WHERE CAL_YEAR=2023
--? overtime pay trend
SELECT sum(OT_PAY) FROM wages GROUP BY CAL_YEAR
--? Percent growth in gross pay from 2022 to 2024
/*among*/ SELECT sum(GROSS_PAY) FILTER(CAL_YEAR=2024)/sum(GROSS_PAY) FILTER(CAL_YEAR=2022)-1 FROM wages
--? average base pay, union vs non-union, 2024
/*among*/ SELECT avg(BASE_PAY) FROM wages WHERE CAL_YEAR=2024 GROUP BY UNION_FLG
--? Did Fire work more overtime hours than Health in 2023?
/*among*/ SELECT sum(OT_HRS) FROM wages WHERE CAL_YEAR=2023 AND DEPT_DESC IN ('FIRE','HEALTH') GROUP BY DEPT_DESC
--? top 10 overtime earners 2024
SELECT EMP_NAME FROM wages WHERE CAL_YEAR=2024 ORDER BY OT_PAY DESC LIMIT 10
--? Which department has the highest average base pay?
/*first*/ SELECT DEPT_DESC FROM wages GROUP BY 1 ORDER BY avg(BASE_PAY) DESC
/*first*/ SELECT DEPT_DESC FROM wages WHERE CAL_YEAR=2024 GROUP BY 1 ORDER BY avg(BASE_PAY) DESC
--? smallest department by headcount in 2024
/*first*/ SELECT DEPT_DESC FROM wages WHERE CAL_YEAR=2024 GROUP BY 1 ORDER BY count(*)
--? Which year had the most overtime hours?
/*first*/ SELECT CAL_YEAR FROM wages GROUP BY 1 ORDER BY sum(OT_HRS) DESC
--? Total gross pay in 2024 >> excluding the sheriff
SELECT sum(GROSS_PAY) FROM wages WHERE CAL_YEAR=2024 AND DEPT_DESC<>'SHERIFF'
--? pension contributions 2022 >> by department
SELECT sum(PENSION_CONTRIB) FROM wages WHERE CAL_YEAR=2022 GROUP BY DEPT_DESC
--? Fire overtime hours last year >> and in 2022?
SELECT sum(OT_HRS) FROM wages WHERE CAL_YEAR=2022 AND DEPT_DESC='FIRE'
--? What's the gender pay gap?
--? overtime pay in March 2024
