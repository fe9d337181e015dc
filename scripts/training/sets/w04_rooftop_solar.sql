-- today: 2025-10-06
CREATE TABLE sites AS SELECT 'PV-'||(100+i) site_id, ['Oakfield Primary','Central Library','North Depot','Riverside Pool','Town Hall','Beacon Academy','Maple Court','Westway Arena','Hillcrest Primary','South Depot','Linden House','Civic Annex','Parkside College','Quarry Gym','Rowan Lodge','Eastgate Library'][i] site_name, ['School','Library','Depot','Leisure','Office','School','Care Home','Leisure','School','Depot','Care Home','Office','School','Leisure','Care Home','Library'][i] building_type, pick(i,'n',['SunCraft','Helio Bros','Voltaic Ltd']) installer, num(i,'k',20,240) capacity_kwp, DATE '2018-03-01'+num(i,'d',0,1300)::INT commissioned_on, capacity_kwp*num(i,'c',850,1150) install_cost, CASE WHEN i%3=0 THEN 'Y' ELSE 'N' END has_battery FROM range(1,17) t(i);
CREATE TABLE monthly_output AS SELECT site_id, (DATE '2022-01-01'+to_months(m::INT))::DATE period_start, round(capacity_kwp*(80-55*cos((m%12+.5)*pi()/6))) expected_kwh, CASE WHEN rnd(site_id||m,'f')<.15 THEN num(site_id||m,'h',3,140) ELSE 0 END inverter_downtime_hrs, round(expected_kwh*(.84+.25*rnd(site_id||m,'g'))*(1-inverter_downtime_hrs/720)) generated_kwh, round(generated_kwh*(.12+.3*rnd(site_id||m,'e'))) exported_kwh, generated_kwh-exported_kwh self_consumed_kwh, num(site_id||m,'i',6000,22000) grid_import_kwh, round(exported_kwh*.075,2) export_income, round(self_consumed_kwh*.26,2) bill_savings, round(generated_kwh*.207,1) co2_avoided_kg, CASE WHEN rnd(site_id||m,'r')<.1 THEN 'Estimated' ELSE 'Actual' END read_type FROM sites, range(45) t(m) ORDER BY 2,1;
CREATE TABLE _a AS SELECT *, year(period_start) y FROM monthly_output JOIN sites USING(site_id);
--? How much did we generate last month?
SELECT sum(generated_kwh) FROM _a WHERE period_start='2025-09-01'
--? total capacity by building type
SELECT sum(capacity_kwp) FROM sites GROUP BY building_type
--? export income this year
SELECT sum(export_income) FROM _a WHERE y=2025
--? How many sites have a battery?
SELECT count(*) FROM sites WHERE has_battery='Y'
--? Bill savings at schools in 2024
SELECT sum(bill_savings) FROM _a WHERE y=2024 AND building_type='School'
--? town hall grid import in June
SELECT sum(grid_import_kwh) FROM _a WHERE period_start='2025-06-01' AND site_name='Town Hall'
--? Average install cost by installer
SELECT avg(install_cost) FROM sites GROUP BY installer
--? how much carbon have we kept out of the air?
SELECT sum(co2_avoided_kg) FROM _a
SELECT sum(co2_avoided_kg)/1000 FROM _a
--? What did we pay to put all the panels up?
SELECT sum(install_cost) FROM sites
--? which roof is out of action the most
/*first*/ SELECT site_name FROM _a GROUP BY 1 ORDER BY sum(inverter_downtime_hrs) DESC
/*first*/ SELECT site_id FROM _a GROUP BY 1 ORDER BY sum(inverter_downtime_hrs) DESC
--? How many units did we sell back last year?
SELECT sum(exported_kwh) FROM _a WHERE y=2024
--? Who fitted Riverside Pool?
SELECT installer FROM sites WHERE site_name='Riverside Pool'
--? What share of generation is self consumed?
/*among*/ SELECT sum(self_consumed_kwh)/sum(generated_kwh) FROM _a
--? generated as a % of expected this year
/*among*/ SELECT sum(generated_kwh)/sum(expected_kwh) FROM _a WHERE y=2025
--? install cost per kWp
/*among*/ SELECT sum(install_cost)/sum(capacity_kwp) FROM sites
/*among*/ SELECT avg(install_cost/capacity_kwp) FROM sites
--? Generation by year
SELECT sum(generated_kwh) FROM _a GROUP BY y
--? how did bill savings change from 2023 to 2024
/*among*/ SELECT sum(bill_savings) FROM _a WHERE y IN (2023,2024) GROUP BY y
/*among*/ SELECT sum(bill_savings) FILTER(y=2024)-sum(bill_savings) FILTER(y=2023) FROM _a
/*among*/ SELECT sum(bill_savings) FILTER(y=2024)/sum(bill_savings) FILTER(y=2023)-1 FROM _a
--? North Depot vs South Depot generation this year
/*among*/ SELECT sum(generated_kwh) FROM _a WHERE y=2025 AND building_type='Depot' GROUP BY site_id
--? Top 5 sites by generation in 2024
SELECT site_name FROM _a WHERE y=2024 GROUP BY 1 ORDER BY sum(generated_kwh) DESC LIMIT 5
SELECT site_id FROM _a WHERE y=2024 GROUP BY 1 ORDER BY sum(generated_kwh) DESC LIMIT 5
--? Which site has the smallest capacity?
/*first*/ SELECT site_name FROM sites ORDER BY capacity_kwp
--? How much did we generate last month? >> same month last year?
SELECT sum(generated_kwh) FROM _a WHERE period_start='2024-09-01'
--? export income this year >> just the libraries
SELECT sum(export_income) FROM _a WHERE y=2025 AND building_type='Library'
--? Bill savings at schools in 2024 >> and CO2 avoided?
SELECT sum(co2_avoided_kg) FROM _a WHERE y=2024 AND building_type='School'
--? What did we spend on panel cleaning last year?
--? Which hour of the day do we generate most?
