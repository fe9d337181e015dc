-- today: 2024-12-03
CREATE TABLE _a AS SELECT i, i//2 o, DATE '2023-01-01'+num(o,'d',0,699)::INT d, num(i,'p',1,9) p, num(o,'s',1,8) s, num(i,'q',1,7) q, pick(i,'x',[0,0,0.1,0.2,0.4]) x, [240,410,135,9,14,28,190,320,45][p] u FROM range(2,2602) t(i);
CREATE TABLE sales AS SELECT 'SO-'||(20000+o) "Order No", d "Ordered On", d+num(o,'l',1,8)::INT "Dispatched On", pick(o,'m',['Ground','Two Day','Overnight']) "Delivery Service", pick(o,'f',['Alma','Boris','Carla','Dev','Elise','Femi','Greta'])||' '||pick(o,'n',['Hart','Ibarra','Jones','Kwan','Lund','Moss']) "Buyer", pick(o,'g',['Household','Small Business','Enterprise']) "Buyer Type", ['California','Oregon','Texas','Florida','Ohio','Illinois','New York','Maine'][s] "State", ['West','South','Midwest','East'][(s+1)//2] "Territory", ['Furniture','Supplies','Electronics'][(p+2)//3] "Department", ['Chairs','Desks','Shelving','Pens','Paper','Folders','Printers','Monitors','Keyboards'][p] "Product Line", q "Qty", u "List Price", x "Discount Rate", round(q*u*(1-x),2) "Net Sales", round(q*u*(1-x-0.55-rnd(i,'c')*0.2),2) "Gross Profit", round(3+rnd(i,'h')*q*5,2) "Freight Cost", if(rnd(i,'r')<0.07,'Yes','No') "Returned" FROM _a;
--? Total sales this year
SELECT sum("Net Sales") FROM sales WHERE year("Ordered On")=2024
SELECT sum("Net Sales") FROM sales WHERE year("Ordered On")=2024 AND Returned='No'
--? profit by department
SELECT sum("Gross Profit") FROM sales GROUP BY Department
--? How many orders did we get last month?
SELECT count(DISTINCT "Order No") FROM sales WHERE "Ordered On">='2024-11-01'
--? how many chairs did we sell in Texas
SELECT sum(Qty) FROM sales WHERE "Product Line"='Chairs' AND State='Texas'
--? Average discount by territory
SELECT avg("Discount Rate") FROM sales GROUP BY Territory
--? freight cost on overnight orders in 2023
SELECT sum("Freight Cost") FROM sales WHERE "Delivery Service"='Overnight' AND year("Ordered On")=2023
--? Sales by buyer type
SELECT sum("Net Sales") FROM sales GROUP BY "Buyer Type"
--? How long do we take to ship?
SELECT avg("Dispatched On"-"Ordered On") FROM sales
SELECT avg(x) FROM (SELECT DISTINCT "Order No","Dispatched On"-"Ordered On" x FROM sales)
--? who's our biggest customer?
/*first*/ SELECT Buyer FROM sales GROUP BY 1 ORDER BY sum("Net Sales") DESC
--? what's our AOV
SELECT sum("Net Sales")/count(DISTINCT "Order No") FROM sales
--? What did we spend on shipping last month?
SELECT sum("Freight Cost") FROM sales WHERE "Ordered On">='2024-11-01'
SELECT sum("Freight Cost") FROM sales WHERE month("Dispatched On")=11 AND year("Dispatched On")=2024
--? how many items were sent back
SELECT sum(Qty) FROM sales WHERE Returned='Yes'
SELECT count(*) FROM sales WHERE Returned='Yes'
--? Profit margin on furniture
/*among*/ SELECT sum("Gross Profit")/sum("Net Sales") FROM sales WHERE Department='Furniture'
--? return rate by department
SELECT avg((Returned='Yes')::INT) FROM sales GROUP BY Department
SELECT sum(Qty*(Returned='Yes')::INT)/sum(Qty) FROM sales GROUP BY Department
--? What share of sales comes from the West?
/*among*/ SELECT sum("Net Sales") FILTER(Territory='West')/sum("Net Sales") FROM sales
--? monthly sales in 2024
SELECT sum("Net Sales") FROM sales WHERE year("Ordered On")=2024 GROUP BY month("Ordered On")
--? Desks vs chairs profit
/*among*/ SELECT sum("Gross Profit") FROM sales WHERE "Product Line" IN ('Desks','Chairs') GROUP BY "Product Line"
--? Were sales higher in November than October?
/*among*/ SELECT sum("Net Sales") FROM sales WHERE "Ordered On">='2024-10-01' GROUP BY month("Ordered On")
--? Top 3 states by sales
SELECT State FROM sales GROUP BY 1 ORDER BY sum("Net Sales") DESC LIMIT 3
--? Which product line makes the least profit?
/*first*/ SELECT "Product Line" FROM sales GROUP BY 1 ORDER BY sum("Gross Profit")
--? Total sales this year >> and last year?
SELECT sum("Net Sales") FROM sales WHERE year("Ordered On")=2023
SELECT sum("Net Sales") FROM sales WHERE year("Ordered On")=2023 AND Returned='No'
--? profit by department >> just California
SELECT sum("Gross Profit") FROM sales WHERE State='California' GROUP BY Department
--? how many chairs did we sell in Texas >> what about monitors
SELECT sum(Qty) FROM sales WHERE "Product Line"='Monitors' AND State='Texas'
--? Sales by sales rep
--? How many desks do we have in stock?
