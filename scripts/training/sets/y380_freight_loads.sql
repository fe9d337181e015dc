-- today: 2024-10-03
-- weight: 3
-- offers: false
CREATE TABLE Carriers AS FROM (VALUES ('BLU','Blue Ridge Freight','National'),('KST','Keystone Haulage','Regional'),('ORB','Orbit Express','National'),('PRA','Prairie Lines','Regional'),('SUM','Summit Transport','Broker')) t(CarrierCode,CarrierName,CarrierType);
CREATE TABLE Customers AS SELECT 100+i AS CustomerID, ['Acorn Stores','Baxter Tools','Cedar Foods','Dorsey Supply','Elm Pharmacy','Foxglove Retail','Granite Builders','Harbor Market','Ironside Auto','Jasper Home'][i] AS CustomerName, ['Midwest','South','Northeast','West'][1+i%4] AS Region FROM range(1,11) t(i);
CREATE TABLE Shipments AS SELECT 880000+i AS ShipmentNo, DATE '2023-01-01'+num(i,'d',0,638)::INT AS ShipDate, pick(i,'c',['ORB','BLU','PRA','KST','SUM']) AS CarrierCode, 100+pick(i,'u',[3,1,8,5,2,10,4,7,6,9]) AS CustomerID, pick(i,'o',['Memphis','Columbus','Dallas']) AS OriginWarehouse, pick(i,'m',['LTL','Truckload','Intermodal']) AS Mode, num(i,'p',1,24) AS Pallets, Pallets*num(i,'w',500,1300) AS WeightLbs, num(i,'mi',90,1500) AS Miles, round(150+Miles*(0.6+Pallets*0.07)+rnd(i,'f')*90,2) AS FreightCost, round(FreightCost*0.14,2) AS FuelSurcharge, round(FreightCost+FuelSurcharge,2) AS TotalCost, (1+Miles//450+(rnd(i,'l')<0.15)::INT)::INT AS TransitDays, ShipDate+(1+Miles//450)::INT AS PromisedDate, CASE WHEN TransitDays>1+Miles//450 THEN 'N' ELSE 'Y' END AS OnTime, CASE WHEN rnd(i,'g')<0.04 THEN 'Y' ELSE 'N' END AS Damaged FROM range(2200) t(i);
--? How many shipments went out last month?
SELECT count(*) FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID) WHERE year(ShipDate)=2024 AND month(ShipDate)=9
--? How many shipments went out last month? >> from Memphis only
SELECT count(*) FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID) WHERE year(ShipDate)=2024 AND month(ShipDate)=9 AND OriginWarehouse='Memphis'
--? Total cost by carrier this year
SELECT sum(TotalCost) FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID) WHERE year(ShipDate)=2024 GROUP BY CarrierName
--? Pallets shipped to Cedar Foods
SELECT sum(Pallets) FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID) WHERE CustomerName='Cedar Foods'
--? Pallets shipped to Cedar Foods >> and Baxter Tools?
SELECT sum(Pallets) FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID) WHERE CustomerName='Baxter Tools'
--? average transit days by mode
SELECT avg(TransitDays) FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID) GROUP BY Mode
--? How much did we pay in fuel surcharges in August?
SELECT sum(FuelSurcharge) FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID) WHERE year(ShipDate)=2024 AND month(ShipDate)=8
--? Shipments by region
SELECT count(*) FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID) GROUP BY Region
--? How many damaged shipments this year?
SELECT count(*) FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID) WHERE year(ShipDate)=2024 AND Damaged='Y'
--? Average weight of an LTL shipment
SELECT avg(WeightLbs) FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID) WHERE Mode='LTL'
--? What did we spend with Orbit Express in 2023?
SELECT sum(TotalCost) FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID) WHERE year(ShipDate)=2023 AND CarrierCode='ORB'
SELECT sum(FreightCost) FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID) WHERE year(ShipDate)=2023 AND CarrierCode='ORB'
--? late shipments in July
SELECT count(*) FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID) WHERE year(ShipDate)=2024 AND month(ShipDate)=7 AND OnTime='N'
--? How many carriers do we use?
SELECT count(*) FROM Carriers
--? Which trucking firm lets us down most often?
/*first*/ SELECT CarrierName FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID) GROUP BY CarrierName ORDER BY avg((OnTime='N')::INT) DESC NULLS LAST LIMIT 1
/*first*/ SELECT CarrierName FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID) GROUP BY CarrierName ORDER BY sum((OnTime='N')::INT) DESC NULLS LAST LIMIT 1
--? How far does a typical load travel?
SELECT avg(Miles) FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID)
SELECT median(Miles) FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID)
--? What's our on-time rate?
/*among*/ SELECT avg((OnTime='Y')::INT) FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID)
--? Cost per mile by carrier
SELECT sum(TotalCost)/sum(Miles) FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID) GROUP BY CarrierName
SELECT sum(FreightCost)/sum(Miles) FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID) GROUP BY CarrierName
--? What share of shipments go through brokers?
/*among*/ SELECT (SELECT count(*) FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID) WHERE CarrierType='Broker')/(SELECT count(*) FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID))
--? damage rate for Prairie Lines
/*among*/ SELECT (SELECT count(*) FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID) WHERE (CarrierCode='PRA') AND (Damaged='Y'))/(SELECT count(*) FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID) WHERE CarrierCode='PRA')
--? Monthly total cost this year
SELECT sum(TotalCost) FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID) WHERE year(ShipDate)=2024 GROUP BY date_trunc('month',ShipDate)
--? On-time rate, Dallas vs Columbus
/*among*/ SELECT (SELECT avg((OnTime='Y')::INT) FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID) WHERE OriginWarehouse='Dallas'), (SELECT avg((OnTime='Y')::INT) FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID) WHERE OriginWarehouse='Columbus')
/*among*/ SELECT (SELECT avg((OnTime='Y')::INT) FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID) WHERE OriginWarehouse='Dallas')-(SELECT avg((OnTime='Y')::INT) FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID) WHERE OriginWarehouse='Columbus')
--? Did we ship more pallets in Q3 than Q2?
/*among*/ SELECT (SELECT sum(Pallets) FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID) WHERE year(ShipDate)=2024 AND quarter(ShipDate)=3), (SELECT sum(Pallets) FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID) WHERE year(ShipDate)=2024 AND quarter(ShipDate)=2)
/*among*/ SELECT (SELECT sum(Pallets) FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID) WHERE year(ShipDate)=2024 AND quarter(ShipDate)=3)-(SELECT sum(Pallets) FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID) WHERE year(ShipDate)=2024 AND quarter(ShipDate)=2)
/*among*/ SELECT (SELECT sum(Pallets) FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID) WHERE year(ShipDate)=2024 AND quarter(ShipDate)=3)/(SELECT sum(Pallets) FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID) WHERE year(ShipDate)=2024 AND quarter(ShipDate)=2)-1
--? How did freight cost change from August to September?
/*among*/ SELECT (SELECT sum(TotalCost) FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID) WHERE year(ShipDate)=2024 AND month(ShipDate)=9), (SELECT sum(TotalCost) FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID) WHERE year(ShipDate)=2024 AND month(ShipDate)=8)
/*among*/ SELECT (SELECT sum(TotalCost) FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID) WHERE year(ShipDate)=2024 AND month(ShipDate)=9)-(SELECT sum(TotalCost) FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID) WHERE year(ShipDate)=2024 AND month(ShipDate)=8)
/*among*/ SELECT (SELECT sum(TotalCost) FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID) WHERE year(ShipDate)=2024 AND month(ShipDate)=9)/(SELECT sum(TotalCost) FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID) WHERE year(ShipDate)=2024 AND month(ShipDate)=8)-1
/*among*/ SELECT (SELECT sum(FreightCost) FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID) WHERE year(ShipDate)=2024 AND month(ShipDate)=9), (SELECT sum(FreightCost) FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID) WHERE year(ShipDate)=2024 AND month(ShipDate)=8)
/*among*/ SELECT (SELECT sum(FreightCost) FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID) WHERE year(ShipDate)=2024 AND month(ShipDate)=9)-(SELECT sum(FreightCost) FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID) WHERE year(ShipDate)=2024 AND month(ShipDate)=8)
/*among*/ SELECT (SELECT sum(FreightCost) FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID) WHERE year(ShipDate)=2024 AND month(ShipDate)=9)/(SELECT sum(FreightCost) FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID) WHERE year(ShipDate)=2024 AND month(ShipDate)=8)-1
--? Top 5 customers by freight cost
SELECT CustomerName, sum(TotalCost) FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID) GROUP BY CustomerName ORDER BY sum(TotalCost) DESC NULLS LAST LIMIT 5
SELECT CustomerName, sum(FreightCost) FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID) GROUP BY CustomerName ORDER BY sum(FreightCost) DESC NULLS LAST LIMIT 5
--? Top 5 customers by freight cost >> this year only
SELECT CustomerName, sum(TotalCost) FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID) WHERE year(ShipDate)=2024 GROUP BY CustomerName ORDER BY sum(TotalCost) DESC NULLS LAST LIMIT 5
SELECT CustomerName, sum(FreightCost) FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID) WHERE year(ShipDate)=2024 GROUP BY CustomerName ORDER BY sum(FreightCost) DESC NULLS LAST LIMIT 5
--? Which carrier has the best on-time rate?
/*first*/ SELECT CarrierName FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID) GROUP BY CarrierName ORDER BY avg((OnTime='Y')::INT) DESC NULLS LAST LIMIT 1
--? Which warehouse ships the most weight?
/*first*/ SELECT OriginWarehouse FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID) GROUP BY OriginWarehouse ORDER BY sum(WeightLbs) DESC NULLS LAST LIMIT 1
--? Region with the fewest shipments
/*first*/ SELECT Region FROM Shipments JOIN Carriers USING(CarrierCode) JOIN Customers USING(CustomerID) GROUP BY Region ORDER BY count(*) ASC NULLS LAST LIMIT 1
--? Which driver did the most miles?
--? How much did we recover in damage claims?
