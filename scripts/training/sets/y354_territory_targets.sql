-- today: 2025-08-06
-- weight: 3
-- offers: false
CREATE TABLE rep_monthly AS SELECT 2023+m//12 AS Year,m%12+1 AS Month,['Adam Cole','Bina Shah','Chris Dunn','Dora Kemp','Eli Rosen','Fay Tanaka','Greg Mills','Hope Adler'][r] AS Sales_Rep,['Northeast','Southeast','Midwest','Pacific'][(r+1)//2] AS Territory,['Appliances','TVs','Audio'][p] AS Product_Line,(num(r,'t',30,55)*(4-p)+m//12*4)*500 AS Target,round(Target*(0.68+rnd(r,'k')*0.2+rnd(i,'a')*0.45),2) AS Actual_Sales,round(Actual_Sales/[640,480,150][p])::INT AS Units,round(Actual_Sales*(0.14+p*0.05+rnd(i,'g')*0.06),2) AS Gross_Profit,round(Actual_Sales*CASE WHEN Actual_Sales>Target THEN 0.04 ELSE 0.025 END,2) AS Commission,num(i,'v',4,22) AS Client_Visits,num(i,'n',0,3) AS New_Accounts FROM (SELECT m,r,p,m*100+r*10+p i FROM range(31) a(m),range(1,9) b(r),range(1,4) c(p)) ORDER BY 1,2,3;
--? Sales so far this year
SELECT sum(Actual_Sales) FROM rep_monthly WHERE year(make_date(Year,Month,1))=2025
--? sales by territory in 2024
SELECT sum(Actual_Sales) FROM rep_monthly WHERE year(make_date(Year,Month,1))=2024 GROUP BY Territory
--? What was last month's target?
SELECT sum(Target) FROM rep_monthly WHERE (year(make_date(Year,Month,1))=2025 AND month(make_date(Year,Month,1))=7)
--? Commission by rep this year
SELECT sum(Commission) FROM rep_monthly WHERE year(make_date(Year,Month,1))=2025 GROUP BY Sales_Rep
--? How many TVs did we sell in 2024?
SELECT sum(Units) FROM rep_monthly WHERE year(make_date(Year,Month,1))=2024 AND Product_Line='TVs'
--? Dora's sales last month
SELECT sum(Actual_Sales) FROM rep_monthly WHERE (year(make_date(Year,Month,1))=2025 AND month(make_date(Year,Month,1))=7) AND Sales_Rep='Dora Kemp'
--? Gross profit by product line
SELECT sum(Gross_Profit) FROM rep_monthly GROUP BY Product_Line
--? How many new accounts did we open in Q2 2025?
SELECT sum(New_Accounts) FROM rep_monthly WHERE (year(make_date(Year,Month,1))=2025 AND quarter(make_date(Year,Month,1))=2)
--? client visits in the Midwest this year
SELECT sum(Client_Visits) FROM rep_monthly WHERE year(make_date(Year,Month,1))=2025 AND Territory='Midwest'
--? How many reps do we have?
SELECT count(DISTINCT Sales_Rep) FROM rep_monthly
--? Audio sales in March 2025
SELECT sum(Actual_Sales) FROM rep_monthly WHERE (year(make_date(Year,Month,1))=2025 AND month(make_date(Year,Month,1))=3) AND Product_Line='Audio'
--? What's Greg's quota for July?
SELECT sum(Target) FROM rep_monthly WHERE (year(make_date(Year,Month,1))=2025 AND month(make_date(Year,Month,1))=7) AND Sales_Rep='Greg Mills'
--? Who's our star seller this year?
/*first*/ SELECT Sales_Rep FROM rep_monthly WHERE year(make_date(Year,Month,1))=2025 GROUP BY Sales_Rep ORDER BY sum(Actual_Sales) DESC NULLS LAST
--? What percent of target have we reached this year?
/*among*/ SELECT sum(Actual_Sales)/sum(Target) FROM rep_monthly WHERE year(make_date(Year,Month,1))=2025
--? Gross margin by product line
SELECT sum(Gross_Profit)/sum(Actual_Sales) FROM rep_monthly GROUP BY Product_Line
--? What share of sales comes from appliances?
/*among*/ SELECT sum(Actual_Sales) FILTER (WHERE Product_Line='Appliances')/sum(Actual_Sales) FROM rep_monthly
--? commission as a percent of sales
SELECT sum(Commission)/sum(Actual_Sales) FROM rep_monthly
--? Monthly sales this year
SELECT sum(Actual_Sales) FROM rep_monthly WHERE year(make_date(Year,Month,1))=2025 GROUP BY Month
--? Actual vs target last month
/*among*/ SELECT sum(Actual_Sales),sum(Target) FROM rep_monthly WHERE (year(make_date(Year,Month,1))=2025 AND month(make_date(Year,Month,1))=7)
--? Sales growth 2024 vs 2023
/*among*/ SELECT (SELECT sum(Actual_Sales) FROM rep_monthly WHERE year(make_date(Year,Month,1))=2024), (SELECT sum(Actual_Sales) FROM rep_monthly WHERE year(make_date(Year,Month,1))=2023)
/*among*/ SELECT (SELECT sum(Actual_Sales) FROM rep_monthly WHERE year(make_date(Year,Month,1))=2024)-(SELECT sum(Actual_Sales) FROM rep_monthly WHERE year(make_date(Year,Month,1))=2023)
/*among*/ SELECT (SELECT sum(Actual_Sales) FROM rep_monthly WHERE year(make_date(Year,Month,1))=2024)/(SELECT sum(Actual_Sales) FROM rep_monthly WHERE year(make_date(Year,Month,1))=2023)-1
--? Did Pacific outsell Northeast last year?
/*among*/ SELECT (SELECT sum(Actual_Sales) FROM rep_monthly WHERE Territory='Pacific' AND year(make_date(Year,Month,1))=2024), (SELECT sum(Actual_Sales) FROM rep_monthly WHERE Territory='Northeast' AND year(make_date(Year,Month,1))=2024)
--? Top 3 reps by sales in 2024
SELECT Sales_Rep FROM rep_monthly WHERE year(make_date(Year,Month,1))=2024 GROUP BY Sales_Rep ORDER BY sum(Actual_Sales) DESC NULLS LAST LIMIT 3
--? Which territory has the lowest gross profit?
/*first*/ SELECT Territory FROM rep_monthly GROUP BY Territory ORDER BY sum(Gross_Profit) ASC NULLS LAST
--? Who is furthest behind target this year?
/*first*/ SELECT Sales_Rep FROM rep_monthly WHERE year(make_date(Year,Month,1))=2025 GROUP BY Sales_Rep ORDER BY sum(Actual_Sales)-sum(Target) ASC NULLS LAST
/*first*/ SELECT Sales_Rep FROM rep_monthly WHERE year(make_date(Year,Month,1))=2025 GROUP BY Sales_Rep ORDER BY sum(Actual_Sales)/sum(Target) ASC NULLS LAST
--? Who made the most client visits?
/*first*/ SELECT Sales_Rep FROM rep_monthly GROUP BY Sales_Rep ORDER BY sum(Client_Visits) DESC NULLS LAST
--? Sales so far this year >> by product line
SELECT sum(Actual_Sales) FROM rep_monthly WHERE year(make_date(Year,Month,1))=2025 GROUP BY Product_Line
--? Dora's sales last month >> and Eli's?
SELECT sum(Actual_Sales) FROM rep_monthly WHERE (year(make_date(Year,Month,1))=2025 AND month(make_date(Year,Month,1))=7) AND Sales_Rep='Eli Rosen'
--? Top 3 reps by sales in 2024 >> by gross profit
SELECT Sales_Rep FROM rep_monthly WHERE year(make_date(Year,Month,1))=2024 GROUP BY Sales_Rep ORDER BY sum(Gross_Profit) DESC NULLS LAST LIMIT 3
--? Who are our biggest customers?
--? Travel expenses by rep
