-- today: 2019-01-15
-- weight: 3
CREATE TABLE gss_wages AS SELECT * FROM rdataset('stevedata/gss_wages') WHERE year>=2008;
--? How many respondents in 2018?
SELECT count(*) FROM gss_wages WHERE year=2018
--? average income by education
SELECT avg(realrinc) FROM gss_wages GROUP BY educcat
--? How many people work part-time?
SELECT count(*) FROM gss_wages WHERE wrkstat='Part-Time'
--? Median income of full-time women
SELECT median(realrinc) FROM gss_wages WHERE wrkstat='Full-Time' AND gender='Female'
--? average age of retired respondents
SELECT avg(age) FROM gss_wages WHERE wrkstat='Retired'
--? respondents by marital status last year
SELECT count(*) FROM gss_wages WHERE year=2018 AND maritalcat IS NOT NULL GROUP BY maritalcat
SELECT count(*) FROM gss_wages WHERE year=2018 GROUP BY maritalcat
--? Average number of children for married people
SELECT avg(childs) FROM gss_wages WHERE maritalcat='Married'
--? What do salespeople make?
SELECT avg(realrinc) FROM gss_wages WHERE occrecode='Sales'
SELECT median(realrinc) FROM gss_wages WHERE occrecode='Sales'
--? which line of work pays best
/*first*/ SELECT occrecode FROM gss_wages WHERE occrecode IS NOT NULL GROUP BY 1 ORDER BY avg(realrinc) DESC
--? How many have no kids?
SELECT count(*) FROM gss_wages WHERE childs=0
--? how many lost their jobs or are looking for one
SELECT count(*) FROM gss_wages WHERE wrkstat='Unemployed, Laid Off'
--? What do dropouts earn?
SELECT avg(realrinc) FROM gss_wages WHERE educcat='Less Than High School'
SELECT median(realrinc) FROM gss_wages WHERE educcat='Less Than High School'
--? What share of respondents are divorced?
/*among*/ SELECT avg((maritalcat='Divorced')::INT) FROM gss_wages
/*among*/ SELECT count(*) FILTER (maritalcat='Divorced')/count(*) FROM gss_wages
--? percent of men working full-time in 2016
/*among*/ SELECT avg((wrkstat='Full-Time')::INT) FROM gss_wages WHERE gender='Male' AND year=2016
/*among*/ SELECT count(*) FILTER (wrkstat='Full-Time')/count(*) FROM gss_wages WHERE gender='Male' AND year=2016
--? Share of women in each occupation group
SELECT avg((gender='Female')::INT) FROM gss_wages WHERE occrecode IS NOT NULL GROUP BY occrecode
SELECT avg((gender='Female')::INT) FROM gss_wages GROUP BY occrecode
--? Do men earn more than women?
/*among*/ SELECT avg(realrinc) FROM gss_wages GROUP BY gender
/*among*/ SELECT median(realrinc) FROM gss_wages GROUP BY gender
--? average income over the years
SELECT avg(realrinc) FROM gss_wages GROUP BY year
--? How did average income change from 2008 to 2018?
/*among*/ SELECT avg(realrinc) FROM gss_wages WHERE year IN (2008,2018) GROUP BY year
/*among*/ SELECT avg(realrinc) FILTER (year=2018)-avg(realrinc) FILTER (year=2008) FROM gss_wages
/*among*/ SELECT avg(realrinc) FILTER (year=2018)/avg(realrinc) FILTER (year=2008)-1 FROM gss_wages
SELECT avg(realrinc) FROM gss_wages GROUP BY year
--? Top 3 occupation groups by number of people
SELECT occrecode FROM gss_wages WHERE occrecode IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? which marital status has the lowest average income
/*first*/ SELECT maritalcat FROM gss_wages WHERE maritalcat IS NOT NULL GROUP BY 1 ORDER BY avg(realrinc)
--? How many respondents in 2018? >> and 2010?
SELECT count(*) FROM gss_wages WHERE year=2010
--? Median income of full-time women >> and men?
SELECT median(realrinc) FROM gss_wages WHERE wrkstat='Full-Time' AND gender='Male'
--? How many people work part-time? >> by gender
SELECT count(*) FROM gss_wages WHERE wrkstat='Part-Time' GROUP BY gender
--? average hours worked per week
--? Which state has the highest incomes?
