-- today: 2025-12-03
-- weight: 3
-- offers: false
CREATE TABLE ncr_register AS SELECT 'NCR-'||lpad(i::VARCHAR,5,'0') AS ncr_number, DATE '2024-01-03'+(i*697//950)::INT AS raised_date, raised_date+30 AS target_close_date, CASE WHEN rnd(i,'op')>0.03 AND raised_date+num(i,'c',2,55)::INT<'2025-12-02' THEN raised_date+num(i,'c',2,55)::INT END AS closed_date, CASE WHEN closed_date IS NULL THEN 'OPEN' ELSE 'CLOSED' END AS status, closed_date-raised_date AS days_to_close, pick(i,'d',['In-Process','Incoming','Final Test','Customer']) AS detected_at, pick(i,'p',['Ball Valve','Gate Valve','Actuator','Check Valve','Regulator']) AS product_family, pick(i,'df',['Dimensional','Leak','Surface Finish','Porosity','Wrong Label','Missing Cert']) AS defect_type, pick(i,'s',['Minor','Minor','Major','Critical']) AS severity, CASE WHEN detected_at='Incoming' THEN 'Supplier' ELSE pick(i,'rc',['Operator Error','Tool Wear','Drawing Error','Machine Setup']) END AS root_cause, CASE WHEN detected_at='Incoming' THEN pick(i,'su',['Hallam Castings','Kyoto Seals','Brandt Fasteners','Nordic Alloy']) END AS supplier_name, num(i,'l',5,60)*10 AS lot_qty, 1+floor(lot_qty*rnd(i,'q')*0.2)::INT AS nc_qty, pick(i,'di',['Rework','Scrap','Use As Is']) AS disposition, CASE WHEN disposition='Rework' THEN round(nc_qty*(0.1+rnd(i,'rh')*0.3),1) END AS rework_hrs, round(40+nc_qty*CASE disposition WHEN 'Scrap' THEN 46 WHEN 'Rework' THEN 15 ELSE 0 END*(0.6+rnd(i,'co')),2) AS copq_usd, (rnd(i,'rp')<0.19)::INT AS is_repeat, pick(i,'o',['D. Mehra','S. Lindqvist','T. Okoro','A. Russo']) AS owner FROM range(1,951) t(i);
--? How many NCRs are open?
SELECT count(*) FROM ncr_register WHERE status='OPEN'
--? NCRs raised last month
SELECT count(*) FROM ncr_register WHERE raised_date BETWEEN '2025-11-01' AND '2025-11-30'
SELECT ncr_number FROM ncr_register WHERE raised_date BETWEEN '2025-11-01' AND '2025-11-30'
--? COPQ by product family this year
SELECT sum(copq_usd) FROM ncr_register WHERE year(raised_date)=2025 GROUP BY product_family
--? Average days to close by owner
SELECT avg(days_to_close) FROM ncr_register GROUP BY owner
--? rework hours in October
SELECT sum(rework_hrs) FROM ncr_register WHERE strftime(raised_date,'%Y-%m')='2025-10'
--? How many critical NCRs on actuators?
SELECT count(*) FROM ncr_register WHERE severity='Critical' AND product_family='Actuator'
--? breakdown by root cause
SELECT count(*) FROM ncr_register GROUP BY root_cause
--? What did bad quality cost us last year?
SELECT sum(copq_usd) FROM ncr_register WHERE year(raised_date)=2024
--? How many escapes have we had this year?
SELECT count(*) FROM ncr_register WHERE detected_at='Customer' AND year(raised_date)=2025
--? Which vendor gives us the most trouble?
/*first*/ SELECT supplier_name FROM ncr_register WHERE supplier_name IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT supplier_name FROM ncr_register WHERE supplier_name IS NOT NULL GROUP BY 1 ORDER BY sum(copq_usd) DESC
--? how many pieces did we have to bin
SELECT sum(nc_qty) FROM ncr_register WHERE disposition='Scrap'
--? How many are overdue?
SELECT count(*) FROM ncr_register WHERE status='OPEN' AND target_close_date<'2025-12-03'
--? What percent are repeats?
/*among*/ SELECT avg(is_repeat) FROM ncr_register
--? share of COPQ from leaks
/*among*/ SELECT sum(copq_usd) FILTER(defect_type='Leak')/sum(copq_usd) FROM ncr_register
--? What fraction of major NCRs end in rework?
/*among*/ SELECT avg((disposition='Rework')::INT) FROM ncr_register WHERE severity='Major'
--? COPQ trend by quarter
SELECT sum(copq_usd) FROM ncr_register GROUP BY date_trunc('quarter',raised_date)
--? Do we close critical ones faster than minor ones?
/*among*/ SELECT avg(days_to_close) FROM ncr_register WHERE severity IN ('Critical','Minor') GROUP BY severity
--? Hallam Castings NCRs 2025 vs 2024
/*among*/ SELECT count(*) FROM ncr_register WHERE supplier_name='Hallam Castings' GROUP BY year(raised_date)
--? top 3 defect types
SELECT defect_type FROM ncr_register GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? Which NCR cost the most?
/*first*/ SELECT ncr_number FROM ncr_register ORDER BY copq_usd DESC
--? How many NCRs are open? >> per owner
SELECT count(*) FROM ncr_register WHERE status='OPEN' GROUP BY owner
--? COPQ by product family this year >> in total?
SELECT sum(copq_usd) FROM ncr_register WHERE year(raised_date)=2025
--? rework hours in October >> September
SELECT sum(rework_hrs) FROM ncr_register WHERE strftime(raised_date,'%Y-%m')='2025-09'
--? NCRs by shift
--? COPQ as a percent of sales
