-- today: 2025-09-03
-- weight: 3
CREATE TABLE newsletter_weekly AS SELECT DATE '2024-01-01'+(w*7)::INT AS weekStart, ['Morning Brief','Tech Radar','Money Matters','Weekend Reads','Health Check'][s+1] AS newsletter, ['Ana Silva','Tom Reed','Tom Reed','Priya Shah','Ana Silva'][s+1] AS editor, num(s,'s',9000,60000)+w*70+num(i,'z',0,60) AS subscribersEnd, num(i,'u',20,140) AS unsubscribes, unsubscribes+70+num(i,'z',0,60)-num(i-5,'z',0,60) AS newSignups, [5,2,3,1,1][s+1] AS issuesSent, issuesSent*subscribersEnd AS emailsSent, (emailsSent*(.003+rnd(i,'b')*.015))::INT AS bounces, emailsSent-bounces AS delivered, (delivered*(.28+s*.03+rnd(i,'o')*.1))::INT AS uniqueOpens, (uniqueOpens*(.05+rnd(i,'c')*.1))::INT AS uniqueClicks, num(i,'sp',0,14) AS spamReports, round(delivered*(.012+rnd(i,'r')*.02),2) AS adRevenueUsd, num(i,'pc',0,30) AS paidConversions FROM (SELECT w,s,w*5+s i FROM range(87) a(w),range(5) b(s));
--? Ad revenue this year
SELECT sum(adRevenueUsd) FROM newsletter_weekly WHERE year(weekStart)=2025
--? Ad revenue this year >> break it down by newsletter
SELECT sum(adRevenueUsd) FROM newsletter_weekly WHERE year(weekStart)=2025 GROUP BY newsletter
--? How many signups did we get last month?
SELECT sum(newSignups) FROM newsletter_weekly WHERE (year(weekStart)=2025 AND month(weekStart)=08)
--? How many signups did we get last month? >> and unsubscribes?
SELECT sum(unsubscribes) FROM newsletter_weekly WHERE (year(weekStart)=2025 AND month(weekStart)=08)
--? How many subscribers does Tech Radar have now?
SELECT arg_max(subscribersEnd,weekStart) FROM newsletter_weekly WHERE newsletter='Tech Radar'
--? How many subscribers does Tech Radar have now? >> Morning Brief?
SELECT arg_max(subscribersEnd,weekStart) FROM newsletter_weekly WHERE newsletter='Morning Brief'
--? emails sent in June
SELECT sum(emailsSent) FROM newsletter_weekly WHERE (year(weekStart)=2025 AND month(weekStart)=06)
--? Paid conversions by editor
SELECT sum(paidConversions) FROM newsletter_weekly GROUP BY editor
--? Paid conversions by editor >> 2024 only
SELECT sum(paidConversions) FROM newsletter_weekly WHERE year(weekStart)=2024 GROUP BY editor
--? Average weekly clicks for Money Matters
SELECT avg(uniqueClicks) FROM newsletter_weekly WHERE newsletter='Money Matters'
--? spam reports Health Check 2025
SELECT sum(spamReports) FROM newsletter_weekly WHERE year(weekStart)=2025 AND newsletter='Health Check'
--? spam reports Health Check 2025 >> what was it last year
SELECT sum(spamReports) FROM newsletter_weekly WHERE year(weekStart)=2024 AND newsletter='Health Check'
--? How many issues went out in Q2?
SELECT sum(issuesSent) FROM newsletter_weekly WHERE (year(weekStart)=2025 AND quarter(weekStart)=2)
--? How many readers did we lose in July?
SELECT sum(unsubscribes) FROM newsletter_weekly WHERE (year(weekStart)=2025 AND month(weekStart)=07)
--? what did sponsors pay us last year
SELECT sum(adRevenueUsd) FROM newsletter_weekly WHERE year(weekStart)=2024
--? Open rate by newsletter
SELECT sum(uniqueOpens)/sum(delivered) FROM newsletter_weekly GROUP BY newsletter
SELECT sum(uniqueOpens)/sum(emailsSent) FROM newsletter_weekly GROUP BY newsletter
--? What's our bounce rate this year?
/*among*/ SELECT sum(bounces)/sum(emailsSent) FROM newsletter_weekly WHERE year(weekStart)=2025
--? Morning Brief's share of ad revenue
/*among*/ SELECT (SELECT sum(adRevenueUsd) FROM newsletter_weekly WHERE newsletter='Morning Brief')/(SELECT sum(adRevenueUsd) FROM newsletter_weekly)
--? clicks per open last month
/*among*/ SELECT sum(uniqueClicks)/sum(uniqueOpens) FROM newsletter_weekly WHERE (year(weekStart)=2025 AND month(weekStart)=08)
--? Signups by month this year
SELECT sum(newSignups) FROM newsletter_weekly WHERE year(weekStart)=2025 GROUP BY date_trunc('month',weekStart)
--? Ad revenue growth Q1 to Q2
/*among*/ SELECT (SELECT sum(adRevenueUsd) FROM newsletter_weekly WHERE (year(weekStart)=2025 AND quarter(weekStart)=1)) UNION ALL SELECT (SELECT sum(adRevenueUsd) FROM newsletter_weekly WHERE (year(weekStart)=2025 AND quarter(weekStart)=2))
/*among*/ SELECT (SELECT sum(adRevenueUsd) FROM newsletter_weekly WHERE (year(weekStart)=2025 AND quarter(weekStart)=2))-(SELECT sum(adRevenueUsd) FROM newsletter_weekly WHERE (year(weekStart)=2025 AND quarter(weekStart)=1))
/*among*/ SELECT (SELECT sum(adRevenueUsd) FROM newsletter_weekly WHERE (year(weekStart)=2025 AND quarter(weekStart)=2))/(SELECT sum(adRevenueUsd) FROM newsletter_weekly WHERE (year(weekStart)=2025 AND quarter(weekStart)=1))-1
--? Compare clicks for Tech Radar and Weekend Reads
/*among*/ SELECT sum(uniqueClicks) FROM newsletter_weekly WHERE newsletter IN('Tech Radar','Weekend Reads') GROUP BY newsletter
--? Were paid conversions higher in August than July?
/*among*/ SELECT (SELECT sum(paidConversions) FROM newsletter_weekly WHERE (year(weekStart)=2025 AND month(weekStart)=07)) UNION ALL SELECT (SELECT sum(paidConversions) FROM newsletter_weekly WHERE (year(weekStart)=2025 AND month(weekStart)=08))
/*among*/ SELECT (SELECT sum(paidConversions) FROM newsletter_weekly WHERE (year(weekStart)=2025 AND month(weekStart)=08))-(SELECT sum(paidConversions) FROM newsletter_weekly WHERE (year(weekStart)=2025 AND month(weekStart)=07))
/*among*/ SELECT (SELECT sum(paidConversions) FROM newsletter_weekly WHERE (year(weekStart)=2025 AND month(weekStart)=08))/(SELECT sum(paidConversions) FROM newsletter_weekly WHERE (year(weekStart)=2025 AND month(weekStart)=07))-1
--? Which newsletter has the most unsubscribes?
/*first*/ SELECT newsletter FROM newsletter_weekly GROUP BY newsletter ORDER BY sum(unsubscribes) DESC NULLS LAST LIMIT 1
--? Which newsletter has the most unsubscribes? >> and the fewest?
/*first*/ SELECT newsletter FROM newsletter_weekly GROUP BY newsletter ORDER BY sum(unsubscribes) ASC NULLS LAST LIMIT 1
--? Best week for ad revenue
/*first*/ SELECT weekStart FROM newsletter_weekly GROUP BY weekStart ORDER BY sum(adRevenueUsd) DESC NULLS LAST LIMIT 1
--? Top 3 newsletters by opens this year
SELECT newsletter FROM newsletter_weekly WHERE year(weekStart)=2025 GROUP BY newsletter ORDER BY sum(uniqueOpens) DESC NULLS LAST LIMIT 3
--? Which editor brought in the most ad revenue in 2024?
/*first*/ SELECT editor FROM newsletter_weekly WHERE year(weekStart)=2024 GROUP BY editor ORDER BY sum(adRevenueUsd) DESC NULLS LAST LIMIT 1
--? Which subject line did best?
--? opens on mobile vs desktop
