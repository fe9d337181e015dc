-- today: 2024-09-09
-- weight: 3
-- offers: false
CREATE TABLE crime AS SELECT 2023+i//432 AS rpt_year, ['January','February','March','April','May','June','July','August','September','October','November','December'][1+i//36%12] AS rpt_month, ['Downtown','Harbor','Eastside','Hillcrest','Midtown','Parkview'][1+i%6] AS precinct, ['Larceny-Theft','Burglary','Motor Vehicle Theft','Aggravated Assault','Robbery','Sex Offenses'][1+i//6%6] AS offense_desc, CASE WHEN i//6%6<3 THEN 'Property' ELSE 'Violent' END AS offense_class, ([200,70,55,40,25,10][1+i//6%6]*(.6+rnd(i%6,'p')*.7+rnd(i,'r')*.4))::INT AS actual_offenses, (actual_offenses*(.1+rnd(i,'c')*.3))::INT AS offenses_cleared, round(100*offenses_cleared/actual_offenses,1) AS clearance_pct, (offenses_cleared*.9)::INT AS adult_arrests, (offenses_cleared*rnd(i,'j')*.3)::INT AS juv_arrests, adult_arrests+juv_arrests AS total_arrests, CASE WHEN offense_class='Violent' THEN (actual_offenses*rnd(i,'f')*.4)::INT ELSE 0 END AS firearm_involved, CASE WHEN i//6%6 IN (0,1,2,4) THEN actual_offenses*num(i,'v',500,4000) END AS value_stolen, num(i%6,'n',40000,95000) AS pop_served, round(1e5*actual_offenses/pop_served,1) AS rate_per_100k FROM range(720) t(i);
--? How many crimes last month?
SELECT sum(actual_offenses) FROM crime WHERE rpt_year=2024 AND rpt_month='August'
--? burglaries by precinct this year
SELECT sum(actual_offenses) FROM crime WHERE rpt_year=2024 AND offense_desc='Burglary' GROUP BY precinct
--? Arrests in 2023
SELECT sum(total_arrests) FROM crime WHERE rpt_year=2023
--? violent crime in Harbor this year
SELECT sum(actual_offenses) FROM crime WHERE rpt_year=2024 AND precinct='Harbor' AND offense_class='Violent'
--? value of stolen property 2023
SELECT sum(value_stolen) FROM crime WHERE rpt_year=2023
SELECT sum(value_stolen) FROM crime WHERE rpt_year=2023 AND offense_class='Property'
--? offenses by type
SELECT sum(actual_offenses) FROM crime GROUP BY offense_desc
SELECT sum(actual_offenses) FROM crime GROUP BY offense_class
--? How many robberies in October?
SELECT sum(actual_offenses) FROM crime WHERE rpt_month='October' AND offense_desc='Robbery'
--? What's the population of Midtown?
SELECT DISTINCT pop_served FROM crime WHERE precinct='Midtown'
--? How many cars were stolen this year?
SELECT sum(actual_offenses) FROM crime WHERE rpt_year=2024 AND offense_desc LIKE 'Motor%'
--? how many cases did we solve in 2023
SELECT sum(offenses_cleared) FROM crime WHERE rpt_year=2023
--? Where is gun crime worst?
/*first*/ SELECT precinct FROM crime GROUP BY 1 ORDER BY sum(firearm_involved) DESC
--? How many minors did we pick up last month?
SELECT sum(juv_arrests) FROM crime WHERE rpt_year=2024 AND rpt_month='August'
--? Clearance rate for burglary
/*among*/ SELECT sum(offenses_cleared)/sum(actual_offenses) FROM crime WHERE offense_desc='Burglary'
/*among*/ SELECT avg(clearance_pct) FROM crime WHERE offense_desc='Burglary'
--? What share of crime is violent?
/*among*/ SELECT sum(actual_offenses) FILTER(offense_class='Violent')/sum(actual_offenses) FROM crime
--? percent of arrests that are juveniles
/*among*/ SELECT sum(juv_arrests)/sum(total_arrests) FROM crime
--? robberies month by month this year
SELECT sum(actual_offenses) FROM crime WHERE rpt_year=2024 AND offense_desc='Robbery' GROUP BY rpt_month
--? Downtown vs Eastside arrests
/*among*/ SELECT sum(total_arrests) FROM crime WHERE precinct IN ('Downtown','Eastside') GROUP BY precinct
--? offenses in August 2024 compared with August 2023
/*among*/ SELECT sum(actual_offenses) FROM crime WHERE rpt_month='August' GROUP BY rpt_year
--? Which precinct has the least crime?
/*first*/ SELECT precinct FROM crime GROUP BY 1 ORDER BY sum(actual_offenses)
--? top 3 offenses in Parkview
SELECT offense_desc FROM crime WHERE precinct='Parkview' GROUP BY 1 ORDER BY sum(actual_offenses) DESC LIMIT 3
--? How many crimes last month? >> in Hillcrest
SELECT sum(actual_offenses) FROM crime WHERE rpt_year=2024 AND rpt_month='August' AND precinct='Hillcrest'
--? Arrests in 2023 >> by precinct
SELECT sum(total_arrests) FROM crime WHERE rpt_year=2023 GROUP BY precinct
--? burglaries by precinct this year >> same for robberies
SELECT sum(actual_offenses) FROM crime WHERE rpt_year=2024 AND offense_desc='Robbery' GROUP BY precinct
--? How many arrests led to a conviction?
--? burglaries at night
