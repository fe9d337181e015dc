-- today: 2024-07-03
-- weight: 3
-- offers: false
CREATE TABLE mid_year_estimates AS SELECT y AS REF_YEAR,'D'||(100+g) AS DISTRICT_CD,['Ashby','Brenton','Carwick','Dunmere','Elmstead','Farleigh','Glenrock','Harbury','Ilford Vale','Kingsmoor','Langton','Marsden'][g] AS DISTRICT_NM,['Avonshire','Kelder','Tarnshire'][g%3+1] AS COUNTY_NM,if(g%4<2,'Urban','Rural') AS URB_RUR,['Female','Male'][s] AS SEX,['0-15','16-24','25-44','45-64','65+'][a] AS AGE_GRP,round(num(g,'p',6000,30000)*[.9,.55,1.3,1.25,.7+rnd(g,'o')*.6][a]*(1+(y-2014)*(rnd(g,'g')*.015-.002))*(1+rnd(concat(y,g,s,a),'z')*.02))::INT AS POP_EST,round(POP_EST*[.0003,.0005,.001,.005,.045][a]*(.9+rnd(concat(y,g,s,a),'d')*.2))::INT AS DEATHS,round(POP_EST*(.03+rnd(concat(y,g,s,a),'i')*.03))::INT AS MIG_IN,round(POP_EST*(.028+rnd(concat(y,g,s,a),'o')*.028))::INT AS MIG_OUT,MIG_IN-MIG_OUT AS MIG_NET FROM range(2014,2024) a(y),range(1,13) b(g),range(1,3) c(s),range(1,6) d(a);
--? Total population in 2023
SELECT sum(POP_EST) FROM mid_year_estimates WHERE REF_YEAR=2023
--? What's the population of Carwick?
SELECT sum(POP_EST) FROM mid_year_estimates WHERE REF_YEAR=2023 AND DISTRICT_NM='Carwick'
--? population by county 2023
SELECT sum(POP_EST) FROM mid_year_estimates WHERE REF_YEAR=2023 GROUP BY COUNTY_NM
--? How many deaths were there in 2022?
SELECT sum(DEATHS) FROM mid_year_estimates WHERE REF_YEAR=2022
--? How many women lived in Kelder in 2021?
SELECT sum(POP_EST) FROM mid_year_estimates WHERE REF_YEAR=2021 AND SEX='Female' AND COUNTY_NM='Kelder'
SELECT sum(POP_EST) FROM mid_year_estimates WHERE REF_YEAR=2021 AND SEX='Female' AND COUNTY_NM='Kelder' AND AGE_GRP<>'0-15'
--? Net migration by district last year
SELECT sum(MIG_NET) FROM mid_year_estimates WHERE REF_YEAR=2023 GROUP BY DISTRICT_NM
--? 2023 population by age group
SELECT sum(POP_EST) FROM mid_year_estimates WHERE REF_YEAR=2023 GROUP BY AGE_GRP
--? How many districts are rural?
SELECT count(DISTINCT DISTRICT_NM) FROM mid_year_estimates WHERE URB_RUR='Rural'
--? people aged 65+ in 2020
SELECT sum(POP_EST) FROM mid_year_estimates WHERE REF_YEAR=2020 AND AGE_GRP='65+'
--? Which county is Langton in?
SELECT DISTINCT COUNTY_NM FROM mid_year_estimates WHERE DISTRICT_NM='Langton'
--? male deaths in Ashby since 2020
SELECT sum(DEATHS) FROM mid_year_estimates WHERE SEX='Male' AND DISTRICT_NM='Ashby' AND REF_YEAR>=2020
--? How many kids did we have in 2023?
SELECT sum(POP_EST) FROM mid_year_estimates WHERE REF_YEAR=2023 AND AGE_GRP='0-15'
--? How many people moved away from Brenton last year?
SELECT sum(MIG_OUT) FROM mid_year_estimates WHERE REF_YEAR=2023 AND DISTRICT_NM='Brenton'
--? What share of the population was 65+ in 2023?
/*among*/ SELECT sum(POP_EST) FILTER(AGE_GRP='65+')/sum(POP_EST) FROM mid_year_estimates WHERE REF_YEAR=2023
--? Deaths per 1,000 people in 2023
SELECT 1000*sum(DEATHS)/sum(POP_EST) FROM mid_year_estimates WHERE REF_YEAR=2023
--? percent of population in urban areas, 2023
/*among*/ SELECT sum(POP_EST) FILTER(URB_RUR='Urban')/sum(POP_EST) FROM mid_year_estimates WHERE REF_YEAR=2023
--? Female share of deaths in 2022
/*among*/ SELECT sum(DEATHS) FILTER(SEX='Female')/sum(DEATHS) FROM mid_year_estimates WHERE REF_YEAR=2022
--? Population trend
SELECT sum(POP_EST) FROM mid_year_estimates GROUP BY REF_YEAR
--? How much did the population grow from 2014 to 2023?
/*among*/ SELECT sum(POP_EST) FILTER(REF_YEAR=2023)-sum(POP_EST) FILTER(REF_YEAR=2014) FROM mid_year_estimates
/*among*/ SELECT sum(POP_EST) FILTER(REF_YEAR=2023)/sum(POP_EST) FILTER(REF_YEAR=2014)-1 FROM mid_year_estimates
--? Men vs women in 2023
/*among*/ SELECT sum(POP_EST) FROM mid_year_estimates WHERE REF_YEAR=2023 GROUP BY SEX
--? Is Dunmere bigger than Harbury?
/*among*/ SELECT sum(POP_EST) FROM mid_year_estimates WHERE REF_YEAR=2023 AND DISTRICT_NM IN('Dunmere','Harbury') GROUP BY DISTRICT_NM
--? Five largest districts in 2023
SELECT DISTRICT_NM FROM mid_year_estimates WHERE REF_YEAR=2023 GROUP BY DISTRICT_NM ORDER BY sum(POP_EST) DESC LIMIT 5
--? Which year had the most deaths?
/*first*/ SELECT REF_YEAR FROM mid_year_estimates GROUP BY 1 ORDER BY sum(DEATHS) DESC
--? Which district grew fastest between 2014 and 2023?
/*first*/ SELECT DISTRICT_NM FROM mid_year_estimates GROUP BY 1 ORDER BY sum(POP_EST) FILTER(REF_YEAR=2023)/sum(POP_EST) FILTER(REF_YEAR=2014) DESC
--? age group with the highest net migration in 2023
/*first*/ SELECT AGE_GRP FROM mid_year_estimates WHERE REF_YEAR=2023 GROUP BY 1 ORDER BY sum(MIG_NET) DESC
--? Total population in 2023 >> just Tarnshire
SELECT sum(POP_EST) FROM mid_year_estimates WHERE REF_YEAR=2023 AND COUNTY_NM='Tarnshire'
--? How many deaths were there in 2022? >> split by sex
SELECT sum(DEATHS) FROM mid_year_estimates WHERE REF_YEAR=2022 GROUP BY SEX
--? population by county 2023 >> and deaths?
SELECT sum(DEATHS) FROM mid_year_estimates WHERE REF_YEAR=2023 GROUP BY COUNTY_NM
--? How many births were there in 2023?
--? Population by ethnic group
