-- today: 2024-07-03
-- offers: false
CREATE TABLE drivers AS SELECT i AS drv_id, ['Ahmed Karim','Beth Collins','Carlos Vega','Dmitri Orlov','Esi Mensah','Frank Doyle','Gita Rao','Hassan Ali','Irene Wu','Jamal Brooks','Kasia Nowak','Leo Marino','Mona Farah','Nate Gibson'][i] AS drv_name, ['Sedan','Hybrid','Minivan','Sedan','Electric'][i%5+1] AS car_type, CASE WHEN i%3=0 THEN 'Part-time' ELSE 'Full-time' END AS contract, DATE '2017-01-01'+num(i,'j',0,2400)::INT AS joined FROM range(1,15) t(i);
CREATE TABLE _a AS SELECT i, round(0.8+rnd(i,'k')**2*32,1) AS km, CASE WHEN rnd(i,'s')<0.07 THEN 'cancelled' WHEN rnd(i,'s')<0.1 THEN 'no_show' ELSE 'completed' END AS st, pick(i,'p',['card','cash','account']) AS pay FROM range(1,1901) t(i);
CREATE TABLE trips AS SELECT 900000+i AS trip_id, 1+floor(rnd(i,'dr')**1.2*14)::INT AS drv_id, TIMESTAMP '2024-01-01'+to_days(num(i,'d',0,181)::INT)+to_minutes(num(i,'t',0,1439)) AS pickup_ts, pick(i,'pz',['Downtown','Airport','Old Town','University','Harbour','Westfield','Northgate']) AS pu_zone, pick(i,'dz',['Downtown','Westfield','Airport','Harbour','Northgate','Old Town','University']) AS do_zone, pick(i,'b',['app','phone','street']) AS booked_via, st AS status, pick(i,'px',[1,1,2,3,4]) AS pax, num(i,'w',1,18) AS wait_min, CASE WHEN st='completed' THEN km END AS dist_km, CASE WHEN st='completed' THEN round(3+km*(1.4+rnd(i,'du')))::INT END AS dur_min, CASE WHEN st='completed' THEN round(3.5+km*(1.7+rnd(i,'f')*0.4),2) END AS fare_amt, CASE WHEN st='completed' THEN CASE WHEN rnd(i,'ti')<0.4 THEN 0 ELSE round((3.5+km*1.9)*rnd(i,'tp')*0.25,2) END END AS tip_amt, CASE WHEN st='completed' THEN pay END AS pay_type, CASE WHEN st='completed' AND rnd(i,'hr')<0.7 THEN pick(i,'r',[5,5,4,4,3,2,1]) END AS rating FROM _a;
CREATE TABLE _j AS FROM trips JOIN drivers USING (drv_id);
--? completed trips in june
SELECT count(*) FROM trips WHERE status='completed' AND month(pickup_ts)=6
--? total fares by payment type
SELECT sum(fare_amt) FROM trips WHERE pay_type IS NOT NULL GROUP BY pay_type
--? avg fare from the airport
SELECT avg(fare_amt) FROM trips WHERE pu_zone='Airport'
--? how many no shows
SELECT count(*) FROM trips WHERE status='no_show'
--? tips per driver
SELECT sum(tip_amt) FROM _j GROUP BY drv_name
SELECT avg(tip_amt) FROM _j GROUP BY drv_name
--? who drove trip 900777
SELECT drv_name FROM _j WHERE trip_id=900777
--? km done by the electric cars
SELECT sum(dist_km) FROM _j WHERE car_type='Electric'
--? how many part time drivers are there
SELECT count(*) FROM drivers WHERE contract='Part-time'
--? how long do people hang around for a cab on average
SELECT avg(wait_min) FROM trips
SELECT avg(wait_min) FROM trips WHERE status='completed'
--? how much did Gita bring in last month
SELECT sum(fare_amt) FROM _j WHERE drv_name='Gita Rao' AND month(pickup_ts)=6
SELECT sum(fare_amt+tip_amt) FROM _j WHERE drv_name='Gita Rao' AND month(pickup_ts)=6
--? which driver do customers like best
/*first*/ SELECT drv_name FROM _j GROUP BY 1 ORDER BY avg(rating) DESC
--? where do most rides end up
/*first*/ SELECT do_zone FROM trips GROUP BY 1 ORDER BY count(*) DESC
--? how many people did we carry in march
SELECT sum(pax) FROM trips WHERE status='completed' AND month(pickup_ts)=3
SELECT sum(pax) FROM trips WHERE month(pickup_ts)=3
--? who's been with us the longest
/*first*/ SELECT drv_name FROM drivers ORDER BY joined
--? cancelation rate
/*among*/ SELECT avg((status='cancelled')::INT) FROM trips
--? what share of bookings come through the app
/*among*/ SELECT avg((booked_via='app')::INT) FROM trips
--? fare per km by car type
SELECT sum(fare_amt)/sum(dist_km) FROM _j GROUP BY car_type
SELECT avg(fare_amt/dist_km) FROM _j GROUP BY car_type
--? tips as a percentage of fares
/*among*/ SELECT sum(tip_amt)/sum(fare_amt) FROM trips
/*among*/ SELECT avg(tip_amt/fare_amt) FROM trips
--? do card payers tip more than cash
/*among*/ SELECT avg(tip_amt) FROM trips WHERE pay_type IN ('card','cash') GROUP BY pay_type
--? average fare weekends vs weekdays
/*among*/ SELECT avg(fare_amt) FROM trips GROUP BY isodow(pickup_ts)>5
--? were takings up in Q2 on Q1
/*among*/ SELECT sum(fare_amt) FROM trips GROUP BY quarter(pickup_ts)
/*among*/ SELECT sum(fare_amt+tip_amt) FROM trips GROUP BY quarter(pickup_ts)
--? top 3 drivers by fares
SELECT drv_name FROM _j GROUP BY 1 ORDER BY sum(fare_amt) DESC LIMIT 3
--? busiest day of the week
/*first*/ SELECT dayname(pickup_ts) FROM trips GROUP BY 1 ORDER BY count(*) DESC
--? pickup area with the worst waits
/*first*/ SELECT pu_zone FROM trips GROUP BY 1 ORDER BY avg(wait_min) DESC
--? bookings by hour of day
SELECT count(*) FROM trips GROUP BY hour(pickup_ts)
--? how many trips from Downtown to the Airport >> and the other way round?
SELECT count(*) FROM trips WHERE pu_zone='Airport' AND do_zone='Downtown'
SELECT count(*) FROM trips WHERE pu_zone='Airport' AND do_zone='Downtown' AND status='completed'
--? average rating >> for minivans
SELECT avg(rating) FROM _j WHERE car_type='Minivan'
--? fares total for may >> break it down by how they booked
SELECT sum(fare_amt) FROM trips WHERE month(pickup_ts)=5 GROUP BY booked_via
--? how many repeat customers do we have
--? fuel cost per trip
