-- today: 2008-10-01
-- weight: 3
-- offers: false
CREATE TABLE mpg AS SELECT * FROM rdataset('ggplot2/mpg');
--? Average highway mpg
SELECT avg(hwy) FROM mpg
--? how many SUVs are listed
SELECT count(*) FROM mpg WHERE class='suv'
--? city mileage by class
SELECT avg(cty) FROM mpg GROUP BY class
--? How many Toyotas in 2008?
SELECT count(*) FROM mpg WHERE manufacturer='toyota' AND year=2008
--? average engine displacement for pickups
SELECT avg(displ) FROM mpg WHERE class='pickup'
--? cars by number of cylinders
SELECT count(*) FROM mpg GROUP BY cyl
--? How many cars get over 30 mpg on the highway?
SELECT count(*) FROM mpg WHERE hwy>30
--? How many different models does Ford have?
SELECT count(DISTINCT model) FROM mpg WHERE manufacturer='ford'
--? Which make is thirstiest around town?
/*first*/ SELECT manufacturer FROM mpg GROUP BY manufacturer ORDER BY -avg(cty) DESC NULLS LAST LIMIT 1
--? how many are stick shift
SELECT count(*) FROM mpg WHERE trans LIKE 'manual%'
--? What has the biggest engine?
/*first*/ SELECT model FROM mpg ORDER BY displ DESC NULLS LAST LIMIT 1
--? how many diesels
SELECT count(*) FROM mpg WHERE fl='d'
--? What share are four wheel drive?
/*among*/ SELECT avg((drv='4')::INT) FROM mpg
--? percent of Audis that are compact
/*among*/ SELECT avg((class='compact')::INT) FROM mpg WHERE manufacturer='audi'
--? share of cars with 8 cylinders
/*among*/ SELECT avg((cyl=8)::INT) FROM mpg
--? Did highway mpg improve from 1999 to 2008?
/*among*/ SELECT avg(hwy) FROM mpg GROUP BY year
/*among*/ SELECT avg(hwy) FILTER(WHERE year=2008)-avg(hwy) FILTER(WHERE year=1999) FROM mpg
--? Honda vs Toyota city mpg
/*among*/ SELECT avg(cty) FROM mpg WHERE manufacturer IN('honda','toyota') GROUP BY manufacturer
--? Are minivans better than SUVs on the highway?
/*among*/ SELECT avg(hwy) FROM mpg WHERE class IN('minivan','suv') GROUP BY class
--? top 3 manufacturers by average highway mileage
SELECT manufacturer FROM mpg GROUP BY manufacturer ORDER BY avg(hwy) DESC NULLS LAST LIMIT 3
--? Which class has the worst highway mpg?
/*first*/ SELECT class FROM mpg GROUP BY class ORDER BY -avg(hwy) DESC NULLS LAST LIMIT 1
--? Average highway mpg >> just Subaru
SELECT avg(hwy) FROM mpg WHERE manufacturer='subaru'
--? how many SUVs are listed >> by manufacturer
SELECT count(*) FROM mpg WHERE class='suv' GROUP BY manufacturer
--? city mileage by class >> and highway?
SELECT avg(hwy) FROM mpg GROUP BY class
--? Average price of a midsize car
--? which model has the most horsepower?
