-- today: 2015-01-12
CREATE TABLE births AS FROM rdataset('openintro/births14');
--? How many births do we have on record?
SELECT count(*) FROM births
--? average birth weight by sex
SELECT avg(weight) FROM births GROUP BY sex
--? How many mothers were smokers?
SELECT count(*) FROM births WHERE habit='smoker'
--? Average number of visits for married mothers
SELECT avg(visits) FROM births WHERE marital='married'
--? births before 32 weeks
SELECT count(*) FROM births WHERE weeks<32
--? low birth weight female babies count
SELECT count(*) FROM births WHERE lowbirthweight='low' AND sex='female'
--? What's the average age of the mothers?
SELECT avg(mage) FROM births
--? how old are the dads on average
SELECT avg(fage) FROM births
--? How many babies came early?
SELECT count(*) FROM births WHERE premie='premie'
--? how many teen pregnancies
SELECT count(*) FROM births WHERE mage<20
--? How much do women put on during pregnancy?
SELECT avg(gained) FROM births
--? how many had no prenatal care at all?
SELECT count(*) FROM births WHERE visits=0
--? What's our preterm rate?
/*among*/ SELECT avg((premie='premie')::INT) FROM births
--? low birth weight rate by smoking habit
SELECT avg((lowbirthweight='low')::INT) FROM births GROUP BY habit
SELECT avg((lowbirthweight='low')::INT) FROM births WHERE habit IS NOT NULL GROUP BY habit
--? What share of mothers are not married?
/*among*/ SELECT avg((marital='not married')::INT) FROM births
--? Do smokers have lighter babies than nonsmokers?
/*among*/ SELECT avg(weight) FROM births WHERE habit IS NOT NULL GROUP BY habit
/*among*/ SELECT avg(weight) FILTER(habit='nonsmoker')-avg(weight) FILTER(habit='smoker') FROM births
--? average visits mature vs younger moms
/*among*/ SELECT avg(visits) FROM births GROUP BY mature
--? Were there more boys than girls?
/*among*/ SELECT count(*) FROM births GROUP BY sex
--? 5 highest birth weights
SELECT weight FROM births ORDER BY 1 DESC LIMIT 5
--? Which week of pregnancy has the most births?
/*first*/ SELECT weeks FROM births GROUP BY 1 ORDER BY count(*) DESC
--? average birth weight by sex >> full term only
SELECT avg(weight) FROM births WHERE premie='full term' GROUP BY sex
--? How many mothers were smokers? >> by marital status
SELECT count(*) FROM births WHERE habit='smoker' GROUP BY marital
--? births before 32 weeks >> what was their average weight?
SELECT avg(weight) FROM births WHERE weeks<32
--? What's our c-section rate?
--? births by month
