-- today: 2023-10-04
-- offers: false
CREATE TABLE products AS SELECT i AS Product_ID, ['Action Figure','Animal Figures','Barrel of Slime','Chess Set','Colorbuds','Dart Gun','Deck Of Cards','Dino Egg','Gamer Headphones','Glass Marbles','Building Bricks','Magic Sand','Mini Basketball Hoop','Modeling Clay','Plush Bear','Toy Robot'][i] AS Product_Name, ['Toys','Toys','Art & Crafts','Games','Electronics','Sports & Outdoors','Games','Toys','Electronics','Games','Toys','Art & Crafts','Sports & Outdoors','Art & Crafts','Toys','Electronics'][i] AS Product_Category, [9.99,9.99,1.99,9.99,6.99,11.99,3.99,9.99,14.99,5.99,34.99,13.99,8.99,1.99,10.99,20.99][i] AS Product_Cost, [15.99,12.99,3.99,12.99,14.99,15.99,6.99,10.99,20.99,10.99,39.99,15.99,24.99,2.99,13.99,25.99][i] AS Product_Price FROM range(1,17) t(i);
CREATE TABLE stores AS SELECT i AS Store_ID, 'Toybox '||['Guadalajara 1','Monterrey 1','Guadalajara 2','Puebla 1','Toluca 1','Monterrey 2','Merida 1','Puebla 2','Oaxaca 1','Guadalajara 3'][i] AS Store_Name, ['Guadalajara','Monterrey','Guadalajara','Puebla','Toluca','Monterrey','Merida','Puebla','Oaxaca','Guadalajara'][i] AS Store_City, ['Residential','Downtown','Commercial','Downtown','Downtown','Airport','Downtown','Commercial','Residential','Airport'][i] AS Store_Location, DATE '1995-01-01'+(i*700+num(i,'o',0,500))::INT AS Store_Open_Date FROM range(1,11) t(i);
CREATE TABLE inventory AS SELECT Store_ID, Product_ID, if(rnd(Store_ID*100+Product_ID,'z')<0.07,0,num(Store_ID*100+Product_ID,'s',1,60)) AS Stock_On_Hand FROM stores, products ORDER BY 1,2;
CREATE TABLE sales AS SELECT i AS Sale_ID, DATE '2022-01-01'+floor((i/2001)**0.9*638)::INT AS "Date", num(i,'s',1,10) AS Store_ID, pick(i,'p',[5,14,3,7,11,12,1,2,6,8,10,9,13,15,16,4]) AS Product_ID, pick(i,'u',[1,1,1,2,3,5]) AS Units FROM range(1,2001) t(i);
CREATE TABLE _j AS SELECT *, Units*Product_Price rev, Units*(Product_Price-Product_Cost) pr, year("Date") y, month("Date") m FROM sales JOIN products USING(Product_ID) JOIN stores USING(Store_ID);
CREATE TABLE _i AS FROM inventory JOIN products USING(Product_ID) JOIN stores USING(Store_ID);
--? How many units have we sold this year?
SELECT sum(Units) FROM _j WHERE y=2023
--? What is the revenue for each city?
SELECT sum(rev) FROM _j GROUP BY Store_City
--? What was our profit last month?
SELECT sum(pr) FROM _j WHERE y=2023 AND m=9
--? How many stores do we have of each location type?
SELECT count(*) FROM stores GROUP BY Store_Location
--? How much stock is on hand in each store?
SELECT sum(Stock_On_Hand) FROM inventory GROUP BY Store_ID
--? What is the price of the Toy Robot?
SELECT Product_Price FROM products WHERE Product_Name='Toy Robot'
--? Give me 2022 revenue by product category.
SELECT sum(rev) FROM _j WHERE y=2022 GROUP BY Product_Category
--? How many Colorbuds were sold in Monterrey?
SELECT sum(Units) FROM _j WHERE Product_Name='Colorbuds' AND Store_City='Monterrey'
--? How much money is tied up in inventory?
SELECT sum(Stock_On_Hand*Product_Cost) FROM _i
--? Which products have run out in at least one store?
SELECT DISTINCT Product_Name FROM _i WHERE Stock_On_Hand=0
--? Which is our oldest shop?
/*first*/ SELECT Store_Name FROM stores ORDER BY Store_Open_Date
--? How many dart guns do we have left?
SELECT sum(Stock_On_Hand) FROM _i WHERE Product_Name='Dart Gun'
--? Which item is the slowest mover?
/*first*/ SELECT Product_Name FROM _j GROUP BY 1 ORDER BY sum(Units)
--? How much did the airport shops bring in last December?
SELECT sum(rev) FROM _j WHERE Store_Location='Airport' AND y=2022 AND m=12
--? What is our profit margin on electronics sales?
/*among*/ SELECT sum(pr)/sum(rev) FROM _j WHERE Product_Category='Electronics'
--? What percentage of revenue comes from downtown stores?
/*among*/ SELECT sum(rev) FILTER(Store_Location='Downtown')/sum(rev) FROM _j
--? What is the average revenue per store?
SELECT sum(rev)/count(DISTINCT Store_ID) FROM _j
--? What share of the units sold are games?
/*among*/ SELECT sum(Units) FILTER(Product_Category='Games')/sum(Units) FROM _j
--? How did Q3 revenue this year compare with Q3 last year?
/*among*/ SELECT sum(rev) FROM _j WHERE m BETWEEN 7 AND 9 GROUP BY y
--? Is Puebla more profitable than Monterrey?
/*among*/ SELECT sum(pr) FROM _j WHERE Store_City IN ('Puebla','Monterrey') GROUP BY Store_City
--? Did we sell more Magic Sand or more Modeling Clay?
/*among*/ SELECT sum(Units) FROM _j WHERE Product_Name IN ('Magic Sand','Modeling Clay') GROUP BY Product_Name
--? Which three stores have the highest revenue?
SELECT Store_Name FROM _j GROUP BY 1 ORDER BY sum(rev) DESC LIMIT 3
--? Which product earns us the most profit in total?
/*first*/ SELECT Product_Name FROM _j GROUP BY 1 ORDER BY sum(pr) DESC
--? Which product has the highest markup over cost?
/*first*/ SELECT Product_Name FROM products ORDER BY Product_Price/Product_Cost DESC
--? I would like to see profit by month for this year.
SELECT sum(pr) FROM _j WHERE y=2023 GROUP BY m
--? What is the revenue in Guadalajara? >> Show it for each store there.
SELECT sum(rev) FROM _j WHERE Store_City='Guadalajara' GROUP BY Store_Name
--? How many Plush Bears did we sell? >> And how many are in stock?
SELECT sum(Stock_On_Hand) FROM _i WHERE Product_Name='Plush Bear'
--? Which category has the highest revenue? >> What about in Oaxaca?
/*first*/ SELECT Product_Category FROM _j WHERE Store_City='Oaxaca' GROUP BY 1 ORDER BY sum(rev) DESC
--? Which supplier do we buy the most from?
--? How many employees work in each store?
