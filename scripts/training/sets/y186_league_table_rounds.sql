-- today: 2024-11-04
-- weight: 3
CREATE TABLE teams AS SELECT i+1 AS teamId,['Ashford Rovers','Belmont City','Carrick United','Dunmere','Eastport','Fairhaven','Glenside Athletic','Holloway Town','Ironbridge','Kingsport'][i+1] AS teamName,['Mill Lane','Belmont Arena','The Quarry','Loch Park','Harbour Ground','Sands Road','Glen Field','Priory Park','The Forge','Crown Stadium'][i+1] AS stadium,num(i,'c',80,320)*100 AS capacity FROM range(10) t(i);
CREATE TABLE _f AS SELECT y,r,g,y*1000+r*10+g AS j,1+if(g=0,9,(r+g)%9) AS a,1+(r+9-g)%9 AS b,if((r//9+r%9)%2=0,a,b) AS h,a+b-h AS w,floor(pow(rnd(j,'h'),1.4)*(3.2+2.4*rnd(h,'s')))::INT AS hg,floor(pow(rnd(j,'a'),1.6)*(2.6+2.4*rnd(w,'s')))::INT AS ag FROM range(2021,2025) s(y),range(36) t(r),range(5) u(g);
CREATE TABLE _g AS SELECT y,r,j,h AS t,1 AS home,hg AS gf,ag AS ga FROM _f UNION ALL SELECT y,r,j,w,0,ag,hg FROM _f;
CREATE TABLE team_games AS SELECT j AS matchId,y AS season,r+1 AS round,make_date(y,2,24)+(r*7)::INT AS matchDate,t AS teamId,home AS isHome,gf AS goalsFor,ga AS goalsAgainst,CASE WHEN gf>ga THEN 'W' WHEN gf=ga THEN 'D' ELSE 'L' END AS result,CASE WHEN gf>ga THEN 3 WHEN gf=ga THEN 1 ELSE 0 END AS points,(sum(CASE WHEN gf>ga THEN 3 WHEN gf=ga THEN 1 ELSE 0 END) OVER (PARTITION BY y,t ORDER BY r))::INT AS cumPoints,gf*2+num(j*100+t,'s',3,13) AS shots,num(j*100+t,'y',0,4) AS yellowCards,(rnd(j*100+t,'r')<0.06)::INT AS redCards,if(home=1,floor(capacity*(0.5+0.45*rnd(j,'t')))::INT,NULL) AS attendance FROM _g JOIN teams ON teamId=t ORDER BY j,home DESC;
--? How many matches were played in 2024?
SELECT count(DISTINCT matchId) FROM team_games WHERE season=2024
--? Goals scored by team this season
SELECT sum(goalsFor) FROM team_games WHERE season=2024 GROUP BY teamId
--? How many points did Eastport get in 2023?
SELECT sum(points) FROM team_games JOIN teams USING(teamId) WHERE season=2023 AND teamName='Eastport'
--? average attendance in 2024
SELECT avg(attendance) FROM team_games WHERE season=2024
--? How many games has Dunmere won?
SELECT count(*) FROM team_games JOIN teams USING(teamId) WHERE result='W' AND teamName='Dunmere'
SELECT count(*) FROM team_games JOIN teams USING(teamId) WHERE result='W' AND teamName='Dunmere' AND season=2024
--? yellow cards last month
SELECT sum(yellowCards) FROM team_games WHERE matchDate>='2024-10-01'
--? How many matches ended in a draw in 2022?
SELECT count(DISTINCT matchId) FROM team_games WHERE season=2022 AND result='D'
--? Who won the league in 2023?
/*first*/ SELECT teamName FROM team_games JOIN teams USING(teamId) WHERE season=2023 GROUP BY 1 ORDER BY sum(points) DESC,sum(goalsFor-goalsAgainst) DESC
--? Who has the leakiest defence this season?
/*first*/ SELECT teamName FROM team_games JOIN teams USING(teamId) WHERE season=2024 GROUP BY 1 ORDER BY sum(goalsAgainst) DESC
--? clean sheets for Ironbridge in 2024
SELECT count(*) FROM team_games JOIN teams USING(teamId) WHERE season=2024 AND teamName='Ironbridge' AND goalsAgainst=0
--? How many players were sent off last year?
SELECT sum(redCards) FROM team_games WHERE season=2023
--? which club draws the biggest crowds?
/*first*/ SELECT teamName FROM team_games JOIN teams USING(teamId) GROUP BY 1 ORDER BY avg(attendance) DESC
--? How often does the home side win?
/*among*/ SELECT avg((result='W')::INT) FROM team_games WHERE isHome=1
--? Goals per match in 2024
/*among*/ SELECT sum(goalsFor)/count(DISTINCT matchId) FROM team_games WHERE season=2024
--? What share of Kingsport's shots are goals?
/*among*/ SELECT sum(goalsFor)/sum(shots) FROM team_games JOIN teams USING(teamId) WHERE teamName='Kingsport'
--? Fairhaven points by season
SELECT sum(points) FROM team_games JOIN teams USING(teamId) WHERE teamName='Fairhaven' GROUP BY season
--? Belmont City goals home vs away
/*among*/ SELECT sum(goalsFor) FROM team_games JOIN teams USING(teamId) WHERE teamName='Belmont City' GROUP BY isHome
/*among*/ SELECT avg(goalsFor) FROM team_games JOIN teams USING(teamId) WHERE teamName='Belmont City' GROUP BY isHome
--? Was attendance higher in 2024 than 2023?
/*among*/ SELECT sum(attendance) FROM team_games WHERE season>2022 GROUP BY season
/*among*/ SELECT avg(attendance) FROM team_games WHERE season>2022 GROUP BY season
--? Top 3 teams by points overall
SELECT teamName FROM team_games JOIN teams USING(teamId) GROUP BY 1 ORDER BY sum(points) DESC LIMIT 3
--? Which stadium is the smallest?
/*first*/ SELECT stadium FROM teams ORDER BY capacity
--? How many points did Eastport get in 2023? >> only away games
SELECT sum(points) FROM team_games JOIN teams USING(teamId) WHERE season=2023 AND teamName='Eastport' AND isHome=0
--? average attendance in 2024 >> by team
SELECT avg(attendance) FROM team_games WHERE season=2024 GROUP BY teamId
--? Goals scored by team this season >> what's the total?
SELECT sum(goalsFor) FROM team_games WHERE season=2024
--? Which player scored the most goals?
--? How many penalties did Dunmere get?
