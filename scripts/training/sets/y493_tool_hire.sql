-- today: 2025-10-03
-- weight: 3
CREATE TABLE depots AS FROM (VALUES ('LDS','Leeds','North','Gary Holt'),('MAN','Manchester','North','Priya Shah'),('BHM','Birmingham','Midlands','Tom Reeve'),('NOT','Nottingham','Midlands','Sara Quinn'),('BRS','Bristol','South','Alun Rees')) t("Depot Code","Depot Name","Region","Manager");
CREATE TABLE equipment AS FROM (VALUES ('EX15','Mini Digger','Plant',95,18000),('DM01','Dumper','Plant',70,12000),('SC19','Scissor Lift','Access',85,14000),('TW06','Scaffold Tower','Access',28,1600),('BR11','Breaker','Power Tools',32,900),('FS20','Floor Sander','Power Tools',38,1400),('GN05','Generator','Site Services',42,2200),('DH40','Dehumidifier','Site Services',18,650)) t("Item Code","Description","Category","Day Rate","Replacement Cost");
CREATE TABLE accounts AS SELECT 'A'||(100+i) AS "Account No", ['Ashby','Brook','Carver','Dunmore','Elland','Foxton'][i%6+1]||' '||['Builders','Groundworks','Roofing','Interiors','Landscapes'][i//6+1] AS "Account Name", pick(i,'t',['30 Days','Cash','60 Days']) AS "Terms", num(i,'l',2,20)*1000 AS "Credit Limit" FROM range(30) t(i);
CREATE TABLE _h AS SELECT i, DATE '2024-01-02'+num(i,'d',0,637)::INT AS d, num(i,'n',1,14)::INT AS n, pick(i,'e',['EX15','BR11','TW06','GN05','DM01','SC19','FS20','DH40']) AS c FROM range(2400) t(i);
CREATE TABLE hires AS SELECT 'H'||(50000+i) AS "Contract No", d AS "On Hire Date", d+n AS "Due Back", CASE WHEN d+n<DATE '2025-10-01' AND NOT (d>DATE '2025-08-01' AND rnd(i,'o')<0.06) THEN least(d+n+CASE WHEN rnd(i,'l')<0.18 THEN num(i,'k',1,4)::INT ELSE 0 END,DATE '2025-09-30') END AS "Off Hire Date", pick(i,'p',['LDS','MAN','BHM','BRS','NOT']) AS "Depot Code", 'A'||(100+floor(rnd(i,'a')**1.4*30)::INT) AS "Account No", c AS "Item Code", n AS "Days Charged", n*"Day Rate" AS "Hire Charge", CASE WHEN rnd(i,'t')<0.4 THEN 45 ELSE 0 END AS "Transport Charge", CASE WHEN "Off Hire Date" IS NOT NULL AND rnd(i,'g')<0.08 THEN num(i,'x',30,600) ELSE 0 END AS "Damage Charge", "Hire Charge"+"Transport Charge"+"Damage Charge" AS "Total Net", CASE WHEN "Off Hire Date" IS NULL THEN 'On Hire' ELSE 'Returned' END AS "Status" FROM _h JOIN equipment ON c="Item Code" ORDER BY i;
--? How many hires last month?
SELECT count(*) FROM hires WHERE "On Hire Date">='2025-09-01'
--? Revenue by depot this year
SELECT sum("Total Net") FROM hires WHERE year("On Hire Date")=2025 GROUP BY "Depot Code"
SELECT sum("Hire Charge") FROM hires WHERE year("On Hire Date")=2025 GROUP BY "Depot Code"
--? total damage charges in 2024
SELECT sum("Damage Charge") FROM hires WHERE year("On Hire Date")=2024
SELECT sum("Damage Charge") FROM hires WHERE year("Off Hire Date")=2024
--? How many mini digger hires has Leeds had?
SELECT count(*) FROM hires WHERE "Item Code"='EX15' AND "Depot Code"='LDS'
--? hires by category
SELECT count(*) FROM hires JOIN equipment USING("Item Code") GROUP BY Category
--? What's the day rate for a scissor lift?
SELECT "Day Rate" FROM equipment WHERE "Item Code"='SC19'
--? Average hire charge for power tools
SELECT avg("Hire Charge") FROM hires JOIN equipment USING("Item Code") WHERE Category='Power Tools'
--? How much kit is out right now?
SELECT count(*) FROM hires WHERE Status='On Hire'
--? how long do people keep a generator?
SELECT avg("Days Charged") FROM hires WHERE "Item Code"='GN05'
SELECT avg("Off Hire Date"-"On Hire Date") FROM hires WHERE "Item Code"='GN05'
--? What did we make on delivery this year?
SELECT sum("Transport Charge") FROM hires WHERE year("On Hire Date")=2025
--? Who's our biggest customer?
/*first*/ SELECT "Account Name" FROM hires JOIN accounts USING("Account No") GROUP BY 1 ORDER BY sum("Total Net") DESC
--? how many hires are overdue
SELECT count(*) FROM hires WHERE Status='On Hire' AND "Due Back"<'2025-10-03'
--? What share of hires come back late?
/*among*/ SELECT avg(("Off Hire Date">"Due Back")::INT) FROM hires
/*among*/ SELECT count(*) FILTER("Off Hire Date">"Due Back")/count(*) FROM hires
--? What percent of revenue comes from the North?
/*among*/ SELECT sum("Total Net") FILTER(Region='North')/sum("Total Net") FROM hires JOIN depots USING("Depot Code")
/*among*/ SELECT sum("Hire Charge") FILTER(Region='North')/sum("Hire Charge") FROM hires JOIN depots USING("Depot Code")
--? share of hires with a damage charge
/*among*/ SELECT avg(("Damage Charge">0)::INT) FROM hires
/*among*/ SELECT avg(("Damage Charge">0)::INT) FROM hires WHERE Status='Returned'
--? Monthly hires this year
SELECT count(*) FROM hires WHERE year("On Hire Date")=2025 GROUP BY month("On Hire Date")
--? Leeds vs Manchester on hire charges
/*among*/ SELECT sum("Hire Charge") FROM hires WHERE "Depot Code" IN ('LDS','MAN') GROUP BY "Depot Code"
--? Did we do more hires in Q3 than Q2?
/*among*/ SELECT count(*) FROM hires WHERE "On Hire Date">='2025-04-01' GROUP BY quarter("On Hire Date")
--? Top 3 items by hire charge
SELECT Description,sum("Hire Charge") FROM hires JOIN equipment USING("Item Code") GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? Which depot has the fewest hires?
/*first*/ SELECT "Depot Name" FROM hires JOIN depots USING("Depot Code") GROUP BY 1 ORDER BY count(*)
--? How many hires last month? >> just Bristol
SELECT count(*) FROM hires WHERE "On Hire Date">='2025-09-01' AND "Depot Code"='BRS'
--? hires by category >> only this year
SELECT count(*) FROM hires JOIN equipment USING("Item Code") WHERE year("On Hire Date")=2025 GROUP BY Category
--? What's the day rate for a scissor lift? >> and a dumper?
SELECT "Day Rate" FROM equipment WHERE "Item Code"='DM01'
--? What did we spend on servicing the diggers?
--? Revenue by sales rep
