-- today: 2025-10-14
-- weight: 3
-- offers: false
CREATE TABLE stays AS SELECT (DATE '2023-01-01'+to_months((i//24)::INT))::DATE AS "Reference month", ['Bay Coast','Alpine','Lakes','Capital','Wine Country','Far North'][1+i%6] AS "Tourism region", ['Hotels','Motels','Hostels','Campgrounds'][1+i//6%4] AS "Establishment type", num(i%24,'e',12,70) AS "Establishments (no.)", "Establishments (no.)"*num(i%24,'r',20,60)*30 AS "Room nights available", ("Room nights available"*(.45+rnd(i,'o')*.4))::INT AS "Room nights occupied", round(100*"Room nights occupied"/"Room nights available",1) AS "Room occupancy rate (%)", ("Room nights occupied"*(1+rnd(i,'d')*.3))::INT AS "Guest nights - residents", ("Room nights occupied"*(.2+rnd(i,'n')*.5))::INT AS "Guest nights - non-residents", "Guest nights - residents"+"Guest nights - non-residents" AS "Guest nights - total", ("Guest nights - total"/(1.6+rnd(i,'a')*1.5))::INT AS Arrivals, round("Guest nights - total"/Arrivals,2) AS "Average length of stay (nights)", [190,130,60,40][1+i//6%4]+num(i,'p',0,30) AS "ADR ($)", "ADR ($)"*"Room nights occupied" AS "Takings ($)" FROM range(792) t(i);
--? Guest nights last month
SELECT sum("Guest nights - total") FROM stays WHERE "Reference month"='2025-09-01'
--? arrivals by region in 2024
SELECT sum(Arrivals) FROM stays WHERE year("Reference month")=2024 GROUP BY "Tourism region"
--? hotel revenue this year
SELECT sum("Takings ($)") FROM stays WHERE year("Reference month")=2025 AND "Establishment type"='Hotels'
--? How many motels were there last month?
SELECT sum("Establishments (no.)") FROM stays WHERE "Reference month"='2025-09-01' AND "Establishment type"='Motels'
--? Alpine hotel occupancy in July 2025
SELECT "Room occupancy rate (%)" FROM stays WHERE "Reference month"='2025-07-01' AND "Establishment type"='Hotels' AND "Tourism region"='Alpine'
--? takings by type of accommodation
SELECT sum("Takings ($)") FROM stays GROUP BY "Establishment type"
--? room nights sold in Lakes 2023
SELECT sum("Room nights occupied") FROM stays WHERE year("Reference month")=2023 AND "Tourism region"='Lakes'
--? Average stay at hostels
SELECT avg("Average length of stay (nights)") FROM stays WHERE "Establishment type"='Hostels'
SELECT sum("Guest nights - total")/sum(Arrivals) FROM stays WHERE "Establishment type"='Hostels'
--? How many nights did foreigners spend here in 2024?
SELECT sum("Guest nights - non-residents") FROM stays WHERE year("Reference month")=2024
--? What did a Capital hotel room cost last month?
SELECT "ADR ($)" FROM stays WHERE "Reference month"='2025-09-01' AND "Establishment type"='Hotels' AND "Tourism region"='Capital'
--? how many people checked in last month
SELECT sum(Arrivals) FROM stays WHERE "Reference month"='2025-09-01'
--? How much money does camping bring in each year?
SELECT sum("Takings ($)") FROM stays WHERE "Establishment type"='Campgrounds' GROUP BY year("Reference month")
--? International share of guest nights
/*among*/ SELECT sum("Guest nights - non-residents")/sum("Guest nights - total") FROM stays
--? occupancy rate in 2024
/*among*/ SELECT sum("Room nights occupied")/sum("Room nights available") FROM stays WHERE year("Reference month")=2024
/*among*/ SELECT avg("Room occupancy rate (%)") FROM stays WHERE year("Reference month")=2024
--? What percent of takings comes from hotels?
/*among*/ SELECT sum("Takings ($)") FILTER("Establishment type"='Hotels')/sum("Takings ($)") FROM stays
--? monthly arrivals this year
SELECT sum(Arrivals) FROM stays WHERE year("Reference month")=2025 GROUP BY "Reference month"
--? domestic vs overseas guest nights in 2023
/*among*/ SELECT sum("Guest nights - residents"),sum("Guest nights - non-residents") FROM stays WHERE year("Reference month")=2023
--? Did Alpine get more arrivals than Lakes?
/*among*/ SELECT sum(Arrivals) FROM stays WHERE "Tourism region" IN ('Alpine','Lakes') GROUP BY "Tourism region"
--? Which region earned the most in 2024?
/*first*/ SELECT "Tourism region" FROM stays WHERE year("Reference month")=2024 GROUP BY 1 ORDER BY sum("Takings ($)") DESC
--? bottom 2 regions by guest nights
SELECT "Tourism region" FROM stays GROUP BY 1 ORDER BY sum("Guest nights - total") LIMIT 2
--? Guest nights last month >> by region
SELECT sum("Guest nights - total") FROM stays WHERE "Reference month"='2025-09-01' GROUP BY "Tourism region"
--? hotel revenue this year >> and motels?
SELECT sum("Takings ($)") FROM stays WHERE year("Reference month")=2025 AND "Establishment type"='Motels'
--? arrivals by region in 2024 >> hostels only
SELECT sum(Arrivals) FROM stays WHERE year("Reference month")=2024 AND "Establishment type"='Hostels' GROUP BY "Tourism region"
--? How many guests came from Germany?
--? five star hotel occupancy
