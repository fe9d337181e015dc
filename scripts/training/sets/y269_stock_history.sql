-- today: 2025-07-04
-- weight: 3
CREATE TABLE products AS SELECT 'SKU-'||(100+i) AS "SKU", ['Copper Pipe','Ball Valve','Radiator','Shower Pump','Basin Tap','Thermostat','Waste Trap','Boiler Flue'][i//4+1]||' '||['Basic','Standard','Plus','Pro'][i%4+1] AS "Product", ['Pipework','Pipework','Heating','Bathroom','Bathroom','Heating','Pipework','Heating'][i//4+1] AS "Category", pick(i,'s',['Hydra Supplies','Kelvin Trade','Marlow Brass','Nordflow']) AS "Supplier", round(4+rnd(i,'c')*120,2) AS "Unit Cost", round("Unit Cost"*(1.3+rnd(i,'p')*0.5),2) AS "List Price", num(i,'l',3,45) AS "Lead Time Days" FROM range(32) t(i);
CREATE TABLE warehouses AS FROM (VALUES ('W1','Reading','Jo Kemp'),('W2','Wakefield','Ali Noor'),('W3','Stirling','Moira Bell')) t("Warehouse Code","Warehouse","Manager");
CREATE TABLE _s AS SELECT *, "SKU"||"Warehouse Code"||m k, CASE WHEN rnd("SKU"||"Warehouse Code"||m,'z')<0.07 THEN 0 ELSE num("SKU"||"Warehouse Code"||m,'q',5,260) END q FROM products,warehouses,range(19) r(m);
CREATE TABLE stock_history AS WITH x AS (SELECT *,lag(q) OVER (PARTITION BY "SKU","Warehouse Code" ORDER BY m) o, CASE WHEN rnd(k,'w')<0.15 THEN num(k,'w2',1,9) ELSE 0 END w FROM _s) SELECT last_day(DATE '2023-12-01'+to_months(m::INT)) AS "Month End", "SKU", "Warehouse Code", o AS "Opening Qty", greatest(0,q-o)+w+num(k,'r',10,60+num("SKU",'v',0,200)) AS "Qty Received", o+"Qty Received"-w-q AS "Qty Sold", w AS "Qty Written Off", q AS "Closing Qty", round(q*"Unit Cost",2) AS "Stock Value", num("SKU",'ro',2,6)*10 AS "Reorder Level" FROM x WHERE m>0 ORDER BY 1,2,3;
--? What's our current stock value?
SELECT sum("Stock Value") FROM stock_history WHERE "Month End"='2025-06-30'
--? units sold by warehouse last month
SELECT sum("Qty Sold") FROM stock_history WHERE "Month End"='2025-06-30' GROUP BY "Warehouse Code"
--? How many units did we write off in 2024?
SELECT sum("Qty Written Off") FROM stock_history WHERE year("Month End")=2024
--? How many products come from Nordflow?
SELECT count(*) FROM products WHERE Supplier='Nordflow'
--? list price of Radiator Pro
SELECT "List Price" FROM products WHERE Product='Radiator Pro'
--? Units received at Stirling in March
SELECT sum("Qty Received") FROM stock_history WHERE "Month End"='2025-03-31' AND "Warehouse Code"='W3'
--? heating units sold this year
SELECT sum("Qty Sold") FROM stock_history JOIN products USING(SKU) WHERE Category='Heating' AND year("Month End")=2025
--? What have we run out of at Reading?
SELECT Product FROM stock_history JOIN products USING(SKU) WHERE "Month End"='2025-06-30' AND "Warehouse Code"='W1' AND "Closing Qty"=0
SELECT SKU FROM stock_history WHERE "Month End"='2025-06-30' AND "Warehouse Code"='W1' AND "Closing Qty"=0
--? what flies off the shelves fastest?
/*first*/ SELECT Product FROM stock_history JOIN products USING(SKU) GROUP BY 1 ORDER BY sum("Qty Sold") DESC
/*first*/ SELECT SKU FROM stock_history GROUP BY 1 ORDER BY sum("Qty Sold") DESC
--? Who's slowest to deliver to us?
/*first*/ SELECT Supplier FROM products GROUP BY 1 ORDER BY avg("Lead Time Days") DESC
--? How much money is tied up at Wakefield?
SELECT sum("Stock Value") FROM stock_history WHERE "Month End"='2025-06-30' AND "Warehouse Code"='W2'
--? how many Basin Tap Plus have we got left?
SELECT sum("Closing Qty") FROM stock_history JOIN products USING(SKU) WHERE "Month End"='2025-06-30' AND Product='Basin Tap Plus'
--? Bathroom share of units sold
/*among*/ SELECT sum("Qty Sold") FILTER(Category='Bathroom')/sum("Qty Sold") FROM stock_history JOIN products USING(SKU)
--? write-offs as a percent of units received
/*among*/ SELECT sum("Qty Written Off")/sum("Qty Received") FROM stock_history
--? What share of June's stock value is at Reading?
/*among*/ SELECT sum("Stock Value") FILTER("Warehouse Code"='W1')/sum("Stock Value") FROM stock_history WHERE "Month End"='2025-06-30'
--? stock value by month this year
SELECT sum("Stock Value") FROM stock_history WHERE year("Month End")=2025 GROUP BY "Month End"
--? Did we sell more in June than in May?
/*among*/ SELECT sum("Qty Sold") FROM stock_history WHERE "Month End">='2025-05-01' GROUP BY "Month End"
/*among*/ SELECT sum("Qty Sold") FILTER("Month End"='2025-06-30')-sum("Qty Sold") FILTER("Month End"='2025-05-31') FROM stock_history
--? Reading vs Stirling units written off
/*among*/ SELECT sum("Qty Written Off") FROM stock_history WHERE "Warehouse Code"<>'W2' GROUP BY "Warehouse Code"
--? Top 5 products by stock value in June
SELECT Product,sum("Stock Value") FROM stock_history JOIN products USING(SKU) WHERE "Month End"='2025-06-30' GROUP BY 1 ORDER BY 2 DESC LIMIT 5
SELECT SKU,sum("Stock Value") FROM stock_history WHERE "Month End"='2025-06-30' GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? Which product has the highest unit cost?
/*first*/ SELECT Product FROM products ORDER BY "Unit Cost" DESC
--? What's our current stock value? >> by category
SELECT sum("Stock Value") FROM stock_history JOIN products USING(SKU) WHERE "Month End"='2025-06-30' GROUP BY Category
--? Units received at Stirling in March >> all warehouses
SELECT sum("Qty Received") FROM stock_history WHERE "Month End"='2025-03-31'
SELECT sum("Qty Received") FROM stock_history WHERE "Month End"='2025-03-31' GROUP BY "Warehouse Code"
--? heating units sold this year >> and last year?
SELECT sum("Qty Sold") FROM stock_history JOIN products USING(SKU) WHERE Category='Heating' AND year("Month End")=2024
--? Which customer buys the most radiators?
--? how many units were returned last month
