-- today: 2025-11-04
CREATE TABLE tours AS FROM (VALUES ('AMA','Amalfi Coast','Italy','Walking',8,1695),('DOU','Douro Valley','Portugal','Food & Wine',7,1495),('KYO','Kyoto and Beyond','Japan','Cultural',13,4295),('TUS','Tuscan Kitchens','Italy','Food & Wine',6,1395),('INC','Inca Heartland','Peru','Walking',12,3395),('ATL','High Atlas','Morocco','Walking',8,995),('SER','Serengeti Skies','Tanzania','Wildlife',10,4795),('RAJ','Palaces of Rajasthan','India','Cultural',14,2695)) t(tour_code,tour_name,country,theme,nights,brochure_price);
CREATE TABLE bookings AS SELECT 'BK'||(60000+i) AS bkg_ref, DATE '2024-01-01'+(i*670//1700)::INT AS booked_date, booked_date+num(i,'l',20,280)::INT AS depart_date, tour_code, pick(i,'c',['Web','Phone','Travel agent']) AS channel, pick(i,'s',['Maya Ellis','Rob Keane','Tina Sousa','Alec Ward']) AS consultant, pick(i,'p',[2,2,1,3,4]) AS pax, CASE WHEN rnd(i,'r')<.38 THEN 'Y' ELSE 'N' END AS repeat_client, CASE WHEN rnd(i,'d')<.3 THEN pax*num(i,'dd',2,8)*25 ELSE 0 END AS discount_gbp, pax*brochure_price-discount_gbp AS booking_value_gbp, round(pax*brochure_price*(.6+rnd(i,'k')*.14))::INT AS supplier_cost_gbp, CASE WHEN channel='Travel agent' THEN round(booking_value_gbp*.12,2)::DOUBLE ELSE 0 END AS agent_comm_gbp, CASE WHEN rnd(i,'x')<.09 THEN 'Cancelled' WHEN depart_date<'2025-11-01' THEN 'Travelled' ELSE 'Confirmed' END AS bkg_status, CASE WHEN bkg_status='Confirmed' AND depart_date>'2025-12-31' THEN round(booking_value_gbp*.8)::INT ELSE 0 END AS balance_due_gbp, CASE WHEN rnd(i,'in')<.42 THEN 'Y' ELSE 'N' END AS insurance_sold, CASE WHEN bkg_status='Travelled' AND rnd(i,'f')<.65 THEN pick(i,'ff',[10,9,8,7,6,4]) END AS feedback_score FROM (SELECT i,pick(i,'t',['AMA','DOU','KYO','TUS','INC','ATL','SER','RAJ']) tour_code FROM range(1700) t(i)) JOIN tours USING(tour_code) ORDER BY i;
--? How many bookings did we take last month?
SELECT count(*) FROM bookings JOIN tours USING(tour_code) WHERE booked_date>='2025-10-01'
SELECT count(*) FROM bookings JOIN tours USING(tour_code) WHERE booked_date>='2025-10-01' AND bkg_status<>'Cancelled'
--? value booked this year by channel
SELECT sum(booking_value_gbp) FROM bookings JOIN tours USING(tour_code) WHERE year(booked_date)=2025 GROUP BY channel
SELECT sum(booking_value_gbp) FROM bookings JOIN tours USING(tour_code) WHERE year(booked_date)=2025 AND bkg_status<>'Cancelled' GROUP BY channel
--? Average feedback score by tour
SELECT avg(feedback_score) FROM bookings JOIN tours USING(tour_code) GROUP BY tour_name
--? passengers departing in December
SELECT sum(pax) FROM bookings JOIN tours USING(tour_code) WHERE depart_date BETWEEN '2025-12-01' AND '2025-12-31' AND bkg_status<>'Cancelled'
SELECT sum(pax) FROM bookings JOIN tours USING(tour_code) WHERE depart_date BETWEEN '2025-12-01' AND '2025-12-31'
SELECT sum(pax) FROM bookings JOIN tours USING(tour_code) WHERE depart_date BETWEEN '2024-12-01' AND '2024-12-31' AND bkg_status<>'Cancelled'
--? Total agent commission on 2024 bookings
SELECT sum(agent_comm_gbp) FROM bookings JOIN tours USING(tour_code) WHERE year(booked_date)=2024
SELECT sum(agent_comm_gbp) FROM bookings JOIN tours USING(tour_code) WHERE year(booked_date)=2024 AND bkg_status<>'Cancelled'
--? how many Italy bookings were cancelled
SELECT count(*) FROM bookings JOIN tours USING(tour_code) WHERE country='Italy' AND NOT bkg_status<>'Cancelled'
--? Average booking value for walking tours
SELECT avg(booking_value_gbp) FROM bookings JOIN tours USING(tour_code) WHERE theme='Walking'
SELECT avg(booking_value_gbp) FROM bookings JOIN tours USING(tour_code) WHERE theme='Walking' AND bkg_status<>'Cancelled'
--? How far ahead do people book?
SELECT avg(depart_date-booked_date) FROM bookings JOIN tours USING(tour_code)
SELECT avg(depart_date-booked_date) FROM bookings JOIN tours USING(tour_code) WHERE bkg_status<>'Cancelled'
--? what have customers still got to pay us
SELECT sum(balance_due_gbp) FROM bookings JOIN tours USING(tour_code)
--? How many solo travellers have booked?
SELECT count(*) FROM bookings JOIN tours USING(tour_code) WHERE pax=1
SELECT count(*) FROM bookings JOIN tours USING(tour_code) WHERE pax=1 AND bkg_status<>'Cancelled'
--? who's our star salesperson?
/*first*/ SELECT consultant FROM bookings JOIN tours USING(tour_code) WHERE bkg_status<>'Cancelled' GROUP BY 1 ORDER BY sum(booking_value_gbp) DESC
--? How many people have we taken on safari?
SELECT sum(pax) FROM bookings JOIN tours USING(tour_code) WHERE theme='Wildlife' AND bkg_status='Travelled'
SELECT sum(pax) FROM bookings JOIN tours USING(tour_code) WHERE theme='Wildlife' AND bkg_status<>'Cancelled'
--? cancellation rate by channel
SELECT avg((NOT bkg_status<>'Cancelled')::INT) FROM bookings JOIN tours USING(tour_code) GROUP BY channel
--? What share of bookings come from repeat clients?
/*among*/ SELECT avg((repeat_client='Y')::INT) FROM bookings JOIN tours USING(tour_code)
/*among*/ SELECT avg((repeat_client='Y')::INT) FROM bookings JOIN tours USING(tour_code) WHERE bkg_status<>'Cancelled'
--? Insurance attach rate per consultant
SELECT avg((insurance_sold='Y')::INT) FROM bookings JOIN tours USING(tour_code) GROUP BY consultant
SELECT avg((insurance_sold='Y')::INT) FROM bookings JOIN tours USING(tour_code) WHERE bkg_status<>'Cancelled' GROUP BY consultant
--? monthly booking value in 2025
SELECT sum(booking_value_gbp) FROM bookings JOIN tours USING(tour_code) WHERE year(booked_date)=2025 GROUP BY month(booked_date)
SELECT sum(booking_value_gbp) FROM bookings JOIN tours USING(tour_code) WHERE year(booked_date)=2025 AND bkg_status<>'Cancelled' GROUP BY month(booked_date)
--? Booking value Q3 2025 against Q3 2024
/*among*/ SELECT sum(booking_value_gbp) FROM bookings JOIN tours USING(tour_code) WHERE quarter(booked_date)=3 GROUP BY year(booked_date)
/*among*/ SELECT sum(booking_value_gbp) FROM bookings JOIN tours USING(tour_code) WHERE quarter(booked_date)=3 AND bkg_status<>'Cancelled' GROUP BY year(booked_date)
--? Do repeat clients spend more per booking?
/*among*/ SELECT avg(booking_value_gbp) FROM bookings JOIN tours USING(tour_code) GROUP BY repeat_client
/*among*/ SELECT avg(booking_value_gbp) FROM bookings JOIN tours USING(tour_code) WHERE bkg_status<>'Cancelled' GROUP BY repeat_client
--? top 3 tours by revenue
SELECT tour_name,sum(booking_value_gbp) FROM bookings JOIN tours USING(tour_code) GROUP BY 1 ORDER BY 2 DESC LIMIT 3
SELECT tour_name,sum(booking_value_gbp) FROM bookings JOIN tours USING(tour_code) WHERE bkg_status<>'Cancelled' GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? Which country gets the worst feedback?
/*first*/ SELECT country FROM bookings JOIN tours USING(tour_code) GROUP BY 1 ORDER BY avg(feedback_score)
--? How many bookings did we take last month? >> by consultant
SELECT count(*) FROM bookings JOIN tours USING(tour_code) WHERE booked_date>='2025-10-01' GROUP BY consultant
SELECT count(*) FROM bookings JOIN tours USING(tour_code) WHERE booked_date>='2025-10-01' AND bkg_status<>'Cancelled' GROUP BY consultant
--? how many Italy bookings were cancelled >> and Japan
SELECT count(*) FROM bookings JOIN tours USING(tour_code) WHERE country='Japan' AND NOT bkg_status<>'Cancelled'
--? top 3 tours by revenue >> web only
SELECT tour_name,sum(booking_value_gbp) FROM bookings JOIN tours USING(tour_code) WHERE channel='Web' GROUP BY 1 ORDER BY 2 DESC LIMIT 3
SELECT tour_name,sum(booking_value_gbp) FROM bookings JOIN tours USING(tour_code) WHERE bkg_status<>'Cancelled' AND channel='Web' GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? How many places are left on High Atlas?
--? enquiry to booking conversion rate
