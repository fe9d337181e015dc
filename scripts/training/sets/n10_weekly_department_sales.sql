-- today: 2012-10-30
CREATE TABLE weekly_sales AS SELECT s AS Store,['A','A','B','A','C','B','C'][s] AS "Type",[151315,202307,103681,205863,39690,125833,42988][s] AS Size,['Grocery','Electronics','Apparel'][k] AS Dept,d AS "Date",round([151,202,103,215,40,126,47][s]*[310,150,95][k]*(0.85+0.3*rnd(s*1000+w,'v'||k))*(1+w*(s-3)/2500)*CASE WHEN month(d)=12 THEN 1.35 WHEN week(d)=47 THEN 1.5 ELSE 1 END,2) AS Weekly_Sales,(week(d) IN (6,36,47,52))::INT AS Holiday_Flag,round(60-26*cos((dayofyear(d)-15)/58.1)+rnd(s*1000+w,'t')*14-s,2) AS Temperature,round(2.6+w*0.008+rnd(s*1000+w,'f')*0.3,3) AS Fuel_Price,CASE WHEN d>='2011-11-11' THEN round(rnd(s*1000+w,'m'||k)*4000,2) END AS MarkDown,round(190+s*3+w*0.08,3) AS CPI,round(6+rnd(s,'u')*4-(w//13)*0.09,3) AS Unemployment FROM (SELECT s,k,w,DATE '2010-02-05'+(7*w)::INT d FROM range(1,8) a(s),range(1,4) b(k),range(143) c(w) WHERE NOT (s IN (5,7) AND k=2)) ORDER BY s,k,w;
CREATE VIEW _s AS SELECT *,Weekly_Sales r,year("Date") y,month("Date") m FROM weekly_sales;
--? which store has the highest sales
/*first*/ SELECT Store FROM _s GROUP BY 1 ORDER BY sum(r) DESC
--? total sales by year
SELECT sum(r) FROM _s GROUP BY y
--? store 4 sales in 2011
SELECT sum(r) FROM _s WHERE Store=4 AND y=2011
--? average weekly sales by department
SELECT avg(r) FROM _s GROUP BY Dept
SELECT sum(r)/143 FROM _s GROUP BY Dept
--? how many type A stores are there
SELECT count(DISTINCT Store) FROM _s WHERE "Type"='A'
--? best week ever across all stores
/*first*/ SELECT "Date" FROM _s GROUP BY 1 ORDER BY sum(r) DESC
--? total markdowns this year
SELECT sum(MarkDown) FROM _s WHERE y=2012
--? How big is store 6?
SELECT DISTINCT Size FROM _s WHERE Store=6
--? avg fuel price 2011
SELECT avg(Fuel_Price) FROM _s WHERE y=2011
--? electronics sales in december 2011
SELECT sum(r) FROM _s WHERE Dept='Electronics' AND y=2011 AND m=12
--? highest unemployment rate recorded
/*among*/ SELECT max(Unemployment) FROM _s
--? sales by store type
SELECT sum(r) FROM _s GROUP BY "Type"
--? 3 weakest stores for grocery
SELECT Store,sum(r) FROM _s WHERE Dept='Grocery' GROUP BY 1 ORDER BY 2 LIMIT 3
--? sales in the latest week
SELECT sum(r) FROM _s WHERE "Date"='2012-10-26'
--? average sales holiday vs non holiday weeks
/*among*/ SELECT avg(r) FROM _s GROUP BY Holiday_Flag
/*among*/ SELECT sum(r)/count(DISTINCT "Date") FROM _s GROUP BY Holiday_Flag
--? apparel as % of total sales
/*among*/ SELECT sum(r) FILTER(Dept='Apparel')/sum(r) FROM _s
--? which store grew fastest from Q2 to Q3 2012
/*first*/ SELECT Store FROM _s WHERE y=2012 GROUP BY 1 ORDER BY sum(r) FILTER(m IN (7,8,9))/sum(r) FILTER(m IN (4,5,6)) DESC
--? monthly sales for store 1 in 2012
SELECT sum(r) FROM _s WHERE Store=1 AND y=2012 GROUP BY m
--? 2011 sales per square foot by store
SELECT sum(r)/max(Size) FROM _s WHERE y=2011 GROUP BY Store
--? September sales compared to the same month last year
/*among*/ SELECT sum(r) FROM _s WHERE m=9 AND y>2010 GROUP BY y
/*among*/ SELECT sum(r) FILTER(y=2012)/sum(r) FILTER(y=2011)-1 FROM _s WHERE m=9
/*among*/ SELECT sum(r) FILTER(y=2012)-sum(r) FILTER(y=2011) FROM _s WHERE m=9
--? does temperature correlate with sales
/*among*/ SELECT corr(Temperature,r) FROM _s
--? which stores have no electronics sales
SELECT Store FROM _s GROUP BY 1 HAVING count(*) FILTER(Dept='Electronics')=0
--? In how many weeks did total sales top 600k?
SELECT count(*) FROM (SELECT 1 FROM _s GROUP BY "Date" HAVING sum(r)>600000)
--? standard deviation of weekly sales per store
SELECT stddev(r) FROM _s GROUP BY Store
SELECT stddev(x) FROM (SELECT Store,sum(r) x FROM _s GROUP BY Store,"Date") GROUP BY Store
--? store 4 sales in 2011 >> and store 2
SELECT sum(r) FROM _s WHERE Store=2 AND y=2011
--? total markdowns this year >> by dept
SELECT sum(MarkDown) FROM _s WHERE y=2012 GROUP BY Dept
--? sales by store type >> holiday weeks only
SELECT sum(r) FROM _s WHERE Holiday_Flag=1 GROUP BY "Type"
--? footfall by store
--? average basket size
--? sales by state
