-- today: 2025-05-06
-- weight: 3
-- offers: false
CREATE TABLE Parts AS SELECT 'P-'||(500+i) AS PartNum, ['Drive Shaft','Idler Shaft','Spline Shaft','Pump Housing','Gearbox Housing','Motor Housing','Angle Bracket','Hinge Bracket','Wall Bracket','Weld Flange','Blind Flange','Slip Flange'][i] AS PartDescription, ['Shafts','Housings','Brackets','Flanges'][1+(i-1)//3] AS ProductGroup, ['Steel','Aluminum','Stainless'][1+i%3] AS Material, round(8+rnd(i,'c')*70,2) AS StdUnitCost FROM range(1,13) t(i);
CREATE TABLE WorkCenters AS FROM (VALUES ('WC10','CNC Lathe','Akron','Ray Kowalski'),('WC20','5-Axis Mill','Akron','Beth Sandor'),('WC30','Laser Cutter','Erie','Luis Ferrer'),('WC40','Press Brake','Erie','Luis Ferrer'),('WC50','Grinder','Akron','Ray Kowalski')) t(WCCode,WCName,Plant,Foreman);
CREATE TABLE _j AS SELECT i, 'P-'||(500+num(i,'p',1,12)) AS pn, DATE '2024-01-02'+(i*484//1500)::INT AS d, d+num(i,'c',5,22)::INT AS c FROM range(1,1501) t(i);
CREATE TABLE Jobs AS SELECT 'J'||(24000+i) AS JobNum, pn AS PartNum, pick(i,'w',['WC10','WC20','WC30','WC40','WC50']) AS WCCode, pick(i,'cu',['Atlas Pumps','Brenner Ag','Corvus Rail','Delmar Marine','Eagle Lift','Forge Hydraulics']) AS Customer, d AS ReleaseDate, d+num(i,'du',14,25)::INT AS DueDate, CASE WHEN c<='2025-05-05' THEN c END AS CompletedDate, CASE WHEN CompletedDate IS NULL THEN 'In Progress' ELSE 'Complete' END AS JobStatus, num(i,'q',2,40)*10 AS OrderQty, CASE WHEN CompletedDate IS NULL THEN 0 ELSE round(OrderQty*rnd(i,'s')**3*0.14)::INT END AS ScrapQty, CASE WHEN CompletedDate IS NULL THEN 0 ELSE OrderQty-ScrapQty END AS GoodQty, round(2+OrderQty*0.09,1) AS EstHours, CASE WHEN CompletedDate IS NOT NULL THEN round(EstHours*(0.8+rnd(i,'h')*0.55),1) END AS ActHours, round(0.5+rnd(i,'su')*2+right(WCCode,2)::INT/60,1) AS SetupHours, round(ScrapQty*StdUnitCost,2) AS ScrapCost, round(OrderQty*StdUnitCost*(0.9+rnd(i,'jc')*0.3),2) AS JobCost, rnd(i,'r')<0.12 AS Expedite FROM _j JOIN Parts ON pn=Parts.PartNum ORDER BY i;
--? How many jobs did we complete last month?
SELECT count(*) FROM Jobs WHERE CompletedDate BETWEEN '2025-04-01' AND '2025-04-30'
--? scrap cost by work center
SELECT sum(ScrapCost) FROM Jobs GROUP BY WCCode
--? Actual hours at Erie this year
SELECT sum(ActHours) FROM Jobs JOIN WorkCenters USING(WCCode) WHERE Plant='Erie' AND year(CompletedDate)=2025
SELECT sum(ActHours) FROM Jobs JOIN WorkCenters USING(WCCode) WHERE Plant='Erie' AND year(ReleaseDate)=2025
--? average order quantity for Corvus Rail
SELECT avg(OrderQty) FROM Jobs WHERE Customer='Corvus Rail'
--? Job cost by product group
SELECT sum(JobCost) FROM Jobs JOIN Parts USING(PartNum) GROUP BY ProductGroup
--? How many drive shafts have we made?
SELECT sum(GoodQty) FROM Jobs JOIN Parts USING(PartNum) WHERE PartDescription='Drive Shaft'
--? jobs due in May
SELECT count(*) FROM Jobs WHERE DueDate BETWEEN '2025-05-01' AND '2025-05-31'
SELECT JobNum FROM Jobs WHERE DueDate BETWEEN '2025-05-01' AND '2025-05-31'
--? How many jobs are on the floor right now?
SELECT count(*) FROM Jobs WHERE JobStatus='In Progress'
--? How many rush orders has Atlas given us?
SELECT count(*) FROM Jobs WHERE Expedite AND Customer='Atlas Pumps'
--? what's our average lead time
SELECT avg(CompletedDate-ReleaseDate) FROM Jobs
--? How much money have we lost on bad parts?
SELECT sum(ScrapCost) FROM Jobs
--? How many jobs finished late?
SELECT count(*) FROM Jobs WHERE CompletedDate>DueDate
--? scrap rate by material
SELECT sum(ScrapQty)/sum(OrderQty) FROM Jobs JOIN Parts USING(PartNum) GROUP BY Material
SELECT sum(ScrapQty)/sum(ScrapQty+GoodQty) FROM Jobs JOIN Parts USING(PartNum) GROUP BY Material
--? What percent of jobs are expedited?
/*among*/ SELECT avg(Expedite::INT) FROM Jobs
--? Akron's share of job cost
/*among*/ SELECT sum(JobCost) FILTER(Plant='Akron')/sum(JobCost) FROM Jobs JOIN WorkCenters USING(WCCode)
--? Jobs released per month
SELECT count(*) FROM Jobs GROUP BY date_trunc('month',ReleaseDate)
--? estimated vs actual hours on completed jobs
/*among*/ SELECT sum(EstHours),sum(ActHours) FROM Jobs WHERE JobStatus='Complete'
/*among*/ SELECT avg(EstHours),avg(ActHours) FROM Jobs WHERE JobStatus='Complete'
--? Is setup longer on the lathe or the grinder?
/*among*/ SELECT avg(SetupHours) FROM Jobs WHERE WCCode IN ('WC10','WC50') GROUP BY WCCode
/*first*/ SELECT WCName FROM Jobs JOIN WorkCenters USING(WCCode) WHERE WCCode IN ('WC10','WC50') GROUP BY 1 ORDER BY avg(SetupHours) DESC
--? Top 5 parts by scrap cost
SELECT PartDescription FROM Jobs JOIN Parts USING(PartNum) GROUP BY 1 ORDER BY sum(ScrapCost) DESC LIMIT 5
SELECT PartNum FROM Jobs GROUP BY 1 ORDER BY sum(ScrapCost) DESC LIMIT 5
--? Which foreman has the most jobs?
/*first*/ SELECT Foreman FROM Jobs JOIN WorkCenters USING(WCCode) GROUP BY 1 ORDER BY count(*) DESC
--? How many jobs did we complete last month? >> by plant
SELECT count(*) FROM Jobs JOIN WorkCenters USING(WCCode) WHERE CompletedDate BETWEEN '2025-04-01' AND '2025-04-30' GROUP BY Plant
--? Job cost by product group >> only Eagle Lift
SELECT sum(JobCost) FROM Jobs JOIN Parts USING(PartNum) WHERE Customer='Eagle Lift' GROUP BY ProductGroup
--? How many drive shafts have we made? >> and pump housings?
SELECT sum(GoodQty) FROM Jobs JOIN Parts USING(PartNum) WHERE PartDescription='Pump Housing'
--? What's our margin on flanges?
--? scrap by operator
