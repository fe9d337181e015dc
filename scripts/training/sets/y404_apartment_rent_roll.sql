-- today: 2025-08-03
-- weight: 3
-- offers: false
CREATE TABLE RentRoll_Jul2025 AS SELECT ['Alder Court','The Foundry','Riverwalk','Parkside','Summit Lofts'][i%5+1] AS "Property", chr(65+(i%5)::INT)||'-'||(101+i//5) AS "Unit", pick(i,'t',['1 Bed','2 Bed','Studio','3 Bed']) AS "Floorplan", CASE "Floorplan" WHEN 'Studio' THEN 430 WHEN '1 Bed' THEN 640 WHEN '2 Bed' THEN 920 ELSE 1200 END+num(i,'q',0,110) AS "Sq. Ft.", CASE WHEN rnd(i,'s')<.08 THEN 'Vacant' ELSE 'Occupied' END AS "Unit Status", CASE WHEN "Unit Status"='Occupied' THEN ['Abbot','Boyd','Cruz','Diaz','Ernst','Ford','Gill','Hale','Ito','Judd','Kerr','Lowe','Moss','Nash','Ortiz','Pike','Quinn','Roth','Soto','Tran'][i%20+1]||', '||['Ana','Ben','Cara','Dale','Eve','Finn','Gus','Hana','Ivan','Jo','Kim','Leo','Mia','Ned','Opal','Paul','Rita','Sam','Tia','Vic','Wes'][i//20+1] END AS "Resident", round(500+"Sq. Ft."*(1.4+(i%5)*.13+rnd(i,'m')*.2)) AS "Market Rent", CASE WHEN "Unit Status"='Occupied' THEN round("Market Rent"*(.89+rnd(i,'r')*.12)) END AS "Lease Rent", CASE WHEN "Unit Status"='Occupied' THEN pick(i,'dp',[500,1000,1500]) END AS "Deposit Held", CASE WHEN "Unit Status"='Occupied' THEN DATE '2021-06-01'+num(i,'d',0,1521)::INT END AS "Move-In", CASE WHEN "Unit Status"='Occupied' THEN last_day(DATE '2025-08-01'+num(i,'e',0,360)::INT) END AS "Lease End", CASE WHEN "Unit Status"='Occupied' AND rnd(i,'b')<.11 THEN round(rnd(i,'b2')*4200+60,2) ELSE 0 END AS "Balance Due", CASE WHEN rnd(i,'v')<.35 THEN 'Y' ELSE 'N' END AS "Renovated?", CASE WHEN "Unit Status"='Occupied' THEN pick(i,'pe',[0,0,1,2]) END AS "Pets" FROM range(0,420) t(i);
--? How many units are vacant?
SELECT count(*) FROM RentRoll_Jul2025 WHERE "Unit Status"='Vacant'
--? How many units are vacant? >> by property
SELECT count(*) FROM RentRoll_Jul2025 WHERE "Unit Status"='Vacant' GROUP BY "Property"
--? Total lease rent at Riverwalk
SELECT sum("Lease Rent") FROM RentRoll_Jul2025 WHERE "Property"='Riverwalk'
--? Total lease rent at Riverwalk >> and Parkside?
SELECT sum("Lease Rent") FROM RentRoll_Jul2025 WHERE "Property"='Parkside'
--? average rent for a 2 bed
SELECT avg("Lease Rent") FROM RentRoll_Jul2025 WHERE "Floorplan"='2 Bed'
SELECT avg("Market Rent") FROM RentRoll_Jul2025 WHERE "Floorplan"='2 Bed'
--? How many leases end next month?
SELECT count(*) FROM RentRoll_Jul2025 WHERE strftime("Lease End",'%Y-%m')='2025-09'
--? Total deposits held
SELECT sum("Deposit Held") FROM RentRoll_Jul2025
--? move-ins this year
SELECT count(*) FROM RentRoll_Jul2025 WHERE year("Move-In")=2025
--? Balance due by property
SELECT sum("Balance Due") FROM RentRoll_Jul2025 GROUP BY "Property"
--? Who lives in C-110?
SELECT "Resident" FROM RentRoll_Jul2025 WHERE "Unit"='C-110'
--? Average square footage by floorplan
SELECT avg("Sq. Ft.") FROM RentRoll_Jul2025 GROUP BY "Floorplan"
--? how many studios at The Foundry
SELECT count(*) FROM RentRoll_Jul2025 WHERE "Floorplan"='Studio' AND "Property"='The Foundry'
--? Market rent on our vacant units
SELECT sum("Market Rent") FROM RentRoll_Jul2025 WHERE "Unit Status"='Vacant'
--? Who's delinquent?
SELECT "Resident" FROM RentRoll_Jul2025 WHERE "Balance Due">0
SELECT "Resident","Balance Due" FROM RentRoll_Jul2025 WHERE "Balance Due">0
--? How many doors do we manage?
SELECT count(*) FROM RentRoll_Jul2025
--? What's our occupancy?
/*among*/ SELECT count(*) FILTER (WHERE "Unit Status"='Occupied')/count(*) FROM RentRoll_Jul2025
--? Vacancy rate by floorplan
SELECT count(*) FILTER (WHERE "Unit Status"='Vacant')/count(*) FROM RentRoll_Jul2025 GROUP BY "Floorplan"
--? lease rent per square foot
SELECT sum("Lease Rent")/sum("Sq. Ft.") FROM RentRoll_Jul2025 WHERE "Unit Status"='Occupied'
SELECT avg(("Lease Rent")/nullif("Sq. Ft.",0)) FROM RentRoll_Jul2025 WHERE "Unit Status"='Occupied'
--? What percent of units are renovated?
/*among*/ SELECT count(*) FILTER (WHERE "Renovated?"='Y')/count(*) FROM RentRoll_Jul2025
--? Lease expirations by month
SELECT count(*) FROM RentRoll_Jul2025 WHERE "Lease End" IS NOT NULL GROUP BY date_trunc('month',"Lease End")
--? Do renovated units rent for more?
/*among*/ SELECT (SELECT avg("Lease Rent") FROM RentRoll_Jul2025 WHERE "Renovated?"='Y'), (SELECT avg("Lease Rent") FROM RentRoll_Jul2025 WHERE "Renovated?"='N')
/*among*/ SELECT (SELECT avg("Lease Rent") FROM RentRoll_Jul2025 WHERE "Renovated?"='Y')-(SELECT avg("Lease Rent") FROM RentRoll_Jul2025 WHERE "Renovated?"='N')
/*among*/ SELECT (SELECT avg("Market Rent") FROM RentRoll_Jul2025 WHERE "Renovated?"='Y'), (SELECT avg("Market Rent") FROM RentRoll_Jul2025 WHERE "Renovated?"='N')
/*among*/ SELECT (SELECT avg("Market Rent") FROM RentRoll_Jul2025 WHERE "Renovated?"='Y')-(SELECT avg("Market Rent") FROM RentRoll_Jul2025 WHERE "Renovated?"='N')
--? Average rent at Summit Lofts vs Alder Court
/*among*/ SELECT (SELECT avg("Lease Rent") FROM RentRoll_Jul2025 WHERE "Property"='Summit Lofts'), (SELECT avg("Lease Rent") FROM RentRoll_Jul2025 WHERE "Property"='Alder Court')
/*among*/ SELECT (SELECT avg("Lease Rent") FROM RentRoll_Jul2025 WHERE "Property"='Summit Lofts')-(SELECT avg("Lease Rent") FROM RentRoll_Jul2025 WHERE "Property"='Alder Court')
/*among*/ SELECT (SELECT avg("Market Rent") FROM RentRoll_Jul2025 WHERE "Property"='Summit Lofts'), (SELECT avg("Market Rent") FROM RentRoll_Jul2025 WHERE "Property"='Alder Court')
/*among*/ SELECT (SELECT avg("Market Rent") FROM RentRoll_Jul2025 WHERE "Property"='Summit Lofts')-(SELECT avg("Market Rent") FROM RentRoll_Jul2025 WHERE "Property"='Alder Court')
--? Move-ins by year
SELECT count(*) FROM RentRoll_Jul2025 WHERE "Move-In" IS NOT NULL GROUP BY year("Move-In")
--? Which 5 residents owe the most?
SELECT "Resident" FROM RentRoll_Jul2025 ORDER BY "Balance Due" DESC NULLS LAST LIMIT 5
--? Which 5 residents owe the most? >> just at Riverwalk, top 3
SELECT "Resident" FROM RentRoll_Jul2025 WHERE "Property"='Riverwalk' ORDER BY "Balance Due" DESC NULLS LAST LIMIT 3
--? Which property has the lowest occupancy?
/*first*/ SELECT "Property" FROM RentRoll_Jul2025 GROUP BY "Property" ORDER BY count(*) FILTER (WHERE "Unit Status"='Occupied')/count(*) ASC NULLS LAST
--? Unit with the highest market rent
/*first*/ SELECT "Unit" FROM RentRoll_Jul2025 ORDER BY "Market Rent" DESC NULLS LAST
--? Which property brings in the most rent?
/*first*/ SELECT "Property" FROM RentRoll_Jul2025 GROUP BY "Property" ORDER BY sum("Lease Rent") DESC NULLS LAST
--? maintenance cost per unit
--? How many evictions did we file this year?
