-- today: 2024-07-02
-- weight: 3
CREATE TABLE zone_lookup AS SELECT i AS "LocationID", ['Airport','Union Station','Financial District','Old Town','University','Stadium','Harbor Point','Medical Center','Elm Heights','Convention Center'][i] AS "Zone", ['South','Central','Central','Central','North','South','East','North','East','Central'][i] AS "District" FROM range(1,11) t(i);
CREATE TABLE payment_codes AS FROM (VALUES (1,'Credit card'),(2,'Cash'),(3,'Mobile wallet'),(4,'Account')) t(payment_type,payment_desc);
CREATE TABLE hack_licenses AS SELECT 5400+i AS hack_no, ['Abdi Warsame','Carlos Mena','Harjit Gill','Irina Popov','Kofi Mensah','Leo Marino','Nasir Khan','Paula Diaz','Sam Okafor','Wei Zhang'][i] AS licensee_name, DATE '2015-01-01'+num(i,'l',0,2500)::INT AS issue_date FROM range(1,11) t(i);
CREATE TABLE trip_records AS SELECT 900000+i AS trip_id, 5400+pick(i,'h',[3,1,7,5,2,9,4,10,6,8]) AS hack_no, 'C'||num(hack_no,'c',100,999) AS medallion, TIMESTAMP '2024-01-01'+to_seconds(num(i,'d',0,182*86400-6000)) AS "pickup_datetime", pick(i,'pu',[2,1,3,4,10,5,6,7,8,9]) AS "PULocationID", num(i,'do',1,10) AS "DOLocationID", round(.5+rnd(i,'m')**2*8+CASE WHEN 1 IN ("PULocationID","DOLocationID") THEN 9 ELSE 0 END,2) AS "trip_distance", round("trip_distance"*num(i,'s',130,240)+90)::INT AS "trip_time_in_secs", "pickup_datetime"+to_seconds("trip_time_in_secs") AS dropoff_datetime, pick(i,'p',[1,1,1,2,2,3,4,5]) AS "passenger_count", pick(i,'y',[1,1,2,3,4]) AS payment_type, round(3+"trip_distance"*2.7,2) AS "fare_amount", CASE WHEN hour("pickup_datetime")>=20 THEN 1 ELSE 0 END AS extra, CASE WHEN payment_type=2 OR rnd(i,'nt')<.12 THEN 0 ELSE round("fare_amount"*num(i,'t',10,25)/100,2) END AS "tip_amount", CASE WHEN "trip_distance">9 THEN 6.5 ELSE 0 END AS "tolls_amount", round("fare_amount"+extra+"tip_amount"+"tolls_amount",2) AS "total_amount", pick(i,'f',['N','N','N','N','N','N','Y']) AS store_and_fwd_flag FROM range(2600) t(i);
--? How many rides did we do in May?
SELECT count(*) FROM trip_records WHERE month("pickup_datetime")=5
--? Total revenue last month
SELECT sum("total_amount") FROM trip_records WHERE month("pickup_datetime")=6
SELECT sum("fare_amount") FROM trip_records WHERE month("pickup_datetime")=6
--? average fare
SELECT avg("fare_amount") FROM trip_records
--? trips by payment method
SELECT count(*) FROM trip_records GROUP BY payment_type
--? How many pickups at the airport?
SELECT count(*) FROM trip_records WHERE "PULocationID"=1
--? Tips by driver
SELECT sum("tip_amount") FROM trip_records GROUP BY hack_no
--? How many miles did Kofi drive in March?
SELECT sum("trip_distance") FROM trip_records JOIN hack_licenses USING(hack_no) WHERE licensee_name='Kofi Mensah' AND month("pickup_datetime")=3
--? tolls paid this year
SELECT sum("tolls_amount") FROM trip_records
--? Which cabbie brings in the most?
/*first*/ SELECT licensee_name FROM trip_records JOIN hack_licenses USING(hack_no) GROUP BY 1 ORDER BY sum("total_amount") DESC
--? How far does a typical ride go?
SELECT avg("trip_distance") FROM trip_records
SELECT median("trip_distance") FROM trip_records
--? how many people did we carry in April?
SELECT sum("passenger_count") FROM trip_records WHERE month("pickup_datetime")=4
--? Where do most people get in?
/*first*/ SELECT "Zone" FROM trip_records JOIN zone_lookup ON "LocationID"="PULocationID" GROUP BY 1 ORDER BY count(*) DESC
--? What share of rides are paid in cash?
/*among*/ SELECT avg((payment_type=2)::INT) FROM trip_records
--? Tips as a percent of fares
/*among*/ SELECT sum("tip_amount")/sum("fare_amount") FROM trip_records
--? fare per mile
SELECT sum("fare_amount")/sum("trip_distance") FROM trip_records
SELECT avg("fare_amount"/"trip_distance") FROM trip_records
--? Rides by month
SELECT count(*) FROM trip_records GROUP BY month("pickup_datetime")
--? average fare weekends vs weekdays
/*among*/ SELECT avg("fare_amount") FROM trip_records GROUP BY isodow("pickup_datetime")>5
--? Were tips higher in Q2 than Q1?
/*among*/ SELECT sum("tip_amount") FROM trip_records GROUP BY quarter("pickup_datetime")
/*among*/ SELECT avg("tip_amount") FROM trip_records GROUP BY quarter("pickup_datetime")
--? Top 3 drop-off zones
SELECT "Zone" FROM trip_records JOIN zone_lookup ON "LocationID"="DOLocationID" GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? quietest day of the week
/*first*/ SELECT dayname("pickup_datetime") FROM trip_records GROUP BY 1 ORDER BY count(*)
--? How many rides did we do in May? >> only credit card
SELECT count(*) FROM trip_records WHERE month("pickup_datetime")=5 AND payment_type=1
--? How many pickups at the airport? >> what about Union Station
SELECT count(*) FROM trip_records WHERE "PULocationID"=2
--? Tips by driver >> for June only
SELECT sum("tip_amount") FROM trip_records WHERE month("pickup_datetime")=6 GROUP BY hack_no
--? Which driver has the best rating?
--? how many bookings were cancelled
