-- today: 2019-01-20
-- weight: 3
CREATE TABLE sowc_child_mortality AS SELECT * FROM rdataset('openintro/sowc_child_mortality');
--? What's the under-five mortality rate in Kenya?
SELECT under5_mortality_2018 FROM sowc_child_mortality WHERE countries_and_areas='Kenya'
--? infant mortality India 2018
SELECT infant_mortality_2018 FROM sowc_child_mortality WHERE countries_and_areas='India'
--? How many under-5 deaths were there worldwide in 2018?
SELECT sum(under5_deaths_2018) FROM sowc_child_mortality
SELECT sum(under5_deaths_2018)*1000 FROM sowc_child_mortality
--? average neonatal mortality in 2000
SELECT avg(neonatal_mortality_2000) FROM sowc_child_mortality
--? How many countries do we cover?
SELECT count(*) FROM sowc_child_mortality
--? how many countries had under 5 mortality above 100 in 1990
SELECT count(*) FROM sowc_child_mortality WHERE under5_mortality_1990>100
--? Infant mortality in Tanzania last year
SELECT infant_mortality_2018 FROM sowc_child_mortality WHERE countries_and_areas='United Republic of Tanzania'
--? deaths of 5 to 14 year olds in Nigeria
SELECT age5to14_deaths_2018 FROM sowc_child_mortality WHERE countries_and_areas='Nigeria'
SELECT age5to14_deaths_2018*1000 FROM sowc_child_mortality WHERE countries_and_areas='Nigeria'
--? How many newborns died in Pakistan?
SELECT neonatal_deaths_2018 FROM sowc_child_mortality WHERE countries_and_areas='Pakistan'
SELECT neonatal_deaths_2018*1000 FROM sowc_child_mortality WHERE countries_and_areas='Pakistan'
--? where are babies least likely to reach their first birthday?
/*first*/ SELECT countries_and_areas FROM sowc_child_mortality ORDER BY infant_mortality_2018 DESC
--? What's the U5MR for girls in Chad?
SELECT under5_mortality_2018_female FROM sowc_child_mortality WHERE countries_and_areas='Chad'
--? Which country is cutting child deaths fastest?
/*first*/ SELECT countries_and_areas FROM sowc_child_mortality ORDER BY under5_reduction DESC
/*first*/ SELECT countries_and_areas FROM sowc_child_mortality ORDER BY under5_mortality_2018/under5_mortality_1990
--? What share of all under-5 deaths are in India?
/*among*/ SELECT sum(under5_deaths_2018) FILTER(WHERE countries_and_areas='India')/sum(under5_deaths_2018) FROM sowc_child_mortality
--? what percent of under five deaths in Bangladesh are neonatal
/*among*/ SELECT neonatal_deaths_percent_under5::DOUBLE FROM sowc_child_mortality WHERE countries_and_areas='Bangladesh'
/*among*/ SELECT neonatal_deaths_percent_under5::DOUBLE/100 FROM sowc_child_mortality WHERE countries_and_areas='Bangladesh'
/*among*/ SELECT neonatal_deaths_2018/under5_deaths_2018 FROM sowc_child_mortality WHERE countries_and_areas='Bangladesh'
--? Share of countries with under-5 mortality below 25 in 2018
/*among*/ SELECT avg((under5_mortality_2018<25)::INT) FROM sowc_child_mortality
--? How much did Ethiopia's under-5 mortality fall between 1990 and 2018?
/*among*/ SELECT under5_mortality_1990-under5_mortality_2018 FROM sowc_child_mortality WHERE countries_and_areas='Ethiopia'
/*among*/ SELECT under5_mortality_2018-under5_mortality_1990 FROM sowc_child_mortality WHERE countries_and_areas='Ethiopia'
/*among*/ SELECT under5_mortality_1990,under5_mortality_2018 FROM sowc_child_mortality WHERE countries_and_areas='Ethiopia'
/*among*/ SELECT 1-under5_mortality_2018/under5_mortality_1990 FROM sowc_child_mortality WHERE countries_and_areas='Ethiopia'
/*among*/ SELECT under5_mortality_2018/under5_mortality_1990-1 FROM sowc_child_mortality WHERE countries_and_areas='Ethiopia'
--? boys vs girls under-5 mortality in Afghanistan
/*among*/ SELECT under5_mortality_2018_male,under5_mortality_2018_female FROM sowc_child_mortality WHERE countries_and_areas='Afghanistan'
--? Is infant mortality higher in Ghana than in Uganda?
/*among*/ SELECT infant_mortality_2018 FROM sowc_child_mortality WHERE countries_and_areas IN ('Ghana','Uganda')
--? Top 5 countries by number of under-5 deaths
SELECT countries_and_areas FROM sowc_child_mortality ORDER BY under5_deaths_2018 DESC LIMIT 5
--? Which country had the worst under-five mortality in 2000?
/*first*/ SELECT countries_and_areas FROM sowc_child_mortality ORDER BY under5_mortality_2000 DESC
--? What's the under-five mortality rate in Kenya? >> and in 1990?
SELECT under5_mortality_1990 FROM sowc_child_mortality WHERE countries_and_areas='Kenya'
--? infant mortality India 2018 >> what about Vietnam
SELECT infant_mortality_2018 FROM sowc_child_mortality WHERE countries_and_areas='Viet Nam'
--? Which country had the worst under-five mortality in 2000? >> and in 2018
/*first*/ SELECT countries_and_areas FROM sowc_child_mortality ORDER BY under5_mortality_2018 DESC
--? How many children died of malaria in Nigeria?
--? infant mortality in Brazil in 2010
