-- today: 2024-12-03
CREATE TABLE assets AS FROM (VALUES ('A10','Debarker','Log Yard','Nicholson',2009),('A20','Head Rig','Sawline','USNR',2014),('A21','Edger','Sawline','USNR',2018),('A22','Trimmer','Sawline','Comact',2011),('A30','Kiln 1','Drying','Valutec',2016),('A31','Kiln 2','Drying','Valutec',2021),('A40','Planer','Finishing','Gilbert',2012),('A41','Stacker','Finishing','Comact',2019)) t(ASSET_ID,ASSET_NAME,AREA,MANUFACTURER,INSTALL_YEAR);
CREATE TABLE reason_codes AS FROM (VALUES (1,'Jam','Unplanned'),(2,'Blade change','Planned'),(3,'Hydraulic leak','Unplanned'),(4,'Electrical fault','Unplanned'),(5,'Scheduled service','Planned'),(6,'No material','Unplanned'),(7,'Bearing failure','Unplanned')) t(RSN_CD,REASON,STOP_TYPE);
CREATE TABLE stoppages AS SELECT * EXCLUDE(i) FROM (SELECT i, 600000+i EVENT_NO, pick(i,'a',['A22','A20','A40','A10','A21','A41','A30','A31']) ASSET_ID, pick(i,'r',[1,2,3,4,5,6,7]) RSN_CD, TIMESTAMP '2023-09-01'+INTERVAL (num(i,'d',0,456*1440)) MINUTE STOP_START, (4+rnd(i,'m')**2*[40,45,160,130,240,90,380][RSN_CD])::INT DOWN_MINS, STOP_START+INTERVAL (DOWN_MINS) MINUTE STOP_END, CASE WHEN hour(STOP_START) BETWEEN 6 AND 13 THEN 'DAY' WHEN hour(STOP_START) BETWEEN 14 AND 21 THEN 'SWING' ELSE 'NIGHT' END SHIFT, pick(i,'t',['R. Haas','T. Beaulieu','M. Singh','J. Crow']) TECHNICIAN, (DOWN_MINS*rnd(i,'rs')*.3)::INT RESPONSE_MINS, round(DOWN_MINS*(.3+rnd(i,'v')*.4),1) LOST_OUTPUT_M3, CASE WHEN RSN_CD IN (1,6) THEN 0 ELSE round(rnd(i,'p')**2*1400,2) END PARTS_COST, round(DOWN_MINS*1.35,2) LABOUR_COST, CASE WHEN rnd(i,'rp')<.15 THEN 'Y' ELSE 'N' END REPEAT_FAULT, CASE WHEN rnd(i,'n')<.2 THEN pick(i,'nn',['monitor next shift','reset and restarted','temp fix']) END COMMENTS FROM range(1,1901) t(i));
CREATE VIEW _j AS SELECT *, STOP_START d, DOWN_MINS m FROM stoppages JOIN assets USING(ASSET_ID) JOIN reason_codes USING(RSN_CD);
--? total downtime last month
SELECT sum(m) FROM _j WHERE d>='2024-11-01'
SELECT sum(m)/60 FROM _j WHERE d>='2024-11-01'
--? Downtime minutes by machine
SELECT sum(m) FROM _j GROUP BY ASSET_ID
--? How many jams did we have in August?
SELECT count(*) FROM _j WHERE RSN_CD=1 AND month(d)=8
--? parts cost for the planer this year
SELECT sum(PARTS_COST) FROM _j WHERE ASSET_NAME='Planer' AND year(d)=2024
--? stoppages by shift
SELECT count(*) FROM _j GROUP BY SHIFT
--? Average response time per technician
SELECT avg(RESPONSE_MINS) FROM _j GROUP BY TECHNICIAN
--? hours of unplanned downtime on the sawline
SELECT sum(m)/60 FROM _j WHERE AREA='Sawline' AND STOP_TYPE='Unplanned'
--? Which machine breaks down most?
/*first*/ SELECT ASSET_NAME FROM _j WHERE STOP_TYPE='Unplanned' GROUP BY 1 ORDER BY count(*) DESC
--? what's our MTTR
SELECT avg(m) FROM _j
SELECT avg(m) FROM _j WHERE STOP_TYPE='Unplanned'
SELECT avg(m)/60 FROM _j
SELECT avg(m)/60 FROM _j WHERE STOP_TYPE='Unplanned'
--? What have repairs set us back this year, all in?
SELECT sum(PARTS_COST+LABOUR_COST) FROM _j WHERE year(d)=2024
SELECT sum(PARTS_COST+LABOUR_COST) FROM _j WHERE year(d)=2024 AND STOP_TYPE='Unplanned'
--? how much timber did we miss out on in October
SELECT sum(LOST_OUTPUT_M3) FROM _j WHERE strftime(d,'%Y%m')='202410'
--? What's our oldest bit of kit?
/*first*/ SELECT ASSET_NAME FROM assets ORDER BY INSTALL_YEAR
--? What share of downtime is planned?
/*among*/ SELECT sum(m) FILTER(STOP_TYPE='Planned')/sum(m) FROM _j
--? repeat fault rate by area
SELECT avg((REPEAT_FAULT='Y')::INT) FROM _j GROUP BY AREA
--? percent of stops longer than an hour
/*among*/ SELECT avg((m>60)::INT) FROM _j
--? monthly downtime in 2024
SELECT sum(m) FROM _j WHERE year(d)=2024 GROUP BY month(d)
SELECT sum(m)/60 FROM _j WHERE year(d)=2024 GROUP BY month(d)
--? Kiln 1 vs Kiln 2 downtime
/*among*/ SELECT sum(m) FROM _j WHERE AREA='Drying' GROUP BY ASSET_ID
/*among*/ SELECT sum(m)/60 FROM _j WHERE AREA='Drying' GROUP BY ASSET_ID
--? Were there fewer stops in Q3 than Q2?
/*among*/ SELECT count(*) FROM _j WHERE year(d)=2024 AND quarter(d) IN (2,3) GROUP BY quarter(d)
--? Top 3 reasons by minutes lost
SELECT REASON FROM _j GROUP BY 1 ORDER BY sum(m) DESC LIMIT 3
--? which manufacturer costs us most in parts
/*first*/ SELECT MANUFACTURER FROM _j GROUP BY 1 ORDER BY sum(PARTS_COST) DESC
--? parts cost for the planer this year >> and labour?
SELECT sum(LABOUR_COST) FROM _j WHERE ASSET_NAME='Planer' AND year(d)=2024
--? Downtime minutes by machine >> night shift only
SELECT sum(m) FROM _j WHERE SHIFT='NIGHT' GROUP BY ASSET_ID
--? How many jams did we have in August? >> in July?
SELECT count(*) FROM _j WHERE RSN_CD=1 AND month(d)=7
--? What's the OEE on the edger?
--? injuries by area
