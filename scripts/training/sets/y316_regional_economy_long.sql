-- today: 2025-06-18
-- weight: 3
-- offers: false
CREATE TABLE regions AS FROM (VALUES ('R01','Northland','North'),('R02','Lakeshore','North'),('R03','Highfield','North'),('R04','Capital','Centre'),('R05','Midvale','Centre'),('R06','Riverlands','Centre'),('R07','Southport','South'),('R08','Bayside','South'),('R09','Drylands','South')) t(GEO_CODE,REGION,MACRO_AREA);
CREATE TABLE industries AS FROM (VALUES ('A','Agriculture','Goods'),('B','Mining','Goods'),('C','Manufacturing','Goods'),('F','Construction','Goods'),('G','Retail','Services'),('I','Hospitality','Services'),('J','Information technology','Services'),('K','Finance','Services')) t(IND_CODE,INDUSTRY,SECTOR);
CREATE TABLE observations AS SELECT GEO_CODE, IND_CODE, y AS YEAR, m AS INDICATOR, u AS UNIT, round(num(GEO_CODE,'s',8,40)*num(GEO_CODE||IND_CODE,'i',300,1800)*(1+rnd(IND_CODE,'g')*0.06-0.015)**(y-2016)*CASE WHEN y=2020 THEN 0.92 ELSE 1 END*(0.97+rnd(GEO_CODE||IND_CODE||y||m,'n')*0.06)*f*CASE WHEN m='Employment' THEN 1 ELSE 0.6+rnd(IND_CODE||m,'p') END*CASE WHEN u='EUR million' THEN 1.03**(y-2016) ELSE 1 END)::BIGINT AS VALUE, CASE WHEN y=2024 THEN 'p' WHEN rnd(GEO_CODE||IND_CODE||y,'f')<0.04 THEN 'e' END AS FLAG, DATE '2025-05-30' AS LAST_UPDATE FROM regions, industries, range(2016,2025) t(y), (VALUES ('GDP','EUR million',0.085),('Employment','Persons',1.0),('Exports','EUR million',0.028),('Compensation of employees','EUR million',0.036)) v(m,u,f) ORDER BY 1,2,3,4;
--? GDP in 2024
SELECT sum(VALUE) FROM observations WHERE INDICATOR='GDP' AND YEAR=2024
--? employment by region last year
SELECT sum(VALUE) FROM observations WHERE INDICATOR='Employment' AND YEAR=2024 GROUP BY GEO_CODE
--? Manufacturing exports in 2023
SELECT sum(VALUE) FROM observations WHERE INDICATOR='Exports' AND YEAR=2023 AND IND_CODE='C'
--? What was Bayside's GDP in 2022?
SELECT sum(VALUE) FROM observations WHERE INDICATOR='GDP' AND YEAR=2022 AND GEO_CODE='R08'
--? exports by industry 2024
SELECT sum(VALUE) FROM observations WHERE INDICATOR='Exports' AND YEAR=2024 GROUP BY IND_CODE
--? How many regions are in the South?
SELECT count(*) FROM regions WHERE MACRO_AREA='South'
--? Construction employment in Midvale in 2021
SELECT VALUE FROM observations WHERE INDICATOR='Employment' AND YEAR=2021 AND GEO_CODE='R05' AND IND_CODE='F'
--? How big is our economy?
SELECT sum(VALUE) FROM observations WHERE INDICATOR='GDP' AND YEAR=2024
--? how many people work in farming?
SELECT sum(VALUE) FROM observations WHERE INDICATOR='Employment' AND YEAR=2024 AND IND_CODE='A'
--? How much did we sell abroad last year?
SELECT sum(VALUE) FROM observations WHERE INDICATOR='Exports' AND YEAR=2024
--? total wage bill in 2023
SELECT sum(VALUE) FROM observations WHERE INDICATOR LIKE 'Comp%' AND YEAR=2023
--? Where are the most tech jobs?
/*first*/ SELECT REGION FROM observations JOIN regions USING(GEO_CODE) WHERE INDICATOR='Employment' AND YEAR=2024 AND IND_CODE='J' ORDER BY VALUE DESC
--? What share of 2024 GDP came from services?
/*among*/ SELECT sum(VALUE) FILTER (SECTOR='Services')/sum(VALUE) FROM observations JOIN industries USING(IND_CODE) WHERE INDICATOR='GDP' AND YEAR=2024
--? exports as a percent of GDP in 2024
/*among*/ SELECT sum(VALUE) FILTER (INDICATOR='Exports')/sum(VALUE) FILTER (INDICATOR='GDP') FROM observations WHERE YEAR=2024
--? Northland's share of employment last year
/*among*/ SELECT sum(VALUE) FILTER (GEO_CODE='R01')/sum(VALUE) FROM observations WHERE INDICATOR='Employment' AND YEAR=2024
--? Hospitality employment over the years
SELECT sum(VALUE) FROM observations WHERE INDICATOR='Employment' AND IND_CODE='I' GROUP BY YEAR
--? GDP growth from 2023 to 2024
/*among*/ SELECT sum(VALUE) FILTER (YEAR=2024)/sum(VALUE) FILTER (YEAR=2023)-1 FROM observations WHERE INDICATOR='GDP'
/*among*/ SELECT sum(VALUE) FILTER (YEAR=2024)-sum(VALUE) FILTER (YEAR=2023) FROM observations WHERE INDICATOR='GDP'
/*among*/ SELECT sum(VALUE) FROM observations WHERE INDICATOR='GDP' AND YEAR>2022 GROUP BY YEAR
--? Did Lakeshore export more than Southport in 2024?
/*among*/ SELECT sum(VALUE) FROM observations WHERE INDICATOR='Exports' AND YEAR=2024 AND GEO_CODE IN ('R02','R07') GROUP BY GEO_CODE
--? Top 3 regions by GDP in 2024
SELECT REGION FROM observations JOIN regions USING(GEO_CODE) WHERE INDICATOR='GDP' AND YEAR=2024 GROUP BY 1 ORDER BY sum(VALUE) DESC LIMIT 3
--? Which industry had the lowest employment in 2020?
/*first*/ SELECT INDUSTRY FROM observations JOIN industries USING(IND_CODE) WHERE INDICATOR='Employment' AND YEAR=2020 GROUP BY 1 ORDER BY sum(VALUE)
--? GDP in 2024 >> by industry
SELECT sum(VALUE) FROM observations WHERE INDICATOR='GDP' AND YEAR=2024 GROUP BY IND_CODE
--? Manufacturing exports in 2023 >> and mining?
SELECT sum(VALUE) FROM observations WHERE INDICATOR='Exports' AND YEAR=2023 AND IND_CODE='B'
--? What was Bayside's GDP in 2022? >> what about employment
SELECT sum(VALUE) FROM observations WHERE INDICATOR='Employment' AND YEAR=2022 AND GEO_CODE='R08'
--? unemployment rate by region
--? How much did we import in 2024?
