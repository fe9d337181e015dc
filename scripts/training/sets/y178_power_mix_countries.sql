-- today: 2024-02-12
-- weight: 3
CREATE TABLE _c AS FROM (VALUES (1,'Germany','DEU','Europe',560,82),(2,'France','FRA','Europe',510,66),(3,'Poland','POL','Europe',160,38),(4,'Spain','ESP','Europe',270,47),(5,'India','IND','Asia',1300,1300),(6,'Japan','JPN','Asia',980,126),(7,'Vietnam','VNM','Asia',190,94),(8,'Brazil','BRA','South America',590,205),(9,'Chile','CHL','South America',78,18),(10,'Egypt','EGY','Africa',180,98),(11,'Kenya','KEN','Africa',11,48),(12,'Morocco','MAR','Africa',36,35)) t(k,n,iso,reg,b,p);
CREATE TABLE _a AS SELECT n,iso,reg,y,round(b*(0.05+0.5*rnd(k,'c'))*(1-(y-2000)*0.012)*(0.9+0.2*rnd(k*9999+y,'c')),2) AS c,round(b*(0.05+0.3*rnd(k,'g'))*(0.7+(y-2000)*0.02+0.1*rnd(k*9999+y,'g')),2) AS g,round(b*if(k=2,0.7,if(k IN (1,4,5,6,8),0.1,0))*(0.85+0.2*rnd(k*9999+y,'n')),2) AS nu,round(b*if(k=8,0.6,0.03+0.15*rnd(k,'h'))*(0.8+0.4*rnd(k*9999+y,'h')),2) AS h,round(b*(0.04+0.2*rnd(k,'w'))*pow((y-1999)/24,2),2) AS w,round(b*(0.02+0.14*rnd(k,'s'))*pow((y-1999)/24,4),2) AS s,round(p*1e6*(1+(y-2015)*0.012*rnd(k,'p')))::BIGINT AS pop FROM _c,range(2000,2024) r(y);
CREATE TABLE electricity_by_source AS SELECT coalesce(n,reg,'World') AS country,iso AS iso_code,y AS year,sum(pop)::BIGINT AS population,round(sum(c),2) AS coal_twh,round(sum(g),2) AS gas_twh,round(sum(nu),2) AS nuclear_twh,round(sum(h),2) AS hydro_twh,round(sum(w),2) AS wind_twh,round(sum(s),2) AS solar_twh,round(sum(h+w+s),2) AS renewables_twh,round(sum(c+g+nu+h+w+s),2) AS total_generation_twh,round(sum(c*0.95+g*0.43),2) AS co2_mt FROM _a GROUP BY GROUPING SETS ((y,n,iso),(y,reg),(y)) ORDER BY 1,3;
--? How much electricity was generated in 2023?
SELECT total_generation_twh FROM electricity_by_source WHERE country='World' AND year=2023
--? Solar in Spain last year
SELECT solar_twh FROM electricity_by_source WHERE country='Spain' AND year=2023
--? wind generation by country in 2022
SELECT wind_twh FROM electricity_by_source WHERE iso_code IS NOT NULL AND year=2022
--? How many countries do we cover?
SELECT count(DISTINCT iso_code) FROM electricity_by_source
--? Total coal generation in Poland from 2015 to 2020
SELECT sum(coal_twh) FROM electricity_by_source WHERE country='Poland' AND year BETWEEN 2015 AND 2020
--? What is Kenya's population?
SELECT population FROM electricity_by_source WHERE country='Kenya' AND year=2023
--? average yearly hydro output for Brazil
SELECT avg(hydro_twh) FROM electricity_by_source WHERE country='Brazil'
--? Who was the biggest polluter last year?
/*first*/ SELECT country FROM electricity_by_source WHERE iso_code IS NOT NULL AND year=2023 ORDER BY co2_mt DESC
--? How much green power did Europe make in 2023?
SELECT renewables_twh FROM electricity_by_source WHERE country='Europe' AND year=2023
--? how much did Japan get from fossil fuels in 2020
SELECT coal_twh+gas_twh FROM electricity_by_source WHERE country='Japan' AND year=2020
--? Which countries had no reactors running in 2023?
SELECT country FROM electricity_by_source WHERE iso_code IS NOT NULL AND year=2023 AND nuclear_twh=0
--? global carbon emissions in 2010
SELECT co2_mt FROM electricity_by_source WHERE country='World' AND year=2010
--? What share of Germany's power was renewable in 2023?
/*among*/ SELECT renewables_twh/total_generation_twh FROM electricity_by_source WHERE country='Germany' AND year=2023
--? India's share of world coal generation last year
/*among*/ SELECT sum(coal_twh) FILTER (country='India')/sum(coal_twh) FILTER (country='World') FROM electricity_by_source WHERE year=2023
--? CO2 per TWh in France in 2022
/*among*/ SELECT co2_mt/total_generation_twh FROM electricity_by_source WHERE country='France' AND year=2022
--? Solar generation by year
SELECT solar_twh FROM electricity_by_source WHERE country='World'
--? How much did wind grow in Chile between 2013 and 2023?
/*among*/ SELECT wind_twh FROM electricity_by_source WHERE country='Chile' AND year IN (2013,2023)
/*among*/ SELECT max(wind_twh)-min(wind_twh) FROM electricity_by_source WHERE country='Chile' AND year IN (2013,2023)
/*among*/ SELECT max(wind_twh)/min(wind_twh)-1 FROM electricity_by_source WHERE country='Chile' AND year IN (2013,2023)
--? Did Asia use more gas than Europe in 2021?
/*among*/ SELECT gas_twh FROM electricity_by_source WHERE country IN ('Asia','Europe') AND year=2021
--? Top 5 countries for solar in 2023
SELECT country FROM electricity_by_source WHERE iso_code IS NOT NULL AND year=2023 ORDER BY solar_twh DESC LIMIT 5
--? Which year had the highest nuclear output in France?
/*first*/ SELECT year FROM electricity_by_source WHERE country='France' ORDER BY nuclear_twh DESC
--? Solar in Spain last year >> what about wind?
SELECT wind_twh FROM electricity_by_source WHERE country='Spain' AND year=2023
--? How much electricity was generated in 2023? >> split by continent
SELECT total_generation_twh FROM electricity_by_source WHERE iso_code IS NULL AND country<>'World' AND year=2023
--? Top 5 countries for solar in 2023 >> and in 2015?
SELECT country FROM electricity_by_source WHERE iso_code IS NOT NULL AND year=2015 ORDER BY solar_twh DESC LIMIT 5
--? How much electricity did Germany import in 2022?
--? Spain's solar output in July 2023
