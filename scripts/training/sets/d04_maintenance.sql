-- today: 2024-09-05
-- offers: false
CREATE TABLE ASSETS AS SELECT 'A'||(200+i) AS ASSET_ID, ['Pump','Compressor','Conveyor','Boiler','Chiller','Forklift'][i%6+1]||' '||(i//6+1) AS ASSET_NM, ['Pump','Compressor','Conveyor','Boiler','Chiller','Forklift'][i%6+1] AS ASSET_TYP, pick(i,'s',['Toledo','Akron','Dayton']) AS PLANT, pick(i,'c',['Medium','High','Low']) AS CRITICALITY, num(i,'y',2002,2021) AS INSTALL_YR FROM range(0,48) t(i);
CREATE TABLE _a AS SELECT i, DATE '2023-01-03'+num(i,'d',0,606)::INT AS d, pick(i,'t',['Preventive','Corrective','Inspection','Breakdown']) AS ty, round(0.5+rnd(i,'h')*9,1) AS h FROM range(1,1301) t(i);
CREATE TABLE _b AS SELECT *, rnd(i,'o')>0.07 AND d+num(i,'c',0,18)::INT<DATE '2024-09-03' AS done FROM _a;
CREATE TABLE WORK_ORDERS AS SELECT 70000+i AS WO_NUM, 'A'||(200+floor(rnd(i,'a')**1.3*48)::INT) AS ASSET_ID, ty AS WO_TYPE, pick(i,'p',['P3','P2','P1']) AS PRIORITY, pick(i,'te',['Luis Ortega','Dana Whitfield','Sam Kowalski','Priya Nair','Tom Becker','Andre Mills']) AS TECH, d AS OPEN_DT, d+14 AS DUE_DT, CASE WHEN done THEN d+num(i,'c',0,18)::INT END AS CLOSE_DT, CASE WHEN done THEN 'Closed' ELSE pick(i,'st',['Open','Waiting Parts']) END AS STATUS, h AS EST_HRS, CASE WHEN done THEN round(h*(0.7+rnd(i,'ah')*0.8),1) END AS ACT_HRS, CASE WHEN done THEN round(round(h*(0.7+rnd(i,'ah')*0.8),1)*62,2) ELSE 0 END AS LABOR_COST, round(rnd(i,'pc')**3*CASE WHEN ty='Breakdown' THEN 4200 ELSE 800 END,2) AS PARTS_COST, CASE WHEN ty IN ('Breakdown','Corrective') THEN round(rnd(i,'dt')*20,1) ELSE 0 END AS DOWNTIME_HRS FROM _b;
CREATE TABLE _j AS FROM WORK_ORDERS JOIN ASSETS USING (ASSET_ID);
--? work orders by type
SELECT count(*) FROM _j GROUP BY WO_TYPE
--? parts spend ytd
SELECT sum(PARTS_COST) FROM _j WHERE year(OPEN_DT)=2024
SELECT sum(PARTS_COST) FROM _j WHERE year(CLOSE_DT)=2024
--? How many work orders did we close in August?
SELECT count(*) FROM _j WHERE strftime(CLOSE_DT,'%Y-%m')='2024-08'
--? total downtime for each plant
SELECT sum(DOWNTIME_HRS) FROM _j GROUP BY PLANT
--? status of WO 70455
SELECT STATUS FROM _j WHERE WO_NUM=70455
--? how many high criticality assets are at Toledo
SELECT count(*) FROM ASSETS WHERE CRITICALITY='High' AND PLANT='Toledo'
--? avg actual hours on a P1
SELECT avg(ACT_HRS) FROM _j WHERE PRIORITY='P1'
--? labor cost on boilers
SELECT sum(LABOR_COST) FROM _j WHERE ASSET_TYP='Boiler'
--? how big is the backlog
SELECT count(*) FROM _j WHERE STATUS<>'Closed'
SELECT sum(EST_HRS) FROM _j WHERE STATUS<>'Closed'
--? which machine keeps breaking down
/*first*/ SELECT ASSET_NM FROM _j WHERE WO_TYPE='Breakdown' GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT ASSET_ID FROM _j WHERE WO_TYPE='Breakdown' GROUP BY 1 ORDER BY count(*) DESC
--? how many days does a job usually take to close out
SELECT avg(CLOSE_DT-OPEN_DT) FROM _j
SELECT median(CLOSE_DT-OPEN_DT) FROM _j
--? what has Chiller 2 cost us all in
SELECT sum(LABOR_COST+PARTS_COST) FROM _j WHERE ASSET_NM='Chiller 2'
--? how many jobs are overdue right now
SELECT count(*) FROM _j WHERE STATUS<>'Closed' AND DUE_DT<'2024-09-05'
--? how many hours has Priya put in
SELECT sum(ACT_HRS) FROM _j WHERE TECH='Priya Nair'
--? what percent of work orders are preventative
/*among*/ SELECT avg((WO_TYPE='Preventive')::INT) FROM _j
--? of the closed jobs, what share were done by the due date
/*among*/ SELECT avg((CLOSE_DT<=DUE_DT)::INT) FROM _j
--? how often do jobs run over the estimate, as a %
/*among*/ SELECT avg((ACT_HRS>EST_HRS)::INT) FROM _j
/*among*/ SELECT count_if(ACT_HRS>EST_HRS)/count(*) FROM _j
--? work orders per asset at Akron
SELECT count(*)/(SELECT count(*) FROM ASSETS WHERE PLANT='Akron') FROM _j WHERE PLANT='Akron'
SELECT count(*) FROM _j WHERE PLANT='Akron' GROUP BY ASSET_ID
--? estimated vs actual hours on closed work
/*among*/ SELECT sum(EST_HRS), sum(ACT_HRS) FROM _j WHERE STATUS='Closed'
/*among*/ SELECT avg(EST_HRS), avg(ACT_HRS) FROM _j WHERE STATUS='Closed'
--? do pumps cause more downtime than conveyors
/*among*/ SELECT sum(DOWNTIME_HRS) FROM _j WHERE ASSET_TYP IN ('Pump','Conveyor') GROUP BY ASSET_TYP
/*among*/ SELECT avg(DOWNTIME_HRS) FROM _j WHERE ASSET_TYP IN ('Pump','Conveyor') GROUP BY ASSET_TYP
--? breakdowns in Q2 2024 compared to Q1 2024
/*among*/ SELECT count(*) FROM _j WHERE WO_TYPE='Breakdown' AND year(OPEN_DT)=2024 AND quarter(OPEN_DT)<=2 GROUP BY quarter(OPEN_DT)
--? worst 5 assets for downtime
SELECT ASSET_NM FROM _j GROUP BY 1 ORDER BY sum(DOWNTIME_HRS) DESC LIMIT 5
SELECT ASSET_ID FROM _j GROUP BY 1 ORDER BY sum(DOWNTIME_HRS) DESC LIMIT 5
--? who closed the most tickets
/*first*/ SELECT TECH FROM _j WHERE STATUS='Closed' GROUP BY 1 ORDER BY count(*) DESC
--? which kind of equipment eats the most in parts
/*first*/ SELECT ASSET_TYP FROM _j GROUP BY 1 ORDER BY sum(PARTS_COST) DESC
--? WOs opened each month in 2023
SELECT count(*) FROM _j WHERE year(OPEN_DT)=2023 GROUP BY month(OPEN_DT)
--? how many are waiting on parts >> by technician
SELECT count(*) FROM _j WHERE STATUS='Waiting Parts' GROUP BY TECH
--? downtime at Toledo in 2023 >> Dayton?
SELECT sum(DOWNTIME_HRS) FROM _j WHERE PLANT='Dayton' AND year(OPEN_DT)=2023
--? total parts cost by work order type >> make it the average
SELECT avg(PARTS_COST) FROM _j GROUP BY WO_TYPE
--? which assets are still under warranty
--? most common root cause of failures
