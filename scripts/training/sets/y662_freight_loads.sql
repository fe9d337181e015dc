-- today: 2025-03-04
-- weight: 3
CREATE TABLE Carriers AS FROM (VALUES ('BLRG','Blue Ridge Transport',482113,'Satisfactory'),('IRNH','Iron Horse Freight',551902,'Satisfactory'),('PRLN','Prairie Lines',610447,'Conditional'),('SWFX','Swift Fox Logistics',702318,'Satisfactory'),('GLFC','Gulf Coast Haulers',390775,'Not Rated'),('NSTR','Northstar Trucking',815260,'Satisfactory')) t(SCAC,"Carrier Name","MC Number","Safety Rating");
CREATE TABLE Customers AS SELECT 'C'||(100+i) AS "Bill-To Code", ['Acorn Foods','Bexley Paper','Cobalt Steel','Delta Plastics','Evergreen Produce','Fulton Home','Granite Supply','Harlow Dairy'][i] AS "Bill-To Name", ['Food','Paper','Metals','Chemicals','Food','Retail','Building','Food'][i] AS "Vertical", ['Kim Ross','Pete Yang','Lola Burns'][1+i%3] AS "Account Rep" FROM range(1,9) t(i);
CREATE TABLE Loads AS SELECT 550000+i AS "Load Nbr", 'C'||(100+pick(i,'c',[1,5,3,2,8,6,4,7])) AS "Bill-To Code", pick(i,'s',['IRNH','BLRG','SWFX','PRLN','NSTR','GLFC']) AS SCAC, pick(i,'e',['Dry Van','Reefer','Flatbed']) AS "Equip Type", pick(i,'o',['Chicago','Dallas','Atlanta','Memphis']) AS "Orig City", pick(i,'d',['Denver','Newark','Phoenix','Orlando','Seattle']) AS "Dest City", DATE '2024-01-02'+num(i,'p',0,418)::INT AS "Actual Pickup", num("Orig City"||"Dest City",'m',450,2100) AS "Loaded Miles", num(i,'dh',5,180) AS "DH Miles", num(i,'w',8000,44000) AS "Weight (lbs)", "Actual Pickup"+(1+"Loaded Miles"//700)::INT AS "Delivery Appt", "Delivery Appt"+(rnd(i,'l')<CASE WHEN SCAC='PRLN' THEN .3 ELSE .1 END)::INT*num(i,'ll',1,2)::INT AS "Actual Delivery", CASE WHEN "Actual Delivery">"Delivery Appt" THEN 'Late' ELSE 'On Time' END AS "Svc Result", round("Loaded Miles"*(2.1+rnd(i,'r')*.8),2) AS "Linehaul", round("Loaded Miles"*.42,2)::DOUBLE AS "Fuel Surcharge", CASE WHEN rnd(i,'a')<.18 THEN num(i,'aa',1,6)*50 ELSE 0 END AS "Detention Chg", round("Linehaul"+"Fuel Surcharge"+"Detention Chg",2) AS "Total Revenue", round("Total Revenue"*(.76+rnd(i,'k')*.27),2) AS "Carrier Pay", round("Total Revenue"-"Carrier Pay",2) AS "Gross Margin", CASE WHEN rnd(i,'cl')<.035 THEN 'Y' ELSE 'N' END AS "Damage Claim" FROM range(2100) t(i);
--? How many loads did we move last month?
SELECT count(*) FROM Loads WHERE "Actual Pickup">='2025-02-01'
SELECT count(*) FROM Loads WHERE "Actual Delivery">='2025-02-01' AND "Actual Delivery"<'2025-03-01'
--? Revenue by customer
SELECT sum("Total Revenue") FROM Loads GROUP BY "Bill-To Code"
--? total fuel surcharge in 2024
SELECT sum("Fuel Surcharge") FROM Loads WHERE year("Actual Pickup")=2024
SELECT sum("Fuel Surcharge") FROM Loads WHERE year("Actual Delivery")=2024
--? average weight of a flatbed load
SELECT avg("Weight (lbs)") FROM Loads WHERE "Equip Type"='Flatbed'
--? late deliveries by carrier
SELECT count(*) FROM Loads WHERE "Svc Result"='Late' GROUP BY SCAC
--? How many shipments went from Chicago to Denver?
SELECT count(*) FROM Loads WHERE "Orig City"='Chicago' AND "Dest City"='Denver'
--? What have we paid Iron Horse this year?
SELECT sum("Carrier Pay") FROM Loads WHERE SCAC='IRNH' AND year("Actual Pickup")=2025
SELECT sum("Carrier Pay") FROM Loads WHERE SCAC='IRNH' AND year("Actual Delivery")=2025
--? profit by sales rep
SELECT sum("Gross Margin") FROM Loads JOIN Customers USING("Bill-To Code") GROUP BY "Account Rep"
--? How many loads did we lose money on?
SELECT count(*) FROM Loads WHERE "Gross Margin"<0
--? how many empty miles have we run
SELECT sum("DH Miles") FROM Loads
--? Which trucker lets us down most often?
/*first*/ SELECT "Carrier Name" FROM Loads JOIN Carriers USING(SCAC) GROUP BY 1 ORDER BY avg(("Svc Result"='Late')::INT) DESC
/*first*/ SELECT "Carrier Name" FROM Loads JOIN Carriers USING(SCAC) GROUP BY 1 ORDER BY sum(("Svc Result"='Late')::INT) DESC
--? What does refrigerated freight bring in?
SELECT sum("Total Revenue") FROM Loads WHERE "Equip Type"='Reefer'
--? On-time delivery rate
/*among*/ SELECT avg(("Svc Result"='On Time')::INT) FROM Loads
--? What's our margin percentage?
/*among*/ SELECT sum("Gross Margin")/sum("Total Revenue") FROM Loads
--? revenue per mile by equipment
SELECT sum("Total Revenue")/sum("Loaded Miles") FROM Loads GROUP BY "Equip Type"
SELECT avg("Total Revenue"/"Loaded Miles") FROM Loads GROUP BY "Equip Type"
SELECT sum("Total Revenue")/sum("Loaded Miles"+"DH Miles") FROM Loads GROUP BY "Equip Type"
--? Revenue by quarter in 2024
SELECT sum("Total Revenue") FROM Loads WHERE year("Actual Pickup")=2024 GROUP BY quarter("Actual Pickup")
SELECT sum("Total Revenue") FROM Loads WHERE year("Actual Delivery")=2024 GROUP BY quarter("Actual Delivery")
--? loads this January vs last January
/*among*/ SELECT count(*) FROM Loads WHERE month("Actual Pickup")=1 GROUP BY year("Actual Pickup")
/*among*/ SELECT count(*) FROM Loads WHERE month("Actual Delivery")=1 GROUP BY year("Actual Delivery")
--? Do we ship more out of Dallas or Atlanta?
/*among*/ SELECT count(*) FROM Loads WHERE "Orig City" IN ('Dallas','Atlanta') GROUP BY "Orig City"
/*among*/ SELECT sum("Weight (lbs)") FROM Loads WHERE "Orig City" IN ('Dallas','Atlanta') GROUP BY "Orig City"
--? Top 3 customers by profit
SELECT "Bill-To Name" FROM Loads JOIN Customers USING("Bill-To Code") GROUP BY 1 ORDER BY sum("Gross Margin") DESC LIMIT 3
--? our busiest lane
/*first*/ SELECT "Orig City","Dest City" FROM Loads GROUP BY 1,2 ORDER BY count(*) DESC
--? Revenue by customer >> only flatbed
SELECT sum("Total Revenue") FROM Loads WHERE "Equip Type"='Flatbed' GROUP BY "Bill-To Code"
--? late deliveries by carrier >> how many in total?
SELECT count(*) FROM Loads WHERE "Svc Result"='Late'
--? How many shipments went from Chicago to Denver? >> and the revenue on those?
SELECT sum("Total Revenue") FROM Loads WHERE "Orig City"='Chicago' AND "Dest City"='Denver'
--? Which driver has the most miles?
--? How many invoices are unpaid?
