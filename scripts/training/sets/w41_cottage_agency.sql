-- today: 2025-10-06
CREATE TABLE cottages AS SELECT 'C'||(100+i) AS prop_ref, ['Bramble','Curlew','Driftwood','Foxglove','Heron','Samphire','Tamarisk','Puffin'][1+i%8]||' '||['Cottage','Barn','Lodge','House'][1+i//8] AS prop_name, pick(i,'v',['St Ives','Padstow','Fowey','Bude','Looe']) AS village, num(i,'b',1,5) AS beds, beds*2 AS sleeps, if(rnd(i,'h')<.35,'Y','N') AS hot_tub, if(rnd(i,'d')<.6,'Y','N') AS dogs_ok, pick(i,'o',['Mrs Trevail','Penrose Estates','Mr Angove','Dr Keast','Ms Rowe','Hocking Trust']) AS owner_name FROM range(32) t(i);
CREATE TABLE bookings AS SELECT 50000+i AS booking_no, prop_ref, arr-num(i,'l',3,220)::INT AS booked_on, arr AS arrival, arr+n::INT AS departure, n AS nights, num(i,'a',1,sleeps) AS adults, if(dogs_ok='Y' AND rnd(i,'g')<.4,num(i,'gg',1,2),0) AS dogs, pick(i,'s',['Website','Airbnb','Phone','Vrbo']) AS source, if(rnd(i,'x')<.09,'Cancelled','Departed') AS status, round(n*(50+beds*28)*if(month(arr) IN (7,8),1.6,1)*(.9+rnd(i,'r')*.2),2) AS rent_gbp, 35+beds*10 AS cleaning_fee, if(status='Cancelled',0,round(rent_gbp*.18,2)) AS agency_comm, if(status='Cancelled',0,rent_gbp-agency_comm) AS owner_payout, if(status='Departed' AND rnd(i,'q')<.6,pick(i,'z',[5,4,5,3,2]),NULL) AS review_stars FROM (SELECT i, DATE '2024-01-05'+((i//32)*10+num(i,'j',0,3))::INT AS arr, pick(i,'n',[7,3,4,2,5]) AS n, 'C'||(100+i%32) AS prop_ref FROM range(2016) t(i) WHERE rnd(i,'k')<.78) JOIN cottages USING(prop_ref) ORDER BY i;
--? How many cottages do we have in Padstow?
SELECT count(*) FROM cottages WHERE village='Padstow'
--? total rent last month
SELECT sum(rent_gbp) FROM bookings WHERE arrival>='2025-09-01' AND status='Departed'
SELECT sum(rent_gbp) FROM bookings WHERE arrival>='2025-09-01'
--? bookings by source
SELECT count(*) FROM bookings GROUP BY source
SELECT count(*) FROM bookings WHERE status='Departed' GROUP BY source
--? Our commission this year
SELECT sum(agency_comm) FROM bookings WHERE year(arrival)=2025
SELECT sum(agency_comm) FROM bookings WHERE year(booked_on)=2025
--? Average review for Heron Barn?
SELECT avg(review_stars) FROM bookings JOIN cottages USING(prop_ref) WHERE prop_name='Heron Barn'
--? how many airbnb bookings were cancelled
SELECT count(*) FROM bookings WHERE source='Airbnb' AND status='Cancelled'
--? nights by village for 2024 arrivals
SELECT sum(nights) FROM bookings JOIN cottages USING(prop_ref) WHERE year(arrival)=2024 GROUP BY village
SELECT sum(nights) FROM bookings JOIN cottages USING(prop_ref) WHERE year(arrival)=2024 AND status='Departed' GROUP BY village
--? How long do people usually stay?
SELECT avg(nights) FROM bookings
SELECT avg(nights) FROM bookings WHERE status='Departed'
SELECT median(nights) FROM bookings
--? what's our average lead time
SELECT avg(arrival-booked_on) FROM bookings
SELECT avg(arrival-booked_on) FROM bookings WHERE status='Departed'
--? How many of our places are pet friendly?
SELECT count(*) FROM cottages WHERE dogs_ok='Y'
--? how much have we passed on to Mr Angove
SELECT sum(owner_payout) FROM bookings JOIN cottages USING(prop_ref) WHERE owner_name='Mr Angove'
--? Which place do guests like least?
/*first*/ SELECT prop_name FROM bookings JOIN cottages USING(prop_ref) GROUP BY 1 ORDER BY avg(review_stars)
--? cancellation rate by source
SELECT avg((status='Cancelled')::INT) FROM bookings GROUP BY source
--? What share of bookings bring a dog?
/*among*/ SELECT avg((dogs>0)::INT) FROM bookings
/*among*/ SELECT avg((dogs>0)::INT) FROM bookings WHERE status='Departed'
--? rent per night in Fowey
SELECT sum(rent_gbp)/sum(nights) FROM bookings JOIN cottages USING(prop_ref) WHERE village='Fowey'
SELECT sum(rent_gbp)/sum(nights) FROM bookings JOIN cottages USING(prop_ref) WHERE village='Fowey' AND status='Departed'
SELECT avg(rent_gbp/nights) FROM bookings JOIN cottages USING(prop_ref) WHERE village='Fowey'
--? Do hot tub cottages get better reviews?
/*among*/ SELECT avg(review_stars) FROM bookings JOIN cottages USING(prop_ref) GROUP BY hot_tub
--? arrivals by month this year
SELECT count(*) FROM bookings WHERE year(arrival)=2025 GROUP BY month(arrival)
SELECT count(*) FROM bookings WHERE year(arrival)=2025 AND status='Departed' GROUP BY month(arrival)
--? commission August 2025 vs August 2024
/*among*/ SELECT sum(agency_comm) FROM bookings WHERE month(arrival)=8 GROUP BY year(arrival)
--? Top 3 cottages by rent
SELECT prop_name FROM bookings JOIN cottages USING(prop_ref) GROUP BY 1 ORDER BY sum(rent_gbp) DESC LIMIT 3
SELECT prop_name FROM bookings JOIN cottages USING(prop_ref) WHERE status='Departed' GROUP BY 1 ORDER BY sum(rent_gbp) DESC LIMIT 3
--? which owner has the most properties
/*first*/ SELECT owner_name FROM cottages GROUP BY 1 ORDER BY count(*) DESC
--? How many cottages do we have in Padstow? >> and St Ives?
SELECT count(*) FROM cottages WHERE village='St Ives'
--? Our commission this year >> split by village
SELECT sum(agency_comm) FROM bookings JOIN cottages USING(prop_ref) WHERE year(arrival)=2025 GROUP BY village
SELECT sum(agency_comm) FROM bookings JOIN cottages USING(prop_ref) WHERE year(booked_on)=2025 GROUP BY village
--? how many airbnb bookings were cancelled >> how much rent was that
SELECT sum(rent_gbp) FROM bookings WHERE source='Airbnb' AND status='Cancelled'
--? How many guests came from Germany?
--? what did we spend on repairs at Heron Barn
