-- today: 2025-10-02
-- weight: 3
-- offers: false
CREATE TABLE subscriptions AS SELECT 'sub_'||left(md5(i::VARCHAR),10) AS id, ['Acorn','Birch','Cobalt','Delta','Ember','Fable','Gale','Harbor','Indigo','Jade','Koala','Lumen','Maple','Nova','Onyx','Pilot','Quill','Raven','Sable','Tidal','Umber','Vela','Willow','Xeno','Yarrow','Zephyr','Atlas','Bolt','Coral','Dune'][i%30+1]||' '||['Labs','Media','Legal','Health','Foods','Design','Works','Capital','Energy','Travel'][i//30%10+1]||' '||['Inc','Ltd','Group'][i//300+1] AS "Customer Name", pick(i,'p',['Starter','Team','Business','Enterprise']) AS "Plan", pick(i,'i',['month','year']) AS "Billing Interval", num(i,'q',1,12)*CASE "Plan" WHEN 'Starter' THEN 1 WHEN 'Team' THEN 3 WHEN 'Business' THEN 6 ELSE 15 END+num(i,'q2',0,5) AS "Seats", CASE "Plan" WHEN 'Starter' THEN 9 WHEN 'Team' THEN 15 WHEN 'Business' THEN 24 ELSE 39 END AS "Seat Price", CASE WHEN rnd(i,'k')<.22 THEN pick(i,'k2',['LAUNCH10','PARTNER10']) END AS "Coupon", round("Seats"*"Seat Price"*CASE WHEN "Coupon" IS NULL THEN 1 ELSE .9 END,2) AS "MRR (USD)", DATE '2023-01-01'+num(i,'d',0,1003)::INT AS "Created (UTC)", CASE WHEN rnd(i,'x')<.27 THEN "Created (UTC)"+floor(rnd(i,'y')*(DATE '2025-09-30'-"Created (UTC)"))::INT END AS "Canceled At (UTC)", CASE WHEN "Canceled At (UTC)" IS NOT NULL THEN 'canceled' WHEN rnd(i,'s')<.07 THEN 'past_due' ELSE 'active' END AS "Status", CASE WHEN "Canceled At (UTC)" IS NOT NULL THEN pick(i,'w',['too_expensive','unused','missing_features','switched_service']) END AS "Cancellation Reason", pick(i,'n',['United States','United Kingdom','Germany','Canada','Australia']) AS "Country", pick(i,'o',['organic','paid search','referral','outbound']) AS "source (metadata)" FROM range(0,900) t(i);
--? How many active subscriptions do we have?
SELECT count(*) FROM subscriptions WHERE "Status"='active'
--? How many active subscriptions do we have? >> in Germany
SELECT count(*) FROM subscriptions WHERE "Status"='active' AND "Country"='Germany'
--? Active MRR by plan
SELECT sum("MRR (USD)") FROM subscriptions WHERE "Status"='active' GROUP BY "Plan"
--? new subscriptions last month
SELECT count(*) FROM subscriptions WHERE strftime("Created (UTC)",'%Y-%m')='2025-09'
--? new subscriptions last month >> and the month before?
SELECT count(*) FROM subscriptions WHERE strftime("Created (UTC)",'%Y-%m')='2025-08'
--? How many cancelled this year?
SELECT count(*) FROM subscriptions WHERE year("Canceled At (UTC)")=2025
--? average seats on Enterprise
SELECT avg("Seats") FROM subscriptions WHERE "Plan"='Enterprise' AND 1
SELECT avg("Seats") FROM subscriptions WHERE "Plan"='Enterprise' AND "Status"='active'
SELECT avg("Seats") FROM subscriptions WHERE "Plan"='Enterprise' AND "Status"<>'canceled'
--? How much MRR is past due?
SELECT sum("MRR (USD)") FROM subscriptions WHERE "Status"='past_due'
--? What plan is Cobalt Media Inc on?
SELECT "Plan" FROM subscriptions WHERE "Customer Name"='Cobalt Media Inc'
--? Cancellations by reason
SELECT count(*) FROM subscriptions WHERE "Canceled At (UTC)" IS NOT NULL GROUP BY "Cancellation Reason"
--? total active seats
SELECT sum("Seats") FROM subscriptions WHERE "Status"='active'
--? How many signed up with a coupon in 2024?
SELECT count(*) FROM subscriptions WHERE "Coupon" IS NOT NULL AND year("Created (UTC)")=2024
--? Average MRR per customer in Canada
SELECT avg("MRR (USD)") FROM subscriptions WHERE "Country"='Canada' AND 1
SELECT avg("MRR (USD)") FROM subscriptions WHERE "Country"='Canada' AND "Status"='active'
SELECT avg("MRR (USD)") FROM subscriptions WHERE "Country"='Canada' AND "Status"<>'canceled'
--? What's our ARR?
SELECT 12*sum("MRR (USD)") FROM subscriptions WHERE "Status"='active'
SELECT 12*sum("MRR (USD)") FROM subscriptions WHERE "Status"<>'canceled'
--? How long do people stay before they leave us?
SELECT avg("Canceled At (UTC)"-"Created (UTC)") FROM subscriptions
SELECT avg(date_diff('month',"Created (UTC)","Canceled At (UTC)")) FROM subscriptions
--? Cancellation rate by plan
SELECT count(*) FILTER (WHERE "Status"='canceled')/count(*) FROM subscriptions GROUP BY "Plan"
--? What percent are billed yearly?
/*among*/ SELECT count(*) FILTER (WHERE "Billing Interval"='year')/count(*) FROM subscriptions
/*among*/ SELECT count(*) FILTER (WHERE "Billing Interval"='year')/count(*) FROM subscriptions WHERE "Status"='active'
/*among*/ SELECT count(*) FILTER (WHERE "Billing Interval"='year')/count(*) FROM subscriptions WHERE "Status"<>'canceled'
--? Enterprise share of active MRR
/*among*/ SELECT sum("MRR (USD)") FILTER (WHERE "Plan"='Enterprise')/sum("MRR (USD)") FROM subscriptions WHERE "Status"='active'
--? MRR per seat
SELECT sum("MRR (USD)")/sum("Seats") FROM subscriptions
SELECT sum("MRR (USD)")/sum("Seats") FROM subscriptions WHERE "Status"='active'
SELECT sum("MRR (USD)")/sum("Seats") FROM subscriptions WHERE "Status"<>'canceled'
SELECT avg(("MRR (USD)")/nullif("Seats",0)) FROM subscriptions
SELECT avg(("MRR (USD)")/nullif("Seats",0)) FROM subscriptions WHERE "Status"='active'
SELECT avg(("MRR (USD)")/nullif("Seats",0)) FROM subscriptions WHERE "Status"<>'canceled'
--? Signups by month this year
SELECT count(*) FROM subscriptions WHERE year("Created (UTC)")=2025 GROUP BY date_trunc('month',"Created (UTC)")
--? signups 2024 vs 2023
/*among*/ SELECT (SELECT count(*) FROM subscriptions WHERE year("Created (UTC)")=2024), (SELECT count(*) FROM subscriptions WHERE year("Created (UTC)")=2023)
/*among*/ SELECT (SELECT count(*) FROM subscriptions WHERE year("Created (UTC)")=2024)-(SELECT count(*) FROM subscriptions WHERE year("Created (UTC)")=2023)
/*among*/ SELECT (SELECT count(*) FROM subscriptions WHERE year("Created (UTC)")=2024)/(SELECT count(*) FROM subscriptions WHERE year("Created (UTC)")=2023)-1
--? Do monthly customers cancel more often than yearly ones?
/*among*/ SELECT (SELECT count(*) FILTER (WHERE "Status"='canceled')/count(*) FROM subscriptions WHERE "Billing Interval"='month'), (SELECT count(*) FILTER (WHERE "Status"='canceled')/count(*) FROM subscriptions WHERE "Billing Interval"='year')
/*among*/ SELECT (SELECT count(*) FILTER (WHERE "Status"='canceled')/count(*) FROM subscriptions WHERE "Billing Interval"='month')-(SELECT count(*) FILTER (WHERE "Status"='canceled')/count(*) FROM subscriptions WHERE "Billing Interval"='year')
--? MRR lost to cancellations by quarter
SELECT sum("MRR (USD)") FROM subscriptions WHERE "Canceled At (UTC)" IS NOT NULL GROUP BY date_trunc('quarter',"Canceled At (UTC)")
--? Top 3 countries by active MRR
SELECT "Country" FROM subscriptions WHERE "Status"='active' GROUP BY "Country" ORDER BY sum("MRR (USD)") DESC NULLS LAST LIMIT 3
--? Which source brings the most signups?
/*first*/ SELECT "source (metadata)" FROM subscriptions GROUP BY "source (metadata)" ORDER BY count(*) DESC NULLS LAST
--? Which source brings the most signups? >> this year only
/*first*/ SELECT "source (metadata)" FROM subscriptions WHERE year("Created (UTC)")=2025 GROUP BY "source (metadata)" ORDER BY count(*) DESC NULLS LAST
--? Biggest customer by MRR
/*first*/ SELECT "Customer Name" FROM subscriptions WHERE "Status"='active' ORDER BY "MRR (USD)" DESC NULLS LAST
/*first*/ SELECT "Customer Name" FROM subscriptions WHERE "Status"<>'canceled' ORDER BY "MRR (USD)" DESC NULLS LAST
--? Which country has the highest cancellation rate?
/*first*/ SELECT "Country" FROM subscriptions GROUP BY "Country" ORDER BY count(*) FILTER (WHERE "Status"='canceled')/count(*) DESC NULLS LAST
--? What's our customer acquisition cost?
--? average logins per week by plan
