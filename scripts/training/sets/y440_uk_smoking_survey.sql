-- today: 2006-01-15
-- weight: 3
CREATE TABLE smoking_survey AS SELECT * FROM rdataset('openintro/smoking');
--? How many people smoke?
SELECT count(*) FROM smoking_survey WHERE smoke='Yes'
--? smokers by region
SELECT count(*) FROM smoking_survey WHERE smoke='Yes' GROUP BY region
--? Average age of smokers
SELECT avg(age) FROM smoking_survey WHERE smoke='Yes'
--? How many women in Scotland took part?
SELECT count(*) FROM smoking_survey WHERE gender='Female' AND region='Scotland'
--? Respondents by marital status
SELECT count(*) FROM smoking_survey GROUP BY marital_status
--? How many smokers are under 25?
SELECT count(*) FROM smoking_survey WHERE smoke='Yes' AND age<25
--? Average cigarettes on weekdays by gender
SELECT avg(amt_weekdays) FROM smoking_survey GROUP BY gender
--? How many roll their own?
SELECT count(*) FROM smoking_survey WHERE type='Hand-Rolled'
SELECT count(*) FROM smoking_survey WHERE type LIKE '%Hand-Rolled'
SELECT count(*) FROM smoking_survey WHERE type<>'Packets'
--? How many graduates did we interview?
SELECT count(*) FROM smoking_survey WHERE highest_qualification='Degree'
--? How many wouldn't tell us what they earn?
SELECT count(*) FROM smoking_survey WHERE gross_income='Refused'
SELECT count(*) FROM smoking_survey WHERE gross_income IN ('Refused','Unknown')
--? What's our sample size?
SELECT count(*) FROM smoking_survey
--? How old are the Londoners on average?
SELECT avg(age) FROM smoking_survey WHERE region='London'
--? What's the smoking rate?
/*among*/ SELECT avg((smoke='Yes')::INT) FROM smoking_survey
--? Smoking rate by qualification
SELECT avg((smoke='Yes')::INT) FROM smoking_survey GROUP BY highest_qualification
--? What share of smokers are single?
/*among*/ SELECT avg((marital_status='Single')::INT) FROM smoking_survey WHERE smoke='Yes'
--? Are men more likely to smoke than women?
/*among*/ SELECT avg((smoke='Yes')::INT) FROM smoking_survey GROUP BY gender
--? Do people smoke more at weekends than on weekdays?
/*among*/ SELECT avg(amt_weekends),avg(amt_weekdays) FROM smoking_survey
/*among*/ SELECT sum(amt_weekends),sum(amt_weekdays) FROM smoking_survey
--? Smoking rate in Wales vs Scotland
/*among*/ SELECT avg((smoke='Yes')::INT) FROM smoking_survey WHERE region IN ('Wales','Scotland') GROUP BY region
--? Which region has the highest smoking rate?
/*first*/ SELECT region FROM smoking_survey GROUP BY 1 ORDER BY avg((smoke='Yes')::INT) DESC
--? Most common income band
/*first*/ SELECT gross_income FROM smoking_survey GROUP BY 1 ORDER BY count(*) DESC
--? smokers by region >> just the men
SELECT count(*) FROM smoking_survey WHERE smoke='Yes' AND gender='Male' GROUP BY region
--? Average age of smokers >> and non-smokers?
SELECT avg(age) FROM smoking_survey WHERE smoke='No'
--? How many women in Scotland took part? >> how many of them smoke?
SELECT count(*) FROM smoking_survey WHERE gender='Female' AND region='Scotland' AND smoke='Yes'
--? How many have tried to quit?
--? How many people vape?
