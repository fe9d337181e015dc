-- today: 2025-10-01
-- weight: 3
-- offers: false
CREATE TABLE endpoint_inventory AS SELECT 'IT'||(7000+i) AS "Asset tag", pick(i,'t',['Laptop','Desktop','Phone','Tablet']) AS "Device type", CASE WHEN "Device type" IN ('Phone','Tablet') THEN pick(i,'m',['Apple','Samsung']) ELSE pick(i,'m',['Dell','Lenovo','HP','Apple']) END AS "Make", CASE WHEN "Device type" IN ('Phone','Tablet') THEN CASE WHEN "Make"='Apple' THEN 'iOS' ELSE 'Android' END WHEN "Make"='Apple' THEN 'macOS' ELSE pick(i,'o',['Windows 11','Windows 10']) END AS "Operating system", pick(i,'d',['Operations','Sales','Engineering','Finance','HR']) AS "Department", pick(i,'l',['Toronto','Calgary','Montreal','Halifax']) AS "Office", pick(i,'s',['In use','In use','In use','In use','Spare','In repair','Lost']) AS "Lifecycle state", DATE '2020-01-06'+num(i,'p',0,2090)::INT AS "Purchase date", "Purchase date"+1095 AS "Warranty end", round(CASE WHEN "Device type" IN ('Phone','Tablet') THEN 450+rnd(i,'c')*700 ELSE 900+rnd(i,'c')*1700 END,2) AS "Purchase price", round("Purchase price"*greatest(0,1-(DATE '2025-09-30'-"Purchase date")/1825),2) AS "Book value", CASE WHEN rnd(i,'e')<0.88 THEN 'Yes' ELSE 'No' END AS "Encrypted", CASE WHEN rnd(i,'k')<0.8 THEN 'Compliant' ELSE 'Non-compliant' END AS "Compliance", floor(rnd(i,'r')**4*5)::INT AS "Repair count" FROM range(1250) t(i);
--? How many laptops do we have?
SELECT count(*) FROM endpoint_inventory WHERE "Device type"='Laptop'
SELECT count(*) FROM endpoint_inventory WHERE "Device type"='Laptop' AND "Lifecycle state"<>'Lost'
--? How many laptops do we have? >> by office
SELECT count(*) FROM endpoint_inventory WHERE "Device type"='Laptop' GROUP BY Office
SELECT count(*) FROM endpoint_inventory WHERE "Device type"='Laptop' AND "Lifecycle state"<>'Lost' GROUP BY Office
--? How much did we spend on devices this year?
SELECT sum("Purchase price") FROM endpoint_inventory WHERE year("Purchase date")=2025
--? How much did we spend on devices this year? >> and in 2023?
SELECT sum("Purchase price") FROM endpoint_inventory WHERE year("Purchase date")=2023
--? devices by operating system
SELECT count(*) FROM endpoint_inventory GROUP BY "Operating system"
--? Total book value by department
SELECT sum("Book value") FROM endpoint_inventory GROUP BY Department
--? Average price of a Dell laptop
SELECT avg("Purchase price") FROM endpoint_inventory WHERE "Device type"='Laptop' AND Make='Dell'
--? How many devices are still on Windows 10?
SELECT count(*) FROM endpoint_inventory WHERE "Operating system"='Windows 10'
--? Spare phones in Toronto
SELECT count(*) FROM endpoint_inventory WHERE "Lifecycle state"='Spare' AND "Device type"='Phone' AND Office='Toronto'
--? How many warranties end in 2026?
SELECT count(*) FROM endpoint_inventory WHERE year("Warranty end")=2026
--? How many devices aren't encrypted?
SELECT count(*) FROM endpoint_inventory WHERE Encrypted='No'
--? Devices bought last month
SELECT count(*) FROM endpoint_inventory WHERE year("Purchase date")=2025 AND month("Purchase date")=9
--? total repairs by make
SELECT sum("Repair count") FROM endpoint_inventory GROUP BY Make
--? How much kit has gone missing?
SELECT count(*) FROM endpoint_inventory WHERE "Lifecycle state"='Lost'
SELECT sum("Purchase price") FROM endpoint_inventory WHERE "Lifecycle state"='Lost'
SELECT sum("Book value") FROM endpoint_inventory WHERE "Lifecycle state"='Lost'
--? What's all our gear worth now?
SELECT sum("Book value") FROM endpoint_inventory
SELECT sum("Book value") FROM endpoint_inventory WHERE "Lifecycle state"<>'Lost'
--? What percent of devices are compliant?
/*among*/ SELECT (SELECT count(*) FROM endpoint_inventory WHERE Compliance='Compliant')/(SELECT count(*) FROM endpoint_inventory)
--? Encryption rate by office
SELECT avg((Encrypted='Yes')::INT) FROM endpoint_inventory GROUP BY Office
--? Apple's share of our spend
/*among*/ SELECT (SELECT sum("Purchase price") FROM endpoint_inventory WHERE Make='Apple')/(SELECT sum("Purchase price") FROM endpoint_inventory)
--? What share of laptops are in repair?
/*among*/ SELECT (SELECT count(*) FROM endpoint_inventory WHERE ("Device type"='Laptop') AND ("Lifecycle state"='In repair'))/(SELECT count(*) FROM endpoint_inventory WHERE "Device type"='Laptop')
--? Spend by purchase year
SELECT sum("Purchase price") FROM endpoint_inventory GROUP BY year("Purchase date")
--? Did we buy more devices in 2024 than 2023?
/*among*/ SELECT (SELECT count(*) FROM endpoint_inventory WHERE year("Purchase date")=2024), (SELECT count(*) FROM endpoint_inventory WHERE year("Purchase date")=2023)
/*among*/ SELECT (SELECT count(*) FROM endpoint_inventory WHERE year("Purchase date")=2024)-(SELECT count(*) FROM endpoint_inventory WHERE year("Purchase date")=2023)
/*among*/ SELECT (SELECT count(*) FROM endpoint_inventory WHERE year("Purchase date")=2024)/(SELECT count(*) FROM endpoint_inventory WHERE year("Purchase date")=2023)-1
--? Lenovo vs HP average price
/*among*/ SELECT (SELECT avg("Purchase price") FROM endpoint_inventory WHERE Make='Lenovo'), (SELECT avg("Purchase price") FROM endpoint_inventory WHERE Make='HP')
/*among*/ SELECT (SELECT avg("Purchase price") FROM endpoint_inventory WHERE Make='Lenovo')-(SELECT avg("Purchase price") FROM endpoint_inventory WHERE Make='HP')
--? Does Sales have more phones than Engineering?
/*among*/ SELECT (SELECT count(*) FROM endpoint_inventory WHERE ("Device type"='Phone') AND (Department='Sales')), (SELECT count(*) FROM endpoint_inventory WHERE ("Device type"='Phone') AND (Department='Engineering'))
/*among*/ SELECT (SELECT count(*) FROM endpoint_inventory WHERE ("Device type"='Phone') AND (Department='Sales'))-(SELECT count(*) FROM endpoint_inventory WHERE ("Device type"='Phone') AND (Department='Engineering'))
--? Which department has the most non-compliant devices?
/*first*/ SELECT Department FROM endpoint_inventory WHERE Compliance='Non-compliant' GROUP BY Department ORDER BY count(*) DESC NULLS LAST LIMIT 1
--? Top 3 makes by spend
SELECT Make, sum("Purchase price") FROM endpoint_inventory GROUP BY Make ORDER BY sum("Purchase price") DESC NULLS LAST LIMIT 3
--? Top 3 makes by spend >> laptops only
SELECT Make, sum("Purchase price") FROM endpoint_inventory WHERE "Device type"='Laptop' GROUP BY Make ORDER BY sum("Purchase price") DESC NULLS LAST LIMIT 3
--? Which office has the fewest devices?
/*first*/ SELECT Office FROM endpoint_inventory GROUP BY Office ORDER BY count(*) ASC NULLS LAST LIMIT 1
--? 5 most expensive devices
SELECT "Asset tag", sum("Purchase price") FROM endpoint_inventory GROUP BY "Asset tag" ORDER BY sum("Purchase price") DESC NULLS LAST LIMIT 5
--? How much did repairs cost us?
--? How many software licences do we have?
