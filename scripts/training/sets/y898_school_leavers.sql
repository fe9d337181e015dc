-- today: 1987-01-10
-- weight: 3
-- offers: false
CREATE TABLE college_distance AS SELECT * FROM rdataset('AER/CollegeDistance');
--? How many students are in the survey?
SELECT count(*) FROM college_distance
--? Average test score
SELECT avg(score) FROM college_distance
--? students by ethnicity
SELECT count(*) FROM college_distance GROUP BY ethnicity
--? average years of education for women
SELECT avg(education) FROM college_distance WHERE gender='female'
--? How many low income students are in the west?
SELECT count(*) FROM college_distance WHERE income='low' AND region='west'
--? average tuition by region
SELECT avg(tuition) FROM college_distance GROUP BY region
--? number of Hispanic students at urban schools
SELECT count(*) FROM college_distance WHERE ethnicity='hispanic' AND urban='yes'
--? Average score by family income
SELECT avg(score) FROM college_distance GROUP BY income
--? How far away is college for the average kid?
SELECT avg(distance) FROM college_distance
SELECT avg(distance)*10 FROM college_distance
--? how many have a dad with a degree
SELECT count(*) FROM college_distance WHERE fcollege='yes'
--? How well do the boys do?
SELECT avg(score) FROM college_distance WHERE gender='male'
--? how many come from poorer families
SELECT count(*) FROM college_distance WHERE income='low'
--? What share of families own their home?
/*among*/ SELECT avg((home='yes')::INT) FROM college_distance
--? percent with at least 16 years of education
/*among*/ SELECT avg((education>=16)::INT) FROM college_distance
--? What share of Hispanic students are low income?
/*among*/ SELECT avg((income='low')::INT) FROM college_distance WHERE ethnicity='hispanic'
--? Do girls score higher than boys?
/*among*/ SELECT avg(score) FROM college_distance GROUP BY gender
--? years of education, high vs low income
/*among*/ SELECT avg(education) FROM college_distance GROUP BY income
--? Are urban students closer to a college than the rest?
/*among*/ SELECT avg(distance) FROM college_distance GROUP BY urban
--? Which ethnic group has the lowest average score?
/*first*/ SELECT ethnicity FROM college_distance GROUP BY ethnicity ORDER BY -avg(score) DESC NULLS LAST LIMIT 1
--? which region has the higher unemployment
/*first*/ SELECT region FROM college_distance GROUP BY region ORDER BY avg(unemp) DESC NULLS LAST LIMIT 1
--? Average test score >> by ethnicity
SELECT avg(score) FROM college_distance GROUP BY ethnicity
--? average years of education for women >> and men?
SELECT avg(education) FROM college_distance WHERE gender='male'
--? How many students are in the survey? >> just those whose mother went to college
SELECT count(*) FROM college_distance WHERE mcollege='yes'
--? Average student debt
--? which college is most popular?
