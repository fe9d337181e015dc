-- today: 2025-02-10
CREATE TABLE population_estimates AS WITH b AS (SELECT d,s,a, num(d,'b',1500,9000)*[1.0,.7,1.6,1.5,.9,.25][a]*(.93+.14*rnd(d||s||a,'x')) p, .99+rnd(d,'g')*.03+a*.002 g FROM range(1,21) x(d), (VALUES ('Female'),('Male')) y(s), range(1,7) z(a)) SELECT 'D'||(6000+d) "Area code", ['Ambleford','Brackley Vale','Corwen','Dunmere','Eskdale','Farnholt','Glenroy','Harwick','Inverley','Jesmond Bay','Kelby','Larkhill','Marlow Fen','Newhaven','Orton','Penrose','Quenby','Rushmoor','Stanwick','Tilbrook'][d] "District", ['Northern','Eastern','Southern','Western'][1+d%4] "Region", CASE WHEN num(d,'b',1500,9000)>5000 THEN 'Urban' ELSE 'Rural' END "Urban/Rural", s "Sex", ['0-14','15-24','25-44','45-64','65-84','85+'][a] "Age band", round(p)::INT "2018", round(p*g)::INT "2019", round(p*g**1.6)::INT "2020", round(p*g**2.4)::INT "2021", round(p*g**3.8)::INT "2022", round(p*g**5)::INT "2023", round(p*g**6.2)::INT "2024" FROM b ORDER BY d,s,a;
CREATE TABLE _a AS SELECT *, "Age band" ab FROM population_estimates;
--? What was the total population in 2024?
SELECT sum("2024") FROM _a
--? population by region 2023
SELECT sum("2023") FROM _a GROUP BY Region
--? How many females in Corwen in 2022?
SELECT sum("2022") FROM _a WHERE Sex='Female' AND District='Corwen'
--? How many districts do we cover?
SELECT count(DISTINCT District) FROM _a
--? rural population last year
SELECT sum("2024") FROM _a WHERE "Urban/Rural"='Rural'
--? Kelby 2024 by age band
SELECT sum("2024") FROM _a WHERE District='Kelby' GROUP BY ab
--? 85+ population in the Northern region in 2021
SELECT sum("2021") FROM _a WHERE ab='85+' AND Region='Northern'
--? How many people live in Harwick?
SELECT sum("2024") FROM _a WHERE District='Harwick'
--? how many pensioners did we have in 2024
SELECT sum("2024") FROM _a WHERE ab IN ('65-84','85+')
--? How many kids were there in Orton in 2023?
SELECT sum("2023") FROM _a WHERE ab='0-14' AND District='Orton'
--? where's growing fastest since 2018?
/*first*/ SELECT District FROM _a GROUP BY 1 ORDER BY sum("2024")/sum("2018") DESC
/*first*/ SELECT District FROM _a GROUP BY 1 ORDER BY sum("2024")-sum("2018") DESC
--? how many men lived out in the countryside in 2020
SELECT sum("2020") FROM _a WHERE Sex='Male' AND "Urban/Rural"='Rural'
--? What share of the 2024 population is urban?
/*among*/ SELECT sum("2024") FILTER("Urban/Rural"='Urban')/sum("2024") FROM _a
--? percent aged 15-24 in Dunmere, 2023
/*among*/ SELECT sum("2023") FILTER(ab='15-24')/sum("2023") FROM _a WHERE District='Dunmere'
--? each region's share of population in 2024
SELECT sum("2024")/(SELECT sum("2024") FROM _a) FROM _a GROUP BY Region
--? Population growth from 2019 to 2024
/*among*/ SELECT sum("2024")-sum("2019") FROM _a
/*among*/ SELECT sum("2024")/sum("2019")-1 FROM _a
/*among*/ SELECT sum("2019"),sum("2024") FROM _a
--? Penrose population trend
SELECT sum(v) FROM (UNPIVOT _a ON "2018","2019","2020","2021","2022","2023","2024" INTO NAME y VALUE v) WHERE District='Penrose' GROUP BY y
SELECT sum("2018"),sum("2019"),sum("2020"),sum("2021"),sum("2022"),sum("2023"),sum("2024") FROM _a WHERE District='Penrose'
--? Was Eskdale bigger than Glenroy in 2024?
/*among*/ SELECT sum("2024") FROM _a WHERE District IN ('Eskdale','Glenroy') GROUP BY District
--? 5 largest districts in 2024
SELECT District FROM _a GROUP BY 1 ORDER BY sum("2024") DESC LIMIT 5
--? Which region had the fewest people in 2018?
/*first*/ SELECT Region FROM _a GROUP BY 1 ORDER BY sum("2018")
--? What was the total population in 2024? >> by sex
SELECT sum("2024") FROM _a GROUP BY Sex
--? How many females in Corwen in 2022? >> and in 2019?
SELECT sum("2019") FROM _a WHERE Sex='Female' AND District='Corwen'
--? 5 largest districts in 2024 >> what's their combined population
SELECT sum(p) FROM (SELECT sum("2024") p FROM _a GROUP BY District ORDER BY 1 DESC LIMIT 5)
--? population density of Newhaven
--? How many households were there in 2024?
