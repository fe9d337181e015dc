-- today: 2025-06-03
-- offers: false
CREATE TABLE agents AS SELECT 700+i id, ['Maya Chen','Luis Prado','Erin Doyle','Kofi Mensah','Ivy Novak','Raj Patel','Zoe Hart','Ben Adler'][i] "name", ['Tier 1','Tier 1','Billing','Tier 2'][1+i%4] group_name, ['Dublin','Denver','Manila'][1+i%3] time_zone FROM range(1,9) t(i);
CREATE TABLE organizations AS SELECT 3000+i id, ['Bluefin','Cobalt','Delta Ridge','Elmstead','Fairway','Goldcrest','Hilltop','Inkwell','Jetty','Kingfisher'][1+i%10]||' '||['Logistics','Health','Bank','Retail'][1+i//10] "name", pick(i,'p',['Standard','Premium','Enterprise']) support_plan, pick(i,'r',['AMER','EMEA','APAC']) region FROM range(40) t(i);
CREATE TABLE tickets AS SELECT 50000+i id, TIMESTAMP '2024-09-01'+to_minutes(num(i,'t',0,393000)) created_at, pick(i,'s',['closed','closed','closed','closed','solved','solved','open','pending','hold']) status, pick(i,'p',['normal','low','high','urgent']) priority, pick(i,'y',['question','incident','problem','task']) "type", pick(i,'v',['email','web','chat','voice']) via_channel, 700+num(i,'a',1,8) assignee_id, 3000+floor(rnd(i,'o')**1.6*40)::INT organization_id, CASE WHEN via_channel='chat' THEN num(i,'f',1,25) ELSE num(i,'f',5,400) END reply_time_in_minutes, CASE WHEN status IN ('closed','solved') THEN reply_time_in_minutes+num(i,'r',10,2400) END full_resolution_time_in_minutes, pick(i,'re',[0,0,0,0,0,0,1,2]) reopens, num(i,'rp',1,7) replies, CASE WHEN status IN ('closed','solved') THEN pick(i,'c',['good','offered','good','unoffered','bad']) ELSE 'unoffered' END satisfaction_score FROM range(1800) t(i);
--? tickets last month
SELECT count(*) FROM tickets WHERE month(created_at)=5
--? tickets by channel this year
SELECT count(*) FROM tickets WHERE year(created_at)=2025 GROUP BY via_channel
--? how many urgent tickets are on hold?
SELECT count(*) FROM tickets WHERE priority='urgent' AND status='hold'
--? who has ticket 50412?
SELECT name FROM tickets t JOIN agents a ON a.id=assignee_id WHERE t.id=50412
--? average first reply time by priority
SELECT avg(reply_time_in_minutes) FROM tickets GROUP BY priority
--? how many tickets from Cobalt Health?
SELECT count(*) FROM tickets JOIN organizations o ON o.id=organization_id WHERE name='Cobalt Health'
--? ticket count per agent
SELECT count(*) FROM tickets GROUP BY assignee_id
--? median resolution time in hours
SELECT median(full_resolution_time_in_minutes)/60 FROM tickets
--? how big is the backlog?
SELECT count(*) FROM tickets WHERE status NOT IN ('closed','solved')
--? how many thumbs down did Maya get?
SELECT count(*) FROM tickets JOIN agents a ON a.id=assignee_id WHERE name='Maya Chen' AND satisfaction_score='bad'
--? how many came in by phone
SELECT count(*) FROM tickets WHERE via_channel='voice'
--? how long do enterprise customers wait to hear back?
SELECT avg(reply_time_in_minutes) FROM tickets JOIN organizations o ON o.id=organization_id WHERE support_plan='Enterprise'
SELECT median(reply_time_in_minutes) FROM tickets JOIN organizations o ON o.id=organization_id WHERE support_plan='Enterprise'
--? how many tickets came in on weekends?
SELECT count(*) FROM tickets WHERE isodow(created_at)>5
--? how many people do we have in Manila?
SELECT count(*) FROM agents WHERE time_zone='Manila'
--? what's our CSAT?
/*among*/ SELECT avg((satisfaction_score='good')::INT) FROM tickets WHERE satisfaction_score IN ('good','bad')
--? reopen rate
/*among*/ SELECT avg((reopens>0)::INT) FROM tickets
/*among*/ SELECT avg((reopens>0)::INT) FROM tickets WHERE status IN ('closed','solved')
--? what % get a first reply within an hour?
/*among*/ SELECT avg((reply_time_in_minutes<=60)::INT) FROM tickets
--? share of tickets from EMEA
/*among*/ SELECT avg((region='EMEA')::INT) FROM tickets JOIN organizations o ON o.id=organization_id
--? do we reply faster on chat than email?
/*among*/ SELECT avg(reply_time_in_minutes) FROM tickets WHERE via_channel IN ('chat','email') GROUP BY via_channel
--? tier 1 vs tier 2 resolution time
/*among*/ SELECT avg(full_resolution_time_in_minutes) FROM tickets JOIN agents a ON a.id=assignee_id WHERE group_name LIKE 'Tier%' GROUP BY group_name
--? was May busier than April?
/*among*/ SELECT count(*) FROM tickets WHERE month(created_at) IN (4,5) GROUP BY month(created_at)
--? which customer contacts us most?
/*first*/ SELECT name FROM tickets JOIN organizations o ON o.id=organization_id GROUP BY 1 ORDER BY count(*) DESC
--? who's slowest to respond?
/*first*/ SELECT name FROM tickets JOIN agents a ON a.id=assignee_id GROUP BY 1 ORDER BY avg(reply_time_in_minutes) DESC
--? 3 fastest agents by average resolution time
SELECT name FROM tickets JOIN agents a ON a.id=assignee_id GROUP BY 1 ORDER BY avg(full_resolution_time_in_minutes) LIMIT 3
--? incidents month by month
SELECT count(*) FROM tickets WHERE type='incident' GROUP BY month(created_at)
--? how many pending tickets? >> how many of those are high or urgent?
SELECT count(*) FROM tickets WHERE status='pending' AND priority IN ('high','urgent')
--? tickets by region >> by support plan instead
SELECT count(*) FROM tickets JOIN organizations o ON o.id=organization_id GROUP BY support_plan
--? average replies per ticket for Raj >> Zoe?
SELECT avg(replies) FROM tickets JOIN agents a ON a.id=assignee_id WHERE name='Zoe Hart'
--? what's our cost per ticket?
--? which macros get used most?
