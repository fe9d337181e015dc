-- today: 2015-01-26
-- weight: 3
CREATE TABLE eq_passengercars AS SELECT * FROM rdataset('stevedata/eq_passengercars') WHERE year>=2000;
--? Value of Germany's car exports in 2014
SELECT sum(value) FROM eq_passengercars WHERE category='Trade value of exports' AND country='Germany' AND year=2014
--? Japan's export quality index in 2010
SELECT value FROM eq_passengercars WHERE category='Export Quality Index' AND country='Japan' AND year=2010
--? total trade value last year
SELECT sum(value) FROM eq_passengercars WHERE category='Trade value of exports' AND year=2014
--? average quality index in 2012
SELECT avg(value) FROM eq_passengercars WHERE category='Export Quality Index' AND year=2012
--? unit value for Italy 2013
SELECT value FROM eq_passengercars WHERE category='Unit value of exports' AND country='Italy' AND year=2013
--? How many countries are covered?
SELECT count(DISTINCT country) FROM eq_passengercars
SELECT count(DISTINCT country) FROM eq_passengercars WHERE value IS NOT NULL
--? Mexico's total export value from 2010 to 2014
SELECT sum(value) FROM eq_passengercars WHERE category='Trade value of exports' AND country='Mexico' AND year>=2010
--? upper bound on Spain's quality in 2014
SELECT value FROM eq_passengercars WHERE category='Export quality 95 percent interval - upper bound' AND country='Spain' AND year=2014
--? How much did South Korea sell abroad last year?
SELECT sum(value) FROM eq_passengercars WHERE category='Trade value of exports' AND country='Korea, Republic of' AND year=2014
--? who made the best cars in 2014?
/*first*/ SELECT country FROM eq_passengercars WHERE category='Export Quality Index' AND year=2014 ORDER BY value DESC
--? What was Canada's best year for overseas sales?
/*first*/ SELECT year FROM eq_passengercars WHERE category='Trade value of exports' AND country='Canada' ORDER BY value DESC
--? Whose cars were the priciest in 2013?
/*first*/ SELECT country FROM eq_passengercars WHERE category='Unit value of exports' AND year=2013 ORDER BY value DESC
--? Germany's share of world car exports in 2014
/*among*/ SELECT sum(value) FILTER(WHERE country='Germany')/sum(value) FROM eq_passengercars WHERE category='Trade value of exports' AND year=2014
--? What percent of 2005 trade value came from Japan?
/*among*/ SELECT sum(value) FILTER(WHERE country='Japan')/sum(value) FROM eq_passengercars WHERE category='Trade value of exports' AND year=2005
--? share of countries with a quality index above 0.9 in 2014
/*among*/ SELECT avg((value>0.9)::INT) FROM eq_passengercars WHERE category='Export Quality Index' AND year=2014
/*among*/ SELECT count(*) FILTER(WHERE value>0.9)/count(*) FROM eq_passengercars WHERE category='Export Quality Index' AND year=2014
--? UK export value by year
SELECT sum(value) FROM eq_passengercars WHERE category='Trade value of exports' AND country='United Kingdom' GROUP BY year
--? How much did total trade value drop from 2008 to 2009?
/*among*/ SELECT sum(value) FILTER(WHERE year=2008)-sum(value) FILTER(WHERE year=2009) FROM eq_passengercars WHERE category='Trade value of exports'
/*among*/ SELECT sum(value) FILTER(WHERE year=2009)-sum(value) FILTER(WHERE year=2008) FROM eq_passengercars WHERE category='Trade value of exports'
/*among*/ SELECT sum(value) FILTER(WHERE year=2009)/sum(value) FILTER(WHERE year=2008)-1 FROM eq_passengercars WHERE category='Trade value of exports'
/*among*/ SELECT 1-sum(value) FILTER(WHERE year=2009)/sum(value) FILTER(WHERE year=2008) FROM eq_passengercars WHERE category='Trade value of exports'
/*among*/ SELECT sum(value) FROM eq_passengercars WHERE category='Trade value of exports' AND year IN (2008,2009) GROUP BY year
--? France vs Italy on quality in 2014
/*among*/ SELECT value FROM eq_passengercars WHERE category='Export Quality Index' AND year=2014 AND country IN ('France','Italy')
--? Top 5 car exporters in 2014
SELECT country FROM eq_passengercars WHERE category='Trade value of exports' AND year=2014 ORDER BY value DESC LIMIT 5
--? Which country had the lowest quality index in 2010?
/*first*/ SELECT country FROM eq_passengercars WHERE category='Export Quality Index' AND year=2010 ORDER BY value
--? Value of Germany's car exports in 2014 >> and in 2004?
SELECT sum(value) FROM eq_passengercars WHERE category='Trade value of exports' AND country='Germany' AND year=2004
--? Japan's export quality index in 2010 >> what about Sweden
SELECT value FROM eq_passengercars WHERE category='Export Quality Index' AND country='Sweden' AND year=2010
--? Top 5 car exporters in 2014 >> and in 2000
SELECT country FROM eq_passengercars WHERE category='Trade value of exports' AND year=2000 ORDER BY value DESC LIMIT 5
--? How much did Toyota export in 2014?
--? Germany's car imports in 2013
