-- today: 2017-02-01
-- offers: false
CREATE TABLE _g AS SELECT i, pick(i,'pl',[1,2,3,4,5,6,7,8,9]) pl, pick(i,'ge',['Action','Sports','Shooter','Role-Playing','Adventure','Racing','Platform','Simulation','Puzzle','Strategy']) ge, 0.1+rnd(i,'s')**5*3+rnd(i,'s')**80*14 s FROM range(0,1200) t(i);
CREATE TABLE _h AS SELECT *, round(s*(0.2+rnd(i,'n')*0.5),2) na, round(s*(0.1+rnd(i,'e')*0.4),2) eu, round(s*rnd(i,'j')**2*if(ge='Role-Playing',1.0,0.25),2) jp, round(s*rnd(i,'o')*0.15,2) ot FROM _g;
CREATE TABLE vgsales AS SELECT ['Iron','Shadow','Crystal','Turbo','Neon','Lost','Royal','Wild','Cosmic','Silent','Crimson','Pocket','Frozen','Thunder','Golden','Rogue','Mystic','Urban','Solar','Savage'][i%20+1]||' '||['Legends','Kingdom','Rally','Quest','Arena','Frontier','Tactics','Island','League','Odyssey','Heroes','Empire','Strike','Saga','Drift'][(i//20)%15+1]||['',' II',' III',' Origins'][i//300+1] AS Name, ['PS2','DS','PS3','Wii','X360','PC','PS4','3DS','XOne'][pl] AS Platform, CASE WHEN rnd(i,'yn')>0.02 THEN num(i,'y',[2000,2004,2006,2006,2005,2000,2013,2011,2013][pl],[2009,2012,2015,2013,2015,2016,2016,2016,2016][pl]) END AS Year_of_Release, ge AS Genre, pick(i,'pu',['Electronic Arts','Activision','Ubisoft','Bandai Namco','Konami','THQ','Sega','Capcom','Square Enix','Atari']) AS Publisher, na AS NA_Sales, eu AS EU_Sales, jp AS JP_Sales, ot AS Other_Sales, round(na+eu+jp+ot,2) AS Global_Sales, CASE WHEN rnd(i,'cn')>0.25 THEN num(i,'cs',35,97) END AS Critic_Score, CASE WHEN rnd(i,'cn')>0.25 THEN num(i,'cc',4,100) END AS Critic_Count, CASE WHEN rnd(i,'un')>0.2 THEN num(i,'us',30,96)/10 END AS User_Score, pick(i,'ra',['E','T','M','E10+']) AS Rating FROM _h;
--? What are total global sales by genre?
SELECT sum(Global_Sales) FROM vgsales GROUP BY Genre
--? How many games were released in 2010?
SELECT count(*) FROM vgsales WHERE Year_of_Release=2010
--? How much has Ubisoft sold in Europe?
SELECT sum(EU_Sales) FROM vgsales WHERE Publisher='Ubisoft'
--? What is the average critic score per platform?
SELECT avg(Critic_Score) FROM vgsales GROUP BY Platform
--? Who published Neon Odyssey II?
SELECT Publisher FROM vgsales WHERE Name='Neon Odyssey II'
--? How many racing games are there on the Wii?
SELECT count(*) FROM vgsales WHERE Genre='Racing' AND Platform='Wii'
--? How many titles have no critic score?
SELECT count(*) FROM vgsales WHERE Critic_Score IS NULL
--? Give me the total sales for each of the four regions.
/*among*/ SELECT sum(NA_Sales),sum(EU_Sales),sum(JP_Sales),sum(Other_Sales) FROM vgsales
--? What kind of game does best in Japan?
/*first*/ SELECT Genre FROM vgsales GROUP BY 1 ORDER BY sum(JP_Sales) DESC
--? Which publisher do the reviewers like most?
/*first*/ SELECT Publisher FROM vgsales GROUP BY 1 ORDER BY avg(Critic_Score) DESC
--? How many games sold over a million copies worldwide?
SELECT count(*) FROM vgsales WHERE Global_Sales>1
--? How many mature-rated titles has Capcom put out?
SELECT count(*) FROM vgsales WHERE Rating='M' AND Publisher='Capcom'
--? What was Sega's biggest hit?
/*first*/ SELECT Name FROM vgsales WHERE Publisher='Sega' ORDER BY Global_Sales DESC
--? How much was sold outside North America?
SELECT sum(Global_Sales-NA_Sales) FROM vgsales
--? What share of worldwide sales comes from Japan?
/*among*/ SELECT sum(JP_Sales)/sum(Global_Sales) FROM vgsales
--? What is Electronic Arts' market share?
/*among*/ SELECT sum(Global_Sales) FILTER(Publisher='Electronic Arts')/sum(Global_Sales) FROM vgsales
--? What percentage of the games are shooters?
/*among*/ SELECT avg((Genre='Shooter')::INT) FROM vgsales
--? What are the sales per title for each publisher?
SELECT avg(Global_Sales) FROM vgsales GROUP BY Publisher
--? Did the PS3 outsell the Xbox 360?
/*among*/ SELECT sum(Global_Sales) FROM vgsales WHERE Platform IN ('PS3','X360') GROUP BY Platform
--? Do sports games sell better in North America or in Europe?
/*among*/ SELECT sum(NA_Sales),sum(EU_Sales) FROM vgsales WHERE Genre='Sports'
--? Were there more releases in 2015 than in 2005?
/*among*/ SELECT count(*) FROM vgsales WHERE Year_of_Release IN (2005,2015) GROUP BY Year_of_Release
--? What are the ten best-selling games of all time?
SELECT Name FROM vgsales ORDER BY Global_Sales DESC LIMIT 10
--? Which release year had the highest sales?
/*first*/ SELECT Year_of_Release FROM vgsales WHERE Year_of_Release IS NOT NULL GROUP BY 1 ORDER BY sum(Global_Sales) DESC
--? Which genre gets the worst scores from players?
/*first*/ SELECT Genre FROM vgsales GROUP BY 1 ORDER BY avg(User_Score)
--? Show the number of releases per year from 2008 onwards.
SELECT count(*) FROM vgsales WHERE Year_of_Release>=2008 GROUP BY Year_of_Release
--? Who are the top 3 publishers by global sales? >> And in Japan?
SELECT Publisher FROM vgsales GROUP BY 1 ORDER BY sum(JP_Sales) DESC LIMIT 3
--? How many games did Konami publish? >> How many of them scored 80 or more with critics?
SELECT count(*) FROM vgsales WHERE Publisher='Konami' AND Critic_Score>=80
--? What are global sales by platform? >> Only action games, please.
SELECT sum(Global_Sales) FROM vgsales WHERE Genre='Action' GROUP BY Platform
--? Which game had the biggest development budget?
--? What share of sales were digital downloads?
