-- today: 1989-01-12
-- weight: 3
-- offers: false
CREATE TABLE Fatalities AS SELECT * FROM rdataset('AER/Fatalities');
--? How many fatalities last year?
SELECT sum(fatal) FROM Fatalities WHERE year=1988
--? road deaths in Texas in 1986
SELECT sum(fatal) FROM Fatalities WHERE year=1986 AND state='tx'
--? Average beer tax in 1988
SELECT avg(beertax) FROM Fatalities WHERE year=1988
--? night-time fatalities by year
SELECT sum(nfatal) FROM Fatalities GROUP BY year
--? How many states had a breath test law in 1987?
SELECT count(*) FROM Fatalities WHERE year=1987 AND breath='yes'
--? California population 1985
SELECT pop FROM Fatalities WHERE year=1985 AND state='ca'
--? deaths of 18 to 20 year olds in 1984
SELECT sum(fatal1820) FROM Fatalities WHERE year=1984
--? What was the drinking age in Ohio in 1983?
SELECT drinkage FROM Fatalities WHERE year=1983 AND state='oh'
--? How many people did drink driving kill last year?
SELECT sum(afatal) FROM Fatalities WHERE year=1988
--? where was joblessness worst in 1982?
/*first*/ SELECT state FROM Fatalities WHERE year=1982 ORDER BY unemp DESC NULLS LAST LIMIT 1
--? Which state was richest per head in 1988?
/*first*/ SELECT state FROM Fatalities WHERE year=1988 ORDER BY income DESC NULLS LAST LIMIT 1
--? how many states locked up drunk drivers in 1988
SELECT count(*) FROM Fatalities WHERE year=1988 AND jail='yes'
--? What share of deaths involve alcohol?
/*among*/ SELECT sum(afatal)/sum(fatal) FROM Fatalities
--? fatalities per person in 1988
/*among*/ SELECT sum(fatal)/sum(pop) FROM Fatalities WHERE year=1988
/*among*/ SELECT avg(fatal/pop) FROM Fatalities WHERE year=1988
--? percent of 1987 deaths that happened at night
/*among*/ SELECT sum(nfatal)/sum(fatal) FROM Fatalities WHERE year=1987
--? Trend in traffic deaths
SELECT sum(fatal) FROM Fatalities GROUP BY year
--? Were there more fatalities in 1988 than 1982?
/*among*/ SELECT sum(fatal) FROM Fatalities WHERE year IN(1982,1988) GROUP BY year
/*among*/ SELECT sum(fatal) FILTER(WHERE year=1988)-sum(fatal) FILTER(WHERE year=1982) FROM Fatalities
--? Florida vs New York deaths last year
/*among*/ SELECT fatal FROM Fatalities WHERE year=1988 AND state IN('fl','ny')
--? top 5 states for fatalities in 1988
SELECT state FROM Fatalities WHERE year=1988 ORDER BY fatal DESC NULLS LAST LIMIT 5
--? Which state had the highest beer tax in 1985?
/*first*/ SELECT state FROM Fatalities WHERE year=1985 ORDER BY beertax DESC NULLS LAST LIMIT 1
--? How many fatalities last year? >> and in 1983?
SELECT sum(fatal) FROM Fatalities WHERE year=1983
--? How many fatalities last year? >> by state
SELECT sum(fatal) FROM Fatalities WHERE year=1988 GROUP BY state
--? road deaths in Texas in 1986 >> what about Georgia
SELECT sum(fatal) FROM Fatalities WHERE year=1986 AND state='ga'
--? How many pedestrians were killed in 1988?
--? fatalities by month
