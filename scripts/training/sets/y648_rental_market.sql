-- today: 2025-01-20
-- weight: 3
CREATE TABLE centres AS SELECT num(c,'u',100,999)*10+length(c) cma_uid,c cma_name,p prov_name,n*1000+num(c,'n',0,999) pop_2021,num(c,'i',48,76)*1000+num(c,'j',0,9)*100 renter_hh_med_inc FROM (VALUES ('Toronto','Ontario',6202),('Ottawa','Ontario',1135),('Hamilton','Ontario',785),('London','Ontario',543),('Montreal','Quebec',4291),('Sherbrooke','Quebec',227),('Vancouver','British Columbia',2642),('Victoria','British Columbia',397),('Kelowna','British Columbia',222),('Calgary','Alberta',1481),('Edmonton','Alberta',1418),('Winnipeg','Manitoba',834),('Halifax','Nova Scotia',465),('Saskatoon','Saskatchewan',317),('Regina','Saskatchewan',249)) t(c,p,n);
CREATE TABLE rental_survey AS SELECT cma_uid,y survey_yr,round(pop_2021*(.05+.04*rnd(cma_uid,'u'))*1.02**(y-2021))::INT universe_units,round(universe_units*(.007+.045*rnd(cma_uid*y,'v')))::INT vacant_units,round(100*vacant_units/universe_units,1) vac_rate_pct,round((1150+450*rnd(cma_uid,'r')+if(prov_name IN ('Ontario','British Columbia'),550,0))*1.045**(y-2024)*(.98+.04*rnd(cma_uid*y,'r')))::INT avg_rent_2br,round(avg_rent_2br*(.8+.04*rnd(cma_uid*y,'1')))::INT avg_rent_1br,round(avg_rent_2br*(.64+.04*rnd(cma_uid*y,'0')))::INT avg_rent_bach,round(avg_rent_2br*(1.14+.08*rnd(cma_uid*y,'3')))::INT avg_rent_3br_plus,round(9+19*rnd(cma_uid*y,'t'),1) turnover_pct,round(universe_units*(.02+.09*rnd(cma_uid*y,'a')))::INT units_in_arrears,pick(cma_uid*y,'q',['a - Excellent','b - Very good','c - Good']) reliability_cd FROM centres,range(2010,2025) t(y);
CREATE TABLE construction AS SELECT cma_uid,y ref_yr,k dwelling_type,round(pop_2021*f*(.6+.8*rnd(cma_uid*y||k,'s')))::INT starts,round(starts*(.75+.35*rnd(cma_uid*y||k,'c')))::INT completions FROM centres,range(2015,2025) t(y),(VALUES ('Single-detached',.0016),('Semi-detached',.0003),('Row',.0008),('Apartment and other',.004)) v(k,f);
--? What's the rent for a two-bedroom in Toronto?
SELECT avg_rent_2br FROM rental_survey JOIN centres USING(cma_uid) WHERE cma_name='Toronto' AND survey_yr=2024
--? vacancy rate by city 2024
SELECT vac_rate_pct FROM rental_survey WHERE survey_yr=2024
--? Housing starts in Alberta last year
SELECT sum(starts) FROM construction JOIN centres USING(cma_uid) WHERE prov_name='Alberta' AND ref_yr=2024
--? How many rental units did Montreal have in 2023?
SELECT universe_units FROM rental_survey JOIN centres USING(cma_uid) WHERE cma_name='Montreal' AND survey_yr=2023
--? completions by type of home in 2024
SELECT sum(completions) FROM construction WHERE ref_yr=2024 GROUP BY dwelling_type
--? One bed rent in Halifax in 2020
SELECT avg_rent_1br FROM rental_survey JOIN centres USING(cma_uid) WHERE cma_name='Halifax' AND survey_yr=2020
--? Median renter income in Winnipeg
SELECT renter_hh_med_inc FROM centres WHERE cma_name='Winnipeg'
--? Which cities had vacancy under 2% in 2024?
SELECT cma_name FROM rental_survey JOIN centres USING(cma_uid) WHERE survey_yr=2024 AND vac_rate_pct<2
--? What does a studio go for in Victoria now?
SELECT avg_rent_bach FROM rental_survey JOIN centres USING(cma_uid) WHERE cma_name='Victoria' AND survey_yr=2024
--? How many rentals sat empty in Calgary last year?
SELECT vacant_units FROM rental_survey JOIN centres USING(cma_uid) WHERE cma_name='Calgary' AND survey_yr=2024
--? how many townhouses were finished in 2023
SELECT sum(completions) FROM construction WHERE ref_yr=2023 AND dwelling_type='Row'
--? Where did tenants move out most often in 2024?
/*first*/ SELECT cma_name FROM rental_survey JOIN centres USING(cma_uid) WHERE survey_yr=2024 ORDER BY turnover_pct DESC
--? What share of 2024 starts were apartments?
/*among*/ SELECT sum(starts) FILTER(dwelling_type LIKE 'Apart%')/sum(starts) FROM construction WHERE ref_yr=2024
--? Percent of Ottawa units behind on rent in 2024
/*among*/ SELECT units_in_arrears/universe_units FROM rental_survey JOIN centres USING(cma_uid) WHERE cma_name='Ottawa' AND survey_yr=2024
--? overall vacancy rate for Ontario last year
/*among*/ SELECT sum(vacant_units)/sum(universe_units) FROM rental_survey JOIN centres USING(cma_uid) WHERE prov_name='Ontario' AND survey_yr=2024
--? Vancouver 2 bedroom rents since 2018
SELECT avg_rent_2br FROM rental_survey JOIN centres USING(cma_uid) WHERE cma_name='Vancouver' AND survey_yr>=2018
--? Were starts up in 2024 on 2023?
/*among*/ SELECT sum(starts) FROM construction WHERE ref_yr>=2023 GROUP BY ref_yr
/*among*/ SELECT sum(starts) FILTER(ref_yr=2024)-sum(starts) FILTER(ref_yr=2023) FROM construction
/*among*/ SELECT sum(starts) FILTER(ref_yr=2024)/sum(starts) FILTER(ref_yr=2023)-1 FROM construction
--? Regina vs Saskatoon vacancy rate in 2024
/*among*/ SELECT vac_rate_pct FROM rental_survey JOIN centres USING(cma_uid) WHERE prov_name='Saskatchewan' AND survey_yr=2024
--? 3 cheapest cities for a one-bedroom in 2024
SELECT cma_name FROM rental_survey JOIN centres USING(cma_uid) WHERE survey_yr=2024 ORDER BY avg_rent_1br LIMIT 3
--? Which province completed the most homes last year?
/*first*/ SELECT prov_name FROM construction JOIN centres USING(cma_uid) WHERE ref_yr=2024 GROUP BY 1 ORDER BY sum(completions) DESC
--? Housing starts in Alberta last year >> by city
SELECT sum(starts) FROM construction JOIN centres USING(cma_uid) WHERE prov_name='Alberta' AND ref_yr=2024 GROUP BY cma_name
--? One bed rent in Halifax in 2020 >> and three bed?
SELECT avg_rent_3br_plus FROM rental_survey JOIN centres USING(cma_uid) WHERE cma_name='Halifax' AND survey_yr=2020
--? Housing starts in Alberta last year >> what about BC
SELECT sum(starts) FROM construction JOIN centres USING(cma_uid) WHERE prov_name='British Columbia' AND ref_yr=2024
--? How many evictions were there in Hamilton?
--? Average condo sale price in Kelowna
