-- today: 2013-02-04
CREATE TABLE respondents AS FROM rdataset('openintro/acs12');
CREATE TABLE _a AS FROM respondents;
--? How many respondents are unemployed?
SELECT count(*) FROM _a WHERE employment='unemployed'
--? average income by education
SELECT avg(income) FROM _a GROUP BY edu
SELECT avg(income) FROM _a WHERE edu IS NOT NULL GROUP BY edu
--? Respondents by race
SELECT count(*) FROM _a GROUP BY race
--? median income of employed women
SELECT median(income) FROM _a WHERE employment='employed' AND gender='female'
--? How many people over 65 have a disability?
SELECT count(*) FROM _a WHERE age>65 AND disability='yes'
SELECT count(*) FROM _a WHERE age>=65 AND disability='yes'
--? What's the average age of married people?
SELECT avg(age) FROM _a WHERE married='yes'
--? number of non-citizens
SELECT count(*) FROM _a WHERE citizen='no'
--? How long is the typical commute?
SELECT avg(time_to_work) FROM _a
SELECT median(time_to_work) FROM _a
--? how many make six figures
SELECT count(*) FROM _a WHERE income>=100000
--? How many minors are in our sample?
SELECT count(*) FROM _a WHERE age<18
--? how many have a job right now
SELECT count(*) FROM _a WHERE employment='employed'
--? What do people with a master's or PhD earn?
SELECT avg(income) FROM _a WHERE edu='grad'
SELECT median(income) FROM _a WHERE edu='grad'
--? What's the unemployment rate?
/*among*/ SELECT avg((employment='unemployed')::INT) FROM _a WHERE employment IN ('employed','unemployed')
/*among*/ SELECT avg((employment='unemployed')::INT) FROM _a
--? disability rate by gender
SELECT avg((disability='yes')::INT) FROM _a GROUP BY gender
--? What percent speak English?
/*among*/ SELECT avg((lang='english')::INT) FROM _a
/*among*/ SELECT count(*) FILTER(lang='english')/count(*) FROM _a
--? Do men earn more than women?
/*among*/ SELECT avg(income) FROM _a GROUP BY gender
/*among*/ SELECT avg(income) FROM _a WHERE employment='employed' GROUP BY gender
/*among*/ SELECT median(income) FROM _a GROUP BY gender
--? average hours worked, married vs unmarried
/*among*/ SELECT avg(hrs_work) FROM _a GROUP BY married
--? Are citizens older than non-citizens on average?
/*among*/ SELECT avg(age) FROM _a GROUP BY citizen
--? Which race has the highest average income?
/*first*/ SELECT race FROM _a GROUP BY 1 ORDER BY avg(income) DESC
--? which education level works the most hours on average
/*first*/ SELECT edu FROM _a WHERE edu IS NOT NULL GROUP BY 1 ORDER BY avg(hrs_work) DESC
--? How many respondents are unemployed? >> under 30 only
SELECT count(*) FROM _a WHERE employment='unemployed' AND age<30
--? median income of employed women >> and men?
SELECT median(income) FROM _a WHERE employment='employed' AND gender='male'
--? number of non-citizens >> break that down by race
SELECT count(*) FROM _a WHERE citizen='no' GROUP BY race
--? average income by state
--? How many people drive to work?
