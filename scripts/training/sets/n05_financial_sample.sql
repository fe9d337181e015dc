-- today: 2015-01-06
CREATE TABLE financials AS SELECT pick(i,'s',['Government','Midmarket','Channel Partners','Enterprise','Small Business']) AS Segment,['Canada','Germany','France','Mexico','United States of America'][1+i%5] AS Country,pick(i,'p',['Paseo','Velo','VTT','Amarilla','Montana','Carretera']) AS Product,pick(i,'b',['High','Medium','Low','None']) AS "Discount Band",num(i,'u',200,3400) AS "Units Sold",pick(i,'p',[10,120,250,260,5,3]) AS "Manufacturing Price",pick(i,'s',[pick(i,'g',[7,20,350]),15,12,125,300]) AS "Sale Price","Units Sold"*"Sale Price" AS "Gross Sales",round("Gross Sales"*pick(i,'b',[num(i,'x',10,15),num(i,'x',5,9),num(i,'x',1,4),0])/100,2) AS Discounts,round("Gross Sales"-Discounts,2) AS Sales,"Units Sold"*pick(i,'s',[pick(i,'g',[5,10,260]),10,3,120,250]) AS COGS,round(Sales-COGS,2) AS Profit,d AS "Date",month(d) AS "Month Number",monthname(d) AS "Month Name",year(d) AS "Year" FROM (SELECT i,(DATE '2013-09-01'+to_months(num(i,'d',0,15)::INT))::DATE d FROM range(700) t(i));
CREATE VIEW _s AS SELECT *,"Units Sold" u,"Year" y,"Month Number" m,"Discount Band" b FROM financials;
--? profit by segment
SELECT sum(Profit) FROM _s GROUP BY Segment
--? total sales 2014
SELECT sum(Sales) FROM _s WHERE y=2014
--? Which month in 2014 had the most profit?
/*first*/ SELECT "Month Name" FROM _s WHERE y=2014 GROUP BY 1 ORDER BY sum(Profit) DESC
/*first*/ SELECT "Date" FROM _s WHERE y=2014 GROUP BY 1 ORDER BY sum(Profit) DESC
--? units of Paseo sold in Canada
SELECT sum(u) FROM _s WHERE Product='Paseo' AND Country='Canada'
--? how much did we give away in discounts
SELECT sum(Discounts) FROM _s
--? gross sales by product
SELECT sum("Gross Sales") FROM _s GROUP BY Product
--? least profitable country
/*first*/ SELECT Country FROM _s GROUP BY 1 ORDER BY sum(Profit)
--? USA net sales
SELECT sum(Sales) FROM _s WHERE Country LIKE 'United%'
--? cogs q4 2013
SELECT sum(COGS) FROM _s WHERE y=2013 AND m>9
--? average selling price per segment
SELECT avg("Sale Price") FROM _s GROUP BY Segment
SELECT sum(Sales)/sum(u) FROM _s GROUP BY Segment
--? What is the manufacturing price of VTT?
SELECT DISTINCT "Manufacturing Price" FROM _s WHERE Product='VTT'
--? top 3 products by volume
SELECT Product,sum(u) FROM _s GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? sales by country and year
SELECT sum(Sales) FROM _s GROUP BY Country,y
--? profit in the high discount band for small business
SELECT sum(Profit) FROM _s WHERE b='High' AND Segment='Small Business'
--? profit margin by product
SELECT sum(Profit)/sum(Sales) FROM _s GROUP BY Product
--? discounts as a percentage of gross sales
/*among*/ SELECT sum(Discounts)/sum("Gross Sales") FROM _s
--? Q4 2014 sales vs Q4 2013
/*among*/ SELECT sum(Sales) FROM _s WHERE m>9 GROUP BY y
/*among*/ SELECT sum(Sales) FILTER(y=2014)/sum(Sales) FILTER(y=2013)-1 FROM _s WHERE m>9
/*among*/ SELECT sum(Sales) FILTER(y=2014)-sum(Sales) FILTER(y=2013) FROM _s WHERE m>9
--? how much of our profit comes from government, in percent
/*among*/ SELECT sum(Profit) FILTER(Segment='Government')/sum(Profit) FROM _s
--? profit per unit by country
SELECT sum(Profit)/sum(u) FROM _s GROUP BY Country
--? trend of units sold over time
SELECT sum(u) FROM _s GROUP BY "Date"
--? which segments lose money overall
SELECT Segment FROM _s GROUP BY 1 HAVING sum(Profit)<0
--? how many rows have a sale price below the manufacturing price
SELECT count(*) FROM _s WHERE "Sale Price"<"Manufacturing Price"
--? Did Mexico make more profit than France in 2014?
/*among*/ SELECT sum(Profit) FROM _s WHERE y=2014 AND Country IN ('Mexico','France') GROUP BY Country
--? correlation between discounts and profit
/*among*/ SELECT corr(Discounts,Profit) FROM _s
--? profit by segment >> in germany
SELECT sum(Profit) FROM _s WHERE Country='Germany' GROUP BY Segment
--? total sales 2014 >> excluding government
SELECT sum(Sales) FROM _s WHERE y=2014 AND Segment<>'Government'
--? units of Paseo sold in Canada >> and the profit?
SELECT sum(Profit) FROM _s WHERE Product='Paseo' AND Country='Canada'
--? sales against budget for 2014
--? top 10 customers
--? marketing spend in Mexico
