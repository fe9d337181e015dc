-- today: 2025-07-02
-- weight: 3
CREATE TABLE queue_daily AS SELECT DATE '2024-01-02'+(i//4)::INT AS "Interval Start", ['Billing','Sales','Tech Support','Returns'][1+i%4] AS "Queue Name", num(i,'2n15_call_queues',60,240)+i%4*15 AS "Offered", "Offered"*num(i,'3n15_call_queues',1,12)//100 AS "Abandoned", "Offered"-"Abandoned" AS "Answered", "Answered"*num(i,'5n15_call_queues',65,95)//100 AS "Answered in SL", "Answered"*num(i,'6n15_call_queues',2,10)//100 AS "Transferred", num(i,'7n15_call_queues',10,120) AS "ASA (sec)", num(i,'8n15_call_queues',200,480) AS "AHT (sec)", "Answered"*"AHT (sec)"*8//600 AS "Total Talk (min)", "Abandoned"//3 AS "Voicemails" FROM range(2184) t(i);
--? Calls offered last month
SELECT sum("Offered") FROM queue_daily WHERE date_trunc('month',"Interval Start")='2025-06-01'
--? abandoned calls by queue
SELECT sum("Abandoned") FROM queue_daily GROUP BY "Queue Name"
--? How many calls did we answer this year?
SELECT sum("Answered") FROM queue_daily WHERE year("Interval Start")=2025
--? average handle time for billing
SELECT avg("AHT (sec)") FROM queue_daily WHERE "Queue Name"='Billing'
/*among*/ SELECT sum("AHT (sec)"*"Answered")/sum("Answered") FROM queue_daily WHERE "Queue Name"='Billing'
--? transfers in 2024
SELECT sum("Transferred") FROM queue_daily WHERE year("Interval Start")=2024
--? voicemails last month
SELECT sum("Voicemails") FROM queue_daily WHERE date_trunc('month',"Interval Start")='2025-06-01'
--? Sales talk time this year
SELECT sum("Total Talk (min)") FROM queue_daily WHERE "Queue Name"='Sales' AND year("Interval Start")=2025
--? Returns calls answered in May 2025
SELECT sum("Answered") FROM queue_daily WHERE "Queue Name"='Returns' AND year("Interval Start")=2025 AND month("Interval Start")=5
--? How many callers hung up last month?
SELECT sum("Abandoned") FROM queue_daily WHERE date_trunc('month',"Interval Start")='2025-06-01'
--? How long are people kept waiting?
SELECT avg("ASA (sec)") FROM queue_daily
/*among*/ SELECT sum("ASA (sec)"*"Answered")/sum("Answered") FROM queue_daily
--? Which line is busiest?
/*first*/ SELECT "Queue Name" FROM queue_daily GROUP BY "Queue Name" ORDER BY sum("Offered") DESC
--? How many people rang us last year?
SELECT sum("Offered") FROM queue_daily WHERE year("Interval Start")=2024
--? abandon rate
/*among*/ SELECT sum("Abandoned")/sum("Offered") FROM queue_daily
--? service level percent last month
/*among*/ SELECT sum("Answered in SL")/sum("Answered") FROM queue_daily WHERE date_trunc('month',"Interval Start")='2025-06-01'
/*among*/ SELECT sum("Answered in SL")/sum("Offered") FROM queue_daily WHERE date_trunc('month',"Interval Start")='2025-06-01'
--? transfer rate by queue
SELECT sum("Transferred")/sum("Answered") FROM queue_daily GROUP BY "Queue Name"
SELECT sum("Transferred")/sum("Offered") FROM queue_daily GROUP BY "Queue Name"
--? monthly call volume this year
SELECT sum("Offered") FROM queue_daily WHERE year("Interval Start")=2025 GROUP BY date_trunc('month',"Interval Start")
--? billing vs sales abandoned calls
/*among*/ SELECT sum("Abandoned") FROM queue_daily WHERE "Queue Name" IN('Billing','Sales') GROUP BY "Queue Name"
--? Did we answer more in June 2025 than May 2025?
/*among*/ SELECT sum("Answered") FROM queue_daily WHERE year("Interval Start")=2025 AND month("Interval Start")=5 OR year("Interval Start")=2025 AND month("Interval Start")=6 GROUP BY date_trunc('month',"Interval Start")
--? Which day had the most calls?
/*first*/ SELECT "Interval Start" FROM queue_daily GROUP BY "Interval Start" ORDER BY sum("Offered") DESC
--? top 2 queues by transfers
SELECT "Queue Name" FROM queue_daily GROUP BY "Queue Name" ORDER BY sum("Transferred") DESC LIMIT 2
--? Calls offered last month >> by queue
SELECT sum("Offered") FROM queue_daily WHERE date_trunc('month',"Interval Start")='2025-06-01' GROUP BY "Queue Name"
--? How many calls did we answer this year? >> tech support only
SELECT sum("Answered") FROM queue_daily WHERE year("Interval Start")=2025 AND "Queue Name"='Tech Support'
--? voicemails last month >> and the month before?
SELECT sum("Voicemails") FROM queue_daily WHERE year("Interval Start")=2025 AND month("Interval Start")=5
--? Which agent took the most calls?
--? first call resolution rate
