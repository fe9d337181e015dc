-- today: 2024-10-07
-- weight: 3
CREATE TABLE facilities AS SELECT 'FA'||(2000+i) "FACILITY ID", ['Golden','Blue','Corner','Sunny','Royal','Little','Urban','Happy','Old Mill','Harbor','Maple','Lucky','Red Door','Silver','Garden'][1+i%15]||' '||['Grill','Diner','Bistro','Noodle House','Taqueria','Cafe','Steakhouse','Sushi','Market','Grocery','Bakery','Wheels','Street Eats','Academy'][1+i//15] "DBA NAME", CASE WHEN i<120 THEN 'Restaurant' WHEN i<150 THEN 'Retail Grocery' WHEN i<165 THEN 'Bakery' WHEN i<195 THEN 'Mobile Food Unit' ELSE 'School Cafeteria' END "PROGRAM ELEMENT", pick(i,'c',['Springfield','Ashton','Belmont','Carver','Dalton']) "FACILITY CITY", pick(i,'r',['Risk 1 (High)','Risk 2 (Medium)','Risk 3 (Low)']) "RISK CATEGORY", num(i,'f',4,14)*55 "ANNUAL PERMIT FEE" FROM range(210) t(i);
CREATE TABLE _i AS SELECT i, floor(rnd(i,'f')*210)::INT f, floor(rnd(i,'n')**1.6*(4+rnd(f,'q')*5))::INT n FROM range(1300) t(i);
CREATE TABLE violations AS SELECT 'DA'||(60000+i) "SERIAL NUMBER", 'F0'||(10+v) "VIOLATION CODE", ['Food contact surfaces not clean','Improper cold holding temperature','Floors, walls and ceilings in disrepair','Inadequate handwashing','Food not labeled or dated','Evidence of rodents or insects','No certified food manager'][v] "VIOLATION DESCRIPTION", CASE WHEN v IN (2,4,6) THEN 'Y' ELSE 'N' END "CRITICAL FLAG", CASE WHEN v IN (2,4,6) THEN 6 ELSE 2 END "POINTS", CASE WHEN rnd(i*10+j,'c')<.45 THEN 'Y' ELSE 'N' END "CORRECTED ON SITE" FROM (SELECT i,j,pick(i*10+j,'v',[1,2,3,4,5,6,7]) v FROM _i, range(9) t(j) WHERE j<n) ORDER BY 1;
CREATE TABLE inspections AS SELECT 'DA'||(60000+i) "SERIAL NUMBER", 'FA'||(2000+f) "FACILITY ID", DATE '2022-01-03'+num(i,'d',0,1001)::INT "ACTIVITY DATE", pick(i,'t',['Routine','Routine','Re-inspection','Complaint']) "SERVICE DESCRIPTION", pick(i,'e',['M. Ortiz','L. Nguyen','R. Shaw','T. Bello','S. Kim']) "INSPECTOR", 100-p "SCORE", CASE WHEN p<=10 THEN 'A' WHEN p<=20 THEN 'B' ELSE 'C' END "GRADE", CASE WHEN p<=16 THEN 'Pass' ELSE 'Fail' END "RESULT", CASE WHEN p>24 THEN 'Y' ELSE 'N' END "CLOSURE ORDERED", CASE WHEN p>16 THEN p*25 ELSE 0 END "PENALTY ASSESSED", 30+n*9+num(i,'m',0,40) "DURATION MIN" FROM (SELECT *,coalesce((SELECT sum(POINTS) FROM violations WHERE "SERIAL NUMBER"='DA'||(60000+i)),0)::INT p FROM _i) ORDER BY 3;
--? How many inspections did we do last month?
SELECT count(*) FROM inspections WHERE "ACTIVITY DATE">='2024-09-01'
--? average score by city
SELECT avg(SCORE) FROM inspections JOIN facilities USING("FACILITY ID") GROUP BY "FACILITY CITY"
--? failed inspections this year
SELECT count(*) FROM inspections WHERE RESULT='Fail' AND year("ACTIVITY DATE")=2024
--? How many high risk establishments are there?
SELECT count(*) FROM facilities WHERE "RISK CATEGORY" LIKE '%High%'
--? Total fines in 2023
SELECT sum("PENALTY ASSESSED") FROM inspections WHERE year("ACTIVITY DATE")=2023
--? inspections per inspector this year
SELECT count(*) FROM inspections WHERE year("ACTIVITY DATE")=2024 GROUP BY INSPECTOR
--? critical violations in August
SELECT count(*) FROM violations JOIN inspections USING("SERIAL NUMBER") WHERE "CRITICAL FLAG"='Y' AND strftime("ACTIVITY DATE",'%Y-%m')='2024-08'
--? Average score for Golden Grill
SELECT avg(SCORE) FROM inspections JOIN facilities USING("FACILITY ID") WHERE "DBA NAME"='Golden Grill'
--? How many places did we shut down in 2023?
SELECT count(*) FROM inspections WHERE "CLOSURE ORDERED"='Y' AND year("ACTIVITY DATE")=2023
SELECT count(DISTINCT "FACILITY ID") FROM inspections WHERE "CLOSURE ORDERED"='Y' AND year("ACTIVITY DATE")=2023
--? how many food trucks do we oversee
SELECT count(*) FROM facilities WHERE "PROGRAM ELEMENT"='Mobile Food Unit'
--? How many times have we found pests?
SELECT count(*) FROM violations WHERE "VIOLATION CODE"='F016'
SELECT count(DISTINCT "SERIAL NUMBER") FROM violations WHERE "VIOLATION CODE"='F016'
--? How long does a visit usually take?
SELECT avg("DURATION MIN") FROM inspections
SELECT median("DURATION MIN") FROM inspections
--? pass rate by type of business
SELECT avg((RESULT='Pass')::INT) FROM inspections JOIN facilities USING("FACILITY ID") GROUP BY "PROGRAM ELEMENT"
--? What percent of violations get fixed on the spot?
/*among*/ SELECT avg(("CORRECTED ON SITE"='Y')::INT) FROM violations
--? share of inspections triggered by complaints
/*among*/ SELECT avg(("SERVICE DESCRIPTION"='Complaint')::INT) FROM inspections
--? Average score by year
SELECT avg(SCORE) FROM inspections GROUP BY year("ACTIVITY DATE")
--? Do restaurants score worse than grocery stores?
/*among*/ SELECT avg(SCORE) FROM inspections JOIN facilities USING("FACILITY ID") WHERE "PROGRAM ELEMENT" IN ('Restaurant','Retail Grocery') GROUP BY "PROGRAM ELEMENT"
--? violations 2022 vs 2023
/*among*/ SELECT count(*) FROM violations JOIN inspections USING("SERIAL NUMBER") WHERE year("ACTIVITY DATE")<2024 GROUP BY year("ACTIVITY DATE")
--? What's the most common violation?
/*first*/ SELECT "VIOLATION DESCRIPTION" FROM violations GROUP BY 1 ORDER BY count(*) DESC
--? top 3 businesses by total fines
SELECT "DBA NAME" FROM inspections JOIN facilities USING("FACILITY ID") GROUP BY 1 ORDER BY sum("PENALTY ASSESSED") DESC LIMIT 3
--? failed inspections this year >> in Springfield
SELECT count(*) FROM inspections JOIN facilities USING("FACILITY ID") WHERE RESULT='Fail' AND year("ACTIVITY DATE")=2024 AND "FACILITY CITY"='Springfield'
--? Total fines in 2023 >> and 2022?
SELECT sum("PENALTY ASSESSED") FROM inspections WHERE year("ACTIVITY DATE")=2022
--? How many inspections did we do last month? >> split by grade
SELECT count(*) FROM inspections WHERE "ACTIVITY DATE">='2024-09-01' GROUP BY GRADE
--? How many people got food poisoning this year?
--? how much of the fines is still unpaid
