-- today: 2025-03-05
CREATE TABLE buildings AS FROM (VALUES ('B1','Foundry Court','Leeds'),('B2','The Maltings','Leeds'),('B3','Cutlers Yard','Sheffield'),('B4','Lace House','Nottingham'),('B5','Minster View','York')) t("Bldg Code","Building","City");
CREATE TABLE rooms AS SELECT 'R'||(1000+i) AS "Room Ref", 'B'||pick(i,'b',[1,3,2,4,5]) AS "Bldg Code", pick(i,'t',['En-suite','Standard','Studio']) AS "Room Type", num(i,'f',0,7) AS "Floor", CASE "Room Type" WHEN 'Standard' THEN 120 WHEN 'En-suite' THEN 155 ELSE 215 END+num(i,'r',0,30) AS "Weekly Rent", CASE WHEN rnd(i,'v')<.11 THEN 'Vacant' ELSE 'Occupied' END AS "Room Status" FROM range(480) t(i);
CREATE TABLE tenancies AS SELECT 'T'||(5000+i) AS "Tenancy Ref", "Room Ref", ['Amy','Bilal','Chloe','Dan','Esme','Femi','Grace','Hao','Isla','Jay','Kiran','Lily','Max','Nina','Omar','Poppy','Raj','Sara','Theo','Uma','Will','Xin','Yara','Zak'][1+i%24]||' '||['Ali','Bell','Cox','Dean','Eze','Fox','Gill','Hunt','Iqbal','Jones','Kaur','Li','Marsh','Nash','Owen','Patel','Reid','Singh','Todd','Wang'][1+i//24] AS "Resident", pick(i,'y',['First year','Returner','Postgraduate']) AS "Study Stage", CASE WHEN rnd(i,'n')<.35 THEN 'International' ELSE 'Home' END AS "Fee Status", pick(i,'s',['Website','University nomination','Agent','Rebooker']) AS "Booking Source", DATE '2024-01-08'+num(i,'bk',0,225)::INT AS "Booked On", DATE '2024-09-07'+7*num(i,'st',0,2)::INT AS "Start Date", pick(i,'w',[44,51]) AS "Weeks", "Start Date"+7*"Weeks" AS "End Date", "Weeks"*"Weekly Rent" AS "Contract Value", round("Contract Value"*.67,2)::DOUBLE AS "Billed To Date", CASE WHEN rnd(i,'a')<.13 THEN num(i,'aa',80,2600) ELSE 0 END AS "Arrears", round("Billed To Date"-"Arrears",2) AS "Paid To Date", pick(i,'dp',[250,150,400]) AS "Deposit Held", CASE WHEN rnd(i,'g')<.7 THEN 'Yes' ELSE 'No' END AS "Guarantor", CASE WHEN "Study Stage"<>'Postgraduate' AND rnd(i,'rb')<.35 THEN 'Yes' ELSE 'No' END AS "Renewed Next Yr" FROM (SELECT *,substr("Room Ref",2)::INT-1000 i FROM rooms) WHERE "Room Status"='Occupied';
--? How many rooms do we have in Leeds?
SELECT count(*) FROM rooms JOIN buildings USING("Bldg Code") WHERE City='Leeds'
--? average weekly rent by room type
SELECT avg("Weekly Rent") FROM rooms JOIN buildings USING("Bldg Code") GROUP BY "Room Type"
--? Total arrears
SELECT sum(Arrears) FROM tenancies JOIN rooms USING("Room Ref") JOIN buildings USING("Bldg Code")
--? contract value by building
SELECT sum("Contract Value") FROM tenancies JOIN rooms USING("Room Ref") JOIN buildings USING("Bldg Code") GROUP BY Building
--? How many international postgraduates live with us?
SELECT count(*) FROM tenancies JOIN rooms USING("Room Ref") JOIN buildings USING("Bldg Code") WHERE "Fee Status"='International' AND "Study Stage"='Postgraduate'
--? bookings made in June
SELECT count(*) FROM tenancies JOIN rooms USING("Room Ref") JOIN buildings USING("Bldg Code") WHERE month("Booked On")=6
--? How much do we hold in deposits?
SELECT sum("Deposit Held") FROM tenancies JOIN rooms USING("Room Ref") JOIN buildings USING("Bldg Code")
--? how many voids have we got
SELECT count(*) FROM rooms JOIN buildings USING("Bldg Code") WHERE "Room Status"='Vacant'
--? Who owes us the most?
/*first*/ SELECT Resident FROM tenancies JOIN rooms USING("Room Ref") JOIN buildings USING("Bldg Code") ORDER BY Arrears DESC
--? How many freshers are at Lace House?
SELECT count(*) FROM tenancies JOIN rooms USING("Room Ref") JOIN buildings USING("Bldg Code") WHERE "Study Stage"='First year' AND Building='Lace House'
--? how much cash has come in so far
SELECT sum("Paid To Date") FROM tenancies JOIN rooms USING("Room Ref") JOIN buildings USING("Bldg Code")
--? How many are staying on with us?
SELECT count(*) FROM tenancies JOIN rooms USING("Room Ref") JOIN buildings USING("Bldg Code") WHERE "Renewed Next Yr"='Yes'
--? Occupancy rate by building
SELECT avg(("Room Status"='Occupied')::INT) FROM rooms JOIN buildings USING("Bldg Code") GROUP BY Building
--? what percent of residents have no guarantor
/*among*/ SELECT avg((Guarantor='No')::INT) FROM tenancies JOIN rooms USING("Room Ref") JOIN buildings USING("Bldg Code")
--? What share of billed rent have we collected?
/*among*/ SELECT sum("Paid To Date")/sum("Billed To Date") FROM tenancies JOIN rooms USING("Room Ref") JOIN buildings USING("Bldg Code")
--? bookings by month
SELECT count(*) FROM tenancies JOIN rooms USING("Room Ref") JOIN buildings USING("Bldg Code") GROUP BY month("Booked On")
--? Is rent higher in York than Sheffield?
/*among*/ SELECT avg("Weekly Rent") FROM rooms JOIN buildings USING("Bldg Code") WHERE City IN ('York','Sheffield') GROUP BY City
--? average contract value, home vs international
/*among*/ SELECT avg("Contract Value") FROM tenancies JOIN rooms USING("Room Ref") JOIN buildings USING("Bldg Code") GROUP BY "Fee Status"
--? Which building has the highest arrears?
/*first*/ SELECT Building FROM tenancies JOIN rooms USING("Room Ref") JOIN buildings USING("Bldg Code") GROUP BY 1 ORDER BY sum(Arrears) DESC
--? top 2 booking sources by contract value
SELECT "Booking Source",sum("Contract Value") FROM tenancies JOIN rooms USING("Room Ref") JOIN buildings USING("Bldg Code") GROUP BY 1 ORDER BY 2 DESC LIMIT 2
--? Total arrears >> by city
SELECT sum(Arrears) FROM tenancies JOIN rooms USING("Room Ref") JOIN buildings USING("Bldg Code") GROUP BY City
--? How many rooms do we have in Leeds? >> just studios
SELECT count(*) FROM rooms JOIN buildings USING("Bldg Code") WHERE City='Leeds' AND "Room Type"='Studio'
--? bookings made in June >> and August?
SELECT count(*) FROM tenancies JOIN rooms USING("Room Ref") JOIN buildings USING("Bldg Code") WHERE month("Booked On")=8
--? What did we spend on repairs at Foundry Court?
--? residents by nationality
