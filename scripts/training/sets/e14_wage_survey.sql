-- today: 2019-03-01
-- offers: false
CREATE TABLE gss_wages AS FROM rdataset('stevedata/gss_wages') WHERE year>=2010 AND age BETWEEN 30 AND 42;
--? Average income by education level
SELECT avg(realrinc) FROM gss_wages GROUP BY educcat
SELECT avg(realrinc) FROM gss_wages WHERE educcat IS NOT NULL GROUP BY educcat
--? How many respondents in 2016?
SELECT count(*) FROM gss_wages WHERE year=2016
--? median income of full-time workers
SELECT median(realrinc) FROM gss_wages WHERE wrkstat='Full-Time'
--? Count by marital status
SELECT count(*) FROM gss_wages GROUP BY maritalcat
SELECT count(*) FROM gss_wages WHERE maritalcat IS NOT NULL GROUP BY maritalcat
--? average age of people in sales
SELECT avg(age) FROM gss_wages WHERE occrecode='Sales'
--? How many divorced women are in the sample?
SELECT count(*) FROM gss_wages WHERE maritalcat='Divorced' AND gender='Female'
--? mean prestige score for service jobs
SELECT avg(prestg10) FROM gss_wages WHERE occrecode='Service'
--? How many have an income above 50,000?
SELECT count(*) FROM gss_wages WHERE realrinc>50000
--? How many kids do married people have on average?
SELECT avg(childs) FROM gss_wages WHERE maritalcat='Married'
--? what do construction workers make
SELECT avg(realrinc) FROM gss_wages WHERE occrecode='Construction/Extraction'
SELECT median(realrinc) FROM gss_wages WHERE occrecode='Construction/Extraction'
--? How many didn't finish high school?
SELECT count(*) FROM gss_wages WHERE educcat='Less Than High School'
--? how many people didn't tell us what they earn
SELECT count(*) FROM gss_wages WHERE realrinc IS NULL
--? Which line of work is the most respected?
/*first*/ SELECT occrecode FROM gss_wages GROUP BY 1 ORDER BY avg(prestg10) DESC
--? number of mothers working full time
SELECT count(*) FROM gss_wages WHERE gender='Female' AND childs>0 AND wrkstat='Full-Time'
--? What percentage are childless?
/*among*/ SELECT avg((childs=0)::INT) FROM gss_wages
--? share working part time, by gender
SELECT avg((wrkstat='Part-Time')::INT) FROM gss_wages GROUP BY gender
--? Women's average income as a percent of men's
/*among*/ SELECT avg(realrinc) FILTER (gender='Female')/avg(realrinc) FILTER (gender='Male') FROM gss_wages
--? what proportion have a bachelor's or higher
/*among*/ SELECT avg((educcat IN ('Bachelor','Graduate'))::INT) FROM gss_wages
--? Do married people earn more than those who never married?
/*among*/ SELECT avg(realrinc) FROM gss_wages WHERE maritalcat IN ('Married','Never Married') GROUP BY maritalcat
--? average earnings 2010 vs 2018
/*among*/ SELECT avg(realrinc) FROM gss_wages WHERE year IN (2010,2018) GROUP BY year
--? Is a graduate degree worth more than a bachelor's, income wise?
/*among*/ SELECT avg(realrinc) FROM gss_wages WHERE educcat IN ('Bachelor','Graduate') GROUP BY educcat
--? Three best paying occupation groups
SELECT occrecode FROM gss_wages WHERE occrecode IS NOT NULL GROUP BY 1 ORDER BY avg(realrinc) DESC LIMIT 3
--? Which occupation is the most female dominated?
/*first*/ SELECT occrecode FROM gss_wages WHERE occrecode IS NOT NULL GROUP BY 1 ORDER BY avg((gender='Female')::INT) DESC
--? which education group has the biggest families
/*first*/ SELECT educcat FROM gss_wages WHERE educcat IS NOT NULL GROUP BY 1 ORDER BY avg(childs) DESC
--? How has median income moved over the years?
SELECT median(realrinc) FROM gss_wages GROUP BY year
--? Average income by gender >> professionals only
SELECT avg(realrinc) FROM gss_wages WHERE occrecode='Professional' GROUP BY gender
--? How many are unemployed? >> per year
SELECT count(*) FROM gss_wages WHERE wrkstat='Unemployed, Laid Off' GROUP BY year
--? most common occupation group >> for men?
/*first*/ SELECT occrecode FROM gss_wages WHERE gender='Male' AND occrecode IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
--? Which state has the highest incomes?
--? do union members earn more
