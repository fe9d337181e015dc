-- today: 2024-11-05
-- weight: 3
CREATE TABLE drivers AS SELECT i AS driver_id, ['Stan Kowal','Mo Idris','Jill Barr','Pete Lowe','Ana Costa','Rob Tyne','Kit Shaw','Vic Amos','Lee Chan'][i] AS driver_name, ['Hull','Stoke','Bristol'][1+i%3] AS home_depot, CASE WHEN i IN (4,8) THEN 'Agency' ELSE 'Employed' END AS contract_type, [0,3,0,6,0,0,9,0,3][i] AS licence_points FROM range(1,10) t(i);
CREATE TABLE vehicles AS SELECT 'YX'||(17+i%6)||' HL'||chr(64+i::INT) AS reg_no, ['DAF','Scania','Volvo'][1+i%3] AS make, CASE WHEN i<7 THEN 'Artic' ELSE 'Rigid' END AS vehicle_class, 2017+i%6 AS year_built, num(i,'o',150000,720000) AS odometer_miles FROM range(1,11) t(i);
CREATE TABLE jobs AS SELECT 300000+i AS job_no, DATE '2023-06-01'+(i*519//2200)::INT AS job_date, pick(i,'c',['Tarn Aggregates','Wold Farms','Briggs Timber','Astra Plastics','Mersey Paper','Oakfield Drinks','Penn Steel']) AS customer, num(i,'d',1,9) AS driver_id, 'YX'||(17+num(i,'v',1,10)%6)||' HL'||chr(64+num(i,'v',1,10)::INT) AS reg_no, pick(i,'f',['Immingham','Liverpool','Avonmouth','Felixstowe']) AS collect_from, pick(i,'t',['Birmingham','London','Manchester','Newcastle','Norwich']) AS deliver_to, num(i,'m',45,290) AS loaded_miles, num(i,'e',0,85) AS empty_miles, num(i,'w',30,170)/10 AS weight_t, round((loaded_miles+empty_miles)*(.46+rnd(i,'l')*.14),1) AS fuel_litres, round(fuel_litres*1.24,2) AS fuel_cost, pick(i,'to',[0,0,6.0,15.9]) AS tolls, round(120+loaded_miles*(1.9+rnd(i,'r')*.7),2) AS job_revenue, (rnd(i,'ot')<.89)::INT AS on_time, CASE WHEN rnd(i,'p')<.05 THEN 'N' ELSE 'Y' END AS pod_received, CASE WHEN pod_received='Y' AND i<2130 THEN job_date+num(i,'iv',2,12)::INT END AS invoice_date FROM range(2200) t(i);
--? Revenue last month
SELECT sum(job_revenue) FROM jobs WHERE job_date>='2024-10-01'
--? jobs per driver this year
SELECT count(*) FROM jobs WHERE year(job_date)=2024 GROUP BY driver_id
--? Fuel cost by make
SELECT sum(fuel_cost) FROM jobs JOIN vehicles USING(reg_no) GROUP BY make
--? How many jobs for Wold Farms in September?
SELECT count(*) FROM jobs WHERE customer='Wold Farms' AND strftime(job_date,'%Y%m')='202409'
--? how many agency drivers do we have
SELECT count(*) FROM drivers WHERE contract_type='Agency'
--? average weight on jobs to London
SELECT avg(weight_t) FROM jobs WHERE deliver_to='London'
--? Loaded miles for Jill Barr
SELECT sum(loaded_miles) FROM jobs WHERE driver_id=3
--? How much deadhead did we run this year?
SELECT sum(empty_miles) FROM jobs WHERE year(job_date)=2024
--? which lorry earns the most
/*first*/ SELECT reg_no FROM jobs GROUP BY 1 ORDER BY sum(job_revenue) DESC
--? What's the value of work we haven't billed yet?
SELECT sum(job_revenue) FROM jobs WHERE invoice_date IS NULL
--? what did we spend at the pumps in August
SELECT sum(fuel_cost) FROM jobs WHERE strftime(job_date,'%Y%m')='202408'
--? How many signed delivery notes are missing?
SELECT count(*) FROM jobs WHERE pod_received='N'
--? on time rate by depot
SELECT avg(on_time) FROM jobs JOIN drivers USING(driver_id) GROUP BY home_depot
--? Revenue per loaded mile
SELECT sum(job_revenue)/sum(loaded_miles) FROM jobs
--? How much of our revenue is Tarn Aggregates, in percent?
/*among*/ SELECT sum(job_revenue) FILTER(customer='Tarn Aggregates')/sum(job_revenue) FROM jobs
--? monthly revenue 2024
SELECT sum(job_revenue) FROM jobs WHERE year(job_date)=2024 GROUP BY month(job_date)
--? Are agency drivers on time as often as employed ones?
/*among*/ SELECT avg(on_time) FROM jobs JOIN drivers USING(driver_id) GROUP BY contract_type
--? tolls this October vs last October
/*among*/ SELECT sum(tolls) FROM jobs WHERE month(job_date)=10 GROUP BY year(job_date)
--? Top 3 drivers by revenue
SELECT driver_name FROM jobs JOIN drivers USING(driver_id) GROUP BY 1 ORDER BY sum(job_revenue) DESC LIMIT 3
--? Who has the most points on their licence?
/*first*/ SELECT driver_name FROM drivers ORDER BY licence_points DESC
--? Revenue last month >> artics only
SELECT sum(job_revenue) FROM jobs JOIN vehicles USING(reg_no) WHERE job_date>='2024-10-01' AND vehicle_class='Artic'
--? Loaded miles for Jill Barr >> and Mo?
SELECT sum(loaded_miles) FROM jobs WHERE driver_id=2
--? Fuel cost by make >> in litres
SELECT sum(fuel_litres) FROM jobs JOIN vehicles USING(reg_no) GROUP BY make
--? tyre spend per vehicle
--? How many hours did Stan drive last week?
