-- today: 2025-01-09
-- weight: 3
-- offers: false
CREATE TABLE _b AS SELECT i, num(i//6,'b',15,160)*(0.5+rnd(i,'k')) AS b FROM range(0,216) t(i);
CREATE TABLE _m AS SELECT i, list_transform(range(1,13), lambda m: round(b*(0.75+rnd(i*100+m,'m')*0.5)*[0.8,0.8,0.95,1,1,1.05,1,0.9,1.05,1.15,1.35,1.1][m])::INT) AS v FROM _b;
CREATE TABLE pallet_volumes_2024 AS SELECT 'C'||(210+i//6) AS "Acct", ['Amber','Beacon','Cedar','Delta','Elm','Falcon','Globe','Heron','Ivy'][1+i//6%9]||' '||['Foods','Plastics','Timber','Pharma'][1+i//54] AS "Customer", ['Grocery','Industrial','Construction','Healthcare'][1+i//54] AS "Sector", ['Northampton','Wakefield','Avonmouth'][1+i%3] AS "Depot", ['Next Day','Economy'][1+i//3%2] AS "Service", pick(i//6,'am',['Helen Voss','Rob Tranter','Imran Malik','Jo Carver']) AS "Account Manager", round(38+rnd(i,'r')*14+(1-i//3%2)*12,2) AS "Rate per Pallet", v[1] AS "Jan-24", v[2] AS "Feb-24", v[3] AS "Mar-24", v[4] AS "Apr-24", v[5] AS "May-24", v[6] AS "Jun-24", v[7] AS "Jul-24", v[8] AS "Aug-24", v[9] AS "Sep-24", v[10] AS "Oct-24", v[11] AS "Nov-24", v[12] AS "Dec-24", list_sum(v)::INT AS "Total Pallets 2024", round(list_sum(v)*(0.75+rnd(i//6,'ly')*0.4))::INT AS "Total Pallets 2023", round(list_sum(v)*(0.9+rnd(i,'bu')*0.25),-1)::INT AS "Budget Pallets 2024" FROM _m;
--? How many pallets did we ship last month?
SELECT sum("Dec-24") FROM pallet_volumes_2024
--? 2024 pallets by depot
SELECT sum("Total Pallets 2024") FROM pallet_volumes_2024 GROUP BY Depot
--? Cedar Foods pallets in March
SELECT sum("Mar-24") FROM pallet_volumes_2024 WHERE Customer='Cedar Foods'
--? average rate by service
SELECT avg("Rate per Pallet") FROM pallet_volumes_2024 GROUP BY Service
SELECT sum("Rate per Pallet"*"Total Pallets 2024")/sum("Total Pallets 2024") FROM pallet_volumes_2024 GROUP BY Service
--? How many customers does Helen have?
SELECT count(DISTINCT Customer) FROM pallet_volumes_2024 WHERE "Account Manager"='Helen Voss'
--? Wakefield pallets in Q4
SELECT sum("Oct-24"+"Nov-24"+"Dec-24") FROM pallet_volumes_2024 WHERE Depot='Wakefield'
--? budget by sector
SELECT sum("Budget Pallets 2024") FROM pallet_volumes_2024 GROUP BY Sector
--? Who's our biggest shipper?
/*first*/ SELECT Customer FROM pallet_volumes_2024 GROUP BY 1 ORDER BY sum("Total Pallets 2024") DESC
--? Who looks after Globe Timber?
SELECT DISTINCT "Account Manager" FROM pallet_volumes_2024 WHERE Customer='Globe Timber'
--? How much freight went overnight in June?
SELECT sum("Jun-24") FROM pallet_volumes_2024 WHERE Service='Next Day'
--? what do we charge Heron Pharma on average
SELECT avg("Rate per Pallet") FROM pallet_volumes_2024 WHERE Customer='Heron Pharma'
SELECT sum("Rate per Pallet"*"Total Pallets 2024")/sum("Total Pallets 2024") FROM pallet_volumes_2024 WHERE Customer='Heron Pharma'
--? Which site was quietest in August?
/*first*/ SELECT Depot FROM pallet_volumes_2024 GROUP BY 1 ORDER BY sum("Aug-24")
--? What share of 2024 pallets went economy?
/*among*/ SELECT sum("Total Pallets 2024") FILTER(Service='Economy')/sum("Total Pallets 2024") FROM pallet_volumes_2024
--? What percent of budget did we hit?
/*among*/ SELECT sum("Total Pallets 2024")/sum("Budget Pallets 2024") FROM pallet_volumes_2024
--? Grocery as a share of November pallets
/*among*/ SELECT sum("Nov-24") FILTER(Sector='Grocery')/sum("Nov-24") FROM pallet_volumes_2024
--? pallets by month
SELECT sum(v) FROM (UNPIVOT pallet_volumes_2024 ON COLUMNS('-24$') INTO NAME m VALUE v) GROUP BY m
SELECT sum(COLUMNS('-24$')) FROM pallet_volumes_2024
--? How much did we grow from 2023 to 2024?
/*among*/ SELECT sum("Total Pallets 2024")/sum("Total Pallets 2023")-1 FROM pallet_volumes_2024
/*among*/ SELECT sum("Total Pallets 2024")-sum("Total Pallets 2023") FROM pallet_volumes_2024
/*among*/ SELECT sum("Total Pallets 2024"),sum("Total Pallets 2023") FROM pallet_volumes_2024
--? Was December busier than November?
/*among*/ SELECT sum("Dec-24"),sum("Nov-24") FROM pallet_volumes_2024
/*among*/ SELECT sum("Dec-24")-sum("Nov-24") FROM pallet_volumes_2024
--? Top 5 customers in October
SELECT Customer FROM pallet_volumes_2024 GROUP BY 1 ORDER BY sum("Oct-24") DESC LIMIT 5
--? Which sector shipped most in 2023?
/*first*/ SELECT Sector FROM pallet_volumes_2024 GROUP BY 1 ORDER BY sum("Total Pallets 2023") DESC
--? How many pallets did we ship last month? >> by account manager
SELECT sum("Dec-24") FROM pallet_volumes_2024 GROUP BY "Account Manager"
--? Cedar Foods pallets in March >> and April?
SELECT sum("Apr-24") FROM pallet_volumes_2024 WHERE Customer='Cedar Foods'
--? 2024 pallets by depot >> next day only
SELECT sum("Total Pallets 2024") FROM pallet_volumes_2024 WHERE Service='Next Day' GROUP BY Depot
--? How many pallets were damaged?
--? pallets in March 2023
