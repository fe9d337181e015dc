-- today: 2025-05-06
-- weight: 3
CREATE TABLE ticket_sales_extract AS SELECT upper(left(md5(i||'r'),8)) AS "Booking Ref", DATE '2024-11-01'+num(i,'d',0,180)::INT AS "Date of Travel", pick(i,'t',['Advance','Off-Peak','Anytime']) AS "Fare Product", "Date of Travel"-CASE WHEN "Fare Product"='Advance' THEN num(i,'l',1,28) ELSE 0 END::INT AS "Date of Issue", pick(i,'c',['Web','Mobile App','TVM','Ticket Office']) AS "Retail Channel", pick(i,'p',['Debit Card','Credit Card','Contactless']) AS "Method of Payment", pick(i,'r',['None','None','None','16-25','Senior','Disabled']) AS "Railcard", CASE WHEN rnd(i,'k')<.12 THEN 'First' ELSE 'Standard' END AS "Class of Travel", pick(i,'o',['London Paddington','Bristol Temple Meads','Reading','Cardiff Central']) AS "Origin Station", pick(i,'e',['Oxford','Bath Spa','Exeter St Davids','Swindon','Plymouth']) AS "Destination Station", lpad(num(i,'h',6,21)::VARCHAR,2,'0')||pick(i,'mm',[':00',':15',':30',':45']) AS "Sched Dep", round(num("Origin Station"||"Destination Station",'f',15,70)*CASE "Fare Product" WHEN 'Advance' THEN .55 WHEN 'Anytime' THEN 1.4 ELSE 1 END*CASE WHEN "Class of Travel"='First' THEN 1.8 ELSE 1 END,2)::DOUBLE AS "Undiscounted Fare (£)", round("Undiscounted Fare (£)"*CASE WHEN "Railcard"='None' THEN 1 ELSE .66 END,2) AS "Fare Paid (£)", CASE WHEN rnd(i,'s')<.05 THEN 'Cancelled' WHEN rnd(i,'s')<.21 THEN 'Delayed' ELSE 'On Time' END AS "Journey Status", CASE "Journey Status" WHEN 'Delayed' THEN num(i,'m',5,75) WHEN 'On Time' THEN 0 END AS "Arrival Delay Mins", CASE WHEN "Journey Status"<>'On Time' THEN pick(i,'w',['Signal Failure','Weather','Staff Shortage','Train Fault','Trespass']) END AS "Disruption Cause", CASE WHEN "Journey Status"<>'On Time' AND rnd(i,'q')<.55 THEN 'Yes' ELSE 'No' END AS "Refund Requested", CASE WHEN "Refund Requested"='Yes' THEN round("Fare Paid (£)"*CASE WHEN "Journey Status"='Cancelled' THEN 1 ELSE .5 END,2) END AS "Refund Amount (£)" FROM range(2700) t(i);
--? How many tickets did we sell in March?
SELECT count(*) FROM ticket_sales_extract WHERE month("Date of Issue")=3
--? Total ticket revenue
SELECT sum("Fare Paid (£)") FROM ticket_sales_extract
SELECT sum("Fare Paid (£)")-sum("Refund Amount (£)") FROM ticket_sales_extract
--? revenue by ticket type
SELECT sum("Fare Paid (£)") FROM ticket_sales_extract GROUP BY "Fare Product"
--? Average price of a first class ticket
SELECT avg("Fare Paid (£)") FROM ticket_sales_extract WHERE "Class of Travel"='First'
--? cancelled journeys last month
SELECT count(*) FROM ticket_sales_extract WHERE "Journey Status"='Cancelled' AND month("Date of Travel")=4
--? How many tickets from Reading to Oxford?
SELECT count(*) FROM ticket_sales_extract WHERE "Origin Station"='Reading' AND "Destination Station"='Oxford'
--? Number of delays by reason
SELECT count(*) FROM ticket_sales_extract WHERE "Journey Status"='Delayed' GROUP BY "Disruption Cause"
--? how many senior railcard tickets were bought on the app
SELECT count(*) FROM ticket_sales_extract WHERE "Railcard"='Senior' AND "Retail Channel"='Mobile App'
--? How much money have we given back to passengers?
SELECT sum("Refund Amount (£)") FROM ticket_sales_extract
--? When a train is late, how late is it on average?
SELECT avg("Arrival Delay Mins") FROM ticket_sales_extract WHERE "Journey Status"='Delayed'
--? what do we take through the ticket machines?
SELECT sum("Fare Paid (£)") FROM ticket_sales_extract WHERE "Retail Channel"='TVM'
--? Where are most people heading?
/*first*/ SELECT "Destination Station" FROM ticket_sales_extract GROUP BY 1 ORDER BY count(*) DESC
--? What percent of journeys run on time?
/*among*/ SELECT avg(("Journey Status"='On Time')::INT) FROM ticket_sales_extract
--? share of revenue from first class
/*among*/ SELECT sum("Fare Paid (£)") FILTER("Class of Travel"='First')/sum("Fare Paid (£)") FROM ticket_sales_extract
--? What proportion of delayed passengers ask for a refund?
/*among*/ SELECT avg(("Refund Requested"='Yes')::INT) FROM ticket_sales_extract WHERE "Journey Status"='Delayed'
--? Monthly revenue trend
SELECT sum("Fare Paid (£)") FROM ticket_sales_extract GROUP BY month("Date of Issue")
SELECT sum("Fare Paid (£)") FROM ticket_sales_extract GROUP BY month("Date of Travel")
--? advance vs anytime average fare
/*among*/ SELECT avg("Fare Paid (£)") FROM ticket_sales_extract WHERE "Fare Product" IN ('Advance','Anytime') GROUP BY "Fare Product"
/*among*/ SELECT avg("Undiscounted Fare (£)") FROM ticket_sales_extract WHERE "Fare Product" IN ('Advance','Anytime') GROUP BY "Fare Product"
--? Were there more cancellations in January or February?
/*among*/ SELECT count(*) FROM ticket_sales_extract WHERE "Journey Status"='Cancelled' AND month("Date of Travel") IN (1,2) GROUP BY month("Date of Travel")
--? Top 5 routes by revenue
SELECT "Origin Station","Destination Station" FROM ticket_sales_extract GROUP BY 1,2 ORDER BY sum("Fare Paid (£)") DESC LIMIT 5
--? Which cause costs us the most in refunds?
/*first*/ SELECT "Disruption Cause" FROM ticket_sales_extract WHERE "Disruption Cause" IS NOT NULL GROUP BY 1 ORDER BY sum("Refund Amount (£)") DESC
--? How many tickets did we sell in March? >> by sales channel
SELECT count(*) FROM ticket_sales_extract WHERE month("Date of Issue")=3 GROUP BY "Retail Channel"
--? Average price of a first class ticket >> and standard?
SELECT avg("Fare Paid (£)") FROM ticket_sales_extract WHERE "Class of Travel"='Standard'
--? revenue by ticket type >> only from Cardiff
SELECT sum("Fare Paid (£)") FROM ticket_sales_extract WHERE "Origin Station"='Cardiff Central' GROUP BY "Fare Product"
--? How full are our trains?
--? onboard catering sales in April
