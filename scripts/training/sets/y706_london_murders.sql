-- today: 2011-09-12
-- weight: 3
CREATE TABLE london_murders AS FROM rdataset('openintro/london_murders');
--? How many murders this year?
SELECT count(*) FROM london_murders WHERE year=2011
--? murders by borough
SELECT count(*) FROM london_murders GROUP BY borough
--? Average age of victims
SELECT avg(age) FROM london_murders
--? How many murders in Hackney in 2008?
SELECT count(*) FROM london_murders WHERE borough='Hackney' AND year=2008
--? murders last month
SELECT count(*) FROM london_murders WHERE date LIKE '2011-08%'
--? How many victims were under 18?
SELECT count(*) FROM london_murders WHERE age<18
--? Murders by month in 2010
SELECT count(*) FROM london_murders WHERE year=2010 GROUP BY left(date,7)
--? When was the most recent murder in Camden?
SELECT max(date) FROM london_murders WHERE borough='Camden'
--? What's the most dangerous part of London?
/*first*/ SELECT borough FROM london_murders GROUP BY 1 ORDER BY count(*) DESC
--? How many teenagers were killed in 2008?
SELECT count(*) FROM london_murders WHERE age BETWEEN 13 AND 19 AND year=2008
--? How old was the oldest person killed?
SELECT max(age) FROM london_murders
--? how many homicides did Croydon have last year?
SELECT count(*) FROM london_murders WHERE borough='Croydon' AND year=2010
--? What share of murders were in Lambeth?
/*among*/ SELECT avg((borough='Lambeth')::INT) FROM london_murders
--? percent of victims over 65
/*among*/ SELECT avg((age>65)::INT) FROM london_murders
--? What share of 2007 victims were under 25?
/*among*/ SELECT avg((age<25)::INT) FROM london_murders WHERE year=2007
--? Murders per year
SELECT count(*) FROM london_murders GROUP BY year
--? Did murders fall from 2007 to 2010?
/*among*/ SELECT (SELECT count(*) FROM london_murders WHERE year=2010), (SELECT count(*) FROM london_murders WHERE year=2007)
/*among*/ SELECT (SELECT count(*) FROM london_murders WHERE year=2010)-(SELECT count(*) FROM london_murders WHERE year=2007)
/*among*/ SELECT (SELECT count(*) FROM london_murders WHERE year=2010)/(SELECT count(*) FROM london_murders WHERE year=2007)-1
--? Newham vs Southwark
/*among*/ SELECT (SELECT count(*) FROM london_murders WHERE borough='Newham'), (SELECT count(*) FROM london_murders WHERE borough='Southwark')
/*among*/ SELECT (SELECT count(*) FROM london_murders WHERE borough='Newham')-(SELECT count(*) FROM london_murders WHERE borough='Southwark')
--? Top 5 boroughs for murders
SELECT borough FROM london_murders GROUP BY 1 ORDER BY count(*) DESC LIMIT 5
--? Which year had the most murders?
/*first*/ SELECT year FROM london_murders GROUP BY 1 ORDER BY count(*) DESC
--? How many murders this year? >> only in Lambeth
SELECT count(*) FROM london_murders WHERE borough='Lambeth' AND year=2011
--? Average age of victims >> by year
SELECT avg(age) FROM london_murders GROUP BY year
--? How many murders in Hackney in 2008? >> and 2009?
SELECT count(*) FROM london_murders WHERE borough='Hackney' AND year=2009
--? How many were stabbings?
--? What percent of the murders have we solved?
