-- today: 2024-09-06
-- weight: 3
CREATE TABLE certs AS WITH a AS (SELECT i, num(i,'ag',1,6) g, pick(i,'t',['Terraced','Flat','Semi-Detached','Detached','Bungalow']) t, pick(i,'f',['mains gas','mains gas','mains gas','electricity','oil','heat pump']) f FROM range(1,2201) t(i)) SELECT 'C-'||(900000+i*7) "cert-ref", DATE '2022-01-04'+num(i,'d',0,965)::INT "survey-date", "survey-date"+num(i,'l',0,5)::INT "issue-date", pick(i,'to',['Harbury','Westcombe','Alnford','Stokeley','Penmoor','Little Brayton']) town, t "dwelling-type", ['pre 1900','1900-1949','1950-1975','1976-1995','1996-2011','2012 onwards'][g] "age-band", pick(i,'te',['owner-occupied','private rental','social rental']) tenure, round(CASE t WHEN 'Flat' THEN 38 WHEN 'Detached' THEN 115 ELSE 68 END*(1+rnd(i,'a')*.6),1) "floor-area-m2", f "heating-fuel", CASE WHEN rnd(i,'gl')<.3-g*.05 THEN 'single' ELSE pick(i,'g2',['double','double','double','triple']) END glazing, CASE WHEN rnd(i,'w')<g*.16 THEN 'Y' ELSE 'N' END "walls-insulated", CASE WHEN rnd(i,'pv')<.12 THEN 'Y' ELSE 'N' END "solar-pv", 28+g*5+num(i,'s',0,22)+("walls-insulated"='Y')::INT*6+("solar-pv"='Y')::INT*7 "current-score", least(98,"current-score"+num(i,'p',3,22)) "potential-score", CASE WHEN "current-score">91 THEN 'A' WHEN "current-score">80 THEN 'B' WHEN "current-score">68 THEN 'C' WHEN "current-score">54 THEN 'D' WHEN "current-score">38 THEN 'E' ELSE 'F' END "rating-band", round("floor-area-m2"*(105-"current-score")/1000*CASE f WHEN 'oil' THEN 1.4 WHEN 'heat pump' THEN .4 ELSE 1 END,2) "co2-tonnes-yr", round("floor-area-m2"*(105-"current-score")*(.25+rnd(i,'h')*.08)) "heating-cost-yr", ("potential-score"-"current-score")*num(i,'u',350,800) "upgrade-cost", pick(i,'as',['J Mercer','S Iqbal','T Rowe','K Bianchi','D Lamb']) assessor, pick(i,'rc',['Loft insulation','New boiler','Floor insulation','Heating controls','Draught proofing']) "top-recommendation" FROM a;
--? How many certificates were issued last month?
SELECT count(*) FROM certs WHERE "issue-date">='2024-08-01'
--? homes by rating band
SELECT count(*) FROM certs GROUP BY "rating-band"
--? Average heating cost for a flat
SELECT avg("heating-cost-yr") FROM certs WHERE "dwelling-type"='Flat'
--? How many homes in Penmoor are on oil?
SELECT count(*) FROM certs WHERE town='Penmoor' AND "heating-fuel"='oil'
--? total upgrade cost for social rentals
SELECT sum("upgrade-cost") FROM certs WHERE tenure='social rental'
--? What's the average score by town?
SELECT avg("current-score") FROM certs GROUP BY town
--? surveys by Rowe this year
SELECT count(*) FROM certs WHERE assessor='T Rowe' AND year("survey-date")=2024
--? How many private rentals are rated E or F?
SELECT count(*) FROM certs WHERE tenure='private rental' AND "rating-band" IN ('E','F')
--? total CO2 by heating fuel
SELECT sum("co2-tonnes-yr") FROM certs GROUP BY "heating-fuel"
--? homes over 150 square metres
SELECT count(*) FROM certs WHERE "floor-area-m2">150
--? How many still have single glazing?
SELECT count(*) FROM certs WHERE glazing='single'
--? What's the bill to retrofit everything in Harbury?
SELECT sum("upgrade-cost") FROM certs WHERE town='Harbury'
--? how big is the average house in Alnford
SELECT avg("floor-area-m2") FROM certs WHERE town='Alnford'
SELECT avg("floor-area-m2") FROM certs WHERE town='Alnford' AND "dwelling-type"<>'Flat'
--? What percent of homes have solar?
/*among*/ SELECT avg(("solar-pv"='Y')::INT) FROM certs
--? share rated C or better
/*among*/ SELECT avg(("rating-band"<='C')::INT) FROM certs
--? wall insulation rate by age band
SELECT avg(("walls-insulated"='Y')::INT) FROM certs GROUP BY "age-band"
--? Heating cost per square metre
/*among*/ SELECT sum("heating-cost-yr")/sum("floor-area-m2") FROM certs
/*among*/ SELECT avg("heating-cost-yr"/"floor-area-m2") FROM certs
--? Are homes with insulated walls cheaper to heat?
/*among*/ SELECT avg("heating-cost-yr") FROM certs GROUP BY "walls-insulated"
--? certificates issued per year
SELECT count(*) FROM certs GROUP BY year("issue-date")
--? Average current vs potential score
/*among*/ SELECT avg("current-score"),avg("potential-score") FROM certs
--? monthly surveys in 2023
SELECT count(*) FROM certs WHERE year("survey-date")=2023 GROUP BY month("survey-date")
--? What's the most common recommendation?
/*first*/ SELECT "top-recommendation" FROM certs GROUP BY 1 ORDER BY count(*) DESC
--? Which dwelling type has the highest average CO2?
/*first*/ SELECT "dwelling-type" FROM certs GROUP BY 1 ORDER BY avg("co2-tonnes-yr") DESC
--? which assessor gives the lowest scores
/*first*/ SELECT assessor FROM certs GROUP BY 1 ORDER BY avg("current-score")
--? Top 2 towns for heat pumps
SELECT town FROM certs WHERE "heating-fuel"='heat pump' GROUP BY 1 ORDER BY count(*) DESC LIMIT 2
--? Average heating cost for a flat >> and a bungalow?
SELECT avg("heating-cost-yr") FROM certs WHERE "dwelling-type"='Bungalow'
--? How many still have single glazing? >> break that down by tenure
SELECT count(*) FROM certs WHERE glazing='single' GROUP BY tenure
--? homes by rating band >> Stokeley only
SELECT count(*) FROM certs WHERE town='Stokeley' GROUP BY "rating-band"
--? average sale price of a band C home
--? How many households are in fuel poverty?
