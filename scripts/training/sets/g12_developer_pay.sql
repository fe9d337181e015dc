-- today: 2017-12-01
-- offers: false
CREATE TABLE developers AS SELECT * EXCLUDE(_n) FROM (SELECT *, row_number() OVER () AS _n FROM rdataset('modeldata/stackoverflow')) WHERE _n%2=0;
--? average salary by country
SELECT avg(Salary) FROM developers GROUP BY Country
--? how many responses
SELECT count(*) FROM developers
--? median pay in the UK
SELECT median(Salary) FROM developers WHERE Country='United Kingdom'
--? number of data scientists
SELECT sum(Data_scientist) FROM developers
--? how many earn over 150k
SELECT count(*) FROM developers WHERE Salary>150000
--? top salary in India
SELECT max(Salary) FROM developers WHERE Country='India'
--? satisfaction by company size
SELECT avg(CareerSatisfaction) FROM developers GROUP BY CompanySizeNumber
--? web developers per country
SELECT sum(Web_developer) FROM developers GROUP BY Country
--? going rate for a devops person in the US
SELECT avg(Salary) FROM developers WHERE DevOps=1 AND Country='United States'
SELECT median(Salary) FROM developers WHERE DevOps=1 AND Country='United States'
--? how many work from home
SELECT count(*) FROM developers WHERE Remote='Remote'
--? where are devs happiest
/*first*/ SELECT Country FROM developers GROUP BY 1 ORDER BY avg(CareerSatisfaction) DESC
--? how experienced are the Germans
SELECT avg(YearsCodedJob) FROM developers WHERE Country='Germany'
--? what do testers make
SELECT avg(Salary) FROM developers WHERE Quality_assurance_engineer=1
SELECT median(Salary) FROM developers WHERE Quality_assurance_engineer=1
--? how many do both web and mobile
SELECT count(*) FROM developers WHERE Web_developer=1 AND Mobile_developer=1
--? what % code for fun
/*among*/ SELECT avg(Hobby) FROM developers
--? remote share by country
SELECT avg((Remote='Remote')::INT) FROM developers GROUP BY Country
--? share of Canadians who contribute to open source
/*among*/ SELECT avg(OpenSource) FROM developers WHERE Country='Canada'
--? what proportion score satisfaction 8 or more
/*among*/ SELECT avg((CareerSatisfaction>=8)::INT) FROM developers
--? do remote people earn more
/*among*/ SELECT avg(Salary) FROM developers GROUP BY Remote
--? Canada vs Germany pay
/*among*/ SELECT avg(Salary) FROM developers WHERE Country IN ('Canada','Germany') GROUP BY Country
--? DBAs vs sysadmins, average salary
/*among*/ SELECT avg(Salary) FILTER(Database_administrator=1), avg(Salary) FILTER(Systems_administrator=1) FROM developers
--? cheapest country to hire in
/*first*/ SELECT Country FROM developers GROUP BY 1 ORDER BY avg(Salary)
--? which company size pays best
/*first*/ SELECT CompanySizeNumber FROM developers GROUP BY 1 ORDER BY avg(Salary) DESC
--? top 2 countries for number of mobile devs
SELECT Country FROM developers GROUP BY 1 ORDER BY sum(Mobile_developer) DESC LIMIT 2
--? avg pay for 0-4, 5-9 and 10+ years experience
SELECT avg(Salary) FROM developers GROUP BY least(YearsCodedJob//5,2)
--? average US salary >> with under 3 years experience
SELECT avg(Salary) FROM developers WHERE Country='United States' AND YearsCodedJob<3
--? how many machine learning specialists >> what do they earn on average
SELECT avg(Salary) FROM developers WHERE Machine_learning_specialist=1
--? headcount by country >> embedded only
SELECT sum(Embedded_developer) FROM developers GROUP BY Country
--? gender pay gap
--? what do python developers get
