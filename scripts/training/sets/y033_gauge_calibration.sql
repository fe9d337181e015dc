-- today: 2024-08-12
-- weight: 3
CREATE TABLE gages AS SELECT 'GG-'||(1000+i) gage_id, pick(i,'t',['Caliper','Micrometer','Torque Wrench','Pressure Gauge','Thread Plug','Bench Scale']) gage_type, pick(i,'m',['Mitutoyo','Starrett','Mahr','Tesa']) mfr, pick(i,'a',['Machining','Assembly','Inspection','Tool Room','Receiving']) area, pick(i,'c',['Lou Baker','Tia Wong','Max Ferris','Joy Amadi']) custodian, pick(i,'k',['B - Major','C - Minor','A - Critical']) criticality, DATE '2014-01-01'+num(i,'p',0,3200)::INT purch_dt, round(60+rnd(i,'pc')**2*2400,2) purch_cost, [6,12,12][num(i,'iv',1,3)] interval_mo, DATE '2024-08-09'-num(i,'l',0,interval_mo*34)::INT last_cal_dt, (last_cal_dt+to_months(interval_mo))::DATE next_due_dt, pick(i,'lb',['Internal','Metrolab','TruCal','Accupoint']) cal_lab, round(CASE WHEN cal_lab='Internal' THEN 15+rnd(i,'cc')*30 ELSE 55+rnd(i,'cc')*160 END,2) last_cal_cost, CASE WHEN cal_lab='Internal' THEN num(i,'ta',1,3) ELSE num(i,'ta',4,21) END turnaround_days, CASE WHEN rnd(i,'r')<.8 THEN 'Pass' ELSE pick(i,'r2',['Adjusted','Fail']) END last_result, CASE WHEN last_result='Fail' THEN 'Out for Repair' WHEN rnd(i,'s')<.04 THEN 'Lost' ELSE 'In Service' END status, CASE WHEN next_due_dt<'2024-08-12' THEN 'Y' ELSE 'N' END overdue_flg, CASE WHEN last_result='Fail' THEN pick(i,'rm',['dropped on floor','worn, reads low','will not zero']) END remarks FROM range(1,951) t(i);
--? How many gauges are overdue?
SELECT count(*) FROM gages WHERE overdue_flg='Y'
SELECT count(*) FROM gages WHERE overdue_flg='Y' AND status='In Service'
--? gages in service by area
SELECT count(*) FROM gages WHERE status='In Service' GROUP BY area
--? How many are due next month?
SELECT count(*) FROM gages WHERE strftime(next_due_dt,'%Y%m')='202409'
--? average calibration cost by lab
SELECT avg(last_cal_cost) FROM gages GROUP BY cal_lab
--? How many torque wrenches do we have in Assembly?
SELECT count(*) FROM gages WHERE gage_type='Torque Wrench' AND area='Assembly'
SELECT count(*) FROM gages WHERE gage_type='Torque Wrench' AND area='Assembly' AND status='In Service'
--? total purchase cost of our micrometers
SELECT sum(purch_cost) FROM gages WHERE gage_type='Micrometer'
--? How many did we calibrate in July?
SELECT count(*) FROM gages WHERE strftime(last_cal_dt,'%Y%m')='202407'
--? When is GG-1207 next due?
SELECT next_due_dt FROM gages WHERE gage_id='GG-1207'
--? TruCal average turnaround
SELECT avg(turnaround_days) FROM gages WHERE cal_lab='TruCal'
--? how many critical gages does Tia have
SELECT count(*) FROM gages WHERE custodian='Tia Wong' AND criticality='A - Critical'
--? Calibration spend last month
SELECT sum(last_cal_cost) FROM gages WHERE strftime(last_cal_dt,'%Y%m')='202407'
--? what did we pay for the kit that's gone missing?
SELECT sum(purch_cost) FROM gages WHERE status='Lost'
--? Which brand do we own most of?
/*first*/ SELECT mfr FROM gages GROUP BY 1 ORDER BY count(*) DESC
--? What percent are overdue in each area?
SELECT avg((overdue_flg='Y')::INT) FROM gages GROUP BY area
--? fail rate for calipers
/*among*/ SELECT avg((last_result='Fail')::INT) FROM gages WHERE gage_type='Caliper'
--? What share of gages are calibrated internally?
/*among*/ SELECT avg((cal_lab='Internal')::INT) FROM gages
--? Metrolab's share of calibration cost
/*among*/ SELECT sum(last_cal_cost) FILTER(cal_lab='Metrolab')/sum(last_cal_cost) FROM gages
--? number of gages bought each year
SELECT count(*) FROM gages GROUP BY year(purch_dt)
--? Is Metrolab quicker than Accupoint?
/*among*/ SELECT avg(turnaround_days) FROM gages WHERE cal_lab IN ('Metrolab','Accupoint') GROUP BY cal_lab
--? Mitutoyo vs Starrett pass rate
/*among*/ SELECT avg((last_result='Pass')::INT) FROM gages WHERE mfr IN ('Mitutoyo','Starrett') GROUP BY mfr
--? purchase spend 2021 vs 2020
/*among*/ SELECT sum(purch_cost) FROM gages WHERE year(purch_dt) IN (2020,2021) GROUP BY year(purch_dt)
--? Who has the most overdue gages?
/*first*/ SELECT custodian FROM gages WHERE overdue_flg='Y' GROUP BY 1 ORDER BY count(*) DESC
--? 5 most expensive gages we bought
SELECT gage_id FROM gages ORDER BY purch_cost DESC LIMIT 5
--? Which type has the highest fail rate?
/*first*/ SELECT gage_type FROM gages GROUP BY 1 ORDER BY avg((last_result='Fail')::INT) DESC
--? slowest lab
/*first*/ SELECT cal_lab FROM gages GROUP BY 1 ORDER BY avg(turnaround_days) DESC
--? How many are due next month? >> and in October?
SELECT count(*) FROM gages WHERE strftime(next_due_dt,'%Y%m')='202410'
--? total purchase cost of our micrometers >> by manufacturer
SELECT sum(purch_cost) FROM gages WHERE gage_type='Micrometer' GROUP BY mfr
--? gages in service by area >> only critical ones
SELECT count(*) FROM gages WHERE status='In Service' AND criticality='A - Critical' GROUP BY area
--? How much have we spent on repairs?
--? how many gages are still under warranty
