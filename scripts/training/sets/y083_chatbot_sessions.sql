-- today: 2025-08-04
-- weight: 3
CREATE TABLE bot_sessions AS SELECT 'cs_'||left(md5(i::VARCHAR),10) AS session_id, TIMESTAMP '2025-01-01 00:00:00'+to_days((i*212//2800)::INT)+to_minutes(num(i,'t',360,1400)) AS started_at, pick(i,'c',['web','ios_app','android_app','whatsapp']) AS channel, pick(i,'l',['English','English','Spanish','French']) AS language, pick(i,'i',['order_status','refund_request','password_reset','billing_question','change_address','cancel_account']) AS intent, round(.45+rnd(i,'cf')*.54,2) AS intent_confidence, pick(i,'p',['Free','Plus','Premium']) AS customer_plan, CASE WHEN rnd(i,'o')<.13 THEN 'abandoned' WHEN rnd(i,'o')<(CASE WHEN intent='cancel_account' THEN .7 ELSE .38 END) THEN 'escalated' ELSE 'resolved_by_bot' END AS outcome, CASE WHEN outcome='escalated' THEN pick(i,'a',['Nora Diaz','Sam Oduya','Ivy Park','Karl Berg','Zoe Hart']) END AS agent_name, CASE WHEN outcome='escalated' THEN num(i,'w',10,540) END AS queue_wait_sec, num(i,'m',3,22) AS message_count, message_count*num(i,'d',12,35)+coalesce(queue_wait_sec,0) AS duration_sec, pick(i,'f',[0,0,0,1,2,3]) AS fallback_count, CASE WHEN outcome<>'abandoned' AND rnd(i,'cs')<.5 THEN pick(i,'cv',[5,4,3,1,2]) END AS csat, rnd(i,'r')<.16 AS repeat_contact, round(message_count*(.008+rnd(i,'x')*.006),3) AS cost_usd FROM range(2800) t(i);
--? How many sessions last month?
SELECT count(*) FROM bot_sessions WHERE month(started_at)=7
--? average csat by channel
SELECT avg(csat) FROM bot_sessions GROUP BY channel
--? Escalated sessions in June
SELECT count(*) FROM bot_sessions WHERE outcome='escalated' AND month(started_at)=6
--? total cost this year
SELECT sum(cost_usd) FROM bot_sessions
--? How many refund requests came through WhatsApp?
SELECT count(*) FROM bot_sessions WHERE intent='refund_request' AND channel='whatsapp'
--? average duration of Spanish sessions
SELECT avg(duration_sec) FROM bot_sessions WHERE language='Spanish'
--? sessions by outcome
SELECT count(*) FROM bot_sessions GROUP BY outcome
--? How long until someone gets a human?
SELECT avg(queue_wait_sec) FROM bot_sessions
--? what do people ask about most
/*first*/ SELECT intent FROM bot_sessions GROUP BY 1 ORDER BY count(*) DESC
--? How many gave up halfway in May?
SELECT count(*) FROM bot_sessions WHERE outcome='abandoned' AND month(started_at)=5
--? how happy are our Premium users
SELECT avg(csat) FROM bot_sessions WHERE customer_plan='Premium'
--? What's our deflection rate?
/*among*/ SELECT avg((outcome='resolved_by_bot')::INT) FROM bot_sessions
/*among*/ SELECT avg((outcome<>'escalated')::INT) FROM bot_sessions
--? escalation rate by intent
SELECT avg((outcome='escalated')::INT) FROM bot_sessions GROUP BY intent
--? What percent are repeat contacts?
/*among*/ SELECT avg(repeat_contact::INT) FROM bot_sessions
--? cost per message
SELECT sum(cost_usd)/sum(message_count) FROM bot_sessions
--? csat trend by month
SELECT avg(csat) FROM bot_sessions GROUP BY month(started_at)
--? Was the queue wait longer in July than June?
/*among*/ SELECT avg(queue_wait_sec) FROM bot_sessions WHERE month(started_at)>5 GROUP BY month(started_at)
--? iOS vs Android number of sessions
/*among*/ SELECT count(*) FROM bot_sessions WHERE channel LIKE '%app' AND channel<>'whatsapp' GROUP BY channel
--? Which agent has the best csat?
/*first*/ SELECT agent_name FROM bot_sessions WHERE agent_name IS NOT NULL GROUP BY 1 ORDER BY avg(csat) DESC
--? top 2 intents by total fallbacks
SELECT intent FROM bot_sessions GROUP BY 1 ORDER BY sum(fallback_count) DESC LIMIT 2
--? Escalated sessions in June >> by agent
SELECT count(*) FROM bot_sessions WHERE outcome='escalated' AND month(started_at)=6 GROUP BY agent_name
--? average duration of Spanish sessions >> French?
SELECT avg(duration_sec) FROM bot_sessions WHERE language='French'
--? Which agent has the best csat? >> and the worst
/*first*/ SELECT agent_name FROM bot_sessions WHERE agent_name IS NOT NULL GROUP BY 1 ORDER BY avg(csat)
--? How much money did we refund in July?
--? sessions by browser
