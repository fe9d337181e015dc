-- today: 2025-04-22
-- weight: 3
-- offers: false
CREATE TABLE _b AS SELECT c, n, r, t, s, h, c||s||h k, w*sw*hw*(0.6+rnd(c||s||h,'b')*0.8) b, rnd(c,'g')*0.14-0.03+(s='Unsheltered')::INT*0.03 g FROM (VALUES (1,'Alder','Coast','Urban',900),(2,'Benton','Valley','Suburban',260),(3,'Clark','Metro','Urban',1500),(4,'Douglas','Mountain','Rural',70),(5,'Ferry','Mountain','Rural',40),(6,'Grant','Valley','Rural',110),(7,'Harney','Mountain','Rural',55),(8,'Jefferson','Coast','Suburban',210),(9,'Lane','Valley','Urban',700),(10,'Marion','Metro','Urban',1100),(11,'Mason','Coast','Rural',90),(12,'Pierce','Metro','Suburban',480),(13,'Polk','Valley','Suburban',180),(14,'Skagit','Coast','Suburban',240),(15,'Union','Mountain','Rural',65),(16,'Wasco','Metro','Suburban',330)) a(c,n,r,t,w), (VALUES ('Emergency Shelter',0.8),('Transitional Housing',0.3),('Safe Haven',0.08),('Unsheltered',1.0)) x(s,sw), (VALUES ('Single Adults',1.0),('Families with Children',0.45),('Unaccompanied Youth',0.14),('Veterans',0.12)) y(h,hw);
CREATE MACRO v(b,g,k,y) AS round(b*(1+g)**y*(0.9+rnd(k||y,'v')*0.2))::INT;
CREATE TABLE homeless_persons_count AS SELECT 'CC-'||(500+c) AS "Area Code", n AS "County", r AS "Region", t AS "County Type", s AS "Living Situation", h AS "Population Group", v(b,g,k,0) AS "2018", v(b,g,k,1) AS "2019", v(b,g,k,2) AS "2020", v(b,g,k,3) AS "2021", v(b,g,k,4) AS "2022", v(b,g,k,5) AS "2023", v(b,g,k,6) AS "2024", v(b,g,k,7) AS "2025", CASE WHEN s='Unsheltered' AND t='Rural' THEN 'Estimated from a sample of sites' END AS "Footnote" FROM _b ORDER BY 1,5,6;
--? How many people are homeless this year?
SELECT sum("2025") FROM homeless_persons_count
--? 2024 count by region
SELECT sum("2024") FROM homeless_persons_count GROUP BY Region
--? Homeless veterans in 2025
SELECT sum("2025") FROM homeless_persons_count WHERE "Population Group"='Veterans'
--? how many were unsheltered in Clark in 2023
SELECT sum("2023") FROM homeless_persons_count WHERE County='Clark' AND "Living Situation"='Unsheltered'
--? People in emergency shelter last year
SELECT sum("2024") FROM homeless_persons_count WHERE "Living Situation"='Emergency Shelter'
--? How many rural counties are there?
SELECT count(DISTINCT County) FROM homeless_persons_count WHERE "County Type"='Rural'
--? Lane county by population group, 2025
SELECT sum("2025") FROM homeless_persons_count WHERE County='Lane' GROUP BY "Population Group"
--? How many people are sleeping rough?
SELECT sum("2025") FROM homeless_persons_count WHERE "Living Situation"='Unsheltered'
--? how many teens were on their own in 2024?
SELECT sum("2024") FROM homeless_persons_count WHERE "Population Group"='Unaccompanied Youth'
--? Where is the problem worst?
/*first*/ SELECT County FROM homeless_persons_count GROUP BY 1 ORDER BY sum("2025") DESC
/*first*/ SELECT Region FROM homeless_persons_count GROUP BY 1 ORDER BY sum("2025") DESC
--? ex-military on the streets this year
SELECT sum("2025") FROM homeless_persons_count WHERE "Population Group"='Veterans' AND "Living Situation"='Unsheltered'
--? What's the latest headcount for Pierce?
SELECT sum("2025") FROM homeless_persons_count WHERE County='Pierce'
--? What share were unsheltered in 2025?
/*among*/ SELECT sum("2025") FILTER ("Living Situation"='Unsheltered')/sum("2025") FROM homeless_persons_count
--? percent of the 2024 total in the Metro region
/*among*/ SELECT sum("2024") FILTER (Region='Metro')/sum("2024") FROM homeless_persons_count
--? What share of Marion's homeless are in families this year?
/*among*/ SELECT sum("2025") FILTER ("Population Group"='Families with Children')/sum("2025") FROM homeless_persons_count WHERE County='Marion'
--? homelessness by year
SELECT unnest([sum("2018"),sum("2019"),sum("2020"),sum("2021"),sum("2022"),sum("2023"),sum("2024"),sum("2025")]) FROM homeless_persons_count
SELECT sum("2018"),sum("2019"),sum("2020"),sum("2021"),sum("2022"),sum("2023"),sum("2024"),sum("2025") FROM homeless_persons_count
--? How much has it gone up from 2020 to 2025?
/*among*/ SELECT sum("2025")-sum("2020") FROM homeless_persons_count
/*among*/ SELECT sum("2025")/sum("2020")-1 FROM homeless_persons_count
/*among*/ SELECT sum("2025"),sum("2020") FROM homeless_persons_count
/*among*/ SELECT unnest([sum("2025"),sum("2020")]) FROM homeless_persons_count
--? Coast vs Valley in 2025
/*among*/ SELECT sum("2025") FROM homeless_persons_count WHERE Region IN ('Coast','Valley') GROUP BY Region
--? Top 5 counties in 2025
SELECT County FROM homeless_persons_count GROUP BY 1 ORDER BY sum("2025") DESC LIMIT 5
--? Which county saw the biggest increase since 2018?
/*first*/ SELECT County FROM homeless_persons_count GROUP BY 1 ORDER BY sum("2025")-sum("2018") DESC
/*first*/ SELECT County FROM homeless_persons_count GROUP BY 1 ORDER BY sum("2025")/sum("2018") DESC
--? Homeless veterans in 2025 >> and in 2019?
SELECT sum("2019") FROM homeless_persons_count WHERE "Population Group"='Veterans'
--? How many people are homeless this year? >> break that down by living situation
SELECT sum("2025") FROM homeless_persons_count GROUP BY "Living Situation"
--? People in emergency shelter last year >> urban counties only
SELECT sum("2024") FROM homeless_persons_count WHERE "Living Situation"='Emergency Shelter' AND "County Type"='Urban'
--? How many homeless women are there?
--? what was the count in 2015
