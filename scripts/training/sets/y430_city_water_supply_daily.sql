-- today: 2024-11-04
-- weight: 3
CREATE TABLE water_report AS WITH a AS (SELECT i, DATE '2021-01-01'+i::INT d, cos((dayofyear(d)-20)*pi()/182.5) f FROM range(1400) t(i)) SELECT d "Date", (52000+9000*sin(i/58.1)+i*3+num(i,'a',0,200))::INT "Blackwood Dam storage (ML)", (21000+4000*sin(i/58.1)+num(i,'b',0,150))::INT "Lake Corrin storage (ML)", "Blackwood Dam storage (ML)"+"Lake Corrin storage (ML)" "Total storage (ML)", round("Total storage (ML)"/1000,1) "Storage level (% of capacity)", CASE WHEN rnd(i,'r')<.34 THEN round(rnd(i,'s')**3*62+CASE WHEN rnd(i,'st')<.03 THEN rnd(i,'su')*70 ELSE 0 END,1) ELSE 0 END "Catchment rainfall (mm)", round(120+25*f+rnd(i,'c')*20,1) "Supplied from dams (ML)", round(30+rnd(i,'g')*12,1) "Supplied from groundwater (ML)", round(18+i/90+rnd(i,'d')*10,1) "Supplied from desalination (ML)", round("Supplied from dams (ML)"+"Supplied from groundwater (ML)"+"Supplied from desalination (ML)",1) "Total supplied (ML)", round("Total supplied (ML)"/.92)::INT "Use per person (L/day)", round(24+8*f+rnd(i,'t')*9,1) "Max temp (°C)", num(i,'m',0,7) "Main breaks reported", CASE WHEN "Storage level (% of capacity)"<64 THEN 'Stage 2' WHEN "Storage level (% of capacity)"<70 THEN 'Stage 1' ELSE 'None' END "Restrictions in force" FROM a;
--? total water supplied last month
SELECT sum("Total supplied (ML)") FROM water_report WHERE "Date">='2024-10-01'
--? Rainfall in 2023
SELECT sum("Catchment rainfall (mm)") FROM water_report WHERE year("Date")=2023
--? What's in Lake Corrin now?
SELECT "Lake Corrin storage (ML)" FROM water_report ORDER BY "Date" DESC LIMIT 1
--? average use per person this year
SELECT avg("Use per person (L/day)") FROM water_report WHERE year("Date")=2024
--? how many days were we on Stage 2 restrictions
SELECT count(*) FROM water_report WHERE "Restrictions in force"='Stage 2'
--? main breaks by year
SELECT sum("Main breaks reported") FROM water_report GROUP BY year("Date")
--? total storage on 30 June 2024
SELECT "Total storage (ML)" FROM water_report WHERE "Date"='2024-06-30'
--? How full are the reservoirs?
SELECT "Storage level (% of capacity)" FROM water_report ORDER BY "Date" DESC LIMIT 1
--? how many burst pipes in September
SELECT sum("Main breaks reported") FROM water_report WHERE strftime("Date",'%Y-%m')='2024-09'
--? How much did we pump from bores last year?
SELECT sum("Supplied from groundwater (ML)") FROM water_report WHERE year("Date")=2023
--? wettest day on record
/*first*/ SELECT "Date" FROM water_report ORDER BY "Catchment rainfall (mm)" DESC
--? how many dry days last month?
SELECT count(*) FROM water_report WHERE "Date">='2024-10-01' AND "Catchment rainfall (mm)"=0
--? What share of supply came from desalination this year?
/*among*/ SELECT sum("Supplied from desalination (ML)")/sum("Total supplied (ML)") FROM water_report WHERE year("Date")=2024
--? percent of days with restrictions in 2022
/*among*/ SELECT avg(("Restrictions in force"<>'None')::INT) FROM water_report WHERE year("Date")=2022
--? Blackwood's share of current storage
/*among*/ SELECT "Blackwood Dam storage (ML)"/"Total storage (ML)" FROM water_report ORDER BY "Date" DESC LIMIT 1
--? monthly rainfall this year
SELECT sum("Catchment rainfall (mm)") FROM water_report WHERE year("Date")=2024 GROUP BY month("Date")
--? groundwater vs desalination in 2023
/*among*/ SELECT sum("Supplied from groundwater (ML)"),sum("Supplied from desalination (ML)") FROM water_report WHERE year("Date")=2023
--? Was use per person higher in January than July this year?
/*among*/ SELECT avg("Use per person (L/day)") FROM water_report WHERE year("Date")=2024 AND month("Date") IN (1,7) GROUP BY month("Date")
--? When was total storage lowest?
/*first*/ SELECT "Date" FROM water_report ORDER BY "Total storage (ML)"
--? which year had the most rain
/*first*/ SELECT year("Date") FROM water_report GROUP BY 1 ORDER BY sum("Catchment rainfall (mm)") DESC
--? total water supplied last month >> just from dams
SELECT sum("Supplied from dams (ML)") FROM water_report WHERE "Date">='2024-10-01'
--? Rainfall in 2023 >> and 2022?
SELECT sum("Catchment rainfall (mm)") FROM water_report WHERE year("Date")=2022
--? how many days were we on Stage 2 restrictions >> and Stage 1?
SELECT count(*) FROM water_report WHERE "Restrictions in force"='Stage 1'
--? Which suburb uses the most water?
--? what does desalination cost us
