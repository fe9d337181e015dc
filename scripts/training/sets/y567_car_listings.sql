-- today: 2024-07-02
-- weight: 3
CREATE TABLE cars AS SELECT 3000+i adId, pick(i,'m',['Ford','Toyota','Kia','Audi','BMW','Volvo']) mk, pick(i,'b',['Hatchback','SUV','Saloon','Estate']) bodyTp, num(i,'y',2012,2023) regYr, (2024-regYr)*num(i,'k',6000,18000) odoKm, pick(i,'f',['Petrol','Diesel','Hybrid']) fuelTp, pick(i,'t',['Manual','Automatic']) trans, num(i,'h',80,260) bhp, num(i,'o',1,4) prevOwn, (regYr-2010)*1300+bhp*35+num(i,'p',0,2500) askPrc, pick(i,'s',['Dealer','Private']) sellerTp, DATE '2024-01-01'+num(i,'d',0,181)::INT postedDt, num(i,'v',10,2500) nViews, (rnd(i,'a')<0.14)::INT accidentHist FROM range(1000) t(i);
--? average asking price by make
SELECT avg(askPrc) FROM cars GROUP BY mk
--? How many diesel SUVs are listed?
SELECT count(*) FROM cars WHERE fuelTp='Diesel' AND bodyTp='SUV'
--? ads posted last month
SELECT count(*) FROM cars WHERE month(postedDt)=6
--? total views for Audi
SELECT sum(nViews) FROM cars WHERE mk='Audi'
--? number of cars priced under 10000
SELECT count(*) FROM cars WHERE askPrc<10000
--? listings by fuel type
SELECT count(*) FROM cars GROUP BY fuelTp
--? Average price of a 2020 Toyota
SELECT avg(askPrc) FROM cars WHERE mk='Toyota' AND regYr=2020
--? what's the average mileage
SELECT avg(odoKm) FROM cars
--? How many have been in a crash?
SELECT sum(accidentHist) FROM cars
--? Which brand gets the most eyeballs?
/*first*/ SELECT mk FROM cars GROUP BY 1 ORDER BY sum(nViews) DESC
--? how many stick shifts do we have
SELECT count(*) FROM cars WHERE trans='Manual'
--? What does the cheapest Beemer go for?
/*among*/ SELECT min(askPrc) FROM cars WHERE mk='BMW'
--? What share of cars are automatic?
/*among*/ SELECT avg((trans='Automatic')::INT) FROM cars
--? accident rate by make
SELECT avg(accidentHist) FROM cars GROUP BY mk
--? percent of Fords sold by private sellers
/*among*/ SELECT avg((sellerTp='Private')::INT) FROM cars WHERE mk='Ford'
--? new listings per month
SELECT count(*) FROM cars GROUP BY month(postedDt)
--? Do dealers ask more than private sellers?
/*among*/ SELECT avg(askPrc) FROM cars GROUP BY sellerTp
--? average price by registration year
SELECT avg(askPrc) FROM cars GROUP BY regYr
--? Which body type has the highest average horsepower?
/*first*/ SELECT bodyTp FROM cars GROUP BY 1 ORDER BY avg(bhp) DESC
--? top 3 makes by number of ads
SELECT mk FROM cars GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? average asking price by make >> hybrids only
SELECT avg(askPrc) FROM cars WHERE fuelTp='Hybrid' GROUP BY mk
--? ads posted last month >> and March?
SELECT count(*) FROM cars WHERE month(postedDt)=3
--? total views for Audi >> by body type
SELECT sum(nViews) FROM cars WHERE mk='Audi' GROUP BY bodyTp
--? most popular colour
--? How long does a car take to sell?
