-- today: 2025-08-04
CREATE TABLE incident AS SELECT 'INC00'||(41000+i) number,TIMESTAMP '2024-06-01 07:00:00'+to_days((i*426//2600)::INT)+to_minutes(num(i,'m',0,660)) opened_at,pick(i,'p',['3 - Moderate','4 - Low','2 - High','3 - Moderate','4 - Low','1 - Critical']) priority,CASE WHEN rnd(i,'s')<(CASE WHEN i>2480 THEN .5 ELSE .015 END) THEN pick(i,'s2',['In Progress','On Hold','New']) ELSE pick(i,'s3',['Closed','Closed','Resolved']) END state,pick(i,'c',['Access','Software','Hardware','Network','Email','Printing']) category,CASE category WHEN 'Access' THEN pick(i,'x',['Password reset needed','Account locked out']) WHEN 'Software' THEN pick(i,'x',['Excel crashes on open','SAP error at login']) WHEN 'Hardware' THEN pick(i,'x',['Laptop will not boot','Monitor flickers']) WHEN 'Network' THEN pick(i,'x',['VPN keeps dropping','Wifi slow in meeting room']) WHEN 'Email' THEN 'Mailbox full' ELSE 'Paper jam on floor 2' END short_description,pick(i,'ct',['Self-service','Phone','Chat','Walk-in']) contact_type,pick(i,'g',['Service Desk','Desktop Support','Infrastructure','Applications']) assignment_group,CASE WHEN state<>'New' THEN pick(i,'a',['Nina Petrov','Joel Baker','Asha Rao','Marc Dubois','Kofi Mensah','Lily Tran']) END assigned_to,pick(i,'l',['London','Dublin','Madrid','Warsaw']) AS location,pick(i,'dp',['Sales','Operations','Finance','Marketing','Legal']) u_caller_dept,num(i,'fr',2,95) u_first_response_mins,CASE WHEN state IN ('Closed','Resolved') THEN round(.2+rnd(i,'r')**2*left(priority,1)::INT*14,1) END u_resolve_hours,opened_at+to_minutes((u_resolve_hours*60)::INT) resolved_at,coalesce(u_resolve_hours<=left(priority,1)::INT*10,rnd(i,'sl')<.6) made_sla,pick(i,'ra',[0,0,1,2,3]) reassignment_count,(rnd(i,'ro')<.06)::INT reopen_count,CASE WHEN state='Closed' AND rnd(i,'cs')<.45 THEN pick(i,'cv',[5,4,3,2,1]) END u_csat FROM range(2600) t(i);
CREATE VIEW _i AS SELECT *,opened_at d,year(opened_at) y,state NOT IN ('Closed','Resolved') op FROM incident;
--? How many incidents were opened last month?
SELECT count(*) FROM _i WHERE d>='2025-07-01'
--? tickets by category this year
SELECT count(*) FROM _i WHERE y=2025 GROUP BY category
--? Average resolution time by priority
SELECT avg(u_resolve_hours) FROM _i GROUP BY priority
--? how many on hold
SELECT count(*) FROM _i WHERE state='On Hold'
--? critical incidents in Dublin, how many
SELECT count(*) FROM _i WHERE priority='1 - Critical' AND location='Dublin'
--? avg first response for phone tickets
SELECT avg(u_first_response_mins) FROM _i WHERE contact_type='Phone'
--? Number of tickets from Finance in March
SELECT count(*) FROM _i WHERE u_caller_dept='Finance' AND month(d)=3
--? How big is the backlog?
SELECT count(*) FROM _i WHERE op
--? are users happy with us
SELECT avg(u_csat) FROM _i
SELECT count(*) FROM _i WHERE u_csat IS NOT NULL GROUP BY u_csat
--? MTTR for P1s
SELECT avg(u_resolve_hours) FROM _i WHERE priority='1 - Critical'
--? how many tickets got bounced between teams?
SELECT count(*) FROM _i WHERE reassignment_count>0
--? Who has the most on their plate right now?
/*first*/ SELECT assigned_to FROM _i WHERE op AND assigned_to IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
--? SLA breach rate by group
SELECT avg((NOT made_sla)::INT) FROM _i GROUP BY assignment_group
--? What percent of tickets get reopened?
/*among*/ SELECT avg(reopen_count) FROM _i
--? share of tickets that are about the VPN
/*among*/ SELECT avg((short_description LIKE 'VPN%')::INT) FROM _i
--? monthly network incidents in 2025
SELECT count(*) FROM _i WHERE y=2025 AND category='Network' GROUP BY month(d)
--? Do we fix hardware faster than software?
/*among*/ SELECT avg(u_resolve_hours) FROM _i WHERE category IN ('Hardware','Software') GROUP BY category
--? SLA compliance Q1 vs Q2 this year
/*among*/ SELECT avg(made_sla::INT) FROM _i WHERE y=2025 AND quarter(d)<3 GROUP BY quarter(d)
--? Which agent has the best CSAT?
/*first*/ SELECT assigned_to FROM _i GROUP BY 1 ORDER BY avg(u_csat) DESC NULLS LAST
--? top 3 departments by ticket count
SELECT u_caller_dept,count(*) FROM _i GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? How many incidents were opened last month? >> how many missed SLA
SELECT count(*) FROM _i WHERE d>='2025-07-01' AND NOT made_sla
--? avg first response for phone tickets >> chat?
SELECT avg(u_first_response_mins) FROM _i WHERE contact_type='Chat'
--? tickets by category this year >> Madrid only
SELECT count(*) FROM _i WHERE y=2025 AND location='Madrid' GROUP BY category
--? What's our cost per ticket?
--? how many calls were abandoned last week
