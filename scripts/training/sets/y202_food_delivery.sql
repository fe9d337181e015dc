-- today: 2024-08-02
-- weight: 3
CREATE TABLE restaurants AS SELECT i rest_id, ['Bombay Bowl','Luigis','Wok This Way','Burger Barn','Taco Loco','Sushi Go','Curry Leaf','Slice House','Golden Dragon','Patty Shack','El Paso Grill','Tokyo Table'][i] rest_name, ['Indian','Italian','Chinese','American','Mexican','Japanese'][1+(i-1)%6] cuisine, ['Central','Eastside','Uptown','Docklands'][1+i%4] area, num(i,'c',15,28) commission_pct FROM range(1,13) t(i);
CREATE TABLE riders AS SELECT i rider_id, ['Ali','Bea','Chen','Dev','Ema','Femi','Gus','Hana','Ivan','Jo'][1+(i-1)%10]||' '||['Khan','Moss','Ortiz'][1+(i-1)//10] rider_name, ['Scooter','Bicycle','Car'][1+i%3] vehicle, DATE '2022-03-01'+num(i,'j',0,600)::INT joined FROM range(1,25) t(i);
CREATE TABLE orders AS SELECT 900000+i order_id, TIMESTAMP '2024-02-01 00:00:00'+to_days(num(i,'d',0,181)::INT)+to_hours(pick(i,'h',[19,20,18,12,13,21,17,14,22]))+to_minutes(num(i,'m',0,59)) placed_at, 'U'||num(i,'u',100,899) user_id, pick(i,'r',[4,1,2,8,3,5,6,7,9,10,11,12]) rest_id, num(i,'ri',1,24) rider_id, round(0.5+rnd(i,'k')*8,1) dist_km, pick(i,'w',['Clear','Cloudy','Rain']) weather, round(9+rnd(i,'f')*48,2) food_total, round(1.5+dist_km*0.4,2) delivery_fee, CASE WHEN rnd(i,'pc')<0.22 THEN pick(i,'pr',['WELCOME5','FRIDAY','LUNCH']) END promo_code, pick(i,'pm',['card','wallet','cash']) pay_mode, CASE WHEN rnd(i,'s')<0.06 THEN 'cancelled' ELSE 'delivered' END order_status, CASE WHEN dist_km>5 THEN 50 ELSE 40 END promised_mins, CASE WHEN order_status='delivered' THEN round(12+dist_km*3+rnd(i,'t')*22+7*(weather='Rain')::INT)::INT END actual_mins, CASE WHEN order_status='delivered' THEN pick(i,'tp',[0,0,1,2,3,5]) ELSE 0 END tip, CASE WHEN order_status='delivered' AND rnd(i,'rt')<0.65 THEN pick(i,'ra',[5,4,4,3,2,1]) END rating FROM range(1,2801) t(i);
--? orders last month
SELECT count(*) FROM orders WHERE month(placed_at)=7
SELECT count(*) FROM orders WHERE month(placed_at)=7 AND order_status='delivered'
--? What's the average delivery time?
SELECT avg(actual_mins) FROM orders
--? Food sales by cuisine
SELECT sum(food_total) FROM orders JOIN restaurants USING(rest_id)  GROUP BY cuisine
SELECT sum(food_total) FROM orders JOIN restaurants USING(rest_id) WHERE order_status='delivered' GROUP BY cuisine
--? Average rating for Burger Barn
SELECT avg(rating) FROM orders WHERE rest_id=4
--? How many riders do we have?
SELECT count(*) FROM riders
--? total tips in June
SELECT sum(tip) FROM orders WHERE month(placed_at)=6
--? How many cash orders were cancelled?
SELECT count(*) FROM orders WHERE pay_mode='cash' AND order_status='cancelled'
--? How many deliveries turned up late?
SELECT count(*) FROM orders WHERE actual_mins>promised_mins
--? What's our busiest time of day?
/*first*/ SELECT hour(placed_at) FROM orders GROUP BY 1 ORDER BY count(*) DESC
--? Who's our fastest courier?
/*first*/ SELECT rider_name FROM orders JOIN riders USING(rider_id) GROUP BY 1 ORDER BY avg(actual_mins)
/*first*/ SELECT rider_name FROM orders JOIN riders USING(rider_id) GROUP BY 1 ORDER BY sum(actual_mins)/sum(dist_km) FILTER(actual_mins>0)
--? What's the average basket?
SELECT avg(food_total) FROM orders
SELECT avg(food_total) FROM orders WHERE order_status='delivered'
SELECT avg(food_total+delivery_fee) FROM orders
SELECT avg(food_total+delivery_fee) FROM orders WHERE order_status='delivered'
--? What was our cut from the restaurants in July?
SELECT sum(food_total*commission_pct/100) FROM orders JOIN restaurants USING(rest_id) WHERE month(placed_at)=7
SELECT sum(food_total*commission_pct/100) FROM orders JOIN restaurants USING(rest_id) WHERE month(placed_at)=7 AND order_status='delivered'
--? cancellation rate
/*among*/ SELECT avg((order_status='cancelled')::INT) FROM orders
--? What share of orders use a promo code?
/*among*/ SELECT count(promo_code)/count(*) FROM orders
/*among*/ SELECT count(promo_code)/count(*) FROM orders WHERE order_status='delivered'
--? What percent of deliveries are on time?
/*among*/ SELECT avg((actual_mins<=promised_mins)::INT) FROM orders
--? Are deliveries slower in the rain?
/*among*/ SELECT avg(actual_mins) FROM orders GROUP BY weather
/*among*/ SELECT avg(actual_mins) FROM orders GROUP BY weather='Rain'
--? monthly order count
SELECT count(*) FROM orders  GROUP BY month(placed_at)
SELECT count(*) FROM orders WHERE order_status='delivered' GROUP BY month(placed_at)
--? average distance, scooters vs bicycles
/*among*/ SELECT avg(dist_km) FROM orders JOIN riders USING(rider_id) WHERE vehicle<>'Car' GROUP BY vehicle
/*among*/ SELECT avg(dist_km) FROM orders JOIN riders USING(rider_id) WHERE vehicle<>'Car' AND order_status='delivered' GROUP BY vehicle
--? Top 3 restaurants by sales
SELECT rest_name FROM orders JOIN restaurants USING(rest_id)  GROUP BY 1 ORDER BY sum(food_total) DESC LIMIT 3
SELECT rest_name FROM orders JOIN restaurants USING(rest_id) WHERE order_status='delivered' GROUP BY 1 ORDER BY sum(food_total) DESC LIMIT 3
--? Which restaurant has the worst ratings?
/*first*/ SELECT rest_name FROM orders JOIN restaurants USING(rest_id) GROUP BY 1 ORDER BY avg(rating)
--? What's the average delivery time? >> by area
SELECT avg(actual_mins) FROM orders JOIN restaurants USING(rest_id) GROUP BY area
--? Average rating for Burger Barn >> and Sushi Go?
SELECT avg(rating) FROM orders WHERE rest_id=6
--? orders last month >> just Indian
SELECT count(*) FROM orders JOIN restaurants USING(rest_id) WHERE cuisine='Indian' AND month(placed_at)=7
SELECT count(*) FROM orders JOIN restaurants USING(rest_id) WHERE cuisine='Indian' AND month(placed_at)=7 AND order_status='delivered'
--? What's our best selling dish?
--? How much did we refund in July?
