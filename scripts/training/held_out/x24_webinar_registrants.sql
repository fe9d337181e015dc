-- today: 2025-06-05
CREATE TABLE registrant_report AS SELECT 'R-'||(10000+i) AS "Registrant ID", ['Close the Books Faster','Payroll Pitfalls','Audit Ready','Cash Forecasting 101','AI for Controllers','Year End Checklist','Spend Controls','Board Reporting','Tax Update','Scaling AP','Ask the CFO','Roadmap Preview'][w+1] AS "Webinar Title", (DATE '2024-06-18'+to_months(w::INT))::DATE AS "Webinar Date", ['Priya Nair','Mark Feld','Joanna Reese'][1+w%3] AS "Host", "Webinar Date"-num(i,'r',0,16)::INT+to_minutes(num(i,'h',300,800)) AS "Registration Time", pick(i,'s',['email','linkedin','partner','organic','google']) AS utm_source, pick(i,'j',['Manager','Individual Contributor','Director','VP','C-Level']) AS "Seniority", pick(i,'n',['Software','Manufacturing','Retail','Healthcare','Nonprofit','Construction']) AS "Industry", pick(i,'c',['United States','United Kingdom','Canada','Australia','Germany']) AS "Country/Region", CASE WHEN rnd(i,'e')<.3 THEN 'Yes' ELSE 'No' END AS "Existing Customer", CASE WHEN rnd(i,'a')<.33+rnd(w,'w')*.25 THEN 'Yes' ELSE 'No' END AS "Attended", CASE WHEN "Attended"='Yes' THEN num(i,'m',4,60) END AS "Time in Session (minutes)", CASE WHEN "Attended"='Yes' THEN pick(i,'q',[0,0,0,1,2,3]) END AS "Questions Asked", CASE WHEN "Attended"='Yes' AND rnd(i,'v')<.6 THEN pick(i,'vv',[5,4,4,3,2,1]) END AS "Survey Rating (1-5)", CASE WHEN rnd(i,'od')<.22 THEN 'Yes' ELSE 'No' END AS "Viewed Recording", CASE WHEN rnd(i,'dm')<CASE WHEN "Attended"='Yes' THEN .2 ELSE .04 END THEN 'Yes' ELSE 'No' END AS "Demo Requested", CASE WHEN "Demo Requested"='Yes' AND rnd(i,'op')<.6 THEN num(i,'oa',8,90)*500 END AS "Opp Amount (USD)" FROM (SELECT i,pick(i,'w',[4,8,1,11,0,6,9,3,10,5,2,7]) w FROM range(2400) t(i));
--? How many registrations did we get last month?
SELECT count(*) FROM registrant_report WHERE month("Registration Time")=5
--? attendees by webinar
SELECT count(*) FROM registrant_report WHERE Attended='Yes' GROUP BY "Webinar Title"
--? Average rating for Audit Ready
SELECT avg("Survey Rating (1-5)") FROM registrant_report WHERE "Webinar Title"='Audit Ready'
--? demo requests this year
SELECT count(*) FROM registrant_report WHERE "Demo Requested"='Yes' AND year("Webinar Date")=2025
--? How many webinars have we run?
SELECT count(DISTINCT "Webinar Title") FROM registrant_report
--? registrants by industry
SELECT count(*) FROM registrant_report GROUP BY Industry
--? How many directors from Canada attended?
SELECT count(*) FROM registrant_report WHERE Attended='Yes' AND Seniority='Director' AND "Country/Region"='Canada'
--? how many no-shows did we have
SELECT count(*) FROM registrant_report WHERE Attended='No'
--? How long do people stay on?
SELECT avg("Time in Session (minutes)") FROM registrant_report
--? How much pipeline have we generated?
SELECT sum("Opp Amount (USD)") FROM registrant_report
--? which presenter do people like best
/*first*/ SELECT Host FROM registrant_report GROUP BY 1 ORDER BY avg("Survey Rating (1-5)") DESC
--? How many caught the replay?
SELECT count(*) FROM registrant_report WHERE "Viewed Recording"='Yes'
--? Attendance rate by source
SELECT avg((Attended='Yes')::INT) FROM registrant_report GROUP BY utm_source
--? What share of attendees ask for a demo?
/*among*/ SELECT avg(("Demo Requested"='Yes')::INT) FROM registrant_report WHERE Attended='Yes'
--? percent of registrants who are already customers
/*among*/ SELECT avg(("Existing Customer"='Yes')::INT) FROM registrant_report
--? registrations per month
SELECT count(*) FROM registrant_report GROUP BY date_trunc('month',"Registration Time")
--? Is attendance rate better this year than last?
/*among*/ SELECT avg((Attended='Yes')::INT) FROM registrant_report GROUP BY year("Webinar Date")
/*among*/ SELECT avg((Attended='Yes')::INT) FILTER(year("Webinar Date")=2025)-avg((Attended='Yes')::INT) FILTER(year("Webinar Date")=2024) FROM registrant_report
--? linkedin vs email opportunity amount
/*among*/ SELECT sum("Opp Amount (USD)") FROM registrant_report WHERE utm_source IN ('linkedin','email') GROUP BY utm_source
--? Top 3 webinars by registrations
SELECT "Webinar Title",count(*) FROM registrant_report GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? Which webinar had the lowest attendance rate?
/*first*/ SELECT "Webinar Title" FROM registrant_report GROUP BY 1 ORDER BY avg((Attended='Yes')::INT)
--? demo requests this year >> split by seniority
SELECT count(*) FROM registrant_report WHERE "Demo Requested"='Yes' AND year("Webinar Date")=2025 GROUP BY Seniority
--? Average rating for Audit Ready >> and Tax Update?
SELECT avg("Survey Rating (1-5)") FROM registrant_report WHERE "Webinar Title"='Tax Update'
--? How many directors from Canada attended? >> all countries
SELECT count(*) FROM registrant_report WHERE Attended='Yes' AND Seniority='Director'
--? What's our cost per registration?
--? attendees on mobile vs desktop
