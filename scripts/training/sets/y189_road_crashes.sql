-- today: 2025-01-13
-- weight: 3
CREATE TABLE _c AS SELECT i,'C'||(50000+i) AS id,DATE '2022-01-01'+num(i,'d',0,1095)::INT AS d,1+floor(pow(rnd(i,'n'),3)*4)::INT AS n FROM range(1400) t(i);
CREATE TABLE _p AS SELECT i,id,k,i*10+k AS j,CASE WHEN rnd(j,'s')<0.035 THEN 'Fatal' WHEN rnd(j,'s')<0.22 THEN 'Serious' ELSE 'Minor' END AS s FROM _c,range(1,5) r(k) WHERE k<=n;
CREATE TABLE crashes AS SELECT id AS crash_id,d AS crash_date,num(i,'h',0,23) AS crash_hour,pick(i,'b',['Central','Eastside','Northfield','Harbor','Westwood']) AS borough,pick(i,'r',['Main St','Route 9','Lincoln Ave','Ring Road','Canal St','Park Blvd','Mill Rd','Station Rd']) AS street,if(rnd(i,'u')<0.06,-1,pick(i,'l',[30,25,40,50,65])) AS speed_limit,pick(i,'w',['Clear','Clear','Rain','Fog','Snow']) AS weather,num(i,'v',1,3) AS num_vehicles,n AS num_casualties,(SELECT count(*) FROM _p WHERE _p.id=_c.id AND s='Fatal') AS num_killed,(rnd(i,'a')<0.11)::INT AS alcohol_involved,(rnd(i,'sp')<0.24)::INT AS speeding,(rnd(i,'hr')<0.08)::INT AS hit_and_run FROM _c ORDER BY d,id;
CREATE TABLE casualties AS SELECT id AS crash_id,k AS person_no,pick(j,'t',['Driver','Passenger','Pedestrian','Cyclist','Motorcyclist']) AS road_user,if(rnd(j,'m')<0.05,999,num(j,'a',if(road_user IN ('Driver','Motorcyclist'),17,4),84)) AS age,pick(j,'x',['M','F']) AS sex,s AS injury_severity FROM _p ORDER BY 1,2;
--? How many crashes were there in 2024?
SELECT count(*) FROM crashes WHERE year(crash_date)=2024
--? casualties by borough
SELECT sum(num_casualties) FROM crashes GROUP BY borough
--? Average age of casualties
SELECT avg(age) FROM casualties WHERE age<999
--? How many cyclists were seriously injured?
SELECT count(*) FROM casualties WHERE road_user='Cyclist' AND injury_severity='Serious'
--? hit and runs last year
SELECT sum(hit_and_run) FROM crashes WHERE year(crash_date)=2024
--? Crashes on Route 9 last month
SELECT count(*) FROM crashes WHERE street='Route 9' AND crash_date>='2024-12-01'
--? What's the average speed limit where crashes happen?
SELECT avg(speed_limit) FROM crashes WHERE speed_limit>0
--? How many people died on our roads in 2023?
SELECT sum(num_killed) FROM crashes WHERE year(crash_date)=2023
--? drunk driving accidents in 2024
SELECT sum(alcohol_involved) FROM crashes WHERE year(crash_date)=2024
--? Where's our worst blackspot?
/*first*/ SELECT street FROM crashes GROUP BY 1 ORDER BY count(*) DESC
--? How many over-65s were hurt or killed?
SELECT count(*) FROM casualties WHERE age>65 AND age<999
SELECT count(*) FROM casualties WHERE age>=65 AND age<999
--? KSIs last year
SELECT count(*) FROM casualties JOIN crashes USING(crash_id) WHERE injury_severity<>'Minor' AND year(crash_date)=2024
--? What share of crashes involve speeding?
/*among*/ SELECT avg(speeding) FROM crashes
--? What percent of crashes are fatal?
/*among*/ SELECT avg((num_killed>0)::INT) FROM crashes
--? share of casualties who were pedestrians
/*among*/ SELECT avg((road_user='Pedestrian')::INT) FROM casualties
--? Deaths per year
SELECT sum(num_killed) FROM crashes GROUP BY year(crash_date)
--? Did crashes in Central fall from 2023 to 2024?
/*among*/ SELECT count(*) FROM crashes WHERE borough='Central' AND year(crash_date)>2022 GROUP BY year(crash_date)
/*among*/ SELECT sum(if(year(crash_date)=2024,1,-1)) FROM crashes WHERE borough='Central' AND year(crash_date)>2022
--? men vs women killed
/*among*/ SELECT count(*) FROM casualties WHERE injury_severity='Fatal' GROUP BY sex
--? Top 3 streets by casualties
SELECT street FROM crashes GROUP BY 1 ORDER BY sum(num_casualties) DESC LIMIT 3
--? Which borough has the most pedestrian casualties?
/*first*/ SELECT borough FROM casualties JOIN crashes USING(crash_id) WHERE road_user='Pedestrian' GROUP BY 1 ORDER BY count(*) DESC
--? How many crashes were there in 2024? >> only in the rain
SELECT count(*) FROM crashes WHERE year(crash_date)=2024 AND weather='Rain'
--? Average age of casualties >> by type of road user
SELECT avg(age) FROM casualties WHERE age<999 GROUP BY road_user
--? How many cyclists were seriously injured? >> and motorcyclists?
SELECT count(*) FROM casualties WHERE road_user='Motorcyclist' AND injury_severity='Serious'
--? How many casualties weren't wearing a seatbelt?
--? crashes by make of car
