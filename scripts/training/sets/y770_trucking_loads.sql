-- today: 2024-12-03
-- weight: 3
CREATE TABLE drivers AS SELECT 'D'||(10+i) AS driver_code, ['Earl Jenkins','Maria Lopez','Travis Boone','Gurpreet Gill','Wanda Price','Cliff Hardy','Yusuf Ali','Becky Stroud','Lamar King','Otto Weiss','Jon Yoder','Pam Tucker'][i+1] AS driver_name, CASE WHEN i%4=3 THEN 'Owner Operator' ELSE 'Company' END AS driver_type, ['Joplin','Omaha','Little Rock'][1+i%3] AS home_terminal, DATE '2015-02-01'+num(i,'h',0,2900)::INT AS hire_dt FROM range(12) t(i);
CREATE TABLE shippers AS SELECT 'C'||(100+i) AS bill_to, ['Heartland Grain','Ozark Poultry','Midway Steel','Blue River Paper','Summit Foods','Keystone Lumber','Redline Auto Parts','Prairie Plastics'][i+1] AS shipper_name, ['Dry Van','Reefer','Flatbed','Dry Van','Reefer','Flatbed','Dry Van','Dry Van'][i+1] AS usual_equipment, [30,45,30,60][1+i%4] AS terms_days FROM range(8) t(i);
CREATE TABLE loads AS SELECT 310000+i AS pro_nbr, bill_to, 'D'||num(i,'d',10,21) AS driver_code, usual_equipment AS trailer_type, DATE '2023-06-01'+(i*546//2300)::INT AS pu_date, pu_date+num(i,'t',1,3)::INT AS del_date, pick(i,'o',['Kansas City','St. Louis','Tulsa','Des Moines']) AS orig_city, pick(i,'de',['Dallas','Chicago','Atlanta','Denver','Nashville','Houston']) AS dest_city, CASE dest_city WHEN 'Chicago' THEN 'IL' WHEN 'Atlanta' THEN 'GA' WHEN 'Denver' THEN 'CO' WHEN 'Nashville' THEN 'TN' ELSE 'TX' END AS dest_st, num(orig_city||dest_city,'m',340,900) AS loaded_mi, num(i,'e',5,170) AS empty_mi, num(i,'w',12000,44500) AS weight_lbs, round(loaded_mi*(1.8+rnd(i,'r')*.8+(trailer_type='Reefer')::INT*.35),2) AS linehaul_amt, round(loaded_mi*.42,2) AS fsc_amt, CASE WHEN rnd(i,'dt')<.16 THEN num(i,'dh',1,5)*60 ELSE 0 END AS detention_amt, round(linehaul_amt+fsc_amt+detention_amt,2) AS total_charges, round((loaded_mi+empty_mi)*CASE WHEN driver_code IN ('D13','D17','D21') THEN 1.45 ELSE .62 END,2) AS driver_settlement, CASE WHEN rnd(i,'l')<.1 THEN 'Y' ELSE 'N' END AS late_del, CASE WHEN pu_date<'2024-10-25' AND rnd(i,'p')<.98 THEN 'Paid' WHEN pu_date>'2024-11-22' THEN 'Not Billed' ELSE 'Billed' END AS ar_status FROM range(2300) t(i) JOIN shippers ON bill_to='C'||(100+floor(rnd(i,'c')**1.4*8)::INT) ORDER BY i;
--? How many loads did we haul last month?
SELECT count(*) FROM loads JOIN drivers USING(driver_code) JOIN shippers USING(bill_to) WHERE year(pu_date)=2024 AND month(pu_date)=11
SELECT count(*) FROM loads JOIN drivers USING(driver_code) JOIN shippers USING(bill_to) WHERE year(del_date)=2024 AND month(del_date)=11
--? revenue this year
SELECT sum(total_charges) FROM loads JOIN drivers USING(driver_code) JOIN shippers USING(bill_to) WHERE year(pu_date)=2024
SELECT sum(total_charges) FROM loads JOIN drivers USING(driver_code) JOIN shippers USING(bill_to) WHERE year(del_date)=2024
--? loaded miles by driver
SELECT sum(loaded_mi) FROM loads JOIN drivers USING(driver_code) JOIN shippers USING(bill_to) GROUP BY driver_name
--? Total detention charged to Ozark Poultry
SELECT sum(detention_amt) FROM loads JOIN drivers USING(driver_code) JOIN shippers USING(bill_to) WHERE shipper_name='Ozark Poultry'
--? average weight on flatbed loads
SELECT avg(weight_lbs) FROM loads JOIN drivers USING(driver_code) JOIN shippers USING(bill_to) WHERE trailer_type='Flatbed'
--? how many loads went to Texas
SELECT count(*) FROM loads JOIN drivers USING(driver_code) JOIN shippers USING(bill_to) WHERE dest_st='TX'
--? revenue by terminal
SELECT sum(total_charges) FROM loads JOIN drivers USING(driver_code) JOIN shippers USING(bill_to) GROUP BY home_terminal
--? fuel surcharge in October
SELECT sum(fsc_amt) FROM loads JOIN drivers USING(driver_code) JOIN shippers USING(bill_to) WHERE year(pu_date)=2024 AND month(pu_date)=10
SELECT sum(fsc_amt) FROM loads JOIN drivers USING(driver_code) JOIN shippers USING(bill_to) WHERE year(del_date)=2024 AND month(del_date)=10
--? Who deadheads the most?
/*first*/ SELECT driver_name FROM loads JOIN drivers USING(driver_code) JOIN shippers USING(bill_to) GROUP BY driver_name ORDER BY sum(empty_mi) DESC
/*first*/ SELECT driver_name FROM loads JOIN drivers USING(driver_code) JOIN shippers USING(bill_to) GROUP BY driver_name ORDER BY sum(empty_mi)/sum(empty_mi+loaded_mi) DESC
--? how much do customers owe us
SELECT sum(total_charges) FROM loads JOIN drivers USING(driver_code) JOIN shippers USING(bill_to) WHERE ar_status<>'Paid'
SELECT sum(total_charges) FROM loads JOIN drivers USING(driver_code) JOIN shippers USING(bill_to) WHERE ar_status='Billed'
--? What has Earl earned this year?
SELECT sum(driver_settlement) FROM loads JOIN drivers USING(driver_code) JOIN shippers USING(bill_to) WHERE year(pu_date)=2024 AND driver_name='Earl Jenkins'
SELECT sum(driver_settlement) FROM loads JOIN drivers USING(driver_code) JOIN shippers USING(bill_to) WHERE year(del_date)=2024 AND driver_name='Earl Jenkins'
--? what's our average length of haul
SELECT avg(loaded_mi) FROM loads JOIN drivers USING(driver_code) JOIN shippers USING(bill_to)
--? revenue per loaded mile
/*among*/ SELECT sum(total_charges)/sum(loaded_mi) FROM loads JOIN drivers USING(driver_code) JOIN shippers USING(bill_to)
--? What's our on-time delivery percentage?
/*among*/ SELECT avg((late_del='N')::INT) FROM loads JOIN drivers USING(driver_code) JOIN shippers USING(bill_to)
--? what percent of our miles are empty
/*among*/ SELECT sum(empty_mi)/sum(empty_mi+loaded_mi) FROM loads JOIN drivers USING(driver_code) JOIN shippers USING(bill_to)
--? loads per month this year
SELECT count(*) FROM loads JOIN drivers USING(driver_code) JOIN shippers USING(bill_to) WHERE year(pu_date)=2024 GROUP BY month(pu_date)
SELECT count(*) FROM loads JOIN drivers USING(driver_code) JOIN shippers USING(bill_to) WHERE year(del_date)=2024 GROUP BY month(del_date)
--? Are owner operators late more often than company drivers?
/*among*/ SELECT (SELECT avg((late_del='Y')::INT) FROM loads JOIN drivers USING(driver_code) JOIN shippers USING(bill_to) WHERE driver_type='Owner Operator'), (SELECT avg((late_del='Y')::INT) FROM loads JOIN drivers USING(driver_code) JOIN shippers USING(bill_to) WHERE driver_type='Company')
/*among*/ SELECT (SELECT avg((late_del='Y')::INT) FROM loads JOIN drivers USING(driver_code) JOIN shippers USING(bill_to) WHERE driver_type='Owner Operator')-(SELECT avg((late_del='Y')::INT) FROM loads JOIN drivers USING(driver_code) JOIN shippers USING(bill_to) WHERE driver_type='Company')
--? reefer vs dry van revenue
/*among*/ SELECT (SELECT sum(total_charges) FROM loads JOIN drivers USING(driver_code) JOIN shippers USING(bill_to) WHERE trailer_type='Reefer'), (SELECT sum(total_charges) FROM loads JOIN drivers USING(driver_code) JOIN shippers USING(bill_to) WHERE trailer_type='Dry Van')
/*among*/ SELECT (SELECT sum(total_charges) FROM loads JOIN drivers USING(driver_code) JOIN shippers USING(bill_to) WHERE trailer_type='Reefer')-(SELECT sum(total_charges) FROM loads JOIN drivers USING(driver_code) JOIN shippers USING(bill_to) WHERE trailer_type='Dry Van')
--? Our top 3 customers
SELECT shipper_name FROM loads JOIN drivers USING(driver_code) JOIN shippers USING(bill_to) GROUP BY shipper_name ORDER BY sum(total_charges) DESC LIMIT 3
--? which driver has the most late deliveries
/*first*/ SELECT driver_name FROM loads JOIN drivers USING(driver_code) JOIN shippers USING(bill_to) WHERE late_del='Y' GROUP BY driver_name ORDER BY count(*) DESC
--? revenue this year >> by trailer type
SELECT sum(total_charges) FROM loads JOIN drivers USING(driver_code) JOIN shippers USING(bill_to) WHERE year(pu_date)=2024 GROUP BY trailer_type
SELECT sum(total_charges) FROM loads JOIN drivers USING(driver_code) JOIN shippers USING(bill_to) WHERE year(del_date)=2024 GROUP BY trailer_type
--? how many loads went to Texas >> and Georgia?
SELECT count(*) FROM loads JOIN drivers USING(driver_code) JOIN shippers USING(bill_to) WHERE dest_st='GA'
--? Total detention charged to Ozark Poultry >> for all customers
SELECT sum(detention_amt) FROM loads JOIN drivers USING(driver_code) JOIN shippers USING(bill_to)
SELECT sum(detention_amt) FROM loads JOIN drivers USING(driver_code) JOIN shippers USING(bill_to) GROUP BY shipper_name
--? How many gallons of diesel did we burn?
--? accidents by driver
