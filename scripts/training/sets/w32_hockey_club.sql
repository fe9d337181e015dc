-- today: 2025-04-05
CREATE TABLE roster AS SELECT i PlayerID,['Erik','Liam','Mikko','Owen','Jakub','Noah'][1+i%6]||' '||['Sandberg','Tremblay','Koskela','Doyle','Novak','Fraser','Lund','Gagnon','Harju','Keane','Dvorak','Boyd','Nyberg','Roy','Salo','Walsh','Hruby','Munro','Ekman','Leduc'][i] Player,['Center','Wing','Defense','Wing','Defense'][1+i%5] Position,['Sweden','Canada','Finland','USA','Czechia','Canada'][1+i%6] Nationality,num(i,'a',19,36) Age,num(i,'s',380,1400)*100 Salary FROM range(1,21) t(i);
CREATE TABLE skater_games AS SELECT g GameID,p PlayerID,floor(rnd(g*50+p,'g')**9*(1.2+rnd(p,'k')*1.5))::INT GL,floor(rnd(g*50+p,'a')**7*2.2)::INT A,0 PTS,num(g*50+p,'s',0,4) SOG,pick(g*50+p,'p',[0,0,0,0,0,0,0,2,2,4]) PIM,num(g*50+p,'h',0,5) Hits,num(g*50+p,'b',0,3) Blocks,round(9+rnd(p,'t')*10+rnd(g*50+p,'t')*4,1) TOI FROM range(1,121) x(g),range(1,21) y(p) WHERE rnd(g*50+p,'o')<.9;
CREATE OR REPLACE TABLE skater_games AS SELECT GameID,PlayerID,GL Goals,A Assists,GL+A PTS,SOG+GL SOG,PIM,Hits,Blocks,TOI FROM skater_games;
CREATE TABLE games AS SELECT GameID,IF(GameID<=60,DATE '2023-10-03',DATE '2024-10-02')+((GameID-1)%60*3)::INT GameDate,IF(GameID<=60,'2023-24','2024-25') Season,pick(GameID,'o',['Falcons','Miners','Wolves','Mariners','Bisons','Comets']) Opponent,IF(GameID%2=0,'Home','Away') Venue,gf GF,IF(num(GameID,'ga',0,5)=gf,gf+1,num(GameID,'ga',0,5))::INT GA,IF(gf>GA,'Win','Loss') Result,CASE WHEN Venue='Home' THEN num(GameID,'at',2100,4800) END Attendance FROM (SELECT GameID,sum(Goals)::INT gf FROM skater_games GROUP BY 1) ORDER BY 1;
--? How many games did we win in 2024-25?
SELECT count(*) FROM games WHERE Result='Win' AND Season='2024-25'
--? goals by position
SELECT sum(Goals) FROM skater_games JOIN roster USING(PlayerID) JOIN games USING(GameID) GROUP BY Position
--? Average attendance
SELECT avg(Attendance) FROM games
--? How many assists does Koskela have?
SELECT sum(Assists) FROM skater_games JOIN roster USING(PlayerID) JOIN games USING(GameID) WHERE Player LIKE '%Koskela'
SELECT sum(Assists) FROM skater_games JOIN roster USING(PlayerID) JOIN games USING(GameID) WHERE Player LIKE '%Koskela' AND Season='2024-25'
--? players by nationality
SELECT count(*) FROM roster GROUP BY Nationality
--? hits last month
SELECT sum(Hits) FROM skater_games JOIN roster USING(PlayerID) JOIN games USING(GameID) WHERE GameDate>='2025-03-01'
--? How many away games against the Wolves?
SELECT count(*) FROM games WHERE Venue='Away' AND Opponent='Wolves'
--? who spends the most time in the box?
/*first*/ SELECT Player FROM skater_games JOIN roster USING(PlayerID) JOIN games USING(GameID) GROUP BY 1 ORDER BY sum(PIM) DESC
--? What's our wage bill?
SELECT sum(Salary) FROM roster
--? how many did we concede this season
SELECT sum(GA) FROM games WHERE Season='2024-25'
--? Who gets the most ice time?
/*first*/ SELECT Player FROM skater_games JOIN roster USING(PlayerID) JOIN games USING(GameID) GROUP BY 1 ORDER BY sum(TOI) DESC
/*first*/ SELECT Player FROM skater_games JOIN roster USING(PlayerID) JOIN games USING(GameID) GROUP BY 1 ORDER BY avg(TOI) DESC
--? biggest crowd we've had
SELECT max(Attendance) FROM games
/*first*/ SELECT Attendance FROM games ORDER BY 1 DESC
--? Win rate at home
/*among*/ SELECT avg((Result='Win')::INT) FROM games WHERE Venue='Home'
--? what percent of our shots are goals
/*among*/ SELECT sum(Goals)/sum(SOG) FROM skater_games JOIN roster USING(PlayerID) JOIN games USING(GameID)
--? Share of salary that goes to defense
/*among*/ SELECT sum(Salary) FILTER(Position='Defense')/sum(Salary) FROM roster
--? Did we score more goals in 2024-25 than 2023-24?
/*among*/ SELECT sum(GF) FROM games GROUP BY Season
--? average attendance by month in 2024-25
SELECT avg(Attendance) FROM games WHERE Season='2024-25' GROUP BY month(GameDate)
--? wins home vs away
/*among*/ SELECT count(*) FROM games WHERE Result='Win' GROUP BY Venue
--? top 3 players by points
SELECT Player FROM skater_games JOIN roster USING(PlayerID) JOIN games USING(GameID) GROUP BY 1 ORDER BY sum(PTS) DESC LIMIT 3
--? Who has the highest salary?
/*first*/ SELECT Player FROM roster ORDER BY Salary DESC
--? How many games did we win in 2024-25? >> and lose?
SELECT count(*) FROM games WHERE Result='Loss' AND Season='2024-25'
--? goals by position >> home games only
SELECT sum(Goals) FROM skater_games JOIN roster USING(PlayerID) JOIN games USING(GameID) WHERE Venue='Home' GROUP BY Position
--? Average attendance >> by opponent
SELECT avg(Attendance) FROM games GROUP BY Opponent
--? How many power play goals did we score?
--? faceoff win percentage by player
