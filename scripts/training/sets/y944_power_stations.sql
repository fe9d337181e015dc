-- today: 2025-07-21
-- weight: 3
-- offers: false
CREATE TABLE stations AS SELECT 'ST'||(10+i) AS "Facility ID", ['Black Ridge','Cold Creek','Dry Fork','Eagle Pass','Flat Rock','Gull Point','High Mesa','Iron Gate','Long Reach','Mill Bend','North Bluff','Otter Falls'][i+1] AS "Facility Name", ['Coal','Natural Gas','Wind','Solar','Natural Gas','Hydro'][1+i%6] AS "Primary Fuel", ['Voltara','GridCo','Sunpeak','Tristate'][1+i%4] AS Operator, num(i,'c',80,900) AS "Nameplate Capacity (MW)" FROM range(12) t(i);
CREATE TABLE gen AS SELECT (DATE '2023-01-01'+to_months(m::INT))::DATE AS Period, "Facility ID", round("Nameplate Capacity (MW)"*720*(.2+rnd("Facility ID",'g')*.3+rnd("Facility ID"||m,'g')*.2)) AS "Gross Generation (MWh)", round("Gross Generation (MWh)"*.04) AS "Station Use (MWh)", "Gross Generation (MWh)"-"Station Use (MWh)" AS "Net Generation (MWh)", round("Net Generation (MWh)"/7.2/"Nameplate Capacity (MW)",1) AS "Capacity Factor (%)", round("Gross Generation (MWh)"*CASE "Primary Fuel" WHEN 'Coal' THEN 10.2 WHEN 'Natural Gas' THEN 7.4 ELSE 0 END) AS "Heat Input (MMBtu)", round("Heat Input (MMBtu)"*if("Primary Fuel"='Coal',.1,.058)) AS "CO2 Mass (tons)", round("Heat Input (MMBtu)"*.00004,1) AS "NOx Mass (tons)", round("Heat Input (MMBtu)"*(2+rnd(m,'f')*2)) AS "Fuel Cost ($)", num("Facility ID"||m,'o',0,60) AS "Forced Outage Hours", num("Facility ID"||m,'p',0,90) AS "Planned Outage Hours" FROM stations, range(30) t(m);
--? Net generation last month
SELECT sum("Net Generation (MWh)") FROM gen WHERE Period='2025-06-01'
--? CO2 by plant in 2024
SELECT sum("CO2 Mass (tons)") FROM gen WHERE year(Period)=2024 GROUP BY "Facility ID"
--? fuel cost this year
SELECT sum("Fuel Cost ($)") FROM gen WHERE year(Period)=2025
--? Total wind capacity
SELECT sum("Nameplate Capacity (MW)") FROM stations WHERE "Primary Fuel"='Wind'
--? net generation by fuel 2024
SELECT sum("Net Generation (MWh)") FROM gen JOIN stations USING("Facility ID") WHERE year(Period)=2024 GROUP BY "Primary Fuel"
--? Average capacity factor at Dry Fork
SELECT avg("Capacity Factor (%)") FROM gen WHERE "Facility ID"='ST12'
--? How many gas plants are there?
SELECT count(*) FROM stations WHERE "Primary Fuel"='Natural Gas'
--? planned outage hours in March 2025
SELECT sum("Planned Outage Hours") FROM gen WHERE Period='2025-03-01'
--? Who's our biggest carbon polluter?
/*first*/ SELECT "Facility Name" FROM gen JOIN stations USING("Facility ID") GROUP BY 1 ORDER BY sum("CO2 Mass (tons)") DESC
/*first*/ SELECT Operator FROM gen JOIN stations USING("Facility ID") GROUP BY 1 ORDER BY sum("CO2 Mass (tons)") DESC
--? Which plant loses most time to breakdowns?
/*first*/ SELECT "Facility Name" FROM gen JOIN stations USING("Facility ID") GROUP BY 1 ORDER BY sum("Forced Outage Hours") DESC
--? How much power did Otter Falls make last year?
SELECT sum("Net Generation (MWh)") FROM gen WHERE "Facility ID"='ST21' AND year(Period)=2024
SELECT sum("Gross Generation (MWh)") FROM gen WHERE "Facility ID"='ST21' AND year(Period)=2024
--? who runs Gull Point
SELECT Operator FROM stations WHERE "Facility Name"='Gull Point'
--? Coal's share of net generation
/*among*/ SELECT sum("Net Generation (MWh)") FILTER("Primary Fuel"='Coal')/sum("Net Generation (MWh)") FROM gen JOIN stations USING("Facility ID")
--? CO2 per net MWh in 2024
/*among*/ SELECT sum("CO2 Mass (tons)")/sum("Net Generation (MWh)") FROM gen WHERE year(Period)=2024
--? What percent of capacity is solar?
/*among*/ SELECT sum("Nameplate Capacity (MW)") FILTER("Primary Fuel"='Solar')/sum("Nameplate Capacity (MW)") FROM stations
--? monthly fuel cost in 2024
SELECT sum("Fuel Cost ($)") FROM gen WHERE year(Period)=2024 GROUP BY Period
--? NOx 2023 vs 2024
/*among*/ SELECT sum("NOx Mass (tons)") FROM gen WHERE year(Period)<2025 GROUP BY year(Period)
--? planned against forced outage hours this year
/*among*/ SELECT sum("Planned Outage Hours"),sum("Forced Outage Hours") FROM gen WHERE year(Period)=2025
--? 3 largest plants by capacity
SELECT "Facility Name" FROM stations ORDER BY "Nameplate Capacity (MW)" DESC LIMIT 3
--? Which operator generated the most in 2024?
/*first*/ SELECT Operator FROM gen JOIN stations USING("Facility ID") WHERE year(Period)=2024 GROUP BY 1 ORDER BY sum("Net Generation (MWh)") DESC
--? Net generation last month >> hydro only
SELECT sum("Net Generation (MWh)") FROM gen JOIN stations USING("Facility ID") WHERE Period='2025-06-01' AND "Primary Fuel"='Hydro'
--? fuel cost this year >> and last year
SELECT sum("Fuel Cost ($)") FROM gen WHERE year(Period)=2024
--? Average capacity factor at Dry Fork >> Flat Rock?
SELECT avg("Capacity Factor (%)") FROM gen WHERE "Facility ID"='ST14'
--? How much water do the plants use?
--? revenue from power sales in 2024
