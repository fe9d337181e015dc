-- today: 2024-08-20
-- weight: 3
CREATE TABLE entries AS SELECT K AS "athlete_id", Y AS "Year", S AS "Sport", A AS "Age", M AS "Medal", C AS "City", z30 AS "Season" FROM (SELECT i_%400 AS K, 2008+4*(i_//400) AS Y, ['Athletics','Swimming','Rowing','Judo','Cycling'][1+(i_%400//7)%5] AS S, 17+i_%400%9+4*(i_//400) AS A, if(rnd(i_,'s28')<.25,pick(i_,'s29',['Bronze','Silver','Gold']),NULL) AS M, ['Beijing','London','Rio','Tokyo','Paris'][1+(i_//400)%5] AS C, 'Summer' AS z30 FROM range(1800) src(i_));
CREATE TABLE athletes AS SELECT K AS "athlete_id", N AS "Name", X AS "Sex", T AS "Team", H AS "Height", W AS "Weight" FROM (SELECT i_ AS K, ['Ana','Ben','Cara','Dev','Eli','Faye','Gus','Hana','Ivo','Jude','Kai','Lena','Max','Nia','Omar','Pia','Ray','Sol','Tom','Uma'][1+i_%20]||' '||['Reed','Costa','Novak','Okoro','Lind','Shah','Moss','Vega','Kerr','Sato','Bell','Diaz','Frost','Hale','Marsh','Quinn','Rossi','Stone','Tran','Wolfe'][1+i_//20%20] AS N, pick(i_,'s31',['M','F']) AS X, pick(i_,'s32',['France','Kenya','Japan','Brazil','Canada','Norway']) AS T, num(i_,'s33',155,202) AS H, H-num(i_,'s34',90,112) AS W FROM range(400) src(i_));
--? How many golds has France won?
SELECT count(*) FROM entries NATURAL JOIN athletes WHERE "Team"='France' AND "Medal"='Gold'
--? How many golds has France won? >> and Japan?
SELECT count(*) FROM entries NATURAL JOIN athletes WHERE "Team"='Japan' AND "Medal"='Gold'
--? medals by country
SELECT count("Medal") FROM entries NATURAL JOIN athletes GROUP BY "Team"
--? medals by country >> in 2024
SELECT count("Medal") FROM entries NATURAL JOIN athletes WHERE "Year"=2024 GROUP BY "Team"
--? How many athletes competed in 2016?
SELECT count(*) FROM entries WHERE "Year"=2016
--? How many athletes competed in 2016? >> by sport
SELECT count(*) FROM entries WHERE "Year"=2016 GROUP BY "Sport"
--? average age of swimmers
SELECT avg("Age") FROM entries WHERE "Sport"='Swimming'
--? Which team is Ana Reed on?
SELECT "Team" FROM athletes WHERE "Name"='Ana Reed'
--? silver medals in London
SELECT count(*) FROM entries WHERE "Medal"='Silver' AND "City"='London'
--? number of female athletes
SELECT count(DISTINCT "athlete_id") FROM athletes WHERE "Sex"='F'
--? medals in judo
SELECT count("Medal") FROM entries WHERE "Sport"='Judo'
--? How many podium finishes did Kenya get in Tokyo?
SELECT count("Medal") FROM entries NATURAL JOIN athletes WHERE "Team"='Kenya' AND "City"='Tokyo'
--? How tall are the rowers?
SELECT avg("Height") FROM entries NATURAL JOIN athletes WHERE "Sport"='Rowing'
--? Who hosted in 2012?
SELECT DISTINCT "City" FROM entries WHERE "Year"=2012
--? How many went home empty-handed in 2020?
SELECT count(*) FROM entries WHERE "Medal" IS NULL AND "Year"=2020
--? What share of entries win a medal?
/*among*/ SELECT avg(("Medal" IS NOT NULL)::INT) FROM entries
--? percent women in 2024
/*among*/ SELECT avg(("Sex"='F')::INT) FROM entries NATURAL JOIN athletes WHERE "Year"=2024
--? share of medals that are gold
/*among*/ SELECT avg(("Medal"='Gold')::INT) FROM entries WHERE "Medal" IS NOT NULL
--? Brazil medals over time
SELECT count("Medal") FROM entries NATURAL JOIN athletes WHERE "Team"='Brazil' GROUP BY "Year"
--? Canada vs Norway golds
/*among*/ SELECT count(*) FROM entries NATURAL JOIN athletes WHERE "Medal"='Gold' AND "Team" IN('Canada','Norway') GROUP BY "Team"
--? Are men taller than women?
/*among*/ SELECT avg("Height") FROM athletes GROUP BY "Sex"
--? Which country has the most medals?
/*first*/ SELECT "Team" FROM entries NATURAL JOIN athletes GROUP BY "Team" ORDER BY count("Medal") DESC NULLS LAST LIMIT 1
--? sport with the oldest competitors on average
/*first*/ SELECT "Sport" FROM entries GROUP BY "Sport" ORDER BY avg("Age") DESC NULLS LAST LIMIT 1
--? Who holds the world record in swimming?
--? medals in 2000
