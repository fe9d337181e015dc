-- today: 1996-02-01
-- weight: 3
CREATE TABLE Cigarette AS FROM rdataset('Ecdat/Cigarette');
--? average price in California in 1990
SELECT avgprs FROM Cigarette WHERE state='CA' AND year=1990
--? packs per capita by state last year
SELECT packpc FROM Cigarette WHERE year=1995
--? What was the tax in New York in 1993?
SELECT tax FROM Cigarette WHERE state='NY' AND year=1993
SELECT taxs FROM Cigarette WHERE state='NY' AND year=1993
--? total population in 1995
SELECT sum(pop) FROM Cigarette WHERE year=1995
--? How many states had a price above 200 in 1995?
SELECT count(*) FROM Cigarette WHERE year=1995 AND avgprs>200
--? Average packs per person in Kentucky
SELECT avg(packpc) FROM Cigarette WHERE state='KY'
--? What was the CPI in 1988?
SELECT DISTINCT cpi FROM Cigarette WHERE year=1988
--? Where did people smoke the most last year?
/*first*/ SELECT state FROM Cigarette WHERE year=1995 ORDER BY packpc DESC
--? where were smokes cheapest in 1995?
/*first*/ SELECT state FROM Cigarette WHERE year=1995 ORDER BY avgprs
--? How many people lived in Texas in 1992?
SELECT pop FROM Cigarette WHERE state='TX' AND year=1992
--? Who hit smokers with the heaviest duty last year?
/*first*/ SELECT state FROM Cigarette WHERE year=1995 ORDER BY tax DESC
/*first*/ SELECT state FROM Cigarette WHERE year=1995 ORDER BY taxs DESC
--? how many packs were sold in Ohio altogether in 1994?
SELECT packpc*pop FROM Cigarette WHERE state='OH' AND year=1994
--? What share of the price was tax in Michigan in 1995?
/*among*/ SELECT tax/avgprs FROM Cigarette WHERE state='MI' AND year=1995
/*among*/ SELECT taxs/avgprs FROM Cigarette WHERE state='MI' AND year=1995
--? income per head in Florida in 1990
/*among*/ SELECT income/pop FROM Cigarette WHERE state='FL' AND year=1990
/*among*/ SELECT income*1000.0/pop FROM Cigarette WHERE state='FL' AND year=1990
--? California's share of the population in 1995
/*among*/ SELECT sum(pop) FILTER(state='CA')/sum(pop) FROM Cigarette WHERE year=1995
--? price trend by year
SELECT avg(avgprs) FROM Cigarette GROUP BY year
SELECT sum(avgprs*packpc*pop)/sum(packpc*pop) FROM Cigarette GROUP BY year
--? How much did the price rise in Texas from 1985 to 1995?
/*among*/ SELECT max(avgprs) FILTER(year=1995)-max(avgprs) FILTER(year=1985) FROM Cigarette WHERE state='TX'
/*among*/ SELECT max(avgprs) FILTER(year=1995)/max(avgprs) FILTER(year=1985)-1 FROM Cigarette WHERE state='TX'
/*among*/ SELECT max(avgprs) FILTER(year=1995),max(avgprs) FILTER(year=1985) FROM Cigarette WHERE state='TX'
--? Utah vs Nevada packs per capita in 1995
/*among*/ SELECT max(packpc) FILTER(state='UT'),max(packpc) FILTER(state='NV') FROM Cigarette WHERE year=1995
--? 5 most expensive states in 1994
SELECT state FROM Cigarette WHERE year=1994 ORDER BY avgprs DESC LIMIT 5
--? Which state had the fewest packs per capita in 1985?
/*first*/ SELECT state FROM Cigarette WHERE year=1985 ORDER BY packpc
--? average price in California in 1990 >> and in Oregon?
SELECT avgprs FROM Cigarette WHERE state='OR' AND year=1990
--? Average packs per person in Kentucky >> year by year
SELECT packpc FROM Cigarette WHERE state='KY'
--? 5 most expensive states in 1994 >> same for 1986
SELECT state FROM Cigarette WHERE year=1986 ORDER BY avgprs DESC LIMIT 5
--? lung cancer deaths by state
--? What percent of teenagers smoked in 1995?
