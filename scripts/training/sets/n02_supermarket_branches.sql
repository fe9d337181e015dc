-- today: 2019-04-02
CREATE TABLE supermarket_sales AS SELECT num(i,'a',101,899)||'-'||num(i,'b',10,99)||'-'||(1000+i*7) AS "Invoice ID", ['A','B','C'][num(i,'br',1,3)] AS Branch, ['Yangon','Mandalay','Naypyitaw'][num(i,'br',1,3)] AS City, pick(i,'ct',['Member','Normal']) AS "Customer type", ['Female','Male'][num(i,'g',1,2)] AS Gender, pick(i,'pl',['Fashion accessories','Food and beverages','Electronic accessories','Sports and travel','Home and lifestyle','Health and beauty']) AS "Product line", num(i,'u',1008,9996)/100 AS "Unit price", num(i,'q',1,10) AS Quantity, round("Unit price"*Quantity*0.05,4) AS "Tax 5%", round("Unit price"*Quantity*1.05,4) AS Total, DATE '2019-01-01'+num(i,'d',0,89)::INT AS "Date", num(i,'h',10,20)||':'||lpad(num(i,'m',0,59)::VARCHAR,2,'0') AS "Time", pick(i,'p',['Ewallet','Cash','Credit card']) AS Payment, round("Unit price"*Quantity,2) AS cogs, 4.761904762 AS "gross margin percentage", "Tax 5%" AS "gross income", num(i,'r',40,100)/10 AS Rating FROM range(1,1001) t(i);
CREATE VIEW _s AS SELECT *,"Product line" pl,"Customer type" ct,month("Date") m,left("Time",2)::INT h FROM supermarket_sales;
--? revenue per branch
SELECT sum(Total) FROM _s GROUP BY Branch
--? Which product line has the best rating?
/*first*/ SELECT pl FROM _s GROUP BY 1 ORDER BY avg(Rating) DESC
--? gross income in february
SELECT sum("gross income") FROM _s WHERE m=2
--? how many invoices were paid in cash
SELECT count(*) FROM _s WHERE Payment='Cash'
--? most common payment method in Mandalay
/*first*/ SELECT Payment FROM _s WHERE City='Mandalay' GROUP BY 1 ORDER BY count(*) DESC
--? units sold by product line
SELECT sum(Quantity) FROM _s GROUP BY pl
--? average bill for members
SELECT avg(Total) FROM _s WHERE ct='Member'
--? biggest single sale
/*among*/ SELECT max(Total) FROM _s
--? cost of goods sold for branch C
SELECT sum(cogs) FROM _s WHERE Branch='C'
--? How much did women spend on health and beauty?
SELECT sum(Total) FROM _s WHERE Gender='Female' AND pl='Health and beauty'
--? total tax by city
SELECT sum("Tax 5%") FROM _s GROUP BY City
--? top 3 days by takings
SELECT "Date",sum(Total) FROM _s GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? transactions rated below 5
SELECT count(*) FROM _s WHERE Rating<5
SELECT "Invoice ID" FROM _s WHERE Rating<5
--? sales on 14 feb
SELECT sum(Total) FROM _s WHERE "Date"='2019-02-14'
--? what percent of transactions use e-wallet
/*among*/ SELECT avg((Payment='Ewallet')::INT) FROM _s
--? members vs normal customers average spend
/*among*/ SELECT avg(Total) FROM _s GROUP BY ct
--? monthly sales trend for Yangon
SELECT sum(Total) FROM _s WHERE City='Yangon' GROUP BY m
--? How did revenue change from January to March?
/*among*/ SELECT sum(Total) FILTER(m=3)/sum(Total) FILTER(m=1)-1 FROM _s
/*among*/ SELECT sum(Total) FILTER(m=3)-sum(Total) FILTER(m=1) FROM _s
/*among*/ SELECT sum(Total) FROM _s WHERE m IN (1,3) GROUP BY m
--? average daily revenue
SELECT sum(Total)/count(DISTINCT "Date") FROM _s
--? each product line's share of sales
SELECT sum(Total)/(SELECT sum(Total) FROM _s) FROM _s GROUP BY pl
--? busiest hour of the day
/*first*/ SELECT h FROM _s GROUP BY 1 ORDER BY count(*) DESC
--? sales by day of week
SELECT sum(Total) FROM _s GROUP BY dayname("Date")
--? is rating correlated with the total
/*among*/ SELECT corr(Rating,Total) FROM _s
--? how many purchases were made before noon
SELECT count(*) FROM _s WHERE h<12
--? revenue per branch >> just for march
SELECT sum(Total) FROM _s WHERE m=3 GROUP BY Branch
--? how many invoices were paid in cash >> what about credit card
SELECT count(*) FROM _s WHERE Payment='Credit card'
--? Which product line has the best rating? >> and the worst?
/*first*/ SELECT pl FROM _s GROUP BY 1 ORDER BY avg(Rating)
--? which cashier sold the most
--? average age of members
--? how many customers came back a second time
