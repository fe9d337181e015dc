-- today: 2025-03-04
-- weight: 3
CREATE TABLE schools AS SELECT 300+i "Site ID", ['Lincoln','Cedar Hill','Franklin','Lakeview','Monroe','Pinecrest','Roosevelt','Sunnyside','Westfield','Jefferson'][i] AS School, ['Elementary','Elementary','Middle','Elementary','High','Elementary','Middle','Elementary','High','Middle'][i] AS Level, num(i,'e',280,520)*CASE Level WHEN 'High' THEN 3 WHEN 'Middle' THEN 2 ELSE 1 END AS Enrollment, pick(i,'k',['On-site','Satellite']) AS "Kitchen Type" FROM range(1,11) t(i);
CREATE TABLE meal_counts AS SELECT dt AS "Serve Date", "Site ID", ml AS Meal, CASE ml WHEN 'Lunch' THEN pick(dt,'l',['Cheese Pizza','Chicken Tenders','Beef Tacos','Pasta Bake','Turkey Sub','Bean Chili']) ELSE pick(dt,'b',['Cereal','Pancakes','Egg Muffin']) END AS Entree, (b*(.35+.3*rnd("Site ID",'f')))::INT AS Free, (b*(.06+.04*rnd(j,'r')))::INT AS Reduced, (b*(.3+.1*rnd(j,'p')))::INT AS Paid, Free+Reduced+Paid AS "Total Served", ("Total Served"*(1.01+.14*rnd(j,'x')))::INT AS "Portions Prepared", "Portions Prepared"-"Total Served" AS Leftover, round("Portions Prepared"*CASE ml WHEN 'Lunch' THEN 1.6 ELSE .9 END*(.85+.3*rnd(j,'c')),2) AS "Food Cost", round((Free*4.43+Reduced*4.03+Paid*.42)*CASE ml WHEN 'Lunch' THEN 1 ELSE .55 END,2) AS "Fed Reimb", round(Paid*CASE ml WHEN 'Lunch' THEN 3.25 ELSE 1.75 END,2) AS "Cash Sales" FROM (SELECT *,dt::VARCHAR||ml||"Site ID" j,Enrollment*CASE ml WHEN 'Lunch' THEN .65 ELSE .27 END*(.85+.3*rnd(j,'b')) b FROM schools,(SELECT DATE '2024-09-03'+k::INT dt FROM range(179) t(k)),(VALUES ('Breakfast'),('Lunch')) v(ml)) WHERE isodow(dt)<6 AND dt NOT BETWEEN '2024-12-23' AND '2025-01-03' ORDER BY 1,2,3;
--? How many meals did we serve last month?
SELECT sum("Total Served") FROM meal_counts JOIN schools USING("Site ID") WHERE strftime("Serve Date",'%Y-%m')='2025-02'
--? lunches by school in January
SELECT sum("Total Served") FROM meal_counts JOIN schools USING("Site ID") WHERE Meal='Lunch' AND strftime("Serve Date",'%Y-%m')='2025-01' GROUP BY School
--? Total food cost
SELECT sum("Food Cost") FROM meal_counts JOIN schools USING("Site ID")
--? free meals served in October
SELECT sum(Free) FROM meal_counts JOIN schools USING("Site ID") WHERE strftime("Serve Date",'%Y-%m')='2024-10'
--? How many breakfasts does Lincoln serve on an average day?
SELECT avg("Total Served") FROM meal_counts JOIN schools USING("Site ID") WHERE School='Lincoln' AND Meal='Breakfast'
--? cash sales at high schools
SELECT sum("Cash Sales") FROM meal_counts JOIN schools USING("Site ID") WHERE Level='High'
--? How many students are enrolled in total?
SELECT sum(Enrollment) FROM schools
--? Federal reimbursement for December
SELECT sum("Fed Reimb") FROM meal_counts JOIN schools USING("Site ID") WHERE strftime("Serve Date",'%Y-%m')='2024-12'
--? leftovers by entree
SELECT sum(Leftover) FROM meal_counts JOIN schools USING("Site ID") GROUP BY Entree
--? How many elementary schools are there?
SELECT count(*) FROM schools WHERE Level='Elementary'
--? reduced price lunches at Franklin
SELECT sum(Reduced) FROM meal_counts JOIN schools USING("Site ID") WHERE School='Franklin' AND Meal='Lunch'
--? How much went in the trash in February?
SELECT sum(Leftover) FROM meal_counts JOIN schools USING("Site ID") WHERE strftime("Serve Date",'%Y-%m')='2025-02'
--? What has the government paid us back so far?
SELECT sum("Fed Reimb") FROM meal_counts JOIN schools USING("Site ID")
--? What percent of meals are free?
/*among*/ SELECT sum(Free)/sum("Total Served") FROM meal_counts JOIN schools USING("Site ID")
--? food cost per lunch served
/*among*/ SELECT sum("Food Cost")/sum("Total Served") FROM meal_counts JOIN schools USING("Site ID") WHERE Meal='Lunch'
/*among*/ SELECT avg("Food Cost"/"Total Served") FROM meal_counts JOIN schools USING("Site ID") WHERE Meal='Lunch'
--? Share of prepared portions left over, by school
SELECT sum(Leftover)/sum("Portions Prepared") FROM meal_counts JOIN schools USING("Site ID") GROUP BY School
SELECT avg(Leftover/"Portions Prepared") FROM meal_counts JOIN schools USING("Site ID") GROUP BY School
--? What share of meals served are breakfasts?
/*among*/ SELECT (SELECT sum("Total Served") FROM meal_counts JOIN schools USING("Site ID") WHERE Meal='Breakfast')/(SELECT sum("Total Served") FROM meal_counts JOIN schools USING("Site ID"))
--? meals served by month
SELECT sum("Total Served") FROM meal_counts JOIN schools USING("Site ID") GROUP BY date_trunc('month',"Serve Date")
--? Did food cost go up from January to February?
/*among*/ SELECT (SELECT sum("Food Cost") FROM meal_counts JOIN schools USING("Site ID") WHERE strftime("Serve Date",'%Y-%m')='2025-02'), (SELECT sum("Food Cost") FROM meal_counts JOIN schools USING("Site ID") WHERE strftime("Serve Date",'%Y-%m')='2025-01')
/*among*/ SELECT (SELECT sum("Food Cost") FROM meal_counts JOIN schools USING("Site ID") WHERE strftime("Serve Date",'%Y-%m')='2025-02')-(SELECT sum("Food Cost") FROM meal_counts JOIN schools USING("Site ID") WHERE strftime("Serve Date",'%Y-%m')='2025-01')
/*among*/ SELECT (SELECT sum("Food Cost") FROM meal_counts JOIN schools USING("Site ID") WHERE strftime("Serve Date",'%Y-%m')='2025-02')/(SELECT sum("Food Cost") FROM meal_counts JOIN schools USING("Site ID") WHERE strftime("Serve Date",'%Y-%m')='2025-01')-1
--? Monroe vs Westfield cash sales
/*among*/ SELECT (SELECT sum("Cash Sales") FROM meal_counts JOIN schools USING("Site ID") WHERE School='Monroe'), (SELECT sum("Cash Sales") FROM meal_counts JOIN schools USING("Site ID") WHERE School='Westfield')
/*among*/ SELECT (SELECT sum("Cash Sales") FROM meal_counts JOIN schools USING("Site ID") WHERE School='Monroe')-(SELECT sum("Cash Sales") FROM meal_counts JOIN schools USING("Site ID") WHERE School='Westfield')
--? Do we serve more on average with pizza or tacos?
/*among*/ SELECT (SELECT avg("Total Served") FROM meal_counts JOIN schools USING("Site ID") WHERE Entree='Cheese Pizza'), (SELECT avg("Total Served") FROM meal_counts JOIN schools USING("Site ID") WHERE Entree='Beef Tacos')
/*among*/ SELECT (SELECT avg("Total Served") FROM meal_counts JOIN schools USING("Site ID") WHERE Entree='Cheese Pizza')-(SELECT avg("Total Served") FROM meal_counts JOIN schools USING("Site ID") WHERE Entree='Beef Tacos')
/*among*/ SELECT (SELECT sum("Total Served")/count(DISTINCT "Serve Date") FROM meal_counts JOIN schools USING("Site ID") WHERE Entree='Cheese Pizza'), (SELECT sum("Total Served")/count(DISTINCT "Serve Date") FROM meal_counts JOIN schools USING("Site ID") WHERE Entree='Beef Tacos')
/*among*/ SELECT (SELECT sum("Total Served")/count(DISTINCT "Serve Date") FROM meal_counts JOIN schools USING("Site ID") WHERE Entree='Cheese Pizza')-(SELECT sum("Total Served")/count(DISTINCT "Serve Date") FROM meal_counts JOIN schools USING("Site ID") WHERE Entree='Beef Tacos')
--? Which school serves the most meals?
/*first*/ SELECT School FROM meal_counts JOIN schools USING("Site ID") GROUP BY School ORDER BY sum("Total Served") DESC LIMIT 1
--? top 3 schools by food cost last month
SELECT School FROM meal_counts JOIN schools USING("Site ID") WHERE strftime("Serve Date",'%Y-%m')='2025-02' GROUP BY School ORDER BY sum("Food Cost") DESC LIMIT 3
--? Which school has the highest share of free meals?
/*first*/ SELECT School FROM meal_counts JOIN schools USING("Site ID") GROUP BY School ORDER BY sum(Free)/sum("Total Served") DESC LIMIT 1
--? smallest school by enrollment
/*first*/ SELECT School FROM schools ORDER BY Enrollment LIMIT 1
--? How many meals did we serve last month? >> middle schools only
SELECT sum("Total Served") FROM meal_counts JOIN schools USING("Site ID") WHERE strftime("Serve Date",'%Y-%m')='2025-02' AND Level='Middle'
--? Total food cost >> split by breakfast and lunch
SELECT sum("Food Cost") FROM meal_counts JOIN schools USING("Site ID") GROUP BY Meal
--? free meals served in October >> and November?
SELECT sum(Free) FROM meal_counts JOIN schools USING("Site ID") WHERE strftime("Serve Date",'%Y-%m')='2024-11'
--? What's our kitchen labor cost?
--? How many students have unpaid lunch debt?
