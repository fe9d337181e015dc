-- today: 2025-02-03
CREATE TABLE order_lines AS SELECT '#'||(31000+o) AS "Order Ref", DATE '2024-01-01'+(o*397//1700)::INT AS "Order Date", 'CU'||(1000+c) AS "Customer ID", pick(c,'k',['Germany','Netherlands','France','Belgium','Austria']) AS "Ship Country", pick(o,'ch',['Instagram','Google','Email','Direct']) AS "Traffic Source", ['Wrap Dress','Straight Jeans','Linen Shirt','Wool Coat','Ribbed Tee','Midi Dress','Chinos','Puffer Jacket'][p] AS Style, ['Dresses','Trousers','Tops','Outerwear','Tops','Dresses','Trousers','Outerwear'][p] AS Department, pick(i,'z',['M','S','L','XL','XS']) AS Size, pick(i,'cl',['Black','Navy','Cream','Olive']) AS Colour, pick(i,'q',[1,1,1,1,2]) AS Qty, [79,69,49,189,22,89,59,139][p] AS "RRP (€)", pick(i,'m',[0,0,0,20,30,50]) AS "Markdown %", round(Qty*"RRP (€)"*(1-"Markdown %"/100),2) AS "Paid (€)", round(Qty*"RRP (€)"*.38,2) AS "COGS (€)", pick(o,'cr',['DHL','DPD','GLS']) AS Carrier, num(o,'dd',1,5)+(Carrier='GLS')::INT AS "Delivery Days", CASE WHEN rnd(i,'r')<.17+.17*(Department='Dresses')::INT THEN 'Yes' ELSE 'No' END AS "Returned?", CASE WHEN "Returned?"='Yes' THEN pick(i,'rr',['Too small','Too big','Changed mind','Not as pictured','Faulty']) END AS "Return Reason", CASE WHEN "Returned?"='Yes' THEN "Paid (€)" ELSE 0 END AS "Refund (€)" FROM (SELECT i,CASE WHEN i<1700 THEN i ELSE num(i,'o',0,1699) END o,num(o,'c',0,899) c,pick(i,'p',range(1,9)) p FROM range(2800) t(i)) ORDER BY o;
--? What were sales in December?
SELECT sum("Paid (€)") FROM order_lines WHERE month("Order Date")=12
SELECT sum("Paid (€)"-"Refund (€)") FROM order_lines WHERE month("Order Date")=12
--? number of orders last month
SELECT count(DISTINCT "Order Ref") FROM order_lines WHERE year("Order Date")=2025
--? refunds by department
SELECT sum("Refund (€)") FROM order_lines GROUP BY Department
--? How many customers do we have in France?
SELECT count(DISTINCT "Customer ID") FROM order_lines WHERE "Ship Country"='France'
--? black wool coats sold
SELECT sum(Qty) FROM order_lines WHERE Style='Wool Coat' AND Colour='Black'
SELECT sum(Qty) FROM order_lines WHERE Style='Wool Coat' AND Colour='Black' AND "Returned?"='No'
--? Units by size
SELECT sum(Qty) FROM order_lines GROUP BY Size
--? revenue from Instagram in 2024
SELECT sum("Paid (€)") FROM order_lines WHERE "Traffic Source"='Instagram' AND year("Order Date")=2024
SELECT sum("Paid (€)"-"Refund (€)") FROM order_lines WHERE "Traffic Source"='Instagram' AND year("Order Date")=2024
--? Why do people send things back?
SELECT count(*) FROM order_lines WHERE "Returned?"='Yes' GROUP BY "Return Reason"
/*first*/ SELECT "Return Reason" FROM order_lines WHERE "Returned?"='Yes' GROUP BY 1 ORDER BY count(*) DESC
--? what's the average basket worth
SELECT sum("Paid (€)")/count(DISTINCT "Order Ref") FROM order_lines
--? which courier is slowest?
/*first*/ SELECT Carrier FROM order_lines GROUP BY 1 ORDER BY avg("Delivery Days") DESC
--? How many shoppers have bought more than once?
SELECT count(*) FROM (SELECT 1 FROM order_lines GROUP BY "Customer ID" HAVING count(DISTINCT "Order Ref")>1)
--? how many pieces went at full price
SELECT sum(Qty) FROM order_lines WHERE "Markdown %"=0
--? Return rate on dresses
/*among*/ SELECT avg(("Returned?"='Yes')::INT) FROM order_lines WHERE Department='Dresses'
/*among*/ SELECT sum(Qty) FILTER("Returned?"='Yes')/sum(Qty) FROM order_lines WHERE Department='Dresses'
--? refunds as a percentage of sales
/*among*/ SELECT sum("Refund (€)")/sum("Paid (€)") FROM order_lines
--? How much of our revenue is Germany, in percent?
/*among*/ SELECT sum("Paid (€)") FILTER("Ship Country"='Germany')/sum("Paid (€)") FROM order_lines
/*among*/ SELECT sum("Paid (€)"-"Refund (€)") FILTER("Ship Country"='Germany')/sum("Paid (€)"-"Refund (€)") FROM order_lines
--? January sales this year vs last year
/*among*/ SELECT sum("Paid (€)") FROM order_lines WHERE month("Order Date")=1 GROUP BY year("Order Date")
/*among*/ SELECT sum("Paid (€)"-"Refund (€)") FROM order_lines WHERE month("Order Date")=1 GROUP BY year("Order Date")
--? outerwear units by quarter in 2024
SELECT sum(Qty) FROM order_lines WHERE Department='Outerwear' AND year("Order Date")=2024 GROUP BY quarter("Order Date")
--? Are trousers more likely to be returned than tops?
/*among*/ SELECT avg(("Returned?"='Yes')::INT) FROM order_lines WHERE Department IN('Trousers','Tops') GROUP BY Department
/*among*/ SELECT sum(Qty) FILTER("Returned?"='Yes')/sum(Qty) FROM order_lines WHERE Department IN('Trousers','Tops') GROUP BY Department
--? top 3 styles by sales value
SELECT Style FROM order_lines GROUP BY 1 ORDER BY sum("Paid (€)") DESC LIMIT 3
SELECT Style FROM order_lines GROUP BY 1 ORDER BY sum("Paid (€)"-"Refund (€)") DESC LIMIT 3
--? Which country has the highest return rate?
/*first*/ SELECT "Ship Country" FROM order_lines GROUP BY 1 ORDER BY avg(("Returned?"='Yes')::INT) DESC
/*first*/ SELECT "Ship Country" FROM order_lines GROUP BY 1 ORDER BY sum(Qty) FILTER("Returned?"='Yes')/sum(Qty) DESC
--? refunds by department >> only faulty items
SELECT sum("Refund (€)") FROM order_lines WHERE "Return Reason"='Faulty' GROUP BY Department
--? How many customers do we have in France? >> Belgium?
SELECT count(DISTINCT "Customer ID") FROM order_lines WHERE "Ship Country"='Belgium'
--? number of orders last month >> by traffic source
SELECT count(DISTINCT "Order Ref") FROM order_lines WHERE year("Order Date")=2025 GROUP BY "Traffic Source"
--? How much did we pay DHL for postage?
--? website conversion rate last month
