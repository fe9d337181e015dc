-- today: 2025-07-03
-- weight: 3
CREATE TABLE service_requests AS SELECT c_x0 AS "Unique Key", c_D AS "Created Date", c_S AS "Status", c_C AS "Closed Date", c_T AS "Complaint Type", c_A AS "Agency", c_B AS "Borough", c_Z AS "Incident Zip", c_H AS "Open Data Channel Type" FROM (SELECT 590000+i AS c_x0, DATE '2023-01-01'+num(i,'cc02_3111service_requests',0,911)::INT AS c_D, pick(i,'cc02_3112service_requests',['Closed', 'Closed', 'Closed', 'In Progress']) AS c_S, if(c_S='Closed',least(c_D+(rnd(i,'cc02_3113service_requests')*20)::INT,DATE '2025-07-02'),NULL) AS c_C, pick(i,'cc02_3114service_requests',['Noise - Residential', 'Illegal Parking', 'Pothole', 'Rodent', 'Graffiti', 'Missed Collection']) AS c_T, case when c_T in ('Noise - Residential','Illegal Parking') then 'Police' when c_T='Pothole' then 'Transportation' else 'Sanitation' end AS c_A, pick(i,'cc02_3116service_requests',['EASTSIDE', 'HARBOR', 'MIDTOWN', 'HILLCREST']) AS c_B, num(i,'cc02_3117service_requests',10401,10412) AS c_Z, pick(i,'cc02_3118service_requests',['PHONE', 'ONLINE', 'MOBILE']) AS c_H FROM range(2400) t(i));
--? requests last month
SELECT count(*) FROM service_requests WHERE "Created Date">='2025-06-01'
--? requests last month >> by borough
SELECT count(*) FROM service_requests WHERE "Created Date">='2025-06-01' GROUP BY "Borough"
--? Noise complaints this year
SELECT count(*) FROM service_requests WHERE "Complaint Type" IN ('Noise - Residential') AND year("Created Date")=2025
--? Noise complaints this year >> what about graffiti?
SELECT count(*) FROM service_requests WHERE "Complaint Type" IN ('Graffiti') AND year("Created Date")=2025
--? How many potholes were reported in Harbor?
SELECT count(*) FROM service_requests WHERE "Complaint Type" IN ('Pothole') AND "Borough" IN ('HARBOR')
--? How many potholes were reported in Harbor? >> just 2024
SELECT count(*) FROM service_requests WHERE "Complaint Type" IN ('Pothole') AND "Borough" IN ('HARBOR') AND year("Created Date")=2024
--? requests by agency
SELECT count(*) FROM service_requests GROUP BY "Agency"
--? How many came by phone in March?
SELECT count(*) FROM service_requests WHERE "Open Data Channel Type" IN ('PHONE') AND year("Created Date")=2025 AND month("Created Date")=3
--? complaints in 10405
SELECT count(*) FROM service_requests WHERE "Incident Zip"=10405
--? How many did we close in June?
SELECT count(*) FROM service_requests WHERE "Closed Date">='2025-06-01' AND "Closed Date"<'2025-07-01'
--? Midtown complaints by type
SELECT count(*) FROM service_requests WHERE "Borough" IN ('MIDTOWN') GROUP BY "Complaint Type"
--? How big is our backlog?
SELECT count(*) FROM service_requests WHERE "Status" IN ('In Progress')
--? How long do we take to fix things?
SELECT avg("Closed Date"-"Created Date") FROM service_requests
--? Where are rats worst?
/*first*/ SELECT "Borough" FROM service_requests WHERE "Complaint Type" IN ('Rodent') GROUP BY "Borough" ORDER BY count(*) DESC
/*first*/ SELECT "Incident Zip" FROM service_requests WHERE "Complaint Type" IN ('Rodent') GROUP BY "Incident Zip" ORDER BY count(*) DESC
--? How often was trash not picked up last year?
SELECT count(*) FROM service_requests WHERE "Complaint Type" IN ('Missed Collection') AND year("Created Date")=2024
--? closure rate
/*among*/ SELECT avg(CASE WHEN "Status" IN ('Closed') THEN 1 ELSE 0 END) FROM service_requests
--? What share come in online?
/*among*/ SELECT avg(CASE WHEN "Open Data Channel Type" IN ('ONLINE') THEN 1 ELSE 0 END) FROM service_requests
--? percent of complaints about parking
/*among*/ SELECT avg(CASE WHEN "Complaint Type" IN ('Illegal Parking') THEN 1 ELSE 0 END) FROM service_requests
--? Monthly trend for 2024
SELECT count(*) FROM service_requests WHERE year("Created Date")=2024 GROUP BY date_trunc('month',"Created Date")
--? Eastside vs Harbor requests
/*among*/ SELECT count(*) FROM service_requests WHERE "Borough" IN ('EASTSIDE','HARBOR') GROUP BY "Borough"
--? Did noise go up from 2023 to 2024?
/*among*/ SELECT count(*) FROM service_requests WHERE "Complaint Type" IN ('Noise - Residential') AND year("Created Date") IN (2023,2024) GROUP BY year("Created Date")
--? most common complaint
/*first*/ SELECT "Complaint Type" FROM service_requests GROUP BY "Complaint Type" ORDER BY count(*) DESC
--? Top 3 boroughs for potholes
SELECT "Borough" FROM service_requests WHERE "Complaint Type" IN ('Pothole') GROUP BY "Borough" ORDER BY count(*) DESC LIMIT 3
--? How satisfied are residents?
--? What do pothole repairs cost us?
