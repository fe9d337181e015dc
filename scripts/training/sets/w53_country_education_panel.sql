-- today: 2024-03-12
CREATE TABLE _c AS FROM (VALUES ('Kenya','KEN','Africa','Lower middle',42,.35),('Ghana','GHA','Africa','Lower middle',26,.4),('Malawi','MWI','Africa','Low',15,.1),('Uganda','UGA','Africa','Low',33,.15),('Senegal','SEN','Africa','Lower middle',13,.22),('India','IND','Asia','Lower middle',1240,.42),('Nepal','NPL','Asia','Lower middle',27,.3),('Vietnam','VNM','Asia','Lower middle',87,.6),('Thailand','THA','Asia','Upper middle',66,.7),('Brazil','BRA','Americas','Upper middle',195,.66),('Peru','PER','Americas','Upper middle',29,.62),('Mexico','MEX','Americas','Upper middle',112,.68),('Chile','CHL','Americas','High',17,.82),('Poland','POL','Europe','High',37,.9),('Portugal','PRT','Europe','High',10,.87),('Finland','FIN','Europe','High',5.3,1)) t(c,iso,r,g,p,q);
CREATE TABLE education_indicators AS SELECT c AS country, iso AS iso3, r AS region, g AS income_group, y AS year, round(p*1e6*(1+(1-q)*.025)**(y-2010))::BIGINT AS population, round(population*(.19-q*.12))::BIGINT AS primary_pupils, round(primary_pupils/(58-q*44+rnd(c||y,'t')*3))::BIGINT AS primary_teachers, round(primary_pupils*(1.03-q)*(.16-(y-2008)*.005+rnd(c||y,'o')*.02))::BIGINT AS out_of_school_children, if(rnd(c||y,'n')<.12 AND y<2020,NULL,round(least(99.8,55+q*38+(y-2008)*.35+rnd(c||y,'l')),1)) AS adult_literacy_pct, round(20+q*66+(y-2008)*.7+rnd(c||y,'s')*2,1) AS sec_completion_pct, round(3+q*8+(y-2008)*.09+rnd(c||y,'m')*.2,2) AS mean_yrs_schooling, round(2.8+rnd(c,'g')*3+rnd(c||y,'g')*.5,2) AS edu_spend_pct_gdp, round(population*(600+q**3*38000)*1.025**(y-2008)*edu_spend_pct_gdp/1e8,1) AS edu_spend_usd_m, if(g='High',0,round(p**.5*num(c||y,'a',8,30),1)) AS aid_received_usd_m FROM _c, range(2008,2024) t(y) ORDER BY 1,5;
--? Literacy in Kenya in 2020
SELECT adult_literacy_pct FROM education_indicators WHERE iso3='KEN' AND year=2020
--? total aid by region last year
SELECT sum(aid_received_usd_m) FROM education_indicators WHERE year=2023 GROUP BY region
--? How many countries do we cover?
SELECT count(DISTINCT country) FROM education_indicators
--? out of school children in Africa 2022
SELECT sum(out_of_school_children) FROM education_indicators WHERE region='Africa' AND year=2022
--? Average secondary completion by income group in 2023
SELECT avg(sec_completion_pct) FROM education_indicators WHERE year=2023 GROUP BY income_group
--? What's the population of Peru?
SELECT population FROM education_indicators WHERE iso3='PER' AND year=2023
--? how much aid has Nepal received since 2015
SELECT sum(aid_received_usd_m) FROM education_indicators WHERE iso3='NPL' AND year>=2015
--? Where can the fewest grown-ups read, as a percentage?
/*first*/ SELECT country FROM education_indicators WHERE year=2023 ORDER BY adult_literacy_pct
--? how many dollars did Brazil put into its classrooms in 2021
SELECT edu_spend_usd_m FROM education_indicators WHERE iso3='BRA' AND year=2021
SELECT edu_spend_usd_m*1e6 FROM education_indicators WHERE iso3='BRA' AND year=2021
--? Who got the most donor money last year?
/*first*/ SELECT country FROM education_indicators WHERE year=2023 ORDER BY aid_received_usd_m DESC
--? how long do Finns study for these days
SELECT mean_yrs_schooling FROM education_indicators WHERE iso3='FIN' AND year=2023
--? Which are the poorest nations on our list?
SELECT DISTINCT country FROM education_indicators WHERE income_group='Low'
--? pupils per teacher in Ghana in 2023
SELECT primary_pupils/primary_teachers FROM education_indicators WHERE iso3='GHA' AND year=2023
--? What share of 2023 aid went to Africa?
/*among*/ SELECT sum(aid_received_usd_m) FILTER(region='Africa')/sum(aid_received_usd_m) FROM education_indicators WHERE year=2023
--? education spend per person in Chile, 2022
SELECT edu_spend_usd_m*1e6/population FROM education_indicators WHERE iso3='CHL' AND year=2022
SELECT edu_spend_usd_m/population FROM education_indicators WHERE iso3='CHL' AND year=2022
--? Vietnam secondary completion over time
SELECT sec_completion_pct FROM education_indicators WHERE iso3='VNM'
--? How much did teacher numbers grow in Uganda from 2010 to 2020?
/*among*/ SELECT primary_teachers FROM education_indicators WHERE iso3='UGA' AND year IN (2010,2020)
/*among*/ SELECT sum(if(year=2020,1,-1)*primary_teachers) FROM education_indicators WHERE iso3='UGA' AND year IN (2010,2020)
/*among*/ SELECT arg_max(primary_teachers,year)/arg_min(primary_teachers,year)-1 FROM education_indicators WHERE iso3='UGA' AND year IN (2010,2020)
--? Was literacy higher in Mexico or Thailand in 2023?
/*among*/ SELECT adult_literacy_pct FROM education_indicators WHERE iso3 IN ('MEX','THA') AND year=2023
/*first*/ SELECT country FROM education_indicators WHERE iso3 IN ('MEX','THA') AND year=2023 ORDER BY adult_literacy_pct DESC
--? top 5 countries by spend as % of GDP in 2023
SELECT country FROM education_indicators WHERE year=2023 ORDER BY edu_spend_pct_gdp DESC LIMIT 5
--? In which year did Uganda get the most aid?
/*first*/ SELECT year FROM education_indicators WHERE iso3='UGA' ORDER BY aid_received_usd_m DESC
--? Literacy in Kenya in 2020 >> and Senegal
SELECT adult_literacy_pct FROM education_indicators WHERE iso3='SEN' AND year=2020
--? out of school children in Africa 2022 >> by country
SELECT out_of_school_children FROM education_indicators WHERE region='Africa' AND year=2022
--? total aid by region last year >> what about 2013?
SELECT sum(aid_received_usd_m) FROM education_indicators WHERE year=2013 GROUP BY region
--? How many girls are out of school in India?
--? literacy in Nigeria
