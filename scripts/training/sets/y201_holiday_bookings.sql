-- today: 2024-12-03
-- weight: 3
CREATE TABLE bookings AS SELECT 'BK'||(40000+i) bookingRef, DATE '2023-01-01'+num(i,'d',0,699)::INT bookedOn, bookedOn+num(i,'l',7,200)::INT departureDate, pick(i,'de',['Mallorca','Crete','Algarve','Tenerife','Antalya','Cancun','Dubai','Bali']) destination, CASE destination WHEN 'Crete' THEN 'Greece' WHEN 'Algarve' THEN 'Portugal' WHEN 'Antalya' THEN 'Turkey' WHEN 'Cancun' THEN 'Mexico' WHEN 'Dubai' THEN 'UAE' WHEN 'Bali' THEN 'Indonesia' ELSE 'Spain' END country, pick(i,'n',[7,10,14,4]) nights, pick(i,'a',[2,2,1,3,4]) adults, pick(i,'k',[0,0,0,1,2,3]) children, pick(i,'b',['All Inclusive','Half Board','Self Catering','B&B']) boardBasis, pick(i,'s',[4,3,5]) hotelStars, pick(i,'c',['Website','Phone','Travel Agent','App']) bookedVia, round((220+nights*hotelStars*14)*CASE WHEN destination IN ('Cancun','Dubai','Bali') THEN 1.8 ELSE 1 END*(0.85+rnd(i,'p')*0.3)) pricePerAdult, pricePerAdult*(adults+children*0.5) totalPrice, round(totalPrice*0.15,2) depositPaid, rnd(i,'in')<0.38 insuranceAdded, CASE WHEN rnd(i,'x')<0.11+0.08*(bookedVia='Website')::INT THEN 'Cancelled' WHEN departureDate+nights::INT<DATE '2024-12-01' THEN 'Completed' ELSE 'Confirmed' END status, CASE WHEN status='Cancelled' THEN pick(i,'r',['Change of plans','Illness','Found cheaper','Flight change']) END cancelReason FROM range(1,2201) t(i);
--? How many bookings did we take last month?
SELECT count(*) FROM bookings WHERE bookedOn>='2024-11-01'
SELECT count(*) FROM bookings WHERE bookedOn>='2024-11-01' AND status<>'Cancelled'
--? Revenue by destination
SELECT sum(totalPrice) FROM bookings  GROUP BY destination
SELECT sum(totalPrice) FROM bookings WHERE status<>'Cancelled' GROUP BY destination
--? average booking value
SELECT avg(totalPrice) FROM bookings
SELECT avg(totalPrice) FROM bookings WHERE status<>'Cancelled'
--? How many bookings to Spain departed in August?
SELECT count(*) FROM bookings WHERE country='Spain' AND month(departureDate)=8 AND year(departureDate)=2024
SELECT count(*) FROM bookings WHERE country='Spain' AND month(departureDate)=8 AND year(departureDate)=2024 AND status<>'Cancelled'
--? cancellations by reason
SELECT count(*) FROM bookings WHERE status='Cancelled' GROUP BY cancelReason
--? Total deposits taken this year
SELECT sum(depositPaid) FROM bookings WHERE year(bookedOn)=2024
SELECT sum(depositPaid) FROM bookings WHERE year(bookedOn)=2024 AND status<>'Cancelled'
--? How many 5 star all inclusive bookings?
SELECT count(*) FROM bookings WHERE hotelStars=5 AND boardBasis='All Inclusive'
SELECT count(*) FROM bookings WHERE hotelStars=5 AND boardBasis='All Inclusive' AND status<>'Cancelled'
--? How far ahead do people book?
SELECT avg(departureDate-bookedOn) FROM bookings
SELECT avg(departureDate-bookedOn) FROM bookings WHERE status<>'Cancelled'
SELECT median(departureDate-bookedOn) FROM bookings
SELECT median(departureDate-bookedOn) FROM bookings WHERE status<>'Cancelled'
--? How many passengers have we booked to Greece?
SELECT sum(adults+children) FROM bookings WHERE country='Greece'
SELECT sum(adults+children) FROM bookings WHERE country='Greece' AND status<>'Cancelled'
--? How long do people go away for?
SELECT avg(nights) FROM bookings
SELECT avg(nights) FROM bookings WHERE status<>'Cancelled'
SELECT median(nights) FROM bookings
SELECT median(nights) FROM bookings WHERE status<>'Cancelled'
--? Where do families go most?
/*first*/ SELECT destination FROM bookings WHERE children>0 GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT country FROM bookings WHERE children>0 GROUP BY 1 ORDER BY count(*) DESC
--? How much business did we lose to people pulling out?
SELECT sum(totalPrice) FROM bookings WHERE status='Cancelled'
SELECT sum(totalPrice-depositPaid) FROM bookings WHERE status='Cancelled'
--? Cancellation rate by channel
SELECT avg((status='Cancelled')::INT) FROM bookings GROUP BY bookedVia
--? What percent of bookings add insurance?
/*among*/ SELECT avg(insuranceAdded::INT) FROM bookings
/*among*/ SELECT avg(insuranceAdded::INT) FROM bookings WHERE status<>'Cancelled'
--? Spain's share of revenue
/*among*/ SELECT sum(totalPrice) FILTER(country='Spain')/sum(totalPrice) FROM bookings
/*among*/ SELECT sum(totalPrice) FILTER(country='Spain')/sum(totalPrice) FROM bookings WHERE status<>'Cancelled'
--? bookings per month this year
SELECT count(*) FROM bookings WHERE year(bookedOn)=2024 GROUP BY month(bookedOn)
SELECT count(*) FROM bookings WHERE year(bookedOn)=2024 AND status<>'Cancelled' GROUP BY month(bookedOn)
--? Is the average booking bigger by phone or on the app?
/*among*/ SELECT avg(totalPrice) FROM bookings WHERE bookedVia IN ('Phone','App') GROUP BY bookedVia
/*among*/ SELECT avg(totalPrice) FROM bookings WHERE bookedVia IN ('Phone','App') AND status<>'Cancelled' GROUP BY bookedVia
--? Value of bookings made in November vs November last year
/*among*/ SELECT a,b FROM (SELECT sum(totalPrice) FILTER(year(bookedOn)=2024) a,sum(totalPrice) FILTER(year(bookedOn)=2023) b FROM bookings WHERE month(bookedOn)=11)
/*among*/ SELECT a,b FROM (SELECT sum(totalPrice) FILTER(year(bookedOn)=2024) a,sum(totalPrice) FILTER(year(bookedOn)=2023) b FROM bookings WHERE month(bookedOn)=11 AND status<>'Cancelled')
/*among*/ SELECT a-b FROM (SELECT sum(totalPrice) FILTER(year(bookedOn)=2024) a,sum(totalPrice) FILTER(year(bookedOn)=2023) b FROM bookings WHERE month(bookedOn)=11)
/*among*/ SELECT a-b FROM (SELECT sum(totalPrice) FILTER(year(bookedOn)=2024) a,sum(totalPrice) FILTER(year(bookedOn)=2023) b FROM bookings WHERE month(bookedOn)=11 AND status<>'Cancelled')
/*among*/ SELECT a/b-1 FROM (SELECT sum(totalPrice) FILTER(year(bookedOn)=2024) a,sum(totalPrice) FILTER(year(bookedOn)=2023) b FROM bookings WHERE month(bookedOn)=11)
/*among*/ SELECT a/b-1 FROM (SELECT sum(totalPrice) FILTER(year(bookedOn)=2024) a,sum(totalPrice) FILTER(year(bookedOn)=2023) b FROM bookings WHERE month(bookedOn)=11 AND status<>'Cancelled')
--? Top 3 destinations by bookings
SELECT destination FROM bookings  GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
SELECT destination FROM bookings WHERE status<>'Cancelled' GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? Which country has the highest cancellation rate?
/*first*/ SELECT country FROM bookings GROUP BY 1 ORDER BY avg((status='Cancelled')::INT) DESC
--? How many bookings did we take last month? >> how many of those were cancelled?
SELECT count(*) FROM bookings WHERE bookedOn>='2024-11-01' AND status='Cancelled'
--? average booking value >> for Dubai
SELECT avg(totalPrice) FROM bookings WHERE destination='Dubai'
SELECT avg(totalPrice) FROM bookings WHERE destination='Dubai' AND status<>'Cancelled'
--? Total deposits taken this year >> and last year
SELECT sum(depositPaid) FROM bookings WHERE year(bookedOn)=2023
SELECT sum(depositPaid) FROM bookings WHERE year(bookedOn)=2023 AND status<>'Cancelled'
--? Which airline do we use most?
--? What's our profit on Bali holidays?
