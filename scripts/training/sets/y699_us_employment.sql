-- today: 2019-10-08
-- weight: 3
CREATE TABLE us_employment AS FROM rdataset('fpp3/us_employment') WHERE Title IN ('Construction','Manufacturing','Retail Trade','Information','Financial Activities','Education and Health Services','Leisure and Hospitality','Government') AND Month>='1990';
--? How many people worked in construction last month?
SELECT Employed FROM us_employment WHERE Month='2019 Sep' AND Title='Construction'
SELECT 1000*Employed FROM us_employment WHERE Month='2019 Sep' AND Title='Construction'
--? Employment by industry in September 2019
SELECT Employed FROM us_employment WHERE Month='2019 Sep'
--? Average manufacturing employment in 2018
SELECT avg(Employed) FROM us_employment WHERE Title='Manufacturing' AND Month LIKE '2018%'
SELECT 1000*avg(Employed) FROM us_employment WHERE Title='Manufacturing' AND Month LIKE '2018%'
--? retail jobs in December 2018
SELECT Employed FROM us_employment WHERE Title='Retail Trade' AND Month='2018 Dec'
SELECT 1000*Employed FROM us_employment WHERE Title='Retail Trade' AND Month='2018 Dec'
--? How many industries do we track?
SELECT count(DISTINCT Title) FROM us_employment
--? Government jobs in June
SELECT Employed FROM us_employment WHERE Title='Government' AND Month='2019 Jun'
SELECT 1000*Employed FROM us_employment WHERE Title='Government' AND Month='2019 Jun'
--? Total employed across all these sectors last month
SELECT sum(Employed) FROM us_employment WHERE Month='2019 Sep'
SELECT 1000*sum(Employed) FROM us_employment WHERE Month='2019 Sep'
--? Lowest construction employment in 2010
SELECT min(Employed) FROM us_employment WHERE Title='Construction' AND Month LIKE '2010%'
--? How many factory workers are there now?
SELECT Employed FROM us_employment WHERE Title='Manufacturing' AND Month='2019 Sep'
SELECT 1000*Employed FROM us_employment WHERE Title='Manufacturing' AND Month='2019 Sep'
--? What's the latest public sector headcount?
SELECT Employed FROM us_employment WHERE Title='Government' AND Month='2019 Sep'
SELECT 1000*Employed FROM us_employment WHERE Title='Government' AND Month='2019 Sep'
--? Which sector has the biggest workforce today?
/*first*/ SELECT Title FROM us_employment WHERE Month='2019 Sep' ORDER BY Employed DESC
--? when did factory jobs peak?
/*first*/ SELECT Month FROM us_employment WHERE Title='Manufacturing' ORDER BY Employed DESC
--? What share of last month's jobs were in government?
/*among*/ SELECT (SELECT Employed FROM us_employment WHERE Title='Government' AND Month='2019 Sep')/(SELECT sum(Employed) FROM us_employment WHERE Month='2019 Sep')
--? each industry's share of employment in September 2019
SELECT Employed/sum(Employed) OVER () FROM us_employment WHERE Month='2019 Sep'
--? Ratio of manufacturing to construction jobs last month
/*among*/ SELECT (SELECT Employed FROM us_employment WHERE Title='Manufacturing' AND Month='2019 Sep')/(SELECT Employed FROM us_employment WHERE Month='2019 Sep' AND Title='Construction')
--? Construction employment by month this year
SELECT Employed FROM us_employment WHERE Title='Construction' AND Month LIKE '2019%'
--? How did manufacturing jobs change from January 2000 to January 2019?
/*among*/ SELECT (SELECT Employed FROM us_employment WHERE Title='Manufacturing' AND Month='2019 Jan'), (SELECT Employed FROM us_employment WHERE Title='Manufacturing' AND Month='2000 Jan')
/*among*/ SELECT (SELECT Employed FROM us_employment WHERE Title='Manufacturing' AND Month='2019 Jan')-(SELECT Employed FROM us_employment WHERE Title='Manufacturing' AND Month='2000 Jan')
/*among*/ SELECT (SELECT Employed FROM us_employment WHERE Title='Manufacturing' AND Month='2019 Jan')/(SELECT Employed FROM us_employment WHERE Title='Manufacturing' AND Month='2000 Jan')-1
--? hospitality vs retail jobs last month
/*among*/ SELECT (SELECT Employed FROM us_employment WHERE Month='2019 Sep' AND Title LIKE 'Leisure%'), (SELECT Employed FROM us_employment WHERE Month='2019 Sep' AND Title='Retail Trade')
/*among*/ SELECT (SELECT Employed FROM us_employment WHERE Month='2019 Sep' AND Title LIKE 'Leisure%')-(SELECT Employed FROM us_employment WHERE Month='2019 Sep' AND Title='Retail Trade')
--? Top 3 industries by employment last month
SELECT Title FROM us_employment WHERE Month='2019 Sep' ORDER BY Employed DESC LIMIT 3
--? Which month had the most retail jobs in 2018?
/*first*/ SELECT Month FROM us_employment WHERE Title='Retail Trade' AND Month LIKE '2018%' ORDER BY Employed DESC
--? How many people worked in construction last month? >> and in finance?
SELECT Employed FROM us_employment WHERE Month='2019 Sep' AND Title LIKE 'Financial%'
SELECT 1000*Employed FROM us_employment WHERE Month='2019 Sep' AND Title LIKE 'Financial%'
--? Average manufacturing employment in 2018 >> what about 2008
SELECT avg(Employed) FROM us_employment WHERE Title='Manufacturing' AND Month LIKE '2008%'
SELECT 1000*avg(Employed) FROM us_employment WHERE Title='Manufacturing' AND Month LIKE '2008%'
--? Employment by industry in September 2019 >> what's the total?
SELECT sum(Employed) FROM us_employment WHERE Month='2019 Sep'
SELECT 1000*sum(Employed) FROM us_employment WHERE Month='2019 Sep'
--? What was the unemployment rate last month?
--? Construction jobs in Texas
