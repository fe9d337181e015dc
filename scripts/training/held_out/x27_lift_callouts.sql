-- today: 2025-05-06
CREATE TABLE Units AS SELECT 'L'||(300+i) AS UnitNo, ['Albion House','City Infirmary','Quayside Mall','Maple Court','Station Plaza','Regent Hotel','Beacon Tower','Orchard Lodge','Exchange Buildings','Canal Wharf'][1+i%10] AS SiteName, pick(i,'m',['Otis','Kone','Schindler','Orona']) AS Make, pick(i,'t',['Passenger','Passenger','Goods','Platform']) AS UnitType, num(i,'y',1988,2021) AS YearInstalled, pick(i,'c',['Comprehensive','Standard','Basic']) AS CoverLevel, num(i,'v',12,60)*100 AS AnnualContractValue FROM range(70) t(i);
CREATE TABLE Engineers AS FROM (VALUES (1,'Gary Stott','Senior'),(2,'Imran Shah','Senior'),(3,'Leah Byrne','Technician'),(4,'Marek Nowak','Technician'),(5,'Col Fraser','Technician'),(6,'Josh Adeyemi','Improver')) t(EngID,EngName,Grade);
CREATE TABLE Callouts AS SELECT 40000+i AS JobNo, 'L'||(300+floor(rnd(i,'u')**1.5*70)::INT) AS UnitNo, pick(i,'e',[3,1,4,2,5,6]) AS EngID, TIMESTAMP '2024-01-01'+to_days((i*486//1400)::INT)+to_minutes(num(i,'h',330,1250)) AS LoggedAt, pick(i,'f',['Door fault','Controller','Levelling','Vandalism','Power supply','No fault found']) AS FaultType, CASE WHEN rnd(i,'t')<.13 THEN 'Y' ELSE 'N' END AS Entrapment, CASE WHEN Entrapment='Y' THEN '1 - Emergency' ELSE pick(i,'p',['2 - Urgent','3 - Routine']) END AS Priority, CASE WHEN Entrapment='Y' THEN num(i,'r',15,72) ELSE num(i,'r',30,290) END AS ResponseMins, LoggedAt+to_minutes(ResponseMins) AS OnSiteAt, CASE WHEN ResponseMins<=CASE WHEN Entrapment='Y' THEN 60 ELSE 240 END THEN 'Y' ELSE 'N' END AS SLAMet, CASE WHEN FaultType='No fault found' OR rnd(i,'x')<.76 THEN 'Y' ELSE 'N' END AS FirstTimeFix, num(i,'l',2,16)/4 AS LabourHrs, round(ResponseMins/60+LabourHrs+CASE WHEN FirstTimeFix='N' THEN num(i,'d',12,90) ELSE 0 END,1) AS DowntimeHrs, CASE WHEN FaultType='No fault found' THEN 0 ELSE round(rnd(i,'c')**3*900,2) END AS PartsCost, CASE WHEN FaultType='Vandalism' OR rnd(i,'b')<.3 THEN round(LabourHrs*85+PartsCost*1.3,2) END AS InvoicedAmt FROM range(1400) t(i);
--? How many callouts did we have last month?
SELECT count(*) FROM Callouts JOIN Units USING(UnitNo) JOIN Engineers USING(EngID) WHERE LoggedAt>='2025-04-01'
--? parts cost this year
SELECT sum(PartsCost) FROM Callouts JOIN Units USING(UnitNo) JOIN Engineers USING(EngID) WHERE year(LoggedAt)=2025
--? Average response time by priority
SELECT avg(ResponseMins) FROM Callouts JOIN Units USING(UnitNo) JOIN Engineers USING(EngID) GROUP BY Priority
--? labour hours per engineer in March 2025
SELECT sum(LabourHrs) FROM Callouts JOIN Units USING(UnitNo) JOIN Engineers USING(EngID) WHERE year(LoggedAt)=2025 AND month(LoggedAt)=3 GROUP BY EngName
--? How many Kone units do we look after?
SELECT count(*) FROM Units WHERE Make='Kone'
--? door faults at Maple Court
SELECT count(*) FROM Callouts JOIN Units USING(UnitNo) JOIN Engineers USING(EngID) WHERE FaultType='Door fault' AND SiteName='Maple Court'
--? Total annual contract value
SELECT sum(AnnualContractValue) FROM Units
--? How often did someone get stuck inside last year?
SELECT count(*) FROM Callouts JOIN Units USING(UnitNo) JOIN Engineers USING(EngID) WHERE Entrapment='Y' AND year(LoggedAt)=2024
--? which lift gives us most grief?
/*first*/ SELECT UnitNo FROM Callouts JOIN Units USING(UnitNo) JOIN Engineers USING(EngID) GROUP BY 1 ORDER BY count(*) DESC
--? How long are lifts typically out of action?
SELECT avg(DowntimeHrs) FROM Callouts JOIN Units USING(UnitNo) JOIN Engineers USING(EngID)
SELECT median(DowntimeHrs) FROM Callouts JOIN Units USING(UnitNo) JOIN Engineers USING(EngID)
--? how many jobs needed a return visit
SELECT count(*) FROM Callouts JOIN Units USING(UnitNo) JOIN Engineers USING(EngID) WHERE FirstTimeFix='N'
--? What have we billed for breakdowns this year?
SELECT sum(InvoicedAmt) FROM Callouts JOIN Units USING(UnitNo) JOIN Engineers USING(EngID) WHERE year(LoggedAt)=2025
--? First time fix rate by engineer
SELECT avg((FirstTimeFix='Y')::INT) FROM Callouts JOIN Units USING(UnitNo) JOIN Engineers USING(EngID) GROUP BY EngName
--? what % of emergencies missed SLA
/*among*/ SELECT avg((SLAMet='N')::INT) FROM Callouts JOIN Units USING(UnitNo) JOIN Engineers USING(EngID) WHERE Priority='1 - Emergency'
--? What share of parts cost is down to vandalism?
/*among*/ SELECT sum(PartsCost) FILTER(FaultType='Vandalism')/sum(PartsCost) FROM Callouts JOIN Units USING(UnitNo) JOIN Engineers USING(EngID)
--? monthly downtime in 2024
SELECT sum(DowntimeHrs) FROM Callouts JOIN Units USING(UnitNo) JOIN Engineers USING(EngID) WHERE year(LoggedAt)=2024 GROUP BY month(LoggedAt)
--? Did we respond faster in Q1 2025 than Q1 2024?
/*among*/ SELECT avg(ResponseMins) FROM Callouts JOIN Units USING(UnitNo) JOIN Engineers USING(EngID) WHERE quarter(LoggedAt)=1 GROUP BY year(LoggedAt)
--? Otis vs Schindler average parts cost
/*among*/ SELECT avg(PartsCost) FROM Callouts JOIN Units USING(UnitNo) JOIN Engineers USING(EngID) WHERE Make IN ('Otis','Schindler') GROUP BY Make
--? Top 3 sites by downtime
SELECT SiteName,sum(DowntimeHrs) FROM Callouts JOIN Units USING(UnitNo) JOIN Engineers USING(EngID) GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? Which engineer did the most jobs this year?
/*first*/ SELECT EngName FROM Callouts JOIN Units USING(UnitNo) JOIN Engineers USING(EngID) WHERE year(LoggedAt)=2025 GROUP BY 1 ORDER BY count(*) DESC
--? How many callouts did we have last month? >> by fault type
SELECT count(*) FROM Callouts JOIN Units USING(UnitNo) JOIN Engineers USING(EngID) WHERE LoggedAt>='2025-04-01' GROUP BY FaultType
--? parts cost this year >> only goods lifts
SELECT sum(PartsCost) FROM Callouts JOIN Units USING(UnitNo) JOIN Engineers USING(EngID) WHERE year(LoggedAt)=2025 AND UnitType='Goods'
--? Top 3 sites by downtime >> and by parts cost?
SELECT SiteName,sum(PartsCost) FROM Callouts JOIN Units USING(UnitNo) JOIN Engineers USING(EngID) GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? How many miles did our engineers drive?
--? which contracts expire next month
