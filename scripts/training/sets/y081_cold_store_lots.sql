-- today: 2025-03-18
-- weight: 3
CREATE TABLE _p AS SELECT i, pick(i,'p',[1,2,3,4,5,6,7,8,9,10,11,12]) k FROM range(1100) t(i);
CREATE TABLE lot_stock AS SELECT 'L'||(240000+i) AS "Lot No.", 'FZ'||(400+k) AS "Item Code", ['Garden Peas','Chicken Thighs','Cod Fillets','Oven Chips','Beef Mince','King Prawns','Sweetcorn','Vanilla Ice Cream','Pork Sausages','Salmon Portions','Lemon Sorbet','Spinach'][k] AS "Item Description", ['Vegetables','Meat','Seafood','Vegetables','Meat','Seafood','Vegetables','Desserts','Meat','Seafood','Desserts','Vegetables'][k] AS "Product Group", pick(i,'w',['Grimsby','Wisbech','Bellshill']) AS Whse, 'A'||num(i,'b',1,40)||'-'||num(i,'bb',1,5) AS Bin, pick(i,'s',['Nordfrost','Fenland Foods','Baltic Provisions','Iberfrio','Greenacre']) AS Supplier, pick(i,'o',['UK','Poland','Spain','Norway']) AS Origin, num(i,'a',1,420) AS "Age (Days)", DATE '2025-03-17'-"Age (Days)"::INT AS "Receipt Date", "Receipt Date"+pick(i,'e',[365,540,270]) AS "Best Before", pick(i,'q',['Released','Released','Released','Released','Released','QA Hold','Damaged']) AS "Lot Status", num(i,'c',10,240) AS "Cases On Hand", CASE WHEN "Lot Status"='Released' AND rnd(i,'al')<.4 THEN floor("Cases On Hand"*rnd(i,'aa'))::INT ELSE 0 END AS "Cases Allocated", "Cases On Hand"*[10,8,5,12,8,4,10,6,8,5,6,10][k] AS "Net Kg", round([11,29,48,13,42,52,12,17,31,66,15,14][k]*(.95+rnd(i,'u')*.1),2) AS "Cost/Case", round("Cases On Hand"*"Cost/Case",2) AS "Stock Value", CASE WHEN rnd(i,'og')<.15 THEN 'Y' END AS Organic FROM _p;
--? Total stock value
SELECT sum("Stock Value") FROM lot_stock
--? cases on hand by warehouse
SELECT sum("Cases On Hand") FROM lot_stock GROUP BY Whse
--? How many lots are on QA hold?
SELECT count(*) FROM lot_stock WHERE "Lot Status"='QA Hold'
--? kg of cod at Grimsby
SELECT sum("Net Kg") FROM lot_stock WHERE "Item Description"='Cod Fillets' AND Whse='Grimsby'
--? How many lots did we receive last month?
SELECT count(*) FROM lot_stock WHERE strftime("Receipt Date",'%Y%m')='202502'
--? average age by product group
SELECT avg("Age (Days)") FROM lot_stock GROUP BY "Product Group"
--? value of organic stock
SELECT sum("Stock Value") FROM lot_stock WHERE Organic='Y'
--? What's the out of date stuff worth?
SELECT sum("Stock Value") FROM lot_stock WHERE "Best Before"<'2025-03-18'
--? how much money is tied up in fish and shellfish
SELECT sum("Stock Value") FROM lot_stock WHERE "Product Group"='Seafood'
--? How many boxes are already spoken for?
SELECT sum("Cases Allocated") FROM lot_stock
--? how many batches have been sitting there over a year
SELECT count(*) FROM lot_stock WHERE "Age (Days)">365
--? How many batches go off next month?
SELECT count(*) FROM lot_stock WHERE strftime("Best Before",'%Y%m')='202504'
--? What share of stock value is damaged?
/*among*/ SELECT sum("Stock Value") FILTER("Lot Status"='Damaged')/sum("Stock Value") FROM lot_stock
--? percent of lots on hold by supplier
SELECT avg(("Lot Status"='QA Hold')::INT) FROM lot_stock GROUP BY Supplier
--? value per kg for meat
SELECT sum("Stock Value")/sum("Net Kg") FROM lot_stock WHERE "Product Group"='Meat'
--? Stock value by month of receipt
SELECT sum("Stock Value") FROM lot_stock GROUP BY date_trunc('month',"Receipt Date")
--? Is stock older at Wisbech than at Bellshill?
/*among*/ SELECT avg("Age (Days)") FROM lot_stock WHERE Whse<>'Grimsby' GROUP BY Whse
--? Poland vs Spain net kg
/*among*/ SELECT sum("Net Kg") FROM lot_stock WHERE Origin IN ('Poland','Spain') GROUP BY Origin
--? Top 5 items by value
SELECT "Item Description" FROM lot_stock GROUP BY 1 ORDER BY sum("Stock Value") DESC LIMIT 5
SELECT "Item Code" FROM lot_stock GROUP BY 1 ORDER BY sum("Stock Value") DESC LIMIT 5
--? Which item do we have the fewest cases of?
/*first*/ SELECT "Item Description" FROM lot_stock GROUP BY 1 ORDER BY sum("Cases On Hand")
--? How many lots are on QA hold? >> what are they worth
SELECT sum("Stock Value") FROM lot_stock WHERE "Lot Status"='QA Hold'
--? kg of cod at Grimsby >> across all warehouses
SELECT sum("Net Kg") FROM lot_stock WHERE "Item Description"='Cod Fillets'
--? Total stock value >> by supplier
SELECT sum("Stock Value") FROM lot_stock GROUP BY Supplier
--? How many cases of peas did we sell last month?
--? average freezer temperature by warehouse
