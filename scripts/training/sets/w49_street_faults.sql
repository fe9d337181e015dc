-- today: 2025-11-03
CREATE TABLE enquiries AS SELECT 'ENQ'||(410000+i) AS enquiry_ref, DATE '2024-01-01'+num(i,'d',0,669)::INT AS logged_date, pick(i,'c',['Pothole','Fly-tipping','Missed Bin','Street Light Out','Graffiti','Blocked Drain','Abandoned Vehicle']) AS subject, CASE WHEN subject IN ('Pothole','Blocked Drain','Street Light Out') THEN 'Highways' WHEN subject='Missed Bin' THEN 'Waste' ELSE 'Street Scene' END AS service_area, pick(i,'w',['Castle','Abbey','Eastfield','St Marks','Riverside','Parkhill','Westgate']) AS ward, pick(i,'s',['High Street','London Road','Canal Walk','Queens Drive','Ferry Lane','Market Square','Elm Grove']) AS street, pick(i,'m',['Web form','Telephone','Mobile app','Councillor','Email']) AS contact_method, pick(i,'p',['P3 - Routine','P2 - Urgent','P1 - Emergency']) AS priority, logged_date+[2,10,28][substr(priority,2,1)::INT] AS target_date, if(rnd(i,'o')<.05 OR logged_date+n>DATE '2025-10-31',NULL,logged_date+n) AS closed_date, if(closed_date IS NULL,'Open','Closed') AS status, closed_date-logged_date AS days_to_close, CASE WHEN closed_date<=target_date THEN 'Y' WHEN closed_date>target_date THEN 'N' END AS within_sla, if(status='Closed',pick(i,'u',['Work completed','Work completed','Work completed','No fault found','Duplicate']),NULL) AS outcome, if(outcome='Work completed',round(20+rnd(i,'k')*if(service_area='Highways',480,160),2),NULL) AS job_cost, pick(i,'n',['','Reported before','Near school gate','Resident wants call back']) AS officer_notes FROM (SELECT i,floor(rnd(i,'t')**2.5*40)::INT n FROM range(2700) t(i));
--? How many potholes were reported last month?
SELECT count(*) FROM enquiries WHERE subject='Pothole' AND logged_date>='2025-10-01'
--? open enquiries by ward
SELECT count(*) FROM enquiries WHERE status='Open' GROUP BY ward
--? Cost of fly-tipping this year
SELECT sum(job_cost) FROM enquiries WHERE subject='Fly-tipping' AND year(logged_date)=2025
SELECT sum(job_cost) FROM enquiries WHERE subject='Fly-tipping' AND year(closed_date)=2025
--? average days to close by service area
SELECT avg(days_to_close) FROM enquiries GROUP BY service_area
--? how many did we close in September
SELECT count(*) FROM enquiries WHERE closed_date BETWEEN '2025-09-01' AND '2025-09-30'
--? emergencies in Abbey ward
SELECT count(*) FROM enquiries WHERE priority LIKE 'P1%' AND ward='Abbey'
--? How many were duplicates?
SELECT count(*) FROM enquiries WHERE outcome='Duplicate'
--? How big is our backlog?
SELECT count(*) FROM enquiries WHERE status='Open'
--? what do residents moan about most
/*first*/ SELECT subject FROM enquiries GROUP BY 1 ORDER BY count(*) DESC
--? How quickly do we fix broken lamps?
SELECT avg(days_to_close) FROM enquiries WHERE subject='Street Light Out'
SELECT avg(days_to_close) FROM enquiries WHERE subject='Street Light Out' AND outcome='Work completed'
--? which road is worst for dumped rubbish
/*first*/ SELECT street FROM enquiries WHERE subject='Fly-tipping' GROUP BY 1 ORDER BY count(*) DESC
--? How many outstanding jobs are overdue?
SELECT count(*) FROM enquiries WHERE status='Open' AND target_date<'2025-11-03'
--? SLA rate by priority
SELECT avg((within_sla='Y')::INT) FROM enquiries GROUP BY priority
SELECT count(*) FILTER(within_sla='Y')/count(*) FROM enquiries GROUP BY priority
--? What share come in by phone?
/*among*/ SELECT avg((contact_method='Telephone')::INT) FROM enquiries
--? highways share of total cost
/*among*/ SELECT sum(job_cost) FILTER(service_area='Highways')/sum(job_cost) FROM enquiries
--? missed bins per month this year
SELECT count(*) FROM enquiries WHERE subject='Missed Bin' AND year(logged_date)=2025 GROUP BY month(logged_date)
--? Does Castle get more graffiti than Riverside?
/*among*/ SELECT count(*) FROM enquiries WHERE subject='Graffiti' AND ward IN ('Castle','Riverside') GROUP BY ward
--? enquiries this October compared with last October
/*among*/ SELECT count(*) FROM enquiries WHERE month(logged_date)=10 GROUP BY year(logged_date)
--? Which ward is slowest to close?
/*first*/ SELECT ward FROM enquiries GROUP BY 1 ORDER BY avg(days_to_close) DESC
--? top 3 streets by cost
SELECT street FROM enquiries GROUP BY 1 ORDER BY sum(job_cost) DESC LIMIT 3
--? How many potholes were reported last month? >> how many of those are still open
SELECT count(*) FROM enquiries WHERE subject='Pothole' AND logged_date>='2025-10-01' AND status='Open'
--? open enquiries by ward >> by subject instead
SELECT count(*) FROM enquiries WHERE status='Open' GROUP BY subject
--? emergencies in Abbey ward >> across all wards?
SELECT count(*) FROM enquiries WHERE priority LIKE 'P1%'
SELECT count(*) FROM enquiries WHERE priority LIKE 'P1%' GROUP BY ward
--? Which contractor fixes the most potholes?
--? how much did we collect in fly-tipping fines
