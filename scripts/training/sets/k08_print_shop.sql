-- today: 2024-09-04
-- offers: false
CREATE TABLE jobs AS SELECT 'J-'||(3000+i) AS "Job #", pick(i,'c',['Redwood Realty','St Anne School','Bloom Florists','Apex Dental','City Theatre','Corner Deli','Vista Travel','Hill Street Church','Nova Fitness','Parkside Hotel','Miller Auto','Quill Books']) AS "Customer", pick(i,'p',['Flyers','Business cards','Brochures','Posters','Booklets','Banners']) AS "Product", pick(i,'s',['Gloss','Matte','Recycled','Silk']) AS "Stock", pick(i,'m',['Xerox','Heidelberg','Roland']) AS "Press", CASE WHEN "Product" IN ('Banners','Posters') THEN num(i,'q',2,40) ELSE num(i,'q',1,20)*100 END AS "Qty", round(CASE "Product" WHEN 'Banners' THEN 30 WHEN 'Posters' THEN 6 WHEN 'Booklets' THEN 1.1 ELSE 0.2 END*(0.8+rnd(i,'u')*0.6),2) AS "Unit Price", round("Qty"*"Unit Price"*(0.35+rnd(i,'k')*0.35),2) AS "Job Cost", DATE '2023-01-03'+num(i,'d',0,600)::INT AS "Ordered", "Ordered"+num(i,'e',4,10)::INT AS "Due", CASE WHEN "Ordered"<DATE '2024-08-10' OR rnd(i,'z')<0.3 THEN "Ordered"+num(i,'f',1,8)::INT END AS "Delivered", CASE WHEN rnd(i,'r')<0.17 THEN 'Yes' ELSE 'No' END AS "Rush?", CASE WHEN rnd(i,'x')<0.05 THEN 'Yes' ELSE 'No' END AS "Reprint?", pick(i,'o',['Gail','Hector','Priya','Sam']) AS "Operator" FROM range(1,1201) t(i);
--? jobs ordered in july
SELECT count(*) FROM jobs WHERE "Ordered" BETWEEN '2024-07-01' AND '2024-07-31'
--? sales by product
SELECT sum("Qty"*"Unit Price") FROM jobs GROUP BY "Product"
--? how many flyers have we printed
SELECT sum("Qty") FROM jobs WHERE "Product"='Flyers'
SELECT sum("Qty") FROM jobs WHERE "Product"='Flyers' AND "Delivered" IS NOT NULL
--? when was J-3310 due
SELECT "Due" FROM jobs WHERE "Job #"='J-3310'
--? jobs per press
SELECT count(*) FROM jobs GROUP BY "Press"
--? average unit price for banners
SELECT avg("Unit Price") FROM jobs WHERE "Product"='Banners'
--? total job costs on 2023 orders
SELECT sum("Job Cost") FROM jobs WHERE year("Ordered")=2023
--? rush jobs for apex dental
SELECT count(*) FROM jobs WHERE "Customer"='Apex Dental' AND "Rush?"='Yes'
SELECT "Job #" FROM jobs WHERE "Customer"='Apex Dental' AND "Rush?"='Yes'
--? how many jobs haven't gone out yet
SELECT count(*) FROM jobs WHERE "Delivered" IS NULL
--? what's our turnaround
SELECT avg("Delivered"-"Ordered") FROM jobs
--? how many went out late
SELECT count(*) FROM jobs WHERE "Delivered">"Due"
--? what has the theatre spent with us
SELECT sum("Qty"*"Unit Price") FROM jobs WHERE "Customer"='City Theatre'
--? which paper gets picked most
/*first*/ SELECT "Stock" FROM jobs GROUP BY 1 ORDER BY count(*) DESC
--? profit on booklets
SELECT sum("Qty"*"Unit Price"-"Job Cost") FROM jobs WHERE "Product"='Booklets'
--? reprint rate per operator
SELECT avg(("Reprint?"='Yes')::INT) FROM jobs GROUP BY "Operator"
--? overall margin %
/*among*/ SELECT 1-sum("Job Cost")/sum("Qty"*"Unit Price") FROM jobs
--? what portion of jobs are rush
/*among*/ SELECT avg(("Rush?"='Yes')::INT) FROM jobs
--? on time delivery rate
/*among*/ SELECT avg(("Delivered"<="Due")::INT) FROM jobs
/*among*/ SELECT count(*) FILTER ("Delivered"<="Due")/count(*) FROM jobs
--? do rush jobs get reprinted more often
/*among*/ SELECT avg(("Reprint?"='Yes')::INT) FROM jobs GROUP BY "Rush?"
--? gail vs hector, number of jobs
/*among*/ SELECT count(*) FROM jobs WHERE "Operator" IN ('Gail','Hector') GROUP BY "Operator"
--? value of orders in Q2 compared with Q1
/*among*/ SELECT sum("Qty"*"Unit Price") FROM jobs WHERE year("Ordered")=2024 AND quarter("Ordered")<3 GROUP BY quarter("Ordered")
--? top five customers
SELECT "Customer" FROM jobs GROUP BY 1 ORDER BY sum("Qty"*"Unit Price") DESC LIMIT 5
--? most profitable product
/*first*/ SELECT "Product" FROM jobs GROUP BY 1 ORDER BY sum("Qty"*"Unit Price"-"Job Cost") DESC
/*first*/ SELECT "Product" FROM jobs GROUP BY 1 ORDER BY sum("Job Cost")/sum("Qty"*"Unit Price")
--? which job cost us the most
/*first*/ SELECT "Job #" FROM jobs ORDER BY "Job Cost" DESC
--? orders per month this year
SELECT count(*) FROM jobs WHERE year("Ordered")=2024 GROUP BY month("Ordered")
--? how many poster jobs >> on recycled?
SELECT count(*) FROM jobs WHERE "Product"='Posters' AND "Stock"='Recycled'
--? cost of reprint jobs >> by press
SELECT sum("Job Cost") FROM jobs WHERE "Reprint?"='Yes' GROUP BY "Press"
--? which customer has placed the most jobs >> and the fewest
/*first*/ SELECT "Customer" FROM jobs GROUP BY 1 ORDER BY count(*)
--? who hasn't paid yet
--? how much ink did we get through
