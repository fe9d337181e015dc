-- today: 2024-07-15
CREATE TABLE _a AS SELECT row_number() OVER () AS a,* FROM (VALUES ('Leeds','Yorkshire and The Humber',340),('Sheffield','Yorkshire and The Humber',245),('York','Yorkshire and The Humber',88),('Bradford','Yorkshire and The Humber',208),('Manchester','North West',220),('Liverpool','North West',212),('Preston','North West',58),('Blackpool','North West',64),('Camden','London',98),('Newham','London',116),('Croydon','London',154),('Hackney','London',108),('Lambeth','London',136),('Birmingham','West Midlands',425),('Coventry','West Midlands',137),('Walsall','West Midlands',112),('Bristol','South West',192),('Plymouth','South West',114),('Exeter','South West',51),('Oxford','South East',56),('Reading','South East',68),('Medway','South East',111),('Sunderland','North East',123),('Gateshead','North East',89)) t(n,r,h);
CREATE TABLE la_housing_statistics AS SELECT 'E0'||(8000000+a*7) AS "ONS Code",n AS "Local Authority",r AS Region,y AS "Year",round(h*1000*(1+(y-2012)*0.006)+num(k,'h',0,400))::INT AS "Total Households",round("Total Households"*(0.03+rnd(a,'w')*0.08)*(0.85+rnd(k,'w')*0.2+(y-2012)*0.02))::INT AS "Households on Waiting List",round(h*(if(r='London',14,1.5)+rnd(a,'t')*3)*(0.8+rnd(k,'t')*0.2+(y-2012)*0.05))::INT AS "Households in Temporary Accommodation",round(h*(3+rnd(k,'s')*6))::INT AS "Dwellings Started",round(h*(3+rnd(k,'c')*5))::INT AS "Dwellings Completed",round("Dwellings Completed"*(0.08+rnd(k,'af')*0.27))::INT AS "Affordable Completions",round(h*(0.3+rnd(k,'rb')))::INT AS "Right to Buy Sales",round(h*(6+rnd(k,'v')*8))::INT AS "Long-term Vacant Dwellings",CASE WHEN rnd(k,'m')>0.03 THEN round(h*(0.05+rnd(k,'rs')*0.3))::INT END AS "Rough Sleepers (count)",round((if(r='London',104,68)+rnd(a,'re')*16)*(1+(y-2012)*0.022),2) AS "Avg Weekly Social Rent (£)",(round((if(r='London',340,if(r LIKE 'South%',190,110))+rnd(a,'p')*70)*(1+(y-2012)*0.05+rnd(k,'p')*0.04),1)*1000)::INT AS "Median House Price (£)" FROM (SELECT *,a*10000+y AS k FROM _a,range(2012,2024) t(y)) ORDER BY n,y;
CREATE VIEW _s AS SELECT "Local Authority" AS n,Region AS r,"Year" AS y,"Total Households" AS h,"Households on Waiting List" AS w,"Households in Temporary Accommodation" AS t,"Dwellings Started" AS s,"Dwellings Completed" AS c,"Affordable Completions" AS af,"Right to Buy Sales" AS rb,"Long-term Vacant Dwellings" AS v,"Rough Sleepers (count)" AS rs,"Avg Weekly Social Rent (£)" AS rent,"Median House Price (£)" AS p FROM la_housing_statistics;
--? waiting list in Leeds 2023
SELECT w FROM _s WHERE n='Leeds' AND y=2023
--? homes completed by region in 2022
SELECT sum(c) FROM _s WHERE y=2022 GROUP BY r
--? which council had the most rough sleepers in 2021
/*first*/ SELECT n FROM _s WHERE y=2021 ORDER BY rs DESC NULLS LAST
--? how many local authorities are covered
SELECT count(DISTINCT n) FROM _s
--? total right to buy sales since 2018
SELECT sum(rb) FROM _s WHERE y>=2018
--? 5 cheapest places to buy a house in 2023
SELECT n,p FROM _s WHERE y=2023 ORDER BY p LIMIT 5
--? average social rent in London last year
SELECT avg(rent) FROM _s WHERE r='London' AND y=2023
--? What region is Medway in?
SELECT DISTINCT r FROM _s WHERE n='Medway'
--? affordable homes built in Bristol 2015-2020
SELECT sum(af) FROM _s WHERE n='Bristol' AND y BETWEEN 2015 AND 2020
SELECT af FROM _s WHERE n='Bristol' AND y BETWEEN 2015 AND 2020
--? which year had the most housing starts
/*first*/ SELECT y FROM _s GROUP BY 1 ORDER BY sum(s) DESC
--? empty homes north west 2020
SELECT sum(v) FROM _s WHERE r='North West' AND y=2020
SELECT v FROM _s WHERE r='North West' AND y=2020
--? latest median house price for Oxford
SELECT p FROM _s WHERE n='Oxford' AND y=2023
--? councils with over 15000 on the waiting list in 2023
SELECT n FROM _s WHERE y=2023 AND w>15000
--? how many households are in temporary accommodation now
SELECT sum(t) FROM _s WHERE y=2023
--? temporary accommodation trend for Newham
SELECT t FROM _s WHERE n='Newham'
--? how much did Manchester house prices rise between 2013 and 2023
/*among*/ SELECT max(p) FILTER(y=2023)-max(p) FILTER(y=2013) FROM _s WHERE n='Manchester'
/*among*/ SELECT max(p) FILTER(y=2023)/max(p) FILTER(y=2013)-1 FROM _s WHERE n='Manchester'
--? affordable share of completions by region
SELECT sum(af)/sum(c) FROM _s GROUP BY r
--? Liverpool vs Sheffield waiting list, 2022
/*among*/ SELECT w FROM _s WHERE y=2022 AND n IN ('Liverpool','Sheffield')
--? completions per 1000 households in Coventry in 2019
SELECT c*1000/h FROM _s WHERE n='Coventry' AND y=2019
--? which authority has the highest percentage of households on the waiting list in 2023
/*first*/ SELECT n FROM _s WHERE y=2023 ORDER BY w/h DESC
--? where did completions exceed starts in 2023
SELECT n FROM _s WHERE y=2023 AND c>s
--? correlation between house prices and social rent
/*among*/ SELECT corr(p,rent) FROM _s
--? whose waiting list grew the most from 2012 to 2023
/*first*/ SELECT n FROM _s GROUP BY 1 ORDER BY max(w) FILTER(y=2023)-max(w) FILTER(y=2012) DESC
/*first*/ SELECT n FROM _s GROUP BY 1 ORDER BY max(w) FILTER(y=2023)/max(w) FILTER(y=2012) DESC
--? authorities where the median price has never gone above 250k
SELECT n FROM _s GROUP BY 1 HAVING max(p)<=250000
--? dwellings started in York in 2021 >> and completed?
SELECT c FROM _s WHERE n='York' AND y=2021
--? waiting list by region 2023 >> same for 2013
SELECT sum(w) FROM _s WHERE y=2013 GROUP BY r
--? right to buy sales by year >> London only
SELECT sum(rb) FROM _s WHERE r='London' GROUP BY y
--? average time people wait for a council home
--? number of evictions in Hackney 2022
--? waiting list in Cardiff
