-- today: 1991-01-10
-- weight: 3
CREATE TABLE refugee_appeals AS SELECT * FROM rdataset('carData/Greene');
--? How many appeals did we handle?
SELECT count(*) FROM refugee_appeals
--? cases by judge
SELECT count(*) FROM refugee_appeals GROUP BY judge
--? How many cases from Sri Lanka?
SELECT count(*) FROM refugee_appeals WHERE nation='Sri.Lanka'
--? number of French cases in Montreal
SELECT count(*) FROM refugee_appeals WHERE language='French' AND location='Montreal'
--? How many cases did Judge Heald hear?
SELECT count(*) FROM refugee_appeals WHERE judge='Heald'
--? appeals by location
SELECT count(*) FROM refugee_appeals GROUP BY location
--? How many different countries do claimants come from?
SELECT count(DISTINCT nation) FROM refugee_appeals
--? How many were thrown out?
SELECT count(*) FROM refugee_appeals WHERE decision='no'
--? who's the toughest on the bench?
/*first*/ SELECT judge FROM refugee_appeals GROUP BY 1 ORDER BY avg((decision='yes')::INT)
--? Where do most asylum seekers come from?
/*first*/ SELECT nation FROM refugee_appeals GROUP BY 1 ORDER BY count(*) DESC
--? how many Chinese claimants won
SELECT count(*) FROM refugee_appeals WHERE nation='China' AND decision='yes'
--? How many did the independent reviewer think had merit?
SELECT count(*) FROM refugee_appeals WHERE rater='yes'
--? What percent of appeals were granted?
/*among*/ SELECT avg((decision='yes')::INT) FROM refugee_appeals
--? grant rate by judge
SELECT avg((decision='yes')::INT) FROM refugee_appeals GROUP BY judge
--? How often does the rater agree with the decision?
/*among*/ SELECT avg((rater=decision)::INT) FROM refugee_appeals
/*among*/ SELECT count(*) FROM refugee_appeals WHERE rater=decision
--? Are appeals granted more often in Toronto or Montreal?
/*among*/ SELECT avg((decision='yes')::INT) FROM refugee_appeals WHERE location<>'other' GROUP BY location
--? English vs French cases
/*among*/ SELECT count(*) FROM refugee_appeals GROUP BY language
--? Did Pratte hear more cases than Stone?
/*among*/ SELECT count(*) FROM refugee_appeals WHERE judge IN ('Pratte','Stone') GROUP BY judge
/*among*/ SELECT count(*) FILTER (judge='Pratte')-count(*) FILTER (judge='Stone') FROM refugee_appeals
--? Which judge has the most cases?
/*first*/ SELECT judge FROM refugee_appeals GROUP BY 1 ORDER BY count(*) DESC
--? top 3 countries by number of appeals
SELECT nation FROM refugee_appeals GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? How many cases from Sri Lanka? >> and El Salvador?
SELECT count(*) FROM refugee_appeals WHERE nation='El.Salvador'
--? How many cases did Judge Heald hear? >> how many were granted?
SELECT count(*) FROM refugee_appeals WHERE judge='Heald' AND decision='yes'
--? cases by judge >> Toronto only
SELECT count(*) FROM refugee_appeals WHERE location='Toronto' GROUP BY judge
--? How long does a decision take on average?
--? which lawyer wins the most cases
