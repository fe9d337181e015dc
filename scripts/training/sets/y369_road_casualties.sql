-- today: 2024-08-05
-- weight: 3
-- offers: false
CREATE TABLE road_casualty_summary AS SELECT y AS "Calendar year",['Borders','Cheviot','Fenland','Mercia','Metropolitan','Pennine','Solent','Wessex'][g] AS "Police area",['Urban','Rural','Motorway'][r] AS "Road class",['Car occupant','Pedestrian','Cyclist','Motorcyclist','Van or lorry occupant'][u] AS "Road user",round(num(g,'b',100,500)*[3,.9,.7,.6,.35][u]*[1,.6,.15][r]*(1-(y-2014)*.025)*if(y=2020,.75,1)*(.85+rnd(concat(y,g,r,u),'l')*.3))::INT AS "Slightly injured",round("Slightly injured"*(.12+rnd(concat(y,g,r,u),'s')*.12))::INT AS "Seriously injured",round("Seriously injured"*[.04,.11,.08][r]*(.5+rnd(concat(y,g,r,u),'k')))::INT AS "Killed","Slightly injured"+"Seriously injured"+"Killed" AS "All casualties",round("All casualties"*[.07,.25,.13,.01,.01][u])::INT AS "Child casualties (0-15)",round("All casualties"*(.03+rnd(concat(y,g,r,u),'d')*.04))::INT AS "Casualties in drink-drive collisions" FROM range(2014,2024) a(y),range(1,9) b(g),range(1,4) c(r),range(1,6) d(u) WHERE NOT(r=3 AND u IN(2,3));
--? How many people were killed in 2023?
SELECT sum("Killed") FROM road_casualty_summary WHERE "Calendar year"=2023
--? Casualties by road user last year
SELECT sum("All casualties") FROM road_casualty_summary WHERE "Calendar year"=2023 GROUP BY "Road user"
--? cyclists seriously injured in 2022
SELECT sum("Seriously injured") FROM road_casualty_summary WHERE "Calendar year"=2022 AND "Road user"='Cyclist'
--? Child casualties in Mercia in 2023
SELECT sum("Child casualties (0-15)") FROM road_casualty_summary WHERE "Calendar year"=2023 AND "Police area"='Mercia'
--? motorway deaths since 2020
SELECT sum("Killed") FROM road_casualty_summary WHERE "Calendar year">=2020 AND "Road class"='Motorway'
--? Total casualties in 2019
SELECT sum("All casualties") FROM road_casualty_summary WHERE "Calendar year"=2019
--? drink-drive casualties by area in 2023
SELECT sum("Casualties in drink-drive collisions") FROM road_casualty_summary WHERE "Calendar year"=2023 GROUP BY "Police area"
--? How many pedestrians were killed in Solent?
SELECT sum("Killed") FROM road_casualty_summary WHERE "Road user"='Pedestrian' AND "Police area"='Solent'
--? Slight injuries on rural roads in 2021
SELECT sum("Slightly injured") FROM road_casualty_summary WHERE "Calendar year"=2021 AND "Road class"='Rural'
--? Killed or seriously injured in 2023
SELECT sum("Killed"+"Seriously injured") FROM road_casualty_summary WHERE "Calendar year"=2023
/*among*/ SELECT sum("Killed"),sum("Seriously injured") FROM road_casualty_summary WHERE "Calendar year"=2023
--? Average deaths per year
SELECT sum("Killed")/count(DISTINCT "Calendar year") FROM road_casualty_summary
--? How many bikers died last year?
SELECT sum("Killed") FROM road_casualty_summary WHERE "Calendar year"=2023 AND "Road user"='Motorcyclist'
--? Which force had the deadliest roads in 2023?
/*first*/ SELECT "Police area" FROM road_casualty_summary WHERE "Calendar year"=2023 GROUP BY 1 ORDER BY sum("Killed") DESC
--? What share of deaths are on rural roads?
/*among*/ SELECT sum("Killed") FILTER("Road class"='Rural')/sum("Killed") FROM road_casualty_summary
--? Percent of casualties that were children in 2023
/*among*/ SELECT sum("Child casualties (0-15)")/sum("All casualties") FROM road_casualty_summary WHERE "Calendar year"=2023
--? deaths as a share of casualties by road class
SELECT sum("Killed")/sum("All casualties") FROM road_casualty_summary GROUP BY "Road class"
--? What proportion of casualties involve drink-driving?
/*among*/ SELECT sum("Casualties in drink-drive collisions")/sum("All casualties") FROM road_casualty_summary
--? Road deaths by year
SELECT sum("Killed") FROM road_casualty_summary GROUP BY "Calendar year"
--? How did casualties change from 2019 to 2020?
/*among*/ SELECT sum("All casualties") FROM road_casualty_summary WHERE "Calendar year" IN(2019,2020) GROUP BY "Calendar year"
/*among*/ SELECT sum("All casualties") FILTER("Calendar year"=2020)-sum("All casualties") FILTER("Calendar year"=2019) FROM road_casualty_summary
/*among*/ SELECT sum("All casualties") FILTER("Calendar year"=2020)/sum("All casualties") FILTER("Calendar year"=2019)-1 FROM road_casualty_summary
--? Pedestrian vs cyclist deaths in 2023
/*among*/ SELECT sum("Killed") FROM road_casualty_summary WHERE "Calendar year"=2023 AND "Road user" IN('Pedestrian','Cyclist') GROUP BY "Road user"
--? serious injuries trend in Wessex
SELECT sum("Seriously injured") FROM road_casualty_summary WHERE "Police area"='Wessex' GROUP BY "Calendar year"
--? Top 3 areas for cyclist casualties
SELECT "Police area" FROM road_casualty_summary WHERE "Road user"='Cyclist' GROUP BY 1 ORDER BY sum("All casualties") DESC LIMIT 3
--? Which year had the fewest casualties?
/*first*/ SELECT "Calendar year" FROM road_casualty_summary GROUP BY 1 ORDER BY sum("All casualties")
--? Which road users have the most serious injuries?
/*first*/ SELECT "Road user" FROM road_casualty_summary GROUP BY 1 ORDER BY sum("Seriously injured") DESC
--? area with the fewest child casualties in 2023
/*first*/ SELECT "Police area" FROM road_casualty_summary WHERE "Calendar year"=2023 GROUP BY 1 ORDER BY sum("Child casualties (0-15)")
--? How many people were killed in 2023? >> by road class
SELECT sum("Killed") FROM road_casualty_summary WHERE "Calendar year"=2023 GROUP BY "Road class"
--? cyclists seriously injured in 2022 >> what about pedestrians
SELECT sum("Seriously injured") FROM road_casualty_summary WHERE "Calendar year"=2022 AND "Road user"='Pedestrian'
--? Total casualties in 2019 >> only Fenland
SELECT sum("All casualties") FROM road_casualty_summary WHERE "Calendar year"=2019 AND "Police area"='Fenland'
--? How many deaths involved speeding?
--? Which month has the most casualties?
