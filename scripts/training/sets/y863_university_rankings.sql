-- today: 2024-09-01
-- weight: 3
CREATE TABLE rankings AS SELECT U AS "institution", Y AS "year", C AS "location", P AS "control", T AS "scores_teaching", R AS "scores_research", I AS "scores_citations", O AS "scores_overall", N AS "stats_number_students", S AS "stats_student_staff_ratio", F AS "tuition_usd" FROM (SELECT ['Alder','Birch','Cedar','Elm','Hazel','Maple','Oak','Rowan','Willow','Ash'][1+(i_//3)%10]||['ton','ford','field','bury','wick','mouth','dale','ham','bridge','gate','port','wood','ley','stead','mere','by','worth','holm','moor','haven'][1+(i_//30)%20]||' University' AS U, 2022+i_%3 AS Y, ['Canada','Germany','Japan','Australia','France','Spain','Italy'][1+(i_//3)%7] AS C, ['Public','Public','Private'][1+(i_//3)%3] AS P, num(i_,'s89',2000,9500)/100 AS T, num(i_,'s90',2000,9500)/100 AS R, num(i_,'s91',2000,9900)/100 AS I, round((T+R+I)/3,2) AS O, 4000+i_//3*170+num(i_,'s92',0,900) AS N, num(i_,'s93',60,300)/10 AS S, num(i_,'s94',2000,42000) AS F FROM range(600) src(i_));
--? How many universities are ranked in 2024?
SELECT count(*) FROM rankings WHERE "year"=2024
--? How many universities are ranked in 2024? >> by country
SELECT count(*) FROM rankings WHERE "year"=2024 GROUP BY "location"
--? average tuition in Canada this year
SELECT avg("tuition_usd") FROM rankings WHERE "location"='Canada' AND "year"=2024
--? average tuition in Canada this year >> and Japan
SELECT avg("tuition_usd") FROM rankings WHERE "location"='Japan' AND "year"=2024
--? total students by country in 2023
SELECT sum("stats_number_students") FROM rankings WHERE "year"=2023 GROUP BY "location"
--? Alderton University overall score 2024
SELECT "scores_overall" FROM rankings WHERE "institution"='Alderton University' AND "year"=2024
--? average teaching score in 2022
SELECT avg("scores_teaching") FROM rankings WHERE "year"=2022
--? how many private universities
SELECT count(DISTINCT "institution") FROM rankings WHERE "control"='Private'
--? research score by country for 2024
SELECT avg("scores_research") FROM rankings WHERE "year"=2024 GROUP BY "location"
--? how many scored above 70 overall in 2023
SELECT count(*) FROM rankings WHERE "scores_overall">70 AND "year"=2023
--? What's the best school in Spain this year?
/*first*/ SELECT "institution" FROM rankings WHERE "location"='Spain' AND "year"=2024 ORDER BY "scores_overall" DESC NULLS LAST LIMIT 1
--? Which country is cheapest to study in this year?
/*first*/ SELECT "location" FROM rankings WHERE "year"=2024 GROUP BY "location" ORDER BY avg("tuition_usd") ASC NULLS LAST LIMIT 1
--? Which uni is biggest in 2024?
/*first*/ SELECT "institution" FROM rankings WHERE "year"=2024 ORDER BY "stats_number_students" DESC NULLS LAST LIMIT 1
--? What did Oakford charge in 2023?
SELECT "tuition_usd" FROM rankings WHERE "institution"='Oakford University' AND "year"=2023
--? share of universities that are public
/*among*/ SELECT avg(("control"='Public')::INT) FROM rankings
--? Germany's share of students in 2024
/*among*/ SELECT sum("stats_number_students") FILTER("location"='Germany')/sum("stats_number_students") FROM rankings WHERE "year"=2024
--? average students per staff member in 2024
SELECT avg("stats_student_staff_ratio") FROM rankings WHERE "year"=2024
SELECT sum("stats_number_students")/sum("stats_number_students"/"stats_student_staff_ratio") FROM rankings WHERE "year"=2024
--? average tuition by year
SELECT avg("tuition_usd") FROM rankings GROUP BY "year"
--? public vs private teaching score
/*among*/ SELECT avg("scores_teaching") FROM rankings WHERE true GROUP BY "control"
/*among*/ SELECT avg("scores_teaching") FROM rankings WHERE "year"=2024 GROUP BY "control"
--? Did enrolment grow from 2022 to 2024?
/*among*/ SELECT sum("stats_number_students") FROM rankings WHERE "year"<>2023 GROUP BY "year"
--? top 5 universities overall in 2024
SELECT "institution" FROM rankings WHERE "year"=2024 ORDER BY "scores_overall" DESC NULLS LAST LIMIT 5
--? top 5 universities overall in 2024 >> what about 2022
SELECT "institution" FROM rankings WHERE "year"=2022 ORDER BY "scores_overall" DESC NULLS LAST LIMIT 5
--? most cited university in 2023
/*first*/ SELECT "institution" FROM rankings WHERE "year"=2023 ORDER BY "scores_citations" DESC NULLS LAST LIMIT 1
--? acceptance rate by country
--? average overall score in 2019
