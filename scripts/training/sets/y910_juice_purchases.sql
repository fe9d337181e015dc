-- today: 1992-01-10
-- weight: 3
-- offers: false
CREATE TABLE OJ AS SELECT * FROM rdataset('ISLR/OJ');
--? How many purchases in total?
SELECT count(*) FROM OJ
--? purchases by store
SELECT count(*) FROM OJ GROUP BY StoreID
--? How many Minute Maid purchases?
SELECT count(*) FROM OJ WHERE Purchase='MM'
--? Average sale price of CH
SELECT avg(SalePriceCH) FROM OJ
SELECT avg(SalePriceCH) FROM OJ WHERE Purchase='CH'
--? purchases in week 250
SELECT count(*) FROM OJ WHERE WeekofPurchase=250
--? average MM discount
SELECT avg(DiscMM) FROM OJ
SELECT avg(DiscMM) FROM OJ WHERE DiscMM>0
SELECT avg(DiscMM) FROM OJ WHERE Purchase='MM'
--? How many CH purchases at store 7?
SELECT count(*) FROM OJ WHERE Purchase='CH' AND StoreID=7
--? average CH loyalty by store
SELECT avg(LoyalCH) FROM OJ GROUP BY StoreID
--? Which shop is busiest?
/*first*/ SELECT StoreID FROM OJ GROUP BY StoreID ORDER BY count(*) DESC NULLS LAST LIMIT 1
--? what's our best selling brand?
/*first*/ SELECT Purchase FROM OJ GROUP BY Purchase ORDER BY count(*) DESC NULLS LAST LIMIT 1
--? What's the deepest markdown on Minute Maid?
SELECT max(DiscMM) FROM OJ
SELECT max(PctDiscMM) FROM OJ
--? how many people bought Citrus Hill while it was on promo
SELECT count(*) FROM OJ WHERE Purchase='CH' AND SpecialCH=1
SELECT count(*) FROM OJ WHERE Purchase='CH' AND DiscCH>0
--? Citrus Hill market share
/*among*/ SELECT avg((Purchase='CH')::INT) FROM OJ
--? What share of purchases are at store 7?
/*among*/ SELECT avg((StoreID=7)::INT) FROM OJ
--? MM share of purchases when MM is on special
/*among*/ SELECT avg((Purchase='MM')::INT) FROM OJ WHERE SpecialMM=1
--? Weekly purchases trend
SELECT count(*) FROM OJ GROUP BY WeekofPurchase
--? Is MM more expensive than CH on average?
/*among*/ SELECT avg(PriceMM),avg(PriceCH) FROM OJ
/*among*/ SELECT avg(SalePriceMM),avg(SalePriceCH) FROM OJ
/*among*/ SELECT avg(PriceDiff) FROM OJ
/*among*/ SELECT avg(ListPriceDiff) FROM OJ
--? store 2 vs store 3 purchases
/*among*/ SELECT count(*) FROM OJ WHERE StoreID IN(2,3) GROUP BY StoreID
--? Which store sells the most MM?
/*first*/ SELECT StoreID FROM OJ WHERE Purchase='MM' GROUP BY StoreID ORDER BY count(*) DESC NULLS LAST LIMIT 1
--? which store has the highest average CH list price
/*first*/ SELECT StoreID FROM OJ GROUP BY StoreID ORDER BY avg(PriceCH) DESC NULLS LAST LIMIT 1
--? How many Minute Maid purchases? >> by store
SELECT count(*) FROM OJ WHERE Purchase='MM' GROUP BY StoreID
--? How many CH purchases at store 7? >> and store 4?
SELECT count(*) FROM OJ WHERE Purchase='CH' AND StoreID=4
--? purchases in week 250 >> week 260?
SELECT count(*) FROM OJ WHERE WeekofPurchase=260
--? What's our profit margin on CH?
--? how many Tropicana purchases
