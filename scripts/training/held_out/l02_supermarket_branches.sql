-- today: 2019-04-02
CREATE TABLE supermarket_sales AS SELECT num(i,'a',101,898)||'-'||num(i,'b',10,89)||'-'||(1000+i*7) AS "Invoice ID", ['A','B','C'][num(i,'br',1,3)] AS Branch, ['Yangon','Mandalay','Naypyitaw'][num(i,'br',1,3)] AS City, pick(i,'ct',['Member','Normal']) AS "Customer type", ['Female','Male'][num(i,'g',1,2)] AS Gender, ['Health and beauty','Electronic accessories','Home and lifestyle','Sports and travel','Food and beverages','Fashion accessories'][num(i,'pl',1,6)] AS "Product line", num(i,'up',1008,9996)/100 AS "Unit price", num(i,'q',1,10) AS Quantity, round("Unit price"*Quantity*0.05,4) AS "Tax 5%", round("Unit price"*Quantity*1.05,4) AS Total, DATE '2019-01-01'+num(i,'d',0,89)::INT AS "Date", printf('%02d:%02d',num(i,'h',10,20),num(i,'m',0,59)) AS "Time", pick(i,'py',['Ewallet','Cash','Credit card']) AS Payment, round("Unit price"*Quantity,2) AS cogs, 4.761904762 AS "gross margin percentage", "Tax 5%" AS "gross income", num(i,'r',40,100)/10 AS Rating FROM range(1,1001) t(i);
CREATE VIEW _s AS SELECT *,"Product line" AS pl,month("Date") AS m FROM supermarket_sales;
--? total sales
SELECT sum(Total) FROM _s
--? revenue by product line
SELECT sum(Total) FROM _s GROUP BY pl
--? which branch has the best average rating
/*first*/ SELECT Branch FROM _s GROUP BY 1 ORDER BY avg(Rating) DESC
--? how many transactions were paid in cash
SELECT count(*) FROM _s WHERE Payment='Cash'
--? gross income for branch B in february
SELECT sum("gross income") FROM _s WHERE Branch='B' AND m=2
--? How much tax did we collect in Yangon?
SELECT sum("Tax 5%") FROM _s WHERE City='Yangon'
--? most popular payment method
/*first*/ SELECT Payment FROM _s GROUP BY 1 ORDER BY count(*) DESC
--? what do women spend the most on
/*first*/ SELECT pl FROM _s WHERE Gender='Female' GROUP BY 1 ORDER BY sum(Total) DESC
--? 5 biggest invoices
SELECT "Invoice ID",Total FROM _s ORDER BY Total DESC LIMIT 5
--? units sold electronics
SELECT sum(Quantity) FROM _s WHERE pl='Electronic accessories'
--? cost of goods sold by city
SELECT sum(cogs) FROM _s GROUP BY City
--? avg unit price for health and beauty
SELECT avg("Unit price") FROM _s WHERE pl='Health and beauty'
--? takings on 14 Feb
SELECT sum(Total) FROM _s WHERE "Date"='2019-02-14'
--? what was our best day for sales
/*first*/ SELECT "Date" FROM _s GROUP BY 1 ORDER BY sum(Total) DESC
--? do members spend more per visit than normal customers
/*among*/ SELECT avg(Total) FROM _s GROUP BY "Customer type"
--? % of transactions by ewallet
/*among*/ SELECT avg((Payment='Ewallet')::INT) FROM _s
--? sales growth feb to march
/*among*/ SELECT sum(Total) FILTER(m=3)/sum(Total) FILTER(m=2)-1 FROM _s
/*among*/ SELECT sum(Total) FILTER(m=3)-sum(Total) FILTER(m=2) FROM _s
--? each city's share of revenue
/*among*/ SELECT sum(Total)/(SELECT sum(Total) FROM _s) FROM _s GROUP BY City
--? average daily sales in Mandalay
SELECT sum(Total)/count(DISTINCT "Date") FROM _s WHERE City='Mandalay'
SELECT sum(Total)/90 FROM _s WHERE City='Mandalay'
--? gross income month by month for food and beverages
SELECT sum("gross income") FROM _s WHERE pl='Food and beverages' GROUP BY m
--? busiest hour of the day
/*first*/ SELECT left("Time",2)::INT FROM _s GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT left("Time",2)::INT FROM _s GROUP BY 1 ORDER BY sum(Total) DESC
--? weekend sales by branch
SELECT sum(Total) FROM _s WHERE isodow("Date")>5 GROUP BY Branch
--? is rating correlated with the bill total?
/*among*/ SELECT corr(Rating,Total) FROM _s
--? on how many days did sales top 5000
SELECT count(*) FROM (SELECT 1 FROM _s GROUP BY "Date" HAVING sum(Total)>5000)
--? sales by branch >> members only
SELECT sum(Total) FROM _s WHERE "Customer type"='Member' GROUP BY Branch
--? average rating in January >> what about march
SELECT avg(Rating) FROM _s WHERE m=3
--? how many invoices over 500 >> by payment type
SELECT count(*) FROM _s WHERE Total>500 GROUP BY Payment
--? which cashier sold the most
--? average customer age by branch
--? how much did we give away in discounts
