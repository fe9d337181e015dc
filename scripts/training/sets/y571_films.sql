-- today: 2025-01-15
-- weight: 3
CREATE TABLE films AS SELECT ['Silent','Broken','Golden','Last','Hidden','Crimson','Frozen','Wild','Distant','Burning','Hollow','Iron','Secret','Pale','Lost','Electric','Bitter','Endless','Savage','Velvet'][1+i%20]||' '||['River','Empire','Promise','Harbor','Witness','Garden','Signal','Crown','Road','Summer','Orbit','Letter','Island','Frontier','Mirror'][1+i//20] ttl, num(i,'y',2010,2024) rel_yr, pick(i,'g',['Drama','Comedy','Action','Horror','Animation']) gnr, pick(i,'c',['PG-13','R','PG']) cert, pick(i,'d',['Ana Reyes','Tom Okafor','Mia Lund','Raj Patel','Eva Novak','Sam Cole','Jun Mori']) dir_nm, pick(i,'s',['Apex','Lantern','Redwood','Monarch']) studio, num(i,'r',82,165) rt_min, num(i,'b',5,150) bdgt_musd, round(bdgt_musd*rnd(i,'o')*2,1) dom_bo_musd, round(dom_bo_musd*(1.2+rnd(i,'w')*1.5),1) ww_bo_musd, num(i,'u',35,90)/10 usr_scr, num(i,'v',900,600000) n_votes, pick(i,'a',[0,0,0,0,1,2]) awd_wins FROM range(300) t(i);
--? films by genre
SELECT count(*) FROM films GROUP BY gnr
--? total worldwide box office in 2023
SELECT sum(ww_bo_musd) FROM films WHERE rel_yr=2023
--? average budget for horror
SELECT avg(bdgt_musd) FROM films WHERE gnr='Horror'
--? How many R rated comedies?
SELECT count(*) FROM films WHERE cert='R' AND gnr='Comedy'
--? average user score by studio
SELECT avg(usr_scr) FROM films GROUP BY studio
--? Who directed Golden Harbor?
SELECT dir_nm FROM films WHERE ttl='Golden Harbor'
--? how many films came out last year
SELECT count(*) FROM films WHERE rel_yr=2024
--? How long is a typical movie?
SELECT avg(rt_min) FROM films
SELECT median(rt_min) FROM films
--? what's our biggest hit
/*first*/ SELECT ttl FROM films ORDER BY ww_bo_musd DESC
--? How many didn't earn back what they cost?
SELECT count(*) FROM films WHERE ww_bo_musd<bdgt_musd
--? which filmmaker has the most trophies
/*first*/ SELECT dir_nm FROM films GROUP BY 1 ORDER BY sum(awd_wins) DESC
--? How much has Apex spent making movies?
SELECT sum(bdgt_musd) FROM films WHERE studio='Apex'
--? What share of films won an award?
/*among*/ SELECT avg((awd_wins>0)::INT) FROM films
--? domestic as a percent of worldwide gross
/*among*/ SELECT sum(dom_bo_musd)/sum(ww_bo_musd) FROM films
--? action's share of total budget
/*among*/ SELECT sum(bdgt_musd*(gnr='Action')::INT)/sum(bdgt_musd) FROM films
--? worldwide gross by year
SELECT sum(ww_bo_musd) FROM films GROUP BY rel_yr
--? Are dramas longer than comedies?
/*among*/ SELECT avg(rt_min) FROM films WHERE gnr IN ('Drama','Comedy') GROUP BY gnr
--? Lantern vs Redwood total domestic gross
/*among*/ SELECT sum(dom_bo_musd) FROM films WHERE studio IN ('Lantern','Redwood') GROUP BY studio
--? top 5 films by votes
SELECT ttl FROM films ORDER BY n_votes DESC LIMIT 5
--? Which genre has the best average score?
/*first*/ SELECT gnr FROM films GROUP BY 1 ORDER BY avg(usr_scr) DESC
--? average budget for horror >> and animation
SELECT avg(bdgt_musd) FROM films WHERE gnr='Animation'
--? films by genre >> since 2020
SELECT count(*) FROM films WHERE rel_yr>=2020 GROUP BY gnr
--? top 5 films by votes >> only dramas
SELECT ttl FROM films WHERE gnr='Drama' ORDER BY n_votes DESC LIMIT 5
--? Which actor appears most?
--? average opening weekend
