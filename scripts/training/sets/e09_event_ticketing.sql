-- today: 2024-11-18
-- offers: false
CREATE TABLE Events AS SELECT i AS "Event ID", ['Midnight','Velvet','Northern','Electric','Golden','Paper'][1+i%6] || ' ' || ['Echoes','Lanterns','Tides','Parade','Stories','Sessions'][1+(i-1)//6] AS "Event Name", pick(i,'g',['Rock','Comedy','Theatre','Jazz','Family']) AS "Genre", ['Corn Exchange','The Foundry','Studio Two'][1+i%3] AS "Venue", [400,300,220][1+i%3] AS "Capacity", DATE '2023-09-01'+(i*12)::INT AS "Event Date", num(i,'f',10,45)*100 AS "Artist Fee", num(i,'m',200,1400) AS "Marketing Spend" FROM range(1,37) t(i);
CREATE TABLE _o AS SELECT i, num(i,'e',1,36) AS "Event ID", pick(i,'t',[1,1,2,3,4]) AS t, pick(i,'q',[2,2,1,3,4,6]) AS q FROM range(1,1901) t(i);
CREATE TABLE "Ticket Orders" AS SELECT 'T' || (40000+i) AS "Order Ref", "Event ID", 'CU' || num(i,'c',1000,1999) AS "Customer Ref", "Event Date"-floor(rnd(i,'d')**2*80)::INT AS "Purchase Date", ['Standard','Concession','Early Bird','VIP'][t] AS "Ticket Type", q AS "Qty", [28,18,22,60][t]+num("Event ID",'p',0,12) AS "Price Each", q*1.5 AS "Booking Fee", pick(i,'ch',['Web','App','Box Office','Phone']) AS "Sold Via", CASE WHEN rnd(i,'pc')<0.18 THEN pick(i,'pp',['FRIENDS10','SPRING','LOCAL5']) END AS "Promo Code", CASE WHEN rnd(i,'r')<0.05 THEN 'Yes' ELSE 'No' END AS "Refunded", CASE WHEN rnd(i,'r')<0.12 THEN 0 ELSE q END AS "Tickets Scanned" FROM _o JOIN Events USING ("Event ID") ORDER BY i;
--? Tickets sold by ticket type
SELECT sum("Qty") FROM "Ticket Orders" GROUP BY "Ticket Type"
SELECT sum("Qty") FROM "Ticket Orders" WHERE "Refunded"='No' GROUP BY "Ticket Type"
--? Ticket revenue by venue, excluding refunds and booking fees
SELECT sum("Qty"*"Price Each") FROM "Ticket Orders" JOIN Events USING ("Event ID") WHERE "Refunded"='No' GROUP BY "Venue"
--? How many events did we put on this year?
SELECT count(*) FROM Events WHERE year("Event Date")=2024
--? booking fees on orders placed in October 2024
SELECT sum("Booking Fee") FROM "Ticket Orders" WHERE strftime("Purchase Date",'%Y-%m')='2024-10'
--? When was Velvet Tides?
SELECT "Event Date" FROM Events WHERE "Event Name"='Velvet Tides'
--? orders using FRIENDS10
SELECT count(*) FROM "Ticket Orders" WHERE "Promo Code"='FRIENDS10'
--? Marketing spend per genre
SELECT sum("Marketing Spend") FROM Events GROUP BY "Genre"
--? How many different customers bought VIP?
SELECT count(DISTINCT "Customer Ref") FROM "Ticket Orders" WHERE "Ticket Type"='VIP'
--? How many people actually came through the door for Golden Parade?
SELECT sum("Tickets Scanned") FROM "Ticket Orders" JOIN Events USING ("Event ID") WHERE "Event Name"='Golden Parade'
--? what did we pay the comedians
SELECT sum("Artist Fee") FROM Events WHERE "Genre"='Comedy'
--? How early do people buy, on average?
SELECT avg("Event Date"-"Purchase Date") FROM "Ticket Orders" JOIN Events USING ("Event ID")
--? how much money have we given back
SELECT sum("Qty"*"Price Each") FROM "Ticket Orders" WHERE "Refunded"='Yes'
SELECT sum("Qty"*"Price Each"+"Booking Fee") FROM "Ticket Orders" WHERE "Refunded"='Yes'
--? How many does the Foundry hold?
SELECT DISTINCT "Capacity" FROM Events WHERE "Venue"='The Foundry'
--? typical number of seats in a booking
SELECT avg("Qty") FROM "Ticket Orders"
SELECT median("Qty") FROM "Ticket Orders"
--? Refund rate by sales channel
SELECT avg(("Refunded"='Yes')::INT) FROM "Ticket Orders" GROUP BY "Sold Via"
--? What percentage of tickets got scanned?
/*among*/ SELECT sum("Tickets Scanned")/sum("Qty") FROM "Ticket Orders"
/*among*/ SELECT sum("Tickets Scanned")/sum("Qty") FROM "Ticket Orders" WHERE "Refunded"='No'
--? What share of orders had a promo code?
/*among*/ SELECT count("Promo Code")/count(*) FROM "Ticket Orders"
--? tickets sold as % of capacity for Paper Stories
/*among*/ SELECT sum("Qty")/max("Capacity") FROM "Ticket Orders" JOIN Events USING ("Event ID") WHERE "Event Name"='Paper Stories'
/*among*/ SELECT sum("Qty")/max("Capacity") FROM "Ticket Orders" JOIN Events USING ("Event ID") WHERE "Event Name"='Paper Stories' AND "Refunded"='No'
--? Does rock shift more tickets than comedy?
/*among*/ SELECT sum("Qty") FROM "Ticket Orders" JOIN Events USING ("Event ID") WHERE "Genre" IN ('Rock','Comedy') GROUP BY "Genre"
--? App vs web average order value
/*among*/ SELECT avg("Qty"*"Price Each") FROM "Ticket Orders" WHERE "Sold Via" IN ('App','Web') GROUP BY "Sold Via"
/*among*/ SELECT avg("Qty"*"Price Each"+"Booking Fee") FROM "Ticket Orders" WHERE "Sold Via" IN ('App','Web') GROUP BY "Sold Via"
--? Did we spend more on artists or on marketing?
/*among*/ SELECT sum("Artist Fee"),sum("Marketing Spend") FROM Events
--? Five highest grossing shows
SELECT "Event Name" FROM "Ticket Orders" JOIN Events USING ("Event ID") GROUP BY 1 ORDER BY sum("Qty"*"Price Each") DESC LIMIT 5
SELECT "Event Name" FROM "Ticket Orders" JOIN Events USING ("Event ID") WHERE "Refunded"='No' GROUP BY 1 ORDER BY sum("Qty"*"Price Each") DESC LIMIT 5
--? Which event sold the most tickets?
/*first*/ SELECT "Event Name" FROM "Ticket Orders" JOIN Events USING ("Event ID") GROUP BY 1 ORDER BY sum("Qty") DESC
--? Who's our biggest spender?
/*first*/ SELECT "Customer Ref" FROM "Ticket Orders" GROUP BY 1 ORDER BY sum("Qty"*"Price Each") DESC
--? Tickets purchased each month in 2024
SELECT sum("Qty") FROM "Ticket Orders" WHERE year("Purchase Date")=2024 GROUP BY month("Purchase Date")
--? Number of orders by channel >> just for Studio Two
SELECT count(*) FROM "Ticket Orders" JOIN Events USING ("Event ID") WHERE "Venue"='Studio Two' GROUP BY "Sold Via"
--? Which event had the biggest marketing spend? >> and where was it held?
/*first*/ SELECT "Venue" FROM Events ORDER BY "Marketing Spend" DESC
--? Average price of a VIP ticket >> concessions?
SELECT avg("Price Each") FROM "Ticket Orders" WHERE "Ticket Type"='Concession'
SELECT sum("Price Each"*"Qty")/sum("Qty") FROM "Ticket Orders" WHERE "Ticket Type"='Concession'
--? Bar takings per event
--? How many ticket buyers are under 25?
