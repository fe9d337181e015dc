-- today: 2024-12-03
-- weight: 3
-- offers: false
CREATE TABLE Stores AS SELECT 100+i AS Store_No,['Austin','Dallas','Tulsa','Denver','Boise','Reno','Tampa','Macon'][i] AS Store_Name,['Central','Central','Central','Mountain','Mountain','Mountain','Southeast','Southeast'][i] AS Region,['Superstore','Superstore','Express','Superstore','Standard','Express','Standard','Standard'][i] AS Store_Format,[92000,105000,18000,88000,51000,21000,56000,47000][i] AS Floor_SqFt,['Kim Lowe','Raj Shah','Tom Beck','Ada Cruz','Joe Finn','Liz Park','Sam Diaz','Eva Holt'][i] AS Manager FROM range(1,9) t(i);
CREATE TABLE Weekly_Sales AS SELECT Store_No,DATE '2023-01-07'+(w*7)::INT AS Week_Ending,['Grocery','Apparel','Toys'][d] AS Dept,(w%52 IN (21,26,35,46,51))::INT AS Holiday_Week,round(Floor_SqFt*[1.4,0.6,0.3][d]*(0.8+rnd(i,'s')*0.4)*(1+w/900)*(1+Holiday_Week*0.25),2) AS Net_Sales,round(Net_Sales/[4.2,19,14][d]*(0.9+rnd(i,'u')*0.2))::INT AS Units,round(Units/[9,2,1.6][d])::INT AS Transactions,CASE WHEN rnd(i,'m')<0.45 THEN round(Net_Sales*rnd(i,'mm')*0.12,2) END AS Markdown_Amt,round(Net_Sales*(0.08+rnd(i,'l')*0.05),2) AS Labor_Cost,round(Net_Sales*rnd(i,'k')*0.025,2) AS Shrink_Amt FROM (SELECT *,Store_No*10000+w*10+d i FROM Stores,range(100) a(w),range(1,4) b(d)) ORDER BY 2,1,3;
--? Total sales this year
SELECT sum(Net_Sales) FROM Weekly_Sales JOIN Stores USING(Store_No) WHERE year(Week_Ending)=2024
--? Sales by region
SELECT sum(Net_Sales) FROM Weekly_Sales JOIN Stores USING(Store_No) GROUP BY Region
--? How many stores do we have?
SELECT count(*) FROM Stores
--? Toy sales last month
SELECT sum(Net_Sales) FROM Weekly_Sales JOIN Stores USING(Store_No) WHERE (year(Week_Ending)=2024 AND month(Week_Ending)=11) AND Dept='Toys'
--? Who manages the Denver store?
SELECT Manager FROM Stores WHERE Store_Name='Denver'
--? markdowns by department in 2024
SELECT sum(Markdown_Amt) FROM Weekly_Sales JOIN Stores USING(Store_No) WHERE year(Week_Ending)=2024 GROUP BY Dept
--? Units sold in Tampa in October
SELECT sum(Units) FROM Weekly_Sales JOIN Stores USING(Store_No) WHERE (year(Week_Ending)=2024 AND month(Week_Ending)=10) AND Store_Name='Tampa'
--? labor cost by store this year
SELECT sum(Labor_Cost) FROM Weekly_Sales JOIN Stores USING(Store_No) WHERE year(Week_Ending)=2024 GROUP BY Store_Name
--? Average store size by format
SELECT avg(Floor_SqFt) FROM Stores GROUP BY Store_Format
--? How many transactions did we have in 2023?
SELECT sum(Transactions) FROM Weekly_Sales JOIN Stores USING(Store_No) WHERE year(Week_Ending)=2023
--? Grocery sales at Express stores
SELECT sum(Net_Sales) FROM Weekly_Sales JOIN Stores USING(Store_No) WHERE Dept='Grocery' AND Store_Format='Express'
--? What did we pay in wages last month?
SELECT sum(Labor_Cost) FROM Weekly_Sales JOIN Stores USING(Store_No) WHERE (year(Week_Ending)=2024 AND month(Week_Ending)=11)
--? How much stock went missing this year, in dollars?
SELECT sum(Shrink_Amt) FROM Weekly_Sales JOIN Stores USING(Store_No) WHERE year(Week_Ending)=2024
--? Labor as a percent of sales
SELECT sum(Labor_Cost)/sum(Net_Sales) FROM Weekly_Sales JOIN Stores USING(Store_No)
--? What share of sales comes from superstores?
/*among*/ SELECT sum(Net_Sales) FILTER (WHERE Store_Format='Superstore')/sum(Net_Sales) FROM Weekly_Sales JOIN Stores USING(Store_No)
--? Sales per transaction by department
SELECT sum(Net_Sales)/sum(Transactions) FROM Weekly_Sales JOIN Stores USING(Store_No) GROUP BY Dept
--? shrink rate by region
SELECT sum(Shrink_Amt)/sum(Net_Sales) FROM Weekly_Sales JOIN Stores USING(Store_No) GROUP BY Region
--? Monthly sales in 2024
SELECT sum(Net_Sales) FROM Weekly_Sales JOIN Stores USING(Store_No) WHERE year(Week_Ending)=2024 GROUP BY date_trunc('month',Week_Ending)
--? Austin vs Dallas sales this year
/*among*/ SELECT (SELECT sum(Net_Sales) FROM Weekly_Sales JOIN Stores USING(Store_No) WHERE Store_Name='Austin' AND year(Week_Ending)=2024), (SELECT sum(Net_Sales) FROM Weekly_Sales JOIN Stores USING(Store_No) WHERE Store_Name='Dallas' AND year(Week_Ending)=2024)
--? Q3 sales this year vs Q3 last year
/*among*/ SELECT (SELECT sum(Net_Sales) FROM Weekly_Sales JOIN Stores USING(Store_No) WHERE (year(Week_Ending)=2024 AND quarter(Week_Ending)=3)), (SELECT sum(Net_Sales) FROM Weekly_Sales JOIN Stores USING(Store_No) WHERE (year(Week_Ending)=2023 AND quarter(Week_Ending)=3))
/*among*/ SELECT (SELECT sum(Net_Sales) FROM Weekly_Sales JOIN Stores USING(Store_No) WHERE (year(Week_Ending)=2024 AND quarter(Week_Ending)=3))-(SELECT sum(Net_Sales) FROM Weekly_Sales JOIN Stores USING(Store_No) WHERE (year(Week_Ending)=2023 AND quarter(Week_Ending)=3))
/*among*/ SELECT (SELECT sum(Net_Sales) FROM Weekly_Sales JOIN Stores USING(Store_No) WHERE (year(Week_Ending)=2024 AND quarter(Week_Ending)=3))/(SELECT sum(Net_Sales) FROM Weekly_Sales JOIN Stores USING(Store_No) WHERE (year(Week_Ending)=2023 AND quarter(Week_Ending)=3))-1
--? Are average sales higher in holiday weeks?
/*among*/ SELECT avg(Net_Sales) FROM Weekly_Sales JOIN Stores USING(Store_No) GROUP BY Holiday_Week
/*among*/ SELECT sum(Net_Sales)/count(DISTINCT Week_Ending) FROM Weekly_Sales JOIN Stores USING(Store_No) GROUP BY Holiday_Week
--? Top 3 stores by sales
SELECT Store_Name FROM Weekly_Sales JOIN Stores USING(Store_No) GROUP BY Store_Name ORDER BY sum(Net_Sales) DESC NULLS LAST LIMIT 3
--? Which store sold the least last month?
/*first*/ SELECT Store_Name FROM Weekly_Sales JOIN Stores USING(Store_No) WHERE (year(Week_Ending)=2024 AND month(Week_Ending)=11) GROUP BY Store_Name ORDER BY sum(Net_Sales) ASC NULLS LAST
--? What was our best week?
/*first*/ SELECT Week_Ending FROM Weekly_Sales JOIN Stores USING(Store_No) GROUP BY Week_Ending ORDER BY sum(Net_Sales) DESC NULLS LAST
--? Which manager has the highest apparel sales?
/*first*/ SELECT Manager FROM Weekly_Sales JOIN Stores USING(Store_No) WHERE Dept='Apparel' GROUP BY Manager ORDER BY sum(Net_Sales) DESC NULLS LAST
--? Total sales this year >> by department
SELECT sum(Net_Sales) FROM Weekly_Sales JOIN Stores USING(Store_No) WHERE year(Week_Ending)=2024 GROUP BY Dept
--? Toy sales last month >> what about apparel
SELECT sum(Net_Sales) FROM Weekly_Sales JOIN Stores USING(Store_No) WHERE (year(Week_Ending)=2024 AND month(Week_Ending)=11) AND Dept='Apparel'
--? Sales by region >> for 2023
SELECT sum(Net_Sales) FROM Weekly_Sales JOIN Stores USING(Store_No) WHERE year(Week_Ending)=2023 GROUP BY Region
--? How much rent do we pay per store?
--? Online sales this year
