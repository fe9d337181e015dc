-- today: 2024-08-02
-- weight: 3
-- offers: false
CREATE TABLE dim_hotels AS FROM (VALUES (1,'Harbour Grand','Lisbon'),(2,'Old Town Inn','Lisbon'),(3,'River Lodge','Porto'),(4,'Dune Resort','Faro')) t(property_id,property_name,city);
CREATE TABLE dim_rooms AS FROM (VALUES ('RT1','Standard',90),('RT2','Deluxe',140),('RT3','Suite',260)) t(room_id,room_class,rack_rate);
CREATE TABLE fact_bookings AS SELECT 'B'||i booking_id,pick(i,'p',[1,4,3,2]) property_id,room_id,DATE '2024-01-01'+num(i,'d',0,211)::INT check_in_date,num(i,'l',0,90) lead_days,num(i,'n',1,7) nights,num(i,'g',1,4) no_guests,pick(i,'b',['OTA','Direct','Corporate','Tour operator']) booking_platform,pick(i,'m',['BB','HB','RO']) meal_plan,pick(i,'s',['Checked Out','Checked Out','Checked Out','Cancelled','No Show']) booking_status,rack_rate-num(i,'r',0,25) adr,CASE WHEN booking_status='Checked Out' THEN adr*nights ELSE 0 END revenue_realized,CASE WHEN revenue_realized>0 AND rnd(i,'v')<.6 THEN pick(i,'z',[5,4,3,2]) END ratings_given,(rnd(i,'e')<.2)::INT is_repeat FROM range(1800) t(i) JOIN dim_rooms ON room_id=pick(i,'t',['RT1','RT2','RT3']);
--? Revenue last month
SELECT sum(revenue_realized) FROM fact_bookings WHERE month(check_in_date)=7
--? bookings by hotel
SELECT count(*) FROM fact_bookings GROUP BY property_id
--? How many cancellations in Lisbon?
SELECT count(*) FROM fact_bookings WHERE property_id<3 AND booking_status='Cancelled'
--? average review score at Dune Resort
SELECT avg(ratings_given) FROM fact_bookings WHERE property_id=4
--? revenue by room type
SELECT sum(revenue_realized) FROM fact_bookings GROUP BY room_id
--? how many suite bookings
SELECT count(*) FROM fact_bookings WHERE room_id='RT3'
--? What's the rack rate for a deluxe?
SELECT rack_rate FROM dim_rooms WHERE room_id='RT2'
--? corporate revenue in May
SELECT sum(revenue_realized) FROM fact_bookings WHERE booking_platform='Corporate' AND month(check_in_date)=5
--? How far ahead do people reserve?
SELECT avg(lead_days) FROM fact_bookings
--? how many reservations never turned up?
SELECT count(*) FROM fact_bookings WHERE booking_status='No Show'
--? How long do people stay?
SELECT avg(nights) FROM fact_bookings
SELECT avg(nights) FROM fact_bookings WHERE revenue_realized>0
--? how many bookings were half board?
SELECT count(*) FROM fact_bookings WHERE meal_plan='HB'
--? Cancellation rate by channel
SELECT avg((booking_status='Cancelled')::INT) FROM fact_bookings GROUP BY booking_platform
--? share of bookings from returning guests
/*among*/ SELECT avg(is_repeat) FROM fact_bookings
--? What percent of revenue is direct?
/*among*/ SELECT sum(revenue_realized*(booking_platform='Direct')::INT)/sum(revenue_realized) FROM fact_bookings
--? revenue trend by month
SELECT sum(revenue_realized) FROM fact_bookings GROUP BY month(check_in_date)
--? Porto vs Faro revenue
/*among*/ SELECT sum(revenue_realized) FROM fact_bookings WHERE property_id>2 GROUP BY property_id
--? Do repeat guests rate us higher than new ones?
/*among*/ SELECT avg(ratings_given) FROM fact_bookings GROUP BY is_repeat
--? Best rated hotel
/*first*/ SELECT property_name FROM fact_bookings NATURAL JOIN dim_hotels GROUP BY 1 ORDER BY avg(ratings_given) DESC
--? which city earns the least
/*first*/ SELECT city FROM fact_bookings NATURAL JOIN dim_hotels GROUP BY 1 ORDER BY sum(revenue_realized)
--? Revenue last month >> by city
SELECT sum(revenue_realized) FROM fact_bookings NATURAL JOIN dim_hotels WHERE month(check_in_date)=7 GROUP BY city
--? How many cancellations in Lisbon? >> and Porto?
SELECT count(*) FROM fact_bookings WHERE property_id=3 AND booking_status='Cancelled'
--? bookings by hotel >> OTA only
SELECT count(*) FROM fact_bookings WHERE booking_platform='OTA' GROUP BY property_id
--? guests by nationality
--? How much did the spa take?
