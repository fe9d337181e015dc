-- today: 2025-09-03
CREATE TABLE stockbook AS SELECT 'S'||(3000+i) AS "Stock No", ['Ford','Volkswagen','Ford','BMW','Toyota','Kia','Audi','Nissan'][m] AS Make, ['Fiesta','Golf','Kuga','3 Series','Yaris','Sportage','A3','Leaf'][m] AS Model, num(i,'y',2015,2022) AS "Reg Year", CASE m WHEN 8 THEN 'Electric' WHEN 5 THEN 'Hybrid' ELSE pick(i,'f',['Petrol','Diesel']) END AS Fuel, CASE WHEN m IN(5,8) THEN 'Automatic' ELSE pick(i,'g',['Manual','Automatic']) END AS Gearbox, pick(i,'c',['Black','Grey','White','Blue','Red']) AS Colour, (2024-"Reg Year")*num(i,'mi',5000,11000) AS Mileage, pick(i,'s',['Part Exchange','Auction','Private Purchase']) AS Source, pick(i,'si',['Derby','Stoke','Telford']) AS Site, DATE '2023-11-01'+num(i,'d',0,665)::INT AS "Date In", [7000,11000,12000,16000,9000,13000,14000,8500][m]+("Reg Year"-2018)*800+num(i,'p',-900,900) AS "Purchase Price", num(i,'pr',80,950) AS "Prep Cost", round("Purchase Price"*1.2,-2)::INT+395 AS "Advertised Price", CASE WHEN "Date In"+num(i,'w',4,120)::INT<='2025-08-31' THEN "Date In"+num(i,'w',4,120)::INT END AS "Date Sold", CASE WHEN "Date Sold" IS NULL THEN 'In Stock' ELSE 'Sold' END AS Status, coalesce("Date Sold",DATE '2025-08-31')-"Date In" AS "Days In Stock", CASE WHEN Status='Sold' THEN "Advertised Price"-num(i,'o',0,18)*50 END AS "Sold Price", "Sold Price"-"Purchase Price"-"Prep Cost" AS "Gross Profit", CASE WHEN Status='Sold' THEN pick(i,'e',['Gary Holt','Nadia Khan','Lee Burton','Amy Frost','Owen Pryce']) END AS "Sales Exec", CASE WHEN Status='Sold' THEN pick(i,'fi',['N','Y']) END AS Financed FROM (SELECT i,pick(i,'m',range(1,9)) m FROM range(1100) t(i));
--? How many cars did we sell last month?
SELECT count(*) FROM stockbook WHERE "Date Sold">='2025-08-01'
--? profit by site this year
SELECT sum("Gross Profit") FROM stockbook WHERE year("Date Sold")=2025 GROUP BY Site
--? how many diesels are in stock
SELECT count(*) FROM stockbook WHERE Fuel='Diesel' AND Status='In Stock'
--? Average selling price of a Golf
SELECT avg("Sold Price") FROM stockbook WHERE Model='Golf'
--? revenue 2024
SELECT sum("Sold Price") FROM stockbook WHERE year("Date Sold")=2024
--? average mileage by make
SELECT avg(Mileage) FROM stockbook GROUP BY Make
--? How many cars did we buy at auction this year?
SELECT count(*) FROM stockbook WHERE Source='Auction' AND year("Date In")=2025
--? how much cash is tied up on the forecourt
SELECT sum("Purchase Price") FROM stockbook WHERE Status='In Stock'
SELECT sum("Purchase Price"+"Prep Cost") FROM stockbook WHERE Status='In Stock'
--? How long does it take us to shift a car?
SELECT avg("Days In Stock") FROM stockbook WHERE Status='Sold'
--? average recon per car
SELECT avg("Prep Cost") FROM stockbook
--? how many trade-ins have we taken?
SELECT count(*) FROM stockbook WHERE Source='Part Exchange'
--? How much do we knock off the sticker on average?
SELECT avg("Advertised Price"-"Sold Price") FROM stockbook
SELECT avg(1-"Sold Price"/"Advertised Price") FROM stockbook
--? What share of cars sold went on finance?
/*among*/ SELECT avg((Financed='Y')::INT) FROM stockbook
--? profit margin on BMWs
SELECT sum("Gross Profit")/sum("Sold Price") FROM stockbook WHERE Make='BMW'
SELECT avg("Gross Profit"/"Sold Price") FROM stockbook WHERE Make='BMW'
--? what percent of current stock is automatic
/*among*/ SELECT avg((Gearbox='Automatic')::INT) FROM stockbook WHERE Status='In Stock'
--? Cars sold each month this year
SELECT count(*) FROM stockbook WHERE year("Date Sold")=2025 GROUP BY month("Date Sold")
--? do we make more per car on petrol or diesel?
/*among*/ SELECT avg("Gross Profit") FROM stockbook WHERE Fuel IN('Petrol','Diesel') GROUP BY Fuel
--? profit Q2 2025 vs Q2 2024
/*among*/ SELECT sum("Gross Profit") FROM stockbook WHERE quarter("Date Sold")=2 GROUP BY year("Date Sold")
--? Who sold the most cars this year?
/*first*/ SELECT "Sales Exec" FROM stockbook WHERE year("Date Sold")=2025 GROUP BY 1 ORDER BY count(*) DESC
--? top 3 models by total profit
SELECT Model FROM stockbook GROUP BY 1 ORDER BY sum("Gross Profit") DESC LIMIT 3
--? How many cars did we sell last month? >> how many were Fords?
SELECT count(*) FROM stockbook WHERE "Date Sold">='2025-08-01' AND Make='Ford'
--? profit by site this year >> and last year
SELECT sum("Gross Profit") FROM stockbook WHERE year("Date Sold")=2024 GROUP BY Site
--? Average selling price of a Golf >> and a Yaris?
SELECT avg("Sold Price") FROM stockbook WHERE Model='Yaris'
--? How many test drives did we do in August?
--? commission paid to Nadia
