-- today: 2025-05-06
-- weight: 3
CREATE TABLE incident AS SELECT 'INC00'||(10000+i) AS "number", DATE '2024-01-01'+(i*486//1800)::INT AS "opened_at", pick(i,'2p03_it_helpdesk',['3 - Moderate', '4 - Low', '2 - High', '1 - Critical']) AS "priority", pick(i,'3p03_it_helpdesk',['Software', 'Hardware', 'Network', 'Password', 'Email']) AS "category", pick(i,'4p03_it_helpdesk',['Service Desk', 'Desktop Support', 'Infrastructure']) AS "assignment_group", pick(i,'5p03_it_helpdesk',['Mia Chen', 'Tom Bell', 'Raj Rao', 'Eva Lind', 'Sam Otto']) AS "assigned_to", pick(i,'6p03_it_helpdesk',['Portal', 'Phone', 'Chat', 'Walk-in']) AS "contact_type", if(rnd(i,'7r03_it_helpdesk')<.9,'Closed',pick(i,'7p03_it_helpdesk',['In Progress', 'On Hold'])) AS "state", num(i,'8n03_it_helpdesk',2,180) AS "u_first_response_mins", if("state"='Closed',num(i,'9n03_it_helpdesk',5,700)/10,NULL) AS "u_resolve_hrs", rnd(i,'10r03_it_helpdesk')<.84 AS "made_sla", (rnd(i,'11r03_it_helpdesk')<.08)::INT AS "reopen_count", if("state"='Closed',num(i,'12n03_it_helpdesk',2,5),NULL) AS "u_csat" FROM range(1800) t(i);
--? How many tickets last month?
SELECT count(*) FROM incident WHERE date_trunc('month',"opened_at")='2025-04-01'
--? tickets by category
SELECT count(*) FROM incident GROUP BY "category"
--? Average resolution time
SELECT avg("u_resolve_hrs") FROM incident
--? critical tickets this year
SELECT count(*) FROM incident WHERE "priority"='1 - Critical' AND year("opened_at")=2025
--? How many are on hold?
SELECT count(*) FROM incident WHERE "state"='On Hold'
--? average csat by team
SELECT avg("u_csat") FROM incident GROUP BY "assignment_group"
--? Tickets Raj has closed
SELECT count(*) FROM incident WHERE "assigned_to"='Raj Rao' AND "state"='Closed'
--? phone tickets in 2024
SELECT count(*) FROM incident WHERE "contact_type"='Phone' AND year("opened_at")=2024
--? How big is our backlog?
SELECT count(*) FROM incident WHERE "state"!='Closed'
--? How long before people hear back from us?
SELECT avg("u_first_response_mins") FROM incident
--? Which tech gets the happiest users?
/*first*/ SELECT "assigned_to" FROM incident GROUP BY "assigned_to" ORDER BY avg("u_csat") DESC
--? What do people complain about most?
/*first*/ SELECT "category" FROM incident GROUP BY "category" ORDER BY count(*) DESC
--? What percent met SLA?
/*among*/ SELECT avg(coalesce("made_sla",false)::INT) FROM incident
/*among*/ SELECT avg(coalesce("made_sla",false)::INT) FROM incident WHERE "state"='Closed'
--? reopen rate
/*among*/ SELECT avg(coalesce("reopen_count">0,false)::INT) FROM incident
/*among*/ SELECT avg(coalesce("reopen_count">0,false)::INT) FROM incident WHERE "state"='Closed'
--? share of tickets from chat this year
/*among*/ SELECT avg(coalesce("contact_type"='Chat',false)::INT) FROM incident WHERE year("opened_at")=2025
--? monthly ticket volume in 2024
SELECT count(*) FROM incident WHERE year("opened_at")=2024 GROUP BY date_trunc('month',"opened_at")
--? Hardware vs software resolution time
/*among*/ SELECT avg("u_resolve_hrs") FROM incident WHERE "category" IN('Hardware','Software') GROUP BY "category"
--? Is first response faster this year than last?
/*among*/ SELECT avg("u_first_response_mins") FROM incident GROUP BY year("opened_at")
--? Top 3 agents by tickets
SELECT "assigned_to" FROM incident GROUP BY "assigned_to" ORDER BY count(*) DESC LIMIT 3
--? Which team has the slowest first response?
/*first*/ SELECT "assignment_group" FROM incident GROUP BY "assignment_group" ORDER BY avg("u_first_response_mins") DESC
--? How many tickets last month? >> by priority
SELECT count(*) FROM incident WHERE date_trunc('month',"opened_at")='2025-04-01' GROUP BY "priority"
--? Average resolution time >> for network only
SELECT avg("u_resolve_hrs") FROM incident WHERE "category"='Network'
--? critical tickets this year >> and last year?
SELECT count(*) FROM incident WHERE "priority"='1 - Critical' AND year("opened_at")=2024
--? Cost per ticket
--? Which office raises the most tickets?
