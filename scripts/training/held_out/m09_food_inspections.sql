-- today: 2025-03-04
CREATE TABLE establishments AS SELECT 41000+i AS "PERMIT NO", ['Golden','Blue','Lucky','Corner','Royal','Little','Sunny','Old Town','Happy','Urban','Green','Silver','Red','Grand','Uptown','Village'][1+i%16]||' '||['Spoon','Kitchen','Table','Garden','Grill','Oven','Plate','Pantry','Fork','House'][1+i//16] AS "DBA", pick(i,'b',['Manhattan','Brooklyn','Queens','Bronx','Staten Island']) AS "BORO", pick(i,'c',['American','Chinese','Pizza','Mexican','Japanese','Indian','Caribbean']) AS "CUISINE DESCRIPTION", num(i,'s',8,180) AS "SEATS", pick(i,'r',['Medium','High','Low']) AS "RISK LEVEL" FROM range(0,160) t(i);
CREATE TABLE inspections AS SELECT 900000+i AS "INSPECTION ID", 41000+num(i,'e',0,152) AS "PERMIT NO", DATE '2022-01-03'+num(i,'d',0,1152)::INT AS "INSPECTION DATE", pick(i,'t',['Routine','Routine','Re-inspection','Complaint','Pre-permit']) AS "INSPECTION TYPE", pick(i,'n',['R. Gomez','T. Chen','A. Brooks','M. Farouk','L. Dunn']) AS "INSPECTOR", floor(2+rnd(i,'s')**2.4*46)::INT AS "SCORE", CASE WHEN SCORE<14 THEN 'A' WHEN SCORE<28 THEN 'B' ELSE 'C' END AS "GRADE", CASE WHEN SCORE<28 THEN 'Pass' ELSE 'Fail' END AS "RESULT", SCORE//10 AS "CRITICAL VIOLATIONS", num(i,'nc',1,4) AS "NON-CRITICAL VIOLATIONS", pick(i,'v',['Cold holding','Evidence of mice','Hand washing','Unclean surfaces','Plumbing','Flies']) AS "MAIN VIOLATION", CASE WHEN SCORE>=14 THEN SCORE*num(i,'f',15,45) ELSE 0 END AS "FINE AMOUNT", CASE WHEN "FINE AMOUNT">0 AND rnd(i,'p')<0.8 THEN least("INSPECTION DATE"+num(i,'pd',3,70)::INT,DATE '2025-03-03') END AS "FINE PAID DATE" FROM range(1,1301) t(i);
--? inspections last year
SELECT count(*) FROM inspections WHERE year("INSPECTION DATE")=2024
--? how many restaurants in each borough
SELECT count(*) FROM establishments GROUP BY BORO
--? average score by cuisine
SELECT avg(SCORE) FROM inspections JOIN establishments USING("PERMIT NO") GROUP BY "CUISINE DESCRIPTION"
--? total fines in Brooklyn
SELECT sum("FINE AMOUNT") FROM inspections JOIN establishments USING("PERMIT NO") WHERE BORO='Brooklyn'
--? 5 most fined restaurants by amount
SELECT DBA,sum("FINE AMOUNT") FROM inspections JOIN establishments USING("PERMIT NO") GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? most frequent violation
/*first*/ SELECT "MAIN VIOLATION" FROM inspections GROUP BY 1 ORDER BY count(*) DESC
--? When was Lucky Garden last inspected?
/*among*/ SELECT max("INSPECTION DATE") FROM inspections JOIN establishments USING("PERMIT NO") WHERE DBA='Lucky Garden'
--? grade breakdown 2023
SELECT count(*) FROM inspections WHERE year("INSPECTION DATE")=2023 GROUP BY GRADE
--? how many inspections did Chen fail
SELECT count(*) FROM inspections WHERE INSPECTOR='T. Chen' AND RESULT='Fail'
--? critical violations at pizza places
SELECT sum("CRITICAL VIOLATIONS") FROM inspections JOIN establishments USING("PERMIT NO") WHERE "CUISINE DESCRIPTION"='Pizza'
--? how many seats does Royal Oven have
SELECT SEATS FROM establishments WHERE DBA='Royal Oven'
--? high risk establishments in Queens
SELECT count(*) FROM establishments WHERE "RISK LEVEL"='High' AND BORO='Queens'
SELECT DBA FROM establishments WHERE "RISK LEVEL"='High' AND BORO='Queens'
--? how many inspections found mice
SELECT count(*) FROM inspections WHERE "MAIN VIOLATION"='Evidence of mice'
--? total of unpaid fines
SELECT sum("FINE AMOUNT") FROM inspections WHERE "FINE PAID DATE" IS NULL
--? pass rate by borough
SELECT avg((RESULT='Pass')::INT) FROM inspections JOIN establishments USING("PERMIT NO") GROUP BY BORO
--? which inspector has the highest fail rate
/*first*/ SELECT INSPECTOR FROM inspections GROUP BY 1 ORDER BY avg((RESULT='Fail')::INT) DESC
--? fines issued 2023 vs 2024
/*among*/ SELECT sum("FINE AMOUNT") FROM inspections WHERE year("INSPECTION DATE") IN(2023,2024) GROUP BY year("INSPECTION DATE")
/*among*/ SELECT count(*) FROM inspections WHERE "FINE AMOUNT">0 AND year("INSPECTION DATE") IN(2023,2024) GROUP BY year("INSPECTION DATE")
--? what proportion of complaint inspections got an A
/*among*/ SELECT avg((GRADE='A')::INT) FROM inspections WHERE "INSPECTION TYPE"='Complaint'
--? average score over the years
SELECT avg(SCORE) FROM inspections GROUP BY year("INSPECTION DATE")
--? critical violations per inspection by risk level
SELECT avg("CRITICAL VIOLATIONS") FROM inspections JOIN establishments USING("PERMIT NO") GROUP BY "RISK LEVEL"
--? which restaurants have never been inspected
SELECT DBA FROM establishments WHERE "PERMIT NO" NOT IN(SELECT "PERMIT NO" FROM inspections)
--? how many places failed at least twice
SELECT count(*) FROM (SELECT 1 FROM inspections WHERE RESULT='Fail' GROUP BY "PERMIT NO" HAVING count(*)>=2)
--? average days to pay a fine
SELECT avg("FINE PAID DATE"-"INSPECTION DATE") FROM inspections
--? number of inspections with more critical than non-critical violations
SELECT count(*) FROM inspections WHERE "CRITICAL VIOLATIONS">"NON-CRITICAL VIOLATIONS"
--? failed inspections by type >> in the Bronx
SELECT count(*) FROM inspections JOIN establishments USING("PERMIT NO") WHERE RESULT='Fail' AND BORO='Bronx' GROUP BY "INSPECTION TYPE"
--? how many Mexican restaurants >> list them
SELECT DBA FROM establishments WHERE "CUISINE DESCRIPTION"='Mexican'
--? total fines by inspector >> this year only
SELECT sum("FINE AMOUNT") FROM inspections WHERE year("INSPECTION DATE")=2025 GROUP BY INSPECTOR
--? who owns Blue Spoon
--? average score by zip code
--? how many people got food poisoning in 2024
