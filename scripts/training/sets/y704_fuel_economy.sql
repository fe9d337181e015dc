-- today: 2012-03-20
-- weight: 3
CREATE TABLE epa_fuel_economy AS FROM rdataset('openintro/epa2012');
--? How many vehicles are listed?
SELECT count(*) FROM epa_fuel_economy
SELECT count(DISTINCT carline) FROM epa_fuel_economy
--? Average combined mpg
SELECT avg(comb_mpg) FROM epa_fuel_economy
--? average highway mileage for Honda
SELECT avg(hwy_mpg) FROM epa_fuel_economy WHERE mfr_name='Honda'
SELECT avg(hwy_mpg) FROM epa_fuel_economy WHERE division='Honda'
--? How many diesel models are there?
SELECT count(*) FROM epa_fuel_economy WHERE fuel_usage='DU'
SELECT count(DISTINCT carline) FROM epa_fuel_economy WHERE fuel_usage='DU'
--? Average city mpg by vehicle class
SELECT avg(city_mpg) FROM epa_fuel_economy GROUP BY class
--? number of vehicles by drive type
SELECT count(*) FROM epa_fuel_economy GROUP BY drive_desc
--? How many 8 cylinder vehicles does Ford make?
SELECT count(*) FROM epa_fuel_economy WHERE mfr_name='Ford Motor Company' AND no_cylinders=8
SELECT count(*) FROM epa_fuel_economy WHERE division='Ford Division' AND no_cylinders=8
--? How many vehicles were released in January 2012?
SELECT count(*) FROM epa_fuel_economy WHERE release_date LIKE '2012-01%'
--? How many come with a stick shift?
SELECT count(*) FROM epa_fuel_economy WHERE transmission='M'
SELECT count(DISTINCT carline) FROM epa_fuel_economy WHERE transmission='M'
--? What's the thirstiest car?
/*first*/ SELECT carline FROM epa_fuel_economy ORDER BY comb_mpg
--? how many EVs are there?
SELECT count(*) FROM epa_fuel_economy WHERE fuel_usage='EL'
--? Which car has the biggest motor?
/*first*/ SELECT carline FROM epa_fuel_economy ORDER BY engine_displacement DESC
--? What share of vehicles are gas guzzlers?
/*among*/ SELECT avg((guzzler='Y')::INT) FROM epa_fuel_economy
--? Percent of BMWs that are turbocharged
/*among*/ SELECT avg((air_aspir_method_desc='Turbocharged')::INT) FROM epa_fuel_economy WHERE mfr_name='BMW'
/*among*/ SELECT avg((air_aspir_method_desc='Turbocharged')::INT) FROM epa_fuel_economy WHERE division='BMW'
--? what share get 30 mpg or more on the highway
/*among*/ SELECT avg((hwy_mpg>=30)::INT) FROM epa_fuel_economy
--? Toyota vs Nissan combined mpg
/*among*/ SELECT (SELECT avg(comb_mpg) FROM epa_fuel_economy WHERE mfr_name='Toyota'), (SELECT avg(comb_mpg) FROM epa_fuel_economy WHERE mfr_name='Nissan')
/*among*/ SELECT (SELECT avg(comb_mpg) FROM epa_fuel_economy WHERE mfr_name='Toyota')-(SELECT avg(comb_mpg) FROM epa_fuel_economy WHERE mfr_name='Nissan')
/*among*/ SELECT (SELECT avg(comb_mpg) FROM epa_fuel_economy WHERE division='TOYOTA'), (SELECT avg(comb_mpg) FROM epa_fuel_economy WHERE division='NISSAN')
/*among*/ SELECT (SELECT avg(comb_mpg) FROM epa_fuel_economy WHERE division='TOYOTA')-(SELECT avg(comb_mpg) FROM epa_fuel_economy WHERE division='NISSAN')
--? Do compact cars get better mileage than midsize?
/*among*/ SELECT (SELECT avg(comb_mpg) FROM epa_fuel_economy WHERE class='Compact Cars'), (SELECT avg(comb_mpg) FROM epa_fuel_economy WHERE class='Midsize Cars')
/*among*/ SELECT (SELECT avg(comb_mpg) FROM epa_fuel_economy WHERE class='Compact Cars')-(SELECT avg(comb_mpg) FROM epa_fuel_economy WHERE class='Midsize Cars')
--? average city vs highway mpg
/*among*/ SELECT (SELECT avg(hwy_mpg) FROM epa_fuel_economy), (SELECT avg(city_mpg) FROM epa_fuel_economy)
/*among*/ SELECT (SELECT avg(hwy_mpg) FROM epa_fuel_economy)-(SELECT avg(city_mpg) FROM epa_fuel_economy)
--? Top 3 manufacturers by number of vehicles
SELECT mfr_name FROM epa_fuel_economy GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? Which model has the best city mpg?
/*first*/ SELECT carline FROM epa_fuel_economy ORDER BY city_mpg DESC
--? Average combined mpg >> by number of cylinders
SELECT avg(comb_mpg) FROM epa_fuel_economy GROUP BY no_cylinders
SELECT avg(comb_mpg) FROM epa_fuel_economy WHERE no_cylinders IS NOT NULL GROUP BY no_cylinders
--? average highway mileage for Honda >> and Subaru?
SELECT avg(hwy_mpg) FROM epa_fuel_economy WHERE mfr_name='Subaru'
--? How many diesel models are there? >> only Volkswagen
SELECT count(*) FROM epa_fuel_economy WHERE mfr_name='Volkswagen' AND fuel_usage='DU'
SELECT count(*) FROM epa_fuel_economy WHERE division='Volkswagen' AND fuel_usage='DU'
SELECT count(DISTINCT carline) FROM epa_fuel_economy WHERE mfr_name='Volkswagen' AND fuel_usage='DU'
--? What's the sticker price of a Prius?
--? Average CO2 emissions by manufacturer
