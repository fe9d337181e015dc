-- today: 2024-11-05
-- weight: 3
CREATE TABLE _o AS SELECT o, DATE '2023-01-01'+floor(669.9*(o/1000)**0.85)::INT d, num(o,'c',1,320) c, pick(o,'sm',['Standard','Express','Next Day']) sm, num(o,'n',1,4) n FROM range(1,1001) t(o);
CREATE TABLE _l AS SELECT *, o*10+k i, 1+(num(o,'p',0,11)+k*5)%12 p FROM _o, range(1,5) t(k) WHERE k<=n;
CREATE TABLE store_sales AS SELECT 'SO-'||(50000+o) "Order No", k "Line", d "Order Date", d+num(o,'sd',0,CASE sm WHEN 'Standard' THEN 6 ELSE 2 END)::INT "Dispatch Date", 'CU'||(1000+c) "Customer No", pick(c,'ct',['Retail','Trade','Designer']) "Customer Type", pick(c,'st',['California','Texas','New York','Florida','Ohio','Oregon']) "State", sm "Delivery Method", ['Furniture','Lighting','Kitchen','Bedding'][1+(p-1)//3] "Department", ['Oak Desk','Armchair','Bookcase','Floor Lamp','Pendant Light','Desk Lamp','Knife Set','Dutch Oven','Kettle','Duvet','Pillow Pair','Wool Throw'][p] "Item", pick(i,'q',[1,1,2,3,4]) "Qty", [349,279,159,89,119,35,75,99,42,129,39,59][p] "Unit Price", pick(i,'di',[0,0,10,20,40]) "Disc %", round("Qty"*"Unit Price"*(1-"Disc %"/100),2) "Line Total", round("Line Total"-"Qty"*"Unit Price"*(0.55+rnd(p,'m')*0.25),2) "Profit", CASE sm WHEN 'Standard' THEN 6.95 WHEN 'Express' THEN 14.5 ELSE 24 END "Order Shipping Fee", CASE WHEN rnd(i,'r')<0.07 THEN 'Yes' END "Returned" FROM _l ORDER BY o,k;
--? How many orders did we get last month?
SELECT count(DISTINCT "Order No") FROM store_sales WHERE "Order Date">='2024-10-01'
--? Total sales this year
SELECT sum("Line Total") FROM store_sales WHERE year("Order Date")=2024
SELECT sum("Line Total") FROM store_sales WHERE year("Order Date")=2024 AND Returned IS NULL
--? profit by department
SELECT sum(Profit) FROM store_sales  GROUP BY Department
SELECT sum(Profit) FROM store_sales WHERE Returned IS NULL GROUP BY Department
--? How much did we charge for shipping in 2023?
SELECT sum(f) FROM (SELECT DISTINCT "Order No","Order Shipping Fee" f FROM store_sales WHERE year("Order Date")=2023)
--? How many customers do we have in Texas?
SELECT count(DISTINCT "Customer No") FROM store_sales WHERE State='Texas'
--? kettles sold this year
SELECT sum(Qty) FROM store_sales WHERE Item='Kettle' AND year("Order Date")=2024
SELECT sum(Qty) FROM store_sales WHERE Item='Kettle' AND year("Order Date")=2024 AND Returned IS NULL
--? What's our average order value?
SELECT sum("Line Total")/count(DISTINCT "Order No") FROM store_sales
SELECT sum("Line Total")/count(DISTINCT "Order No") FROM store_sales WHERE Returned IS NULL
SELECT avg(v) FROM (SELECT sum("Line Total")+max("Order Shipping Fee") v FROM store_sales GROUP BY "Order No")
--? How long does it take us to get an order out the door?
SELECT avg(x) FROM (SELECT DISTINCT "Order No","Dispatch Date"-"Order Date" x FROM store_sales)
--? How many people have bought from us more than once?
SELECT count(*) FROM (SELECT 1 FROM store_sales GROUP BY "Customer No" HAVING count(DISTINCT "Order No")>1)
--? which product gets sent back most?
/*first*/ SELECT Item FROM store_sales WHERE Returned='Yes' GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT Item FROM store_sales WHERE Returned='Yes' GROUP BY 1 ORDER BY sum(Qty) DESC
/*first*/ SELECT Item FROM store_sales GROUP BY 1 ORDER BY count(Returned)/count(*) DESC
--? Who's our biggest spender?
/*first*/ SELECT "Customer No" FROM store_sales  GROUP BY 1 ORDER BY sum("Line Total") DESC
/*first*/ SELECT "Customer No" FROM store_sales WHERE Returned IS NULL GROUP BY 1 ORDER BY sum("Line Total") DESC
--? How much have we given away in markdowns?
SELECT sum(Qty*"Unit Price"-"Line Total") FROM store_sales
SELECT sum(Qty*"Unit Price"-"Line Total") FROM store_sales WHERE Returned IS NULL
--? What's our profit margin on furniture?
/*among*/ SELECT sum(Profit)/sum("Line Total") FROM store_sales WHERE Department='Furniture'
/*among*/ SELECT sum(Profit)/sum("Line Total") FROM store_sales WHERE Department='Furniture' AND Returned IS NULL
--? What share of orders go next day?
/*among*/ SELECT count(DISTINCT "Order No") FILTER("Delivery Method"='Next Day')/count(DISTINCT "Order No") FROM store_sales
--? what percent of revenue is from trade customers
/*among*/ SELECT sum("Line Total") FILTER("Customer Type"='Trade')/sum("Line Total") FROM store_sales
/*among*/ SELECT sum("Line Total") FILTER("Customer Type"='Trade')/sum("Line Total") FROM store_sales WHERE Returned IS NULL
--? Monthly sales this year
SELECT sum("Line Total") FROM store_sales WHERE year("Order Date")=2024 GROUP BY month("Order Date")
SELECT sum("Line Total") FROM store_sales WHERE year("Order Date")=2024 AND Returned IS NULL GROUP BY month("Order Date")
--? Did we get more orders in October than September?
/*among*/ SELECT a,b FROM (SELECT count(DISTINCT "Order No") FILTER(month("Order Date")=10) a,count(DISTINCT "Order No") FILTER(month("Order Date")=9) b FROM store_sales WHERE year("Order Date")=2024)
/*among*/ SELECT a-b FROM (SELECT count(DISTINCT "Order No") FILTER(month("Order Date")=10) a,count(DISTINCT "Order No") FILTER(month("Order Date")=9) b FROM store_sales WHERE year("Order Date")=2024)
--? Q3 sales growth on the same quarter last year
/*among*/ SELECT a,b FROM (SELECT sum("Line Total") FILTER(year("Order Date")=2024) a,sum("Line Total") FILTER(year("Order Date")=2023) b FROM store_sales WHERE quarter("Order Date")=3)
/*among*/ SELECT a,b FROM (SELECT sum("Line Total") FILTER(year("Order Date")=2024) a,sum("Line Total") FILTER(year("Order Date")=2023) b FROM store_sales WHERE quarter("Order Date")=3 AND Returned IS NULL)
/*among*/ SELECT a-b FROM (SELECT sum("Line Total") FILTER(year("Order Date")=2024) a,sum("Line Total") FILTER(year("Order Date")=2023) b FROM store_sales WHERE quarter("Order Date")=3)
/*among*/ SELECT a-b FROM (SELECT sum("Line Total") FILTER(year("Order Date")=2024) a,sum("Line Total") FILTER(year("Order Date")=2023) b FROM store_sales WHERE quarter("Order Date")=3 AND Returned IS NULL)
/*among*/ SELECT a/b-1 FROM (SELECT sum("Line Total") FILTER(year("Order Date")=2024) a,sum("Line Total") FILTER(year("Order Date")=2023) b FROM store_sales WHERE quarter("Order Date")=3)
/*among*/ SELECT a/b-1 FROM (SELECT sum("Line Total") FILTER(year("Order Date")=2024) a,sum("Line Total") FILTER(year("Order Date")=2023) b FROM store_sales WHERE quarter("Order Date")=3 AND Returned IS NULL)
--? Top 5 products by revenue
SELECT Item FROM store_sales  GROUP BY 1 ORDER BY sum("Line Total") DESC LIMIT 5
SELECT Item FROM store_sales WHERE Returned IS NULL GROUP BY 1 ORDER BY sum("Line Total") DESC LIMIT 5
--? Which state is least profitable?
/*first*/ SELECT State FROM store_sales GROUP BY 1 ORDER BY sum(Profit)
/*first*/ SELECT State FROM store_sales GROUP BY 1 ORDER BY sum(Profit)/sum("Line Total")
--? How many orders did we get last month? >> by delivery method
SELECT count(DISTINCT "Order No") FROM store_sales WHERE "Order Date">='2024-10-01' GROUP BY "Delivery Method"
--? Total sales this year >> without the returns
SELECT sum("Line Total") FROM store_sales WHERE year("Order Date")=2024 AND Returned IS NULL
--? How many customers do we have in Texas? >> and Florida?
SELECT count(DISTINCT "Customer No") FROM store_sales WHERE State='Florida'
--? How many armchairs are left in stock?
--? sales by salesperson
