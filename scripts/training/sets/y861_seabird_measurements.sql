-- today: 2024-03-01
-- weight: 3
CREATE TABLE birds AS SELECT z67 AS "studyName", z68 AS "Individual ID", Y AS "Season", S AS "Species", K AS "Site Code", X AS "Sex", C AS "Culmen Length (mm)", W AS "Wing Chord (mm)", M AS "Body Mass (g)", E AS "Clutch Completion", F AS "Chicks Fledged", z77 AS "Delta 15 N (o/oo)" FROM (SELECT 'SB'||(21+i_%3) AS z67, 'N'||i_ AS z68, 2021+i_%3 AS Y, pick(i_,'s69',['Puffin','Razorbill','Guillemot']) AS S, num(i_,'s70',1,4) AS K, pick(i_,'s71',['FEMALE','MALE']) AS X, num(i_,'s72',300,520)/10 AS C, num(i_,'s73',150,220) AS W, num(i_,'s74',350,700)+if(S='Guillemot',300,0) AS M, pick(i_,'s75',['Yes','Yes','No']) AS E, if(E='Yes',num(i_,'s76',0,1),0) AS F, num(i_,'s78',760,990)/100 AS z77 FROM range(500) src(i_));
CREATE TABLE sites AS SELECT K AS "Site Code", I AS "Island", A AS "Area (ha)" FROM (SELECT i_+1 AS K, ['Skarra','Lunna','Fladda','Hesta'][1+(i_)%4] AS I, num(i_,'s79',20,300) AS A FROM range(4) src(i_));
--? How many puffins did we measure?
SELECT count(*) FROM birds WHERE "Species"='Puffin'
--? How many puffins did we measure? >> by island
SELECT count(*) FROM birds NATURAL JOIN sites WHERE "Species"='Puffin' GROUP BY "Island"
--? average body mass by species
SELECT avg("Body Mass (g)") FROM birds GROUP BY "Species"
--? average body mass by species >> females only
SELECT avg("Body Mass (g)") FROM birds WHERE "Sex"='FEMALE' GROUP BY "Species"
--? birds on Lunna in 2022
SELECT count(*) FROM birds NATURAL JOIN sites WHERE "Island"='Lunna' AND "Season"=2022
--? birds on Lunna in 2022 >> and 2023?
SELECT count(*) FROM birds NATURAL JOIN sites WHERE "Island"='Lunna' AND "Season"=2023
--? average wing length of razorbills
SELECT avg("Wing Chord (mm)") FROM birds WHERE "Species"='Razorbill'
--? chicks fledged by island
SELECT sum("Chicks Fledged") FROM birds NATURAL JOIN sites GROUP BY "Island"
--? how many males
SELECT count(*) FROM birds WHERE "Sex"='MALE'
--? longest wing
SELECT max("Wing Chord (mm)") FROM birds
--? number of birds over 800 g
SELECT count(*) FROM birds WHERE "Body Mass (g)">800
--? What does a typical puffin weigh?
SELECT avg("Body Mass (g)") FROM birds WHERE "Species"='Puffin'
SELECT median("Body Mass (g)") FROM birds WHERE "Species"='Puffin'
--? Which species has the longest beak?
/*first*/ SELECT "Species" FROM birds GROUP BY "Species" ORDER BY avg("Culmen Length (mm)") DESC NULLS LAST LIMIT 1
--? How many young left the nest in 2023?
SELECT sum("Chicks Fledged") FROM birds WHERE "Season"=2023
--? How big is Hesta?
SELECT "Area (ha)" FROM sites WHERE "Island"='Hesta'
--? clutch completion rate
/*among*/ SELECT avg(("Clutch Completion"='Yes')::INT) FROM birds
--? What share of birds are guillemots?
/*among*/ SELECT avg(("Species"='Guillemot')::INT) FROM birds
--? percent female by species
SELECT avg(("Sex"='FEMALE')::INT) FROM birds GROUP BY "Species"
--? average mass by season
SELECT avg("Body Mass (g)") FROM birds GROUP BY "Season"
--? Are males heavier than females?
/*among*/ SELECT avg("Body Mass (g)") FROM birds GROUP BY "Sex"
--? chicks fledged 2021 vs 2023
/*among*/ SELECT sum("Chicks Fledged") FROM birds WHERE "Season"<>2022 GROUP BY "Season"
--? Which island has the most birds?
/*first*/ SELECT "Island" FROM birds NATURAL JOIN sites WHERE "Body Mass (g)">0 GROUP BY "Island" ORDER BY count(*) DESC NULLS LAST LIMIT 1
--? lightest species
/*first*/ SELECT "Species" FROM birds GROUP BY "Species" ORDER BY avg("Body Mass (g)") ASC NULLS LAST LIMIT 1
--? How old are the puffins on average?
--? average egg weight
