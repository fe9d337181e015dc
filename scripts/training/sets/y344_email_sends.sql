-- today: 2025-10-06
-- weight: 3
-- offers: false
CREATE TABLE email_report AS SELECT pick(i,'t',['Newsletter','Promotion','Product Launch','Win-back'])  AS "Email Type","Email Type"||' #'||(100+i) AS "Campaign Title",pick(i,'su',['New this week','Your 20% off ends tonight','Picked for you','A little treat inside','Back in stock']) AS "Subject Line",DATE '2024-01-01'+(i*639//420)::INT AS "Send Date",pick(i,'a',['All Subscribers','VIP','New Signups','Students']) AS "Audience",pick(i,'o',['Hannah','Marco','Yuki']) AS "Created By",CASE WHEN rnd(i,'p')<0.45 THEN 'Yes' ELSE 'No' END AS "Personalized",num(i,'s',2000,9000)*CASE WHEN "Audience"='All Subscribers' THEN 4 ELSE 1 END AS "Emails Sent",round("Emails Sent"*rnd(i,'b')*0.03)::INT AS "Bounces","Emails Sent"-"Bounces" AS "Delivered",round("Delivered"*(0.17+rnd(i,'op')*0.2+("Audience"='VIP')::INT*0.1+("Personalized"='Yes')::INT*0.04))::INT AS "Opens",round("Opens"*(0.05+rnd(i,'k')*0.13))::INT AS "Clicks",round("Delivered"*rnd(i,'u')*0.005)::INT AS "Unsubscribes",num(i,'sp',0,5) AS "Spam Complaints",round("Clicks"*(0.03+rnd(i,'n')*0.08))::INT AS "Orders",round("Orders"*num(i,'r',4000,8500)/100,2) AS "Revenue" FROM range(420) t(i);
--? How many emails did we send last month?
SELECT sum("Emails Sent") FROM email_report WHERE (year("Send Date")=2025 AND month("Send Date")=9)
--? Revenue by email type
SELECT sum("Revenue") FROM email_report GROUP BY "Email Type"
--? How many campaigns went out this year?
SELECT count(*) FROM email_report WHERE year("Send Date")=2025
--? total unsubscribes in August
SELECT sum("Unsubscribes") FROM email_report WHERE (year("Send Date")=2025 AND month("Send Date")=8) AND true
SELECT sum("Unsubscribes") FROM email_report WHERE month("Send Date")=8
--? Clicks by audience
SELECT sum("Clicks") FROM email_report GROUP BY "Audience"
--? Orders from promotions this year
SELECT sum("Orders") FROM email_report WHERE year("Send Date")=2025 AND "Email Type"='Promotion'
--? Average revenue per campaign
SELECT avg("Revenue") FROM email_report
--? How many campaigns did Marco create?
SELECT count(*) FROM email_report WHERE "Created By"='Marco'
--? bounces in 2024
SELECT sum("Bounces") FROM email_report WHERE year("Send Date")=2024
--? VIP revenue last month
SELECT sum("Revenue") FROM email_report WHERE (year("Send Date")=2025 AND month("Send Date")=9) AND "Audience"='VIP'
--? Spam complaints by email type
SELECT sum("Spam Complaints") FROM email_report GROUP BY "Email Type"
--? How many people opted out this year?
SELECT sum("Unsubscribes") FROM email_report WHERE year("Send Date")=2025
--? How much money did email make us in 2024?
SELECT sum("Revenue") FROM email_report WHERE year("Send Date")=2024
--? What's our open rate?
SELECT sum("Opens")/sum("Emails Sent") FROM email_report
SELECT sum("Opens")/sum("Delivered") FROM email_report
--? Click rate by email type
SELECT sum("Clicks")/sum("Emails Sent") FROM email_report GROUP BY "Email Type"
SELECT sum("Clicks")/sum("Delivered") FROM email_report GROUP BY "Email Type"
--? bounce rate this year
SELECT sum("Bounces")/sum("Emails Sent") FROM email_report WHERE year("Send Date")=2025
--? What share of revenue comes from newsletters?
/*among*/ SELECT sum("Revenue") FILTER (WHERE "Email Type"='Newsletter')/sum("Revenue") FROM email_report
--? Monthly revenue this year
SELECT sum("Revenue") FROM email_report WHERE year("Send Date")=2025 GROUP BY date_trunc('month',"Send Date")
--? Do personalized emails have a better open rate?
/*among*/ SELECT sum("Opens")/sum("Emails Sent") FROM email_report GROUP BY "Personalized"
/*among*/ SELECT sum("Opens")/sum("Delivered") FROM email_report GROUP BY "Personalized"
--? Clicks in Q3 vs Q2 this year
/*among*/ SELECT (SELECT sum("Clicks") FROM email_report WHERE (year("Send Date")=2025 AND quarter("Send Date")=3)), (SELECT sum("Clicks") FROM email_report WHERE (year("Send Date")=2025 AND quarter("Send Date")=2))
/*among*/ SELECT (SELECT sum("Clicks") FROM email_report WHERE (year("Send Date")=2025 AND quarter("Send Date")=3))-(SELECT sum("Clicks") FROM email_report WHERE (year("Send Date")=2025 AND quarter("Send Date")=2))
/*among*/ SELECT (SELECT sum("Clicks") FROM email_report WHERE (year("Send Date")=2025 AND quarter("Send Date")=3))/(SELECT sum("Clicks") FROM email_report WHERE (year("Send Date")=2025 AND quarter("Send Date")=2))-1
--? orders by quarter
SELECT sum("Orders") FROM email_report GROUP BY date_trunc('quarter',"Send Date")
--? Top 5 campaigns by revenue
SELECT "Campaign Title" FROM email_report GROUP BY "Campaign Title" ORDER BY sum("Revenue") DESC NULLS LAST LIMIT 5
--? Which audience has the highest open rate?
/*first*/ SELECT "Audience" FROM email_report GROUP BY "Audience" ORDER BY sum("Opens")/sum("Emails Sent") DESC NULLS LAST
/*first*/ SELECT "Audience" FROM email_report GROUP BY "Audience" ORDER BY sum("Opens")/sum("Delivered") DESC NULLS LAST
--? Which subject line got the most clicks?
/*first*/ SELECT "Subject Line" FROM email_report GROUP BY "Subject Line" ORDER BY sum("Clicks") DESC NULLS LAST
--? Which campaign had the most unsubscribes?
/*first*/ SELECT "Campaign Title" FROM email_report GROUP BY "Campaign Title" ORDER BY sum("Unsubscribes") DESC NULLS LAST
--? Revenue by email type >> this year only
SELECT sum("Revenue") FROM email_report WHERE year("Send Date")=2025 GROUP BY "Email Type"
--? How many campaigns did Marco create? >> and Yuki?
SELECT count(*) FROM email_report WHERE "Created By"='Yuki'
--? How many emails did we send last month? >> by audience
SELECT sum("Emails Sent") FROM email_report WHERE (year("Send Date")=2025 AND month("Send Date")=9) GROUP BY "Audience"
--? Opens on mobile vs desktop
--? How much did each campaign cost?
