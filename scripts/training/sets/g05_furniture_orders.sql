-- today: 2024-12-04
-- offers: false
CREATE TABLE "Order Book" AS SELECT 70000+i AS "Order No", DATE '2023-06-01'+(i*0.391)::INT AS "Ordered", pick(i,'s',['Bristol','Bath','Online','Cardiff']) AS "Showroom", pick(i,'i',['Sofa','Armchair','Bed','Dining Table','Footstool']) AS "Item", pick(i,'r',['Clifton','Marlow','Oslo','Henley','Camden']) AS "Range", CASE WHEN "Item"<>'Dining Table' THEN pick(i,'f',['Linen','Velvet','Leather','Wool']) END AS "Fabric", pick(i,'q',[1,1,1,2]) AS "Qty", CASE "Item" WHEN 'Sofa' THEN 1400 WHEN 'Bed' THEN 900 WHEN 'Dining Table' THEN 800 WHEN 'Armchair' THEN 550 ELSE 150 END+num(i,'p',0,40)*10+CASE WHEN "Fabric"='Leather' THEN 300 ELSE 0 END AS "Ticket Price", pick(i,'d',[0,0,10,15,25]) AS "Disc %", round("Qty"*"Ticket Price"*(1-"Disc %"/100),2) AS "Order Total", "Ordered"+num(i,'w',4,8)::INT*7 AS "Promised", CASE WHEN "Promised"+num(i,'l',-12,6)::INT<DATE '2024-12-01' THEN "Promised"+num(i,'l',-12,6)::INT END AS "Delivered", CASE WHEN "Delivered" IS NULL THEN round("Order Total"*0.7,2) ELSE 0 END AS "Balance Due", pick(i,'y',['Card','Finance','Bank Transfer']) AS "Paid By", CASE WHEN rnd(i,'c')<0.3 THEN 'Y' ELSE 'N' END AS "Care Plan", CASE WHEN "Delivered" IS NOT NULL AND rnd(i,'t')<0.6 THEN pick(i,'z',[5,4,4,3,2,1]) END AS "Stars" FROM range(1400) t(i);
CREATE TABLE _o AS SELECT *, "Order Total" AS v FROM "Order Book";
--? value of November's orders
SELECT sum(v) FROM _o WHERE strftime(Ordered,'%Y-%m')='2024-11'
--? Sales by showroom this year
SELECT sum(v) FROM _o WHERE year(Ordered)=2024 GROUP BY Showroom
--? How many sofas have we sold?
SELECT sum(Qty) FROM _o WHERE Item='Sofa'
--? When is 71388 due?
SELECT Promised FROM _o WHERE "Order No"=71388
--? Average order value
SELECT avg(v) FROM _o
--? Deliveries in October 2024
SELECT count(*) FROM _o WHERE strftime(Delivered,'%Y-%m')='2024-10'
--? Orders by payment method
SELECT count(*) FROM _o GROUP BY "Paid By"
--? Biggest order Bath has taken, in pounds
SELECT max(v) FROM _o WHERE Showroom='Bath'
--? How much are customers still to pay us?
SELECT sum("Balance Due") FROM _o
--? How many orders turned up late?
SELECT count(*) FROM _o WHERE Delivered>Promised
--? How long do people wait for a bed?
SELECT avg(Delivered-Ordered) FROM _o WHERE Item='Bed'
--? What have discounts cost us this year?
SELECT sum(Qty*"Ticket Price"-v) FROM _o WHERE year(Ordered)=2024
--? Which range are people happiest with?
/*first*/ SELECT "Range" FROM _o GROUP BY 1 ORDER BY avg(Stars) DESC
--? How many are past their date and still not delivered?
SELECT count(*) FROM _o WHERE Delivered IS NULL AND Promised<DATE '2024-12-04'
--? On time delivery %
/*among*/ SELECT avg((Delivered<=Promised)::INT) FROM _o
--? Care plan take-up by showroom
SELECT avg(("Care Plan"='Y')::INT) FROM _o GROUP BY Showroom
--? What proportion of orders go at full price?
/*among*/ SELECT avg(("Disc %"=0)::INT) FROM _o
--? Website share of turnover
/*among*/ SELECT sum(v) FILTER(Showroom='Online')/sum(v) FROM _o
--? Do finance customers spend more than card customers?
/*among*/ SELECT avg(v) FROM _o WHERE "Paid By" IN ('Card','Finance') GROUP BY "Paid By"
--? Sales this November vs last November
/*among*/ SELECT sum(v) FROM _o WHERE month(Ordered)=11 GROUP BY year(Ordered)
--? Do late deliveries get worse reviews?
/*among*/ SELECT avg(Stars) FROM _o WHERE Delivered IS NOT NULL GROUP BY Delivered>Promised
--? Most popular fabric on armchairs
/*first*/ SELECT Fabric FROM _o WHERE Item='Armchair' GROUP BY 1 ORDER BY sum(Qty) DESC
--? Top two ranges by value
SELECT "Range" FROM _o GROUP BY 1 ORDER BY sum(v) DESC LIMIT 2
--? Which shop gives the deepest discounts?
/*first*/ SELECT Showroom FROM _o GROUP BY 1 ORDER BY avg("Disc %") DESC
/*first*/ SELECT Showroom FROM _o WHERE Showroom<>'Online' GROUP BY 1 ORDER BY avg("Disc %") DESC
--? Count orders under 1000, 1000 to under 2000, and 2000 plus
SELECT count(*) FROM _o GROUP BY least(floor(v/1000),2)
--? How many orders are undelivered? >> What are they worth?
SELECT sum(v) FROM _o WHERE Delivered IS NULL
--? Cardiff sales in 2024 >> by month please
SELECT sum(v) FROM _o WHERE Showroom='Cardiff' AND year(Ordered)=2024 GROUP BY month(Ordered)
--? Average ticket price of a leather sofa >> velvet?
SELECT avg("Ticket Price") FROM _o WHERE Item='Sofa' AND Fabric='Velvet'
--? Who's our best salesperson?
--? How many customers came back for a second order?
