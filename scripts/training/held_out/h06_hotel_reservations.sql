-- today: 2024-10-02
CREATE TABLE hotel_reservations AS SELECT 'INN'||lpad(i::VARCHAR,5,'0') Booking_ID, pick(i,'h',['City Hotel','Beach Resort','Mountain Lodge']) property, year(d) arrival_year, monthname(d) arrival_month, day(d) arrival_day, l lead_time, pick(i,'a',[2,2,1,3]) no_of_adults, pick(i,'c',[0,0,0,1,2]) no_of_children, pick(i,'n',[2,1,3,4,5,7]) no_of_nights, pick(i,'m',['BB','HB','Room Only','FB']) meal_plan, r room_type_reserved, pick(i,'s',['Online TA','Direct','Corporate','Offline TA/TO','Groups']) market_segment, pick(i,'o',['United Kingdom','Portugal','France','Spain','Germany','Ireland']) guest_country, (rnd(i,'rp')<0.12)::INT repeated_guest, (rnd(i,'pk')<0.2)::INT required_car_parking_space, round((CASE r WHEN 'Suite' THEN 210 WHEN 'Family' THEN 145 WHEN 'Deluxe' THEN 125 ELSE 85 END)*(0.8+rnd(i,'p')*0.4+(month(d) IN(7,8))::INT*0.3),2) adr, round(adr*no_of_nights,2) room_total, pick(i,'q',[0,1,2,3]) no_of_special_requests, CASE WHEN rnd(i,'x')<0.12+l/900 THEN 'Canceled' WHEN rnd(i,'y')<0.04 THEN 'No-Show' ELSE 'Check-Out' END reservation_status FROM (SELECT i, DATE '2023-01-01'+num(i,'d',0,632)::INT d, floor(rnd(i,'l')**2*280)::INT l, pick(i,'r',['Standard','Deluxe','Family','Suite']) r FROM range(1,2601) t(i));
--? How many bookings did we have last month?
SELECT count(*) FROM hotel_reservations WHERE arrival_year=2024 AND arrival_month='September'
SELECT count(*) FROM hotel_reservations WHERE arrival_year=2024 AND arrival_month='September' AND reservation_status<>'Canceled'
SELECT count(*) FROM hotel_reservations WHERE arrival_year=2024 AND arrival_month='September' AND reservation_status='Check-Out'
--? room revenue by hotel this year
SELECT sum(room_total) FROM hotel_reservations WHERE arrival_year=2024 GROUP BY property
SELECT sum(room_total) FROM hotel_reservations WHERE arrival_year=2024 AND reservation_status<>'Canceled' GROUP BY property
SELECT sum(room_total) FROM hotel_reservations WHERE arrival_year=2024 AND reservation_status='Check-Out' GROUP BY property
--? average nightly rate for a suite
SELECT avg(adr) FROM hotel_reservations WHERE room_type_reserved='Suite'
SELECT avg(adr) FROM hotel_reservations WHERE room_type_reserved='Suite' AND reservation_status<>'Canceled'
SELECT avg(adr) FROM hotel_reservations WHERE room_type_reserved='Suite' AND reservation_status='Check-Out'
SELECT sum(room_total)/sum(no_of_nights) FROM hotel_reservations WHERE room_type_reserved='Suite'
SELECT sum(room_total)/sum(no_of_nights) FROM hotel_reservations WHERE room_type_reserved='Suite' AND reservation_status<>'Canceled'
SELECT sum(room_total)/sum(no_of_nights) FROM hotel_reservations WHERE room_type_reserved='Suite' AND reservation_status='Check-Out'
--? no-shows in 2023
SELECT count(*) FROM hotel_reservations WHERE arrival_year=2023 AND reservation_status='No-Show'
--? Bookings by market segment
SELECT count(*) FROM hotel_reservations GROUP BY market_segment
SELECT count(*) FROM hotel_reservations WHERE reservation_status<>'Canceled' GROUP BY market_segment
SELECT count(*) FROM hotel_reservations WHERE reservation_status='Check-Out' GROUP BY market_segment
--? How many nights did we sell at the Beach Resort in July 2024?
SELECT sum(no_of_nights) FROM hotel_reservations WHERE property='Beach Resort' AND arrival_year=2024 AND arrival_month='July'
SELECT sum(no_of_nights) FROM hotel_reservations WHERE property='Beach Resort' AND arrival_year=2024 AND arrival_month='July' AND reservation_status<>'Canceled'
SELECT sum(no_of_nights) FROM hotel_reservations WHERE property='Beach Resort' AND arrival_year=2024 AND arrival_month='July' AND reservation_status='Check-Out'
--? how many bookings needed parking
SELECT count(*) FROM hotel_reservations WHERE required_car_parking_space=1
SELECT count(*) FROM hotel_reservations WHERE required_car_parking_space=1 AND reservation_status<>'Canceled'
SELECT count(*) FROM hotel_reservations WHERE required_car_parking_space=1 AND reservation_status='Check-Out'
--? cancellations this year
SELECT count(*) FROM hotel_reservations WHERE reservation_status='Canceled' AND arrival_year=2024
--? How far ahead do people book?
SELECT avg(lead_time) FROM hotel_reservations
SELECT avg(lead_time) FROM hotel_reservations WHERE reservation_status<>'Canceled'
SELECT avg(lead_time) FROM hotel_reservations WHERE reservation_status='Check-Out'
--? how long do guests usually stay?
SELECT avg(no_of_nights) FROM hotel_reservations
SELECT avg(no_of_nights) FROM hotel_reservations WHERE reservation_status<>'Canceled'
SELECT avg(no_of_nights) FROM hotel_reservations WHERE reservation_status='Check-Out'
SELECT median(no_of_nights) FROM hotel_reservations
SELECT median(no_of_nights) FROM hotel_reservations WHERE reservation_status<>'Canceled'
SELECT median(no_of_nights) FROM hotel_reservations WHERE reservation_status='Check-Out'
--? How much money did we lose to people calling off their trip?
SELECT sum(room_total) FROM hotel_reservations WHERE reservation_status='Canceled'
SELECT sum(room_total) FROM hotel_reservations WHERE reservation_status<>'Check-Out'
--? how many half board bookings?
SELECT count(*) FROM hotel_reservations WHERE meal_plan='HB'
SELECT count(*) FROM hotel_reservations WHERE meal_plan='HB' AND reservation_status<>'Canceled'
SELECT count(*) FROM hotel_reservations WHERE meal_plan='HB' AND reservation_status='Check-Out'
--? Cancellation rate by hotel
SELECT avg((reservation_status='Canceled')::INT) FROM hotel_reservations GROUP BY property
--? What share of bookings are from returning guests?
/*among*/ SELECT count(*) FILTER (WHERE repeated_guest=1)/count(*) FROM hotel_reservations
/*among*/ SELECT count(*) FILTER (WHERE repeated_guest=1)/count(*) FROM hotel_reservations WHERE reservation_status<>'Canceled'
/*among*/ SELECT count(*) FILTER (WHERE repeated_guest=1)/count(*) FROM hotel_reservations WHERE reservation_status='Check-Out'
--? percent of revenue that comes direct
/*among*/ SELECT sum(room_total) FILTER (WHERE market_segment='Direct')/sum(room_total) FROM hotel_reservations
/*among*/ SELECT sum(room_total) FILTER (WHERE market_segment='Direct')/sum(room_total) FROM hotel_reservations WHERE reservation_status<>'Canceled'
/*among*/ SELECT sum(room_total) FILTER (WHERE market_segment='Direct')/sum(room_total) FROM hotel_reservations WHERE reservation_status='Check-Out'
--? monthly revenue 2024
SELECT sum(room_total) FROM hotel_reservations WHERE arrival_year=2024 GROUP BY arrival_month
SELECT sum(room_total) FROM hotel_reservations WHERE arrival_year=2024 AND reservation_status<>'Canceled' GROUP BY arrival_month
SELECT sum(room_total) FROM hotel_reservations WHERE arrival_year=2024 AND reservation_status='Check-Out' GROUP BY arrival_month
--? Was our ADR higher in August 2024 than August 2023?
/*among*/ SELECT (SELECT avg(adr) FROM hotel_reservations WHERE arrival_month='August' AND arrival_year=2024), (SELECT avg(adr) FROM hotel_reservations WHERE arrival_month='August' AND arrival_year=2023)
/*among*/ SELECT (SELECT avg(adr) FROM hotel_reservations WHERE arrival_month='August' AND arrival_year=2024)-(SELECT avg(adr) FROM hotel_reservations WHERE arrival_month='August' AND arrival_year=2023)
/*among*/ SELECT (SELECT avg(adr) FROM hotel_reservations WHERE arrival_month='August' AND arrival_year=2024)/(SELECT avg(adr) FROM hotel_reservations WHERE arrival_month='August' AND arrival_year=2023)-1
/*among*/ SELECT (SELECT avg(adr) FROM hotel_reservations WHERE arrival_month='August' AND reservation_status<>'Canceled' AND arrival_year=2024), (SELECT avg(adr) FROM hotel_reservations WHERE arrival_month='August' AND reservation_status<>'Canceled' AND arrival_year=2023)
/*among*/ SELECT (SELECT avg(adr) FROM hotel_reservations WHERE arrival_month='August' AND reservation_status<>'Canceled' AND arrival_year=2024)-(SELECT avg(adr) FROM hotel_reservations WHERE arrival_month='August' AND reservation_status<>'Canceled' AND arrival_year=2023)
/*among*/ SELECT (SELECT avg(adr) FROM hotel_reservations WHERE arrival_month='August' AND reservation_status<>'Canceled' AND arrival_year=2024)/(SELECT avg(adr) FROM hotel_reservations WHERE arrival_month='August' AND reservation_status<>'Canceled' AND arrival_year=2023)-1
/*among*/ SELECT (SELECT avg(adr) FROM hotel_reservations WHERE arrival_month='August' AND reservation_status='Check-Out' AND arrival_year=2024), (SELECT avg(adr) FROM hotel_reservations WHERE arrival_month='August' AND reservation_status='Check-Out' AND arrival_year=2023)
/*among*/ SELECT (SELECT avg(adr) FROM hotel_reservations WHERE arrival_month='August' AND reservation_status='Check-Out' AND arrival_year=2024)-(SELECT avg(adr) FROM hotel_reservations WHERE arrival_month='August' AND reservation_status='Check-Out' AND arrival_year=2023)
/*among*/ SELECT (SELECT avg(adr) FROM hotel_reservations WHERE arrival_month='August' AND reservation_status='Check-Out' AND arrival_year=2024)/(SELECT avg(adr) FROM hotel_reservations WHERE arrival_month='August' AND reservation_status='Check-Out' AND arrival_year=2023)-1
/*among*/ SELECT (SELECT sum(room_total)/sum(no_of_nights) FROM hotel_reservations WHERE arrival_month='August' AND arrival_year=2024), (SELECT sum(room_total)/sum(no_of_nights) FROM hotel_reservations WHERE arrival_month='August' AND arrival_year=2023)
/*among*/ SELECT (SELECT sum(room_total)/sum(no_of_nights) FROM hotel_reservations WHERE arrival_month='August' AND arrival_year=2024)-(SELECT sum(room_total)/sum(no_of_nights) FROM hotel_reservations WHERE arrival_month='August' AND arrival_year=2023)
/*among*/ SELECT (SELECT sum(room_total)/sum(no_of_nights) FROM hotel_reservations WHERE arrival_month='August' AND arrival_year=2024)/(SELECT sum(room_total)/sum(no_of_nights) FROM hotel_reservations WHERE arrival_month='August' AND arrival_year=2023)-1
/*among*/ SELECT (SELECT sum(room_total)/sum(no_of_nights) FROM hotel_reservations WHERE arrival_month='August' AND reservation_status<>'Canceled' AND arrival_year=2024), (SELECT sum(room_total)/sum(no_of_nights) FROM hotel_reservations WHERE arrival_month='August' AND reservation_status<>'Canceled' AND arrival_year=2023)
/*among*/ SELECT (SELECT sum(room_total)/sum(no_of_nights) FROM hotel_reservations WHERE arrival_month='August' AND reservation_status<>'Canceled' AND arrival_year=2024)-(SELECT sum(room_total)/sum(no_of_nights) FROM hotel_reservations WHERE arrival_month='August' AND reservation_status<>'Canceled' AND arrival_year=2023)
/*among*/ SELECT (SELECT sum(room_total)/sum(no_of_nights) FROM hotel_reservations WHERE arrival_month='August' AND reservation_status<>'Canceled' AND arrival_year=2024)/(SELECT sum(room_total)/sum(no_of_nights) FROM hotel_reservations WHERE arrival_month='August' AND reservation_status<>'Canceled' AND arrival_year=2023)-1
/*among*/ SELECT (SELECT sum(room_total)/sum(no_of_nights) FROM hotel_reservations WHERE arrival_month='August' AND reservation_status='Check-Out' AND arrival_year=2024), (SELECT sum(room_total)/sum(no_of_nights) FROM hotel_reservations WHERE arrival_month='August' AND reservation_status='Check-Out' AND arrival_year=2023)
/*among*/ SELECT (SELECT sum(room_total)/sum(no_of_nights) FROM hotel_reservations WHERE arrival_month='August' AND reservation_status='Check-Out' AND arrival_year=2024)-(SELECT sum(room_total)/sum(no_of_nights) FROM hotel_reservations WHERE arrival_month='August' AND reservation_status='Check-Out' AND arrival_year=2023)
/*among*/ SELECT (SELECT sum(room_total)/sum(no_of_nights) FROM hotel_reservations WHERE arrival_month='August' AND reservation_status='Check-Out' AND arrival_year=2024)/(SELECT sum(room_total)/sum(no_of_nights) FROM hotel_reservations WHERE arrival_month='August' AND reservation_status='Check-Out' AND arrival_year=2023)-1
--? bookings from France vs Spain
/*among*/ SELECT (SELECT count(*) FROM hotel_reservations WHERE guest_country='France'), (SELECT count(*) FROM hotel_reservations WHERE guest_country='Spain')
/*among*/ SELECT (SELECT count(*) FROM hotel_reservations WHERE guest_country='France')-(SELECT count(*) FROM hotel_reservations WHERE guest_country='Spain')
/*among*/ SELECT (SELECT count(*) FROM hotel_reservations WHERE guest_country='France')/(SELECT count(*) FROM hotel_reservations WHERE guest_country='Spain')-1
/*among*/ SELECT (SELECT count(*) FROM hotel_reservations WHERE reservation_status<>'Canceled' AND guest_country='France'), (SELECT count(*) FROM hotel_reservations WHERE reservation_status<>'Canceled' AND guest_country='Spain')
/*among*/ SELECT (SELECT count(*) FROM hotel_reservations WHERE reservation_status<>'Canceled' AND guest_country='France')-(SELECT count(*) FROM hotel_reservations WHERE reservation_status<>'Canceled' AND guest_country='Spain')
/*among*/ SELECT (SELECT count(*) FROM hotel_reservations WHERE reservation_status<>'Canceled' AND guest_country='France')/(SELECT count(*) FROM hotel_reservations WHERE reservation_status<>'Canceled' AND guest_country='Spain')-1
/*among*/ SELECT (SELECT count(*) FROM hotel_reservations WHERE reservation_status='Check-Out' AND guest_country='France'), (SELECT count(*) FROM hotel_reservations WHERE reservation_status='Check-Out' AND guest_country='Spain')
/*among*/ SELECT (SELECT count(*) FROM hotel_reservations WHERE reservation_status='Check-Out' AND guest_country='France')-(SELECT count(*) FROM hotel_reservations WHERE reservation_status='Check-Out' AND guest_country='Spain')
/*among*/ SELECT (SELECT count(*) FROM hotel_reservations WHERE reservation_status='Check-Out' AND guest_country='France')/(SELECT count(*) FROM hotel_reservations WHERE reservation_status='Check-Out' AND guest_country='Spain')-1
--? Top 3 countries by revenue
SELECT guest_country FROM hotel_reservations GROUP BY guest_country ORDER BY sum(room_total) DESC LIMIT 3
SELECT guest_country FROM hotel_reservations WHERE reservation_status<>'Canceled' GROUP BY guest_country ORDER BY sum(room_total) DESC LIMIT 3
SELECT guest_country FROM hotel_reservations WHERE reservation_status='Check-Out' GROUP BY guest_country ORDER BY sum(room_total) DESC LIMIT 3
--? which room type is booked least
/*first*/ SELECT room_type_reserved FROM hotel_reservations GROUP BY room_type_reserved ORDER BY count(*)
--? cancellations this year >> by segment
SELECT count(*) FROM hotel_reservations WHERE reservation_status='Canceled' AND arrival_year=2024 GROUP BY market_segment
--? average nightly rate for a suite >> and a family room?
SELECT avg(adr) FROM hotel_reservations WHERE room_type_reserved='Family'
SELECT avg(adr) FROM hotel_reservations WHERE room_type_reserved='Family' AND reservation_status<>'Canceled'
SELECT avg(adr) FROM hotel_reservations WHERE room_type_reserved='Family' AND reservation_status='Check-Out'
SELECT sum(room_total)/sum(no_of_nights) FROM hotel_reservations WHERE room_type_reserved='Family'
SELECT sum(room_total)/sum(no_of_nights) FROM hotel_reservations WHERE room_type_reserved='Family' AND reservation_status<>'Canceled'
SELECT sum(room_total)/sum(no_of_nights) FROM hotel_reservations WHERE room_type_reserved='Family' AND reservation_status='Check-Out'
--? room revenue by hotel this year >> last year
SELECT sum(room_total) FROM hotel_reservations WHERE arrival_year=2023 GROUP BY property
SELECT sum(room_total) FROM hotel_reservations WHERE arrival_year=2023 AND reservation_status<>'Canceled' GROUP BY property
SELECT sum(room_total) FROM hotel_reservations WHERE arrival_year=2023 AND reservation_status='Check-Out' GROUP BY property
--? What was our occupancy rate in August?
--? average guest review score by hotel
