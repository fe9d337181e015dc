-- today: 2025-06-03
CREATE TABLE buildings AS FROM (VALUES ('B1','Aspen Court','Tacoma','Dana Ruiz',1988),('B2','The Foundry','Seattle','Marcus Lee',2016),('B3','Harbor View','Seattle','Dana Ruiz',2004),('B4','Willow Flats','Olympia','Priya Shah',1975),('B5','Summit Place','Tacoma','Marcus Lee',2020)) t("Bldg ID","Building","City","Property Manager","Year Built");
CREATE TABLE units AS SELECT 'U'||(100+i) "Unit ID", 'B'||num(i,'b',1,5) "Bldg ID", pick(i,'f',['1BR','2BR','Studio','3BR']) "Floorplan", CASE "Floorplan" WHEN 'Studio' THEN 420 WHEN '1BR' THEN 620 WHEN '2BR' THEN 880 ELSE 1150 END+num(i,'s',0,90) "Sq Ft", round("Sq Ft"*(2.1+rnd(i,'m')*.6))::INT "Market Rent", CASE WHEN rnd(i,'v')<.09 THEN 'Vacant' ELSE 'Occupied' END "Unit Status", CASE WHEN "Unit Status"='Occupied' THEN ['Ana','Ben','Cara','Dev','Eli','Faye','Gus','Hana','Ian','Jo','Kai','Lena'][1+i%12]||' '||['Abbott','Baird','Cho','Diaz','Evans','Frost','Gill','Huang','Iqbal','Jones','Kerr','Lund','Moss'][1+i%13] END "Resident", CASE WHEN "Unit Status"='Occupied' THEN "Market Rent"-num(i,'r',0,160) END "Lease Rent", CASE WHEN "Unit Status"='Occupied' THEN DATE '2020-01-01'+num(i,'i',0,1400)::INT END "Move In", CASE WHEN "Unit Status"='Occupied' THEN last_day(DATE '2025-06-10'+num(i,'e',0,350)::INT) END "Lease End", CASE WHEN "Unit Status"='Occupied' THEN num(i,'d',5,15)*100 END "Deposit Held" FROM range(1,151) t(i);
CREATE TABLE rent_ledger AS SELECT 'L'||right("Unit ID",3)||lpad(m::VARCHAR,2,'0') "Ledger Ref", "Unit ID", (DATE '2024-01-01'+to_months(m::INT))::DATE "Due Date", "Lease Rent"-CASE WHEN m<12 THEN 45 ELSE 0 END "Rent Charged", CASE WHEN m>12 AND rnd("Unit ID",'bad')<.1 AND rnd("Ledger Ref",'u')<.5 THEN 'Unpaid' WHEN rnd("Ledger Ref",'l')<.11 THEN 'Paid Late' ELSE 'Paid On Time' END "Pay Status", CASE WHEN "Pay Status"='Paid Late' THEN 75 ELSE 0 END "Late Fee", CASE WHEN "Pay Status"='Unpaid' THEN 0 ELSE "Rent Charged"+"Late Fee" END "Amount Received", "Rent Charged"+"Late Fee"-"Amount Received" "Open Balance", CASE "Pay Status" WHEN 'Paid Late' THEN "Due Date"+num("Ledger Ref",'p',6,25)::INT WHEN 'Paid On Time' THEN "Due Date" END "Received Date", CASE WHEN "Pay Status"<>'Unpaid' THEN pick("Unit ID",'pm',['ACH','Card','Check']) END "Method" FROM units, range(17) t(m) WHERE "Unit Status"='Occupied' ORDER BY 3,2;
CREATE TABLE _u AS FROM units JOIN buildings USING("Bldg ID");
CREATE TABLE _a AS SELECT *, year("Due Date") y, month("Due Date") m FROM rent_ledger JOIN _u USING("Unit ID");
--? How many units do we have in Seattle?
SELECT count(*) FROM _u WHERE City='Seattle'
--? rent charged by building last month
SELECT sum("Rent Charged") FROM _a WHERE y=2025 AND m=5 GROUP BY Building
--? Average market rent for a 2BR
SELECT avg("Market Rent") FROM _u WHERE Floorplan='2BR'
--? late fees this year
SELECT sum("Late Fee") FROM _a WHERE y=2025
--? How many leases end in August 2025?
SELECT count(*) FROM _u WHERE "Lease End"='2025-08-31'
--? total deposits held
SELECT sum("Deposit Held") FROM _u
--? How much did we receive by check in March?
SELECT sum("Amount Received") FROM _a WHERE y=2025 AND m=3 AND Method='Check'
--? how many apartments are sitting empty
SELECT count(*) FROM _u WHERE "Unit Status"='Vacant'
--? What are our total arrears?
SELECT sum("Open Balance") FROM _a
--? Which tenant owes us the most?
/*first*/ SELECT Resident FROM _a GROUP BY 1 ORDER BY sum("Open Balance") DESC
--? Who looks after Willow Flats?
SELECT "Property Manager" FROM buildings WHERE Building='Willow Flats'
--? how many doors does Marcus run
SELECT count(*) FROM _u WHERE "Property Manager"='Marcus Lee'
--? occupancy rate by building
SELECT avg(("Unit Status"='Occupied')::INT) FROM _u GROUP BY Building
--? What percent of payments were late in 2024?
/*among*/ SELECT avg(("Pay Status"='Paid Late')::INT) FROM _a WHERE y=2024
--? Market rent per square foot in Tacoma
/*among*/ SELECT sum("Market Rent")/sum("Sq Ft") FROM _u WHERE City='Tacoma'
/*among*/ SELECT avg("Market Rent"/"Sq Ft") FROM _u WHERE City='Tacoma'
--? amount received each month this year
SELECT sum("Amount Received") FROM _a WHERE y=2025 GROUP BY m
--? Rent charged Q1 2025 vs Q1 2024
/*among*/ SELECT sum("Rent Charged") FROM _a WHERE m<4 GROUP BY y
--? Is average lease rent higher at The Foundry than Harbor View?
/*among*/ SELECT avg("Lease Rent") FROM _u WHERE City='Seattle' GROUP BY Building
--? Which building has the highest open balance?
/*first*/ SELECT Building FROM _a GROUP BY 1 ORDER BY sum("Open Balance") DESC
--? 3 units with the highest market rent
SELECT "Unit ID" FROM _u ORDER BY "Market Rent" DESC LIMIT 3
--? How many units do we have in Seattle? >> by floorplan
SELECT count(*) FROM _u WHERE City='Seattle' GROUP BY Floorplan
--? Average market rent for a 2BR >> and a studio?
SELECT avg("Market Rent") FROM _u WHERE Floorplan='Studio'
--? late fees this year >> just Aspen Court
SELECT sum("Late Fee") FROM _a WHERE y=2025 AND Building='Aspen Court'
--? What did repairs cost at Harbor View?
--? how many residents have pets
