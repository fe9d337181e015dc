-- today: 2025-01-20
-- weight: 3
CREATE TABLE makes AS FROM (VALUES ('Aurel','Germany','Luxury'),('Brisa','Spain','Mainstream'),('Daichi','Japan','Mainstream'),('Hanul','South Korea','Mainstream'),('Kestrel','USA','Mainstream'),('Norden','Sweden','Luxury'),('Sakai','Japan','Luxury'),('Torrent','USA','Mainstream')) t(make,homeCountry,marketTier);
CREATE TABLE models AS WITH a AS (SELECT make m, marketTier t, j, make||j k FROM makes, range(26) u(j)) SELECT m make, m||' '||['Alto','Breeze','Comet','Delta','Echo','Flint','Gale','Halo','Ion','Jet','Kite','Lynx','Mesa','Nova','Onyx','Pace','Quest','Rio','Sol','Trek','Umbra','Vista','Wren','Xeno','Yuma','Zest'][j+1] model, pick(k,'b',['SUV','Sedan','Pickup','Hatchback','Minivan']) bodyStyle, pick(k,'f',['Gas','Hybrid','Diesel']) powertrain, (num(k,'p',22000,48000)*CASE WHEN t='Luxury' THEN 1.7 ELSE 1 END)::INT baseMsrp, (baseMsrp*num(k,'t',97,118)/100)::INT medianPricePaid, num(k,'u',3000,140000) unitsSold2023, (unitsSold2023*num(k,'g',75,130)/100)::INT unitsSold2024, round(19+rnd(k,'m')*14+CASE WHEN powertrain='Hybrid' THEN 16 ELSE 0 END,1) mpgCombined, num(k,'a',1100,3100) annualFuelCost, num(k,'i',1200,2900) annualInsuranceCost, num(k,'r',350,1500) annualRepairCost, annualFuelCost+annualInsuranceCost+annualRepairCost annualCostTotal, round(28+rnd(k,'d')*36,2) depreciation5yrPct, round(90+rnd(k,'q')*190,1) problemsPer100Vehicles, num(k,'c',0,6) recallCount, num(k,'s',3,5) crashTestStars FROM a;
--? units sold in 2024
SELECT sum(unitsSold2024) FROM models
--? Average MSRP by body style
SELECT avg(baseMsrp) FROM models GROUP BY bodyStyle
--? how many hybrid models are there
SELECT count(*) FROM models WHERE powertrain='Hybrid'
--? Insurance cost for the Daichi Nova
SELECT annualInsuranceCost FROM models WHERE model='Daichi Nova'
--? recalls by make
SELECT sum(recallCount) FROM models GROUP BY make
--? average repair cost for luxury brands
SELECT avg(annualRepairCost) FROM models JOIN makes USING(make) WHERE marketTier='Luxury'
--? How many SUVs have 5 stars?
SELECT count(*) FROM models WHERE bodyStyle='SUV' AND crashTestStars=5
--? Which car is cheapest to run?
/*first*/ SELECT model FROM models ORDER BY annualCostTotal
--? what holds its value best
/*first*/ SELECT model FROM models ORDER BY depreciation5yrPct
--? most reliable brand
/*first*/ SELECT make FROM models GROUP BY 1 ORDER BY avg(problemsPer100Vehicles)
--? What's the sticker on a Kestrel Trek?
SELECT baseMsrp FROM models WHERE model='Kestrel Trek'
--? which pickup is the biggest gas guzzler?
/*first*/ SELECT model FROM models WHERE bodyStyle='Pickup' ORDER BY mpgCombined
/*first*/ SELECT model FROM models WHERE bodyStyle='Pickup' ORDER BY annualFuelCost DESC
--? SUV share of 2024 sales
/*among*/ SELECT sum(unitsSold2024) FILTER(bodyStyle='SUV')/sum(unitsSold2024) FROM models
--? What percent of models have had a recall?
/*among*/ SELECT avg((recallCount>0)::INT) FROM models
--? market share of Japanese brands in 2024
/*among*/ SELECT sum(unitsSold2024) FILTER(homeCountry='Japan')/sum(unitsSold2024) FROM models JOIN makes USING(make)
--? Did Hanul sell more in 2024 than 2023?
/*among*/ SELECT sum(unitsSold2024),sum(unitsSold2023) FROM models WHERE make='Hanul'
--? hybrid vs gas average mpg
/*among*/ SELECT avg(mpgCombined) FROM models WHERE powertrain IN ('Hybrid','Gas') GROUP BY powertrain
--? how did sedan sales change from 2023 to 2024
/*among*/ SELECT sum(unitsSold2024),sum(unitsSold2023) FROM models WHERE bodyStyle='Sedan'
/*among*/ SELECT sum(unitsSold2024)-sum(unitsSold2023) FROM models WHERE bodyStyle='Sedan'
/*among*/ SELECT sum(unitsSold2024)/sum(unitsSold2023)-1 FROM models WHERE bodyStyle='Sedan'
--? top 5 sellers of 2024
SELECT model FROM models ORDER BY unitsSold2024 DESC LIMIT 5
--? Which make has the highest average price paid?
/*first*/ SELECT make FROM models GROUP BY 1 ORDER BY avg(medianPricePaid) DESC
--? units sold in 2024 >> by make
SELECT sum(unitsSold2024) FROM models GROUP BY make
--? top 5 sellers of 2024 >> and 2023?
SELECT model FROM models ORDER BY unitsSold2023 DESC LIMIT 5
--? Insurance cost for the Daichi Nova >> and fuel?
SELECT annualFuelCost FROM models WHERE model='Daichi Nova'
--? Which model gets stolen most?
--? units sold in 2021
