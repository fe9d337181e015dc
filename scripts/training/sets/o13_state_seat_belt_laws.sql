-- today: 1998-03-02
CREATE TABLE road_safety AS SELECT state AS state_code,year,miles AS traffic_miles_millions,round(fatalities,6) AS fatalities_per_million_miles,round(seatbelt,3) AS seatbelt_usage_rate,enforce AS seatbelt_enforcement,speed65 AS speed_limit_65,speed70 AS speed_limit_70,drinkage AS drinking_age_21,alcohol AS bac_limit_08,income AS income_per_capita,round(age,2) AS mean_age FROM rdataset('AER/USSeatBelts');
CREATE TABLE states AS SELECT stateabb AS state_code,statename AS state_name,region,division FROM rdataset('stevedata/usa_states');
--? which state had the highest fatality rate in 1997
/*first*/ SELECT state_name FROM road_safety JOIN states USING(state_code) WHERE year=1997 ORDER BY fatalities_per_million_miles DESC
/*first*/ SELECT state_code FROM road_safety JOIN states USING(state_code) WHERE year=1997 ORDER BY fatalities_per_million_miles DESC
--? seat belt usage in California in 1995
SELECT seatbelt_usage_rate FROM road_safety JOIN states USING(state_code) WHERE state_code='CA' AND year=1995
--? total traffic miles by year
SELECT sum(traffic_miles_millions) FROM road_safety JOIN states USING(state_code) WHERE true GROUP BY year
--? how many states had primary enforcement in 1997
SELECT count(*) FROM road_safety JOIN states USING(state_code) WHERE year=1997 AND seatbelt_enforcement='primary'
--? average fatality rate by region
SELECT avg(fatalities_per_million_miles) FROM road_safety JOIN states USING(state_code) WHERE true GROUP BY region
SELECT sum(fatalities_per_million_miles*traffic_miles_millions)/sum(traffic_miles_millions) FROM road_safety JOIN states USING(state_code) WHERE true GROUP BY region
--? top 5 states by income in 1990
SELECT state_name FROM road_safety JOIN states USING(state_code) WHERE year=1990 ORDER BY income_per_capita DESC LIMIT 5
SELECT state_code FROM road_safety JOIN states USING(state_code) WHERE year=1990 ORDER BY income_per_capita DESC LIMIT 5
--? states with a 70 mph limit in 1996
SELECT state_name FROM road_safety JOIN states USING(state_code) WHERE year=1996 AND speed_limit_70='yes'
SELECT state_code FROM road_safety JOIN states USING(state_code) WHERE year=1996 AND speed_limit_70='yes'
--? miles driven in Texas 1990 to 1995
SELECT sum(traffic_miles_millions) FROM road_safety JOIN states USING(state_code) WHERE state_code='TX' AND year BETWEEN 1990 AND 1995
SELECT traffic_miles_millions FROM road_safety JOIN states USING(state_code) WHERE state_code='TX' AND year BETWEEN 1990 AND 1995
--? lowest seatbelt use in 1994
/*first*/ SELECT state_name FROM road_safety JOIN states USING(state_code) WHERE year=1994 ORDER BY seatbelt_usage_rate
/*first*/ SELECT state_code FROM road_safety JOIN states USING(state_code) WHERE year=1994 ORDER BY seatbelt_usage_rate
SELECT min(seatbelt_usage_rate) FROM road_safety JOIN states USING(state_code) WHERE year=1994
--? average belt use by enforcement type
SELECT avg(seatbelt_usage_rate) FROM road_safety JOIN states USING(state_code) WHERE true GROUP BY seatbelt_enforcement
--? What was the mean age in Florida in 1985?
SELECT mean_age FROM road_safety JOIN states USING(state_code) WHERE state_code='FL' AND year=1985
--? worst year for road fatalities per mile in Nevada
/*first*/ SELECT year FROM road_safety JOIN states USING(state_code) WHERE state_code='NV' ORDER BY fatalities_per_million_miles DESC
--? how many records are missing seatbelt usage
SELECT count(*) FROM road_safety JOIN states USING(state_code) WHERE seatbelt_usage_rate IS NULL
--? latest income per capita for Ohio
SELECT income_per_capita FROM road_safety JOIN states USING(state_code) WHERE state_code='OH' AND year=1997
--? fatality rate trend
SELECT avg(fatalities_per_million_miles) FROM road_safety JOIN states USING(state_code) WHERE true GROUP BY year
SELECT sum(fatalities_per_million_miles*traffic_miles_millions)/sum(traffic_miles_millions) FROM road_safety JOIN states USING(state_code) WHERE true GROUP BY year
--? fatality rate under primary vs secondary enforcement
/*among*/ SELECT avg(fatalities_per_million_miles) FROM road_safety JOIN states USING(state_code) WHERE seatbelt_enforcement<>'no' GROUP BY seatbelt_enforcement
/*among*/ SELECT sum(fatalities_per_million_miles*traffic_miles_millions)/sum(traffic_miles_millions) FROM road_safety JOIN states USING(state_code) WHERE seatbelt_enforcement<>'no' GROUP BY seatbelt_enforcement
--? growth in traffic miles from 1983 to 1997
/*among*/ SELECT sum(traffic_miles_millions) FILTER(year=1997)/sum(traffic_miles_millions) FILTER(year=1983)-1 FROM road_safety JOIN states USING(state_code) WHERE true
/*among*/ SELECT sum(traffic_miles_millions) FILTER(year=1997)-sum(traffic_miles_millions) FILTER(year=1983) FROM road_safety JOIN states USING(state_code) WHERE true
/*among*/ SELECT sum(traffic_miles_millions) FROM road_safety JOIN states USING(state_code) WHERE year IN (1983,1997) GROUP BY year
--? what share of states had a drinking age of 21 in 1985
/*among*/ SELECT avg((drinking_age_21='yes')::INT) FROM road_safety JOIN states USING(state_code) WHERE year=1985
--? the South's share of miles driven in 1997
/*among*/ SELECT sum(traffic_miles_millions) FILTER(region='South')/sum(traffic_miles_millions) FROM road_safety JOIN states USING(state_code) WHERE year=1997
--? New York vs New Jersey seatbelt usage 1996
/*among*/ SELECT seatbelt_usage_rate FROM road_safety JOIN states USING(state_code) WHERE year=1996 AND state_code IN ('NY','NJ')
--? does higher belt use go with fewer fatalities
/*among*/ SELECT corr(seatbelt_usage_rate,fatalities_per_million_miles) FROM road_safety JOIN states USING(state_code) WHERE true
--? states that never had a 65 mph speed limit
SELECT state_name FROM road_safety JOIN states USING(state_code) WHERE true GROUP BY 1 HAVING max(speed_limit_65)='no'
SELECT state_code FROM road_safety JOIN states USING(state_code) WHERE true GROUP BY 1 HAVING max(speed_limit_65)='no'
--? first year Texas had primary enforcement
SELECT min(year) FROM road_safety JOIN states USING(state_code) WHERE state_code='TX' AND seatbelt_enforcement='primary'
--? how many states ever got belt use above 75%
SELECT count(DISTINCT state_code) FROM road_safety JOIN states USING(state_code) WHERE seatbelt_usage_rate>.75
--? seat belt usage in California in 1995 >> Oregon?
SELECT seatbelt_usage_rate FROM road_safety JOIN states USING(state_code) WHERE state_code='OR' AND year=1995
--? how many states had primary enforcement in 1997 >> and in 1987
SELECT count(*) FROM road_safety JOIN states USING(state_code) WHERE year=1987 AND seatbelt_enforcement='primary'
--? total traffic miles by year >> for the West only
SELECT sum(traffic_miles_millions) FROM road_safety JOIN states USING(state_code) WHERE region='West' GROUP BY year
--? pedestrian deaths by state
--? how many speeding tickets were issued in 1995
--? seat belt usage in 2005
