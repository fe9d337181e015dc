-- today: 2025-01-04
CREATE TABLE ride_bookings AS SELECT DATE '2024-01-01'+num(i,'d',0,365)::INT "Date", make_time(pick(i,'h',[18,19,9,17,10,8,20,12,15,21,22,6,23,2]),num(i,'mi',0,59),num(i,'se',0,59)) "Time", 'CNR'||(700000+i) "Booking ID", pick(i,'s',['Completed','Completed','Completed','Completed','Cancelled by Driver','Cancelled by Customer','No Driver Found']) "Booking Status", 'CID'||num(i,'c',1000,2200) "Customer ID", pick(i,'v',['Auto','Go Mini','Go Sedan','Bike','Premier Sedan','XL']) "Vehicle Type", pick(i,'p',['Saket','Cyber Hub','IGI Airport','Dwarka','Karol Bagh','Noida Sector 18','Rohini','Nehru Place']) "Pickup Location", pick(i,'dr',['Connaught Place','IGI Airport','Saket','Lajpat Nagar','Dwarka','Cyber Hub','Hauz Khas']) "Drop Location", CASE WHEN "Booking Status"<>'No Driver Found' THEN num(i,'w',20,180)/10 END "Pickup Wait (min)", CASE WHEN "Booking Status"='Cancelled by Customer' THEN pick(i,'r',['Change of plans','Wrong Address','Driver not moving','AC not working']) END "Reason for cancelling by Customer", CASE WHEN "Booking Status"='Cancelled by Driver' THEN pick(i,'r',['Vehicle issue','Too many passengers','Personal reasons']) END "Driver Cancellation Reason", CASE WHEN "Booking Status"='Completed' THEN num(i,'k',150,4500)/100 END "Ride Distance", round(40+"Ride Distance"*num(i,'f',10,22)) "Booking Value", CASE WHEN "Booking Status"='Completed' THEN num(i,'a',30,50)/10 END "Driver Ratings", CASE WHEN "Booking Status"='Completed' THEN num(i,'b',35,50)/10 END "Customer Rating", CASE WHEN "Booking Status"='Completed' THEN pick(i,'pm',['UPI','Cash','Wallet','Credit Card','Debit Card']) END "Payment Method" FROM range(1,2801) t(i);
--? total revenue
SELECT sum("Booking Value") FROM ride_bookings
--? bookings by status
SELECT count(*) FROM ride_bookings GROUP BY "Booking Status"
--? completed rides in december
SELECT count(*) FROM ride_bookings WHERE "Booking Status"='Completed' AND month("Date")=12
--? avg fare by vehicle type
SELECT avg("Booking Value") FROM ride_bookings GROUP BY "Vehicle Type"
--? top reason customers cancel
/*first*/ SELECT "Reason for cancelling by Customer" FROM ride_bookings WHERE "Booking Status"='Cancelled by Customer' GROUP BY 1 ORDER BY count(*) DESC
--? how much was paid by UPI
SELECT sum("Booking Value") FROM ride_bookings WHERE "Payment Method"='UPI'
--? top 5 customers by spend
SELECT "Customer ID" FROM ride_bookings GROUP BY 1 ORDER BY sum("Booking Value") DESC LIMIT 5
--? average driver rating for premier sedan
SELECT avg("Driver Ratings") FROM ride_bookings WHERE "Vehicle Type"='Premier Sedan'
--? which pickup area has the longest average wait
/*first*/ SELECT "Pickup Location" FROM ride_bookings GROUP BY 1 ORDER BY avg("Pickup Wait (min)") DESC
--? how many bookings from Saket to the airport
SELECT count(*) FROM ride_bookings WHERE "Pickup Location"='Saket' AND "Drop Location"='IGI Airport'
--? what happened with CNR700345
SELECT "Booking Status" FROM ride_bookings WHERE "Booking ID"='CNR700345'
--? longest ride distance on a bike
/*among*/ SELECT max("Ride Distance") FROM ride_bookings WHERE "Vehicle Type"='Bike'
--? how many times was no driver found in Rohini
SELECT count(*) FROM ride_bookings WHERE "Booking Status"='No Driver Found' AND "Pickup Location"='Rohini'
--? unique customers
SELECT count(DISTINCT "Customer ID") FROM ride_bookings
--? cancellation rate
/*among*/ SELECT avg(("Booking Status" LIKE 'Cancelled%')::INT) FROM ride_bookings
--? revenue per km by vehicle type
SELECT sum("Booking Value")/sum("Ride Distance") FROM ride_bookings GROUP BY "Vehicle Type"
SELECT avg("Booking Value"/"Ride Distance") FROM ride_bookings GROUP BY "Vehicle Type"
--? completion rate by month
SELECT avg(("Booking Status"='Completed')::INT) FROM ride_bookings GROUP BY month("Date")
--? driver cancellations vs customer cancellations
/*among*/ SELECT count(*) FROM ride_bookings WHERE "Booking Status" LIKE 'Cancelled%' GROUP BY "Booking Status"
--? what % of revenue is cash
/*among*/ SELECT sum("Booking Value") FILTER("Payment Method"='Cash')/sum("Booking Value") FROM ride_bookings
--? How did revenue change from Q3 to Q4?
/*among*/ SELECT sum("Booking Value") FROM ride_bookings WHERE quarter("Date")>2 GROUP BY quarter("Date")
/*among*/ SELECT sum("Booking Value") FILTER(quarter("Date")=4)-sum("Booking Value") FILTER(quarter("Date")=3) FROM ride_bookings
/*among*/ SELECT sum("Booking Value") FILTER(quarter("Date")=4)/sum("Booking Value") FILTER(quarter("Date")=3)-1 FROM ride_bookings
--? how many bookings after 10pm
SELECT count(*) FROM ride_bookings WHERE hour("Time")>=22
SELECT count(*) FROM ride_bookings WHERE hour("Time")>=22 OR hour("Time")<5
--? busiest day of the week
/*first*/ SELECT dayname("Date") FROM ride_bookings GROUP BY 1 ORDER BY count(*) DESC
--? is wait time correlated with the driver's rating
/*among*/ SELECT corr("Pickup Wait (min)","Driver Ratings") FROM ride_bookings
--? how many customers booked at least 5 times
SELECT count(*) FROM (SELECT 1 FROM ride_bookings GROUP BY "Customer ID" HAVING count(*)>=5)
--? revenue by payment method >> for autos only
SELECT sum("Booking Value") FROM ride_bookings WHERE "Vehicle Type"='Auto' GROUP BY "Payment Method"
--? how many bookings in March >> how many of those were completed
SELECT count(*) FROM ride_bookings WHERE month("Date")=3 AND "Booking Status"='Completed'
--? bookings by pickup location >> by drop location instead
SELECT count(*) FROM ride_bookings GROUP BY "Drop Location"
--? which driver completed the most rides
--? total tips in november
--? average surge multiplier at the airport
