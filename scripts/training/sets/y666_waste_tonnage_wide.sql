-- today: 2025-01-10
-- weight: 3
CREATE TABLE _l AS SELECT y,r,s,m,round(num(r,'b',60,140)*[1,.45,.25,.12,.1][s]*(.88+rnd(y||'-'||r||'-'||s||'-'||m,'v')*.24)*CASE WHEN s=3 THEN 1.3-abs(m-6.5)/6 ELSE 1 END*CASE WHEN s=1 THEN 1-(y-2022)*.03 ELSE 1+(y-2022)*.04 END,1) v FROM range(2022,2025) a(y),range(1,19) b(r),range(1,6) c(s),range(1,13) d(m);
CREATE TABLE collection_tonnage_by_round AS SELECT y AS "Reporting Year", ['Eastfield','Harbour Road','Kingsway'][1+r%3] AS "Operating Depot", 'RD'||lpad(r::VARCHAR,2,'0') AS "Round Ref", ['Abbey','Brookside','Castle','Denton','Elmhurst','Foxley'][1+(r-1)//3] AS "Ward Name", CASE WHEN r%4=0 THEN 'Greenway Ltd' ELSE 'In-house' END AS "Service Provider", ['Residual','Dry Mixed Recycling','Garden','Food','Glass'][s] AS "Waste Stream", ['Landfill','Recycled','Composted','Composted','Recycled'][s] AS "Treatment Route", v[1] AS "Jan", v[2] AS "Feb", v[3] AS "Mar", v[4] AS "Apr", v[5] AS "May", v[6] AS "Jun", v[7] AS "Jul", v[8] AS "Aug", v[9] AS "Sep", v[10] AS "Oct", v[11] AS "Nov", v[12] AS "Dec", round(list_sum(v),1) AS "Annual Total (tonnes)" FROM (SELECT y,r,s,list(v ORDER BY m) v FROM _l GROUP BY ALL) ORDER BY y,r,s;
--? How many tonnes did we collect in 2024?
SELECT sum("Annual Total (tonnes)") FROM collection_tonnage_by_round WHERE "Reporting Year"=2024
--? tonnage by depot last year
SELECT sum("Annual Total (tonnes)") FROM collection_tonnage_by_round WHERE "Reporting Year"=2024 GROUP BY "Operating Depot"
--? Glass collected in 2023
SELECT sum("Annual Total (tonnes)") FROM collection_tonnage_by_round WHERE "Reporting Year"=2023 AND "Waste Stream"='Glass'
--? How much did we collect last month?
SELECT sum("Dec") FROM collection_tonnage_by_round WHERE "Reporting Year"=2024
--? garden waste June 2024
SELECT sum("Jun") FROM collection_tonnage_by_round WHERE "Reporting Year"=2024 AND "Waste Stream"='Garden'
--? How many rounds do we run?
SELECT count(DISTINCT "Round Ref") FROM collection_tonnage_by_round
--? Food waste by ward in 2024
SELECT sum("Annual Total (tonnes)") FROM collection_tonnage_by_round WHERE "Reporting Year"=2024 AND "Waste Stream"='Food' GROUP BY "Ward Name"
--? total for Kingsway in Q1 2024
SELECT sum("Jan"+"Feb"+"Mar") FROM collection_tonnage_by_round WHERE "Reporting Year"=2024 AND "Operating Depot"='Kingsway'
--? How much did we send to the dump last year?
SELECT sum("Annual Total (tonnes)") FROM collection_tonnage_by_round WHERE "Reporting Year"=2024 AND "Treatment Route"='Landfill'
--? Which neighbourhood throws away the most?
/*first*/ SELECT "Ward Name" FROM collection_tonnage_by_round GROUP BY 1 ORDER BY sum("Annual Total (tonnes)") DESC
--? how much did the contractor pick up in 2024
SELECT sum("Annual Total (tonnes)") FROM collection_tonnage_by_round WHERE "Reporting Year"=2024 AND "Service Provider"='Greenway Ltd'
--? black bin rubbish in 2022
SELECT sum("Annual Total (tonnes)") FROM collection_tonnage_by_round WHERE "Reporting Year"=2022 AND "Waste Stream"='Residual'
--? What was our recycling rate in 2024?
/*among*/ SELECT sum("Annual Total (tonnes)") FILTER("Treatment Route"<>'Landfill')/sum("Annual Total (tonnes)") FROM collection_tonnage_by_round WHERE "Reporting Year"=2024
/*among*/ SELECT sum("Annual Total (tonnes)") FILTER("Treatment Route"='Recycled')/sum("Annual Total (tonnes)") FROM collection_tonnage_by_round WHERE "Reporting Year"=2024
--? What share of all tonnage is food?
/*among*/ SELECT sum("Annual Total (tonnes)") FILTER("Waste Stream"='Food')/sum("Annual Total (tonnes)") FROM collection_tonnage_by_round
--? percent of 2023 tonnage handled by Eastfield
/*among*/ SELECT sum("Annual Total (tonnes)") FILTER("Operating Depot"='Eastfield')/sum("Annual Total (tonnes)") FROM collection_tonnage_by_round WHERE "Reporting Year"=2023
--? Landfill tonnage by year
SELECT sum("Annual Total (tonnes)") FROM collection_tonnage_by_round WHERE "Treatment Route"='Landfill' GROUP BY "Reporting Year"
--? Did we collect more glass in 2024 than 2023?
/*among*/ SELECT sum("Annual Total (tonnes)") FROM collection_tonnage_by_round WHERE "Waste Stream"='Glass' AND "Reporting Year">2022 GROUP BY "Reporting Year"
--? monthly tonnage for 2024
SELECT unnest([sum("Jan"),sum("Feb"),sum("Mar"),sum("Apr"),sum("May"),sum("Jun"),sum("Jul"),sum("Aug"),sum("Sep"),sum("Oct"),sum("Nov"),sum("Dec")]) FROM collection_tonnage_by_round WHERE "Reporting Year"=2024
SELECT sum("Jan"),sum("Feb"),sum("Mar"),sum("Apr"),sum("May"),sum("Jun"),sum("Jul"),sum("Aug"),sum("Sep"),sum("Oct"),sum("Nov"),sum("Dec") FROM collection_tonnage_by_round WHERE "Reporting Year"=2024
--? 5 heaviest rounds in 2024
SELECT "Round Ref" FROM collection_tonnage_by_round WHERE "Reporting Year"=2024 GROUP BY 1 ORDER BY sum("Annual Total (tonnes)") DESC LIMIT 5
--? Which depot collects the least garden waste?
/*first*/ SELECT "Operating Depot" FROM collection_tonnage_by_round WHERE "Waste Stream"='Garden' GROUP BY 1 ORDER BY sum("Annual Total (tonnes)")
--? How many tonnes did we collect in 2024? >> by type of waste
SELECT sum("Annual Total (tonnes)") FROM collection_tonnage_by_round WHERE "Reporting Year"=2024 GROUP BY "Waste Stream"
--? garden waste June 2024 >> and July?
SELECT sum("Jul") FROM collection_tonnage_by_round WHERE "Reporting Year"=2024 AND "Waste Stream"='Garden'
--? Glass collected in 2023 >> just Castle ward
SELECT sum("Annual Total (tonnes)") FROM collection_tonnage_by_round WHERE "Reporting Year"=2023 AND "Waste Stream"='Glass' AND "Ward Name"='Castle'
--? How many missed bins did we have in December?
--? disposal cost per tonne
