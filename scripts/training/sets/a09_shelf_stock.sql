-- today: 2024-11-18
-- offers: false
CREATE TABLE stock AS SELECT 'SK'||(1000+i) AS "SKU", ['Greenvale','Hearth','Sunny Acre','Marlow','Pure Choice','Bramble','Oakfield','Nordic','Casa Bella','Everyday'][1+i%10] AS "Brand",
  "Brand"||' '||['Orange Juice','Cola','Iced Tea','Crisps','Cashews','Cookies','Pasta','Rice','Granola','Shampoo','Hand Soap','Body Lotion','Dish Liquid','Bleach','Floor Cleaner'][1+(i//10)%15]||' '||['Small','Medium','Large'][1+i//150] AS "Description",
  ['Drinks','Snacks','Pantry','Toiletries','Cleaning'][1+((i//10)%15)//3] AS "Aisle", pick(i,'s',['Kerrigan Foods','Allied Distribution','BWG Trading','Shannon Wholesale']) AS "Vendor", round(0.6+rnd(i,'c')*6,2) AS "Cost [EUR]", round("Cost [EUR]"*(0.95+rnd(i,'r')*0.8),2) AS "RRP [EUR]",
  CASE WHEN rnd(i,'z')<0.08 THEN 0 ELSE num(i,'h',1,400) END AS "On Hand", CASE WHEN rnd(i,'o')<0.25 THEN num(i,'oo',1,10)*24 ELSE 0 END AS "On Order", num(i,'m',2,8)*10 AS "Reorder Point", num(i,'l',2,21) AS "Lead Time [days]",
  num(i,'1',0,600) AS "Units Sold Aug", num(i,'2',0,560) AS "Units Sold Sep", CASE WHEN rnd(i,'zz')<0.03 THEN 0 ELSE num(i,'3',1,680) END AS "Units Sold Oct", CASE WHEN (i//10)%15<9 THEN DATE '2024-11-01'+num(i,'e',0,400)::INT END AS "Best Before",
  DATE '2024-11-15'-num(i,'lc',0,200)::INT AS "Last Counted", CASE WHEN rnd(i,'d')<0.07 THEN 'Y' ELSE 'N' END AS "Discontinued" FROM range(0,450) t(i);
--? how many skus per aisle
SELECT count(*) FROM stock GROUP BY "Aisle"
--? units on hand for snacks
SELECT sum("On Hand") FROM stock WHERE "Aisle"='Snacks'
--? price of Marlow Granola Large
SELECT "RRP [EUR]" FROM stock WHERE "Description"='Marlow Granola Large'
--? average lead time by supplier
SELECT avg("Lead Time [days]") FROM stock GROUP BY "Vendor"
--? units sold last month
SELECT sum("Units Sold Oct") FROM stock
--? how many discontinued lines still have stock
SELECT count(*) FROM stock WHERE "Discontinued"='Y' AND "On Hand">0
--? total units on order with Kerrigan
SELECT sum("On Order") FROM stock WHERE "Vendor"='Kerrigan Foods'
--? stock value at cost
SELECT sum("On Hand"*"Cost [EUR]") FROM stock
--? what have we run out of
SELECT "Description" FROM stock WHERE "On Hand"=0
SELECT "SKU" FROM stock WHERE "On Hand"=0
--? how many items are below their reorder level
SELECT count(*) FROM stock WHERE "On Hand"<"Reorder Point"
--? anything we're selling at a loss?
SELECT "Description" FROM stock WHERE "RRP [EUR]"<"Cost [EUR]"
SELECT "SKU" FROM stock WHERE "RRP [EUR]"<"Cost [EUR]"
--? how many products are already out of date
SELECT count(*) FROM stock WHERE "Best Before"<'2024-11-18'
SELECT count(*) FROM stock WHERE "Best Before"<'2024-11-18' AND "On Hand">0
--? which lines didnt move at all in october
SELECT "Description" FROM stock WHERE "Units Sold Oct"=0
SELECT "SKU" FROM stock WHERE "Units Sold Oct"=0
--? who do we get SK1234 from
SELECT "Vendor" FROM stock WHERE "SKU"='SK1234'
--? out of stock rate by vendor
SELECT avg(("On Hand"=0)::INT) FROM stock GROUP BY "Vendor"
--? average markup % on toiletries
/*among*/ SELECT avg("RRP [EUR]"/"Cost [EUR]"-1) FROM stock WHERE "Aisle"='Toiletries'
/*among*/ SELECT sum("RRP [EUR]")/sum("Cost [EUR]")-1 FROM stock WHERE "Aisle"='Toiletries'
--? what percent of october units were drinks
/*among*/ SELECT sum("Units Sold Oct") FILTER ("Aisle"='Drinks')/sum("Units Sold Oct") FROM stock
--? share of the range not counted in the last 90 days
/*among*/ SELECT avg(("Last Counted"<DATE '2024-11-18'-90)::INT) FROM stock
--? did we shift more in oct than sept
/*among*/ SELECT sum("Units Sold Oct"), sum("Units Sold Sep") FROM stock
--? is Nordic dearer than Everyday on average
/*among*/ SELECT avg("RRP [EUR]") FROM stock WHERE "Brand" IN ('Nordic','Everyday') GROUP BY "Brand"
--? pantry vs cleaning, august units
/*among*/ SELECT sum("Units Sold Aug") FROM stock WHERE "Aisle" IN ('Pantry','Cleaning') GROUP BY "Aisle"
--? 5 best sellers by units over the three months
SELECT "Description" FROM stock ORDER BY "Units Sold Aug"+"Units Sold Sep"+"Units Sold Oct" DESC LIMIT 5
SELECT "SKU" FROM stock ORDER BY "Units Sold Aug"+"Units Sold Sep"+"Units Sold Oct" DESC LIMIT 5
--? which brand has the most money tied up in stock
/*first*/ SELECT "Brand" FROM stock GROUP BY 1 ORDER BY sum("On Hand"*"Cost [EUR]") DESC
--? product with the biggest drop from september to october
/*first*/ SELECT "Description" FROM stock ORDER BY "Units Sold Oct"-"Units Sold Sep"
/*first*/ SELECT "SKU" FROM stock ORDER BY "Units Sold Oct"-"Units Sold Sep"
--? how many products sell for under 2 euro, 2 to 5, and over 5
SELECT count(*) FROM stock GROUP BY CASE WHEN "RRP [EUR]"<2 THEN 1 WHEN "RRP [EUR]"<=5 THEN 2 ELSE 3 END
--? september units by aisle >> october?
SELECT sum("Units Sold Oct") FROM stock GROUP BY "Aisle"
--? how many lines are out of stock >> how many of them have nothing on order
SELECT count(*) FROM stock WHERE "On Hand"=0 AND "On Order"=0
--? average cost of Bramble products >> and the selling price
SELECT avg("RRP [EUR]") FROM stock WHERE "Brand"='Bramble'
--? units sold in july
--? how much did we lose to shoplifting
