-- today: 2025-05-06
-- weight: 3
CREATE TABLE accounts AS SELECT 'AC'||(10+i) account_ref, ['Ashby Academy','Brook Surgery','Carver Solicitors','Dene College','Eastway Clinic','Foley Accountants','Grange School','Hillside Hospital','Irwin Architects','Jubilee Primary','Kings Dental','Lister Surveyors'][i+1] account_name, ['Education','Healthcare','Professional Services'][1+i%3] sector, ['Gold','Silver','Bronze','Silver'][1+i%4] cover_level, num(i,'f',30,190)*100 annual_fee FROM range(12) t(i);
CREATE TABLE machines AS SELECT 'SN'||(55000+i) serial_no, 'AC'||(10+num(i,'a',0,11)) account_ref, pick(i,'m',['OfficeJet 40','ProColor 550','MonoMax 20','PressLine 900']) model, DATE '2018-01-01'+num(i,'d',0,2100)::INT installed_on FROM range(110) t(i);
CREATE TABLE visits AS SELECT 'J'||(3000+i) job_no, 'SN'||(55000+floor(rnd(i,'s')**1.3*110)::INT) serial_no, DATE '2024-01-01'+num(i,'d',0,485)::INT visit_date, pick(i,'e',['Gary Holt','Asha Patel','Leon Biggs','Mia Kovac','Stu Rennie']) engineer, pick(i,'f',['Paper jam','Print quality','Network','Fuser error','Scanner']) fault, pick(i,'p',['P3 - Normal','P2 - High','P1 - Machine down']) priority, round(.5+rnd(i,'r')*substr(priority,2,1)::INT*4,1) response_hrs, CASE WHEN response_hrs<=substr(priority,2,1)::INT*3.5 THEN 'Met' ELSE 'Missed' END sla, num(i,'t',10,80) travel_mins, num(i,'o',20,150) onsite_mins, CASE WHEN rnd(i,'pa')<.5 THEN round(rnd(i,'pc')**2*380+6,2) ELSE 0 END parts_cost, round((travel_mins+onsite_mins)*.7,2) labour_cost, round(parts_cost+labour_cost,2) total_cost, rnd(i,'x')<.79 first_time_fix, rnd(i,'ch')<.16 chargeable FROM range(1,1701) t(i);
--? How many visits did we make last month?
SELECT count(*) FROM visits WHERE visit_date>='2025-04-01'
--? parts cost by model
SELECT sum(parts_cost) FROM visits JOIN machines USING(serial_no) GROUP BY model
--? Average response time on P1 jobs
SELECT avg(response_hrs) FROM visits WHERE priority LIKE 'P1%'
--? how many machines does Dene College have
SELECT count(*) FROM machines WHERE account_ref='AC13'
--? How many SLAs did we miss this year?
SELECT count(*) FROM visits WHERE sla='Missed' AND year(visit_date)=2025
--? total annual fees from gold accounts
SELECT sum(annual_fee) FROM accounts WHERE cover_level='Gold'
--? Number of jobs per engineer in March 2025
SELECT count(*) FROM visits WHERE strftime(visit_date,'%Y%m')='202503' GROUP BY engineer
--? total cost of visits by sector
SELECT sum(total_cost) FROM visits JOIN machines USING(serial_no) JOIN accounts USING(account_ref) GROUP BY sector
--? How many paper jams at Brook Surgery?
SELECT count(*) FROM visits JOIN machines USING(serial_no) WHERE account_ref='AC11' AND fault='Paper jam'
--? Asha's average time on site
SELECT avg(onsite_mins) FROM visits WHERE engineer='Asha Patel'
--? labour cost on chargeable jobs in 2024
SELECT sum(labour_cost) FROM visits WHERE chargeable AND year(visit_date)=2024
--? Which copier plays up the most?
/*first*/ SELECT serial_no FROM visits GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT model FROM visits JOIN machines USING(serial_no) GROUP BY 1 ORDER BY count(*) DESC
--? who spends most time behind the wheel?
/*first*/ SELECT engineer FROM visits GROUP BY 1 ORDER BY sum(travel_mins) DESC
--? First time fix rate by engineer
SELECT avg(first_time_fix::INT) FROM visits GROUP BY engineer
--? what percent of jobs met SLA last month
/*among*/ SELECT avg((sla='Met')::INT) FROM visits WHERE visit_date>='2025-04-01'
--? Parts as a share of total cost
/*among*/ SELECT sum(parts_cost)/sum(total_cost) FROM visits
--? What share of visits are to healthcare customers?
/*among*/ SELECT avg((sector='Healthcare')::INT) FROM visits JOIN machines USING(serial_no) JOIN accounts USING(account_ref)
--? visits per month
SELECT count(*) FROM visits GROUP BY date_trunc('month',visit_date)
--? Do gold accounts get a faster response than bronze?
/*among*/ SELECT avg(response_hrs) FROM visits JOIN machines USING(serial_no) JOIN accounts USING(account_ref) WHERE cover_level<>'Silver' GROUP BY cover_level
--? parts cost Q1 this year vs Q1 last year
/*among*/ SELECT sum(parts_cost) FROM visits WHERE quarter(visit_date)=1 GROUP BY year(visit_date)
--? Gary vs Leon average cost per job
/*among*/ SELECT avg(total_cost) FROM visits WHERE engineer IN ('Gary Holt','Leon Biggs') GROUP BY engineer
--? Top 3 accounts by service cost
SELECT account_name FROM visits JOIN machines USING(serial_no) JOIN accounts USING(account_ref) GROUP BY 1 ORDER BY sum(total_cost) DESC LIMIT 3
--? most common fault on the ProColor 550
/*first*/ SELECT fault FROM visits JOIN machines USING(serial_no) WHERE model='ProColor 550' GROUP BY 1 ORDER BY count(*) DESC
--? Which engineer has the slowest response?
/*first*/ SELECT engineer FROM visits GROUP BY 1 ORDER BY avg(response_hrs) DESC
--? which account pays the highest annual fee
/*first*/ SELECT account_name FROM accounts ORDER BY annual_fee DESC
--? How many SLAs did we miss this year? >> by priority
SELECT count(*) FROM visits WHERE sla='Missed' AND year(visit_date)=2025 GROUP BY priority
--? Average response time on P1 jobs >> and P2?
SELECT avg(response_hrs) FROM visits WHERE priority LIKE 'P2%'
--? parts cost by model >> labour instead
SELECT sum(labour_cost) FROM visits JOIN machines USING(serial_no) GROUP BY model
--? How many pages did Grange School print?
--? customer satisfaction by engineer
