-- today: 2025-01-20
CREATE TABLE harvests AS SELECT y "Harvest year", ['Northmark','Lakeland','High Plains','Red Valley','Southfield','Coastal Strip','Eastmoor','Westvale'][r+1] "Region", 'R0'||(r+1) "Region code", ['Wheat','Barley','Maize','Potatoes','Sugar beet','Sunflower','Rapeseed'][c+1] "Crop", ['Cereals','Cereals','Cereals','Root crops','Root crops','Oilseeds','Oilseeds'][c+1] "Crop group", round(num(r*10+c,'a',4000,60000)*[2,1.2,1.4,0.2,0.2,0.6,0.7][c+1]*(0.9+rnd(y*100+r*10+c,'b')*0.2))::INT "Area sown (ha)", round("Area sown (ha)"*(0.9+rnd(y*100+r*10+c,'h')*0.1))::INT "Area harvested (ha)", round("Area sown (ha)"*(0.05+rnd(r,'i')*0.4))::INT "Irrigated area (ha)", round([6,5,8,36,65,2.4,3.2][c+1]*(0.7+rnd(r,'y')*0.3+rnd(y*100+r*10+c,'y')*0.25),2) "Yield (t/ha)", round("Area harvested (ha)"*"Yield (t/ha)")::INT "Production (t)", round([190,170,180,210,36,390,420][c+1]*(0.8+(y-2012)*0.025+rnd(y*100+r*10+c,'p')*0.15),2) "Farm price (EUR/t)", round("Production (t)"*"Farm price (EUR/t)")::BIGINT "Output value (EUR)", "Area sown (ha)"//num(r*10+c,'f',25,60) "Growers" FROM range(2012,2025) a(y), range(8) b(r), range(7) d(c) ORDER BY y,r,c;
--? Wheat production in 2024
SELECT sum("Production (t)") FROM harvests WHERE Crop='Wheat' AND "Harvest year"=2024
--? area sown by crop last year
SELECT sum("Area sown (ha)") FROM harvests WHERE "Harvest year"=2024 GROUP BY Crop
--? Average barley yield
SELECT avg("Yield (t/ha)") FROM harvests WHERE Crop='Barley'
SELECT sum("Production (t)")/sum("Area harvested (ha)") FROM harvests WHERE Crop='Barley'
--? output value by region 2023
SELECT sum("Output value (EUR)") FROM harvests WHERE "Harvest year"=2023 GROUP BY Region
--? How many potato growers in Lakeland in 2024?
SELECT Growers FROM harvests WHERE Crop='Potatoes' AND Region='Lakeland' AND "Harvest year"=2024
--? average rapeseed price in 2022
SELECT avg("Farm price (EUR/t)") FROM harvests WHERE Crop='Rapeseed' AND "Harvest year"=2022
SELECT sum("Output value (EUR)")/sum("Production (t)") FROM harvests WHERE Crop='Rapeseed' AND "Harvest year"=2022
--? Total irrigated area in 2020
SELECT sum("Irrigated area (ha)") FROM harvests WHERE "Harvest year"=2020
--? How much corn did we grow last year?
SELECT sum("Production (t)") FROM harvests WHERE Crop='Maize' AND "Harvest year"=2024
--? what's our biggest money maker
/*first*/ SELECT Crop FROM harvests GROUP BY 1 ORDER BY sum("Output value (EUR)") DESC
--? How much land was planted in Eastmoor in 2024?
SELECT sum("Area sown (ha)") FROM harvests WHERE Region='Eastmoor' AND "Harvest year"=2024
--? grain tonnage in 2021
SELECT sum("Production (t)") FROM harvests WHERE "Crop group"='Cereals' AND "Harvest year"=2021
--? How many farmers grew sunflowers last year?
SELECT sum(Growers) FROM harvests WHERE Crop='Sunflower' AND "Harvest year"=2024
--? What share of the sown area was irrigated in 2024?
/*among*/ SELECT sum("Irrigated area (ha)")/sum("Area sown (ha)") FROM harvests WHERE "Harvest year"=2024
--? oilseeds share of output value
/*among*/ SELECT sum("Output value (EUR)") FILTER("Crop group"='Oilseeds')/sum("Output value (EUR)") FROM harvests
/*among*/ SELECT sum("Output value (EUR)") FILTER("Crop group"='Oilseeds')/sum("Output value (EUR)") FROM harvests WHERE "Harvest year"=2024
--? Value per hectare by crop in 2024
SELECT sum("Output value (EUR)")/sum("Area harvested (ha)") FROM harvests WHERE "Harvest year"=2024 GROUP BY Crop
SELECT sum("Output value (EUR)")/sum("Area sown (ha)") FROM harvests WHERE "Harvest year"=2024 GROUP BY Crop
--? sugar beet production over the years
SELECT sum("Production (t)") FROM harvests WHERE Crop='Sugar beet' GROUP BY "Harvest year"
--? Was output value higher in 2024 than 2023?
/*among*/ SELECT sum("Output value (EUR)") FROM harvests WHERE "Harvest year">=2023 GROUP BY "Harvest year"
--? Northmark vs Westvale wheat yield in 2024
/*among*/ SELECT "Yield (t/ha)" FROM harvests WHERE Crop='Wheat' AND "Harvest year"=2024 AND Region IN ('Northmark','Westvale')
--? Top 3 regions for barley production in 2024
SELECT Region FROM harvests WHERE Crop='Barley' AND "Harvest year"=2024 ORDER BY "Production (t)" DESC LIMIT 3
--? Which year had the lowest potato production?
/*first*/ SELECT "Harvest year" FROM harvests WHERE Crop='Potatoes' GROUP BY 1 ORDER BY sum("Production (t)")
--? Wheat production in 2024 >> by region
SELECT "Production (t)" FROM harvests WHERE Crop='Wheat' AND "Harvest year"=2024
--? Total irrigated area in 2020 >> and 2015?
SELECT sum("Irrigated area (ha)") FROM harvests WHERE "Harvest year"=2015
--? output value by region 2023 >> cereals only
SELECT sum("Output value (EUR)") FROM harvests WHERE "Harvest year"=2023 AND "Crop group"='Cereals' GROUP BY Region
--? How much wheat did we export?
--? rice production in 2023
