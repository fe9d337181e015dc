-- today: 2025-06-04
CREATE TABLE tours AS FROM (VALUES ('ITL','Italian Lakes','Italy','Coach',8,1190),('SIC','Sicily Uncovered','Italy','Walking',10,1650),('DOU','Douro Discovery','Portugal','River Cruise',7,1890),('FJO','Fjords by Rail','Norway','Rail',9,2350),('AND','Classic Andalusia','Spain','Coach',7,1050),('CAM','Camino Highlights','Spain','Walking',12,1480),('JAP','Blossom Trail','Japan','Rail',14,4490),('RHI','Rhine Castles','Germany','River Cruise',6,1390)) t("Tour Code","Tour Name",Country,Style,Nights,"Brochure Price");
CREATE TABLE tour_bookings AS SELECT 'BK'||(60000+i) "Booking No",DATE '2023-06-01'+(i*731//2200)::INT "Booked On","Booked On"+num(i,'l',20,300)::INT "Departure Date",t."Tour Code",pick(i,'c',['Website','Phone','Travel Agent','Reader Offer']) "Source",pick(i,'k',['Dana','Marcus','Priya','Tom','Elise']) Consultant,pick(i,'p',[2,2,1,4,3]) Pax,IF(rnd(i,'d')<.3,Pax*num(i,'dd',2,8)*25,0) Discount,Pax*"Brochure Price"-Discount "Booking Value",IF(Source='Travel Agent',round("Booking Value"*.12,2),0) "Agent Commission",CASE WHEN rnd(i,'x')<.09 THEN 'Cancelled' WHEN "Departure Date"<'2025-06-01' THEN 'Travelled' ELSE 'Confirmed' END Status,IF(Status='Confirmed' AND "Departure Date">'2025-07-15',"Booking Value"-Pax*250,0) "Balance Due",IF(rnd(i,'r')<.37,'Yes','No') "Repeat Client",IF(rnd(i,'i')<.44,'Yes','No') "Insurance Taken",CASE WHEN Status='Travelled' AND rnd(i,'f')<.6 THEN pick(i,'fs',[9,10,8,7,6,4]) END "Feedback Score" FROM range(2200) x(i) JOIN tours t ON t."Tour Code"=pick(i,'t',['ITL','AND','DOU','RHI','FJO','SIC','CAM','JAP']) ORDER BY 1;
--? How many bookings did we take last month?
SELECT count(*) FROM tour_bookings JOIN tours USING("Tour Code") WHERE "Booked On">='2025-05-01'
SELECT count(*) FROM tour_bookings JOIN tours USING("Tour Code") WHERE "Booked On">='2025-05-01' AND Status<>'Cancelled'
--? booking value by country
SELECT sum("Booking Value") FROM tour_bookings JOIN tours USING("Tour Code") GROUP BY Country
SELECT sum("Booking Value") FROM tour_bookings JOIN tours USING("Tour Code") WHERE Status<>'Cancelled' GROUP BY Country
--? Average feedback score for river cruises
SELECT avg("Feedback Score") FROM tour_bookings JOIN tours USING("Tour Code") WHERE Style='River Cruise'
--? pax departing in July 2025
SELECT sum(Pax) FROM tour_bookings JOIN tours USING("Tour Code") WHERE strftime("Departure Date",'%Y%m')='202507'
SELECT sum(Pax) FROM tour_bookings JOIN tours USING("Tour Code") WHERE strftime("Departure Date",'%Y%m')='202507' AND Status<>'Cancelled'
--? Total discount given by Priya
SELECT sum(Discount) FROM tour_bookings JOIN tours USING("Tour Code") WHERE Consultant='Priya'
SELECT sum(Discount) FROM tour_bookings JOIN tours USING("Tour Code") WHERE Consultant='Priya' AND Status<>'Cancelled'
--? cancelled bookings by source
SELECT count(*) FROM tour_bookings JOIN tours USING("Tour Code") WHERE Status='Cancelled' GROUP BY Source
--? How many nights is Fjords by Rail?
SELECT Nights FROM tours WHERE "Tour Code"='FJO'
--? What do customers still owe us?
SELECT sum("Balance Due") FROM tour_bookings JOIN tours USING("Tour Code")
--? how far ahead do people book?
SELECT avg("Departure Date"-"Booked On") FROM tour_bookings JOIN tours USING("Tour Code")
SELECT avg("Departure Date"-"Booked On") FROM tour_bookings JOIN tours USING("Tour Code") WHERE Status<>'Cancelled'
--? Which holiday do guests enjoy most?
/*first*/ SELECT "Tour Name" FROM tour_bookings JOIN tours USING("Tour Code") GROUP BY 1 ORDER BY avg("Feedback Score") DESC
--? how many solo travellers have we had
SELECT count(*) FROM tour_bookings JOIN tours USING("Tour Code") WHERE Pax=1
SELECT count(*) FROM tour_bookings JOIN tours USING("Tour Code") WHERE Pax=1 AND Status<>'Cancelled'
SELECT count(*) FROM tour_bookings JOIN tours USING("Tour Code") WHERE Pax=1 AND Status='Travelled'
--? who's our best salesperson
/*first*/ SELECT Consultant FROM tour_bookings JOIN tours USING("Tour Code") GROUP BY 1 ORDER BY sum("Booking Value") DESC
--? Cancellation rate by tour
SELECT avg((Status='Cancelled')::INT) FROM tour_bookings JOIN tours USING("Tour Code") GROUP BY "Tour Name"
--? what percent take insurance
/*among*/ SELECT avg(("Insurance Taken"='Yes')::INT) FROM tour_bookings JOIN tours USING("Tour Code")
/*among*/ SELECT avg(("Insurance Taken"='Yes')::INT) FROM tour_bookings JOIN tours USING("Tour Code") WHERE Status<>'Cancelled'
--? Booking value per passenger
SELECT sum("Booking Value")/sum(Pax) FROM tour_bookings JOIN tours USING("Tour Code")
SELECT sum("Booking Value")/sum(Pax) FROM tour_bookings JOIN tours USING("Tour Code") WHERE Status<>'Cancelled'
--? monthly bookings taken in 2024
SELECT count(*) FROM tour_bookings JOIN tours USING("Tour Code") WHERE year("Booked On")=2024 GROUP BY month("Booked On")
SELECT count(*) FROM tour_bookings JOIN tours USING("Tour Code") WHERE year("Booked On")=2024 AND Status<>'Cancelled' GROUP BY month("Booked On")
--? Do repeat clients spend more per booking?
/*among*/ SELECT avg("Booking Value") FROM tour_bookings JOIN tours USING("Tour Code") GROUP BY "Repeat Client"
/*among*/ SELECT avg("Booking Value") FROM tour_bookings JOIN tours USING("Tour Code") WHERE Status<>'Cancelled' GROUP BY "Repeat Client"
--? Italy vs Spain number of bookings
/*among*/ SELECT count(*) FROM tour_bookings JOIN tours USING("Tour Code") WHERE Country IN ('Italy','Spain') GROUP BY Country
/*among*/ SELECT count(*) FROM tour_bookings JOIN tours USING("Tour Code") WHERE Country IN ('Italy','Spain') AND Status<>'Cancelled' GROUP BY Country
--? Top 3 tours by booking value
SELECT "Tour Name" FROM tour_bookings JOIN tours USING("Tour Code") GROUP BY 1 ORDER BY sum("Booking Value") DESC LIMIT 3
SELECT "Tour Name" FROM tour_bookings JOIN tours USING("Tour Code") WHERE Status<>'Cancelled' GROUP BY 1 ORDER BY sum("Booking Value") DESC LIMIT 3
--? which tour has the lowest brochure price
/*first*/ SELECT "Tour Name" FROM tours ORDER BY "Brochure Price"
--? Average feedback score for river cruises >> and walking tours?
SELECT avg("Feedback Score") FROM tour_bookings JOIN tours USING("Tour Code") WHERE Style='Walking'
--? cancelled bookings by source >> just Japan
SELECT count(*) FROM tour_bookings JOIN tours USING("Tour Code") WHERE Status='Cancelled' AND Country='Japan' GROUP BY Source
--? How many bookings did we take last month? >> by consultant
SELECT count(*) FROM tour_bookings JOIN tours USING("Tour Code") WHERE "Booked On">='2025-05-01' GROUP BY Consultant
SELECT count(*) FROM tour_bookings JOIN tours USING("Tour Code") WHERE "Booked On">='2025-05-01' AND Status<>'Cancelled' GROUP BY Consultant
--? What's our profit margin on Italian Lakes?
--? why do people cancel
