-- today: 2023-01-20
-- offers: false
CREATE TABLE storms AS SELECT * REPLACE (category::INT AS category) FROM rdataset('dplyr/storms') WHERE year>=2019;
--? how many storms were there in 2020
SELECT count(DISTINCT name) FROM storms WHERE year=2020
--? max wind for Ian
SELECT max(wind) FROM storms WHERE name='Ian'
--? lowest pressure recorded in 2021
SELECT min(pressure) FROM storms WHERE year=2021
--? average wind by status
SELECT avg(wind) FROM storms GROUP BY status
--? names of last year's storms
SELECT DISTINCT name FROM storms WHERE year=2022
--? number of observations for Dorian
SELECT count(*) FROM storms WHERE name='Dorian'
--? mean pressure for each hurricane category
SELECT avg(pressure) FROM storms WHERE category IS NOT NULL GROUP BY category
SELECT avg(pressure) FROM storms GROUP BY category
--? what year was Laura
SELECT DISTINCT year FROM storms WHERE name='Laura'
--? which storms hit cat 5
SELECT DISTINCT name FROM storms WHERE category=5
--? strongest storm of 2019
/*first*/ SELECT name FROM storms WHERE year=2019 ORDER BY wind DESC
--? how far north did Fiona get
SELECT max(lat) FROM storms WHERE name='Fiona'
--? busiest season
/*first*/ SELECT year FROM storms GROUP BY 1 ORDER BY count(DISTINCT name) DESC
--? how many turned into hurricanes in 2021
SELECT count(DISTINCT name) FROM storms WHERE year=2021 AND status='hurricane'
--? how wide did Teddy's hurricane force winds get
SELECT max(hurricane_force_diameter) FROM storms WHERE name='Teddy'
--? what share of the readings are at hurricane status
/*among*/ SELECT avg((status='hurricane')::INT) FROM storms
--? percent of 2020 storms that became hurricanes
/*among*/ SELECT count(DISTINCT name) FILTER (status='hurricane')/count(DISTINCT name) FROM storms WHERE year=2020
--? what proportion of observations fall in september
/*among*/ SELECT avg((month=9)::INT) FROM storms
--? fraction of Sam's readings with wind of 100 or more
/*among*/ SELECT avg((wind>=100)::INT) FROM storms WHERE name='Sam'
--? Ida vs Ian peak winds
/*among*/ SELECT max(wind) FROM storms WHERE name IN ('Ida','Ian') GROUP BY name
--? were there more storms in 2021 or 2022
/*among*/ SELECT count(DISTINCT name) FROM storms WHERE year>2020 GROUP BY year
--? are winds stronger on average in august than october
/*among*/ SELECT avg(wind) FROM storms WHERE month IN (8,10) GROUP BY month
--? 3 storms with the lowest pressure
SELECT name FROM storms GROUP BY name, year ORDER BY min(pressure) LIMIT 3
--? which storm had the largest tropical storm force diameter
/*first*/ SELECT name FROM storms ORDER BY tropicalstorm_force_diameter DESC
--? most common status
/*first*/ SELECT status FROM storms GROUP BY 1 ORDER BY count(*) DESC
--? top wind speed each year
SELECT max(wind) FROM storms GROUP BY year
--? highest category Larry reached >> what about Elsa
SELECT max(category) FROM storms WHERE name='Elsa'
--? which storms reached category 3 or above in 2020 >> and 2022
SELECT DISTINCT name FROM storms WHERE category>=3 AND year=2022
--? average wind by month >> hurricanes only
SELECT avg(wind) FROM storms WHERE status='hurricane' GROUP BY month
--? which storm caused the most damage in dollars
--? how much rain did Ida drop
