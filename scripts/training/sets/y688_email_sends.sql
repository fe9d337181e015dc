-- today: 2025-12-04
-- weight: 3
CREATE TABLE _e AS SELECT i, TIMESTAMP '2024-01-02 00:00:00'+to_days(floor((i-1)*698/419)::INT)+to_hours(pick(i,'h',[9,7,12,18])) ts, pick(i,'t',['Newsletter','Promotion','Product Launch','Win-back','Event Invite']) t, pick(i,'l',['All Subscribers','VIP Customers','Prospects','Wholesale']) l, round(CASE l WHEN 'All Subscribers' THEN 38000 WHEN 'Prospects' THEN 14000 WHEN 'VIP Customers' THEN 4200 ELSE 900 END*(0.85+i/1400+rnd(i,'n')*0.1))::INT n, round(n*rnd(i,'sb')*0.012)::INT sb, round(n*rnd(i,'hb')*0.004)::INT hb, n-sb-hb dl, round(dl*(0.2+rnd(i,'o')*0.18+(l='VIP Customers')::INT*0.14))::INT o, round(o*(0.04+rnd(i,'c')*0.1))::INT c, round(c*rnd(i,'or')*CASE t WHEN 'Promotion' THEN 0.14 ELSE 0.06 END)::INT od FROM range(1,421) rr(i);
CREATE TABLE campaigns AS SELECT substr(md5(i::VARCHAR),1,10) "Unique Id", pick(i,'w',['Fresh Roast','Single Origin','Brew Guide','Espresso Edit','Cold Brew','Gift Box'])||' #'||i "Title", pick(i,'s',['Something new in your cup','A little treat inside','Your mornings, sorted','Do not miss this one','From our roastery to you']) "Subject", t "Tag", l "Audience", ts "Send Date", dayname(ts) "Send Weekday", n "Total Recipients", dl "Successful Deliveries", sb "Soft Bounces", hb "Hard Bounces", sb+hb "Total Bounces", o "Unique Opens", round(100*o/dl,2) "Open Rate (%)", round(o*1.6)::INT "Total Opens", c "Unique Clicks", round(100*c/dl,2) "Click Rate (%)", round(c*1.35)::INT "Total Clicks", round(dl*rnd(i,'u')*0.004)::INT "Unsubscribes", round(dl*rnd(i,'ab')*0.0003)::INT "Abuse Complaints", num(i,'f',0,12) "Times Forwarded", od "Total Orders", round(od*(28+rnd(i,'r')*30),2) "Total Revenue" FROM _e;
--? How many campaigns did we send last month?
SELECT count(*) FROM campaigns WHERE "Send Date">='2025-11-01'
--? revenue by audience this year
SELECT sum("Total Revenue") FROM campaigns WHERE year("Send Date")=2025 GROUP BY Audience
--? Unsubscribes in October 2025
SELECT sum(Unsubscribes) FROM campaigns WHERE year("Send Date")=2025 AND month("Send Date")=10
--? How many orders came from promos?
SELECT sum("Total Orders") FROM campaigns WHERE Tag='Promotion'
--? hard bounces by list
SELECT sum("Hard Bounces") FROM campaigns GROUP BY Audience
--? newsletter clicks in 2024
SELECT sum("Total Clicks") FROM campaigns WHERE Tag='Newsletter' AND year("Send Date")=2024
SELECT sum("Unique Clicks") FROM campaigns WHERE Tag='Newsletter' AND year("Send Date")=2024
--? Average revenue per campaign
SELECT avg("Total Revenue") FROM campaigns
--? When did we last email wholesale?
SELECT max("Send Date") FROM campaigns WHERE Audience='Wholesale'
SELECT max("Send Date")::DATE FROM campaigns WHERE Audience='Wholesale'
--? How many people marked us as spam this year?
SELECT sum("Abuse Complaints") FROM campaigns WHERE year("Send Date")=2025
--? how many opted out last month
SELECT sum(Unsubscribes) FROM campaigns WHERE "Send Date">='2025-11-01'
--? How many emails never arrived?
SELECT sum("Total Bounces") FROM campaigns
--? How many people does a typical blast go out to?
SELECT avg("Total Recipients") FROM campaigns
SELECT median("Total Recipients") FROM campaigns
--? open rate by audience
SELECT avg("Open Rate (%)") FROM campaigns GROUP BY Audience
SELECT sum("Unique Opens")/sum("Successful Deliveries") FROM campaigns GROUP BY Audience
--? What's our bounce rate?
/*among*/ SELECT sum("Total Bounces")/sum("Total Recipients") FROM campaigns
/*among*/ SELECT avg("Total Bounces"/"Total Recipients") FROM campaigns
--? What share of sales comes from VIPs?
/*among*/ SELECT sum("Total Revenue") FILTER(Audience='VIP Customers')/sum("Total Revenue") FROM campaigns
--? email revenue by quarter this year
SELECT sum("Total Revenue") FROM campaigns WHERE year("Send Date")=2025 GROUP BY quarter("Send Date")
--? Do promotions get a better click rate than newsletters?
/*among*/ SELECT avg("Click Rate (%)") FROM campaigns WHERE Tag IN ('Promotion','Newsletter') GROUP BY Tag
/*among*/ SELECT sum("Unique Clicks")/sum("Successful Deliveries") FROM campaigns WHERE Tag IN ('Promotion','Newsletter') GROUP BY Tag
--? orders November 2025 vs November 2024
/*among*/ SELECT sum("Total Orders") FROM campaigns WHERE month("Send Date")=11 GROUP BY year("Send Date")
--? Top 5 emails by revenue
SELECT Title FROM campaigns ORDER BY "Total Revenue" DESC LIMIT 5
--? Which day of the week has the best open rate?
/*first*/ SELECT "Send Weekday" FROM campaigns GROUP BY 1 ORDER BY avg("Open Rate (%)") DESC
/*first*/ SELECT "Send Weekday" FROM campaigns GROUP BY 1 ORDER BY sum("Unique Opens")/sum("Successful Deliveries") DESC
--? Top 5 emails by revenue >> only 2025
SELECT Title FROM campaigns WHERE year("Send Date")=2025 ORDER BY "Total Revenue" DESC LIMIT 5
--? How many orders came from promos? >> and from win-backs?
SELECT sum("Total Orders") FROM campaigns WHERE Tag='Win-back'
--? revenue by audience this year >> orders instead
SELECT sum("Total Orders") FROM campaigns WHERE year("Send Date")=2025 GROUP BY Audience
--? How many new subscribers did we gain last month?
--? open rate on Gmail vs Outlook
