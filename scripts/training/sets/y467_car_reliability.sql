-- today: 2025-05-19
-- weight: 3
CREATE TABLE model_summary AS SELECT ['Toyota','Ford','Honda','Kia','Volvo','Skoda','Nissan','Mazda','Peugeot','Fiat'][i%10+1] AS "Make", ['Arc','Breeze','Crest','Dart','Echo','Flint','Gale','Halo','Ion','Jet','Kite','Luma','Mica','Nova','Orbit','Pace','Quill','Rove','Sol','Trek','Umber'][i//10+1]||' '||(i%10+1)*100 AS "Model", pick(i,'855s7',['SUV','Hatchback','Saloon','Estate']) AS "Body", pick(i,'855s8',['Petrol','Diesel','Hybrid','Electric']) AS "Fuel", num(i,'855s0',16000,62000) AS "List price £", num(i,'855s1',500,38000) AS "Sold 2023", ("Sold 2023"*(0.75+rnd(i,'855s9')*(1.35-0.75)))::INT AS "Sold 2024", num(i,'855s2',2000,90000) AS "Inspections", ("Inspections"*(0.6+rnd(i,'855s10')*(0.92-0.6)))::INT AS "Passed", "Inspections"-"Passed" AS "Failed", round(100*"Failed"/"Inspections",1) AS "Fail %", num(i,'855s3',140,980) AS "Avg repair bill £", num(i,'855s4',21000,88000) AS "Median mileage", num(i,'855s5',0,5) AS "Recalls", CASE WHEN "Fuel"='Electric' THEN 0 ELSE num(i,'855s6',92,198) END AS "CO2 g/km" FROM range(210) t(i);
--? How many cars were sold in 2024?
SELECT sum("Sold 2024") FROM model_summary
--? How many cars were sold in 2024? >> by fuel
SELECT sum("Sold 2024") FROM model_summary GROUP BY "Fuel"
--? Average list price of an SUV
SELECT avg("List price £") FROM model_summary WHERE "Body"='SUV'
--? Average list price of an SUV >> and hatchbacks?
SELECT avg("List price £") FROM model_summary WHERE "Body"='Hatchback'
--? recalls by make
SELECT sum("Recalls") FROM model_summary GROUP BY "Make"
--? How many electric models are there?
SELECT count(*) FROM model_summary WHERE "Fuel"='Electric'
--? Kia sales in 2023
SELECT sum("Sold 2023") FROM model_summary WHERE "Make"='Kia'
--? Average repair bill for Volvo
SELECT avg("Avg repair bill £") FROM model_summary WHERE "Make"='Volvo'
--? failed inspections for diesels
SELECT sum("Failed") FROM model_summary WHERE "Fuel"='Diesel'
--? Median mileage of the Nova 300
SELECT "Median mileage" FROM model_summary WHERE "Model"='Nova 300'
--? How many models cost under £25,000?
SELECT count(*) FROM model_summary WHERE "List price £"<25000
--? average CO2 by body type
SELECT avg("CO2 g/km") FROM model_summary GROUP BY "Body"
--? Total inspections
SELECT sum("Inspections") FROM model_summary
--? Which brand is cheapest to fix?
/*first*/ SELECT "Make" FROM model_summary GROUP BY 1 ORDER BY avg("Avg repair bill £") NULLS LAST
--? Which car pollutes the most?
SELECT "Model" FROM model_summary WHERE "CO2 g/km"=(SELECT max("CO2 g/km") FROM model_summary)
--? Pass rate by make
SELECT sum("Passed")/sum("Inspections") FROM model_summary GROUP BY "Make"
SELECT avg("Passed"/"Inspections") FROM model_summary GROUP BY "Make"
--? What share of 2024 sales were electric?
/*among*/ SELECT sum("Sold 2024") FILTER("Fuel"='Electric')/sum("Sold 2024") FROM model_summary
--? What percent of models have had a recall?
/*among*/ SELECT avg(("Recalls">0)::INT) FROM model_summary
--? Ford's market share in 2023
/*among*/ SELECT sum("Sold 2023") FILTER("Make"='Ford')/sum("Sold 2023") FROM model_summary
--? Sales growth 2023 to 2024
/*among*/ SELECT sum("Sold 2024")/sum("Sold 2023")-1 FROM model_summary
/*among*/ SELECT sum("Sold 2024")-sum("Sold 2023") FROM model_summary
/*among*/ SELECT sum("Sold 2023"), sum("Sold 2024") FROM model_summary
--? Toyota vs Honda sales in 2024
/*among*/ SELECT (SELECT sum("Sold 2024") FROM model_summary WHERE "Make"='Toyota'), (SELECT sum("Sold 2024") FROM model_summary WHERE "Make"='Honda')
/*among*/ SELECT (SELECT sum("Sold 2024") FROM model_summary WHERE "Make"='Toyota')-(SELECT sum("Sold 2024") FROM model_summary WHERE "Make"='Honda')
--? Are hybrids more expensive than petrol cars?
/*among*/ SELECT (SELECT avg("List price £") FROM model_summary WHERE "Fuel"='Hybrid'), (SELECT avg("List price £") FROM model_summary WHERE "Fuel"='Petrol')
/*among*/ SELECT (SELECT avg("List price £") FROM model_summary WHERE "Fuel"='Hybrid')-(SELECT avg("List price £") FROM model_summary WHERE "Fuel"='Petrol')
--? Did diesel sales fall in 2024?
/*among*/ SELECT sum("Sold 2023"), sum("Sold 2024") FROM model_summary WHERE "Fuel"='Diesel'
/*among*/ SELECT sum("Sold 2024")-sum("Sold 2023") FROM model_summary WHERE "Fuel"='Diesel'
/*among*/ SELECT sum("Sold 2024")/sum("Sold 2023")-1 FROM model_summary WHERE "Fuel"='Diesel'
--? Top 10 best selling models of 2024
SELECT "Model" FROM model_summary ORDER BY "Sold 2024" DESC NULLS LAST LIMIT 10
--? Top 10 best selling models of 2024 >> only SUVs
SELECT "Model" FROM model_summary WHERE "Body"='SUV' ORDER BY "Sold 2024" DESC NULLS LAST LIMIT 10
--? Which model has the highest fail rate?
/*first*/ SELECT "Model" FROM model_summary ORDER BY "Failed"/"Inspections" DESC NULLS LAST
--? Cheapest electric model
/*first*/ SELECT "Model" FROM model_summary WHERE "Fuel"='Electric' ORDER BY "List price £" NULLS LAST
--? Which make sold the most in 2023?
/*first*/ SELECT "Make" FROM model_summary GROUP BY 1 ORDER BY sum("Sold 2023") DESC NULLS LAST
--? Which model has the best safety rating?
--? sales in 2021
