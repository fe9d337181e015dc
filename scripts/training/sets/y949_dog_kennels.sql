-- today: 2025-09-03
-- weight: 3
-- offers: false
CREATE TABLE stays AS SELECT 'BK'||(4000+i) "Booking Ref", DATE '2024-01-01'+num(i,'d',0,594)::INT Arrival, num(i,'n',1,14) Nights, Arrival+Nights::INT Departure, pick(i,'o',['Hall','Patel','Reid','Okoro','Shaw','Lunn','Marsh','Dean'])||', '||pick(i,'f',['J','A','M','S']) "Owner", pick(i,'p',['Bella','Milo','Luna','Rex','Poppy','Ted']) "Pet Name", pick(i,'s',['Dog','Dog','Cat','Rabbit']) Species, pick(i,'r',['Standard','Deluxe','Heated Suite']) "Run Type", CASE "Run Type" WHEN 'Standard' THEN 22 WHEN 'Deluxe' THEN 28 ELSE 35 END "Nightly Rate", pick(i,'x',[0,0,10,25]) Extras, Nights*"Nightly Rate"+Extras Total, if(rnd(i,'b')<.07,Total-20,0) Balance, if(rnd(i,'m')<.2,'Y','N') Meds, pick(i,'v',['Phone','Website','Walk-in']) "Booked Via" FROM range(900) t(i);
--? How many bookings arrived in July 2025?
SELECT count(*) FROM stays WHERE Arrival BETWEEN '2025-07-01' AND '2025-07-31'
--? total income this year
SELECT sum(Total) FROM stays WHERE year(Arrival)=2025
SELECT sum(Total) FROM stays WHERE year(Departure)=2025
--? Bookings by type of animal
SELECT count(*) FROM stays GROUP BY Species
--? average bill for a cat
SELECT avg(Total) FROM stays WHERE Species='Cat'
--? How many nights have we sold in deluxe runs?
SELECT sum(Nights) FROM stays WHERE "Run Type"='Deluxe'
--? extras total 2024
SELECT sum(Extras) FROM stays WHERE year(Arrival)=2024
SELECT sum(Extras) FROM stays WHERE year(Departure)=2024
--? How many rabbit bookings came by phone?
SELECT count(*) FROM stays WHERE Species='Rabbit' AND "Booked Via"='Phone'
--? What's our nightly rate for a heated suite?
SELECT 35 FROM stays LIMIT 1
--? How much are we still owed?
SELECT sum(Balance) FROM stays
--? how long do dogs usually board for?
SELECT avg(Nights) FROM stays WHERE Species='Dog'
SELECT median(Nights) FROM stays WHERE Species='Dog'
--? Who's our biggest spender?
/*first*/ SELECT "Owner" FROM stays GROUP BY 1 ORDER BY sum(Total) DESC
--? how many stays needed tablets given?
SELECT count(*) FROM stays WHERE Meds='Y'
--? What share of bookings are made online?
/*among*/ SELECT avg(("Booked Via"='Website')::INT) FROM stays
--? percent of revenue from cats
/*among*/ SELECT sum(Total) FILTER(Species='Cat')/sum(Total) FROM stays
--? Extras as a share of total income
/*among*/ SELECT sum(Extras)/sum(Total) FROM stays
--? monthly arrivals in 2024
SELECT count(*) FROM stays WHERE year(Arrival)=2024 GROUP BY month(Arrival)
--? Do cats stay longer than dogs?
/*among*/ SELECT avg(Nights) FROM stays WHERE Species IN('Cat','Dog') GROUP BY Species
--? phone vs website revenue
/*among*/ SELECT sum(Total) FROM stays WHERE "Booked Via"<>'Walk-in' GROUP BY "Booked Via"
--? Which run type earns most?
/*first*/ SELECT "Run Type" FROM stays GROUP BY 1 ORDER BY sum(Total) DESC
--? top 3 owners by unpaid balance
SELECT "Owner" FROM stays GROUP BY 1 ORDER BY sum(Balance) DESC LIMIT 3
--? average bill for a cat >> and a dog?
SELECT avg(Total) FROM stays WHERE Species='Dog'
--? Bookings by type of animal >> only 2025 arrivals
SELECT count(*) FROM stays WHERE year(Arrival)=2025 GROUP BY Species
--? How many nights have we sold in deluxe runs? >> split by species
SELECT sum(Nights) FROM stays WHERE "Run Type"='Deluxe' GROUP BY Species
--? Which breed do we get most?
--? what did we spend on pet food last year
