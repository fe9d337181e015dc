-- today: 2025-09-02
-- weight: 3
CREATE TABLE plant_energy_daily AS SELECT DATE '2024-01-01'+(i//4)::INT AS "Statistical Period", ['Cold Store','Packhouse','Head Office','Workshop'][1+i%4] AS "Plant Name", ['Lleida','Lleida','Zaragoza','Huesca'][1+i%4] AS "Address", [420,260,80,120][1+i%4] AS "Total String Capacity (kWp)", pick(i//4,'w',['Sunny','Sunny','Cloudy','Rain']) AS "Weather", round((5.3-2.3*cos((i//4+10)*2*pi()/365))*CASE "Weather" WHEN 'Sunny' THEN 1 WHEN 'Cloudy' THEN .6 ELSE .3 END*(.9+.2*rnd(i,'g')),2) AS "Global Irradiation (kWh/m2)", CASE WHEN rnd(i,'al')<.03+.01*(i%4) THEN num(i,'an',1,4) ELSE 0 END AS "Alarm Count", round("Total String Capacity (kWp)"*"Global Irradiation (kWh/m2)",1) AS "Theoretical Yield (kWh)", round("Theoretical Yield (kWh)"*(.76+.015*(i%4)+.08*rnd(i,'p')-.1*"Alarm Count"),1) AS "PV Yield (kWh)", round(100*"PV Yield (kWh)"/"Theoretical Yield (kWh)",1) AS "Performance Ratio (%)", round([3400,1300,380,420][1+i%4]*(.8+.4*rnd(i,'c'))*CASE WHEN dayofweek("Statistical Period") IN (0,6) AND i%4>0 THEN .4 ELSE 1 END,1) AS "Consumption (kWh)", round(least("PV Yield (kWh)"*.92,"Consumption (kWh)"*.6),1) AS "Self-consumption (kWh)", round("PV Yield (kWh)"-"Self-consumption (kWh)",1) AS "Export (kWh)", round("Consumption (kWh)"-"Self-consumption (kWh)",1) AS "Import (kWh)", round("PV Yield (kWh)"/(5+rnd(i,'pk')*2),1) AS "Peak Power (kW)", round("PV Yield (kWh)"*.000475,3) AS "CO2 Avoided (t)", round("Export (kWh)"*.06,2) AS "Feed-in Revenue (EUR)", round("Self-consumption (kWh)"*.17,2) AS "Avoided Cost (EUR)" FROM range(2436) t(i);
--? How much solar did we generate last month?
SELECT sum("PV Yield (kWh)") FROM plant_energy_daily WHERE year("Statistical Period")=2025 AND month("Statistical Period")=8
--? consumption by site this year
SELECT sum("Consumption (kWh)") FROM plant_energy_daily WHERE year("Statistical Period")=2025 GROUP BY "Plant Name"
--? total exports in 2024
SELECT sum("Export (kWh)") FROM plant_energy_daily WHERE year("Statistical Period")=2024
--? CO2 saved this year
SELECT sum("CO2 Avoided (t)") FROM plant_energy_daily WHERE year("Statistical Period")=2025
--? average performance ratio at the packhouse
SELECT avg("Performance Ratio (%)") FROM plant_energy_daily WHERE "Plant Name"='Packhouse'
--? How many alarms in July?
SELECT sum("Alarm Count") FROM plant_energy_daily WHERE year("Statistical Period")=2025 AND month("Statistical Period")=7
--? feed-in revenue by site
SELECT sum("Feed-in Revenue (EUR)") FROM plant_energy_daily GROUP BY "Plant Name"
--? What's the cold store's highest peak power?
SELECT max("Peak Power (kW)") FROM plant_energy_daily WHERE "Plant Name"='Cold Store'
--? How much power did we buy from the grid in June?
SELECT sum("Import (kWh)") FROM plant_energy_daily WHERE year("Statistical Period")=2025 AND month("Statistical Period")=6
--? what have the panels knocked off our bills this year
SELECT sum("Avoided Cost (EUR)") FROM plant_energy_daily WHERE year("Statistical Period")=2025
SELECT sum("Avoided Cost (EUR)"+"Feed-in Revenue (EUR)") FROM plant_energy_daily WHERE year("Statistical Period")=2025
--? Which roof gives the most trouble?
/*first*/ SELECT "Plant Name" FROM plant_energy_daily GROUP BY "Plant Name" ORDER BY sum("Alarm Count") DESC
--? how big is the workshop system
SELECT DISTINCT "Total String Capacity (kWp)" FROM plant_energy_daily WHERE "Plant Name"='Workshop'
--? What share of our consumption is covered by solar?
/*among*/ SELECT sum("Self-consumption (kWh)")/sum("Consumption (kWh)") FROM plant_energy_daily
/*among*/ SELECT sum("PV Yield (kWh)")/sum("Consumption (kWh)") FROM plant_energy_daily
--? percent of generation we export
/*among*/ SELECT sum("Export (kWh)")/sum("PV Yield (kWh)") FROM plant_energy_daily
--? cold store's share of total consumption
/*among*/ SELECT sum("Consumption (kWh)") FILTER ("Plant Name"='Cold Store')/sum("Consumption (kWh)") FROM plant_energy_daily
--? monthly production this year
SELECT sum("PV Yield (kWh)") FROM plant_energy_daily WHERE year("Statistical Period")=2025 GROUP BY month("Statistical Period")
--? Did we generate more this August than last August?
/*among*/ SELECT (SELECT sum("PV Yield (kWh)") FROM plant_energy_daily WHERE year("Statistical Period")=2025 AND month("Statistical Period")=8), (SELECT sum("PV Yield (kWh)") FROM plant_energy_daily WHERE year("Statistical Period")=2024 AND month("Statistical Period")=8)
/*among*/ SELECT (SELECT sum("PV Yield (kWh)") FROM plant_energy_daily WHERE year("Statistical Period")=2025 AND month("Statistical Period")=8)-(SELECT sum("PV Yield (kWh)") FROM plant_energy_daily WHERE year("Statistical Period")=2024 AND month("Statistical Period")=8)
/*among*/ SELECT (SELECT sum("PV Yield (kWh)") FROM plant_energy_daily WHERE year("Statistical Period")=2025 AND month("Statistical Period")=8)/(SELECT sum("PV Yield (kWh)") FROM plant_energy_daily WHERE year("Statistical Period")=2024 AND month("Statistical Period")=8)-1
--? head office vs workshop electricity use
/*among*/ SELECT (SELECT sum("Consumption (kWh)") FROM plant_energy_daily WHERE "Plant Name"='Head Office'), (SELECT sum("Consumption (kWh)") FROM plant_energy_daily WHERE "Plant Name"='Workshop')
/*among*/ SELECT (SELECT sum("Consumption (kWh)") FROM plant_energy_daily WHERE "Plant Name"='Head Office')-(SELECT sum("Consumption (kWh)") FROM plant_energy_daily WHERE "Plant Name"='Workshop')
--? What was our best day for generation?
/*first*/ SELECT "Statistical Period" FROM plant_energy_daily GROUP BY "Statistical Period" ORDER BY sum("PV Yield (kWh)") DESC
--? which site has the lowest performance ratio
/*first*/ SELECT "Plant Name" FROM plant_energy_daily GROUP BY "Plant Name" ORDER BY avg("Performance Ratio (%)") ASC
--? How much solar did we generate last month? >> by site
SELECT sum("PV Yield (kWh)") FROM plant_energy_daily WHERE year("Statistical Period")=2025 AND month("Statistical Period")=8 GROUP BY "Plant Name"
--? total exports in 2024 >> and imports?
SELECT sum("Import (kWh)") FROM plant_energy_daily WHERE year("Statistical Period")=2024
--? CO2 saved this year >> only the packhouse
SELECT sum("CO2 Avoided (t)") FROM plant_energy_daily WHERE year("Statistical Period")=2025 AND "Plant Name"='Packhouse'
--? What did the panels cost to install?
--? how much did we store in the battery last month
