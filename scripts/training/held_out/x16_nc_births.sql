-- today: 2005-01-20
CREATE TABLE births AS FROM rdataset('openintro/ncbirths');
--? How many births are there?
SELECT count(*) FROM births
--? average birth weight
SELECT avg(weight) FROM births
--? how many mothers are smokers
SELECT count(*) FROM births WHERE habit='smoker'
--? Average visits by marital status
SELECT avg(visits) FROM births WHERE marital IS NOT NULL GROUP BY marital
SELECT avg(visits) FROM births GROUP BY marital
--? births by gender
SELECT count(*) FROM births GROUP BY gender
--? How many low birth weight babies were girls?
SELECT count(*) FROM births WHERE lowbirthweight='low' AND gender='female'
--? births before 32 weeks
SELECT count(*) FROM births WHERE weeks<32
--? How old are the dads on average?
SELECT avg(fage) FROM births
--? how many babies came early
SELECT count(*) FROM births WHERE premie='premie'
--? How many teen moms?
SELECT count(*) FROM births WHERE mage<20
--? how long does a pregnancy usually last
SELECT avg(weeks) FROM births
SELECT median(weeks) FROM births
--? How much do mothers put on during pregnancy?
SELECT avg(gained) FROM births
SELECT median(gained) FROM births
--? low birth weight rate
/*among*/ SELECT avg((lowbirthweight='low')::INT) FROM births
--? What percent of smokers had a premie?
/*among*/ SELECT avg((premie='premie')::INT) FROM births WHERE habit='smoker'
--? share of mothers who are not married
/*among*/ SELECT avg((marital='not married')::INT) FROM births
/*among*/ SELECT count(*) FILTER(marital='not married')/count(*) FROM births
--? Do smokers have lighter babies?
/*among*/ SELECT avg(weight) FROM births WHERE habit IS NOT NULL GROUP BY habit
/*among*/ SELECT avg(weight) FILTER(habit='nonsmoker')-avg(weight) FILTER(habit='smoker') FROM births
--? boys vs girls average weight
/*among*/ SELECT avg(weight) FROM births GROUP BY gender
--? Do mature moms have more visits than younger moms?
/*among*/ SELECT avg(visits) FROM births GROUP BY mature
--? What did the heaviest baby weigh?
/*first*/ SELECT weight FROM births ORDER BY weight DESC
--? which mother's age has the most births
/*first*/ SELECT mage FROM births GROUP BY 1 ORDER BY count(*) DESC
--? average birth weight >> full term only
SELECT avg(weight) FROM births WHERE premie='full term'
--? how many mothers are smokers >> how many of them are married?
SELECT count(*) FROM births WHERE habit='smoker' AND marital='married'
--? births before 32 weeks >> their average weight
SELECT avg(weight) FROM births WHERE weeks<32
--? What's our c-section rate?
--? births by county
