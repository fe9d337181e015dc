-- today: 2013-07-01
-- weight: 3
CREATE TABLE Carseats AS FROM rdataset('ISLR/Carseats');
--? total sales
SELECT sum(Sales) FROM Carseats
--? What's our average price in US stores?
SELECT avg(Price) FROM Carseats WHERE US='Yes'
--? average sales by shelf location
SELECT avg(Sales) FROM Carseats GROUP BY ShelveLoc
--? How many urban stores do we sell in?
SELECT count(*) FROM Carseats WHERE Urban='Yes'
--? Total advertising budget for urban US stores
SELECT sum(Advertising) FROM Carseats WHERE Urban='Yes' AND US='Yes'
--? average competitor price
SELECT avg(CompPrice) FROM Carseats
--? How many stores charge over $150?
SELECT count(*) FROM Carseats WHERE Price>150
--? In how many stores are we undercutting the competition?
SELECT count(*) FROM Carseats WHERE Price<CompPrice
--? how much do we sell abroad?
SELECT sum(Sales) FROM Carseats WHERE US='No'
--? How many shops get no marketing money at all?
SELECT count(*) FROM Carseats WHERE Advertising=0
--? what do we charge out in the countryside, on average?
SELECT avg(Price) FROM Carseats WHERE Urban='No'
--? how many stores have us in a poor spot on the shelf?
SELECT count(*) FROM Carseats WHERE ShelveLoc='Bad'
--? What share of sales comes from stores with good shelving?
/*among*/ SELECT sum(Sales) FILTER(ShelveLoc='Good')/sum(Sales) FROM Carseats
--? percent of stores in the US
/*among*/ SELECT avg((US='Yes')::INT) FROM Carseats
--? What fraction of stores are pricier than the competitor?
/*among*/ SELECT avg((Price>CompPrice)::INT) FROM Carseats
--? Do urban stores sell more on average than rural ones?
/*among*/ SELECT avg(Sales) FILTER(Urban='Yes'),avg(Sales) FILTER(Urban='No') FROM Carseats
--? our average price vs the competitor's
/*among*/ SELECT avg(Price),avg(CompPrice) FROM Carseats
--? average sales with advertising vs without
/*among*/ SELECT avg(Sales) FILTER(Advertising>0),avg(Sales) FILTER(Advertising=0) FROM Carseats
--? Which shelf location has the highest average price?
/*first*/ SELECT ShelveLoc FROM Carseats GROUP BY 1 ORDER BY avg(Price) DESC
--? top 3 sales figures
SELECT Sales FROM Carseats ORDER BY 1 DESC LIMIT 3
--? average sales by shelf location >> US only
SELECT avg(Sales) FROM Carseats WHERE US='Yes' GROUP BY ShelveLoc
--? What's our average price in US stores? >> and outside the US?
SELECT avg(Price) FROM Carseats WHERE US='No'
--? How many urban stores do we sell in? >> break that down by shelf location
SELECT count(*) FROM Carseats WHERE Urban='Yes' GROUP BY ShelveLoc
--? How were sales last quarter?
--? what's our profit margin per seat
