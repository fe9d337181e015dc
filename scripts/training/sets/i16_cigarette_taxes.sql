-- today: 1996-04-01
-- offers: false
CREATE TABLE cigarette_sales AS FROM rdataset('Ecdat/Cigarette');
--? packs per person in Kentucky in 1995
SELECT packpc FROM cigarette_sales WHERE state='KY' AND year=1995
--? average price of a pack last year
SELECT avg(avgprs) FROM cigarette_sales WHERE year=1995
SELECT sum(avgprs*packpc*pop)/sum(packpc*pop) FROM cigarette_sales WHERE year=1995
--? tax by state in 1995
SELECT tax FROM cigarette_sales WHERE year=1995
SELECT taxs FROM cigarette_sales WHERE year=1995
--? total population in 1990
SELECT sum(pop) FROM cigarette_sales WHERE year=1990
--? how many states are in here?
SELECT count(DISTINCT state) FROM cigarette_sales
--? states above 120 packs per capita in 1995
SELECT state FROM cigarette_sales WHERE year=1995 AND packpc>120
--? what was the CPI in 1992
SELECT DISTINCT cpi FROM cigarette_sales WHERE year=1992
--? New York's price in 1988
SELECT avgprs FROM cigarette_sales WHERE state='NY' AND year=1988
--? which state smoked the most in 1995?
/*first*/ SELECT state FROM cigarette_sales WHERE year=1995 ORDER BY packpc DESC
/*first*/ SELECT state FROM cigarette_sales WHERE year=1995 ORDER BY packpc*pop DESC
--? where were smokes cheapest last year
/*first*/ SELECT state FROM cigarette_sales WHERE year=1995 ORDER BY avgprs
--? how many packs were sold in Texas in 1994 altogether?
SELECT packpc*pop FROM cigarette_sales WHERE state='TX' AND year=1994
--? who taxed cigarettes hardest in 1995
/*first*/ SELECT state FROM cigarette_sales WHERE year=1995 ORDER BY tax DESC
/*first*/ SELECT state FROM cigarette_sales WHERE year=1995 ORDER BY taxs DESC
--? how many people lived in Florida in 1993?
SELECT pop FROM cigarette_sales WHERE state='FL' AND year=1993
--? wealthiest state per head in 1995
/*first*/ SELECT state FROM cigarette_sales WHERE year=1995 ORDER BY income/pop DESC
--? how much of the price was tax in Michigan in 1995, as a percent?
/*among*/ SELECT tax/avgprs FROM cigarette_sales WHERE state='MI' AND year=1995
/*among*/ SELECT taxs/avgprs FROM cigarette_sales WHERE state='MI' AND year=1995
--? California's share of all packs sold in 1995
/*among*/ SELECT sum(packpc*pop) FILTER (state='CA')/sum(packpc*pop) FROM cigarette_sales WHERE year=1995
--? what share of states were under 100 packs a head in 1995
/*among*/ SELECT avg((packpc<100)::INT) FROM cigarette_sales WHERE year=1995
--? national packs per person in 1985, weighted by population
SELECT sum(packpc*pop)/sum(pop) FROM cigarette_sales WHERE year=1985
--? do people smoke more in Nevada or Utah?
/*among*/ SELECT avg(packpc) FROM cigarette_sales WHERE state IN ('NV','UT') GROUP BY state
/*among*/ SELECT packpc FROM cigarette_sales WHERE state IN ('NV','UT') AND year=1995
--? average price 1985 vs 1995
/*among*/ SELECT avg(avgprs) FILTER (year=1985), avg(avgprs) FILTER (year=1995) FROM cigarette_sales
--? percent change in California's packs per capita from 1985 to 1995
/*among*/ SELECT sum(packpc) FILTER (year=1995)/sum(packpc) FILTER (year=1985)-1 FROM cigarette_sales WHERE state='CA'
--? 5 priciest states in 1995
SELECT state FROM cigarette_sales WHERE year=1995 ORDER BY avgprs DESC LIMIT 5
--? where did smoking per person drop most between 1985 and 1995?
/*first*/ SELECT state FROM cigarette_sales GROUP BY 1 ORDER BY sum(packpc) FILTER (year=1995)-sum(packpc) FILTER (year=1985)
/*first*/ SELECT state FROM cigarette_sales GROUP BY 1 ORDER BY sum(packpc) FILTER (year=1995)/sum(packpc) FILTER (year=1985)
--? bottom three states for packs per head, 1990
SELECT state FROM cigarette_sales WHERE year=1990 ORDER BY packpc LIMIT 3
--? is smoking falling year by year?
SELECT avg(packpc) FROM cigarette_sales GROUP BY year
SELECT sum(packpc*pop)/sum(pop) FROM cigarette_sales GROUP BY year
SELECT sum(packpc*pop) FROM cigarette_sales GROUP BY year
--? price in Ohio in 1995 >> and Virginia?
SELECT avgprs FROM cigarette_sales WHERE state='VA' AND year=1995
--? packs per capita in Georgia in 1995 >> show every year
SELECT packpc FROM cigarette_sales WHERE state='GA'
--? which state had the highest price in 1990? >> how much did they smoke per person there that year?
SELECT packpc FROM cigarette_sales WHERE year=1990 ORDER BY avgprs DESC LIMIT 1
--? what percent of teenagers smoke?
--? best selling brand
