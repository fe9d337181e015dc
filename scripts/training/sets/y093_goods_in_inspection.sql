-- today: 2024-12-03
-- weight: 3
CREATE TABLE suppliers AS FROM (VALUES ('S01','Brenner Guss','Germany','Approved','Yes'),('S02','Taizhou Precision','China','Approved','Yes'),('S03','Lombardi Molle','Italy','Approved','No'),('S04','Kaveri Forge','India','Probation','Yes'),('S05','Silesia Metal','Poland','Approved','Yes'),('S06','Ningbo Seals','China','Probation','No'),('S07','Rhein Lager','Germany','Approved','Yes')) t("Supplier No","Supplier",Country,"Approval Status","ISO 9001");
CREATE TABLE parts AS SELECT 'PN-'||(3300+i) AS "Part No", ['Pump Housing','Drive Shaft','Return Spring','O-Ring Kit','Roller Bearing','Impeller','End Cap','Lip Seal','Coupling Hub','Needle Bearing'][i] AS "Part Name", ['Castings','Machined','Springs','Seals','Bearings','Castings','Machined','Seals','Machined','Bearings'][i] AS Family, [46,22.5,1.2,2.8,9.4,31,6.5,1.9,14,7.2][i] AS "Std Price", ['Uwe Lang','Marta Sol','Theo King'][1+i%3] AS Buyer FROM range(1,11) t(i);
CREATE TABLE receipts AS SELECT 'GRN'||(60000+i) AS GRN, 4500100+i//2 AS "PO Number", 'S0'||pick(i//2,'s',[2,1,5,4,7,3,6]) AS "Supplier No", "Part No", DATE '2023-07-03'+(i*516//1700)::INT AS "Received", CASE WHEN rnd(i,'l')<.22 THEN num(i,'ll',1,18) ELSE 0 END AS "Days Late", "Received"-"Days Late"::INT AS "Promised", num(i,'q',2,40)*25 AS "Qty Received", CASE WHEN rnd(i,'r')<(CASE WHEN "Supplier No" IN ('S04','S06') THEN .28 ELSE .1 END) THEN ceil("Qty Received"*rnd(i,'rq')*.3)::INT ELSE 0 END AS "Qty Rejected", "Qty Received"*"Std Price" AS "Receipt Value", "Qty Rejected"*"Std Price" AS "Reject Value", CASE WHEN "Qty Rejected">0 THEN pick(i,'d',['Dimensional','Surface finish','Corrosion','Wrong part','Transit damage']) END AS Defect, CASE WHEN "Qty Rejected"=0 THEN 'Accept' ELSE pick(i,'di',['Return to Vendor','Rework','Scrap']) END AS Disposition, pick(i,'c',['Yes','Yes','Yes','Yes','Yes','No']) AS "CoC Supplied", pick(i,'in',['Jana Vogel','Piet Smit','Lou Marin']) AS Inspector FROM range(1700) t(i) JOIN parts ON "Part No"='PN-'||(3300+num(i,'p',1,10)) ORDER BY i;
--? How many receipts last month?
SELECT count(*) FROM receipts WHERE Received>='2024-11-01'
--? receipt value by country this year
SELECT sum("Receipt Value") FROM receipts JOIN suppliers USING("Supplier No") WHERE year(Received)=2024 GROUP BY Country
--? Quantity rejected from Kaveri Forge
SELECT sum("Qty Rejected") FROM receipts WHERE "Supplier No"='S04'
--? how many impellers did we receive in October
SELECT sum("Qty Received") FROM receipts WHERE "Part No"='PN-3306' AND strftime(Received,'%Y%m')='202410'
--? Reject value by part family
SELECT sum("Reject Value") FROM receipts JOIN parts USING("Part No") GROUP BY Family
--? How many suppliers are on probation?
SELECT count(*) FROM suppliers WHERE "Approval Status"='Probation'
--? receipts per inspector
SELECT count(*) FROM receipts GROUP BY Inspector
--? What's the stuff we sent back worth?
SELECT sum("Reject Value") FROM receipts WHERE Disposition='Return to Vendor'
--? how many deliveries turned up rusty
SELECT count(*) FROM receipts WHERE Defect='Corrosion'
--? Who do we buy the most from?
/*first*/ SELECT Supplier FROM receipts JOIN suppliers USING("Supplier No") GROUP BY 1 ORDER BY sum("Receipt Value") DESC
--? how many shipments came without certs
SELECT count(*) FROM receipts WHERE "CoC Supplied"='No'
--? What's usually wrong with the bad batches?
/*first*/ SELECT Defect FROM receipts WHERE Defect IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
--? reject rate by supplier
SELECT sum("Qty Rejected")/sum("Qty Received") FROM receipts GROUP BY "Supplier No"
SELECT avg(("Qty Rejected">0)::INT) FROM receipts GROUP BY "Supplier No"
--? What percent of receipts were on time?
/*among*/ SELECT avg(("Days Late"=0)::INT) FROM receipts
--? China's share of receipt value
/*among*/ SELECT sum("Receipt Value") FILTER(Country='China')/sum("Receipt Value") FROM receipts JOIN suppliers USING("Supplier No")
--? reject value by quarter in 2024
SELECT sum("Reject Value") FROM receipts WHERE year(Received)=2024 GROUP BY quarter(Received)
--? Average days late, Germany vs China
/*among*/ SELECT avg("Days Late") FROM receipts JOIN suppliers USING("Supplier No") WHERE Country IN ('Germany','China') GROUP BY Country
--? Did we reject more units in November than October?
/*among*/ SELECT sum("Qty Rejected") FROM receipts WHERE Received>='2024-10-01' GROUP BY month(Received)
--? Top 3 parts by reject value
SELECT "Part Name" FROM receipts JOIN parts USING("Part No") GROUP BY 1 ORDER BY sum("Reject Value") DESC LIMIT 3
SELECT "Part No" FROM receipts GROUP BY 1 ORDER BY sum("Reject Value") DESC LIMIT 3
--? which buyer has the highest receipt value
/*first*/ SELECT Buyer FROM receipts JOIN parts USING("Part No") GROUP BY 1 ORDER BY sum("Receipt Value") DESC
--? Quantity rejected from Kaveri Forge >> by defect
SELECT sum("Qty Rejected") FROM receipts WHERE "Supplier No"='S04' AND Defect IS NOT NULL GROUP BY Defect
SELECT sum("Qty Rejected") FROM receipts WHERE "Supplier No"='S04' GROUP BY Defect
--? How many receipts last month? >> how many of them were late?
SELECT count(*) FROM receipts WHERE Received>='2024-11-01' AND "Days Late">0
--? how many impellers did we receive in October >> and drive shafts
SELECT sum("Qty Received") FROM receipts WHERE "Part No"='PN-3302' AND strftime(Received,'%Y%m')='202410'
--? How long does an inspection take?
--? import duty paid on parts from India
