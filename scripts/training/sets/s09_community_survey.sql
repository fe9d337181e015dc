-- today: 2013-09-20
CREATE TABLE acs AS SELECT income::INT AS "Annual Income", employment AS "Employment Status", hrs_work::INT AS "Hours Worked per Week", race AS Race, age AS Age, gender AS Gender, citizen AS "US Citizen", time_to_work::INT AS "Travel Time to Work (min)", lang AS "Language at Home", married AS Married, edu AS Education, disability AS Disability, birth_qrtr AS "Birth Quarter" FROM rdataset('openintro/acs12');
--? how many respondents are unemployed
SELECT count(*) FROM acs WHERE "Employment Status"='unemployed'
--? average income by education
SELECT avg("Annual Income") FROM acs GROUP BY Education
SELECT avg("Annual Income") FROM acs WHERE Education IS NOT NULL GROUP BY Education
--? median age
SELECT median(Age) FROM acs
--? average commute
SELECT avg("Travel Time to Work (min)") FROM acs
--? respondents by race
SELECT count(*) FROM acs GROUP BY Race
--? How many married women are in the sample?
SELECT count(*) FROM acs WHERE Married='yes' AND Gender='female'
--? highest income reported
SELECT max("Annual Income") FROM acs
--? which race has the highest average income
/*first*/ SELECT Race FROM acs GROUP BY 1 ORDER BY avg("Annual Income") DESC
--? number of non citizens
SELECT count(*) FROM acs WHERE "US Citizen"='no'
--? median income of employed men
SELECT median("Annual Income") FROM acs WHERE "Employment Status"='employed' AND Gender='male'
--? how many people earn more than 100k
SELECT count(*) FROM acs WHERE "Annual Income">100000
--? avg weekly hours for people with a disabilty
SELECT avg("Hours Worked per Week") FROM acs WHERE Disability='yes'
--? how many left income blank
SELECT count(*) FROM acs WHERE "Annual Income" IS NULL
--? how many aged 65 and over are employed
SELECT count(*) FROM acs WHERE Age>=65 AND "Employment Status"='employed'
--? disability rate by race
SELECT avg((Disability='yes')::INT) FROM acs GROUP BY Race
--? men vs women average income
/*among*/ SELECT avg("Annual Income") FROM acs GROUP BY Gender
--? what percent speak English at home
/*among*/ SELECT avg(("Language at Home"='english')::INT) FROM acs
/*among*/ SELECT count_if("Language at Home"='english')/count(*) FROM acs
--? share of people over 30 who are married
/*among*/ SELECT avg((Married='yes')::INT) FROM acs WHERE Age>30
--? unemployment rate
/*among*/ SELECT count_if("Employment Status"='unemployed')/count_if("Employment Status" IN ('employed','unemployed')) FROM acs
--? what share of total income goes to people with a grad degree
/*among*/ SELECT sum("Annual Income") FILTER(Education='grad')/sum("Annual Income") FROM acs
--? correlation of hours worked and income
/*among*/ SELECT corr("Hours Worked per Week","Annual Income") FROM acs
--? number of people in 10 year age bands
SELECT count(*) FROM acs GROUP BY Age//10
--? Do married people have longer commutes than unmarried?
/*among*/ SELECT avg("Travel Time to Work (min)") FROM acs GROUP BY Married
--? how many earn above the average income
SELECT count(*) FROM acs WHERE "Annual Income">(SELECT avg("Annual Income") FROM acs)
--? average hours worked by gender >> college educated only
SELECT avg("Hours Worked per Week") FROM acs WHERE Education='college' GROUP BY Gender
SELECT avg("Hours Worked per Week") FROM acs WHERE Education IN ('college','grad') GROUP BY Gender
--? how many are under 18 >> split by gender
SELECT count(*) FROM acs WHERE Age<18 GROUP BY Gender
--? average income of asian respondents >> median instead
SELECT median("Annual Income") FROM acs WHERE Race='asian'
--? average income by state
--? how many commute by car
--? average household size
