-- today: 2024-12-04
-- offers: false
CREATE TABLE buildings AS SELECT i AS building_id, ['Alder House','Birch Court','Central Library','Dockside Depot','Elm Leisure Centre','Fairfield School','Guildhall','Hillcrest School','Ivy Lodge','Jubilee Pool','Kingsway Offices','Lakeside Depot'][i] AS building, ['Office','Office','Library','Depot','Leisure','School','Office','School','Office','Leisure','Office','Depot'][i] AS building_use, pick(i,'z',['North','South','Central']) AS district, num(i,'a',90,800)*10 AS floor_area_m2, CASE WHEN i IN (2,5,6,12) THEN 'Yes' ELSE 'No' END AS has_solar FROM range(1,13) t(i);
CREATE TABLE meters AS SELECT 'MT'||(300+i) AS meter_ref, i%12+1 AS building_id, CASE WHEN i<24 THEN 'Electricity' ELSE 'Gas' END AS fuel, pick(i,'s',['Northgrid','Verdant Energy','Castle Power']) AS supplier, (rnd(i,'sm')<0.65)::INT AS is_smart FROM range(0,36) t(i);
CREATE TABLE readings AS SELECT 'MT'||(300+v) AS meter_ref, (DATE '2022-01-01'+to_months(m::INT))::DATE AS period, k AS usage_kwh, r AS unit_rate_gbp, round(k*r+45,2) AS billed_gbp, round(k*CASE WHEN v<24 THEN 0.207 ELSE 0.183 END,1) AS co2_kg, CASE WHEN rnd(v*100+m,'e')<0.16 THEN 'Estimated' ELSE 'Actual' END AS read_type FROM (SELECT v, m, round(num(v,'b',3000,22000)*(1+cos(m*pi()/6)*CASE WHEN v<24 THEN 0.15 ELSE 0.7 END)*(0.9+rnd(v*100+m,'k')*0.2)*(1-m*0.003))::INT AS k, round(CASE WHEN v<24 THEN 0.22 ELSE 0.06 END*(1+(m//12)*0.12+rnd(v,'r')*0.15),4) AS r FROM range(0,36) a(v), range(0,35) b(m));
CREATE TABLE _j AS FROM readings JOIN meters USING (meter_ref) JOIN buildings USING (building_id);
--? total kwh in 2023
SELECT sum(usage_kwh) FROM _j WHERE year(period)=2023
--? electricity usage by building this year
SELECT sum(usage_kwh) FROM _j WHERE fuel='Electricity' AND year(period)=2024 GROUP BY building
--? how many smart meters have we got
SELECT sum(is_smart) FROM meters
--? What were we billed last month?
SELECT sum(billed_gbp) FROM _j WHERE period='2024-11-01'
--? which building is MT317 in
SELECT DISTINCT building FROM _j WHERE meter_ref='MT317'
--? number of estimated reads per supplier
SELECT count(*) FROM _j WHERE read_type='Estimated' GROUP BY supplier
--? average unit rate for gas in 2024
SELECT avg(unit_rate_gbp) FROM _j WHERE fuel='Gas' AND year(period)=2024
SELECT sum(unit_rate_gbp*usage_kwh)/sum(usage_kwh) FROM _j WHERE fuel='Gas' AND year(period)=2024
--? floor area of the Guildhall
SELECT floor_area_m2 FROM buildings WHERE building='Guildhall'
--? what was our carbon footprint last year
SELECT sum(co2_kg) FROM _j WHERE year(period)=2023
SELECT sum(co2_kg)/1000 FROM _j WHERE year(period)=2023
--? which site is the biggest energy hog
/*first*/ SELECT building FROM _j GROUP BY 1 ORDER BY sum(usage_kwh) DESC
--? how much have the schools spent on gas
SELECT sum(billed_gbp) FROM _j WHERE building_use='School' AND fuel='Gas'
--? who's cheapest for electricity
/*first*/ SELECT supplier FROM _j WHERE fuel='Electricity' GROUP BY 1 ORDER BY avg(unit_rate_gbp)
/*first*/ SELECT supplier FROM _j WHERE fuel='Electricity' GROUP BY 1 ORDER BY sum(billed_gbp)/sum(usage_kwh)
--? which buildings have panels on the roof
SELECT building FROM buildings WHERE has_solar='Yes'
--? how much did we pay Verdant in 2022
SELECT sum(billed_gbp) FROM _j WHERE supplier='Verdant Energy' AND year(period)=2022
--? what share of our consumption is gas
/*among*/ SELECT sum(usage_kwh) FILTER (fuel='Gas')/sum(usage_kwh) FROM _j
--? kwh per square metre for each building, 2023
SELECT sum(usage_kwh)/max(floor_area_m2) FROM _j WHERE year(period)=2023 GROUP BY building
--? % of readings that are estimates
/*among*/ SELECT avg((read_type='Estimated')::INT) FROM _j
--? offices make up how much of the total bill, percentage wise
/*among*/ SELECT sum(billed_gbp) FILTER (building_use='Office')/sum(billed_gbp) FROM _j
--? did we use less in 2023 than in 2022
/*among*/ SELECT sum(usage_kwh) FROM _j WHERE year(period)<2024 GROUP BY year(period)
--? gas vs electric spend this year
/*among*/ SELECT sum(billed_gbp) FROM _j WHERE year(period)=2024 GROUP BY fuel
--? compare emissions for Jubilee Pool and Elm Leisure Centre
/*among*/ SELECT sum(co2_kg) FROM _j WHERE building IN ('Jubilee Pool','Elm Leisure Centre') GROUP BY building
--? 3 most expensive buildings to run in 2024
SELECT building FROM _j WHERE year(period)=2024 GROUP BY 1 ORDER BY sum(billed_gbp) DESC LIMIT 3
--? top five meters by usage
SELECT meter_ref FROM _j GROUP BY 1 ORDER BY sum(usage_kwh) DESC LIMIT 5
--? district with the lowest co2
/*first*/ SELECT district FROM _j GROUP BY 1 ORDER BY sum(co2_kg)
--? show gas use over the months of 2024
SELECT sum(usage_kwh) FROM _j WHERE fuel='Gas' AND year(period)=2024 GROUP BY period
--? electricity bill for Alder House in 2023 >> and gas?
SELECT sum(billed_gbp) FROM _j WHERE building='Alder House' AND fuel='Gas' AND year(period)=2023
--? total co2 by year >> depots only
SELECT sum(co2_kg) FROM _j WHERE building_use='Depot' GROUP BY year(period)
--? meters per supplier >> just the ones that aren't smart
SELECT count(*) FROM meters WHERE is_smart=0 GROUP BY supplier
--? how much did the solar panels generate this summer
--? water usage at the pool
