-- today: 2025-06-02
-- weight: 3
CREATE TABLE DevicesWithInventory AS SELECT 'CORP-'||(10000+i) AS "Device name", upper(left(md5(i||'s'),10)) AS "Serial number", pick(i,'m',['Latitude 5440','ThinkPad T14','iPhone 14','MacBook Pro 14','OptiPlex 7010','EliteBook 840','Galaxy S23']) AS "Model", CASE left("Model",2) WHEN 'La' THEN 'Dell' WHEN 'Op' THEN 'Dell' WHEN 'Th' THEN 'Lenovo' WHEN 'El' THEN 'HP' WHEN 'Ga' THEN 'Samsung' ELSE 'Apple' END AS "Manufacturer", CASE left("Model",2) WHEN 'iP' THEN 'Smartphone' WHEN 'Ga' THEN 'Smartphone' WHEN 'Op' THEN 'Desktop' ELSE 'Laptop' END AS "Chassis type", CASE left("Model",2) WHEN 'iP' THEN 'iOS' WHEN 'Ga' THEN 'Android' WHEN 'Ma' THEN 'macOS' ELSE pick(i,'o',['Windows 11','Windows 11','Windows 10']) END AS "OS", CASE WHEN rnd(i,'u')>.08 THEN 'u'||num(i,'uu',1000,1900)||chr(64)||'corp.example' END AS "Primary user UPN", pick(i,'d',['Engineering','Sales','Support','Finance','Marketing','People']) AS "Cost centre name", pick(i,'l',['Dublin','Berlin','Toronto','Remote']) AS "Site", DATE '2023-04-01'+num(i,'p',0,760)::INT AS "Purchase date", "Purchase date"+num(i,'e',1,14)::INT AS "Enrollment date", ("Purchase date"+to_years(pick(i,'w',[3,2,1])))::DATE AS "Warranty end date", greatest("Enrollment date",DATE '2025-06-01'-floor(rnd(i,'c')**8*120)::INT) AS "Last check-in", round(CASE left("Model",2) WHEN 'Ma' THEN 2100 WHEN 'iP' THEN 800 WHEN 'Ga' THEN 700 WHEN 'Op' THEN 850 ELSE 1200 END*(.88+rnd(i,'k')*.24),2) AS "Purchase price", round("Purchase price"*(1-(DATE '2025-06-01'-"Purchase date")/1461),2) AS "Net book value", rnd(i,'en')>.07 AS "Encrypted", CASE WHEN NOT "Encrypted" OR rnd(i,'cp')<.08 THEN 'Noncompliant' ELSE 'Compliant' END AS "Compliance", pick(i,'st',[256,512,1024]) AS "Total storage (GB)", round("Total storage (GB)"*rnd(i,'f')*.8,1) AS "Free storage (GB)", pick(i,'mb',['Intune','Intune','Co-managed']) AS "Managed by" FROM range(1100) t(i);
--? How many laptops do we have?
SELECT count(*) FROM DevicesWithInventory WHERE "Chassis type"='Laptop'
--? devices by operating system
SELECT count(*) FROM DevicesWithInventory GROUP BY "OS"
--? How much did we spend on hardware in 2024?
SELECT sum("Purchase price") FROM DevicesWithInventory WHERE year("Purchase date")=2024
--? noncompliant devices by department
SELECT count(*) FROM DevicesWithInventory WHERE "Compliance"='Noncompliant' GROUP BY "Cost centre name"
--? Average price of a Lenovo
SELECT avg("Purchase price") FROM DevicesWithInventory WHERE "Manufacturer"='Lenovo'
--? How many machines in Berlin are still on Windows 10?
SELECT count(*) FROM DevicesWithInventory WHERE "Site"='Berlin' AND "OS"='Windows 10'
--? devices enrolled in April 2025
SELECT count(*) FROM DevicesWithInventory WHERE year("Enrollment date")=2025 AND month("Enrollment date")=4
--? How many devices are out of warranty?
SELECT count(*) FROM DevicesWithInventory WHERE "Warranty end date"<'2025-06-02'
SELECT count(*) FROM DevicesWithInventory WHERE "Warranty end date"<='2025-06-02'
--? What's all our kit worth now?
SELECT sum("Net book value") FROM DevicesWithInventory
--? how many are sitting spare with nobody assigned
SELECT count(*) FROM DevicesWithInventory WHERE "Primary user UPN" IS NULL
--? How many mobiles does Sales have?
SELECT count(*) FROM DevicesWithInventory WHERE "Chassis type"='Smartphone' AND "Cost centre name"='Sales'
--? how many haven't been seen for over 30 days?
SELECT count(*) FROM DevicesWithInventory WHERE "Last check-in"<DATE '2025-06-02'-30
SELECT count(*) FROM DevicesWithInventory WHERE "Last check-in"<DATE '2025-06-01'-30
--? What percent of devices are encrypted?
/*among*/ SELECT avg("Encrypted"::INT) FROM DevicesWithInventory
--? compliance rate by office
SELECT avg(("Compliance"='Compliant')::INT) FROM DevicesWithInventory GROUP BY "Site"
--? Apple's share of our spend
/*among*/ SELECT sum("Purchase price") FILTER("Manufacturer"='Apple')/sum("Purchase price") FROM DevicesWithInventory
--? Devices bought per year
SELECT count(*) FROM DevicesWithInventory GROUP BY year("Purchase date")
--? Do we have more Dells or Lenovos?
/*among*/ SELECT count(*) FROM DevicesWithInventory WHERE "Manufacturer" IN ('Dell','Lenovo') GROUP BY "Manufacturer"
--? spend Q1 2025 vs Q1 2024
/*among*/ SELECT sum("Purchase price") FROM DevicesWithInventory WHERE quarter("Purchase date")=1 GROUP BY year("Purchase date")
--? Our 3 most common models
SELECT "Model" FROM DevicesWithInventory GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? Which department has spent the most?
/*first*/ SELECT "Cost centre name" FROM DevicesWithInventory GROUP BY 1 ORDER BY sum("Purchase price") DESC
--? How many laptops do we have? >> by brand
SELECT count(*) FROM DevicesWithInventory WHERE "Chassis type"='Laptop' GROUP BY "Manufacturer"
--? How much did we spend on hardware in 2024? >> only Toronto
SELECT sum("Purchase price") FROM DevicesWithInventory WHERE year("Purchase date")=2024 AND "Site"='Toronto'
--? How many machines in Berlin are still on Windows 10? >> and Dublin?
SELECT count(*) FROM DevicesWithInventory WHERE "Site"='Dublin' AND "OS"='Windows 10'
--? How many have Photoshop installed?
--? average battery health of our laptops
