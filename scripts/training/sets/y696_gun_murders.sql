-- today: 2011-02-01
-- weight: 3
CREATE TABLE murders AS FROM rdataset('dslabs/murders');
--? How many murders were there in total?
SELECT sum(total) FROM murders
--? murders by region
SELECT sum(total) FROM murders GROUP BY region
--? How many murders in Texas?
SELECT total FROM murders WHERE state='Texas'
--? Population of the Northeast
SELECT sum(population) FROM murders WHERE region='Northeast'
--? How many states are in the South?
SELECT count(*) FROM murders WHERE region='South'
SELECT count(*) FROM murders WHERE region='South' AND abb<>'DC'
--? Average murders per state
SELECT avg(total) FROM murders
--? which states had more than 500 murders
SELECT state FROM murders WHERE total>500
--? What region is Ohio in?
SELECT region FROM murders WHERE state='Ohio'
--? How many people were killed in Florida?
SELECT total FROM murders WHERE state='Florida'
--? Which state is deadliest?
/*first*/ SELECT state FROM murders ORDER BY total DESC
/*first*/ SELECT state FROM murders ORDER BY total/population DESC
--? how many folks live out west?
SELECT sum(population) FROM murders WHERE region='West'
--? Homicides in the Midwest
SELECT sum(total) FROM murders WHERE region='North Central'
--? Murder rate per 100,000 in Louisiana
/*among*/ SELECT 1e5*total/population FROM murders WHERE state='Louisiana'
--? What share of murders happened in the South?
/*among*/ SELECT (SELECT sum(total) FROM murders WHERE region='South')/(SELECT sum(total) FROM murders)
--? murders per 100k people by region
SELECT 1e5*sum(total)/sum(population) FROM murders GROUP BY region
--? California vs New York murders
/*among*/ SELECT (SELECT total FROM murders WHERE state='California'), (SELECT total FROM murders WHERE state='New York')
/*among*/ SELECT (SELECT total FROM murders WHERE state='California')-(SELECT total FROM murders WHERE state='New York')
--? Does the West have more murders than the Northeast?
/*among*/ SELECT (SELECT sum(total) FROM murders WHERE region='West'), (SELECT sum(total) FROM murders WHERE region='Northeast')
/*among*/ SELECT (SELECT sum(total) FROM murders WHERE region='West')-(SELECT sum(total) FROM murders WHERE region='Northeast')
--? How many more people live in Texas than in Florida?
/*among*/ SELECT (SELECT population FROM murders WHERE state='Texas'), (SELECT population FROM murders WHERE state='Florida')
/*among*/ SELECT (SELECT population FROM murders WHERE state='Texas')-(SELECT population FROM murders WHERE state='Florida')
--? Top 5 states by murders
SELECT state FROM murders ORDER BY total DESC LIMIT 5
SELECT abb FROM murders ORDER BY total DESC LIMIT 5
--? Which state has the lowest murders per capita?
/*first*/ SELECT state FROM murders ORDER BY total/population
--? How many murders in Texas? >> and Illinois?
SELECT total FROM murders WHERE state='Illinois'
--? Top 5 states by murders >> only the West
SELECT state FROM murders WHERE region='West' ORDER BY total DESC LIMIT 5
--? murders by region >> now population
SELECT sum(population) FROM murders GROUP BY region
--? How many murders in Chicago?
--? Did murders go up from last year?
