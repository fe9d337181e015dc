-- today: 2025-07-03
CREATE TABLE _r AS SELECT i, num(i,'w',1,12) w, DATE '2024-07-17'+((w-1)*30)::INT d, rnd(i,'a')<0.33+w*0.02 a FROM range(1,1801) t(i);
CREATE TABLE registrants AS SELECT 'R'||(50000+i) AS "Registrant ID", ['Payroll Basics','Year End Close','AI in Finance','Audit Readiness','Cash Forecasting','Budget Season','Tax Update','Spend Controls','Scaling Globally','Board Reporting','Fraud Prevention','Product Roadmap'][w] AS Webinar, d AS "Webinar Date", d::TIMESTAMP-to_days(num(i,'l',1,28)::INT)+to_minutes(num(i,'m',400,1300)) AS "Registration Time", 'contact'||num(i,'e',1,9000)||'@example.com' AS Email, pick(i,'j',['Accountant','Controller','Finance Manager','CFO','Analyst']) AS "Job Title", CASE WHEN rnd(i,'ib')>0.06 THEN pick(i,'i',['Software','Retail','Healthcare','Manufacturing','Education']) END AS Industry, pick(i,'c',['United States','United Kingdom','Canada','Germany','Australia']) AS "Country/Region", pick(i,'s',['Email','LinkedIn','Website','Partner','Paid Search']) AS "Source Name", CASE WHEN a THEN 'Yes' ELSE 'No' END AS Attended, CASE WHEN a THEN num(i,'t',4,62) END AS "Time in Session (minutes)", CASE WHEN a THEN floor(rnd(i,'q')**3*5)::INT ELSE 0 END AS "Questions Asked", CASE WHEN a AND rnd(i,'v')<0.6 THEN num(i,'r',2,5) END AS "Survey Rating", CASE WHEN rnd(i,'d')<(CASE WHEN a THEN 0.2 ELSE 0.03 END) THEN 'Yes' ELSE 'No' END AS "Demo Requested", num(i,'ls',5,55)+coalesce("Time in Session (minutes)",0)//2 AS "Lead Score" FROM _r;
--? how many people signed up for AI in Finance
SELECT count(*) FROM registrants WHERE Webinar='AI in Finance'
SELECT count(DISTINCT Email) FROM registrants WHERE Webinar='AI in Finance'
--? registrations by source
SELECT count(*) FROM registrants GROUP BY "Source Name"
--? which job title had the most attendees
/*first*/ SELECT "Job Title" FROM registrants WHERE Attended='Yes' GROUP BY 1 ORDER BY count(*) DESC
--? avg time in session
SELECT avg("Time in Session (minutes)") FROM registrants
--? demo requests from Germany
SELECT count(*) FROM registrants WHERE "Demo Requested"='Yes' AND "Country/Region"='Germany'
--? How many CFOs attended?
SELECT count(*) FROM registrants WHERE "Job Title"='CFO' AND Attended='Yes'
SELECT count(DISTINCT Email) FROM registrants WHERE "Job Title"='CFO' AND Attended='Yes'
--? when was the tax update webinar
SELECT DISTINCT "Webinar Date" FROM registrants WHERE Webinar='Tax Update'
--? best rated webinar
/*first*/ SELECT Webinar FROM registrants GROUP BY 1 ORDER BY avg("Survey Rating") DESC
--? average lead score per job title
SELECT avg("Lead Score") FROM registrants GROUP BY "Job Title"
--? total questions asked at Board Reporting
SELECT sum("Questions Asked") FROM registrants WHERE Webinar='Board Reporting'
--? number of no shows
SELECT count(*) FROM registrants WHERE Attended='No'
--? unique emails
SELECT count(DISTINCT Email) FROM registrants
--? how many registered in march 2025
SELECT count(*) FROM registrants WHERE strftime("Registration Time",'%Y-%m')='2025-03'
--? how many webinars did we run in 2024
SELECT count(DISTINCT Webinar) FROM registrants WHERE year("Webinar Date")=2024
--? attendance rate by source
SELECT avg((Attended='Yes')::INT) FROM registrants GROUP BY "Source Name"
--? what share of attendees asked for a demo
/*among*/ SELECT avg(("Demo Requested"='Yes')::INT) FROM registrants WHERE Attended='Yes'
--? linkedin vs partner signups
/*among*/ SELECT count(*) FROM registrants WHERE "Source Name" IN ('LinkedIn','Partner') GROUP BY "Source Name"
--? monthly registrations trend
SELECT count(*) FROM registrants GROUP BY date_trunc('month',"Registration Time")
--? average number of registrants per webinar
SELECT count(*)/count(DISTINCT Webinar) FROM registrants
--? percent of registrations from Canada
/*among*/ SELECT avg(("Country/Region"='Canada')::INT) FROM registrants
--? how many days before the webinar do people register on average
SELECT avg(date_diff('day',"Registration Time"::DATE,"Webinar Date")) FROM registrants
SELECT avg(epoch("Webinar Date"::TIMESTAMP-"Registration Time"))/86400 FROM registrants
--? how many emails registered more than once
SELECT count(*) FROM (SELECT 1 FROM registrants GROUP BY Email HAVING count(*)>1)
--? is lead score correlated with time in session
/*among*/ SELECT corr("Lead Score","Time in Session (minutes)") FROM registrants
--? registrations by day of week
SELECT count(*) FROM registrants GROUP BY dayofweek("Registration Time")
--? registrations by source >> only those who attended
SELECT count(*) FROM registrants WHERE Attended='Yes' GROUP BY "Source Name"
--? demo requests from Germany >> and Australia?
SELECT count(*) FROM registrants WHERE "Demo Requested"='Yes' AND "Country/Region"='Australia'
--? avg time in session >> per webinar
SELECT avg("Time in Session (minutes)") FROM registrants GROUP BY Webinar
--? cost per registrant
--? which speaker got the best ratings
--? how many watched the recording afterwards
