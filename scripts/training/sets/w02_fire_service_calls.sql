-- today: 2025-04-03
CREATE TABLE stations AS FROM (VALUES ('S01','Central','Metro','Wholetime',48,3),('S02','Ashby','Metro','Wholetime',32,2),('S03','Kingsmoor','North','Wholetime',28,2),('S04','Redcliff','Coastal','Day Crewed',16,1),('S05','Thorne','North','On-Call',12,1),('S06','Saltwick','Coastal','On-Call',11,1),('S07','Millbrook','Metro','Day Crewed',18,2)) t(StnCode,StationName,CommandArea,DutySystem,Firefighters,Appliances);
CREATE TABLE incident_types AS FROM (VALUES ('A1','Automatic Alarm','False Alarm'),('F1','Dwelling Fire','Fire'),('S1','Road Traffic Collision','Special Service'),('F2','Grass Fire','Fire'),('S2','Flooding','Special Service'),('F3','Vehicle Fire','Fire'),('S3','Lift Release','Special Service'),('A2','Malicious Call','False Alarm'),('S4','Animal Rescue','Special Service')) t(TypeCode,TypeName,Category);
CREATE TABLE incidents AS SELECT 'INC'||(230000+i) IncRef, TIMESTAMP '2023-01-01'+to_minutes(num(i,'d',0,821*1440-1)) CallReceived, 'S0'||pick(i,'s',[1,2,3,4,7,5,6]) StnCode, pick(i,'t',['A1','F1','S1','F2','S2','F3','S3','A2','S4']) TypeCode, pick(i,'w',['Abbey','Castle','Eastfield','Greenhill','Riverside','Westgate']) Ward, num(i,'r',180,640)+CASE WHEN StnCode='S05' THEN 260 WHEN StnCode='S06' THEN 170 ELSE 0 END AttendanceSecs, CASE WHEN AttendanceSecs<=600 THEN 'Yes' ELSE 'No' END TargetMet, CASE WHEN TypeCode='F1' THEN num(i,'p',2,5) ELSE num(i,'p',1,2) END PumpsSent, CASE WHEN TypeCode LIKE 'A%' THEN num(i,'m',8,30) ELSE num(i,'m',20,210) END MinsOnScene, CASE WHEN TypeCode IN ('F1','S1') THEN pick(i,'j',[0,0,0,1,2]) ELSE 0 END Injuries, (TypeCode IN ('F1','S1') AND rnd(i,'f')<.025)::INT Fatalities, CASE WHEN TypeCode LIKE 'F%' THEN pick(i,'c',['Accidental','Accidental','Deliberate','Unknown']) END Motive, CASE WHEN TypeCode IN ('F1','F3') THEN num(i,'l',5,600)*100 END EstDamageGBP, round(PumpsSent*MinsOnScene*6.1,2) ResponseCostGBP FROM range(1,2901) t(i) ORDER BY 2;
CREATE TABLE _a AS FROM incidents JOIN stations USING(StnCode) JOIN incident_types USING(TypeCode);
--? incidents by station last month
SELECT count(*) FROM _a WHERE CallReceived>='2025-03-01' GROUP BY StnCode
--? How many dwelling fires did we attend in 2024?
SELECT count(*) FROM _a WHERE TypeCode='F1' AND year(CallReceived)=2024
--? How many firefighters do we have?
SELECT sum(Firefighters) FROM stations
--? total injuries from road traffic collisions
SELECT sum(Injuries) FROM _a WHERE TypeCode='S1'
--? Response cost by category this year
SELECT sum(ResponseCostGBP) FROM _a WHERE year(CallReceived)=2025 GROUP BY Category
--? average time on scene for flooding
SELECT avg(MinsOnScene) FROM _a WHERE TypeCode='S2'
--? Estimated damage in Castle ward in February
SELECT sum(EstDamageGBP) FROM _a WHERE Ward='Castle' AND strftime(CallReceived,'%Y-%m')='2025-02'
--? How quickly do we get there?
SELECT avg(AttendanceSecs) FROM _a
SELECT avg(AttendanceSecs)/60 FROM _a
--? how many people died last year
SELECT sum(Fatalities) FROM _a WHERE year(CallReceived)=2024
--? arson cases this year
SELECT count(*) FROM _a WHERE Motive='Deliberate' AND year(CallReceived)=2025
--? How many hoaxes have we had?
SELECT count(*) FROM _a WHERE TypeCode='A2'
--? which firehouse is busiest?
/*first*/ SELECT StationName FROM _a GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT StnCode FROM _a GROUP BY 1 ORDER BY count(*) DESC
--? What share of incidents are false alarms?
/*among*/ SELECT avg((Category='False Alarm')::INT) FROM _a
--? % target met by duty system
SELECT avg((TargetMet='Yes')::INT) FROM _a GROUP BY DutySystem
--? firefighters per appliance at Central
/*among*/ SELECT Firefighters/Appliances FROM stations WHERE StnCode='S01'
--? Were there more fires in 2024 than 2023?
/*among*/ SELECT count(*) FROM _a WHERE Category='Fire' AND year(CallReceived)<2025 GROUP BY year(CallReceived)
/*among*/ SELECT count(*) FILTER(year(CallReceived)=2024)-count(*) FILTER(year(CallReceived)=2023) FROM _a WHERE Category='Fire'
--? incidents per quarter in 2024
SELECT count(*) FROM _a WHERE year(CallReceived)=2024 GROUP BY quarter(CallReceived)
--? Average attendance time, North vs Coastal
/*among*/ SELECT avg(AttendanceSecs) FROM _a WHERE CommandArea<>'Metro' GROUP BY CommandArea
/*among*/ SELECT avg(AttendanceSecs)/60 FROM _a WHERE CommandArea<>'Metro' GROUP BY CommandArea
--? Which station has the slowest average attendance?
/*first*/ SELECT StationName FROM _a GROUP BY 1 ORDER BY avg(AttendanceSecs) DESC
/*first*/ SELECT StnCode FROM _a GROUP BY 1 ORDER BY avg(AttendanceSecs) DESC
--? top 3 wards for grass fires
SELECT Ward FROM _a WHERE TypeCode='F2' GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? How many dwelling fires did we attend in 2024? >> what about vehicle fires
SELECT count(*) FROM _a WHERE TypeCode='F3' AND year(CallReceived)=2024
--? How many firefighters do we have? >> by command area
SELECT sum(Firefighters) FROM stations GROUP BY CommandArea
--? Response cost by category this year >> and in total?
SELECT sum(ResponseCostGBP) FROM _a WHERE year(CallReceived)=2025
--? How many of the homes had a working smoke detector?
--? firefighter overtime hours by station
