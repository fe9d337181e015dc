-- today: 2025-01-10
-- weight: 3
-- offers: false
CREATE TABLE sales_2024 AS SELECT *,Jan+Feb+Mar+Apr+May+Jun+Jul+Aug+Sep+Oct+Nov+"Dec" AS "Total Sales 2024",round("Total Sales 2024"*(0.75+rnd(Product||Retailer||Region,'l')*0.35))::INT AS "Total Sales 2023",round("Total Sales 2024"*(0.88+rnd(Product||Retailer||Region,'g')*0.26),-2)::INT AS "Target 2024" FROM (SELECT ['Sea Salt Chips','BBQ Chips','Veggie Chips','Dark Bar','Milk Bar','Truffle Box','Oat Cookies','Ginger Snaps','Shortbread','Roasted Almonds','Cashews','Trail Mix'][p] AS Product,['Chips','Chocolate','Biscuits','Nuts'][(p+2)//3] AS Category,['FreshMart','ValueKing','CornerStop','GreenBasket','MegaSave'][r] AS Retailer,['North','South','East','West'][g] AS Region,['Alice Byrne','Tom Okafor','Alice Byrne','Nina Weiss','Tom Okafor'][r] AS "Account Manager",v[1] AS Jan,v[2] AS Feb,v[3] AS Mar,v[4] AS Apr,v[5] AS May,v[6] AS Jun,v[7] AS Jul,v[8] AS Aug,v[9] AS Sep,v[10] AS Oct,v[11] AS Nov,v[12] AS "Dec" FROM (SELECT p,r,g,list_transform(range(1,13),lambda m: round(num(p,'p',900,4000)*(0.5+rnd(r,'r'))*(0.7+rnd(g,'g')*0.6)*(0.7+rnd(p*10000+r*1000+g*100+m,'m')*0.6)*(1+m/50))::INT) v FROM range(1,13) a(p),range(1,6) b(r),range(1,5) c(g)));
--? Total sales in 2024
SELECT sum("Total Sales 2024") FROM sales_2024
--? sales by retailer
SELECT sum("Total Sales 2024") FROM sales_2024 GROUP BY Retailer
--? What did we sell in March?
SELECT sum(Mar) FROM sales_2024
--? Chocolate sales in December
SELECT sum("Dec") FROM sales_2024 WHERE Category='Chocolate'
--? 2023 sales by category
SELECT sum("Total Sales 2023") FROM sales_2024 GROUP BY Category
--? How many products do we sell?
SELECT count(DISTINCT Product) FROM sales_2024
--? What was the 2024 target for the North?
SELECT sum("Target 2024") FROM sales_2024 WHERE Region='North'
--? Cashew sales at FreshMart in 2024
SELECT sum("Total Sales 2024") FROM sales_2024 WHERE Product='Cashews' AND Retailer='FreshMart'
--? Q1 sales
SELECT sum(Jan+Feb+Mar) FROM sales_2024
--? June sales by region
SELECT sum(Jun) FROM sales_2024 GROUP BY Region
--? 2024 sales by account manager
SELECT sum("Total Sales 2024") FROM sales_2024 GROUP BY "Account Manager"
--? Who's our biggest customer?
/*first*/ SELECT Retailer FROM sales_2024 GROUP BY Retailer ORDER BY sum("Total Sales 2024") DESC NULLS LAST
--? Did we hit our number for 2024?
/*among*/ SELECT sum("Total Sales 2024"),sum("Target 2024") FROM sales_2024
/*among*/ SELECT sum("Total Sales 2024")-sum("Target 2024") FROM sales_2024
/*among*/ SELECT sum("Total Sales 2024")/sum("Target 2024") FROM sales_2024
--? What share of 2024 sales came from nuts?
/*among*/ SELECT sum("Total Sales 2024") FILTER (WHERE Category='Nuts')/sum("Total Sales 2024") FROM sales_2024
--? Sales as a percent of target by region
SELECT sum("Total Sales 2024")/sum("Target 2024") FROM sales_2024 GROUP BY Region
--? MegaSave's share of 2024 sales
/*among*/ SELECT sum("Total Sales 2024") FILTER (WHERE Retailer='MegaSave')/sum("Total Sales 2024") FROM sales_2024
--? What percent of the year's sales came in December?
/*among*/ SELECT sum("Dec")/sum("Total Sales 2024") FROM sales_2024
--? Sales by month
SELECT sum(v) FROM (UNPIVOT sales_2024 ON Jan,Feb,Mar,Apr,May,Jun,Jul,Aug,Sep,Oct,Nov,"Dec" INTO NAME m VALUE v) GROUP BY m
SELECT sum(Jan),sum(Feb),sum(Mar),sum(Apr),sum(May),sum(Jun),sum(Jul),sum(Aug),sum(Sep),sum(Oct),sum(Nov),sum("Dec") FROM sales_2024
--? How much did sales grow from 2023 to 2024?
/*among*/ SELECT sum("Total Sales 2024"),sum("Total Sales 2023") FROM sales_2024
/*among*/ SELECT sum("Total Sales 2024")-sum("Total Sales 2023") FROM sales_2024
/*among*/ SELECT sum("Total Sales 2024")/sum("Total Sales 2023")-1 FROM sales_2024
--? North vs South sales in 2024
/*among*/ SELECT (SELECT sum("Total Sales 2024") FROM sales_2024 WHERE Region='North'), (SELECT sum("Total Sales 2024") FROM sales_2024 WHERE Region='South')
--? Was November better than October?
/*among*/ SELECT sum(Nov),sum(Oct) FROM sales_2024
/*among*/ SELECT sum(Nov)-sum(Oct) FROM sales_2024
/*among*/ SELECT sum(Nov)/sum(Oct)-1 FROM sales_2024
--? Top 5 products in 2024
SELECT Product FROM sales_2024 GROUP BY Product ORDER BY sum("Total Sales 2024") DESC NULLS LAST LIMIT 5
--? Which region had the lowest sales in 2024?
/*first*/ SELECT Region FROM sales_2024 GROUP BY Region ORDER BY sum("Total Sales 2024") ASC NULLS LAST
--? Best selling category in July
/*first*/ SELECT Category FROM sales_2024 GROUP BY Category ORDER BY sum(Jul) DESC NULLS LAST
--? top 3 retailers in 2023
SELECT Retailer FROM sales_2024 GROUP BY Retailer ORDER BY sum("Total Sales 2023") DESC NULLS LAST LIMIT 3
--? What did we sell in March? >> and April?
SELECT sum(Apr) FROM sales_2024
--? Chocolate sales in December >> by retailer
SELECT sum("Dec") FROM sales_2024 WHERE Category='Chocolate' GROUP BY Retailer
--? Top 5 products in 2024 >> in the West only
SELECT Product FROM sales_2024 WHERE Region='West' GROUP BY Product ORDER BY sum("Total Sales 2024") DESC NULLS LAST LIMIT 5
--? What were sales in 2022?
--? Profit by product
