-- today: 2025-04-03
CREATE TABLE _a AS SELECT i, DATE '2023-01-01'+num(i,'d',0,820)::INT AS d, pick(i,'m',[1,2,3,4,5,6,7,8,9]) AS m, CASE WHEN rnd(i,'n')<0.44 THEN 'New' ELSE 'Used' END AS nu, CASE WHEN nu='New' THEN 0 ELSE num(i,'a',1,8) END AS age, round([34000,52000,27000,33000,28500,41000,26000,39000,44000][m]*(1-age*0.075)*(0.9+rnd(i,'p')*0.25),-1) AS lp, lp-num(i,'x',0,250)*10 AS sp, round(lp*(0.86+rnd(i,'c')*0.1)) AS c FROM range(1,1801) t(i);
CREATE TABLE deals AS SELECT 50000+i AS "Deal #", d AS "Sale Date", d-num(i,'s',2,130)::INT AS "In Stock Date", pick(i,'st',['Riverside','Airport Road','Northgate']) AS "Store", pick(i,'r',['Marcus Bell','Tina Alvarez','Joe Kowalski','Priya Shah','Derek Owens','Lena Fischer','Sam Okafor']) AS "Salesperson", nu AS "New/Used", ['Toyota','Ford','Honda','Honda','Toyota','Ford','Hyundai','Hyundai','Jeep'][m] AS "Make", ['RAV4','F-150','Civic','CR-V','Camry','Explorer','Elantra','Santa Fe','Wrangler'][m] AS "Model", year(d)-age AS "Model Year", CASE WHEN age=0 THEN num(i,'o',3,60) ELSE age*num(i,'o',7000,14000) END AS "Odometer (mi)", lp AS "List Price", sp AS "Sale Price", c AS "Vehicle Cost", sp-c AS "Gross Profit", pick(i,'f',['Finance','Cash','Lease']) AS "Deal Type", CASE WHEN rnd(i,'t')<0.4 THEN num(i,'tv',15,180)*100 END AS "Trade-In Value", CASE WHEN rnd(i,'w')<0.35 THEN 'Y' ELSE 'N' END AS "Warranty Sold", pick(i,'l',['Walk-in','Website','AutoTrader','Referral','Phone']) AS "Lead Source" FROM _a;
--? how many cars did we sell in march
SELECT count(*) FROM deals WHERE "Sale Date">='2025-03-01'
--? revenue by store 2024
SELECT sum("Sale Price") FROM deals WHERE year("Sale Date")=2024 GROUP BY Store
--? top 3 salespeople by gross
SELECT Salesperson,sum("Gross Profit") FROM deals GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? average selling price of a used Civic
SELECT avg("Sale Price") FROM deals WHERE Model='Civic' AND "New/Used"='Used'
--? Which model sells the most?
/*first*/ SELECT Model FROM deals GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT Model FROM deals GROUP BY 1 ORDER BY sum("Sale Price") DESC
--? who sold deal 50412
SELECT Salesperson FROM deals WHERE "Deal #"=50412
--? leases this year
SELECT count(*) FROM deals WHERE "Deal Type"='Lease' AND year("Sale Date")=2025
--? avg mileage on used vehicles by make
SELECT avg("Odometer (mi)") FROM deals WHERE "New/Used"='Used' GROUP BY Make
--? How much profit did Tina make us last year?
SELECT sum("Gross Profit") FROM deals WHERE Salesperson='Tina Alvarez' AND year("Sale Date")=2024
--? deal count by lead source
SELECT count(*) FROM deals GROUP BY "Lead Source"
--? highest price we got for a Wrangler
SELECT max("Sale Price") FROM deals WHERE Model='Wrangler'
/*among*/ SELECT max("Sale Price") FROM deals WHERE Model='Wrangler'
--? total trade in value at Northgate
SELECT sum("Trade-In Value") FROM deals WHERE Store='Northgate'
--? how many 2021 model year Fords have we sold
SELECT count(*) FROM deals WHERE Make='Ford' AND "Model Year"=2021
--? number of deals over $45k
SELECT count(*) FROM deals WHERE "Sale Price">45000
--? warranty attach rate by salesperson
SELECT avg(("Warranty Sold"='Y')::INT) FROM deals GROUP BY Salesperson
--? new vs used average gross
/*among*/ SELECT avg("Gross Profit") FROM deals GROUP BY "New/Used"
--? gross margin % by make
SELECT sum("Gross Profit")/sum("Sale Price") FROM deals GROUP BY Make
SELECT avg("Gross Profit"/"Sale Price") FROM deals GROUP BY Make
--? revenue growth 2024 over 2023
/*among*/ SELECT sum("Sale Price") FILTER(year("Sale Date")=2024)/sum("Sale Price") FILTER(year("Sale Date")=2023)-1 FROM deals
/*among*/ SELECT sum("Sale Price") FILTER(year("Sale Date")=2024)-sum("Sale Price") FILTER(year("Sale Date")=2023) FROM deals
--? monthly units sold in 2024
SELECT count(*) FROM deals WHERE year("Sale Date")=2024 GROUP BY month("Sale Date")
--? what percent of deals had a trade-in
/*among*/ SELECT count("Trade-In Value")/count(*) FROM deals
--? average days from in stock to sale
SELECT avg("Sale Date"-"In Stock Date") FROM deals
--? how many cars did we sell below cost
SELECT count(*) FROM deals WHERE "Sale Price"<"Vehicle Cost"
--? which day of the week do we close the most deals
/*first*/ SELECT dayname("Sale Date") FROM deals GROUP BY 1 ORDER BY count(*) DESC
--? average discount off list price by store
SELECT avg("List Price"-"Sale Price") FROM deals GROUP BY Store
SELECT avg(1-"Sale Price"/"List Price") FROM deals GROUP BY Store
SELECT 1-sum("Sale Price")/sum("List Price") FROM deals GROUP BY Store
--? total gross profit in 2024 >> just Hondas
SELECT sum("Gross Profit") FROM deals WHERE year("Sale Date")=2024 AND Make='Honda'
--? how many deals at Riverside >> and Airport Road?
SELECT count(*) FROM deals WHERE Store='Airport Road'
--? average sale price by make >> by deal type instead
SELECT avg("Sale Price") FROM deals GROUP BY "Deal Type"
--? best selling colour
--? how much commission did Marcus earn
--? average APR on financed deals
