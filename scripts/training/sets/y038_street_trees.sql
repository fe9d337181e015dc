-- today: 2024-11-08
-- weight: 3
CREATE TABLE trees AS WITH a AS (SELECT i, pick(i,'s',[1,2,3,4,5,6,7,8,9]) k, num(i,'y',1955,2024) y FROM range(1,2801) t(i)) SELECT 70000+i tree_id, ['Norway Maple','London Plane','Honey Locust','Green Ash','Red Oak','Littleleaf Linden','Ginkgo','Red Maple','American Elm'][k] common_name, ['Acer','Platanus','Gleditsia','Fraxinus','Quercus','Tilia','Ginkgo','Acer','Ulmus'][k] genus, CASE WHEN k IN (3,4,5,8,9) THEN 'Yes' ELSE 'No' END native, pick(i,'st',['Franklin Ave','Mill Rd','Chestnut St','Harbor Blvd','Grant St','College Way','Summit Dr','Water St','Pearl St','Depot Ln']) street_name, num(i,'w',1,7) ward, pick(i,'si',['Lawn strip','Sidewalk pit','Park','Median']) site_type, y year_planted, round(2+(2024-y)*(.25+rnd(i,'d')*.3),1) dbh_in, round(8+dbh_in*(1.2+rnd(i,'h')),1) height_ft, CASE WHEN k=4 AND rnd(i,'e')<.4 THEN pick(i,'c2',['Poor','Dead']) ELSE pick(i,'c',['Good','Good','Good','Fair','Fair','Fair','Excellent','Excellent','Poor','Dead']) END condition, CASE WHEN condition IN ('Dead','Poor') THEN pick(i,'r',['3 - High','2 - Moderate']) ELSE pick(i,'r',['1 - Low','1 - Low','2 - Moderate']) END risk_rating, (rnd(i,'o')<.27)::INT overhead_wires, (rnd(i,'sw')<dbh_in/110)::INT sidewalk_damage, DATE '2023-01-03'+num(i,'in',0,667)::INT last_inspected, CASE WHEN y<2019 AND rnd(i,'pp')<.8 THEN DATE '2019-01-05'+num(i,'pr',0,2120)::INT END last_pruned, CASE WHEN condition='Dead' THEN 'Remove' ELSE pick(i,'m',[NULL,NULL,'Prune','Treat','Remove']) END work_needed, CASE work_needed WHEN 'Remove' THEN round(300+dbh_in*55) WHEN 'Prune' THEN round(90+dbh_in*12) WHEN 'Treat' THEN round(60+dbh_in*8) END est_work_cost, round(dbh_in**2*14) appraised_value, round(dbh_in*(9+rnd(i,'co')*4),1) co2_lbs_yr FROM a;
--? How many trees do we look after?
SELECT count(*) FROM trees
--? trees per ward
SELECT count(*) FROM trees GROUP BY ward
--? How many dead trees in ward 3?
SELECT count(*) FROM trees WHERE ward=3 AND condition='Dead'
--? average height of our red oaks
SELECT avg(height_ft) FROM trees WHERE common_name='Red Oak'
--? How many did we plant this year?
SELECT count(*) FROM trees WHERE year_planted=2024
--? trees inspected last month
SELECT count(*) FROM trees WHERE last_inspected>='2024-10-01'
--? What will the removals cost?
SELECT sum(est_work_cost) FROM trees WHERE work_needed='Remove'
--? high risk trees under overhead wires
SELECT count(*) FROM trees WHERE risk_rating='3 - High' AND overhead_wires=1
--? Condition breakdown for green ash
SELECT count(*) FROM trees WHERE common_name='Green Ash' GROUP BY condition
--? how many have never been pruned
SELECT count(*) FROM trees WHERE last_pruned IS NULL
--? Total appraised value of park trees
SELECT sum(appraised_value) FROM trees WHERE site_type='Park'
--? how much carbon do they soak up annually?
SELECT sum(co2_lbs_yr) FROM trees
SELECT sum(co2_lbs_yr) FROM trees WHERE condition<>'Dead'
--? How thick is the average trunk?
SELECT avg(dbh_in) FROM trees
--? What percentage of our trees are native?
/*among*/ SELECT avg((native='Yes')::INT) FROM trees
--? share in poor or dead condition
/*among*/ SELECT avg((condition IN ('Poor','Dead'))::INT) FROM trees
--? sidewalk damage rate by species
SELECT avg(sidewalk_damage) FROM trees GROUP BY common_name
--? What share of the work cost is in ward 5?
/*among*/ SELECT sum(est_work_cost) FILTER (ward=5)/sum(est_work_cost) FROM trees
--? trees planted each year since 2018
SELECT count(*) FROM trees WHERE year_planted>=2018 GROUP BY year_planted
--? Are native trees taller than non-native?
/*among*/ SELECT avg(height_ft) FROM trees GROUP BY native
--? Inspections by month in 2024
SELECT count(*) FROM trees WHERE year(last_inspected)=2024 GROUP BY month(last_inspected)
--? Mill Rd vs Grant St number of trees
/*among*/ SELECT count(*) FROM trees WHERE street_name IN ('Mill Rd','Grant St') GROUP BY street_name
--? What's our most common species?
/*first*/ SELECT common_name FROM trees GROUP BY 1 ORDER BY count(*) DESC
--? Which ward has the most high risk trees?
/*first*/ SELECT ward FROM trees WHERE risk_rating='3 - High' GROUP BY 1 ORDER BY count(*) DESC
--? top 3 streets by estimated work cost
SELECT street_name FROM trees GROUP BY 1 ORDER BY sum(est_work_cost) DESC LIMIT 3
--? 3 tallest trees
SELECT tree_id FROM trees ORDER BY height_ft DESC LIMIT 3
SELECT height_ft FROM trees ORDER BY height_ft DESC LIMIT 3
--? How many dead trees in ward 3? >> what about the whole city
SELECT count(*) FROM trees WHERE condition='Dead'
--? What will the removals cost? >> by ward
SELECT sum(est_work_cost) FROM trees WHERE work_needed='Remove' GROUP BY ward
--? average height of our red oaks >> and their average value?
SELECT avg(appraised_value) FROM trees WHERE common_name='Red Oak'
--? How many trees came down in storms last year?
--? pruning by contractor
