-- today: 2024-10-07
-- offers: false
CREATE TABLE _l AS SELECT i, num(i,'p',1,10) AS p, num(i,'q',1,5) AS q, pick(i,'x',[0,0,0,10,15,25]) AS x FROM range(1,1801) t(i);
CREATE TABLE "Till Sales" AS SELECT 50000 + i // 2 AS "Receipt No", DATE '2023-01-01' + num(i//2,'d',0,644)::INT AS "Sale Date", make_time(num(i//2,'h',8,19),num(i//2,'m',0,59),0) AS "Sale Time",
  pick(i//2,'s',['Leeds','York','Harrogate','Skipton','Ripon']) AS "Branch", pick(i//2,'c',['Megan Holt','Tariq Aziz','Joanne Pratt','Callum Reid','Ewa Nowak','Dev Patel']) AS "Cashier",
  ['Compost 40L','Rose Bush','Lavender','Spade','Secateurs','Hose Reel','Bird Seed','Bird Feeder','Terracotta Pot','Lawn Feed'][p] AS "Item",
  ['Garden Care','Plants','Plants','Tools','Tools','Tools','Wildlife','Wildlife','Pots','Garden Care'][p] AS "Department", q AS "Qty",
  [6.5,14.0,4.75,24.0,12.5,39.0,5.25,9.0,11.0,8.5][p] AS "Unit Price", x AS "Discount %", round("Unit Price"*q*(100-x)/100,2) AS "Line Total",
  pick(i//2,'t',['Card','Cash','Mobile Wallet','Gift Voucher']) AS "Tender Type", CASE WHEN rnd(i//2,'l')<0.4 THEN 'Yes' ELSE 'No' END AS "Club Card Scanned" FROM _l;
--? total takings last month
SELECT sum("Line Total") FROM "Till Sales" WHERE strftime("Sale Date",'%Y-%m')='2024-09'
--? sales by branch this year
SELECT sum("Line Total") FROM "Till Sales" WHERE year("Sale Date")=2024 GROUP BY "Branch"
--? how many spades have we sold
SELECT sum("Qty") FROM "Till Sales" WHERE "Item"='Spade'
--? number of transactions in York in 2023
SELECT count(DISTINCT "Receipt No") FROM "Till Sales" WHERE "Branch"='York' AND year("Sale Date")=2023
--? what was on receipt 50412
SELECT "Item" FROM "Till Sales" WHERE "Receipt No"=50412
--? average basket value
SELECT sum("Line Total")/count(DISTINCT "Receipt No") FROM "Till Sales"
--? units per department
SELECT sum("Qty") FROM "Till Sales" GROUP BY "Department"
--? how much did Tariq ring up in Q2?
SELECT sum("Line Total") FROM "Till Sales" WHERE "Cashier"='Tariq Aziz' AND "Sale Date" BETWEEN '2024-04-01' AND '2024-06-30'
--? how do people pay
SELECT count(DISTINCT "Receipt No") FROM "Till Sales" GROUP BY "Tender Type"
SELECT count(*) FROM "Till Sales" GROUP BY "Tender Type"
SELECT sum("Line Total") FROM "Till Sales" GROUP BY "Tender Type"
--? how much money have we given away in discounts
SELECT sum("Qty"*"Unit Price"-"Line Total") FROM "Till Sales"
SELECT sum("Qty"*"Unit Price"*"Discount %"/100) FROM "Till Sales"
--? what do we charge for a hose reel
SELECT DISTINCT "Unit Price" FROM "Till Sales" WHERE "Item"='Hose Reel'
--? which shop is quietest
/*first*/ SELECT "Branch" FROM "Till Sales" GROUP BY 1 ORDER BY count(DISTINCT "Receipt No")
/*first*/ SELECT "Branch" FROM "Till Sales" GROUP BY 1 ORDER BY sum("Line Total")
--? what do we take on saturdays in total
SELECT sum("Line Total") FROM "Till Sales" WHERE isodow("Sale Date")=6
--? how many units went at full price
SELECT sum("Qty") FROM "Till Sales" WHERE "Discount %"=0
--? what % of takings is cash
/*among*/ SELECT sum("Line Total") FILTER ("Tender Type"='Cash')/sum("Line Total") FROM "Till Sales"
--? club card scan rate per cashier
SELECT count(DISTINCT "Receipt No") FILTER ("Club Card Scanned"='Yes')/count(DISTINCT "Receipt No") FROM "Till Sales" GROUP BY "Cashier"
SELECT avg(("Club Card Scanned"='Yes')::INT) FROM "Till Sales" GROUP BY "Cashier"
--? plants as a share of Leeds sales
/*among*/ SELECT sum("Line Total") FILTER ("Department"='Plants')/sum("Line Total") FROM "Till Sales" WHERE "Branch"='Leeds'
--? items per receipt on average
SELECT sum("Qty")/count(DISTINCT "Receipt No") FROM "Till Sales"
--? harrogate vs skipton revenue
/*among*/ SELECT sum("Line Total") FROM "Till Sales" WHERE "Branch" IN ('Harrogate','Skipton') GROUP BY "Branch"
--? was this september better than september last year?
/*among*/ SELECT sum("Line Total") FROM "Till Sales" WHERE month("Sale Date")=9 GROUP BY year("Sale Date")
--? do club card holders spend more per visit?
/*among*/ SELECT sum("Line Total")/count(DISTINCT "Receipt No") FROM "Till Sales" GROUP BY "Club Card Scanned"
--? top 3 products by value
SELECT "Item" FROM "Till Sales" GROUP BY 1 ORDER BY sum("Line Total") DESC LIMIT 3
--? who gives the biggest discounts on average
/*first*/ SELECT "Cashier" FROM "Till Sales" GROUP BY 1 ORDER BY avg("Discount %") DESC
--? best day we ever had
/*first*/ SELECT "Sale Date" FROM "Till Sales" GROUP BY 1 ORDER BY sum("Line Total") DESC
--? sales by hour of the day
SELECT sum("Line Total") FROM "Till Sales" GROUP BY hour("Sale Time")
--? tools revenue in 2023 >> and wildlife?
SELECT sum("Line Total") FROM "Till Sales" WHERE "Department"='Wildlife' AND year("Sale Date")=2023
--? takings by cashier >> just Ripon
SELECT sum("Line Total") FROM "Till Sales" WHERE "Branch"='Ripon' GROUP BY "Cashier"
--? how many rose bushes did we sell this year >> split that by branch
SELECT sum("Qty") FROM "Till Sales" WHERE "Item"='Rose Bush' AND year("Sale Date")=2024 GROUP BY "Branch"
--? which department makes the most profit
--? how much compost is left in stock
