-- today: 2025-07-02
-- weight: 3
-- offers: false
CREATE TABLE pos_export AS SELECT 90000+i AS transactionId,DATE '2025-01-01'+floor((i/2600)**0.85*181)::INT AS saleDate,TIME '00:00:00'+to_minutes(pick(i,'h',[8,9,7,10,12,11,13,15,14,16])*60+num(i,'mi',0,59)) AS saleTime,pick(i,'l',['Union Station','Harbor','Old Town']) AS location,pick(i,'b',['Maya','Jonas','Priya','Leo','Tess']) AS barista,['Latte','Cappuccino','Americano','Cold Brew','Chai','Green Tea','Croissant','Muffin','Bagel'][p] AS itemName,CASE WHEN p<5 THEN 'Coffee' WHEN p<7 THEN 'Tea' ELSE 'Bakery' END AS itemCategory,CASE WHEN p<7 THEN pick(i,'z',['Regular','Large','Small']) END AS cupSize,CASE WHEN p IN (1,2,5) THEN pick(i,'k',['Whole','Oat','Almond']) END AS milk,pick(i,'q',[1,1,2,3]) AS qty,[4.75,4.5,3.5,5,4.25,3,3.75,3.25,2.95][p]+CASE cupSize WHEN 'Large' THEN 0.75 WHEN 'Small' THEN -0.5 ELSE 0 END AS unitPrice,qty*unitPrice AS saleTotal,pick(i,'t',[0,0,0.5,1,2]) AS tipAmount,pick(i,'y',['Card','Phone','Cash']) AS tender,rnd(i,'lo')<0.38 AS isLoyaltyMember FROM (SELECT i,pick(i,'p',[1,2,7,3,4,8,5,9,6]) p FROM range(2600) t(i));
--? sales last month
SELECT sum(saleTotal) FROM pos_export WHERE (year(saleDate)=2025 AND month(saleDate)=6)
--? How many lattes did we sell?
SELECT sum(qty) FROM pos_export WHERE itemName='Latte'
--? Revenue by location
SELECT sum(saleTotal) FROM pos_export GROUP BY location
--? Total tips in May
SELECT sum(tipAmount) FROM pos_export WHERE (year(saleDate)=2025 AND month(saleDate)=5)
--? How many transactions at Harbor in June?
SELECT count(*) FROM pos_export WHERE (year(saleDate)=2025 AND month(saleDate)=6) AND location='Harbor'
--? sales by category
SELECT sum(saleTotal) FROM pos_export GROUP BY itemCategory
--? What's the average sale?
SELECT avg(saleTotal) FROM pos_export
--? Tips by barista
SELECT sum(tipAmount) FROM pos_export GROUP BY barista
--? How much did we take in cash in April?
SELECT sum(saleTotal) FROM pos_export WHERE (year(saleDate)=2025 AND month(saleDate)=4) AND tender='Cash'
SELECT sum(saleTotal+tipAmount) FROM pos_export WHERE (year(saleDate)=2025 AND month(saleDate)=4) AND tender='Cash'
--? Croissants sold by location
SELECT sum(qty) FROM pos_export WHERE itemName='Croissant' GROUP BY location
--? transactions by hour
SELECT count(*) FROM pos_export GROUP BY hour(saleTime)
--? When is our rush hour?
/*first*/ SELECT hour(saleTime) FROM pos_export GROUP BY hour(saleTime) ORDER BY count(*) DESC NULLS LAST
--? Who rings up the most money?
/*first*/ SELECT barista FROM pos_export GROUP BY barista ORDER BY sum(saleTotal) DESC NULLS LAST
--? What share of sales is coffee?
/*among*/ SELECT sum(saleTotal) FILTER (WHERE itemCategory='Coffee')/sum(saleTotal) FROM pos_export
--? What percent of transactions are from loyalty members?
/*among*/ SELECT avg(CASE WHEN isLoyaltyMember THEN 1 ELSE 0 END) FROM pos_export
--? Tips as a percentage of sales
SELECT sum(tipAmount)/sum(saleTotal) FROM pos_export
--? What share of lattes are oat milk?
/*among*/ SELECT sum(qty) FILTER (WHERE milk='Oat')/sum(qty) FROM pos_export WHERE itemName='Latte'
/*among*/ SELECT sum(1) FILTER (WHERE milk='Oat')/sum(1) FROM pos_export WHERE itemName='Latte'
--? Show sales month by month
SELECT sum(saleTotal) FROM pos_export GROUP BY date_trunc('month',saleDate)
--? Sales growth from Q1 to Q2
/*among*/ SELECT (SELECT sum(saleTotal) FROM pos_export WHERE (year(saleDate)=2025 AND quarter(saleDate)=2)), (SELECT sum(saleTotal) FROM pos_export WHERE (year(saleDate)=2025 AND quarter(saleDate)=1))
/*among*/ SELECT (SELECT sum(saleTotal) FROM pos_export WHERE (year(saleDate)=2025 AND quarter(saleDate)=2))-(SELECT sum(saleTotal) FROM pos_export WHERE (year(saleDate)=2025 AND quarter(saleDate)=1))
/*among*/ SELECT (SELECT sum(saleTotal) FROM pos_export WHERE (year(saleDate)=2025 AND quarter(saleDate)=2))/(SELECT sum(saleTotal) FROM pos_export WHERE (year(saleDate)=2025 AND quarter(saleDate)=1))-1
--? Harbor vs Old Town sales last month
/*among*/ SELECT (SELECT sum(saleTotal) FROM pos_export WHERE location='Harbor' AND (year(saleDate)=2025 AND month(saleDate)=6)), (SELECT sum(saleTotal) FROM pos_export WHERE location='Old Town' AND (year(saleDate)=2025 AND month(saleDate)=6))
--? Did we sell more cold brew in June than in January?
/*among*/ SELECT (SELECT sum(qty) FROM pos_export WHERE (year(saleDate)=2025 AND month(saleDate)=6) AND itemName='Cold Brew'), (SELECT sum(qty) FROM pos_export WHERE (year(saleDate)=2025 AND month(saleDate)=1) AND itemName='Cold Brew')
/*among*/ SELECT (SELECT sum(qty) FROM pos_export WHERE (year(saleDate)=2025 AND month(saleDate)=6) AND itemName='Cold Brew')-(SELECT sum(qty) FROM pos_export WHERE (year(saleDate)=2025 AND month(saleDate)=1) AND itemName='Cold Brew')
/*among*/ SELECT (SELECT sum(qty) FROM pos_export WHERE (year(saleDate)=2025 AND month(saleDate)=6) AND itemName='Cold Brew')/(SELECT sum(qty) FROM pos_export WHERE (year(saleDate)=2025 AND month(saleDate)=1) AND itemName='Cold Brew')-1
--? Top 5 items by revenue
SELECT itemName FROM pos_export GROUP BY itemName ORDER BY sum(saleTotal) DESC NULLS LAST LIMIT 5
--? Which location has the lowest sales?
/*first*/ SELECT location FROM pos_export GROUP BY location ORDER BY sum(saleTotal) ASC NULLS LAST
--? best selling bakery item
/*first*/ SELECT itemName FROM pos_export WHERE itemCategory='Bakery' GROUP BY itemName ORDER BY sum(qty) DESC NULLS LAST
/*first*/ SELECT itemName FROM pos_export WHERE itemCategory='Bakery' GROUP BY itemName ORDER BY sum(saleTotal) DESC NULLS LAST
--? Which day of the week is busiest?
/*first*/ SELECT dayname(saleDate) FROM pos_export GROUP BY dayname(saleDate) ORDER BY count(*) DESC NULLS LAST
/*first*/ SELECT dayname(saleDate) FROM pos_export GROUP BY dayname(saleDate) ORDER BY sum(saleTotal) DESC NULLS LAST
--? How many lattes did we sell? >> by size
SELECT sum(qty) FROM pos_export WHERE itemName='Latte' GROUP BY cupSize
--? Total tips in May >> and June?
SELECT sum(tipAmount) FROM pos_export WHERE (year(saleDate)=2025 AND month(saleDate)=6)
--? Top 5 items by revenue >> at Old Town
SELECT itemName FROM pos_export WHERE location='Old Town' GROUP BY itemName ORDER BY sum(saleTotal) DESC NULLS LAST LIMIT 5
--? How much milk did we waste last month?
--? What's the average wait time?
