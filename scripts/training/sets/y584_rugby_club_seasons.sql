-- today: 2024-12-02
-- weight: 3
CREATE TABLE opponents AS FROM (VALUES (1,'Ashby','Leicestershire'),(2,'Belper','Derbyshire'),(3,'Corby','Northants'),(4,'Daventry','Northants'),(5,'Hinckley','Leicestershire'),(6,'Ilkeston','Derbyshire'),(7,'Matlock','Derbyshire')) t(OppID,Opponent,County);
CREATE TABLE matches AS SELECT i+1 AS MatchNo,2015+i//28 AS Season,make_date(Season,4,1)+(i%28*7)::INT AS Played,num(i,'o',1,7) AS OppID,if(i%2=0,'Home','Away') AS Venue,pick(i,'c',['League','League','Cup','Friendly']) AS Comp,num(i,'t',0,7) AS Tries,Tries*4+2*num(i,'k',0,Tries+1) AS PtsFor,2*num(i,'a',0,19) AS PtsAgainst,CASE WHEN PtsFor>PtsAgainst THEN 'Won' WHEN PtsFor<PtsAgainst THEN 'Lost' ELSE 'Drawn' END AS Result,num(i,'y',0,2) AS YellowCards,num(i,'g',200,1400) AS Attendance,CASE WHEN Venue='Home' THEN Attendance*8 END AS GateReceipts FROM range(280) t(i);
--? How many matches did we win in 2024?
SELECT count(*) FROM matches WHERE Result='Won' AND Season=2024
--? tries by competition
SELECT sum(Tries) FROM matches GROUP BY Comp
--? Average home attendance
SELECT avg(Attendance) FROM matches WHERE Venue='Home'
--? gate receipts last year
SELECT sum(GateReceipts) FROM matches WHERE Season=2023
--? How many times have we played Corby?
SELECT count(*) FROM matches WHERE OppID=3
--? yellow cards this season
SELECT sum(YellowCards) FROM matches WHERE Season=2024
--? matches by county
SELECT count(*) FROM matches JOIN opponents USING(OppID) GROUP BY County
--? how much did we concede in 2022
SELECT sum(PtsAgainst) FROM matches WHERE Season=2022
--? What's our biggest ever crowd?
SELECT max(Attendance) FROM matches
SELECT max(Attendance) FROM matches WHERE Venue='Home'
--? how many defeats on the road
SELECT count(*) FROM matches WHERE Result='Lost' AND Venue='Away'
--? Ticket money from cup ties
SELECT sum(GateReceipts) FROM matches WHERE Comp='Cup'
--? sin bins against Belper
SELECT sum(YellowCards) FROM matches WHERE OppID=2
--? What's our win rate?
/*among*/ SELECT avg((Result='Won')::INT) FROM matches
--? win percentage by opponent
SELECT avg((Result='Won')::INT) FROM matches GROUP BY OppID
--? share of tries scored at home
/*among*/ SELECT sum(Tries*(Venue='Home')::INT)/sum(Tries) FROM matches
--? Gate receipts season by season
SELECT sum(GateReceipts) FROM matches GROUP BY Season
--? do we score more points home or away?
/*among*/ SELECT sum(PtsFor) FROM matches GROUP BY Venue
/*among*/ SELECT avg(PtsFor) FROM matches GROUP BY Venue
--? tries 2024 vs 2023
/*among*/ SELECT sum(Tries) FROM matches WHERE Season>2022 GROUP BY Season
--? Which season did we score the most points?
/*first*/ SELECT Season FROM matches GROUP BY 1 ORDER BY sum(PtsFor) DESC
--? top 3 opponents by average attendance
SELECT Opponent FROM matches JOIN opponents USING(OppID) GROUP BY 1 ORDER BY avg(Attendance) DESC LIMIT 3
--? How many matches did we win in 2024? >> and lose?
SELECT count(*) FROM matches WHERE Result='Lost' AND Season=2024
--? Average home attendance >> league games only
SELECT avg(Attendance) FROM matches WHERE Venue='Home' AND Comp='League'
--? How many times have we played Corby? >> split by result
SELECT count(*) FROM matches WHERE OppID=3 GROUP BY Result
--? Who is our top try scorer?
--? bar takings in 2024
