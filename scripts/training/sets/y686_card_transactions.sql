-- today: 2024-07-02
-- weight: 3
CREATE TABLE mcc_codes AS FROM (VALUES (5411,'Grocery Stores, Supermarkets'),(5812,'Eating Places and Restaurants'),(5541,'Service Stations'),(5912,'Drug Stores and Pharmacies'),(5311,'Department Stores'),(5732,'Electronics Stores'),(7011,'Lodging - Hotels, Motels'),(4121,'Taxicabs and Limousines'),(7995,'Betting and Casino Gaming')) t(MCC,Edited_Description);
CREATE TABLE cards AS SELECT 4000+i Card_ID, 100+num(i,'u',1,260) Client_Num, pick(i,'b',['Visa','Mastercard','Amex']) Card_Brand, pick(i,'t',['Blue','Blue','Silver','Gold','Platinum']) Card_Category, num(i,'l',4,50)*500 Credit_Limit, round(Credit_Limit*rnd(i,'r')**2*0.95)::INT Total_Revolving_Bal, DATE '2017-01-01'+num(i,'o',0,2300)::INT Acct_Open_Date, CASE Card_Category WHEN 'Blue' THEN 0 WHEN 'Silver' THEN 49 WHEN 'Gold' THEN 120 ELSE 395 END Annual_Fee, (rnd(i,'d')<0.07)::INT Delinquent_Acc FROM range(1,341) t(i);
CREATE TABLE _t AS SELECT i, pick(i,'m',[5411,5812,5541,5912,5311,5732,4121,7011,7995]) m, pick(i,'e',['Chip Transaction','Contactless','Online Transaction','Swipe Transaction']) e, rnd(i,'dc')<0.07 dc FROM range(1,3001) t(i);
CREATE TABLE transactions AS SELECT 7400000+i Trans_Num, 4000+num(i,'c',1,340) Card_ID, TIMESTAMP '2023-07-01 00:00:00'+to_minutes(num(i,'t',0,527000)) Trans_Date_Time, round((4+rnd(i,'a')**2*130)*CASE WHEN m IN (5732,7011) THEN 6 ELSE 1 END,2) Amt, m MCC, CASE m WHEN 5411 THEN pick(i,'n',['FreshWay','Corner Basket']) WHEN 5812 THEN pick(i,'n',['Olive Table','Burger Barn','Noodle House']) WHEN 5541 THEN 'QuikFuel' WHEN 5912 THEN 'WellMart Rx' WHEN 5311 THEN 'Harlows' WHEN 5732 THEN pick(i,'n',['VoltCity','Gadget Hub']) WHEN 4121 THEN 'ZipRide' WHEN 7011 THEN 'Restwell Inn' ELSE 'LuckyLine' END Merchant_Name, pick(i,'co',['USA','USA','USA','USA','USA','USA','USA','Canada','Mexico','Italy']) Merchant_Country, e Entry_Mode, CASE WHEN dc THEN 'Declined' ELSE 'Approved' END Auth_Response, CASE WHEN dc THEN pick(i,'er',['Insufficient Balance','Technical Glitch','Bad Expiration','Card Blocked']) END Errors, CASE WHEN dc THEN 0 ELSE round(Amt*0.018,2) END Interchange_Earned, (NOT dc AND rnd(i,'f')<CASE e WHEN 'Online Transaction' THEN 0.09 ELSE 0.015 END)::INT Is_Fraud FROM _t;
--? Total card spend last month
SELECT sum(Amt) FROM transactions WHERE Trans_Date_Time>='2024-06-01' AND Auth_Response='Approved'
SELECT sum(Amt) FROM transactions WHERE Trans_Date_Time>='2024-06-01'
--? how many fraud cases this year
SELECT count(*) FROM transactions WHERE Is_Fraud=1 AND year(Trans_Date_Time)=2024
--? Average credit limit by card tier
SELECT avg(Credit_Limit) FROM cards GROUP BY Card_Category
--? How many payments were declined in March?
SELECT count(*) FROM transactions WHERE Auth_Response='Declined' AND month(Trans_Date_Time)=3
--? average transaction at restaurants
SELECT avg(Amt) FROM transactions WHERE MCC=5812
SELECT avg(Amt) FROM transactions WHERE MCC=5812 AND Auth_Response='Approved'
--? How many gold cards do we have?
SELECT count(*) FROM cards WHERE Card_Category='Gold'
--? interchange income by brand
SELECT sum(Interchange_Earned) FROM transactions JOIN cards USING(Card_ID) GROUP BY Card_Brand
--? number of transactions over $500
SELECT count(*) FROM transactions WHERE Amt>500
SELECT count(*) FROM transactions WHERE Amt>500 AND Auth_Response='Approved'
--? How much do our customers spend on gas?
SELECT sum(Amt) FROM transactions WHERE MCC=5541 AND Auth_Response='Approved'
SELECT sum(Amt) FROM transactions WHERE MCC=5541
--? How much do cardholders owe us?
SELECT sum(Total_Revolving_Bal) FROM cards
--? how much was spent abroad
SELECT sum(Amt) FROM transactions WHERE Merchant_Country<>'USA' AND Auth_Response='Approved'
SELECT sum(Amt) FROM transactions WHERE Merchant_Country<>'USA'
--? How many cards are in arrears?
SELECT count(*) FROM cards WHERE Delinquent_Acc=1
--? What's our approval rate?
/*among*/ SELECT avg((Auth_Response='Approved')::INT) FROM transactions
--? fraud rate by entry mode
SELECT avg(Is_Fraud) FROM transactions GROUP BY Entry_Mode
SELECT avg(Is_Fraud) FROM transactions WHERE Auth_Response='Approved' GROUP BY Entry_Mode
SELECT sum(Amt*Is_Fraud)/sum(Amt) FROM transactions GROUP BY Entry_Mode
--? What's our overall credit utilization?
/*among*/ SELECT sum(Total_Revolving_Bal)/sum(Credit_Limit) FROM cards
/*among*/ SELECT avg(Total_Revolving_Bal/Credit_Limit) FROM cards
--? transaction count by month
SELECT count(*) FROM transactions GROUP BY month(Trans_Date_Time)
--? Were fraud losses higher in Q2 than Q1?
/*among*/ SELECT sum(Amt) FROM transactions WHERE Is_Fraud=1 AND year(Trans_Date_Time)=2024 GROUP BY quarter(Trans_Date_Time)
--? Visa vs Mastercard average purchase
/*among*/ SELECT avg(Amt) FROM transactions JOIN cards USING(Card_ID) WHERE Card_Brand<>'Amex' GROUP BY Card_Brand
/*among*/ SELECT avg(Amt) FROM transactions JOIN cards USING(Card_ID) WHERE Card_Brand<>'Amex' AND Auth_Response='Approved' GROUP BY Card_Brand
--? top 5 merchants by spend
SELECT Merchant_Name FROM transactions GROUP BY 1 ORDER BY sum(Amt) DESC LIMIT 5
SELECT Merchant_Name FROM transactions WHERE Auth_Response='Approved' GROUP BY 1 ORDER BY sum(Amt) DESC LIMIT 5
--? Most common reason for a decline
/*first*/ SELECT Errors FROM transactions WHERE Errors IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
--? how many fraud cases this year >> what were they worth?
SELECT sum(Amt) FROM transactions WHERE Is_Fraud=1 AND year(Trans_Date_Time)=2024
--? How many gold cards do we have? >> platinum?
SELECT count(*) FROM cards WHERE Card_Category='Platinum'
--? Total card spend last month >> online only
SELECT sum(Amt) FROM transactions WHERE Trans_Date_Time>='2024-06-01' AND Auth_Response='Approved' AND Entry_Mode='Online Transaction'
SELECT sum(Amt) FROM transactions WHERE Trans_Date_Time>='2024-06-01' AND Entry_Mode='Online Transaction'
--? How many reward points were redeemed?
--? spend by cardholder age group
