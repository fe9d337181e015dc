-- today: 2025-11-05
-- weight: 3
-- offers: false
CREATE TABLE bookings AS SELECT 'RC'||(31000+i) booking_ref, DATE '2024-01-02'+num(i,'d',0,668)::INT booked_on, booked_on+num(i,'l',25,300)::INT sail_date, pick(i,'it',['Danube Capitals','Rhine Castles','Douro Valley','Seine and Normandy','Dutch Waterways']) itinerary, CASE itinerary WHEN 'Danube Capitals' THEN 'MS Aurelia' WHEN 'Douro Valley' THEN 'MS Ribeira' WHEN 'Seine and Normandy' THEN 'MS Camille' ELSE 'MS Lorelei' END ship, pick(i,'n',[7,7,10,14]) nights, pick(i,'c',['Balcony','Window','Suite']) cabin_grade, pick(i,'p',[2,2,2,1,3]) pax, num(i,'a',44,84) lead_guest_age, pick(i,'m',['UK','USA','Australia','Canada']) source_market, pick(i,'ch',['Travel Agent','Phone','Web']) channel, rnd(i,'r')<.31 repeat_guest, pax*nights*num(i,'f',190,260)*CASE cabin_grade WHEN 'Suite' THEN 1.8 WHEN 'Balcony' THEN 1.3 ELSE 1 END cruise_fare, pax*pick(i,'e',[0,120,260,480]) excursions_value, cruise_fare+excursions_value booking_total, if(channel='Travel Agent',round(cruise_fare*.12,2),0) agent_commission, CASE WHEN rnd(i,'x')<.09 THEN 'Cancelled' WHEN sail_date<=DATE '2025-11-01' THEN 'Sailed' ELSE 'Confirmed' END booking_status, if(booking_status='Confirmed' AND sail_date>DATE '2025-12-20',round(booking_total*.8,2),0) balance_outstanding, CASE WHEN booking_status='Sailed' AND rnd(i,'q')<.7 THEN pick(i,'qq',[9,10,8,7,6,4]) END guest_score FROM range(1,1801) t(i);
--? How many bookings did we take last month?
SELECT count(*) FROM bookings WHERE booked_on>='2025-10-01'
SELECT count(*) FROM bookings WHERE booked_on>='2025-10-01' AND booking_status<>'Cancelled'
--? booking value by itinerary
SELECT sum(booking_total) FROM bookings GROUP BY itinerary
SELECT sum(booking_total) FROM bookings WHERE booking_status<>'Cancelled' GROUP BY itinerary
--? Average guest score by ship
SELECT avg(guest_score) FROM bookings GROUP BY ship
--? how many suite bookings were cancelled
SELECT count(*) FROM bookings WHERE cabin_grade='Suite' AND booking_status='Cancelled'
--? Confirmed bookings sailing in 2026
SELECT count(*) FROM bookings WHERE booking_status='Confirmed' AND year(sail_date)=2026
--? total agent commission
SELECT sum(agent_commission) FROM bookings
SELECT sum(agent_commission) FROM bookings WHERE booking_status<>'Cancelled'
--? Average fare on the Douro
SELECT avg(cruise_fare) FROM bookings WHERE itinerary='Douro Valley'
SELECT avg(cruise_fare) FROM bookings WHERE itinerary='Douro Valley' AND booking_status<>'Cancelled'
--? How many passengers did we carry in September?
SELECT sum(pax) FROM bookings WHERE booking_status='Sailed' AND strftime(sail_date,'%Y-%m')='2025-09'
--? what do customers still owe us
SELECT sum(balance_outstanding) FROM bookings
--? How many solo travellers have booked?
SELECT count(*) FROM bookings WHERE pax=1
SELECT count(*) FROM bookings WHERE pax=1 AND booking_status<>'Cancelled'
--? how much have we sold in shore trips
SELECT sum(excursions_value) FROM bookings
SELECT sum(excursions_value) FROM bookings WHERE booking_status<>'Cancelled'
--? Which boat do people like best?
/*first*/ SELECT ship FROM bookings GROUP BY 1 ORDER BY avg(guest_score) DESC
--? Cancellation rate by channel
SELECT avg((booking_status='Cancelled')::INT) FROM bookings GROUP BY channel
--? what share of bookings are repeat guests
/*among*/ SELECT avg(repeat_guest::INT) FROM bookings
/*among*/ SELECT avg(repeat_guest::INT) FROM bookings WHERE booking_status<>'Cancelled'
--? Booking value per passenger
/*among*/ SELECT sum(booking_total)/sum(pax) FROM bookings
/*among*/ SELECT sum(booking_total)/sum(pax) FROM bookings WHERE booking_status<>'Cancelled'
/*among*/ SELECT avg(booking_total/pax) FROM bookings
--? bookings taken per month this year
SELECT count(*) FROM bookings WHERE year(booked_on)=2025 GROUP BY month(booked_on)
SELECT count(*) FROM bookings WHERE year(booked_on)=2025 AND booking_status<>'Cancelled' GROUP BY month(booked_on)
--? Do Americans spend more per booking than UK guests?
/*among*/ SELECT avg(booking_total) FROM bookings WHERE source_market IN ('UK','USA') GROUP BY source_market
/*among*/ SELECT avg(booking_total) FROM bookings WHERE source_market IN ('UK','USA') AND booking_status<>'Cancelled' GROUP BY source_market
--? web vs phone bookings
/*among*/ SELECT count(*) FROM bookings WHERE channel IN ('Web','Phone') GROUP BY channel
/*among*/ SELECT count(*) FROM bookings WHERE channel IN ('Web','Phone') AND booking_status<>'Cancelled' GROUP BY channel
--? Our most popular itinerary
/*first*/ SELECT itinerary FROM bookings GROUP BY 1 ORDER BY count(*) DESC
--? which market has the oldest guests on average
/*first*/ SELECT source_market FROM bookings GROUP BY 1 ORDER BY avg(lead_guest_age) DESC
--? Confirmed bookings sailing in 2026 >> by ship
SELECT count(*) FROM bookings WHERE booking_status='Confirmed' AND year(sail_date)=2026 GROUP BY ship
--? how many suite bookings were cancelled >> and balcony?
SELECT count(*) FROM bookings WHERE cabin_grade='Balcony' AND booking_status='Cancelled'
--? Average guest score by ship >> repeat guests only
SELECT avg(guest_score) FROM bookings WHERE repeat_guest GROUP BY ship
--? How many cabins are left unsold for December?
--? bar takings on the Aurelia
