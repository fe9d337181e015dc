-- today: 2025-01-08
CREATE TABLE sold_orders AS SELECT DATE '2023-01-01'+floor(730*(i/1501)**0.8)::INT "Sale Date", 3100200000+i*137 "Order ID", pick(num(i,'b',1,800),'bn',['moon','fern','sage','juno','wren'])||num(i,'b',1,800) "Buyer User ID", pick(i,'it',['Lavender Jar Candle','Cedar Jar Candle','Wax Melt Pack','Gift Box Trio','Beeswax Tapers','Wick Trimmer']) "Item Name", pick(i,'q',[1,1,2,3,4]) Quantity, CASE "Item Name" WHEN 'Lavender Jar Candle' THEN 22 WHEN 'Cedar Jar Candle' THEN 24 WHEN 'Wax Melt Pack' THEN 8 WHEN 'Gift Box Trio' THEN 54 WHEN 'Beeswax Tapers' THEN 16 ELSE 12 END Price, Price*Quantity "Item Total", CASE WHEN rnd(i,'c')<.22 THEN pick(i,'cc',['WELCOME10','THANKYOU15','COZY20']) END "Coupon Code", coalesce(round("Item Total"*right("Coupon Code",2)::INT/100,2),0) "Discount Amount", pick(num(i,'b',1,800),'co',['United States','United States','United States','Canada','United Kingdom','Australia']) "Ship Country", CASE WHEN "Ship Country"='United States' THEN pick(num(i,'b',1,800),'s',['CA','TX','NY','WA','FL','OH','CO']) END "Ship State", CASE WHEN "Ship Country"<>'United States' THEN 14.5 WHEN "Item Total">=35 THEN 0 ELSE 5.5 END Shipping, round("Item Total"-"Discount Amount"+Shipping,2) "Order Total", round("Order Total"*.095+.45,2) Fees, round("Order Total"-Fees,2) "Order Net", CASE WHEN i<1487 THEN "Sale Date"+num(i,'sh',1,6)::INT END "Date Shipped", if(rnd(i,'g')<.2,'Yes','No') "Is Gift" FROM range(1,1501) t(i);
--? total sales 2024
SELECT sum("Order Total") FROM sold_orders WHERE year("Sale Date")=2024
SELECT sum("Item Total") FROM sold_orders WHERE year("Sale Date")=2024
--? how much have I paid in fees
SELECT sum(Fees) FROM sold_orders
--? units sold by item
SELECT sum(Quantity) FROM sold_orders GROUP BY "Item Name"
--? orders to canada
SELECT count(*) FROM sold_orders WHERE "Ship Country"='Canada'
--? which state orders the most
/*first*/ SELECT "Ship State" FROM sold_orders WHERE "Ship State" IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
--? How many orders haven't shipped yet?
SELECT count(*) FROM sold_orders WHERE "Date Shipped" IS NULL
--? average order value
SELECT avg("Order Total") FROM sold_orders
--? how many times was COZY20 used
SELECT count(*) FROM sold_orders WHERE "Coupon Code"='COZY20'
--? what did I make after fees in december 2024
SELECT sum("Order Net") FROM sold_orders WHERE "Sale Date">='2024-12-01'
--? how many gift box trios did i sell last year
SELECT sum(Quantity) FROM sold_orders WHERE "Item Name"='Gift Box Trio' AND year("Sale Date")=2024
--? what was in order 3100213700
SELECT "Item Name" FROM sold_orders WHERE "Order ID"=3100213700
--? biggest order total
SELECT max("Order Total") FROM sold_orders
--? discounts given per coupon
SELECT sum("Discount Amount") FROM sold_orders WHERE "Coupon Code" IS NOT NULL GROUP BY "Coupon Code"
SELECT sum("Discount Amount") FROM sold_orders GROUP BY "Coupon Code"
--? shipping collected on orders outside the US
SELECT sum(Shipping) FROM sold_orders WHERE "Ship Country"<>'United States'
--? fees as a % of order total
/*among*/ SELECT sum(Fees)/sum("Order Total") FROM sold_orders
--? how much did orders grow from 2023 to 2024
/*among*/ SELECT count(*) FROM sold_orders GROUP BY year("Sale Date")
/*among*/ SELECT count(*) FILTER(year("Sale Date")=2024)/count(*) FILTER(year("Sale Date")=2023)-1 FROM sold_orders
/*among*/ SELECT count(*) FILTER(year("Sale Date")=2024)-count(*) FILTER(year("Sale Date")=2023) FROM sold_orders
--? lavender vs cedar units sold
/*among*/ SELECT sum(Quantity) FROM sold_orders WHERE "Item Name" LIKE '%Jar%' GROUP BY "Item Name"
--? what share of orders use a coupon
/*among*/ SELECT count("Coupon Code")/count(*) FROM sold_orders
--? net by quarter in 2024
SELECT sum("Order Net") FROM sold_orders WHERE year("Sale Date")=2024 GROUP BY quarter("Sale Date")
--? orders per buyer on average
SELECT count(*)/count(DISTINCT "Buyer User ID") FROM sold_orders
--? how long does it take me to ship
SELECT avg("Date Shipped"-"Sale Date") FROM sold_orders
--? number of repeat buyers
SELECT count(*) FROM (SELECT 1 FROM sold_orders GROUP BY "Buyer User ID" HAVING count(*)>1)
--? how many orders had shipping higher than the item total
SELECT count(*) FROM sold_orders WHERE Shipping>"Item Total"
--? do gift orders have a higher average total than the others?
/*among*/ SELECT avg("Order Total") FROM sold_orders GROUP BY "Is Gift"
--? orders to canada >> and australia
SELECT count(*) FROM sold_orders WHERE "Ship Country"='Australia'
--? average order value >> by country
SELECT avg("Order Total") FROM sold_orders GROUP BY "Ship Country"
--? units sold by item >> only gift orders
SELECT sum(Quantity) FROM sold_orders WHERE "Is Gift"='Yes' GROUP BY "Item Name"
--? which listing gets the most views
--? average review stars for wax melts
--? how many days does delivery to the buyer take
