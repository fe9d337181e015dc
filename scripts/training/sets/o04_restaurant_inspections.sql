-- today: 2025-04-04
CREATE TABLE establishments AS SELECT 'FA'||(20000+i) AS facility_id,['Golden','Blue','Lucky','Little','Royal','Sunny','Old Town','Harbor','Maple','Corner','Urban','Happy','Silver','Red','Green'][1+i%15]||' '||['Spoon','Garden','Table','Oven','Lantern','Fork','Pantry','Kettle','Plate','Basket','Skillet','Door'][1+i//15] AS "DBA Name",pick(i,'t',['Restaurant','Restaurant','Grocery Store','Bakery','Food Truck','Bar']) AS "Facility Type",pick(i,'c',['American','Mexican','Chinese','Italian','Indian','Thai','Japanese']) AS Cuisine,pick(i,'n',['Downtown','Riverside','Northgate','West End','University','Lakeview']) AS Neighborhood,pick(i,'r',['High','Medium','Low']) AS "Risk Category",CASE WHEN "Facility Type" IN ('Restaurant','Bar') THEN num(i,'s',12,220) END AS Seats FROM range(0,180) t(i);
CREATE TABLE _n AS SELECT i,'FA'||(20000+num(i,'f',0,171)) AS f,DATE '2022-01-03'+num(i,'d',0,1183)::INT AS d,floor(rnd(i,'v')**1.8*6)::INT AS nv FROM range(1,1101) t(i);
CREATE TABLE violations AS SELECT 500000+i AS inspection_id,'V'||(10+k) AS violation_code,['Improper cold holding','Inadequate handwashing','Evidence of rodents','Cross contamination','Dirty floors or walls','Missing food labels','Plumbing in disrepair','No thermometer'][k] AS violation_description,CASE WHEN k<5 THEN 'Y' ELSE 'N' END AS critical_flag,CASE WHEN k<5 THEN num(i*10+k,'p',6,10) ELSE num(i*10+k,'p',1,4) END AS points_deducted,CASE WHEN rnd(i*10+k,'c')<.4 THEN 'Yes' ELSE 'No' END AS corrected_on_site FROM _n,range(1,9) t(k) WHERE rnd(i*10+k,'k')<nv/8*[1.4,1,.5,.7,1.7,1.1,.8,.6][k];
CREATE TABLE inspections AS SELECT 500000+i AS inspection_id,f AS facility_id,d AS inspection_date,pick(i,'t',['Routine','Routine','Complaint','Follow-up','Licensing']) AS inspection_type,pick(i,'i',['M. Alvarez','T. Nguyen','R. Okafor','S. Patel','J. Brandt']) AS inspector,(100-coalesce(pts,0))::INT AS score,CASE WHEN score>=90 THEN 'A' WHEN score>=80 THEN 'B' ELSE 'C' END AS grade,CASE WHEN score>=80 THEN 'Pass' ELSE 'Fail' END AS result,CASE WHEN score<80 THEN num(i,'m',3,20)*50 ELSE 0 END AS fine_amount,CASE WHEN score<80 THEN d+num(i,'r',5,30)::INT END AS reinspection_due FROM _n LEFT JOIN (SELECT inspection_id-500000 AS i,sum(points_deducted) AS pts FROM violations GROUP BY 1) USING(i) ORDER BY i;
--? how many inspections in 2024
SELECT count(*) FROM inspections JOIN establishments USING(facility_id) WHERE year(inspection_date)=2024
--? average score by cuisine
SELECT avg(score) FROM inspections JOIN establishments USING(facility_id) GROUP BY Cuisine
--? most common violation
/*first*/ SELECT violation_description FROM violations JOIN inspections USING(inspection_id) JOIN establishments USING(facility_id) GROUP BY 1 ORDER BY count(*) DESC
--? failed inspections by neighborhood
SELECT count(*) FROM inspections JOIN establishments USING(facility_id) WHERE result='Fail' GROUP BY Neighborhood
--? total fines last year
SELECT sum(fine_amount) FROM inspections JOIN establishments USING(facility_id) WHERE year(inspection_date)=2024
--? when was Golden Spoon last inspected
SELECT max(inspection_date) FROM inspections JOIN establishments USING(facility_id) WHERE "DBA Name"='Golden Spoon'
/*first*/ SELECT inspection_date FROM inspections JOIN establishments USING(facility_id) WHERE "DBA Name"='Golden Spoon' ORDER BY 1 DESC
--? number of food trucks
SELECT count(*) FROM establishments WHERE "Facility Type"='Food Truck'
--? which inspector did the most inspections
/*first*/ SELECT inspector FROM inspections JOIN establishments USING(facility_id) GROUP BY 1 ORDER BY count(*) DESC
--? critical violations this year
SELECT count(*) FROM violations JOIN inspections USING(inspection_id) JOIN establishments USING(facility_id) WHERE critical_flag='Y' AND year(inspection_date)=2025
--? 5 places with the worst average score
SELECT "DBA Name" FROM inspections JOIN establishments USING(facility_id) GROUP BY 1 ORDER BY avg(score) LIMIT 5
--? grade breakdown
SELECT count(*) FROM inspections JOIN establishments USING(facility_id) GROUP BY grade
--? How many rodent violations were found in Downtown?
SELECT count(*) FROM violations JOIN inspections USING(inspection_id) JOIN establishments USING(facility_id) WHERE violation_description='Evidence of rodents' AND Neighborhood='Downtown'
--? complaint inspections at bakeries
SELECT count(*) FROM inspections JOIN establishments USING(facility_id) WHERE inspection_type='Complaint' AND "Facility Type"='Bakery'
SELECT inspection_id FROM inspections JOIN establishments USING(facility_id) WHERE inspection_type='Complaint' AND "Facility Type"='Bakery'
--? lowest score for a high risk establishment
SELECT min(score) FROM inspections JOIN establishments USING(facility_id) WHERE "Risk Category"='High'
/*first*/ SELECT "DBA Name",score FROM inspections JOIN establishments USING(facility_id) WHERE "Risk Category"='High' ORDER BY score
--? fail rate by facility type
SELECT avg((result='Fail')::INT) FROM inspections JOIN establishments USING(facility_id) GROUP BY "Facility Type"
--? violations per inspection
SELECT (SELECT count(*) FROM violations)/count(*) FROM inspections
--? what % of violations get corrected on site
/*among*/ SELECT avg((corrected_on_site='Yes')::INT) FROM violations
--? routine vs complaint average score
/*among*/ SELECT avg(score) FROM inspections JOIN establishments USING(facility_id) WHERE inspection_type IN ('Routine','Complaint') GROUP BY inspection_type
--? fines 2024 compared with 2023
/*among*/ SELECT sum(fine_amount) FROM inspections JOIN establishments USING(facility_id) WHERE year(inspection_date) IN (2023,2024) GROUP BY year(inspection_date)
/*among*/ SELECT sum(fine_amount) FILTER(year(inspection_date)=2024)-sum(fine_amount) FILTER(year(inspection_date)=2023) FROM inspections JOIN establishments USING(facility_id)
/*among*/ SELECT sum(fine_amount) FILTER(year(inspection_date)=2024)/sum(fine_amount) FILTER(year(inspection_date)=2023)-1 FROM inspections JOIN establishments USING(facility_id)
--? pass rate by year
SELECT avg((result='Pass')::INT) FROM inspections JOIN establishments USING(facility_id) GROUP BY year(inspection_date)
--? which establishments have never been inspected
SELECT "DBA Name" FROM establishments ANTI JOIN inspections USING(facility_id)
--? how many places failed more than once
SELECT count(*) FROM (SELECT 1 FROM inspections JOIN establishments USING(facility_id) WHERE result='Fail' GROUP BY facility_id HAVING count(*)>1)
--? average days from inspection to reinspection due date
SELECT avg(reinspection_due-inspection_date) FROM inspections JOIN establishments USING(facility_id)
--? how many inspections had no violations
SELECT count(*) FROM inspections ANTI JOIN violations USING(inspection_id)
--? how many inspections in 2024 >> how many of those failed
SELECT count(*) FROM inspections JOIN establishments USING(facility_id) WHERE year(inspection_date)=2024 AND result='Fail'
--? average score by cuisine >> by inspector instead
SELECT avg(score) FROM inspections JOIN establishments USING(facility_id) GROUP BY inspector
--? total fines last year >> Riverside only
SELECT sum(fine_amount) FROM inspections JOIN establishments USING(facility_id) WHERE year(inspection_date)=2024 AND Neighborhood='Riverside'
--? how many fines are still unpaid
--? who owns Lucky Garden
--? food poisoning cases by cuisine
