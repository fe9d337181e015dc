-- today: 2025-04-03
-- weight: 3
-- offers: false
CREATE TABLE restaurants AS SELECT 'R'||i restaurant_id,['Spice Route','Golden Wok','Napoli Express','Burger Barn','Sushi Go','Tandoor House','Noodle Lab','Pasta Fresca','Smash Shack','Tokyo Bowl','Curry Leaf','Dragon Garden'][i] restaurant_name,['Indian','Chinese','Italian','American','Japanese'][1+(i-1)%5] cuisine,['Downtown','Eastside','Old Town','Riverside'][1+i%4] area,num(i,'c',15,25) commission_pct FROM range(1,13) t(i);
CREATE TABLE riders AS SELECT 'D'||i rider_id,['Arjun Rao','Bea Lima','Chris Wood','Dina Aziz','Ed Moss','Farah Khan','Gus Reid','Hana Sato','Ivan Petrov','Jo Tran'][i] rider_name,['Scooter','Bicycle','Car'][1+i%3] vehicle,DATE '2023-01-10'+num(i,'s',0,500)::INT started_on FROM range(1,11) t(i);
CREATE TABLE deliveries AS SELECT 880000+i order_ref,TIMESTAMP '2024-09-01'+to_days(floor(rnd(i,'d')**0.85*212)::INT)+to_minutes(num(i,'t',660,1379)) ordered_at,'U'||num(i,'u',100,799) customer_ref,'R'||pick(i,'r',[4,1,3,2,5,6,7,8,9,10,11,12]) restaurant_id,'D'||num(i,'k',1,10) rider_id,CASE WHEN rnd(i,'s')<0.06 THEN 'Cancelled' ELSE 'Delivered' END order_status,round(11+rnd(i,'v')*48,2) basket_value,round(0.5+rnd(i,'km')*8,1) distance_km,round(1.5+distance_km*0.4,2) delivery_fee,pick(i,'w',['Clear','Clear','Cloudy','Rain']) weather,CASE WHEN order_status='Delivered' THEN (14+distance_km*3+num(i,'m',0,18)+CASE weather WHEN 'Rain' THEN 7 ELSE 0 END)::INT END delivery_mins,CASE WHEN delivery_mins>45 THEN 'Y' WHEN delivery_mins<=45 THEN 'N' END late_flag,CASE WHEN order_status='Delivered' AND rnd(i,'q')<0.7 THEN pick(i,'z',[5,5,4,4,3,2])-(late_flag='Y')::INT END stars,CASE WHEN order_status='Cancelled' THEN pick(i,'c',['Customer changed mind','Item unavailable','Address not found']) END cancel_reason FROM range(1,2501) t(i) ORDER BY 2;
--? orders by cuisine
SELECT count(*) FROM deliveries JOIN restaurants USING(restaurant_id) GROUP BY cuisine
SELECT count(*) FROM deliveries JOIN restaurants USING(restaurant_id) WHERE order_status='Delivered' GROUP BY cuisine
--? Average delivery time last month
SELECT avg(delivery_mins) FROM deliveries WHERE month(ordered_at)=3
--? How many cancellations in February?
SELECT count(*) FROM deliveries WHERE order_status='Cancelled' AND month(ordered_at)=2
--? Burger Barn sales this year
SELECT sum(basket_value) FROM deliveries WHERE restaurant_id='R4' AND year(ordered_at)=2025
SELECT sum(basket_value) FROM deliveries WHERE restaurant_id='R4' AND year(ordered_at)=2025 AND order_status='Delivered'
--? total delivery fees
SELECT sum(delivery_fee) FROM deliveries
SELECT sum(delivery_fee) FROM deliveries WHERE order_status='Delivered'
--? How many riders use a bicycle?
SELECT count(*) FROM riders WHERE vehicle='Bicycle'
--? average basket by area
SELECT avg(basket_value) FROM deliveries JOIN restaurants USING(restaurant_id) GROUP BY area
SELECT avg(basket_value) FROM deliveries JOIN restaurants USING(restaurant_id) WHERE order_status='Delivered' GROUP BY area
--? Who's our fastest driver?
/*first*/ SELECT rider_name FROM deliveries JOIN riders USING(rider_id) GROUP BY 1 ORDER BY avg(delivery_mins)
--? why do orders fall through
SELECT count(*) FROM deliveries WHERE order_status='Cancelled' GROUP BY cancel_reason
/*first*/ SELECT cancel_reason FROM deliveries WHERE order_status='Cancelled' GROUP BY 1 ORDER BY count(*) DESC
--? How happy are people with Sushi Go?
SELECT avg(stars) FROM deliveries WHERE restaurant_id='R5'
--? how far is a typical drop
SELECT avg(distance_km) FROM deliveries
SELECT median(distance_km) FROM deliveries
SELECT avg(distance_km) FROM deliveries WHERE order_status='Delivered'
--? What's our cut from Golden Wok, in percent?
SELECT commission_pct FROM restaurants WHERE restaurant_id='R2'
--? What percent of deliveries are late?
/*among*/ SELECT avg((late_flag='Y')::INT) FROM deliveries
/*among*/ SELECT count(*) FILTER(late_flag='Y')/count(*) FROM deliveries
--? cancellation rate by restaurant
SELECT avg((order_status='Cancelled')::INT) FROM deliveries GROUP BY restaurant_id
--? orders per customer
SELECT count(*)/count(DISTINCT customer_ref) FROM deliveries
SELECT count(*)/count(DISTINCT customer_ref) FROM deliveries WHERE order_status='Delivered'
--? Are deliveries slower in the rain?
/*among*/ SELECT avg(delivery_mins) FROM deliveries GROUP BY weather='Rain'
/*among*/ SELECT avg(delivery_mins) FROM deliveries GROUP BY weather
--? orders per month
SELECT count(*) FROM deliveries GROUP BY month(ordered_at)
SELECT count(*) FROM deliveries WHERE order_status='Delivered' GROUP BY month(ordered_at)
--? average rating Indian vs Chinese
/*among*/ SELECT avg(stars) FROM deliveries JOIN restaurants USING(restaurant_id) WHERE cuisine IN ('Indian','Chinese') GROUP BY cuisine
--? top 3 restaurants by sales
SELECT restaurant_name FROM deliveries JOIN restaurants USING(restaurant_id) GROUP BY 1 ORDER BY sum(basket_value) DESC LIMIT 3
SELECT restaurant_name FROM deliveries JOIN restaurants USING(restaurant_id) WHERE order_status='Delivered' GROUP BY 1 ORDER BY sum(basket_value) DESC LIMIT 3
--? Which rider has the most late deliveries?
/*first*/ SELECT rider_name FROM deliveries JOIN riders USING(rider_id) WHERE late_flag='Y' GROUP BY 1 ORDER BY count(*) DESC
--? Average delivery time last month >> by vehicle
SELECT avg(delivery_mins) FROM deliveries JOIN riders USING(rider_id) WHERE month(ordered_at)=3 GROUP BY vehicle
--? How many cancellations in February? >> and January?
SELECT count(*) FROM deliveries WHERE order_status='Cancelled' AND month(ordered_at)=1
--? Burger Barn sales this year >> how about Napoli Express
SELECT sum(basket_value) FROM deliveries WHERE restaurant_id='R3' AND year(ordered_at)=2025
SELECT sum(basket_value) FROM deliveries WHERE restaurant_id='R3' AND year(ordered_at)=2025 AND order_status='Delivered'
--? How much did riders get in tips?
--? most popular dish at Spice Route
