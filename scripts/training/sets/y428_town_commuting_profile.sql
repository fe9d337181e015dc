-- today: 2024-12-16
-- weight: 3
CREATE TABLE counties AS FROM (VALUES (1,'Adams','Metro'),(3,'Benton','Metro'),(5,'Clark','Coast'),(7,'Douglas','Coast'),(9,'Franklin','Valley'),(11,'Grant','Valley'),(13,'Lincoln','Highlands')) t("County FIPS","County","Planning Region");
CREATE TABLE commuting AS WITH a AS (SELECT i, (600+rnd(i,'p')**3*60000)::INT w FROM range(210) t(i)) SELECT ['Amber','Bay','Cold','Deer','East','Fern','Gold','High','Ivy','Long','Moss','New','Plain','Rose','Sun'][i%15+1]||['brook','ton','ville','dale','port','view','burg','mont','field','haven','ford','land','wood','crest'][i//15+1] "Town", num(i,'c',0,6)*2+1 "County FIPS", (w*num(i,'a',55,78)/100)::INT "Drove alone", (w*num(i,'b',5,12)/100)::INT "Carpooled", (w*num(i,'t',0,120)/1000)::INT "Public transportation (excl. taxi)", (w*num(i,'w',10,70)/1000)::INT "Walked", (w*num(i,'y',1,35)/1000)::INT "Bicycle", (w*num(i,'h',60,240)/1000)::INT "Worked from home", "Drove alone"+Carpooled+"Public transportation (excl. taxi)"+Walked+Bicycle+"Worked from home" "Workers 16 and over: Total", (w*num(i,'o',195,235)/100)::INT "Total population", round(14+rnd(i,'m')*26,2) "Mean travel time to work (minutes)", (w*num(i,'hh',78,92)/100)::INT "Households", (Households*num(i,'n',2,16)/100)::INT "Households with no vehicle", num(i,'i',41000,138000) "Median household income (dollars)" FROM a;
--? How many people drive alone?
SELECT sum("Drove alone") FROM commuting
--? workers by county
SELECT sum("Workers 16 and over: Total") FROM commuting GROUP BY "County FIPS"
--? median income in Fernville
SELECT "Median household income (dollars)" FROM commuting WHERE Town='Fernville'
--? Population of Clark County
SELECT sum("Total population") FROM commuting WHERE "County FIPS"=5
--? how many towns are in the Valley region
SELECT count(*) FROM commuting WHERE "County FIPS" IN (9,11)
--? How many walk to work in Benton?
SELECT sum(Walked) FROM commuting WHERE "County FIPS"=3
--? towns with travel time over 38 minutes
SELECT Town FROM commuting WHERE "Mean travel time to work (minutes)">38
--? How many remote workers are there?
SELECT sum("Worked from home") FROM commuting
--? who has the worst commute
/*first*/ SELECT Town FROM commuting ORDER BY "Mean travel time to work (minutes)" DESC
--? what's the richest town?
/*first*/ SELECT Town FROM commuting ORDER BY "Median household income (dollars)" DESC
--? How many take the bus or train in Adams County?
SELECT sum("Public transportation (excl. taxi)") FROM commuting WHERE "County FIPS"=1
--? car-free homes in Bayport
SELECT "Households with no vehicle" FROM commuting WHERE Town='Bayport'
--? What share of workers carpool?
/*among*/ SELECT sum(Carpooled)/sum("Workers 16 and over: Total") FROM commuting
--? work from home rate by region
SELECT sum("Worked from home")/sum("Workers 16 and over: Total") FROM commuting JOIN counties USING("County FIPS") GROUP BY "Planning Region"
--? percent of households with no vehicle in Grant County
/*among*/ SELECT sum("Households with no vehicle")/sum(Households) FROM commuting WHERE "County FIPS"=11
--? Do more people walk or bike?
/*among*/ SELECT sum(Walked),sum(Bicycle) FROM commuting
--? transit commuters, Metro vs Coast
/*among*/ SELECT sum("Public transportation (excl. taxi)") FROM commuting JOIN counties USING("County FIPS") WHERE "Planning Region" IN ('Metro','Coast') GROUP BY "Planning Region"
--? Is the commute longer in Newton than Rosedale?
/*among*/ SELECT "Mean travel time to work (minutes)" FROM commuting WHERE Town IN ('Newton','Rosedale')
--? 5 largest towns by population
SELECT Town FROM commuting ORDER BY "Total population" DESC LIMIT 5
--? Which town has the highest share of cyclists?
/*first*/ SELECT Town FROM commuting ORDER BY Bicycle/"Workers 16 and over: Total" DESC
--? How many people drive alone? >> by county
SELECT sum("Drove alone") FROM commuting GROUP BY "County FIPS"
--? Population of Clark County >> and households?
SELECT sum(Households) FROM commuting WHERE "County FIPS"=5
--? 5 largest towns by population >> in Lincoln County
SELECT Town FROM commuting WHERE "County FIPS"=13 ORDER BY "Total population" DESC LIMIT 5
--? average commute distance in miles
--? How many women cycle to work?
