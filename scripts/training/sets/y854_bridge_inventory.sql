-- today: 2025-07-03
-- weight: 3
CREATE TABLE bridges AS SELECT c_x0 AS "STRUCTURE_NUMBER_008", c_C AS "COUNTY_NAME", c_O AS "OWNER_022", c_Y AS "YEAR_BUILT_027", c_A AS "AVG_DAILY_TRAFFIC_029", c_M AS "MATERIAL_043A", c_L AS "STRUCTURE_LEN_MT_049", c_B AS "BRIDGE_CONDITION", c_S AS "OPEN_CLOSED_POSTED_041", c_D AS "DATE_OF_INSPECT_090", c_K AS "TOTAL_IMP_COST_096" FROM (SELECT concat('BR',1000+i) AS c_x0, pick(i,'cc20_bridge_inventory1bridges',['Marion', 'Polk', 'Linn', 'Warren', 'Story']) AS c_C, pick(i,'cc20_bridge_inventory2bridges',['State', 'County', 'City']) AS c_O, num(i,'cc20_bridge_inventory3bridges',1925,2022) AS c_Y, num(i,'cc20_bridge_inventory4bridges',100,60000) AS c_A, pick(i,'cc20_bridge_inventory5bridges',['Concrete', 'Steel', 'Timber']) AS c_M, num(i,'cc20_bridge_inventory6bridges',8,400) AS c_L, pick(i,'cc20_bridge_inventory7bridges',['Good', 'Fair', 'Poor']) AS c_B, if(c_B='Poor',if(rnd(i,'cc20_bridge_inventory8bridges')<.2,'Closed','Posted for load'),'Open') AS c_S, DATE '2023-01-01'+num(i,'cc20_bridge_inventory9bridges',0,911)::INT AS c_D, if(c_B='Good',0,round(c_L*(2000+rnd(i,'cc20_bridge_inventory10bridges')*9000))) AS c_K FROM range(800) t(i));
--? How many bridges are in poor condition?
SELECT count(*) FROM bridges WHERE "BRIDGE_CONDITION" IN ('Poor')
--? How many bridges are in poor condition? >> by county
SELECT count(*) FROM bridges WHERE "BRIDGE_CONDITION" IN ('Poor') GROUP BY "COUNTY_NAME"
--? How many bridges were inspected last month?
SELECT count(*) FROM bridges WHERE "DATE_OF_INSPECT_090">='2025-06-01'
--? How many bridges were inspected last month? >> and in April?
SELECT count(*) FROM bridges WHERE year("DATE_OF_INSPECT_090")=2025 AND month("DATE_OF_INSPECT_090")=4
--? improvement cost in Polk
SELECT sum("TOTAL_IMP_COST_096") FROM bridges WHERE "COUNTY_NAME" IN ('Polk')
--? improvement cost in Polk >> only steel ones
SELECT sum("TOTAL_IMP_COST_096") FROM bridges WHERE "COUNTY_NAME" IN ('Polk') AND "MATERIAL_043A" IN ('Steel')
--? bridges by owner
SELECT count(*) FROM bridges GROUP BY "OWNER_022"
--? average length of concrete bridges
SELECT avg("STRUCTURE_LEN_MT_049") FROM bridges WHERE "MATERIAL_043A" IN ('Concrete')
--? How many were built before 1950?
SELECT count(*) FROM bridges WHERE "YEAR_BUILT_027"<1950
--? number of closed bridges
SELECT count(*) FROM bridges WHERE "OPEN_CLOSED_POSTED_041"='Closed'
--? average daily traffic by county
SELECT avg("AVG_DAILY_TRAFFIC_029") FROM bridges GROUP BY "COUNTY_NAME"
--? What would it cost to fix everything?
SELECT sum("TOTAL_IMP_COST_096") FROM bridges
--? How many have weight limits?
SELECT count(*) FROM bridges WHERE "OPEN_CLOSED_POSTED_041"='Posted for load'
--? How many wooden bridges do we have?
SELECT count(*) FROM bridges WHERE "MATERIAL_043A" IN ('Timber')
--? How many cars cross bad bridges each day?
SELECT sum("AVG_DAILY_TRAFFIC_029") FROM bridges WHERE "BRIDGE_CONDITION" IN ('Poor')
--? percent in good condition
/*among*/ SELECT avg(CASE WHEN "BRIDGE_CONDITION" IN ('Good') THEN 1 ELSE 0 END) FROM bridges
--? share of state bridges rated poor
/*among*/ SELECT avg(CASE WHEN "BRIDGE_CONDITION" IN ('Poor') THEN 1 ELSE 0 END) FROM bridges WHERE "OWNER_022" IN ('State')
--? Marion share of repair costs
/*among*/ SELECT sum("TOTAL_IMP_COST_096") FILTER (WHERE "COUNTY_NAME" IN ('Marion'))/sum("TOTAL_IMP_COST_096") FROM bridges
--? inspections by month this year
SELECT count(*) FROM bridges WHERE year("DATE_OF_INSPECT_090")=2025 GROUP BY date_trunc('month',"DATE_OF_INSPECT_090")
--? Are steel bridges longer than concrete on average?
/*among*/ SELECT avg("STRUCTURE_LEN_MT_049") FROM bridges WHERE "MATERIAL_043A" IN ('Concrete','Steel') GROUP BY "MATERIAL_043A"
--? Linn vs Warren poor bridges
/*among*/ SELECT count(*) FROM bridges WHERE "BRIDGE_CONDITION" IN ('Poor') AND "COUNTY_NAME" IN ('Linn','Warren') GROUP BY "COUNTY_NAME"
--? county with the biggest repair bill
/*first*/ SELECT "COUNTY_NAME" FROM bridges GROUP BY "COUNTY_NAME" ORDER BY sum("TOTAL_IMP_COST_096") DESC
--? top 3 counties by number of bridges
SELECT "COUNTY_NAME" FROM bridges GROUP BY "COUNTY_NAME" ORDER BY count(*) DESC LIMIT 3
--? toll revenue last year
--? Which inspector did the most bridges?
