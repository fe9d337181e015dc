-- today: 2024-05-06
-- weight: 3
CREATE TABLE _c AS SELECT i, pick(i,'m',[1,2,3,4,5,6,7,8,9,10]) m, num(i,'y',2011,2023) y FROM range(1,1501) t(i);
CREATE TABLE _d AS SELECT *, ['Toyota','Ford','Honda','Toyota','BMW','Ford','Hyundai','Audi','Tesla','Honda'][m] mk, (2024-y)*num(i,'k',6000,19000)+num(i,'k2',0,999) km, round([27000,48000,28000,36000,55000,31000,30000,52000,50000,37000][m]*0.89**(2024-y)*(0.88+rnd(i,'p')*0.24),-1)::INT pr FROM _c;
CREATE TABLE car_listings AS SELECT 60000+i Listing_ID, CASE WHEN rnd(i,'cs')<0.08 THEN upper(mk) WHEN rnd(i,'cs')<0.13 THEN lower(mk) ELSE mk END Make, ['Corolla','F-150','Civic','RAV4','X3','Escape','Tucson','A4','Model 3','CR-V'][m] Model, CASE WHEN m=9 THEN greatest(y,2018) ELSE y END Model_Year, ['Sedan','Pickup','Sedan','SUV','SUV','SUV','SUV','Sedan','Sedan','SUV'][m] Body, CASE WHEN m=9 THEN 'Electric' ELSE pick(i,'f',['Petrol','Petrol','Diesel','Hybrid']) END Fuel_Type, CASE WHEN m<>9 AND rnd(i,'t')<0.2 THEN 'Manual' ELSE 'Automatic' END Gearbox, format('{:,} km',km) Odometer, format('${:,}',pr) Price, pick(i,'o',[1,2,3,4]) Owners, pick(i,'c',['White','Black','Silver','Blue','Red']) Colour, pick(i,'a',['None reported','None reported','None reported','Minor','Major']) Accident_History, pick(i,'s',['Dealer','Private']) Seller, pick(i,'ci',['Toronto','Calgary','Vancouver','Ottawa','Halifax']) City, DATE '2023-11-01'+num(i,'d',0,181)::INT Posted_On, num(i,'v',10,2400) "Views" FROM _d;
--? How many Toyotas are listed?
SELECT count(*) FROM car_listings WHERE lower(Make)='toyota'
--? average price by make
SELECT avg(regexp_replace(Price,'\D','','g')::INT) FROM car_listings GROUP BY lower(Make)
--? Average price of a 2020 Civic
SELECT avg(regexp_replace(Price,'\D','','g')::INT) FROM car_listings WHERE Model='Civic' AND Model_Year=2020
--? How many cars under $10,000?
SELECT count(*) FROM car_listings WHERE regexp_replace(Price,'\D','','g')::INT<10000
--? listings posted last month
SELECT count(*) FROM car_listings WHERE Posted_On>='2024-04-01'
--? number of cars by fuel type
SELECT count(*) FROM car_listings GROUP BY Fuel_Type
--? How many different makes do we have?
SELECT count(DISTINCT lower(Make)) FROM car_listings
--? What's the average mileage on our trucks?
SELECT avg(regexp_replace(Odometer,'\D','','g')::INT) FROM car_listings WHERE Body='Pickup'
--? How many stick shifts do we have?
SELECT count(*) FROM car_listings WHERE Gearbox='Manual'
--? How many cars have been in a crash?
SELECT count(*) FROM car_listings WHERE Accident_History<>'None reported'
--? What's everything on the site worth?
SELECT sum(regexp_replace(Price,'\D','','g')::INT) FROM car_listings
--? How old are the cars on average?
SELECT avg(2024-Model_Year) FROM car_listings
--? What percent of listings are electric?
/*among*/ SELECT avg((Fuel_Type='Electric')::INT) FROM car_listings
--? Ford's share of listings
/*among*/ SELECT avg((lower(Make)='ford')::INT) FROM car_listings
--? What share of SUVs are one-owner cars?
/*among*/ SELECT avg((Owners=1)::INT) FROM car_listings WHERE Body='SUV'
--? Are dealers more expensive than private sellers?
/*among*/ SELECT avg(regexp_replace(Price,'\D','','g')::INT) FROM car_listings GROUP BY Seller
/*among*/ SELECT median(regexp_replace(Price,'\D','','g')::INT) FROM car_listings GROUP BY Seller
--? new listings per month
SELECT count(*) FROM car_listings GROUP BY month(Posted_On)
--? BMW vs Audi average price
/*among*/ SELECT avg(regexp_replace(Price,'\D','','g')::INT) FROM car_listings WHERE lower(Make) IN ('bmw','audi') GROUP BY lower(Make)
--? Which model is cheapest on average?
/*first*/ SELECT Model FROM car_listings GROUP BY 1 ORDER BY avg(regexp_replace(Price,'\D','','g')::INT)
--? top 3 cities by number of listings
SELECT City FROM car_listings GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? How many Toyotas are listed? >> and Hondas?
SELECT count(*) FROM car_listings WHERE lower(Make)='honda'
--? How many cars under $10,000? >> only in Calgary
SELECT count(*) FROM car_listings WHERE regexp_replace(Price,'\D','','g')::INT<10000 AND City='Calgary'
--? Average price of a 2020 Civic >> what about the mileage?
SELECT avg(regexp_replace(Odometer,'\D','','g')::INT) FROM car_listings WHERE Model='Civic' AND Model_Year=2020
--? Which model has the best fuel economy?
--? How many cars sold last month?
