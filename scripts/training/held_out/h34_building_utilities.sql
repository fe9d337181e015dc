-- today: 2025-01-14
CREATE TABLE Properties AS SELECT 7100+i AS "Property ID", ['Maple Tower','Canal Works','Union Plaza','Eastside Depot','Harbor Point','Summit Center','Lakeview Mall','Foundry Lofts','Airport Annex','Cedar Court','Market Hall','Northgate'][i+1] AS "Property Name", ['Office','Warehouse','Retail'][1+i%3] AS "Primary Use Type", ['Chicago','Milwaukee','Madison','Chicago'][1+i%4] AS "City", num(i,'a',30,220)*1000 AS "Gross Floor Area (ft2)", num(i,'y',1955,2018) AS "Year Built", num(i,'s',38,96) AS "ENERGY STAR Score" FROM range(12) t(i);
CREATE TABLE _b AS SELECT p.*, k, (DATE '2022-01-01'+to_months(m::INT))::DATE AS d, "Property ID"*1000+m*10+k AS i, round("Gross Floor Area (ft2)"*(.7+.6*rnd("Property ID"+k*50,'e'))*(.9+.2*rnd(i,'u'))*(1-m*.003)*[.9-.2*cos(m*pi()/6),.03+.025*cos(m*pi()/6),.0015][k]) AS u FROM Properties p, range(36) a(m), range(1,4) b(k);
CREATE TABLE Meter_Bills AS SELECT 'B'||i AS "Bill ID", "Property ID", 'M-'||"Property ID"||'-'||k AS "Meter Number", ['Electric - Grid','Natural Gas','Potable Water'][k] AS "Meter Type", [CASE WHEN City='Chicago' THEN 'Prairie Power' ELSE 'Badger Electric' END,'Lakes Gas','Metro Water'][k] AS "Vendor", d AS "Start Date", last_day(d) AS "End Date", u AS "Usage/Quantity", ['kWh','therms','kGal'][k] AS "Usage Units", CASE WHEN k=1 THEN round(u/(330+rnd(i,'k')*90),1) END AS "Demand (kW)", CASE WHEN rnd(i,'l')<.04 THEN num(i,'lf',25,240) ELSE 0 END AS "Late Fee (USD)", round(u*[.115,.95,9.2][k]*(1+(year(d)-2022)*.07)+"Late Fee (USD)",2) AS "Total Cost (USD)", CASE WHEN rnd(i,'es')<.09 THEN 'Yes' ELSE 'No' END AS "Estimation", CASE WHEN k<3 THEN round(u*[.00045,.0053][k],2) END AS "GHG Emissions (tCO2e)" FROM _b;
--? What did we spend on utilities last year?
SELECT sum("Total Cost (USD)") FROM Meter_Bills JOIN Properties USING("Property ID") WHERE year("Start Date")=2024
--? electricity usage in December
SELECT sum("Usage/Quantity") FROM Meter_Bills JOIN Properties USING("Property ID") WHERE year("Start Date")=2024 AND month("Start Date")=12 AND "Meter Type"='Electric - Grid'
--? gas cost by building in 2024
SELECT sum("Total Cost (USD)") FROM Meter_Bills JOIN Properties USING("Property ID") WHERE year("Start Date")=2024 AND "Meter Type"='Natural Gas' GROUP BY "Property Name"
--? How much water did Maple Tower use in 2023?
SELECT sum("Usage/Quantity") FROM Meter_Bills JOIN Properties USING("Property ID") WHERE year("Start Date")=2023 AND "Meter Type"='Potable Water' AND "Property Name"='Maple Tower'
--? total late fees
SELECT sum("Late Fee (USD)") FROM Meter_Bills JOIN Properties USING("Property ID")
--? how many buildings do we have in Chicago
SELECT count(*) FROM Properties WHERE City='Chicago'
--? Average electric bill for our warehouses
SELECT avg("Total Cost (USD)") FROM Meter_Bills JOIN Properties USING("Property ID") WHERE "Meter Type"='Electric - Grid' AND "Primary Use Type"='Warehouse'
--? spend by supplier last year
SELECT sum("Total Cost (USD)") FROM Meter_Bills JOIN Properties USING("Property ID") WHERE year("Start Date")=2024 GROUP BY Vendor
--? What was our carbon footprint in 2024?
SELECT sum("GHG Emissions (tCO2e)") FROM Meter_Bills JOIN Properties USING("Property ID") WHERE year("Start Date")=2024
--? how much space do we have altogether
SELECT sum("Gross Floor Area (ft2)") FROM Properties
--? Which site is the biggest power hog?
/*first*/ SELECT "Property Name" FROM Meter_Bills JOIN Properties USING("Property ID") WHERE "Meter Type"='Electric - Grid' GROUP BY "Property Name" ORDER BY sum("Usage/Quantity") DESC
--? what's our oldest building
/*first*/ SELECT "Property Name" FROM Properties GROUP BY "Property Name" ORDER BY min("Year Built") ASC
--? What percent of bills are estimated?
/*among*/ SELECT avg((Estimation='Yes')::INT) FROM Meter_Bills JOIN Properties USING("Property ID")
--? cost per kWh last year
/*among*/ SELECT sum("Total Cost (USD)")/sum("Usage/Quantity") FROM Meter_Bills JOIN Properties USING("Property ID") WHERE "Meter Type"='Electric - Grid' AND year("Start Date")=2024
--? water's share of total utility cost
/*among*/ SELECT sum("Total Cost (USD)") FILTER ("Meter Type"='Potable Water')/sum("Total Cost (USD)") FROM Meter_Bills JOIN Properties USING("Property ID")
--? emissions by year
SELECT sum("GHG Emissions (tCO2e)") FROM Meter_Bills JOIN Properties USING("Property ID") GROUP BY year("Start Date")
--? Did we use less gas in 2024 than 2023?
/*among*/ SELECT (SELECT sum("Usage/Quantity") FROM Meter_Bills JOIN Properties USING("Property ID") WHERE "Meter Type"='Natural Gas' AND year("Start Date")=2024), (SELECT sum("Usage/Quantity") FROM Meter_Bills JOIN Properties USING("Property ID") WHERE "Meter Type"='Natural Gas' AND year("Start Date")=2023)
/*among*/ SELECT (SELECT sum("Usage/Quantity") FROM Meter_Bills JOIN Properties USING("Property ID") WHERE "Meter Type"='Natural Gas' AND year("Start Date")=2024)-(SELECT sum("Usage/Quantity") FROM Meter_Bills JOIN Properties USING("Property ID") WHERE "Meter Type"='Natural Gas' AND year("Start Date")=2023)
/*among*/ SELECT (SELECT sum("Usage/Quantity") FROM Meter_Bills JOIN Properties USING("Property ID") WHERE "Meter Type"='Natural Gas' AND year("Start Date")=2024)/(SELECT sum("Usage/Quantity") FROM Meter_Bills JOIN Properties USING("Property ID") WHERE "Meter Type"='Natural Gas' AND year("Start Date")=2023)-1
--? Madison vs Milwaukee utility costs last year
/*among*/ SELECT (SELECT sum("Total Cost (USD)") FROM Meter_Bills JOIN Properties USING("Property ID") WHERE year("Start Date")=2024 AND City='Madison'), (SELECT sum("Total Cost (USD)") FROM Meter_Bills JOIN Properties USING("Property ID") WHERE year("Start Date")=2024 AND City='Milwaukee')
/*among*/ SELECT (SELECT sum("Total Cost (USD)") FROM Meter_Bills JOIN Properties USING("Property ID") WHERE year("Start Date")=2024 AND City='Madison')-(SELECT sum("Total Cost (USD)") FROM Meter_Bills JOIN Properties USING("Property ID") WHERE year("Start Date")=2024 AND City='Milwaukee')
--? 3 most expensive buildings in 2024
SELECT "Property Name" FROM Meter_Bills JOIN Properties USING("Property ID") WHERE year("Start Date")=2024 GROUP BY "Property Name" ORDER BY sum("Total Cost (USD)") DESC LIMIT 3
--? Which property has the lowest energy star score?
/*first*/ SELECT "Property Name" FROM Properties GROUP BY "Property Name" ORDER BY min("ENERGY STAR Score") ASC
--? What did we spend on utilities last year? >> by city
SELECT sum("Total Cost (USD)") FROM Meter_Bills JOIN Properties USING("Property ID") WHERE year("Start Date")=2024 GROUP BY City
--? electricity usage in December >> and what did it cost?
SELECT sum("Total Cost (USD)") FROM Meter_Bills JOIN Properties USING("Property ID") WHERE year("Start Date")=2024 AND month("Start Date")=12 AND "Meter Type"='Electric - Grid'
--? How much water did Maple Tower use in 2023? >> Harbor Point?
SELECT sum("Usage/Quantity") FROM Meter_Bills JOIN Properties USING("Property ID") WHERE year("Start Date")=2023 AND "Meter Type"='Potable Water' AND "Property Name"='Harbor Point'
--? How much electricity do we use on weekends?
--? utility cost per employee
