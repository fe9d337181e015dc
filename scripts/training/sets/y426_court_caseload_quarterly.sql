-- today: 2025-02-11
-- weight: 3
CREATE TABLE courts AS SELECT 400+i court_code, ['Aldham','Barwick','Carlow','Denby','Exley','Farnham','Gosford','Halton','Ilkley','Jarrow','Kendal','Ludlow','Malton','Newark','Oakham','Penrith'][i+1] court_name, ['Northern','Midland','Western','South Eastern'][i%4+1] circuit, num(i,'r',3,14) courtrooms, courtrooms+num(i,'j',0,4) judges FROM range(16) t(i);
CREATE TABLE caseload AS WITH a AS (SELECT court_code c, courtrooms r, 2019+q//4 y, q, c||'-'||q k FROM courts, range(24) t(q)), b AS (SELECT *, r*num(k,'a',42,56) rec, r*num(k,'b',39,53) dis FROM a) SELECT y "year", 'Q'||(q%4+1) "quarter", c court_code, rec receipts, dis disposals, (r*90+sum(rec-dis) OVER (PARTITION BY c ORDER BY q))::INT open_cases_end_qtr, (dis*num(k,'g',52,68)/100)::INT guilty_pleas, r*num(k,'e',5,9) trials_effective, r*num(k,'i',2,5) trials_ineffective, r*num(k,'c',3,6) trials_cracked, trials_effective+trials_ineffective+trials_cracked trials_listed_total, 150+q*5+num(k,'m',0,110) median_days_to_completion, r*num(k,'s',44,60) sitting_days FROM b;
--? receipts in 2024
SELECT sum(receipts) FROM caseload WHERE year=2024
--? How many disposals at Kendal last year?
SELECT sum(disposals) FROM caseload JOIN courts USING(court_code) WHERE year=2024 AND court_name='Kendal'
--? sitting days by circuit in 2024
SELECT sum(sitting_days) FROM caseload JOIN courts USING(court_code) WHERE year=2024 GROUP BY circuit
--? How many judges do we have?
SELECT sum(judges) FROM courts
--? trials listed last quarter
SELECT sum(trials_listed_total) FROM caseload WHERE year=2024 AND quarter='Q4'
--? guilty pleas in Q2 2023
SELECT sum(guilty_pleas) FROM caseload WHERE year=2023 AND quarter='Q2'
--? open cases at Denby at the end of 2023
SELECT open_cases_end_qtr FROM caseload JOIN courts USING(court_code) WHERE year=2023 AND quarter='Q4' AND court_name='Denby'
--? How big is the backlog?
SELECT sum(open_cases_end_qtr) FROM caseload WHERE year=2024 AND quarter='Q4'
--? how many new cases came in during 2022
SELECT sum(receipts) FROM caseload WHERE year=2022
--? Which court was slowest last quarter?
/*first*/ SELECT court_name FROM caseload JOIN courts USING(court_code) WHERE year=2024 AND quarter='Q4' ORDER BY median_days_to_completion DESC
--? how many cases did we close in 2023?
SELECT sum(disposals) FROM caseload WHERE year=2023
--? How many trials actually went ahead last year?
SELECT sum(trials_effective) FROM caseload WHERE year=2024
--? ineffective trial rate in 2024
/*among*/ SELECT sum(trials_ineffective)/sum(trials_listed_total) FROM caseload WHERE year=2024
--? What share of disposals are guilty pleas?
/*among*/ SELECT sum(guilty_pleas)/sum(disposals) FROM caseload
--? disposals per sitting day by circuit
SELECT sum(disposals)/sum(sitting_days) FROM caseload JOIN courts USING(court_code) GROUP BY circuit
--? Did disposals keep up with receipts in 2024?
/*among*/ SELECT sum(disposals),sum(receipts) FROM caseload WHERE year=2024
--? cracked trials by year
SELECT sum(trials_cracked) FROM caseload GROUP BY year
--? Northern vs Western receipts last year
/*among*/ SELECT sum(receipts) FROM caseload JOIN courts USING(court_code) WHERE year=2024 AND circuit IN ('Northern','Western') GROUP BY circuit
--? top 3 courts by disposals in 2024
SELECT court_name FROM caseload JOIN courts USING(court_code) WHERE year=2024 GROUP BY 1 ORDER BY sum(disposals) DESC LIMIT 3
--? Which court has the most open cases now?
/*first*/ SELECT court_name FROM caseload JOIN courts USING(court_code) WHERE year=2024 AND quarter='Q4' ORDER BY open_cases_end_qtr DESC
--? receipts in 2024 >> by quarter
SELECT sum(receipts) FROM caseload WHERE year=2024 GROUP BY quarter
--? How many disposals at Kendal last year? >> and Ludlow?
SELECT sum(disposals) FROM caseload JOIN courts USING(court_code) WHERE year=2024 AND court_name='Ludlow'
--? How many judges do we have? >> on the Midland circuit
SELECT sum(judges) FROM courts WHERE circuit='Midland'
--? average sentence length
--? How many fraud cases were received in 2024?
