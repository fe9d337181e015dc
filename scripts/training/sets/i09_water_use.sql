-- today: 2024-05-20
-- offers: false
CREATE TABLE _w AS SELECT *, (pop*lpd*365/1e6)::INT AS hh, (pop*(0.005+rnd(u,'i')*0.03)*(0.9+0.2*rnd(k,'i')))::INT AS ind, (pop*rnd(u,'a')**3*0.09*(0.7+0.6*rnd(k,'a')))::INT AS ag, (pop*(0.005+rnd(u,'l')*0.025)*(1-0.015*(y-2012))*(0.9+0.2*rnd(k,'l')))::INT AS loss FROM (SELECT u,y,u*10000+y AS k,(num(u,'p',30,700)*1000*(1+0.008*(y-2012)))::INT AS pop, round(num(u,'d',115,230)-(y-2012)*1.2+rnd(u*10000+y,'d')*14,1) AS lpd FROM range(1,29) t(u), range(2012,2024) v(y));
CREATE TABLE water_supply_returns AS SELECT ['Amberley','Blackwater','Bluehills','Cardin','Clearbrook','Coldstream','Deepdale','Eagle Point','Fernhill','Goldfields','Greywell','Harbourside','Ironbark','Kingfisher','Lakeland','Longreach','Millbrook','Northshore','Oakvale','Pinecrest','Redgum','Saltmarsh','Silverton','Stonyford','Three Rivers','Torrens','Westvale','Yarrow'][u]||' Water' AS supplier_name, pick(u,'b',['Avon','Lachlan','Derwent','Severn','Tweed']) AS river_basin_district, pick(u,'o',['Municipal','Private','Cooperative']) AS ownership_type, y AS report_year, pop AS resident_population_served, hh AS household_consumption_megalitres, ind AS industrial_consumption_megalitres, ag AS agricultural_consumption_megalitres, loss AS distribution_losses_megalitres, hh+ind+ag+loss AS total_water_supplied_megalitres, round(100*loss/(hh+ind+ag+loss),1) AS losses_pct_of_supply, lpd AS household_litres_per_person_per_day, (pop/num(u,'km',90,220))::INT AS length_of_mains_km, (pop/num(u,'km',90,220)*(0.08+rnd(k,'bu')*0.2))::INT AS number_of_mains_bursts, round(num(u,'bi',310,620)*(1+0.025*(y-2012))+rnd(k,'bi')*15,2) AS average_annual_household_bill, (rnd(k,'dr')<CASE WHEN y IN (2018,2022) THEN 0.7 ELSE 0.08 END)::INT AS drought_restrictions_imposed FROM _w ORDER BY 1,4;
--? total water supplied in 2023
SELECT sum(total_water_supplied_megalitres) FROM water_supply_returns WHERE report_year=2023
--? household use by basin last year
SELECT sum(household_consumption_megalitres) FROM water_supply_returns WHERE report_year=2023 GROUP BY river_basin_district
--? Lakeland's average bill in 2023
SELECT average_annual_household_bill FROM water_supply_returns WHERE report_year=2023 AND supplier_name='Lakeland Water'
--? how many suppliers are privately owned?
SELECT count(DISTINCT supplier_name) FROM water_supply_returns WHERE ownership_type='Private'
--? burst pipes in 2022
SELECT sum(number_of_mains_bursts) FROM water_supply_returns WHERE report_year=2022
--? who had drought restrictions in 2022?
SELECT supplier_name FROM water_supply_returns WHERE report_year=2022 AND drought_restrictions_imposed=1
--? how many people does Torrens serve
SELECT resident_population_served FROM water_supply_returns WHERE report_year=2023 AND supplier_name='Torrens Water'
--? how many suppliers lost more than 20% of their water in 2023
SELECT count(*) FROM water_supply_returns WHERE report_year=2023 AND losses_pct_of_supply>20
--? leakiest company last year?
/*first*/ SELECT supplier_name FROM water_supply_returns WHERE report_year=2023 ORDER BY losses_pct_of_supply DESC
/*first*/ SELECT supplier_name FROM water_supply_returns WHERE report_year=2023 ORDER BY distribution_losses_megalitres DESC
--? how much did farmers use in 2021
SELECT sum(agricultural_consumption_megalitres) FROM water_supply_returns WHERE report_year=2021
--? whose customers used the most per person in 2023?
/*first*/ SELECT supplier_name FROM water_supply_returns WHERE report_year=2023 ORDER BY household_litres_per_person_per_day DESC
--? how much water leaked away over the last three years
SELECT sum(distribution_losses_megalitres) FROM water_supply_returns WHERE report_year>=2021
--? how long is the whole pipe network now?
SELECT sum(length_of_mains_km) FROM water_supply_returns WHERE report_year=2023
--? who charged the least in 2023
/*first*/ SELECT supplier_name FROM water_supply_returns WHERE report_year=2023 ORDER BY average_annual_household_bill
--? what share of all water was lost in 2023?
/*among*/ SELECT sum(distribution_losses_megalitres)/sum(total_water_supplied_megalitres) FROM water_supply_returns WHERE report_year=2023
--? bursts per 100 km by ownership, 2023
SELECT 100*sum(number_of_mains_bursts)/sum(length_of_mains_km) FROM water_supply_returns WHERE report_year=2023 GROUP BY ownership_type
--? industry's share of supply in the Avon basin last year
/*among*/ SELECT sum(industrial_consumption_megalitres)/sum(total_water_supplied_megalitres) FROM water_supply_returns WHERE report_year=2023 AND river_basin_district='Avon'
--? what percent of suppliers imposed restrictions in 2018
/*among*/ SELECT avg(drought_restrictions_imposed) FROM water_supply_returns WHERE report_year=2018
--? were bills higher at private companies than municipal ones in 2023?
/*among*/ SELECT avg(average_annual_household_bill) FILTER (ownership_type='Private'), avg(average_annual_household_bill) FILTER (ownership_type='Municipal') FROM water_supply_returns WHERE report_year=2023
--? homes vs industry, who used more in 2023
/*among*/ SELECT sum(household_consumption_megalitres), sum(industrial_consumption_megalitres) FROM water_supply_returns WHERE report_year=2023
--? how much did Redgum's bill rise between 2013 and 2023?
/*among*/ SELECT max(average_annual_household_bill) FILTER (report_year=2023)-max(average_annual_household_bill) FILTER (report_year=2013) FROM water_supply_returns WHERE supplier_name='Redgum Water'
/*among*/ SELECT max(average_annual_household_bill) FILTER (report_year=2023)/max(average_annual_household_bill) FILTER (report_year=2013)-1 FROM water_supply_returns WHERE supplier_name='Redgum Water'
--? five largest suppliers by population in 2023
SELECT supplier_name FROM water_supply_returns WHERE report_year=2023 ORDER BY resident_population_served DESC LIMIT 5
--? worst year for bursts
/*first*/ SELECT report_year FROM water_supply_returns GROUP BY 1 ORDER BY sum(number_of_mains_bursts) DESC
--? which basin uses the most for agriculture?
/*first*/ SELECT river_basin_district FROM water_supply_returns GROUP BY 1 ORDER BY sum(agricultural_consumption_megalitres) DESC
--? is daily use per person going down over the years?
SELECT avg(household_litres_per_person_per_day) FROM water_supply_returns GROUP BY report_year
SELECT sum(household_litres_per_person_per_day*resident_population_served)/sum(resident_population_served) FROM water_supply_returns GROUP BY report_year
--? how many megalitres did Cardin lose in 2023 >> as a percentage?
SELECT losses_pct_of_supply FROM water_supply_returns WHERE report_year=2023 AND supplier_name='Cardin Water'
--? industrial use by year >> from 2019 on
SELECT sum(industrial_consumption_megalitres) FROM water_supply_returns WHERE report_year>=2019 GROUP BY report_year
--? bursts at Yarrow in 2020 >> and at Fernhill?
SELECT number_of_mains_bursts FROM water_supply_returns WHERE report_year=2020 AND supplier_name='Fernhill Water'
--? how full are the reservoirs?
--? which company had the most sewage spills
