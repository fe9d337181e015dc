-- today: 2025-04-02
CREATE TABLE daily_sales AS SELECT DATE '2024-01-01'+d::INT AS "Date", dayname("Date") AS "Day of Week", l AS Location, m AS Manager, pick(d,'w',['Sunny','Cloudy','Rainy']) AS Weather, CASE WHEN rnd(d||l,'p')<0.15 THEN 'Yes' ELSE 'No' END AS Promotion, round(b*(0.75+0.5*rnd(d||l,'c'))*(CASE WHEN isodow("Date") IN (5,6) THEN 1.35 ELSE 1 END)*(CASE Weather WHEN 'Rainy' THEN 0.88 ELSE 1 END)*(CASE Promotion WHEN 'Yes' THEN 1.12 ELSE 1 END)*(1+d/4000))::INT AS Guests, round(Guests*(19+6*rnd(d||l,'f')),2) AS "Food Sales ($)", round(Guests*(6+5*rnd(d||l,'b')),2) AS "Beverage Sales ($)", round("Food Sales ($)"+"Beverage Sales ($)",2) AS "Total Sales ($)", round("Food Sales ($)"*(0.27+0.08*rnd(d||l,'fc')),2) AS "Food Cost ($)", round(500+Guests*(4+2*rnd(d||l,'lc')),2) AS "Labor Cost ($)", round("Total Sales ($)"*(0.11+0.06*rnd(d||l,'t')),2) AS "Tips ($)", num(d||l,'wa',20,190)/10 AS "Waste (kg)", pick(d||l,'co',[0,0,0,1,2,3]) AS Complaints FROM range(456) t(d), (VALUES ('Midtown','Carla Ruiz',190),('Harborfront','Dev Anand',160),('University','Erin Shaw',120),('Westside','Frank Muller',100),('Uptown','Gwen Adler',140)) u(l,m,b) ORDER BY 1,3;
--? Total sales last month
SELECT sum("Total Sales ($)") FROM daily_sales WHERE "Date">='2025-03-01'
--? sales by location this year
SELECT sum("Total Sales ($)") FROM daily_sales WHERE year("Date")=2025 GROUP BY Location
--? How many guests did Midtown have in February?
SELECT sum(Guests) FROM daily_sales WHERE Location='Midtown' AND "Date" BETWEEN '2025-02-01' AND '2025-02-28'
--? average daily sales at Westside
SELECT avg("Total Sales ($)") FROM daily_sales WHERE Location='Westside'
--? Complaints by manager
SELECT sum(Complaints) FROM daily_sales GROUP BY Manager
--? food cost in 2024
SELECT sum("Food Cost ($)") FROM daily_sales WHERE year("Date")=2024
--? How much did we get in tips in December?
SELECT sum("Tips ($)") FROM daily_sales WHERE month("Date")=12
--? How many covers did we do last month?
SELECT sum(Guests) FROM daily_sales WHERE "Date">='2025-03-01'
--? what did we spend on wages this year?
SELECT sum("Labor Cost ($)") FROM daily_sales WHERE year("Date")=2025
--? Which restaurant throws away the most?
/*first*/ SELECT Location FROM daily_sales GROUP BY 1 ORDER BY sum("Waste (kg)") DESC
--? How much did we take on drinks in January?
SELECT sum("Beverage Sales ($)") FROM daily_sales WHERE "Date" BETWEEN '2025-01-01' AND '2025-01-31'
--? what's the average spend per head?
/*among*/ SELECT sum("Total Sales ($)")/sum(Guests) FROM daily_sales
/*among*/ SELECT avg("Total Sales ($)"/Guests) FROM daily_sales
--? Labor cost as a percent of sales
/*among*/ SELECT sum("Labor Cost ($)")/sum("Total Sales ($)") FROM daily_sales
--? What share of sales is beverages?
/*among*/ SELECT sum("Beverage Sales ($)")/sum("Total Sales ($)") FROM daily_sales
--? Harborfront's share of sales in 2024
/*among*/ SELECT sum("Total Sales ($)") FILTER (Location='Harborfront')/sum("Total Sales ($)") FROM daily_sales WHERE year("Date")=2024
--? guests per month in 2024
SELECT sum(Guests) FROM daily_sales WHERE year("Date")=2024 GROUP BY month("Date")
--? Are sales higher on promotion days?
/*among*/ SELECT avg("Total Sales ($)") FROM daily_sales GROUP BY Promotion
--? Sales growth from Q1 2024 to Q1 2025
/*among*/ SELECT a,b FROM (SELECT sum("Total Sales ($)") FILTER (year("Date")=2024) a, sum("Total Sales ($)") FILTER (year("Date")=2025) b FROM daily_sales WHERE quarter("Date")=1)
/*among*/ SELECT b-a FROM (SELECT sum("Total Sales ($)") FILTER (year("Date")=2024) a, sum("Total Sales ($)") FILTER (year("Date")=2025) b FROM daily_sales WHERE quarter("Date")=1)
/*among*/ SELECT b/a-1 FROM (SELECT sum("Total Sales ($)") FILTER (year("Date")=2024) a, sum("Total Sales ($)") FILTER (year("Date")=2025) b FROM daily_sales WHERE quarter("Date")=1)
--? Which day of the week has the most guests?
/*first*/ SELECT "Day of Week" FROM daily_sales GROUP BY 1 ORDER BY sum(Guests) DESC
/*first*/ SELECT "Day of Week" FROM daily_sales GROUP BY 1 ORDER BY avg(Guests) DESC
--? bottom 2 locations by sales
SELECT Location, sum("Total Sales ($)") FROM daily_sales GROUP BY 1 ORDER BY 2 LIMIT 2
--? Total sales last month >> same month last year?
SELECT sum("Total Sales ($)") FROM daily_sales WHERE "Date" BETWEEN '2024-03-01' AND '2024-03-31'
--? average daily sales at Westside >> on Saturdays
SELECT avg("Total Sales ($)") FROM daily_sales WHERE Location='Westside' AND "Day of Week"='Saturday'
--? food cost in 2024 >> per location
SELECT sum("Food Cost ($)") FROM daily_sales WHERE year("Date")=2024 GROUP BY Location
--? What's our best selling dish?
--? lunch vs dinner sales
