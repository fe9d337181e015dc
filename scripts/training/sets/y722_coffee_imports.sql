-- today: 2020-01-20
-- weight: 3
CREATE TABLE coffee_imports AS SELECT * FROM rdataset('stevedata/coffee_imports');
--? How much coffee did Germany import in 2019?
SELECT sum(value) FROM coffee_imports WHERE country='Germany' AND year=2019
--? total imports last year
SELECT sum(value) FROM coffee_imports WHERE year=2019
--? US imports 2010
SELECT sum(value) FROM coffee_imports WHERE country='United States of America' AND year=2010
--? Average yearly imports for Japan
SELECT avg(value) FROM coffee_imports WHERE country='Japan'
--? How many member countries are there?
SELECT count(DISTINCT country) FROM coffee_imports WHERE member=1
--? Italy's total imports from 2015 to 2019
SELECT sum(value) FROM coffee_imports WHERE country='Italy' AND year>=2015
--? imports by non-members in 2018
SELECT sum(value) FROM coffee_imports WHERE member=0 AND year=2018
--? How many countries imported more than 5000 in 2019?
SELECT count(*) FROM coffee_imports WHERE year=2019 AND value>5000
--? Who was the biggest buyer last year?
/*first*/ SELECT country FROM coffee_imports WHERE year=2019 ORDER BY value DESC
--? how many bags did the UK bring in in 2017
SELECT sum(value) FROM coffee_imports WHERE country='United Kingdom' AND year=2017
SELECT sum(value)*1000 FROM coffee_imports WHERE country='United Kingdom' AND year=2017
--? When did French demand peak?
/*first*/ SELECT year FROM coffee_imports WHERE country='France' ORDER BY value DESC
--? How big was the Russian market in 2015?
SELECT sum(value) FROM coffee_imports WHERE country='Russian Federation' AND year=2015
--? US share of imports in 2019
/*among*/ SELECT sum(value) FILTER(WHERE country='United States of America')/sum(value) FROM coffee_imports WHERE year=2019
--? What percent of 2019 imports went to members?
/*among*/ SELECT sum(value) FILTER(WHERE member=1)/sum(value) FROM coffee_imports WHERE year=2019
--? Germany's share of all imports since 1990
/*among*/ SELECT sum(value) FILTER(WHERE country='Germany')/sum(value) FROM coffee_imports
--? Canada's import trend since 2010
SELECT sum(value) FROM coffee_imports WHERE country='Canada' AND year>=2010 GROUP BY year
--? How much did total imports grow from 2009 to 2019?
/*among*/ SELECT sum(value) FILTER(WHERE year=2019)-sum(value) FILTER(WHERE year=2009) FROM coffee_imports
/*among*/ SELECT sum(value) FILTER(WHERE year=2019)/sum(value) FILTER(WHERE year=2009)-1 FROM coffee_imports
/*among*/ SELECT sum(value) FROM coffee_imports WHERE year IN (2009,2019) GROUP BY year
--? Did Spain import more than Belgium in 2018?
/*among*/ SELECT value FROM coffee_imports WHERE year=2018 AND country IN ('Spain','Belgium')
--? top 5 importers in 2019
SELECT country FROM coffee_imports WHERE year=2019 ORDER BY value DESC LIMIT 5
--? Which non-member imported the most in 2015?
/*first*/ SELECT country FROM coffee_imports WHERE year=2015 AND member=0 ORDER BY value DESC
--? How much coffee did Germany import in 2019? >> and the Netherlands?
SELECT sum(value) FROM coffee_imports WHERE country='Netherlands' AND year=2019
--? top 5 importers in 2019 >> what about 1995
SELECT country FROM coffee_imports WHERE year=1995 ORDER BY value DESC LIMIT 5
--? Italy's total imports from 2015 to 2019 >> year by year
SELECT sum(value) FROM coffee_imports WHERE country='Italy' AND year>=2015 GROUP BY year
--? What was the price per pound in 2019?
--? How much of Germany's coffee is arabica?
