-- today: 2025-04-03
-- weight: 3
-- offers: false
CREATE TABLE restaurants AS SELECT i AS restaurantId,['Golden Wok','Taco Loco','Bella Napoli','Spice Route','Sakura','Burger Barn','Lucky Dragon','Casa Verde','Trattoria Roma','Tandoor House'][i] AS restaurantName,['Chinese','Mexican','Italian','Indian','Japanese','American','Chinese','Mexican','Italian','Indian'][i] AS cuisine,['Northside','Midtown','Docklands'][i%3+1] AS area FROM range(1,11) t(i);
CREATE TABLE riders AS SELECT i AS riderId,['Ali Khan','Bea Costa','Chen Wu','Dan Roe','Ela Novak','Femi Ojo','Gus Lind'][i] AS riderName,['Bike','Scooter','Car'][i%3+1] AS vehicle FROM range(1,8) t(i);
CREATE TABLE foodOrders AS SELECT 880000+i AS orderId,TIMESTAMP '2024-07-01'+to_days((i*274//2400)::INT)+to_minutes(num(i,'t',690,1350)) AS orderedAt,'U'||num(i,'u',100,699) AS customerId,pick(i,'r',[6,3,1,4,2,5,9,7,10,8]) AS restaurantId,pick(i,'d',[2,5,1,7,3,6,4]) AS riderId,CASE WHEN rnd(i,'s')<0.06 THEN 'Cancelled' ELSE 'Delivered' END AS status,num(i,'v',1100,6400)/100 AS orderValue,pick(i,'f',[2.99,0,4.99]) AS deliveryFee,CASE WHEN status='Delivered' THEN round(orderValue*0.22,2) ELSE 0 END AS commission,CASE WHEN status='Delivered' THEN num(i,'p',0,6) ELSE 0 END AS tip,num(i,'k',5,85)/10 AS distanceKm,CASE WHEN status='Delivered' THEN round(num(i,'m',12,30)+distanceKm*3)::INT END AS deliveryMinutes,CASE WHEN status='Delivered' AND rnd(i,'x')<0.65 THEN pick(i,'ra',[5,4,3,2,1]) END AS rating FROM range(2400) t(i);
--? orders last month
SELECT count(*) FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) WHERE (year(orderedAt)=2025 AND month(orderedAt)=3)
SELECT count(*) FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) WHERE (year(orderedAt)=2025 AND month(orderedAt)=3) AND status='Delivered'
--? Sales by cuisine
SELECT sum(orderValue) FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) GROUP BY cuisine
SELECT sum(orderValue) FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) WHERE status='Delivered' GROUP BY cuisine
--? What's the average delivery time?
SELECT avg(deliveryMinutes) FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId)
--? How much commission did we earn this year?
SELECT sum(commission) FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) WHERE year(orderedAt)=2025
--? How many orders were cancelled in February?
SELECT count(*) FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) WHERE (year(orderedAt)=2025 AND month(orderedAt)=2) AND status='Cancelled'
--? Average rating for Golden Wok
SELECT avg(rating) FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) WHERE restaurantName='Golden Wok'
--? tips by rider
SELECT sum(tip) FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) GROUP BY riderName
--? How many restaurants do we have in Midtown?
SELECT count(*) FROM restaurants WHERE area='Midtown'
--? Delivery fees in January
SELECT sum(deliveryFee) FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) WHERE (year(orderedAt)=2025 AND month(orderedAt)=1)
SELECT sum(deliveryFee) FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) WHERE (year(orderedAt)=2025 AND month(orderedAt)=1) AND status='Delivered'
--? How many customers ordered last month?
SELECT count(DISTINCT customerId) FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) WHERE (year(orderedAt)=2025 AND month(orderedAt)=3)
SELECT count(DISTINCT customerId) FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) WHERE (year(orderedAt)=2025 AND month(orderedAt)=3) AND status='Delivered'
--? average order value by area
SELECT avg(orderValue) FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) GROUP BY area
SELECT avg(orderValue) FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) WHERE status='Delivered' GROUP BY area
--? What was our cut in March?
SELECT sum(commission) FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) WHERE (year(orderedAt)=2025 AND month(orderedAt)=3)
--? Which courier is the quickest?
/*first*/ SELECT riderName FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) GROUP BY riderName ORDER BY avg(deliveryMinutes) ASC NULLS LAST
--? Cancellation rate by restaurant
SELECT avg(CASE WHEN status='Cancelled' THEN 1 ELSE 0 END) FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) GROUP BY restaurantName
--? What share of orders are Italian?
/*among*/ SELECT avg(CASE WHEN cuisine='Italian' THEN 1 ELSE 0 END) FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId)
/*among*/ SELECT avg(CASE WHEN cuisine='Italian' THEN 1 ELSE 0 END) FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) WHERE status='Delivered'
--? What percent of deliveries take over 45 minutes?
/*among*/ SELECT avg(CASE WHEN deliveryMinutes>45 THEN 1 ELSE 0 END) FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) WHERE status='Delivered'
--? What share of orders had free delivery?
/*among*/ SELECT avg(CASE WHEN deliveryFee=0 THEN 1 ELSE 0 END) FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId)
/*among*/ SELECT avg(CASE WHEN deliveryFee=0 THEN 1 ELSE 0 END) FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) WHERE status='Delivered'
--? Orders by month
SELECT count(*) FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) GROUP BY date_trunc('month',orderedAt)
SELECT count(*) FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) WHERE status='Delivered' GROUP BY date_trunc('month',orderedAt)
--? Bike vs scooter average delivery time
/*among*/ SELECT (SELECT avg(deliveryMinutes) FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) WHERE vehicle='Bike'), (SELECT avg(deliveryMinutes) FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) WHERE vehicle='Scooter')
--? Were sales higher in March than February?
/*among*/ SELECT (SELECT sum(orderValue) FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) WHERE (year(orderedAt)=2025 AND month(orderedAt)=3)), (SELECT sum(orderValue) FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) WHERE (year(orderedAt)=2025 AND month(orderedAt)=2))
/*among*/ SELECT (SELECT sum(orderValue) FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) WHERE (year(orderedAt)=2025 AND month(orderedAt)=3))-(SELECT sum(orderValue) FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) WHERE (year(orderedAt)=2025 AND month(orderedAt)=2))
/*among*/ SELECT (SELECT sum(orderValue) FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) WHERE (year(orderedAt)=2025 AND month(orderedAt)=3))/(SELECT sum(orderValue) FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) WHERE (year(orderedAt)=2025 AND month(orderedAt)=2))-1
/*among*/ SELECT (SELECT sum(orderValue) FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) WHERE (year(orderedAt)=2025 AND month(orderedAt)=3) AND status='Delivered'), (SELECT sum(orderValue) FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) WHERE (year(orderedAt)=2025 AND month(orderedAt)=2) AND status='Delivered')
/*among*/ SELECT (SELECT sum(orderValue) FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) WHERE (year(orderedAt)=2025 AND month(orderedAt)=3) AND status='Delivered')-(SELECT sum(orderValue) FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) WHERE (year(orderedAt)=2025 AND month(orderedAt)=2) AND status='Delivered')
/*among*/ SELECT (SELECT sum(orderValue) FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) WHERE (year(orderedAt)=2025 AND month(orderedAt)=3) AND status='Delivered')/(SELECT sum(orderValue) FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) WHERE (year(orderedAt)=2025 AND month(orderedAt)=2) AND status='Delivered')-1
--? Commission growth from Q4 to Q1
/*among*/ SELECT (SELECT sum(commission) FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) WHERE (year(orderedAt)=2025 AND quarter(orderedAt)=1)), (SELECT sum(commission) FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) WHERE (year(orderedAt)=2024 AND quarter(orderedAt)=4))
/*among*/ SELECT (SELECT sum(commission) FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) WHERE (year(orderedAt)=2025 AND quarter(orderedAt)=1))-(SELECT sum(commission) FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) WHERE (year(orderedAt)=2024 AND quarter(orderedAt)=4))
/*among*/ SELECT (SELECT sum(commission) FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) WHERE (year(orderedAt)=2025 AND quarter(orderedAt)=1))/(SELECT sum(commission) FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) WHERE (year(orderedAt)=2024 AND quarter(orderedAt)=4))-1
--? Top 3 restaurants by sales
SELECT restaurantName FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) GROUP BY restaurantName ORDER BY sum(orderValue) DESC NULLS LAST LIMIT 3
SELECT restaurantName FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) WHERE status='Delivered' GROUP BY restaurantName ORDER BY sum(orderValue) DESC NULLS LAST LIMIT 3
--? Which restaurant has the worst rating?
/*first*/ SELECT restaurantName FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) GROUP BY restaurantName ORDER BY avg(rating) ASC NULLS LAST
--? Which rider made the most deliveries?
/*first*/ SELECT riderName FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) WHERE status='Delivered' GROUP BY riderName ORDER BY count(*) DESC NULLS LAST
--? most popular cuisine this year
/*first*/ SELECT cuisine FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) WHERE (year(orderedAt)=2025) GROUP BY cuisine ORDER BY count(*) DESC NULLS LAST
/*first*/ SELECT cuisine FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) WHERE (year(orderedAt)=2025) AND status='Delivered' GROUP BY cuisine ORDER BY count(*) DESC NULLS LAST
--? What's the average delivery time? >> by area
SELECT avg(deliveryMinutes) FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) GROUP BY area
--? Average rating for Golden Wok >> and Sakura?
SELECT avg(rating) FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) WHERE restaurantName='Sakura'
--? Sales by cuisine >> just this year
SELECT sum(orderValue) FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) WHERE year(orderedAt)=2025 GROUP BY cuisine
SELECT sum(orderValue) FROM foodOrders JOIN restaurants USING(restaurantId) JOIN riders USING(riderId) WHERE year(orderedAt)=2025 AND status='Delivered' GROUP BY cuisine
--? What's the most ordered dish?
--? How much did we refund last month?
