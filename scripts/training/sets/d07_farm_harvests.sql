-- today: 2024-11-20
-- offers: false
CREATE TABLE _a AS SELECT f, y, f*10000+y AS i, pick(f*10000+y,'c',['Wheat','Barley','Canola','Maize','Oats','Peas']) AS c, round(6+rnd(f,'a')*55,1) AS ha, rnd(f,'ir')<0.3 AS ir FROM range(0,80) a(f), range(2019,2025) b(y);
CREATE TABLE _b AS SELECT *, round((CASE c WHEN 'Wheat' THEN 7.5 WHEN 'Barley' THEN 6.2 WHEN 'Canola' THEN 3.3 WHEN 'Maize' THEN 9.5 WHEN 'Oats' THEN 5.4 ELSE 3.6 END)*(0.7+rnd(i,'y')*0.5)*CASE WHEN ir THEN 1.15 ELSE 1 END,2) AS yl FROM _a;
CREATE TABLE field_records AS SELECT ['Long','Mill','Church','Top','River','Oak','Far','Stony','Well','Barn'][f%10+1]||' '||['Acre','Meadow','Piece','Close','Ground','Bank','Croft','Ley'][f//10+1] AS Field, pick(f,'fa',['Home Farm','Ridgeway','Willowbrook','Thornhill','Marsh End']) AS Farm, y AS Season, c AS Crop, pick(f,'so',['Loam','Clay','Sandy','Chalk']) AS Soil, CASE WHEN ir THEN 'Yes' ELSE 'No' END AS Irrigated, ha AS Area_ha, make_date(y,3,1)+num(i,'s',0,50)::INT AS Sown, make_date(y,7,25)+num(i,'h',0,65)::INT AS Harvested, yl AS Yield_t_per_ha, round(yl*ha,1) AS Harvest_t, round(12+rnd(i,'mo')*8,1) AS Moisture_pct, num(i,'n',40,220) AS Nitrogen_kg_per_ha, (CASE c WHEN 'Canola' THEN 400 WHEN 'Peas' THEN 270 ELSE 170 END)+num(i,'p',0,50)+(y-2019)*6 AS Price_per_t, round(ha*num(i,'ic',420,820)) AS Input_Cost FROM _b;
--? tonnes harvested this year
SELECT sum(Harvest_t) FROM field_records WHERE Season=2024
--? hectares by crop 2024
SELECT sum(Area_ha) FROM field_records WHERE Season=2024 GROUP BY Crop
--? average wheat yield
SELECT avg(Yield_t_per_ha) FROM field_records WHERE Crop='Wheat'
SELECT sum(Harvest_t)/sum(Area_ha) FROM field_records WHERE Crop='Wheat'
--? what was in Mill Meadow in 2022
SELECT Crop FROM field_records WHERE Field='Mill Meadow' AND Season=2022
--? how many fields does each farm have
SELECT count(DISTINCT Field) FROM field_records GROUP BY Farm
--? input costs at Ridgeway last year
SELECT sum(Input_Cost) FROM field_records WHERE Farm='Ridgeway' AND Season=2023
--? avg moisture for barley in 2021
SELECT avg(Moisture_pct) FROM field_records WHERE Crop='Barley' AND Season=2021
--? how many fields were harvested in september 2024
SELECT count(*) FROM field_records WHERE strftime(Harvested,'%Y-%m')='2024-09'
--? what was the 2024 crop worth
SELECT sum(Harvest_t*Price_per_t) FROM field_records WHERE Season=2024
--? how big is Home Farm
SELECT sum(Area_ha) FROM field_records WHERE Farm='Home Farm' AND Season=2024
--? which crop fetches the best price
/*first*/ SELECT Crop FROM field_records GROUP BY 1 ORDER BY avg(Price_per_t) DESC
--? how long is maize in the ground, on average
SELECT avg(Harvested-Sown) FROM field_records WHERE Crop='Maize'
--? which field came in wettest in 2020
/*first*/ SELECT Field FROM field_records WHERE Season=2020 ORDER BY Moisture_pct DESC
--? what did we clear after inputs in 2023
SELECT sum(Harvest_t*Price_per_t-Input_Cost) FROM field_records WHERE Season=2023
--? how much of our land is irrigated, in percent
/*among*/ SELECT sum(Area_ha) FILTER (Irrigated='Yes')/sum(Area_ha) FROM field_records
--? input cost per hectare by farm
SELECT sum(Input_Cost)/sum(Area_ha) FROM field_records GROUP BY Farm
SELECT avg(Input_Cost/Area_ha) FROM field_records GROUP BY Farm
--? wheat's share of this year's tonnage
/*among*/ SELECT sum(Harvest_t) FILTER (Crop='Wheat')/sum(Harvest_t) FROM field_records WHERE Season=2024
--? what does it cost us to grow a tonne of oats
SELECT sum(Input_Cost)/sum(Harvest_t) FROM field_records WHERE Crop='Oats'
SELECT avg(Input_Cost/Harvest_t) FROM field_records WHERE Crop='Oats'
--? do irrigated fields yield more?
/*among*/ SELECT avg(Yield_t_per_ha) FROM field_records GROUP BY Irrigated
/*among*/ SELECT sum(Harvest_t)/sum(Area_ha) FROM field_records GROUP BY Irrigated
--? barley tonnage 2024 against 2023
/*among*/ SELECT sum(Harvest_t) FROM field_records WHERE Crop='Barley' AND Season>=2023 GROUP BY Season
--? does wheat do better on clay or loam
/*among*/ SELECT avg(Yield_t_per_ha) FROM field_records WHERE Crop='Wheat' AND Soil IN ('Clay','Loam') GROUP BY Soil
/*among*/ SELECT sum(Harvest_t)/sum(Area_ha) FROM field_records WHERE Crop='Wheat' AND Soil IN ('Clay','Loam') GROUP BY Soil
--? five best yielding wheat fields in 2024
SELECT Field FROM field_records WHERE Crop='Wheat' AND Season=2024 ORDER BY Yield_t_per_ha DESC LIMIT 5
--? which year did we have the biggest harvest
/*first*/ SELECT Season FROM field_records GROUP BY 1 ORDER BY sum(Harvest_t) DESC
--? which crop gets the heaviest nitrogen rate
/*first*/ SELECT Crop FROM field_records GROUP BY 1 ORDER BY avg(Nitrogen_kg_per_ha) DESC
--? how has the canola price moved over the years
SELECT avg(Price_per_t) FROM field_records WHERE Crop='Canola' GROUP BY Season
SELECT sum(Price_per_t*Harvest_t)/sum(Harvest_t) FROM field_records WHERE Crop='Canola' GROUP BY Season
--? tonnes of wheat in 2022 >> peas?
SELECT sum(Harvest_t) FROM field_records WHERE Crop='Peas' AND Season=2022
--? total harvest by farm in 2024 >> now by soil type
SELECT sum(Harvest_t) FROM field_records WHERE Season=2024 GROUP BY Soil
--? which is our largest field >> and the smallest
/*first*/ SELECT Field FROM field_records ORDER BY Area_ha
--? how much rain did Thornhill get in 2023
--? which wheat variety performed best
