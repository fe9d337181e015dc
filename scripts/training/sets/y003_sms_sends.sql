-- today: 2025-04-02
-- weight: 3
CREATE TABLE messageReport AS SELECT 'msg_'||substr(md5(i::VARCHAR),1,8) messageId, pick(i,'n',['Flash Sale','New Drop','Last Chance','Free Shipping','Back In Stock','Double Points','Weekend Offer'])||' #'||(i+1) campaignName, (DATE '2023-07-01'+num(i,'d',0,639)::INT)+to_hours(num(i,'h',9,19)) sentAt, pick(i,'c',['SMS','MMS','WhatsApp']) channel, pick(i,'a',['All Subscribers','VIP','Lapsed 90d','New Signups','Browse Abandoners']) audienceName, pick(i,'co',['US','CA','GB']) countryCode, pick(i,'o',['dana.liu','rob.hayes','mina.patel']) createdBy, rnd(i,'x')<.4 hasDiscountCode, num(i,'r',800,if(audienceName='All Subscribers',30000,7000)) recipients, floor(recipients*(.93+rnd(i,'de')*.065))::INT delivered, recipients-delivered failed, floor(delivered*(.02+rnd(i,'cl')*.08+if(audienceName='VIP',.04,0)))::INT uniqueClicks, floor(uniqueClicks*(.02+rnd(i,'or')*.07+if(hasDiscountCode,.02,0)))::INT attributedOrders, round(attributedOrders*(45+rnd(i,'v')*40),2) attributedRevenue, floor(delivered*rnd(i,'u')*.012)::INT optOuts, round(recipients*CASE channel WHEN 'SMS' THEN .011 WHEN 'MMS' THEN .029 ELSE .04 END,2) sendCostUsd, pick(i,'b',['Ends midnight, tap to shop','Your favourites are back','Just for you, today only']) bodyPreview FROM range(520) t(i);
--? How many campaigns went out last month?
SELECT count(*) FROM messageReport WHERE sentAt>='2025-03-01'
--? revenue this year
SELECT sum(attributedRevenue) FROM messageReport WHERE year(sentAt)=2025
--? Cost by channel
SELECT sum(sendCostUsd) FROM messageReport GROUP BY channel
--? opt outs in February
SELECT sum(optOuts) FROM messageReport WHERE strftime(sentAt,'%Y%m')='202502'
--? How many orders came from VIP campaigns in 2024?
SELECT sum(attributedOrders) FROM messageReport WHERE audienceName='VIP' AND year(sentAt)=2024
--? average recipients per campaign
SELECT avg(recipients) FROM messageReport
--? WhatsApp revenue in Canada
SELECT sum(attributedRevenue) FROM messageReport WHERE channel='WhatsApp' AND countryCode='CA'
--? How many campaigns has Mina created?
SELECT count(*) FROM messageReport WHERE createdBy='mina.patel'
--? clicks by audience this year
SELECT sum(uniqueClicks) FROM messageReport WHERE year(sentAt)=2025 GROUP BY audienceName
--? How many messages failed last quarter?
SELECT sum(failed) FROM messageReport WHERE year(sentAt)=2025
--? When did we last send an MMS?
SELECT max(sentAt) FROM messageReport WHERE channel='MMS'
SELECT max(sentAt)::DATE FROM messageReport WHERE channel='MMS'
--? How many people unsubscribed last year?
SELECT sum(optOuts) FROM messageReport WHERE year(sentAt)=2024
--? what's our ROAS
SELECT sum(attributedRevenue)/sum(sendCostUsd) FROM messageReport
--? Delivery rate by country
SELECT sum(delivered)/sum(recipients) FROM messageReport GROUP BY countryCode
SELECT avg(delivered/recipients) FROM messageReport GROUP BY countryCode
--? click rate on SMS
/*among*/ SELECT sum(uniqueClicks)/sum(delivered) FROM messageReport WHERE channel='SMS'
/*among*/ SELECT sum(uniqueClicks)/sum(recipients) FROM messageReport WHERE channel='SMS'
--? What's our cost per order this year?
SELECT sum(sendCostUsd)/sum(attributedOrders) FROM messageReport WHERE year(sentAt)=2025
--? What proportion of campaigns had a discount code?
/*among*/ SELECT avg(hasDiscountCode::INT) FROM messageReport
--? revenue by quarter in 2024
SELECT sum(attributedRevenue) FROM messageReport WHERE year(sentAt)=2024 GROUP BY quarter(sentAt)
--? Do campaigns with a discount code get more orders on average?
/*among*/ SELECT avg(attributedOrders) FROM messageReport GROUP BY hasDiscountCode
--? SMS vs MMS revenue this year
/*among*/ SELECT sum(attributedRevenue) FROM messageReport WHERE year(sentAt)=2025 AND channel IN ('SMS','MMS') GROUP BY channel
--? Did we spend more in March than February?
/*among*/ SELECT sum(sendCostUsd) FROM messageReport WHERE sentAt>='2025-02-01' GROUP BY month(sentAt)
--? Top 5 campaigns by revenue
SELECT campaignName FROM messageReport ORDER BY attributedRevenue DESC LIMIT 5
--? which audience has the best click rate
/*first*/ SELECT audienceName FROM messageReport GROUP BY 1 ORDER BY sum(uniqueClicks)/sum(delivered) DESC
--? Which campaign caused the most opt outs?
/*first*/ SELECT campaignName FROM messageReport ORDER BY optOuts DESC
--? who sent the fewest campaigns in 2024
/*first*/ SELECT createdBy FROM messageReport WHERE year(sentAt)=2024 GROUP BY 1 ORDER BY count(*)
--? revenue this year >> by country
SELECT sum(attributedRevenue) FROM messageReport WHERE year(sentAt)=2025 GROUP BY countryCode
--? Top 5 campaigns by revenue >> what did they make altogether?
SELECT sum(attributedRevenue) FROM (FROM messageReport ORDER BY attributedRevenue DESC LIMIT 5)
--? opt outs in February >> what about clicks
SELECT sum(uniqueClicks) FROM messageReport WHERE strftime(sentAt,'%Y%m')='202502'
--? What's our open rate?
--? how many replies did we get last month
