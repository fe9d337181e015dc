-- today: 2025-04-02
-- weight: 3
CREATE TABLE locations AS FROM (VALUES (1,'Elm Street','Tulsa','Tunnel','Dana Ruiz',4),(2,'Airport Road','Tulsa','Tunnel','Carl Webb',6),(3,'Lakeside','Norman','In-Bay','Mia Chen',3),(4,'Campus Corner','Norman','Tunnel','Omar Diaz',8),(5,'Westgate','Edmond','In-Bay','Beth Kline',2)) t(location_id,location_name,city,wash_format,site_manager,vacuum_stalls);
CREATE TABLE daily_totals AS SELECT DATE '2024-01-01'+d::INT AS business_date, s AS location_id, pick(d,'w',['Sunny','Cloudy','Rain']) AS weather, (num(i,'r',60,150+s*12)*CASE WHEN weather='Rain' THEN .4 ELSE 1 END)::INT AS retail_cars, num(i,'m',40,130)+d//12 AS member_cars, retail_cars+member_cars AS total_cars, round(retail_cars*(11+rnd(i,'p')*5),2) AS retail_sales, num(i,'ms',20,48)*29.0 AS membership_sales, CASE WHEN rnd(i,'rf')<.2 THEN num(i,'ra',10,70) ELSE 0 END AS refunds, round(retail_sales+membership_sales-refunds,2) AS net_sales, num(i,'n',0,9) AS new_members, num(i,'c',0,6) AS cancelled_members, num(i,'l',180,420)/10 AS labor_hrs, total_cars*num(i,'g',28,42) AS water_gal, CASE WHEN rnd(i,'dt')<.1 THEN num(i,'dm',10,200) ELSE 0 END AS downtime_min FROM (SELECT d,s,d*5+s i FROM range(456) a(d),range(1,6) b(s));
--? Net sales last month
SELECT sum(net_sales) FROM daily_totals JOIN locations USING(location_id) WHERE (year(business_date)=2025 AND month(business_date)=03)
--? Net sales last month >> per location
SELECT sum(net_sales) FROM daily_totals JOIN locations USING(location_id) WHERE (year(business_date)=2025 AND month(business_date)=03) GROUP BY location_id
--? How many cars did we wash this year?
SELECT sum(total_cars) FROM daily_totals JOIN locations USING(location_id) WHERE year(business_date)=2025
--? How many cars did we wash this year? >> only Tulsa
SELECT sum(total_cars) FROM daily_totals JOIN locations USING(location_id) WHERE year(business_date)=2025 AND city='Tulsa'
--? new members at Lakeside in February
SELECT sum(new_members) FROM daily_totals JOIN locations USING(location_id) WHERE (year(business_date)=2025 AND month(business_date)=02) AND location_name='Lakeside'
--? new members at Lakeside in February >> how many cancelled?
SELECT sum(cancelled_members) FROM daily_totals JOIN locations USING(location_id) WHERE (year(business_date)=2025 AND month(business_date)=02) AND location_name='Lakeside'
--? Refunds by city in 2024
SELECT sum(refunds) FROM daily_totals JOIN locations USING(location_id) WHERE year(business_date)=2024 GROUP BY city
--? Average cars a day at Westgate
SELECT avg(total_cars) FROM daily_totals JOIN locations USING(location_id) WHERE location_name='Westgate'
--? Average cars a day at Westgate >> and when it rains?
SELECT avg(total_cars) FROM daily_totals JOIN locations USING(location_id) WHERE location_name='Westgate' AND weather='Rain'
--? Who manages Airport Road?
SELECT site_manager FROM locations WHERE location_name='Airport Road'
--? labor hours in January
SELECT sum(labor_hrs) FROM daily_totals JOIN locations USING(location_id) WHERE (year(business_date)=2025 AND month(business_date)=01)
--? labor hours in January >> January last year
SELECT sum(labor_hrs) FROM daily_totals JOIN locations USING(location_id) WHERE (year(business_date)=2024 AND month(business_date)=01)
--? Water used by location last month
SELECT sum(water_gal) FROM daily_totals JOIN locations USING(location_id) WHERE (year(business_date)=2025 AND month(business_date)=03) GROUP BY location_id
--? How long were we out of action last month?
SELECT sum(downtime_min) FROM daily_totals JOIN locations USING(location_id) WHERE (year(business_date)=2025 AND month(business_date)=03)
SELECT sum(downtime_min)/60 FROM daily_totals JOIN locations USING(location_id) WHERE (year(business_date)=2025 AND month(business_date)=03)
--? how many people quit the club this year
SELECT sum(cancelled_members) FROM daily_totals JOIN locations USING(location_id) WHERE year(business_date)=2025
--? What share of cars are members?
/*among*/ SELECT sum(member_cars)/sum(total_cars) FROM daily_totals JOIN locations USING(location_id)
--? Cars per labor hour by location
SELECT sum(total_cars)/sum(labor_hrs) FROM daily_totals JOIN locations USING(location_id) GROUP BY location_id
--? How much of our net sales comes from Norman, in percent?
/*among*/ SELECT (SELECT sum(net_sales) FROM daily_totals JOIN locations USING(location_id) WHERE city='Norman')/(SELECT sum(net_sales) FROM daily_totals JOIN locations USING(location_id))
--? net sales per car last month
/*among*/ SELECT sum(net_sales)/sum(total_cars) FROM daily_totals JOIN locations USING(location_id) WHERE (year(business_date)=2025 AND month(business_date)=03)
--? Membership sales by month
SELECT sum(membership_sales) FROM daily_totals JOIN locations USING(location_id) GROUP BY date_trunc('month',business_date)
--? Q1 net sales this year vs last year
/*among*/ SELECT (SELECT sum(net_sales) FROM daily_totals JOIN locations USING(location_id) WHERE (year(business_date)=2024 AND quarter(business_date)=1)) UNION ALL SELECT (SELECT sum(net_sales) FROM daily_totals JOIN locations USING(location_id) WHERE (year(business_date)=2025 AND quarter(business_date)=1))
/*among*/ SELECT (SELECT sum(net_sales) FROM daily_totals JOIN locations USING(location_id) WHERE (year(business_date)=2025 AND quarter(business_date)=1))-(SELECT sum(net_sales) FROM daily_totals JOIN locations USING(location_id) WHERE (year(business_date)=2024 AND quarter(business_date)=1))
/*among*/ SELECT (SELECT sum(net_sales) FROM daily_totals JOIN locations USING(location_id) WHERE (year(business_date)=2025 AND quarter(business_date)=1))/(SELECT sum(net_sales) FROM daily_totals JOIN locations USING(location_id) WHERE (year(business_date)=2024 AND quarter(business_date)=1))-1
--? Tunnel vs in-bay, total cars in 2024
/*among*/ SELECT sum(total_cars) FROM daily_totals JOIN locations USING(location_id) WHERE year(business_date)=2024 GROUP BY wash_format
--? Did refunds go down from February to March?
/*among*/ SELECT (SELECT sum(refunds) FROM daily_totals JOIN locations USING(location_id) WHERE (year(business_date)=2025 AND month(business_date)=02)) UNION ALL SELECT (SELECT sum(refunds) FROM daily_totals JOIN locations USING(location_id) WHERE (year(business_date)=2025 AND month(business_date)=03))
/*among*/ SELECT (SELECT sum(refunds) FROM daily_totals JOIN locations USING(location_id) WHERE (year(business_date)=2025 AND month(business_date)=03))-(SELECT sum(refunds) FROM daily_totals JOIN locations USING(location_id) WHERE (year(business_date)=2025 AND month(business_date)=02))
/*among*/ SELECT (SELECT sum(refunds) FROM daily_totals JOIN locations USING(location_id) WHERE (year(business_date)=2025 AND month(business_date)=03))/(SELECT sum(refunds) FROM daily_totals JOIN locations USING(location_id) WHERE (year(business_date)=2025 AND month(business_date)=02))-1
--? Which location has the most downtime?
/*first*/ SELECT location_name FROM daily_totals JOIN locations USING(location_id) GROUP BY location_name ORDER BY sum(downtime_min) DESC NULLS LAST LIMIT 1
--? Which location has the most downtime? >> what about just this year
/*first*/ SELECT location_name FROM daily_totals JOIN locations USING(location_id) WHERE year(business_date)=2025 GROUP BY location_name ORDER BY sum(downtime_min) DESC NULLS LAST LIMIT 1
--? Which manager signed up the most new members?
/*first*/ SELECT site_manager FROM daily_totals JOIN locations USING(location_id) GROUP BY site_manager ORDER BY sum(new_members) DESC NULLS LAST LIMIT 1
--? Our best day for net sales
/*first*/ SELECT business_date FROM daily_totals JOIN locations USING(location_id) GROUP BY business_date ORDER BY sum(net_sales) DESC NULLS LAST LIMIT 1
--? bottom 2 locations by retail sales
SELECT location_name FROM daily_totals JOIN locations USING(location_id) GROUP BY location_name ORDER BY sum(retail_sales) ASC NULLS LAST LIMIT 2
--? What do we spend on chemicals?
--? What's our busiest hour?
