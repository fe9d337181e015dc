-- today: 2024-09-04
-- weight: 3
CREATE TABLE incident AS SELECT 'INC00'||(41000+i) AS number, TIMESTAMP '2023-09-01 07:00:00'+to_days(num(i,'d',0,365)::INT)+to_minutes(num(i,'t',0,700)) AS "opened_at", pick(i,'c',['Software','Access','Hardware','Network','Email']) AS "category", CASE "category" WHEN 'Software' THEN pick(i,'s',['Crash','Licence']) WHEN 'Access' THEN pick(i,'s',['Password Reset','Permissions']) WHEN 'Hardware' THEN pick(i,'s',['Laptop','Printer']) WHEN 'Network' THEN pick(i,'s',['VPN','Wi-Fi']) ELSE 'Mailbox' END AS "subcategory", "subcategory"||pick(i,'x',[' - user needs help',' issue reported',' - unable to work']) AS short_description, pick(i,'p',['3 - Moderate','4 - Low','3 - Moderate','2 - High','2 - High','1 - Critical']) AS "priority", pick(i,'k',['Self-service','Phone','Chat','Walk-in']) AS "contact_type", pick(i,'u',['Sales','Finance','Operations','HR','Legal']) AS "caller_id.department", pick(i,'l',['London','Austin','Singapore']) AS "location", CASE "category" WHEN 'Network' THEN 'Network Ops' WHEN 'Hardware' THEN 'Deskside' WHEN 'Software' THEN 'App Support' ELSE 'Service Desk' END AS "assignment_group", pick(i,'a',['Beth Anglo','Carl Mays','Devi Nair','Ed Turner','Fran Soto','Gil Amar','Hana Kim']) AS "assigned_to", CASE WHEN "opened_at">'2024-08-29' OR rnd(i,'o')<CASE WHEN "opened_at">'2024-07-01' THEN .25 ELSE .01 END THEN pick(i,'st',['In Progress','On Hold','New']) WHEN "opened_at">'2024-08-20' THEN 'Resolved' ELSE 'Closed' END AS "state", "state" NOT IN ('Closed','Resolved') AS active, CASE WHEN NOT active THEN round(.2+rnd(i,'h')**2*left("priority",1)::INT*18,1) END AS "u_resolution_hours", "opened_at"+to_minutes(("u_resolution_hours"*60)::INT) AS "resolved_at", coalesce("u_resolution_hours"<=left("priority",1)::INT*12,"opened_at">'2024-08-29') AS "made_sla", pick(i,'re',[0,0,0,1,1,2,3]) AS "reassignment_count", (NOT active AND rnd(i,'ro')<.07)::INT AS "reopen_count" FROM range(2300) t(i);
--? How many tickets are open right now?
SELECT count(*) FROM incident WHERE active
--? tickets logged last month
SELECT count(*) FROM incident WHERE "opened_at">='2024-08-01'
--? Tickets by category
SELECT count(*) FROM incident GROUP BY "category"
--? average resolution time by priority
SELECT avg("u_resolution_hours") FROM incident GROUP BY "priority"
--? How many critical incidents this year?
SELECT count(*) FROM incident WHERE "priority" LIKE '1%' AND year("opened_at")=2024
--? VPN tickets in Austin
SELECT count(*) FROM incident WHERE "subcategory"='VPN' AND "location"='Austin'
--? How many did Devi resolve in July?
SELECT count(*) FROM incident WHERE "assigned_to"='Devi Nair' AND month("resolved_at")=7
SELECT count(*) FROM incident WHERE "assigned_to"='Devi Nair' AND month("opened_at")=7 AND NOT active
--? on hold tickets by team
SELECT count(*) FROM incident WHERE "state"='On Hold' GROUP BY "assignment_group"
--? How long does it take us to fix things?
SELECT avg("u_resolution_hours") FROM incident
--? who has the biggest backlog?
/*first*/ SELECT "assigned_to" FROM incident WHERE active GROUP BY 1 ORDER BY count(*) DESC
--? How many P1s did we have in June?
SELECT count(*) FROM incident WHERE "priority" LIKE '1%' AND month("opened_at")=6
--? how many tickets got bounced between teams
SELECT count(*) FROM incident WHERE "reassignment_count">0
--? What's our SLA breach rate?
/*among*/ SELECT avg((NOT "made_sla")::INT) FROM incident
/*among*/ SELECT avg((NOT "made_sla")::INT) FROM incident WHERE NOT active
--? percent of tickets that get reopened
/*among*/ SELECT avg("reopen_count") FROM incident
/*among*/ SELECT avg("reopen_count") FROM incident WHERE NOT active
--? What share comes in by phone?
/*among*/ SELECT avg(("contact_type"='Phone')::INT) FROM incident
--? ticket volume by month
SELECT count(*) FROM incident GROUP BY month("opened_at")
--? Are hardware tickets slower to resolve than software?
/*among*/ SELECT avg("u_resolution_hours") FROM incident WHERE "category" IN ('Hardware','Software') GROUP BY "category"
--? password resets Q1 vs Q2
/*among*/ SELECT count(*) FROM incident WHERE "subcategory"='Password Reset' AND quarter("opened_at")<3 GROUP BY quarter("opened_at")
--? Which department raises the most tickets?
/*first*/ SELECT "caller_id.department" FROM incident GROUP BY 1 ORDER BY count(*) DESC
--? 3 fastest technicians
SELECT "assigned_to" FROM incident GROUP BY 1 ORDER BY avg("u_resolution_hours") LIMIT 3
--? How many tickets are open right now? >> just high priority
SELECT count(*) FROM incident WHERE active AND "priority"='2 - High'
SELECT count(*) FROM incident WHERE active AND "priority"<'3'
--? tickets logged last month >> by office
SELECT count(*) FROM incident WHERE "opened_at">='2024-08-01' GROUP BY "location"
--? VPN tickets in Austin >> and London?
SELECT count(*) FROM incident WHERE "subcategory"='VPN' AND "location"='London'
--? average first response time
--? How many tickets did we get in 2021?
