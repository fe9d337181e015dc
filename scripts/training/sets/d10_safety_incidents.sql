-- today: 2025-05-06
-- offers: false
CREATE TABLE _a AS SELECT i, DATE '2022-01-03'+num(i,'d',0,1211)::INT AS d, pick(i,'t',['Near Miss','First Aid','Property Damage','Medical Treatment','Lost Time']) AS ty FROM range(1,851) t(i);
CREATE TABLE _b AS SELECT *, ty IN ('First Aid','Medical Treatment','Lost Time') AS inj, rnd(i,'o')>0.08 AND d+num(i,'c',5,70)::INT<DATE '2025-05-03' AS done FROM _a;
CREATE TABLE IncidentLog AS SELECT 'INC-'||lpad(i::VARCHAR,4,'0') AS IncidentRef, d AS DateOccurred, d+floor(rnd(i,'r')**3*5)::INT AS DateReported, CASE WHEN done THEN d+num(i,'c',5,70)::INT END AS DateClosed, pick(i,'s',['Geelong','Newcastle','Townsville','Fremantle','Whyalla']) AS Site, pick(i,'de',['Production','Warehouse','Maintenance','Transport','Admin']) AS Dept, pick(i,'sh',['Day','Afternoon','Night']) AS Shift, ty AS Classification, pick(i,'ca',['Slip/Trip/Fall','Manual Handling','Forklift','Struck by Object','Machinery','Chemical','Electrical']) AS Cause, CASE WHEN inj THEN pick(i,'b',['Hand','Back','Foot','Eye','Shoulder','Head']) END AS BodyPart, pick(i,'w',['Employee','Employee','Contractor','Labour Hire']) AS WorkerType, num(i,'te',1,140) AS TenureMonths, CASE WHEN rnd(i,'pp')<0.8 THEN 1 ELSE 0 END AS PPEWorn, CASE WHEN ty='Lost Time' THEN 1+floor(rnd(i,'dl')**2*60)::INT ELSE 0 END AS DaysLost, round(rnd(i,'co')*CASE ty WHEN 'Near Miss' THEN 0 WHEN 'First Aid' THEN 200 WHEN 'Lost Time' THEN 32000 ELSE 6000 END)::INT AS CostAUD, CASE WHEN done THEN 'Closed' ELSE 'Under Investigation' END AS Status FROM _b;
--? incidents so far this year
SELECT count(*) FROM IncidentLog WHERE year(DateOccurred)=2025
SELECT count(*) FROM IncidentLog WHERE year(DateReported)=2025
--? near misses by site
SELECT count(*) FROM IncidentLog WHERE Classification='Near Miss' GROUP BY Site
--? total days lost in 2024
SELECT sum(DaysLost) FROM IncidentLog WHERE year(DateOccurred)=2024
--? cost by department
SELECT sum(CostAUD) FROM IncidentLog GROUP BY Dept
--? what caused INC-0412
SELECT Cause FROM IncidentLog WHERE IncidentRef='INC-0412'
--? How many forklift incidents happened on night shift?
SELECT count(*) FROM IncidentLog WHERE Cause='Forklift' AND Shift='Night'
--? when was the last lost time incident at Newcastle
SELECT max(DateOccurred) FROM IncidentLog WHERE Classification='Lost Time' AND Site='Newcastle'
--? average cost of a medical treatment case
SELECT avg(CostAUD) FROM IncidentLog WHERE Classification='Medical Treatment'
--? how many are still open
SELECT count(*) FROM IncidentLog WHERE Status<>'Closed'
--? how many people hurt their back
SELECT count(*) FROM IncidentLog WHERE BodyPart='Back'
--? most dangerous site?
/*first*/ SELECT Site FROM IncidentLog GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT Site FROM IncidentLog GROUP BY 1 ORDER BY sum(DaysLost) DESC
--? how long do investigations drag on for on average
SELECT avg(DateClosed-DateReported) FROM IncidentLog
SELECT avg(DateClosed-DateOccurred) FROM IncidentLog
--? how many times was someone not wearing their protective gear
SELECT count(*) FROM IncidentLog WHERE PPEWorn=0
--? how much time off work have slips and falls caused
SELECT sum(DaysLost) FROM IncidentLog WHERE Cause='Slip/Trip/Fall'
--? what % of incidents involve contractors
/*among*/ SELECT avg((WorkerType='Contractor')::INT) FROM IncidentLog
--? PPE compliance by shift
/*among*/ SELECT avg(PPEWorn) FROM IncidentLog GROUP BY Shift
--? share reported the same day they happened
/*among*/ SELECT avg((DateReported=DateOccurred)::INT) FROM IncidentLog
--? ratio of near misses to lost time incidents
SELECT count_if(Classification='Near Miss')/count_if(Classification='Lost Time') FROM IncidentLog
--? did we have fewer incidents in 2024 than 2023
/*among*/ SELECT count(*) FROM IncidentLog WHERE year(DateOccurred) IN (2023,2024) GROUP BY year(DateOccurred)
--? are incidents more costly when PPE isn't worn
/*among*/ SELECT avg(CostAUD) FROM IncidentLog GROUP BY PPEWorn
--? warehouse versus production, days lost
/*among*/ SELECT sum(DaysLost) FROM IncidentLog WHERE Dept IN ('Warehouse','Production') GROUP BY Dept
--? top 3 causes
SELECT Cause FROM IncidentLog GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? which body part gets injured most
/*first*/ SELECT BodyPart FROM IncidentLog WHERE BodyPart IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
--? our single most expensive incident
/*first*/ SELECT IncidentRef FROM IncidentLog ORDER BY CostAUD DESC
--? LTIs per year
SELECT count(*) FROM IncidentLog WHERE Classification='Lost Time' GROUP BY year(DateOccurred)
--? first aid cases at Geelong last year >> how about Townsville
SELECT count(*) FROM IncidentLog WHERE Classification='First Aid' AND Site='Townsville' AND year(DateOccurred)=2024
--? incidents involving people with less than 12 months tenure >> by dept
SELECT count(*) FROM IncidentLog WHERE TenureMonths<12 GROUP BY Dept
--? total cost of chemical incidents >> and in 2023 alone
SELECT sum(CostAUD) FROM IncidentLog WHERE Cause='Chemical' AND year(DateOccurred)=2023
--? injuries per million hours worked by site
--? how many of the injured had done their safety training
