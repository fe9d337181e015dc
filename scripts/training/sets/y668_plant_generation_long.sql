-- today: 2025-07-14
-- weight: 3
CREATE TABLE _g AS SELECT p,2021+m//12 y,1+m%12 mo,['Alder Creek','Bayside','Cedar Ridge','Dry Mesa','Eagle Falls','Fort Mason','Gull Point','High Plains'][p] n,['Natural Gas','Natural Gas','Wind','Solar','Hydro','Coal','Wind','Solar'][p] f,round([160000,110000,42000,26000,70000,190000,55000,18000][p]*(.75+rnd(p*100+m,'g')*.5)*CASE WHEN p=6 THEN 1-m*.008 WHEN p IN (4,8) THEN 1.3-abs(m%12-5.5)/8 ELSE 1+m*.002 END) g,p*100+m i FROM range(1,9) a(p),range(54) b(m);
CREATE TABLE generation_monthly_returns AS SELECT y AS "Year", mo AS "Month", 6100+p AS "Facility ID", n AS "Facility Name", ['West','East'][1+p%2] AS "Balancing Area", f AS "Primary Energy Source", ['GEN_NET','CO2_EM','FOH','OM_EXP','WTR_WD'][k] AS "Series Code", ['Net Generation','CO2 Emissions','Forced Outage Hours','Operating Expense','Water Withdrawal'][k] AS "Data Element", ['MWh','metric tons','hours','USD','thousand gallons'][k] AS "Unit of Measure", round([g,g*CASE f WHEN 'Coal' THEN .98 WHEN 'Natural Gas' THEN .41 ELSE 0 END,rnd(i,'o')**2*CASE WHEN p=6 THEN 130 ELSE 60 END,g*CASE f WHEN 'Coal' THEN 41 WHEN 'Natural Gas' THEN 33 ELSE 11 END*(.9+rnd(i,'x')*.2),g*CASE f WHEN 'Coal' THEN .6 WHEN 'Natural Gas' THEN .22 ELSE 0 END][k])::BIGINT AS "Value", CASE WHEN y=2025 AND mo>3 THEN 'Preliminary' ELSE 'Final' END AS "Obs Status" FROM _g,range(1,6) t(k) ORDER BY y,mo,p,k;
--? Total generation in 2024
SELECT sum("Value") FROM generation_monthly_returns WHERE "Data Element"='Net Generation' AND "Year"=2024
--? CO2 emissions by plant last year
SELECT sum("Value") FROM generation_monthly_returns WHERE "Data Element"='CO2 Emissions' AND "Year"=2024 GROUP BY "Facility Name"
SELECT sum("Value") FROM generation_monthly_returns WHERE "Data Element"='CO2 Emissions' AND "Year"=2024 GROUP BY "Facility Name" HAVING sum("Value")>0
--? How much did Bayside generate last month?
SELECT sum("Value") FROM generation_monthly_returns WHERE "Data Element"='Net Generation' AND "Year"=2025 AND "Month"=6 AND "Facility Name"='Bayside'
--? operating expenses this year
SELECT sum("Value") FROM generation_monthly_returns WHERE "Data Element"='Operating Expense' AND "Year"=2025
--? generation by fuel type in 2023
SELECT sum("Value") FROM generation_monthly_returns WHERE "Data Element"='Net Generation' AND "Year"=2023 GROUP BY "Primary Energy Source"
--? How many plants do we have?
SELECT count(DISTINCT "Facility Name") FROM generation_monthly_returns
--? Water used at Fort Mason in 2022
SELECT sum("Value") FROM generation_monthly_returns WHERE "Data Element"='Water Withdrawal' AND "Year"=2022 AND "Facility Name"='Fort Mason'
--? average monthly outage hours at Eagle Falls
SELECT avg("Value") FROM generation_monthly_returns WHERE "Data Element"='Forced Outage Hours' AND "Facility Name"='Eagle Falls'
--? How much power did we make in March 2025?
SELECT sum("Value") FROM generation_monthly_returns WHERE "Data Element"='Net Generation' AND "Year"=2025 AND "Month"=3
--? Which station is our dirtiest?
/*first*/ SELECT "Facility Name" FROM generation_monthly_returns WHERE "Data Element"='CO2 Emissions' GROUP BY 1 ORDER BY sum("Value") DESC
--? what did it cost to run Gull Point last year
SELECT sum("Value") FROM generation_monthly_returns WHERE "Data Element"='Operating Expense' AND "Year"=2024 AND "Facility Name"='Gull Point'
--? Which plant breaks down the most?
/*first*/ SELECT "Facility Name" FROM generation_monthly_returns WHERE "Data Element"='Forced Outage Hours' GROUP BY 1 ORDER BY sum("Value") DESC
--? What share of our 2024 generation came from wind?
/*among*/ SELECT sum("Value") FILTER("Primary Energy Source"='Wind')/sum("Value") FROM generation_monthly_returns WHERE "Data Element"='Net Generation' AND "Year"=2024
--? operating cost per MWh in 2024
SELECT sum("Value") FILTER("Data Element"='Operating Expense')/sum("Value") FILTER("Data Element"='Net Generation') FROM generation_monthly_returns WHERE "Year"=2024
--? What percent of our emissions come from coal?
/*among*/ SELECT sum("Value") FILTER("Primary Energy Source"='Coal')/sum("Value") FROM generation_monthly_returns WHERE "Data Element"='CO2 Emissions'
--? Emissions by year
SELECT sum("Value") FROM generation_monthly_returns WHERE "Data Element"='CO2 Emissions' GROUP BY "Year"
--? How much did coal generation fall from 2021 to 2024?
/*among*/ SELECT sum("Value") FROM generation_monthly_returns WHERE "Data Element"='Net Generation' AND "Primary Energy Source"='Coal' AND "Year" IN (2021,2024) GROUP BY "Year"
/*among*/ SELECT sum("Value") FILTER("Year"=2024)-sum("Value") FILTER("Year"=2021) FROM generation_monthly_returns WHERE "Data Element"='Net Generation' AND "Primary Energy Source"='Coal'
/*among*/ SELECT sum("Value") FILTER("Year"=2021)-sum("Value") FILTER("Year"=2024) FROM generation_monthly_returns WHERE "Data Element"='Net Generation' AND "Primary Energy Source"='Coal'
/*among*/ SELECT sum("Value") FILTER("Year"=2024)/sum("Value") FILTER("Year"=2021)-1 FROM generation_monthly_returns WHERE "Data Element"='Net Generation' AND "Primary Energy Source"='Coal'
--? solar vs hydro output this year
/*among*/ SELECT sum("Value") FROM generation_monthly_returns WHERE "Data Element"='Net Generation' AND "Year"=2025 AND "Primary Energy Source" IN ('Solar','Hydro') GROUP BY "Primary Energy Source"
--? Top 3 plants by generation
SELECT "Facility Name" FROM generation_monthly_returns WHERE "Data Element"='Net Generation' GROUP BY 1 ORDER BY sum("Value") DESC LIMIT 3
--? Which plant had the lowest operating expense in 2024?
/*first*/ SELECT "Facility Name" FROM generation_monthly_returns WHERE "Data Element"='Operating Expense' AND "Year"=2024 GROUP BY 1 ORDER BY sum("Value")
--? Total generation in 2024 >> East only
SELECT sum("Value") FROM generation_monthly_returns WHERE "Data Element"='Net Generation' AND "Year"=2024 AND "Balancing Area"='East'
--? operating expenses this year >> by month
SELECT sum("Value") FROM generation_monthly_returns WHERE "Data Element"='Operating Expense' AND "Year"=2025 GROUP BY "Month"
--? How much did Bayside generate last month? >> and its emissions?
SELECT sum("Value") FROM generation_monthly_returns WHERE "Data Element"='CO2 Emissions' AND "Year"=2025 AND "Month"=6 AND "Facility Name"='Bayside'
--? How much revenue did the wind farms earn?
--? total generation in 2018
