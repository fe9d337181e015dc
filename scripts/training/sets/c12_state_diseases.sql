-- today: 2012-02-15
-- offers: false
CREATE TABLE disease_cases AS FROM rdataset('dslabs/us_contagious_diseases') WHERE year>=1990 AND disease IN ('Hepatitis A','Measles','Pertussis');
--? total cases by disease
SELECT sum(count) FROM disease_cases GROUP BY disease
--? measles cases in 1990
SELECT sum(count) FROM disease_cases WHERE disease='Measles' AND year=1990
--? hepatitis A in Texas in 1995
SELECT count FROM disease_cases WHERE disease='Hepatitis A' AND state='Texas' AND year=1995
--? pertussis cases per state last year
SELECT sum(count) FROM disease_cases WHERE disease='Pertussis' AND year=2011 GROUP BY state
--? population of Ohio in 2000
SELECT DISTINCT population FROM disease_cases WHERE state='Ohio' AND year=2000
--? average weeks reporting for each disease
SELECT avg(weeks_reporting) FROM disease_cases GROUP BY disease
--? how many states are covered
SELECT count(DISTINCT state) FROM disease_cases
--? Florida pertussis cases since 2005
SELECT sum(count) FROM disease_cases WHERE disease='Pertussis' AND state='Florida' AND year>=2005
--? how many people caught whooping cough in 2010
SELECT sum(count) FROM disease_cases WHERE disease='Pertussis' AND year=2010
--? how many states were measles free in 2000
SELECT count(*) FROM disease_cases WHERE disease='Measles' AND year=2000 AND count=0
--? hep a infections in the nineties
SELECT sum(count) FROM disease_cases WHERE disease='Hepatitis A' AND year<2000
--? what do people in Oregon get sick with most
/*first*/ SELECT disease FROM disease_cases WHERE state='Oregon' GROUP BY 1 ORDER BY sum(count) DESC
--? how far does the measles data go, latest year?
SELECT max(year) FROM disease_cases WHERE disease='Measles'
--? how many pertussis cases does the country see in an average year
SELECT sum(count)/count(DISTINCT year) FROM disease_cases WHERE disease='Pertussis'
--? hepatitis A cases per 100,000 in Arizona in 1996
/*among*/ SELECT count/population*100000 FROM disease_cases WHERE disease='Hepatitis A' AND state='Arizona' AND year=1996
--? California's share of measles cases in 1990
/*among*/ SELECT sum(count) FILTER (state='California')/sum(count) FROM disease_cases WHERE disease='Measles' AND year=1990
--? what percent of all cases are pertussis
/*among*/ SELECT sum(count) FILTER (disease='Pertussis')/sum(count) FROM disease_cases
--? national pertussis rate per million people in 2005
/*among*/ SELECT sum(count)/sum(population)*1e6 FROM disease_cases WHERE disease='Pertussis' AND year=2005
--? New York vs New Jersey total measles
/*among*/ SELECT sum(count) FROM disease_cases WHERE disease='Measles' AND state IN ('New York','New Jersey') GROUP BY state
--? did hepatitis A fall between 1995 and 2005
/*among*/ SELECT sum(count) FROM disease_cases WHERE disease='Hepatitis A' AND year IN (1995,2005) GROUP BY year
--? was there more pertussis or hepatitis last year
/*among*/ SELECT sum(count) FROM disease_cases WHERE year=2011 GROUP BY disease
--? worst year for pertussis
/*first*/ SELECT year FROM disease_cases WHERE disease='Pertussis' GROUP BY 1 ORDER BY sum(count) DESC
--? 5 states with the most hepatitis A
SELECT state FROM disease_cases WHERE disease='Hepatitis A' GROUP BY 1 ORDER BY sum(count) DESC LIMIT 5
--? which state was hit hardest per head by pertussis in 2004
/*first*/ SELECT state FROM disease_cases WHERE disease='Pertussis' AND year=2004 ORDER BY count/population DESC
--? measles trend by year
SELECT sum(count) FROM disease_cases WHERE disease='Measles' GROUP BY year
--? pertussis in Michigan in 2009 >> and the year after
SELECT count FROM disease_cases WHERE disease='Pertussis' AND state='Michigan' AND year=2010
--? which state had the most measles >> and pertussis?
/*first*/ SELECT state FROM disease_cases WHERE disease='Pertussis' GROUP BY 1 ORDER BY sum(count) DESC
--? total cases in Utah >> break it down by disease
SELECT sum(count) FROM disease_cases WHERE state='Utah' GROUP BY disease
--? how many people died of measles in 1991
--? vaccination rate by state
