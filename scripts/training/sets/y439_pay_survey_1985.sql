-- today: 1986-01-10
-- weight: 3
CREATE TABLE pay_survey AS SELECT * FROM rdataset('AER/CPS1985');
--? Average wage by occupation
SELECT avg(wage) FROM pay_survey GROUP BY occupation
--? How many union members are there?
SELECT count(*) FROM pay_survey WHERE "union"='yes'
--? average wage in manufacturing
SELECT avg(wage) FROM pay_survey WHERE sector='manufacturing'
--? How many women are in management?
SELECT count(*) FROM pay_survey WHERE gender='female' AND occupation='management'
--? Average years of experience in sales
SELECT avg(experience) FROM pay_survey WHERE occupation='sales'
--? median wage in the south
SELECT median(wage) FROM pay_survey WHERE region='south'
--? Number of people by sector
SELECT count(*) FROM pay_survey GROUP BY sector
--? What's the gender pay gap?
/*among*/ SELECT avg(wage) FROM pay_survey GROUP BY gender
/*among*/ SELECT median(wage) FROM pay_survey GROUP BY gender
/*among*/ SELECT avg(wage) FILTER(gender='male')-avg(wage) FILTER(gender='female') FROM pay_survey
/*among*/ SELECT 1-avg(wage) FILTER(gender='female')/avg(wage) FILTER(gender='male') FROM pay_survey
--? How many make less than $5 an hour?
SELECT count(*) FROM pay_survey WHERE wage<5
--? How much schooling do managers have?
SELECT avg(education) FROM pay_survey WHERE occupation='management'
SELECT median(education) FROM pay_survey WHERE occupation='management'
--? Which line of work pays worst?
/*first*/ SELECT occupation FROM pay_survey GROUP BY 1 ORDER BY avg(wage)
--? What do under-25s earn?
SELECT avg(wage) FROM pay_survey WHERE age<25
SELECT median(wage) FROM pay_survey WHERE age<25
--? Union membership rate by sector
SELECT avg(("union"='yes')::INT) FROM pay_survey GROUP BY sector
--? What share of office staff are women?
/*among*/ SELECT avg((gender='female')::INT) FROM pay_survey WHERE occupation='office'
--? percent married
/*among*/ SELECT avg((married='yes')::INT) FROM pay_survey
--? Do union members earn more than non-members?
/*among*/ SELECT avg(wage) FROM pay_survey GROUP BY "union"
--? Construction vs manufacturing average wage
/*among*/ SELECT avg(wage) FROM pay_survey WHERE sector IN ('construction','manufacturing') GROUP BY sector
--? Are the women older than the men on average?
/*among*/ SELECT avg(age) FROM pay_survey GROUP BY gender
--? Which occupation has the most union members?
/*first*/ SELECT occupation FROM pay_survey WHERE "union"='yes' GROUP BY 1 ORDER BY count(*) DESC
--? Top 3 occupations by average experience
SELECT occupation FROM pay_survey GROUP BY 1 ORDER BY avg(experience) DESC LIMIT 3
--? Average wage by occupation >> women only
SELECT avg(wage) FROM pay_survey WHERE gender='female' GROUP BY occupation
--? How many women are in management? >> and men?
SELECT count(*) FROM pay_survey WHERE gender='male' AND occupation='management'
--? average wage in manufacturing >> what about average age?
SELECT avg(age) FROM pay_survey WHERE sector='manufacturing'
--? How much have wages risen since 1980?
--? How many work part time?
