-- today: 2017-06-01
-- offers: false
CREATE TABLE diamonds AS SELECT * EXCLUDE (n) FROM (SELECT *, row_number() OVER () AS n FROM rdataset('ggplot2/diamonds')) WHERE n%22=0;
--? how many stones do we have
SELECT count(*) FROM diamonds
--? average price by cut
SELECT avg(price) FROM diamonds GROUP BY cut
--? how many are 2 carats or more
SELECT count(*) FROM diamonds WHERE carat>=2
--? median price of a VS1
SELECT median(price) FROM diamonds WHERE clarity='VS1'
--? count by colour
SELECT count(*) FROM diamonds GROUP BY color
--? ideal cut, color D, under $1000 - how many?
SELECT count(*) FROM diamonds WHERE cut='Ideal' AND color='D' AND price<1000
--? average table for premium stones
SELECT avg("table") FROM diamonds WHERE cut='Premium'
--? how many have depth between 60 and 62
SELECT count(*) FROM diamonds WHERE depth BETWEEN 60 AND 62
--? what's the whole lot worth
SELECT sum(price) FROM diamonds
--? how heavy is the biggest one
SELECT max(carat) FROM diamonds
--? what's the least I'd pay for at least a carat
SELECT min(price) FROM diamonds WHERE carat>=1
--? biggest size I can get for 5k or less
SELECT max(carat) FROM diamonds WHERE price<=5000
--? how many internally flawless
SELECT count(*) FROM diamonds WHERE clarity='IF'
--? total weight of the fair cut stones
SELECT sum(carat) FROM diamonds WHERE cut='Fair'
--? price per carat by clarity
SELECT sum(price)/sum(carat) FROM diamonds GROUP BY clarity
SELECT avg(price/carat) FROM diamonds GROUP BY clarity
--? what percent are ideal
/*among*/ SELECT avg((cut='Ideal')::INT) FROM diamonds
--? share of total value in stones over 10k
/*among*/ SELECT sum(price) FILTER (price>10000)/sum(price) FROM diamonds
--? of the G color stones what proportion are under half a carat
/*among*/ SELECT avg((carat<0.5)::INT) FROM diamonds WHERE color='G'
--? are premium cuts pricier than ideal?
/*among*/ SELECT avg(price) FROM diamonds WHERE cut IN ('Premium','Ideal') GROUP BY cut
--? D vs J average size
/*among*/ SELECT avg(carat) FROM diamonds WHERE color IN ('D','J') GROUP BY color
--? do we have more SI1 or SI2
/*among*/ SELECT count(*) FROM diamonds WHERE clarity IN ('SI1','SI2') GROUP BY clarity
--? rarest clarity grade in the list
/*first*/ SELECT clarity FROM diamonds GROUP BY 1 ORDER BY count(*)
--? which color is most expensive on average
/*first*/ SELECT color FROM diamonds GROUP BY 1 ORDER BY avg(price) DESC
--? prices of the 5 most expensive stones
SELECT price FROM diamonds ORDER BY price DESC LIMIT 5
--? number of stones in each $5000 price band
SELECT count(*) FROM diamonds GROUP BY price//5000
--? average price of very good cut >> only those over 1 carat
SELECT avg(price) FROM diamonds WHERE cut='Very Good' AND carat>1
--? how many VVS1 >> break down by cut
SELECT count(*) FROM diamonds WHERE clarity='VVS1' GROUP BY cut
--? highest price in color E >> lowest?
SELECT min(price) FROM diamonds WHERE color='E'
--? how many are lab grown
--? how many did we sell last month
