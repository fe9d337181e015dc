-- today: 2025-03-05
-- weight: 3
CREATE MACRO v(k,b,y,f) AS round(b*f*(0.85+0.3*rnd(k,y)))::INT;
CREATE TABLE visitor_arrivals AS SELECT c "Country of residence",r "World region",p "Purpose of visit",e "Port of entry",v(k,b,'17',0.9) "2017",v(k,b,'18',0.95) "2018",v(k,b,'19',1) "2019",v(k,b,'20',0.24) "2020",v(k,b,'21',0.33) "2021",v(k,b,'22',0.74) "2022",v(k,b,'23',0.96) "2023",v(k,b,'24',1.08) "2024" FROM (SELECT *,c||p||e k,cw*pw*ew*(0.5+rnd(k,'b'))*100 b FROM (VALUES ('United Kingdom','Europe',90),('Germany','Europe',70),('France','Europe',45),('Spain','Europe',22),('Sweden','Europe',14),('Poland','Europe',11),('United States','Americas',58),('Canada','Americas',19),('Brazil','Americas',8),('Mexico','Americas',4),('China','Asia',31),('Japan','Asia',16),('India','Asia',12),('South Korea','Asia',9),('Australia','Oceania',13),('New Zealand','Oceania',3),('South Africa','Africa',5),('Kenya','Africa',1.5)) a(c,r,cw),(VALUES ('Holiday',10),('Business',3),('Visiting friends and relatives',4),('Education',0.7)) b(p,pw),(VALUES ('Capital Airport',3),('Southern Airport',1.2),('Marina Seaport',0.4)) d(e,ew)) ORDER BY 1,3,4;
--? How many visitors did we get in 2024?
SELECT sum("2024") FROM visitor_arrivals
--? arrivals by region last year
SELECT sum("2024") FROM visitor_arrivals GROUP BY "World region"
--? Visitors from Germany in 2023
SELECT sum("2023") FROM visitor_arrivals WHERE "Country of residence"='Germany'
--? business arrivals from Asia 2019
SELECT sum("2019") FROM visitor_arrivals WHERE "World region"='Asia' AND "Purpose of visit"='Business'
--? How many countries do our visitors come from?
SELECT count(DISTINCT "Country of residence") FROM visitor_arrivals
--? 2022 arrivals by purpose
SELECT sum("2022") FROM visitor_arrivals GROUP BY "Purpose of visit"
--? Total arrivals from Canada from 2022 to 2024
SELECT sum("2022"+"2023"+"2024") FROM visitor_arrivals WHERE "Country of residence"='Canada'
--? How many Brits came last year?
SELECT sum("2024") FROM visitor_arrivals WHERE "Country of residence"='United Kingdom'
--? how many came by boat in 2023
SELECT sum("2023") FROM visitor_arrivals WHERE "Port of entry"='Marina Seaport'
--? What was our biggest source market in 2024?
/*first*/ SELECT "Country of residence" FROM visitor_arrivals GROUP BY 1 ORDER BY sum("2024") DESC
--? how many Indians came to study in 2024?
SELECT sum("2024") FROM visitor_arrivals WHERE "Country of residence"='India' AND "Purpose of visit"='Education'
--? How many people flew in during 2021?
SELECT sum("2021") FROM visitor_arrivals WHERE "Port of entry" LIKE '%Airport'
--? What share of 2024 visitors came from Europe?
/*among*/ SELECT sum("2024") FILTER ("World region"='Europe')/sum("2024") FROM visitor_arrivals
--? percent of US visitors on holiday in 2023
/*among*/ SELECT sum("2023") FILTER ("Purpose of visit"='Holiday')/sum("2023") FROM visitor_arrivals WHERE "Country of residence"='United States'
--? 2024 arrivals as a percentage of 2019
/*among*/ SELECT sum("2024")/sum("2019") FROM visitor_arrivals
--? Arrivals by year
SELECT sum("2017"),sum("2018"),sum("2019"),sum("2020"),sum("2021"),sum("2022"),sum("2023"),sum("2024") FROM visitor_arrivals
SELECT unnest([sum("2017"),sum("2018"),sum("2019"),sum("2020"),sum("2021"),sum("2022"),sum("2023"),sum("2024")]) FROM visitor_arrivals
--? How far did arrivals drop from 2019 to 2020?
/*among*/ SELECT sum("2019"),sum("2020") FROM visitor_arrivals
/*among*/ SELECT sum("2019"-"2020") FROM visitor_arrivals
/*among*/ SELECT sum("2020"-"2019") FROM visitor_arrivals
/*among*/ SELECT sum("2020")/sum("2019")-1 FROM visitor_arrivals
/*among*/ SELECT 1-sum("2020")/sum("2019") FROM visitor_arrivals
--? China vs Japan in 2024
/*among*/ SELECT sum("2024") FROM visitor_arrivals WHERE "Country of residence" IN ('China','Japan') GROUP BY "Country of residence"
--? top 5 countries in 2023
SELECT "Country of residence" FROM visitor_arrivals GROUP BY 1 ORDER BY sum("2023") DESC LIMIT 5
--? Which country grew most from 2023 to 2024?
/*first*/ SELECT "Country of residence" FROM visitor_arrivals GROUP BY 1 ORDER BY sum("2024"-"2023") DESC
/*first*/ SELECT "Country of residence" FROM visitor_arrivals GROUP BY 1 ORDER BY sum("2024")/sum("2023") DESC
--? How many visitors did we get in 2024? >> by port
SELECT sum("2024") FROM visitor_arrivals GROUP BY "Port of entry"
--? Visitors from Germany in 2023 >> and 2018?
SELECT sum("2018") FROM visitor_arrivals WHERE "Country of residence"='Germany'
--? arrivals by region last year >> holidays only
SELECT sum("2024") FROM visitor_arrivals WHERE "Purpose of visit"='Holiday' GROUP BY "World region"
--? How much did tourists spend in 2024?
--? arrivals in August 2024
