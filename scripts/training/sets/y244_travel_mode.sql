-- today: 1987-12-10
-- weight: 3
CREATE TABLE travel_mode_survey AS SELECT * FROM rdataset('AER/TravelMode');
--? How many travellers did we survey?
SELECT count(DISTINCT individual) FROM travel_mode_survey
--? average travel time by mode
SELECT avg(travel) FROM travel_mode_survey GROUP BY mode
SELECT avg(travel) FROM travel_mode_survey WHERE choice='yes' GROUP BY mode
--? How many people chose the train?
SELECT count(*) FROM travel_mode_survey WHERE mode='train' AND choice='yes'
--? Average wait for the bus
SELECT avg(wait) FROM travel_mode_survey WHERE mode='bus'
SELECT avg(wait) FROM travel_mode_survey WHERE mode='bus' AND choice='yes'
--? average income of those who chose air
SELECT avg(income) FROM travel_mode_survey WHERE mode='air' AND choice='yes'
SELECT avg(income)*1000 FROM travel_mode_survey WHERE mode='air' AND choice='yes'
--? What's the average party size?
SELECT avg(size) FROM travel_mode_survey
--? Which mode did individual 42 choose?
SELECT mode FROM travel_mode_survey WHERE individual=42 AND choice='yes'
--? how many people drove?
SELECT count(*) FROM travel_mode_survey WHERE mode='car' AND choice='yes'
--? How long do people hang around at the airport?
SELECT avg(wait) FROM travel_mode_survey WHERE mode='air'
SELECT avg(wait) FROM travel_mode_survey WHERE mode='air' AND choice='yes'
SELECT median(wait) FROM travel_mode_survey WHERE mode='air'
--? what's the typical rail fare
SELECT avg(vcost) FROM travel_mode_survey WHERE mode='train'
SELECT avg(vcost) FROM travel_mode_survey WHERE mode='train' AND choice='yes'
SELECT median(vcost) FROM travel_mode_survey WHERE mode='train'
--? How many people went on their own?
SELECT count(DISTINCT individual) FROM travel_mode_survey WHERE size=1
--? What's the quickest way to get there?
/*first*/ SELECT mode FROM travel_mode_survey GROUP BY 1 ORDER BY avg(travel)
--? What share of travellers chose the bus?
/*among*/ SELECT avg((mode='bus')::INT) FROM travel_mode_survey WHERE choice='yes'
--? percent choosing each mode
SELECT avg((choice='yes')::INT) FROM travel_mode_survey GROUP BY mode
--? What percent of people with income over 50 chose air?
/*among*/ SELECT avg((mode='air')::INT) FROM travel_mode_survey WHERE choice='yes' AND income>50
--? Is the train faster than the bus?
/*among*/ SELECT avg(travel) FROM travel_mode_survey WHERE mode IN ('train','bus') GROUP BY mode
/*among*/ SELECT avg(travel) FROM travel_mode_survey WHERE mode IN ('train','bus') AND choice='yes' GROUP BY mode
/*among*/ SELECT avg(travel+wait) FROM travel_mode_survey WHERE mode IN ('train','bus') GROUP BY mode
--? vehicle cost air vs car
/*among*/ SELECT avg(vcost) FROM travel_mode_survey WHERE mode IN ('air','car') GROUP BY mode
/*among*/ SELECT avg(vcost) FROM travel_mode_survey WHERE mode IN ('air','car') AND choice='yes' GROUP BY mode
--? Did more people choose car or air?
/*among*/ SELECT count(*) FROM travel_mode_survey WHERE mode IN ('air','car') AND choice='yes' GROUP BY mode
/*first*/ SELECT mode FROM travel_mode_survey WHERE mode IN ('air','car') AND choice='yes' GROUP BY 1 ORDER BY count(*) DESC
--? Which mode is the most popular?
/*first*/ SELECT mode FROM travel_mode_survey WHERE choice='yes' GROUP BY 1 ORDER BY count(*) DESC
--? which mode has the longest average wait
/*first*/ SELECT mode FROM travel_mode_survey GROUP BY 1 ORDER BY avg(wait) DESC
--? How many people chose the train? >> and the bus?
SELECT count(*) FROM travel_mode_survey WHERE mode='bus' AND choice='yes'
--? average travel time by mode >> what about waiting time
SELECT avg(wait) FROM travel_mode_survey GROUP BY mode
SELECT avg(wait) FROM travel_mode_survey WHERE choice='yes' GROUP BY mode
--? average income of those who chose air >> and car
SELECT avg(income) FROM travel_mode_survey WHERE mode='car' AND choice='yes'
SELECT avg(income)*1000 FROM travel_mode_survey WHERE mode='car' AND choice='yes'
--? How many were travelling on business?
--? average age of train passengers
