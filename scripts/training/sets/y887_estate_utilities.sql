-- today: 2025-01-08
-- weight: 3
CREATE TABLE monthly_consumption AS SELECT ['Town Hall','Central Library','Aquatic Centre','Fire Station','Works Depot','Museum','Ice Arena','Senior Centre','Police HQ'][1+i%9] AS "Facility Name", ['Admin','Culture','Recreation','Safety','Admin','Culture','Recreation','Recreation','Safety'][1+i%9] AS "Service Area", 2023+i//108 AS "Calendar Year", 1+(i//9)%12 AS "Month", 900+i%9*450 AS "Gross Floor Area (m2)", "Gross Floor Area (m2)"*num(i,'5n13_estate_utilities',8,16) AS "Electricity Use - Grid (kWh)", "Gross Floor Area (m2)"*(1+abs("Month"-7))*num(i,'6n13_estate_utilities',20,30)//100 AS "Natural Gas Use (m3)", num(i,'7n13_estate_utilities',40,600) AS "Potable Water (kL)", round("Electricity Use - Grid (kWh)"*.14+"Natural Gas Use (m3)"*.4+"Potable Water (kL)"*3,2) AS "Total Utility Charges ($)", round("Electricity Use - Grid (kWh)"*.0002+"Natural Gas Use (m3)"*.0019,2) AS "GHG Emissions (tCO2e)", pick(i,'10p13_estate_utilities',['Actual', 'Actual', 'Actual', 'Estimated']) AS "Read Type" FROM range(216) t(i);
--? Electricity used in 2024
SELECT sum("Electricity Use - Grid (kWh)") FROM monthly_consumption WHERE "Calendar Year"=2024
--? water by building
SELECT sum("Potable Water (kL)") FROM monthly_consumption GROUP BY "Facility Name"
--? utility charges last month
SELECT sum("Total Utility Charges ($)") FROM monthly_consumption WHERE "Calendar Year"=2024 AND "Month"=12
--? Museum gas use in 2023
SELECT sum("Natural Gas Use (m3)") FROM monthly_consumption WHERE "Facility Name"='Museum' AND "Calendar Year"=2023
--? emissions by service area
SELECT sum("GHG Emissions (tCO2e)") FROM monthly_consumption GROUP BY "Service Area"
--? How many estimated reads?
SELECT count(*) FROM monthly_consumption WHERE "Read Type"='Estimated'
--? Average monthly electricity at Town Hall
SELECT avg("Electricity Use - Grid (kWh)") FROM monthly_consumption WHERE "Facility Name"='Town Hall'
--? water use in July 2024
SELECT sum("Potable Water (kL)") FROM monthly_consumption WHERE "Calendar Year"=2024 AND "Month"=7
--? What was our carbon footprint last year?
SELECT sum("GHG Emissions (tCO2e)") FROM monthly_consumption WHERE "Calendar Year"=2024
--? Which site guzzles the most power?
/*first*/ SELECT "Facility Name" FROM monthly_consumption GROUP BY "Facility Name" ORDER BY sum("Electricity Use - Grid (kWh)") DESC
--? What did the library's bills come to in 2024?
SELECT sum("Total Utility Charges ($)") FROM monthly_consumption WHERE "Facility Name"='Central Library' AND "Calendar Year"=2024
--? Which building is dearest to run?
/*first*/ SELECT "Facility Name" FROM monthly_consumption GROUP BY "Facility Name" ORDER BY sum("Total Utility Charges ($)") DESC
--? Recreation's share of electricity
/*among*/ SELECT sum("Electricity Use - Grid (kWh)"*("Service Area"='Recreation')::INT)/sum("Electricity Use - Grid (kWh)") FROM monthly_consumption
--? What percent of reads are estimated?
/*among*/ SELECT avg(coalesce("Read Type"='Estimated',false)::INT) FROM monthly_consumption
--? Ice Arena share of total charges
/*among*/ SELECT sum("Total Utility Charges ($)"*("Facility Name"='Ice Arena')::INT)/sum("Total Utility Charges ($)") FROM monthly_consumption
--? gas by month in 2024
SELECT sum("Natural Gas Use (m3)") FROM monthly_consumption WHERE "Calendar Year"=2024 GROUP BY "Month"
--? charges 2023 vs 2024
/*among*/ SELECT sum("Total Utility Charges ($)") FROM monthly_consumption GROUP BY "Calendar Year"
--? Does the museum use more water than the fire station?
/*among*/ SELECT sum("Potable Water (kL)") FROM monthly_consumption WHERE "Facility Name" IN('Museum','Fire Station') GROUP BY "Facility Name"
--? top 3 facilities by emissions
SELECT "Facility Name" FROM monthly_consumption GROUP BY "Facility Name" ORDER BY sum("GHG Emissions (tCO2e)") DESC LIMIT 3
--? Which building used the least water in 2024?
/*first*/ SELECT "Facility Name" FROM monthly_consumption WHERE "Calendar Year"=2024 GROUP BY "Facility Name" ORDER BY sum("Potable Water (kL)") ASC
--? Electricity used in 2024 >> and 2023?
SELECT sum("Electricity Use - Grid (kWh)") FROM monthly_consumption WHERE "Calendar Year"=2023
--? water by building >> in total
SELECT sum("Potable Water (kL)") FROM monthly_consumption
--? utility charges last month >> by building
SELECT sum("Total Utility Charges ($)") FROM monthly_consumption WHERE "Calendar Year"=2024 AND "Month"=12 GROUP BY "Facility Name"
--? How much solar did we generate?
--? electricity use in 2020
