-- today: 2025-04-02
-- weight: 3
CREATE TABLE contact_search_results AS SELECT left(md5(i::VARCHAR),16) AS "ContactId", TIMESTAMP '2024-10-01 08:00:00'+to_days(num(i,'d',0,181)::INT)+to_seconds(num(i,'t',0,39000)) AS "InitiationTimestamp", 'VOICE' AS "Channel", pick(i,'m',['INBOUND','INBOUND','INBOUND','TRANSFER','CALLBACK']) AS "InitiationMethod", pick(i,'q',['Billing','Tech Support','New Sales','Retention','Complaints']) AS "QueueName", round(rnd(i,'w')**2*CASE WHEN "QueueName"='Tech Support' THEN 480 ELSE 260 END)::INT AS "QueueDurationSec", CASE WHEN rnd(i,'a')<.04+"QueueDurationSec"/1200 THEN 'Y' ELSE 'N' END AS "IsAbandoned", CASE WHEN "IsAbandoned"='N' THEN pick(i,'g',['Becky Shaw','Diego Ruiz','Farah Ali','Jim Porter','Martha Cole','Stewart King','Yuki Mori','Noel Grant']) END AS "AgentName", CASE WHEN "IsAbandoned"='N' THEN CASE WHEN "AgentName"<'K' THEN 'Leeds' ELSE 'Cardiff' END END AS "AgentHierarchyLevel1", CASE WHEN "IsAbandoned"='N' THEN num(i,'k',40,700) END AS "TalkDurationSec", CASE WHEN "IsAbandoned"='N' THEN num(i,'h',0,2)*num(i,'hh',10,70) END AS "CustomerHoldDurationSec", CASE WHEN "IsAbandoned"='N' THEN num(i,'c',10,120) END AS "AfterContactWorkSec", "TalkDurationSec"+"CustomerHoldDurationSec"+"AfterContactWorkSec" AS "HandleTimeSec", CASE WHEN "IsAbandoned"='N' THEN pick(i,'r',['Resolved','Resolved','Resolved','Follow-up Required','Escalated']) END AS "DispositionCode", CASE WHEN "IsAbandoned"='N' AND rnd(i,'s')<.5 THEN 6-pick(i,'v',[1,2,3,4,5]) END AS "PostCallCSAT", CASE WHEN "IsAbandoned"='Y' OR rnd(i,'e')<.6 THEN 'CUSTOMER_DISCONNECT' ELSE 'AGENT_DISCONNECT' END AS "DisconnectReason", '+4477009'||lpad(num(i,'p',0,1999)::VARCHAR,5,'0') AS "CustomerEndpoint" FROM range(2800) t(i) ORDER BY 2;
--? How many calls did we get last month?
SELECT count(*) FROM contact_search_results WHERE month("InitiationTimestamp")=3
SELECT count(*) FROM contact_search_results WHERE month("InitiationTimestamp")=3 AND "InitiationMethod"='INBOUND'
--? average handle time by agent
SELECT avg("HandleTimeSec") FROM contact_search_results WHERE "IsAbandoned"='N' GROUP BY "AgentName"
--? Calls per queue
SELECT count(*) FROM contact_search_results GROUP BY "QueueName"
--? abandoned calls in January
SELECT count(*) FROM contact_search_results WHERE month("InitiationTimestamp")=1 AND "IsAbandoned"='Y'
--? What's our average satisfaction score?
SELECT avg("PostCallCSAT") FROM contact_search_results
--? How many billing calls were escalated this year?
SELECT count(*) FROM contact_search_results WHERE year("InitiationTimestamp")=2025 AND "QueueName"='Billing' AND "DispositionCode"='Escalated'
--? Total talk time for Farah in February
SELECT sum("TalkDurationSec") FROM contact_search_results WHERE month("InitiationTimestamp")=2 AND "AgentName"='Farah Ali'
--? how many calls lasted over 10 minutes
SELECT count(*) FROM contact_search_results WHERE "TalkDurationSec">600
SELECT count(*) FROM contact_search_results WHERE "HandleTimeSec">600
--? How long do people wait before we pick up?
SELECT avg("QueueDurationSec") FROM contact_search_results WHERE "IsAbandoned"='N'
SELECT avg("QueueDurationSec") FROM contact_search_results
--? how many callers gave up last month?
SELECT count(*) FROM contact_search_results WHERE month("InitiationTimestamp")=3 AND "IsAbandoned"='Y'
SELECT count(DISTINCT "CustomerEndpoint") FROM contact_search_results WHERE month("InitiationTimestamp")=3 AND "IsAbandoned"='Y'
--? average wrap-up time
SELECT avg("AfterContactWorkSec") FROM contact_search_results
--? What hour of the day are the phones busiest?
/*first*/ SELECT hour("InitiationTimestamp") FROM contact_search_results GROUP BY 1 ORDER BY count(*) DESC
--? Abandon rate by queue
SELECT avg(("IsAbandoned"='Y')::INT) FROM contact_search_results GROUP BY "QueueName"
--? What percent of calls are answered within 20 seconds?
/*among*/ SELECT avg(("IsAbandoned"='N' AND "QueueDurationSec"<=20)::INT) FROM contact_search_results
/*among*/ SELECT avg(("QueueDurationSec"<=20)::INT) FROM contact_search_results WHERE "IsAbandoned"='N'
--? resolution rate for tech support
/*among*/ SELECT avg(("DispositionCode"='Resolved')::INT) FROM contact_search_results WHERE "QueueName"='Tech Support'
/*among*/ SELECT count(*) FILTER("DispositionCode"='Resolved')/count(*) FROM contact_search_results WHERE "QueueName"='Tech Support'
--? monthly call volume
SELECT count(*) FROM contact_search_results GROUP BY month("InitiationTimestamp")
--? Leeds vs Cardiff on CSAT
/*among*/ SELECT avg("PostCallCSAT") FROM contact_search_results WHERE "IsAbandoned"='N' GROUP BY "AgentHierarchyLevel1"
--? Did handle time go down from February to March?
/*among*/ SELECT avg("HandleTimeSec") FROM contact_search_results WHERE month("InitiationTimestamp") IN (2,3) GROUP BY month("InitiationTimestamp")
/*among*/ SELECT avg("HandleTimeSec") FILTER(month("InitiationTimestamp")=3)-avg("HandleTimeSec") FILTER(month("InitiationTimestamp")=2) FROM contact_search_results
--? Top 3 agents by calls taken
SELECT "AgentName" FROM contact_search_results WHERE "IsAbandoned"='N' GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? Which queue has the longest wait?
/*first*/ SELECT "QueueName" FROM contact_search_results GROUP BY 1 ORDER BY avg("QueueDurationSec") DESC
--? abandoned calls in January >> by queue
SELECT count(*) FROM contact_search_results WHERE month("InitiationTimestamp")=1 AND "IsAbandoned"='Y' GROUP BY "QueueName"
--? What's our average satisfaction score? >> just for Diego
SELECT avg("PostCallCSAT") FROM contact_search_results WHERE "AgentName"='Diego Ruiz'
--? average handle time by agent >> and hold time?
SELECT avg("CustomerHoldDurationSec") FROM contact_search_results WHERE "IsAbandoned"='N' GROUP BY "AgentName"
--? What's our cost per call?
--? calls by customer age group
