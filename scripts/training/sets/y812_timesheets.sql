-- today: 2025-04-02
-- weight: 3
CREATE TABLE staff AS SELECT 100+i AS "EMP_NO", (['Abe Cross', 'Bea Long', 'Cal Webb', 'Dot Frey', 'Ed Nunez', 'Flo King', 'Gil Shaw', 'Hal Wu'])[i] AS "EMP_NAME", (['Electrician', 'Plumber', 'Apprentice', 'Electrician', 'Foreman', 'Plumber', 'Apprentice', 'Electrician'])[i] AS "JOB_TITLE", (['34', '32', '18', '36', '44', '31', '17', '35'])[i]::INT AS "HRLY_RATE" FROM range(1,9) t(i);
CREATE TABLE timesheets AS SELECT i AS "TS_ID", 101+i%8 AS "EMP_NO", (DATE '2024-01-01'+((i-1)*456//2400)::INT) AS "WORK_DATE", pick(i,'18_timesheets3',['Regular', 'Regular', 'Regular', 'Regular', 'Overtime', 'Vacation', 'Sick']) AS "EARN_CODE", if("EARN_CODE" IN('Sick','Vacation'),NULL,pick(i,'18_timesheets4',['Riverside', 'Oak Mall', 'City Library', 'Depot'])) AS "JOB_SITE", if("EARN_CODE"='Overtime',num(i,'18_timesheetsn5',1,4)::INT,num(i,'18_timesheetsn5',6,8)::INT) AS "HRS", "HRS"*([34,32,18,36,44,31,17,35])[i%8+1]*if("EARN_CODE"='Overtime',1.5,1) AS "PAY_AMT", if("JOB_SITE" IS NOT NULL AND rnd(i,'18_timesheetsr7')<.85,'Y','N') AS "BILLABLE_YN", if("WORK_DATE">DATE '2025-04-02'-40 AND rnd(i,'18_timesheetsr8')<.5,'Pending','Approved') AS "APPR_STATUS" FROM range(1,2401) t(i);
--? total hours last month
SELECT sum("HRS") FROM timesheets JOIN staff USING(EMP_NO) WHERE (year("WORK_DATE")=2025 AND month("WORK_DATE")=3)
SELECT sum("HRS") FROM timesheets JOIN staff USING(EMP_NO) WHERE (year("WORK_DATE")=2025 AND month("WORK_DATE")=3) AND "JOB_SITE" IS NOT NULL
--? overtime hours this year
SELECT sum("HRS") FROM timesheets JOIN staff USING(EMP_NO) WHERE year("WORK_DATE")=2025 AND "EARN_CODE"='Overtime'
--? hours by site
SELECT sum("HRS") FROM timesheets JOIN staff USING(EMP_NO) WHERE "JOB_SITE" IS NOT NULL GROUP BY "JOB_SITE"
--? how many timesheets are pending
SELECT count(*) FROM timesheets JOIN staff USING(EMP_NO) WHERE "APPR_STATUS"='Pending'
--? Bea's hourly rate
SELECT max("HRLY_RATE") FROM timesheets JOIN staff USING(EMP_NO) WHERE "EMP_NAME"='Bea Long'
--? total pay in 2024
SELECT sum("PAY_AMT") FROM timesheets JOIN staff USING(EMP_NO) WHERE year("WORK_DATE")=2024
--? How many electricians do we have?
SELECT count(DISTINCT "EMP_NAME") FROM timesheets JOIN staff USING(EMP_NO) WHERE "JOB_TITLE"='Electrician'
--? billable hours in February 2025
SELECT sum("HRS") FROM timesheets JOIN staff USING(EMP_NO) WHERE (year("WORK_DATE")=2025 AND month("WORK_DATE")=2) AND "BILLABLE_YN"='Y'
--? what's labor costing us on Oak Mall
SELECT sum("PAY_AMT") FROM timesheets JOIN staff USING(EMP_NO) WHERE "JOB_SITE"='Oak Mall'
--? Who's off ill the most?
/*first*/ SELECT "EMP_NAME" FROM timesheets JOIN staff USING(EMP_NO) WHERE "EARN_CODE"='Sick' GROUP BY "EMP_NAME" ORDER BY sum("HRS") DESC
/*first*/ SELECT "EMP_NAME" FROM timesheets JOIN staff USING(EMP_NO) WHERE "EARN_CODE"='Sick' GROUP BY "EMP_NAME" ORDER BY count(*) DESC
--? how many hours of PTO has Cal taken
SELECT sum("HRS") FROM timesheets JOIN staff USING(EMP_NO) WHERE "EMP_NAME"='Cal Webb' AND "EARN_CODE"='Vacation'
SELECT sum("HRS") FROM timesheets JOIN staff USING(EMP_NO) WHERE "EMP_NAME"='Cal Webb' AND "JOB_SITE" IS NULL
--? what have we paid the trainees
SELECT sum("PAY_AMT") FROM timesheets JOIN staff USING(EMP_NO) WHERE "JOB_TITLE"='Apprentice'
--? what percent of hours are billable
/*among*/ SELECT sum("HRS")  FILTER(WHERE "BILLABLE_YN"='Y')/sum("HRS") FROM timesheets JOIN staff USING(EMP_NO)
/*among*/ SELECT sum("HRS")  FILTER(WHERE "BILLABLE_YN"='Y')/sum("HRS") FROM timesheets JOIN staff USING(EMP_NO) WHERE "JOB_SITE" IS NOT NULL
--? overtime share of pay
/*among*/ SELECT sum("PAY_AMT")  FILTER(WHERE "EARN_CODE"='Overtime')/sum("PAY_AMT") FROM timesheets JOIN staff USING(EMP_NO)
--? sick hours as a share of all hours
/*among*/ SELECT sum("HRS")  FILTER(WHERE "EARN_CODE"='Sick')/sum("HRS") FROM timesheets JOIN staff USING(EMP_NO)
--? pay by month
SELECT sum("PAY_AMT") FROM timesheets JOIN staff USING(EMP_NO) GROUP BY date_trunc('month',"WORK_DATE")
--? plumbers vs electricians total pay
/*among*/ SELECT sum("PAY_AMT")  FILTER(WHERE "JOB_TITLE"='Plumber'),sum("PAY_AMT")  FILTER(WHERE "JOB_TITLE"='Electrician') FROM timesheets JOIN staff USING(EMP_NO)
/*among*/ SELECT sum("PAY_AMT")  FILTER(WHERE "JOB_TITLE"='Plumber')-sum("PAY_AMT")  FILTER(WHERE "JOB_TITLE"='Electrician') FROM timesheets JOIN staff USING(EMP_NO)
/*among*/ SELECT sum("PAY_AMT")  FILTER(WHERE "JOB_TITLE"='Plumber')/sum("PAY_AMT")  FILTER(WHERE "JOB_TITLE"='Electrician')-1 FROM timesheets JOIN staff USING(EMP_NO)
--? More overtime hours in March than February?
/*among*/ SELECT sum("HRS")  FILTER(WHERE (year("WORK_DATE")=2025 AND month("WORK_DATE")=3)),sum("HRS")  FILTER(WHERE (year("WORK_DATE")=2025 AND month("WORK_DATE")=2)) FROM timesheets JOIN staff USING(EMP_NO) WHERE "EARN_CODE"='Overtime'
/*among*/ SELECT sum("HRS")  FILTER(WHERE (year("WORK_DATE")=2025 AND month("WORK_DATE")=3))-sum("HRS")  FILTER(WHERE (year("WORK_DATE")=2025 AND month("WORK_DATE")=2)) FROM timesheets JOIN staff USING(EMP_NO) WHERE "EARN_CODE"='Overtime'
/*among*/ SELECT sum("HRS")  FILTER(WHERE (year("WORK_DATE")=2025 AND month("WORK_DATE")=3))/sum("HRS")  FILTER(WHERE (year("WORK_DATE")=2025 AND month("WORK_DATE")=2))-1 FROM timesheets JOIN staff USING(EMP_NO) WHERE "EARN_CODE"='Overtime'
--? top 3 people by pay
SELECT "EMP_NAME" FROM timesheets JOIN staff USING(EMP_NO) GROUP BY "EMP_NAME" ORDER BY sum("PAY_AMT") DESC LIMIT 3
--? Which site took the fewest hours?
/*first*/ SELECT "JOB_SITE" FROM timesheets JOIN staff USING(EMP_NO) WHERE "JOB_SITE" IS NOT NULL GROUP BY "JOB_SITE" ORDER BY sum("HRS") ASC
--? overtime hours this year >> per person
SELECT sum("HRS") FROM timesheets JOIN staff USING(EMP_NO) WHERE year("WORK_DATE")=2025 AND "EARN_CODE"='Overtime' GROUP BY "EMP_NAME"
--? Bea's hourly rate >> and Gil's?
SELECT max("HRLY_RATE") FROM timesheets JOIN staff USING(EMP_NO) WHERE "EMP_NAME"='Gil Shaw'
--? total pay in 2024 >> by job title
SELECT sum("PAY_AMT") FROM timesheets JOIN staff USING(EMP_NO) WHERE year("WORK_DATE")=2024 GROUP BY "JOB_TITLE"
--? how much did we invoice for Riverside
--? who clocks in late most
