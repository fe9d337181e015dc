-- today: 2012-01-20
-- weight: 3
CREATE TABLE us_contagious_diseases AS SELECT * FROM rdataset('dslabs/us_contagious_diseases');
--? How many measles cases were there in 1958?
SELECT sum(count) FROM us_contagious_diseases WHERE disease='Measles' AND year=1958
--? total cases by disease
SELECT sum(count) FROM us_contagious_diseases GROUP BY disease
--? hepatitis A cases last year
SELECT sum(count) FROM us_contagious_diseases WHERE disease='Hepatitis A' AND year=2011
--? polio cases in New York in the 1950s
SELECT sum(count) FROM us_contagious_diseases WHERE disease='Polio' AND state='New York' AND year BETWEEN 1950 AND 1959
--? mumps by state 1975
SELECT sum(count) FROM us_contagious_diseases WHERE disease='Mumps' AND year=1975 GROUP BY state
--? How many diseases do we track?
SELECT count(DISTINCT disease) FROM us_contagious_diseases
--? Population of Ohio in 1990
SELECT max(population) FROM us_contagious_diseases WHERE state='Ohio' AND year=1990
--? how many people caught whooping cough in 2010
SELECT sum(count) FROM us_contagious_diseases WHERE disease='Pertussis' AND year=2010
--? How bad was German measles in 1970?
SELECT sum(count) FROM us_contagious_diseases WHERE disease='Rubella' AND year=1970
--? When did polio peak?
/*first*/ SELECT year FROM us_contagious_diseases WHERE disease='Polio' GROUP BY 1 ORDER BY sum(count) DESC
--? what made the most Texans sick in 1980
/*first*/ SELECT disease FROM us_contagious_diseases WHERE state='Texas' AND year=1980 GROUP BY 1 ORDER BY sum(count) DESC
--? when did we last see smallpox
SELECT max(year) FROM us_contagious_diseases WHERE disease='Smallpox' AND count>0
/*first*/ SELECT year FROM us_contagious_diseases WHERE disease='Smallpox' AND count>0 ORDER BY 1 DESC
--? measles cases per 100,000 people in California in 1990
SELECT count/population*100000 FROM us_contagious_diseases WHERE disease='Measles' AND state='California' AND year=1990
--? What share of all cases were measles?
/*among*/ SELECT sum(count) FILTER(disease='Measles')/sum(count) FROM us_contagious_diseases
--? California's percent of pertussis cases in 2010
/*among*/ SELECT sum(count) FILTER(state='California')/sum(count) FROM us_contagious_diseases WHERE disease='Pertussis' AND year=2010
--? pertussis trend since 2000
SELECT sum(count) FROM us_contagious_diseases WHERE disease='Pertussis' AND year>=2000 GROUP BY year
--? How much did measles drop between 1962 and 1968?
/*among*/ SELECT sum(count) FROM us_contagious_diseases WHERE disease='Measles' AND year IN (1962,1968) GROUP BY year
/*among*/ SELECT sum(count) FILTER(year=1968)-sum(count) FILTER(year=1962) FROM us_contagious_diseases WHERE disease='Measles'
/*among*/ SELECT sum(count) FILTER(year=1962)-sum(count) FILTER(year=1968) FROM us_contagious_diseases WHERE disease='Measles'
/*among*/ SELECT sum(count) FILTER(year=1968)/sum(count) FILTER(year=1962)-1 FROM us_contagious_diseases WHERE disease='Measles'
--? Did Texas have more hepatitis A than Florida in 2005?
/*among*/ SELECT sum(count) FROM us_contagious_diseases WHERE disease='Hepatitis A' AND year=2005 AND state IN ('Texas','Florida') GROUP BY state
--? 5 states with the most polio cases in 1952
SELECT state FROM us_contagious_diseases WHERE disease='Polio' AND year=1952 ORDER BY count DESC LIMIT 5
SELECT state,count FROM us_contagious_diseases WHERE disease='Polio' AND year=1952 ORDER BY count DESC LIMIT 5
--? Which state has had the most mumps overall?
/*first*/ SELECT state FROM us_contagious_diseases WHERE disease='Mumps' GROUP BY 1 ORDER BY sum(count) DESC
--? How many measles cases were there in 1958? >> in Michigan
SELECT sum(count) FROM us_contagious_diseases WHERE disease='Measles' AND year=1958 AND state='Michigan'
--? hepatitis A cases last year >> and 1995?
SELECT sum(count) FROM us_contagious_diseases WHERE disease='Hepatitis A' AND year=1995
--? 5 states with the most polio cases in 1952 >> how many did they have in total?
SELECT sum(count) FROM (SELECT count FROM us_contagious_diseases WHERE disease='Polio' AND year=1952 ORDER BY count DESC LIMIT 5)
--? How many people died of measles in 1960?
--? chickenpox cases in 1985
