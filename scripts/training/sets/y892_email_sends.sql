-- today: 2025-06-03
-- weight: 3
CREATE TABLE campaign_report AS SELECT 'Mailing '||(i+1) AS "Title", DATE '2024-01-01'+(i*517//320)::INT AS "Send Date", pick(i,'2p18_email_sends',['Subscribers', 'Customers', 'Lapsed', 'VIP']) AS "Audience", pick(i,'3p18_email_sends',['Newsletter', 'Promotion', 'Product Launch', 'Survey']) AS "Campaign Type", num(i,'4n18_email_sends',2000,18000) AS "Total Recipients", "Total Recipients"*num(i,'5n18_email_sends',2,20)//1000 AS "Total Bounces", "Total Recipients"-"Total Bounces" AS "Successful Deliveries", "Successful Deliveries"*num(i,'7n18_email_sends',18,45)//100 AS "Unique Opens", "Unique Opens"*num(i,'8n18_email_sends',4,20)//100 AS "Unique Clicks", num(i,'9n18_email_sends',1,50) AS "Unsubscribes", num(i,'10n18_email_sends',0,4) AS "Abuse Complaints", "Unique Clicks"*num(i,'11n18_email_sends',2,12)//100 AS "Total Orders", "Total Orders"*num(i,'12n18_email_sends',35,95) AS "Total Gross Sales" FROM range(320) t(i);
--? How many campaigns went out last month?
SELECT count(*) FROM campaign_report WHERE date_trunc('month',"Send Date")='2025-05-01'
--? sales by audience
SELECT sum("Total Gross Sales") FROM campaign_report GROUP BY "Audience"
--? unsubscribes this year
SELECT sum("Unsubscribes") FROM campaign_report WHERE year("Send Date")=2025
--? average recipients per campaign
SELECT avg("Total Recipients") FROM campaign_report
--? clicks on promotions in 2024
SELECT sum("Unique Clicks") FROM campaign_report WHERE "Campaign Type"='Promotion' AND year("Send Date")=2024
--? bounces last month
SELECT sum("Total Bounces") FROM campaign_report WHERE date_trunc('month',"Send Date")='2025-05-01'
--? orders by campaign type
SELECT sum("Total Orders") FROM campaign_report GROUP BY "Campaign Type"
--? VIP opens this year
SELECT sum("Unique Opens") FROM campaign_report WHERE "Audience"='VIP' AND year("Send Date")=2025
--? How much money did email make last year?
SELECT sum("Total Gross Sales") FROM campaign_report WHERE year("Send Date")=2024
--? How many people opted out last month?
SELECT sum("Unsubscribes") FROM campaign_report WHERE date_trunc('month',"Send Date")='2025-05-01'
--? How often were we marked as spam?
SELECT sum("Abuse Complaints") FROM campaign_report
--? Which list buys the most?
/*first*/ SELECT "Audience" FROM campaign_report GROUP BY "Audience" ORDER BY sum("Total Gross Sales") DESC
/*first*/ SELECT "Audience" FROM campaign_report GROUP BY "Audience" ORDER BY sum("Total Orders") DESC
--? open rate
/*among*/ SELECT sum("Unique Opens")/sum("Successful Deliveries") FROM campaign_report
/*among*/ SELECT sum("Unique Opens")/sum("Total Recipients") FROM campaign_report
/*among*/ SELECT avg("Unique Opens"/"Successful Deliveries") FROM campaign_report
--? bounce rate this year
/*among*/ SELECT sum("Total Bounces")/sum("Total Recipients") FROM campaign_report WHERE year("Send Date")=2025
/*among*/ SELECT avg("Total Bounces"/"Total Recipients") FROM campaign_report WHERE year("Send Date")=2025
--? What share of sales came from newsletters?
/*among*/ SELECT sum("Total Gross Sales"*("Campaign Type"='Newsletter')::INT)/sum("Total Gross Sales") FROM campaign_report
--? sales by month this year
SELECT sum("Total Gross Sales") FROM campaign_report WHERE year("Send Date")=2025 GROUP BY date_trunc('month',"Send Date")
--? promotions vs newsletters orders
/*among*/ SELECT sum("Total Orders") FROM campaign_report WHERE "Campaign Type" IN('Promotion','Newsletter') GROUP BY "Campaign Type"
--? Were clicks up in May 2025 on April 2025?
/*among*/ SELECT sum("Unique Clicks") FROM campaign_report WHERE year("Send Date")=2025 AND month("Send Date")=4 OR year("Send Date")=2025 AND month("Send Date")=5 GROUP BY date_trunc('month',"Send Date")
--? top 5 mailings by sales
SELECT "Title" FROM campaign_report GROUP BY "Title" ORDER BY sum("Total Gross Sales") DESC LIMIT 5
--? Which audience has the most unsubscribes?
/*first*/ SELECT "Audience" FROM campaign_report GROUP BY "Audience" ORDER BY sum("Unsubscribes") DESC
--? sales by audience >> last month only
SELECT sum("Total Gross Sales") FROM campaign_report WHERE date_trunc('month',"Send Date")='2025-05-01' GROUP BY "Audience"
--? unsubscribes this year >> by type
SELECT sum("Unsubscribes") FROM campaign_report WHERE year("Send Date")=2025 GROUP BY "Campaign Type"
--? bounces last month >> and April?
SELECT sum("Total Bounces") FROM campaign_report WHERE year("Send Date")=2025 AND month("Send Date")=4
--? What's our best subject line?
--? opens on mobile vs desktop
