-- today: 2025-10-07
-- weight: 3
CREATE TABLE _b AS SELECT i, pick(i,'k',[1,2,3,4,5,6,7,8,9,10,11,12]) k, num(i,'y',2016,2024) y, (2025-y)*num(i,'m',4500,11500) mi, round([21000,26000,28000,29000,39000,36000,30000,27000,43000,19000,38000,34000][k]*.88**(2025-y)*(.9+rnd(i,'p')*.2),-2)-5 p, DATE '2024-07-01'+num(i,'d',0,461)::INT d, d+(4+rnd(i,'s')**1.6*150)::INT sd, sd<=DATE '2025-10-05' sold FROM range(1,1301) t(i);
CREATE TABLE vehicleStockFeed AS SELECT 'STK'||(8000+i) stockId, ['Ford','Ford','Volkswagen','Nissan','BMW','Audi','Kia','Volkswagen','Tesla','Vauxhall','BMW','Kia'][k] make, ['Fiesta','Focus','Golf','Qashqai','3 Series','A3','Sportage','Tiguan','Model 3','Corsa','X1','Niro'][k] model, y yearOfManufacture, ['Hatchback','Hatchback','Hatchback','SUV','Saloon','Hatchback','SUV','SUV','Saloon','Hatchback','SUV','SUV'][k] bodyType, CASE k WHEN 9 THEN 'Electric' WHEN 12 THEN 'Hybrid' ELSE pick(i,'f',['Petrol','Diesel']) END fuelType, CASE WHEN k IN (9,12) THEN 'Automatic' ELSE pick(i,'t',['Manual','Automatic']) END transmissionType, pick(i,'c',['Black','Grey','White','Blue','Red','Silver']) colour, mi odometerReadingMiles, num(i,'o',1,4) previousOwners, pick(i,'si',['Swindon','Oxford','Gloucester']) siteName, pick(i,'a',['Auction','Part Exchange','Private Purchase','Ex-Fleet']) acquisitionSource, d dateOnForecourt, round(p*(.76+rnd(i,'b')*.1)) purchasePriceGBP, num(i,'pr',90,950) preparationCostGBP, p advertisedPriceGBP, CASE WHEN sold THEN 'SOLD' ELSE 'FORECOURT' END lifecycleState, CASE WHEN sold THEN sd END soldDate, CASE WHEN sold THEN p-num(i,'di',0,6)*50 END soldPriceGBP, soldPriceGBP-purchasePriceGBP-preparationCostGBP marginGBP, least(sd,DATE '2025-10-05')-d daysInStock, daysInStock*num(i,'v',8,40) advertViews, num(i,'l',1,14) leadCount, rnd(i,'h')<.64 fullServiceHistory FROM _b;
--? How many cars do we have in stock?
SELECT count(*) FROM vehicleStockFeed WHERE lifecycleState='FORECOURT'
--? cars sold last month
SELECT count(*) FROM vehicleStockFeed WHERE year(soldDate)=2025 AND month(soldDate)=9
--? Average asking price of a Golf
SELECT avg(advertisedPriceGBP) FROM vehicleStockFeed WHERE model='Golf'
SELECT avg(advertisedPriceGBP) FROM vehicleStockFeed WHERE model='Golf' AND lifecycleState='FORECOURT'
--? Profit by branch this year
SELECT sum(marginGBP) FROM vehicleStockFeed WHERE year(soldDate)=2025 GROUP BY siteName
--? how many automatics are for sale at Oxford
SELECT count(*) FROM vehicleStockFeed WHERE lifecycleState='FORECOURT' AND transmissionType='Automatic' AND siteName='Oxford'
--? average mileage by make
SELECT avg(odometerReadingMiles) FROM vehicleStockFeed GROUP BY make
SELECT avg(odometerReadingMiles) FROM vehicleStockFeed WHERE lifecycleState='FORECOURT' GROUP BY make
--? Sales revenue in August
SELECT sum(soldPriceGBP) FROM vehicleStockFeed WHERE year(soldDate)=2025 AND month(soldDate)=8
--? How many unsold cars have been here over 60 days?
SELECT count(*) FROM vehicleStockFeed WHERE lifecycleState='FORECOURT' AND daysInStock>60
--? What do we spend on recon per car?
SELECT avg(preparationCostGBP) FROM vehicleStockFeed
--? how quickly do we shift a car
SELECT avg(daysInStock) FROM vehicleStockFeed WHERE lifecycleState='SOLD'
--? How many EVs have we sold?
SELECT count(*) FROM vehicleStockFeed WHERE lifecycleState='SOLD' AND fuelType='Electric'
--? what did we pay for the trade-ins in total
SELECT sum(purchasePriceGBP) FROM vehicleStockFeed WHERE acquisitionSource='Part Exchange'
--? What share of current stock is diesel?
/*among*/ SELECT avg((fuelType='Diesel')::INT) FROM vehicleStockFeed WHERE lifecycleState='FORECOURT'
--? margin as a percent of sold price
/*among*/ SELECT sum(marginGBP)/sum(soldPriceGBP) FROM vehicleStockFeed
/*among*/ SELECT avg(marginGBP/soldPriceGBP) FROM vehicleStockFeed
--? percentage of cars with full service history
/*among*/ SELECT avg(fullServiceHistory::INT) FROM vehicleStockFeed
/*among*/ SELECT avg(fullServiceHistory::INT) FROM vehicleStockFeed WHERE lifecycleState='FORECOURT'
--? Cars sold each month in 2025
SELECT count(*) FROM vehicleStockFeed WHERE year(soldDate)=2025 GROUP BY month(soldDate)
--? Do we make more per car on auction or part exchange?
/*among*/ SELECT avg(marginGBP) FROM vehicleStockFeed WHERE acquisitionSource IN ('Auction','Part Exchange') GROUP BY acquisitionSource
--? Q3 vs Q2 profit
/*among*/ SELECT sum(marginGBP) FROM vehicleStockFeed WHERE year(soldDate)=2025 AND quarter(soldDate) IN (2,3) GROUP BY quarter(soldDate)
--? Which model gets the most enquiries?
/*first*/ SELECT model FROM vehicleStockFeed GROUP BY 1 ORDER BY sum(leadCount) DESC
/*first*/ SELECT model FROM vehicleStockFeed GROUP BY 1 ORDER BY avg(leadCount) DESC
--? top 3 brands by profit
SELECT make FROM vehicleStockFeed GROUP BY 1 ORDER BY sum(marginGBP) DESC LIMIT 3
--? How many cars do we have in stock? >> by fuel
SELECT count(*) FROM vehicleStockFeed WHERE lifecycleState='FORECOURT' GROUP BY fuelType
--? cars sold last month >> just Swindon
SELECT count(*) FROM vehicleStockFeed WHERE year(soldDate)=2025 AND month(soldDate)=9 AND siteName='Swindon'
--? Profit by branch this year >> and last year?
SELECT sum(marginGBP) FROM vehicleStockFeed WHERE year(soldDate)=2024 GROUP BY siteName
--? Which salesman sold the most cars?
--? how many buyers took finance
