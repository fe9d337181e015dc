-- today: 2024-06-03
-- weight: 3
CREATE TABLE dim_hub AS FROM (VALUES (1,'Andheri','Mumbai'),(2,'Thane','Mumbai'),(3,'Whitefield','Bengaluru'),(4,'Koramangala','Bengaluru'),(5,'Hinjewadi','Pune')) t(Hub_Key,Hub_Name,City);
CREATE TABLE dim_associate AS SELECT i AS DA_Key, ['Amit','Bhavna','Chetan','Deepa','Farhan'][1+i%5]||' '||['Shah','Iyer','Patil','Reddy'][1+i//5] AS DA_Name, pick(i,'v',['Motorcycle','E-Scooter','Van']) AS Vehicle_Type, pick(i,'e',['Gig','Payroll']) AS Engagement_Type, DATE '2021-01-01'+num(i,'j',0,900)::INT AS Joining_Date FROM range(20) t(i);
CREATE TABLE dim_shipper AS FROM (VALUES (1,'StyleKart','Apparel'),(2,'GadgetHub','Electronics'),(3,'MediQuick','Pharmacy'),(4,'HomeNest','Home'),(5,'BookBarn','Books'),(6,'UrbanThreads','Apparel')) t(Shipper_Key,Shipper_Name,Shipper_Category);
CREATE TABLE fact_delivery AS SELECT 'AWB'||(8800000+i) AS AWB_No, DATE '2023-12-01'+num(i,'d',0,182)::INT AS "Dispatch_Date", floor(rnd(i,'a')**1.2*20)::INT AS DA_Key, 1+DA_Key//4 AS Hub_Key, pick(i,'s',[1,2,3,6,4,5]) AS Shipper_Key, pick(i,'v',['Standard','Express','Same Day']) AS "Service_Level", pick(i,'p',['Prepaid','COD']) AS "Payment_Mode", num(i,'o',199,4999) AS "Declared_Value_INR", round(.2+rnd(i,'w')**2*9,2) AS "Chargeable_Wt_Kg", round(1+rnd(i,'k')*17,1) AS "Distance_Km", round(CASE "Service_Level" WHEN 'Standard' THEN 40 WHEN 'Express' THEN 70 ELSE 110 END+"Chargeable_Wt_Kg"*9,2) AS "Freight_Charge_INR", pick(i,'t',['Low','Medium','High','Jam']) AS "Traffic_Density", CASE WHEN rnd(i,'x')<.012 THEN 'Lost' WHEN rnd(i,'x')<CASE WHEN "Payment_Mode"='COD' THEN .18 ELSE .06 END THEN 'Returned to Origin' ELSE 'Delivered' END AS "Final_Status", CASE WHEN "Final_Status"='Returned to Origin' THEN 3 ELSE pick(i,'n',[1,1,1,1,1,2,3]) END AS "Attempt_Count", CASE WHEN "Attempt_Count">1 THEN pick(i,'r',['Customer Unavailable','Incorrect Address','Refused','Premises Closed']) END AS "NDR_Reason", CASE WHEN "Final_Status"='Delivered' THEN round(15+"Distance_Km"*num(i,'m',3,6)*CASE "Traffic_Density" WHEN 'Jam' THEN 1.7 WHEN 'High' THEN 1.3 ELSE 1 END)::INT END AS "Delivery_Time_Min", CASE WHEN "Final_Status"='Delivered' THEN ("Delivery_Time_Min"<=100)::INT END AS "Is_On_Time", CASE WHEN "Final_Status"='Delivered' AND "Payment_Mode"='COD' THEN "Declared_Value_INR" ELSE 0 END AS "COD_Collected_INR", CASE WHEN "Final_Status"='Delivered' AND rnd(i,'q')<.6 THEN pick(i,'g',[5,4,4,3,2])-(1-"Is_On_Time") END AS "Cust_Rating" FROM range(2900) t(i);
--? How many parcels did we deliver last month?
SELECT count(*) FROM fact_delivery WHERE "Final_Status"='Delivered' AND month("Dispatch_Date")=5
--? average delivery time by city
SELECT avg("Delivery_Time_Min") FROM fact_delivery JOIN dim_hub USING(Hub_Key) GROUP BY City
--? Shipping revenue this year
SELECT sum("Freight_Charge_INR") FROM fact_delivery WHERE year("Dispatch_Date")=2024
--? lost parcels by hub
SELECT count(*) FROM fact_delivery WHERE "Final_Status"='Lost' GROUP BY Hub_Key
--? How many express shipments for GadgetHub?
SELECT count(*) FROM fact_delivery WHERE "Service_Level"='Express' AND Shipper_Key=2
--? Average customer rating
SELECT avg("Cust_Rating") FROM fact_delivery
--? how many drivers do we have
SELECT count(*) FROM dim_associate
--? Total km covered by vehicle type
SELECT sum("Distance_Km") FROM fact_delivery JOIN dim_associate USING(DA_Key) GROUP BY Vehicle_Type
--? How much cash did riders take at the door in April?
SELECT sum("COD_Collected_INR") FROM fact_delivery WHERE month("Dispatch_Date")=4
--? how many packages got sent back?
SELECT count(*) FROM fact_delivery WHERE "Final_Status"='Returned to Origin'
--? What's the main reason drops fail?
/*first*/ SELECT "NDR_Reason" FROM fact_delivery WHERE "NDR_Reason" IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
--? Who's our biggest client?
/*first*/ SELECT Shipper_Name FROM fact_delivery JOIN dim_shipper USING(Shipper_Key) GROUP BY 1 ORDER BY sum("Freight_Charge_INR") DESC
/*first*/ SELECT Shipper_Name FROM fact_delivery JOIN dim_shipper USING(Shipper_Key) GROUP BY 1 ORDER BY count(*) DESC
--? on-time rate by hub
SELECT avg("Is_On_Time") FROM fact_delivery GROUP BY Hub_Key
SELECT sum("Is_On_Time")/count(*) FROM fact_delivery GROUP BY Hub_Key
--? What percent get delivered on the first attempt?
/*among*/ SELECT avg(("Final_Status"='Delivered' AND "Attempt_Count"=1)::INT) FROM fact_delivery
/*among*/ SELECT avg(("Attempt_Count"=1)::INT) FROM fact_delivery WHERE "Final_Status"='Delivered'
--? share of orders that are cash on delivery
/*among*/ SELECT avg(("Payment_Mode"='COD')::INT) FROM fact_delivery
--? Monthly parcel volume
SELECT count(*) FROM fact_delivery GROUP BY month("Dispatch_Date")
--? Return rate COD vs prepaid
/*among*/ SELECT avg(("Final_Status"='Returned to Origin')::INT) FROM fact_delivery GROUP BY "Payment_Mode"
--? Do gig drivers get better ratings than payroll ones?
/*among*/ SELECT avg("Cust_Rating") FROM fact_delivery JOIN dim_associate USING(DA_Key) GROUP BY Engagement_Type
--? Top 3 drivers by rating
SELECT DA_Name FROM fact_delivery JOIN dim_associate USING(DA_Key) GROUP BY 1 ORDER BY avg("Cust_Rating") DESC LIMIT 3
--? Which hub has the most late deliveries?
/*first*/ SELECT Hub_Name FROM fact_delivery JOIN dim_hub USING(Hub_Key) WHERE "Is_On_Time"=0 GROUP BY 1 ORDER BY count(*) DESC
--? How many parcels did we deliver last month? >> in Pune
SELECT count(*) FROM fact_delivery WHERE "Final_Status"='Delivered' AND month("Dispatch_Date")=5 AND Hub_Key=5
--? Shipping revenue this year >> by service level
SELECT sum("Freight_Charge_INR") FROM fact_delivery WHERE year("Dispatch_Date")=2024 GROUP BY "Service_Level"
--? average delivery time by city >> same day only
SELECT avg("Delivery_Time_Min") FROM fact_delivery JOIN dim_hub USING(Hub_Key) WHERE "Service_Level"='Same Day' GROUP BY City
--? What did we spend on petrol in May?
--? driver tips by hub
