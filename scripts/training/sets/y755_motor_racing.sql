-- today: 2023-12-04
-- weight: 3
CREATE TABLE constructors AS FROM (VALUES (1,'Veloce','Italian'),(2,'Silverline','German'),(3,'Redhawk','Austrian'),(4,'Brackwell','British'),(5,'Alpina','French'),(6,'Stateside','American'),(7,'Kaizen','Japanese')) t(constructorId,constructorName,constructorNationality);
CREATE TABLE drivers AS SELECT i driverId,['Luca','Max','Oliver','Carlos','Pierre','Yuki','Lewis','Nico','Oscar','Felipe','Jonas','Sam','Mika','Theo'][i] forename,['Moretti','Vandijk','Hale','Serrano','Dubois','Tanaka','Marsh','Keller','Quinn','Barros','Lund','Porter','Salonen','Girard'][i] surname,upper(left(surname,3)) code,['Italian','Dutch','British','Spanish','French','Japanese','British','German','Australian','Brazilian','Danish','British','Finnish','French'][i] nationality,DATE '1986-01-01'+num(i,'d',0,4000)::INT dob FROM range(1,15) t(i);
CREATE TABLE races AS SELECT (y-2016)*16+r raceId,y "year",r "round",['Australian','Bahrain','Spanish','Monaco','Canadian','Austrian','British','Hungarian','Belgian','Italian','Singapore','Japanese','United States','Mexican','Brazilian','Abu Dhabi'][r]||' Grand Prix' raceName,make_date(y,3,18)+((r-1)*16)::INT "date",CASE WHEN rnd(y*100+r,'w')<.18 THEN 'Wet' ELSE 'Dry' END trackCondition,num(r,'l',44,78) scheduledLaps FROM range(2016,2024) t(y),range(1,17) u(r);
CREATE TABLE _b AS SELECT raceId,d,raceId*20+d i,scheduledLaps sl,"round" rr,CASE WHEN rnd(i,'x')<.08+d*.007 THEN pick(i,'y',['Collision','Engine','Gearbox','Brakes']) ELSE 'Finished' END st,row_number() OVER(PARTITION BY raceId ORDER BY d+rnd(i,'q')*12) g,row_number() OVER(PARTITION BY raceId ORDER BY st<>'Finished',d+rnd(i,'q')*7+rnd(i,'f')*9) p FROM races,range(1,15) t(d);
CREATE TABLE results AS SELECT i resultId,raceId,d driverId,(d+1)//2 constructorId,g grid,CASE WHEN st='Finished' THEN p END "position",CASE WHEN st='Finished' THEN coalesce([25,18,15,12,10,8,6,4,2,1][p],0) ELSE 0 END points,CASE WHEN st='Finished' THEN sl ELSE num(i,'l',2,40) END laps,num(i,'ps',1,3) pitStops,round(185+rnd(rr,'s')*55+rnd(i,'s')*8-d*.3,3) fastestLapSpeed,st status FROM _b ORDER BY 1;
--? Points by team in 2023
SELECT sum(points) FROM results JOIN races USING(raceId) WHERE year=2023 GROUP BY constructorId
--? How many points has Moretti scored?
SELECT sum(points) FROM results WHERE driverId=1
--? how many races were there in 2022
SELECT count(*) FROM races WHERE year=2022
--? number of British drivers
SELECT count(*) FROM drivers WHERE nationality='British'
--? Average finishing position for Hale
SELECT avg("position") FROM results WHERE driverId=3
--? engine failures by constructor
SELECT count(*) FROM results WHERE status='Engine' GROUP BY constructorId
--? How many wet races have we had?
SELECT count(*) FROM races WHERE trackCondition='Wet'
--? total laps by Redhawk this year
SELECT sum(laps) FROM results JOIN races USING(raceId) WHERE constructorId=3 AND year=2023
--? Who has the most wins?
/*first*/ SELECT surname FROM results JOIN drivers USING(driverId) WHERE "position"=1 GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT forename||' '||surname FROM results JOIN drivers USING(driverId) WHERE "position"=1 GROUP BY 1 ORDER BY count(*) DESC
--? how many podiums does Serrano have
SELECT count(*) FROM results WHERE driverId=4 AND "position"<=3
--? How many times was Vandijk on pole?
SELECT count(*) FROM results WHERE driverId=2 AND grid=1
--? how many crashes in 2023
SELECT count(*) FROM results JOIN races USING(raceId) WHERE status='Collision' AND year=2023
--? Finish rate by team
SELECT avg((status='Finished')::INT) FROM results GROUP BY constructorId
--? What share of all points went to Veloce?
/*among*/ SELECT sum(points) FILTER(constructorId=1)/sum(points) FROM results
--? points per race for Dubois
SELECT avg(points) FROM results WHERE driverId=5
--? Silverline points season by season
SELECT sum(points) FROM results JOIN races USING(raceId) WHERE constructorId=2 GROUP BY year
--? Moretti vs Vandijk points in 2023
/*among*/ SELECT sum(points) FROM results JOIN races USING(raceId) WHERE driverId<3 AND year=2023 GROUP BY driverId
--? Are there more pit stops on average in wet races than dry?
/*among*/ SELECT avg(pitStops) FROM results JOIN races USING(raceId) GROUP BY trackCondition
--? Top 3 drivers by points
SELECT surname FROM results JOIN drivers USING(driverId) GROUP BY 1 ORDER BY sum(points) DESC LIMIT 3
SELECT forename||' '||surname FROM results JOIN drivers USING(driverId) GROUP BY 1 ORDER BY sum(points) DESC LIMIT 3
--? Which grand prix has the highest lap speeds?
/*first*/ SELECT raceName FROM results JOIN races USING(raceId) GROUP BY 1 ORDER BY avg(fastestLapSpeed) DESC
/*first*/ SELECT raceName FROM results JOIN races USING(raceId) ORDER BY fastestLapSpeed DESC
--? How many points has Moretti scored? >> only at Monaco
SELECT sum(points) FROM results JOIN races USING(raceId) WHERE driverId=1 AND raceName LIKE 'Monaco%'
--? Points by team in 2023 >> 2019?
SELECT sum(points) FROM results JOIN races USING(raceId) WHERE year=2019 GROUP BY constructorId
--? How many wet races have we had? >> per year
SELECT count(*) FROM races WHERE trackCondition='Wet' GROUP BY year
SELECT count(*) FILTER(trackCondition='Wet') FROM races GROUP BY year
--? How much prize money did Veloce win?
--? which tyre compound is used most
