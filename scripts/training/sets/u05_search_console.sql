-- today: 2025-10-06
CREATE TABLE _t AS SELECT (a*1000+b*10+c) i, (DATE '2024-06-01'+to_months(a::INT))::DATE d, strftime(d,'%Y%m')::INT m, ['snoozewell','snoozewell mattress','memory foam mattress','best mattress for back pain','king size bed frame','cooling pillow','duvet tog guide','mattress sale','how to clean a mattress','weighted blanket','hybrid mattress','cot mattress'][b+1] q, ['/','/mattresses','/mattresses','/blog/back-pain','/beds','/pillows','/blog/tog-guide','/offers','/blog/cleaning','/bedding','/mattresses','/kids'][b+1] pg, ['MOBILE','DESKTOP','TABLET'][1+c%3] dev, ['United Kingdom','Ireland'][1+c//3] co, b<2 br, round(if(b<2,1+rnd(i,'p')*.6,3+rnd(b,'pp')*14+rnd(i,'p')*3-a*.1),1) pos, (num(b,'v',4000,30000)*[1,.5,.1][1+c%3]*if(c>2,.15,1)*(.7+rnd(i,'i')*.6+a*.02)*if(b<2,.2,1))::INT im, (im*.3/pos*(.7+rnd(i,'c')*.5))::INT cl FROM range(16) x(a),range(12) y(b),range(6) z(c);
CREATE TABLE search_performance AS SELECT d "Month",q "Query",pg "Landing Page",dev "Device Category",co "Country",if(br,'Brand','Non-brand') "Query Type",im "Impressions",cl "Url Clicks",round(cl/im,4) "URL CTR",pos "Average Position" FROM _t ORDER BY i;
--? clicks last month
SELECT sum(cl) FROM _t WHERE m=202509
--? Impressions by device this year
SELECT sum(im) FROM _t WHERE m>202500 GROUP BY dev
--? How many clicks came from Ireland in March?
SELECT sum(cl) FROM _t WHERE m=202503 AND co='Ireland'
--? average position for cooling pillow
SELECT avg(pos) FROM _t WHERE q='cooling pillow'
SELECT sum(pos*im)/sum(im) FROM _t WHERE q='cooling pillow'
--? clicks by landing page
SELECT sum(cl) FROM _t GROUP BY pg
--? How many different queries do we have?
SELECT count(DISTINCT q) FROM _t
--? non-brand clicks 2024
SELECT sum(cl) FROM _t WHERE NOT br AND m<202500
--? How often did we show up on Google last month?
SELECT sum(im) FROM _t WHERE m=202509
--? where did we rank for hybrid mattress in May
SELECT avg(pos) FROM _t WHERE q='hybrid mattress' AND m=202505
SELECT sum(pos*im)/sum(im) FROM _t WHERE q='hybrid mattress' AND m=202505
--? Which keyword sends us the most visitors?
/*first*/ SELECT q FROM _t GROUP BY 1 ORDER BY sum(cl) DESC
--? how much traffic do we get from phones
SELECT sum(cl) FROM _t WHERE dev='MOBILE'
--? visits to our articles this year
SELECT sum(cl) FROM _t WHERE pg LIKE '/blog%' AND m>202500
--? CTR by device
SELECT sum(cl)/sum(im) FROM _t GROUP BY dev
SELECT avg(round(cl/im,4)) FROM _t GROUP BY dev
--? What share of clicks is brand?
/*among*/ SELECT sum(cl) FILTER(br)/sum(cl) FROM _t
--? click-through rate on mattress sale this year
SELECT sum(cl)/sum(im) FROM _t WHERE q='mattress sale' AND m>202500
SELECT avg(round(cl/im,4)) FROM _t WHERE q='mattress sale' AND m>202500
--? monthly clicks trend
SELECT sum(cl) FROM _t GROUP BY m
--? How much did impressions grow from September 2024 to September 2025?
/*among*/ SELECT sum(im) FILTER(m=202509)-sum(im) FILTER(m=202409) FROM _t
/*among*/ SELECT sum(im) FILTER(m=202509)/sum(im) FILTER(m=202409)-1 FROM _t
--? desktop vs tablet clicks last month
/*among*/ SELECT sum(cl) FROM _t WHERE m=202509 AND dev<>'MOBILE' GROUP BY dev
--? top 3 pages by impressions
SELECT pg FROM _t GROUP BY 1 ORDER BY sum(im) DESC LIMIT 3
--? Which query has our worst position?
/*first*/ SELECT q FROM _t GROUP BY 1 ORDER BY avg(pos) DESC
--? clicks last month >> and impressions?
SELECT sum(im) FROM _t WHERE m=202509
--? How many clicks came from Ireland in March? >> mobile only
SELECT sum(cl) FROM _t WHERE m=202503 AND co='Ireland' AND dev='MOBILE'
--? top 3 pages by impressions >> by clicks instead
SELECT pg FROM _t GROUP BY 1 ORDER BY sum(cl) DESC LIMIT 3
--? What's our cost per click?
--? bounce rate on the offers page
