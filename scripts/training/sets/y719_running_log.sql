-- today: 2007-01-03
-- weight: 3
CREATE TABLE Marathon AS SELECT * FROM rdataset('Stat2Data/Marathon');
--? How many miles did I run last year?
SELECT sum(Miles) FROM Marathon WHERE year(strptime("Date",'%m/%d/%Y'))=2006
--? number of runs in 2004
SELECT count(*) FROM Marathon WHERE year(strptime("Date",'%m/%d/%Y'))=2004
--? average pace in 2005
SELECT avg(PaceMin) FROM Marathon WHERE year(strptime("Date",'%m/%d/%Y'))=2005
SELECT sum(TimeMin)/sum(Miles) FILTER(WHERE TimeMin IS NOT NULL) FROM Marathon WHERE year(strptime("Date",'%m/%d/%Y'))=2005
--? miles by shoe brand
SELECT sum(Miles) FROM Marathon GROUP BY ShoeBrand
SELECT sum(Miles) FROM Marathon WHERE ShoeBrand IS NOT NULL GROUP BY ShoeBrand
SELECT sum(Miles) FROM Marathon WHERE ShoeBrand<>'*' GROUP BY ShoeBrand
--? Total mileage last month
SELECT sum(Miles) FROM Marathon WHERE year(strptime("Date",'%m/%d/%Y'))=2006 AND month(strptime("Date",'%m/%d/%Y'))=12
--? How many runs were over 15 miles?
SELECT count(*) FROM Marathon WHERE Miles>15
--? total minutes run in October 2006
SELECT sum(TimeMin) FROM Marathon WHERE year(strptime("Date",'%m/%d/%Y'))=2006 AND month(strptime("Date",'%m/%d/%Y'))=10
--? how many runs in Brooks
SELECT count(*) FROM Marathon WHERE ShoeBrand='Brooks'
--? How far do I usually go?
SELECT avg(Miles) FROM Marathon
SELECT median(Miles) FROM Marathon
--? which trainers do I wear most?
/*first*/ SELECT ShoeBrand FROM Marathon WHERE ShoeBrand IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
--? How long am I out for on average?
SELECT avg(TimeMin) FROM Marathon
--? What's the furthest I went in 2006?
/*among*/ SELECT max(Miles) FROM Marathon WHERE year(strptime("Date",'%m/%d/%Y'))=2006
--? What percent of my runs are short ones?
/*among*/ SELECT avg(Short) FROM Marathon
--? share of 2006 miles in Asics
/*among*/ SELECT sum(Miles) FILTER(WHERE ShoeBrand='Asics')/sum(Miles) FROM Marathon WHERE year(strptime("Date",'%m/%d/%Y'))=2006
--? What share of runs were under 8 minute pace?
/*among*/ SELECT avg((PaceMin<8)::INT) FROM Marathon
/*among*/ SELECT count(*) FILTER(WHERE PaceMin<8)/count(*) FROM Marathon
--? mileage year by year
SELECT sum(Miles) FROM Marathon GROUP BY year(strptime("Date",'%m/%d/%Y'))
--? Am I faster in Mizuno or Asics?
/*among*/ SELECT avg(PaceMin) FROM Marathon WHERE ShoeBrand IN ('Mizuno','Asics') GROUP BY ShoeBrand
/*among*/ SELECT sum(TimeMin)/sum(Miles) FROM Marathon WHERE ShoeBrand IN ('Mizuno','Asics') GROUP BY ShoeBrand
--? Did I run more miles in 2003 than 2002?
/*among*/ SELECT sum(Miles) FROM Marathon WHERE year(strptime("Date",'%m/%d/%Y')) IN (2002,2003) GROUP BY year(strptime("Date",'%m/%d/%Y'))
--? Which year had the most runs?
/*first*/ SELECT year(strptime("Date",'%m/%d/%Y')) FROM Marathon GROUP BY 1 ORDER BY count(*) DESC
--? my 3 fastest paces
SELECT PaceMin FROM Marathon ORDER BY PaceMin LIMIT 3
SELECT Pace FROM Marathon ORDER BY PaceMin LIMIT 3
--? How many miles did I run last year? >> by month
SELECT sum(Miles) FROM Marathon WHERE year(strptime("Date",'%m/%d/%Y'))=2006 GROUP BY month(strptime("Date",'%m/%d/%Y'))
--? number of runs in 2004 >> and 2005?
SELECT count(*) FROM Marathon WHERE year(strptime("Date",'%m/%d/%Y'))=2005
--? how many runs in Brooks >> how many miles is that?
SELECT sum(Miles) FROM Marathon WHERE ShoeBrand='Brooks'
--? What's my average heart rate?
--? miles on the treadmill in 2006
