-- today: 2025-07-02
-- weight: 3
CREATE TABLE "Historical Metrics Report" AS SELECT DATE '2024-04-01'+(i//5)::INT AS "StartInterval", ['Billing','Tech Support','Sales','Returns','Spanish Line'][1+i%5] AS "Queue", ['Tampa','Manila','Tampa','Manila','Bogota'][1+i%5] AS "Routing site", round([260,380,170,120,70][1+i%5]*(.75+.5*rnd(i,'q'))*[.45,1.3,1.1,1,1,.95,.55][1+dayofweek("StartInterval")]*(1+i/14000))::INT AS "Contacts queued", round("Contacts queued"*rnd(i,'a')*[.12,.17,.06,.1,.14][1+i%5])::INT AS "Contacts abandoned", "Contacts queued"-"Contacts abandoned" AS "Contacts handled incoming", num(i,'o',0,45) AS "Contacts handled outbound", round("Contacts handled incoming"*rnd(i,'t')*.16)::INT AS "Contacts transferred out", round(12+"Contacts abandoned"/"Contacts queued"*600+rnd(i,'w')*15)::INT AS "Average queue answer time", "Average queue answer time"*num(i,'mx',4,11) AS "Maximum queued time", [310,540,380,270,350][1+i%5]+num(i,'h',-50,60) AS "Average handle time", num(i,'acw',25,80) AS "Average after contact work time", num(i,'ho',10,70) AS "Average customer hold time", round(97-"Average queue answer time"*.3-rnd(i,'sl')*5,1) AS "Service level 60 seconds", ceil("Contacts queued"*"Average handle time"/20000)::INT+1 AS "Agents staffed", round(62+rnd(i,'oc')*30,1) AS "Occupancy", round("Contacts queued"*rnd(i,'cb')*.06)::INT AS "Callback contacts" FROM range(2280) t(i);
--? How many calls came in last month?
SELECT sum("Contacts queued") FROM "Historical Metrics Report" WHERE StartInterval>='2025-06-01'
--? abandoned calls by queue
SELECT sum("Contacts abandoned") FROM "Historical Metrics Report" GROUP BY Queue
--? average handle time for tech support
SELECT avg("Average handle time") FROM "Historical Metrics Report" WHERE Queue='Tech Support'
SELECT sum("Average handle time"*"Contacts handled incoming")/sum("Contacts handled incoming") FROM "Historical Metrics Report" WHERE Queue='Tech Support'
--? Outbound calls this year
SELECT sum("Contacts handled outbound") FROM "Historical Metrics Report" WHERE year(StartInterval)=2025
--? service level in May
SELECT avg("Service level 60 seconds") FROM "Historical Metrics Report" WHERE year(StartInterval)=2025 AND month(StartInterval)=5
SELECT sum("Service level 60 seconds"*"Contacts queued")/sum("Contacts queued") FROM "Historical Metrics Report" WHERE year(StartInterval)=2025 AND month(StartInterval)=5
--? how many inbound calls did Manila answer in March
SELECT sum("Contacts handled incoming") FROM "Historical Metrics Report" WHERE year(StartInterval)=2025 AND month(StartInterval)=3 AND "Routing site"='Manila'
--? average occupancy by site
SELECT avg(Occupancy) FROM "Historical Metrics Report" GROUP BY "Routing site"
--? Billing callbacks last month
SELECT sum("Callback contacts") FROM "Historical Metrics Report" WHERE StartInterval>='2025-06-01' AND Queue='Billing'
--? How many people hung up on us in June?
SELECT sum("Contacts abandoned") FROM "Historical Metrics Report" WHERE StartInterval>='2025-06-01'
--? how long are callers kept waiting before we pick up
SELECT avg("Average queue answer time") FROM "Historical Metrics Report"
SELECT sum("Average queue answer time"*"Contacts handled incoming")/sum("Contacts handled incoming") FROM "Historical Metrics Report"
--? What's our average wrap-up?
SELECT avg("Average after contact work time") FROM "Historical Metrics Report"
SELECT sum("Average after contact work time"*"Contacts handled incoming")/sum("Contacts handled incoming") FROM "Historical Metrics Report"
--? which day of the week are the phones busiest
/*first*/ SELECT dayname(StartInterval) FROM "Historical Metrics Report" GROUP BY dayname(StartInterval) ORDER BY sum("Contacts queued") DESC
--? abandon rate this year
/*among*/ SELECT sum("Contacts abandoned")/sum("Contacts queued") FROM "Historical Metrics Report" WHERE year(StartInterval)=2025
--? transfer rate by queue
SELECT sum("Contacts transferred out")/sum("Contacts handled incoming") FROM "Historical Metrics Report" GROUP BY Queue
SELECT sum("Contacts transferred out")/sum("Contacts queued") FROM "Historical Metrics Report" GROUP BY Queue
SELECT sum("Contacts transferred out")/(sum("Contacts handled incoming")+sum("Contacts handled outbound")) FROM "Historical Metrics Report" GROUP BY Queue
--? What share of calls go to the Spanish line?
/*among*/ SELECT sum("Contacts queued") FILTER (Queue='Spanish Line')/sum("Contacts queued") FROM "Historical Metrics Report"
--? call volume by month this year
SELECT sum("Contacts queued") FROM "Historical Metrics Report" WHERE year(StartInterval)=2025 GROUP BY month(StartInterval)
--? How much did incoming calls grow from Q2 2024 to Q2 2025?
/*among*/ SELECT (SELECT sum("Contacts queued") FROM "Historical Metrics Report" WHERE year(StartInterval)=2025 AND month(StartInterval) BETWEEN 4 AND 6), (SELECT sum("Contacts queued") FROM "Historical Metrics Report" WHERE year(StartInterval)=2024 AND month(StartInterval) BETWEEN 4 AND 6)
/*among*/ SELECT (SELECT sum("Contacts queued") FROM "Historical Metrics Report" WHERE year(StartInterval)=2025 AND month(StartInterval) BETWEEN 4 AND 6)-(SELECT sum("Contacts queued") FROM "Historical Metrics Report" WHERE year(StartInterval)=2024 AND month(StartInterval) BETWEEN 4 AND 6)
/*among*/ SELECT (SELECT sum("Contacts queued") FROM "Historical Metrics Report" WHERE year(StartInterval)=2025 AND month(StartInterval) BETWEEN 4 AND 6)/(SELECT sum("Contacts queued") FROM "Historical Metrics Report" WHERE year(StartInterval)=2024 AND month(StartInterval) BETWEEN 4 AND 6)-1
/*among*/ SELECT (SELECT sum("Contacts handled incoming") FROM "Historical Metrics Report" WHERE year(StartInterval)=2025 AND month(StartInterval) BETWEEN 4 AND 6), (SELECT sum("Contacts handled incoming") FROM "Historical Metrics Report" WHERE year(StartInterval)=2024 AND month(StartInterval) BETWEEN 4 AND 6)
/*among*/ SELECT (SELECT sum("Contacts handled incoming") FROM "Historical Metrics Report" WHERE year(StartInterval)=2025 AND month(StartInterval) BETWEEN 4 AND 6)-(SELECT sum("Contacts handled incoming") FROM "Historical Metrics Report" WHERE year(StartInterval)=2024 AND month(StartInterval) BETWEEN 4 AND 6)
/*among*/ SELECT (SELECT sum("Contacts handled incoming") FROM "Historical Metrics Report" WHERE year(StartInterval)=2025 AND month(StartInterval) BETWEEN 4 AND 6)/(SELECT sum("Contacts handled incoming") FROM "Historical Metrics Report" WHERE year(StartInterval)=2024 AND month(StartInterval) BETWEEN 4 AND 6)-1
--? Tampa vs Manila AHT
/*among*/ SELECT (SELECT avg("Average handle time") FROM "Historical Metrics Report" WHERE "Routing site"='Tampa'), (SELECT avg("Average handle time") FROM "Historical Metrics Report" WHERE "Routing site"='Manila')
/*among*/ SELECT (SELECT avg("Average handle time") FROM "Historical Metrics Report" WHERE "Routing site"='Tampa')-(SELECT avg("Average handle time") FROM "Historical Metrics Report" WHERE "Routing site"='Manila')
/*among*/ SELECT (SELECT sum("Average handle time"*"Contacts handled incoming")/sum("Contacts handled incoming") FROM "Historical Metrics Report" WHERE "Routing site"='Tampa'), (SELECT sum("Average handle time"*"Contacts handled incoming")/sum("Contacts handled incoming") FROM "Historical Metrics Report" WHERE "Routing site"='Manila')
/*among*/ SELECT (SELECT sum("Average handle time"*"Contacts handled incoming")/sum("Contacts handled incoming") FROM "Historical Metrics Report" WHERE "Routing site"='Tampa')-(SELECT sum("Average handle time"*"Contacts handled incoming")/sum("Contacts handled incoming") FROM "Historical Metrics Report" WHERE "Routing site"='Manila')
--? Which queue has the worst service level?
/*first*/ SELECT Queue FROM "Historical Metrics Report" GROUP BY Queue ORDER BY avg("Service level 60 seconds") ASC
--? our 3 busiest days
SELECT StartInterval FROM "Historical Metrics Report" GROUP BY StartInterval ORDER BY sum("Contacts queued") DESC LIMIT 3
SELECT StartInterval FROM "Historical Metrics Report" GROUP BY StartInterval ORDER BY sum("Contacts handled incoming") DESC LIMIT 3
--? How many calls came in last month? >> per queue
SELECT sum("Contacts queued") FROM "Historical Metrics Report" WHERE StartInterval>='2025-06-01' GROUP BY Queue
--? average handle time for tech support >> and returns?
SELECT avg("Average handle time") FROM "Historical Metrics Report" WHERE Queue='Returns'
SELECT sum("Average handle time"*"Contacts handled incoming")/sum("Contacts handled incoming") FROM "Historical Metrics Report" WHERE Queue='Returns'
--? abandoned calls by queue >> this year only
SELECT sum("Contacts abandoned") FROM "Historical Metrics Report" WHERE year(StartInterval)=2025 GROUP BY Queue
--? Which agent takes the most calls?
--? calls by hour of day
