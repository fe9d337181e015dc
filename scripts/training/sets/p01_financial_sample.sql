-- today: 2025-01-08
CREATE TABLE financials AS SELECT pick(i,'s',['Government','Midmarket','Enterprise','Small Business','Channel Partners']) AS Segment, pick(i,'c',['Canada','France','Germany','United States of America','Mexico']) AS Country, pick(i,'p',['Paseo','Velo','VTT','Montana','Amarilla','Carretera']) AS Product, pick(i,'b',['Medium','High','Low','None']) AS "Discount Band", num(i,'u',200,4200) AS "Units Sold", CASE Product WHEN 'Paseo' THEN 10 WHEN 'Velo' THEN 120 WHEN 'VTT' THEN 150 WHEN 'Montana' THEN 5 WHEN 'Amarilla' THEN 160 ELSE 3 END AS "Manufacturing Price", round("Manufacturing Price"*(1.05+rnd(i,'sp')*0.6),2) AS "Sale Price", round("Units Sold"*"Sale Price",2) AS "Gross Sales", round("Gross Sales"*CASE "Discount Band" WHEN 'None' THEN 0 WHEN 'Low' THEN num(i,'x',1,4) WHEN 'Medium' THEN num(i,'x',5,9) ELSE num(i,'x',10,15) END/100,2) AS Discounts, round("Gross Sales"-Discounts,2) AS Sales, "Units Sold"*"Manufacturing Price" AS COGS, round(Sales-COGS,2) AS Profit, (DATE '2023-01-01'+to_months(num(i,'d',0,23)::INT))::DATE AS "Date", month("Date") AS "Month Number", monthname("Date") AS "Month Name", year("Date") AS "Year" FROM range(1,901) t(i);
--? total profit in 2024
SELECT sum(Profit) FROM financials WHERE Year=2024
--? sales by segment
SELECT sum(Sales) FROM financials GROUP BY Segment
--? Which country made us the most money?
/*first*/ SELECT Country FROM financials GROUP BY 1 ORDER BY sum(Profit) DESC
/*first*/ SELECT Country FROM financials GROUP BY 1 ORDER BY sum(Sales) DESC
--? how many Paseo did we sell in Germany
SELECT sum("Units Sold") FROM financials WHERE Product='Paseo' AND Country='Germany'
--? cost of goods sold Q3 2024
SELECT sum(COGS) FROM financials WHERE Year=2024 AND quarter(Date)=3
--? top 3 products by units
SELECT Product,sum("Units Sold") FROM financials GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? how much did we give away in discounts to government customers
SELECT sum(Discounts) FROM financials WHERE Segment='Government'
--? avg sale price per product
SELECT avg("Sale Price") FROM financials GROUP BY Product
SELECT sum("Gross Sales")/sum("Units Sold") FROM financials GROUP BY Product
--? USA gross sales 2023
SELECT sum("Gross Sales") FROM financials WHERE Country LIKE 'United%' AND Year=2023
--? what does it cost to manufacture one Velo
SELECT DISTINCT "Manufacturing Price" FROM financials WHERE Product='Velo'
--? least profitable segment
/*first*/ SELECT Segment FROM financials GROUP BY 1 ORDER BY sum(Profit)
--? net sales last month
SELECT sum(Sales) FROM financials WHERE Date='2024-12-01'
--? profit by discount band
SELECT sum(Profit) FROM financials GROUP BY "Discount Band"
--? units by country and year
SELECT sum("Units Sold") FROM financials GROUP BY Country,Year
--? profit margin by product
SELECT sum(Profit)/sum(Sales) FROM financials GROUP BY Product
--? sales growth 2024 vs 2023
/*among*/ SELECT sum(Sales) FILTER(Year=2024)/sum(Sales) FILTER(Year=2023)-1 FROM financials
/*among*/ SELECT sum(Sales) FILTER(Year=2024)-sum(Sales) FILTER(Year=2023) FROM financials
/*among*/ SELECT sum(Sales) FROM financials GROUP BY Year
--? what share of profit comes from Canada
/*among*/ SELECT sum(Profit) FILTER(Country='Canada')/sum(Profit) FROM financials
--? enterprise vs midmarket profit
/*among*/ SELECT sum(Profit) FROM financials WHERE Segment IN ('Enterprise','Midmarket') GROUP BY Segment
--? profit per unit for Amarilla
SELECT sum(Profit)/sum("Units Sold") FROM financials WHERE Product='Amarilla'
--? monthly sales trend for 2024
SELECT sum(Sales) FROM financials WHERE Year=2024 GROUP BY Date
--? how many rows made a loss
SELECT count(*) FROM financials WHERE Profit<0
--? how many lines have discounts bigger than the profit
SELECT count(*) FROM financials WHERE Discounts>Profit
--? which months had sales over 6 million
SELECT sum(Sales) FROM financials GROUP BY Date HAVING sum(Sales)>6e6
SELECT Date FROM financials GROUP BY Date HAVING sum(Sales)>6e6
--? is there a correlation between units sold and profit?
/*among*/ SELECT corr("Units Sold",Profit) FROM financials
--? total profit in 2024 >> and the year before?
SELECT sum(Profit) FROM financials WHERE Year=2023
--? sales by segment >> just France
SELECT sum(Sales) FROM financials WHERE Country='France' GROUP BY Segment
--? top 3 products by units >> by profit instead
SELECT Product,sum(Profit) FROM financials GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? operating expenses by country
--? sales in Japan
--? which sales rep sold the most Paseo
