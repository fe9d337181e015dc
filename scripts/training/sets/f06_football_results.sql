-- today: 2024-06-01
-- offers: false
CREATE TABLE _t AS SELECT unnest(['Ashby Town','Barrow Vale','Calder United','Denholm City','Eastport','Fenwick Rovers','Glenmore','Harwick Athletic','Irvine Park','Kelsey Wanderers','Lydford','Marlow Albion']) AS team, unnest(range(0,12)) AS n;
CREATE TABLE matches AS WITH m AS (SELECT y*1000+h.n*12+a.n AS i, y, h.team AS ht, a.team AS awt, h.n AS hn, a.n AS an FROM _t h, _t a, range(2020,2024) s(y) WHERE h.n<>a.n) SELECT y||'/'||(y-1999) AS Season, make_date(y,8,14)+(7*num(i,'d',0,38))::INT AS MatchDate, ht AS HomeTeam, awt AS AwayTeam, floor(rnd(i,'hg')**1.5*(5.8-hn*0.25))::INT AS HomeGoals, floor(rnd(i,'ag')**1.6*(4.8-an*0.2))::INT AS AwayGoals, CASE WHEN HomeGoals>AwayGoals THEN 'H' WHEN HomeGoals<AwayGoals THEN 'A' ELSE 'D' END AS Result, HomeGoals+num(i,'hs',4,16) AS HomeShots, AwayGoals+num(i,'as',3,13) AS AwayShots, num(i,'y',0,7) AS YellowCards, floor(rnd(i,'r')**8*2.4)::INT AS RedCards, pick(i,'f',['M Oakes','S Pryce','J Adeyemi','R Kowalski','L Brennan','C Doyle']) AS Referee, num(hn,'cap',4000,16000)+num(i,'at',0,3500) AS Attendance, (rnd(i,'tv')<0.25)::INT AS Televised FROM m ORDER BY MatchDate;
--? how many games were played in 2022/23
SELECT count(*) FROM matches WHERE Season='2022/23'
--? average attendance by season
SELECT avg(Attendance) FROM matches GROUP BY Season
--? red cards per referee, total
SELECT sum(RedCards) FROM matches GROUP BY Referee
--? goals Eastport scored at home in 2023/24
SELECT sum(HomeGoals) FROM matches WHERE HomeTeam='Eastport' AND Season='2023/24'
--? number of draws
SELECT count(*) FROM matches WHERE Result='D'
--? who reffed Glenmore at home to Lydford in 2021/22
SELECT Referee FROM matches WHERE HomeTeam='Glenmore' AND AwayTeam='Lydford' AND Season='2021/22'
--? total goals in the 2020/21 season
SELECT sum(HomeGoals+AwayGoals) FROM matches WHERE Season='2020/21'
--? record attendance
SELECT max(Attendance) FROM matches
--? who pulls the biggest home crowds
/*first*/ SELECT HomeTeam FROM matches GROUP BY 1 ORDER BY avg(Attendance) DESC
--? strictest ref
/*first*/ SELECT Referee FROM matches GROUP BY 1 ORDER BY avg(YellowCards+RedCards) DESC
/*first*/ SELECT Referee FROM matches GROUP BY 1 ORDER BY sum(YellowCards+RedCards) DESC
/*first*/ SELECT Referee FROM matches GROUP BY 1 ORDER BY avg(YellowCards) DESC
--? how many nil-nils have there been
SELECT count(*) FROM matches WHERE HomeGoals=0 AND AwayGoals=0
--? how many times has Calder United won on the road
SELECT count(*) FROM matches WHERE AwayTeam='Calder United' AND Result='A'
--? how many goals did Lydford let in at home
SELECT sum(AwayGoals) FROM matches WHERE HomeTeam='Lydford'
--? players sent off in 2023/24
SELECT sum(RedCards) FROM matches WHERE Season='2023/24'
--? how often does the home side win
/*among*/ SELECT avg((Result='H')::INT) FROM matches
--? goals per game
/*among*/ SELECT avg(HomeGoals+AwayGoals) FROM matches
--? what share of matches were on tv
/*among*/ SELECT avg(Televised) FROM matches
--? Ashby Town's shot conversion rate at home
/*among*/ SELECT sum(HomeGoals)/sum(HomeShots) FROM matches WHERE HomeTeam='Ashby Town'
--? do home teams shoot more than away teams
/*among*/ SELECT avg(HomeShots), avg(AwayShots) FROM matches
/*among*/ SELECT sum(HomeShots), sum(AwayShots) FROM matches
--? are gates lower when the game is televised
/*among*/ SELECT avg(Attendance) FROM matches GROUP BY Televised
--? bookings in 2023/24 compared with 2022/23
/*among*/ SELECT sum(YellowCards) FROM matches WHERE Season IN ('2022/23','2023/24') GROUP BY Season
/*among*/ SELECT sum(YellowCards+RedCards) FROM matches WHERE Season IN ('2022/23','2023/24') GROUP BY Season
--? which team has won the most matches
/*first*/ SELECT CASE WHEN Result='H' THEN HomeTeam ELSE AwayTeam END FROM matches WHERE Result<>'D' GROUP BY 1 ORDER BY count(*) DESC
--? top 3 teams for away goals
SELECT AwayTeam FROM matches GROUP BY 1 ORDER BY sum(AwayGoals) DESC LIMIT 3
--? highest scoring season
/*first*/ SELECT Season FROM matches GROUP BY 1 ORDER BY sum(HomeGoals+AwayGoals) DESC
--? Denholm City home wins season by season
SELECT count(*) FROM matches WHERE HomeTeam='Denholm City' AND Result='H' GROUP BY Season
--? average home attendance for Barrow Vale >> just 2023/24
SELECT avg(Attendance) FROM matches WHERE HomeTeam='Barrow Vale' AND Season='2023/24'
--? how many matches did Pryce referee >> how many yellows did he give
SELECT sum(YellowCards) FROM matches WHERE Referee='S Pryce'
--? home goals by team >> who has fewest
/*first*/ SELECT HomeTeam FROM matches GROUP BY 1 ORDER BY sum(HomeGoals)
--? which player scored the most goals
--? average possession for Eastport
