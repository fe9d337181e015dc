-- today: 2024-11-15
-- weight: 3
CREATE TABLE airports AS SELECT ['KVN','LRM','MBY','PTA','SLV','TRW','WND','ZEL'][i+1] AS "apt_code", ['Kelvin','Larmouth','Marbury','Port Alder','Silverton','Trewin','Windale','Zeller'][i+1] AS "apt_name", ['Coastal','Inland','Islands'][i%3+1] AS "region", 1+i%3 AS runways FROM range(8) t(i);
CREATE TABLE traffic AS SELECT (DATE '2021-01-01'+to_months((i//8)::INT))::DATE AS "month_start", ['KVN','LRM','MBY','PTA','SLV','TRW','WND','ZEL'][i%8+1] AS apt_code, (f*num(i,'851s0',200000,260000))::INT AS "pax_domestic", (f*num(i,'851s1',60000,170000))::INT AS "pax_international", "pax_domestic"+"pax_international" AS "pax_total", ("pax_total"/(105+rnd(i,'851s2')*(140-105)))::INT AS "flights", ("flights"*(0.1+rnd(i,'851s3')*(0.3-0.1)))::INT AS "flights_delayed", ("flights"*(0.004+rnd(i,'851s4')*(0.03-0.004)))::INT AS "flights_cancelled", ("pax_total"/(0.7+rnd(i,'851s5')*(0.9-0.7)))::INT AS "seats", round((200+rnd(i,'851s6')*(4200-200)),1) AS "freight_t", round((10+rnd(i,'851s7')*(160-10)),1) AS "mail_t", round((6+rnd(i,'851s8')*(25-6)),1) AS "avg_delay_min" FROM (SELECT i,(.2+rnd(i%8,'a')*2)*(.7+i/700) f FROM range(368) t(i));
--? How many passengers last month?
SELECT sum("pax_total") FROM traffic WHERE year("month_start")=2024 AND month("month_start")=10
--? How many passengers last month? >> by airport
SELECT sum("pax_total") FROM traffic WHERE year("month_start")=2024 AND month("month_start")=10 GROUP BY "apt_code"
--? International passengers in 2023
SELECT sum("pax_international") FROM traffic WHERE year("month_start")=2023
--? International passengers in 2023 >> and domestic
SELECT sum("pax_domestic") FROM traffic WHERE year("month_start")=2023
--? freight at Marbury this year
SELECT sum("freight_t") FROM traffic WHERE year("month_start")=2024 AND "apt_code"='MBY'
--? Cancelled flights in July
SELECT sum("flights_cancelled") FROM traffic WHERE year("month_start")=2024 AND month("month_start")=7
--? Flights by region in 2023
SELECT sum("flights") FROM traffic JOIN airports USING("apt_code") WHERE year("month_start")=2023 GROUP BY "region"
--? How many runways does Trewin have?
SELECT runways FROM airports WHERE "apt_name"='Trewin'
--? Average delay at Kelvin in September
SELECT avg("avg_delay_min") FROM traffic WHERE year("month_start")=2024 AND month("month_start")=9 AND "apt_code"='KVN'
--? mail tonnes by year
SELECT sum("mail_t") FROM traffic GROUP BY year("month_start")
--? Seats at Silverton in 2022
SELECT sum("seats") FROM traffic WHERE year("month_start")=2022 AND "apt_code"='SLV'
--? Passengers at island airports this year
SELECT sum("pax_total") FROM traffic JOIN airports USING("apt_code") WHERE year("month_start")=2024 AND "region"='Islands'
--? delayed flights this year
SELECT sum("flights_delayed") FROM traffic WHERE year("month_start")=2024
--? How full were the planes last year?
/*among*/ SELECT sum("pax_total")/sum("seats") FROM traffic WHERE year("month_start")=2023
--? How much cargo did we handle in August?
SELECT sum("freight_t") FROM traffic WHERE year("month_start")=2024 AND month("month_start")=8
SELECT sum("freight_t")+sum("mail_t") FROM traffic WHERE year("month_start")=2024 AND month("month_start")=8
--? What share of passengers are international?
/*among*/ SELECT sum("pax_international")/sum("pax_total") FROM traffic
--? Cancellation rate by airport
SELECT sum("flights_cancelled")/sum("flights") FROM traffic GROUP BY "apt_code"
--? passengers per flight in 2024
/*among*/ SELECT sum("pax_total")/sum("flights") FROM traffic WHERE year("month_start")=2024
--? What percent of Zeller's flights were delayed?
/*among*/ SELECT sum("flights_delayed")/sum("flights") FROM traffic WHERE "apt_code"='ZEL'
--? Passenger growth from 2022 to 2023
/*among*/ SELECT (SELECT sum("pax_total") FROM traffic WHERE year("month_start")=2022), (SELECT sum("pax_total") FROM traffic WHERE year("month_start")=2023)
/*among*/ SELECT (SELECT sum("pax_total") FROM traffic WHERE year("month_start")=2023)-(SELECT sum("pax_total") FROM traffic WHERE year("month_start")=2022)
/*among*/ SELECT (SELECT sum("pax_total") FROM traffic WHERE year("month_start")=2023)/(SELECT sum("pax_total") FROM traffic WHERE year("month_start")=2022)-1
--? Monthly flights this year
SELECT sum("flights") FROM traffic WHERE year("month_start")=2024 GROUP BY "month_start"
--? Kelvin vs Larmouth passengers in 2023
/*among*/ SELECT (SELECT sum("pax_total") FROM traffic WHERE "apt_code"='KVN' AND year("month_start")=2023), (SELECT sum("pax_total") FROM traffic WHERE "apt_code"='LRM' AND year("month_start")=2023)
/*among*/ SELECT (SELECT sum("pax_total") FROM traffic WHERE "apt_code"='KVN' AND year("month_start")=2023)-(SELECT sum("pax_total") FROM traffic WHERE "apt_code"='LRM' AND year("month_start")=2023)
--? Was freight up in October compared with September?
/*among*/ SELECT (SELECT sum("freight_t") FROM traffic WHERE year("month_start")=2024 AND month("month_start")=9), (SELECT sum("freight_t") FROM traffic WHERE year("month_start")=2024 AND month("month_start")=10)
/*among*/ SELECT (SELECT sum("freight_t") FROM traffic WHERE year("month_start")=2024 AND month("month_start")=10)-(SELECT sum("freight_t") FROM traffic WHERE year("month_start")=2024 AND month("month_start")=9)
/*among*/ SELECT (SELECT sum("freight_t") FROM traffic WHERE year("month_start")=2024 AND month("month_start")=10)/(SELECT sum("freight_t") FROM traffic WHERE year("month_start")=2024 AND month("month_start")=9)-1
--? Busiest airport by passengers this year
/*first*/ SELECT "apt_name" FROM traffic JOIN airports USING("apt_code") WHERE year("month_start")=2024 GROUP BY 1 ORDER BY sum("pax_total") DESC NULLS LAST
/*first*/ SELECT "apt_code" FROM traffic WHERE year("month_start")=2024 GROUP BY 1 ORDER BY sum("pax_total") DESC NULLS LAST
--? Top 3 airports for freight
SELECT "apt_name" FROM traffic JOIN airports USING("apt_code") GROUP BY 1 ORDER BY sum("freight_t") DESC NULLS LAST LIMIT 3
SELECT "apt_code" FROM traffic GROUP BY 1 ORDER BY sum("freight_t") DESC NULLS LAST LIMIT 3
--? Top 3 airports for freight >> in 2021
SELECT "apt_name" FROM traffic JOIN airports USING("apt_code") WHERE year("month_start")=2021 GROUP BY 1 ORDER BY sum("freight_t") DESC NULLS LAST LIMIT 3
SELECT "apt_code" FROM traffic WHERE year("month_start")=2021 GROUP BY 1 ORDER BY sum("freight_t") DESC NULLS LAST LIMIT 3
--? Which region has the fewest flights?
/*first*/ SELECT "region" FROM traffic JOIN airports USING("apt_code") GROUP BY 1 ORDER BY sum("flights") NULLS LAST
--? Which month had the most cancellations?
/*first*/ SELECT "month_start" FROM traffic GROUP BY 1 ORDER BY sum("flights_cancelled") DESC NULLS LAST
/*first*/ SELECT strftime("month_start",'%Y-%m') FROM traffic GROUP BY 1 ORDER BY sum("flights_cancelled") DESC NULLS LAST
--? Which airline carries the most passengers?
--? parking revenue last month
