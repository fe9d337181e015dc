-- today: 2018-01-04
-- weight: 3
CREATE TABLE MplsStops AS FROM rdataset('carData/MplsStops') WHERE date<'2018' AND right(idNum,6)::INT%3=0;
--? How many stops did we make last month?
SELECT count(*) FROM MplsStops WHERE date LIKE '2017-12%'
--? stops by precinct
SELECT count(*) FROM MplsStops GROUP BY policePrecinct
--? traffic stops in July
SELECT count(*) FROM MplsStops WHERE problem='traffic' AND date LIKE '2017-07%'
--? How many stops in Whittier?
SELECT count(*) FROM MplsStops WHERE neighborhood='Whittier'
--? Break down the stops by race
SELECT count(*) FROM MplsStops GROUP BY race
SELECT count(*) FROM MplsStops WHERE race IS NOT NULL GROUP BY race
SELECT count(*) FROM MplsStops GROUP BY coalesce(race,'Unknown')
--? how many vehicles did we search in precinct 4
SELECT count(*) FROM MplsStops WHERE vehicleSearch='YES' AND policePrecinct=4
--? How many women were stopped in March?
SELECT count(*) FROM MplsStops WHERE gender='Female' AND date LIKE '2017-03%'
--? how many tickets did our officers write?
SELECT count(*) FROM MplsStops WHERE citationIssued='YES'
--? How many people got frisked?
SELECT count(*) FROM MplsStops WHERE personSearch='YES'
--? which part of town do we pull over the most drivers in?
/*first*/ SELECT neighborhood FROM MplsStops WHERE problem='traffic' GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT policePrecinct FROM MplsStops WHERE problem='traffic' GROUP BY 1 ORDER BY count(*) DESC
--? What day of the week are we busiest?
/*first*/ SELECT dayname(left(date,10)::DATE) FROM MplsStops GROUP BY 1 ORDER BY count(*) DESC
--? how many drivers were let off without a ticket?
SELECT count(*) FROM MplsStops WHERE problem='traffic' AND citationIssued='NO'
SELECT count(*) FROM MplsStops WHERE citationIssued='NO'
--? What percent of stops were for suspicious activity?
/*among*/ SELECT avg((problem='suspicious')::INT) FROM MplsStops
--? vehicle search rate by precinct
SELECT avg((vehicleSearch='YES')::INT) FROM MplsStops GROUP BY policePrecinct
SELECT count(*) FILTER(vehicleSearch='YES')/count(*) FROM MplsStops GROUP BY policePrecinct
--? What share of the people we stopped were Black?
/*among*/ SELECT avg((race='Black')::INT) FROM MplsStops
/*among*/ SELECT count(*) FILTER(race='Black')/count(*) FROM MplsStops
/*among*/ SELECT avg((race='Black')::INT) FROM MplsStops WHERE race<>'Unknown'
--? monthly trend in stops
SELECT count(*) FROM MplsStops GROUP BY left(date,7)
--? Are Black people searched at a higher rate than white people?
/*among*/ SELECT avg((personSearch='YES')::INT) FILTER(race='Black'), avg((personSearch='YES')::INT) FILTER(race='White') FROM MplsStops
/*among*/ SELECT avg((personSearch='YES' OR vehicleSearch='YES')::INT) FILTER(race='Black'), avg((personSearch='YES' OR vehicleSearch='YES')::INT) FILTER(race='White') FROM MplsStops
--? stops in October vs November
/*among*/ SELECT count(*) FILTER(date LIKE '2017-10%'), count(*) FILTER(date LIKE '2017-11%') FROM MplsStops
--? Top 5 neighborhoods by number of stops
SELECT neighborhood FROM MplsStops GROUP BY 1 ORDER BY count(*) DESC LIMIT 5
--? Which precinct issued the most citations?
/*first*/ SELECT policePrecinct FROM MplsStops WHERE citationIssued='YES' GROUP BY 1 ORDER BY count(*) DESC
--? How many stops in Whittier? >> only the traffic ones
SELECT count(*) FROM MplsStops WHERE neighborhood='Whittier' AND problem='traffic'
--? traffic stops in July >> and August?
SELECT count(*) FROM MplsStops WHERE problem='traffic' AND date LIKE '2017-08%'
--? How many stops did we make last month? >> by precinct
SELECT count(*) FROM MplsStops WHERE date LIKE '2017-12%' GROUP BY policePrecinct
--? Which officer made the most stops?
--? how many searches turned up drugs
