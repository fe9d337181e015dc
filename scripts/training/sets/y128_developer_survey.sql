-- today: 2017-03-25
-- weight: 3
CREATE TABLE stackoverflow AS SELECT * FROM rdataset('modeldata/stackoverflow');
--? average salary by country
SELECT avg(Salary) FROM stackoverflow GROUP BY Country
--? How many respondents are in Germany?
SELECT count(*) FROM stackoverflow WHERE Country='Germany'
--? median salary in the US
SELECT median(Salary) FROM stackoverflow WHERE Country='United States'
--? how many data scientists answered
SELECT sum(Data_scientist) FROM stackoverflow
--? Average career satisfaction in India
SELECT avg(CareerSatisfaction) FROM stackoverflow WHERE Country='India'
--? remote web developers count
SELECT count(*) FROM stackoverflow WHERE Remote='Remote' AND Web_developer=1
--? how many people earn over 100k
SELECT count(*) FROM stackoverflow WHERE Salary>100000
--? What do Brits make on average?
SELECT avg(Salary) FROM stackoverflow WHERE Country='United Kingdom'
--? where are devs happiest
/*first*/ SELECT Country FROM stackoverflow GROUP BY 1 ORDER BY avg(CareerSatisfaction) DESC
--? how many work from home
SELECT count(*) FROM stackoverflow WHERE Remote='Remote'
--? How many code for fun?
SELECT sum(Hobby) FROM stackoverflow
--? what do DBAs get paid
SELECT avg(Salary) FROM stackoverflow WHERE Database_administrator=1
SELECT median(Salary) FROM stackoverflow WHERE Database_administrator=1
--? What percent contribute to open source?
/*among*/ SELECT avg(OpenSource) FROM stackoverflow
--? share working remotely by country
SELECT avg((Remote='Remote')::INT) FROM stackoverflow GROUP BY Country
--? what proportion of Canadians are mobile developers
/*among*/ SELECT avg(Mobile_developer) FROM stackoverflow WHERE Country='Canada'
--? Do remote workers earn more than the rest?
/*among*/ SELECT avg(Salary) FROM stackoverflow GROUP BY Remote
/*among*/ SELECT median(Salary) FROM stackoverflow GROUP BY Remote
--? Canada vs Germany average pay
/*among*/ SELECT avg(Salary) FROM stackoverflow WHERE Country IN ('Canada','Germany') GROUP BY Country
--? How does pay change with years of experience?
SELECT avg(Salary) FROM stackoverflow GROUP BY YearsCodedJob
SELECT median(Salary) FROM stackoverflow GROUP BY YearsCodedJob
--? Which company size pays best?
/*first*/ SELECT CompanySizeNumber FROM stackoverflow GROUP BY 1 ORDER BY avg(Salary) DESC
--? top 3 countries by number of responses
SELECT Country FROM stackoverflow GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
SELECT Country,count(*) FROM stackoverflow GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? median salary in the US >> for DevOps people
SELECT median(Salary) FROM stackoverflow WHERE Country='United States' AND DevOps=1
--? how many data scientists answered >> what's their average salary?
SELECT avg(Salary) FROM stackoverflow WHERE Data_scientist=1
--? how many people earn over 100k >> by country
SELECT count(*) FROM stackoverflow WHERE Salary>100000 GROUP BY Country
SELECT count(*) FILTER(Salary>100000) FROM stackoverflow GROUP BY Country
--? Which programming language pays the most?
--? average age of our respondents
