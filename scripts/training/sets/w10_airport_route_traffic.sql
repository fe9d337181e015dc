-- today: 2025-09-08
CREATE TABLE route_traffic AS WITH b AS (SELECT r,k,r||'-'||k i FROM range(1,19) a(r), range(44) b(k)) SELECT 2022+k//12 rpt_year, 1+k%12 rpt_month, ['Aerlink','BlueJet','Corvus Air','SunWing Express'][1+r%4] carrier_name, ['AMS','CDG','DUB','EDI','BFS','ALC','AGP','PMI','FAO','FCO','BER','KRK','GLA','JER','BCN','LIS','GVA','NCE'][r] dest_iata, ['Amsterdam','Paris','Dublin','Edinburgh','Belfast','Alicante','Malaga','Palma','Faro','Rome','Berlin','Krakow','Glasgow','Jersey','Barcelona','Lisbon','Geneva','Nice'][r] dest_city, ['Netherlands','France','Ireland','UK','UK','Spain','Spain','Spain','Portugal','Italy','Germany','Poland','UK','UK','Spain','Portugal','Switzerland','France'][r] dest_country, CASE WHEN dest_country='UK' THEN 'Domestic' ELSE 'International' END sector, CASE WHEN r IN (8,9,17) THEN 'Charter' ELSE 'Scheduled' END service_type, round(num(r,'f',20,110)*(1+k*.006)*(1-.25*cos((k%12)*pi()/6))+num(i,'f',0,6))::INT flts_planned, floor(flts_planned*rnd(i,'c')**2*.07)::INT flts_cancelled, flts_planned-flts_cancelled flts_operated, round(flts_operated*(.08+rnd(i,'l')*.2+.03*(r%4)))::INT flts_late_15min, flts_operated*[150,186,120,189][1+r%4] seats, round(seats*(.62+.15*rnd(r,'p')+.2*rnd(i,'p')))::INT pax, round(flts_operated*rnd(i,'fr')*.6,1) freight_tonnes, round(pax*rnd(i,'b')*.004)::INT bags_mishandled, round(pax*7.4+flts_operated*310,2) aero_charges_gbp FROM b ORDER BY k,r;
CREATE TABLE _a AS SELECT *, rpt_year y, rpt_month m FROM route_traffic;
--? How many passengers last month?
SELECT sum(pax) FROM _a WHERE y=2025 AND m=8
--? cancelled flights by carrier this year
SELECT sum(flts_cancelled) FROM _a WHERE y=2025 GROUP BY carrier_name
--? Seats to Spain in 2024
SELECT sum(seats) FROM _a WHERE y=2024 AND dest_country='Spain'
--? How many destinations do we serve?
SELECT count(DISTINCT dest_city) FROM _a
--? domestic freight in March
SELECT sum(freight_tonnes) FROM _a WHERE y=2025 AND m=3 AND sector='Domestic'
--? How many charter flights operated in 2023?
SELECT sum(flts_operated) FROM _a WHERE y=2023 AND service_type='Charter'
--? aero charges by sector
SELECT sum(aero_charges_gbp) FROM _a GROUP BY sector
--? how full are the planes?
/*among*/ SELECT sum(pax)/sum(seats) FROM _a
/*among*/ SELECT avg(pax/seats) FROM _a
--? Which airline loses the most luggage?
/*first*/ SELECT carrier_name FROM _a GROUP BY 1 ORDER BY sum(bags_mishandled) DESC
/*first*/ SELECT carrier_name FROM _a GROUP BY 1 ORDER BY sum(bags_mishandled)/sum(pax) DESC
--? What did we earn from BlueJet last year?
SELECT sum(aero_charges_gbp) FROM _a WHERE y=2024 AND carrier_name='BlueJet'
--? how many people flew abroad this year
SELECT sum(pax) FROM _a WHERE y=2025 AND sector='International'
--? Who flies to Krakow?
SELECT DISTINCT carrier_name FROM _a WHERE dest_city='Krakow'
--? cancellation rate in 2024
/*among*/ SELECT sum(flts_cancelled)/sum(flts_planned) FROM _a WHERE y=2024
--? What share of our passengers fly Aerlink?
/*among*/ SELECT sum(pax) FILTER(carrier_name='Aerlink')/sum(pax) FROM _a
--? Passengers per flight on the Dublin route
/*among*/ SELECT sum(pax)/sum(flts_operated) FROM _a WHERE dest_city='Dublin'
--? passenger growth 2023 to 2024
/*among*/ SELECT sum(pax) FILTER(y=2024)/sum(pax) FILTER(y=2023)-1 FROM _a
/*among*/ SELECT sum(pax) FILTER(y=2024)-sum(pax) FILTER(y=2023) FROM _a
/*among*/ SELECT sum(pax) FROM _a WHERE y IN (2023,2024) GROUP BY y
--? Late flights month by month this year
SELECT sum(flts_late_15min) FROM _a WHERE y=2025 GROUP BY m
--? Did Paris have more passengers than Amsterdam in July?
/*among*/ SELECT sum(pax) FROM _a WHERE y=2025 AND m=7 AND dest_city IN ('Paris','Amsterdam') GROUP BY dest_city
--? top 5 destinations by passengers this year
SELECT dest_city FROM _a WHERE y=2025 GROUP BY 1 ORDER BY sum(pax) DESC LIMIT 5
SELECT dest_iata FROM _a WHERE y=2025 GROUP BY 1 ORDER BY sum(pax) DESC LIMIT 5
--? Which country gets the least freight?
/*first*/ SELECT dest_country FROM _a GROUP BY 1 ORDER BY sum(freight_tonnes)
--? How many passengers last month? >> by country
SELECT sum(pax) FROM _a WHERE y=2025 AND m=8 GROUP BY dest_country
--? Seats to Spain in 2024 >> Portugal?
SELECT sum(seats) FROM _a WHERE y=2024 AND dest_country='Portugal'
--? cancelled flights by carrier this year >> what's the total
SELECT sum(flts_cancelled) FROM _a WHERE y=2025
--? What's the average fare to Rome?
--? passengers by terminal
