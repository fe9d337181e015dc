-- today: 2025-08-01
-- weight: 3
CREATE TABLE audience_daily AS SELECT DATE '2023-07-01'+i::INT AS "Day", (num(i,'854s0',60000,130000)*(1+i/2500))::INT AS "Visits (search)", num(i,'854s1',15000,70000) AS "Visits (social)", num(i,'854s2',50000,80000) AS "Visits (direct)", num(i,'854s3',8000,24000) AS "Visits (newsletter)", "Visits (search)"+"Visits (social)"+"Visits (direct)"+"Visits (newsletter)" AS "Visits (all)", ("Visits (all)"*(1.8+rnd(i,'854s9')*(2.6-1.8)))::INT AS "Page views", num(i,'854s4',35,110) AS "Stories published", num(i,'854s5',90,420) AS "New subs", num(i,'854s6',60,240) AS "Cancelled subs", (80000+sum("New subs"-"Cancelled subs") OVER (ORDER BY i))::BIGINT AS "Active subs (end of day)", round("Page views"*(0.006+rnd(i,'854s10')*(0.011-0.006)),2) AS "Ad revenue, USD", num(i,'854s7',48,130) AS "Avg. engaged time (sec)", num(i,'854s8',9000,31000) AS "Podcast downloads" FROM range(762) t(i);
--? Page views last month
SELECT sum("Page views") FROM audience_daily WHERE year("Day")=2025 AND month("Day")=7
--? Page views last month >> and June?
SELECT sum("Page views") FROM audience_daily WHERE year("Day")=2025 AND month("Day")=6
--? How many new subs this year?
SELECT sum("New subs") FROM audience_daily WHERE year("Day")=2025
--? How many new subs this year? >> by month
SELECT sum("New subs") FROM audience_daily WHERE year("Day")=2025 GROUP BY month("Day")
--? ad revenue in 2024
SELECT sum("Ad revenue, USD") FROM audience_daily WHERE year("Day")=2024
--? ad revenue in 2024 >> podcast downloads too
SELECT sum("Podcast downloads") FROM audience_daily WHERE year("Day")=2024
SELECT sum("Ad revenue, USD"), sum("Podcast downloads") FROM audience_daily WHERE year("Day")=2024
--? How many active subscribers do we have now?
SELECT "Active subs (end of day)" FROM audience_daily WHERE "Day"=(SELECT max("Day") FROM audience_daily)
--? Average daily visits
SELECT avg("Visits (all)") FROM audience_daily
--? Stories published in May
SELECT sum("Stories published") FROM audience_daily WHERE year("Day")=2025 AND month("Day")=5
--? search visits yesterday
SELECT "Visits (search)" FROM audience_daily WHERE "Day"=(SELECT max("Day") FROM audience_daily)
--? Average engaged time this year
SELECT avg("Avg. engaged time (sec)") FROM audience_daily WHERE year("Day")=2025
--? How many days did we top 700,000 page views?
SELECT count(*) FROM audience_daily WHERE "Page views">700000
--? Newsletter visits in Q1 2025
SELECT sum("Visits (newsletter)") FROM audience_daily WHERE year("Day")=2025 AND quarter("Day")=1
--? How many paying readers did we lose last month?
SELECT sum("Cancelled subs") FROM audience_daily WHERE year("Day")=2025 AND month("Day")=7
--? How many articles do we put out on a typical day?
SELECT avg("Stories published") FROM audience_daily
SELECT median("Stories published") FROM audience_daily
--? What share of visits come from search?
/*among*/ SELECT sum("Visits (search)")/sum("Visits (all)") FROM audience_daily
--? Page views per visit last month
/*among*/ SELECT sum("Page views")/sum("Visits (all)") FROM audience_daily WHERE year("Day")=2025 AND month("Day")=7
--? ad revenue per 1,000 page views this year
/*among*/ SELECT 1000*sum("Ad revenue, USD")/sum("Page views") FROM audience_daily WHERE year("Day")=2025
--? Social share of visits by year
SELECT sum("Visits (social)")/sum("Visits (all)") FROM audience_daily GROUP BY year("Day")
--? Visits July 2025 vs July 2024
/*among*/ SELECT (SELECT sum("Visits (all)") FROM audience_daily WHERE year("Day")=2024 AND month("Day")=7), (SELECT sum("Visits (all)") FROM audience_daily WHERE year("Day")=2025 AND month("Day")=7)
/*among*/ SELECT (SELECT sum("Visits (all)") FROM audience_daily WHERE year("Day")=2025 AND month("Day")=7)-(SELECT sum("Visits (all)") FROM audience_daily WHERE year("Day")=2024 AND month("Day")=7)
/*among*/ SELECT (SELECT sum("Visits (all)") FROM audience_daily WHERE year("Day")=2025 AND month("Day")=7)/(SELECT sum("Visits (all)") FROM audience_daily WHERE year("Day")=2024 AND month("Day")=7)-1
--? monthly ad revenue trend
SELECT sum("Ad revenue, USD") FROM audience_daily GROUP BY year("Day"), month("Day")
--? Did we get more new subs than cancellations in June?
/*among*/ SELECT sum("New subs"), sum("Cancelled subs") FROM audience_daily WHERE year("Day")=2025 AND month("Day")=6
/*among*/ SELECT sum("New subs")-sum("Cancelled subs") FROM audience_daily WHERE year("Day")=2025 AND month("Day")=6
--? direct vs social visits this year
/*among*/ SELECT sum("Visits (direct)"), sum("Visits (social)") FROM audience_daily WHERE year("Day")=2025
--? Best day for page views
/*first*/ SELECT "Day" FROM audience_daily ORDER BY "Page views" DESC NULLS LAST
--? Top 5 days for ad revenue in 2025
SELECT "Day" FROM audience_daily WHERE year("Day")=2025 ORDER BY "Ad revenue, USD" DESC NULLS LAST LIMIT 5
--? Which day last month had the fewest visits?
/*first*/ SELECT "Day" FROM audience_daily WHERE year("Day")=2025 AND month("Day")=7 ORDER BY "Visits (all)" NULLS LAST
--? Which day had the most podcast downloads in 2024?
/*first*/ SELECT "Day" FROM audience_daily WHERE year("Day")=2024 ORDER BY "Podcast downloads" DESC NULLS LAST
--? What was our most read story?
--? mobile vs desktop visits
--? cancelled subs by year
SELECT sum("Cancelled subs") FROM audience_daily GROUP BY year("Day")
