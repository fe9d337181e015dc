-- today: 2025-01-09
-- offers: false
CREATE TABLE sites AS FROM (VALUES ('BLK','Black Law Ridge','Scotland',62.5),('CRN','Carn Moor','Wales',58.0),('HGH','High Fell','England',66.0),('SKR','Skerry Point','Scotland',71.0)) t(site_cd,site_name,country,tariff_gbp_mwh);
CREATE TABLE turbines AS SELECT 'T'||lpad(i::VARCHAR,2,'0') AS wtg_id, pick(i,'s',['BLK','CRN','HGH','SKR']) AS site_cd, pick(i,'m',['Vestas','Siemens','Nordex']) AS make, pick(i,'c',[2.0,2.5,3.6]) AS rated_mw, num(i,'y',2009,2021) AS install_yr FROM range(1,37) t(i);
CREATE TABLE monthly_output AS SELECT wtg_id, (DATE '2022-01-01'+to_months(m::INT))::DATE AS month, round(7+1.6*cos(m*pi()/6)+rnd(wtg_id||m,'w')*1.5,1) AS avg_wind_ms, round(rnd(wtg_id||m,'d')**3*130,1) AS downtime_hrs, round(rated_mw*(730-downtime_hrs)*avg_wind_ms*0.042,1) AS gen_mwh, round(rated_mw*730*(0.31+0.06*cos(m*pi()/6)),1) AS target_mwh, round(100-downtime_hrs/7.3,1) AS avail_pct, floor(rnd(wtg_id||m,'f')**2*5)::INT AS fault_cnt, round(400+downtime_hrs*55+rnd(wtg_id||m,'c')*900) AS maint_cost FROM turbines, range(0,36) t(m);
--? total generation in 2024
SELECT sum(gen_mwh) FROM monthly_output WHERE year(month)=2024
--? how many turbines at each site
SELECT count(*) FROM turbines GROUP BY site_cd
--? installed capacity in Scotland
SELECT sum(rated_mw) FROM turbines JOIN sites USING(site_cd) WHERE country='Scotland'
--? average availability last month
SELECT avg(avail_pct) FROM monthly_output WHERE month='2024-12-01'
--? maintenance cost by make
SELECT sum(maint_cost) FROM monthly_output JOIN turbines USING(wtg_id) GROUP BY make
--? faults at Carn Moor last year
SELECT sum(fault_cnt) FROM monthly_output JOIN turbines USING(wtg_id) WHERE site_cd='CRN' AND year(month)=2024
--? when was T14 installed
SELECT install_yr FROM turbines WHERE wtg_id='T14'
--? T07 output in june 2023
SELECT gen_mwh FROM monthly_output WHERE wtg_id='T07' AND month='2023-06-01'
--? which site is windiest
/*first*/ SELECT site_name FROM monthly_output JOIN turbines USING(wtg_id) JOIN sites USING(site_cd) GROUP BY 1 ORDER BY avg(avg_wind_ms) DESC
--? which machine breaks down most
/*first*/ SELECT wtg_id FROM monthly_output GROUP BY 1 ORDER BY sum(fault_cnt) DESC
/*first*/ SELECT wtg_id FROM monthly_output GROUP BY 1 ORDER BY sum(downtime_hrs) DESC
--? what did we earn from the power in 2024
SELECT sum(gen_mwh*tariff_gbp_mwh) FROM monthly_output JOIN turbines USING(wtg_id) JOIN sites USING(site_cd) WHERE year(month)=2024
--? how long was T22 out of action last year
SELECT sum(downtime_hrs) FROM monthly_output WHERE wtg_id='T22' AND year(month)=2024
--? how many turbines fell short of target in December
SELECT count(*) FROM monthly_output WHERE month='2024-12-01' AND gen_mwh<target_mwh
--? where do we get the best price
/*first*/ SELECT site_name FROM sites ORDER BY tariff_gbp_mwh DESC
--? maintenance cost per MWh
/*among*/ SELECT sum(maint_cost)/sum(gen_mwh) FROM monthly_output
--? output as a % of target by site, 2024
SELECT sum(gen_mwh)/sum(target_mwh) FROM monthly_output JOIN turbines USING(wtg_id) WHERE year(month)=2024 GROUP BY site_cd
--? what share of our generation is from Wales
/*among*/ SELECT sum(gen_mwh) FILTER (site_cd='CRN')/sum(gen_mwh) FROM monthly_output JOIN turbines USING(wtg_id)
--? what fraction of the turbines are Vestas
/*among*/ SELECT avg((make='Vestas')::INT) FROM turbines
--? did we generate more in 2024 than 2023
/*among*/ SELECT sum(gen_mwh) FROM monthly_output WHERE year(month)>=2023 GROUP BY year(month)
--? siemens vs nordex availability
/*among*/ SELECT avg(avail_pct) FROM monthly_output JOIN turbines USING(wtg_id) WHERE make<>'Vestas' GROUP BY make
--? actual against target for last quarter
/*among*/ SELECT sum(gen_mwh),sum(target_mwh) FROM monthly_output WHERE month>='2024-10-01'
--? worst 5 turbines for downtime
SELECT wtg_id FROM monthly_output GROUP BY 1 ORDER BY sum(downtime_hrs) DESC LIMIT 5
--? best month ever for output
/*first*/ SELECT month FROM monthly_output GROUP BY 1 ORDER BY sum(gen_mwh) DESC
--? which site cost most to maintain in 2023
/*first*/ SELECT site_name FROM monthly_output JOIN turbines USING(wtg_id) JOIN sites USING(site_cd) WHERE year(month)=2023 GROUP BY 1 ORDER BY sum(maint_cost) DESC
--? High Fell output month by month for 2024
SELECT sum(gen_mwh) FROM monthly_output JOIN turbines USING(wtg_id) WHERE site_cd='HGH' AND year(month)=2024 GROUP BY month
--? downtime by year >> only Skerry Point
SELECT sum(downtime_hrs) FROM monthly_output JOIN turbines USING(wtg_id) WHERE site_cd='SKR' GROUP BY year(month)
--? how many turbines were installed before 2015 >> list them
SELECT wtg_id FROM turbines WHERE install_yr<2015
--? generation by site in 2024 >> same for faults
SELECT sum(fault_cnt) FROM monthly_output JOIN turbines USING(wtg_id) WHERE year(month)=2024 GROUP BY site_cd
--? how many faults were gearbox related
--? what rent do we pay the landowners
