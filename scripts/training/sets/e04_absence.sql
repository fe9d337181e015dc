-- today: 2025-01-13
-- offers: false
CREATE TABLE _a AS SELECT i, 1+floor(rnd(i,'e')**1.6*180)::INT AS e, pick(i,'t',['Annual Leave','Sickness','Sickness','Annual Leave','Unpaid','Compassionate','Jury Service']) AS ty, DATE '2023-01-02'+num(i,'d',0,715)::INT AS d, pick(i,'n',[1,1,2,2,3,4,5,7,10,14]) AS n FROM range(1,1401) t(i);
CREATE TABLE ABS_EXTRACT AS SELECT i AS ABS_REF, 'E' || (1000+e) AS EMP_NO, pick(e,'dp',['Warehouse','Transport','Call Centre','Maintenance','Head Office']) AS DEPT, pick(e,'si',['Doncaster','Swindon','Carlisle']) AS SITE, pick(e,'sh',['Days','Nights','Weekend']) AS SHIFT, ty AS ABS_TYPE, CASE WHEN ty='Sickness' THEN pick(i,'r',['Cold/Flu','Back Pain','Stomach','Stress','Migraine','Injury at Work']) END AS SICK_RSN, d AS FROM_DT, d+(n-1)::INT AS TO_DT, n AS DAYS_LOST, n*7.5 AS HRS_LOST, CASE WHEN ty='Sickness' THEN CASE WHEN n>=7 OR rnd(i,'fn')<0.15 THEN 'Y' ELSE 'N' END END AS FIT_NOTE, CASE WHEN ty='Sickness' THEN CASE WHEN rnd(i,'rt')<0.72 THEN 'Y' ELSE 'N' END END AS RTW_INTERVIEW_DONE, CASE WHEN ty='Unpaid' THEN 0 ELSE n*num(e,'pay',88,160) END AS PAY_AMT, CASE WHEN rnd(i,'c')<0.35 THEN n*num(i,'cc',110,190) ELSE 0 END AS AGENCY_COVER_COST FROM _a;
--? Total days lost by absence type
SELECT sum(DAYS_LOST) FROM ABS_EXTRACT GROUP BY ABS_TYPE
--? sick days last year
SELECT sum(DAYS_LOST) FROM ABS_EXTRACT WHERE ABS_TYPE='Sickness' AND year(FROM_DT)=2024
--? How many absences were logged at Swindon in November 2024?
SELECT count(*) FROM ABS_EXTRACT WHERE SITE='Swindon' AND strftime(FROM_DT,'%Y-%m')='2024-11'
--? agency cover cost per department
SELECT sum(AGENCY_COVER_COST) FROM ABS_EXTRACT GROUP BY DEPT
--? how many days annual leave did E1004 take in 2024
SELECT sum(DAYS_LOST) FROM ABS_EXTRACT WHERE EMP_NO='E1004' AND ABS_TYPE='Annual Leave' AND year(FROM_DT)=2024
--? How many employees have been off with stress?
SELECT count(DISTINCT EMP_NO) FROM ABS_EXTRACT WHERE SICK_RSN='Stress'
--? hours lost on nights
SELECT sum(HRS_LOST) FROM ABS_EXTRACT WHERE SHIFT='Nights'
--? count of sickness absences longer than 7 days
SELECT count(*) FROM ABS_EXTRACT WHERE ABS_TYPE='Sickness' AND DAYS_LOST>7
--? How long are people usually off with a bad back?
SELECT avg(DAYS_LOST) FROM ABS_EXTRACT WHERE SICK_RSN='Back Pain'
SELECT median(DAYS_LOST) FROM ABS_EXTRACT WHERE SICK_RSN='Back Pain'
--? how much holiday did the warehouse take in 2023
SELECT sum(DAYS_LOST) FROM ABS_EXTRACT WHERE ABS_TYPE='Annual Leave' AND DEPT='Warehouse' AND year(FROM_DT)=2023
--? what did we spend on temps last quarter
SELECT sum(AGENCY_COVER_COST) FROM ABS_EXTRACT WHERE FROM_DT BETWEEN '2024-10-01' AND '2024-12-31'
--? How many return to work chats are outstanding?
SELECT count(*) FROM ABS_EXTRACT WHERE RTW_INTERVIEW_DONE='N'
--? who calls in sick most often
/*first*/ SELECT EMP_NO FROM ABS_EXTRACT WHERE ABS_TYPE='Sickness' GROUP BY 1 ORDER BY count(*) DESC
--? total sick pay
SELECT sum(PAY_AMT) FROM ABS_EXTRACT WHERE ABS_TYPE='Sickness'
--? What proportion of sickness absences had a doctor's note?
/*among*/ SELECT avg((FIT_NOTE='Y')::INT) FROM ABS_EXTRACT WHERE ABS_TYPE='Sickness'
--? RTW completion rate by site
SELECT avg((RTW_INTERVIEW_DONE='Y')::INT) FROM ABS_EXTRACT WHERE ABS_TYPE='Sickness' GROUP BY SITE
--? stress as a % of all sick days
/*among*/ SELECT sum(DAYS_LOST) FILTER (SICK_RSN='Stress')/sum(DAYS_LOST) FROM ABS_EXTRACT WHERE ABS_TYPE='Sickness'
--? cover cost per day lost
/*among*/ SELECT sum(AGENCY_COVER_COST)/sum(DAYS_LOST) FROM ABS_EXTRACT
--? Did sick days go up in 2024 compared to 2023?
/*among*/ SELECT sum(DAYS_LOST) FROM ABS_EXTRACT WHERE ABS_TYPE='Sickness' GROUP BY year(FROM_DT)
--? do more sick spells start on Mondays or Fridays
/*among*/ SELECT count(*) FROM ABS_EXTRACT WHERE ABS_TYPE='Sickness' AND isodow(FROM_DT) IN (1,5) GROUP BY isodow(FROM_DT)
--? average length of absence, Doncaster versus Carlisle
/*among*/ SELECT avg(DAYS_LOST) FROM ABS_EXTRACT WHERE SITE IN ('Doncaster','Carlisle') GROUP BY SITE
--? most common illness
/*first*/ SELECT SICK_RSN FROM ABS_EXTRACT WHERE SICK_RSN IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
--? Top three employees by total days off
SELECT EMP_NO FROM ABS_EXTRACT GROUP BY 1 ORDER BY sum(DAYS_LOST) DESC LIMIT 3
--? Which site has lost the most days to workplace injuries?
/*first*/ SELECT SITE FROM ABS_EXTRACT WHERE SICK_RSN='Injury at Work' GROUP BY 1 ORDER BY sum(DAYS_LOST) DESC
--? sick days by month for 2024
SELECT sum(DAYS_LOST) FROM ABS_EXTRACT WHERE ABS_TYPE='Sickness' AND year(FROM_DT)=2024 GROUP BY month(FROM_DT)
--? days lost by site >> excluding annual leave
SELECT sum(DAYS_LOST) FROM ABS_EXTRACT WHERE ABS_TYPE<>'Annual Leave' GROUP BY SITE
--? How many jury service absences were there? >> how many days is that
SELECT sum(DAYS_LOST) FROM ABS_EXTRACT WHERE ABS_TYPE='Jury Service'
--? agency cover cost in Transport >> split by shift
SELECT sum(AGENCY_COVER_COST) FROM ABS_EXTRACT WHERE DEPT='Transport' GROUP BY SHIFT
--? how much holiday allowance does E1010 have left
--? Are over 50s off sick more?
