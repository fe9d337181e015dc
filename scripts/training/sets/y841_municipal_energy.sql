-- today: 2025-07-03
-- weight: 3
CREATE TABLE facility_energy AS SELECT c_D AS "Billing Month", c_P AS "Property Name", c_T AS "Primary Use", c_E AS "Electricity Use - Grid Purchase (kWh)", c_G AS "Natural Gas Use (therms)", c_C AS "Electricity Cost ($)", c_K AS "Natural Gas Cost ($)", c_W AS "Water Use (kgal)", c_H AS "Total GHG Emissions (Metric Tons CO2e)", c_S AS "Onsite Solar Generation (kWh)" FROM (SELECT (DATE '2023-01-01'+to_months((i//8)::INT))::DATE AS c_D, ['City Hall', 'Central Library', 'East Library', 'Station 4', 'Station 9', 'Aquatic Center', 'Senior Center', 'Fleet Garage'][1+(i%8)] AS c_P, ['Office', 'Library', 'Library', 'Fire Station', 'Fire Station', 'Recreation', 'Recreation', 'Repair'][1+(i%8)] AS c_T, num(i,'cc07_municipal_energy3facility_energy',9000,70000) AS c_E, num(i,'cc07_municipal_energy4facility_energy',200,3000) AS c_G, round(c_E*(.12+rnd(i,'cc07_municipal_energy5facility_energy')*.04),2) AS c_C, round(c_G*1.2,2) AS c_K, num(i,'cc07_municipal_energy7facility_energy',20,400) AS c_W, round(c_E*.0004+c_G*.0053,1) AS c_H, num(i,'cc07_municipal_energy9facility_energy',0,5000) AS c_S FROM range(240) t(i));
--? electricity used last month
SELECT sum("Electricity Use - Grid Purchase (kWh)") FROM facility_energy WHERE "Billing Month">='2025-06-01'
--? electricity used last month >> by building
SELECT sum("Electricity Use - Grid Purchase (kWh)") FROM facility_energy WHERE "Billing Month">='2025-06-01' GROUP BY "Property Name"
--? Gas cost in 2024
SELECT sum("Natural Gas Cost ($)") FROM facility_energy WHERE year("Billing Month")=2024
--? Gas cost in 2024 >> and 2023?
SELECT sum("Natural Gas Cost ($)") FROM facility_energy WHERE year("Billing Month")=2023
--? City Hall water use this year
SELECT sum("Water Use (kgal)") FROM facility_energy WHERE "Property Name" IN ('City Hall') AND year("Billing Month")=2025
--? City Hall water use this year >> what about the Fleet Garage?
SELECT sum("Water Use (kgal)") FROM facility_energy WHERE "Property Name" IN ('Fleet Garage') AND year("Billing Month")=2025
--? emissions by building
SELECT sum("Total GHG Emissions (Metric Tons CO2e)") FROM facility_energy GROUP BY "Property Name"
--? solar generated in May
SELECT sum("Onsite Solar Generation (kWh)") FROM facility_energy WHERE year("Billing Month")=2025 AND month("Billing Month")=5
--? average monthly electricity cost at Station 4
SELECT avg("Electricity Cost ($)") FROM facility_energy WHERE "Property Name" IN ('Station 4')
--? therms used by libraries
SELECT sum("Natural Gas Use (therms)") FROM facility_energy WHERE "Primary Use" IN ('Library')
--? How many buildings do we have?
SELECT count(DISTINCT "Property Name") FROM facility_energy
--? What's our carbon footprint for 2024?
SELECT sum("Total GHG Emissions (Metric Tons CO2e)") FROM facility_energy WHERE year("Billing Month")=2024
--? What was the power bill last month?
SELECT sum("Electricity Cost ($)") FROM facility_energy WHERE "Billing Month">='2025-06-01'
--? How much did our panels make last year?
SELECT sum("Onsite Solar Generation (kWh)") FROM facility_energy WHERE year("Billing Month")=2024
--? What did we spend on energy this year?
SELECT sum("Electricity Cost ($)")+sum("Natural Gas Cost ($)") FROM facility_energy WHERE year("Billing Month")=2025
--? cost per kWh
/*among*/ SELECT sum("Electricity Cost ($)")/sum("Electricity Use - Grid Purchase (kWh)") FROM facility_energy
--? City Hall share of emissions
/*among*/ SELECT sum("Total GHG Emissions (Metric Tons CO2e)") FILTER (WHERE "Property Name" IN ('City Hall'))/sum("Total GHG Emissions (Metric Tons CO2e)") FROM facility_energy
--? gas price per therm
/*among*/ SELECT sum("Natural Gas Cost ($)")/sum("Natural Gas Use (therms)") FROM facility_energy
--? monthly electricity use in 2025
SELECT sum("Electricity Use - Grid Purchase (kWh)") FROM facility_energy WHERE year("Billing Month")=2025 GROUP BY date_trunc('month',"Billing Month")
--? Did emissions drop between 2023 and 2024?
/*among*/ SELECT sum("Total GHG Emissions (Metric Tons CO2e)") FROM facility_energy WHERE year("Billing Month") IN (2023,2024) GROUP BY year("Billing Month")
--? Station 4 vs Station 9 gas use
/*among*/ SELECT sum("Natural Gas Use (therms)") FROM facility_energy WHERE "Property Name" IN ('Station 4','Station 9') GROUP BY "Property Name"
--? Which building uses the most water?
/*first*/ SELECT "Property Name" FROM facility_energy GROUP BY "Property Name" ORDER BY sum("Water Use (kgal)") DESC
--? top 3 buildings by electricity cost
SELECT "Property Name" FROM facility_energy GROUP BY "Property Name" ORDER BY sum("Electricity Cost ($)") DESC LIMIT 3
--? energy use per square foot
--? water bill last year
