-- today: 2024-10-03
-- offers: false
CREATE TABLE suppliers AS SELECT i AS supplier_id, ['Marlow Industrial','Hanse Technik','Jinhai Trading','Corvo Components','Ashby & Sons','Delta Fixings','Rhein Werkzeug','Pearl River Supply'][i] AS supplier_name, ['UK','Germany','China','Italy','UK','UK','Germany','China'][i] AS country, [5,14,48,18,7,4,12,55][i] AS lead_time_days FROM range(1,9) t(i);
CREATE TABLE items AS SELECT 'SKU'||(1001+i) AS sku, ['Hex Bolt','Wall Anchor','Cable Gland','Junction Box','Ball Valve','Pipe Clamp','Drill Bit','Saw Blade','Work Gloves','Safety Goggles'][i%10+1]||' '||chr((65+i//50)::INT)||((i//10)%5+1)*10 AS item_name, ['Fasteners','Electrical','Plumbing','Tools','PPE'][(i%10)//2+1] AS category, num(i,'s',1,8) AS supplier_id, round(0.5+rnd(i,'c')**2*60,2) AS unit_cost, round((0.5+rnd(i,'c')**2*60)*(1.25+rnd(i,'m')*0.6),2) AS list_price, (rnd(i,'x')<0.1)::INT AS discontinued FROM range(0,200) t(i);
CREATE TABLE stock AS SELECT 'SKU'||(1001+i//3) AS sku, ['Leeds','Bristol','Glasgow'][i%3+1] AS warehouse, q AS qty_on_hand, floor(q*rnd(i,'a')*0.4)::INT AS qty_reserved, CASE WHEN q<200 AND rnd(i,'o')<0.6 THEN num(i,'oo',2,12)*50 ELSE 0 END AS qty_on_order, num(i,'r',2,15)*10 AS reorder_point, DATE '2024-09-30'-floor(rnd(i,'lp')**3*400)::INT AS last_picked, DATE '2024-09-30'-num(i,'lc',0,330)::INT AS last_counted FROM (SELECT i, CASE WHEN rnd(i,'z')<0.07 THEN 0 ELSE num(i,'q',1,900) END AS q FROM range(0,600) t(i));
CREATE TABLE _j AS FROM stock JOIN items USING (sku) JOIN suppliers USING (supplier_id);
--? units on hand by warehouse
SELECT sum(qty_on_hand) FROM stock GROUP BY warehouse
--? How many SKUs do we have in each category?
SELECT count(*) FROM items GROUP BY category
--? how many SKU1042 in bristol
SELECT qty_on_hand FROM stock WHERE sku='SKU1042' AND warehouse='Bristol'
--? total on order for plumbing
SELECT sum(qty_on_order) FROM _j WHERE category='Plumbing'
--? who supplies Ball Valve B20
SELECT supplier_name FROM items JOIN suppliers USING (supplier_id) WHERE item_name='Ball Valve B20'
--? average lead time of our german suppliers
SELECT avg(lead_time_days) FROM suppliers WHERE country='Germany'
--? count of discontinued items
SELECT sum(discontinued) FROM items
--? how many stock lines were counted last month
SELECT count(*) FROM stock WHERE strftime(last_counted,'%Y-%m')='2024-09'
--? what's all our inventory worth
SELECT sum(qty_on_hand*unit_cost) FROM _j
SELECT sum(qty_on_hand*list_price) FROM _j
--? what have we run out of in Glasgow
SELECT sku FROM _j WHERE warehouse='Glasgow' AND qty_on_hand=0
SELECT item_name FROM _j WHERE warehouse='Glasgow' AND qty_on_hand=0
--? how many lines in Leeds need reordering
SELECT count(*) FROM stock WHERE warehouse='Leeds' AND qty_on_hand<reorder_point
SELECT count(*) FROM stock WHERE warehouse='Leeds' AND qty_on_hand<=reorder_point
SELECT count(*) FROM stock WHERE warehouse='Leeds' AND qty_on_hand-qty_reserved<reorder_point
--? how many units are free to sell once you take off what's reserved
SELECT sum(qty_on_hand-qty_reserved) FROM stock
--? slowest vendor
/*first*/ SELECT supplier_name FROM suppliers ORDER BY lead_time_days DESC
--? how much money is tied up in discontinued stuff
SELECT sum(qty_on_hand*unit_cost) FROM _j WHERE discontinued=1
--? what share of on hand units is reserved
/*among*/ SELECT sum(qty_reserved)/sum(qty_on_hand) FROM stock
--? percent of our products that come from China
/*among*/ SELECT avg((country='China')::INT) FROM items JOIN suppliers USING (supplier_id)
--? out of stock rate per warehouse
/*among*/ SELECT avg((qty_on_hand=0)::INT) FROM stock GROUP BY warehouse
--? average margin % on tools
/*among*/ SELECT avg(1-unit_cost/list_price) FROM items WHERE category='Tools'
/*among*/ SELECT 1-sum(unit_cost)/sum(list_price) FROM items WHERE category='Tools'
--? stock value at cost, Leeds vs Bristol
/*among*/ SELECT sum(qty_on_hand*unit_cost) FROM _j WHERE warehouse IN ('Leeds','Bristol') GROUP BY warehouse
--? do UK suppliers deliver quicker than the chinese ones
/*among*/ SELECT avg(lead_time_days) FROM suppliers WHERE country IN ('UK','China') GROUP BY country
--? are we holding more PPE or more electrical
/*among*/ SELECT sum(qty_on_hand) FROM _j WHERE category IN ('PPE','Electrical') GROUP BY category
--? top 10 items by stock value at cost
SELECT item_name FROM _j GROUP BY 1 ORDER BY sum(qty_on_hand*unit_cost) DESC LIMIT 10
SELECT sku FROM _j GROUP BY 1 ORDER BY sum(qty_on_hand*unit_cost) DESC LIMIT 10
--? which supplier do we have the most units on order with
/*first*/ SELECT supplier_name FROM _j GROUP BY 1 ORDER BY sum(qty_on_order) DESC
--? three priciest fasteners by list price
SELECT item_name FROM items WHERE category='Fasteners' ORDER BY list_price DESC LIMIT 3
SELECT sku FROM items WHERE category='Fasteners' ORDER BY list_price DESC LIMIT 3
--? number of items by unit cost: under 10, 10 to 30, over 30
SELECT count(*) FROM items GROUP BY CASE WHEN unit_cost<10 THEN 1 WHEN unit_cost<=30 THEN 2 ELSE 3 END
--? units on hand by category >> just glasgow
SELECT sum(qty_on_hand) FROM _j WHERE warehouse='Glasgow' GROUP BY category
--? how many items do we buy from Marlow Industrial >> what about Corvo
SELECT count(*) FROM items WHERE supplier_id=4
--? how many stock lines haven't been picked since before 2024 >> by warehouse pls
SELECT count(*) FROM stock WHERE year(last_picked)<2024 GROUP BY warehouse
--? how many units did we sell in september
--? how full is the Leeds warehouse as a % of capacity
