-- today: 2025-03-05
-- weight: 3
CREATE TABLE Technicians AS FROM (VALUES (1,'Abe Foster','East','Senior'),(2,'Bianca Lee','East','Junior'),(3,'Cal Romero','West','Senior'),(4,'Dina Shaw','West','Junior'),(5,'Ezra Quinn','Metro','Senior'),(6,'Flo Nguyen','Metro','Junior')) t(TechID,TechName,Territory,Level);
CREATE TABLE Machines AS SELECT 'EQ'||(700+i) AS EquipmentID, pick(i,'c',['Lakeview Schools','Mercy Clinic','Norton Legal','Orion Bank','Pike County','Quest Realty','Ridge College','Summit Insurance']) AS CustomerName, pick(i,'b',['Ricoh','Canon','Kyocera','Sharp']) AS Brand, pick(i,'k',['Color','Mono']) AS PrintType, DATE '2018-01-08'+num(i,'d',0,2000)::INT AS InstallDate, pick(i,'ct',['Full Service','Full Service','Time & Materials']) AS ContractType, num(i,'m',40000,1400000) AS MeterReading FROM range(1,141) t(i);
CREATE TABLE ServiceCalls AS SELECT 41000+i AS CallNumber, DATE '2023-09-01'+(i*547//1900)::INT AS OpenedDate, 'EQ'||(701+floor(rnd(i,'e')**1.4*140)::INT) AS EquipmentID, pick(i,'t',[3,1,5,2,6,4]) AS TechID, pick(i,'p',['Paper Jam','Print Quality','Error Code','Network','Scanner','Noise']) AS Problem, pick(i,'pr',['P3','P2','P1']) AS Priority, CASE WHEN i>1850 AND rnd(i,'s')<.55 THEN pick(i,'ss',['Dispatched','Hold for Parts']) ELSE 'Closed' END AS CallStatus, round(.5+rnd(i,'r')*right(Priority,1)::INT*3.4,1) AS ResponseHrs, num(i,'tr',2,14)/10 AS TravelHrs, CASE WHEN CallStatus='Closed' THEN num(i,'l',3,32)/10 END AS LaborHrs, CASE WHEN rnd(i,'pc')<.5 THEN round(rnd(i,'pp')*340,2) ELSE 0 END AS PartsCost, CASE WHEN CallStatus='Closed' THEN CASE WHEN rnd(i,'f')<.72+TechID%2*.12 THEN 'Yes' ELSE 'No' END END AS FirstCallFix, CASE WHEN ResponseHrs<=[3,6,8][right(Priority,1)::INT] THEN 'Yes' ELSE 'No' END AS SLAMet, CASE WHEN CallStatus='Closed' THEN OpenedDate+num(i,'cd',0,3)::INT END AS ClosedDate FROM range(1900) t(i);
--? How many service calls last month?
SELECT count(*) FROM ServiceCalls WHERE OpenedDate>='2025-02-01'
--? parts cost by brand
SELECT sum(PartsCost) FROM ServiceCalls JOIN Machines USING(EquipmentID) GROUP BY Brand
--? Labor hours per technician this year
SELECT sum(LaborHrs) FROM ServiceCalls WHERE year(OpenedDate)=2025 GROUP BY TechID
--? how many color machines at Mercy Clinic
SELECT count(*) FROM Machines WHERE PrintType='Color' AND CustomerName='Mercy Clinic'
--? Average response time on P1 calls
SELECT avg(ResponseHrs) FROM ServiceCalls WHERE Priority='P1'
--? paper jams in January
SELECT count(*) FROM ServiceCalls WHERE Problem='Paper Jam' AND strftime(OpenedDate,'%Y%m')='202501'
--? Calls by territory in 2024
SELECT count(*) FROM ServiceCalls JOIN Technicians USING(TechID) WHERE year(OpenedDate)=2024 GROUP BY Territory
--? Which copier breaks the most?
/*first*/ SELECT EquipmentID FROM ServiceCalls GROUP BY 1 ORDER BY count(*) DESC
--? how big is our backlog
SELECT count(*) FROM ServiceCalls WHERE CallStatus<>'Closed'
--? How much windshield time did we rack up in 2024?
SELECT sum(TravelHrs) FROM ServiceCalls WHERE year(OpenedDate)=2024
--? how many jobs needed a second visit
SELECT count(*) FROM ServiceCalls WHERE FirstCallFix='No'
--? How quickly do we get to Orion Bank?
SELECT avg(ResponseHrs) FROM ServiceCalls JOIN Machines USING(EquipmentID) WHERE CustomerName='Orion Bank'
--? first call fix rate by tech
SELECT avg((FirstCallFix='Yes')::INT) FROM ServiceCalls GROUP BY TechID
--? What percent of calls missed SLA?
/*among*/ SELECT avg((SLAMet='No')::INT) FROM ServiceCalls
--? share of machines on full service
/*among*/ SELECT avg((ContractType='Full Service')::INT) FROM Machines
--? monthly call volume
SELECT count(*) FROM ServiceCalls GROUP BY date_trunc('month',OpenedDate)
--? Do juniors use more labor hours per call than seniors?
/*among*/ SELECT avg(LaborHrs) FROM ServiceCalls JOIN Technicians USING(TechID) GROUP BY Level
--? parts cost Q4 2024 vs Q4 2023
/*among*/ SELECT sum(PartsCost) FROM ServiceCalls WHERE quarter(OpenedDate)=4 GROUP BY year(OpenedDate)
--? Top 3 customers by parts cost
SELECT CustomerName FROM ServiceCalls JOIN Machines USING(EquipmentID) GROUP BY 1 ORDER BY sum(PartsCost) DESC LIMIT 3
--? which technician closed the most calls
/*first*/ SELECT TechName FROM ServiceCalls JOIN Technicians USING(TechID) WHERE CallStatus='Closed' GROUP BY 1 ORDER BY count(*) DESC
--? How many service calls last month? >> on Canon machines
SELECT count(*) FROM ServiceCalls JOIN Machines USING(EquipmentID) WHERE OpenedDate>='2025-02-01' AND Brand='Canon'
--? Average response time on P1 calls >> by territory
SELECT avg(ResponseHrs) FROM ServiceCalls JOIN Technicians USING(TechID) WHERE Priority='P1' GROUP BY Territory
--? Top 3 customers by parts cost >> this year only
SELECT CustomerName FROM ServiceCalls JOIN Machines USING(EquipmentID) WHERE year(OpenedDate)=2025 GROUP BY 1 ORDER BY sum(PartsCost) DESC LIMIT 3
--? customer satisfaction by technician
--? How much toner did we ship last month?
