-- today: 2024-09-16
-- weight: 3
CREATE TABLE accommodation_survey AS SELECT strftime(d,'%Y-%m') "Reference month",r "Tourist region",a "Type of accommodation",(num(r||a,'e',25,190)+year(d)-2022)::INT "Establishments open",("Establishments open"*z)::INT "Rooms or pitches available",("Rooms or pitches available"*2.2)::INT "Bed places",round("Rooms or pitches available"*day(last_day(d))*(.36+.12*rnd(r||a,'o')+.02*(year(d)-2022)+.24*cos((month(d)-7.4)*pi()/6)+.06*rnd(d||r||a,'o')))::INT "Room nights sold",round(100*"Room nights sold"/"Rooms or pitches available"/day(last_day(d)),1) "Net occupancy rate of rooms (%)",round("Room nights sold"*1.7)::INT "Nights spent, total",round("Nights spent, total"*(.15+.45*rnd(r,'f')+.1*rnd(d||r||a,'f')))::INT "Nights spent, non-residents","Nights spent, total"-"Nights spent, non-residents" "Nights spent, residents",round("Nights spent, total"/(1.8+2.4*rnd(r,'l')+.5*rnd(d||r||a,'l')))::INT "Arrivals, total",round("Nights spent, total"/"Arrivals, total",2) "Average length of stay (nights)",round(p*(.8+.5*rnd(r,'p'))*(.7+"Net occupancy rate of rooms (%)"/150),2) "Average daily rate (EUR)",round("Average daily rate (EUR)"*"Room nights sold")::BIGINT "Lodging revenue (EUR)",if(d>='2024-07-01','Provisional','Final') "Data status" FROM unnest(['Capital Region','Lakeland','North Coast','South Coast','Highlands','Western Isles','Wine Country']) x(r),(VALUES ('Hotels',55,125),('Hostels',20,48),('Camping grounds',60,31),('Guesthouses',9,78)) y(a,z,p),generate_series(DATE '2021-01-01',DATE '2024-08-01',INTERVAL 1 MONTH) t(d) ORDER BY 1,2,3;
--? How many overnight stays did we have last month?
SELECT sum("Nights spent, total") FROM accommodation_survey WHERE "Reference month"='2024-08'
--? arrivals by region this year
SELECT sum("Arrivals, total") FROM accommodation_survey WHERE "Reference month">='2024' GROUP BY "Tourist region"
--? Hotel occupancy in Lakeland in July
SELECT "Net occupancy rate of rooms (%)" FROM accommodation_survey WHERE "Reference month"='2024-07' AND "Tourist region"='Lakeland' AND "Type of accommodation"='Hotels'
--? Revenue in 2023
SELECT sum("Lodging revenue (EUR)") FROM accommodation_survey WHERE "Reference month" LIKE '2023%'
--? How many hotels are open now?
SELECT sum("Establishments open") FROM accommodation_survey WHERE "Reference month"='2024-08' AND "Type of accommodation"='Hotels'
--? campsite nights in 2023
SELECT sum("Nights spent, total") FROM accommodation_survey WHERE "Reference month" LIKE '2023%' AND "Type of accommodation"='Camping grounds'
--? beds in the Highlands last month
SELECT sum("Bed places") FROM accommodation_survey WHERE "Reference month"='2024-08' AND "Tourist region"='Highlands'
--? Revenue by accommodation type this year
SELECT sum("Lodging revenue (EUR)") FROM accommodation_survey WHERE "Reference month">='2024' GROUP BY "Type of accommodation"
--? How full were the capital's hostels in June?
SELECT "Net occupancy rate of rooms (%)" FROM accommodation_survey WHERE "Reference month"='2024-06' AND "Tourist region"='Capital Region' AND "Type of accommodation"='Hostels'
--? what did a hotel room cost on the South Coast last month
SELECT "Average daily rate (EUR)" FROM accommodation_survey WHERE "Reference month"='2024-08' AND "Tourist region"='South Coast' AND "Type of accommodation"='Hotels'
--? How many guests checked in last year?
SELECT sum("Arrivals, total") FROM accommodation_survey WHERE "Reference month" LIKE '2023%'
--? Where do foreigners stay most?
/*first*/ SELECT "Tourist region" FROM accommodation_survey GROUP BY 1 ORDER BY sum("Nights spent, non-residents") DESC
/*first*/ SELECT "Type of accommodation" FROM accommodation_survey GROUP BY 1 ORDER BY sum("Nights spent, non-residents") DESC
--? What share of nights this year were foreign visitors?
/*among*/ SELECT sum("Nights spent, non-residents")/sum("Nights spent, total") FROM accommodation_survey WHERE "Reference month">='2024'
--? Hotels' share of revenue in 2023
/*among*/ SELECT sum("Lodging revenue (EUR)") FILTER("Type of accommodation"='Hotels')/sum("Lodging revenue (EUR)") FROM accommodation_survey WHERE "Reference month" LIKE '2023%'
--? revenue per arrival by region
SELECT sum("Lodging revenue (EUR)")/sum("Arrivals, total") FROM accommodation_survey GROUP BY "Tourist region"
--? Arrivals by month this year
SELECT sum("Arrivals, total") FROM accommodation_survey WHERE "Reference month">='2024' GROUP BY "Reference month"
--? How much did revenue grow from 2022 to 2023?
/*among*/ SELECT sum("Lodging revenue (EUR)") FROM accommodation_survey WHERE left("Reference month",4) IN ('2022','2023') GROUP BY left("Reference month",4)
/*among*/ SELECT sum("Lodging revenue (EUR)") FILTER("Reference month" LIKE '2023%')-sum("Lodging revenue (EUR)") FILTER("Reference month" LIKE '2022%') FROM accommodation_survey
/*among*/ SELECT sum("Lodging revenue (EUR)") FILTER("Reference month" LIKE '2023%')/sum("Lodging revenue (EUR)") FILTER("Reference month" LIKE '2022%')-1 FROM accommodation_survey
--? domestic vs international nights last month
/*among*/ SELECT sum("Nights spent, residents"),sum("Nights spent, non-residents") FROM accommodation_survey WHERE "Reference month"='2024-08'
--? Top 3 regions by revenue last year
SELECT "Tourist region" FROM accommodation_survey WHERE "Reference month" LIKE '2023%' GROUP BY 1 ORDER BY sum("Lodging revenue (EUR)") DESC LIMIT 3
--? Which region has the longest stays?
/*first*/ SELECT "Tourist region" FROM accommodation_survey GROUP BY 1 ORDER BY avg("Average length of stay (nights)") DESC
--? How many overnight stays did we have last month? >> and the same month last year?
SELECT sum("Nights spent, total") FROM accommodation_survey WHERE "Reference month"='2023-08'
--? Revenue in 2023 >> without hotels
SELECT sum("Lodging revenue (EUR)") FROM accommodation_survey WHERE "Reference month" LIKE '2023%' AND "Type of accommodation"<>'Hotels'
--? Hotel occupancy in Lakeland in July >> guesthouses?
SELECT "Net occupancy rate of rooms (%)" FROM accommodation_survey WHERE "Reference month"='2024-07' AND "Tourist region"='Lakeland' AND "Type of accommodation"='Guesthouses'
--? How many German tourists came this year?
--? Overnight stays in 2019
