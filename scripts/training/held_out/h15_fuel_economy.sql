-- today: 2025-02-10
CREATE TABLE _a AS SELECT i, pick(i,'m',['Toyota','Ford','Chevrolet','Honda','BMW','Hyundai','Nissan','Subaru','Volvo']) mk, num(i,'k',1,6) k, num(i,'y',2019,2025) y, pick(i,'f',['Regular Gasoline','Regular Gasoline','Premium Gasoline','Diesel']) f, f<>'Diesel' AND rnd(i,'h')<.08+(y-2019)*.04 h, CASE WHEN k<4 THEN pick(i,'c',[4,4,6]) ELSE pick(i,'c',[6,8,4]) END cy, (35-k*1.4-cy*1.2+(y-2019)*.4+h::INT*12+rnd(mk,'q')*4+rnd(i,'e')*4)::INT ci, ci+CASE WHEN h THEN num(i,'w',-2,2) ELSE num(i,'w',5,9) END hw, (1/(.55/ci+.45/hw))::INT co FROM range(1,1101) t(i);
CREATE TABLE vehicles AS SELECT 41000+i AS id, y AS "modelYear", mk AS make, ['Aria','Corsair','Trail','Summit','Hauler','Voyage'][k]||' '||chr(65+(i%26)::INT)||(100+i//26*10) AS model, ['Compact Cars','Midsize Cars','Small Sport Utility Vehicle','Standard Sport Utility Vehicle','Standard Pickup Trucks','Minivan'][k] AS "VClass", cy AS cyl, round(cy*.5+rnd(i,'d')*.8,1) AS displ, pick(i,'t',['Automatic (S8)','Automatic (CVT)','Automatic (S10)','Manual 6-spd']) AS trany, pick(i,'dr',['Front-Wheel Drive','All-Wheel Drive','Rear-Wheel Drive','4-Wheel Drive']) AS drive, f AS fuelType, CASE WHEN h THEN 'Hybrid' END AS atvType, ci AS cityMpg, hw AS hwyMpg, co AS "combMpg", (8887/co)::INT AS "co2TailpipeGpm", (round(15000/co*CASE f WHEN 'Diesel' THEN 3.9 WHEN 'Premium Gasoline' THEN 4.1 ELSE 3.2 END/50)*50)::INT AS "fuelCostAnnual", least(10,greatest(1,(co-11)//3)) AS ghgScore, CASE WHEN rnd(i,'tc')<.4 THEN 'Y' ELSE 'N' END AS turbo, CASE WHEN rnd(i,'ss')<.6 THEN 'Y' ELSE 'N' END AS startStop, make_date(y-1,num(i,'mo',5,12),num(i,'da',1,28)) AS createdOn FROM _a;
--? Average combined mpg by make
SELECT avg("combMpg") FROM vehicles GROUP BY make
--? how many 2025 models are listed
SELECT count(*) FROM vehicles WHERE "modelYear"=2025
--? Average highway mpg for Honda
SELECT avg(hwyMpg) FROM vehicles WHERE make='Honda'
--? number of hybrids by make
SELECT count(*) FROM vehicles WHERE atvType='Hybrid' GROUP BY make
--? city mileage for 2024 pickups
SELECT avg(cityMpg) FROM vehicles WHERE "modelYear"=2024 AND "VClass" LIKE '%Pickup%'
--? How many diesels does Ford have?
SELECT count(*) FROM vehicles WHERE fuelType='Diesel' AND make='Ford'
--? average CO2 by vehicle class
SELECT avg("co2TailpipeGpm") FROM vehicles GROUP BY "VClass"
--? How many vehicles get over 35 mpg combined?
SELECT count(*) FROM vehicles WHERE "combMpg">35
--? What does a minivan cost a year at the pump?
SELECT avg("fuelCostAnnual") FROM vehicles WHERE "VClass"='Minivan'
--? how many stick shifts are there
SELECT count(*) FROM vehicles WHERE trany LIKE 'Manual%'
--? Which brand pollutes the most on average?
/*first*/ SELECT make FROM vehicles GROUP BY make ORDER BY avg("co2TailpipeGpm") DESC
--? typical engine size on a BMW
SELECT avg(displ) FROM vehicles WHERE make='BMW'
SELECT median(displ) FROM vehicles WHERE make='BMW'
--? What share of 2025 models are hybrids?
/*among*/ SELECT avg(CASE WHEN atvType='Hybrid' THEN 1 ELSE 0 END) FROM vehicles WHERE "modelYear"=2025
--? percent of Toyotas with a turbo
/*among*/ SELECT avg(CASE WHEN turbo='Y' THEN 1 ELSE 0 END) FROM vehicles WHERE make='Toyota'
--? What fraction of vehicles need premium?
/*among*/ SELECT avg(CASE WHEN fuelType LIKE 'Prem%' THEN 1 ELSE 0 END) FROM vehicles
--? fuel economy trend by model year
SELECT avg("combMpg") FROM vehicles GROUP BY "modelYear"
--? Subaru vs Nissan on highway mpg
/*among*/ SELECT (SELECT avg(hwyMpg) FROM vehicles WHERE make='Subaru'), (SELECT avg(hwyMpg) FROM vehicles WHERE make='Nissan')
/*among*/ SELECT (SELECT avg(hwyMpg) FROM vehicles WHERE make='Subaru') - (SELECT avg(hwyMpg) FROM vehicles WHERE make='Nissan')
--? Did average CO2 fall between 2019 and 2025?
/*among*/ SELECT (SELECT avg("co2TailpipeGpm") FROM vehicles WHERE "modelYear"=2025), (SELECT avg("co2TailpipeGpm") FROM vehicles WHERE "modelYear"=2019)
/*among*/ SELECT (SELECT avg("co2TailpipeGpm") FROM vehicles WHERE "modelYear"=2025) - (SELECT avg("co2TailpipeGpm") FROM vehicles WHERE "modelYear"=2019)
/*among*/ SELECT (SELECT avg("co2TailpipeGpm") FROM vehicles WHERE "modelYear"=2025) / (SELECT avg("co2TailpipeGpm") FROM vehicles WHERE "modelYear"=2019) - 1
--? Which class has the best gas mileage?
/*first*/ SELECT "VClass" FROM vehicles GROUP BY "VClass" ORDER BY avg("combMpg") DESC
--? 3 makes with the lowest average yearly fuel cost
SELECT make FROM vehicles GROUP BY make ORDER BY avg("fuelCostAnnual") LIMIT 3
--? Average highway mpg for Honda >> and in the city?
SELECT avg(cityMpg) FROM vehicles WHERE make='Honda'
--? how many 2025 models are listed >> by drive type
SELECT count(*) FROM vehicles WHERE "modelYear"=2025 GROUP BY drive
--? Average combined mpg by make >> only SUVs
SELECT avg("combMpg") FROM vehicles WHERE "VClass" LIKE '%Sport Utility%' GROUP BY make
--? Average sticker price of a hybrid
--? which make sold the most cars in 2024
