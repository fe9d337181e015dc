-- today: 2024-11-12
CREATE TABLE reservations AS SELECT 'R'||(40000+i) AS reservation_no, pick(i,'h',['Harbour View','City Central','Alpine Lodge']) AS hotel, DATE '2023-01-01'+num(i,'d',0,669)::INT AS check_in, pick(i,'n',[2,1,3,4,5,7]) AS nights, check_in+nights AS check_out, num(i,'l',0,120) AS lead_days, check_in-lead_days::INT AS booked_on, pick(i,'r',['Standard','Deluxe','Family','Suite']) AS room_type, pick(i,'g',[2,1,3,4]) AS guests, pick(i,'c',['Germany','France','Spain','Italy','Netherlands','Sweden']) AS guest_country, pick(i,'s',['Booking.com','Direct','Expedia','Corporate','Travel Agent']) AS source, pick(i,'m',['Breakfast','Room Only','Half Board']) AS meal_plan, 60+list_position(['Standard','Deluxe','Family','Suite'],room_type)*35+num(i,'p',0,40)+(CASE WHEN month(check_in) IN (7,8) THEN 30 ELSE 0 END) AS nightly_rate, nights*nightly_rate AS total_price, CASE WHEN rnd(i,'x')<0.15 THEN 'Cancelled' WHEN rnd(i,'x')<0.18 THEN 'No Show' ELSE 'Checked Out' END AS status, rnd(i,'rg')<0.24 AS repeat_guest, CASE WHEN status='Checked Out' AND rnd(i,'rv')<0.6 THEN num(i,'rs',55,100)/10 END AS review_score FROM range(1,2801) t(i);
--? Revenue by hotel
SELECT sum(total_price) FROM reservations GROUP BY hotel
SELECT sum(total_price) FROM reservations WHERE status<>'Cancelled' GROUP BY hotel
SELECT sum(total_price) FROM reservations WHERE status='Checked Out' GROUP BY hotel
--? How many bookings did we have in August?
SELECT count(*) FROM reservations WHERE check_in BETWEEN '2024-08-01' AND '2024-08-31'
SELECT count(*) FROM reservations WHERE check_in BETWEEN '2024-08-01' AND '2024-08-31' AND status<>'Cancelled'
SELECT count(*) FROM reservations WHERE booked_on BETWEEN '2024-08-01' AND '2024-08-31'
SELECT count(*) FROM reservations WHERE booked_on BETWEEN '2024-08-01' AND '2024-08-31' AND status<>'Cancelled'
--? average nightly rate for suites
SELECT avg(nightly_rate) FROM reservations WHERE room_type='Suite'
SELECT avg(nightly_rate) FROM reservations WHERE room_type='Suite' AND status='Checked Out'
SELECT sum(total_price)/sum(nights) FROM reservations WHERE room_type='Suite'
SELECT sum(total_price)/sum(nights) FROM reservations WHERE room_type='Suite' AND status='Checked Out'
--? How many cancellations this year?
SELECT count(*) FROM reservations WHERE status='Cancelled' AND year(check_in)=2024
SELECT count(*) FROM reservations WHERE status='Cancelled' AND year(booked_on)=2024
--? bookings by room type
SELECT count(*) FROM reservations GROUP BY room_type
SELECT count(*) FROM reservations WHERE status<>'Cancelled' GROUP BY room_type
--? Average review score at Alpine Lodge
SELECT avg(review_score) FROM reservations WHERE hotel='Alpine Lodge'
--? total nights booked through Expedia
SELECT sum(nights) FROM reservations WHERE source='Expedia'
SELECT sum(nights) FROM reservations WHERE source='Expedia' AND status<>'Cancelled'
SELECT sum(nights) FROM reservations WHERE source='Expedia' AND status='Checked Out'
--? How long do people usually stay?
SELECT avg(nights) FROM reservations
SELECT avg(nights) FROM reservations WHERE status='Checked Out'
SELECT avg(nights) FROM reservations WHERE status<>'Cancelled'
SELECT median(nights) FROM reservations
SELECT median(nights) FROM reservations WHERE status='Checked Out'
SELECT median(nights) FROM reservations WHERE status<>'Cancelled'
--? how far ahead do people book?
SELECT avg(lead_days) FROM reservations
SELECT avg(lead_days) FROM reservations WHERE status<>'Cancelled'
SELECT median(lead_days) FROM reservations
SELECT median(lead_days) FROM reservations WHERE status<>'Cancelled'
--? How many bookings never turned up?
SELECT count(*) FROM reservations WHERE status='No Show'
--? Where are most of our visitors from?
/*first*/ SELECT guest_country FROM reservations GROUP BY 1 ORDER BY count(*) DESC
--? what was our ADR last month?
/*among*/ SELECT avg(nightly_rate) FROM reservations WHERE check_in>='2024-10-01'
/*among*/ SELECT avg(nightly_rate) FROM reservations WHERE check_in>='2024-10-01' AND status='Checked Out'
/*among*/ SELECT avg(nightly_rate) FROM reservations WHERE check_in>='2024-10-01' AND status<>'Cancelled'
/*among*/ SELECT sum(total_price)/sum(nights) FROM reservations WHERE check_in>='2024-10-01'
/*among*/ SELECT sum(total_price)/sum(nights) FROM reservations WHERE check_in>='2024-10-01' AND status='Checked Out'
/*among*/ SELECT sum(total_price)/sum(nights) FROM reservations WHERE check_in>='2024-10-01' AND status<>'Cancelled'
--? cancellation rate by source
SELECT avg((status='Cancelled')::INT) FROM reservations GROUP BY source
--? What percentage of bookings are repeat guests?
/*among*/ SELECT avg(repeat_guest::INT) FROM reservations
/*among*/ SELECT avg(repeat_guest::INT) FROM reservations WHERE status<>'Cancelled'
--? What share of revenue is direct?
/*among*/ SELECT sum(total_price) FILTER (source='Direct')/sum(total_price) FROM reservations
/*among*/ SELECT sum(total_price) FILTER (source='Direct')/sum(total_price) FROM reservations WHERE status<>'Cancelled'
/*among*/ SELECT sum(total_price) FILTER (source='Direct')/sum(total_price) FROM reservations WHERE status='Checked Out'
--? Monthly revenue in 2023
SELECT sum(total_price) FROM reservations WHERE year(check_in)=2023 GROUP BY month(check_in)
SELECT sum(total_price) FROM reservations WHERE year(check_in)=2023 AND status<>'Cancelled' GROUP BY month(check_in)
SELECT sum(total_price) FROM reservations WHERE year(check_in)=2023 AND status='Checked Out' GROUP BY month(check_in)
--? Is Harbour View rated higher than City Central?
/*among*/ SELECT avg(review_score) FROM reservations WHERE hotel<>'Alpine Lodge' GROUP BY hotel
--? revenue July 2024 vs July 2023
/*among*/ SELECT sum(total_price) FROM reservations WHERE month(check_in)=7 GROUP BY year(check_in)
/*among*/ SELECT sum(total_price) FROM reservations WHERE month(check_in)=7 AND status<>'Cancelled' GROUP BY year(check_in)
/*among*/ SELECT sum(total_price) FROM reservations WHERE month(check_in)=7 AND status='Checked Out' GROUP BY year(check_in)
--? top 3 countries by revenue
SELECT guest_country, sum(total_price) FROM reservations GROUP BY 1 ORDER BY 2 DESC LIMIT 3
SELECT guest_country, sum(total_price) FROM reservations WHERE status<>'Cancelled' GROUP BY 1 ORDER BY 2 DESC LIMIT 3
SELECT guest_country, sum(total_price) FROM reservations WHERE status='Checked Out' GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? Which meal plan is least popular?
/*first*/ SELECT meal_plan FROM reservations GROUP BY 1 ORDER BY count(*)
--? Revenue by hotel >> leave out cancelled bookings
SELECT sum(total_price) FROM reservations WHERE status<>'Cancelled' GROUP BY hotel
SELECT sum(total_price) FROM reservations WHERE status='Checked Out' GROUP BY hotel
--? average nightly rate for suites >> and deluxe?
SELECT avg(nightly_rate) FROM reservations WHERE room_type='Deluxe'
SELECT avg(nightly_rate) FROM reservations WHERE room_type='Deluxe' AND status='Checked Out'
SELECT sum(total_price)/sum(nights) FROM reservations WHERE room_type='Deluxe'
SELECT sum(total_price)/sum(nights) FROM reservations WHERE room_type='Deluxe' AND status='Checked Out'
--? How many cancellations this year? >> per hotel
SELECT count(*) FROM reservations WHERE status='Cancelled' AND year(check_in)=2024 GROUP BY hotel
SELECT count(*) FROM reservations WHERE status='Cancelled' AND year(booked_on)=2024 GROUP BY hotel
--? How much commission did we pay Booking.com?
--? spa revenue last month
