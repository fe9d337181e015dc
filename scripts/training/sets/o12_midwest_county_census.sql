-- today: 1991-06-01
CREATE TABLE midwest_counties AS SELECT county,state,poptotal AS total_population,popadults AS adult_population,popwhite AS white_population,popblack AS black_population,popasian AS asian_population,popamerindian AS american_indian_population,round(perchsd,2) AS pct_high_school,round(percollege,2) AS pct_college,round(percbelowpoverty,2) AS pct_below_poverty,round(percchildbelowpovert,2) AS pct_child_poverty,round(percelderlypoverty,2) AS pct_elderly_poverty,inmetro AS in_metro FROM rdataset('ggplot2/midwest');
--? population by state
SELECT sum(total_population) FROM midwest_counties WHERE true GROUP BY state
--? 10 largest counties
SELECT county FROM midwest_counties WHERE true ORDER BY total_population DESC LIMIT 10
--? how many counties does Ohio have
SELECT count(*) FROM midwest_counties WHERE state='OH'
--? poorest county
/*first*/ SELECT county FROM midwest_counties WHERE true ORDER BY pct_below_poverty DESC
--? how many people live in Cook county
SELECT total_population FROM midwest_counties WHERE county='COOK'
--? average college percentage by state
SELECT avg(pct_college) FROM midwest_counties WHERE true GROUP BY state
SELECT sum(pct_college*adult_population)/sum(adult_population) FROM midwest_counties WHERE true GROUP BY state
--? number of metro counties in MI
SELECT count(*) FROM midwest_counties WHERE state='MI' AND in_metro=1
--? child poverty rate in Milwaukee
SELECT pct_child_poverty FROM midwest_counties WHERE county='MILWAUKEE'
--? Which county in Indiana has the largest Asian population?
/*first*/ SELECT county FROM midwest_counties WHERE state='IN' ORDER BY asian_population DESC
--? counties with poverty above 25%
SELECT county FROM midwest_counties WHERE pct_below_poverty>25
--? total black population in Illinois
SELECT sum(black_population) FROM midwest_counties WHERE state='IL'
--? median county population
SELECT median(total_population) FROM midwest_counties WHERE true
--? bottom 5 counties for high school completion
SELECT county FROM midwest_counties WHERE true ORDER BY pct_high_school LIMIT 5
--? how many counties have fewer than 10,000 residents
SELECT count(*) FROM midwest_counties WHERE total_population<10000
--? what share of the population lives in metro counties
/*among*/ SELECT sum(total_population*in_metro)/sum(total_population) FROM midwest_counties WHERE true
--? poverty in metro vs non-metro counties
/*among*/ SELECT avg(pct_below_poverty) FROM midwest_counties WHERE true GROUP BY in_metro
/*among*/ SELECT sum(pct_below_poverty*total_population)/sum(total_population) FROM midwest_counties WHERE true GROUP BY in_metro
--? black share of population by state
SELECT sum(black_population)/sum(total_population) FROM midwest_counties WHERE true GROUP BY state
--? compare the adult population of WI and IN
/*among*/ SELECT sum(adult_population) FROM midwest_counties WHERE state IN ('WI','IN') GROUP BY state
--? which county has the highest proportion of american indians
/*first*/ SELECT county FROM midwest_counties WHERE true ORDER BY american_indian_population/total_population DESC
--? what percent of Ohio's population is in Cuyahoga
/*among*/ SELECT sum(total_population) FILTER(county='CUYAHOGA')/sum(total_population) FROM midwest_counties WHERE state='OH'
--? is college education related to poverty
/*among*/ SELECT corr(pct_college,pct_below_poverty) FROM midwest_counties WHERE true
--? in how many counties is elderly poverty higher than child poverty
SELECT count(*) FROM midwest_counties WHERE pct_elderly_poverty>pct_child_poverty
--? county names that appear in all five states
SELECT county FROM midwest_counties WHERE true GROUP BY 1 HAVING count(DISTINCT state)=5
--? biggest county in each state
SELECT arg_max(county,total_population) FROM midwest_counties WHERE true GROUP BY state
--? population by state >> metro only
SELECT sum(total_population) FROM midwest_counties WHERE in_metro=1 GROUP BY state
--? poorest county >> in Michigan
/*first*/ SELECT county FROM midwest_counties WHERE state='MI' ORDER BY pct_below_poverty DESC
--? how many counties does Ohio have >> and Wisconsin?
SELECT count(*) FROM midwest_counties WHERE state='WI'
--? median household income by state
--? population growth since 1980
--? unemployment rate in Cook county
