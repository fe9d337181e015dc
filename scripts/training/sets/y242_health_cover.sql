-- today: 1997-01-20
-- weight: 3
CREATE TABLE health_insurance_survey AS SELECT * FROM rdataset('AER/HealthInsurance');
--? How many people did we survey?
SELECT count(*) FROM health_insurance_survey
--? respondents by region
SELECT count(*) FROM health_insurance_survey GROUP BY region
--? How many in the south have insurance?
SELECT count(*) FROM health_insurance_survey WHERE region='south' AND insurance='yes'
--? average family size
SELECT avg(family) FROM health_insurance_survey
--? How many married women are there?
SELECT count(*) FROM health_insurance_survey WHERE married='yes' AND gender='female'
--? Average age by education level
SELECT avg(age) FROM health_insurance_survey GROUP BY education
--? number of self-employed under 30
SELECT count(*) FROM health_insurance_survey WHERE selfemp='yes' AND age<30
--? How many people have no cover?
SELECT count(*) FROM health_insurance_survey WHERE insurance='no'
--? how many live alone
SELECT count(*) FROM health_insurance_survey WHERE family=1
--? How many have a doctorate?
SELECT count(*) FROM health_insurance_survey WHERE education='phd'
--? how old are people who work for themselves, on average
SELECT avg(age) FROM health_insurance_survey WHERE selfemp='yes'
--? How many African Americans took part?
SELECT count(*) FROM health_insurance_survey WHERE ethnicity='afam'
--? What percent are uninsured?
/*among*/ SELECT avg((insurance='no')::INT) FROM health_insurance_survey
--? insurance rate by region
SELECT avg((insurance='yes')::INT) FROM health_insurance_survey GROUP BY region
--? What share of over 55s are in good health?
/*among*/ SELECT avg((health='yes')::INT) FROM health_insurance_survey WHERE age>55
/*among*/ SELECT avg((health='yes')::INT) FROM health_insurance_survey WHERE age>=55
--? Are women more likely to be insured than men?
/*among*/ SELECT avg((insurance='yes')::INT) FROM health_insurance_survey GROUP BY gender
--? family size west vs northeast
/*among*/ SELECT avg(family) FROM health_insurance_survey WHERE region IN ('west','northeast') GROUP BY region
--? Are the uninsured younger than the insured?
/*among*/ SELECT avg(age) FROM health_insurance_survey GROUP BY insurance
/*among*/ SELECT median(age) FROM health_insurance_survey GROUP BY insurance
--? Which region has the most people without insurance?
/*first*/ SELECT region FROM health_insurance_survey WHERE insurance='no' GROUP BY 1 ORDER BY count(*) DESC
--? which education level has the lowest insured rate
/*first*/ SELECT education FROM health_insurance_survey GROUP BY 1 ORDER BY avg((insurance='yes')::INT)
--? How many in the south have insurance? >> and the midwest?
SELECT count(*) FROM health_insurance_survey WHERE region='midwest' AND insurance='yes'
--? respondents by region >> only the self-employed
SELECT count(*) FROM health_insurance_survey WHERE selfemp='yes' GROUP BY region
--? average family size >> by ethnicity
SELECT avg(family) FROM health_insurance_survey GROUP BY ethnicity
--? What's the average premium people pay?
--? how many uninsured in Texas
