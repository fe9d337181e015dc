-- today: 2025-07-02
CREATE TABLE shop_weekly_return AS SELECT DATE '2023-01-07'+(w*7)::INT AS "Week Ending", 'S'||(101+s) AS "Shop Code", ['Harrogate','Ripon','Otley','Selby','Beverley','Malton','Whitby','Skipton','Ilkley','Thirsk','Wetherby','Filey'][s+1] AS "Shop", ['West','North','West','East','East','North','East','West','West','North','West','East'][s+1] AS "Area", ['Boutique','Standard','Standard','Furniture'][1+s%4] AS "Format", round(k*num(i,'d',1300,2200),2) AS "Donated Goods £", round(k*num(i,'n',120,420)*CASE WHEN w%52>44 THEN 2 ELSE 1 END,2) AS "New Goods £", round(k*num(i,'e',0,260),2) AS "eBay £", num(i,'r',150,900)/10 AS "Rag £", round("Donated Goods £"+"New Goods £"+"eBay £"+"Rag £",2) AS "Total Sales £", round(k*2300/50)*50 AS "Budget £", round("Donated Goods £"*(.04+rnd(i,'g')*.07),2) AS "Gift Aid Claimed £", round("Total Sales £"/(6+rnd(i,'t')*3))::INT AS "Txns", round("Txns"*(2.2+rnd(i,'f')*1.5))::INT AS "Door Count", num(i,'b',40,190) AS "Bags In", num(i,'v',30,120)+s*2 AS "Vol Hrs", num(i,'p',35,60) AS "Paid Hrs", CASE WHEN rnd(i,'c')<.06 THEN num(i,'cc',1,2) ELSE 0 END AS "Days Closed", CASE WHEN "Days Closed">0 THEN pick(i,'y',['No cover','Boiler fault','Flooding','Refit']) END AS "Closure Reason" FROM (SELECT w,s,w*12+s i,(.7+rnd(s,'k')*.9)*(1+w/1200) k FROM range(130) a(w),range(12) b(s)) ORDER BY 1,2;
--? total sales last month
SELECT sum("Total Sales £") FROM shop_weekly_return WHERE "Week Ending">='2025-06-01'
--? How much gift aid did we claim in 2024?
SELECT sum("Gift Aid Claimed £") FROM shop_weekly_return WHERE year("Week Ending")=2024
--? Sales by area this year
SELECT sum("Total Sales £") FROM shop_weekly_return WHERE year("Week Ending")=2025 GROUP BY Area
--? average weekly sales at Ripon
SELECT avg("Total Sales £") FROM shop_weekly_return WHERE Shop='Ripon'
--? How many shops do we have?
SELECT count(DISTINCT Shop) FROM shop_weekly_return
--? ebay sales in March
SELECT sum("eBay £") FROM shop_weekly_return WHERE year("Week Ending")=2025 AND month("Week Ending")=3
--? Transactions by format last year
SELECT sum(Txns) FROM shop_weekly_return WHERE year("Week Ending")=2024 GROUP BY Format
--? What was footfall in Whitby last month?
SELECT sum("Door Count") FROM shop_weekly_return WHERE Shop='Whitby' AND "Week Ending">='2025-06-01'
--? how much time have volunteers given us this year
SELECT sum("Vol Hrs") FROM shop_weekly_return WHERE year("Week Ending")=2025
--? What does a typical customer spend per purchase?
SELECT sum("Total Sales £")/sum(Txns) FROM shop_weekly_return
SELECT avg("Total Sales £"/Txns) FROM shop_weekly_return
SELECT sum("Total Sales £"-"Rag £"-"eBay £")/sum(Txns) FROM shop_weekly_return
--? which branch is shut most?
/*first*/ SELECT Shop FROM shop_weekly_return GROUP BY 1 ORDER BY sum("Days Closed") DESC
/*first*/ SELECT Shop FROM shop_weekly_return GROUP BY 1 ORDER BY count("Closure Reason") DESC
--? What do we get from textile recycling?
SELECT sum("Rag £") FROM shop_weekly_return
--? What share of sales is new goods?
/*among*/ SELECT sum("New Goods £")/sum("Total Sales £") FROM shop_weekly_return
--? conversion rate by shop
SELECT sum(Txns)/sum("Door Count") FROM shop_weekly_return GROUP BY Shop
SELECT avg(Txns/"Door Count") FROM shop_weekly_return GROUP BY Shop
--? Sales as a percent of budget this year
/*among*/ SELECT sum("Total Sales £")/sum("Budget £") FROM shop_weekly_return WHERE year("Week Ending")=2025
--? bags in by month this year
SELECT sum("Bags In") FROM shop_weekly_return WHERE year("Week Ending")=2025 GROUP BY month("Week Ending")
--? Were 2024 sales up on 2023?
/*among*/ SELECT sum("Total Sales £") FROM shop_weekly_return WHERE year("Week Ending")<2025 GROUP BY year("Week Ending")
/*among*/ SELECT sum("Total Sales £") FILTER(year("Week Ending")=2024)/sum("Total Sales £") FILTER(year("Week Ending")=2023)-1 FROM shop_weekly_return
/*among*/ SELECT sum("Total Sales £") FILTER(year("Week Ending")=2024)-sum("Total Sales £") FILTER(year("Week Ending")=2023) FROM shop_weekly_return
--? Otley vs Ilkley donated goods sales
/*among*/ SELECT sum("Donated Goods £") FROM shop_weekly_return WHERE Shop IN ('Otley','Ilkley') GROUP BY Shop
--? Top 3 shops by sales this year
SELECT Shop,sum("Total Sales £") FROM shop_weekly_return WHERE year("Week Ending")=2025 GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? What was our best week ever?
/*first*/ SELECT "Week Ending" FROM shop_weekly_return GROUP BY 1 ORDER BY sum("Total Sales £") DESC
--? total sales last month >> what about May?
SELECT sum("Total Sales £") FROM shop_weekly_return WHERE year("Week Ending")=2025 AND month("Week Ending")=5
--? Top 3 shops by sales this year >> what do they add up to
SELECT sum(x) FROM (SELECT sum("Total Sales £") x FROM shop_weekly_return WHERE year("Week Ending")=2025 GROUP BY Shop ORDER BY 1 DESC LIMIT 3)
--? How much gift aid did we claim in 2024? >> by shop
SELECT sum("Gift Aid Claimed £") FROM shop_weekly_return WHERE year("Week Ending")=2024 GROUP BY Shop
--? How much do we sell on Saturdays?
--? book sales at Harrogate
