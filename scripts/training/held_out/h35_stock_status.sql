-- today: 2025-04-08
CREATE TABLE inventory_status AS SELECT 'SK'||(2000+i//3) AS sku, ['Ball Valve','Copper Elbow','LED Panel','Circuit Breaker','Hex Bolt','Wall Anchor','Cordless Drill','Pipe Wrench','Air Filter','Thermostat'][1+i//3%10]||' '||chr((65+i//30%26)::INT)||(10+i//30) AS itemDescription, ['Plumbing','Electrical','Fasteners','Tools','HVAC'][1+i//3%10//2] AS itemClass, ['Reno','Memphis','Allentown'][1+i%3] AS locationName, chr(num(i,'b',65,72)::INT)||'-'||num(i,'bn',10,48) AS binCode, pick(sku,'v',['Apex Supply','Brandywine','Crown Industrial','Delmar','Everbuilt','Foxhill']) AS preferredVendor, pick(sku,'abc',['C','B','A']) AS abcCode, CASE WHEN rnd(sku,'st')<.08 THEN 'Discontinued' ELSE 'Active' END AS lifecycleStatus, CASE WHEN rnd(i,'z')<.07 THEN 0 ELSE num(i,'q',1,600) END AS qtyOnHand, floor(qtyOnHand*rnd(i,'al')*.3)::INT AS qtyCommitted, qtyOnHand-qtyCommitted AS qtyAvailable, num(i,'rp',2,12)*10 AS reorderPoint, CASE WHEN qtyOnHand<150 AND lifecycleStatus='Active' AND rnd(i,'oo')<.6 THEN num(i,'o',2,12)*25 ELSE 0 END AS qtyOnOrder, CASE WHEN qtyOnHand=0 THEN num(i,'bo',0,45) ELSE 0 END AS qtyBackOrdered, round((.4+rnd(sku,'c'))*[14,32,1.2,65,24][1+i//3%10//2],2) AS avgCost, round(avgCost*(1.3+rnd(sku,'m')*.5),2) AS basePrice, round(qtyOnHand*avgCost,2) AS extValue, num(preferredVendor,'l',5,45) AS leadTimeDays, CASE WHEN rnd(i,'dead')<.06 THEN 0 ELSE num(i,'s',5,2400) END AS unitsSoldL12M, CASE WHEN unitsSoldL12M=0 THEN DATE '2024-03-01' ELSE DATE '2025-04-07' END-num(i,'ls',0,100)::INT AS lastSaleDate, DATE '2025-04-04'-num(i,'lc',0,300)::INT AS lastCountDate FROM range(1200) t(i);
--? What's our total inventory value?
SELECT sum(extValue) FROM inventory_status
--? units on hand by warehouse
SELECT sum(qtyOnHand) FROM inventory_status GROUP BY locationName
--? How many SKUs do we carry?
SELECT count(DISTINCT sku) FROM inventory_status
SELECT count(DISTINCT sku) FROM inventory_status WHERE lifecycleStatus='Active'
--? value of plumbing stock in Reno
SELECT sum(extValue) FROM inventory_status WHERE locationName='Reno' AND itemClass='Plumbing'
--? how many units are on order from Delmar
SELECT sum(qtyOnOrder) FROM inventory_status WHERE preferredVendor='Delmar'
--? average lead time by supplier
SELECT avg(leadTimeDays) FROM inventory_status GROUP BY preferredVendor
--? How many SK2045 are available?
SELECT sum(qtyAvailable) FROM inventory_status WHERE sku='SK2045'
SELECT qtyAvailable FROM inventory_status WHERE sku='SK2045'
--? backordered units by category
SELECT sum(qtyBackOrdered) FROM inventory_status GROUP BY itemClass
--? How many items have we run out of in Memphis?
SELECT count(*) FROM inventory_status WHERE locationName='Memphis' AND qtyOnHand=0
SELECT count(*) FROM inventory_status WHERE locationName='Memphis' AND qtyOnHand=0 AND lifecycleStatus='Active'
--? how much cash is tied up in stuff that hasn't sold in a year
SELECT sum(extValue) FROM inventory_status WHERE unitsSoldL12M=0
--? What's our fastest mover?
/*first*/ SELECT itemDescription FROM inventory_status GROUP BY itemDescription ORDER BY sum(unitsSoldL12M) DESC
/*first*/ SELECT sku FROM inventory_status GROUP BY sku ORDER BY sum(unitsSoldL12M) DESC
--? how many items in Reno are running low
SELECT count(*) FROM inventory_status WHERE locationName='Reno' AND qtyOnHand<reorderPoint
SELECT count(*) FROM inventory_status WHERE locationName='Reno' AND qtyOnHand<=reorderPoint
SELECT count(*) FROM inventory_status WHERE locationName='Reno' AND qtyAvailable<reorderPoint
SELECT count(*) FROM inventory_status WHERE locationName='Reno' AND qtyAvailable<=reorderPoint
--? What share of stock value is discontinued?
/*among*/ SELECT sum(extValue) FILTER (lifecycleStatus='Discontinued')/sum(extValue) FROM inventory_status
--? percent of on hand units that are committed
/*among*/ SELECT sum(qtyCommitted)/sum(qtyOnHand) FROM inventory_status
--? out of stock rate by warehouse
SELECT avg((qtyOnHand=0)::INT) FROM inventory_status GROUP BY locationName
--? Do we hold more value in Memphis or Allentown?
/*among*/ SELECT (SELECT sum(extValue) FROM inventory_status WHERE locationName='Memphis'), (SELECT sum(extValue) FROM inventory_status WHERE locationName='Allentown')
/*among*/ SELECT (SELECT sum(extValue) FROM inventory_status WHERE locationName='Memphis')-(SELECT sum(extValue) FROM inventory_status WHERE locationName='Allentown')
--? tools vs electrical units sold
/*among*/ SELECT (SELECT sum(unitsSoldL12M) FROM inventory_status WHERE itemClass='Tools'), (SELECT sum(unitsSoldL12M) FROM inventory_status WHERE itemClass='Electrical')
/*among*/ SELECT (SELECT sum(unitsSoldL12M) FROM inventory_status WHERE itemClass='Tools')-(SELECT sum(unitsSoldL12M) FROM inventory_status WHERE itemClass='Electrical')
--? Is Apex slower to deliver than Brandywine?
/*among*/ SELECT (SELECT avg(leadTimeDays) FROM inventory_status WHERE preferredVendor='Apex Supply'), (SELECT avg(leadTimeDays) FROM inventory_status WHERE preferredVendor='Brandywine')
/*among*/ SELECT (SELECT avg(leadTimeDays) FROM inventory_status WHERE preferredVendor='Apex Supply')-(SELECT avg(leadTimeDays) FROM inventory_status WHERE preferredVendor='Brandywine')
--? top 10 products by stock value
SELECT itemDescription FROM inventory_status GROUP BY itemDescription ORDER BY sum(extValue) DESC LIMIT 10
SELECT sku FROM inventory_status GROUP BY sku ORDER BY sum(extValue) DESC LIMIT 10
--? Which vendor has the most units on backorder?
/*first*/ SELECT preferredVendor FROM inventory_status GROUP BY preferredVendor ORDER BY sum(qtyBackOrdered) DESC
--? What's our total inventory value? >> by ABC class
SELECT sum(extValue) FROM inventory_status GROUP BY abcCode
--? value of plumbing stock in Reno >> all warehouses
SELECT sum(extValue) FROM inventory_status WHERE itemClass='Plumbing'
SELECT sum(extValue) FROM inventory_status WHERE itemClass='Plumbing' GROUP BY locationName
--? backordered units by category >> total?
SELECT sum(qtyBackOrdered) FROM inventory_status
--? What was our stock worth at the end of last year?
--? which items expire next month
