-- today: 2024-10-14
-- weight: 3
-- offers: false
CREATE TABLE electricity_supply AS SELECT strftime(DATE '2017-01-01'+to_months(m::INT),'%Y-%m') AS Month,['Northern','Central','Coastal','Southern'][z] AS "Grid zone",round((600-m*5)*(.3+rnd(z,'c'))*(.8+rnd(m*5+z,'c')*.4),1) AS "Coal (GWh)",round(500+z*90+rnd(m*5+z,'g')*300,1) AS "Natural gas (GWh)",if(z IN(2,3),num(m*5+z,'n',600,820),0) AS "Nuclear (GWh)",round((200+m*5)*(.4+rnd(z,'w'))*(.7+rnd(m*5+z,'w')*.6),1) AS "Wind (GWh)",round((20+m)*z*(1.1-cos(m%12*pi()/6)*.8),1) AS "Solar (GWh)",round((100+rnd(m*5+z,'h')*300)/z,1) AS "Hydro (GWh)",round("Coal (GWh)"+"Natural gas (GWh)"+"Nuclear (GWh)"+"Wind (GWh)"+"Solar (GWh)"+"Hydro (GWh)",1) AS "Total generation (GWh)",num(m*5+z,'i',10,220) AS "Imports (GWh)",num(m*5+z,'x',5,160) AS "Exports (GWh)",round("Total generation (GWh)"+"Imports (GWh)"-"Exports (GWh)",1) AS "Demand (GWh)",round(42+rnd(m*5+z,'p')*30+if(m BETWEEN 58 AND 73,120,0),2) AS "Avg wholesale price (EUR/MWh)",round("Coal (GWh)"*.92+"Natural gas (GWh)"*.38,1) AS "CO2 emitted (kt)" FROM range(93) a(m),range(1,5) b(z);
--? Total generation in 2023
SELECT sum("Total generation (GWh)") FROM electricity_supply WHERE Month LIKE '2023%'
--? How much wind power did we generate last month?
SELECT sum("Wind (GWh)") FROM electricity_supply WHERE Month='2024-09'
--? demand by zone this year
SELECT sum("Demand (GWh)") FROM electricity_supply WHERE Month LIKE '2024%' GROUP BY "Grid zone"
--? Average wholesale price in 2022
SELECT avg("Avg wholesale price (EUR/MWh)") FROM electricity_supply WHERE left(Month,4)='2022'
--? Solar output in July
SELECT sum("Solar (GWh)") FROM electricity_supply WHERE Month='2024-07'
--? How much did we import in 2023?
SELECT sum("Imports (GWh)") FROM electricity_supply WHERE Month LIKE '2023%'
--? coal generation in the Northern zone in 2020
SELECT sum("Coal (GWh)") FROM electricity_supply WHERE left(Month,4)='2020' AND "Grid zone"='Northern'
--? CO2 by zone last year
SELECT sum("CO2 emitted (kt)") FROM electricity_supply WHERE Month LIKE '2023%' GROUP BY "Grid zone"
--? Nuclear so far this year
SELECT sum("Nuclear (GWh)") FROM electricity_supply WHERE Month LIKE '2024%'
--? gas generation Q1 2024
SELECT sum("Natural gas (GWh)") FROM electricity_supply WHERE Month BETWEEN '2024-01' AND '2024-03'
--? Coastal price in August 2024
SELECT "Avg wholesale price (EUR/MWh)" FROM electricity_supply WHERE Month='2024-08' AND "Grid zone"='Coastal'
--? How much power did we sell abroad last year?
SELECT sum("Exports (GWh)") FROM electricity_supply WHERE Month LIKE '2023%'
--? How much came from renewables in 2023?
SELECT sum("Wind (GWh)"+"Solar (GWh)"+"Hydro (GWh)") FROM electricity_supply WHERE Month LIKE '2023%'
/*among*/ SELECT sum("Wind (GWh)"+"Solar (GWh)"+"Hydro (GWh)")/sum("Total generation (GWh)") FROM electricity_supply WHERE Month LIKE '2023%'
/*among*/ SELECT sum("Wind (GWh)"),sum("Solar (GWh)"),sum("Hydro (GWh)") FROM electricity_supply WHERE Month LIKE '2023%'
--? What share of generation was wind in 2023?
/*among*/ SELECT sum("Wind (GWh)")/sum("Total generation (GWh)") FROM electricity_supply WHERE Month LIKE '2023%'
--? Coal share of generation by year
SELECT sum("Coal (GWh)")/sum("Total generation (GWh)") FROM electricity_supply GROUP BY left(Month,4)
--? imports as a percent of demand this year
/*among*/ SELECT sum("Imports (GWh)")/sum("Demand (GWh)") FROM electricity_supply WHERE Month LIKE '2024%'
--? Central zone's share of emissions in 2023
/*among*/ SELECT sum("CO2 emitted (kt)") FILTER("Grid zone"='Central')/sum("CO2 emitted (kt)") FROM electricity_supply WHERE Month LIKE '2023%'
--? Solar by year
SELECT sum("Solar (GWh)") FROM electricity_supply GROUP BY left(Month,4)
--? Did wind beat coal in 2023?
/*among*/ SELECT sum("Wind (GWh)"),sum("Coal (GWh)") FROM electricity_supply WHERE Month LIKE '2023%'
--? How much did emissions fall between 2017 and 2023?
/*among*/ SELECT sum("CO2 emitted (kt)") FILTER(left(Month,4)='2017')-sum("CO2 emitted (kt)") FILTER(Month LIKE '2023%') FROM electricity_supply
/*among*/ SELECT sum("CO2 emitted (kt)") FILTER(Month LIKE '2023%')-sum("CO2 emitted (kt)") FILTER(left(Month,4)='2017') FROM electricity_supply
/*among*/ SELECT sum("CO2 emitted (kt)") FILTER(Month LIKE '2023%')/sum("CO2 emitted (kt)") FILTER(left(Month,4)='2017')-1 FROM electricity_supply
--? monthly demand this year
SELECT sum("Demand (GWh)") FROM electricity_supply WHERE Month LIKE '2024%' GROUP BY Month
--? Which zone generates the most hydro?
/*first*/ SELECT "Grid zone" FROM electricity_supply GROUP BY 1 ORDER BY sum("Hydro (GWh)") DESC
--? Record month for wind
/*first*/ SELECT Month FROM electricity_supply GROUP BY 1 ORDER BY sum("Wind (GWh)") DESC
--? Which year had the highest prices?
/*first*/ SELECT left(Month,4)::INT FROM electricity_supply GROUP BY 1 ORDER BY avg("Avg wholesale price (EUR/MWh)") DESC
--? top 3 months for demand in 2023
SELECT Month FROM electricity_supply WHERE Month LIKE '2023%' GROUP BY 1 ORDER BY sum("Demand (GWh)") DESC LIMIT 3
--? Total generation in 2023 >> by zone
SELECT sum("Total generation (GWh)") FROM electricity_supply WHERE Month LIKE '2023%' GROUP BY "Grid zone"
--? How much wind power did we generate last month? >> and solar?
SELECT sum("Solar (GWh)") FROM electricity_supply WHERE Month='2024-09'
--? Average wholesale price in 2022 >> what about 2019
SELECT avg("Avg wholesale price (EUR/MWh)") FROM electricity_supply WHERE left(Month,4)='2019'
--? How many power cuts were there last year?
--? What's our installed wind capacity?
