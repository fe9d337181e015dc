-- today: 2024-11-20
-- weight: 3
CREATE TABLE returns AS SELECT Y AS "year", K AS "precinct_id", M AS "mode", z33 AS "office", D AS "dem_votes", R AS "rep_votes", O AS "other_votes", T AS "totalvotes", U AS "rejected_ballots" FROM (SELECT 2016+4*(i_//400) AS Y, i_%400//2 AS K, ['ELECTION DAY','ABSENTEE'][1+(i_)%2] AS M, 'US PRESIDENT' AS z33, num(i_,'s34',80,900) AS D, num(i_,'s35',80,920) AS R, num(i_,'s36',0,60) AS O, D+R+O AS T, num(i_,'s37',0,9) AS U FROM range(1200) src(i_));
CREATE TABLE precincts AS SELECT K AS "precinct_id", P AS "precinct_name", C AS "county_name", A AS "urban_rural", G AS "reg_voters_2024" FROM (SELECT i_ AS K, ['Silent','Golden','Broken','Hidden','Wild','Distant','Frozen','Burning','Hollow','Velvet','Paper','Iron','Lonely','Electric','Crimson','Bitter','Secret','Neon','Fading','Endless'][1+i_%20]||' '||['River','Harbor','Garden','Mirror','Road','Sky','Empire','Heart','Island','Storm','Echo','Valley','Crown','Shadow','Dream','Bridge','Forest','Tide','Flame','Moon'][1+i_//20%20] AS P, pick(i_,'s38',['ADAMS','BOONE','CLAY','DOUGLAS','ESSEX']) AS C, pick(i_,'s39',['Urban','Suburban','Rural']) AS A, num(i_,'s40',3800,5200) AS G FROM range(200) src(i_));
--? Total votes in 2024
SELECT sum("totalvotes") FROM returns WHERE "year"=2024
--? Total votes in 2024 >> by county
SELECT sum("totalvotes") FROM returns NATURAL JOIN precincts WHERE "year"=2024 GROUP BY "county_name"
--? Democratic votes in Clay in 2020
SELECT sum("dem_votes") FROM returns NATURAL JOIN precincts WHERE "county_name"='CLAY' AND "year"=2020
--? Democratic votes in Clay in 2020 >> and Boone?
SELECT sum("dem_votes") FROM returns NATURAL JOIN precincts WHERE "county_name"='BOONE' AND "year"=2020
--? How many precincts are there?
SELECT count(DISTINCT "precinct_id") FROM precincts
--? How many precincts are there? >> only rural
SELECT count(DISTINCT "precinct_id") FROM precincts WHERE "urban_rural"='Rural'
--? registered voters by county
SELECT sum("reg_voters_2024") FROM precincts GROUP BY "county_name"
--? absentee votes this year
SELECT sum("totalvotes") FROM returns WHERE "mode"='ABSENTEE' AND "year"=2024
--? Republican votes by county 2016
SELECT sum("rep_votes") FROM returns NATURAL JOIN precincts WHERE "year"=2016 GROUP BY "county_name"
--? Which county is Golden River in?
SELECT "county_name" FROM precincts WHERE "precinct_name"='Golden River'
--? rejected ballots by year
SELECT sum("rejected_ballots") FROM returns GROUP BY "year"
--? How many people voted GOP in 2024?
SELECT sum("rep_votes") FROM returns WHERE "year"=2024
--? How many voted by mail in 2020?
SELECT sum("totalvotes") FROM returns WHERE "year"=2020 AND "mode"='ABSENTEE'
--? third party votes in 2016
SELECT sum("other_votes") FROM returns WHERE "year"=2016
--? How many ballots got thrown out in Essex this year?
SELECT sum("rejected_ballots") FROM returns NATURAL JOIN precincts WHERE "year"=2024 AND "county_name"='ESSEX'
--? Democratic vote share in 2024
/*among*/ SELECT sum("dem_votes")/sum("totalvotes") FROM returns WHERE "year"=2024
--? Republican share by county in 2020
SELECT sum("rep_votes")/sum("totalvotes") FROM returns NATURAL JOIN precincts WHERE "year"=2020 GROUP BY "county_name"
--? What percent of 2024 votes were absentee?
/*among*/ SELECT sum("totalvotes") FILTER("mode"='ABSENTEE')/sum("totalvotes") FROM returns WHERE "year"=2024
--? total votes over time
SELECT sum("totalvotes") FROM returns GROUP BY "year"
--? Democrats vs Republicans in 2024
/*among*/ SELECT sum("dem_votes"),sum("rep_votes") FROM returns WHERE "year"=2024
--? Did Adams cast more votes than Boone in 2020?
/*among*/ SELECT sum("totalvotes") FROM returns NATURAL JOIN precincts WHERE "year"=2020 AND "county_name" IN('ADAMS','BOONE') GROUP BY "county_name"
--? Which county had the most votes in 2016?
/*first*/ SELECT "county_name" FROM returns NATURAL JOIN precincts WHERE "year"=2016 GROUP BY "county_name" ORDER BY sum("totalvotes") DESC NULLS LAST LIMIT 1
--? county with the fewest precincts
/*first*/ SELECT "county_name" FROM precincts GROUP BY "county_name" ORDER BY count(DISTINCT "precinct_id") ASC NULLS LAST LIMIT 1
--? votes by age group
--? Total votes in 2012
