-- today: 2025-08-04
-- weight: 3
CREATE TABLE _b AS SELECT k,m,c,k*1000+m*10+c i, (DATE '2024-01-01'+to_months(m::INT))::DATE d, ((300+rnd(k,'s')*4000)*[1,.25,.4][c]*(1+m*.02)*(.75+rnd(i,'s')*.5))::INT s, (s*(.04+rnd(k,'c')*.1)*(.85+rnd(i,'u')*.3))::INT u, [24.99,49.99,14.99,29.99,11.99,18.99,34.99,22.99,39.99,9.99,16.99,27.99,12.99,44.99][k] p FROM range(1,15) a(k), range(19) b(m), range(1,4) e(c);
CREATE TABLE BusinessReport AS SELECT d "Report Month", ['US','CA','UK'][c] "Marketplace", 'B0'||upper(left(md5(k::VARCHAR),8)) "(Child) ASIN", ['No-Pull Dog Harness','Orthopedic Dog Bed','Slow Feeder Bowl','Cat Water Fountain','Feather Wand Toy','Retractable Leash','Sisal Scratching Post','Litter Mat XL','Travel Pet Carrier','Poop Bags 300 Count','Deshedding Brush','Window Perch','Rope Chew Toy','Car Seat Cover'][k] "Title", 'PW-'||(100+k) "SKU", CASE WHEN k%4=2 THEN 'FBM' ELSE 'FBA' END "Fulfilled By", s "Sessions - Total", (s*(.5+rnd(i,'m')*.2))::INT "Sessions - Mobile App", (s*(1.2+rnd(i,'v')*.3))::INT "Page Views - Total", round(80+rnd(k,'b')*14+rnd(i,'b')*6,2) "Featured Offer (Buy Box) Percentage", u "Units Ordered", (u*rnd(i,'bb')*.07)::INT "Units Ordered - B2B", round(100*u/s,2) "Unit Session Percentage", round(u*p,2) "Ordered Product Sales (USD)", (u*.93)::INT "Total Order Items", (u*rnd(k,'r')*.09*(.5+rnd(i,'r')))::INT "Units Refunded", round(u*p*(.07+rnd(i,'a')*.1),2) "Sponsored Products Spend (USD)", round(u*p*.15,2) "Referral Fees (USD)" FROM _b ORDER BY 1,2,5;
--? Revenue last month
SELECT sum("Ordered Product Sales (USD)") FROM BusinessReport WHERE "Report Month"='2025-07-01'
--? How many units have we sold this year?
SELECT sum("Units Ordered") FROM BusinessReport WHERE year("Report Month")=2025
--? sales by country in 2024
SELECT sum("Ordered Product Sales (USD)") FROM BusinessReport WHERE year("Report Month")=2024 GROUP BY Marketplace
--? How many dog beds did we sell in June?
SELECT sum("Units Ordered") FROM BusinessReport WHERE Title LIKE '%Dog Bed' AND "Report Month"='2025-06-01'
--? page views in Canada last month
SELECT sum("Page Views - Total") FROM BusinessReport WHERE "Report Month"='2025-07-01' AND Marketplace='CA'
--? Average buy box for the harness
SELECT avg("Featured Offer (Buy Box) Percentage") FROM BusinessReport WHERE Title LIKE '%Harness'
--? referral fees paid in Q2
SELECT sum("Referral Fees (USD)") FROM BusinessReport WHERE year("Report Month")=2025 AND quarter("Report Month")=2
--? how many products do we sell
SELECT count(DISTINCT SKU) FROM BusinessReport
--? What have we spent on ads this year?
SELECT sum("Sponsored Products Spend (USD)") FROM BusinessReport WHERE year("Report Month")=2025
--? which listing gets the most traffic?
/*first*/ SELECT Title FROM BusinessReport GROUP BY 1 ORDER BY sum("Sessions - Total") DESC
--? How many items got sent back in 2024?
SELECT sum("Units Refunded") FROM BusinessReport WHERE year("Report Month")=2024
--? Which product converts best?
/*first*/ SELECT Title FROM BusinessReport GROUP BY 1 ORDER BY sum("Units Ordered")/sum("Sessions - Total") DESC
/*first*/ SELECT Title FROM BusinessReport GROUP BY 1 ORDER BY avg("Unit Session Percentage") DESC
--? refund rate by product
SELECT sum("Units Refunded")/sum("Units Ordered") FROM BusinessReport GROUP BY Title
--? What percent of sessions are on mobile?
/*among*/ SELECT sum("Sessions - Mobile App")/sum("Sessions - Total") FROM BusinessReport
--? UK share of sales this year
/*among*/ SELECT sum("Ordered Product Sales (USD)") FILTER (Marketplace='UK')/sum("Ordered Product Sales (USD)") FROM BusinessReport WHERE year("Report Month")=2025
--? Show the monthly sales trend
SELECT sum("Ordered Product Sales (USD)") FROM BusinessReport GROUP BY "Report Month"
--? FBA vs FBM units last month
/*among*/ SELECT sum("Units Ordered") FROM BusinessReport WHERE "Report Month"='2025-07-01' GROUP BY "Fulfilled By"
--? Are July sales up on July last year?
/*among*/ SELECT sum("Ordered Product Sales (USD)") FROM BusinessReport WHERE month("Report Month")=7 GROUP BY "Report Month"
/*among*/ SELECT sum("Ordered Product Sales (USD)") FILTER (year("Report Month")=2025)/sum("Ordered Product Sales (USD)") FILTER (year("Report Month")=2024)-1 FROM BusinessReport WHERE month("Report Month")=7
/*among*/ SELECT sum("Ordered Product Sales (USD)") FILTER (year("Report Month")=2025)-sum("Ordered Product Sales (USD)") FILTER (year("Report Month")=2024) FROM BusinessReport WHERE month("Report Month")=7
--? Top 5 products by revenue this year
SELECT Title FROM BusinessReport WHERE year("Report Month")=2025 GROUP BY 1 ORDER BY sum("Ordered Product Sales (USD)") DESC LIMIT 5
--? which product sold the fewest units in the US
/*first*/ SELECT Title FROM BusinessReport WHERE Marketplace='US' GROUP BY 1 ORDER BY sum("Units Ordered")
--? Revenue last month >> US only
SELECT sum("Ordered Product Sales (USD)") FROM BusinessReport WHERE "Report Month"='2025-07-01' AND Marketplace='US'
--? How many units have we sold this year? >> how many were B2B?
SELECT sum("Units Ordered - B2B") FROM BusinessReport WHERE year("Report Month")=2025
--? Top 5 products by revenue this year >> by units instead
SELECT Title FROM BusinessReport WHERE year("Report Month")=2025 GROUP BY 1 ORDER BY sum("Units Ordered") DESC LIMIT 5
--? What's the star rating on the cat fountain?
--? how many leashes do we have in stock
