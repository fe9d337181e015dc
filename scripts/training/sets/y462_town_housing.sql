-- today: 2025-03-11
-- weight: 3
CREATE TABLE housing_profile AS SELECT (['Ash','Bel','Cran','Dun','Elm','Fair','Glen','Hart','Iver','Kings','Lang','Mill','Nor','Oak','Pem','Red','Stan','Thorn','Wex','Yar'][i%20+1]||['ford','ton','field','bury','wood','dale','port','mont','wick','ham','bridge','ley','worth','stead','brook'][i//20%15+1]) AS "Municipality", pick(i,'850s3',['Essex','Bristol','Hampden','Norfolk','Berkshire','Plymouth','Suffolk']) AS "County", num(i,'850s0',2500,90000) AS "Population, total", ("Population, total"*(0.22+rnd(i,'850s4')*(0.3-0.22)))::INT AS "Housing units: owner-occupied", ("Population, total"*(0.06+rnd(i,'850s5')*(0.2-0.06)))::INT AS "Housing units: renter-occupied", ("Population, total"*(0.01+rnd(i,'850s6')*(0.05-0.01)))::INT AS "Housing units: vacant", "Housing units: owner-occupied"+"Housing units: renter-occupied"+"Housing units: vacant" AS "Housing units: total", num(i,'850s1',48000,165000) AS "Median household income (dollars)", ("Median household income (dollars)"*(3.5+rnd(i,'850s7')*(7-3.5)))::INT AS "Median home value (dollars)", num(i,'850s2',900,2900) AS "Median gross rent (dollars per month)", round((2+rnd(i,'850s8')*(24-2)),1) AS "Persons in poverty (percent)", ("Housing units: total"*(0.001+rnd(i,'850s9')*(0.015-0.001)))::INT AS "Building permits, 2023", ("Housing units: total"*(0.001+rnd(i,'850s10')*(0.017-0.001)))::INT AS "Building permits, 2024", ("Housing units: renter-occupied"*(0.01+rnd(i,'850s11')*(0.06-0.01)))::INT AS "Eviction filings, 2024", round((15+rnd(i,'850s12')*(44-15)),1) AS "Mean travel time to work (minutes)" FROM range(290) t(i);
--? Population of Essex county
SELECT sum("Population, total") FROM housing_profile WHERE "County"='Essex'
--? Population of Essex county >> and Norfolk?
SELECT sum("Population, total") FROM housing_profile WHERE "County"='Norfolk'
--? Median rent in Elmwood
SELECT "Median gross rent (dollars per month)" FROM housing_profile WHERE "Municipality"='Elmwood'
--? Median rent in Elmwood >> what about home value
SELECT "Median home value (dollars)" FROM housing_profile WHERE "Municipality"='Elmwood'
--? vacant units by county
SELECT sum("Housing units: vacant") FROM housing_profile GROUP BY "County"
--? How many building permits in 2024?
SELECT sum("Building permits, 2024") FROM housing_profile
--? How many towns have more than 50,000 people?
SELECT count(*) FROM housing_profile WHERE "Population, total">50000
--? Eviction filings in Hampden
SELECT sum("Eviction filings, 2024") FROM housing_profile WHERE "County"='Hampden'
--? total housing units
SELECT sum("Housing units: total") FROM housing_profile
--? Average household income by county
SELECT avg("Median household income (dollars)") FROM housing_profile GROUP BY "County"
--? Poverty rate in Redfield
SELECT "Persons in poverty (percent)" FROM housing_profile WHERE "Municipality"='Redfield'
--? How many towns in Bristol have rent under $1,500?
SELECT count(*) FROM housing_profile WHERE "County"='Bristol' AND "Median gross rent (dollars per month)"<1500
--? renter-occupied units in Suffolk
SELECT sum("Housing units: renter-occupied") FROM housing_profile WHERE "County"='Suffolk'
--? Which town has the worst commute?
/*first*/ SELECT "Municipality" FROM housing_profile ORDER BY "Mean travel time to work (minutes)" DESC NULLS LAST
--? What's the richest town?
/*first*/ SELECT "Municipality" FROM housing_profile ORDER BY "Median household income (dollars)" DESC NULLS LAST
--? Vacancy rate by county
SELECT sum("Housing units: vacant")/sum("Housing units: total") FROM housing_profile GROUP BY "County"
--? What share of housing units are owner-occupied?
/*among*/ SELECT sum("Housing units: owner-occupied")/sum("Housing units: total") FROM housing_profile
--? Evictions per renter-occupied unit in Essex
/*among*/ SELECT sum("Eviction filings, 2024")/sum("Housing units: renter-occupied") FROM housing_profile WHERE "County"='Essex'
--? What percent of the population lives in Plymouth county?
/*among*/ SELECT sum("Population, total") FILTER("County"='Plymouth')/sum("Population, total") FROM housing_profile
--? Did permits go up from 2023 to 2024?
/*among*/ SELECT sum("Building permits, 2023"), sum("Building permits, 2024") FROM housing_profile
/*among*/ SELECT sum("Building permits, 2024")-sum("Building permits, 2023") FROM housing_profile
/*among*/ SELECT sum("Building permits, 2024")/sum("Building permits, 2023")-1 FROM housing_profile
--? Home values in Ashford vs Belton
/*among*/ SELECT (SELECT "Median home value (dollars)" FROM housing_profile WHERE "Municipality"='Ashford'), (SELECT "Median home value (dollars)" FROM housing_profile WHERE "Municipality"='Belton')
/*among*/ SELECT (SELECT "Median home value (dollars)" FROM housing_profile WHERE "Municipality"='Ashford')-(SELECT "Median home value (dollars)" FROM housing_profile WHERE "Municipality"='Belton')
--? Is rent higher in Essex or Berkshire?
/*among*/ SELECT (SELECT avg("Median gross rent (dollars per month)") FROM housing_profile WHERE "County"='Essex'), (SELECT avg("Median gross rent (dollars per month)") FROM housing_profile WHERE "County"='Berkshire')
/*among*/ SELECT (SELECT avg("Median gross rent (dollars per month)") FROM housing_profile WHERE "County"='Essex')-(SELECT avg("Median gross rent (dollars per month)") FROM housing_profile WHERE "County"='Berkshire')
--? owners vs renters in Norfolk
/*among*/ SELECT sum("Housing units: owner-occupied"), sum("Housing units: renter-occupied") FROM housing_profile WHERE "County"='Norfolk'
--? Top 10 towns by home value
SELECT "Municipality" FROM housing_profile ORDER BY "Median home value (dollars)" DESC NULLS LAST LIMIT 10
--? Top 10 towns by home value >> just Bristol county
SELECT "Municipality" FROM housing_profile WHERE "County"='Bristol' ORDER BY "Median home value (dollars)" DESC NULLS LAST LIMIT 10
--? Which county has the most evictions?
/*first*/ SELECT "County" FROM housing_profile GROUP BY 1 ORDER BY sum("Eviction filings, 2024") DESC NULLS LAST
--? 5 smallest towns by population
SELECT "Municipality" FROM housing_profile ORDER BY "Population, total" NULLS LAST LIMIT 5
--? Cheapest rent in Hampden county
/*first*/ SELECT "Municipality" FROM housing_profile WHERE "County"='Hampden' ORDER BY "Median gross rent (dollars per month)" NULLS LAST
--? How many people are homeless in Essex?
--? property tax rate by town
