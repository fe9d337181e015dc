-- today: 2024-07-08
-- offers: false
CREATE TABLE count_points AS SELECT 7000+i AS "Count Point ID", ['Mill','Station','Church','Quarry','Abbey','Market','Castle','Ferry','Orchard','Toll','Priory','Forge'][1+i%12]||' '||['Bridge','Cross','Roundabout','Junction','Hill','Corner','Bypass','Gate','Lane','Cutting'][1+i//12] AS "Site Description", r AS "Road Number", CASE left(r,1) WHEN 'M' THEN 'Motorway' WHEN 'A' THEN 'A road' ELSE 'Minor road' END AS "Road Category", pick(i,'d',['Ashbourne','Brackley','Colne Valley','Dearne','Eden']) AS "Highway Authority", CASE left(r,1) WHEN 'M' THEN 70 WHEN 'A' THEN pick(i,'s',[60,50,40]) ELSE pick(i,'s',[30,20,40]) END AS "Speed Limit (mph)", round(0.4+rnd(i,'l')*7,1) AS "Link Length (km)" FROM (SELECT i, pick(i,'r',['A38','A52','M6','B4012','A417','M42','B5020','B6179']) AS r FROM range(0,120) t(i));
CREATE TABLE _f AS SELECT id,y,k,lim,cat,(b*0.76)::INT AS car,(b*(0.1+0.005*(y-2015)+rnd(k,'v')*0.02))::INT AS van,(b*(0.02+rnd(id,'h')*0.1))::INT AS hgv,(b*rnd(id,'b')*0.015)::INT AS bus FROM (SELECT "Count Point ID" AS id, y, id*10000+y AS k, "Speed Limit (mph)" AS lim, "Road Category" AS cat, (CASE cat WHEN 'Motorway' THEN 70000 WHEN 'A road' THEN 19000 ELSE 4500 END)*(0.5+rnd(id,'f'))*(0.95+0.1*rnd(k,'f'))*(CASE y WHEN 2020 THEN 0.76 WHEN 2021 THEN 0.87 ELSE 1 END) AS b FROM count_points, range(2015,2024) t(y));
CREATE TABLE annual_flows AS SELECT id AS "Count Point ID", y AS "Year of Count", pick(k,'m',['Automatic counter','Manual count','Estimated']) AS "Estimation Method", CASE WHEN cat='Motorway' THEN 0 ELSE (num(id,'c',10,500)*(0.7+0.6*rnd(k,'c'))*(1+0.03*(y-2015)))::INT END AS "Average Daily Flow: Pedal Cycles", car AS "Average Daily Flow: Cars and Taxis", van AS "Average Daily Flow: Light Goods Vehicles", hgv AS "Average Daily Flow: Heavy Goods Vehicles", bus AS "Average Daily Flow: Buses and Coaches", car+van+hgv+bus AS "Average Daily Flow: All Motor Vehicles", round(lim*(0.8+0.25*rnd(id,'sp'))+rnd(k,'sp')*2,1) AS "Mean Speed (mph)", round(4+rnd(id,'sp')*48+rnd(k,'ex')*6,1) AS "Vehicles Exceeding Speed Limit (%)", floor(rnd(k,'co')*rnd(id,'co')*12)::INT AS "Reported Injury Collisions" FROM _f ORDER BY 1,2;
--? how many count points are there?
SELECT count(*) FROM count_points
--? daily traffic at Mill Bridge in 2023
SELECT "Average Daily Flow: All Motor Vehicles" FROM annual_flows JOIN count_points USING ("Count Point ID") WHERE "Site Description"='Mill Bridge' AND "Year of Count"=2023
--? collisions last year
SELECT sum("Reported Injury Collisions") FROM annual_flows WHERE "Year of Count"=2023
--? average speed by road category in 2023
SELECT avg("Mean Speed (mph)") FROM annual_flows JOIN count_points USING ("Count Point ID") WHERE "Year of Count"=2023 GROUP BY "Road Category"
--? sites per authority
SELECT count(*) FROM count_points GROUP BY "Highway Authority"
--? what's the limit at Ferry Cross?
SELECT "Speed Limit (mph)" FROM count_points WHERE "Site Description"='Ferry Cross'
--? how many sites had more than 50,000 vehicles a day in 2023
SELECT count(*) FROM annual_flows WHERE "Year of Count"=2023 AND "Average Daily Flow: All Motor Vehicles">50000
--? km of motorway covered
SELECT sum("Link Length (km)") FROM count_points WHERE "Road Category"='Motorway'
--? busiest spot last year?
/*first*/ SELECT "Site Description" FROM annual_flows JOIN count_points USING ("Count Point ID") WHERE "Year of Count"=2023 ORDER BY "Average Daily Flow: All Motor Vehicles" DESC
--? how many lorries a day went past Quarry Hill in 2022
SELECT "Average Daily Flow: Heavy Goods Vehicles" FROM annual_flows JOIN count_points USING ("Count Point ID") WHERE "Site Description"='Quarry Hill' AND "Year of Count"=2022
--? where was speeding worst in 2023?
/*first*/ SELECT "Site Description" FROM annual_flows JOIN count_points USING ("Count Point ID") WHERE "Year of Count"=2023 ORDER BY "Vehicles Exceeding Speed Limit (%)" DESC
--? most dangerous road
/*first*/ SELECT "Road Number" FROM annual_flows JOIN count_points USING ("Count Point ID") GROUP BY 1 ORDER BY sum("Reported Injury Collisions") DESC
/*first*/ SELECT "Road Number" FROM annual_flows JOIN count_points USING ("Count Point ID") GROUP BY 1 ORDER BY sum("Reported Injury Collisions")/sum("Average Daily Flow: All Motor Vehicles") DESC
--? crashes on the A38 since 2020
SELECT sum("Reported Injury Collisions") FROM annual_flows JOIN count_points USING ("Count Point ID") WHERE "Road Number"='A38' AND "Year of Count">=2020
--? how fast did people drive in 30 zones last year?
SELECT avg("Mean Speed (mph)") FROM annual_flows JOIN count_points USING ("Count Point ID") WHERE "Speed Limit (mph)"=30 AND "Year of Count"=2023
--? HGV share of motorway traffic in 2023
/*among*/ SELECT sum("Average Daily Flow: Heavy Goods Vehicles")/sum("Average Daily Flow: All Motor Vehicles") FROM annual_flows JOIN count_points USING ("Count Point ID") WHERE "Road Category"='Motorway' AND "Year of Count"=2023
--? what proportion of the 2023 counts were only estimates
/*among*/ SELECT avg(("Estimation Method"='Estimated')::INT) FROM annual_flows WHERE "Year of Count"=2023
--? collisions per km by road category, 2023
SELECT sum("Reported Injury Collisions")/sum("Link Length (km)") FROM annual_flows JOIN count_points USING ("Count Point ID") WHERE "Year of Count"=2023 GROUP BY "Road Category"
--? how many cars for every bike on minor roads in 2023?
SELECT sum("Average Daily Flow: Cars and Taxis")/sum("Average Daily Flow: Pedal Cycles") FROM annual_flows JOIN count_points USING ("Count Point ID") WHERE "Year of Count"=2023 AND "Road Category"='Minor road'
--? was the M6 busier than the M42 in 2023, on average?
/*among*/ SELECT avg("Average Daily Flow: All Motor Vehicles") FROM annual_flows JOIN count_points USING ("Count Point ID") WHERE "Year of Count"=2023 AND "Road Number" IN ('M6','M42') GROUP BY "Road Number"
--? percent change in van traffic, 2015 to 2023
/*among*/ SELECT sum("Average Daily Flow: Light Goods Vehicles") FILTER ("Year of Count"=2023)/sum("Average Daily Flow: Light Goods Vehicles") FILTER ("Year of Count"=2015)-1 FROM annual_flows
--? collisions in Eden vs Dearne last year
/*among*/ SELECT sum("Reported Injury Collisions") FROM annual_flows JOIN count_points USING ("Count Point ID") WHERE "Year of Count"=2023 AND "Highway Authority" IN ('Eden','Dearne') GROUP BY "Highway Authority"
--? top 5 sites for cyclists in 2023
SELECT "Site Description" FROM annual_flows JOIN count_points USING ("Count Point ID") WHERE "Year of Count"=2023 ORDER BY "Average Daily Flow: Pedal Cycles" DESC LIMIT 5
--? quietest year on the roads
/*first*/ SELECT "Year of Count" FROM annual_flows GROUP BY 1 ORDER BY sum("Average Daily Flow: All Motor Vehicles")
--? which site saw the most buses in 2022?
/*first*/ SELECT "Site Description" FROM annual_flows JOIN count_points USING ("Count Point ID") WHERE "Year of Count"=2022 ORDER BY "Average Daily Flow: Buses and Coaches" DESC
--? cycling trend
SELECT sum("Average Daily Flow: Pedal Cycles") FROM annual_flows GROUP BY "Year of Count"
SELECT avg("Average Daily Flow: Pedal Cycles") FROM annual_flows GROUP BY "Year of Count"
--? cars per day at Castle Gate in 2023 >> and vans?
SELECT "Average Daily Flow: Light Goods Vehicles" FROM annual_flows JOIN count_points USING ("Count Point ID") WHERE "Site Description"='Castle Gate' AND "Year of Count"=2023
--? collisions by year >> A roads only
SELECT sum("Reported Injury Collisions") FROM annual_flows JOIN count_points USING ("Count Point ID") WHERE "Road Category"='A road' GROUP BY "Year of Count"
--? how many sites have a 20 mph limit >> which ones?
SELECT "Site Description" FROM count_points WHERE "Speed Limit (mph)"=20
--? what time is rush hour on the A52?
--? how many people were killed in 2023
