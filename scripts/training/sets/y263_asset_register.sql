-- today: 2025-08-05
-- weight: 3
CREATE TABLE Sites AS FROM (VALUES (1,'Head Office','Manchester','North'),(2,'Riverside Plant','Hull','North'),(3,'Central Depot','Coventry','Midlands'),(4,'Research Lab','Oxford','South'),(5,'Docks Warehouse','Southampton','South')) t(SiteID,SiteName,City,Region);
CREATE TABLE Assets AS SELECT 'FA'||(3000+i) AS AssetTag, pick(i,'n',['Laptop','Desk','Server','Van','Forklift','Lathe','Printer','Compressor']) AS AssetName, CASE WHEN AssetName IN ('Laptop','Server','Printer') THEN 'IT Equipment' WHEN AssetName='Desk' THEN 'Furniture' WHEN AssetName IN ('Van','Forklift') THEN 'Vehicles' ELSE 'Machinery' END AS AssetClass, pick(i,'s',[1,2,3,4,5]) AS SiteID, DATE '2016-01-01'+num(i,'d',0,3490)::INT AS PurchaseDate, round((0.6+rnd(i,'c'))*CASE AssetName WHEN 'Laptop' THEN 1000 WHEN 'Desk' THEN 450 WHEN 'Printer' THEN 900 WHEN 'Server' THEN 7000 WHEN 'Van' THEN 26000 ELSE 17000 END,2) AS PurchaseCost, CASE AssetClass WHEN 'IT Equipment' THEN 4 WHEN 'Vehicles' THEN 7 ELSE 10 END AS UsefulLifeYears, round(PurchaseCost*least(1,(DATE '2025-07-31'-PurchaseDate)/365/UsefulLifeYears),2) AS AccumulatedDepreciation, round(PurchaseCost-AccumulatedDepreciation,2) AS NetBookValue, pick(i,'st',['In Use','In Use','In Use','In Use','In Storage','Under Repair']) AS Status, pick(i,'co',['Good','Fair','Poor']) AS Condition, PurchaseDate+1095 AS WarrantyEnd, rnd(i,'in')<0.8 AS Insured FROM range(640) t(i);
CREATE TABLE MaintenanceJobs AS SELECT 70000+i AS JobNumber, AssetTag, greatest(PurchaseDate,DATE '2024-01-01')+floor(rnd(i,'d')*(DATE '2025-08-01'-greatest(PurchaseDate,DATE '2024-01-01')))::INT AS JobDate, pick(i,'t',['Service','Repair','Inspection']) AS JobType, pick(i,'k',['Apex Engineering','Brook Technical','Castle FM','Delta Support']) AS Contractor, round(30+rnd(i,'c')*PurchaseCost*0.06,2) AS JobCost, CASE WHEN JobType='Repair' THEN num(i,'h',2,72) ELSE num(i,'h',0,3) END AS DowntimeHours FROM range(1100) t(i) JOIN Assets ON AssetTag='FA'||(3000+num(i,'a',0,639));
--? How many laptops do we have?
SELECT count(*) FROM Assets WHERE AssetName='Laptop'
--? book value by asset class
SELECT sum(NetBookValue) FROM Assets GROUP BY AssetClass
--? Maintenance cost last month
SELECT sum(JobCost) FROM MaintenanceJobs WHERE JobDate BETWEEN '2025-07-01' AND '2025-07-31'
--? how many assets at Central Depot are in poor condition
SELECT count(*) FROM Assets WHERE SiteID=3 AND Condition='Poor'
--? Average cost of a van
SELECT avg(PurchaseCost) FROM Assets WHERE AssetName='Van'
--? inspections done this year
SELECT count(*) FROM MaintenanceJobs WHERE JobType='Inspection' AND year(JobDate)=2025
--? Which site is FA3120 at?
SELECT SiteName FROM Assets JOIN Sites USING(SiteID) WHERE AssetTag='FA3120'
--? What's all our kit worth today?
SELECT sum(NetBookValue) FROM Assets
--? capex in 2024
SELECT sum(PurchaseCost) FROM Assets WHERE year(PurchaseDate)=2024
--? How many things are fully written down?
SELECT count(*) FROM Assets WHERE NetBookValue=0
--? how long have forklifts been out of action in total?
SELECT sum(DowntimeHours) FROM MaintenanceJobs JOIN Assets USING(AssetTag) WHERE AssetName='Forklift'
--? Who do we pay most to look after our equipment?
/*first*/ SELECT Contractor FROM MaintenanceJobs GROUP BY 1 ORDER BY sum(JobCost) DESC
--? What percentage of assets are uninsured?
/*among*/ SELECT avg((NOT Insured)::INT) FROM Assets
--? vehicles' share of book value
/*among*/ SELECT sum(NetBookValue) FILTER(AssetClass='Vehicles')/sum(NetBookValue) FROM Assets
--? What share of maintenance spend is repairs?
/*among*/ SELECT sum(JobCost) FILTER(JobType='Repair')/sum(JobCost) FROM MaintenanceJobs
--? Monthly maintenance spend this year
SELECT sum(JobCost) FROM MaintenanceJobs WHERE year(JobDate)=2025 GROUP BY month(JobDate)
--? North vs South book value
/*among*/ SELECT sum(NetBookValue) FROM Assets JOIN Sites USING(SiteID) WHERE Region<>'Midlands' GROUP BY Region
--? Did we buy more assets in 2024 than in 2023?
/*among*/ SELECT count(*) FROM Assets WHERE year(PurchaseDate) IN (2023,2024) GROUP BY year(PurchaseDate)
--? 5 assets with the highest maintenance cost
SELECT AssetTag,sum(JobCost) FROM MaintenanceJobs GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? Which site has the most downtime?
/*first*/ SELECT SiteName FROM MaintenanceJobs JOIN Assets USING(AssetTag) JOIN Sites USING(SiteID) GROUP BY 1 ORDER BY sum(DowntimeHours) DESC
--? How many laptops do we have? >> how many are in storage?
SELECT count(*) FROM Assets WHERE AssetName='Laptop' AND Status='In Storage'
--? Maintenance cost last month >> by contractor
SELECT sum(JobCost) FROM MaintenanceJobs WHERE JobDate BETWEEN '2025-07-01' AND '2025-07-31' GROUP BY Contractor
--? book value by asset class >> and the original cost?
SELECT sum(PurchaseCost) FROM Assets GROUP BY AssetClass
--? average mileage on our vans
--? What's our insurance premium?
