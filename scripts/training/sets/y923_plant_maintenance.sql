-- today: 2024-12-03
-- weight: 3
-- offers: false
CREATE TABLE EQUIPMENT AS FROM (VALUES (1,'CNC Lathe','Machining',2012),(2,'Vertical Mill','Machining',2018),(3,'Weld Robot','Fabrication',2020),(4,'Laser Cutter','Fabrication',2016),(5,'Spray Booth','Finishing',2009),(6,'Curing Oven','Finishing',2014)) t(EQ_ID,EQ_DESC,PLANT_AREA,INSTALL_YR);
CREATE TABLE TECHNICIANS AS FROM (VALUES (1,'Carl Diaz','Mechanical',42),(2,'Fay Wong','Electrical',48),(3,'Greg Ames','Mechanical',39),(4,'Hana Ito','Controls',55)) t(TECH_ID,TECH_NAME,CRAFT,HRLY_RATE);
CREATE TABLE WORK_ORDERS AS SELECT 'WO'||(5000+i) WONUM,DATE '2023-01-01'+num(i,'d',0,699)::INT REPORT_DATE,pick(i,'e',[5,1,6,4,2,3]) EQ_ID,TECH_ID,pick(i,'t',['Preventive','Breakdown','Inspection']) WORK_TYPE,pick(i,'p',['Low','Medium','High']) PRIORITY,CASE WHEN rnd(i,'s')<.9 THEN 'Complete' ELSE 'Waiting Parts' END STATUS,CASE WHEN WORK_TYPE='Breakdown' THEN pick(i,'c',['Wear','Overheating','Leak','Sensor']) END FAIL_CAUSE,num(i,'h',1,9) LAB_HRS,LAB_HRS*HRLY_RATE LAB_COST,num(i,'m',0,800) MAT_COST,LAB_COST+MAT_COST TOT_COST,CASE WHEN WORK_TYPE='Breakdown' THEN num(i,'o',10,200)/10 ELSE 0 END DOWN_HRS FROM range(1100) t(i) JOIN TECHNICIANS ON TECH_ID=pick(i,'k',[1,2,3,4]);
--? maintenance cost this year
SELECT sum(TOT_COST) FROM WORK_ORDERS WHERE year(REPORT_DATE)=2024
--? How many breakdowns last month?
SELECT count(*) FROM WORK_ORDERS WHERE WORK_TYPE='Breakdown' AND REPORT_DATE>='2024-11-01'
--? Downtime by area
SELECT sum(DOWN_HRS) FROM WORK_ORDERS NATURAL JOIN EQUIPMENT GROUP BY PLANT_AREA
--? labour hours per technician
SELECT sum(LAB_HRS) FROM WORK_ORDERS GROUP BY TECH_ID
--? When was the laser installed?
SELECT INSTALL_YR FROM EQUIPMENT WHERE EQ_ID=4
--? how many high priority jobs are waiting on parts
SELECT count(*) FROM WORK_ORDERS WHERE PRIORITY='High' AND STATUS='Waiting Parts'
--? Average cost of an inspection
SELECT avg(TOT_COST) FROM WORK_ORDERS WHERE WORK_TYPE='Inspection'
--? How many jobs has Fay had?
SELECT count(*) FROM WORK_ORDERS WHERE TECH_ID=2
--? What have we spent on spares?
SELECT sum(MAT_COST) FROM WORK_ORDERS
--? Which machine conks out most?
/*first*/ SELECT EQ_DESC FROM WORK_ORDERS NATURAL JOIN EQUIPMENT WHERE WORK_TYPE='Breakdown' GROUP BY 1 ORDER BY count(*) DESC
--? how many jobs are unfinished?
SELECT count(*) FROM WORK_ORDERS WHERE STATUS<>'Complete'
--? How long has the oven been out of action in total?
SELECT sum(DOWN_HRS) FROM WORK_ORDERS WHERE EQ_ID=6
--? What share of jobs are preventive?
/*among*/ SELECT avg((WORK_TYPE='Preventive')::INT) FROM WORK_ORDERS
--? completion rate by technician
SELECT avg((STATUS='Complete')::INT) FROM WORK_ORDERS GROUP BY TECH_ID
--? labour cost as a percent of total cost
/*among*/ SELECT sum(LAB_COST)/sum(TOT_COST) FROM WORK_ORDERS
--? monthly downtime this year
SELECT sum(DOWN_HRS) FROM WORK_ORDERS WHERE year(REPORT_DATE)=2024 GROUP BY month(REPORT_DATE)
--? Breakdowns 2023 vs 2024
/*among*/ SELECT count(*) FROM WORK_ORDERS WHERE WORK_TYPE='Breakdown' GROUP BY year(REPORT_DATE)
--? Has the lathe cost more than the mill?
/*among*/ SELECT sum(TOT_COST) FROM WORK_ORDERS WHERE EQ_ID<3 GROUP BY EQ_ID
--? top 3 machines by cost
SELECT EQ_DESC FROM WORK_ORDERS NATURAL JOIN EQUIPMENT GROUP BY 1 ORDER BY sum(TOT_COST) DESC LIMIT 3
--? most common cause of failure
/*first*/ SELECT FAIL_CAUSE FROM WORK_ORDERS WHERE DOWN_HRS>0 GROUP BY 1 ORDER BY count(*) DESC
--? maintenance cost this year >> by work type
SELECT sum(TOT_COST) FROM WORK_ORDERS WHERE year(REPORT_DATE)=2024 GROUP BY WORK_TYPE
--? Downtime by area >> in 2023
SELECT sum(DOWN_HRS) FROM WORK_ORDERS NATURAL JOIN EQUIPMENT WHERE year(REPORT_DATE)=2023 GROUP BY PLANT_AREA
--? How many jobs has Fay had? >> and Greg
SELECT count(*) FROM WORK_ORDERS WHERE TECH_ID=3
--? Which machines are under warranty?
--? how many units did the mill produce
