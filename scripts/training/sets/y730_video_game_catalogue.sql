-- today: 2025-01-15
-- weight: 3
CREATE TABLE game_sales AS SELECT ['Shadow','Turbo','Crystal','Iron','Pixel','Lost','Neon','Savage','Royal','Cosmic','Tiny','Frozen','Crimson','Hidden','Mega','Storm','Ancient','Rogue','Lucky','Silent'][1+i%20]||' '||['Quest','Rally','Legends','Arena','Island','Tactics','Empire','Strike','League','Dungeon','Frontier','Heroes','Odyssey','Raiders','Kingdom','Circuit','Valley','Protocol','Saga','Party','Outpost'][1+i//20] "Name", pick(i,'p',['PC','Switch','PS4','XOne']) Platform, num(i,'y',2017,2024) Year_of_Release, pick(i,'g',['Action','Sports','Role-Playing','Shooter','Racing','Puzzle','Strategy']) Genre, pick(i,'d',['Redwood Interactive','Blue Anvil','Kumo Works','Night Owl','Polar Byte','Studio Fika']) Developer, round(b*(0.3+rnd(i,'n')*0.3),2) NA_Units_M, round(b*(0.2+rnd(i,'e')*0.25),2) EU_Units_M, round(b*rnd(i,'j')*CASE WHEN Genre='Role-Playing' THEN 0.5 ELSE 0.12 END,2) JP_Units_M, round(b*0.08,2) Other_Units_M, round(NA_Units_M+EU_Units_M+JP_Units_M+Other_Units_M,2) Global_Units_M, CASE WHEN rnd(i,'cn')<0.88 THEN num(i,'cs',42,96) END Critic_Score, CASE WHEN Critic_Score IS NOT NULL THEN num(i,'cc',5,90) END Critic_Count, num(i,'us',35,95)/10 User_Score, pick(i,'r',['E','T','M','E10+']) ESRB_Rating, pick(i,'lp',[59.99,39.99,29.99,19.99]) Launch_Price_USD, rnd(i,'m')<0.42 Multiplayer, round(2+rnd(i,'h')*60,1) Avg_Playtime_Hrs, round(1+b*4*rnd(i,'bu')+rnd(i,'b2')*5,1) Dev_Budget_USD_M FROM (SELECT i, 0.1+rnd(i,'b')**6*12 b FROM range(420) t(i));
--? How many games did we release in 2024?
SELECT count(*) FROM game_sales WHERE Year_of_Release=2024
--? worldwide sales by genre
SELECT sum(Global_Units_M) FROM game_sales GROUP BY Genre
--? average critic score for shooters
SELECT avg(Critic_Score) FROM game_sales WHERE Genre='Shooter'
--? Total units sold in Japan
SELECT sum(JP_Units_M)*1 FROM game_sales
SELECT sum(JP_Units_M)*1000000 FROM game_sales
--? titles per platform
SELECT count(*) FROM game_sales GROUP BY Platform
--? How many copies has Neon Rally sold?
SELECT sum(Global_Units_M)*1 FROM game_sales WHERE Name='Neon Rally'
SELECT sum(Global_Units_M)*1000000 FROM game_sales WHERE Name='Neon Rally'
--? average launch price on Switch
SELECT avg(Launch_Price_USD) FROM game_sales WHERE Platform='Switch'
--? How many games scored over 90 with critics?
SELECT count(*) FROM game_sales WHERE Critic_Score>90
--? What's our biggest hit?
/*first*/ SELECT Name FROM game_sales GROUP BY Name ORDER BY sum(Global_Units_M) DESC
--? which studio gets the best reviews from the press?
/*first*/ SELECT Developer FROM game_sales GROUP BY Developer ORDER BY avg(Critic_Score) DESC
--? How many million-sellers do we have?
SELECT count(*) FROM game_sales WHERE Global_Units_M>=1
--? what does an RPG cost us to make on average?
SELECT avg(Dev_Budget_USD_M)*1 FROM game_sales WHERE Genre='Role-Playing'
SELECT avg(Dev_Budget_USD_M)*1000000 FROM game_sales WHERE Genre='Role-Playing'
--? What share of sales comes from Europe?
/*among*/ SELECT sum(EU_Units_M)/sum(Global_Units_M) FROM game_sales
--? percent of our games that are multiplayer
/*among*/ SELECT count(*) FILTER (WHERE Multiplayer)/count(*) FROM game_sales
--? what fraction of titles are rated M
/*among*/ SELECT count(*) FILTER (WHERE ESRB_Rating='M')/count(*) FROM game_sales
--? releases per year
SELECT count(*) FROM game_sales GROUP BY Year_of_Release
--? PlayStation vs Xbox total sales
/*among*/ SELECT (SELECT sum(Global_Units_M) FROM game_sales WHERE Platform='PS4'), (SELECT sum(Global_Units_M) FROM game_sales WHERE Platform='XOne')
/*among*/ SELECT (SELECT sum(Global_Units_M) FROM game_sales WHERE Platform='PS4')-(SELECT sum(Global_Units_M) FROM game_sales WHERE Platform='XOne')
/*among*/ SELECT (SELECT sum(Global_Units_M) FROM game_sales WHERE Platform='PS4')/(SELECT sum(Global_Units_M) FROM game_sales WHERE Platform='XOne')-1
--? Do racing games sell more in North America than in Europe?
/*among*/ SELECT sum(NA_Units_M), sum(EU_Units_M) FROM game_sales WHERE Genre='Racing'
/*among*/ SELECT sum(NA_Units_M)-sum(EU_Units_M) FROM game_sales WHERE Genre='Racing'
/*among*/ SELECT avg(NA_Units_M), avg(EU_Units_M) FROM game_sales WHERE Genre='Racing'
--? top 5 games in North America
SELECT Name FROM game_sales GROUP BY Name ORDER BY sum(NA_Units_M) DESC LIMIT 5
--? Which genre has the longest average playtime?
/*first*/ SELECT Genre FROM game_sales GROUP BY Genre ORDER BY avg(Avg_Playtime_Hrs) DESC
--? top 5 games in North America >> and in Japan?
SELECT Name FROM game_sales GROUP BY Name ORDER BY sum(JP_Units_M) DESC LIMIT 5
--? How many games did we release in 2024? >> by developer
SELECT count(*) FROM game_sales WHERE Year_of_Release=2024 GROUP BY Developer
--? worldwide sales by genre >> PC only
SELECT sum(Global_Units_M) FROM game_sales WHERE Platform='PC' GROUP BY Genre
--? How many copies did we sell in Germany?
--? digital vs boxed sales
