-- today: 2008-12-01
-- offers: false
CREATE TABLE mpg AS FROM rdataset('ggplot2/mpg');
--? average highway mpg by class
SELECT avg(hwy) FROM mpg GROUP BY class
--? how many toyotas are listed
SELECT count(*) FROM mpg WHERE manufacturer='toyota'
--? city mileage for the civic, on average
SELECT avg(cty) FROM mpg WHERE model='civic'
--? which models does ford have
SELECT DISTINCT model FROM mpg WHERE manufacturer='ford'
--? number of 2008 SUVs
SELECT count(*) FROM mpg WHERE year=2008 AND class='suv'
--? how many different makes
SELECT count(DISTINCT manufacturer) FROM mpg
--? count of cars by number of cylinders
SELECT count(*) FROM mpg GROUP BY cyl
--? models that get over 35 on the highway
SELECT DISTINCT model FROM mpg WHERE hwy>35
--? how many are stick shift
SELECT count(*) FROM mpg WHERE trans LIKE 'manual%'
--? which model has the biggest engine
/*first*/ SELECT model FROM mpg ORDER BY displ DESC
--? what do pickups get around town
SELECT avg(cty) FROM mpg WHERE class='pickup'
--? who makes the tiburon
SELECT DISTINCT manufacturer FROM mpg WHERE model='tiburon'
--? how many diesels
SELECT count(*) FROM mpg WHERE fl='d'
--? thirstiest type of vehicle
/*first*/ SELECT class FROM mpg GROUP BY 1 ORDER BY avg(cty+hwy)
--? what percent are four wheel drive
/*among*/ SELECT avg((drv='4')::INT) FROM mpg
--? share of automatics in each model year
SELECT avg((trans LIKE 'auto%')::INT) FROM mpg GROUP BY year
--? what proportion of dodges are V8s
/*among*/ SELECT avg((cyl=8)::INT) FROM mpg WHERE manufacturer='dodge'
--? ratio of highway to city mpg overall
SELECT avg(hwy)/avg(cty) FROM mpg
SELECT avg(hwy/cty) FROM mpg
--? did highway mileage improve from 1999 to 2008
/*among*/ SELECT avg(hwy) FROM mpg GROUP BY year
--? honda vs VW city mpg
/*among*/ SELECT avg(cty) FROM mpg WHERE manufacturer IN ('honda','volkswagen') GROUP BY manufacturer
--? are manuals better on the highway than automatics?
/*among*/ SELECT avg(hwy) FROM mpg GROUP BY trans LIKE 'auto%'
--? most economical brand
/*first*/ SELECT manufacturer FROM mpg GROUP BY 1 ORDER BY avg(cty+hwy) DESC
--? 3 makes with the worst average highway mpg
SELECT manufacturer FROM mpg GROUP BY 1 ORDER BY avg(hwy) LIMIT 3
--? best suv for city driving
/*first*/ SELECT model FROM mpg WHERE class='suv' GROUP BY 1 ORDER BY avg(cty) DESC
--? average highway mpg for engines under 2 litres, 2 to 4, and over 4
SELECT avg(hwy) FROM mpg GROUP BY CASE WHEN displ<2 THEN 1 WHEN displ<=4 THEN 2 ELSE 3 END
--? average city mpg of minivans >> and highway
SELECT avg(hwy) FROM mpg WHERE class='minivan'
--? cars per manufacturer >> only front wheel drive
SELECT count(*) FROM mpg WHERE drv='f' GROUP BY manufacturer
--? average engine size for audi >> for nissan?
SELECT avg(displ) FROM mpg WHERE manufacturer='nissan'
--? which car has the most horsepower
--? average sticker price of a compact
