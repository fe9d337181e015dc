-- today: 2024-05-27
CREATE TABLE _t AS SELECT ['Ashford Town','Brayton','Calder Rovers','Dunmore','Eastleigh Vale','Fairport','Glenford City','Harwick','Irwell Athletic','Kingsmere','Lydgate','Marlow Bay','Norbury','Oakham United'] n;
CREATE TABLE _f AS SELECT s*1000+r*10+k i,s,r,CASE WHEN k=0 THEN 13 ELSE (r+k)%13 END x,(r-k+13)%13 y, CASE WHEN (r%13+k)%2=(r//13) THEN x ELSE y END h,x+y-h a FROM range(2019,2024) p(s),range(26) q(r),range(7) z(k);
CREATE TABLE results AS SELECT s||'-'||(s-1999) Season, make_date(s,8,12)+(r*11+i%2)::INT "Date", r+1 Wk, n[h+1] HomeTeam, n[a+1] AwayTeam, floor(rnd(i,'h')**1.5*(3.6+h/7))::INT HomeGoals, floor(rnd(i,'a')**1.7*(3.2+a/8))::INT AwayGoals, CASE WHEN HomeGoals>AwayGoals THEN 'H' WHEN HomeGoals<AwayGoals THEN 'A' ELSE 'D' END FTR, floor(HomeGoals*rnd(i,'t')+.4)::INT HTHG, floor(AwayGoals*rnd(i,'u')+.4)::INT HTAG, pick(i,'r',['M Oakes','A Tierney','P Banks','S Hooper','J Gill','R Madden']) Referee, 6000+h*1400+num(i,'at',0,4000)+(s-2019)*300 Attendance, HomeGoals+num(i,'s',4,16) HomeShots, AwayGoals+num(i,'s2',3,13) AwayShots, num(i,'c',1,11) HomeCorners,num(i,'c2',0,9) AwayCorners,num(i,'f',6,17) HomeFouls,num(i,'f2',6,18) AwayFouls,num(i,'y',0,3) HomeYellow,num(i,'y2',0,4) AwayYellow,(rnd(i,'rd')<.06)::INT HomeRed,(rnd(i,'re')<.09)::INT AwayRed,num(i,'o',130,450)/100 AvgOddsH,num(i,'o2',180,700)/100 AvgOddsA FROM _f,_t ORDER BY 2;
--? Average attendance by season
SELECT avg(Attendance) FROM results GROUP BY Season
--? How many goals were scored in 2023-24?
SELECT sum(HomeGoals+AwayGoals) FROM results WHERE Season='2023-24'
--? how many games has Tierney refereed
SELECT count(*) FROM results WHERE Referee='A Tierney'
--? Brayton home goals in 2022-23
SELECT sum(HomeGoals) FROM results WHERE HomeTeam='Brayton' AND Season='2022-23'
--? number of draws this season
SELECT count(*) FROM results WHERE FTR='D' AND Season='2023-24'
--? How many matches were played last month?
SELECT count(*) FROM results WHERE strftime("Date",'%Y-%m')='2024-04'
--? Average shots for Norbury at home
SELECT avg(HomeShots) FROM results WHERE HomeTeam='Norbury'
--? red cards by referee
SELECT sum(HomeRed+AwayRed) FROM results GROUP BY Referee
SELECT sum(HomeRed),sum(AwayRed) FROM results GROUP BY Referee
--? Who pulls the biggest crowds?
/*first*/ SELECT HomeTeam FROM results GROUP BY 1 ORDER BY avg(Attendance) DESC
--? which ref hands out the most bookings
/*first*/ SELECT Referee FROM results GROUP BY 1 ORDER BY sum(HomeYellow+AwayYellow) DESC
/*first*/ SELECT Referee FROM results GROUP BY 1 ORDER BY avg(HomeYellow+AwayYellow) DESC
--? How many games finished nil-nil?
SELECT count(*) FROM results WHERE HomeGoals+AwayGoals=0
--? how many times have Dunmore won on the road
SELECT count(*) FROM results WHERE AwayTeam='Dunmore' AND FTR='A'
--? What percent of matches are home wins?
/*among*/ SELECT avg((FTR='H')::INT) FROM results
--? goals per game
SELECT avg(HomeGoals+AwayGoals) FROM results
--? Share of matches with attendance above 20,000
/*among*/ SELECT avg((Attendance>20000)::INT) FROM results
--? Do away sides commit more fouls than home sides?
/*among*/ SELECT avg(AwayFouls),avg(HomeFouls) FROM results
/*among*/ SELECT sum(AwayFouls),sum(HomeFouls) FROM results
--? Fairport vs Harwick average home attendance
/*among*/ SELECT avg(Attendance) FROM results WHERE HomeTeam IN ('Fairport','Harwick') GROUP BY HomeTeam
--? away goals season by season
SELECT sum(AwayGoals) FROM results GROUP BY Season
--? Which team has scored the most away goals?
/*first*/ SELECT AwayTeam FROM results GROUP BY 1 ORDER BY sum(AwayGoals) DESC
--? bottom 3 clubs by average home attendance
SELECT HomeTeam FROM results GROUP BY 1 ORDER BY avg(Attendance) LIMIT 3
--? Brayton home goals in 2022-23 >> and 2023-24?
SELECT sum(HomeGoals) FROM results WHERE HomeTeam='Brayton' AND Season='2023-24'
--? Average attendance by season >> just Kingsmere home games
SELECT avg(Attendance) FROM results WHERE HomeTeam='Kingsmere' GROUP BY Season
--? how many games has Tierney refereed >> by season
SELECT count(*) FROM results WHERE Referee='A Tierney' GROUP BY Season
--? Which player scored the most goals?
--? average possession for Lydgate
