-- today: 2024-07-03
-- weight: 3
CREATE TABLE stores AS SELECT i Store, ['Ashford','Belmont','Clayton','Dover','Easton','Franklin','Granby'][i] Store_Name, ['North','South','West'][1+i%3] Region, ['Superstore','Express','Supermarket','Supermarket','Express','Superstore','Supermarket'][i] Format, [52000,6500,24000,27000,8000,61000,21000][i] Size_SqFt, [140,18,62,70,22,165,55][i] Headcount FROM range(1,8) t(i);
CREATE TABLE weekly_sales AS SELECT DATE '2023-01-07'+(w*7)::INT Week_Ending, Store, ['Produce','Bakery','Dairy','Meat','Household'][d] Dept, (rnd(w*100+Store*10+d,'p')<0.2)::INT Promo, w IN (21,26,46,50,51,73) Holiday_Wk, round(Size_SqFt**0.8*[4,1.8,3,4.6,2.4][d]*(0.85+rnd(w*100+Store*10+d,'s')*0.3)*(1+0.18*Promo+0.2*Holiday_Wk::INT+w*0.001),2) Net_Sales, round(Size_SqFt**0.8*[4,1.8,3,4.6,2.4][d]*(1.03+0.12*rnd(Store,'t')),-2) Sales_Target, round(Net_Sales/[2.4,2.1,2.8,8.5,5.2][d])::INT Units, round(Net_Sales*([0.66,0.5,0.75,0.72,0.68][d]+0.05*Promo),2) COGS, round(Net_Sales*[0.05,0.08,0.02,0.035,0.003][d]*(0.5+rnd(w*100+Store*10+d,'w')),2) Waste_Value FROM range(0,78) a(w), stores, range(1,6) b(d) ORDER BY 1,2,3;
--? Sales last month
SELECT sum(Net_Sales) FROM weekly_sales WHERE Week_Ending>='2024-06-01'
--? sales by store this year
SELECT sum(Net_Sales) FROM weekly_sales WHERE year(Week_Ending)=2024 GROUP BY Store
--? How many units did bakery sell in 2023?
SELECT sum(Units) FROM weekly_sales WHERE Dept='Bakery' AND year(Week_Ending)=2023
--? Average weekly sales at Dover
SELECT sum(Net_Sales)/count(DISTINCT Week_Ending) FROM weekly_sales WHERE Store=4
--? waste by department
SELECT sum(Waste_Value) FROM weekly_sales GROUP BY Dept
--? How many Express stores do we have?
SELECT count(*) FROM stores WHERE Format='Express'
--? North region sales in March
SELECT sum(Net_Sales) FROM weekly_sales JOIN stores USING(Store) WHERE Region='North' AND year(Week_Ending)=2024 AND month(Week_Ending)=3
--? How much did we throw away this year?
SELECT sum(Waste_Value) FROM weekly_sales WHERE year(Week_Ending)=2024
--? How many people work for us?
SELECT sum(Headcount) FROM stores
--? What did we take on fruit and veg last year?
SELECT sum(Net_Sales) FROM weekly_sales WHERE Dept='Produce' AND year(Week_Ending)=2023
--? Which shops are behind plan this year?
SELECT Store_Name FROM weekly_sales JOIN stores USING(Store) WHERE year(Week_Ending)=2024 GROUP BY 1 HAVING sum(Net_Sales)<sum(Sales_Target)
--? gross profit in 2023
SELECT sum(Net_Sales-COGS) FROM weekly_sales WHERE year(Week_Ending)=2023
--? Gross margin percent by department
SELECT 1-sum(COGS)/sum(Net_Sales) FROM weekly_sales GROUP BY Dept
--? What share of sales is meat?
/*among*/ SELECT sum(Net_Sales) FILTER(Dept='Meat')/sum(Net_Sales) FROM weekly_sales
--? sales per square foot by store in 2023
SELECT sum(Net_Sales)/max(Size_SqFt) FROM weekly_sales JOIN stores USING(Store) WHERE year(Week_Ending)=2023 GROUP BY Store
--? Do we sell more in holiday weeks?
/*among*/ SELECT avg(Net_Sales) FROM weekly_sales GROUP BY Holiday_Wk
/*among*/ SELECT sum(Net_Sales)/count(DISTINCT Week_Ending) FROM weekly_sales GROUP BY Holiday_Wk
/*among*/ SELECT sum(Net_Sales)/count(DISTINCT (Week_Ending,Store)) FROM weekly_sales GROUP BY Holiday_Wk
--? How did Q2 sales compare with Q2 last year?
/*among*/ SELECT a,b FROM (SELECT sum(Net_Sales) FILTER(year(Week_Ending)=2024) a,sum(Net_Sales) FILTER(year(Week_Ending)=2023) b FROM weekly_sales WHERE quarter(Week_Ending)=2)
/*among*/ SELECT a-b FROM (SELECT sum(Net_Sales) FILTER(year(Week_Ending)=2024) a,sum(Net_Sales) FILTER(year(Week_Ending)=2023) b FROM weekly_sales WHERE quarter(Week_Ending)=2)
/*among*/ SELECT a/b-1 FROM (SELECT sum(Net_Sales) FILTER(year(Week_Ending)=2024) a,sum(Net_Sales) FILTER(year(Week_Ending)=2023) b FROM weekly_sales WHERE quarter(Week_Ending)=2)
--? dairy sales by month this year
SELECT sum(Net_Sales) FROM weekly_sales WHERE Dept='Dairy' AND year(Week_Ending)=2024 GROUP BY month(Week_Ending)
--? What was our best week?
/*first*/ SELECT Week_Ending FROM weekly_sales GROUP BY 1 ORDER BY sum(Net_Sales) DESC
--? Bottom 2 stores by sales
SELECT Store_Name FROM weekly_sales JOIN stores USING(Store) GROUP BY 1 ORDER BY sum(Net_Sales) LIMIT 2
--? Sales last month >> by region
SELECT sum(Net_Sales) FROM weekly_sales JOIN stores USING(Store) WHERE Week_Ending>='2024-06-01' GROUP BY Region
--? Average weekly sales at Dover >> and Ashford?
SELECT sum(Net_Sales)/count(DISTINCT Week_Ending) FROM weekly_sales WHERE Store=1
--? waste by department >> only superstores
SELECT sum(Waste_Value) FROM weekly_sales JOIN stores USING(Store) WHERE Format='Superstore' GROUP BY Dept
--? How many shoppers came in last month?
--? Which day of the week is busiest?
