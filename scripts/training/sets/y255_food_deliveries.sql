-- today: 2023-10-02
-- weight: 3
CREATE TABLE deliveries AS SELECT * FROM rdataset('modeldata/deliveries');
--? What's our average delivery time?
SELECT avg(time_to_delivery) FROM deliveries
--? orders by day
SELECT count(*) FROM deliveries GROUP BY day
--? How many deliveries on Saturdays?
SELECT count(*) FROM deliveries WHERE day='Sat'
--? average distance on Fridays
SELECT avg(distance) FROM deliveries WHERE day='Fri'
--? How many orders took over 45 minutes?
SELECT count(*) FROM deliveries WHERE time_to_delivery>45
--? how many of item 4 did we sell
SELECT sum(item_04) FROM deliveries
--? Average delivery time for orders over 5 miles
SELECT avg(time_to_delivery) FROM deliveries WHERE distance>5
--? How long do customers wait for their food on Sundays?
SELECT avg(time_to_delivery) FROM deliveries WHERE day='Sun'
SELECT median(time_to_delivery) FROM deliveries WHERE day='Sun'
--? what's the furthest we've driven for a drop
SELECT max(distance) FROM deliveries
--? When in the week are we quietest?
/*first*/ SELECT day FROM deliveries GROUP BY 1 ORDER BY count(*)
--? how many drops after 8pm
SELECT count(*) FROM deliveries WHERE hour>20
SELECT count(*) FROM deliveries WHERE hour>=20
--? How many dishes have we sent out altogether?
SELECT sum(item_01+item_02+item_03+item_04+item_05+item_06+item_07+item_08+item_09+item_10+item_11+item_12+item_13+item_14+item_15+item_16+item_17+item_18+item_19+item_20+item_21+item_22+item_23+item_24+item_25+item_26+item_27) FROM deliveries
--? What percent of orders arrive within 30 minutes?
/*among*/ SELECT avg((time_to_delivery<=30)::INT) FROM deliveries
--? share of orders on weekends
/*among*/ SELECT avg((day IN ('Sat','Sun'))::INT) FROM deliveries
--? What share of orders include item 10?
/*among*/ SELECT avg((item_10>0)::INT) FROM deliveries
--? Are deliveries slower on Friday than Monday?
/*among*/ SELECT avg(time_to_delivery) FROM deliveries WHERE day IN ('Fri','Mon') GROUP BY day
/*among*/ SELECT median(time_to_delivery) FROM deliveries WHERE day IN ('Fri','Mon') GROUP BY day
--? item 2 vs item 3 units sold
/*among*/ SELECT sum(item_02),sum(item_03) FROM deliveries
--? delivery time weekends vs weekdays
/*among*/ SELECT avg(time_to_delivery) FROM deliveries GROUP BY day IN ('Sat','Sun')
/*among*/ SELECT median(time_to_delivery) FROM deliveries GROUP BY day IN ('Sat','Sun')
--? Which day has the longest average delivery time?
/*first*/ SELECT day FROM deliveries GROUP BY 1 ORDER BY avg(time_to_delivery) DESC
--? top 3 days by number of orders
SELECT day FROM deliveries GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? What's our average delivery time? >> by day
SELECT avg(time_to_delivery) FROM deliveries GROUP BY day
--? How many deliveries on Saturdays? >> and Tuesdays?
SELECT count(*) FROM deliveries WHERE day='Tue'
--? How many orders took over 45 minutes? >> what was their average distance?
SELECT avg(distance) FROM deliveries WHERE time_to_delivery>45
--? What's our average order value?
--? which courier is fastest
