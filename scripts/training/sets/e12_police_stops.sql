-- today: 2018-01-08
-- offers: false
CREATE TABLE stops AS FROM rdataset('carData/MplsStops') WHERE right(idNum,2) IN ('07','23','41','68','90') AND "date"<'2018';
--? stops per precinct
SELECT count(*) FROM stops GROUP BY policePrecinct
--? how many traffic stops in Whittier
SELECT count(*) FROM stops WHERE problem='traffic' AND neighborhood='Whittier'
--? number of stops in July
SELECT count(*) FROM stops WHERE "date"[6:7]='07'
--? breakdown by race
SELECT count(*) FROM stops GROUP BY race
SELECT count(*) FROM stops WHERE race IS NOT NULL GROUP BY race
--? how many vehicle searches were there
SELECT count(*) FROM stops WHERE vehicleSearch='YES'
--? where was stop 17-000007
SELECT neighborhood FROM stops WHERE idNum='17-000007'
--? how many neighborhoods had at least one stop
SELECT count(DISTINCT neighborhood) FROM stops
--? how many records have gender left blank
SELECT count(*) FROM stops WHERE gender IS NULL
--? how many tickets did officers write
SELECT count(*) FROM stops WHERE citationIssued='YES'
--? how many women got pulled over for traffic reasons
SELECT count(*) FROM stops WHERE gender='Female' AND problem='traffic'
--? how many people were frisked in the 4th precinct
SELECT count(*) FROM stops WHERE personSearch='YES' AND policePrecinct=4
--? why are people being stopped
SELECT count(*) FROM stops GROUP BY problem
--? how many times did we search both the person and the car
SELECT count(*) FROM stops WHERE personSearch='YES' AND vehicleSearch='YES'
--? where's the hotspot for suspicious activity
/*first*/ SELECT neighborhood FROM stops WHERE problem='suspicious' GROUP BY 1 ORDER BY count(*) DESC
--? what percent of stops are traffic stops
/*among*/ SELECT avg((problem='traffic')::INT) FROM stops
--? person search rate by precinct
SELECT avg((personSearch='YES')::INT) FROM stops GROUP BY policePrecinct
SELECT count(*) FILTER (personSearch='YES')/count(*) FROM stops GROUP BY policePrecinct
--? Downtown West's share of all stops
/*among*/ SELECT avg((neighborhood='Downtown West')::INT) FROM stops
--? what proportion of traffic stops end in a citation
/*among*/ SELECT avg((citationIssued='YES')::INT) FROM stops WHERE problem='traffic'
/*among*/ SELECT count(*) FILTER (citationIssued='YES')/count(*) FROM stops WHERE problem='traffic'
--? are Black drivers more likely to have their vehicle searched than white drivers
/*among*/ SELECT avg((vehicleSearch='YES')::INT) FROM stops WHERE race IN ('Black','White') GROUP BY race
/*among*/ SELECT avg((vehicleSearch='YES')::INT) FROM stops WHERE race IN ('Black','White') AND problem='traffic' GROUP BY race
--? Jordan vs Hawthorne stop counts
/*among*/ SELECT count(*) FROM stops WHERE neighborhood IN ('Jordan','Hawthorne') GROUP BY neighborhood
--? were there more stops in the first half of 2017 or the second
/*among*/ SELECT count(*) FROM stops GROUP BY "date"[6:7]<='06'
--? top 3 neighborhoods for stops
SELECT neighborhood FROM stops GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? which precinct hands out the most citations
/*first*/ SELECT policePrecinct FROM stops WHERE citationIssued='YES' GROUP BY 1 ORDER BY count(*) DESC
--? precinct with the fewest traffic stops
/*first*/ SELECT policePrecinct FROM stops WHERE problem='traffic' GROUP BY 1 ORDER BY count(*)
--? show stops by month
SELECT count(*) FROM stops GROUP BY "date"[6:7]
--? how many stops in precinct 3 >> how many of those were men
SELECT count(*) FROM stops WHERE policePrecinct=3 AND gender='Male'
--? traffic stops by precinct >> now the suspicious ones
SELECT count(*) FROM stops WHERE problem='suspicious' GROUP BY policePrecinct
--? which neighborhood has the most stops >> and in precinct 2?
/*first*/ SELECT neighborhood FROM stops WHERE policePrecinct=2 GROUP BY 1 ORDER BY count(*) DESC
--? how many stops led to an arrest
--? which officer made the most stops
