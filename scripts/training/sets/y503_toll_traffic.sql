-- today: 2025-08-04
-- weight: 3
CREATE TABLE plazas AS FROM (VALUES ('NB1','Narrows Bridge','Bridge','Coastal',8),('HT2','Harbor Tunnel','Tunnel','Coastal',6),('PK3','Pine Knob','Highway','Inland',4),('RB4','Rapids Bridge','Bridge','Inland',3),('SX5','Summit Exit','Highway','Inland',2)) t(plaza_id,plaza_name,facility_type,district,lanes);
CREATE TABLE vehicle_classes AS FROM (VALUES ('C1','Motorcycle',1.5),('C2','Car',3.0),('C3','Bus',6.0),('C5','Truck',12.5)) t(class_code,vehicle_type,toll_rate);
CREATE TABLE _w AS SELECT *,n||plaza_id||class_code AS k,DATE '2023-01-01'+(n*7)::INT AS d,round(lanes*CASE class_code WHEN 'C1' THEN 150 WHEN 'C2' THEN 9000 WHEN 'C3' THEN 110 ELSE 1100 END*(0.85+rnd(k,'v')*0.3)*(1+n/1500))::INT AS v FROM range(135) t(n),plazas,vehicle_classes;
CREATE TABLE weekly_traffic AS SELECT d AS week_ending,plaza_id,class_code,round(v*(0.66+n/1200+rnd(k,'t')*0.05))::INT AS tag_count,round(v*(0.01+rnd(plaza_id,'x')*0.03))::INT AS violation_count,v-tag_count-violation_count AS cash_count,v AS total_vehicles,(tag_count+cash_count)*toll_rate AS toll_revenue,violation_count*toll_rate AS uncollected_amt FROM _w ORDER BY 1,2,3;
--? Toll revenue last month
SELECT sum(toll_revenue) FROM weekly_traffic WHERE week_ending>='2025-07-01'
--? vehicles by plaza in 2024
SELECT sum(total_vehicles) FROM weekly_traffic WHERE year(week_ending)=2024 GROUP BY plaza_id
--? How many trucks used Harbor Tunnel this year?
SELECT sum(total_vehicles) FROM weekly_traffic WHERE year(week_ending)=2025 AND plaza_id='HT2' AND class_code='C5'
--? Revenue by vehicle type
SELECT sum(toll_revenue) FROM weekly_traffic GROUP BY class_code
--? total violations this year
SELECT sum(violation_count) FROM weekly_traffic WHERE year(week_ending)=2025
--? What's the toll for a bus?
SELECT toll_rate FROM vehicle_classes WHERE class_code='C3'
--? Inland district revenue in 2024
SELECT sum(toll_revenue) FROM weekly_traffic JOIN plazas USING(plaza_id) WHERE district='Inland' AND year(week_ending)=2024
--? How much are toll dodgers costing us?
SELECT sum(uncollected_amt) FROM weekly_traffic
--? Where are we busiest?
/*first*/ SELECT plaza_name FROM weekly_traffic JOIN plazas USING(plaza_id) GROUP BY 1 ORDER BY sum(total_vehicles) DESC
--? how many drivers paid by transponder last month
SELECT sum(tag_count) FROM weekly_traffic WHERE week_ending>='2025-07-01'
--? What do we take in a typical week?
SELECT sum(toll_revenue)/count(DISTINCT week_ending) FROM weekly_traffic
SELECT median(r) FROM (SELECT sum(toll_revenue) r FROM weekly_traffic GROUP BY week_ending)
--? what did bikers bring in last year
SELECT sum(toll_revenue) FROM weekly_traffic WHERE class_code='C1' AND year(week_ending)=2024
--? Violation rate by plaza
SELECT sum(violation_count)/sum(total_vehicles) FROM weekly_traffic GROUP BY plaza_id
--? What share of revenue comes from trucks?
/*among*/ SELECT sum(toll_revenue) FILTER(class_code='C5')/sum(toll_revenue) FROM weekly_traffic
--? revenue per vehicle
SELECT sum(toll_revenue)/sum(total_vehicles) FROM weekly_traffic
--? Monthly revenue this year
SELECT sum(toll_revenue) FROM weekly_traffic WHERE year(week_ending)=2025 GROUP BY month(week_ending)
--? Did cash transactions fall from 2023 to 2024?
/*among*/ SELECT sum(cash_count) FROM weekly_traffic WHERE year(week_ending)<2025 GROUP BY year(week_ending)
--? Coastal vs Inland traffic
/*among*/ SELECT sum(total_vehicles) FROM weekly_traffic JOIN plazas USING(plaza_id) GROUP BY district
--? Top 3 plazas by revenue
SELECT plaza_name,sum(toll_revenue) FROM weekly_traffic JOIN plazas USING(plaza_id) GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? Which week had the highest revenue?
/*first*/ SELECT week_ending FROM weekly_traffic GROUP BY 1 ORDER BY sum(toll_revenue) DESC
--? Toll revenue last month >> just Pine Knob
SELECT sum(toll_revenue) FROM weekly_traffic WHERE week_ending>='2025-07-01' AND plaza_id='PK3'
--? How many trucks used Harbor Tunnel this year? >> and cars?
SELECT sum(total_vehicles) FROM weekly_traffic WHERE year(week_ending)=2025 AND plaza_id='HT2' AND class_code='C2'
--? total violations this year >> by vehicle type
SELECT sum(violation_count) FROM weekly_traffic WHERE year(week_ending)=2025 GROUP BY class_code
--? What's our busiest hour of the day?
--? accidents on Narrows Bridge last year
