-- today: 2025-05-02
-- weight: 3
CREATE TABLE machines AS SELECT i machine_id,['Mazak','Okuma','Haas','Doosan','Hurco','Makino'][i] machine_name,['Telford','Wigan'][1+i%2] plant FROM range(1,7) t(i);
CREATE TABLE parts AS SELECT i part_id,['Impeller','Casing','Shaft','Flange','Bush'][i] part_name,['Bronze','Iron','Steel','Steel','Bronze'][i] material,[42,65,28,12,7][i] unit_cost FROM range(1,6) t(i);
CREATE TABLE work_orders AS SELECT 'WO'||i wo_no,DATE '2024-05-01'+num(i,'d',0,364)::INT run_date,num(i,'m',1,6) machine_id,num(i,'p',1,5) part_id,pick(i,'s',['Day','Night']) shift,num(i,'q',5,30)*10 planned_qty,planned_qty-num(i,'g',0,25) good_qty,num(i,'x',0,9) scrap_qty,num(i,'h',20,80)/10 run_hrs FROM range(1100) t(i);
CREATE TABLE stoppages AS SELECT i stoppage_id,pick(i,'m',[3,1,5,2,6,4]) machine_id,DATE '2024-05-01'+num(i,'d',0,364)::INT stop_date,pick(i,'r',['Tool change','Breakdown','No material','No operator']) reason,num(i,'n',10,240) downtime_min FROM range(400) t(i);
CREATE VIEW _v AS FROM work_orders JOIN machines USING(machine_id) JOIN parts USING(part_id);
CREATE VIEW _s AS FROM stoppages JOIN machines USING(machine_id);
--? good quantity last month
SELECT sum(good_qty) FROM _v WHERE run_date>='2025-04-01'
--? Downtime by reason
SELECT sum(downtime_min) FROM _s GROUP BY reason
--? How many work orders at Wigan this year?
SELECT count(*) FROM _v WHERE plant='Wigan' AND year(run_date)=2025
--? scrap by part
SELECT sum(scrap_qty) FROM _v GROUP BY part_id
--? average run hours on night shift
SELECT avg(run_hrs) FROM _v WHERE shift='Night'
--? Stoppages on the Haas in March
SELECT count(*) FROM _s WHERE machine_id=3 AND month(stop_date)=3
--? unit cost of a casing
SELECT unit_cost FROM parts WHERE part_id=2
--? Which machine packs up most often?
/*first*/ SELECT machine_name FROM _s GROUP BY 1 ORDER BY count(*) FILTER(reason='Breakdown') DESC
--? how many rejects this year
SELECT sum(scrap_qty) FROM _v WHERE year(run_date)=2025
--? What has scrap cost us?
SELECT sum(scrap_qty*unit_cost) FROM _v
--? output by site
SELECT sum(good_qty) FROM _v GROUP BY plant
--? how long are we usually down for?
SELECT avg(downtime_min) FROM _s
SELECT median(downtime_min) FROM _s
--? scrap rate by machine
SELECT sum(scrap_qty)/sum(scrap_qty+good_qty) FROM _v GROUP BY machine_id
SELECT sum(scrap_qty)/sum(planned_qty) FROM _v GROUP BY machine_id
--? good parts per run hour
SELECT sum(good_qty)/sum(run_hrs) FROM _v
--? What share of downtime is tool changes?
/*among*/ SELECT sum(downtime_min) FILTER(reason='Tool change')/sum(downtime_min) FROM _s
--? monthly downtime
SELECT sum(downtime_min) FROM _s GROUP BY month(stop_date)
--? day vs night scrap quantity
/*among*/ SELECT sum(scrap_qty) FROM _v GROUP BY shift
--? Does Telford have more downtime than Wigan?
/*among*/ SELECT sum(downtime_min) FROM _s GROUP BY plant
--? top 3 machines by run hours
SELECT machine_name FROM _v GROUP BY 1 ORDER BY sum(run_hrs) DESC LIMIT 3
--? Which material has the most scrap?
/*first*/ SELECT material FROM _v GROUP BY 1 ORDER BY sum(scrap_qty) DESC
--? good quantity last month >> impellers only
SELECT sum(good_qty) FROM _v WHERE run_date>='2025-04-01' AND part_id=1
--? Downtime by reason >> for Telford
SELECT sum(downtime_min) FROM _s WHERE plant='Telford' GROUP BY reason
--? average run hours on night shift >> and day shift?
SELECT avg(run_hrs) FROM _v WHERE shift='Day'
--? energy use by machine
--? Which supplier causes the most scrap?
