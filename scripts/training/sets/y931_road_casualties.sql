-- today: 2025-02-10
-- weight: 3
-- offers: false
CREATE TABLE roads AS SELECT 2015+i//36 AS "Year", 'E0700'||(110+i%12) AS "ONS Code", ['Ashby','Brenton','Calder','Dunmere','Elmstead','Farley','Grafton','Holme','Irwell','Kelby','Linton','Marden'][1+i%12] AS "Local Authority", ['North','Midlands','South'][1+i%3] AS "Region", ['Motorway','A road','Minor road'][1+i//12%3] AS "Road Class", num(i,'a',90,260)+i%12*14 AS "Reported Collisions", num(i,'k',0,9) AS Killed, num(i,'s',15,65) AS "Seriously Injured", Killed+"Seriously Injured" AS KSI, "Reported Collisions"+num(i,'l',0,40) AS "Slightly Injured", KSI+"Slightly Injured" AS "All Casualties", CASE WHEN i//12%3=0 THEN 0 ELSE num(i,'p',8,35) END AS "Pedestrian Casualties", CASE WHEN i//12%3=0 THEN 0 ELSE num(i,'c',5,30) END AS "Pedal Cyclist Casualties", num(i,'h',3,24) AS "Child (0-15) Casualties", num(i%36,'t',200,900)+i//36*6 AS "Traffic (million veh miles)", round("All Casualties"*1000/"Traffic (million veh miles)",1) AS "Casualty Rate per Billion Veh Miles" FROM range(360) t(i);
--? How many collisions last year?
SELECT sum("Reported Collisions") FROM roads WHERE Year=2024
--? casualties by region 2023
SELECT sum("All Casualties") FROM roads WHERE Year=2023 GROUP BY Region
--? Serious injuries in Calder in 2022
SELECT sum("Seriously Injured") FROM roads WHERE Year=2022 AND "Local Authority"='Calder'
--? total KSI by road type
SELECT sum(KSI) FROM roads GROUP BY "Road Class"
--? How many cyclists were hurt in 2024?
SELECT sum("Pedal Cyclist Casualties") FROM roads WHERE Year=2024
--? motorway deaths since 2020
SELECT sum(Killed) FROM roads WHERE Year>=2020 AND "Road Class"='Motorway'
--? Pedestrian casualties in the South last year
SELECT sum("Pedestrian Casualties") FROM roads WHERE Year=2024 AND Region='South'
--? traffic in Holme 2021
SELECT sum("Traffic (million veh miles)") FROM roads WHERE Year=2021 AND "Local Authority"='Holme'
--? How many people died on our roads in 2024?
SELECT sum(Killed) FROM roads WHERE Year=2024
--? how many kids got hurt in 2023
SELECT sum("Child (0-15) Casualties") FROM roads WHERE Year=2023
--? crashes in Ashby last year
SELECT sum("Reported Collisions") FROM roads WHERE Year=2024 AND "Local Authority"='Ashby'
--? Which council has had the most fatalities?
/*first*/ SELECT "Local Authority" FROM roads GROUP BY 1 ORDER BY sum(Killed) DESC
--? What share of casualties are pedestrians?
/*among*/ SELECT sum("Pedestrian Casualties")/sum("All Casualties") FROM roads
--? casualties per collision in 2024
/*among*/ SELECT sum("All Casualties")/sum("Reported Collisions") FROM roads WHERE Year=2024
--? What percent of deaths were on A roads?
/*among*/ SELECT sum(Killed) FILTER("Road Class"='A road')/sum(Killed) FROM roads
--? KSI trend by year
SELECT sum(KSI) FROM roads GROUP BY Year
--? North vs South collisions in 2024
/*among*/ SELECT sum("Reported Collisions") FROM roads WHERE Year=2024 AND Region<>'Midlands' GROUP BY Region
--? cyclist casualties each year in Kelby
SELECT sum("Pedal Cyclist Casualties") FROM roads WHERE "Local Authority"='Kelby' GROUP BY Year
--? Top 3 authorities by casualties
SELECT "Local Authority" FROM roads GROUP BY 1 ORDER BY sum("All Casualties") DESC LIMIT 3
--? Which year had the fewest collisions?
/*first*/ SELECT Year FROM roads GROUP BY 1 ORDER BY sum("Reported Collisions")
--? How many collisions last year? >> and 2019?
SELECT sum("Reported Collisions") FROM roads WHERE Year=2019
--? casualties by region 2023 >> motorways only
SELECT sum("All Casualties") FROM roads WHERE Year=2023 AND "Road Class"='Motorway' GROUP BY Region
--? Serious injuries in Calder in 2022 >> what about slight ones
SELECT sum("Slightly Injured") FROM roads WHERE Year=2022 AND "Local Authority"='Calder'
--? How many collisions involved drink driving?
--? casualties by month in 2024
