-- today: 2025-12-03
CREATE TABLE travel_bookings AS SELECT upper(left(md5(i::VARCHAR),7)) "Record Locator",pick(i,'n',['Grace Okafor','Ian Petrov','Lucy Tran','Marco Silva','Nina Berg','Owen Clark','Rita Das','Sam Keller','Tess Young','Victor Hale','Wendy Cho','Zack Ford']) "Traveler",pick(Traveler,'d',['Sales','Consulting','Engineering','Executive']) "Business Unit",DATE '2024-01-05'+num(i,'t',0,693)::INT "Travel Date",num(i,'a',0,45) "Advance Days","Travel Date"-"Advance Days"::INT "Booked On",pick(i,'y',['Air','Hotel','Car','Rail']) "Travel Type",CASE "Travel Type" WHEN 'Air' THEN pick(i,'v',['Delta','United','JetBlue']) WHEN 'Hotel' THEN pick(i,'v',['Marriott','Hilton','Hyatt']) WHEN 'Car' THEN pick(i,'v',['Hertz','Avis']) ELSE 'Amtrak' END "Vendor",pick(i,'c',['New York','Boston','Chicago','Denver','Seattle','Atlanta']) "Destination",if("Travel Type"='Air',pick(i,'k',['Economy','Economy','Premium Economy','First']),NULL) "Cabin",if("Travel Type"='Hotel',num(i,'h',1,5),NULL) "Nights",round((0.6+rnd(i,'p'))*CASE "Travel Type" WHEN 'Air' THEN if(Cabin='First',1100,520-"Advance Days"*5) WHEN 'Hotel' THEN Nights*190 ELSE 160 END,2) "Base Amount",round("Base Amount"*0.13,2) "Taxes & Fees",round("Base Amount"+"Taxes & Fees",2) "Total Paid",if(Cabin='First' OR rnd(i,'o')<0.1,'No','Yes') "In Policy",pick(i,'b',['Online','Online','Agent']) "Booking Channel",round((0.5+rnd(i,'e'))*if("Travel Type"='Air',380,35)) "CO2e (kg)" FROM range(2100) t(i);
--? total travel spend this year
SELECT sum("Total Paid") FROM travel_bookings WHERE year("Travel Date")=2025
SELECT sum("Total Paid") FROM travel_bookings WHERE year("Booked On")=2025
--? How many hotel nights in October?
SELECT sum(Nights) FROM travel_bookings WHERE strftime("Travel Date",'%Y-%m')='2025-10'
--? spend by business unit
SELECT sum("Total Paid") FROM travel_bookings GROUP BY "Business Unit"
--? How much have we paid Delta?
SELECT sum("Total Paid") FROM travel_bookings WHERE Vendor='Delta'
--? bookings made last month
SELECT count(*) FROM travel_bookings WHERE "Booked On">='2025-11-01'
--? average air booking cost to Boston
SELECT avg("Total Paid") FROM travel_bookings WHERE "Travel Type"='Air' AND Destination='Boston'
--? Lucy's bookings by travel type
SELECT count(*) FROM travel_bookings WHERE Traveler='Lucy Tran' GROUP BY "Travel Type"
--? who flies the most?
/*first*/ SELECT Traveler FROM travel_bookings WHERE "Travel Type"='Air' GROUP BY 1 ORDER BY count(*) DESC
--? What was our carbon footprint in 2024?
SELECT sum("CO2e (kg)") FROM travel_bookings WHERE year("Travel Date")=2024
--? who breaks the rules most often
/*first*/ SELECT Traveler FROM travel_bookings WHERE "In Policy"='No' GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT Traveler FROM travel_bookings GROUP BY 1 ORDER BY avg(("In Policy"='No')::INT) DESC
--? how much goes on trains
SELECT sum("Total Paid") FROM travel_bookings WHERE "Travel Type"='Rail'
--? How early do people book flights?
SELECT avg("Advance Days") FROM travel_bookings WHERE "Travel Type"='Air'
--? policy compliance rate
/*among*/ SELECT avg(("In Policy"='Yes')::INT) FROM travel_bookings
--? Average hotel cost per night
SELECT sum("Total Paid")/sum(Nights) FROM travel_bookings WHERE Nights>0
SELECT avg("Total Paid"/Nights) FROM travel_bookings WHERE Nights>0
SELECT sum("Base Amount")/sum(Nights) FROM travel_bookings WHERE Nights>0
--? what share of air spend is first class
/*among*/ SELECT sum("Total Paid") FILTER(Cabin='First')/sum("Total Paid") FROM travel_bookings WHERE "Travel Type"='Air'
--? monthly spend in 2025
SELECT sum("Total Paid") FROM travel_bookings WHERE year("Travel Date")=2025 GROUP BY month("Travel Date")
SELECT sum("Total Paid") FROM travel_bookings WHERE year("Booked On")=2025 GROUP BY month("Booked On")
--? Do we spend more with Marriott or Hilton?
/*among*/ SELECT sum("Total Paid") FROM travel_bookings WHERE Vendor IN ('Marriott','Hilton') GROUP BY Vendor
/*first*/ SELECT Vendor FROM travel_bookings WHERE Vendor IN ('Marriott','Hilton') GROUP BY 1 ORDER BY sum("Total Paid") DESC
--? air spend Q3 2025 vs Q3 2024
/*among*/ SELECT sum("Total Paid") FROM travel_bookings WHERE "Travel Type"='Air' AND quarter("Travel Date")=3 GROUP BY year("Travel Date")
/*among*/ SELECT sum("Total Paid") FROM travel_bookings WHERE "Travel Type"='Air' AND quarter("Booked On")=3 GROUP BY year("Booked On")
--? top 5 travelers by spend
SELECT Traveler FROM travel_bookings GROUP BY 1 ORDER BY sum("Total Paid") DESC LIMIT 5
--? Which destination has the most bookings?
/*first*/ SELECT Destination FROM travel_bookings GROUP BY 1 ORDER BY count(*) DESC
--? How much have we paid Delta? >> and United
SELECT sum("Total Paid") FROM travel_bookings WHERE Vendor='United'
--? How many hotel nights in October? >> by vendor
SELECT sum(Nights) FROM travel_bookings WHERE strftime("Travel Date",'%Y-%m')='2025-10' AND Nights>0 GROUP BY Vendor
--? spend by business unit >> only out of policy
SELECT sum("Total Paid") FROM travel_bookings WHERE "In Policy"='No' GROUP BY "Business Unit"
--? How many flights were delayed?
--? how much of the travel budget is left
