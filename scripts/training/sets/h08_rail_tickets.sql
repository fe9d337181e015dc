-- today: 2024-05-06
-- offers: false
CREATE TABLE _r AS SELECT i, pick(i,'r',[1,2,3,4,5,6,7,8]) r, DATE '2024-01-01'+num(i,'d',0,120)::INT d, pick(i,'t',['Advance','Off-Peak','Anytime']) tt, if(rnd(i,'c')<0.11,'First Class','Standard') cl, pick(i,'rc',['None','None','None','Adult','Senior','Disabled']) rc, CASE WHEN rnd(i,'s')<0.81 THEN 'On Time' WHEN rnd(i,'s')<0.93 THEN 'Delayed' ELSE 'Cancelled' END st, make_time(pick(i,'h',[18,7,8,17,6,16,9,12,14,10,20]),15*num(i,'m',0,3),0) dep FROM range(1,2001) t(i);
CREATE TABLE railway AS SELECT 'TX-'||(500000+i) AS "Transaction ID", d-if(tt='Advance',num(i,'l',1,28),0)::INT AS "Date of Purchase", if(rnd(i,'pt')<0.59,'Online','Station') AS "Purchase Type", pick(i,'pm',['Credit Card','Contactless','Debit Card']) AS "Payment Method", rc AS "Railcard", cl AS "Ticket Class", tt AS "Ticket Type", round([5,22,48,19,21,5,75,14][r]*CASE tt WHEN 'Advance' THEN 1 WHEN 'Off-Peak' THEN 1.5 ELSE 2 END*if(cl='Standard',1,1.8)*if(rc='None',1,0.67))::INT AS "Price",
 ['Manchester Piccadilly','London Euston','London Kings Cross','London Paddington','London St Pancras','Liverpool Lime Street','London Euston','York'][r] AS "Departure Station", ['Liverpool Lime Street','Birmingham New Street','York','Reading','Leicester','Manchester Piccadilly','Manchester Piccadilly','Durham'][r] AS "Arrival Destination", d AS "Date of Journey", dep AS "Departure Time", dep+to_minutes([35,80,110,30,65,35,130,50][r]) AS "Arrival Time", CASE WHEN st<>'Cancelled' THEN dep+to_minutes([35,80,110,30,65,35,130,50][r]+if(st='Delayed',num(i,'dl',3,60),0)) END AS "Actual Arrival Time", st AS "Journey Status", CASE WHEN st<>'On Time' THEN pick(i,'w',['Weather','Signal Failure','Technical Issue','Staff Shortage','Traffic']) END AS "Reason for Delay", if(st<>'On Time' AND rnd(i,'rf')<0.33,'Yes','No') AS "Refund Request" FROM _r;
--? What is our total ticket revenue?
SELECT sum(Price) FROM railway
--? How many tickets were sold of each ticket type?
SELECT count(*) FROM railway GROUP BY "Ticket Type"
--? How many journeys were cancelled last month?
SELECT count(*) FROM railway WHERE "Journey Status"='Cancelled' AND month("Date of Journey")=4
--? What is the average price of a first class ticket?
SELECT avg(Price) FROM railway WHERE "Ticket Class"='First Class'
--? Please show revenue by payment method.
SELECT sum(Price) FROM railway GROUP BY "Payment Method"
--? How many refund requests have we had?
SELECT count(*) FROM railway WHERE "Refund Request"='Yes'
--? How many tickets were bought online in February?
SELECT count(*) FROM railway WHERE "Purchase Type"='Online' AND month("Date of Purchase")=2
--? How many passengers travelled from Kings Cross to York?
SELECT count(*) FROM railway WHERE "Departure Station"='London Kings Cross' AND "Arrival Destination"='York'
SELECT count(*) FROM railway WHERE "Departure Station"='London Kings Cross' AND "Arrival Destination"='York' AND "Journey Status"<>'Cancelled'
--? When a train is delayed, how many minutes late is it on average?
SELECT avg(date_diff('minute',"Arrival Time","Actual Arrival Time")) FROM railway WHERE "Journey Status"='Delayed'
--? How far ahead do people book on average?
SELECT avg("Date of Journey"-"Date of Purchase") FROM railway
--? What is the value of the tickets where people asked for their money back?
SELECT sum(Price) FROM railway WHERE "Refund Request"='Yes'
--? Why do our trains get cancelled most often?
/*first*/ SELECT "Reason for Delay" FROM railway WHERE "Journey Status"='Cancelled' GROUP BY 1 ORDER BY count(*) DESC
--? How much did we take on trips leaving from any London station?
SELECT sum(Price) FROM railway WHERE "Departure Station" LIKE 'London%'
--? What fare do seniors pay on average?
SELECT avg(Price) FROM railway WHERE Railcard='Senior'
--? What percentage of journeys run on time?
/*among*/ SELECT avg(("Journey Status"='On Time')::INT) FROM railway
--? What share of passengers use a railcard?
/*among*/ SELECT avg((Railcard<>'None')::INT) FROM railway
--? What proportion of delayed journeys lead to a refund request?
/*among*/ SELECT avg(("Refund Request"='Yes')::INT) FROM railway WHERE "Journey Status"='Delayed'
--? What is the cancellation rate for each departure station?
SELECT avg(("Journey Status"='Cancelled')::INT) FROM railway GROUP BY "Departure Station"
--? Do we earn more online or at the station?
/*among*/ SELECT sum(Price) FROM railway GROUP BY "Purchase Type"
--? Were there more delayed journeys in April than in March?
/*among*/ SELECT count(*) FROM railway WHERE "Journey Status"='Delayed' AND month("Date of Journey") IN (3,4) GROUP BY month("Date of Journey")
--? How does the average Advance fare compare with Anytime?
/*among*/ SELECT avg(Price) FROM railway WHERE "Ticket Type" IN ('Advance','Anytime') GROUP BY "Ticket Type"
--? Which route brings in the most revenue?
/*first*/ SELECT "Departure Station","Arrival Destination" FROM railway GROUP BY 1,2 ORDER BY sum(Price) DESC
--? What are the three most popular destinations?
SELECT "Arrival Destination" FROM railway GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? Which departure station has the worst on-time rate?
/*first*/ SELECT "Departure Station" FROM railway GROUP BY 1 ORDER BY avg(("Journey Status"='On Time')::INT)
--? Show me revenue by month of travel.
SELECT sum(Price) FROM railway GROUP BY month("Date of Journey")
--? How many journeys were delayed? >> How many of those were down to signal failure?
SELECT count(*) FROM railway WHERE "Journey Status"='Delayed' AND "Reason for Delay"='Signal Failure'
--? What is the revenue from Euston departures? >> By class, please.
SELECT sum(Price) FROM railway WHERE "Departure Station"='London Euston' GROUP BY "Ticket Class"
--? What is the average ticket price to Reading? >> And to Leicester?
SELECT avg(Price) FROM railway WHERE "Arrival Destination"='Leicester'
--? What percentage of seats are filled on our trains?
--? Which train operator has the most delays?
