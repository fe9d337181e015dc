-- today: 2025-03-03
-- weight: 3
CREATE TABLE rent_roll AS SELECT 'U'||(100+i) AS "Unit", pick(i,'1p06_rent_roll',['Maple Court', 'Harbor View', 'Elm Towers', 'Cedar Park', 'The Lofts']) AS "Property", num(i,'2n06_rent_roll',1,3) AS "BD", "BD"*330+num(i,'3n06_rent_roll',150,320) AS "Sq Ft", if(rnd(i,'4r06_rent_roll')<.09,'Vacant',if(i%13=0,'Notice','Current')) AS "Status", if("Status"='Vacant',NULL,['Ann','Bo','Cy','Di','Ed','Flo','Gus','Hal','Ida','Jo','Kim','Lou','Max','Ned','Ora','Pat','Ray','Sue','Ty','Val','Wes'][1+i%21]||' '||['Ash','Bell','Cole','Diaz','Eng','Fox','Gray','Hill','Ito','Judd','King','Lee','Moss','Nash','Orr','Pike','Roy','Shaw','Tate','Wu'][1+i//21]) AS "Resident", "Sq Ft"+num(i,'6n06_rent_roll',400,700) AS "Market Rent", if("Status"='Vacant',NULL,"Market Rent"-num(i,'7n06_rent_roll',0,150)) AS "Lease Rent", if("Status"='Vacant',0,"BD"*500) AS "Deposit Held", if("Status"='Vacant',NULL,DATE '2024-01-01'+(i*425//420)::INT) AS "Move In", ("Move In"+INTERVAL 2 YEAR)::DATE AS "Lease To", if("Status"!='Vacant' AND rnd(i,'11r06_rent_roll')<.07,num(i,'11n06_rent_roll',100,3900),0) AS "Past Due" FROM range(420) t(i);
--? How many units are vacant?
SELECT count(*) FROM rent_roll WHERE "Status"='Vacant'
--? Average lease rent
SELECT avg("Lease Rent") FROM rent_roll
--? total past due
SELECT sum("Past Due") FROM rent_roll
--? units per building
SELECT count(*) FROM rent_roll GROUP BY "Property"
--? Deposits held at Elm Towers
SELECT sum("Deposit Held") FROM rent_roll WHERE "Property"='Elm Towers'
--? move ins last month
SELECT count(*) FROM rent_roll WHERE date_trunc('month',"Move In")='2025-02-01'
--? How many leases end this year?
SELECT count(*) FROM rent_roll WHERE year("Lease To")=2025
SELECT count(*) FROM rent_roll WHERE year("Lease To")=2025 AND "Lease To">='2025-03-03'
--? average market rent for 2 beds
SELECT avg("Market Rent") FROM rent_roll WHERE "BD"=2
--? Who's in arrears?
SELECT "Resident" FROM rent_roll WHERE "Past Due">0
--? Which building has the most empties?
/*first*/ SELECT "Property" FROM rent_roll WHERE "Status"='Vacant' GROUP BY "Property" ORDER BY count(*) DESC
--? How big are our apartments on average?
SELECT avg("Sq Ft") FROM rent_roll
--? Who owes us the most?
/*first*/ SELECT "Resident" FROM rent_roll GROUP BY "Resident" ORDER BY sum("Past Due") DESC
--? occupancy rate
/*among*/ SELECT avg(coalesce("Status"!='Vacant',false)::INT) FROM rent_roll
--? What percent of units are on notice?
/*among*/ SELECT avg(coalesce("Status"='Notice',false)::INT) FROM rent_roll
--? market rent per square foot
/*among*/ SELECT sum("Market Rent")/sum("Sq Ft") FROM rent_roll
/*among*/ SELECT avg("Market Rent"/"Sq Ft") FROM rent_roll
--? move ins by month in 2024
SELECT count(*) FROM rent_roll WHERE year("Move In")=2024 GROUP BY date_trunc('month',"Move In")
--? Maple Court vs Harbor View average lease rent
/*among*/ SELECT avg("Lease Rent") FROM rent_roll WHERE "Property" IN('Maple Court','Harbor View') GROUP BY "Property"
--? Did more people move in in January or February 2025?
/*among*/ SELECT count(*) FROM rent_roll WHERE year("Move In")=2025 GROUP BY date_trunc('month',"Move In")
--? Top 3 properties by past due
SELECT "Property" FROM rent_roll GROUP BY "Property" ORDER BY sum("Past Due") DESC LIMIT 3
--? Which property has the lowest average market rent?
/*first*/ SELECT "Property" FROM rent_roll GROUP BY "Property" ORDER BY avg("Market Rent") ASC
--? How many units are vacant? >> at Cedar Park?
SELECT count(*) FROM rent_roll WHERE "Status"='Vacant' AND "Property"='Cedar Park'
--? Average lease rent >> by bedrooms
SELECT avg("Lease Rent") FROM rent_roll GROUP BY "BD"
--? total past due >> by property
SELECT sum("Past Due") FROM rent_roll GROUP BY "Property"
--? How many tenants have pets?
--? repair costs last year
