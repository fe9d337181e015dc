-- today: 2025-09-02
CREATE TABLE service_requests AS SELECT 'SR-'||(310000+i) sr_number, ['Missed Refuse Collection','Pothole in Street','Graffiti Removal','Street Light Out','Illegal Dumping','Abandoned Vehicle','Rodent Baiting','Tree Trim Request','Noise Complaint'][k] sr_type, ['Sanitation','Transportation','Public Works','Transportation','Sanitation','Police','Health','Parks & Forestry','Police'][k] owner_department, pick(i,'o',['Phone Call','Mobile App','Web Portal','E-Mail']) origin, DATE '2024-01-01'+num(i,'d',0,608)::INT created_date, [3,7,5,10,7,14,10,45,2][k] sla_days, created_date+sla_days sla_due_date, CASE WHEN rnd(i,'s')>.05 AND created_date+x<='2025-08-31' THEN created_date+x END closed_date, CASE WHEN closed_date IS NULL THEN 'Open' ELSE 'Closed' END status, closed_date-created_date days_to_close, CASE WHEN closed_date IS NULL THEN NULL WHEN x<=sla_days THEN 'Y' ELSE 'N' END sla_met, pick(i,'p',['Standard','Standard','High','Emergency']) priority, num(i,'w',1,8) council_district, ['Downtown','Eastside','Greenpoint','Hillview','Kingsley','Northgate','Riverbend','West End'][council_district] community_area, num(i,'a',1,60)*100||' Block '||pick(i,'st',['MAIN ST','OAK AVE','GRAND BLVD','STATE ST','PARK DR']) block_address, rnd(i,'du')<.07 duplicate_flag, round(41.5+rnd(i,'la')/5,5) latitude, round(-87.7+rnd(i,'lo')/5,5) longitude FROM (SELECT i,k,floor(rnd(i,'x')**1.6*[4,12,6,17,9,20,11,80,3][k]*1.2)::INT x FROM (SELECT i,pick(i,'k',[1,2,3,4,5,6,7,8,9]) k FROM range(3000) t(i))) ORDER BY created_date;
--? How many requests came in last month?
SELECT count(*) FROM service_requests WHERE created_date>='2025-08-01'
--? potholes reported this year
SELECT count(*) FROM service_requests WHERE sr_type LIKE 'Pothole%' AND year(created_date)=2025
SELECT count(*) FROM service_requests WHERE sr_type LIKE 'Pothole%' AND year(created_date)=2025 AND NOT duplicate_flag
--? open requests by department
SELECT count(*) FROM service_requests WHERE status='Open' GROUP BY owner_department
--? Average days to close by request type
SELECT avg(days_to_close) FROM service_requests GROUP BY sr_type
--? How many graffiti reports in district 3?
SELECT count(*) FROM service_requests WHERE sr_type LIKE 'Graffiti%' AND council_district=3
--? How many did we close in July?
SELECT count(*) FROM service_requests WHERE strftime(closed_date,'%Y-%m')='2025-07'
--? requests by channel in 2024
SELECT count(*) FROM service_requests WHERE year(created_date)=2024 GROUP BY origin
--? emergency requests still open
SELECT count(*) FROM service_requests WHERE status='Open' AND priority='Emergency'
SELECT sr_number FROM service_requests WHERE status='Open' AND priority='Emergency'
--? How big is our backlog?
SELECT count(*) FROM service_requests WHERE status='Open'
--? Which neighborhood has the worst rat problem?
/*first*/ SELECT community_area FROM service_requests WHERE sr_type LIKE 'Rodent%' GROUP BY 1 ORDER BY count(*) DESC
--? how long does it take us to fix a broken lamp
SELECT avg(days_to_close) FROM service_requests WHERE sr_type='Street Light Out'
SELECT median(days_to_close) FROM service_requests WHERE sr_type='Street Light Out'
--? How many times did we skip someone's trash in 2024?
SELECT count(*) FROM service_requests WHERE sr_type LIKE 'Missed%' AND year(created_date)=2024
SELECT count(*) FROM service_requests WHERE sr_type LIKE 'Missed%' AND year(created_date)=2024 AND NOT duplicate_flag
--? What percent are closed on time?
/*among*/ SELECT avg((sla_met='Y')::INT) FROM service_requests
/*among*/ SELECT count(*) FILTER(sla_met='Y')/count(*) FROM service_requests
--? share of requests from the app
/*among*/ SELECT avg((origin='Mobile App')::INT) FROM service_requests
--? Duplicate rate by department
SELECT avg(duplicate_flag::INT) FROM service_requests GROUP BY owner_department
--? illegal dumping by month this year
SELECT count(*) FROM service_requests WHERE sr_type='Illegal Dumping' AND year(created_date)=2025 GROUP BY month(created_date)
--? Did Sanitation get more requests in August than July?
/*among*/ SELECT count(*) FROM service_requests WHERE owner_department='Sanitation' AND created_date>='2025-07-01' GROUP BY month(created_date)
--? resolution time Downtown vs Eastside
/*among*/ SELECT avg(days_to_close) FROM service_requests WHERE community_area IN ('Downtown','Eastside') GROUP BY community_area
--? Top 3 issues residents report
SELECT sr_type FROM service_requests GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? Which department is slowest?
/*first*/ SELECT owner_department FROM service_requests GROUP BY 1 ORDER BY avg(days_to_close) DESC
--? How many requests came in last month? >> break that down by type
SELECT count(*) FROM service_requests WHERE created_date>='2025-08-01' GROUP BY sr_type
--? How many graffiti reports in district 3? >> district 5?
SELECT count(*) FROM service_requests WHERE sr_type LIKE 'Graffiti%' AND council_district=5
--? open requests by department >> only high priority
SELECT count(*) FROM service_requests WHERE status='Open' AND priority='High' GROUP BY owner_department
--? How much did pothole repairs cost this year?
--? resident satisfaction by district
