-- today: 2025-01-09
CREATE TABLE _b AS SELECT *, d*100+m i, [30,22,16,12,9,14,7,5,11,8][m]*(.5+rnd(d,'z')) b FROM range(1,25) a(d),range(1,11) c(m);
CREATE TABLE new_car_units_2024 AS SELECT 'D'||(200+d) AS "Dealer Code", ['Albany','Boise','Canton','Dayton','Eugene','Fresno','Gary','Hartford','Irvine','Joliet','Knoxville','Lansing','Macon','Newark','Ogden','Peoria','Quincy','Reno','Salem','Tampa','Utica','Ventura','Waco','Yonkers'][d] AS Dealership, ['Northeast','West','Midwest','Midwest','West','West','Midwest','Northeast','West','Midwest','South','Midwest','South','Northeast','West','Midwest','Northeast','West','West','South','Northeast','West','South','Northeast'][d] AS Region, ['Toyota','Honda','Toyota','Ford','Hyundai','Honda','Ford','Hyundai','Toyota','Hyundai'][m] AS Brand, ['RAV4','Civic','Camry','F-150','Ioniq 5','CR-V','Mach-E','Elantra','Tacoma','Tucson'][m] AS Model, ['SUV','Sedan','Sedan','Pickup','SUV','SUV','SUV','Sedan','Pickup','SUV'][m] AS "Body Style", ['Hybrid','Gas','Hybrid','Gas','EV','Gas','EV','Gas','Gas','Hybrid'][m] AS Powertrain, [33500,25400,29800,47900,43200,31600,41900,22700,37400,32900][m] AS MSRP, round(b*(.5+rnd(i,'1')*.5))::INT AS Jan, round(b*(.6+rnd(i,'2')*.5))::INT AS Feb, round(b*(.9+rnd(i,'3')*.5))::INT AS Mar, round(b*(.7+rnd(i,'4')*.5))::INT AS Apr, round(b*(.85+rnd(i,'5')*.5))::INT AS May, round(b*(.8+rnd(i,'6')*.5))::INT AS Jun, round(b*(.75+rnd(i,'7')*.5))::INT AS Jul, round(b*(.85+rnd(i,'8')*.5))::INT AS Aug, round(b*(.7+rnd(i,'9')*.5))::INT AS Sep, round(b*(.7+rnd(i,'10')*.5))::INT AS Oct, round(b*(.75+rnd(i,'11')*.5))::INT AS Nov, round(b*(1+rnd(i,'12')*.5))::INT AS "Dec", Jan+Feb+Mar+Apr+May+Jun+Jul+Aug+Sep+Oct+Nov+"Dec" AS "2024 Units", round(b*(10+rnd(i,'t')*4.5))::INT AS "2024 Target", round(b*(9+rnd(i,'p')*4.5))::INT AS "2023 Units", round(b*(.5+rnd(i,'s')*2))::INT AS "On Hand" FROM _b ORDER BY i;
--? How many cars did we sell in 2024?
SELECT sum("2024 Units") FROM new_car_units_2024
--? units by brand
SELECT sum("2024 Units") FROM new_car_units_2024 GROUP BY Brand
--? how many did we sell last month
SELECT sum("Dec") FROM new_car_units_2024
--? Civic sales in March
SELECT sum(Mar) FROM new_car_units_2024 WHERE Model='Civic'
--? What was Tampa's target?
SELECT sum("2024 Target") FROM new_car_units_2024 WHERE Dealership='Tampa'
--? how many dealerships in the West
SELECT count(DISTINCT Dealership) FROM new_car_units_2024 WHERE Region='West'
--? SUVs sold in Q1
SELECT sum(Jan+Feb+Mar) FROM new_car_units_2024 WHERE "Body Style"='SUV'
--? How many cars are sitting on our lots?
SELECT sum("On Hand") FROM new_car_units_2024
--? what's the sticker on a Tacoma
SELECT DISTINCT MSRP FROM new_car_units_2024 WHERE Model='Tacoma'
--? How many trucks did we move in 2024?
SELECT sum("2024 Units") FROM new_car_units_2024 WHERE "Body Style"='Pickup'
--? which stores missed their number?
SELECT Dealership FROM new_car_units_2024 GROUP BY 1 HAVING sum("2024 Units")<sum("2024 Target")
--? electric cars sold in June
SELECT sum(Jun) FROM new_car_units_2024 WHERE Powertrain='EV'
--? Percent of target achieved by region
SELECT sum("2024 Units")/sum("2024 Target") FROM new_car_units_2024 GROUP BY Region
--? hybrid share of 2024 sales
/*among*/ SELECT sum("2024 Units") FILTER(Powertrain='Hybrid')/sum("2024 Units") FROM new_car_units_2024
--? What share of our stock is Ford?
/*among*/ SELECT sum("On Hand") FILTER(Brand='Ford')/sum("On Hand") FROM new_car_units_2024
--? How much did we grow on 2023?
/*among*/ SELECT sum("2024 Units")/sum("2023 Units")-1 FROM new_car_units_2024
/*among*/ SELECT sum("2024 Units")-sum("2023 Units") FROM new_car_units_2024
/*among*/ SELECT sum("2024 Units"),sum("2023 Units") FROM new_car_units_2024
--? Toyota sales month by month
SELECT sum(v) FROM (UNPIVOT new_car_units_2024 ON Jan,Feb,Mar,Apr,May,Jun,Jul,Aug,Sep,Oct,Nov,"Dec" INTO NAME k VALUE v) WHERE Brand='Toyota' GROUP BY k
SELECT sum(Jan),sum(Feb),sum(Mar),sum(Apr),sum(May),sum(Jun),sum(Jul),sum(Aug),sum(Sep),sum(Oct),sum(Nov),sum("Dec") FROM new_car_units_2024 WHERE Brand='Toyota'
--? Did the Camry outsell the CR-V?
/*among*/ SELECT sum("2024 Units") FROM new_car_units_2024 WHERE Model IN('Camry','CR-V') GROUP BY Model
--? top 5 dealerships
SELECT Dealership FROM new_car_units_2024 GROUP BY 1 ORDER BY sum("2024 Units") DESC LIMIT 5
--? Which model sold least in November?
/*first*/ SELECT Model FROM new_car_units_2024 GROUP BY 1 ORDER BY sum(Nov)
--? Civic sales in March >> and April
SELECT sum(Apr) FROM new_car_units_2024 WHERE Model='Civic'
--? units by brand >> same for 2023
SELECT sum("2023 Units") FROM new_car_units_2024 GROUP BY Brand
--? How many cars did we sell in 2024? >> just the South
SELECT sum("2024 Units") FROM new_car_units_2024 WHERE Region='South'
--? How many cars did we sell in March 2023?
--? what's our most popular color
