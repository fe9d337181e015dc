-- today: 2024-02-01
-- weight: 3
CREATE TABLE games AS SELECT ['Star','Dragon','Turbo','Shadow','Pixel','Mega','Neon','Storm','Robo','Jungle','Cosmic','Ninja','Thunder','Crystal','Rogue','Astro','Frost','Ember','Hyper','Ghost'][1+i%20]||' '||['Quest','Rally','Legends','Arena','Tactics','Saga','Rush','Kingdom','Strike','Party','Odyssey','League','Siege','Drift','Tycoon'][1+i//20] "Game", pick(i,'p',['PS4','Switch','PC','Xbox One']) Plat, num(i,'y',2017,2023) Yr, pick(i,'g',['Action','Sports','Shooter','Puzzle','Racing']) Gnr, pick(i,'b',['Bitforge','Kitsune','Redline','Moonbeam','Octane']) Pub, round(rnd(i,'n')**3*6,2) NA_Units_M, round(rnd(i,'e')**3*4,2) EU_Units_M, round(rnd(i,'j')**4*2,2) JP_Units_M, round(NA_Units_M+EU_Units_M+JP_Units_M,2) WW_Units_M, if(rnd(i,'z')<0.9,num(i,'c',40,97),NULL) Crit_Scr, num(i,'u',30,95)/10 Usr_Scr, pick(i,'m',[59.99,39.99,19.99]) MSRP, if(rnd(i,'o')<0.45,'Y','N') Multiplyr FROM range(300) t(i);
--? worldwide sales by platform
SELECT sum(WW_Units_M) FROM games GROUP BY Plat
--? How many puzzle games are there?
SELECT count(*) FROM games WHERE Gnr='Puzzle'
--? average critic score for Kitsune
SELECT avg(Crit_Scr) FROM games WHERE Pub='Kitsune'
--? Europe sales for 2021 releases
SELECT sum(EU_Units_M) FROM games WHERE Yr=2021
--? games per publisher
SELECT count(*) FROM games GROUP BY Pub
--? Who published Neon Rally?
SELECT Pub FROM games WHERE Game='Neon Rally'
--? how many Switch games came out last year
SELECT count(*) FROM games WHERE Plat='Switch' AND Yr=2023
--? What's our all-time bestseller?
/*first*/ SELECT Game FROM games ORDER BY WW_Units_M DESC
--? what kind of game is biggest in Japan
/*first*/ SELECT Gnr FROM games GROUP BY 1 ORDER BY sum(JP_Units_M) DESC
--? How much does a game cost on average?
SELECT avg(MSRP) FROM games
--? how many can you play with friends
SELECT count(*) FROM games WHERE Multiplyr='Y'
--? How many million-sellers do we have?
SELECT count(*) FROM games WHERE WW_Units_M>=1
SELECT count(*) FROM games WHERE WW_Units_M>1
--? Japan's share of global sales
/*among*/ SELECT sum(JP_Units_M)/sum(WW_Units_M) FROM games
--? What percent of shooters are multiplayer?
/*among*/ SELECT avg((Multiplyr='Y')::INT) FROM games WHERE Gnr='Shooter'
--? share of worldwide units on PC
/*among*/ SELECT sum(WW_Units_M*(Plat='PC')::INT)/sum(WW_Units_M) FROM games
--? releases per year
SELECT count(*) FROM games GROUP BY Yr
--? North America vs Europe sales
/*among*/ SELECT sum(NA_Units_M),sum(EU_Units_M) FROM games
--? Do users score Switch games higher than PS4?
/*among*/ SELECT avg(Usr_Scr) FROM games WHERE Plat IN ('Switch','PS4') GROUP BY Plat
--? top 3 publishers by global sales
SELECT Pub FROM games GROUP BY 1 ORDER BY sum(WW_Units_M) DESC LIMIT 3
--? Which genre has the lowest critic score on average?
/*first*/ SELECT Gnr FROM games GROUP BY 1 ORDER BY avg(Crit_Scr)
--? worldwide sales by platform >> just racing
SELECT sum(WW_Units_M) FROM games WHERE Gnr='Racing' GROUP BY Plat
--? average critic score for Kitsune >> and user score?
SELECT avg(Usr_Scr) FROM games WHERE Pub='Kitsune'
--? How many puzzle games are there? >> by platform
SELECT count(*) FROM games WHERE Gnr='Puzzle' GROUP BY Plat
--? sales in Brazil
--? What's the average playtime?
