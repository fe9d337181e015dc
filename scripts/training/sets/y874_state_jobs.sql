-- today: 2024-11-18
-- weight: 3
CREATE TABLE employment AS SELECT Y AS "year", M AS "month", S AS "area_title", I AS "industry_title", E AS "emplvl", W AS "avg_wkly_wage", O AS "job_openings", H AS "hires", Q AS "quits", L AS "layoffs_discharges" FROM (SELECT 2022+i_//360 AS Y, 1+i_//30%12 AS M, ['Ohio','Texas','Utah','Maine','Oregon','Georgia'][1+(i_)%6] AS S, ['Construction','Manufacturing','Retail trade','Health care','Information'][1+(i_//6)%5] AS I, 40000+i_%30*6000+i_*9+num(i_,'s88',0,4000) AS E, 700+i_//6%5*190+num(i_,'s89',0,200) AS W, num(i_,'s90',900,9000) AS O, num(i_,'s91',800,7000) AS H, num(i_,'s92',400,4000) AS Q, num(i_,'s93',100,2000) AS L FROM range(1020) src(i_));
--? hires last month
SELECT sum("hires") FROM employment WHERE "year"=2024 AND "month"=10
--? hires last month >> by state
SELECT sum("hires") FROM employment WHERE "year"=2024 AND "month"=10 GROUP BY "area_title"
--? layoffs in Texas this year
SELECT sum("layoffs_discharges") FROM employment WHERE "year"=2024 AND "area_title"='Texas'
--? layoffs in Texas this year >> and Ohio
SELECT sum("layoffs_discharges") FROM employment WHERE "year"=2024 AND "area_title"='Ohio'
--? average weekly wage by industry
SELECT avg("avg_wkly_wage") FROM employment GROUP BY "industry_title"
SELECT sum("avg_wkly_wage"*"emplvl")/sum("emplvl") FROM employment GROUP BY "industry_title"
--? average weekly wage by industry >> 2023 only
SELECT avg("avg_wkly_wage") FROM employment WHERE "year"=2023 GROUP BY "industry_title"
SELECT sum("avg_wkly_wage"*"emplvl")/sum("emplvl") FROM employment WHERE "year"=2023 GROUP BY "industry_title"
--? job openings in Utah in March 2024
SELECT sum("job_openings") FROM employment WHERE "area_title"='Utah' AND "year"=2024 AND "month"=3
--? quits by industry in 2022
SELECT sum("quits") FROM employment WHERE "year"=2022 GROUP BY "industry_title"
--? employment by state last month
SELECT sum("emplvl") FROM employment WHERE "year"=2024 AND "month"=10 GROUP BY "area_title"
--? construction hires in 2023
SELECT sum("hires") FROM employment WHERE "industry_title"='Construction' AND "year"=2023
--? how many states are covered
SELECT count(DISTINCT "area_title") FROM employment
--? How many people worked in factories last month?
SELECT sum("emplvl") FROM employment WHERE "industry_title"='Manufacturing' AND "year"=2024 AND "month"=10
--? Which sector pays best?
/*first*/ SELECT "industry_title" FROM employment GROUP BY "industry_title" ORDER BY avg("avg_wkly_wage") DESC NULLS LAST LIMIT 1
--? How many resigned last year?
SELECT sum("quits") FROM employment WHERE "year"=2023
--? vacancies in Maine last month
SELECT sum("job_openings") FROM employment WHERE "area_title"='Maine' AND "year"=2024 AND "month"=10
--? Retail's share of layoffs
/*among*/ SELECT sum("layoffs_discharges") FILTER("industry_title"='Retail trade')/sum("layoffs_discharges") FROM employment
--? hires per opening
SELECT sum("hires")/sum("job_openings") FROM employment
--? Texas share of hires in 2023
/*among*/ SELECT sum("hires") FILTER("area_title"='Texas')/sum("hires") FROM employment WHERE "year"=2023
--? monthly layoffs this year
SELECT sum("layoffs_discharges") FROM employment WHERE "year"=2024 GROUP BY "month"
--? hires 2022 vs 2023
/*among*/ SELECT sum("hires") FROM employment WHERE "year"<2024 GROUP BY "year"
--? Are wages higher in Oregon than Georgia?
/*among*/ SELECT avg("avg_wkly_wage") FROM employment WHERE "area_title" IN('Oregon','Georgia') GROUP BY "area_title"
--? top 3 states for hires this year
SELECT "area_title" FROM employment WHERE "year"=2024 GROUP BY "area_title" ORDER BY sum("hires") DESC NULLS LAST LIMIT 3
--? industry with the fewest layoffs
/*first*/ SELECT "industry_title" FROM employment GROUP BY "industry_title" ORDER BY sum("layoffs_discharges") ASC NULLS LAST LIMIT 1
--? unemployment rate in Ohio
--? hires by gender
