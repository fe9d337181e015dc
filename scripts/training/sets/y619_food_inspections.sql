-- today: 2024-11-05
-- weight: 3
CREATE TABLE establishments AS SELECT 'PR'||(70000+i) AS "FACILITY ID", ['GOLDEN','BLUE','LUCKY','CORNER','SUNRISE','ROYAL','UNION','MAPLE','HARBOR','LITTLE','SILVER','GRAND'][i%12+1]||' '||['LOTUS','SPOON','FORK','OLIVE','LANTERN','PANTRY','SKILLET','BASKET','OVEN','TABLE'][i//12+1] AS "DBA NAME", pick(i,'t',['RESTAURANT','RETAIL GROCERY','MOBILE FOOD UNIT','BAKERY','CATERER']) "FACILITY TYPE", pick(i,'c',['AMERICAN','MEXICAN','CHINESE','ITALIAN','THAI','INDIAN']) "CUISINE DESCRIPTION", pick(i,'r',['RISK 1 (HIGH)','RISK 2 (MEDIUM)','RISK 3 (LOW)']) "RISK CATEGORY", pick(i,'y',['FAIRMONT','LAKEWOOD','ASHTON','BELL GARDENS']) "FACILITY CITY", num(i,'z',90410,90419) "FACILITY ZIP", CASE WHEN rnd(i,'a')<.9 THEN 'ACTIVE' ELSE 'INACTIVE' END "PROGRAM STATUS" FROM range(120) r(i);
CREATE TABLE _i AS SELECT i, floor(rnd(i,'f')**1.3*120)::INT f, floor(rnd(i,'n')**2*(4+f%4))::INT n FROM range(1,1301) r(i);
CREATE TABLE _v AS SELECT i, j, pick(i||'-'||j,'v',[1,2,3,4,5,6,7]) c, [1,4,4,2,7,2,1][c] p FROM _i, range(1,8) q(j) WHERE j<=n;
CREATE TABLE inspections AS SELECT 'DA'||(500000+i) "SERIAL NUMBER", 'PR'||(70000+f) "FACILITY ID", DATE '2023-01-01'+num(i,'d',0,669)::INT "ACTIVITY DATE", pick(i,'s',['ROUTINE INSPECTION','ROUTINE INSPECTION','RE-INSPECTION','COMPLAINT INVESTIGATION','PRE-OPENING']) "SERVICE DESCRIPTION", pick(i,'e',['R. ORTIZ','M. NGUYEN','T. BANKS','L. SHAH','D. KELLER']) "ENVIRONMENTAL HEALTH SPECIALIST", 100-coalesce(pts,0)::INT SCORE, CASE WHEN SCORE>=90 THEN 'A' WHEN SCORE>=80 THEN 'B' ELSE 'C' END GRADE, CASE WHEN SCORE<87 THEN 'FAIL' WHEN SCORE<93 THEN 'PASS W/ CONDITIONS' ELSE 'PASS' END "RESULT", CASE WHEN SCORE<82 THEN 'Y' ELSE 'N' END "PERMIT SUSPENDED", num(i,'m',25,110)+n*8 "TIME ON SITE (MIN)" FROM _i LEFT JOIN (SELECT i,sum(p) pts FROM _v GROUP BY i) USING(i) ORDER BY i;
CREATE TABLE violations AS SELECT 'DA'||(500000+i) "SERIAL NUMBER", ['F044','F007','F006','F014','F023','F027','F052'][c] "VIOLATION CODE", ['FLOORS, WALLS AND CEILINGS NOT CLEAN','IMPROPER COLD HOLDING TEMPERATURES','INADEQUATE HANDWASHING FACILITIES','FOOD CONTACT SURFACES NOT SANITIZED','EVIDENCE OF RODENTS','FOOD NOT PROTECTED FROM CONTAMINATION','NO CERTIFIED MANAGER ON DUTY'][c] "VIOLATION DESCRIPTION", CASE WHEN p>=4 THEN 'CRITICAL' ELSE 'NOT CRITICAL' END "CRITICAL FLAG", p "POINTS DEDUCTED", CASE WHEN rnd(i||'-'||j,'cos')<.4 THEN 'Y' ELSE 'N' END "CORRECTED ON SITE" FROM _v;
--? How many inspections did we do last month?
SELECT count(*) FROM inspections WHERE "ACTIVITY DATE">='2024-10-01'
--? average score by cuisine
SELECT avg(SCORE) FROM inspections JOIN establishments USING("FACILITY ID") GROUP BY "CUISINE DESCRIPTION"
--? failed inspections this year
SELECT count(*) FROM inspections WHERE RESULT='FAIL' AND year("ACTIVITY DATE")=2024
--? How many high risk places are in Lakewood?
SELECT count(*) FROM establishments WHERE "RISK CATEGORY" LIKE '%HIGH%' AND "FACILITY CITY"='LAKEWOOD'
SELECT count(*) FROM establishments WHERE "RISK CATEGORY" LIKE '%HIGH%' AND "FACILITY CITY"='LAKEWOOD' AND "PROGRAM STATUS"='ACTIVE'
--? critical violations in 2023
SELECT count(*) FROM violations JOIN inspections USING("SERIAL NUMBER") WHERE "CRITICAL FLAG"='CRITICAL' AND year("ACTIVITY DATE")=2023
--? Inspections per inspector
SELECT count(*) FROM inspections GROUP BY "ENVIRONMENTAL HEALTH SPECIALIST"
--? When was Golden Lotus last inspected?
SELECT max("ACTIVITY DATE") FROM inspections JOIN establishments USING("FACILITY ID") WHERE "DBA NAME"='GOLDEN LOTUS'
--? number of complaint visits this year
SELECT count(*) FROM inspections WHERE "SERVICE DESCRIPTION" LIKE 'COMPLAINT%' AND year("ACTIVITY DATE")=2024
--? How many times did we find rats or mice?
SELECT count(*) FROM violations WHERE "VIOLATION CODE"='F023'
SELECT count(DISTINCT "SERIAL NUMBER") FROM violations WHERE "VIOLATION CODE"='F023'
--? how many food trucks do we have
SELECT count(*) FROM establishments WHERE "FACILITY TYPE" LIKE 'MOBILE%'
SELECT count(*) FROM establishments WHERE "FACILITY TYPE" LIKE 'MOBILE%' AND "PROGRAM STATUS"='ACTIVE'
--? How long does a visit usually take?
SELECT avg("TIME ON SITE (MIN)") FROM inspections
SELECT median("TIME ON SITE (MIN)") FROM inspections
--? how many shutdowns this year
SELECT count(*) FROM inspections WHERE "PERMIT SUSPENDED"='Y' AND year("ACTIVITY DATE")=2024
SELECT count(DISTINCT "FACILITY ID") FROM inspections WHERE "PERMIT SUSPENDED"='Y' AND year("ACTIVITY DATE")=2024
--? Fail rate by city
SELECT avg((RESULT='FAIL')::INT) FROM inspections JOIN establishments USING("FACILITY ID") GROUP BY "FACILITY CITY"
--? what percent of inspections get an A
/*among*/ SELECT avg((GRADE='A')::INT) FROM inspections
--? What share of violations get fixed on the spot?
/*among*/ SELECT avg(("CORRECTED ON SITE"='Y')::INT) FROM violations
--? monthly inspections 2024
SELECT count(*) FROM inspections WHERE year("ACTIVITY DATE")=2024 GROUP BY month("ACTIVITY DATE")
--? Do bakeries score better than restaurants?
/*among*/ SELECT avg(SCORE) FROM inspections JOIN establishments USING("FACILITY ID") WHERE "FACILITY TYPE" IN ('BAKERY','RESTAURANT') GROUP BY "FACILITY TYPE"
--? violations Q3 vs Q2 this year
/*among*/ SELECT count(*) FROM violations JOIN inspections USING("SERIAL NUMBER") WHERE "ACTIVITY DATE" BETWEEN '2024-04-01' AND '2024-09-30' GROUP BY quarter("ACTIVITY DATE")
--? What's the most common violation?
/*first*/ SELECT "VIOLATION DESCRIPTION" FROM violations GROUP BY 1 ORDER BY count(*) DESC
--? which business has the worst average score
/*first*/ SELECT "DBA NAME" FROM inspections JOIN establishments USING("FACILITY ID") GROUP BY 1 ORDER BY avg(SCORE)
--? How many inspections did we do last month? >> how many of those were routine
SELECT count(*) FROM inspections WHERE "ACTIVITY DATE">='2024-10-01' AND "SERVICE DESCRIPTION" LIKE 'ROUTINE%'
--? critical violations in 2023 >> and this year?
SELECT count(*) FROM violations JOIN inspections USING("SERIAL NUMBER") WHERE "CRITICAL FLAG"='CRITICAL' AND year("ACTIVITY DATE")=2024
--? average score by cuisine >> Fairmont only
SELECT avg(SCORE) FROM inspections JOIN establishments USING("FACILITY ID") WHERE "FACILITY CITY"='FAIRMONT' GROUP BY "CUISINE DESCRIPTION"
--? How much did we collect in fines?
--? how many people got food poisoning last year
