-- today: 2025-11-04
-- weight: 3
CREATE TABLE parks AS FROM (VALUES ('BRL','Bear Lake','Highlands',4200),('CDF','Cedar Falls','Highlands',1850),('DNP','Dune Point','Shore',960),('GLH','Gull Harbor','Shore',610),('RDC','Red Canyon','Desert',12800),('WLB','Willow Bend','Valley',1340)) t(park_code,park_name,region,acres);
CREATE TABLE campsites AS SELECT i site_id, pick(i,'p',['DNP','BRL','RDC','CDF','WLB','GLH']) park_code, pick(i,'t',['Tent','RV','Cabin','Yurt','Group']) site_type, CASE site_type WHEN 'Tent' THEN 22 WHEN 'RV' THEN 38 WHEN 'Cabin' THEN 85 WHEN 'Yurt' THEN 60 ELSE 110 END+num(i,'r',0,4)*2 nightly_rate, CASE WHEN site_type IN ('RV','Cabin') THEN 'Yes' ELSE 'No' END electric_hookup, CASE WHEN rnd(i,'a')<.2 THEN 'Yes' ELSE 'No' END ada_accessible FROM range(1,141) t(i);
CREATE TABLE reservations AS WITH a AS (SELECT i, num(i,'s',1,140) site_id FROM range(1,2901) t(i)) SELECT 'R2-'||(310000+i) confirmation_no, site_id, make_date(num(i,'y',2024,2025),pick(i,'m',[7,8,6,9,5,10,4,3]),num(i,'d',1,28)) arrival_date, arrival_date-floor(rnd(i,'l')**2*150)::INT booked_date, pick(i,'n',[2,3,1,4,5,7]) nights, CASE WHEN site_type='Group' THEN num(i,'g',8,24) ELSE num(i,'g',1,6) END party_size, pick(i,'st',['OR','OR','WA','CA','ID','NV','UT']) home_state, CASE WHEN booked_date=arrival_date THEN 'Walk-up' ELSE pick(i,'c',['Web','Web','Mobile App','Call Center']) END sales_channel, pick(i,'dp',[NULL,NULL,NULL,'Senior','Veteran']) discount_pass, CASE WHEN rnd(i,'x')<.85 THEN 'CHECKED_OUT' ELSE pick(i,'x2',['CANCELLED','CANCELLED','NO_SHOW']) END res_status, nights*nightly_rate*CASE WHEN discount_pass IS NULL THEN 1 ELSE .5 END camping_fee, CASE WHEN sales_channel='Walk-up' THEN 0 ELSE 8 END booking_fee, CASE WHEN res_status='CANCELLED' THEN camping_fee ELSE 0 END refund_amt, camping_fee+booking_fee-refund_amt net_revenue, (rnd(i,'pe')<.3)::INT has_pet FROM a JOIN campsites USING(site_id) ORDER BY i;
--? Revenue by park this year
SELECT sum(net_revenue) FROM reservations JOIN campsites USING(site_id) WHERE year(arrival_date)=2025 GROUP BY park_code
--? How many cabins do we have?
SELECT count(*) FROM campsites WHERE site_type='Cabin'
--? arrivals last month
SELECT count(*) FROM reservations WHERE arrival_date>='2025-10-01'
SELECT count(*) FROM reservations WHERE arrival_date>='2025-10-01' AND res_status='CHECKED_OUT'
SELECT count(*) FROM reservations WHERE arrival_date>='2025-10-01' AND res_status<>'CANCELLED'
--? How much did we refund in 2024?
SELECT sum(refund_amt) FROM reservations WHERE year(arrival_date)=2024
SELECT sum(refund_amt) FROM reservations WHERE year(booked_date)=2024
--? average party size
SELECT avg(party_size) FROM reservations
SELECT avg(party_size) FROM reservations WHERE res_status='CHECKED_OUT'
--? Reservations by channel
SELECT count(*) FROM reservations GROUP BY sales_channel
--? nights booked at Bear Lake in July
SELECT sum(nights) FROM reservations JOIN campsites USING(site_id) WHERE park_code='BRL' AND strftime(arrival_date,'%Y-%m')='2025-07'
SELECT sum(nights) FROM reservations JOIN campsites USING(site_id) WHERE park_code='BRL' AND strftime(arrival_date,'%Y-%m')='2025-07' AND res_status<>'CANCELLED'
SELECT sum(nights) FROM reservations JOIN campsites USING(site_id) WHERE park_code='BRL' AND strftime(booked_date,'%Y-%m')='2025-07'
--? What's the average nightly rate for a yurt?
SELECT avg(nightly_rate) FROM campsites WHERE site_type='Yurt'
--? How many bookings used a veteran pass?
SELECT count(*) FROM reservations WHERE discount_pass='Veteran'
--? accessible sites at Dune Point
SELECT count(*) FROM campsites WHERE park_code='DNP' AND ada_accessible='Yes'
--? total booking fees collected
SELECT sum(booking_fee) FROM reservations
--? How long do people usually stay?
SELECT avg(nights) FROM reservations
SELECT avg(nights) FROM reservations WHERE res_status='CHECKED_OUT'
SELECT median(nights) FROM reservations
--? how many never turned up this year?
SELECT count(*) FROM reservations WHERE res_status='NO_SHOW' AND year(arrival_date)=2025
--? Cancellation rate by park
SELECT avg((res_status='CANCELLED')::INT) FROM reservations JOIN campsites USING(site_id) GROUP BY park_code
--? What share of revenue comes from RV sites?
/*among*/ SELECT sum(net_revenue) FILTER (site_type='RV')/sum(net_revenue) FROM reservations JOIN campsites USING(site_id)
--? percent of bookings with a pet
/*among*/ SELECT avg(has_pet) FROM reservations
--? revenue per night
/*among*/ SELECT sum(net_revenue)/sum(nights) FROM reservations
/*among*/ SELECT sum(net_revenue)/sum(nights) FROM reservations WHERE res_status<>'CANCELLED'
--? Is revenue up on last year?
/*among*/ SELECT sum(net_revenue) FROM reservations GROUP BY year(arrival_date)
/*among*/ SELECT sum(net_revenue) FILTER (year(arrival_date)=2025)/sum(net_revenue) FILTER (year(arrival_date)=2024)-1 FROM reservations
--? Shore vs Highlands revenue
/*among*/ SELECT sum(net_revenue) FROM reservations JOIN campsites USING(site_id) JOIN parks USING(park_code) WHERE region IN ('Shore','Highlands') GROUP BY region
--? revenue by arrival month in 2025
SELECT sum(net_revenue) FROM reservations WHERE year(arrival_date)=2025 GROUP BY month(arrival_date)
--? Do we get more bookings from California or Washington?
/*among*/ SELECT count(*) FROM reservations WHERE home_state IN ('CA','WA') GROUP BY home_state
--? Which park is the biggest by acreage?
/*first*/ SELECT park_name FROM parks ORDER BY acres DESC
--? top 5 sites by revenue
SELECT site_id FROM reservations GROUP BY 1 ORDER BY sum(net_revenue) DESC LIMIT 5
--? Which park gets the fewest reservations?
/*first*/ SELECT park_name FROM reservations JOIN campsites USING(site_id) JOIN parks USING(park_code) GROUP BY 1 ORDER BY count(*)
--? most popular site type
/*first*/ SELECT site_type FROM reservations JOIN campsites USING(site_id) GROUP BY 1 ORDER BY count(*) DESC
--? How many cabins do we have? >> per park
SELECT count(*) FROM campsites WHERE site_type='Cabin' GROUP BY park_code
--? Reservations by channel >> leave out cancelled
SELECT count(*) FROM reservations WHERE res_status<>'CANCELLED' GROUP BY sales_channel
--? How many bookings used a veteran pass? >> senior?
SELECT count(*) FROM reservations WHERE discount_pass='Senior'
--? Which park has the best reviews?
--? firewood sales this summer
