-- today: 2024-10-02
-- weight: 3
CREATE TABLE hires AS SELECT DATE '2024-01-01'+d::INT AS dt,['Harbour','Old Town','University','Rail Station','Meadows'][s] AS hub,dayname(dt) AS weekday,pick(d,'w',['Clear','Cloudy','Rain']) AS weather,num(d||hub,'m',20,60+s*12)-if(weather='Rain',12,0) AS member_hires,num(d||hub,'c',2,20+d//6) AS casual_hires,member_hires+casual_hires AS total_hires,total_hires*num(d||hub,'e',15,45)//100 AS ebike_hires,total_hires*num(d||hub,'t',12,26) AS ride_mins,round(casual_hires*4.5+ebike_hires*1.2,2) AS revenue_gbp,num(d||hub,'f',0,s) AS faults_logged FROM range(274) a(d),range(1,6) b(s);
--? How many hires last month?
SELECT sum(total_hires) FROM hires WHERE month(dt)=9
--? revenue by hub
SELECT sum(revenue_gbp) FROM hires GROUP BY hub
--? casual hires at Harbour in August
SELECT sum(casual_hires) FROM hires WHERE hub='Harbour' AND month(dt)=8
--? Average daily hires at Old Town
SELECT avg(total_hires) FROM hires WHERE hub='Old Town'
--? faults this year
SELECT sum(faults_logged) FROM hires
--? member hires by weekday
SELECT sum(member_hires) FROM hires GROUP BY weekday
--? How many days did it rain in March?
SELECT count(DISTINCT dt) FROM hires WHERE weather='Rain' AND month(dt)=3
--? what did we take in July
SELECT sum(revenue_gbp) FROM hires WHERE month(dt)=7
--? Where do bikes break down most?
/*first*/ SELECT hub FROM hires GROUP BY 1 ORDER BY sum(faults_logged) DESC
--? how long is a typical trip
SELECT sum(ride_mins)/sum(total_hires) FROM hires
SELECT avg(ride_mins/total_hires) FROM hires
--? Which dock is quietest?
/*first*/ SELECT hub FROM hires GROUP BY 1 ORDER BY sum(total_hires)
--? electric rentals in June
SELECT sum(ebike_hires) FROM hires WHERE month(dt)=6
--? What share of hires are by members?
/*among*/ SELECT sum(member_hires)/sum(total_hires) FROM hires
--? revenue per hire by hub
SELECT sum(revenue_gbp)/sum(total_hires) FROM hires GROUP BY hub
--? University's share of revenue
/*among*/ SELECT sum(revenue_gbp*(hub='University')::INT)/sum(revenue_gbp) FROM hires
--? hires month by month
SELECT sum(total_hires) FROM hires GROUP BY month(dt)
--? Member vs casual hires last month
/*among*/ SELECT sum(member_hires),sum(casual_hires) FROM hires WHERE month(dt)=9
--? Did revenue go up from May to June?
/*among*/ SELECT sum(revenue_gbp) FROM hires WHERE month(dt) IN (5,6) GROUP BY month(dt)
--? top 3 days by revenue
SELECT dt FROM hires GROUP BY 1 ORDER BY sum(revenue_gbp) DESC LIMIT 3
--? Which hub has the most ebike hires?
/*first*/ SELECT hub FROM hires GROUP BY 1 ORDER BY sum(ebike_hires) DESC
--? How many hires last month? >> by hub
SELECT sum(total_hires) FROM hires WHERE month(dt)=9 GROUP BY hub
--? revenue by hub >> only Saturdays
SELECT sum(revenue_gbp) FROM hires WHERE weekday='Saturday' GROUP BY hub
--? casual hires at Harbour in August >> and Meadows?
SELECT sum(casual_hires) FROM hires WHERE hub='Meadows' AND month(dt)=8
--? How many bikes were stolen?
--? hires by hour of day
