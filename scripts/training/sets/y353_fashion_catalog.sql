-- today: 2025-06-09
-- weight: 3
-- offers: false
CREATE TABLE product_listing AS SELECT 'ST'||(4000+i) AS "Style Code",['Alba','Bruna','Cleo','Dune','Eden','Faye','Gale','Hana','Isla','Jude','Kira','Lark','Mira','Nova','Opal','Pia','Quinn','Rae','Skye','Tove'][i%20+1]||' '||['Classic','Relaxed','Slim','Luxe'][i//20%4+1]||' '||['Dress','Jeans','Jacket','Shirt','Sneaker','Bag'][i//80+1] AS "Product Name",['Dresses','Jeans','Jackets','Shirts','Shoes','Bags'][i//80+1] AS "Category",pick(i,'b',['Marlowe','Juno','Atlas','Sable','Verde']) AS "Brand",pick(i,'c',['Black','Blue','White','Green','Red']) AS "Colour",DATE '2023-01-01'+num(i,'d',0,880)::INT AS "Launch Date",num(i,'p',25,120)+(i//80=2)::INT*70-0.01 AS "Price (£)",round("Price (£)"*(0.3+rnd(i,'co')*0.2),2) AS "Cost (£)",CASE WHEN rnd(i,'s')<0.27 THEN 'Yes' ELSE 'No' END AS "On Sale",CASE WHEN rnd(i,'z')<0.11 THEN 0 ELSE num(i,'st',1,260) END AS "Stock On Hand",num(i,'u',10,1500) AS "Units Sold",round("Units Sold"*(0.03+rnd(i,'re')*0.22))::INT AS "Units Returned",round("Units Sold"*"Price (£)"*CASE "On Sale" WHEN 'Yes' THEN 0.85 ELSE 1 END,2) AS "Revenue (£)",num(i,'ra',28,50)/10 AS "Avg Rating",1+round("Units Sold"*rnd(i,'rv')*0.2)::INT AS "Reviews" FROM range(480) t(i);
--? How many products do we have?
SELECT count(*) FROM product_listing
--? Revenue by brand
SELECT sum("Revenue (£)") FROM product_listing GROUP BY "Brand"
--? average price of jackets
SELECT avg("Price (£)") FROM product_listing WHERE "Category"='Jackets'
--? How many products are out of stock?
SELECT count(*) FROM product_listing WHERE "Stock On Hand"=0
--? Units sold by category
SELECT sum("Units Sold") FROM product_listing GROUP BY "Category"
--? How many black dresses do we have in stock?
SELECT sum("Stock On Hand") FROM product_listing WHERE "Category"='Dresses' AND "Colour"='Black'
SELECT count(*) FROM product_listing WHERE "Category"='Dresses' AND "Colour"='Black' AND "Stock On Hand">0
--? Average rating by brand
SELECT avg("Avg Rating") FROM product_listing GROUP BY "Brand"
SELECT sum("Avg Rating"*"Reviews")/sum("Reviews") FROM product_listing GROUP BY "Brand"
--? How many products did we launch this year?
SELECT count(*) FROM product_listing WHERE year("Launch Date")=2025
--? total units returned for shoes
SELECT sum("Units Returned") FROM product_listing WHERE "Category"='Shoes'
--? How many products are priced over £100?
SELECT count(*) FROM product_listing WHERE "Price (£)">100
--? Stock by category
SELECT sum("Stock On Hand") FROM product_listing GROUP BY "Category"
--? What's our inventory worth?
SELECT sum("Stock On Hand"*"Price (£)") FROM product_listing
SELECT sum("Stock On Hand"*"Cost (£)") FROM product_listing
--? Which label gets sent back the most?
/*first*/ SELECT "Brand" FROM product_listing GROUP BY "Brand" ORDER BY sum("Units Returned") DESC NULLS LAST
/*first*/ SELECT "Brand" FROM product_listing GROUP BY "Brand" ORDER BY sum("Units Returned")/sum("Units Sold") DESC NULLS LAST
--? What's our return rate?
SELECT sum("Units Returned")/sum("Units Sold") FROM product_listing
--? What percent of products are on sale?
/*among*/ SELECT avg(CASE WHEN "On Sale"='Yes' THEN 1 ELSE 0 END) FROM product_listing
--? Marlowe's share of revenue
/*among*/ SELECT sum("Revenue (£)") FILTER (WHERE "Brand"='Marlowe')/sum("Revenue (£)") FROM product_listing
--? return rate by category
SELECT sum("Units Returned")/sum("Units Sold") FROM product_listing GROUP BY "Category"
--? Products launched per year
SELECT count(*) FROM product_listing GROUP BY year("Launch Date")
--? Jeans vs shirts revenue
/*among*/ SELECT (SELECT sum("Revenue (£)") FROM product_listing WHERE "Category"='Jeans'), (SELECT sum("Revenue (£)") FROM product_listing WHERE "Category"='Shirts')
--? Do sale items sell more units on average?
/*among*/ SELECT avg("Units Sold") FROM product_listing GROUP BY "On Sale"
--? Is Juno more expensive than Atlas on average?
/*among*/ SELECT (SELECT avg("Price (£)") FROM product_listing WHERE "Brand"='Juno'), (SELECT avg("Price (£)") FROM product_listing WHERE "Brand"='Atlas')
--? Top 10 products by revenue
SELECT "Product Name" FROM product_listing GROUP BY "Product Name" ORDER BY sum("Revenue (£)") DESC NULLS LAST LIMIT 10
--? Which colour sells the most units?
/*first*/ SELECT "Colour" FROM product_listing GROUP BY "Colour" ORDER BY sum("Units Sold") DESC NULLS LAST
--? Which product has the most reviews?
/*first*/ SELECT "Product Name" FROM product_listing GROUP BY "Product Name" ORDER BY sum("Reviews") DESC NULLS LAST
--? Which category has the lowest revenue?
/*first*/ SELECT "Category" FROM product_listing GROUP BY "Category" ORDER BY sum("Revenue (£)") ASC NULLS LAST
--? How many products are out of stock? >> by brand
SELECT count(*) FROM product_listing WHERE "Stock On Hand"=0 GROUP BY "Brand"
--? average price of jackets >> and bags?
SELECT avg("Price (£)") FROM product_listing WHERE "Category"='Bags'
--? Top 10 products by revenue >> only shoes
SELECT "Product Name" FROM product_listing WHERE "Category"='Shoes' GROUP BY "Product Name" ORDER BY sum("Revenue (£)") DESC NULLS LAST LIMIT 10
--? Which size sells best?
--? How many units did we sell last week?
