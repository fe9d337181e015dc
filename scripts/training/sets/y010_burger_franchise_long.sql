-- today: 2025-08-06
-- weight: 3
CREATE TABLE franchise_kpis AS SELECT year(dt) "Year", strftime(dt,'%b') "Month", 'U'||(100+u) "Unit", ['Maple Ave','Airport','Lakeview','University','Route 9','Eastgate Mall','Downtown','Harbor Point','Westfield','Pine Ridge'][u] "Restaurant", ['Patel Holdings','Big Sky Foods','Romero Group'][1+u%3] "Franchisee", ['OH','MI','OH','IN'][1+u%4] "State", ['Net Sales','Transactions','Delivery Sales','Food Cost','Labor Cost','Royalty Fee','Drive-Thru Time','Guest Complaints'][k] "Metric", ['USD','Count','USD','USD','USD','USD','Seconds','Count'][k] "UoM", round([s,s/(11+rnd(i,'t')*3),s*(.1+rnd(i,'d')*.12),s*(.28+rnd(i,'f')*.05),s*(.24+rnd(i,'l')*.07),s*.05,170+u*7%10*9+rnd(i,'w')*40,rnd(i,'c')*18][k]) ::INT "Value" FROM (SELECT u,k,m*20+u i,(DATE '2023-01-01'+to_months(m::INT))::DATE dt,(80000+u*3%10*9000)*(1+m*.004)*(.9+rnd(m*20+u,'s')*.2) s FROM range(31) a(m),range(1,11) b(u),range(1,9) c(k)) ORDER BY dt,u,k;
--? Net sales last month
SELECT sum(Value) FROM franchise_kpis WHERE Metric='Net Sales' AND Year=2025 AND Month='Jul'
--? royalties by franchisee this year
SELECT sum(Value) FROM franchise_kpis WHERE Metric='Royalty Fee' AND Year=2025 GROUP BY Franchisee
--? How many transactions did Airport do in 2024?
SELECT sum(Value) FROM franchise_kpis WHERE Metric='Transactions' AND Year=2024 AND Restaurant='Airport'
--? average drive-thru time
SELECT avg(Value) FROM franchise_kpis WHERE Metric='Drive-Thru Time'
--? How many complaints did we get in March?
SELECT sum(Value) FROM franchise_kpis WHERE Metric='Guest Complaints' AND Year=2025 AND Month='Mar'
--? How many restaurants do we have in Ohio?
SELECT count(DISTINCT Unit) FROM franchise_kpis WHERE State='OH'
--? food cost by state 2024
SELECT sum(Value) FROM franchise_kpis WHERE Metric='Food Cost' AND Year=2024 GROUP BY State
--? Delivery sales this year
SELECT sum(Value) FROM franchise_kpis WHERE Metric='Delivery Sales' AND Year=2025
--? Who owns Lakeview?
SELECT DISTINCT Franchisee FROM franchise_kpis WHERE Restaurant='Lakeview'
--? average monthly net sales at Downtown
SELECT avg(Value) FROM franchise_kpis WHERE Metric='Net Sales' AND Restaurant='Downtown'
--? Romero Group labor cost in Q2
SELECT sum(Value) FROM franchise_kpis WHERE Metric='Labor Cost' AND Franchisee='Romero Group' AND Year=2025 AND Month IN ('Apr','May','Jun')
--? What went on wages last year?
SELECT sum(Value) FROM franchise_kpis WHERE Metric='Labor Cost' AND Year=2024
--? where do cars wait the longest?
/*first*/ SELECT Restaurant FROM franchise_kpis WHERE Metric='Drive-Thru Time' GROUP BY 1 ORDER BY avg(Value) DESC
--? Food cost as a percent of net sales
/*among*/ SELECT sum(Value) FILTER(Metric='Food Cost')/sum(Value) FILTER(Metric='Net Sales') FROM franchise_kpis
--? net sales per transaction this year
SELECT sum(Value) FILTER(Metric='Net Sales')/sum(Value) FILTER(Metric='Transactions') FROM franchise_kpis WHERE Year=2025
--? What share of net sales is Patel Holdings?
/*among*/ SELECT sum(Value) FILTER(Franchisee='Patel Holdings')/sum(Value) FROM franchise_kpis WHERE Metric='Net Sales'
--? How much of our sales was delivery in 2024, in percent?
/*among*/ SELECT sum(Value) FILTER(Metric='Delivery Sales')/sum(Value) FILTER(Metric='Net Sales') FROM franchise_kpis WHERE Year=2024
--? Net sales by month this year
SELECT sum(Value) FROM franchise_kpis WHERE Metric='Net Sales' AND Year=2025 GROUP BY Month
--? transactions growth 2023 to 2024
/*among*/ SELECT sum(Value) FILTER(Year=2024)/sum(Value) FILTER(Year=2023)-1 FROM franchise_kpis WHERE Metric='Transactions'
/*among*/ SELECT sum(Value) FILTER(Year=2024)-sum(Value) FILTER(Year=2023) FROM franchise_kpis WHERE Metric='Transactions'
/*among*/ SELECT sum(Value) FROM franchise_kpis WHERE Metric='Transactions' AND Year<2025 GROUP BY Year
--? Were complaints up in July on June?
/*among*/ SELECT sum(Value) FROM franchise_kpis WHERE Metric='Guest Complaints' AND Year=2025 AND Month IN ('Jun','Jul') GROUP BY Month
--? Airport vs University net sales in 2024
/*among*/ SELECT sum(Value) FROM franchise_kpis WHERE Metric='Net Sales' AND Year=2024 AND Restaurant IN ('Airport','University') GROUP BY Restaurant
--? Top 3 restaurants by net sales
SELECT Restaurant FROM franchise_kpis WHERE Metric='Net Sales' GROUP BY 1 ORDER BY sum(Value) DESC LIMIT 3
--? Which franchisee gets the most complaints?
/*first*/ SELECT Franchisee FROM franchise_kpis WHERE Metric='Guest Complaints' GROUP BY 1 ORDER BY sum(Value) DESC
--? lowest delivery sales last month, which restaurant
/*first*/ SELECT Restaurant FROM franchise_kpis WHERE Metric='Delivery Sales' AND Year=2025 AND Month='Jul' ORDER BY Value
--? Best month for net sales in 2024
/*first*/ SELECT Month FROM franchise_kpis WHERE Metric='Net Sales' AND Year=2024 GROUP BY 1 ORDER BY sum(Value) DESC
--? Net sales last month >> and transactions?
SELECT sum(Value) FROM franchise_kpis WHERE Metric='Transactions' AND Year=2025 AND Month='Jul'
--? average drive-thru time >> by franchisee
SELECT avg(Value) FROM franchise_kpis WHERE Metric='Drive-Thru Time' GROUP BY Franchisee
--? Delivery sales this year >> Michigan only
SELECT sum(Value) FROM franchise_kpis WHERE Metric='Delivery Sales' AND Year=2025 AND State='MI'
--? What are our breakfast sales?
--? staff turnover by restaurant
