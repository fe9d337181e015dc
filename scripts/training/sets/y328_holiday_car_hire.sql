-- today: 2024-10-04
-- weight: 3
-- offers: false
CREATE TABLE Stations AS FROM (VALUES ('AGP','Malaga Airport','Spain'),('FAO','Faro Airport','Portugal'),('ALC','Alicante Airport','Spain'),('PMI','Palma Airport','Spain'),('LIS','Lisbon City','Portugal'),('CTA','Catania Port','Italy')) t(StationCode,StationName,Country);
CREATE TABLE Fleet AS SELECT 'V'||(100+i) VehicleID, ['Fiat 500','Seat Ibiza','VW Golf','Nissan Qashqai','Ford Galaxy'][i%5+1] Model, ['Mini','Economy','Compact','SUV','Minivan'][i%5+1] CarGroup, if(rnd(i,'t')<.35,'Automatic','Manual') Transmission, pick(i,'f',['Petrol','Diesel','Hybrid']) Fuel, num(i,'y',2020,2022) ModelYear FROM range(90) t(i);
CREATE TABLE Rentals AS SELECT 'RA'||(880000+i) AgreementNo, 'V'||(100+num(i,'v',0,89)) VehicleID, pick(i,'s',['AGP','FAO','ALC','PMI','LIS','CTA']) StationCode, DATE '2023-01-01'+num(i,'d',0,636)::INT PickupDate, least(num(i,'n',2,14),DATE '2024-10-01'-PickupDate) RentalDays, PickupDate+RentalDays::INT ReturnDate, pick(i,'c',['Broker','Website','Walk-in','Tour Operator']) Source, pick(i,'na',['UK','Germany','Ireland','Netherlands','France']) DriverNationality, round((20+9*(num(i,'v',0,89)%5)+12*rnd(i,'r'))*if(month(PickupDate) IN (7,8),1.6,1),2) DailyRate, round(DailyRate*RentalDays,2) RentalCharge, (rnd(i,'w')<.38)::INT FullCoverTaken, FullCoverTaken*14*RentalDays+pick(i,'e',[0,0,25,60]) ExtrasCharge, if(rnd(i,'dm')<.07,num(i,'da',80,900),0) DamageCost, round(RentalCharge+ExtrasCharge,2) TotalEUR, RentalDays*num(i,'k',35,160) KmDriven, (rnd(i,'l')<.09)::INT LateReturn, CASE WHEN rnd(i,'q')<.5 THEN pick(i,'qq',[5,4,3,2,1]) END ReviewScore FROM range(1,2601) t(i);
--? How many rentals in August?
SELECT count(*) FROM Rentals WHERE strftime(PickupDate,'%Y-%m')='2024-08'
--? Revenue by station this year
SELECT sum(TotalEUR) FROM Rentals WHERE year(PickupDate)=2024 GROUP BY StationCode
SELECT sum(TotalEUR) FROM Rentals WHERE year(ReturnDate)=2024 GROUP BY StationCode
--? average daily rate for SUVs
SELECT avg(DailyRate) FROM Rentals JOIN Fleet USING(VehicleID) WHERE CarGroup='SUV'
SELECT sum(RentalCharge)/sum(RentalDays) FROM Rentals JOIN Fleet USING(VehicleID) WHERE CarGroup='SUV'
--? How many automatics are in the fleet?
SELECT count(*) FROM Fleet WHERE Transmission='Automatic'
--? damage costs in Portugal
SELECT sum(DamageCost) FROM Rentals JOIN Stations USING(StationCode) WHERE Country='Portugal'
--? Rentals by source
SELECT count(*) FROM Rentals GROUP BY Source
--? average review score at Malaga
SELECT avg(ReviewScore) FROM Rentals WHERE StationCode='AGP'
--? How long do people keep the car?
SELECT avg(RentalDays) FROM Rentals
--? what did we make on add-ons in 2023
SELECT sum(ExtrasCharge) FROM Rentals WHERE year(PickupDate)=2023
SELECT sum(ExtrasCharge) FROM Rentals WHERE year(ReturnDate)=2023
--? Which branch has the unhappiest customers?
/*first*/ SELECT StationName FROM Rentals JOIN Stations USING(StationCode) GROUP BY 1 ORDER BY avg(ReviewScore)
--? how many hires came back dented or scratched
SELECT count(*) FROM Rentals WHERE DamageCost>0
--? How much have the Brits spent with us?
SELECT sum(TotalEUR) FROM Rentals WHERE DriverNationality='UK'
--? Full cover take-up by station
SELECT avg(FullCoverTaken) FROM Rentals GROUP BY StationCode
--? What percent of rentals are returned late?
/*among*/ SELECT avg(LateReturn) FROM Rentals
--? broker share of revenue
/*among*/ SELECT sum(TotalEUR) FILTER(Source='Broker')/sum(TotalEUR) FROM Rentals
--? monthly revenue 2024
SELECT sum(TotalEUR) FROM Rentals WHERE year(PickupDate)=2024 GROUP BY month(PickupDate)
SELECT sum(TotalEUR) FROM Rentals WHERE year(ReturnDate)=2024 GROUP BY month(ReturnDate)
--? Number of rentals this July vs last July
/*among*/ SELECT count(*) FROM Rentals WHERE month(PickupDate)=7 GROUP BY year(PickupDate)
--? Do diesels do more km per rental than petrol cars?
/*among*/ SELECT avg(KmDriven) FROM Rentals JOIN Fleet USING(VehicleID) WHERE Fuel<>'Hybrid' GROUP BY Fuel
--? Which model earns the most?
/*first*/ SELECT Model FROM Rentals JOIN Fleet USING(VehicleID) GROUP BY 1 ORDER BY sum(TotalEUR) DESC
--? top 5 vehicles by km driven
SELECT VehicleID FROM Rentals GROUP BY 1 ORDER BY sum(KmDriven) DESC LIMIT 5
--? How many rentals in August? >> by car group
SELECT count(*) FROM Rentals JOIN Fleet USING(VehicleID) WHERE strftime(PickupDate,'%Y-%m')='2024-08' GROUP BY CarGroup
--? damage costs in Portugal >> Spain?
SELECT sum(DamageCost) FROM Rentals JOIN Stations USING(StationCode) WHERE Country='Spain'
--? Rentals by source >> only at Faro
SELECT count(*) FROM Rentals WHERE StationCode='FAO' GROUP BY Source
--? How many no-shows did we have?
--? average driver age
