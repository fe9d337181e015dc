-- today: 2019-01-15
-- offers: false
CREATE TABLE stores AS FROM rdataset('ISLR/Carseats');
--? Average sales by shelf location
SELECT avg(Sales) FROM stores GROUP BY ShelveLoc
--? How many stores are urban?
SELECT count(*) FROM stores WHERE Urban='Yes'
--? total advertising for US stores
SELECT sum(Advertising) FROM stores WHERE US='Yes'
--? lowest and highest price we charge
/*among*/ SELECT min(Price), max(Price) FROM stores
--? average competitor price
SELECT avg(CompPrice) FROM stores
--? number of stores with sales above 10
SELECT count(*) FROM stores WHERE Sales>10
--? store count by shelf quality and urban
SELECT count(*) FROM stores GROUP BY ShelveLoc, Urban
--? median income around stores with good shelving
SELECT median(Income) FROM stores WHERE ShelveLoc='Good'
--? In how many stores do we undercut the competition?
SELECT count(*) FROM stores WHERE Price<CompPrice
--? how many shops don't advertise at all
SELECT count(*) FROM stores WHERE Advertising=0
--? how much do we sell overseas in total
SELECT sum(Sales) FROM stores WHERE US='No'
--? what do we charge in rural areas
SELECT avg(Price) FROM stores WHERE Urban='No'
--? on average how much cheaper are we than our rivals
SELECT avg(CompPrice-Price) FROM stores
SELECT avg(Price-CompPrice) FROM stores
/*among*/ SELECT avg(Price), avg(CompPrice) FROM stores
--? how well do poorly placed seats sell
SELECT avg(Sales) FROM stores WHERE ShelveLoc='Bad'
SELECT sum(Sales) FROM stores WHERE ShelveLoc='Bad'
--? What percent of stores have a bad shelf spot?
/*among*/ SELECT avg((ShelveLoc='Bad')::INT) FROM stores
--? US share of total sales
/*among*/ SELECT sum(Sales) FILTER (US='Yes')/sum(Sales) FROM stores
--? ratio of our price to the competitor's, by shelf location
SELECT avg(Price/CompPrice) FROM stores GROUP BY ShelveLoc
SELECT sum(Price)/sum(CompPrice) FROM stores GROUP BY ShelveLoc
--? of the non-US stores, what fraction run any ads
/*among*/ SELECT avg((Advertising>0)::INT) FROM stores WHERE US='No'
--? Do stores that advertise sell more than those that don't?
/*among*/ SELECT avg(Sales) FROM stores GROUP BY Advertising>0
--? urban vs rural average sales
/*among*/ SELECT avg(Sales) FROM stores GROUP BY Urban
--? are prices higher in the US than elsewhere
/*among*/ SELECT avg(Price) FROM stores GROUP BY US
--? which shelf position sells best
/*first*/ SELECT ShelveLoc FROM stores GROUP BY 1 ORDER BY avg(Sales) DESC
--? five highest sales figures
SELECT Sales FROM stores ORDER BY Sales DESC LIMIT 5
--? what price does our best selling store charge
/*first*/ SELECT Price FROM stores ORDER BY Sales DESC
--? average sales for prices under 100, 100 to 129, and 130 up
SELECT avg(Sales) FROM stores GROUP BY CASE WHEN Price<100 THEN 1 WHEN Price<130 THEN 2 ELSE 3 END
--? average sales where the local age is over 60 >> and under 40?
SELECT avg(Sales) FROM stores WHERE Age<40
--? how many stores are pricier than the competitor >> split by shelf location
SELECT count(*) FROM stores WHERE Price>CompPrice GROUP BY ShelveLoc
--? correlation between price and sales >> and advertising and sales?
SELECT corr(Advertising,Sales) FROM stores
--? profit per store
--? how did sales change from last year
