-- today: 2021-04-15
-- weight: 3
CREATE TABLE vehicles AS SELECT * FROM rdataset('openintro/epa2021');
--? Average combined mpg by manufacturer
SELECT avg(comb_mpg) FROM vehicles GROUP BY mfr_name
--? How many Porsche models are there?
SELECT count(*) FROM vehicles WHERE division='Porsche'
SELECT count(DISTINCT carline) FROM vehicles WHERE division='Porsche'
--? average highway mpg for midsize cars
SELECT avg(hwy_mpg) FROM vehicles WHERE class='Midsize Cars'
--? How many vehicles have a manual transmission?
SELECT count(*) FROM vehicles WHERE transmission='M'
--? How many were released in October 2020?
SELECT count(*) FROM vehicles WHERE release_date LIKE '2020-10%'
--? vehicles by drive type
SELECT count(*) FROM vehicles GROUP BY drive_desc
--? How many get over 40 mpg in the city?
SELECT count(*) FROM vehicles WHERE city_mpg>40
--? How many V8s are there?
SELECT count(*) FROM vehicles WHERE no_cylinders=8
--? Which brand is the thirstiest?
/*first*/ SELECT division FROM vehicles GROUP BY 1 ORDER BY avg(comb_mpg)
--? What's the biggest motor on offer, in liters?
SELECT max(engine_displacement) FROM vehicles
--? What mileage do Chevys get around town?
SELECT avg(city_mpg) FROM vehicles WHERE division='Chevrolet'
--? How many are AWD?
SELECT count(*) FROM vehicles WHERE drive_sys='A'
--? What share are gas guzzlers?
/*among*/ SELECT avg((guzzler='Y')::INT) FROM vehicles
--? Percent of Fords that are turbocharged
/*among*/ SELECT avg((air_aspir_method_desc='Turbocharged')::INT) FROM vehicles WHERE division='Ford'
/*among*/ SELECT avg((air_aspir_method_desc='Turbocharged')::INT) FROM vehicles WHERE mfr_name LIKE 'Ford%'
--? What percentage run on diesel?
/*among*/ SELECT avg((fuel_usage_desc LIKE 'Diesel%')::INT) FROM vehicles
--? Toyota vs Honda combined mpg
/*among*/ SELECT avg(comb_mpg) FROM vehicles WHERE mfr_name IN ('Toyota','Honda') GROUP BY mfr_name
/*among*/ SELECT avg(comb_mpg) FROM vehicles WHERE lower(division) IN ('toyota','honda') GROUP BY division
--? Do front wheel drive cars get better mpg than rear wheel drive?
/*among*/ SELECT avg(comb_mpg) FROM vehicles WHERE drive_sys IN ('F','R') GROUP BY drive_sys
/*among*/ SELECT avg(city_mpg),avg(hwy_mpg) FROM vehicles WHERE drive_sys IN ('F','R') GROUP BY drive_sys
--? Releases per month in 2020
SELECT count(*) FROM vehicles WHERE release_date LIKE '2020%' GROUP BY left(release_date,7)
--? Which car has the best combined mpg?
/*first*/ SELECT carline FROM vehicles GROUP BY 1 ORDER BY max(comb_mpg) DESC
--? Top 3 manufacturers by number of vehicles
SELECT mfr_name FROM vehicles GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? average highway mpg for midsize cars >> and city?
SELECT avg(city_mpg) FROM vehicles WHERE class='Midsize Cars'
--? How many vehicles have a manual transmission? >> by manufacturer
SELECT count(*) FROM vehicles WHERE transmission='M' GROUP BY mfr_name
--? How many were released in October 2020? >> what about November?
SELECT count(*) FROM vehicles WHERE release_date LIKE '2020-11%'
--? Average sticker price of a small SUV
--? Which car has the most horsepower?
