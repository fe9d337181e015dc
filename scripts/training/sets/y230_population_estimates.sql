-- today: 2024-06-20
-- weight: 3
CREATE TABLE _b AS SELECT y,c,n,s,a,round(p*w*(0.8+0.4*rnd(n||a,'a'))*(0.96+0.08*rnd(n||a||s,'s'))*(1+g+CASE WHEN a='65+' THEN 0.015 ELSE 0 END)**(y-2014))::INT v FROM (VALUES ('D01','Avonlea',210000,0.011),('D02','Brackwater',88000,-0.008),('D03','Carrick',145000,0.003),('D04','Dunhaven',390000,0.016),('D05','Eskdale',52000,-0.012),('D06','Ferrow',121000,0.006),('D07','Glenmorra',67000,0.001),('D08','Holmstead',176000,0.009)) t(c,n,p,g),(VALUES ('0-14',0.085),('15-24',0.06),('25-44',0.135),('45-64',0.13),('65+',0.09)) u(a,w),(VALUES ('Male'),('Female')) x(s),range(2014,2024) z(y);
CREATE TABLE mid_year_estimates AS SELECT 'Resident population' "Statistic Label",y "Year",c "District Code",n District,coalesce(s,'Both sexes') Sex,coalesce(a,'All ages') "Age Group",'Persons' UNIT,sum(v)::INT "VALUE",CASE WHEN y=2023 THEN 'Provisional' ELSE 'Final' END Status FROM _b GROUP BY y,c,n,CUBE(s,a) ORDER BY 2,3,5,6;
--? What's the total population?
SELECT sum(VALUE) FROM mid_year_estimates WHERE Year=2023 AND Sex='Both sexes' AND "Age Group"='All ages'
--? Population by district in 2023
SELECT VALUE FROM mid_year_estimates WHERE Year=2023 AND Sex='Both sexes' AND "Age Group"='All ages'
--? how many females in Carrick in 2020
SELECT VALUE FROM mid_year_estimates WHERE Year=2020 AND Sex='Female' AND "Age Group"='All ages' AND District='Carrick'
--? Avonlea by age group, 2023
SELECT VALUE FROM mid_year_estimates WHERE Year=2023 AND Sex='Both sexes' AND "Age Group"<>'All ages' AND District='Avonlea'
SELECT VALUE FROM mid_year_estimates WHERE Year=2023 AND Sex='Both sexes' AND District='Avonlea'
--? How many districts are there?
SELECT count(DISTINCT District) FROM mid_year_estimates
--? people aged 15-24 last year
SELECT sum(VALUE) FROM mid_year_estimates WHERE Year=2023 AND Sex='Both sexes' AND "Age Group"='15-24'
--? Population of Dunhaven in 2018
SELECT VALUE FROM mid_year_estimates WHERE Year=2018 AND Sex='Both sexes' AND "Age Group"='All ages' AND District='Dunhaven'
--? How many pensioners do we have?
SELECT sum(VALUE) FROM mid_year_estimates WHERE Year=2023 AND Sex='Both sexes' AND "Age Group"='65+'
--? how many kids live in Ferrow?
SELECT VALUE FROM mid_year_estimates WHERE Year=2023 AND Sex='Both sexes' AND "Age Group"='0-14' AND District='Ferrow'
--? How many were of working age in 2021?
SELECT sum(VALUE) FROM mid_year_estimates WHERE Year=2021 AND Sex='Both sexes' AND "Age Group" IN ('15-24','25-44','45-64')
--? which places have shrunk since 2014?
SELECT District FROM mid_year_estimates WHERE Sex='Both sexes' AND "Age Group"='All ages' GROUP BY 1 HAVING arg_max(VALUE,Year)<arg_min(VALUE,Year)
--? number of boys in Eskdale in 2022
SELECT VALUE FROM mid_year_estimates WHERE Year=2022 AND Sex='Male' AND "Age Group"='0-14' AND District='Eskdale'
--? What share of the population was 65 or over in 2023?
/*among*/ SELECT sum(VALUE) FILTER ("Age Group"='65+')/sum(VALUE) FILTER ("Age Group"='All ages') FROM mid_year_estimates WHERE Year=2023 AND Sex='Both sexes'
--? percent female in Holmstead
/*among*/ SELECT sum(VALUE) FILTER (Sex='Female')/sum(VALUE) FILTER (Sex='Both sexes') FROM mid_year_estimates WHERE Year=2023 AND "Age Group"='All ages' AND District='Holmstead'
--? Dunhaven's share of the population last year
/*among*/ SELECT sum(VALUE) FILTER (District='Dunhaven')/sum(VALUE) FROM mid_year_estimates WHERE Year=2023 AND Sex='Both sexes' AND "Age Group"='All ages'
--? population by year
SELECT sum(VALUE) FROM mid_year_estimates WHERE Sex='Both sexes' AND "Age Group"='All ages' GROUP BY Year
--? How much did Avonlea grow between 2014 and 2023?
/*among*/ SELECT VALUE FROM mid_year_estimates WHERE Sex='Both sexes' AND "Age Group"='All ages' AND District='Avonlea' AND Year IN (2014,2023)
/*among*/ SELECT arg_max(VALUE,Year)-arg_min(VALUE,Year) FROM mid_year_estimates WHERE Sex='Both sexes' AND "Age Group"='All ages' AND District='Avonlea'
/*among*/ SELECT arg_max(VALUE,Year)/arg_min(VALUE,Year)-1 FROM mid_year_estimates WHERE Sex='Both sexes' AND "Age Group"='All ages' AND District='Avonlea'
--? Were there more men or women in 2023?
/*among*/ SELECT sum(VALUE) FROM mid_year_estimates WHERE Year=2023 AND Sex<>'Both sexes' AND "Age Group"='All ages' GROUP BY Sex
--? three biggest districts
SELECT District FROM mid_year_estimates WHERE Year=2023 AND Sex='Both sexes' AND "Age Group"='All ages' ORDER BY VALUE DESC LIMIT 3
--? Which age group was largest in 2023?
/*first*/ SELECT "Age Group" FROM mid_year_estimates WHERE Year=2023 AND Sex='Both sexes' AND "Age Group"<>'All ages' GROUP BY 1 ORDER BY sum(VALUE) DESC
--? Population by district in 2023 >> males only
SELECT VALUE FROM mid_year_estimates WHERE Year=2023 AND Sex='Male' AND "Age Group"='All ages'
--? Population of Dunhaven in 2018 >> and in 2022?
SELECT VALUE FROM mid_year_estimates WHERE Year=2022 AND Sex='Both sexes' AND "Age Group"='All ages' AND District='Dunhaven'
--? people aged 15-24 last year >> split by district
SELECT VALUE FROM mid_year_estimates WHERE Year=2023 AND Sex='Both sexes' AND "Age Group"='15-24'
--? How many births were there in 2022?
--? how many people are over 85?
