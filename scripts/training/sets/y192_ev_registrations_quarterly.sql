-- today: 2024-10-21
-- weight: 3
CREATE TABLE _a AS SELECT *,q*100+k AS j,floor(b*(1-q*0.004)*(0.99+0.02*rnd(j,'p')))::INT AS p,floor(b*(0.2+0.3*rnd(k,'d'))*(1-q*0.011))::INT AS d,floor(b*(0.02+q*0.003)*(0.7+0.6*rnd(k,'h')))::INT AS h,floor(b*(0.002+q*q*0.00014)*(0.4+1.4*rnd(k,'e')))::INT AS e,floor(b*(0.02+0.012*rnd(j,'n')))::INT AS nw,floor(b*(0.0003+q*0.00011)*(0.4+1.2*rnd(k,'c')))::INT AS ch FROM range(23) r(q),(VALUES (1,'Alder',212000),(2,'Benton',88000),(3,'Clearwater',46000),(4,'Douglas',131000),(5,'Elk River',19000),(6,'Franklin',305000),(7,'Granite',27000),(8,'Huron',64000),(9,'Jasper',39000),(10,'Kittredge',152000),(11,'Lake',73000),(12,'Monroe',104000)) t(k,co,b);
CREATE TABLE vehicles_by_fuel AS SELECT 2019+q//4 AS "year",'Q'||(1+q%4) AS "quarter",coalesce(co,'Statewide') AS county,sum(p)::INT AS gasoline,sum(d)::INT AS diesel,sum(h)::INT AS hybrid,sum(e)::INT AS electric,sum(p+d+h+e)::INT AS total_registered,sum(nw)::INT AS new_registrations,sum(ch)::INT AS public_chargers FROM _a GROUP BY q,ROLLUP(co) ORDER BY 1,2,co NULLS LAST;
--? How many electric vehicles are registered?
SELECT electric FROM vehicles_by_fuel WHERE county='Statewide' AND year=2024 AND quarter='Q3'
--? new registrations in 2023
SELECT sum(new_registrations) FROM vehicles_by_fuel WHERE county='Statewide' AND year=2023
--? Public chargers by county
SELECT public_chargers FROM vehicles_by_fuel WHERE county<>'Statewide' AND year=2024 AND quarter='Q3'
--? Hybrids in Douglas in Q2 2022
SELECT hybrid FROM vehicles_by_fuel WHERE county='Douglas' AND year=2022 AND quarter='Q2'
--? How many vehicles were registered at the end of 2021?
SELECT total_registered FROM vehicles_by_fuel WHERE county='Statewide' AND year=2021 AND quarter='Q4'
--? average new registrations per quarter in Benton
SELECT avg(new_registrations) FROM vehicles_by_fuel WHERE county='Benton'
--? Vehicles by fuel type last quarter
SELECT unnest([gasoline,diesel,hybrid,electric]) FROM vehicles_by_fuel WHERE county='Statewide' AND year=2024 AND quarter='Q3'
SELECT gasoline,diesel,hybrid,electric FROM vehicles_by_fuel WHERE county='Statewide' AND year=2024 AND quarter='Q3'
--? How many cars are on the road in Franklin?
SELECT total_registered FROM vehicles_by_fuel WHERE county='Franklin' AND year=2024 AND quarter='Q3'
--? Where is EV uptake highest?
/*first*/ SELECT county FROM vehicles_by_fuel WHERE county<>'Statewide' AND year=2024 AND quarter='Q3' ORDER BY electric/total_registered DESC
--? how many places to plug in does Huron have
SELECT public_chargers FROM vehicles_by_fuel WHERE county='Huron' AND year=2024 AND quarter='Q3'
--? How many petrol cars are left?
SELECT gasoline FROM vehicles_by_fuel WHERE county='Statewide' AND year=2024 AND quarter='Q3'
--? How many cars got their first plates this year?
SELECT sum(new_registrations) FROM vehicles_by_fuel WHERE county='Statewide' AND year=2024
--? What share of vehicles are electric now?
/*among*/ SELECT electric/total_registered FROM vehicles_by_fuel WHERE county='Statewide' AND year=2024 AND quarter='Q3'
--? EVs per charger in Alder last quarter
/*among*/ SELECT electric/public_chargers FROM vehicles_by_fuel WHERE county='Alder' AND year=2024 AND quarter='Q3'
--? Franklin's share of new registrations in 2023
/*among*/ SELECT sum(new_registrations) FILTER (county='Franklin')/sum(new_registrations) FILTER (county='Statewide') FROM vehicles_by_fuel WHERE year=2023
--? Electric vehicles by quarter since 2023
SELECT electric FROM vehicles_by_fuel WHERE county='Statewide' AND year>=2023
--? How much did diesels drop from Q3 2019 to Q3 2024?
/*among*/ SELECT diesel FROM vehicles_by_fuel WHERE county='Statewide' AND year IN (2019,2024) AND quarter='Q3'
/*among*/ SELECT max(diesel)-min(diesel) FROM vehicles_by_fuel WHERE county='Statewide' AND year IN (2019,2024) AND quarter='Q3'
/*among*/ SELECT min(diesel)-max(diesel) FROM vehicles_by_fuel WHERE county='Statewide' AND year IN (2019,2024) AND quarter='Q3'
/*among*/ SELECT min(diesel)/max(diesel)-1 FROM vehicles_by_fuel WHERE county='Statewide' AND year IN (2019,2024) AND quarter='Q3'
/*among*/ SELECT 1-min(diesel)/max(diesel) FROM vehicles_by_fuel WHERE county='Statewide' AND year IN (2019,2024) AND quarter='Q3'
--? Are there more hybrids than electrics in Monroe?
/*among*/ SELECT hybrid,electric FROM vehicles_by_fuel WHERE county='Monroe' AND year=2024 AND quarter='Q3'
--? Top 3 counties for electric vehicles
SELECT county FROM vehicles_by_fuel WHERE county<>'Statewide' AND year=2024 AND quarter='Q3' ORDER BY electric DESC LIMIT 3
--? Which county had the most new registrations in 2022?
/*first*/ SELECT county FROM vehicles_by_fuel WHERE county<>'Statewide' AND year=2022 GROUP BY 1 ORDER BY sum(new_registrations) DESC
--? How many electric vehicles are registered? >> in Jasper
SELECT electric FROM vehicles_by_fuel WHERE county='Jasper' AND year=2024 AND quarter='Q3'
--? new registrations in 2023 >> by quarter
SELECT new_registrations FROM vehicles_by_fuel WHERE county='Statewide' AND year=2023
--? Public chargers by county >> how many in total?
SELECT public_chargers FROM vehicles_by_fuel WHERE county='Statewide' AND year=2024 AND quarter='Q3'
--? How many Teslas are registered?
--? average vehicle age by county
