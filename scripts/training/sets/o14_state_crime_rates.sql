-- today: 2000-04-10
CREATE TABLE state_crime AS SELECT state,year,violent AS violent_crime_rate,murder AS murder_rate,robbery AS robbery_rate,prisoners AS prisoners_per_100k,round(population*1e6)::BIGINT AS population,round(income,2) AS income_per_capita,round(density*1000,2) AS people_per_sq_mile,round(male,2) AS pct_young_male,law AS shall_carry_law FROM rdataset('AER/Guns');
--? murder rate in Louisiana in 1993
SELECT murder_rate FROM state_crime WHERE state='Louisiana' AND year=1993
--? 5 most violent states in 1999
SELECT state FROM state_crime WHERE year=1999 ORDER BY violent_crime_rate DESC LIMIT 5
SELECT state FROM state_crime WHERE year=1999 AND state<>'District of Columbia' ORDER BY violent_crime_rate DESC LIMIT 5
--? average robbery rate by year
SELECT avg(robbery_rate) FROM state_crime WHERE true GROUP BY year
--? how many states had a shall carry law in 1995
SELECT count(*) FROM state_crime WHERE year=1995 AND shall_carry_law='yes'
--? total population in 1990
SELECT sum(population) FROM state_crime WHERE year=1990
--? safest state in 1985 by violent crime
/*first*/ SELECT state FROM state_crime WHERE year=1985 ORDER BY violent_crime_rate
--? when did robbery peak in New York
/*first*/ SELECT year FROM state_crime WHERE state='New York' ORDER BY robbery_rate DESC
--? incarceration rate texas 1998
SELECT prisoners_per_100k FROM state_crime WHERE state='Texas' AND year=1998
--? states with a murder rate over 12 in 1991
SELECT state FROM state_crime WHERE year=1991 AND murder_rate>12
--? What was Georgia's average violent crime rate in the 1980s?
SELECT avg(violent_crime_rate) FROM state_crime WHERE state='Georgia' AND year BETWEEN 1980 AND 1989
--? richest state last year
/*first*/ SELECT state FROM state_crime WHERE year=1999 ORDER BY income_per_capita DESC
--? highest murder rate on record
SELECT max(murder_rate) FROM state_crime WHERE true
/*first*/ SELECT state,murder_rate FROM state_crime WHERE true ORDER BY 2 DESC
--? current population density of New Jersey
SELECT people_per_sq_mile FROM state_crime WHERE state='New Jersey' AND year=1999
--? murder and robbery rates for Illinois, 1997
SELECT murder_rate,robbery_rate FROM state_crime WHERE state='Illinois' AND year=1997
--? violent crime with vs without a carry law
/*among*/ SELECT avg(violent_crime_rate) FROM state_crime WHERE true GROUP BY shall_carry_law
--? how has the prisoner rate changed in California over the years
SELECT prisoners_per_100k FROM state_crime WHERE state='California'
/*among*/ SELECT prisoners_per_100k FROM state_crime WHERE state='California' AND year IN (1977,1999)
--? percent change in Nevada's population 1980 to 1999
/*among*/ SELECT max(population) FILTER(year=1999)/max(population) FILTER(year=1980)-1 FROM state_crime WHERE state='Nevada'
--? biggest drop in murder rate between 1991 and 1999
/*first*/ SELECT state FROM state_crime WHERE true GROUP BY 1 ORDER BY max(murder_rate) FILTER(year=1999)-max(murder_rate) FILTER(year=1991)
/*first*/ SELECT state FROM state_crime WHERE true GROUP BY 1 ORDER BY max(murder_rate) FILTER(year=1999)/max(murder_rate) FILTER(year=1991)
--? share of the population living in carry law states in 1999
/*among*/ SELECT sum(population) FILTER(shall_carry_law='yes')/sum(population) FROM state_crime WHERE year=1999
--? ohio v michigan robbery rate in 1990
/*among*/ SELECT robbery_rate FROM state_crime WHERE year=1990 AND state IN ('Ohio','Michigan')
--? which states never had a shall carry law
SELECT state FROM state_crime WHERE true GROUP BY 1 HAVING max(shall_carry_law)='no'
--? correlation between density and robbery
/*among*/ SELECT corr(people_per_sq_mile,robbery_rate) FROM state_crime WHERE true
--? what year did Florida's carry law first apply
SELECT min(year) FROM state_crime WHERE state='Florida' AND shall_carry_law='yes'
--? states where violent crime topped 1000 in at least 5 years
SELECT state FROM state_crime WHERE violent_crime_rate>1000 GROUP BY 1 HAVING count(*)>=5
--? murder rate in Louisiana in 1993 >> and robbery
SELECT robbery_rate FROM state_crime WHERE state='Louisiana' AND year=1993
--? how many states had a shall carry law in 1995 >> which ones
SELECT state FROM state_crime WHERE year=1995 AND shall_carry_law='yes'
--? average robbery rate by year >> since 1995
SELECT avg(robbery_rate) FROM state_crime WHERE year>=1995 GROUP BY year
--? burglary rate in Arizona
--? murder rate in Chicago in 1994
--? gun ownership by state
