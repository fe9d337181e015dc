-- today: 2024-06-10
-- weight: 3
-- offers: false
CREATE TABLE clubs AS SELECT g AS ClubID,['Ashton Rovers','Belmont City','Carrick United','Dalby Town','Eastport Athletic','Fenwick Albion','Granby Wanderers','Hexley County','Irvine Harbour','Jarrow Park','Kelso Rangers','Lydd Villa','Morley Swifts','Newlyn Argyle','Orford Borough','Preston Vale'][g] AS Club,['North','Midlands','South'][g%3+1] AS Area,num(g,'c',90,480)*100 AS GroundCapacity,num(g,'f',1872,1935) AS Founded FROM range(1,17) t(g);
CREATE TABLE season_tables AS WITH m AS(SELECT y,h,a,floor(rnd(concat(y,'-',h,'-',a),'h')*(2.8+rnd(h,'c')*2))::INT x,floor(rnd(concat(y,'-',h,'-',a),'a')*(2.2+rnd(a,'c')*2))::INT z FROM range(2010,2024) t(y),range(1,17) u(h),range(1,17) v(a) WHERE h<>a),r AS(SELECT y,h g,x,z FROM m UNION ALL SELECT y,a,z,x FROM m),s AS(SELECT y,g,count_if(x>z)::INT W,count_if(x=z)::INT D,count_if(x<z)::INT L,sum(x)::INT GF,sum(z)::INT GA FROM r GROUP BY ALL) SELECT y||'/'||(y-1999) AS Season,g AS ClubID,row_number() OVER(PARTITION BY y ORDER BY 3*W+D DESC,GF-GA DESC,g) AS Pos,30 AS Pld,W,D,L,GF,GA,GF-GA AS GD,3*W+D AS Pts,num(y*20+g,'y',35,85) AS YellowCards,num(y*20+g,'r',0,7) AS RedCards,round(num(g,'c',90,480)*(60+rnd(y*20+g,'t')*38))::INT AS AvgAttendance,round(num(g,'c',90,480)/10*(.7+(y-2010)*.05+rnd(y*20+g,'w')*.3),2) AS WageBill_m FROM s ORDER BY 1,3;
--? How many points did Dalby Town get in 2023/24?
SELECT Pts FROM season_tables JOIN clubs USING(ClubID) WHERE Season='2023/24' AND Club='Dalby Town'
--? Total goals scored in 2022/23
SELECT sum(GF) FROM season_tables JOIN clubs USING(ClubID) WHERE Season='2022/23'
--? red cards by club
SELECT sum(RedCards) FROM season_tables JOIN clubs USING(ClubID) GROUP BY Club
--? Average attendance at Belmont City in 2023/24
SELECT AvgAttendance FROM season_tables JOIN clubs USING(ClubID) WHERE Season='2023/24' AND Club='Belmont City'
--? When were Kelso Rangers founded?
SELECT Founded FROM clubs WHERE Club='Kelso Rangers'
--? How many clubs are in the North?
SELECT count(*) FROM clubs WHERE Area='North'
--? Total wage bill in 2023/24
SELECT sum(WageBill_m) FROM season_tables JOIN clubs USING(ClubID) WHERE Season='2023/24'
--? How many wins do Ashton Rovers have in total?
SELECT sum(W) FROM season_tables JOIN clubs USING(ClubID) WHERE Club='Ashton Rovers'
--? Where did Lydd Villa finish in 2019/20?
SELECT Pos FROM season_tables JOIN clubs USING(ClubID) WHERE Club='Lydd Villa' AND Season='2019/20'
--? yellow cards by area in 2023/24
SELECT sum(YellowCards) FROM season_tables JOIN clubs USING(ClubID) WHERE Season='2023/24' GROUP BY Area
--? Which grounds hold more than 30,000?
SELECT Club FROM clubs WHERE GroundCapacity>30000
--? Who won the league in 2021/22?
/*first*/ SELECT Club FROM season_tables JOIN clubs USING(ClubID) WHERE Season='2021/22' ORDER BY Pos
--? Who had the leakiest defence in 2023/24?
/*first*/ SELECT Club FROM season_tables JOIN clubs USING(ClubID) WHERE Season='2023/24' ORDER BY GA DESC
--? Carrick United win rate
/*among*/ SELECT sum(W)/sum(Pld) FROM season_tables JOIN clubs USING(ClubID) WHERE Club='Carrick United'
--? Points per game by club in 2023/24
SELECT Pts/Pld FROM season_tables JOIN clubs USING(ClubID) WHERE Season='2023/24'
--? What share of games did Jarrow Park draw?
/*among*/ SELECT sum(D)/sum(Pld) FROM season_tables JOIN clubs USING(ClubID) WHERE Club='Jarrow Park'
--? Southern clubs' share of wages in 2023/24
/*among*/ SELECT sum(WageBill_m) FILTER(Area='South')/sum(WageBill_m) FROM season_tables JOIN clubs USING(ClubID) WHERE Season='2023/24'
--? Hexley County points by season
SELECT Pts FROM season_tables JOIN clubs USING(ClubID) WHERE Club='Hexley County'
--? Were there more goals in 2023/24 than 2022/23?
/*among*/ SELECT sum(GF) FROM season_tables JOIN clubs USING(ClubID) WHERE Season='2023/24' OR Season='2022/23' GROUP BY Season
--? Belmont City vs Carrick United total points
/*among*/ SELECT sum(Pts) FROM season_tables JOIN clubs USING(ClubID) WHERE Club IN('Belmont City','Carrick United') GROUP BY Club
--? How have wages changed over the seasons?
SELECT sum(WageBill_m) FROM season_tables JOIN clubs USING(ClubID) GROUP BY Season
SELECT avg(WageBill_m) FROM season_tables JOIN clubs USING(ClubID) GROUP BY Season
--? Top 5 clubs by attendance in 2023/24
SELECT Club FROM season_tables JOIN clubs USING(ClubID) WHERE Season='2023/24' ORDER BY AvgAttendance DESC LIMIT 5
--? Which club has scored the most goals overall?
/*first*/ SELECT Club FROM season_tables JOIN clubs USING(ClubID) GROUP BY 1 ORDER BY sum(GF) DESC
--? oldest club
/*first*/ SELECT Club FROM clubs ORDER BY Founded
--? Which season had the most yellow cards?
/*first*/ SELECT Season FROM season_tables JOIN clubs USING(ClubID) GROUP BY 1 ORDER BY sum(YellowCards) DESC
--? How many points did Dalby Town get in 2023/24? >> and Morley Swifts?
SELECT Pts FROM season_tables JOIN clubs USING(ClubID) WHERE Season='2023/24' AND Club='Morley Swifts'
--? Total wage bill in 2023/24 >> by area
SELECT sum(WageBill_m) FROM season_tables JOIN clubs USING(ClubID) WHERE Season='2023/24' GROUP BY Area
--? How many wins do Ashton Rovers have in total? >> and losses?
SELECT sum(L) FROM season_tables JOIN clubs USING(ClubID) WHERE Club='Ashton Rovers'
--? Which player scored the most goals?
--? How much did Dalby Town spend on transfers?
