-- today: 2025-05-02
-- weight: 3
CREATE TABLE item_sales AS SELECT (DATE '2024-01-01'+((i-1)*486//2800)::INT) AS "Date", printf('%02d:%02d',num(i,'08_till_itemsn1',10,17)::INT,i%60) AS "Time", 'T'||(7000+i) AS "Transaction ID", pick(i,'08_till_items3',['Latte', 'Americano', 'Croissant', 'Bagel', 'Green Tea', 'Brownie']) AS "Item", if("Item" IN('Latte','Americano','Green Tea'),'Drinks','Bakery') AS "Category", num(i,'08_till_itemsn5',1,4)::INT AS "Qty", "Qty"*(2+length("Item")*.25) AS "Gross Sales", if(rnd(i,'08_till_itemsr7')<.15,-round("Gross Sales"*.1,2),0) AS "Discounts", "Gross Sales"+"Discounts" AS "Net Sales", round("Net Sales"*.08,2) AS "Tax", pick(i,'08_till_items10',['Main Street', 'Harbor', 'Campus']) AS "Location", pick(i,'08_till_items11',['To Go', 'For Here']) AS "Dining Option", pick(i,'08_till_items12',['Jo', 'Marco', 'Tess', 'Will']) AS "Employee", pick(i,'08_till_items13',['Visa', 'MasterCard', 'Amex']) AS "Card Brand" FROM range(1,2801) t(i);
--? net sales last month
SELECT sum("Net Sales") FROM item_sales WHERE (year("Date")=2025 AND month("Date")=4)
--? How many lattes have we sold?
SELECT sum("Qty") FROM item_sales WHERE "Item"='Latte'
--? sales by shop
SELECT sum("Net Sales") FROM item_sales GROUP BY "Location"
SELECT sum("Gross Sales") FROM item_sales GROUP BY "Location"
--? tax in 2024
SELECT sum("Tax") FROM item_sales WHERE year("Date")=2024
--? transactions in February this year
SELECT count(*) FROM item_sales WHERE (year("Date")=2025 AND month("Date")=2)
--? bakery sales this year
SELECT sum("Net Sales") FROM item_sales WHERE year("Date")=2025 AND "Category"='Bakery'
SELECT sum("Gross Sales") FROM item_sales WHERE year("Date")=2025 AND "Category"='Bakery'
--? total discounts
SELECT sum("Discounts") FROM item_sales
SELECT -sum("Discounts") FROM item_sales
--? units sold by item
SELECT sum("Qty") FROM item_sales GROUP BY "Item"
--? what were takings at Harbor last month
SELECT sum("Net Sales") FROM item_sales WHERE (year("Date")=2025 AND month("Date")=4) AND "Location"='Harbor'
SELECT sum("Gross Sales") FROM item_sales WHERE (year("Date")=2025 AND month("Date")=4) AND "Location"='Harbor'
SELECT sum("Net Sales"+"Tax") FROM item_sales WHERE (year("Date")=2025 AND month("Date")=4) AND "Location"='Harbor'
--? what's the average ticket
SELECT avg("Net Sales") FROM item_sales
SELECT avg("Gross Sales") FROM item_sales
SELECT avg("Net Sales"+"Tax") FROM item_sales
--? Which barista rings up the most?
/*first*/ SELECT "Employee" FROM item_sales GROUP BY "Employee" ORDER BY sum("Net Sales") DESC
/*first*/ SELECT "Employee" FROM item_sales GROUP BY "Employee" ORDER BY count(*) DESC
--? how many takeaway orders
SELECT count(*) FROM item_sales WHERE "Dining Option"='To Go'
--? drinks share of sales
/*among*/ SELECT sum("Net Sales")  FILTER(WHERE "Category"='Drinks')/sum("Net Sales") FROM item_sales
/*among*/ SELECT sum("Gross Sales")  FILTER(WHERE "Category"='Drinks')/sum("Gross Sales") FROM item_sales
--? what percent of transactions get a discount
/*among*/ SELECT count(*)  FILTER(WHERE "Discounts"<0)/count(*) FROM item_sales
--? share of transactions on Amex
/*among*/ SELECT count(*)  FILTER(WHERE "Card Brand"='Amex')/count(*) FROM item_sales
--? net sales by month
SELECT sum("Net Sales") FROM item_sales GROUP BY date_trunc('month',"Date")
--? Harbor vs Campus net sales
/*among*/ SELECT sum("Net Sales")  FILTER(WHERE "Location"='Harbor'),sum("Net Sales")  FILTER(WHERE "Location"='Campus') FROM item_sales
/*among*/ SELECT sum("Net Sales")  FILTER(WHERE "Location"='Harbor')-sum("Net Sales")  FILTER(WHERE "Location"='Campus') FROM item_sales
/*among*/ SELECT sum("Net Sales")  FILTER(WHERE "Location"='Harbor')/sum("Net Sales")  FILTER(WHERE "Location"='Campus')-1 FROM item_sales
--? Did we sell more bagels than brownies?
/*among*/ SELECT sum("Qty")  FILTER(WHERE "Item"='Bagel'),sum("Qty")  FILTER(WHERE "Item"='Brownie') FROM item_sales
/*among*/ SELECT sum("Qty")  FILTER(WHERE "Item"='Bagel')-sum("Qty")  FILTER(WHERE "Item"='Brownie') FROM item_sales
/*among*/ SELECT sum("Qty")  FILTER(WHERE "Item"='Bagel')/sum("Qty")  FILTER(WHERE "Item"='Brownie')-1 FROM item_sales
--? best seller
/*first*/ SELECT "Item" FROM item_sales GROUP BY "Item" ORDER BY sum("Qty") DESC
/*first*/ SELECT "Item" FROM item_sales GROUP BY "Item" ORDER BY sum("Net Sales") DESC
--? Which store is slowest?
/*first*/ SELECT "Location" FROM item_sales GROUP BY "Location" ORDER BY sum("Net Sales") ASC
--? net sales last month >> by category
SELECT sum("Net Sales") FROM item_sales WHERE (year("Date")=2025 AND month("Date")=4) GROUP BY "Category"
--? How many lattes have we sold? >> and croissants?
SELECT sum("Qty") FROM item_sales WHERE "Item"='Croissant'
--? tax in 2024 >> what about this year
SELECT sum("Tax") FROM item_sales WHERE year("Date")=2025
--? tips last month
--? margin on lattes
