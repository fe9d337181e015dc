-- today: 2001-01-15
-- weight: 3
CREATE TABLE census_sample AS SELECT * FROM rdataset('openintro/census');
--? Median family income
SELECT median(total_family_income) FROM census_sample
--? How many people are from Texas?
SELECT count(*) FROM census_sample WHERE state_fips_code='Texas'
--? average personal income by sex
SELECT avg(total_personal_income) FROM census_sample GROUP BY sex
--? People by marital status
SELECT count(*) FROM census_sample GROUP BY marital_status
--? Average age in Florida
SELECT avg(age) FROM census_sample WHERE state_fips_code='Florida'
--? How many women are widowed?
SELECT count(*) FROM census_sample WHERE sex='Female' AND marital_status='Widowed'
--? How many have a family income over $100,000?
SELECT count(*) FROM census_sample WHERE total_family_income>100000
--? How many minors are in the sample?
SELECT count(*) FROM census_sample WHERE age<18
--? What do Californians earn on average?
SELECT avg(total_personal_income) FROM census_sample WHERE state_fips_code='California'
--? How many individuals make six figures?
SELECT count(*) FROM census_sample WHERE total_personal_income>=100000
--? How old is the average divorcee?
SELECT avg(age) FROM census_sample WHERE marital_status='Divorced'
SELECT avg(age) FROM census_sample WHERE marital_status='Divorced' AND sex='Female'
--? How many African Americans are there?
SELECT count(*) FROM census_sample WHERE race_general='Black'
--? What percent are 65 or older?
/*among*/ SELECT avg((age>=65)::INT) FROM census_sample
--? Share of people by race
SELECT count(*)/500 FROM census_sample GROUP BY race_general
--? What share of men have never married?
/*among*/ SELECT avg((marital_status='Never married/single')::INT) FROM census_sample WHERE sex='Male'
--? Do men earn more than women?
/*among*/ SELECT avg(total_personal_income) FROM census_sample GROUP BY sex
/*among*/ SELECT median(total_personal_income) FROM census_sample GROUP BY sex
--? Average family income, New York vs California
/*among*/ SELECT avg(total_family_income) FROM census_sample WHERE state_fips_code IN ('New York','California') GROUP BY state_fips_code
--? Compare median family income for Black and White people
/*among*/ SELECT median(total_family_income) FROM census_sample WHERE race_general IN ('Black','White') GROUP BY race_general
--? Which state has the most people?
/*first*/ SELECT state_fips_code FROM census_sample GROUP BY 1 ORDER BY count(*) DESC
--? Top 3 states by average family income
SELECT state_fips_code FROM census_sample GROUP BY 1 ORDER BY avg(total_family_income) DESC LIMIT 3
--? Median family income >> in Ohio
SELECT median(total_family_income) FROM census_sample WHERE state_fips_code='Ohio'
--? How many people are from Texas? >> by sex
SELECT count(*) FROM census_sample WHERE state_fips_code='Texas' GROUP BY sex
--? Average age in Florida >> and Pennsylvania?
SELECT avg(age) FROM census_sample WHERE state_fips_code='Pennsylvania'
--? How many own their home?
--? How has family income changed since 1990?
