-- today: 2001-01-15
-- weight: 3
CREATE TABLE cle_sac AS SELECT * FROM rdataset('openintro/cle_sac');
--? Average income in Cleveland
SELECT avg(personal_income) FROM cle_sac WHERE city='Cleveland'
--? How many people did we survey?
SELECT count(*) FROM cle_sac
--? median age by city
SELECT median(age) FROM cle_sac GROUP BY city
--? how many women in Sacramento
SELECT count(*) FROM cle_sac WHERE sex='Female' AND city='Sacramento'
--? Breakdown by marital status
SELECT count(*) FROM cle_sac GROUP BY marital_status
--? average income by race
SELECT avg(personal_income) FROM cle_sac GROUP BY race
--? How many people make over 50k?
SELECT count(*) FROM cle_sac WHERE personal_income>50000
--? divorced men count
SELECT count(*) FROM cle_sac WHERE sex='Male' AND marital_status='Divorced'
--? How old is our oldest respondent?
SELECT max(age) FROM cle_sac
/*among*/ SELECT max(age) FROM cle_sac
--? how many have lost a husband or wife
SELECT count(*) FROM cle_sac WHERE marital_status='Widowed'
--? What do ladies in Ohio earn on average?
SELECT avg(personal_income) FROM cle_sac WHERE sex='Female' AND state='Ohio'
--? How many minors are in the sample?
SELECT count(*) FROM cle_sac WHERE age<18
--? What percent of Cleveland respondents are Black?
/*among*/ SELECT avg((race='Black')::INT) FROM cle_sac WHERE city='Cleveland'
--? share of people 65 or older
/*among*/ SELECT avg((age>=65)::INT) FROM cle_sac
--? What proportion are married?
/*among*/ SELECT avg((marital_status LIKE 'Married%')::INT) FROM cle_sac
--? Do men earn more than women?
/*among*/ SELECT avg(personal_income) FROM cle_sac GROUP BY sex
/*among*/ SELECT median(personal_income) FROM cle_sac GROUP BY sex
--? Cleveland vs Sacramento median income
/*among*/ SELECT median(personal_income) FROM cle_sac GROUP BY city
--? Are widowed people older than divorced people on average?
/*among*/ SELECT avg(age) FROM cle_sac WHERE marital_status IN ('Widowed','Divorced') GROUP BY marital_status
--? Which marital status has the highest average income?
/*first*/ SELECT marital_status FROM cle_sac GROUP BY 1 ORDER BY avg(personal_income) DESC
--? 5 highest incomes
SELECT personal_income FROM cle_sac ORDER BY personal_income DESC LIMIT 5
--? Average income in Cleveland >> and Sacramento?
SELECT avg(personal_income) FROM cle_sac WHERE city='Sacramento'
--? How many people did we survey? >> by gender
SELECT count(*) FROM cle_sac GROUP BY sex
--? average income by race >> only in California
SELECT avg(personal_income) FROM cle_sac WHERE state='California' GROUP BY race
--? average income by education level
--? How many people are unemployed?
