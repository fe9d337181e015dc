-- today: 2025-10-03
-- weight: 3
CREATE TABLE hotel_bookings AS SELECT v_c0 AS "booking_ref", v_H AS "hotel", v_X AS "is_canceled", v_L AS "lead_time", v_D AS "arrival_date", v_N AS "total_nights", v_c6 AS "adults", v_K AS "children", v_M AS "meal", v_C AS "country", v_S AS "market_segment", v_G AS "is_repeated_guest", v_A AS "adr", v_R AS "room_revenue" FROM (SELECT 70000+i AS v_c0, pick(i,'05_hotel_bookingsH hotel',['City Hotel', 'Resort Hotel']) AS v_H, (rnd(i,'05_hotel_bookingsX is_canceled')<.28)::INT AS v_X, num(i,'05_hotel_bookingsL lead_time',0,200) AS v_L, DATE '2024-01-01'+num(i,'05_hotel_bookingsD arrival_date',0,638)::INT AS v_D, num(i,'05_hotel_bookingsN total_nights',1,9) AS v_N, num(i,'05_hotel_bookingsadults',1,3) AS v_c6, if(rnd(i,'05_hotel_bookingsK children')<.2,num(i,'05_hotel_bookingsK children',1,9)%2+1,0) AS v_K, pick(i,'05_hotel_bookingsM meal',['BB', 'HB', 'SC']) AS v_M, pick(i,'05_hotel_bookingsC country',['PRT', 'GBR', 'FRA', 'ESP', 'DEU']) AS v_C, pick(i,'05_hotel_bookingsS market_segment',['Online TA', 'Direct', 'Groups', 'Corporate']) AS v_S, (rnd(i,'05_hotel_bookingsG is_repeated_guest')<.1)::INT AS v_G, num(i,'05_hotel_bookingsA adr',6000,21000)/100 AS v_A, round(v_A*v_N*(1-v_X),2) AS v_R FROM range(1,2501) t(i));
--? bookings by segment
SELECT count(*) FROM hotel_bookings GROUP BY "market_segment"
SELECT count(*) FROM hotel_bookings WHERE "is_canceled"=0 GROUP BY "market_segment"
--? revenue last month
SELECT sum("room_revenue") FROM hotel_bookings WHERE year("arrival_date")=2025 AND month("arrival_date")=9
--? average lead time
SELECT avg("lead_time") FROM hotel_bookings
--? cancellations this year
SELECT count(*) FROM hotel_bookings WHERE "is_canceled"=1 AND year("arrival_date")=2025
--? resort revenue in 2024
SELECT sum("room_revenue") FROM hotel_bookings WHERE "hotel" IN ('Resort Hotel') AND year("arrival_date")=2024
--? ADR by hotel
SELECT avg("adr") FROM hotel_bookings GROUP BY "hotel"
SELECT avg("adr") FROM hotel_bookings WHERE "is_canceled"=0 GROUP BY "hotel"
SELECT sum("room_revenue")/sum("total_nights") FROM hotel_bookings WHERE "is_canceled"=0 GROUP BY "hotel"
--? bookings from France
SELECT count(*) FROM hotel_bookings WHERE "country" IN ('FRA')
SELECT count(*) FROM hotel_bookings WHERE "country" IN ('FRA') AND "is_canceled"=0
--? bookings with kids
SELECT count(*) FROM hotel_bookings WHERE "children">0
SELECT count(*) FROM hotel_bookings WHERE "children">0 AND "is_canceled"=0
--? how long do people stay?
SELECT avg("total_nights") FROM hotel_bookings
SELECT avg("total_nights") FROM hotel_bookings WHERE "is_canceled"=0
--? how far ahead do groups book?
SELECT avg("lead_time") FROM hotel_bookings WHERE "market_segment" IN ('Groups')
--? how many bookings fell through?
SELECT count(*) FROM hotel_bookings WHERE "is_canceled"=1
--? what does a room go for on average?
SELECT avg("adr") FROM hotel_bookings
SELECT avg("adr") FROM hotel_bookings WHERE "is_canceled"=0
/*among*/ SELECT sum("room_revenue")/sum("total_nights") FROM hotel_bookings WHERE "is_canceled"=0
--? cancellation rate by hotel
SELECT avg("is_canceled") FROM hotel_bookings GROUP BY "hotel"
--? share of repeat guests
/*among*/ SELECT avg("is_repeated_guest") FROM hotel_bookings
--? direct share of revenue
/*among*/ SELECT sum("room_revenue") FILTER("market_segment" IN ('Direct'))/sum("room_revenue") FROM hotel_bookings
--? revenue by month this year
SELECT sum("room_revenue") FROM hotel_bookings WHERE year("arrival_date")=2025 GROUP BY date_trunc('month',"arrival_date")
--? city vs resort revenue
/*among*/ SELECT sum("room_revenue") FROM hotel_bookings GROUP BY "hotel"
--? Did revenue rise from August to September?
/*among*/ SELECT sum("room_revenue") FROM hotel_bookings WHERE year("arrival_date")=2025 AND month("arrival_date") IN (8,9) GROUP BY date_trunc('month',"arrival_date")
--? top 3 countries by revenue
SELECT "country" FROM hotel_bookings GROUP BY "country" ORDER BY sum("room_revenue") DESC LIMIT 3
--? segment with the highest cancellation rate
/*first*/ SELECT "market_segment" FROM hotel_bookings GROUP BY "market_segment" ORDER BY avg("is_canceled") DESC
--? revenue last month >> by hotel
SELECT sum("room_revenue") FROM hotel_bookings WHERE year("arrival_date")=2025 AND month("arrival_date")=9 GROUP BY "hotel"
--? average lead time >> corporate only
SELECT avg("lead_time") FROM hotel_bookings WHERE "market_segment" IN ('Corporate')
--? cancellations this year >> and last year?
SELECT count(*) FROM hotel_bookings WHERE "is_canceled"=1 AND year("arrival_date")=2024
--? occupancy rate last month
--? average review score
