-- today: 2025-01-03
-- weight: 3
-- offers: false
CREATE TABLE hirers AS FROM (VALUES ('H1','Little Acorns Playgroup','Community'),('H2','Zumba with Jo','Commercial'),('H3','Scouts','Community'),('H4','Bridge Club','Community'),('H5','Kick Karate','Commercial'),('H6','Parish Council','Statutory')) t("Hirer ID",Hirer,Tariff);
CREATE TABLE lets AS SELECT i+1 "Let No", DATE '2023-01-01'+num(i,'d',0,730)::INT "Date", dayname("Date") "Day", pick(i,'h',['H1','H2','H3','H4','H5','H6']) "Hirer ID", pick(i,'r',['Main Hall','Annexe','Committee Room']) Room, pick(i,'s',['Evening','Morning','Afternoon']) Slot, num(i,'u',1,5) Hrs, if("Hirer ID" IN('H2','H5'),18,11) "£/hr", Hrs*"£/hr" Charge, if(rnd(i,'p')<.08,0,Charge) Received, num(i,'a',5,60) "Est. Attendance", if(rnd(i,'k')<.3,'Y','N') "Kitchen?" FROM range(1300) t(i);
--? Hire charges in 2024
SELECT sum(Charge) FROM lets WHERE year("Date")=2024
--? hours booked by room
SELECT sum(Hrs) FROM lets GROUP BY Room
--? How many bookings last month?
SELECT count(*) FROM lets WHERE "Date">='2024-12-01'
--? How much have the Scouts paid us?
SELECT sum(Received) FROM lets WHERE "Hirer ID"='H3'
--? average attendance at zumba
SELECT avg("Est. Attendance") FROM lets WHERE "Hirer ID"='H2'
--? how many Saturday evening bookings
SELECT count(*) FROM lets WHERE "Day"='Saturday' AND Slot='Evening'
--? charges by tariff
SELECT sum(Charge) FROM lets JOIN hirers USING("Hirer ID") GROUP BY Tariff
--? What hourly rate does karate pay?
SELECT avg("£/hr") FROM lets WHERE "Hirer ID"='H5'
--? How much are we owed?
SELECT sum(Charge-Received) FROM lets
--? what was our footfall in 2024
SELECT sum("Est. Attendance") FROM lets WHERE year("Date")=2024
--? Who's our best customer?
/*first*/ SELECT Hirer FROM lets JOIN hirers USING("Hirer ID") GROUP BY 1 ORDER BY sum(Charge) DESC
/*first*/ SELECT Hirer FROM lets JOIN hirers USING("Hirer ID") GROUP BY 1 ORDER BY count(*) DESC
--? how long is a typical session?
SELECT avg(Hrs) FROM lets
SELECT median(Hrs) FROM lets
--? What share of bookings use the kitchen?
/*among*/ SELECT avg(("Kitchen?"='Y')::INT) FROM lets
--? percent of charges collected
/*among*/ SELECT sum(Received)/sum(Charge) FROM lets
--? commercial share of hours
/*among*/ SELECT sum(Hrs) FILTER("£/hr"=18)/sum(Hrs) FROM lets
--? hours booked 2023 vs 2024
/*among*/ SELECT sum(Hrs) FROM lets GROUP BY year("Date")
--? Monthly charges for 2024
SELECT sum(Charge) FROM lets WHERE year("Date")=2024 GROUP BY month("Date")
--? Do we get more bookings in mornings or afternoons?
/*among*/ SELECT count(*) FROM lets WHERE Slot<>'Evening' GROUP BY Slot
--? Which day of the week has most hours booked?
/*first*/ SELECT "Day" FROM lets GROUP BY 1 ORDER BY sum(Hrs) DESC
--? top 3 hirers by hours
SELECT Hirer FROM lets JOIN hirers USING("Hirer ID") GROUP BY 1 ORDER BY sum(Hrs) DESC LIMIT 3
--? Hire charges in 2024 >> annexe only
SELECT sum(Charge) FROM lets WHERE year("Date")=2024 AND Room='Annexe'
--? How much have the Scouts paid us? >> and the bridge club?
SELECT sum(Received) FROM lets WHERE "Hirer ID"='H4'
--? How many bookings last month? >> by room
SELECT count(*) FROM lets WHERE "Date">='2024-12-01' GROUP BY Room
--? What does heating cost us?
--? how many bookings were cancelled
