-- today: 2024-01-15
-- weight: 3
CREATE TABLE lots AS SELECT z54 AS "Lot.Number", C AS "Country.of.Origin", S AS "Species", V AS "Variety", P AS "Processing.Method", Y AS "Harvest.Year", B AS "Number.of.Bags", A AS "Aroma", F AS "Flavor", D AS "Acidity", T AS "Total.Cup.Points", E AS "Category.One.Defects", H AS "altitude_mean_meters" FROM (SELECT 'L'||(1000+i_) AS z54, pick(i_,'s55',['Colombia','Brazil','Ethiopia','Kenya','Guatemala','Peru']) AS C, pick(i_,'s56',['Arabica','Arabica','Robusta']) AS S, pick(i_,'s57',['Caturra','Bourbon','Typica','Gesha']) AS V, pick(i_,'s58',['Washed / Wet','Natural / Dry','Honey']) AS P, num(i_,'s59',2019,2023) AS Y, num(i_,'s60',5,320) AS B, num(i_,'s61',650,880)/100 AS A, num(i_,'s62',650,880)/100 AS F, num(i_,'s63',650,880)/100 AS D, A+F+D+num(i_,'s64',5500,6400)/100 AS T, greatest(0,num(i_,'s65',-8,4)) AS E, num(i_,'s66',700,2200) AS H FROM range(900) src(i_));
--? average cup points by country
SELECT avg("Total.Cup.Points") FROM lots GROUP BY "Country.of.Origin"
--? average cup points by country >> just arabica
SELECT avg("Total.Cup.Points") FROM lots WHERE "Species"='Arabica' GROUP BY "Country.of.Origin"
--? How many bags from Brazil?
SELECT sum("Number.of.Bags") FROM lots WHERE "Country.of.Origin"='Brazil'
--? How many bags from Brazil? >> and Peru
SELECT sum("Number.of.Bags") FROM lots WHERE "Country.of.Origin"='Peru'
--? number of lots harvested in 2022
SELECT count(*) FROM lots WHERE "Harvest.Year"=2022
--? number of lots harvested in 2022 >> by variety
SELECT count(*) FROM lots WHERE "Harvest.Year"=2022 GROUP BY "Variety"
--? Average aroma for Gesha
SELECT avg("Aroma") FROM lots WHERE "Variety"='Gesha'
--? lots by processing method
SELECT count(*) FROM lots GROUP BY "Processing.Method"
--? best total score
SELECT max("Total.Cup.Points") FROM lots
--? how many lots scored over 85
SELECT count(*) FROM lots WHERE "Total.Cup.Points">85
--? flavour score of washed coffees
SELECT avg("Flavor") FROM lots WHERE "Processing.Method"='Washed / Wet'
--? How high up is Kenyan coffee grown?
SELECT avg("altitude_mean_meters") FROM lots WHERE "Country.of.Origin"='Kenya'
--? Where does the best coffee come from?
/*first*/ SELECT "Country.of.Origin" FROM lots GROUP BY "Country.of.Origin" ORDER BY avg("Total.Cup.Points") DESC NULLS LAST LIMIT 1
/*first*/ SELECT "Country.of.Origin" FROM lots ORDER BY "Total.Cup.Points" DESC NULLS LAST LIMIT 1
--? How many sacks did we get last year?
SELECT sum("Number.of.Bags") FROM lots WHERE "Harvest.Year"=2023
--? Which variety smells best?
/*first*/ SELECT "Variety" FROM lots GROUP BY "Variety" ORDER BY avg("Aroma") DESC NULLS LAST LIMIT 1
--? What share of lots are robusta?
/*among*/ SELECT avg(("Species"='Robusta')::INT) FROM lots
--? percent of lots with any defects
/*among*/ SELECT avg(("Category.One.Defects">0)::INT) FROM lots
--? Colombia's share of bags
/*among*/ SELECT sum("Number.of.Bags") FILTER("Country.of.Origin"='Colombia')/sum("Number.of.Bags") FROM lots
--? cup points trend by year
SELECT avg("Total.Cup.Points") FROM lots GROUP BY "Harvest.Year"
--? Is Ethiopia more acidic than Brazil?
/*among*/ SELECT avg("Acidity") FROM lots WHERE "Country.of.Origin" IN('Ethiopia','Brazil') GROUP BY "Country.of.Origin"
--? bags 2021 vs 2022
/*among*/ SELECT sum("Number.of.Bags") FROM lots WHERE "Harvest.Year" IN(2021,2022) GROUP BY "Harvest.Year"
--? top 3 countries by bags
SELECT "Country.of.Origin" FROM lots GROUP BY "Country.of.Origin" ORDER BY sum("Number.of.Bags") DESC NULLS LAST LIMIT 3
--? variety with the lowest flavor
/*first*/ SELECT "Variety" FROM lots GROUP BY "Variety" ORDER BY avg("Flavor") ASC NULLS LAST LIMIT 1
--? price per pound by country
--? Which farm scores best?
