-- today: 2024-07-03
-- offers: false
CREATE TABLE accounts AS SELECT i+1 AS accountId, ['Juniper','Red Fox','Harbor','Maple','Blue Door','Alder','Summit','Lantern','Orchard','Riverbend'][1+i%10]||' '||['Cafe','Bistro','Hotel','Market','Studios'][1+i//10] AS accountName, ['Cafe','Restaurant','Hotel','Grocer','Office'][1+i//10] AS accountType, pick(i,'c',['Portland','Salem','Eugene','Bend']) AS city, (rnd(i,'m')<0.4)::INT AS machineOnLoan, DATE '2019-01-01'+num(i,'s',0,1400)::INT AS customerSince, pick(i,'t',['Net 30','Net 15','COD']) AS terms FROM range(50) t(i);
CREATE TABLE coffees AS SELECT i+1 AS coffeeId, ['House Espresso','Morning Blend','Huila','Yirgacheffe','Night Owl','Antigua','Mandheling','Nyeri AA'][i+1] AS coffeeName, ['Brazil','Brazil','Colombia','Ethiopia','Colombia','Guatemala','Indonesia','Kenya'][i+1] AS origin, ['Dark','Medium','Medium','Light','Medium','Medium','Dark','Light'][i+1] AS roast, i=4 AS isDecaf, [10.5,9.75,12.25,15,12.75,13,13.5,17.25][i+1] AS pricePerLb, [5.1,4.9,6.4,8.2,7.6,6.6,7.1,10.3][i+1] AS costPerLb FROM range(8) t(i);
CREATE TABLE sales AS SELECT 9000+i AS saleId, DATE '2023-01-01'+(i*0.341)::INT AS saleDate, 1+floor(rnd(i,'a')**1.4*CASE WHEN i>1000 THEN 45 ELSE 50 END)::INT AS accountId, coffeeId, pick(i,'g',['Whole bean','Ground']) AS grind, num(i,'l',1,14)*5 AS lbs, round(lbs*pricePerLb,2) AS amount, (rnd(i,'s')<0.55)::INT AS standingOrder, pick(i,'d',['Own van','UPS','Pickup']) AS shipVia FROM range(1600) t(i) JOIN coffees ON coffeeId=1+floor(rnd(i,'k')**1.7*8)::INT ORDER BY i;
CREATE TABLE _v AS FROM sales JOIN accounts USING(accountId) JOIN coffees USING(coffeeId);
--? June revenue
SELECT sum(amount) FROM sales WHERE strftime(saleDate,'%Y-%m')='2024-06'
--? pounds sold by coffee
SELECT sum(lbs) FROM sales GROUP BY coffeeId
--? how many accounts are on COD
SELECT count(*) FROM accounts WHERE terms='COD'
--? when did Harbor Hotel last order
SELECT max(saleDate) FROM _v WHERE accountName='Harbor Hotel'
--? sales by city ytd
SELECT sum(amount) FROM _v WHERE year(saleDate)=2024 GROUP BY city
--? what do we charge for the yirgacheffe
SELECT pricePerLb FROM coffees WHERE coffeeName='Yirgacheffe'
--? avg order size in lbs
SELECT avg(lbs) FROM sales
--? how many different accounts bought last month
SELECT count(DISTINCT accountId) FROM sales WHERE strftime(saleDate,'%Y-%m')='2024-06'
--? who bought last year but not this year
SELECT accountName FROM _v GROUP BY 1 HAVING max(year(saleDate))=2023
--? who has one of our machines
SELECT accountName FROM accounts WHERE machineOnLoan=1
--? how much Kenyan did we move in 2023
SELECT sum(lbs) FROM _v WHERE origin='Kenya' AND year(saleDate)=2023
SELECT sum(amount) FROM _v WHERE origin='Kenya' AND year(saleDate)=2023
--? who's been with us longest
/*first*/ SELECT accountName FROM accounts ORDER BY customerSince
--? what did we clear after coffee cost last year
SELECT sum(amount-lbs*costPerLb) FROM _v WHERE year(saleDate)=2023
--? how many orders did we deliver ourselves
SELECT count(*) FROM sales WHERE shipVia='Own van'
--? decaf as a % of volume
/*among*/ SELECT sum(lbs) FILTER(isDecaf)/sum(lbs) FROM _v
--? what share of revenue is recurring
/*among*/ SELECT sum(amount*standingOrder)/sum(amount) FROM sales
--? revenue per account by type
SELECT sum(amount)/count(DISTINCT accountId) FROM _v GROUP BY accountType
--? margin % on house espresso
/*among*/ SELECT 1-costPerLb/pricePerLb FROM coffees WHERE coffeeId=1
--? first half sales this year against last
/*among*/ SELECT sum(amount) FROM sales WHERE month(saleDate)<=6 GROUP BY year(saleDate)
--? light or dark roast, which sells more pounds
/*among*/ SELECT sum(lbs) FROM _v WHERE roast IN ('Light','Dark') GROUP BY roast
/*first*/ SELECT roast FROM _v WHERE roast IN ('Light','Dark') GROUP BY roast ORDER BY sum(lbs) DESC
--? do hotels spend more per order than restaurants
/*among*/ SELECT avg(amount) FROM _v WHERE accountType IN ('Hotel','Restaurant') GROUP BY accountType
--? ten biggest accounts this year
SELECT accountName FROM _v WHERE year(saleDate)=2024 GROUP BY 1 ORDER BY sum(amount) DESC LIMIT 10
--? best seller with grocers
/*first*/ SELECT coffeeName FROM _v WHERE accountType='Grocer' GROUP BY 1 ORDER BY sum(lbs) DESC
/*first*/ SELECT coffeeName FROM _v WHERE accountType='Grocer' GROUP BY 1 ORDER BY sum(amount) DESC
--? which coffee has the thinnest margin
/*first*/ SELECT coffeeName FROM coffees ORDER BY 1-costPerLb/pricePerLb
/*first*/ SELECT coffeeName FROM coffees ORDER BY pricePerLb-costPerLb
--? new accounts by year
SELECT count(*) FROM accounts GROUP BY year(customerSince)
--? Juniper Cafe total spend >> split by coffee
SELECT sum(amount) FROM _v WHERE accountName='Juniper Cafe' GROUP BY coffeeId
--? lbs sold in May >> same month last year?
SELECT sum(lbs) FROM sales WHERE strftime(saleDate,'%Y-%m')='2023-05'
--? top 3 accounts by revenue >> only Salem
SELECT accountName FROM _v WHERE city='Salem' GROUP BY 1 ORDER BY sum(amount) DESC LIMIT 3
--? what are we paying UPS
--? how many deliveries were late
