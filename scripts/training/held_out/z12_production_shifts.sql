-- today: 2024-08-02
CREATE TABLE production_log AS SELECT DATE '2024-01-01'+d::INT AS ProductionDate, p AS Plant, m AS Machine, s AS Shift, pick(d||m||s,'o',['J. Alvarez','K. Brandt','M. Osei','T. Nguyen','R. Kowalski','S. Doyle']) AS Operator, pick(d||m||s,'p',['Bottle Cap','Food Tray','Storage Bin','Pipe Fitting']) AS Product, num(d||m||s,'t',18,24)*50 AS TargetUnits, CASE WHEN rnd(d||m||s,'dt')<w THEN num(d||m||s,'dm',10,140) ELSE 0 END AS DowntimeMinutes, CASE WHEN DowntimeMinutes>0 THEN pick(d||m||s,'dr',['Changeover','Mechanical Failure','Material Shortage','Power Outage']) END AS DowntimeReason, round(TargetUnits*(1-DowntimeMinutes/480)*(0.92+0.16*rnd(d||m||s,'u')))::INT AS UnitsProduced, round(UnitsProduced*rnd(d||m||s,'df')*(CASE s WHEN 'Night' THEN 0.065 ELSE 0.045 END))::INT AS DefectiveUnits, round(120+UnitsProduced*0.2*(0.8+0.4*rnd(d||m||s,'e')),1) AS EnergyKWh, round(UnitsProduced*(0.6+0.3*rnd(d||m||s,'mc')),2) AS MaterialCost, num(d||m||s,'lh',16,28) AS LaborHours FROM range(213) t(d), (VALUES ('Dayton','M-101',0.3),('Dayton','M-102',0.55),('Dayton','M-103',0.25),('Tulsa','M-201',0.35),('Tulsa','M-202',0.2)) u(p,m,w), (VALUES ('Day'),('Night')) v(s) ORDER BY 1,3,4;
--? How many units did we produce last month?
SELECT sum(UnitsProduced) FROM production_log WHERE month(ProductionDate)=7
--? downtime by machine
SELECT sum(DowntimeMinutes) FROM production_log GROUP BY Machine
--? Total material cost at Tulsa
SELECT sum(MaterialCost) FROM production_log WHERE Plant='Tulsa'
--? defective food trays in May
SELECT sum(DefectiveUnits) FROM production_log WHERE Product='Food Tray' AND month(ProductionDate)=5
--? labor hours by plant in Q2
SELECT sum(LaborHours) FROM production_log WHERE quarter(ProductionDate)=2 GROUP BY Plant
--? Average units produced on M-103
SELECT avg(UnitsProduced) FROM production_log WHERE Machine='M-103'
SELECT sum(UnitsProduced)/count(DISTINCT ProductionDate) FROM production_log WHERE Machine='M-103'
--? How much downtime was due to changeovers?
SELECT sum(DowntimeMinutes) FROM production_log WHERE DowntimeReason='Changeover'
SELECT sum(DowntimeMinutes)/60 FROM production_log WHERE DowntimeReason='Changeover'
--? How much electricity did we use in June?
SELECT sum(EnergyKWh) FROM production_log WHERE month(ProductionDate)=6
--? which machine breaks down most?
/*first*/ SELECT Machine FROM production_log WHERE DowntimeMinutes>0 GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT Machine FROM production_log WHERE DowntimeMinutes>0 GROUP BY 1 ORDER BY sum(DowntimeMinutes) DESC
/*first*/ SELECT Machine FROM production_log WHERE DowntimeReason='Mechanical Failure' GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT Machine FROM production_log WHERE DowntimeReason='Mechanical Failure' GROUP BY 1 ORDER BY sum(DowntimeMinutes) DESC
--? How many rejects have we had this year?
SELECT sum(DefectiveUnits) FROM production_log
--? What's the main thing that stops the line?
/*first*/ SELECT DowntimeReason FROM production_log WHERE DowntimeMinutes>0 GROUP BY 1 ORDER BY sum(DowntimeMinutes) DESC
--? how many were we supposed to make in July?
SELECT sum(TargetUnits) FROM production_log WHERE month(ProductionDate)=7
--? Defect rate by product
SELECT sum(DefectiveUnits)/sum(UnitsProduced) FROM production_log GROUP BY Product
SELECT avg(DefectiveUnits/UnitsProduced) FROM production_log GROUP BY Product
--? What share of our output comes from Dayton?
/*among*/ SELECT sum(UnitsProduced) FILTER (Plant='Dayton')/sum(UnitsProduced) FROM production_log
--? material cost per unit
/*among*/ SELECT sum(MaterialCost)/sum(UnitsProduced) FROM production_log
/*among*/ SELECT avg(MaterialCost/UnitsProduced) FROM production_log
--? monthly production trend
SELECT sum(UnitsProduced) FROM production_log GROUP BY month(ProductionDate)
--? Does the night shift have more defects than the day shift?
/*among*/ SELECT sum(DefectiveUnits) FROM production_log GROUP BY Shift
/*among*/ SELECT avg(DefectiveUnits) FROM production_log GROUP BY Shift
/*among*/ SELECT sum(DefectiveUnits)/sum(UnitsProduced) FROM production_log GROUP BY Shift
--? How did downtime change from June to July?
/*among*/ SELECT a,b FROM (SELECT sum(DowntimeMinutes) FILTER (month(ProductionDate)=6) a, sum(DowntimeMinutes) FILTER (month(ProductionDate)=7) b FROM production_log)
/*among*/ SELECT b-a FROM (SELECT sum(DowntimeMinutes) FILTER (month(ProductionDate)=6) a, sum(DowntimeMinutes) FILTER (month(ProductionDate)=7) b FROM production_log)
/*among*/ SELECT b/a-1 FROM (SELECT sum(DowntimeMinutes) FILTER (month(ProductionDate)=6) a, sum(DowntimeMinutes) FILTER (month(ProductionDate)=7) b FROM production_log)
--? Top 3 operators by units produced
SELECT Operator, sum(UnitsProduced) FROM production_log GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? Which month had the most defects?
/*first*/ SELECT monthname(ProductionDate) FROM production_log GROUP BY 1 ORDER BY sum(DefectiveUnits) DESC
/*first*/ SELECT month(ProductionDate) FROM production_log GROUP BY 1 ORDER BY sum(DefectiveUnits) DESC
/*first*/ SELECT date_trunc('month',ProductionDate)::DATE FROM production_log GROUP BY 1 ORDER BY sum(DefectiveUnits) DESC
/*first*/ SELECT strftime(ProductionDate,'%Y-%m') FROM production_log GROUP BY 1 ORDER BY sum(DefectiveUnits) DESC
--? How many units did we produce last month? >> night shift only
SELECT sum(UnitsProduced) FROM production_log WHERE month(ProductionDate)=7 AND Shift='Night'
--? downtime by machine >> in March
SELECT sum(DowntimeMinutes) FROM production_log WHERE month(ProductionDate)=3 GROUP BY Machine
--? Total material cost at Tulsa >> and Dayton?
SELECT sum(MaterialCost) FROM production_log WHERE Plant='Dayton'
--? How many safety incidents did we have?
--? maintenance cost by machine
