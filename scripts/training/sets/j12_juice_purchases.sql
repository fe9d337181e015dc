-- today: 2024-03-01
-- offers: false
CREATE TABLE orange_juice AS FROM rdataset('ISLR/OJ');
--? purchases by brand
SELECT count(*) FROM orange_juice GROUP BY Purchase
--? how many purchases at store 7
SELECT count(*) FROM orange_juice WHERE StoreID=7
--? average list price of MM
SELECT avg(PriceMM) FROM orange_juice
--? lowest sale price for CH?
SELECT min(SalePriceCH) FROM orange_juice
--? how many stores are there?
SELECT count(DISTINCT StoreID) FROM orange_juice
--? CH purchases in week 260
SELECT count(*) FROM orange_juice WHERE Purchase='CH' AND WeekofPurchase=260
--? average CH loyalty by store
SELECT avg(LoyalCH) FROM orange_juice GROUP BY StoreID
--? how many weeks does this cover
SELECT count(DISTINCT WeekofPurchase) FROM orange_juice
--? how many times did people pick Minute Maid?
SELECT count(*) FROM orange_juice WHERE Purchase='MM'
--? what's the most we ever knocked off MM?
SELECT max(DiscMM) FROM orange_juice
SELECT max(PctDiscMM) FROM orange_juice
--? what did CH buyers actually pay on average?
SELECT avg(SalePriceCH) FROM orange_juice WHERE Purchase='CH'
--? how many bought CH at full price?
SELECT count(*) FROM orange_juice WHERE Purchase='CH' AND DiscCH=0
--? on how many purchases was MM the cheaper one after discounts?
SELECT count(*) FROM orange_juice WHERE PriceDiff<0
--? how many sales happened with both brands on promo?
SELECT count(*) FROM orange_juice WHERE SpecialCH=1 AND SpecialMM=1
SELECT count(*) FROM orange_juice WHERE DiscCH>0 AND DiscMM>0
--? Citrus Hill market share?
/*among*/ SELECT avg((Purchase='CH')::INT) FROM orange_juice
--? MM share by store
SELECT avg((Purchase='MM')::INT) FROM orange_juice GROUP BY StoreID
--? what % of MM purchases were discounted?
/*among*/ SELECT avg((DiscMM>0)::INT) FROM orange_juice WHERE Purchase='MM'
--? with loyalty over 0.8, what share still buy MM?
/*among*/ SELECT avg((Purchase='MM')::INT) FROM orange_juice WHERE LoyalCH>0.8
--? is MM pricier than CH?
/*among*/ SELECT avg(PriceMM), avg(PriceCH) FROM orange_juice
/*among*/ SELECT avg(SalePriceMM), avg(SalePriceCH) FROM orange_juice
--? MM's share when it's on special vs when it's not
/*among*/ SELECT avg((Purchase='MM')::INT) FROM orange_juice GROUP BY SpecialMM
--? store 2 vs store 3 purchases
/*among*/ SELECT count(*) FROM orange_juice WHERE StoreID IN (2,3) GROUP BY StoreID
--? which store sells the most MM?
/*first*/ SELECT StoreID FROM orange_juice WHERE Purchase='MM' GROUP BY 1 ORDER BY count(*) DESC
--? busiest week?
/*first*/ SELECT WeekofPurchase FROM orange_juice GROUP BY 1 ORDER BY count(*) DESC
--? which store has the most loyal CH shoppers?
/*first*/ SELECT StoreID FROM orange_juice GROUP BY 1 ORDER BY avg(LoyalCH) DESC
--? CH list price week by week
SELECT avg(PriceCH) FROM orange_juice GROUP BY WeekofPurchase
--? how many CH purchases at store 1? >> store 4?
SELECT count(*) FROM orange_juice WHERE Purchase='CH' AND StoreID=4
--? average sale price of MM >> per store
SELECT avg(SalePriceMM) FROM orange_juice GROUP BY StoreID
--? purchases per store >> from week 270 on
SELECT count(*) FROM orange_juice WHERE WeekofPurchase>=270 GROUP BY StoreID
--? which brand makes us more profit?
--? do younger shoppers prefer MM?
