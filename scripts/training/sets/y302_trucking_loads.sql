-- today: 2024-10-03
-- weight: 3
-- offers: false
CREATE TABLE drivers AS SELECT 'D'||(10+i) AS driver_id, ['Earl Watkins','Maria Cruz','Tyrone Banks','Deb Larson','Hank Miller','Singh Gill','Wade Foster','Carla Dean','Otis Reed','Pablo Vega','Russ Tanner','Lori Beck'][i] AS driver_name, CASE WHEN i%4=0 THEN 'Owner Operator' ELSE 'Company' END AS driver_type, ['Memphis','Joplin','Laredo'][1+i%3] AS home_terminal, DATE '2016-03-01'+num(i,'h',0,2400)::INT AS hire_date FROM range(1,13) t(i);
CREATE TABLE shippers AS FROM (VALUES (1,'Bluff City Paper','Paper',30),(2,'Ozark Poultry','Food',21),(3,'Lone Star Steel','Metals',45),(4,'Prairie Grain Co','Food',30),(5,'Summit Auto Parts','Automotive',60),(6,'Redbud Beverages','Food',30),(7,'Pinnacle Tire','Automotive',45)) t(shipper_id,shipper_name,industry,terms_days);
CREATE TABLE loads AS SELECT 660000+i AS load_no, DATE '2023-01-03'+(i*636//2500)::INT AS pickup_dt, pickup_dt+num(i,'d',1,2)::INT AS delivery_dt, pick(i,'s',[1,2,3,4,5,6,7]) AS shipper_id, 'D'||(10+num(i,'dr',1,12)) AS driver_id, pick(i,'o',['Memphis','Dallas','Tulsa','St. Louis']) AS origin_city, pick(i,'de',['Chicago','Atlanta','Denver','Houston','Phoenix','Columbus']) AS dest_city, CASE WHEN shipper_id=2 THEN 'Reefer' WHEN shipper_id=3 THEN 'Flatbed' ELSE 'Dry Van' END AS equipment, num(origin_city||dest_city,'m',350,1250)+num(i,'mm',0,30) AS loaded_mi, num(i,'e',5,190) AS empty_mi, num(i,'w',14000,44500) AS weight_lbs, round(loaded_mi*(1.9+rnd(i,'r')*0.8+(equipment<>'Dry Van')::INT*0.4),2) AS linehaul_amt, round(loaded_mi*0.42,2) AS fsc_amt, CASE WHEN rnd(i,'dt')<0.17 THEN num(i,'dh',1,5)*60 ELSE 0 END AS detention_amt, round(linehaul_amt+fsc_amt+detention_amt,2) AS total_revenue, round((loaded_mi+empty_mi)*CASE WHEN driver_id IN ('D14','D18','D22') THEN 1.55 ELSE 0.62 END,2) AS driver_pay, CASE WHEN rnd(i,'ot')<0.9 THEN 'Y' ELSE 'N' END AS on_time, CASE WHEN rnd(i,'pd')<CASE WHEN i>2350 THEN 0.8 ELSE 0.01 END THEN 'Invoiced' ELSE 'Paid' END AS billing_status FROM range(1,2501) t(i);
--? Revenue last month
SELECT sum(total_revenue) FROM loads WHERE pickup_dt BETWEEN '2024-09-01' AND '2024-09-30'
SELECT sum(total_revenue) FROM loads WHERE delivery_dt BETWEEN '2024-09-01' AND '2024-09-30'
--? How many loads did we haul for Ozark this year?
SELECT count(*) FROM loads WHERE shipper_id=2 AND year(pickup_dt)=2024
SELECT count(*) FROM loads WHERE shipper_id=2 AND year(delivery_dt)=2024
--? loaded miles by driver
SELECT sum(loaded_mi) FROM loads GROUP BY driver_id
--? average weight on flatbed loads
SELECT avg(weight_lbs) FROM loads WHERE equipment='Flatbed'
--? Detention by shipper
SELECT sum(detention_amt) FROM loads GROUP BY shipper_id
--? How many loads from Dallas to Denver?
SELECT count(*) FROM loads WHERE origin_city='Dallas' AND dest_city='Denver'
--? What did we pay Hank in August?
SELECT sum(driver_pay) FROM loads WHERE driver_id='D15' AND strftime(pickup_dt,'%Y-%m')='2024-08'
SELECT sum(driver_pay) FROM loads WHERE driver_id='D15' AND strftime(delivery_dt,'%Y-%m')='2024-08'
--? How much deadhead did we run in 2023?
SELECT sum(empty_mi) FROM loads WHERE year(pickup_dt)=2023
SELECT sum(empty_mi) FROM loads WHERE year(delivery_dt)=2023
--? How much are we still owed?
SELECT sum(total_revenue) FROM loads WHERE billing_status='Invoiced'
--? fuel surcharge billed this year
SELECT sum(fsc_amt) FROM loads WHERE year(pickup_dt)=2024
SELECT sum(fsc_amt) FROM loads WHERE year(delivery_dt)=2024
--? Who's our best customer?
/*first*/ SELECT shipper_name FROM loads JOIN shippers USING(shipper_id) GROUP BY 1 ORDER BY sum(total_revenue) DESC
--? how many refrigerated runs were late
SELECT count(*) FROM loads WHERE equipment='Reefer' AND on_time='N'
--? Revenue per loaded mile by equipment
SELECT sum(total_revenue)/sum(loaded_mi) FROM loads GROUP BY equipment
--? What's our on-time percentage?
/*among*/ SELECT avg((on_time='Y')::INT) FROM loads
--? share of revenue from food shippers
/*among*/ SELECT sum(total_revenue) FILTER(industry='Food')/sum(total_revenue) FROM loads JOIN shippers USING(shipper_id)
--? Monthly revenue in 2024
SELECT sum(total_revenue) FROM loads WHERE year(pickup_dt)=2024 GROUP BY month(pickup_dt)
SELECT sum(total_revenue) FROM loads WHERE year(delivery_dt)=2024 GROUP BY month(delivery_dt)
--? average pay per load, owner operators vs company drivers
/*among*/ SELECT avg(driver_pay) FROM loads JOIN drivers USING(driver_id) GROUP BY driver_type
--? Do we send more loads to Atlanta or Houston?
/*among*/ SELECT count(*) FROM loads WHERE dest_city IN ('Atlanta','Houston') GROUP BY dest_city
/*first*/ SELECT dest_city FROM loads WHERE dest_city IN ('Atlanta','Houston') GROUP BY 1 ORDER BY count(*) DESC
--? Top 3 drivers by revenue
SELECT driver_name FROM loads JOIN drivers USING(driver_id) GROUP BY 1 ORDER BY sum(total_revenue) DESC LIMIT 3
--? Which terminal has the most empty miles?
/*first*/ SELECT home_terminal FROM loads JOIN drivers USING(driver_id) GROUP BY 1 ORDER BY sum(empty_mi) DESC
--? Revenue last month >> by shipper
SELECT sum(total_revenue) FROM loads WHERE pickup_dt BETWEEN '2024-09-01' AND '2024-09-30' GROUP BY shipper_id
SELECT sum(total_revenue) FROM loads WHERE delivery_dt BETWEEN '2024-09-01' AND '2024-09-30' GROUP BY shipper_id
--? How many loads from Dallas to Denver? >> and to Phoenix?
SELECT count(*) FROM loads WHERE origin_city='Dallas' AND dest_city='Phoenix'
--? Top 3 drivers by revenue >> bottom 3
SELECT driver_name FROM loads JOIN drivers USING(driver_id) GROUP BY 1 ORDER BY sum(total_revenue) LIMIT 3
--? What's our average mpg?
--? tolls paid last month
