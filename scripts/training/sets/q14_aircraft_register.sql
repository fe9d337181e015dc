-- today: 2013-12-31
CREATE TABLE planes AS SELECT tailnum "Tail Number", year::INT "Year Built", type "Aircraft Type", manufacturer Manufacturer, model Model, engines Engines, seats Seats, speed::INT "Cruise Speed (mph)", engine "Engine Type" FROM rdataset('nycflights13/planes');
--? how many planes are there
SELECT count(*) FROM planes
--? top 5 manufacturers
SELECT Manufacturer FROM planes GROUP BY 1 ORDER BY count(*) DESC LIMIT 5
--? most common model
/*first*/ SELECT Model FROM planes GROUP BY 1 ORDER BY count(*) DESC
--? average seats on a boeing
SELECT avg(Seats) FROM planes WHERE Manufacturer='BOEING'
--? oldest aircraft
/*first*/ SELECT "Tail Number" FROM planes ORDER BY "Year Built"
--? aircraft by engine type
SELECT count(*) FROM planes GROUP BY "Engine Type"
--? what model is N10156
SELECT Model FROM planes WHERE "Tail Number"='N10156'
--? how many were built after 2010
SELECT count(*) FROM planes WHERE "Year Built">2010
--? total seat capacity of Embraer planes
SELECT sum(Seats) FROM planes WHERE Manufacturer='EMBRAER'
--? list the planes with 4 engines
SELECT "Tail Number" FROM planes WHERE Engines=4
--? how many rotorcraft
SELECT count(*) FROM planes WHERE "Aircraft Type"='Rotorcraft'
--? which plane has the most seats
/*first*/ SELECT "Tail Number" FROM planes ORDER BY Seats DESC
--? how many different models does Boeing have
SELECT count(DISTINCT Model) FROM planes WHERE Manufacturer='BOEING'
--? How many aircraft have no build year?
SELECT count(*) FROM planes WHERE "Year Built" IS NULL
--? Boeing's share of the fleet
/*among*/ SELECT avg((Manufacturer='BOEING')::INT) FROM planes
--? embraer vs bombardier average seats
/*among*/ SELECT avg(Seats) FROM planes WHERE Manufacturer IN ('EMBRAER','BOMBARDIER INC') GROUP BY Manufacturer
--? planes built per year since 2005
SELECT count(*) FROM planes WHERE "Year Built">=2005 GROUP BY "Year Built"
--? what percent have more than 200 seats
/*among*/ SELECT avg((Seats>200)::INT) FROM planes
--? seats per engine by aircraft type
SELECT sum(Seats)/sum(Engines) FROM planes GROUP BY "Aircraft Type"
SELECT avg(Seats/Engines) FROM planes GROUP BY "Aircraft Type"
--? number built in 2001 compared to 2011
/*among*/ SELECT count(*) FROM planes WHERE "Year Built" IN (2001,2011) GROUP BY "Year Built"
--? average age of the fleet
SELECT avg(2013-"Year Built") FROM planes
--? which manufacturers have only one plane
SELECT Manufacturer FROM planes GROUP BY 1 HAVING count(*)=1
--? how many planes have between 100 and 150 seats
SELECT count(*) FROM planes WHERE Seats BETWEEN 100 AND 150
--? is year built correlated with seats
/*among*/ SELECT corr("Year Built",Seats) FROM planes
--? how many Boeing planes >> and Airbus?
SELECT count(*) FROM planes WHERE Manufacturer LIKE 'AIRBUS%'
SELECT count(*) FROM planes WHERE Manufacturer='AIRBUS'
--? how many turbo-jet aircraft >> by manufacturer
SELECT count(*) FROM planes WHERE "Engine Type"='Turbo-jet' GROUP BY Manufacturer
--? average seats by engine type >> only those built before 1990
SELECT avg(Seats) FROM planes WHERE "Year Built"<1990 GROUP BY "Engine Type"
--? which airline owns the most planes
--? total flight hours by model
--? average fuel burn of the A320
