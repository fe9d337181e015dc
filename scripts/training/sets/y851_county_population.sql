-- today: 2025-07-03
-- weight: 3
CREATE TABLE county_estimates AS SELECT c_x0 AS "FIPS", c_S AS "STNAME", c_N AS "CTYNAME", c_U AS "METRO_STATUS", c_A AS "POPESTIMATE2022", c_B AS "POPESTIMATE2023", c_C AS "POPESTIMATE2024", c_I AS "BIRTHS2024", c_E AS "DEATHS2024", c_M AS "NETMIG2024", c_L AS "LAND_SQMI" FROM (SELECT 21001+i*2 AS c_x0, ['Ohio', 'Iowa', 'Kansas', 'Oregon'][1+(i//60)] AS c_S, concat(['Ash','Bel','Cran','Dun','Elk','Fair','Glen','Hart','Kings','Lang','Mar','Nor','Oak','Pem','Red','Stan'][1+i%16],['ford','ton','field','wood','dale','mont','ville','land','burg','worth','view','ridge','brook','port','wick'][1+i//16],' County') AS c_N, pick(i,'cc17_county_population3county_estimates',['Nonmetro', 'Metro']) AS c_U, num(i,'cc17_county_population4county_estimates',5000,300000) AS c_A, (c_A*(.985+rnd(i,'cc17_county_population5county_estimates')*.04))::INT AS c_B, (c_B*(.985+rnd(i,'cc17_county_population6county_estimates')*.04))::INT AS c_C, (c_B*(.008+rnd(i,'cc17_county_population7county_estimates')*.005))::INT AS c_I, (c_B*(.007+rnd(i,'cc17_county_population8county_estimates')*.005))::INT AS c_E, c_C-c_B-c_I+c_E AS c_M, num(i,'cc17_county_population10county_estimates',300,1500) AS c_L FROM range(240) t(i));
--? population in 2024
SELECT sum("POPESTIMATE2024") FROM county_estimates
--? population in 2024 >> by state
SELECT sum("POPESTIMATE2024") FROM county_estimates GROUP BY "STNAME"
--? births in Ohio
SELECT sum("BIRTHS2024") FROM county_estimates WHERE "STNAME" IN ('Ohio')
--? births in Ohio >> and deaths?
SELECT sum("DEATHS2024") FROM county_estimates WHERE "STNAME" IN ('Ohio')
--? How many metro counties?
SELECT count(*) FROM county_estimates WHERE "METRO_STATUS" IN ('Metro')
--? How many metro counties? >> in Iowa
SELECT count(*) FROM county_estimates WHERE "METRO_STATUS" IN ('Metro') AND "STNAME" IN ('Iowa')
--? Kansas population 2022
SELECT sum("POPESTIMATE2022") FROM county_estimates WHERE "STNAME" IN ('Kansas')
--? net migration by state
SELECT sum("NETMIG2024") FROM county_estimates GROUP BY "STNAME"
--? Ashford County population 2023
SELECT sum("POPESTIMATE2023") FROM county_estimates WHERE "CTYNAME"='Ashford County'
--? How many counties had over 200,000 people in 2024?
SELECT count(*) FROM county_estimates WHERE "POPESTIMATE2024">200000
--? land area of Oregon
SELECT sum("LAND_SQMI") FROM county_estimates WHERE "STNAME" IN ('Oregon')
--? How many people live in rural counties now?
SELECT sum("POPESTIMATE2024") FROM county_estimates WHERE "METRO_STATUS" IN ('Nonmetro')
--? How many babies were born last year?
SELECT sum("BIRTHS2024") FROM county_estimates
--? How many counties shrank last year?
SELECT count(*) FROM county_estimates WHERE "POPESTIMATE2024"<"POPESTIMATE2023"
--? Which county are people moving to most?
/*first*/ SELECT "CTYNAME" FROM county_estimates GROUP BY "CTYNAME" ORDER BY sum("NETMIG2024") DESC
--? people per square mile in Iowa in 2024
/*among*/ SELECT sum("POPESTIMATE2024")/sum("LAND_SQMI") FROM county_estimates WHERE "STNAME" IN ('Iowa')
--? Ohio share of 2024 population
/*among*/ SELECT sum("POPESTIMATE2024") FILTER (WHERE "STNAME" IN ('Ohio'))/sum("POPESTIMATE2024") FROM county_estimates
--? What percent of counties are metro?
/*among*/ SELECT avg(CASE WHEN "METRO_STATUS" IN ('Metro') THEN 1 ELSE 0 END) FROM county_estimates
--? population growth from 2022 to 2024
/*among*/ SELECT sum("POPESTIMATE2024")-sum("POPESTIMATE2022") FROM county_estimates
/*among*/ SELECT sum("POPESTIMATE2024")/sum("POPESTIMATE2022")-1 FROM county_estimates
/*among*/ SELECT sum("POPESTIMATE2022"),sum("POPESTIMATE2024") FROM county_estimates
--? Were there more births than deaths?
/*among*/ SELECT sum("BIRTHS2024"),sum("DEATHS2024") FROM county_estimates
/*among*/ SELECT sum("BIRTHS2024")-sum("DEATHS2024") FROM county_estimates
--? Iowa vs Kansas births
/*among*/ SELECT sum("BIRTHS2024") FROM county_estimates WHERE "STNAME" IN ('Iowa','Kansas') GROUP BY "STNAME"
--? 5 largest counties by 2024 population
SELECT "CTYNAME" FROM county_estimates GROUP BY "CTYNAME" ORDER BY sum("POPESTIMATE2024") DESC LIMIT 5
--? state with most deaths
/*first*/ SELECT "STNAME" FROM county_estimates GROUP BY "STNAME" ORDER BY sum("DEATHS2024") DESC
--? median household income
--? population in 2010
