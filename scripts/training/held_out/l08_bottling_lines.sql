-- today: 2024-07-02
CREATE TABLE shift_runs AS SELECT 'R'||(10000+i) AS run_id,DATE '2024-01-01'+(i//9)::INT AS prod_date,'Line '||(1+i%3) AS line,['Day','Swing','Night'][1+(i//3)%3] AS shift,pick(i,'s',['Maria Ortega','Sam Boyle','Ken Watanabe','Dee Collins','Raj Patel']) AS supervisor,pick(i,'p',['Cola 500ml','Still Water 1L','Lemon Soda 330ml','Iced Tea 500ml','Tonic 200ml']) AS product,pick(i,'pl',[480,450,420]) AS planned_min,planned_min*(40+10*(i%3)) AS target_units,round(target_units*(0.8+rnd(i,'u')*0.25))::INT AS units_produced,round(units_produced*rnd(i,'r')*(0.025+0.008*((i//3)%3)))::INT AS reject_units,units_produced-reject_units AS good_units,num(i,'c',4,8) AS crew_size,round(units_produced*0.018+num(i,'k',20,120),1) AS energy_kWh,(rnd(i,'co')<0.22)::INT AS changeover_flag FROM range(1638) t(i);
CREATE TABLE reason_codes AS FROM (VALUES ('D01','Filler jam','Mechanical','N'),('D02','Label misfeed','Mechanical','N'),('D03','Cleaning cycle','Sanitation','Y'),('D04','Out of caps','Materials','N'),('D05','Sensor fault','Electrical','N'),('D06','Scheduled maintenance','Maintenance','Y'),('D07','Waiting for operator','Labor','N'),('D08','Power outage','Electrical','N')) t(reason_code,reason,reason_group,is_planned);
CREATE TABLE downtime_events AS SELECT i AS event_id,'R'||(10000+num(i,'r',0,1637)) AS run_id,'D0'||pick(i,'c',[1,2,3,4,5,6,7]) AS reason_code,(3+floor(rnd(i,'m')**3*85))::INT AS duration_min FROM range(1,1401) t(i);
CREATE VIEW _r AS SELECT *,month(prod_date) AS m FROM shift_runs;
CREATE VIEW _d AS FROM downtime_events JOIN _r USING(run_id) JOIN reason_codes USING(reason_code);
--? units produced in june
SELECT sum(units_produced) FROM _r WHERE m=6
--? output by line
SELECT sum(units_produced) FROM _r GROUP BY line
SELECT sum(good_units) FROM _r GROUP BY line
--? top 3 downtime reasons by minutes lost
SELECT reason,sum(duration_min) FROM _d GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? rejects on night shift
SELECT sum(reject_units) FROM _r WHERE shift='Night'
--? how many filler jams on line 2
SELECT count(*) FROM _d WHERE reason='Filler jam' AND line='Line 2'
--? Who supervised run R10450?
SELECT supervisor FROM _r WHERE run_id='R10450'
--? total unplanned downtime
SELECT sum(duration_min) FROM _d WHERE is_planned='N'
--? average crew size per shift
SELECT avg(crew_size) FROM _r GROUP BY shift
--? which product did we make the most of
/*first*/ SELECT product FROM _r GROUP BY 1 ORDER BY sum(units_produced) DESC
--? electricity used in Q1
SELECT sum(energy_kWh) FROM _r WHERE m<4
--? how many runs had a changeover
SELECT sum(changeover_flag) FROM _r
--? good units of iced tea in may
SELECT sum(good_units) FROM _r WHERE m=5 AND product LIKE 'Iced%'
--? how long does a sensor fault last on average
SELECT avg(duration_min) FROM _d WHERE reason='Sensor fault'
--? record production day
/*first*/ SELECT prod_date FROM _r GROUP BY 1 ORDER BY sum(units_produced) DESC
--? reject rate by shift
SELECT sum(reject_units)/sum(units_produced) FROM _r GROUP BY shift
SELECT avg(reject_units/units_produced) FROM _r GROUP BY shift
--? production as % of target for each line
SELECT sum(units_produced)/sum(target_units) FROM _r GROUP BY line
SELECT sum(good_units)/sum(target_units) FROM _r GROUP BY line
SELECT avg(units_produced/target_units) FROM _r GROUP BY line
--? kwh per unit produced
SELECT sum(energy_kWh)/sum(units_produced) FROM _r
--? downtime trend by month
SELECT sum(duration_min) FROM _d GROUP BY m
--? Q2 vs Q1 rejects
/*among*/ SELECT sum(reject_units) FROM _r GROUP BY m<4
--? what share of downtime minutes is mechanical
/*among*/ SELECT sum(duration_min) FILTER(reason_group='Mechanical')/sum(duration_min) FROM _d
--? how many runs missed target
SELECT count(*) FROM _r WHERE units_produced<target_units
SELECT count(*) FROM _r WHERE good_units<target_units
--? how many runs had no downtime
SELECT count(*) FROM _r ANTI JOIN downtime_events USING(run_id)
--? does crew size correlate with units produced
/*among*/ SELECT corr(crew_size,units_produced) FROM _r
--? average units per run, weekends vs weekdays
/*among*/ SELECT avg(units_produced) FROM _r GROUP BY isodow(prod_date)>5
--? downtime minutes by line >> just april
SELECT sum(duration_min) FROM _d WHERE m=4 GROUP BY line
--? how many runs did Maria supervise >> and Raj
SELECT count(*) FROM _r WHERE supervisor='Raj Patel'
--? total rejects by product >> average per run instead
SELECT avg(reject_units) FROM _r GROUP BY product
--? what did downtime cost us in dollars
--? overtime hours by supervisor
--? units shipped to customers in june
