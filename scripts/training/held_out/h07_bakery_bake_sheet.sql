-- today: 2025-05-01
CREATE TABLE bake_sheet AS SELECT d "Date", dayname(d) "Day", ['High Street','Market Hall','Station'][s+1] "Shop", ['Sourdough Loaf','Baguette','Croissant','Pain au Chocolat','Cinnamon Bun','Carrot Cake Slice','Sausage Roll','Rye Loaf'][p+1] "Item", ['Bread','Bread','Viennoiserie','Viennoiserie','Viennoiserie','Cakes','Savoury','Bread'][p+1] "Range", b "Qty Baked", b-u "Qty Sold", u//3 "Qty Donated", u-u//3 "Qty Wasted", [4.8,2.2,2.6,2.9,3.4,3.9,3.2,4.5][p+1]::DOUBLE "Unit Price (£)", round((b-u)*"Unit Price (£)",2) "Net Sales (£)", round(b*"Unit Price (£)"*(0.22+p*0.015),2) "Ingredient Cost (£)", CASE WHEN u=0 THEN 'Y' ELSE 'N' END "Sold Out?", pick(d,'w',['Cloudy','Rain','Sunny']) "Weather", pick(d::VARCHAR||s,'b',['Marta','Owen','Priya','Jules','Tomasz']) "Baker", CASE WHEN rnd(i,'n')<0.03 THEN pick(i,'nn',['oven running hot','late flour delivery','underproofed batch']) END "Notes" FROM (SELECT i, i%8 p, i//8%3 s, DATE '2025-01-01'+(i//24)::INT d, round([60,70,110,75,50,24,65,18][p+1]*[1.2,0.8,1][s+1]*(0.85+rnd(i,'q')*0.3+(isodow(d)=6)::INT*0.4))::INT b, greatest(0,round(b*(rnd(i,'u')*(0.22+p*0.02)-0.06)))::INT u FROM range(2880) t(i));
--? Sales last month
SELECT sum("Net Sales (£)") FROM bake_sheet WHERE month("Date")=4
--? How many croissants did we sell in March?
SELECT sum("Qty Sold") FROM bake_sheet WHERE Item='Croissant' AND month("Date")=3
--? waste by shop
SELECT sum("Qty Wasted") FROM bake_sheet GROUP BY Shop
--? total ingredient cost in February
SELECT sum("Ingredient Cost (£)") FROM bake_sheet WHERE month("Date")=2
--? How many baguettes has Marta baked?
SELECT sum("Qty Baked") FROM bake_sheet WHERE Item='Baguette' AND Baker='Marta'
--? bread revenue at Market Hall
SELECT sum("Net Sales (£)") FROM bake_sheet WHERE "Range"='Bread' AND Shop='Market Hall'
--? what do we charge for a cinnamon bun
SELECT max("Unit Price (£)") FROM bake_sheet WHERE Item='Cinnamon Bun'
--? units sold by product in April
SELECT sum("Qty Sold") FROM bake_sheet WHERE month("Date")=4 GROUP BY Item
--? What ends up in the bin most?
/*first*/ SELECT Item FROM bake_sheet GROUP BY Item ORDER BY sum("Qty Wasted") DESC
--? how much did we give to charity this year?
SELECT sum("Qty Donated") FROM bake_sheet
SELECT sum("Qty Donated"*"Unit Price (£)") FROM bake_sheet
--? what do we run out of most often?
/*first*/ SELECT Item FROM bake_sheet WHERE "Sold Out?"='Y' GROUP BY Item ORDER BY count(*) DESC
--? What are our takings on a typical day?
SELECT avg(x) FROM (SELECT sum("Net Sales (£)") x FROM bake_sheet GROUP BY "Date")
SELECT median(x) FROM (SELECT sum("Net Sales (£)") x FROM bake_sheet GROUP BY "Date")
--? waste rate by product
SELECT sum("Qty Wasted")/sum("Qty Baked") FROM bake_sheet GROUP BY Item
SELECT avg("Qty Wasted"/"Qty Baked") FROM bake_sheet GROUP BY Item
--? What share of sales comes from the Station shop?
/*among*/ SELECT sum("Net Sales (£)") FILTER (WHERE Shop='Station')/sum("Net Sales (£)") FROM bake_sheet
--? ingredient cost as a percentage of sales
/*among*/ SELECT sum("Ingredient Cost (£)")/sum("Net Sales (£)") FROM bake_sheet
--? sourdough sales month by month
SELECT sum("Net Sales (£)") FROM bake_sheet WHERE Item='Sourdough Loaf' GROUP BY month("Date")
SELECT sum("Qty Sold") FROM bake_sheet WHERE Item='Sourdough Loaf' GROUP BY month("Date")
--? Did we waste less in April than in March?
/*among*/ SELECT (SELECT sum("Qty Wasted") FROM bake_sheet WHERE month("Date")=4), (SELECT sum("Qty Wasted") FROM bake_sheet WHERE month("Date")=3)
/*among*/ SELECT (SELECT sum("Qty Wasted") FROM bake_sheet WHERE month("Date")=4)-(SELECT sum("Qty Wasted") FROM bake_sheet WHERE month("Date")=3)
/*among*/ SELECT (SELECT sum("Qty Wasted") FROM bake_sheet WHERE month("Date")=4)/(SELECT sum("Qty Wasted") FROM bake_sheet WHERE month("Date")=3)-1
--? Saturday vs Sunday revenue
/*among*/ SELECT (SELECT sum("Net Sales (£)") FROM bake_sheet WHERE "Day"='Saturday'), (SELECT sum("Net Sales (£)") FROM bake_sheet WHERE "Day"='Sunday')
/*among*/ SELECT (SELECT sum("Net Sales (£)") FROM bake_sheet WHERE "Day"='Saturday')-(SELECT sum("Net Sales (£)") FROM bake_sheet WHERE "Day"='Sunday')
/*among*/ SELECT (SELECT sum("Net Sales (£)") FROM bake_sheet WHERE "Day"='Saturday')/(SELECT sum("Net Sales (£)") FROM bake_sheet WHERE "Day"='Sunday')-1
/*among*/ SELECT (SELECT sum("Net Sales (£)")/count(DISTINCT "Date") FROM bake_sheet WHERE "Day"='Saturday'), (SELECT sum("Net Sales (£)")/count(DISTINCT "Date") FROM bake_sheet WHERE "Day"='Sunday')
/*among*/ SELECT (SELECT sum("Net Sales (£)")/count(DISTINCT "Date") FROM bake_sheet WHERE "Day"='Saturday')-(SELECT sum("Net Sales (£)")/count(DISTINCT "Date") FROM bake_sheet WHERE "Day"='Sunday')
/*among*/ SELECT (SELECT sum("Net Sales (£)")/count(DISTINCT "Date") FROM bake_sheet WHERE "Day"='Saturday')/(SELECT sum("Net Sales (£)")/count(DISTINCT "Date") FROM bake_sheet WHERE "Day"='Sunday')-1
--? top 3 products by revenue
SELECT Item FROM bake_sheet GROUP BY Item ORDER BY sum("Net Sales (£)") DESC LIMIT 3
--? Which date had our highest sales?
/*first*/ SELECT "Date" FROM bake_sheet GROUP BY "Date" ORDER BY sum("Net Sales (£)") DESC
--? How many croissants did we sell in March? >> and sausage rolls?
SELECT sum("Qty Sold") FROM bake_sheet WHERE Item='Sausage Roll' AND month("Date")=3
--? Sales last month >> per shop
SELECT sum("Net Sales (£)") FROM bake_sheet WHERE month("Date")=4 GROUP BY Shop
--? waste by shop >> just January
SELECT sum("Qty Wasted") FROM bake_sheet WHERE month("Date")=1 GROUP BY Shop
--? How many customers did we serve in April?
--? coffee sales last month
