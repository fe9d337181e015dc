-- today: 2024-05-03
-- weight: 3
CREATE TABLE tickets AS SELECT 'TK'||(90000+i) AS "ticketRef", (date '2023-09-01'+num(i,'927s0',0,date '2024-04-30'-date '2023-09-01')::int) AS "journeyDate", "journeyDate"-num(i,'927s1',0,21)::int AS "purchaseDate", pick(i,'927s2',['Online','Station']) AS "salesChannel", if(rnd(i,'927s3')<.12,'First','Standard') AS "travelClass", pick(i,'927s4',['Advance','Off-Peak','Anytime']) AS "fareType", pick(i,'927s5',['None','None','Adult','Senior','Disabled']) AS "railcard", num(i,'927s6',8,70)*if("travelClass"='First',2,1) AS "fareGbp", pick(i,'927s7',['Manchester','Euston','Liverpool','York','Reading']) AS "originStation", pick(i,'927s8',['Birmingham','Leeds','Bristol','Edinburgh','Oxford']) AS "destinationStation", if(rnd(i,'927s10')<.8,'On Time',pick(i,'927s9',['Delayed','Cancelled'])) AS "journeyStatus", if("journeyStatus"='Delayed',num(i,'927s11',3,95),null) AS "delayMins", if("journeyStatus"='On Time',null,pick(i,'927s12',['Signal Failure','Weather','Staffing','Train Fault'])) AS "disruptionReason", if("journeyStatus"<>'On Time' and rnd(i,'927s13')<.35,'Yes','No') AS "refundRequested" FROM range(2600) t(i)  ORDER BY i;
--? Ticket revenue last month
SELECT sum("fareGbp") FROM tickets WHERE (year("journeyDate")=2024 and month("journeyDate")=4)
SELECT sum("fareGbp") FROM tickets WHERE (year("purchaseDate")=2024 and month("purchaseDate")=4)
--? Ticket revenue last month >> first class only
SELECT sum("fareGbp") FROM tickets WHERE "travelClass"='First' and (year("journeyDate")=2024 and month("journeyDate")=4)
SELECT sum("fareGbp") FROM tickets WHERE "travelClass"='First' and (year("purchaseDate")=2024 and month("purchaseDate")=4)
--? How many journeys were cancelled?
SELECT count(*) FROM tickets WHERE "journeyStatus"='Cancelled'
--? How many journeys were cancelled? >> by reason
SELECT count(*) FROM tickets WHERE "journeyStatus"='Cancelled' GROUP BY "disruptionReason"
--? average fare by class
SELECT avg("fareGbp") FROM tickets GROUP BY "travelClass"
--? Tickets sold in February
SELECT count(*) FROM tickets WHERE (year("purchaseDate")=2024 and month("purchaseDate")=2)
--? Average delay
SELECT avg("delayMins") FROM tickets
SELECT avg(coalesce("delayMins",0)) FROM tickets
--? revenue by fare type
SELECT sum("fareGbp") FROM tickets GROUP BY "fareType"
--? How many refund requests this year?
SELECT count(*) FROM tickets WHERE "refundRequested"='Yes' and year("journeyDate")=2024
SELECT count(*) FROM tickets WHERE "refundRequested"='Yes' and year("purchaseDate")=2024
--? journeys from York to Leeds
SELECT count(*) FROM tickets WHERE "originStation"='York' and "destinationStation"='Leeds'
SELECT count(*) FROM tickets WHERE "originStation"='York' and "destinationStation"='Leeds' and "journeyStatus"<>'Cancelled'
--? Senior railcard revenue
SELECT sum("fareGbp") FROM tickets WHERE "railcard"='Senior'
--? How many delays were over an hour?
SELECT count(*) FROM tickets WHERE "delayMins">60
--? total delay minutes due to weather
SELECT sum("delayMins") FROM tickets WHERE "disruptionReason"='Weather'
--? How far ahead do people book?
SELECT avg("journeyDate"-"purchaseDate") FROM tickets
--? How many people asked for their money back?
SELECT count(*) FROM tickets WHERE "refundRequested"='Yes'
--? On time rate
/*among*/ SELECT (SELECT count(*) FROM tickets WHERE ("journeyStatus"='On Time'))/(SELECT count(*) FROM tickets)
/*among*/ SELECT (SELECT count(*) FROM tickets WHERE ("journeyStatus"='On Time') and ("journeyStatus"<>'Cancelled'))/(SELECT count(*) FROM tickets WHERE "journeyStatus"<>'Cancelled')
--? What share of tickets are bought online?
/*among*/ SELECT (SELECT count(*) FROM tickets WHERE ("salesChannel"='Online'))/(SELECT count(*) FROM tickets)
--? cancellation rate by origin
SELECT avg(("journeyStatus"='Cancelled')::int) FROM tickets GROUP BY "originStation"
--? First class share of revenue
/*among*/ SELECT (SELECT sum("fareGbp") FROM tickets WHERE ("travelClass"='First'))/(SELECT sum("fareGbp") FROM tickets)
--? Journeys per month
SELECT count(*) FROM tickets GROUP BY date_trunc('month',"journeyDate")
SELECT count(*) FROM tickets WHERE "journeyStatus"<>'Cancelled' GROUP BY date_trunc('month',"journeyDate")
--? Were there more delays in April than March?
/*among*/ SELECT (SELECT count(*) FROM tickets WHERE "journeyStatus"='Delayed' and (year("journeyDate")=2024 and month("journeyDate")=4)), (SELECT count(*) FROM tickets WHERE "journeyStatus"='Delayed' and (year("journeyDate")=2024 and month("journeyDate")=3))
/*among*/ SELECT (SELECT count(*) FROM tickets WHERE "journeyStatus"='Delayed' and (year("journeyDate")=2024 and month("journeyDate")=4))-(SELECT count(*) FROM tickets WHERE "journeyStatus"='Delayed' and (year("journeyDate")=2024 and month("journeyDate")=3))
--? online vs station revenue
/*among*/ SELECT (SELECT sum("fareGbp") FROM tickets WHERE "salesChannel"='Online'), (SELECT sum("fareGbp") FROM tickets WHERE "salesChannel"='Station')
/*among*/ SELECT (SELECT sum("fareGbp") FROM tickets WHERE "salesChannel"='Online')-(SELECT sum("fareGbp") FROM tickets WHERE "salesChannel"='Station')
--? Average fare, advance vs anytime
/*among*/ SELECT (SELECT avg("fareGbp") FROM tickets WHERE "fareType"='Advance'), (SELECT avg("fareGbp") FROM tickets WHERE "fareType"='Anytime')
/*among*/ SELECT (SELECT avg("fareGbp") FROM tickets WHERE "fareType"='Advance')-(SELECT avg("fareGbp") FROM tickets WHERE "fareType"='Anytime')
--? Top 3 destinations by revenue
SELECT "destinationStation" FROM tickets GROUP BY "destinationStation" ORDER BY sum("fareGbp") DESC NULLS LAST LIMIT 3
--? Top 3 destinations by revenue >> from Euston
SELECT "destinationStation" FROM tickets WHERE "originStation"='Euston' GROUP BY "destinationStation" ORDER BY sum("fareGbp") DESC NULLS LAST LIMIT 3
--? Main cause of delays
/*first*/ SELECT "disruptionReason" FROM tickets WHERE "journeyStatus"='Delayed' GROUP BY "disruptionReason" ORDER BY count(*) DESC NULLS LAST
--? Which departure station is quietest?
/*first*/ SELECT "originStation" FROM tickets GROUP BY "originStation" ORDER BY count(*) ASC NULLS LAST
--? busiest route
/*first*/ SELECT "originStation","destinationStation" FROM tickets GROUP BY "originStation","destinationStation" ORDER BY count(*) DESC NULLS LAST
--? Which train operator is most often late?
--? average passenger age
