-- today: 2024-06-03
-- weight: 3
CREATE TABLE results AS SELECT z0 AS "Div", D AS "Date", H AS "HomeTeam", A AS "AwayTeam", G AS "FTHG", F AS "FTAG", R AS "FTR", E AS "Referee", T AS "Attendance", S AS "HomeShots", Y AS "HomeYellow", Z AS "AwayYellow" FROM (SELECT 'E1' AS z0, DATE '2023-08-05'+(i_//2)::INT AS D, ['Ashby','Burnham','Corley','Denton','Elwick','Foxton','Garside','Hexley'][1+(i_)%8] AS H, ['Ashby','Burnham','Corley','Denton','Elwick','Foxton','Garside','Hexley'][1+(i_+1+i_//8%7)%8] AS A, num(i_,'s1',0,4) AS G, num(i_,'s2',0,3) AS F, if(G>F,'H',if(G=F,'D','A')) AS R, pick(i_,'s3',['M Oakes','P Tierce','S Hooke','A Tayne']) AS E, num(i_,'s4',4000,29000) AS T, G+num(i_,'s5',3,18) AS S, num(i_,'s6',0,4) AS Y, num(i_,'s7',0,5) AS Z FROM range(600) src(i_));
--? How many games were played last month?
SELECT count(*) FROM results WHERE month("Date")=5
--? How many games were played last month? >> and in March?
SELECT count(*) FROM results WHERE month("Date")=3
--? Average attendance by home team
SELECT avg("Attendance") FROM results GROUP BY "HomeTeam"
--? Average attendance by home team >> just 2024
SELECT avg("Attendance") FROM results WHERE year("Date")=2024 GROUP BY "HomeTeam"
--? How many draws were there?
SELECT count(*) FROM results WHERE "FTR"='D'
--? How many draws were there? >> split by referee
SELECT count(*) FROM results WHERE "FTR"='D' GROUP BY "Referee"
--? total goals scored
SELECT sum("FTHG"+"FTAG") FROM results
--? Ashby home wins
SELECT count(*) FROM results WHERE "HomeTeam"='Ashby' AND "FTR"='H'
--? matches per referee
SELECT count(*) FROM results GROUP BY "Referee"
--? Corley shots at home
SELECT sum("HomeShots") FROM results WHERE "HomeTeam"='Corley'
SELECT avg("HomeShots") FROM results WHERE "HomeTeam"='Corley'
--? highest attendance in April
SELECT max("Attendance") FROM results WHERE month("Date")=4
/*first*/ SELECT "HomeTeam","AwayTeam" FROM results WHERE month("Date")=4 ORDER BY "Attendance" DESC NULLS LAST LIMIT 1
--? How many fans came through the gates at Denton?
SELECT sum("Attendance") FROM results WHERE "HomeTeam"='Denton'
--? Which ref books the most players?
/*first*/ SELECT "Referee" FROM results GROUP BY "Referee" ORDER BY sum("HomeYellow"+"AwayYellow") DESC NULLS LAST LIMIT 1
/*first*/ SELECT "Referee" FROM results GROUP BY "Referee" ORDER BY avg("HomeYellow"+"AwayYellow") DESC NULLS LAST LIMIT 1
--? how many goalless games
SELECT count(*) FROM results WHERE "FTHG"+"FTAG"=0
--? How many did Foxton let in on the road?
SELECT sum("FTHG") FROM results WHERE "AwayTeam"='Foxton'
--? How often does the home side win?
/*among*/ SELECT avg(("FTR"='H')::INT) FROM results
--? goals per game
SELECT avg("FTHG"+"FTAG") FROM results
--? What share of yellows go to the visitors?
/*among*/ SELECT sum("AwayYellow")/sum("HomeYellow"+"AwayYellow") FROM results
--? average crowd by month
SELECT avg("Attendance") FROM results GROUP BY month("Date")
--? Ashby vs Burnham average home attendance
/*among*/ SELECT avg("Attendance") FROM results WHERE "HomeTeam" IN('Ashby','Burnham') GROUP BY "HomeTeam"
--? Do home teams score more than away teams?
/*among*/ SELECT avg("FTHG"),avg("FTAG") FROM results
/*among*/ SELECT sum("FTHG"),sum("FTAG") FROM results
--? top 3 clubs by home goals
SELECT "HomeTeam" FROM results GROUP BY "HomeTeam" ORDER BY sum("FTHG") DESC NULLS LAST LIMIT 3
--? Which club has the lowest average attendance?
/*first*/ SELECT "HomeTeam" FROM results GROUP BY "HomeTeam" ORDER BY avg("Attendance") ASC NULLS LAST LIMIT 1
--? Who is the top scoring player?
--? How many penalties were given?
