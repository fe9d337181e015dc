-- today: 2024-10-02
CREATE TABLE detailed_time_report AS SELECT DATE '2023-10-02'+(7*num(i,'w',0,51)+num(i,'d',0,4))::INT AS "Start Date", pick(i,'p',['Website Rebuild','Mobile App','Brand Refresh','Internal Admin','SEO Retainer','Annual Report','Booking Portal']) AS "Project", CASE "Project" WHEN 'Website Rebuild' THEN 'Oakline Bank' WHEN 'Annual Report' THEN 'Oakline Bank' WHEN 'Mobile App' THEN 'Pedal Co' WHEN 'Brand Refresh' THEN 'Marlow Tea' WHEN 'SEO Retainer' THEN 'Tidewater Spa' WHEN 'Booking Portal' THEN 'Tidewater Spa' END AS "Client", pick(i,'t',['Development','Design','Meetings','Project Management','QA','Copywriting']) AS "Task", pick(i,'n',['','follow-up on feedback','weekly check-in','final tweaks','']) AS "Description", pick(i,'u',['Hannah Cole','Raj Menon','Felix Braun','Zoe Adams','Ivan Petrov','Maya Stone','Leo Marsh','Tess Young']) AS "User", lower(split_part("User",' ',1))||'@studio.example' AS "Email", CASE WHEN "User" IN ('Ivan Petrov','Tess Young') THEN 'Contractors' ELSE 'Employees' END AS "Group", CASE WHEN "Client" IS NOT NULL AND rnd(i,'b')<.85 THEN 'Yes' ELSE 'No' END AS "Billable", num(i,'h',1,26)/4 AS "Duration (decimal)", printf('%02d:%02d:00',floor("Duration (decimal)")::INT,("Duration (decimal)"*60)::INT%60) AS "Duration (h)", CASE WHEN "Billable"='Yes' THEN num("User",'r',18,32)*5 ELSE 0 END AS "Billable Rate (USD)", "Duration (decimal)"*"Billable Rate (USD)" AS "Billable Amount (USD)", num("User",'c',40,72) AS "Cost Rate (USD)", "Duration (decimal)"*"Cost Rate (USD)" AS "Cost Amount (USD)", CASE WHEN "Billable"='Yes' AND "Start Date"<'2024-09-10' AND rnd(i,'iv')<.96 THEN 'Yes' ELSE 'No' END AS "Invoiced", CASE WHEN "Start Date">'2024-09-15' AND "Invoiced"='No' THEN pick(i,'ap',['Pending','Approved']) ELSE 'Approved' END AS "Approval" FROM range(2800) t(i) ORDER BY 1;
--? How many hours did we log last month?
SELECT sum("Duration (decimal)") FROM detailed_time_report WHERE month("Start Date")=9
--? billable hours by person
SELECT sum("Duration (decimal)") FROM detailed_time_report WHERE Billable='Yes' GROUP BY "User"
--? hours on the mobile app this year
SELECT sum("Duration (decimal)") FROM detailed_time_report WHERE year("Start Date")=2024 AND Project='Mobile App'
--? Billable amount for Oakline in August
SELECT sum("Billable Amount (USD)") FROM detailed_time_report WHERE Client='Oakline Bank' AND month("Start Date")=8
--? how many entries are waiting for approval
SELECT count(*) FROM detailed_time_report WHERE Approval='Pending'
--? Raj's hours by project
SELECT sum("Duration (decimal)") FROM detailed_time_report WHERE "User"='Raj Menon' GROUP BY Project
--? labor cost on the brand refresh
SELECT sum("Cost Amount (USD)") FROM detailed_time_report WHERE Project='Brand Refresh'
--? How many people worked on the booking portal?
SELECT count(DISTINCT "User") FROM detailed_time_report WHERE Project='Booking Portal'
--? What's our unbilled WIP in dollars?
SELECT sum("Billable Amount (USD)") FROM detailed_time_report WHERE Billable='Yes' AND Invoiced='No'
--? what have freelancers cost us this year
SELECT sum("Cost Amount (USD)") FROM detailed_time_report WHERE year("Start Date")=2024 AND "Group"='Contractors'
--? Who was busiest in July?
/*first*/ SELECT "User" FROM detailed_time_report WHERE month("Start Date")=7 GROUP BY "User" ORDER BY sum("Duration (decimal)") DESC
--? how much profit did we make on Pedal Co
SELECT sum("Billable Amount (USD)")-sum("Cost Amount (USD)") FROM detailed_time_report WHERE Client='Pedal Co'
--? What's our utilization?
/*among*/ SELECT sum("Duration (decimal)") FILTER (Billable='Yes')/sum("Duration (decimal)") FROM detailed_time_report
--? share of time spent in meetings
/*among*/ SELECT sum("Duration (decimal)") FILTER (Task='Meetings')/sum("Duration (decimal)") FROM detailed_time_report
--? What percent of revenue comes from Oakline?
/*among*/ SELECT sum("Billable Amount (USD)") FILTER (Client='Oakline Bank')/sum("Billable Amount (USD)") FROM detailed_time_report
--? revenue by month this year
SELECT sum("Billable Amount (USD)") FROM detailed_time_report WHERE year("Start Date")=2024 GROUP BY month("Start Date")
--? design vs development hours
/*among*/ SELECT (SELECT sum("Duration (decimal)") FROM detailed_time_report WHERE Task='Design'), (SELECT sum("Duration (decimal)") FROM detailed_time_report WHERE Task='Development')
/*among*/ SELECT (SELECT sum("Duration (decimal)") FROM detailed_time_report WHERE Task='Design')-(SELECT sum("Duration (decimal)") FROM detailed_time_report WHERE Task='Development')
--? Did billable hours go up from Q2 to Q3?
/*among*/ SELECT (SELECT sum("Duration (decimal)") FROM detailed_time_report WHERE Billable='Yes' AND quarter("Start Date")=3), (SELECT sum("Duration (decimal)") FROM detailed_time_report WHERE Billable='Yes' AND quarter("Start Date")=2)
/*among*/ SELECT (SELECT sum("Duration (decimal)") FROM detailed_time_report WHERE Billable='Yes' AND quarter("Start Date")=3)-(SELECT sum("Duration (decimal)") FROM detailed_time_report WHERE Billable='Yes' AND quarter("Start Date")=2)
/*among*/ SELECT (SELECT sum("Duration (decimal)") FROM detailed_time_report WHERE Billable='Yes' AND quarter("Start Date")=3)/(SELECT sum("Duration (decimal)") FROM detailed_time_report WHERE Billable='Yes' AND quarter("Start Date")=2)-1
--? top 3 projects by revenue
SELECT Project FROM detailed_time_report GROUP BY Project ORDER BY sum("Billable Amount (USD)") DESC LIMIT 3
--? Who logs the most non-billable time?
/*first*/ SELECT "User" FROM detailed_time_report WHERE Billable='No' GROUP BY "User" ORDER BY sum("Duration (decimal)") DESC
--? How many hours did we log last month? >> only billable
SELECT sum("Duration (decimal)") FROM detailed_time_report WHERE month("Start Date")=9 AND Billable='Yes'
--? Raj's hours by project >> same for Zoe
SELECT sum("Duration (decimal)") FROM detailed_time_report WHERE "User"='Zoe Adams' GROUP BY Project
--? labor cost on the brand refresh >> break it down by task
SELECT sum("Cost Amount (USD)") FROM detailed_time_report WHERE Project='Brand Refresh' GROUP BY Task
--? Which projects are over budget?
--? how many vacation days does Hannah have left
