-- today: 2025-05-06
-- weight: 3
CREATE TABLE fire_statistics AS SELECT 2005+i//12 AS "YEAR", tn AS "FIRE AUTHORITY", (f*num(i,'849s0',500,700))::INT AS "DWELLING FIRES", (f*num(i,'849s1',250,420))::INT AS "VEHICLE FIRES", (f*num(i,'849s2',900,1900))::INT AS "OUTDOOR FIRES", "DWELLING FIRES"+"VEHICLE FIRES"+"OUTDOOR FIRES" AS "ALL FIRES", ("ALL FIRES"*(0.25+rnd(i,'849s8')*(0.45-0.25)))::INT AS "OF WHICH DELIBERATE", (f*num(i,'849s3',2400,3300))::INT AS "FALSE ALARMS", num(i,'849s4',900,2600) AS "NON-FIRE INCIDENTS", "ALL FIRES"+"FALSE ALARMS"+"NON-FIRE INCIDENTS" AS "TOTAL INCIDENTS", num(i,'849s5',0,16) AS "FATALITIES", num(i,'849s6',40,210) AS "NON-FATAL CASUALTIES", round((6+rnd(i,'849s9')*(9-6))+i/200,2) AS "AVG RESPONSE (MINS)", (f*num(i,'849s7',600,680))::INT AS "FIREFIGHTERS (FTE)", round(f*(30+rnd(i,'849s10')*(36-30))+i/20,1) AS "EXPENDITURE (£M)" FROM (SELECT i, ['Northshire','Eastmoor','Westvale','Southdown','Highmarch','Lakeland','Riverside','Fenland','Stonebridge','Kingsmere','Redcliff','Ashdown'][i%12+1] tn, (.6+rnd(i%12,'f'))*(1.2-i/700) f FROM range(240) t(i));
--? How many fires were there in 2024?
SELECT sum("ALL FIRES") FROM fire_statistics WHERE "YEAR"=2024
--? How many fires were there in 2024? >> how many were deliberate?
SELECT sum("OF WHICH DELIBERATE") FROM fire_statistics WHERE "YEAR"=2024
--? False alarms in Eastmoor last year
SELECT sum("FALSE ALARMS") FROM fire_statistics WHERE "YEAR"=2024 AND "FIRE AUTHORITY"='Eastmoor'
--? False alarms in Eastmoor last year >> and Fenland
SELECT sum("FALSE ALARMS") FROM fire_statistics WHERE "YEAR"=2024 AND "FIRE AUTHORITY"='Fenland'
--? fatalities by year
SELECT sum("FATALITIES") FROM fire_statistics GROUP BY "YEAR"
--? Total incidents by authority in 2023
SELECT sum("TOTAL INCIDENTS") FROM fire_statistics WHERE "YEAR"=2023 GROUP BY "FIRE AUTHORITY"
--? Average response time in 2024
SELECT avg("AVG RESPONSE (MINS)") FROM fire_statistics WHERE "YEAR"=2024
--? How many firefighters did Lakeland have in 2020?
SELECT sum("FIREFIGHTERS (FTE)") FROM fire_statistics WHERE "YEAR"=2020 AND "FIRE AUTHORITY"='Lakeland'
--? expenditure last year
SELECT sum("EXPENDITURE (£M)") FROM fire_statistics WHERE "YEAR"=2024
--? Vehicle fires since 2020
SELECT sum("VEHICLE FIRES") FROM fire_statistics WHERE "YEAR">=2020
--? non-fatal casualties in Riverside in 2019
SELECT sum("NON-FATAL CASUALTIES") FROM fire_statistics WHERE "YEAR"=2019 AND "FIRE AUTHORITY"='Riverside'
--? Outdoor fires in 2022
SELECT sum("OUTDOOR FIRES") FROM fire_statistics WHERE "YEAR"=2022
--? Which authorities had more than 10 fatalities in 2024?
SELECT "FIRE AUTHORITY" FROM fire_statistics WHERE "YEAR"=2024 AND "FATALITIES">10
--? How many house fires did we have last year?
SELECT sum("DWELLING FIRES") FROM fire_statistics WHERE "YEAR"=2024
--? Who was slowest to arrive in 2024?
/*first*/ SELECT "FIRE AUTHORITY" FROM fire_statistics WHERE "YEAR"=2024 ORDER BY "AVG RESPONSE (MINS)" DESC NULLS LAST
--? What share of incidents are false alarms?
/*among*/ SELECT sum("FALSE ALARMS")/sum("TOTAL INCIDENTS") FROM fire_statistics
--? Percent of fires that were deliberate in 2024
/*among*/ SELECT sum("OF WHICH DELIBERATE")/sum("ALL FIRES") FROM fire_statistics WHERE "YEAR"=2024
--? incidents per firefighter by authority in 2024
SELECT sum("TOTAL INCIDENTS")/sum("FIREFIGHTERS (FTE)") FROM fire_statistics WHERE "YEAR"=2024 GROUP BY "FIRE AUTHORITY"
--? Northshire's share of spending in 2024
/*among*/ SELECT sum("EXPENDITURE (£M)") FILTER("FIRE AUTHORITY"='Northshire')/sum("EXPENDITURE (£M)") FROM fire_statistics WHERE "YEAR"=2024
--? How have firefighter numbers changed from 2010 to 2024?
/*among*/ SELECT (SELECT sum("FIREFIGHTERS (FTE)") FROM fire_statistics WHERE "YEAR"=2010), (SELECT sum("FIREFIGHTERS (FTE)") FROM fire_statistics WHERE "YEAR"=2024)
/*among*/ SELECT (SELECT sum("FIREFIGHTERS (FTE)") FROM fire_statistics WHERE "YEAR"=2024)-(SELECT sum("FIREFIGHTERS (FTE)") FROM fire_statistics WHERE "YEAR"=2010)
/*among*/ SELECT (SELECT sum("FIREFIGHTERS (FTE)") FROM fire_statistics WHERE "YEAR"=2024)/(SELECT sum("FIREFIGHTERS (FTE)") FROM fire_statistics WHERE "YEAR"=2010)-1
--? Response time trend in Westvale
SELECT avg("AVG RESPONSE (MINS)") FROM fire_statistics WHERE "FIRE AUTHORITY"='Westvale' GROUP BY "YEAR"
--? Dwelling vs vehicle fires in 2023
/*among*/ SELECT sum("DWELLING FIRES"), sum("VEHICLE FIRES") FROM fire_statistics WHERE "YEAR"=2023
--? Did Redcliff have more fires than Ashdown last year?
/*among*/ SELECT (SELECT sum("ALL FIRES") FROM fire_statistics WHERE "FIRE AUTHORITY"='Redcliff' AND "YEAR"=2024), (SELECT sum("ALL FIRES") FROM fire_statistics WHERE "FIRE AUTHORITY"='Ashdown' AND "YEAR"=2024)
/*among*/ SELECT (SELECT sum("ALL FIRES") FROM fire_statistics WHERE "FIRE AUTHORITY"='Redcliff' AND "YEAR"=2024)-(SELECT sum("ALL FIRES") FROM fire_statistics WHERE "FIRE AUTHORITY"='Ashdown' AND "YEAR"=2024)
--? Top 3 authorities for false alarms in 2024
SELECT "FIRE AUTHORITY" FROM fire_statistics WHERE "YEAR"=2024 GROUP BY 1 ORDER BY sum("FALSE ALARMS") DESC NULLS LAST LIMIT 3
--? Top 3 authorities for false alarms in 2024 >> and in 2014?
SELECT "FIRE AUTHORITY" FROM fire_statistics WHERE "YEAR"=2014 GROUP BY 1 ORDER BY sum("FALSE ALARMS") DESC NULLS LAST LIMIT 3
--? Which year had the most outdoor fires?
/*first*/ SELECT "YEAR" FROM fire_statistics GROUP BY 1 ORDER BY sum("OUTDOOR FIRES") DESC NULLS LAST
--? Which authority spent the least in 2024?
/*first*/ SELECT "FIRE AUTHORITY" FROM fire_statistics WHERE "YEAR"=2024 GROUP BY 1 ORDER BY sum("EXPENDITURE (£M)") NULLS LAST
--? Authority with the most fatalities overall
/*first*/ SELECT "FIRE AUTHORITY" FROM fire_statistics GROUP BY 1 ORDER BY sum("FATALITIES") DESC NULLS LAST
--? How many fires were caused by cooking?
--? Which month has the most fires?
