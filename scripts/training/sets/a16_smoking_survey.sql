-- today: 2010-03-01
-- offers: false
CREATE TABLE smoking AS FROM rdataset('openintro/smoking');
--? How many people took the survey?
SELECT count(*) FROM smoking
--? number of smokers by region
SELECT count(*) FROM smoking WHERE smoke='Yes' GROUP BY region
--? average age of respondents in Wales
SELECT avg(age) FROM smoking WHERE region='Wales'
--? how many divorced women
SELECT count(*) FROM smoking WHERE gender='Female' AND marital_status='Divorced'
--? respondents per income bracket
SELECT count(*) FROM smoking GROUP BY gross_income
--? average cigarettes on a weekday among smokers
SELECT avg(amt_weekdays) FROM smoking WHERE smoke='Yes'
--? smokers under 25, how many
SELECT count(*) FROM smoking WHERE smoke='Yes' AND age<25
--? ethnicity breakdown
SELECT count(*) FROM smoking GROUP BY ethnicity
--? how many only smoke roll-ups
SELECT count(*) FROM smoking WHERE type='Hand-Rolled'
--? how old is the oldest smoker
SELECT max(age) FROM smoking WHERE smoke='Yes'
--? how many wouldn't tell us what they earn
SELECT count(*) FROM smoking WHERE gross_income='Refused'
--? how many get through 20 or more a day at weekends
SELECT count(*) FROM smoking WHERE amt_weekends>=20
--? how many graduates don't smoke
SELECT count(*) FROM smoking WHERE highest_qualification='Degree' AND smoke='No'
--? where do most of the respondents live
/*first*/ SELECT region FROM smoking GROUP BY 1 ORDER BY count(*) DESC
--? overall smoking rate
/*among*/ SELECT avg((smoke='Yes')::INT) FROM smoking
--? percent who smoke by marital status
SELECT avg((smoke='Yes')::INT) FROM smoking GROUP BY marital_status
--? what share of smokers are women
/*among*/ SELECT avg((gender='Female')::INT) FROM smoking WHERE smoke='Yes'
--? proportion of over 65s with no qualifications
/*among*/ SELECT avg((highest_qualification='No Qualification')::INT) FROM smoking WHERE age>65
/*among*/ SELECT avg((highest_qualification='No Qualification')::INT) FROM smoking WHERE age>=65
--? are men more likely to smoke than women
/*among*/ SELECT avg((smoke='Yes')::INT) FROM smoking GROUP BY gender
--? do people smoke more at weekends than during the week?
/*among*/ SELECT avg(amt_weekends), avg(amt_weekdays) FROM smoking
--? are smokers younger than non smokers
/*among*/ SELECT avg(age) FROM smoking GROUP BY smoke
--? region with the highest smoking rate
/*first*/ SELECT region FROM smoking GROUP BY 1 ORDER BY avg((smoke='Yes')::INT) DESC
--? which education level is least likely to smoke
/*first*/ SELECT highest_qualification FROM smoking GROUP BY 1 ORDER BY avg((smoke='Yes')::INT)
--? three most common nationalities
SELECT nationality FROM smoking GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? smoking rate by age in 10 year bands
SELECT avg((smoke='Yes')::INT) FROM smoking GROUP BY age//10
--? what % smoke in London >> and Scotland?
/*among*/ SELECT avg((smoke='Yes')::INT) FROM smoking WHERE region='Scotland'
--? how many single people smoke >> split by sex
SELECT count(*) FROM smoking WHERE marital_status='Single' AND smoke='Yes' GROUP BY gender
--? average weekend cigarettes by region >> men only
SELECT avg(amt_weekends) FROM smoking WHERE gender='Male' GROUP BY region
--? how many have tried to quit
--? most popular cigarette brand
