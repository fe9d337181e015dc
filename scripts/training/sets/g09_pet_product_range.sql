-- today: 2025-03-05
-- offers: false
CREATE TABLE product_range AS SELECT 'PT-'||(1000+i) AS "SKU", ['Barkley','Whiskerton','Wildpaw','Nuzzle','Homestead'][1+i%5] AS "Brand", ['Dog','Cat','Rabbit'][1+(i//5)%3] AS "Pet", "Brand"||' '||"Pet"||' '||['Dry Food','Treats','Bed','Toy','Brush','Bowl','Carrier','Shampoo'][1+(i//15)%8]||' '||['S','M','L'][1+i//120] AS "Product Title", ['Food','Food','Bedding','Toys','Grooming','Accessories','Accessories','Grooming'][1+(i//15)%8] AS "Dept", CASE WHEN "Brand"='Homestead' THEN 'TRUE' ELSE 'FALSE' END AS "Own Label", pick(i,'s',['Pacific Pet Supply','Tasman Trading','Greenfield Mills','Koala Imports']) AS "Vendor", round([28,7,45,9,12,10,55,11][1+(i//15)%8]*(1+i//120*0.4)*(0.8+rnd(i,'p')*0.5),2) AS "Sell Price [AUD]", round("Sell Price [AUD]"*(0.35+rnd(i,'c')**2*0.7),2) AS "Buy Price [AUD]", CASE WHEN rnd(i,'k')<0.8 THEN round("Sell Price [AUD]"*(0.85+rnd(i,'m')*0.35),2) END AS "Competitor Price [AUD]", greatest(0,floor(rnd(i,'u')**2*1500)::INT-8) AS "Units Web", CASE WHEN "Units Web"=0 THEN 0 ELSE num(i,'t',10,700) END AS "Units Store", floor(("Units Web"+"Units Store")*rnd(i,'r')*0.06)::INT AS "Units Returned", greatest(0,num(i,'h',-20,300)) AS "SOH", CASE WHEN "Units Web">0 THEN round(2.8+rnd(i,'a')*2.2,1) END AS "Avg Rating", floor("Units Web"*rnd(i,'v')*0.15)::INT+("Units Web">0)::INT AS "Reviews", DATE '2021-01-01'+num(i,'l',0,1450)::INT AS "Launched" FROM range(360) t(i);
CREATE TABLE _p AS SELECT *, "Product Title" AS n, "Sell Price [AUD]" AS p, "Buy Price [AUD]" AS c, "Competitor Price [AUD]" AS k, "Units Web"+"Units Store" AS u FROM product_range;
--? products per dept
SELECT count(*) FROM _p GROUP BY Dept
--? total units sold
SELECT sum(u) FROM _p
--? revenue by brand
SELECT sum(u*p) FROM _p GROUP BY Brand
SELECT sum((u-"Units Returned")*p) FROM _p GROUP BY Brand
--? who supplies PT-1204
SELECT Vendor FROM _p WHERE SKU='PT-1204'
--? avg selling price of cat toys
SELECT avg(p) FROM _p WHERE Pet='Cat' AND Dept='Toys'
--? how many lines did we launch last year
SELECT count(*) FROM _p WHERE year(Launched)=2024
--? returns by vendor
SELECT sum("Units Returned") FROM _p GROUP BY Vendor
--? how many products are rated below 3.5
SELECT count(*) FROM _p WHERE "Avg Rating"<3.5
--? what are we selling at a loss
SELECT n FROM _p WHERE p<c
SELECT SKU FROM _p WHERE p<c
--? on how many lines are we being undercut
SELECT count(*) FROM _p WHERE k<p
--? how much cash is tied up in stock
SELECT sum(SOH*c) FROM _p
--? how many products haven't sold at all
SELECT count(*) FROM _p WHERE u=0
--? what's sold out in food
SELECT n FROM _p WHERE SOH=0 AND Dept='Food'
SELECT SKU FROM _p WHERE SOH=0 AND Dept='Food'
--? which brand do customers like best
/*first*/ SELECT Brand FROM _p GROUP BY 1 ORDER BY avg("Avg Rating") DESC
/*first*/ SELECT Brand FROM _p GROUP BY 1 ORDER BY sum("Avg Rating"*Reviews)/sum(Reviews) DESC
--? online share of units
/*among*/ SELECT sum("Units Web")/sum(u) FROM _p
--? return rate on bedding
/*among*/ SELECT sum("Units Returned")/sum(u) FROM _p WHERE Dept='Bedding'
--? what % of the range is out of stock
/*among*/ SELECT avg((SOH=0)::INT) FROM _p
--? average markup on grooming
/*among*/ SELECT avg(p/c-1) FROM _p WHERE Dept='Grooming'
/*among*/ SELECT avg(p-c) FROM _p WHERE Dept='Grooming'
/*among*/ SELECT sum(p)/sum(c)-1 FROM _p WHERE Dept='Grooming'
--? is margin % better on own label than branded
/*among*/ SELECT avg(1-c/p) FROM _p GROUP BY "Own Label"
/*among*/ SELECT 1-sum(u*c)/sum(u*p) FROM _p GROUP BY "Own Label"
--? dogs vs cats, units
/*among*/ SELECT sum(u) FROM _p WHERE Pet IN ('Dog','Cat') GROUP BY Pet
--? do toys sell more on the web or in the shop
/*among*/ SELECT sum("Units Web"),sum("Units Store") FROM _p WHERE Dept='Toys'
--? top 10 by gross profit
SELECT n FROM _p ORDER BY u*(p-c) DESC LIMIT 10
SELECT SKU FROM _p ORDER BY u*(p-c) DESC LIMIT 10
--? dearest thing we sell
/*first*/ SELECT n FROM _p ORDER BY p DESC
--? most reviewed rabbit product
/*first*/ SELECT n FROM _p WHERE Pet='Rabbit' ORDER BY Reviews DESC
--? average rating by launch year
SELECT avg("Avg Rating") FROM _p GROUP BY year(Launched)
--? how many products come from Tasman >> by dept
SELECT count(*) FROM _p WHERE Vendor='Tasman Trading' GROUP BY Dept
--? top 3 products by web units >> and in store?
SELECT n FROM _p ORDER BY "Units Store" DESC LIMIT 3
--? units in stock for Nuzzle >> what's that worth at retail
SELECT sum(SOH*p) FROM _p WHERE Brand='Nuzzle'
--? what did we sell last week
--? which vendor has the longest lead time
