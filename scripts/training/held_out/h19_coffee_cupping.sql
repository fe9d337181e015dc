-- today: 2024-10-08
CREATE TABLE _b AS SELECT i, pick(i,'c',['Colombia','Brazil','Guatemala','Ethiopia','Honduras','Kenya','Mexico','Peru','Uganda','Tanzania, United Republic Of']) c, num(i,'al',700,2200) alt, DATE '2021-01-04'+num(i,'d',0,1365)::INT d, 6.7+alt/4000+rnd(i,'q')*0.7+(c IN ('Ethiopia','Kenya'))::INT*0.25 q FROM range(1,1301) t(i);
CREATE TABLE arabica_ratings AS SELECT 'L-'||(4000+i) "Lot.Number", c "Country.of.Origin", pick(i,'f',['La Esperanza','El Mirador','Santa Rita','Hillcrest','Los Pinos','San Isidro'])||' '||pick(i,'g',['Estate','Cooperative','Alta','Baja']) "Farm.Name", pick(i,'o',['Andina Export','Volcan Trading','Highland Commodities','Greenleaf Origins','Rift Traders','Cafetal SA']) "Owner", num(i,'b',5,320) "Number.of.Bags", CASE WHEN c IN ('Colombia','Guatemala','Honduras') THEN 69 ELSE 60 END "Bag.Weight.kg", year(d-120) "Harvest.Year", d "Grading.Date", pick(i,'v',['Caturra','Bourbon','Typica','Catuai','SL28','Gesha',NULL]) "Variety", pick(i,'p',['Washed / Wet','Washed / Wet','Natural / Dry','Pulped natural / honey']) "Processing.Method", round(q+rnd(i,'1')*.4,2) "Aroma", round(q+rnd(i,'2')*.4,2) "Flavor", round(q+rnd(i,'3')*.3,2) "Aftertaste", round(q+rnd(i,'4')*.5,2) "Acidity", round(q+rnd(i,'5')*.3,2) "Body", round(q+rnd(i,'6')*.3,2) "Balance", round(q+rnd(i,'7')*.4,2) "Cupper.Points", round(Aroma+Flavor+Aftertaste+Acidity+Body+Balance+"Cupper.Points"+29,2) "Total.Cup.Points", num(i,'m',85,130)/1000 "Moisture", CASE WHEN rnd(i,'x')<.14 THEN num(i,'y',1,6) ELSE 0 END "Category.One.Defects", num(i,'z',0,9) "Category.Two.Defects", num(i,'qk',0,2) "Quakers", pick(i,'co',['Green','Bluish-Green','Yellow-Green']) "Color", d+365 "Expiration", alt altitude_mean_meters FROM _b;
--? How many lots have we graded this year?
SELECT count(*) FROM arabica_ratings WHERE year("Grading.Date")=2024
--? average cup score by country
SELECT avg("Total.Cup.Points") FROM arabica_ratings GROUP BY "Country.of.Origin"
--? Total bags from Colombia
SELECT sum("Number.of.Bags") FROM arabica_ratings WHERE "Country.of.Origin"='Colombia'
--? average acidity of Kenyan coffee
SELECT avg(Acidity) FROM arabica_ratings WHERE "Country.of.Origin"='Kenya'
--? lots by process
SELECT count(*) FROM arabica_ratings GROUP BY "Processing.Method"
--? How many samples scored over 85?
SELECT count(*) FROM arabica_ratings WHERE "Total.Cup.Points">85
--? bags from Tanzania, 2023 harvest
SELECT sum("Number.of.Bags") FROM arabica_ratings WHERE "Country.of.Origin" LIKE 'Tanz%' AND "Harvest.Year"=2023
--? Average moisture of lots graded last month
SELECT avg(Moisture) FROM arabica_ratings WHERE strftime("Grading.Date",'%Y-%m')='2024-09'
--? How high up is the Ethiopian coffee grown?
SELECT avg(altitude_mean_meters) FROM arabica_ratings WHERE "Country.of.Origin"='Ethiopia'
--? which variety smells best?
/*first*/ SELECT Variety FROM arabica_ratings WHERE Variety IS NOT NULL GROUP BY 1 ORDER BY avg(Aroma) DESC
--? Where does most of our coffee come from?
/*first*/ SELECT "Country.of.Origin" FROM arabica_ratings GROUP BY 1 ORDER BY sum("Number.of.Bags") DESC
--? how many coffees did we taste in August
SELECT count(*) FROM arabica_ratings WHERE strftime("Grading.Date",'%Y-%m')='2024-08'
--? What share of lots are naturals?
/*among*/ SELECT avg(("Processing.Method"='Natural / Dry')::INT) FROM arabica_ratings
--? percent of lots with any category one defects
/*among*/ SELECT avg(("Category.One.Defects">0)::INT) FROM arabica_ratings
--? Brazil's share of all bags
/*among*/ SELECT sum("Number.of.Bags") FILTER("Country.of.Origin"='Brazil')/sum("Number.of.Bags") FROM arabica_ratings
--? washed vs natural, average total points
/*among*/ SELECT avg("Total.Cup.Points") FROM arabica_ratings WHERE "Processing.Method" IN ('Washed / Wet','Natural / Dry') GROUP BY "Processing.Method"
--? Flavour score trend by harvest
SELECT avg(Flavor) FROM arabica_ratings GROUP BY "Harvest.Year"
--? Did we grade more lots in 2023 than 2022?
/*among*/ SELECT count(*) FROM arabica_ratings WHERE year("Grading.Date") IN (2022,2023) GROUP BY year("Grading.Date")
--? Top 3 farms by number of bags
SELECT "Farm.Name" FROM arabica_ratings GROUP BY 1 ORDER BY sum("Number.of.Bags") DESC LIMIT 3
--? Which lot got the highest score?
/*first*/ SELECT "Lot.Number" FROM arabica_ratings ORDER BY "Total.Cup.Points" DESC
--? Total bags from Colombia >> and Peru?
SELECT sum("Number.of.Bags") FROM arabica_ratings WHERE "Country.of.Origin"='Peru'
--? average acidity of Kenyan coffee >> what about body
SELECT avg(Body) FROM arabica_ratings WHERE "Country.of.Origin"='Kenya'
--? How many lots have we graded this year? >> split by origin
SELECT count(*) FROM arabica_ratings WHERE year("Grading.Date")=2024 GROUP BY "Country.of.Origin"
--? What did we pay per bag for Guatemalan coffee?
--? how many lots are certified organic
