-- today: 2025-01-07
-- weight: 3
-- offers: false
CREATE TABLE fleet AS SELECT 2022+i//120 Yr, i//10%12+1 Mth, 'VAN'||(10+i%10) "Unit", ['Transit','Vivaro','Sprinter'][i%10%3+1] Model, ['Abe','Bev','Col','Deb','Edd','Flo','Gil','Hari','Ian','Jan'][i%10+1] Driver, if(i%10<6,'Derby','Stoke') Depot, num(i,'m',700,2600) Miles, round(Miles/(6+rnd(i,'l')*2)) Litres, round(Litres*1.52,2) "Fuel £", pick(i,'b',[0,0,0,0,1,2]) Callouts, Callouts*num(i,'r',120,500) "Maint £", Callouts*num(i,'v',1,3) "VOR Days", pick(i,'p',[0,0,0,70]) "PCN £", 310 "Lease £", "Fuel £"+"Maint £"+"PCN £"+"Lease £" "Total £" FROM range(360) t(i);
--? total miles in 2024
SELECT sum(Miles) FROM fleet WHERE Yr=2024
--? Fuel cost last month
SELECT sum("Fuel £") FROM fleet WHERE Yr=2024 AND Mth=12
--? total cost by depot
SELECT sum("Total £") FROM fleet GROUP BY Depot
--? How many vans do we run?
SELECT count(DISTINCT "Unit") FROM fleet
--? maintenance on the Sprinters in 2023
SELECT sum("Maint £") FROM fleet WHERE Model='Sprinter' AND Yr=2023
--? Bev's average monthly mileage
SELECT avg(Miles) FROM fleet WHERE Driver='Bev'
--? litres used by VAN14
SELECT sum(Litres) FROM fleet WHERE "Unit"='VAN14'
--? lease costs last year
SELECT sum("Lease £") FROM fleet WHERE Yr=2024
--? What have parking tickets cost us?
SELECT sum("PCN £") FROM fleet
--? how many days were vans off the road in 2024?
SELECT sum("VOR Days") FROM fleet WHERE Yr=2024
--? Which van is dearest to run?
/*first*/ SELECT "Unit" FROM fleet GROUP BY 1 ORDER BY sum("Total £") DESC
/*first*/ SELECT "Unit" FROM fleet GROUP BY 1 ORDER BY sum("Total £")/sum(Miles) DESC
--? diesel bill for Stoke
SELECT sum("Fuel £") FROM fleet WHERE Depot='Stoke'
--? cost per mile
SELECT sum("Total £")/sum(Miles) FROM fleet
--? Fuel as a share of total cost
/*among*/ SELECT sum("Fuel £")/sum("Total £") FROM fleet
--? miles per litre by model
SELECT sum(Miles)/sum(Litres) FROM fleet GROUP BY Model
SELECT avg(Miles/Litres) FROM fleet GROUP BY Model
--? maintenance cost by year
SELECT sum("Maint £") FROM fleet GROUP BY Yr
--? Did we drive more in 2024 than 2023?
/*among*/ SELECT sum(Miles) FROM fleet WHERE Yr>2022 GROUP BY Yr
--? callouts Derby vs Stoke
/*among*/ SELECT sum(Callouts) FROM fleet GROUP BY Depot
--? top 3 drivers by miles
SELECT Driver FROM fleet GROUP BY 1 ORDER BY sum(Miles) DESC LIMIT 3
--? which van had the highest maintenance in 2024
/*first*/ SELECT "Unit" FROM fleet WHERE Yr=2024 GROUP BY 1 ORDER BY sum("Maint £") DESC
--? total miles in 2024 >> by model
SELECT sum(Miles) FROM fleet WHERE Yr=2024 GROUP BY Model
--? Fuel cost last month >> and November?
SELECT sum("Fuel £") FROM fleet WHERE Yr=2024 AND Mth=11
--? total cost by depot >> just 2022
SELECT sum("Total £") FROM fleet WHERE Yr=2022 GROUP BY Depot
--? What do we pay for insurance?
--? miles in 2020
