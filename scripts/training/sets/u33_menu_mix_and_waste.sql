-- today: 2025-04-02
CREATE TABLE "Menu" AS FROM (VALUES (101,'Tonkotsu Ramen','Ramen',15.5,4.6,'No'),(102,'Miso Ramen','Ramen',14.5,3.7,'No'),(103,'Shiitake Ramen','Ramen',14,3.1,'Yes'),(201,'Chicken Katsu Curry','Rice',14.75,4.4,'No'),(202,'Salmon Donburi','Rice',17.5,7.2,'No'),(301,'Pork Gyoza','Sides',7.5,1.9,'No'),(302,'Edamame','Sides',5,0.8,'Yes'),(401,'Mochi','Desserts',6,2.1,'No'),(501,'Yuzu Soda','Drinks',4.25,0.7,'Yes')) t(PLU,"Item Name","Menu Group","Menu Price","Plate Cost","Vegan");
CREATE TABLE "Locations" AS FROM (VALUES ('L1','Capitol Hill','Ken Ito',64),('L2','Ballard','Maria Soto',48),('L3','Bellevue','Greg Hall',90)) t("Loc ID","Location","GM","Seats");
CREATE TABLE _a AS SELECT w*10000+PLU*10+l i, DATE '2024-01-01'+(w*7)::INT d, 'L'||l l, PLU, "Menu Price" p, "Plate Cost" c, round((40+rnd(PLU,'q')*130)*[1,0.7,1.3][l]*(0.75+rnd(i,'q')*0.5))::INT q FROM "Menu", range(65) a(w), range(1,4) b(l);
CREATE TABLE "Product Mix" AS SELECT d "Week Of", l "Loc ID", PLU, q "Qty Sold", round(q*(0.1+rnd(i,'t')*0.25))::INT "To-Go Qty", num(i,'v',0,4) "Void Qty", round(q*p,2) "Gross Sales", round(num(i,'c',0,4)*p,2) "Comps", round(q*p*rnd(i,'d')*0.06,2) "Discounts", round("Gross Sales"-"Comps"-"Discounts",2) "Net Sales", round(q*c,2) "COGS", num(i,'w',0,9) "Waste Qty", round("Waste Qty"*c,2) "Waste Cost", CASE WHEN rnd(i,'e')<0.03+(PLU=202)::INT*0.15 THEN 1 ELSE 0 END "Stockout Flag" FROM _a ORDER BY i;
--? Net sales by location this year
SELECT sum("Net Sales") FROM "Product Mix" WHERE year("Week Of")=2025 GROUP BY "Loc ID"
--? How many gyoza did we sell last month?
SELECT sum("Qty Sold") FROM "Product Mix" WHERE PLU=301 AND "Week Of">='2025-03-01'
--? waste cost in 2024
SELECT sum("Waste Cost") FROM "Product Mix" WHERE year("Week Of")=2024
--? gross sales by menu group
SELECT sum("Gross Sales") FROM "Product Mix" JOIN Menu USING(PLU) GROUP BY "Menu Group"
--? How many vegan items are on the menu?
SELECT count(*) FROM Menu WHERE Vegan='Yes'
--? comps at Ballard in November
SELECT sum(Comps) FROM "Product Mix" WHERE "Loc ID"='L2' AND month("Week Of")=11
--? average menu price for ramen
SELECT avg("Menu Price") FROM Menu WHERE "Menu Group"='Ramen'
--? What do we keep running out of?
/*first*/ SELECT "Item Name" FROM "Product Mix" JOIN Menu USING(PLU) GROUP BY 1 ORDER BY sum("Stockout Flag") DESC
--? how many portions went in the trash this year
SELECT sum("Waste Qty") FROM "Product Mix" WHERE year("Week Of")=2025
--? What did we spend on ingredients last year?
SELECT sum(COGS) FROM "Product Mix" WHERE year("Week Of")=2024
SELECT sum(COGS+"Waste Cost") FROM "Product Mix" WHERE year("Week Of")=2024
--? which dish makes us the most profit overall
/*first*/ SELECT "Item Name" FROM "Product Mix" JOIN Menu USING(PLU) GROUP BY 1 ORDER BY sum("Net Sales"-COGS) DESC
--? How much has Maria's restaurant brought in?
SELECT sum("Net Sales") FROM "Product Mix" WHERE "Loc ID"='L2'
SELECT sum("Gross Sales") FROM "Product Mix" WHERE "Loc ID"='L2'
--? food cost percentage
/*among*/ SELECT sum(COGS)/sum("Net Sales") FROM "Product Mix"
/*among*/ SELECT sum(COGS)/sum("Gross Sales") FROM "Product Mix"
--? What share of items sold are to go?
/*among*/ SELECT sum("To-Go Qty")/sum("Qty Sold") FROM "Product Mix"
--? drinks as a % of net sales
/*among*/ SELECT sum("Net Sales") FILTER(PLU=501)/sum("Net Sales") FROM "Product Mix"
--? Net sales by quarter
SELECT sum("Net Sales") FROM "Product Mix" GROUP BY date_trunc('quarter',"Week Of")
--? Tonkotsu vs miso, how many sold?
/*among*/ SELECT sum("Qty Sold") FROM "Product Mix" WHERE PLU IN (101,102) GROUP BY PLU
--? Did waste cost go down from January to February this year?
/*among*/ SELECT sum("Waste Cost") FROM "Product Mix" WHERE "Week Of">='2025-01-01' AND "Week Of"<'2025-03-01' GROUP BY month("Week Of")
--? Top 3 items by quantity
SELECT "Item Name" FROM "Product Mix" JOIN Menu USING(PLU) GROUP BY 1 ORDER BY sum("Qty Sold") DESC LIMIT 3
--? Which location has the most voids?
/*first*/ SELECT Location FROM "Product Mix" JOIN Locations USING("Loc ID") GROUP BY 1 ORDER BY sum("Void Qty") DESC
--? Top 3 items by quantity >> by net sales instead
SELECT "Item Name" FROM "Product Mix" JOIN Menu USING(PLU) GROUP BY 1 ORDER BY sum("Net Sales") DESC LIMIT 3
--? How many gyoza did we sell last month? >> at Bellevue
SELECT sum("Qty Sold") FROM "Product Mix" WHERE PLU=301 AND "Week Of">='2025-03-01' AND "Loc ID"='L3'
--? waste cost in 2024 >> break it down by item
SELECT sum("Waste Cost") FROM "Product Mix" WHERE year("Week Of")=2024 GROUP BY PLU
--? labor cost by location
--? lunch vs dinner sales
