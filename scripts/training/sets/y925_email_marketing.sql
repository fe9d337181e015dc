-- today: 2024-11-02
-- weight: 3
-- offers: false
CREATE TABLE audiences AS FROM (VALUES (1,'New Subscribers',9000),(2,'VIP',2500),(3,'Lapsed',14000),(4,'Students',5200)) t("Audience ID","Audience Name","List Size");
CREATE TABLE campaigns AS FROM (VALUES (1,'Weekly Digest','Newsletter','Zoe',4000),(2,'Flash Sale','Promo','Max',9000),(3,'Member Perks','Promo','Zoe',6500),(4,'How-To Series','Education','Lena',3000),(5,'New Arrivals','Newsletter','Max',5000)) t("Campaign ID","Campaign Title","Campaign Type","Owner","Budget");
CREATE TABLE sends AS SELECT i "Send ID",pick(i,'c',[1,2,3,4,5]) "Campaign ID",num(i,'a',1,4) "Audience ID",DATE '2024-01-01'+num(i,'d',0,304)::INT "Send Date",dayname("Send Date") "Send Weekday",pick(i,'v',['Control','Test']) Variant,num(i,'r',800,2500) Recipients,num(i,'b',2,50) Bounces,Recipients-Bounces "Successful Deliveries",round(Recipients*num(i,'o',15,45)/100) "Unique Opens",round("Unique Opens"*num(i,'k',5,20)/100) "Unique Clicks",num(i,'u',0,14) Unsubs,num(i,'x',0,2) "Abuse Complaints",num(i,'n',0,8) "Total Orders","Total Orders"*num(i,'m',35,90) "Total Revenue" FROM range(520) t(i);
--? email revenue last month
SELECT sum("Total Revenue") FROM sends WHERE month("Send Date")=10
--? Clicks by campaign
SELECT sum("Unique Clicks") FROM sends GROUP BY "Campaign ID"
--? How many orders from VIPs?
SELECT sum("Total Orders") FROM sends WHERE "Audience ID"=2
--? bounces in August
SELECT sum(Bounces) FROM sends WHERE month("Send Date")=8
--? total promo budget
SELECT sum(Budget) FROM campaigns WHERE "Campaign Type"='Promo'
--? How big is the student list?
SELECT "List Size" FROM audiences WHERE "Audience ID"=4
--? opens by segment
SELECT sum("Unique Opens") FROM sends GROUP BY "Audience ID"
--? average recipients per send
SELECT avg(Recipients) FROM sends
--? How many people opted out?
SELECT sum(Unsubs) FROM sends
--? how often were we marked as spam?
SELECT sum("Abuse Complaints") FROM sends
--? What did Flash Sale bring in?
SELECT sum("Total Revenue") FROM sends WHERE "Campaign ID"=2
--? how many emails got through in June?
SELECT sum("Successful Deliveries") FROM sends WHERE month("Send Date")=6
--? open rate
/*among*/ SELECT sum("Unique Opens")/sum("Successful Deliveries") FROM sends
/*among*/ SELECT sum("Unique Opens")/sum(Recipients) FROM sends
--? Bounce rate by audience
SELECT sum(Bounces)/sum(Recipients) FROM sends GROUP BY "Audience ID"
--? What share of revenue is from newsletters?
/*among*/ SELECT sum("Total Revenue"*("Campaign ID" IN (1,5))::INT)/sum("Total Revenue") FROM sends
--? unsubscribes month by month
SELECT sum(Unsubs) FROM sends GROUP BY month("Send Date")
--? average clicks test vs control
/*among*/ SELECT avg("Unique Clicks") FROM sends GROUP BY Variant
--? Were orders higher in October than September?
/*among*/ SELECT sum("Total Orders") FROM sends WHERE month("Send Date")>8 GROUP BY month("Send Date")
--? Whose campaigns earn the most?
/*first*/ SELECT "Owner" FROM sends NATURAL JOIN campaigns GROUP BY 1 ORDER BY sum("Total Revenue") DESC
--? top 2 audiences by revenue
SELECT "Audience Name" FROM sends NATURAL JOIN audiences GROUP BY 1 ORDER BY sum("Total Revenue") DESC LIMIT 2
--? Clicks by campaign >> for lapsed only
SELECT sum("Unique Clicks") FROM sends WHERE "Audience ID"=3 GROUP BY "Campaign ID"
--? bounces in August >> and May
SELECT sum(Bounces) FROM sends WHERE month("Send Date")=5
--? opens by segment >> all together?
SELECT sum("Unique Opens") FROM sends
--? opens by device
--? Which subject line worked best?
