-- today: 2025-10-03
-- weight: 3
-- offers: false
CREATE TABLE ticket_sales AS SELECT 'T'||(2201450000+i) "Ticket No", upper(substr(md5(i::VARCHAR),1,6)) "PNR", DATE '2024-04-01'+num(i,'d',0,547)::INT "Issue Date", num(i,'adv',1,75) "Advance Days", "Issue Date"+"Advance Days"::INT "Departure Date", pick(i,'c',['Norvik Energy','Halden Pharma','Brightside Media','Carraway Legal','Oakes Engineering','Pellam Foods','Tessel Software','Wren Capital']) "Client", pick(i,'k',['Amira','Josh','Colette','Dev','Fiona']) "Consultant", pick(i,'al',['British Airways','Lufthansa','Emirates','KLM','Air France','Qatar Airways']) "Airline", pick(i,'o',['LHR','MAN','EDI']) "Orig", pick(i,'de',['New York','Frankfurt','Dubai','Amsterdam','Singapore','Madrid','Chicago']) "Destination", if("Destination" IN ('Frankfurt','Amsterdam','Madrid'),'Short Haul','Long Haul') "Haul", pick(i,'cb',['Economy','Economy','Business','Premium Economy']) "Cabin", round(num(i,'f',90,310)*if("Haul"='Long Haul',3.2,1)*CASE "Cabin" WHEN 'Business' THEN 3.5 WHEN 'Economy' THEN 1 ELSE 1.7 END,2) "Base Fare", round(35+"Base Fare"*.18,2) "Taxes", if(rnd(i,'on')<.44,'Online','Offline') "Booking Method", if("Booking Method"='Online',12,32) "Service Fee", "Base Fare"+"Taxes"+"Service Fee" "Total Charged", round("Base Fare"*.02,2) "Commission", if(rnd(i,'p')<.85,'Yes','No') "In Policy", num(i,'co',110,220)*if("Haul"='Long Haul',7,1) "CO2 (kg)" FROM range(1,2401) t(i);
--? How many tickets did we issue last month?
SELECT count(*) FROM ticket_sales WHERE "Issue Date">='2025-09-01'
--? commission by airline
SELECT sum(Commission) FROM ticket_sales GROUP BY Airline
--? Service fees this year
SELECT sum("Service Fee") FROM ticket_sales WHERE year("Issue Date")=2025
--? average business class fare to New York
SELECT avg("Base Fare") FROM ticket_sales WHERE Cabin='Business' AND Destination='New York'
SELECT avg("Total Charged") FROM ticket_sales WHERE Cabin='Business' AND Destination='New York'
--? Tickets per consultant in August
SELECT count(*) FROM ticket_sales WHERE strftime("Issue Date",'%Y-%m')='2025-08' GROUP BY Consultant
--? What did we charge Halden Pharma this year?
SELECT sum("Total Charged") FROM ticket_sales WHERE Client='Halden Pharma' AND year("Issue Date")=2025
--? long haul tickets by cabin
SELECT count(*) FROM ticket_sales WHERE Haul='Long Haul' GROUP BY Cabin
--? How far ahead do people book?
SELECT avg("Advance Days") FROM ticket_sales
--? what's Wren Capital's carbon footprint
SELECT sum("CO2 (kg)") FROM ticket_sales WHERE Client='Wren Capital'
--? Where do our customers fly most?
/*first*/ SELECT Destination FROM ticket_sales GROUP BY 1 ORDER BY count(*) DESC
--? How much business have we given BA?
SELECT sum("Total Charged") FROM ticket_sales WHERE Airline='British Airways'
SELECT sum("Base Fare") FROM ticket_sales WHERE Airline='British Airways'
SELECT sum("Base Fare"+Taxes) FROM ticket_sales WHERE Airline='British Airways'
--? how many bookings broke the travel rules
SELECT count(*) FROM ticket_sales WHERE "In Policy"='No'
--? What share of tickets are booked online?
/*among*/ SELECT avg(("Booking Method"='Online')::INT) FROM ticket_sales
--? policy compliance rate by client
SELECT avg(("In Policy"='Yes')::INT) FROM ticket_sales GROUP BY Client
--? Taxes as a share of total charged
/*among*/ SELECT sum(Taxes)/sum("Total Charged") FROM ticket_sales
--? ticket sales by month this year
SELECT sum("Total Charged") FROM ticket_sales WHERE year("Issue Date")=2025 GROUP BY month("Issue Date")
SELECT count(*) FROM ticket_sales WHERE year("Issue Date")=2025 GROUP BY month("Issue Date")
--? Is Emirates more expensive than Qatar on average?
/*among*/ SELECT avg("Total Charged") FROM ticket_sales WHERE Airline IN ('Emirates','Qatar Airways') GROUP BY Airline
/*among*/ SELECT avg("Base Fare") FROM ticket_sales WHERE Airline IN ('Emirates','Qatar Airways') GROUP BY Airline
--? commission September 2025 vs September 2024
/*among*/ SELECT sum(Commission) FROM ticket_sales WHERE month("Issue Date")=9 GROUP BY year("Issue Date")
--? Top 3 clients by spend
SELECT Client FROM ticket_sales GROUP BY 1 ORDER BY sum("Total Charged") DESC LIMIT 3
--? Which consultant earned the most commission in 2024?
/*first*/ SELECT Consultant FROM ticket_sales WHERE year("Issue Date")=2024 GROUP BY 1 ORDER BY sum(Commission) DESC
--? Service fees this year >> split by booking method
SELECT sum("Service Fee") FROM ticket_sales WHERE year("Issue Date")=2025 GROUP BY "Booking Method"
--? How many tickets did we issue last month? >> and the month before?
SELECT count(*) FROM ticket_sales WHERE strftime("Issue Date",'%Y-%m')='2025-08'
--? What did we charge Halden Pharma this year? >> how many tickets was that
SELECT count(*) FROM ticket_sales WHERE Client='Halden Pharma' AND year("Issue Date")=2025
--? Which airline has the most delays?
--? hotel spend by client
