-- today: 1979-01-15
CREATE TABLE health_survey AS FROM rdataset('AER/DoctorVisits');
--? How many people did we survey?
SELECT count(*) FROM health_survey
--? average visits by gender
SELECT avg(visits) FROM health_survey GROUP BY gender
--? How many have private insurance?
SELECT count(*) FROM health_survey WHERE private='yes'
--? total doctor visits
SELECT sum(visits) FROM health_survey
--? Average number of illnesses for women
SELECT avg(illness) FROM health_survey WHERE gender='female'
--? how many men had 2 or more visits
SELECT count(*) FROM health_survey WHERE gender='male' AND visits>=2
--? average health score by number of illnesses
SELECT avg(health) FROM health_survey GROUP BY illness
--? How many didn't see a GP at all?
SELECT count(*) FROM health_survey WHERE visits=0
--? how many days were people laid up, on average
SELECT avg(reduced) FROM health_survey
--? How many get free cover because they're on low pay?
SELECT count(*) FROM health_survey WHERE freepoor='yes'
--? how many respondents weren't sick at all
SELECT count(*) FROM health_survey WHERE illness=0
--? How many live with a long-term condition that limits them?
SELECT count(*) FROM health_survey WHERE lchronic='yes'
--? What percent had at least one visit?
/*among*/ SELECT avg((visits>0)::INT) FROM health_survey
--? private insurance rate by gender
SELECT avg((private='yes')::INT) FROM health_survey GROUP BY gender
--? What share of all visits are made by women?
/*among*/ SELECT sum(visits) FILTER(gender='female')/sum(visits) FROM health_survey
--? Do privately insured people visit the doctor more?
/*among*/ SELECT avg(visits) FROM health_survey GROUP BY private
--? income men vs women
/*among*/ SELECT avg(income) FROM health_survey GROUP BY gender
/*among*/ SELECT avg(income)*10000 FROM health_survey GROUP BY gender
--? how do average visits change with age
SELECT avg(visits) FROM health_survey GROUP BY age
--? Which gender has more reduced activity days on average?
/*first*/ SELECT gender FROM health_survey GROUP BY 1 ORDER BY avg(reduced) DESC
/*among*/ SELECT avg(reduced) FROM health_survey GROUP BY gender
--? highest number of visits by one person
SELECT max(visits) FROM health_survey
/*first*/ SELECT visits FROM health_survey ORDER BY 1 DESC
--? How many have private insurance? >> split by gender
SELECT count(*) FROM health_survey WHERE private='yes' GROUP BY gender
--? Average number of illnesses for women >> and men?
SELECT avg(illness) FROM health_survey WHERE gender='male'
--? total doctor visits >> only people without private insurance
SELECT sum(visits) FROM health_survey WHERE private='no'
--? How many are smokers?
--? average visits by state
