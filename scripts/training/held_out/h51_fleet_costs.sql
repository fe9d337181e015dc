-- today: 2025-06-04
CREATE TABLE Assets AS SELECT 'U-'||(201+i) "Unit #", ['Ford','Ram','Chevrolet','Isuzu','Toyota'][m] "Make", ['Transit','ProMaster','Silverado','NPR','Camry'][m] "Model", ['Cargo Van','Cargo Van','Pickup','Box Truck','Sedan'][m] "Asset Class", num(i,'y',2014,2023) "Model Yr", pick(i,'d',['Central','Airport','Harbor']) "Home Garage", CASE WHEN m IN (2,4) THEN 'Diesel' ELSE 'Unleaded' END "Fuel Type", pick(i,'o',['Owned','Leased']) "Ownership", (2025-"Model Yr")*num(i,'od',11000,19000) "Current Meter (mi)", CASE WHEN rnd(i,'s')<.12 THEN 'Out of Service' ELSE 'In Service' END "Asset Status" FROM (SELECT i,num(i,'m',1,5) m FROM range(45) t(i));
CREATE TABLE Fuel_Transactions AS SELECT 900000+i "Trans ID", DATE '2024-01-01'+num(i,'d',0,516)::INT "Trans Date", "Unit #", ['A. Reyes','B. Novak','C. Ward','D. Singh','E. Moss','F. Diaz','G. Lund','H. Park','J. Cole','K. Abara'][1+(u+num(i,'dr',0,1))%10] "Driver Name", pick(i,'m',['Shell','Chevron','Speedway','BP']) "Merchant Brand", num(i,'g',800,2600)/100 "Gallons", round(3.05+rnd(i,'p')*.5+("Fuel Type"='Diesel')::INT*.6,3) "PPG", round(Gallons*PPG,2) "Net Fuel Cost", round(Gallons*(CASE "Asset Class" WHEN 'Sedan' THEN 30 WHEN 'Box Truck' THEN 10 ELSE 16 END)*(.9+rnd(i,'e')*.2))::INT "Miles Since Last Fill" FROM (SELECT i,num(i,'u',0,44) u FROM range(2400) t(i)) JOIN Assets ON "Unit #"='U-'||(201+u) ORDER BY 2;
CREATE TABLE Work_Orders AS SELECT 'WO'||(5000+i) "WO Number", 'U-'||(201+floor(rnd(i,'u')**1.4*45)::INT) "Unit #", DATE '2024-01-01'+num(i,'d',0,512)::INT "Date Opened", pick(i,'r',['Preventive','Unscheduled Repair','Road Call','Accident']) "Repair Reason", CASE WHEN "Repair Reason"='Preventive' THEN 'PM Service' WHEN "Repair Reason"='Accident' THEN 'Body' ELSE pick(i,'s',['Brakes','Tires','Engine','Electrical','Transmission']) END "VMRS System", pick(i,'v',['In-House Shop','Midtown Truck','Ace Auto']) "Vendor", num(i,'p',3000,90000)/100 "Parts Cost", num(i,'l',2,16)*47.5 "Labor Cost", round("Parts Cost"+"Labor Cost",2) "WO Total", num(i,'h',2,CASE WHEN "Repair Reason"='Preventive' THEN 8 ELSE 70 END) "Downtime Hrs" FROM range(520) t(i);
--? How much did we spend on fuel last month?
SELECT sum("Net Fuel Cost") FROM Fuel_Transactions WHERE "Trans Date">='2025-05-01'
--? vehicles by depot
SELECT count(*) FROM Assets GROUP BY "Home Garage"
--? Total maintenance cost in 2024
SELECT sum("WO Total") FROM Work_Orders WHERE year("Date Opened")=2024
--? gallons of diesel this year
SELECT sum(Gallons) FROM Fuel_Transactions JOIN Assets USING("Unit #") WHERE "Fuel Type"='Diesel' AND year("Trans Date")=2025
--? How many brake jobs have we had?
SELECT count(*) FROM Work_Orders WHERE "VMRS System"='Brakes'
--? average odometer on our vans
SELECT avg("Current Meter (mi)") FROM Assets WHERE "Asset Class"='Cargo Van'
--? parts spend by vendor
SELECT sum("Parts Cost") FROM Work_Orders GROUP BY Vendor
--? Average price per gallon in April
SELECT avg(PPG) FROM Fuel_Transactions WHERE strftime("Trans Date",'%Y-%m')='2025-04'
SELECT sum("Net Fuel Cost")/sum(Gallons) FROM Fuel_Transactions WHERE strftime("Trans Date",'%Y-%m')='2025-04'
--? How many vehicles are off the road right now?
SELECT count(*) FROM Assets WHERE "Asset Status"='Out of Service'
--? what have crashes cost us?
SELECT sum("WO Total") FROM Work_Orders WHERE "Repair Reason"='Accident'
--? Who fills up most often?
/*first*/ SELECT "Driver Name" FROM Fuel_Transactions GROUP BY 1 ORDER BY count(*) DESC
--? How far did we drive in 2024?
SELECT sum("Miles Since Last Fill") FROM Fuel_Transactions WHERE year("Trans Date")=2024
--? mpg by vehicle type
SELECT sum("Miles Since Last Fill")/sum(Gallons) FROM Fuel_Transactions JOIN Assets USING("Unit #") GROUP BY "Asset Class"
SELECT avg("Miles Since Last Fill"/Gallons) FROM Fuel_Transactions JOIN Assets USING("Unit #") GROUP BY "Asset Class"
--? What share of the fleet is leased?
/*among*/ SELECT avg((Ownership='Leased')::INT) FROM Assets
--? percent of work orders that are preventive
/*among*/ SELECT avg(("Repair Reason"='Preventive')::INT) FROM Work_Orders
--? Fuel spend by month
SELECT sum("Net Fuel Cost") FROM Fuel_Transactions GROUP BY strftime("Trans Date",'%Y-%m')
--? Ford vs Ram total downtime
/*among*/ SELECT sum("Downtime Hrs") FROM Work_Orders JOIN Assets USING("Unit #") WHERE Make IN ('Ford','Ram') GROUP BY Make
--? Is Ace Auto cheaper per job than Midtown?
/*among*/ SELECT avg("WO Total") FROM Work_Orders WHERE Vendor<>'In-House Shop' GROUP BY Vendor
--? 5 most expensive vehicles to maintain
SELECT "Unit #" FROM Work_Orders GROUP BY 1 ORDER BY sum("WO Total") DESC LIMIT 5
--? Which garage uses the most fuel?
/*first*/ SELECT "Home Garage" FROM Fuel_Transactions JOIN Assets USING("Unit #") GROUP BY 1 ORDER BY sum(Gallons) DESC
--? How much did we spend on fuel last month? >> by driver
SELECT sum("Net Fuel Cost") FROM Fuel_Transactions WHERE "Trans Date">='2025-05-01' GROUP BY "Driver Name"
--? Total maintenance cost in 2024 >> just the pickups
SELECT sum("WO Total") FROM Work_Orders JOIN Assets USING("Unit #") WHERE year("Date Opened")=2024 AND "Asset Class"='Pickup'
--? How many brake jobs have we had? >> what did they cost?
SELECT sum("WO Total") FROM Work_Orders WHERE "VMRS System"='Brakes'
--? What do we pay for insurance per vehicle?
--? which driver has the most speeding tickets
