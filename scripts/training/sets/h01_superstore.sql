-- today: 2024-01-15
-- offers: false
CREATE TABLE _l AS SELECT i, num(i,'o',1,900) AS o, num(i,'p',1,12) AS p, 1+floor(rnd(i,'q')**2*9)::INT AS q, pick(i,'di',[0,0,0.1,0.2,0.2,0.4,0.6])::DOUBLE AS di FROM range(1,1901) t(i);
CREATE TABLE _m AS SELECT *, num(o,'c',0,119) AS c, DATE '2021-01-01'+floor(rnd(o,'d')**0.85*1095)::INT AS d, pick(o,'g',[1,2,3,4,5,6,7,8,9,10]) AS g, pick(o,'m',[1,1,2,3,4]) AS m, round([140,310,190,35,12,16,70,115,230,55,420,560][p]*q*(1-di)*(0.8+rnd(i,'s')*0.4),2) AS s FROM _l;
CREATE TABLE "Superstore" AS SELECT 'US-'||year(d)||'-'||(100000+o) AS "Order ID", d AS "Order Date", d+([4,2,1,0][m]+CASE WHEN m<4 THEN num(o,'sd',0,2) ELSE 0 END)::INT AS "Ship Date", ['Standard Class','Second Class','First Class','Same Day'][m] AS "Ship Mode", 'CU-'||(1000+c) AS "Customer ID",
 ['Claire','Darrin','Sean','Irene','Harold','Pete','Zuri','Ken','Sandra','Emily','Tracy','Matt'][c%12+1]||' '||['Nolan','Hoffman','Patel','Burns','Ortiz','Black','Chen','Grady','Okafor','Weiss'][c//12+1] AS "Customer Name", pick(c,'sg',['Consumer','Corporate','Home Office']) AS "Segment",
 ['Los Angeles','New York City','Houston','Philadelphia','Seattle','San Francisco','Chicago','Miami','Atlanta','Dallas'][g] AS "City", ['California','New York','Texas','Pennsylvania','Washington','California','Illinois','Florida','Georgia','Texas'][g] AS "State", ['West','East','Central','East','West','West','Central','South','South','Central'][g] AS "Region",
 ['Furniture','Office Supplies','Technology'][(p-1)//4+1] AS "Category", ['Chairs','Tables','Bookcases','Furnishings','Paper','Binders','Storage','Appliances','Phones','Accessories','Machines','Copiers'][p] AS "Sub-Category", s AS "Sales", q AS "Quantity", di AS "Discount", round(s*([0.2,0.04,0.1,0.3,0.45,0.38,0.2,0.28,0.27,0.33,0.13,0.4][p]-di*0.85+rnd(i,'pr')*0.1-0.05),2) AS "Profit" FROM _m ORDER BY d,o,i;
--? What were our total sales in 2023?
SELECT sum(Sales) FROM Superstore WHERE year("Order Date")=2023
--? How much profit did each region make?
SELECT sum(Profit) FROM Superstore GROUP BY Region
--? How many orders did we take last month?
SELECT count(DISTINCT "Order ID") FROM Superstore WHERE "Order Date">='2023-12-01'
--? Show me technology sales by customer segment.
SELECT sum(Sales) FROM Superstore WHERE Category='Technology' GROUP BY Segment
--? How many different customers have bought from us in Texas?
SELECT count(DISTINCT "Customer ID") FROM Superstore WHERE State='Texas'
--? What is the average discount on furniture?
SELECT avg(Discount) FROM Superstore WHERE Category='Furniture'
--? How many chairs did we sell in 2022?
SELECT sum(Quantity) FROM Superstore WHERE "Sub-Category"='Chairs' AND year("Order Date")=2022
--? When did Irene Patel last place an order?
SELECT max("Order Date") FROM Superstore WHERE "Customer Name"='Irene Patel'
--? Which sub-categories are we losing money on?
SELECT "Sub-Category" FROM Superstore GROUP BY 1 HAVING sum(Profit)<0
--? How long does it take us to get an order out the door, on average?
SELECT avg("Ship Date"-"Order Date") FROM Superstore
SELECT avg(x) FROM (SELECT max("Ship Date"-"Order Date") x FROM Superstore GROUP BY "Order ID")
--? How much does a customer spend per order on average?
SELECT sum(Sales)/count(DISTINCT "Order ID") FROM Superstore
--? How much business did we do with corporate clients last quarter?
SELECT sum(Sales) FROM Superstore WHERE Segment='Corporate' AND "Order Date">='2023-10-01'
--? Where are we giving the deepest discounts, by state?
/*first*/ SELECT State FROM Superstore GROUP BY 1 ORDER BY avg(Discount) DESC
SELECT avg(Discount) FROM Superstore GROUP BY State
--? How much revenue came from items sold at full price?
SELECT sum(Sales) FROM Superstore WHERE Discount=0
--? What is our overall profit margin?
/*among*/ SELECT sum(Profit)/sum(Sales) FROM Superstore
--? What share of sales comes from the West?
/*among*/ SELECT sum(Sales) FILTER(Region='West')/sum(Sales) FROM Superstore
--? What percentage of orders ship same day?
/*among*/ SELECT count(DISTINCT "Order ID") FILTER("Ship Mode"='Same Day')/count(DISTINCT "Order ID") FROM Superstore
--? Can you give me the margin for each category?
SELECT sum(Profit)/sum(Sales) FROM Superstore GROUP BY Category
--? By what percentage did sales grow from 2022 to 2023?
/*among*/ SELECT sum(Sales) FILTER(year("Order Date")=2023)/sum(Sales) FILTER(year("Order Date")=2022)-1 FROM Superstore
--? Do we make more profit in California or in New York?
/*among*/ SELECT sum(Profit) FROM Superstore WHERE State IN ('California','New York') GROUP BY State
--? Compare the number of units sold for paper and binders.
/*among*/ SELECT sum(Quantity) FROM Superstore WHERE "Sub-Category" IN ('Paper','Binders') GROUP BY "Sub-Category"
--? Who are our ten biggest customers by sales?
SELECT "Customer Name" FROM Superstore GROUP BY 1 ORDER BY sum(Sales) DESC LIMIT 10
--? Which city was the least profitable last year?
/*first*/ SELECT City FROM Superstore WHERE year("Order Date")=2023 GROUP BY 1 ORDER BY sum(Profit)
--? What are the top three sub-categories by profit in the East?
SELECT "Sub-Category" FROM Superstore WHERE Region='East' GROUP BY 1 ORDER BY sum(Profit) DESC LIMIT 3
--? How did sales develop month by month in 2023?
SELECT sum(Sales) FROM Superstore WHERE year("Order Date")=2023 GROUP BY month("Order Date")
--? What were furniture sales in 2023? >> And the profit?
SELECT sum(Profit) FROM Superstore WHERE year("Order Date")=2023 AND Category='Furniture'
--? Show me sales by region. >> Only for home office customers, please.
SELECT sum(Sales) FROM Superstore WHERE Segment='Home Office' GROUP BY Region
--? How many orders came from Seattle? >> Split that by year.
SELECT count(DISTINCT "Order ID") FROM Superstore WHERE City='Seattle' GROUP BY year("Order Date")
--? What percentage of orders were returned?
--? How much did we pay in freight for first class shipments?
