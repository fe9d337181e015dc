-- today: 2017-09-04
CREATE TABLE resort_bookings AS SELECT arrival_date::DATE AS arrival_date,avg_price_per_room,lead_time,stays_in_weekend_nights,stays_in_week_nights,adults,children,babies,meal,country,market_segment,distribution_channel,is_repeated_guest,previous_cancellations,reserved_room_type,assigned_room_type,booking_changes,agent,company,days_in_waiting_list,customer_type,required_car_parking_spaces,total_of_special_requests FROM rdataset('modeldata/hotel_rates');
CREATE VIEW _s AS SELECT *,avg_price_per_room AS p,stays_in_weekend_nights+stays_in_week_nights AS n,strftime(arrival_date,'%Y-%m') AS m FROM resort_bookings;
--? bookings by market segment
SELECT count(*) FROM _s GROUP BY market_segment
--? average room price in August 2017
SELECT avg(p) FROM _s WHERE m='2017-08'
--? top 5 countries by number of bookings
SELECT country,count(*) FROM _s GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? how far in advance do people book on average
SELECT avg(lead_time) FROM _s
--? how many bookings had children
SELECT count(*) FROM _s WHERE children>0
SELECT count(*) FROM _s WHERE children+babies>0
--? most common meal plan
/*first*/ SELECT meal FROM _s GROUP BY 1 ORDER BY count(*) DESC
--? highest rate we ever charged
/*among*/ SELECT max(p) FROM _s
--? How many adults arrived in December 2016?
SELECT sum(adults) FROM _s WHERE m='2016-12'
--? avg price by reserved room type
SELECT avg(p) FROM _s GROUP BY reserved_room_type
--? number of bookings through alexander drake
SELECT count(*) FROM _s WHERE agent='alexander_drake'
--? which date had the most arrivals
/*first*/ SELECT arrival_date FROM _s GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT arrival_date FROM _s GROUP BY 1 ORDER BY sum(adults+children+babies) DESC
--? parking spaces requested in 2017
SELECT sum(required_car_parking_spaces) FROM _s WHERE m>'2017'
--? how many bookings from portugal were repeat guests
SELECT count(*) FROM _s WHERE country='prt' AND is_repeated_guest=1
--? total weekend nights by customer type
SELECT sum(stays_in_weekend_nights) FROM _s GROUP BY customer_type
--? repeat guest rate
/*among*/ SELECT avg(is_repeated_guest) FROM _s
--? ADR by month
SELECT avg(p) FROM _s GROUP BY m
SELECT avg(p) FROM _s GROUP BY month(arrival_date)
SELECT sum(p*n)/sum(n) FROM _s GROUP BY m
--? average price, August 2017 against August 2016
/*among*/ SELECT avg(p) FROM _s WHERE month(arrival_date)=8 GROUP BY m
--? what percentage of bookings come from online travel agents
/*among*/ SELECT avg((market_segment='online_travel_agent')::INT) FROM _s
--? do repeat guests pay less than new ones
/*among*/ SELECT avg(p) FROM _s GROUP BY is_repeated_guest
--? special requests per booking by distribution channel
SELECT avg(total_of_special_requests) FROM _s GROUP BY distribution_channel
--? how many bookings got a different room type than they reserved
SELECT count(*) FROM _s WHERE reserved_room_type<>assigned_room_type
--? average length of stay
SELECT avg(n) FROM _s
--? bookings by arrival weekday
SELECT count(*) FROM _s GROUP BY dayname(arrival_date)
--? is lead time correlated with price
/*among*/ SELECT corr(lead_time,p) FROM _s
--? how many bookings arrived in July 2017 >> and in 2016?
SELECT count(*) FROM _s WHERE m='2016-07'
SELECT count(*) FROM _s WHERE m<'2017'
--? average lead time by segment >> just bookings with babies
SELECT avg(lead_time) FROM _s WHERE babies>0 GROUP BY market_segment
--? how many bookings cost over 250 a night >> break it down by meal
SELECT count(*) FROM _s WHERE p>250 GROUP BY meal
--? average guest review score
--? commission paid to agents
--? bookings by payment method
