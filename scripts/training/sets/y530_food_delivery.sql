-- today: 2024-06-03
-- weight: 3
CREATE TABLE deliveries AS SELECT 880000+i AS "order_no", (date '2023-10-01'+num(i,'938s0',0,date '2024-05-31'-date '2023-10-01')::int) AS "order_date", 1+floor(rnd(i,'938s1')**1.3*10)::int AS "rest_id", num(i,'938s2',1,8) AS "courier_id", pick(i,'938s3',['Centre','Harbour','University','Suburbs']) AS "drop_zone", pick(i,'938s4',['Low','Medium','High','Jam']) AS "traffic_level", round(.5+rnd(i,'938s5')*9,1) AS "distance_km", round(9+rnd(i,'938s6')*55,2) AS "order_value", round(1.5+"distance_km"*.4,2) AS "delivery_fee", rnd(i,'938s7')<.06 AS "is_cancelled", if("is_cancelled",null,(12+"distance_km"*2.5+num(i,'938s8',0,15)+if("traffic_level"='Jam',12,0))::int) AS "time_taken_min", if("is_cancelled" or rnd(i,'938s10')<.5,0,num(i,'938s9',1,6)) AS "tip", if("is_cancelled" or rnd(i,'938s12')<.3,null,num(i,'938s11',2,5)) AS "cust_rating" FROM range(2500) t(i)  ORDER BY i;
CREATE TABLE restaurants AS SELECT i+1 AS "rest_id", ['Bella Napoli','Wok Star','Taj Palace','Burger Barn','Luigis','Golden Dragon','Spice Hut','Smokehouse','Trattoria Uno','Noodle Box'][i+1] AS "rest_name", ['Italian','Chinese','Indian','American'][i%4+1] AS "cuisine" FROM range(10) t(i)  ORDER BY i;
CREATE TABLE couriers AS SELECT i+1 AS "courier_id", ['Omar','Lena','Marco','Priya','Jonas','Tess','Kofi','Yuki'][i+1] AS "courier_name", ['scooter','bicycle','car'][i%3+1] AS "vehicle" FROM range(8) t(i)  ORDER BY i;
--? How many orders last month?
SELECT count(*) FROM deliveries join restaurants using("rest_id") join couriers using("courier_id") WHERE (year("order_date")=2024 and month("order_date")=5)
SELECT count(*) FROM deliveries join restaurants using("rest_id") join couriers using("courier_id") WHERE (year("order_date")=2024 and month("order_date")=5) and not "is_cancelled"
--? How many orders last month? >> by cuisine
SELECT count(*) FROM deliveries join restaurants using("rest_id") join couriers using("courier_id") WHERE (year("order_date")=2024 and month("order_date")=5) GROUP BY "cuisine"
SELECT count(*) FROM deliveries join restaurants using("rest_id") join couriers using("courier_id") WHERE (year("order_date")=2024 and month("order_date")=5) and not "is_cancelled" GROUP BY "cuisine"
--? Average delivery time
SELECT avg("time_taken_min") FROM deliveries join restaurants using("rest_id") join couriers using("courier_id")
--? Average delivery time >> when traffic is high
SELECT avg("time_taken_min") FROM deliveries join restaurants using("rest_id") join couriers using("courier_id") WHERE "traffic_level"='High'
--? total order value this year
SELECT sum("order_value") FROM deliveries join restaurants using("rest_id") join couriers using("courier_id") WHERE year("order_date")=2024
SELECT sum("order_value") FROM deliveries join restaurants using("rest_id") join couriers using("courier_id") WHERE year("order_date")=2024 and not "is_cancelled"
--? Tips by courier
SELECT sum("tip") FROM deliveries join restaurants using("rest_id") join couriers using("courier_id") GROUP BY "courier_name"
--? average rating for Wok Star
SELECT avg("cust_rating") FROM deliveries join restaurants using("rest_id") join couriers using("courier_id") WHERE "rest_name"='Wok Star'
--? Delivery fees in April
SELECT sum("delivery_fee") FROM deliveries join restaurants using("rest_id") join couriers using("courier_id") WHERE (year("order_date")=2024 and month("order_date")=4)
SELECT sum("delivery_fee") FROM deliveries join restaurants using("rest_id") join couriers using("courier_id") WHERE (year("order_date")=2024 and month("order_date")=4) and not "is_cancelled"
--? How many couriers use a bicycle?
SELECT count(*) FROM couriers WHERE "vehicle"='bicycle'
--? cancelled orders in the Harbour zone
SELECT count(*) FROM deliveries join restaurants using("rest_id") join couriers using("courier_id") WHERE "is_cancelled" and "drop_zone"='Harbour'
--? Average distance by vehicle
SELECT avg("distance_km") FROM deliveries join restaurants using("rest_id") join couriers using("courier_id") GROUP BY "vehicle"
SELECT avg("distance_km") FROM deliveries join restaurants using("rest_id") join couriers using("courier_id") WHERE not "is_cancelled" GROUP BY "vehicle"
--? How many deliveries took over 45 minutes?
SELECT count(*) FROM deliveries join restaurants using("rest_id") join couriers using("courier_id") WHERE "time_taken_min">45
--? Italian sales in March
SELECT sum("order_value") FROM deliveries join restaurants using("rest_id") join couriers using("courier_id") WHERE "cuisine"='Italian' and (year("order_date")=2024 and month("order_date")=3)
SELECT sum("order_value") FROM deliveries join restaurants using("rest_id") join couriers using("courier_id") WHERE "cuisine"='Italian' and (year("order_date")=2024 and month("order_date")=3) and not "is_cancelled"
--? What's our average basket?
SELECT avg("order_value") FROM deliveries join restaurants using("rest_id") join couriers using("courier_id")
SELECT avg("order_value") FROM deliveries join restaurants using("rest_id") join couriers using("courier_id") WHERE not "is_cancelled"
--? Who's our quickest rider?
/*first*/ SELECT "courier_name" FROM deliveries join restaurants using("rest_id") join couriers using("courier_id") GROUP BY "courier_name" ORDER BY avg("time_taken_min") ASC NULLS LAST
--? Cancellation rate
/*among*/ SELECT (SELECT count(*) FROM deliveries join restaurants using("rest_id") join couriers using("courier_id") WHERE ("is_cancelled"))/(SELECT count(*) FROM deliveries join restaurants using("rest_id") join couriers using("courier_id"))
--? What percent of orders get a tip?
/*among*/ SELECT (SELECT count(*) FROM deliveries join restaurants using("rest_id") join couriers using("courier_id") WHERE ("tip">0))/(SELECT count(*) FROM deliveries join restaurants using("rest_id") join couriers using("courier_id"))
/*among*/ SELECT (SELECT count(*) FROM deliveries join restaurants using("rest_id") join couriers using("courier_id") WHERE ("tip">0) and (not "is_cancelled"))/(SELECT count(*) FROM deliveries join restaurants using("rest_id") join couriers using("courier_id") WHERE not "is_cancelled")
--? share of order value from Chinese food
/*among*/ SELECT (SELECT sum("order_value") FROM deliveries join restaurants using("rest_id") join couriers using("courier_id") WHERE ("cuisine"='Chinese'))/(SELECT sum("order_value") FROM deliveries join restaurants using("rest_id") join couriers using("courier_id"))
/*among*/ SELECT (SELECT sum("order_value") FROM deliveries join restaurants using("rest_id") join couriers using("courier_id") WHERE ("cuisine"='Chinese') and (not "is_cancelled"))/(SELECT sum("order_value") FROM deliveries join restaurants using("rest_id") join couriers using("courier_id") WHERE not "is_cancelled")
--? cancellation rate by zone
SELECT avg("is_cancelled"::int) FROM deliveries join restaurants using("rest_id") join couriers using("courier_id") GROUP BY "drop_zone"
--? Orders per month
SELECT count(*) FROM deliveries join restaurants using("rest_id") join couriers using("courier_id") GROUP BY date_trunc('month',"order_date")
SELECT count(*) FROM deliveries join restaurants using("rest_id") join couriers using("courier_id") WHERE not "is_cancelled" GROUP BY date_trunc('month',"order_date")
--? Are scooters faster than cars?
/*among*/ SELECT (SELECT avg("time_taken_min") FROM deliveries join restaurants using("rest_id") join couriers using("courier_id") WHERE "vehicle"='scooter'), (SELECT avg("time_taken_min") FROM deliveries join restaurants using("rest_id") join couriers using("courier_id") WHERE "vehicle"='car')
/*among*/ SELECT (SELECT avg("time_taken_min") FROM deliveries join restaurants using("rest_id") join couriers using("courier_id") WHERE "vehicle"='scooter')-(SELECT avg("time_taken_min") FROM deliveries join restaurants using("rest_id") join couriers using("courier_id") WHERE "vehicle"='car')
--? tips May vs April
/*among*/ SELECT (SELECT sum("tip") FROM deliveries join restaurants using("rest_id") join couriers using("courier_id") WHERE (year("order_date")=2024 and month("order_date")=5)), (SELECT sum("tip") FROM deliveries join restaurants using("rest_id") join couriers using("courier_id") WHERE (year("order_date")=2024 and month("order_date")=4))
/*among*/ SELECT (SELECT sum("tip") FROM deliveries join restaurants using("rest_id") join couriers using("courier_id") WHERE (year("order_date")=2024 and month("order_date")=5))-(SELECT sum("tip") FROM deliveries join restaurants using("rest_id") join couriers using("courier_id") WHERE (year("order_date")=2024 and month("order_date")=4))
/*among*/ SELECT (SELECT sum("tip") FROM deliveries join restaurants using("rest_id") join couriers using("courier_id") WHERE (year("order_date")=2024 and month("order_date")=5))/(SELECT sum("tip") FROM deliveries join restaurants using("rest_id") join couriers using("courier_id") WHERE (year("order_date")=2024 and month("order_date")=4))-1
--? Average rating by month this year
SELECT avg("cust_rating") FROM deliveries join restaurants using("rest_id") join couriers using("courier_id") WHERE year("order_date")=2024 GROUP BY date_trunc('month',"order_date")
--? Top 5 restaurants by sales
SELECT "rest_name" FROM deliveries join restaurants using("rest_id") join couriers using("courier_id") GROUP BY "rest_name" ORDER BY sum("order_value") DESC NULLS LAST LIMIT 5
SELECT "rest_name" FROM deliveries join restaurants using("rest_id") join couriers using("courier_id") WHERE not "is_cancelled" GROUP BY "rest_name" ORDER BY sum("order_value") DESC NULLS LAST LIMIT 5
--? Top 5 restaurants by sales >> last month only
SELECT "rest_name" FROM deliveries join restaurants using("rest_id") join couriers using("courier_id") WHERE (year("order_date")=2024 and month("order_date")=5) GROUP BY "rest_name" ORDER BY sum("order_value") DESC NULLS LAST LIMIT 5
SELECT "rest_name" FROM deliveries join restaurants using("rest_id") join couriers using("courier_id") WHERE (year("order_date")=2024 and month("order_date")=5) and not "is_cancelled" GROUP BY "rest_name" ORDER BY sum("order_value") DESC NULLS LAST LIMIT 5
--? Worst rated restaurant
/*first*/ SELECT "rest_name" FROM deliveries join restaurants using("rest_id") join couriers using("courier_id") GROUP BY "rest_name" ORDER BY avg("cust_rating") ASC NULLS LAST
--? Which zone orders most?
/*first*/ SELECT "drop_zone" FROM deliveries join restaurants using("rest_id") join couriers using("courier_id") GROUP BY "drop_zone" ORDER BY count(*) DESC NULLS LAST
/*first*/ SELECT "drop_zone" FROM deliveries join restaurants using("rest_id") join couriers using("courier_id") GROUP BY "drop_zone" ORDER BY sum("order_value") DESC NULLS LAST
--? Which courier covered the most km?
/*first*/ SELECT "courier_name" FROM deliveries join restaurants using("rest_id") join couriers using("courier_id") GROUP BY "courier_name" ORDER BY sum("distance_km") DESC NULLS LAST
/*first*/ SELECT "courier_name" FROM deliveries join restaurants using("rest_id") join couriers using("courier_id") WHERE not "is_cancelled" GROUP BY "courier_name" ORDER BY sum("distance_km") DESC NULLS LAST
--? What's our most popular dish?
--? How many repeat customers do we have?
