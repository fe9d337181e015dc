-- today: 2025-07-01
-- weight: 3
CREATE TABLE queue_daily_summary AS SELECT dt "Interval Date", dayname(dt) "Weekday", ['Billing','Technical Support','New Sales','Retentions','Complaints'][q] "Queue Name", ['Manchester','Cardiff','Manchester','Belfast','Cardiff'][q] "Site", ([420,510,230,140,70][q]*(CASE isodow(dt) WHEN 1 THEN 1.3 WHEN 6 THEN .5 ELSE 1 END)*(.8+rnd(k,'o')*.4))::INT "Calls Offered", ("Calls Offered"*(.015+p*.09))::INT "Calls Abandoned", "Calls Offered"-"Calls Abandoned" "Calls Handled", ("Calls Handled"*(.94-p*.35))::INT "Answered Within SL (20s)", (10+p*95)::INT "ASA (sec)", [290,520,400,470,610][q]+num(k,'h',-45,45) "AHT (sec)", ("Calls Handled"*(.04+rnd(k,'t')*.07))::INT "Transfers Out", ("Calls Handled"*(.62+rnd(k,'f')*.2))::INT "FCR Count", ceil("Calls Offered"*"AHT (sec)"/3600/5.5)::INT "Agents Staffed", round("Agents Staffed"*(7+rnd(k,'l')*.6),1) "Logged-In Hours", round([4.2,4.1,4.6,3.9,3.3][q]-p*.5+rnd(k,'c')*.3,2) "Avg CSAT (1-5)" FROM (SELECT *,DATE '2024-01-02'+d::INT dt,d*10+q k,rnd(d*10+q,'p')*[.8,1,.4,.7,.9][q] p FROM range(546) a(d), range(1,6) b(q)) WHERE isodow(dt)<7 ORDER BY 1,3;
--? How many calls did we get last month?
SELECT sum("Calls Offered") FROM queue_daily_summary WHERE "Interval Date">='2025-06-01'
--? calls answered by queue this year
SELECT sum("Calls Handled") FROM queue_daily_summary WHERE year("Interval Date")=2025 GROUP BY "Queue Name"
--? Average handle time for tech support
SELECT avg("AHT (sec)") FROM queue_daily_summary WHERE "Queue Name"='Technical Support'
SELECT sum("AHT (sec)"*"Calls Handled")/sum("Calls Handled") FROM queue_daily_summary WHERE "Queue Name"='Technical Support'
--? abandoned calls in March 2025
SELECT sum("Calls Abandoned") FROM queue_daily_summary WHERE strftime("Interval Date",'%Y-%m')='2025-03'
--? customer satisfaction by site
SELECT avg("Avg CSAT (1-5)") FROM queue_daily_summary GROUP BY Site
SELECT sum("Avg CSAT (1-5)"*"Calls Handled")/sum("Calls Handled") FROM queue_daily_summary GROUP BY Site
--? How many calls did Billing transfer in 2024?
SELECT sum("Transfers Out") FROM queue_daily_summary WHERE "Queue Name"='Billing' AND year("Interval Date")=2024
--? agent hours in Cardiff in May
SELECT sum("Logged-In Hours") FROM queue_daily_summary WHERE Site='Cardiff' AND strftime("Interval Date",'%Y-%m')='2025-05'
--? How many complaint calls came in yesterday?
SELECT sum("Calls Offered") FROM queue_daily_summary WHERE "Queue Name"='Complaints' AND "Interval Date"='2025-06-30'
--? How long do customers wait before we pick up?
SELECT avg("ASA (sec)") FROM queue_daily_summary
SELECT sum("ASA (sec)"*"Calls Handled")/sum("Calls Handled") FROM queue_daily_summary
--? how many people hung up on us this year
SELECT sum("Calls Abandoned") FROM queue_daily_summary WHERE year("Interval Date")=2025
--? Which team has the happiest customers?
/*first*/ SELECT "Queue Name" FROM queue_daily_summary GROUP BY 1 ORDER BY avg("Avg CSAT (1-5)") DESC
--? What day of the week are the phones busiest?
/*first*/ SELECT Weekday FROM queue_daily_summary GROUP BY 1 ORDER BY sum("Calls Offered") DESC
--? abandonment rate by queue
SELECT sum("Calls Abandoned")/sum("Calls Offered") FROM queue_daily_summary GROUP BY "Queue Name"
--? What's our first call resolution rate?
/*among*/ SELECT sum("FCR Count")/sum("Calls Handled") FROM queue_daily_summary
--? percent answered within 20 seconds last month
/*among*/ SELECT sum("Answered Within SL (20s)")/sum("Calls Handled") FROM queue_daily_summary WHERE "Interval Date">='2025-06-01'
/*among*/ SELECT sum("Answered Within SL (20s)")/sum("Calls Offered") FROM queue_daily_summary WHERE "Interval Date">='2025-06-01'
--? call volume by month in 2024
SELECT sum("Calls Offered") FROM queue_daily_summary WHERE year("Interval Date")=2024 GROUP BY month("Interval Date")
--? Was CSAT better in June than May this year?
/*among*/ SELECT avg("Avg CSAT (1-5)") FROM queue_daily_summary WHERE "Interval Date">='2025-05-01' GROUP BY month("Interval Date")
/*among*/ SELECT sum("Avg CSAT (1-5)"*"Calls Handled")/sum("Calls Handled") FROM queue_daily_summary WHERE "Interval Date">='2025-05-01' GROUP BY month("Interval Date")
--? Manchester vs Cardiff calls handled
/*among*/ SELECT sum("Calls Handled") FROM queue_daily_summary WHERE Site<>'Belfast' GROUP BY Site
--? Which queue has the longest calls?
/*first*/ SELECT "Queue Name" FROM queue_daily_summary GROUP BY 1 ORDER BY avg("AHT (sec)") DESC
--? 5 dates with the most incoming calls
SELECT "Interval Date" FROM queue_daily_summary GROUP BY 1 ORDER BY sum("Calls Offered") DESC LIMIT 5
--? How many calls did we get last month? >> and how many did we answer?
SELECT sum("Calls Handled") FROM queue_daily_summary WHERE "Interval Date">='2025-06-01'
--? abandoned calls in March 2025 >> by site
SELECT sum("Calls Abandoned") FROM queue_daily_summary WHERE strftime("Interval Date",'%Y-%m')='2025-03' GROUP BY Site
--? How many calls did Billing transfer in 2024? >> what about Retentions
SELECT sum("Transfers Out") FROM queue_daily_summary WHERE "Queue Name"='Retentions' AND year("Interval Date")=2024
--? Which agent took the most calls?
--? what's our cost per call
