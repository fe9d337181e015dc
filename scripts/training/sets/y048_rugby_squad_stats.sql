-- today: 2025-06-03
-- weight: 3
CREATE TABLE squad AS SELECT i pid, ['Rhys Morgan','Tom Askew','Sione Latu','Ben Carrick','Jack Doyle','Piet Venter','Olly Marsh','Finn Kelly','Dan Whitby','Luca Ferri','Max Ridley','Joe Naivalu','Harry Cole','Ewan Baird','Kit Lawson','Alex Dunmore','Will Tovey','Nico Paz','Sam Oduya','Cal Hendry','Ross Pike','Theo Grant','Ian Slater','Matt Yeo'][i] player, ['Prop','Hooker','Prop','Lock','Lock','Back Row','Back Row','Back Row','Scrum Half','Fly Half','Wing','Centre','Centre','Wing','Full Back','Hooker','Prop','Lock','Back Row','Scrum Half','Fly Half','Centre','Wing','Prop'][i] pos, CASE WHEN pos IN ('Prop','Hooker','Lock','Back Row') THEN 'Forwards' ELSE 'Backs' END unit, num(i,'a',19,35) age, CASE unit WHEN 'Forwards' THEN num(i,'w',102,125) ELSE num(i,'w',80,101) END wt_kg, CASE WHEN rnd(i,'ac')<.4 THEN 'Y' ELSE 'N' END academy FROM range(1,25) t(i);
CREATE TABLE _m AS SELECT i, CASE WHEN i<=30 THEN DATE '2023-09-09'+((i-1)*7+(i//4)*7)::INT ELSE DATE '2024-09-07'+((i-31)*7+((i-30)//4)*7)::INT END d FROM range(1,61) t(i);
CREATE TABLE player_stats AS WITH a AS (SELECT m.i mid,pid,pos,unit,m.i*100+pid k, row_number() OVER (PARTITION BY m.i ORDER BY pid/24+rnd(m.i*100+pid,'s')) r FROM _m m, squad) SELECT mid match_id,pid,(r<=15)::INT started, CASE WHEN r<=10 THEN 80 WHEN r<=15 THEN num(k,'m',48,70) ELSE num(k,'m',10,32) END mins, floor(rnd(k,'t')*mins/80*CASE WHEN pos='Wing' THEN 2.3 WHEN unit='Backs' THEN 1.4 ELSE 1.2 END)::INT tries, tries*5+CASE WHEN pos='Fly Half' THEN round(mins/80*num(k,'k',1,4))::INT*3 ELSE 0 END pts, round(mins/80*num(k,'c',3,15))::INT carries, round(carries*CASE unit WHEN 'Backs' THEN 5 ELSE 2 END*(.6+rnd(k,'me')))::INT metres, round(mins/80*(num(k,'tk',3,11)+(unit='Forwards')::INT*6))::INT tkl_made, round(mins/80*num(k,'tm',0,3))::INT tkl_missed, floor(rnd(k,'pc')**2*3)::INT pens_conceded, (rnd(k,'y')<.035)::INT yellow FROM a WHERE r<=20 ORDER BY 1,2;
CREATE TABLE fixtures AS SELECT i match_id,d match_date,CASE WHEN i<=30 THEN '2023/24' ELSE '2024/25' END season, CASE WHEN i%5=0 THEN 'Cup' ELSE 'League' END comp, ['Ashford','Bramley','Castleton','Dunwich','Elmstead','Frampton','Girvan','Holbeck','Ilkwood','Kelsall','Lydgate'][1+i%11] opponent, CASE WHEN i%2=0 THEN 'Home' ELSE 'Away' END venue, tp pts_for, num(i,'pa',6,34)+(i%2)*4 pts_against, CASE WHEN pts_for>pts_against THEN 'Won' WHEN pts_for<pts_against THEN 'Lost' ELSE 'Drawn' END result, num(i,'at',2400,7800) attendance FROM _m JOIN (SELECT match_id i, sum(pts)::INT tp FROM player_stats GROUP BY 1) USING(i) ORDER BY i;
--? How many games did we win in 2024/25?
SELECT count(*) FROM fixtures WHERE season='2024/25' AND result='Won'
--? tries by position
SELECT sum(tries) FROM player_stats JOIN squad USING(pid) GROUP BY pos
--? Average home attendance
SELECT avg(attendance) FROM fixtures WHERE venue='Home'
--? How many minutes has Sione Latu played?
SELECT sum(mins) FROM player_stats WHERE pid=3
--? yellow cards this season
SELECT sum(yellow) FROM player_stats WHERE match_id>30
--? average weight of our forwards
SELECT avg(wt_kg) FROM squad WHERE unit='Forwards'
--? How many points did we score in April?
SELECT sum(pts_for) FROM fixtures WHERE strftime(match_date,'%Y-%m')='2025-04'
--? how many academy players in the squad
SELECT count(*) FROM squad WHERE academy='Y'
--? Points conceded against Bramley
SELECT sum(pts_against) FROM fixtures WHERE opponent='Bramley'
--? missed tackles in cup games
SELECT sum(tkl_missed) FROM player_stats JOIN fixtures USING(match_id) WHERE comp='Cup'
--? How many times has Kit Lawson started?
SELECT sum(started) FROM player_stats WHERE pid=15
--? how many sin bins have the backs had?
SELECT sum(yellow) FROM player_stats JOIN squad USING(pid) WHERE unit='Backs'
--? What's the biggest crowd we've played in front of?
SELECT max(attendance) FROM fixtures
--? What's our win rate?
/*among*/ SELECT avg((result='Won')::INT) FROM fixtures
--? tackle success rate
/*among*/ SELECT sum(tkl_made)/sum(tkl_made+tkl_missed) FROM player_stats
--? Metres per carry by position
SELECT sum(metres)/sum(carries) FROM player_stats JOIN squad USING(pid) GROUP BY pos
--? What share of minutes go to academy players?
/*among*/ SELECT sum(mins) FILTER (academy='Y')/sum(mins) FROM player_stats JOIN squad USING(pid)
--? Do we score more at home or away?
/*among*/ SELECT avg(pts_for) FROM fixtures GROUP BY venue
/*among*/ SELECT sum(pts_for) FROM fixtures GROUP BY venue
--? tries 2023/24 vs 2024/25
/*among*/ SELECT sum(tries) FROM player_stats GROUP BY match_id>30
--? penalties conceded by month in 2025
SELECT sum(pens_conceded) FROM player_stats JOIN fixtures USING(match_id) WHERE year(match_date)=2025 GROUP BY month(match_date)
--? Compare carries for forwards and backs
/*among*/ SELECT sum(carries) FROM player_stats JOIN squad USING(pid) GROUP BY unit
/*among*/ SELECT avg(carries) FROM player_stats JOIN squad USING(pid) GROUP BY unit
--? Who's our top try scorer?
/*first*/ SELECT player FROM player_stats JOIN squad USING(pid) GROUP BY 1 ORDER BY sum(tries) DESC
--? top 5 players by tackles made
SELECT player FROM player_stats JOIN squad USING(pid) GROUP BY 1 ORDER BY sum(tkl_made) DESC LIMIT 5
--? Who has played the fewest minutes?
/*first*/ SELECT player FROM player_stats JOIN squad USING(pid) GROUP BY 1 ORDER BY sum(mins)
--? which opponent has scored most against us
/*first*/ SELECT opponent FROM fixtures GROUP BY 1 ORDER BY sum(pts_against) DESC
--? How many games did we win in 2024/25? >> and lose?
SELECT count(*) FROM fixtures WHERE season='2024/25' AND result='Lost'
--? Average home attendance >> by season
SELECT avg(attendance) FROM fixtures WHERE venue='Home' GROUP BY season
--? top 5 players by tackles made >> by metres instead
SELECT player FROM player_stats JOIN squad USING(pid) GROUP BY 1 ORDER BY sum(metres) DESC LIMIT 5
--? Who is our highest paid player?
--? lineout success rate this season
