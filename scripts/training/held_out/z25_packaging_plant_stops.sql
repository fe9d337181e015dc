-- today: 2025-03-03
CREATE TABLE Machines AS SELECT 'M'||(11+i) MachineID, ['Filler','Capper','Labeller','Palletiser'][i%4+1] MachineType, MachineType||' '||(i//4+1) MachineName, ['Line A','Line B','Line C'][i//4+1] ProductionLine, pick(i,'v',['Krones','Sidel','KHS']) Manufacturer, 2008+(i*5)%13 InstallYear FROM range(12) t(i);
CREATE TABLE StopReasons AS FROM (VALUES ('R1','Jam','Unplanned'),('R2','Changeover','Planned'),('R3','Sensor fault','Unplanned'),('R4','Cleaning','Planned'),('R5','Material shortage','Unplanned'),('R6','Motor failure','Unplanned'),('R7','Power cut','Unplanned')) t(ReasonCode,Reason,StopClass);
CREATE TABLE Stops AS SELECT i StopID, DATE '2024-01-01'+num(i,'d',0,424)::INT StopDate, pick(i,'s',['Morning','Afternoon','Night']) Shift, 'M'||(11+floor(rnd(i,'m')**1.2*12)::INT) MachineID, pick(i,'r',['R1','R2','R3','R4','R5','R6','R7']) ReasonCode, pick(i,'o',['Dana Wu','Ivan Petrov','Lucy Obi','Mo Farrell','Nina Costa']) Operator, num(i,'t',4,if(ReasonCode='R6',300,75)) DowntimeMins, DowntimeMins*num(i,'u',30,60) UnitsLost, num(i,'x',0,90) ScrapUnits, if(ReasonCode IN ('R3','R6'),round(40+rnd(i,'c')*900,2),0) RepairCost, ReasonCode IN ('R3','R6') OR rnd(i,'e')<0.1 TechnicianCalled FROM range(1,2001) t(i);
--? Total downtime last month
SELECT sum(DowntimeMins) FROM Stops WHERE StopDate>='2025-02-01'
--? downtime by reason
SELECT sum(DowntimeMins) FROM Stops GROUP BY ReasonCode
--? How many jams on Line A?
SELECT count(*) FROM Stops JOIN Machines USING(MachineID) WHERE ReasonCode='R1' AND ProductionLine='Line A'
--? repair cost in 2024
SELECT sum(RepairCost) FROM Stops WHERE year(StopDate)=2024
--? Number of stops by shift
SELECT count(*) FROM Stops GROUP BY Shift
--? How long is the average changeover?
SELECT avg(DowntimeMins) FROM Stops WHERE ReasonCode='R2'
--? units lost on Filler 2 this year
SELECT sum(UnitsLost) FROM Stops JOIN Machines USING(MachineID) WHERE MachineName='Filler 2' AND year(StopDate)=2025
--? What's our oldest piece of kit?
/*first*/ SELECT MachineName FROM Machines ORDER BY InstallYear
--? how much product did we throw away in January
SELECT sum(ScrapUnits) FROM Stops WHERE year(StopDate)=2025 AND month(StopDate)=1
--? How many times did we need an engineer?
SELECT count(*) FROM Stops WHERE TechnicianCalled
--? what holds us up most often
/*first*/ SELECT Reason FROM Stops JOIN StopReasons USING(ReasonCode) GROUP BY 1 ORDER BY count(*) DESC
--? How many blackouts have we had?
SELECT count(*) FROM Stops WHERE ReasonCode='R7'
--? What share of downtime is unplanned?
/*among*/ SELECT sum(DowntimeMins) FILTER(StopClass='Unplanned')/sum(DowntimeMins) FROM Stops JOIN StopReasons USING(ReasonCode)
--? percent of stops on the night shift
/*among*/ SELECT avg((Shift='Night')::INT) FROM Stops
--? Units lost per minute of downtime
SELECT sum(UnitsLost)/sum(DowntimeMins) FROM Stops
--? monthly downtime trend
SELECT sum(DowntimeMins) FROM Stops GROUP BY date_trunc('month',StopDate)
--? Line B vs Line C downtime
/*among*/ SELECT sum(DowntimeMins) FROM Stops JOIN Machines USING(MachineID) WHERE ProductionLine<>'Line A' GROUP BY ProductionLine
--? Did we have fewer stops in February than January?
/*among*/ SELECT count(*) FROM Stops WHERE year(StopDate)=2025 GROUP BY month(StopDate)
--? Top 3 machines by repair cost
SELECT MachineName FROM Stops JOIN Machines USING(MachineID) GROUP BY 1 ORDER BY sum(RepairCost) DESC LIMIT 3
SELECT MachineID FROM Stops GROUP BY 1 ORDER BY sum(RepairCost) DESC LIMIT 3
--? Which operator has the most downtime?
/*first*/ SELECT Operator FROM Stops GROUP BY 1 ORDER BY sum(DowntimeMins) DESC
--? Total downtime last month >> only planned
SELECT sum(DowntimeMins) FROM Stops JOIN StopReasons USING(ReasonCode) WHERE StopDate>='2025-02-01' AND StopClass='Planned'
--? repair cost in 2024 >> by manufacturer
SELECT sum(RepairCost) FROM Stops JOIN Machines USING(MachineID) WHERE year(StopDate)=2024 GROUP BY Manufacturer
--? How many jams on Line A? >> and Line C?
SELECT count(*) FROM Stops JOIN Machines USING(MachineID) WHERE ReasonCode='R1' AND ProductionLine='Line C'
--? How many units did we produce last month?
--? energy use by line
