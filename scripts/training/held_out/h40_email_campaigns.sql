-- today: 2025-06-03
CREATE TABLE _c AS SELECT i, TIMESTAMP '2023-06-01 08:00:00'+to_days(floor(i*730/420)::INT)+to_hours(num(i,'h',0,10)) t, pick(i,'l',['Newsletter','Engaged 90 Days','VIP Customers','Lapsed Buyers','New Subscribers']) l, num(i,'n',3000,9000)*if(l='Newsletter',5,1) n, round(n*(.002+rnd(i,'b')*.012))::INT b, round((n-b)*(.22+rnd(i,'o')*.25+if(l='VIP Customers',.12,0)))::INT o, round(o*(.02+rnd(i,'c')*.08))::INT c, round(c*(.03+rnd(i,'p')*.1))::INT p, pick(i,'g',['Promo','Product Launch','Editorial','Clearance','Holiday']) g FROM range(1,421) t(i);
CREATE TABLE campaign_export AS SELECT strftime(t,'%y%m%d')||' | '||g||' | '||l "Campaign Name", g "Tags", pick(i,'s',['Just for you','Do not miss','Back in stock','Fresh picks','Last call','Say hello to'])||': '||pick(i,'s2',['linen','candles','rugs','mugs','throws','lamps','towels']) "Subject", l "List", t "Send Time", dayname(t) "Send Weekday", n "Total Recipients", p "Unique Placed Order", round(p/(n-b),5) "Placed Order Rate", round(p*(55+rnd(i,'r')*50),2) "Revenue", o "Unique Opens", round(o/(n-b),4) "Open Rate", round(o*1.55)::INT "Total Opens", c "Unique Clicks", round(c/(n-b),4) "Click Rate", round(c*1.3)::INT "Total Clicks", round(n*rnd(i,'u')*.004)::INT "Unsubscribes", num(i,'sp',0,6) "Spam Complaints", n-b "Successful Deliveries", b "Bounces", round(b/n,4) "Bounce Rate", '01H'||upper(left(md5(i::VARCHAR),9)) "Campaign ID" FROM _c;
--? How many campaigns did we send last month?
SELECT count(*) FROM campaign_export WHERE "Send Time">='2025-05-01'
--? email sales this year
SELECT sum(Revenue) FROM campaign_export WHERE year("Send Time")=2025
--? unsubscribes by list
SELECT sum(Unsubscribes) FROM campaign_export GROUP BY "List"
--? How many orders came from clearance emails?
SELECT sum("Unique Placed Order") FROM campaign_export WHERE Tags='Clearance'
--? clicks in April
SELECT sum("Total Clicks") FROM campaign_export WHERE strftime("Send Time",'%Y-%m')='2025-04'
SELECT sum("Unique Clicks") FROM campaign_export WHERE strftime("Send Time",'%Y-%m')='2025-04'
--? Average revenue per campaign
SELECT avg(Revenue) FROM campaign_export
--? how many emails were delivered in 2024
SELECT sum("Successful Deliveries") FROM campaign_export WHERE year("Send Time")=2024
--? revenue from VIPs
SELECT sum(Revenue) FROM campaign_export WHERE "List"='VIP Customers'
--? How many people opted out this year?
SELECT sum(Unsubscribes) FROM campaign_export WHERE year("Send Time")=2025
--? how many times were we marked as junk
SELECT sum("Spam Complaints") FROM campaign_export
--? How big is a typical blast?
SELECT avg("Total Recipients") FROM campaign_export
SELECT median("Total Recipients") FROM campaign_export
--? which audience makes us the most money?
/*first*/ SELECT "List" FROM campaign_export GROUP BY 1 ORDER BY sum(Revenue) DESC
--? What's our open rate this year?
SELECT avg("Open Rate") FROM campaign_export WHERE year("Send Time")=2025
SELECT sum("Unique Opens")/sum("Successful Deliveries") FROM campaign_export WHERE year("Send Time")=2025
--? revenue per recipient
SELECT sum(Revenue)/sum("Total Recipients") FROM campaign_export
SELECT sum(Revenue)/sum("Successful Deliveries") FROM campaign_export
--? What share of revenue comes from promos?
/*among*/ SELECT sum(Revenue) FILTER(Tags='Promo')/sum(Revenue) FROM campaign_export
--? revenue by month for 2024
SELECT sum(Revenue) FROM campaign_export WHERE year("Send Time")=2024 GROUP BY month("Send Time")
--? CTR on Tuesdays vs Saturdays
/*among*/ SELECT avg("Click Rate") FROM campaign_export WHERE "Send Weekday" IN ('Tuesday','Saturday') GROUP BY "Send Weekday"
/*among*/ SELECT sum("Unique Clicks")/sum("Successful Deliveries") FROM campaign_export WHERE "Send Weekday" IN ('Tuesday','Saturday') GROUP BY "Send Weekday"
--? Were bounces higher in May than in April?
/*among*/ SELECT sum(Bounces) FROM campaign_export WHERE "Send Time">='2025-04-01' GROUP BY month("Send Time")
--? top 5 campaigns by revenue
SELECT "Campaign Name" FROM campaign_export ORDER BY Revenue DESC LIMIT 5
--? Which day of the week has the best open rate?
/*first*/ SELECT "Send Weekday" FROM campaign_export GROUP BY 1 ORDER BY avg("Open Rate") DESC
/*first*/ SELECT "Send Weekday" FROM campaign_export GROUP BY 1 ORDER BY sum("Unique Opens")/sum("Successful Deliveries") DESC
--? email sales this year >> by list
SELECT sum(Revenue) FROM campaign_export WHERE year("Send Time")=2025 GROUP BY "List"
--? How many orders came from clearance emails? >> and product launches?
SELECT sum("Unique Placed Order") FROM campaign_export WHERE Tags='Product Launch'
--? top 5 campaigns by revenue >> this year only
SELECT "Campaign Name" FROM campaign_export WHERE year("Send Time")=2025 ORDER BY Revenue DESC LIMIT 5
--? How many opens were on mobile?
--? what did each campaign cost to send
