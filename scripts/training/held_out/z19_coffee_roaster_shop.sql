-- today: 2025-10-02
CREATE TABLE products AS SELECT 'P'||(10+i) productId, ['Colombia','Ethiopia','Brazil','Kenya'][i%4+1] origin, ['Light','Medium','Dark'][i//4+1] roast, origin||' '||['Sunrise','Classic','Midnight'][i//4+1] productName, [250,500,1000][i%3+1] bagGrams, round(bagGrams*0.03+3+rnd(i,'p')*4,2) retailPrice, round(retailPrice*(0.4+rnd(i,'c')*0.2),2) unitCost, num(i,'s',5,400) bagsOnHand FROM range(12) t(i);
CREATE TABLE customers AS SELECT 'C'||(100+i) customerId, ['Ana','Ben','Cleo','Dan','Eva','Finn','Gia','Hugo','Iris','Jon','Kim','Leo','Mia','Ned','Ola'][i%15+1]||' '||['Park','Quinn','Rossi','Shah','Tate','Ueda','Voss','Webb','Young','Zane','Abel','Boyd'][i//15+1] fullName, pick(i,'c',['United Kingdom','Ireland','Germany','France']) country, DATE '2022-01-01'+num(i,'d',0,720)::INT signedUp, rnd(i,'s')<0.3 isSubscriber, pick(i,'a',['Instagram','Google','Referral','Market stall']) acquiredVia FROM range(180) t(i);
CREATE TABLE orders AS SELECT 50000+i orderId, DATE '2024-01-01'+num(i,'d',0,638)::INT orderDate, 'C'||(100+num(i,'c',0,179)) customerId, productId, pick(i,'g',['Whole bean','Espresso','Filter']) grind, num(i,'q',1,5) bags, retailPrice unitPrice, round(bags*retailPrice,2) orderValue, if(orderValue>40,0,3.95) postage, if(rnd(i,'p')<0.2,pick(i,'k',['FREEMUG','SAMPLER']),NULL) promoCode, if(rnd(i,'s')<0.05,'refunded','fulfilled') status FROM range(1,2201) t(i) JOIN products ON productId='P'||(10+num(i,'r',0,11)) ORDER BY i;
--? How many orders last month?
SELECT count(*) FROM orders WHERE orderDate>='2025-09-01'
SELECT count(*) FROM orders WHERE orderDate>='2025-09-01' AND status='fulfilled'
--? Sales by country
SELECT sum(orderValue) FROM orders JOIN customers USING(customerId) GROUP BY country
SELECT sum(orderValue) FROM orders JOIN customers USING(customerId) WHERE status='fulfilled' GROUP BY country
--? how many subscribers do we have
SELECT count(*) FROM customers WHERE isSubscriber
--? bags of dark roast sold this year
SELECT sum(bags) FROM orders JOIN products USING(productId) WHERE roast='Dark' AND year(orderDate)=2025
SELECT sum(bags) FROM orders JOIN products USING(productId) WHERE roast='Dark' AND year(orderDate)=2025 AND status='fulfilled'
--? Average order value
SELECT avg(orderValue) FROM orders
SELECT avg(orderValue) FROM orders WHERE status='fulfilled'
--? What's the price of Kenya Classic?
SELECT retailPrice FROM products WHERE productName='Kenya Classic'
--? orders by grind
SELECT count(*) FROM orders GROUP BY grind
--? What are we running lowest on?
/*first*/ SELECT productName FROM products ORDER BY bagsOnHand
--? where do our customers hear about us
SELECT count(*) FROM customers GROUP BY acquiredVia
--? How much money did we give back this year?
SELECT sum(orderValue) FROM orders WHERE status='refunded' AND year(orderDate)=2025
SELECT sum(orderValue+postage) FROM orders WHERE status='refunded' AND year(orderDate)=2025
--? what's our inventory worth
SELECT sum(bagsOnHand*unitCost) FROM products
SELECT sum(bagsOnHand*retailPrice) FROM products
--? How many orders shipped free?
SELECT count(*) FROM orders WHERE postage=0
SELECT count(*) FROM orders WHERE postage=0 AND status='fulfilled'
--? refund rate
/*among*/ SELECT avg((status='refunded')::INT) FROM orders
--? What share of orders use a promo code?
/*among*/ SELECT count(promoCode)/count(*) FROM orders
--? percent of our customers in Ireland
/*among*/ SELECT avg((country='Ireland')::INT) FROM customers
--? Orders per month this year
SELECT count(*) FROM orders WHERE year(orderDate)=2025 GROUP BY month(orderDate)
--? Ethiopia vs Brazil sales
/*among*/ SELECT sum(orderValue) FROM orders JOIN products USING(productId) WHERE origin IN ('Ethiopia','Brazil') GROUP BY origin
/*among*/ SELECT sum(orderValue) FROM orders JOIN products USING(productId) WHERE origin IN ('Ethiopia','Brazil') AND status='fulfilled' GROUP BY origin
--? Do subscribers have a higher average order value?
/*among*/ SELECT avg(orderValue) FROM orders JOIN customers USING(customerId) GROUP BY isSubscriber
/*among*/ SELECT avg(orderValue) FROM orders JOIN customers USING(customerId) WHERE status='fulfilled' GROUP BY isSubscriber
--? top 5 customers by revenue
SELECT fullName FROM orders JOIN customers USING(customerId) GROUP BY 1 ORDER BY sum(orderValue) DESC LIMIT 5
SELECT fullName FROM orders JOIN customers USING(customerId) WHERE status='fulfilled' GROUP BY 1 ORDER BY sum(orderValue) DESC LIMIT 5
SELECT customerId FROM orders GROUP BY 1 ORDER BY sum(orderValue) DESC LIMIT 5
--? Which product sold the most bags?
/*first*/ SELECT productName FROM orders JOIN products USING(productId) GROUP BY 1 ORDER BY sum(bags) DESC
/*first*/ SELECT productName FROM orders JOIN products USING(productId) WHERE status='fulfilled' GROUP BY 1 ORDER BY sum(bags) DESC
--? how many subscribers do we have >> in Germany?
SELECT count(*) FROM customers WHERE isSubscriber AND country='Germany'
--? orders by grind >> only 2024
SELECT count(*) FROM orders WHERE year(orderDate)=2024 GROUP BY grind
--? What's the price of Kenya Classic? >> and its cost?
SELECT unitCost FROM products WHERE productName='Kenya Classic'
--? Average delivery time to France
--? how many subscribers cancelled last month
