-- today: 2025-05-05
-- weight: 3
-- offers: false
CREATE TABLE email_report AS SELECT 'em_'||(3000+i) "Email ID", pick(i,'s',['Your weekend treat','Just landed','Ends tonight','We miss you','Picked for you','Free shipping inside'])||' #'||i "Subject Line", pick(i,'t',['Promotion','Newsletter','Product Launch','Win-back','Cart Reminder']) "Email Type", pick(i,'l',['All Subscribers','Recent Buyers','VIP','Lapsed']) "List", TIMESTAMP '2023-09-01'+to_days((i*607//480)::INT)+to_hours(pick(i,'h',[9,12,18,7])) "Send Time", CASE WHEN rnd(i,'p')<0.45 THEN 'Yes' ELSE 'No' END "Personalized", (CASE "List" WHEN 'All Subscribers' THEN 42000 WHEN 'VIP' THEN 2500 ELSE 11000 END*(0.85+rnd(i,'n')*0.3))::INT "Recipients", ("Recipients"*rnd(i,'b')*0.025)::INT "Bounces", "Recipients"-"Bounces" "Delivered", ("Delivered"*(0.15+rnd(i,'o')*0.2+CASE WHEN "Personalized"='Yes' THEN 0.05 ELSE 0 END))::INT "Opens", ("Opens"*(0.04+rnd(i,'c')*0.12))::INT "Clicks", ("Delivered"*rnd(i,'u')*0.004)::INT "Unsubscribes", ("Delivered"*rnd(i,'a')*0.0003)::INT "Abuse Reports", ("Clicks"*(0.02+rnd(i,'r')*0.08))::INT "Orders Placed", round("Orders Placed"*(48+rnd(i,'v')*40),2) "Attributed Revenue" FROM range(1,481) t(i);
--? revenue last month
SELECT sum("Attributed Revenue") FROM email_report WHERE "Send Time">='2025-04-01'
--? How many newsletters went out in 2024?
SELECT count(*) FROM email_report WHERE "Email Type"='Newsletter' AND year("Send Time")=2024
SELECT sum(Recipients) FROM email_report WHERE "Email Type"='Newsletter' AND year("Send Time")=2024
--? clicks by email type
SELECT sum(Clicks) FROM email_report GROUP BY "Email Type"
--? Total unsubscribes this year
SELECT sum(Unsubscribes) FROM email_report WHERE year("Send Time")=2025
--? orders from the VIP list
SELECT sum("Orders Placed") FROM email_report WHERE List='VIP'
--? average recipients per promotion
SELECT avg(Recipients) FROM email_report WHERE "Email Type"='Promotion'
--? How many bounces in November?
SELECT sum(Bounces) FROM email_report WHERE year("Send Time")=2024 AND month("Send Time")=11
--? How many people opted out last month?
SELECT sum(Unsubscribes) FROM email_report WHERE "Send Time">='2025-04-01'
--? how many times were we marked as spam
SELECT sum("Abuse Reports") FROM email_report
--? What did abandoned basket emails bring in?
SELECT sum("Attributed Revenue") FROM email_report WHERE "Email Type"='Cart Reminder'
--? Which blast made the most money?
/*first*/ SELECT "Subject Line" FROM email_report ORDER BY "Attributed Revenue" DESC
/*first*/ SELECT "Email ID" FROM email_report ORDER BY "Attributed Revenue" DESC
--? how many never reached the inbox this year
SELECT sum(Bounces) FROM email_report WHERE year("Send Time")=2025
--? What's our open rate?
SELECT sum(Opens)/sum(Delivered) FROM email_report
SELECT sum(Opens)/sum(Recipients) FROM email_report
--? unsubscribe rate by list
SELECT sum(Unsubscribes)/sum(Delivered) FROM email_report GROUP BY List
SELECT sum(Unsubscribes)/sum(Recipients) FROM email_report GROUP BY List
--? revenue per order
SELECT sum("Attributed Revenue")/sum("Orders Placed") FROM email_report
--? Do personalized emails have a better open rate?
/*among*/ SELECT sum(Opens)/sum(Delivered) FROM email_report GROUP BY Personalized
/*among*/ SELECT sum(Opens)/sum(Recipients) FROM email_report GROUP BY Personalized
/*among*/ SELECT avg(Opens/Delivered) FROM email_report GROUP BY Personalized
--? opens by month in 2024
SELECT sum(Opens) FROM email_report WHERE year("Send Time")=2024 GROUP BY month("Send Time")
--? Q1 revenue this year vs last year
/*among*/ SELECT sum("Attributed Revenue") FROM email_report WHERE quarter("Send Time")=1 GROUP BY year("Send Time")
--? top 5 subject lines by clicks
SELECT "Subject Line" FROM email_report ORDER BY Clicks DESC LIMIT 5
--? Which email type gets the fewest orders?
/*first*/ SELECT "Email Type" FROM email_report GROUP BY 1 ORDER BY sum("Orders Placed")
--? revenue last month >> break it down by list
SELECT sum("Attributed Revenue") FROM email_report WHERE "Send Time">='2025-04-01' GROUP BY List
--? orders from the VIP list >> and lapsed?
SELECT sum("Orders Placed") FROM email_report WHERE List='Lapsed'
--? clicks by email type >> this year only
SELECT sum(Clicks) FROM email_report WHERE year("Send Time")=2025 GROUP BY "Email Type"
--? How many new subscribers signed up in March?
--? open rate by country
