-- today: 2025-07-03
-- weight: 3
CREATE TABLE housing_production AS SELECT c_x0 AS "Project ID", c_D AS "Project Completion Date", c_B AS "Community District", c_K AS "Sponsor", c_T AS "Reporting Construction Type", c_E AS "Extremely Low Income Units", c_L AS "Low Income Units", c_A AS "All Counted Units", c_M AS "Market Rate Units", c_U AS "Total Units", c_S AS "Senior Units", c_C AS "City Subsidy Amount", c_V AS "TDC", c_R AS "Tenure" FROM (SELECT 44000+i AS c_x0, DATE '2023-01-01'+num(i,'cc10_affordable_housing1housing_production',0,911)::INT AS c_D, pick(i,'cc10_affordable_housing2housing_production',['Northside', 'Riverbend', 'Southport', 'Uptown']) AS c_B, pick(i,'cc10_affordable_housing3housing_production',['Beacon CDC', 'Haven Partners', 'Keystone Homes', 'Unity Trust', 'Atlas Group']) AS c_K, pick(i,'cc10_affordable_housing4housing_production',['New Construction', 'Preservation']) AS c_T, num(i,'cc10_affordable_housing5housing_production',0,30) AS c_E, num(i,'cc10_affordable_housing6housing_production',5,70) AS c_L, c_E+c_L AS c_A, num(i,'cc10_affordable_housing8housing_production',0,50) AS c_M, c_A+c_M AS c_U, (c_A*rnd(i,'cc10_affordable_housing10housing_production')*.3)::INT AS c_S, c_A*(30000+(rnd(i,'cc10_affordable_housing11housing_production')*50000)::INT) AS c_C, c_U*(250000+(rnd(i,'cc10_affordable_housing12housing_production')*90000)::INT) AS c_V, pick(i,'cc10_affordable_housing13housing_production',['Rental', 'Rental', 'Homeownership']) AS c_R FROM range(500) t(i));
--? projects completed this year
SELECT count(*) FROM housing_production WHERE year("Project Completion Date")=2025
--? projects completed this year >> by district
SELECT count(*) FROM housing_production WHERE year("Project Completion Date")=2025 GROUP BY "Community District"
--? Total subsidy in 2024
SELECT sum("City Subsidy Amount") FROM housing_production WHERE year("Project Completion Date")=2024
--? Total subsidy in 2024 >> only new construction
SELECT sum("City Subsidy Amount") FROM housing_production WHERE year("Project Completion Date")=2024 AND "Reporting Construction Type" IN ('New Construction')
--? senior units in Uptown
SELECT sum("Senior Units") FROM housing_production WHERE "Community District" IN ('Uptown')
--? senior units in Uptown >> and Southport?
SELECT sum("Senior Units") FROM housing_production WHERE "Community District" IN ('Southport')
--? total units by developer
SELECT sum("Total Units") FROM housing_production GROUP BY "Sponsor"
--? How many preservation projects?
SELECT count(*) FROM housing_production WHERE "Reporting Construction Type" IN ('Preservation')
--? market rate units finished last month
SELECT sum("Market Rate Units") FROM housing_production WHERE "Project Completion Date">='2025-06-01'
--? average subsidy per project
SELECT avg("City Subsidy Amount") FROM housing_production
--? extremely low income units in 2023
SELECT sum("Extremely Low Income Units") FROM housing_production WHERE year("Project Completion Date")=2023
--? How many affordable homes did we deliver last year?
SELECT sum("All Counted Units") FROM housing_production WHERE year("Project Completion Date")=2024
--? How much public money has Beacon had?
SELECT sum("City Subsidy Amount") FROM housing_production WHERE "Sponsor" IN ('Beacon CDC')
--? How many apartments for the elderly?
SELECT sum("Senior Units") FROM housing_production
--? What did it all cost to build?
SELECT sum("TDC") FROM housing_production
--? share of units that are market rate
/*among*/ SELECT sum("Market Rate Units")/sum("Total Units") FROM housing_production
--? subsidy per affordable unit
/*among*/ SELECT sum("City Subsidy Amount")/sum("All Counted Units") FROM housing_production
--? What percent of projects are rentals?
/*among*/ SELECT avg(CASE WHEN "Tenure" IN ('Rental') THEN 1 ELSE 0 END) FROM housing_production
--? total units by year
SELECT sum("Total Units") FROM housing_production GROUP BY year("Project Completion Date")
--? Northside vs Riverbend subsidy
/*among*/ SELECT sum("City Subsidy Amount") FROM housing_production WHERE "Community District" IN ('Northside','Riverbend') GROUP BY "Community District"
--? Did we finish more projects in 2024 than 2023?
/*among*/ SELECT count(*) FROM housing_production WHERE year("Project Completion Date") IN (2023,2024) GROUP BY year("Project Completion Date")
--? top 3 developers by subsidy
SELECT "Sponsor" FROM housing_production GROUP BY "Sponsor" ORDER BY sum("City Subsidy Amount") DESC LIMIT 3
--? Which district got the fewest units?
/*first*/ SELECT "Community District" FROM housing_production GROUP BY "Community District" ORDER BY sum("Total Units") ASC
/*first*/ SELECT "Community District" FROM housing_production GROUP BY "Community District" ORDER BY sum("All Counted Units") ASC
--? How long is the waiting list?
--? average rent in Uptown
