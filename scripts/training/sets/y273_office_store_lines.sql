-- today: 2025-10-03
-- weight: 3
-- offers: false
CREATE TABLE _o AS SELECT o, DATE '2023-01-01'+floor(rnd(o,'d')**0.85*1004)::INT od, num(o,'c',0,119) c, pick(o,'s',['Ground','Two Day','Next Day','Store Pickup']) sm FROM range(1,1201) t(o);
CREATE TABLE _l AS SELECT i,_o.*, num(i,'p',1,12) p, num(i,'q',1,8) q, pick(i,'x',[0,0,0.1,0.2,0.3,0.5])::DOUBLE ds, [189,420,145,310,265,79,229,58,12,9,24,6][p] pr, 1+c%8 st FROM range(1,2601) t(i) JOIN _o ON o=1+(i*7)%1200;
CREATE TABLE store_sales AS SELECT 'SO-'||(40000+o) "Order No", od "Date Ordered", od+(CASE sm WHEN 'Ground' THEN num(o,'h',3,7) WHEN 'Two Day' THEN 2 WHEN 'Next Day' THEN 1 ELSE 0 END)::INT "Date Shipped", sm "Delivery Method", ['Alice','Ben','Carla','Dev','Erin','Frank','Gina','Hugo','Iris','Jon','Kim','Luis'][1+c%12]||' '||['Adler','Brooks','Chen','Diaz','Evans','Foley','Grant','Hayes','Ito','Jones'][1+c//12] "Customer", pick(c,'g',['Household','Small Business','Enterprise']) "Customer Type", ['California','Oregon','Texas','Florida','New York','Maine','Ohio','Illinois'][st] "Ship State", ['West','South','East','Midwest'][(st+1)//2] "Sales Region", ['Furniture','Electronics','Stationery'][(p+3)//4] "Department", ['Mesh Chair','Standing Desk','Bookcase','Meeting Table','Laser Printer','Headset','Monitor','Webcam','Copy Paper','Ring Binder','Label Roll','Gel Pens'][p] "Item", q "Qty", pr "List Price", ds "Discount Rate", round(q*pr*(1-ds),2) "Net Sales", round("Net Sales"-q*pr*[0.62,0.7,0.75,0.9,0.68,0.5,0.66,0.5,0.55,0.4,0.45,0.35][p],2) "Profit", CASE WHEN sm='Store Pickup' THEN 0 ELSE round(2+q*pr*0.03,2) END "Freight", CASE WHEN rnd(i,'r')<0.07 THEN 'Yes' ELSE 'No' END "Returned" FROM _l ORDER BY od,o;
--? Total sales last month
SELECT sum("Net Sales") FROM store_sales WHERE "Date Ordered">='2025-09-01'
SELECT sum("Net Sales") FROM store_sales WHERE "Date Ordered">='2025-09-01' AND Returned='No'
--? profit by region
SELECT sum(Profit) FROM store_sales GROUP BY "Sales Region"
--? How many orders did we get this year?
SELECT count(DISTINCT "Order No") FROM store_sales WHERE year("Date Ordered")=2025
--? furniture sales in Texas
SELECT sum("Net Sales") FROM store_sales WHERE Department='Furniture' AND "Ship State"='Texas'
--? How many monitors did we sell in 2024?
SELECT sum(Qty) FROM store_sales WHERE Item='Monitor' AND year("Date Ordered")=2024
SELECT sum(Qty) FROM store_sales WHERE Item='Monitor' AND year("Date Ordered")=2024 AND Returned='No'
--? average discount by department
SELECT avg("Discount Rate") FROM store_sales GROUP BY Department
--? How many customers do we have in the West?
SELECT count(DISTINCT Customer) FROM store_sales WHERE "Sales Region"='West'
--? Which products are losing us money?
SELECT Item FROM store_sales GROUP BY 1 HAVING sum(Profit)<0
SELECT Item,sum(Profit) FROM store_sales GROUP BY 1 HAVING sum(Profit)<0
--? what's our AOV?
SELECT sum("Net Sales")/count(DISTINCT "Order No") FROM store_sales
--? How long do we take to get things out the door?
SELECT avg("Date Shipped"-"Date Ordered") FROM store_sales
SELECT avg(d) FROM (SELECT DISTINCT "Order No","Date Shipped"-"Date Ordered" d FROM store_sales)
--? what did postage cost us last year
SELECT sum(Freight) FROM store_sales WHERE year("Date Ordered")=2024
SELECT sum(Freight) FROM store_sales WHERE year("Date Shipped")=2024
--? Who's our biggest spender?
/*first*/ SELECT Customer FROM store_sales GROUP BY 1 ORDER BY sum("Net Sales") DESC
--? profit margin by department
SELECT sum(Profit)/sum("Net Sales") FROM store_sales GROUP BY Department
--? What's our return rate?
/*among*/ SELECT avg((Returned='Yes')::INT) FROM store_sales
/*among*/ SELECT sum(Qty) FILTER(Returned='Yes')/sum(Qty) FROM store_sales
/*among*/ SELECT count(DISTINCT "Order No") FILTER(Returned='Yes')/count(DISTINCT "Order No") FROM store_sales
--? What share of sales comes from enterprise?
/*among*/ SELECT sum("Net Sales") FILTER("Customer Type"='Enterprise')/sum("Net Sales") FROM store_sales
--? monthly sales this year
SELECT sum("Net Sales") FROM store_sales WHERE year("Date Ordered")=2025 GROUP BY month("Date Ordered")
--? How much did sales grow from 2023 to 2024?
/*among*/ SELECT sum("Net Sales") FILTER(year("Date Ordered")=2024)/sum("Net Sales") FILTER(year("Date Ordered")=2023)-1 FROM store_sales
/*among*/ SELECT sum("Net Sales") FILTER(year("Date Ordered")=2024)-sum("Net Sales") FILTER(year("Date Ordered")=2023) FROM store_sales
--? East vs West profit this year
/*among*/ SELECT sum(Profit) FROM store_sales WHERE "Sales Region" IN ('East','West') AND year("Date Ordered")=2025 GROUP BY "Sales Region"
--? Top 5 items by sales
SELECT Item FROM store_sales GROUP BY 1 ORDER BY sum("Net Sales") DESC LIMIT 5
--? Which state is the least profitable?
/*first*/ SELECT "Ship State" FROM store_sales GROUP BY 1 ORDER BY sum(Profit)
/*first*/ SELECT "Ship State" FROM store_sales GROUP BY 1 ORDER BY sum(Profit)/sum("Net Sales")
--? furniture sales in Texas >> and Florida?
SELECT sum("Net Sales") FROM store_sales WHERE Department='Furniture' AND "Ship State"='Florida'
--? profit by region >> just 2024
SELECT sum(Profit) FROM store_sales WHERE year("Date Ordered")=2024 GROUP BY "Sales Region"
--? How many orders did we get this year? >> split by delivery method
SELECT count(DISTINCT "Order No") FROM store_sales WHERE year("Date Ordered")=2025 GROUP BY "Delivery Method"
--? Which sales rep sold the most?
--? How many standing desks are left in stock?
