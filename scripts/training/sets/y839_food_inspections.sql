-- today: 2025-07-03
-- weight: 3
CREATE TABLE inspections AS SELECT c_x0 AS "inspectionId", c_x1 AS "licenseNo", c_D AS "inspectionDate", c_T AS "inspectionType", c_S AS "score", c_R AS "result", c_C AS "criticalViolations", c_V AS "nonCriticalViolations", c_I AS "sanitarian", c_F AS "penaltyAssessed" FROM (SELECT 88000+i AS c_x0, num(i,'cc05_food_inspections1inspections',500,559) AS c_x1, DATE '2023-01-01'+num(i,'cc05_food_inspections2inspections',0,911)::INT AS c_D, pick(i,'cc05_food_inspections3inspections',['Routine', 'Complaint', 'Re-Inspection']) AS c_T, num(i,'cc05_food_inspections4inspections',62,100) AS c_S, if(c_S<70,'Fail','Pass') AS c_R, (100-c_S)//10 AS c_C, num(i,'cc05_food_inspections7inspections',0,6) AS c_V, pick(i,'cc05_food_inspections8inspections',['Ortiz', 'Chen', 'Baker', 'Novak']) AS c_I, if(c_S<70,c_C*150,0) AS c_F FROM range(1600) t(i));
CREATE TABLE establishments AS SELECT c_x0 AS "licenseNo", c_N AS "dbaName", c_K AS "facilityType", c_A AS "neighborhood" FROM (SELECT 500+i AS c_x0, concat(['Golden','Corner','Maple','Sunny','Union','Lakeside'][1+i%6],' ',['Spoon','Table','Pantry','Oven','Fork','Plate','Garden','Kettle','Basket','Kitchen'][1+i//6]) AS c_N, pick(i,'cc05_food_inspections2establishments',['Restaurant', 'Grocery', 'Mobile Vendor', 'Bakery']) AS c_K, pick(i,'cc05_food_inspections3establishments',['Downtown', 'Old Mill', 'Westgate']) AS c_A FROM range(60) t(i));
--? inspections last month
SELECT count(*) FROM inspections WHERE "inspectionDate">='2025-06-01'
--? inspections last month >> by inspector
SELECT count(*) FROM inspections WHERE "inspectionDate">='2025-06-01' GROUP BY "sanitarian"
--? How many failed this year?
SELECT count(*) FROM inspections WHERE "score"<70 AND year("inspectionDate")=2025
--? How many failed this year? >> and last year?
SELECT count(*) FROM inspections WHERE "score"<70 AND year("inspectionDate")=2024
--? Average score by neighborhood
SELECT avg("score") FROM inspections NATURAL JOIN establishments GROUP BY "neighborhood"
--? Average score by neighborhood >> restaurants only
SELECT avg("score") FROM inspections NATURAL JOIN establishments WHERE "facilityType" IN ('Restaurant') GROUP BY "neighborhood"
--? critical violations in 2024
SELECT sum("criticalViolations") FROM inspections WHERE year("inspectionDate")=2024
--? How many inspections did Chen do?
SELECT count(*) FROM inspections WHERE "sanitarian" IN ('Chen')
--? average score for Golden Spoon
SELECT avg("score") FROM inspections NATURAL JOIN establishments WHERE "dbaName"='Golden Spoon'
--? complaint inspections in April
SELECT count(*) FROM inspections WHERE "inspectionType" IN ('Complaint') AND year("inspectionDate")=2025 AND month("inspectionDate")=4
--? inspections by facility type
SELECT count(*) FROM inspections NATURAL JOIN establishments GROUP BY "facilityType"
--? How much have we fined people?
SELECT sum("penaltyAssessed") FROM inspections
--? How many food truck visits this year?
SELECT count(*) FROM inspections NATURAL JOIN establishments WHERE "facilityType" IN ('Mobile Vendor') AND year("inspectionDate")=2025
--? Who's the toughest grader?
/*first*/ SELECT "sanitarian" FROM inspections GROUP BY "sanitarian" ORDER BY avg("score") ASC
/*first*/ SELECT "sanitarian" FROM inspections GROUP BY "sanitarian" ORDER BY avg(CASE WHEN "score"<70 THEN 1 ELSE 0 END) DESC
--? How many times did we have to go back?
SELECT count(*) FROM inspections WHERE "inspectionType" IN ('Re-Inspection')
--? pass rate
/*among*/ SELECT avg(CASE WHEN "score">=70 THEN 1 ELSE 0 END) FROM inspections
--? failure rate for bakeries
/*among*/ SELECT avg(CASE WHEN "score"<70 THEN 1 ELSE 0 END) FROM inspections NATURAL JOIN establishments WHERE "facilityType" IN ('Bakery')
--? What share of inspections are routine?
/*among*/ SELECT avg(CASE WHEN "inspectionType" IN ('Routine') THEN 1 ELSE 0 END) FROM inspections
--? monthly inspections in 2025
SELECT count(*) FROM inspections WHERE year("inspectionDate")=2025 GROUP BY date_trunc('month',"inspectionDate")
--? Do groceries score better than restaurants?
/*among*/ SELECT avg("score") FROM inspections NATURAL JOIN establishments WHERE "facilityType" IN ('Restaurant','Grocery') GROUP BY "facilityType"
--? penalties 2023 vs 2024
/*among*/ SELECT sum("penaltyAssessed") FROM inspections WHERE year("inspectionDate") IN (2023,2024) GROUP BY year("inspectionDate")
--? Which place has the most critical violations?
/*first*/ SELECT "dbaName" FROM inspections NATURAL JOIN establishments GROUP BY "dbaName" ORDER BY sum("criticalViolations") DESC
--? lowest scoring business on average
/*first*/ SELECT "dbaName" FROM inspections NATURAL JOIN establishments GROUP BY "dbaName" ORDER BY avg("score") ASC
--? How many people got food poisoning?
--? How long does an inspection take?
