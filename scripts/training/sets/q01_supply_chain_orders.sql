-- today: 2018-02-03
CREATE TABLE _a AS SELECT i, num(i,'o',1,1400) o, pick(i,'p',[1,2,3,4,5,6,7,8]) p, pick(o,'m',[1,2,3,4]) m, pick(o,'g',[1,2,3,4,5,6,7,8]) g, num(o,'c',1,600) c, DATE '2016-01-01'+floor(o*761/1400)::INT d, [4,2,1,0][m] sch, greatest(0,sch+num(o,'r',-2,3)) re, pick(o,'s',['COMPLETE','COMPLETE','PENDING_PAYMENT','PROCESSING','CLOSED','ON_HOLD','CANCELED','SUSPECTED_FRAUD']) s, [59.99,50,49.98,399.98,129.99,299.98,39.99,199.99][p]::DOUBLE pr, pick(i,'q',[1,2,3,4,5]) q, pick(i,'di',[0,0.05,0.1,0.15,0.25])::DOUBLE dr FROM range(1,2801) t(i);
CREATE TABLE SupplyChain AS SELECT 10000+o "Order Id", i "Order Item Id", d "order date", d+re::INT "shipping date", pick(o,'t',['DEBIT','TRANSFER','PAYMENT','CASH']) "Type", re "Days for shipping (real)", sch "Days for shipment (scheduled)", CASE WHEN s IN ('CANCELED','SUSPECTED_FRAUD') THEN 'Shipping canceled' WHEN re>sch THEN 'Late delivery' WHEN re<sch THEN 'Advance shipping' ELSE 'Shipping on time' END "Delivery Status", ['Standard Class','Second Class','First Class','Same Day'][m] "Shipping Mode", c "Customer Id", pick(c,'sg',['Consumer','Corporate','Home Office']) "Customer Segment", ['LATAM','Europe','Europe','Pacific Asia','USCA','LATAM','Pacific Asia','Africa'][g] Market, ['Mexico','France','Germany','Australia','United States','Brazil','India','Nigeria'][g] "Order Country", ['Cleats','Apparel','Water Sports','Fishing','Footwear','Camping & Hiking','Apparel','Water Sports'][p] "Category Name", ['Turf Pro Cleat','Dri-Fit Golf Polo','Neoprene Life Vest','Sportsman Rod Set','Trail Runner Shoe','Summit Dome Tent','Compression Tee','Sunstream Kayak'][p] "Product Name", pr "Product Price", q "Order Item Quantity", round(pr*q,2) Sales, round(pr*q*dr,2) "Order Item Discount", round(Sales-"Order Item Discount",2) "Order Item Total", round("Order Item Total"*(rnd(i,'pf')*0.6-0.15),2) Profit, s "Order Status" FROM _a ORDER BY o;
--? sales by market
SELECT sum(Sales) FROM SupplyChain GROUP BY Market
SELECT sum("Order Item Total") FROM SupplyChain GROUP BY Market
--? how many orders in 2017
SELECT count(DISTINCT "Order Id") FROM SupplyChain WHERE year("order date")=2017
--? top 3 products by profit
SELECT "Product Name" FROM SupplyChain GROUP BY 1 ORDER BY sum(Profit) DESC LIMIT 3
--? average actual shipping days per shipping mode
SELECT avg("Days for shipping (real)") FROM SupplyChain GROUP BY "Shipping Mode"
SELECT avg(d) FROM (SELECT DISTINCT "Order Id","Shipping Mode" m,"Days for shipping (real)" d FROM SupplyChain) GROUP BY m
--? How many kayaks have we sold?
SELECT sum("Order Item Quantity") FROM SupplyChain WHERE "Product Name"='Sunstream Kayak'
SELECT sum("Order Item Quantity") FROM SupplyChain WHERE "Product Name"='Sunstream Kayak' AND "Delivery Status"<>'Shipping canceled'
--? suspected fraud orders by country
SELECT count(DISTINCT "Order Id") FROM SupplyChain WHERE "Order Status"='SUSPECTED_FRAUD' GROUP BY "Order Country"
--? total discounts given last month
SELECT sum("Order Item Discount") FROM SupplyChain WHERE "order date">='2018-01-01'
--? which country is the most profitable
/*first*/ SELECT "Order Country" FROM SupplyChain GROUP BY 1 ORDER BY sum(Profit) DESC
--? number of corporate customers
SELECT count(DISTINCT "Customer Id") FROM SupplyChain WHERE "Customer Segment"='Corporate'
--? price of the Summit Dome Tent
SELECT DISTINCT "Product Price" FROM SupplyChain WHERE "Product Name"='Summit Dome Tent'
--? fishing profit in Europe
SELECT sum(Profit) FROM SupplyChain WHERE Market='Europe' AND "Category Name"='Fishing'
--? units by category Q4 2017
SELECT sum("Order Item Quantity") FROM SupplyChain WHERE "order date" BETWEEN '2017-10-01' AND '2017-12-31' GROUP BY "Category Name"
--? how many orders are on hold
SELECT count(DISTINCT "Order Id") FROM SupplyChain WHERE "Order Status"='ON_HOLD'
--? who is our biggest customer by sales
/*first*/ SELECT "Customer Id" FROM SupplyChain GROUP BY 1 ORDER BY sum(Sales) DESC
--? late delivery rate by shipping mode
SELECT avg(("Delivery Status"='Late delivery')::INT) FROM SupplyChain GROUP BY "Shipping Mode"
SELECT count(DISTINCT "Order Id") FILTER("Delivery Status"='Late delivery')/count(DISTINCT "Order Id") FROM SupplyChain GROUP BY "Shipping Mode"
SELECT avg(("Delivery Status"='Late delivery')::INT) FROM SupplyChain WHERE "Delivery Status"<>'Shipping canceled' GROUP BY "Shipping Mode"
--? profit margin by segment
SELECT sum(Profit)/sum(Sales) FROM SupplyChain GROUP BY "Customer Segment"
SELECT sum(Profit)/sum("Order Item Total") FROM SupplyChain GROUP BY "Customer Segment"
--? sales growth 2016 to 2017
/*among*/ SELECT sum(Sales) FILTER(year("order date")=2017)/sum(Sales) FILTER(year("order date")=2016)-1 FROM SupplyChain
/*among*/ SELECT sum(Sales) FILTER(year("order date")=2017)-sum(Sales) FILTER(year("order date")=2016) FROM SupplyChain
--? average order value
SELECT sum(Sales)/count(DISTINCT "Order Id") FROM SupplyChain
SELECT sum("Order Item Total")/count(DISTINCT "Order Id") FROM SupplyChain
--? France vs Germany profit
/*among*/ SELECT sum(Profit) FROM SupplyChain WHERE "Order Country" IN ('France','Germany') GROUP BY "Order Country"
--? monthly sales trend 2017
SELECT sum(Sales) FROM SupplyChain WHERE year("order date")=2017 GROUP BY month("order date")
--? how many orders took longer to ship than scheduled
SELECT count(DISTINCT "Order Id") FROM SupplyChain WHERE "Days for shipping (real)">"Days for shipment (scheduled)"
SELECT count(DISTINCT "Order Id") FROM SupplyChain WHERE "Delivery Status"='Late delivery'
--? how many customers ordered more than once
SELECT count(*) FROM (SELECT 1 FROM SupplyChain GROUP BY "Customer Id" HAVING count(DISTINCT "Order Id")>1)
--? how many order items lost money
SELECT count(*) FROM SupplyChain WHERE Profit<0
--? sales by day of week
SELECT sum(Sales) FROM SupplyChain GROUP BY dayofweek("order date")
--? profit by category >> just LATAM
SELECT sum(Profit) FROM SupplyChain WHERE Market='LATAM' GROUP BY "Category Name"
--? sales in Mexico in 2017 >> and Brazil?
SELECT sum(Sales) FROM SupplyChain WHERE "Order Country"='Brazil' AND year("order date")=2017
--? total profit >> split by payment type
SELECT sum(Profit) FROM SupplyChain GROUP BY "Type"
--? which carrier is late most often
--? freight cost by market
--? how many tents do we have in stock
