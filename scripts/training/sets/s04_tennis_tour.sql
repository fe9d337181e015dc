-- today: 2024-11-25
CREATE TABLE _p AS SELECT i, ['Marco','Lukas','Diego','Tomas','Henri','Oliver'][1+i%6]||' '||['Ferrer','Novak','Brandt','Moreau','Keane','Silva','Larsen'][1+i%7] AS n FROM range(1,41) t(i);
CREATE TABLE _t AS FROM (VALUES (1,'Australian Open','Hard','Grand Slam',15),(2,'Rotterdam','Hard','ATP 500',43),(3,'Indian Wells','Hard','Masters',66),(4,'Monte Carlo','Clay','Masters',98),(5,'Barcelona','Clay','ATP 500',108),(6,'Roland Garros','Clay','Grand Slam',146),(7,'Halle','Grass','ATP 500',168),(8,'Wimbledon','Grass','Grand Slam',182),(9,'Cincinnati','Hard','Masters',224),(10,'US Open','Hard','Grand Slam',238),(11,'Vienna','Hard','ATP 500',294),(12,'Paris','Hard','Masters',304)) t(t,tn,su,lv,d);
CREATE TABLE _d0 AS SELECT y,t,i,row_number() OVER(PARTITION BY y,t ORDER BY rnd(y*10000+t*100+i,'dr'))-1 AS pos, i*0.03+rnd(y*10000+t*100+i,'form') AS f FROM range(2020,2025) a(y),_t,_p QUALIFY pos<32;
CREATE TABLE _d1 AS SELECT y,t,r,pos//(2**r)::INT AS g, pos//(2**(r-1))::INT AS h,arg_min(i,f) AS i,min(f) AS f FROM _d0,range(1,6) a(r) GROUP BY 1,2,3,4,5;
CREATE TABLE _m AS SELECT y,t,r,y*10000+t*500+r*20+g AS k,arg_min(i,f) AS w,arg_max(i,f) AS l FROM _d1 GROUP BY y,t,r,g;
CREATE TABLE matches AS SELECT k AS match_id, tn AS tourney_name, su AS surface, lv AS tourney_level, make_date(y,1,1)+(d+r*2)::INT AS match_date, ['R32','R16','QF','SF','F'][r] AS "round", CASE WHEN lv='Grand Slam' THEN 5 ELSE 3 END AS best_of, a.n AS winner_name, w*2-(y+t)%2 AS winner_rank, b.n AS loser_name, l*2-(y+t)%2 AS loser_rank, num(k,'s',(best_of+1)//2,best_of) AS sets_played, CASE WHEN rnd(k,'mm')>0.03 THEN sets_played*num(k,'m',30,52)+num(k,'m2',0,20) END AS minutes, num(k,'wa',0,sets_played*CASE WHEN su='Clay' THEN 3 ELSE 6 END) AS winner_aces, num(k,'la',0,sets_played*4) AS loser_aces, num(k,'wd',0,6) AS winner_double_faults, num(k,'ld',0,9) AS loser_double_faults, CASE WHEN rnd(k,'c')<0.035 THEN 'Retired' ELSE 'Completed' END AS comment FROM _m JOIN _t USING(t) JOIN _p a ON a.i=w JOIN _p b ON b.i=l ORDER BY match_date,k;
--? who won the most matches
/*first*/ SELECT winner_name FROM matches GROUP BY 1 ORDER BY count(*) DESC
--? matches by surface
SELECT count(*) FROM matches GROUP BY surface
--? average match length at Wimbledon
SELECT avg(minutes) FROM matches WHERE tourney_name='Wimbledon'
--? Who won the US Open final in 2023?
SELECT winner_name FROM matches WHERE tourney_name='US Open' AND round='F' AND year(match_date)=2023
--? how many matches did Lukas Novak win this year
SELECT count(*) FROM matches WHERE winner_name='Lukas Novak' AND year(match_date)=2024
--? longest match in minutes
SELECT max(minutes) FROM matches
--? how many times did Diego Brandt lose on clay
SELECT count(*) FROM matches WHERE loser_name='Diego Brandt' AND surface='Clay'
--? retirements per year
SELECT count(*) FROM matches WHERE comment='Retired' GROUP BY year(match_date)
--? number of five set matches
SELECT count(*) FROM matches WHERE sets_played=5
--? total aces in 2022
SELECT sum(winner_aces+loser_aces) FROM matches WHERE year(match_date)=2022
/*among*/ SELECT sum(winner_aces),sum(loser_aces) FROM matches WHERE year(match_date)=2022
--? which tournaments are played on grass
SELECT DISTINCT tourney_name FROM matches WHERE surface='Grass'
--? average winner rank by round
SELECT avg(winner_rank) FROM matches GROUP BY round
--? 3 tournaments with the longest average matches
SELECT tourney_name FROM matches GROUP BY 1 ORDER BY avg(minutes) DESC LIMIT 3
--? how many different players won a final
SELECT count(DISTINCT winner_name) FROM matches WHERE round='F'
--? what % of matches ended in retirement
/*among*/ SELECT avg((comment='Retired')::INT) FROM matches
--? winner aces per match, grass vs clay
/*among*/ SELECT avg(winner_aces) FROM matches WHERE surface<>'Hard' GROUP BY surface
--? are matches getting longer over the years
SELECT avg(minutes) FROM matches GROUP BY year(match_date)
--? Lukas Novak win rate
/*among*/ SELECT avg((winner_name='Lukas Novak')::INT) FROM matches WHERE 'Lukas Novak' IN (winner_name,loser_name)
--? minutes per set by surface
SELECT sum(minutes)/sum(sets_played) FILTER(minutes IS NOT NULL) FROM matches GROUP BY surface
SELECT sum(minutes)/sum(sets_played) FROM matches GROUP BY surface
SELECT avg(minutes/sets_played) FROM matches GROUP BY surface
--? share of grand slam matches that lasted over 3 hours
/*among*/ SELECT avg((minutes>180)::INT) FROM matches WHERE tourney_level='Grand Slam'
/*among*/ SELECT count_if(minutes>180)/count(*) FROM matches WHERE tourney_level='Grand Slam'
--? in how many matches did the loser hit more aces than the winner
SELECT count(*) FROM matches WHERE loser_aces>winner_aces
--? players with at least 100 wins
SELECT winner_name FROM matches GROUP BY 1 HAVING count(*)>=100
--? how many matches were played at weekends
SELECT count(*) FROM matches WHERE isodow(match_date)>5
--? correlation between match length and winner aces
/*among*/ SELECT corr(minutes,winner_aces) FROM matches
--? how many matches did Tomas Moreau win >> on hard courts
SELECT count(*) FROM matches WHERE winner_name='Tomas Moreau' AND surface='Hard'
--? average minutes by tournament level >> finals only
SELECT avg(minutes) FROM matches WHERE round='F' GROUP BY tourney_level
--? who won the Halle final in 2021 >> and in 2022?
SELECT winner_name FROM matches WHERE tourney_name='Halle' AND round='F' AND year(match_date)=2022
--? who earned the most prize money
--? fastest serve at Wimbledon
--? how many matches were won by left-handers
