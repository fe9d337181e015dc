-- today: 1995-12-15
-- offers: false
CREATE TABLE computers AS FROM rdataset('Ecdat/Computers') WHERE trend>=18;
--? avg price by screen size
SELECT avg(price) FROM computers GROUP BY screen
--? how many have 16mb ram
SELECT count(*) FROM computers WHERE ram=16
--? price of the cheapest 100 mhz machine
SELECT min(price) FROM computers WHERE speed=100
--? listings per speed
SELECT count(*) FROM computers GROUP BY speed
--? median price overall
SELECT median(price) FROM computers
--? how many are between $1500 and $2000
SELECT count(*) FROM computers WHERE price BETWEEN 1500 AND 2000
--? average hd size for premium PCs
SELECT avg(hd) FROM computers WHERE premium='yes'
--? what ram sizes are on offer
SELECT DISTINCT ram FROM computers
--? what would a pc with a 17 inch monitor and cd-rom set me back
SELECT avg(price) FROM computers WHERE screen=17 AND cd='yes'
SELECT median(price) FROM computers WHERE screen=17 AND cd='yes'
--? how big is the biggest hard drive
SELECT max(hd) FROM computers
--? how many come with the multimedia kit
SELECT count(*) FROM computers WHERE multi='yes'
--? how much memory do you get on average for under 1500
SELECT avg(ram) FROM computers WHERE price<1500
--? how fast are the non-premium machines on average
SELECT avg(speed) FROM computers WHERE premium='no'
--? most I could pay for a 14 inch
SELECT max(price) FROM computers WHERE screen=14
--? what percent have a cd drive
/*among*/ SELECT avg((cd='yes')::INT) FROM computers
--? share of listings over 3000 dollars
/*among*/ SELECT avg((price>3000)::INT) FROM computers
--? price per mb of ram
/*among*/ SELECT avg(price/ram) FROM computers
/*among*/ SELECT sum(price)/sum(ram) FROM computers
--? proportion with multimedia for each screen size
SELECT avg((multi='yes')::INT) FROM computers GROUP BY screen
--? do premium brands charge more
/*among*/ SELECT avg(price) FROM computers GROUP BY premium
--? 8mb vs 4mb average price
/*among*/ SELECT avg(price) FROM computers WHERE ram IN (4,8) GROUP BY ram
--? are there more 66mhz or 33mhz machines
/*among*/ SELECT count(*) FROM computers WHERE speed IN (33,66) GROUP BY speed
--? most common screen size
/*first*/ SELECT screen FROM computers GROUP BY 1 ORDER BY count(*) DESC
--? which clock speed is dearest on average
/*first*/ SELECT speed FROM computers GROUP BY 1 ORDER BY avg(price) DESC
--? top 3 most frequent disk sizes
SELECT hd FROM computers GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? number of computers in each $1000 price band
SELECT count(*) FROM computers GROUP BY price//1000
--? average price with a cd >> and without
SELECT avg(price) FROM computers WHERE cd='no'
--? how many have at least 1000mb of disk >> lowest price among them?
SELECT min(price) FROM computers WHERE hd>=1000
--? average price by ram >> only 15 inch screens
SELECT avg(price) FROM computers WHERE screen=15 GROUP BY ram
--? average price of a Compaq
--? how many include a 3 year warranty
