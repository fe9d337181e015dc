-- today: 1997-03-01
-- offers: false
CREATE TABLE health_survey AS SELECT * EXCLUDE(n) FROM (SELECT *, row_number() OVER () n FROM rdataset('AER/HealthInsurance')) WHERE n%3=0;
--? How many people took part in the survey?
SELECT count(*) FROM health_survey
--? How many respondents are there in each region?
SELECT count(*) FROM health_survey GROUP BY region
--? What is the average age of those with insurance?
SELECT avg(age) FROM health_survey WHERE insurance='yes'
--? How many married women are in the sample?
SELECT count(*) FROM health_survey WHERE married='yes' AND gender='female'
--? What is the average family size by region?
SELECT avg(family) FROM health_survey GROUP BY region
--? Give me a count of the self-employed by education.
SELECT count(*) FROM health_survey WHERE selfemp='yes' GROUP BY education
--? How many respondents in the West are 55 or older?
SELECT count(*) FROM health_survey WHERE region='west' AND age>=55
--? What is the largest family size reported?
SELECT max(family) FROM health_survey
--? How many people have no cover?
SELECT count(*) FROM health_survey WHERE insurance='no'
--? How many respondents live on their own?
SELECT count(*) FROM health_survey WHERE family=1
--? How many men work for themselves?
SELECT count(*) FROM health_survey WHERE gender='male' AND selfemp='yes'
--? How many people have a postgraduate degree?
SELECT count(*) FROM health_survey WHERE education IN ('master','phd')
--? How many are in poor health and also uninsured?
SELECT count(*) FROM health_survey WHERE health='no' AND insurance='no'
--? How old are the unmarried respondents on average?
SELECT avg(age) FROM health_survey WHERE married='no'
--? What percentage of people are insured?
/*among*/ SELECT avg((insurance='yes')::INT) FROM health_survey
--? What is the uninsured rate at each education level?
SELECT avg((insurance='no')::INT) FROM health_survey GROUP BY education
--? What share of the uninsured live in the South?
/*among*/ SELECT avg((region='south')::INT) FROM health_survey WHERE insurance='no'
--? What proportion of people over 50 report a health limitation?
/*among*/ SELECT avg(("limit"='yes')::INT) FROM health_survey WHERE age>50
--? Are the self-employed less likely to be insured than everyone else?
/*among*/ SELECT avg((insurance='yes')::INT) FROM health_survey GROUP BY selfemp
--? How does the coverage rate compare between men and women?
/*among*/ SELECT avg((insurance='yes')::INT) FROM health_survey GROUP BY gender
--? Do uninsured people have bigger families than insured people?
/*among*/ SELECT avg(family) FROM health_survey GROUP BY insurance
--? Which region has the lowest coverage rate?
/*first*/ SELECT region FROM health_survey GROUP BY 1 ORDER BY avg((insurance='yes')::INT)
--? What are the three most common education levels?
SELECT education FROM health_survey GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? Which region is the healthiest?
/*first*/ SELECT region FROM health_survey GROUP BY 1 ORDER BY avg((health='yes')::INT) DESC
--? Show the share insured for under 30s, 30 to 49, and 50 and over.
SELECT avg((insurance='yes')::INT) FROM health_survey GROUP BY age<30,age<50
--? How many people in the Midwest are uninsured? >> And in the Northeast?
SELECT count(*) FROM health_survey WHERE region='northeast' AND insurance='no'
--? What percentage of married people have insurance? >> Break that down by region.
SELECT avg((insurance='yes')::INT) FROM health_survey WHERE married='yes' GROUP BY region
--? How many respondents have a bachelor's degree? >> What is their average age?
SELECT avg(age) FROM health_survey WHERE education='bachelor'
--? What is the average premium people pay?
--? Are low-income households less likely to be covered?
