-- today: 2025-10-06
-- weight: 3
-- offers: false
CREATE TABLE cottages AS SELECT j AS propertyId, ['Gull','Heather','Puffin','Bracken','Driftwood','Foxglove'][j%6+1]||' '||['Cottage','Lodge','Barn'][j//6+1] AS propertyName, ['Cornwall','Devon','Lake District','Norfolk'][j%4+1] AS area, num(j,'s',1,4)*2 AS sleeps, rnd(j,'h')<.4 AS hasHotTub, pick(j,'o',['Mrs Arkwright','Mr Dunmore','Tregenna Estates','Ms Okoro']) AS ownerName FROM range(0,18) t(j);
CREATE TABLE reservations AS SELECT 'HM'||upper(left(md5(j||'-'||w),7)) AS confirmationCode, j AS propertyId, j*100+w AS guestId, DATE '2024-01-05'+(w*7)::INT-num(guestId,'bk',3,200)::INT AS bookedOn, DATE '2024-01-05'+(w*7)::INT+num(guestId,'of',0,1)::INT AS checkIn, num(guestId,'n',2,6) AS nights, checkIn+nights::INT AS checkOut, num(guestId,'g',1,sleeps) AS guests, pick(guestId,'c',['Airbnb','Direct','Booking.com','Vrbo']) AS channel, CASE WHEN rnd(guestId,'x')<.1 THEN 'cancelled' ELSE 'completed' END AS status, round((55+sleeps*17+hasHotTub::INT*30)*(1+.5*sin(pi()*dayofyear(checkIn)/366))*(.9+rnd(guestId,'r')*.2)) AS nightlyRate, CASE WHEN status='cancelled' THEN 0 ELSE 35+sleeps*6 END AS cleaningFee, CASE WHEN status='cancelled' THEN 0 ELSE nightlyRate*nights+cleaningFee END AS grossRevenue, round(grossRevenue*CASE channel WHEN 'Direct' THEN 0 WHEN 'Vrbo' THEN .08 ELSE .15 END,2) AS channelFee, round((grossRevenue-channelFee-cleaningFee)*.8,2) AS ownerPayout, CASE WHEN status='completed' AND rnd(guestId,'q')<.7 THEN pick(guestId,'q2',[5,5,4,4,3,2]) END AS reviewScore FROM (SELECT propertyId j,* EXCLUDE(propertyId) FROM cottages),range(0,90) u(w) WHERE rnd(j||'-'||w,'k')<.75;
--? Revenue last month
SELECT sum(grossRevenue) FROM reservations JOIN cottages USING(propertyId) WHERE strftime(checkIn,'%Y-%m')='2025-09'
--? Revenue last month >> by channel
SELECT sum(grossRevenue) FROM reservations JOIN cottages USING(propertyId) WHERE strftime(checkIn,'%Y-%m')='2025-09' GROUP BY channel
--? How many bookings has Gull Cottage had this year?
SELECT count(*) FROM reservations JOIN cottages USING(propertyId) WHERE propertyName='Gull Cottage' AND year(checkIn)=2025 AND 1
SELECT count(*) FROM reservations JOIN cottages USING(propertyId) WHERE propertyName='Gull Cottage' AND year(checkIn)=2025 AND status='completed'
SELECT count(*) FROM reservations JOIN cottages USING(propertyId) WHERE propertyName='Gull Cottage' AND year(bookedOn)=2025 AND 1
SELECT count(*) FROM reservations JOIN cottages USING(propertyId) WHERE propertyName='Gull Cottage' AND year(bookedOn)=2025 AND status='completed'
--? average nightly rate in Cornwall
SELECT avg(nightlyRate) FROM reservations JOIN cottages USING(propertyId) WHERE area='Cornwall' AND 1
SELECT avg(nightlyRate) FROM reservations JOIN cottages USING(propertyId) WHERE area='Cornwall' AND status='completed'
--? average nightly rate in Cornwall >> and Devon?
SELECT avg(nightlyRate) FROM reservations JOIN cottages USING(propertyId) WHERE area='Devon' AND 1
SELECT avg(nightlyRate) FROM reservations JOIN cottages USING(propertyId) WHERE area='Devon' AND status='completed'
--? Owner payouts by owner in 2024
SELECT sum(ownerPayout) FROM reservations JOIN cottages USING(propertyId) WHERE year(checkIn)=2024 GROUP BY ownerName
--? how many cancellations this year
SELECT count(*) FROM reservations JOIN cottages USING(propertyId) WHERE status='cancelled' AND year(checkIn)=2025
--? Nights stayed in August
SELECT sum(nights) FROM reservations JOIN cottages USING(propertyId) WHERE strftime(checkIn,'%Y-%m')='2025-08' AND status='completed'
--? Average review score by area
SELECT avg(reviewScore) FROM reservations JOIN cottages USING(propertyId) GROUP BY area
--? How many properties have a hot tub?
SELECT count(*) FROM cottages WHERE hasHotTub
--? total cleaning fees in 2025
SELECT sum(cleaningFee) FROM reservations JOIN cottages USING(propertyId) WHERE year(checkIn)=2025
--? Channel fees paid to Airbnb
SELECT sum(channelFee) FROM reservations JOIN cottages USING(propertyId) WHERE channel='Airbnb'
--? How far ahead do people book?
SELECT avg(checkIn-bookedOn) FROM reservations JOIN cottages USING(propertyId)
SELECT avg(checkIn-bookedOn) FROM reservations JOIN cottages USING(propertyId) WHERE status='completed'
--? What's the average length of stay?
SELECT avg(nights) FROM reservations JOIN cottages USING(propertyId)
SELECT avg(nights) FROM reservations JOIN cottages USING(propertyId) WHERE status='completed'
--? Which place do visitors like best?
/*first*/ SELECT propertyName FROM reservations JOIN cottages USING(propertyId) GROUP BY propertyName ORDER BY avg(reviewScore) DESC NULLS LAST
--? Cancellation rate by channel
SELECT count(*) FILTER (WHERE status='cancelled')/count(*) FROM reservations JOIN cottages USING(propertyId) GROUP BY channel
--? What share of bookings are direct?
/*among*/ SELECT count(*) FILTER (WHERE channel='Direct')/count(*) FROM reservations JOIN cottages USING(propertyId)
/*among*/ SELECT count(*) FILTER (WHERE channel='Direct')/count(*) FROM reservations JOIN cottages USING(propertyId) WHERE status='completed'
--? channel fees as a percent of revenue
/*among*/ SELECT sum(channelFee)/sum(grossRevenue) FROM reservations JOIN cottages USING(propertyId)
--? What percent of revenue comes from Norfolk?
/*among*/ SELECT sum(grossRevenue) FILTER (WHERE area='Norfolk')/sum(grossRevenue) FROM reservations JOIN cottages USING(propertyId)
--? Monthly revenue this year
SELECT sum(grossRevenue) FROM reservations JOIN cottages USING(propertyId) WHERE year(checkIn)=2025 GROUP BY date_trunc('month',checkIn)
--? July revenue vs July last year
/*among*/ SELECT (SELECT sum(grossRevenue) FROM reservations JOIN cottages USING(propertyId) WHERE strftime(checkIn,'%Y-%m')='2025-07'), (SELECT sum(grossRevenue) FROM reservations JOIN cottages USING(propertyId) WHERE strftime(checkIn,'%Y-%m')='2024-07')
/*among*/ SELECT (SELECT sum(grossRevenue) FROM reservations JOIN cottages USING(propertyId) WHERE strftime(checkIn,'%Y-%m')='2025-07')-(SELECT sum(grossRevenue) FROM reservations JOIN cottages USING(propertyId) WHERE strftime(checkIn,'%Y-%m')='2024-07')
/*among*/ SELECT (SELECT sum(grossRevenue) FROM reservations JOIN cottages USING(propertyId) WHERE strftime(checkIn,'%Y-%m')='2025-07')/(SELECT sum(grossRevenue) FROM reservations JOIN cottages USING(propertyId) WHERE strftime(checkIn,'%Y-%m')='2024-07')-1
--? Do hot tub properties get a higher nightly rate?
/*among*/ SELECT (SELECT avg(nightlyRate) FROM reservations JOIN cottages USING(propertyId) WHERE hasHotTub), (SELECT avg(nightlyRate) FROM reservations JOIN cottages USING(propertyId) WHERE NOT hasHotTub)
/*among*/ SELECT (SELECT avg(nightlyRate) FROM reservations JOIN cottages USING(propertyId) WHERE hasHotTub)-(SELECT avg(nightlyRate) FROM reservations JOIN cottages USING(propertyId) WHERE NOT hasHotTub)
/*among*/ SELECT (SELECT avg(nightlyRate) FROM reservations JOIN cottages USING(propertyId) WHERE status='completed' AND hasHotTub), (SELECT avg(nightlyRate) FROM reservations JOIN cottages USING(propertyId) WHERE status='completed' AND NOT hasHotTub)
/*among*/ SELECT (SELECT avg(nightlyRate) FROM reservations JOIN cottages USING(propertyId) WHERE status='completed' AND hasHotTub)-(SELECT avg(nightlyRate) FROM reservations JOIN cottages USING(propertyId) WHERE status='completed' AND NOT hasHotTub)
--? Airbnb vs Booking.com number of bookings
/*among*/ SELECT (SELECT count(*) FROM reservations JOIN cottages USING(propertyId) WHERE channel='Airbnb'), (SELECT count(*) FROM reservations JOIN cottages USING(propertyId) WHERE channel='Booking.com')
/*among*/ SELECT (SELECT count(*) FROM reservations JOIN cottages USING(propertyId) WHERE channel='Airbnb')-(SELECT count(*) FROM reservations JOIN cottages USING(propertyId) WHERE channel='Booking.com')
/*among*/ SELECT (SELECT count(*) FROM reservations JOIN cottages USING(propertyId) WHERE status='completed' AND channel='Airbnb'), (SELECT count(*) FROM reservations JOIN cottages USING(propertyId) WHERE status='completed' AND channel='Booking.com')
/*among*/ SELECT (SELECT count(*) FROM reservations JOIN cottages USING(propertyId) WHERE status='completed' AND channel='Airbnb')-(SELECT count(*) FROM reservations JOIN cottages USING(propertyId) WHERE status='completed' AND channel='Booking.com')
--? Top 5 properties by revenue
SELECT propertyName FROM reservations JOIN cottages USING(propertyId) GROUP BY propertyName ORDER BY sum(grossRevenue) DESC NULLS LAST LIMIT 5
--? Top 5 properties by revenue >> this year only
SELECT propertyName FROM reservations JOIN cottages USING(propertyId) WHERE year(checkIn)=2025 GROUP BY propertyName ORDER BY sum(grossRevenue) DESC NULLS LAST LIMIT 5
--? Which area earns the least?
/*first*/ SELECT area FROM reservations JOIN cottages USING(propertyId) GROUP BY area ORDER BY sum(grossRevenue) ASC NULLS LAST
--? Which channel has the best reviews?
/*first*/ SELECT channel FROM reservations JOIN cottages USING(propertyId) GROUP BY channel ORDER BY avg(reviewScore) DESC NULLS LAST
--? Which owner have we paid the most?
/*first*/ SELECT ownerName FROM reservations JOIN cottages USING(propertyId) GROUP BY ownerName ORDER BY sum(ownerPayout) DESC NULLS LAST
--? Which countries do our guests come from?
--? repair costs by property
