-- today: 2025-10-06
-- weight: 3
-- offers: false
CREATE TABLE vehicles AS SELECT 'V'||(100+i) AS fleet_no, pick(i,'r',['YK','MX','BD'])||(19+i%6)||' '||chr(65+(i%26)::INT)||chr(70+(i//26)::INT)||'T' AS reg, pick(i,'m',['Ford','Mercedes','Vauxhall','Renault','Iveco']) AS make, pick(i,'b',['Panel Van','Luton','Tipper','Fridge Van']) AS body_type, CASE WHEN rnd(i,'f')<0.2 THEN 'Electric' ELSE 'Diesel' END AS fuel, pick(i,'d',['Leeds','Derby','Bristol','Luton Road'][1:3]) AS depot, 2018+i%6 AS model_year, (7-i%6)*15000+num(i,'o',0,24000) AS odometer_miles, CASE WHEN rnd(i,'w')<0.45 THEN 'Leased' ELSE 'Owned' END AS ownership, DATE '2025-10-07'+num(i,'mot',0,360)::INT AS mot_due FROM range(1,65) t(i);
CREATE TABLE garages AS FROM (VALUES ('G1','Own Workshop','Internal',42),('G2','Hartley Commercials','Independent',68),('G3','Ridgeway Motors','Main Dealer',105),('G4','FastFit Mobile','Independent',75)) t(garage_id,garage_name,garage_type,hourly_rate);
CREATE TABLE job_cards AS SELECT 50000+i AS job_no, 'V'||(101+floor(rnd(i,'v')**1.4*64)::INT) AS fleet_no, pick(i,'g',['G1','G2','G3','G4']) AS garage_id, DATE '2024-01-02'+(i*637//1100)::INT AS date_in, CASE WHEN i>1085 AND i%2=0 THEN NULL ELSE least(date_in+num(i,'o',0,5)::INT,DATE '2025-10-05') END AS date_out, pick(i,'t',['Service','Defect Repair','Breakdown','MOT','Accident Damage']) AS job_type, pick(i,'c',['Brakes','Engine','Tyres','Electrical','Bodywork','Suspension']) AS component, num(i,'h',2,32)/4 AS labour_hrs, labour_hrs*[42,68,105,75][right(garage_id,1)::INT] AS labour_cost, round(rnd(i,'p')**2*900,2) AS parts_cost, round(labour_cost+parts_cost,2) AS total_cost, date_out-date_in AS vor_days, (rnd(i,'w')<0.11)::INT AS warranty_flag, CASE WHEN date_out IS NULL THEN 'Open' ELSE 'Complete' END AS job_status FROM range(1,1101) t(i);
--? How many vans do we have at each depot?
SELECT count(*) FROM vehicles GROUP BY depot
--? total cost of jobs last month
SELECT sum(total_cost) FROM job_cards WHERE date_in BETWEEN '2025-09-01' AND '2025-09-30'
SELECT sum(total_cost) FROM job_cards WHERE date_out BETWEEN '2025-09-01' AND '2025-09-30'
--? Parts spend by garage
SELECT sum(parts_cost) FROM job_cards GROUP BY garage_id
--? How many breakdowns this year?
SELECT count(*) FROM job_cards WHERE job_type='Breakdown' AND year(date_in)=2025
--? average cost of a service
SELECT avg(total_cost) FROM job_cards WHERE job_type='Service'
--? Labour hours on Derby vans in 2024
SELECT sum(labour_hrs) FROM job_cards JOIN vehicles USING(fleet_no) WHERE depot='Derby' AND year(date_in)=2024
--? how many MOTs are due in November
SELECT count(*) FROM vehicles WHERE mot_due BETWEEN '2025-11-01' AND '2025-11-30'
--? How many days have we had vans off the road this year?
SELECT sum(vor_days) FROM job_cards WHERE year(date_in)=2025
SELECT sum(vor_days) FROM job_cards WHERE year(date_out)=2025
--? What have crashes cost us?
SELECT sum(total_cost) FROM job_cards WHERE job_type='Accident Damage'
--? which van is our biggest money pit?
/*first*/ SELECT fleet_no FROM job_cards GROUP BY 1 ORDER BY sum(total_cost) DESC
/*first*/ SELECT reg FROM job_cards JOIN vehicles USING(fleet_no) GROUP BY 1 ORDER BY sum(total_cost) DESC
--? How many EVs do we run?
SELECT count(*) FROM vehicles WHERE fuel='Electric'
--? how many jobs aren't finished yet
SELECT count(*) FROM job_cards WHERE job_status='Open'
--? What share of the fleet is leased?
/*among*/ SELECT avg((ownership='Leased')::INT) FROM vehicles
--? parts as a % of total cost
/*among*/ SELECT sum(parts_cost)/sum(total_cost) FROM job_cards
--? What proportion of jobs were under warranty?
/*among*/ SELECT avg(warranty_flag) FROM job_cards
--? Maintenance spend by month this year
SELECT sum(total_cost) FROM job_cards WHERE year(date_in)=2025 GROUP BY month(date_in)
--? average job cost Ford vs Mercedes
/*among*/ SELECT avg(total_cost) FROM job_cards JOIN vehicles USING(fleet_no) WHERE make IN ('Ford','Mercedes') GROUP BY make
--? Were there more breakdowns in Q3 than Q2?
/*among*/ SELECT count(*) FROM job_cards WHERE job_type='Breakdown' AND year(date_in)=2025 AND quarter(date_in) IN (2,3) GROUP BY quarter(date_in)
--? Top 3 components by cost
SELECT component FROM job_cards GROUP BY 1 ORDER BY sum(total_cost) DESC LIMIT 3
--? Which van has the highest mileage?
/*first*/ SELECT fleet_no FROM vehicles ORDER BY odometer_miles DESC
/*first*/ SELECT reg FROM vehicles ORDER BY odometer_miles DESC
--? How many breakdowns this year? >> split by make
SELECT count(*) FROM job_cards JOIN vehicles USING(fleet_no) WHERE job_type='Breakdown' AND year(date_in)=2025 GROUP BY make
--? Parts spend by garage >> and labour?
SELECT sum(labour_cost) FROM job_cards GROUP BY garage_id
--? average cost of a service >> at Ridgeway
SELECT avg(total_cost) FROM job_cards WHERE job_type='Service' AND garage_id='G3'
--? What did we spend on diesel last month?
--? Which driver has had the most accidents?
