-- today: 2025-10-03
-- weight: 3
CREATE TABLE daily_performance AS SELECT v_c0 AS "Property ID", v_D AS "Business Date", v_Y AS "Day Type", v_A AS "Rooms Available", v_S AS "Rooms Sold", v_R AS "Room Revenue", v_F AS "F&B Revenue", v_N AS "No Shows", v_O AS "OOO Rooms", v_C AS "Cancellations" FROM (SELECT 1+(i-1)%3 AS v_c0, DATE '2024-01-01'+((i-1)//3)::INT AS v_D, if(dayofweek(v_D) IN (0,6),'Weekend','Weekday') AS v_Y, 100+v_c0*20 AS v_A, v_A*num(i,'19_hotel_dailyS Rooms Sold',40,98)//100 AS v_S, v_S*num(i,'19_hotel_dailyR Room Revenue',80,170) AS v_R, v_S*num(i,'19_hotel_dailyF F&B Revenue',15,45) AS v_F, num(i,'19_hotel_dailyN No Shows',0,5) AS v_N, num(i,'19_hotel_dailyO OOO Rooms',0,2) AS v_O, num(i,'19_hotel_dailyC Cancellations',0,14) AS v_C FROM range(1,1918) t(i));
CREATE TABLE properties AS SELECT v_c0 AS "Property ID", v_P AS "Property Name", v_K AS "Category", v_T AS "City" FROM (SELECT i AS v_c0, ['Bayview', 'Grand Oak', 'Palm Court'][1+(i-1)%3] AS v_P, ['Luxury', 'Business'][1+(i-1)%2] AS v_K, ['Goa', 'Pune', 'Kochi'][1+(i-1)%3] AS v_T FROM range(1,4) t(i));
--? room revenue last month
SELECT sum("Room Revenue") FROM daily_performance WHERE year("Business Date")=2025 AND month("Business Date")=9
--? rooms sold by hotel
SELECT sum("Rooms Sold") FROM daily_performance NATURAL JOIN properties GROUP BY "Property Name"
--? no shows this year
SELECT sum("No Shows") FROM daily_performance WHERE year("Business Date")=2025
--? F&B revenue at Bayview
SELECT sum("F&B Revenue") FROM daily_performance NATURAL JOIN properties WHERE "Property Name" IN ('Bayview')
--? cancellations in July
SELECT sum("Cancellations") FROM daily_performance WHERE year("Business Date")=2025 AND month("Business Date")=7
--? room revenue by city in 2024
SELECT sum("Room Revenue") FROM daily_performance NATURAL JOIN properties WHERE year("Business Date")=2024 GROUP BY "City"
--? weekend rooms sold
SELECT sum("Rooms Sold") FROM daily_performance WHERE "Day Type" IN ('Weekend')
--? luxury room revenue this year
SELECT sum("Room Revenue") FROM daily_performance NATURAL JOIN properties WHERE "Category" IN ('Luxury') AND year("Business Date")=2025
--? how full were we last month?
/*among*/ SELECT sum("Rooms Sold")/sum("Rooms Available") FROM daily_performance WHERE year("Business Date")=2025 AND month("Business Date")=9
--? what's our RevPAR?
/*among*/ SELECT sum("Room Revenue")/sum("Rooms Available") FROM daily_performance
--? what did food and drink bring in this year?
SELECT sum("F&B Revenue") FROM daily_performance WHERE year("Business Date")=2025
--? how many guests never turned up?
SELECT sum("No Shows") FROM daily_performance
--? occupancy by property
SELECT sum("Rooms Sold")/sum("Rooms Available") FROM daily_performance NATURAL JOIN properties GROUP BY "Property Name"
--? ADR this year
/*among*/ SELECT sum("Room Revenue")/sum("Rooms Sold") FROM daily_performance WHERE year("Business Date")=2025
--? Goa share of room revenue
/*among*/ SELECT sum("Room Revenue") FILTER("City" IN ('Goa'))/sum("Room Revenue") FROM daily_performance NATURAL JOIN properties
--? monthly room revenue this year
SELECT sum("Room Revenue") FROM daily_performance WHERE year("Business Date")=2025 GROUP BY date_trunc('month',"Business Date")
--? rooms sold Pune vs Kochi
/*among*/ SELECT sum("Rooms Sold") FROM daily_performance NATURAL JOIN properties WHERE "City" IN ('Pune','Kochi') GROUP BY "City"
--? Were cancellations higher in September than August?
/*among*/ SELECT sum("Cancellations") FROM daily_performance WHERE year("Business Date")=2025 AND month("Business Date") IN (8,9) GROUP BY date_trunc('month',"Business Date")
--? hotel with most no shows
/*first*/ SELECT "Property Name" FROM daily_performance NATURAL JOIN properties GROUP BY "Property Name" ORDER BY sum("No Shows") DESC
--? top city by room revenue
/*first*/ SELECT "City" FROM daily_performance NATURAL JOIN properties GROUP BY "City" ORDER BY sum("Room Revenue") DESC
--? room revenue last month >> by hotel
SELECT sum("Room Revenue") FROM daily_performance NATURAL JOIN properties WHERE year("Business Date")=2025 AND month("Business Date")=9 GROUP BY "Property Name"
--? F&B revenue at Bayview >> and Palm Court
SELECT sum("F&B Revenue") FROM daily_performance NATURAL JOIN properties WHERE "Property Name" IN ('Palm Court')
--? cancellations in July >> and August?
SELECT sum("Cancellations") FROM daily_performance WHERE year("Business Date")=2025 AND month("Business Date")=8
--? revenue by booking channel
--? average guest rating
