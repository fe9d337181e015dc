-- today: 2024-10-02
-- weight: 3
CREATE TABLE Teams AS FROM (VALUES ('POR','Portland Pines','West'),('DEN','Denver Peaks','West'),('OAK','Oakland Tide','West'),('TUL','Tulsa Storm','West'),('BOS','Boston Lanterns','East'),('MIA','Miami Herons','East'),('DET','Detroit Motors','East'),('CLE','Cleveland Forge','East')) t(tmID,teamName,confID);
CREATE TABLE Players AS SELECT 'p'||(100+i) playerID,['Maya','Tasha','Erin','Nia','Sofia','Kayla','Jade','Lena','Aliyah','Brianna','Chloe','Dana'][i%12+1]||' '||['Carter','Okoye','Lindgren','Reyes','Whitfield','Novak','Bell','Hargrove','Diallo','Pruitt'][i//12+1] fullName,pick(i,'p',['Guard','Forward','Center']) pos,CASE pos WHEN 'Guard' THEN 66 WHEN 'Forward' THEN 71 ELSE 75 END+num(i,'h',0,5) heightIn,heightIn*2+num(i,'w',5,45) weightLb,pick(i,'c',['Connecticut','Tennessee','Stanford','Baylor','Duke',NULL]) college,pick(i,'b',['USA','USA','USA','AUS','CAN','FRA']) birthCountry,DATE '1988-01-01'+num(i,'d',0,3600)::INT birthDate FROM range(120) t(i);
CREATE TABLE _b AS SELECT p,y,p*10000+y i,.25+rnd(p,'q')*.75 q FROM range(120) t(p),range(2018,2025) u(y) WHERE y>=num(p,'st',2014,2021);
CREATE TABLE PlayerSeasons AS SELECT 'p'||(100+p) playerID,y "year",['POR','DEN','OAK','TUL','BOS','MIA','DET','CLE'][(p+(y>num(p,'mv',2019,2030))::INT*3)%8+1] tmID,num(i,'g',18,36) GP,floor(GP*q)::INT GS,round(GP*(5+q*22))::INT "minutes",round("minutes"*(.2+rnd(i,'f')*.17))::INT fgAttempted,round(fgAttempted*(.37+rnd(i,'m')*.15))::INT fgMade,round(fgAttempted*rnd(p,'3')*.45)::INT threeAttempted,round(threeAttempted*(.26+rnd(i,'3m')*.15))::INT threeMade,round(fgAttempted*.28)::INT ftAttempted,round(ftAttempted*(.65+rnd(i,'ft')*.25))::INT ftMade,2*fgMade+threeMade+ftMade points,round("minutes"*(.08+rnd(p,'r')*.2))::INT rebounds,round("minutes"*(.03+rnd(i,'a')*.15))::INT assists,round("minutes"*rnd(i,'s')*.06)::INT steals,round("minutes"*rnd(i,'b')*.04)::INT blocks,round("minutes"*(.04+rnd(i,'t')*.04))::INT turnovers,round(GP*(1+rnd(i,'pf')*2))::INT PF,(q>.85 AND rnd(i,'as')<.6)::INT allStar,round(55000+q*q*160000+(y-2018)*4000,-2)::INT salary FROM _b;
--? How many points did Maya Carter score in 2024?
SELECT sum(points) FROM PlayerSeasons JOIN Players USING(playerID) WHERE fullName='Maya Carter' AND year=2024
--? total points by team this year
SELECT sum(points) FROM PlayerSeasons WHERE year=2024 GROUP BY tmID
--? Average height by position
SELECT avg(heightIn) FROM Players GROUP BY pos
--? how many players went to Stanford
SELECT count(*) FROM Players WHERE college='Stanford'
--? Denver assists in 2023
SELECT sum(assists) FROM PlayerSeasons WHERE tmID='DEN' AND year=2023
--? average salary for guards in 2024
SELECT avg(salary) FROM PlayerSeasons JOIN Players USING(playerID) WHERE pos='Guard' AND year=2024
--? How many all-stars were there last year?
SELECT sum(allStar) FROM PlayerSeasons WHERE year=2023
--? Career games played for Nia Reyes
SELECT sum(GP) FROM PlayerSeasons JOIN Players USING(playerID) WHERE fullName='Nia Reyes'
--? What's Miami's payroll this season?
SELECT sum(salary) FROM PlayerSeasons WHERE tmID='MIA' AND year=2024
--? who grabbed the most boards in 2024
/*first*/ SELECT fullName FROM PlayerSeasons JOIN Players USING(playerID) WHERE year=2024 ORDER BY rebounds DESC
--? Which club gives the ball away most?
/*first*/ SELECT teamName FROM PlayerSeasons JOIN Teams USING(tmID) GROUP BY 1 ORDER BY sum(turnovers) DESC
/*first*/ SELECT tmID FROM PlayerSeasons GROUP BY 1 ORDER BY sum(turnovers) DESC
--? how many Aussies in the league
SELECT count(*) FROM Players WHERE birthCountry='AUS'
--? Boston free throw percentage in 2024
/*among*/ SELECT sum(ftMade)/sum(ftAttempted) FROM PlayerSeasons WHERE tmID='BOS' AND year=2024
--? career points per game for Erin Novak
SELECT sum(points)/sum(GP) FROM PlayerSeasons JOIN Players USING(playerID) WHERE fullName='Erin Novak'
--? What share of players are centers?
/*among*/ SELECT avg((pos='Center')::INT) FROM Players
--? three point attempts by season
SELECT sum(threeAttempted) FROM PlayerSeasons GROUP BY year
--? East vs West total points in 2024
/*among*/ SELECT sum(points) FROM PlayerSeasons JOIN Teams USING(tmID) WHERE year=2024 GROUP BY confID
--? Is the average salary higher in 2024 than in 2020?
/*among*/ SELECT avg(salary) FROM PlayerSeasons WHERE year IN (2020,2024) GROUP BY year
--? Top 5 scorers of all time
SELECT fullName FROM PlayerSeasons JOIN Players USING(playerID) GROUP BY 1 ORDER BY sum(points) DESC LIMIT 5
--? Who has played the most minutes overall?
/*first*/ SELECT fullName FROM PlayerSeasons JOIN Players USING(playerID) GROUP BY 1 ORDER BY sum("minutes") DESC
--? Denver assists in 2023 >> and steals?
SELECT sum(steals) FROM PlayerSeasons WHERE tmID='DEN' AND year=2023
--? Top 5 scorers of all time >> just 2024
SELECT fullName FROM PlayerSeasons JOIN Players USING(playerID) WHERE year=2024 ORDER BY points DESC LIMIT 5
--? average salary for guards in 2024 >> forwards?
SELECT avg(salary) FROM PlayerSeasons JOIN Players USING(playerID) WHERE pos='Forward' AND year=2024
--? How many games did Tulsa win in 2024?
--? who coaches Detroit
