-- today: 2024-09-02
CREATE TABLE suppliers AS FROM (VALUES ('S1','Highland Mills','UK',7,150),('S2','Lana Bella','Italy',21,400),('S3','Nordic Fibre','Norway',14,300),('S4','Andes Trading','Peru',45,800),('S5','Dales Wool Co','UK',5,100)) t(supplierId,supplierName,country,leadTimeDays,minOrderValue);
CREATE TABLE products AS SELECT 'Y'||(100+i) sku, ['Merino','Alpaca','Cotton','Mohair','Acrylic','Shetland'][1+i%6] fibre, ['Lace','Sock','DK','Aran','Chunky'][1+(i//6)%5] yarnWeight, ['Cream','Navy','Moss','Rust','Charcoal','Blush','Mustard','Teal'][1+i//30] colour, fibre||' '||yarnWeight||' '||colour productName, pick(i,'s',['S1','S3','S2','S5','S4']) supplierId, round(if(fibre='Acrylic',1.2,3)+rnd(i,'c')*5,2) unitCost, round(unitCost*(1.7+rnd(i,'r')*.6),2) retailPrice, if(rnd(i,'z')<.08,0,num(i,'q',1,70)) qtyOnHand, pick(i,'re',[10,15,20]) reorderLevel, pick(i,'l',['Shop floor','Back room','Window']) storedIn, DATE '2024-08-30'-num(i,'lc',0,200)::INT lastCounted, rnd(i,'d')<.1 discontinued FROM range(0,240) t(i);
CREATE TABLE sales AS SELECT i saleId, DATE '2023-09-01'+(i*366//2401)::INT saleDate, sku, pick(i,'ch',['Shop','Website','Craft fair']) channel, num(i,'q',1,8) qty, retailPrice unitPrice, pick(i,'d',[0,0,0,10,20]) discountPct, round(qty*unitPrice*(1-discountPct/100),2) saleValue FROM range(1,2401) t(i) JOIN products ON sku='Y'||(100+floor(rnd(i,'p')**1.3*231)::INT) ORDER BY i;
--? how many products are out of stock
SELECT count(*) FROM products WHERE qtyOnHand=0
SELECT count(*) FROM products WHERE qtyOnHand=0 AND NOT discontinued
--? units on hand by fibre
SELECT sum(qtyOnHand) FROM products GROUP BY fibre
--? price of Merino DK Navy
SELECT retailPrice FROM products WHERE productName='Merino DK Navy'
--? website sales in august
SELECT sum(saleValue) FROM sales WHERE channel='Website' AND month(saleDate)=8
--? best selling colour
/*first*/ SELECT colour FROM sales JOIN products USING(sku) GROUP BY 1 ORDER BY sum(qty) DESC
/*first*/ SELECT colour FROM sales JOIN products USING(sku) GROUP BY 1 ORDER BY sum(saleValue) DESC
--? which supplier has the longest lead time
/*first*/ SELECT supplierName FROM suppliers ORDER BY leadTimeDays DESC
--? top 10 products by revenue
SELECT productName FROM sales JOIN products USING(sku) GROUP BY 1 ORDER BY sum(saleValue) DESC LIMIT 10
SELECT sku FROM sales GROUP BY 1 ORDER BY sum(saleValue) DESC LIMIT 10
--? how many lines do we get from Lana Bella
SELECT count(*) FROM products WHERE supplierId='S2'
--? revenue by supplier
SELECT sum(saleValue) FROM sales JOIN products USING(sku) GROUP BY supplierId
--? average cost of mohair
SELECT avg(unitCost) FROM products WHERE fibre='Mohair'
--? who supplies Y215
SELECT supplierName FROM products JOIN suppliers USING(supplierId) WHERE sku='Y215'
--? units of sock yarn sold this year
SELECT sum(qty) FROM sales JOIN products USING(sku) WHERE yarnWeight='Sock' AND year(saleDate)=2024
--? list the discontinued products
SELECT productName FROM products WHERE discontinued
SELECT sku FROM products WHERE discontinued
--? How much stock is sitting in the back room, in units?
SELECT sum(qtyOnHand) FROM products WHERE storedIn='Back room'
--? stock value at retail
SELECT sum(qtyOnHand*retailPrice) FROM products
--? share of revenue by channel
SELECT sum(saleValue)/(SELECT sum(saleValue) FROM sales) FROM sales GROUP BY channel
--? merino versus alpaca revenue
/*among*/ SELECT sum(saleValue) FROM sales JOIN products USING(sku) WHERE fibre IN ('Merino','Alpaca') GROUP BY fibre
--? monthly sales trend
SELECT sum(saleValue) FROM sales GROUP BY date_trunc('month',saleDate)
--? what percentage of sales had a discount
/*among*/ SELECT avg((discountPct>0)::INT) FROM sales
/*among*/ SELECT sum(saleValue) FILTER(discountPct>0)/sum(saleValue) FROM sales
--? revenue per unit sold at craft fairs
SELECT sum(saleValue)/sum(qty) FROM sales WHERE channel='Craft fair'
--? how many products are below their reorder level
SELECT count(*) FROM products WHERE qtyOnHand<reorderLevel
SELECT count(*) FROM products WHERE qtyOnHand<reorderLevel AND NOT discontinued
--? products that have never sold
SELECT productName FROM products WHERE sku NOT IN (SELECT sku FROM sales)
SELECT sku FROM products WHERE sku NOT IN (SELECT sku FROM sales)
--? how many products haven't been counted in the last 90 days
SELECT count(*) FROM products WHERE lastCounted<DATE '2024-09-02'-90
SELECT count(*) FROM products WHERE lastCounted<=DATE '2024-09-02'-90
--? how many products retail at more than double their cost
SELECT count(*) FROM products WHERE retailPrice>2*unitCost
--? website sales in august >> and in the shop?
SELECT sum(saleValue) FROM sales WHERE channel='Shop' AND month(saleDate)=8
--? units on hand by fibre >> by colour instead
SELECT sum(qtyOnHand) FROM products GROUP BY colour
--? which supplier has the longest lead time >> shortest?
/*first*/ SELECT supplierName FROM suppliers ORDER BY leadTimeDays
--? how many units are on order from Nordic Fibre
--? how many customers bought merino
--? revenue in 2022
