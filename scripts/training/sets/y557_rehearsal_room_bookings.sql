-- today: 2025-09-02
-- weight: 3
CREATE TABLE rooms AS FROM (VALUES (1,'Attic',4,12),(2,'Basement',6,16),(3,'Live Room',12,28),(4,'Drum Booth',2,9)) t(roomId,roomName,capacity,hourlyRate);
CREATE TABLE bands AS SELECT i AS bandId, ['Red Foxes','Slow Tide','Paper Moons','Gravel','The Lamps','Night Bus','Hollow Oak','Static Bloom','Two Rivers'][i] AS bandName, ['Rock','Jazz','Folk'][1+i%3] AS genre, i%2=0 AS isMember FROM range(1,10) t(i);
CREATE TABLE bookings AS SELECT i AS bookingId, pick(i,'r',[2,1,3,4]) AS roomId, pick(i,'b',[3,1,2,4,5,6,7,8,9]) AS bandId, DATE '2024-01-01'+num(i,'d',0,608)::INT AS sessionDate, sessionDate-num(i,'l',0,30)::INT AS bookedOn, pick(i,'s',['attended','attended','attended','attended','cancelled','no_show']) AS status, num(i,'h',1,5) AS hours, CASE WHEN status='cancelled' THEN 0 ELSE hours*[12,16,28,9][roomId] END AS amountCharged, pick(i,'v',['online','phone','walk-in']) AS bookedVia FROM range(1,1201) t(i);
CREATE VIEW _v AS SELECT *,sessionDate d,amountCharged a,status s FROM bookings JOIN rooms USING(roomId) JOIN bands USING(bandId);
--? Revenue last month
SELECT sum(a) FROM _v WHERE d>='2025-08-01'
--? bookings by room
SELECT count(*) FROM _v GROUP BY roomId
SELECT count(*) FROM _v WHERE s<>'cancelled' GROUP BY roomId
--? How many cancellations this year?
SELECT count(*) FROM _v WHERE s='cancelled' AND year(d)=2025
--? What have we charged Slow Tide in total?
SELECT sum(a) FROM _v WHERE bandId=2
--? average hours per booking
SELECT avg(hours) FROM _v
SELECT avg(hours) FROM _v WHERE s<>'cancelled'
--? What's the hourly rate for the Attic?
SELECT hourlyRate FROM rooms WHERE roomId=1
--? How many bands are members?
SELECT count(*) FROM bands WHERE isMember
--? revenue by genre
SELECT sum(a) FROM _v GROUP BY genre
--? Live Room revenue in 2024
SELECT sum(a) FROM _v WHERE roomId=3 AND year(d)=2024
--? no shows in June
SELECT count(*) FROM _v WHERE s='no_show' AND year(d)=2025 AND month(d)=6
--? Hours attended by jazz bands
SELECT sum(hours) FROM _v WHERE s='attended' AND genre='Jazz'
--? Who stands us up most often?
/*first*/ SELECT bandName FROM _v WHERE s='no_show' GROUP BY 1 ORDER BY count(*) DESC
--? how far ahead do people reserve?
SELECT avg(d-bookedOn) FROM _v
--? Cancellation rate
/*among*/ SELECT avg((s='cancelled')::INT) FROM _v
--? no-show rate by room
SELECT avg((s='no_show')::INT) FROM _v GROUP BY roomId
--? What share of revenue comes from members?
/*among*/ SELECT sum(a*isMember::INT)/sum(a) FROM _v
--? percent booked online
/*among*/ SELECT avg((bookedVia='online')::INT) FROM _v
--? Monthly revenue this year
SELECT sum(a) FROM _v WHERE year(d)=2025 GROUP BY month(d)
--? Attic vs Basement revenue
/*among*/ SELECT sum(a) FROM _v WHERE roomId<3 GROUP BY roomId
--? revenue July 2025 against July 2024
/*among*/ SELECT sum(a) FROM _v WHERE month(d)=7 GROUP BY year(d)
--? cancellations per quarter in 2024
SELECT count(*) FROM _v WHERE s='cancelled' AND year(d)=2024 GROUP BY quarter(d)
--? Which room earns most?
/*first*/ SELECT roomName FROM _v GROUP BY 1 ORDER BY sum(a) DESC
--? top 3 bands by spend
SELECT bandName FROM _v GROUP BY 1 ORDER BY sum(a) DESC LIMIT 3
--? Best day of the week for revenue
/*first*/ SELECT dayname(d) FROM _v GROUP BY 1 ORDER BY sum(a) DESC
--? Which room gets the fewest bookings?
/*first*/ SELECT roomName FROM _v GROUP BY 1 ORDER BY count(*)
--? Revenue last month >> by room
SELECT sum(a) FROM _v WHERE d>='2025-08-01' GROUP BY roomId
--? How many cancellations this year? >> and last year
SELECT count(*) FROM _v WHERE s='cancelled' AND year(d)=2024
--? Live Room revenue in 2024 >> what about the Drum Booth?
SELECT sum(a) FROM _v WHERE roomId=4 AND year(d)=2024
--? Which room has the best reviews?
--? what do we pay for electricity
