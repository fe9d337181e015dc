-- today: 2025-08-04
-- weight: 3
CREATE TABLE vehicles AS SELECT 'TX-'||(300+i) Unit_No, pick(i,'t',['Cargo Van','Box Truck','Pickup']) Vehicle_Type, pick(i,'m',['Ford','Chevrolet','Ram','Isuzu']) Make, num(i,'y',2016,2023) Model_Year, pick(i,'b',['Dallas','Austin','Houston','Waco']) Home_Branch, pick(i,'l',['Leased','Owned']) Ownership FROM range(1,37) t(i);
CREATE TABLE fills AS SELECT 9100000+i Trans_ID, DATE '2024-01-01'+num(i,'d',0,577)::INT Trans_Date, Trans_Date+2 Post_Date, 'TX-'||(300+v) Unit_No, ['Ray Ortiz','Kim Dao','Walt Boone','Tess Hardy','Omar Aziz','Lena Fox','Cody Ruiz','Nina Bell','Hank Moss'][1+(v+num(i,'x',0,1))%9] Driver_Name, pick(i,'m',['Shell','Exxon','Valero','Chevron','Pilot']) Merchant_Brand, CASE WHEN v%3=0 THEN 'Unleaded' ELSE 'Diesel' END Product, num(i,'g',90,380)/10 Gallons, round(2.7+(Product='Diesel')::INT*.6+rnd(i,'p')*.5,3) Price_Per_Gal, round(Gallons*Price_Per_Gal,2) Fuel_Cost, CASE WHEN rnd(i,'n')<.12 THEN num(i,'nf',4,35) ELSE 0 END Non_Fuel_Cost, round(Gallons*.05,2) Rebate, round(Fuel_Cost+Non_Fuel_Cost-Rebate,2) Net_Billed, round(Gallons*(num(v,'e',9,18)+rnd(i,'e')*2))::INT Miles_Driven, CASE WHEN rnd(i,'a')<.09 THEN pick(i,'al',['After Hours','Over Tank Capacity','Out of Area']) END Alert FROM (SELECT i,num(i,'v',1,36) v FROM range(1,2801) t(i));
--? How much did we spend on fuel last month?
SELECT sum(Fuel_Cost) FROM fills WHERE Trans_Date>='2025-07-01'
SELECT sum(Net_Billed) FROM fills WHERE Trans_Date>='2025-07-01'
--? gallons by branch
SELECT sum(Gallons) FROM fills JOIN vehicles USING(Unit_No) GROUP BY Home_Branch
--? Average diesel price this year
SELECT avg(Price_Per_Gal) FROM fills WHERE Product='Diesel' AND year(Trans_Date)=2025
SELECT sum(Fuel_Cost)/sum(Gallons) FROM fills WHERE Product='Diesel' AND year(Trans_Date)=2025
--? How many vehicles do we lease?
SELECT count(*) FROM vehicles WHERE Ownership='Leased'
--? total rebates in 2024
SELECT sum(Rebate) FROM fills WHERE year(Trans_Date)=2024
--? How many miles did Kim drive in June 2025?
SELECT sum(Miles_Driven) FROM fills WHERE Driver_Name='Kim Dao' AND strftime(Trans_Date,'%Y%m')='202506'
--? how many after hours transactions
SELECT count(*) FROM fills WHERE Alert='After Hours'
--? Non-fuel spend by driver
SELECT sum(Non_Fuel_Cost) FROM fills GROUP BY Driver_Name
--? net billed for box trucks
SELECT sum(Net_Billed) FROM fills JOIN vehicles USING(Unit_No) WHERE Vehicle_Type='Box Truck'
--? How many gallons did we buy at Valero?
SELECT sum(Gallons) FROM fills WHERE Merchant_Brand='Valero'
--? number of vehicles by make
SELECT count(*) FROM vehicles GROUP BY Make
--? which truck is the thirstiest?
/*first*/ SELECT Unit_No FROM fills GROUP BY 1 ORDER BY sum(Gallons) DESC
/*first*/ SELECT Unit_No FROM fills GROUP BY 1 ORDER BY sum(Gallons)/sum(Miles_Driven) DESC
--? How many times did we gas up last month?
SELECT count(*) FROM fills WHERE Trans_Date>='2025-07-01'
--? Miles per gallon by vehicle type
SELECT sum(Miles_Driven)/sum(Gallons) FROM fills JOIN vehicles USING(Unit_No) GROUP BY Vehicle_Type
SELECT avg(Miles_Driven/Gallons) FROM fills JOIN vehicles USING(Unit_No) GROUP BY Vehicle_Type
--? what's our fuel cost per mile
/*among*/ SELECT sum(Fuel_Cost)/sum(Miles_Driven) FROM fills
--? What percent of transactions raised an alert?
/*among*/ SELECT count(Alert)/count(*) FROM fills
--? Shell share of gallons
/*among*/ SELECT sum(Gallons) FILTER(Merchant_Brand='Shell')/sum(Gallons) FROM fills
--? monthly net billed this year
SELECT sum(Net_Billed) FROM fills WHERE year(Trans_Date)=2025 GROUP BY month(Trans_Date)
--? Is Exxon cheaper per gallon than Chevron?
/*among*/ SELECT avg(Price_Per_Gal) FROM fills WHERE Merchant_Brand IN ('Exxon','Chevron') GROUP BY Merchant_Brand
/*among*/ SELECT sum(Fuel_Cost)/sum(Gallons) FROM fills WHERE Merchant_Brand IN ('Exxon','Chevron') GROUP BY Merchant_Brand
--? Dallas vs Houston miles driven
/*among*/ SELECT sum(Miles_Driven) FROM fills JOIN vehicles USING(Unit_No) WHERE Home_Branch IN ('Dallas','Houston') GROUP BY Home_Branch
--? gallons in July compared with July last year
/*among*/ SELECT sum(Gallons) FROM fills WHERE month(Trans_Date)=7 GROUP BY year(Trans_Date)
--? Top 3 drivers by miles
SELECT Driver_Name FROM fills GROUP BY 1 ORDER BY sum(Miles_Driven) DESC LIMIT 3
--? Which branch spends most on fuel?
/*first*/ SELECT Home_Branch FROM fills JOIN vehicles USING(Unit_No) GROUP BY 1 ORDER BY sum(Fuel_Cost) DESC
--? who has the most alerts
/*first*/ SELECT Driver_Name FROM fills GROUP BY 1 ORDER BY count(Alert) DESC
--? 5 vehicles with the lowest mileage this year
SELECT Unit_No FROM fills WHERE year(Trans_Date)=2025 GROUP BY 1 ORDER BY sum(Miles_Driven) LIMIT 5
--? Average diesel price this year >> and unleaded?
SELECT avg(Price_Per_Gal) FROM fills WHERE Product='Unleaded' AND year(Trans_Date)=2025
SELECT sum(Fuel_Cost)/sum(Gallons) FROM fills WHERE Product='Unleaded' AND year(Trans_Date)=2025
--? gallons by branch >> just 2024
SELECT sum(Gallons) FROM fills JOIN vehicles USING(Unit_No) WHERE year(Trans_Date)=2024 GROUP BY Home_Branch
--? How many vehicles do we lease? >> by branch
SELECT count(*) FROM vehicles WHERE Ownership='Leased' GROUP BY Home_Branch
--? What are our monthly lease payments?
--? fuel spend in 2022
