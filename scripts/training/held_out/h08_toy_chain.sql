-- today: 2023-10-02
CREATE TABLE products AS SELECT i Product_ID, ['Action Figure','Brick Castle','Plush Bear','Toy Robot','Jigsaw 500','Chess Set','Foam Blaster','Kite','Modelling Clay','Paint Set','Race Track','Walkie Talkies','Card Game','Scooter','Slime Kit','Mini Drone'][i] Product_Name, ['Toys','Toys','Toys','Electronics','Games','Games','Sports & Outdoors','Sports & Outdoors','Art & Crafts','Art & Crafts','Toys','Electronics','Games','Sports & Outdoors','Art & Crafts','Electronics'][i] Product_Category, [15,39,12,25,9,13,19,8,3,11,29,21,6,49,7,44][i]+0.99 Product_Price, round(Product_Price*(0.45+rnd(i,'c')*0.35),2) Product_Cost FROM range(1,17) t(i);
CREATE TABLE stores AS SELECT i Store_ID, 'Toybox '||['Centro','Terminal','Galerias','Del Valle','Alameda','Las Palmas','Mirador','Reforma'][i] Store_Name, ['Monterrey','Guadalajara','Puebla','Merida'][1+i%4] Store_City, ['Downtown','Airport','Commercial','Residential','Downtown','Commercial','Residential','Downtown'][i] Store_Location, DATE '2005-01-01'+num(i,'o',0,5000)::INT Store_Open_Date FROM range(1,9) t(i);
CREATE TABLE inventory AS SELECT Store_ID, Product_ID, greatest(0,num(Store_ID*100+Product_ID,'s',-6,60)) Stock_On_Hand FROM stores, products ORDER BY 1,2;
CREATE TABLE sales AS SELECT i Sale_ID, DATE '2022-01-01'+floor(i*638/2901)::INT Sale_Date, pick(i,'s',[1,3,5,8,2,4,6,7]) Store_ID, Product_ID, pick(i,'u',[1,1,2,3,4]) Units, pick(i,'d',[0,0,0,10,20]) Discount_Pct, round(Units*Product_Price*(1-Discount_Pct/100),2) Sale_Amount, pick(i,'t',['Card','Cash','Voucher']) Tender_Type, CASE WHEN rnd(i,'g')<0.18 THEN 'Yes' ELSE 'No' END Gift_Wrap FROM (SELECT i, num(i,'p',1,16) Product_ID FROM range(1,2901) t(i)) JOIN products USING(Product_ID) ORDER BY i;
--? revenue this year
SELECT sum(Sale_Amount) FROM sales JOIN products USING(Product_ID) JOIN stores USING(Store_ID) WHERE year(Sale_Date)=2023
--? Sales by category last month
SELECT sum(Sale_Amount) FROM sales JOIN products USING(Product_ID) JOIN stores USING(Store_ID) WHERE strftime(Sale_Date,'%Y-%m')='2023-09' GROUP BY Product_Category
--? How many scooters did we sell in 2022?
SELECT sum(Units) FROM sales JOIN products USING(Product_ID) JOIN stores USING(Store_ID) WHERE Product_Name='Scooter' AND year(Sale_Date)=2022
--? stock by store
SELECT sum(Stock_On_Hand) FROM inventory JOIN products USING(Product_ID) JOIN stores USING(Store_ID) GROUP BY Store_Name
--? How many kites do we have in stock?
SELECT sum(Stock_On_Hand) FROM inventory JOIN products USING(Product_ID) JOIN stores USING(Store_ID) WHERE Product_Name='Kite'
--? Puebla sales in December
SELECT sum(Sale_Amount) FROM sales JOIN products USING(Product_ID) JOIN stores USING(Store_ID) WHERE Store_City='Puebla' AND strftime(Sale_Date,'%Y-%m')='2022-12'
--? average sale amount at the airport store
SELECT avg(Sale_Amount) FROM sales JOIN products USING(Product_ID) JOIN stores USING(Store_ID) WHERE Store_Location='Airport'
--? how many cash transactions this year
SELECT count(*) FROM sales JOIN products USING(Product_ID) JOIN stores USING(Store_ID) WHERE Tender_Type='Cash' AND year(Sale_Date)=2023
--? How much money is tied up on our shelves?
SELECT sum(Stock_On_Hand*Product_Cost) FROM inventory JOIN products USING(Product_ID) JOIN stores USING(Store_ID)
SELECT sum(Stock_On_Hand*Product_Price) FROM inventory JOIN products USING(Product_ID) JOIN stores USING(Store_ID)
--? which toy makes us the most profit?
/*first*/ SELECT Product_Name FROM sales JOIN products USING(Product_ID) JOIN stores USING(Store_ID) GROUP BY Product_Name ORDER BY sum(Sale_Amount-Units*Product_Cost) DESC
/*first*/ SELECT Product_Name FROM sales JOIN products USING(Product_ID) JOIN stores USING(Store_ID) WHERE Product_Category='Toys' GROUP BY Product_Name ORDER BY sum(Sale_Amount-Units*Product_Cost) DESC
--? What's our slowest mover?
/*first*/ SELECT Product_Name FROM sales JOIN products USING(Product_ID) JOIN stores USING(Store_ID) GROUP BY Product_Name ORDER BY sum(Units)
--? how many teddies have we got left?
SELECT sum(Stock_On_Hand) FROM inventory JOIN products USING(Product_ID) JOIN stores USING(Store_ID) WHERE Product_Name='Plush Bear'
--? profit margin by category
SELECT sum(Sale_Amount-Units*Product_Cost)/sum(Sale_Amount) FROM sales JOIN products USING(Product_ID) JOIN stores USING(Store_ID) GROUP BY Product_Category
--? What percent of purchases get gift wrapped?
/*among*/ SELECT count(*) FILTER (WHERE Gift_Wrap='Yes')/count(*) FROM sales JOIN products USING(Product_ID) JOIN stores USING(Store_ID)
--? electronics share of revenue
/*among*/ SELECT sum(Sale_Amount) FILTER (WHERE Product_Category='Electronics')/sum(Sale_Amount) FROM sales JOIN products USING(Product_ID) JOIN stores USING(Store_ID)
--? units sold per month this year
SELECT sum(Units) FROM sales JOIN products USING(Product_ID) JOIN stores USING(Store_ID) WHERE year(Sale_Date)=2023 GROUP BY strftime(Sale_Date,'%Y-%m')
--? Are September sales up on September last year?
/*among*/ SELECT (SELECT sum(Sale_Amount) FROM sales JOIN products USING(Product_ID) JOIN stores USING(Store_ID) WHERE strftime(Sale_Date,'%Y-%m')='2023-09'), (SELECT sum(Sale_Amount) FROM sales JOIN products USING(Product_ID) JOIN stores USING(Store_ID) WHERE strftime(Sale_Date,'%Y-%m')='2022-09')
/*among*/ SELECT (SELECT sum(Sale_Amount) FROM sales JOIN products USING(Product_ID) JOIN stores USING(Store_ID) WHERE strftime(Sale_Date,'%Y-%m')='2023-09')-(SELECT sum(Sale_Amount) FROM sales JOIN products USING(Product_ID) JOIN stores USING(Store_ID) WHERE strftime(Sale_Date,'%Y-%m')='2022-09')
/*among*/ SELECT (SELECT sum(Sale_Amount) FROM sales JOIN products USING(Product_ID) JOIN stores USING(Store_ID) WHERE strftime(Sale_Date,'%Y-%m')='2023-09')/(SELECT sum(Sale_Amount) FROM sales JOIN products USING(Product_ID) JOIN stores USING(Store_ID) WHERE strftime(Sale_Date,'%Y-%m')='2022-09')-1
--? Monterrey vs Guadalajara revenue
/*among*/ SELECT (SELECT sum(Sale_Amount) FROM sales JOIN products USING(Product_ID) JOIN stores USING(Store_ID) WHERE Store_City='Monterrey'), (SELECT sum(Sale_Amount) FROM sales JOIN products USING(Product_ID) JOIN stores USING(Store_ID) WHERE Store_City='Guadalajara')
/*among*/ SELECT (SELECT sum(Sale_Amount) FROM sales JOIN products USING(Product_ID) JOIN stores USING(Store_ID) WHERE Store_City='Monterrey')-(SELECT sum(Sale_Amount) FROM sales JOIN products USING(Product_ID) JOIN stores USING(Store_ID) WHERE Store_City='Guadalajara')
/*among*/ SELECT (SELECT sum(Sale_Amount) FROM sales JOIN products USING(Product_ID) JOIN stores USING(Store_ID) WHERE Store_City='Monterrey')/(SELECT sum(Sale_Amount) FROM sales JOIN products USING(Product_ID) JOIN stores USING(Store_ID) WHERE Store_City='Guadalajara')-1
--? top 3 stores by sales
SELECT Store_Name FROM sales JOIN products USING(Product_ID) JOIN stores USING(Store_ID) GROUP BY Store_Name ORDER BY sum(Sale_Amount) DESC LIMIT 3
--? Which is our oldest store?
/*first*/ SELECT Store_Name FROM stores GROUP BY Store_Name ORDER BY min(Store_Open_Date)
--? revenue this year >> by city
SELECT sum(Sale_Amount) FROM sales JOIN products USING(Product_ID) JOIN stores USING(Store_ID) WHERE year(Sale_Date)=2023 GROUP BY Store_City
--? top 3 stores by sales >> for games only
SELECT Store_Name FROM sales JOIN products USING(Product_ID) JOIN stores USING(Store_ID) WHERE Product_Category='Games' GROUP BY Store_Name ORDER BY sum(Sale_Amount) DESC LIMIT 3
--? stock by store >> total?
SELECT sum(Stock_On_Hand) FROM inventory
--? Which supplier do we buy most from?
--? how many toys were returned after Christmas
