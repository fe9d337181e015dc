-- today: 2019-03-01
-- offers: false
CREATE TABLE temp_carbon AS FROM rdataset('dslabs/temp_carbon');
--? carbon emissions in 1990
SELECT carbon_emissions FROM temp_carbon WHERE year=1990
--? temperature anomaly last year
SELECT temp_anomaly FROM temp_carbon WHERE year=2018
--? total emissions since 1950
SELECT sum(carbon_emissions) FROM temp_carbon WHERE year>=1950
--? average ocean anomaly 1961 to 1990
SELECT avg(ocean_anomaly) FROM temp_carbon WHERE year BETWEEN 1961 AND 1990
--? highest land anomaly on record
SELECT max(land_anomaly) FROM temp_carbon
--? how many years have a temp anomaly above 0.5
SELECT count(*) FROM temp_carbon WHERE temp_anomaly>0.5
--? which years are missing emissions
SELECT year FROM temp_carbon WHERE carbon_emissions IS NULL
--? list the temp anomaly for each year from 2010 on
SELECT temp_anomaly FROM temp_carbon WHERE year>=2010
--? when do the temperature records begin
SELECT min(year) FROM temp_carbon WHERE temp_anomaly IS NOT NULL
--? how much did we pump out in the 1980s
SELECT sum(carbon_emissions) FROM temp_carbon WHERE year BETWEEN 1980 AND 1989
--? when was the last colder than normal year
SELECT max(year) FROM temp_carbon WHERE temp_anomaly<0
--? how much warmer than usual were the seas in 2016
SELECT ocean_anomaly FROM temp_carbon WHERE year=2016
--? when did emissions first pass 5000
SELECT min(year) FROM temp_carbon WHERE carbon_emissions>5000
--? do emissions and temperature move together? whats the correlation
SELECT corr(carbon_emissions,temp_anomaly) FROM temp_carbon
--? what share of all emissions came from 2000 onwards
/*among*/ SELECT sum(carbon_emissions) FILTER (year>=2000)/sum(carbon_emissions) FROM temp_carbon
--? percent of measured years with a positive temp anomaly
/*among*/ SELECT avg((temp_anomaly>0)::INT) FROM temp_carbon
--? 2014 emissions are how many times those of 1900
/*among*/ SELECT max(carbon_emissions) FILTER (year=2014)/max(carbon_emissions) FILTER (year=1900) FROM temp_carbon
--? % increase in emissions from 2000 to 2010
/*among*/ SELECT max(carbon_emissions) FILTER (year=2010)/max(carbon_emissions) FILTER (year=2000)-1 FROM temp_carbon
--? has land been warmer than ocean since 2000, on average
/*among*/ SELECT avg(land_anomaly), avg(ocean_anomaly) FROM temp_carbon WHERE year>=2000
--? was 1998 hotter than 2008
/*among*/ SELECT temp_anomaly FROM temp_carbon WHERE year IN (1998,2008)
--? emissions in the 1970s vs the 1990s
/*among*/ SELECT sum(carbon_emissions) FROM temp_carbon WHERE year//10 IN (197,199) GROUP BY year//10
/*among*/ SELECT avg(carbon_emissions) FROM temp_carbon WHERE year//10 IN (197,199) GROUP BY year//10
--? hottest year ever
/*first*/ SELECT year FROM temp_carbon ORDER BY temp_anomaly DESC
--? top 3 years for emissions
SELECT year FROM temp_carbon ORDER BY carbon_emissions DESC LIMIT 3
--? which year saw the biggest jump in emissions over the year before
/*first*/ SELECT year FROM temp_carbon ORDER BY carbon_emissions-lag(carbon_emissions) OVER (ORDER BY year) DESC
--? average temp anomaly by decade since 1900
SELECT avg(temp_anomaly) FROM temp_carbon WHERE year>=1900 GROUP BY year//10
--? land anomaly in 2005 >> and ocean?
SELECT ocean_anomaly FROM temp_carbon WHERE year=2005
--? warmest year on land >> coldest?
/*first*/ SELECT year FROM temp_carbon ORDER BY land_anomaly
--? average emissions from 1900 to 1949 >> now 1950 to 1999
SELECT avg(carbon_emissions) FROM temp_carbon WHERE year BETWEEN 1950 AND 1999
--? how much did China emit in 2010
--? sea level rise since 1900
