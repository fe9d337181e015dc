-- today: 2025-05-05
-- weight: 3
-- offers: false
CREATE TABLE vendor AS SELECT 'V0'||i AS vend_id, ['Alden Steel','Brenner Plastics','Chiba Electric','Dunmore Pack','Estrela Metals','Fulton Chemical','Gansu Fasteners','Hartz Components'][i] AS vend_name, ['USA','Germany','Japan','USA','Mexico','USA','China','Germany'][i] AS country, ['Net 30','Net 60','Net 45'][1+i%3] AS pay_terms, CASE WHEN i IN (1,3,4) THEN 'Y' ELSE 'N' END AS preferred FROM range(1,9) t(i);
CREATE TABLE material AS SELECT 700+i AS matl_id, ['Steel Sheet','Copper Wire','Carton','Shrink Wrap','Relay','Circuit Board','Solvent','Adhesive','Aluminium Bar','Label Roll'][i] AS matl_name, ['Metals','Metals','Packaging','Packaging','Electronics','Electronics','Chemicals','Chemicals','Metals','Packaging'][i] AS commodity FROM range(1,11) t(i);
CREATE TABLE po_line AS SELECT 'PO'||(51000+i//3) AS po_num, 1+i%3 AS line_num, DATE '2024-01-01'+num(i//3,'d',0,485)::INT AS order_dt, 'V0'||pick(i//3,'v',[4,1,8,3,2,5,7,6]) AS vend_id, 700+num(i,'m',1,10) AS matl_id, pick(i//3,'b',['Joan Pike','Arun Nair','Beth Sloan','Marco Rizzi']) AS buyer, num(i,'q',2,60)*10 AS order_qty, round([42,18,1.2,9,6,31,14,11,27,4][matl_id-700]*(0.9+rnd(i,'p')*0.2),2) AS unit_price, round(order_qty*unit_price,2) AS line_amt, order_dt+21 AS due_dt, CASE WHEN order_dt<'2025-04-04' THEN order_dt+num(i,'r',8,25)::INT END AS recv_dt, CASE WHEN recv_dt IS NULL THEN 'Open' ELSE 'Received' END AS line_status, CASE WHEN recv_dt IS NOT NULL THEN (recv_dt>due_dt)::INT END AS late_flag, CASE WHEN recv_dt IS NOT NULL THEN floor(order_qty*rnd(i,'j')**5*0.15)::INT END AS reject_qty FROM range(2100) t(i);
--? How much did we spend last month?
SELECT sum(line_amt) FROM po_line JOIN vendor USING(vend_id) JOIN material USING(matl_id) WHERE year(order_dt)=2025 AND month(order_dt)=4
--? How much did we spend last month? >> by buyer
SELECT sum(line_amt) FROM po_line JOIN vendor USING(vend_id) JOIN material USING(matl_id) WHERE year(order_dt)=2025 AND month(order_dt)=4 GROUP BY buyer
--? Spend by commodity this year
SELECT sum(line_amt) FROM po_line JOIN vendor USING(vend_id) JOIN material USING(matl_id) WHERE year(order_dt)=2025 GROUP BY commodity
--? How many POs did we raise in March?
SELECT count(DISTINCT po_num) FROM po_line JOIN vendor USING(vend_id) JOIN material USING(matl_id) WHERE year(order_dt)=2025 AND month(order_dt)=3
--? Value of open orders
SELECT sum(line_amt) FROM po_line JOIN vendor USING(vend_id) JOIN material USING(matl_id) WHERE line_status='Open'
--? Average unit price for copper wire
SELECT avg(unit_price) FROM po_line JOIN vendor USING(vend_id) JOIN material USING(matl_id) WHERE matl_name='Copper Wire'
SELECT sum(line_amt)/sum(order_qty) FROM po_line JOIN vendor USING(vend_id) JOIN material USING(matl_id) WHERE matl_name='Copper Wire'
--? What did we spend with Alden Steel in 2024?
SELECT sum(line_amt) FROM po_line JOIN vendor USING(vend_id) JOIN material USING(matl_id) WHERE year(order_dt)=2024 AND vend_name='Alden Steel'
--? What did we spend with Alden Steel in 2024? >> and Chiba Electric?
SELECT sum(line_amt) FROM po_line JOIN vendor USING(vend_id) JOIN material USING(matl_id) WHERE year(order_dt)=2024 AND vend_name='Chiba Electric'
--? How many suppliers do we have in Germany?
SELECT count(*) FROM vendor WHERE country='Germany'
--? rejected quantity by supplier
SELECT sum(reject_qty) FROM po_line JOIN vendor USING(vend_id) JOIN material USING(matl_id) GROUP BY vend_name
--? How many cartons did we order this year?
SELECT sum(order_qty) FROM po_line JOIN vendor USING(vend_id) JOIN material USING(matl_id) WHERE year(order_dt)=2025 AND matl_name='Carton'
--? spend by country
SELECT sum(line_amt) FROM po_line JOIN vendor USING(vend_id) JOIN material USING(matl_id) GROUP BY country
--? How many lines were late?
SELECT sum(late_flag) FROM po_line JOIN vendor USING(vend_id) JOIN material USING(matl_id)
--? Who gets most of our business?
/*first*/ SELECT vend_name FROM po_line JOIN vendor USING(vend_id) JOIN material USING(matl_id) GROUP BY vend_name ORDER BY sum(line_amt) DESC NULLS LAST LIMIT 1
--? How long does stuff take to turn up?
SELECT avg(recv_dt-order_dt) FROM po_line JOIN vendor USING(vend_id) JOIN material USING(matl_id)
--? What share of spend is with preferred suppliers?
/*among*/ SELECT (SELECT sum(line_amt) FROM po_line JOIN vendor USING(vend_id) JOIN material USING(matl_id) WHERE preferred='Y')/(SELECT sum(line_amt) FROM po_line JOIN vendor USING(vend_id) JOIN material USING(matl_id))
--? Late rate by supplier
SELECT avg(late_flag) FROM po_line JOIN vendor USING(vend_id) JOIN material USING(matl_id) GROUP BY vend_name
SELECT sum(late_flag)/count(*) FROM po_line JOIN vendor USING(vend_id) JOIN material USING(matl_id) GROUP BY vend_name
--? What's our reject rate on electronics?
/*among*/ SELECT sum(reject_qty)/sum(order_qty) FROM po_line JOIN vendor USING(vend_id) JOIN material USING(matl_id) WHERE commodity='Electronics'
/*among*/ SELECT sum(reject_qty)/sum(order_qty) FROM po_line JOIN vendor USING(vend_id) JOIN material USING(matl_id) WHERE commodity='Electronics' AND line_status='Received'
--? Metals as a percent of total spend
/*among*/ SELECT (SELECT sum(line_amt) FROM po_line JOIN vendor USING(vend_id) JOIN material USING(matl_id) WHERE commodity='Metals')/(SELECT sum(line_amt) FROM po_line JOIN vendor USING(vend_id) JOIN material USING(matl_id))
--? Monthly spend in 2024
SELECT sum(line_amt) FROM po_line JOIN vendor USING(vend_id) JOIN material USING(matl_id) WHERE year(order_dt)=2024 GROUP BY date_trunc('month',order_dt)
--? Q1 spend this year vs Q1 last year
/*among*/ SELECT (SELECT sum(line_amt) FROM po_line JOIN vendor USING(vend_id) JOIN material USING(matl_id) WHERE year(order_dt)=2025 AND quarter(order_dt)=1), (SELECT sum(line_amt) FROM po_line JOIN vendor USING(vend_id) JOIN material USING(matl_id) WHERE year(order_dt)=2024 AND quarter(order_dt)=1)
/*among*/ SELECT (SELECT sum(line_amt) FROM po_line JOIN vendor USING(vend_id) JOIN material USING(matl_id) WHERE year(order_dt)=2025 AND quarter(order_dt)=1)-(SELECT sum(line_amt) FROM po_line JOIN vendor USING(vend_id) JOIN material USING(matl_id) WHERE year(order_dt)=2024 AND quarter(order_dt)=1)
/*among*/ SELECT (SELECT sum(line_amt) FROM po_line JOIN vendor USING(vend_id) JOIN material USING(matl_id) WHERE year(order_dt)=2025 AND quarter(order_dt)=1)/(SELECT sum(line_amt) FROM po_line JOIN vendor USING(vend_id) JOIN material USING(matl_id) WHERE year(order_dt)=2024 AND quarter(order_dt)=1)-1
--? Do we buy more from China or Mexico?
/*among*/ SELECT (SELECT sum(line_amt) FROM po_line JOIN vendor USING(vend_id) JOIN material USING(matl_id) WHERE country='China'), (SELECT sum(line_amt) FROM po_line JOIN vendor USING(vend_id) JOIN material USING(matl_id) WHERE country='Mexico')
/*among*/ SELECT (SELECT sum(line_amt) FROM po_line JOIN vendor USING(vend_id) JOIN material USING(matl_id) WHERE country='China')-(SELECT sum(line_amt) FROM po_line JOIN vendor USING(vend_id) JOIN material USING(matl_id) WHERE country='Mexico')
/*first*/ SELECT country FROM po_line JOIN vendor USING(vend_id) JOIN material USING(matl_id) WHERE country IN ('China','Mexico') GROUP BY country ORDER BY sum(line_amt) DESC NULLS LAST LIMIT 1
--? Did packaging spend rise from March to April?
/*among*/ SELECT (SELECT sum(line_amt) FROM po_line JOIN vendor USING(vend_id) JOIN material USING(matl_id) WHERE (commodity='Packaging') AND (year(order_dt)=2025 AND month(order_dt)=4)), (SELECT sum(line_amt) FROM po_line JOIN vendor USING(vend_id) JOIN material USING(matl_id) WHERE (commodity='Packaging') AND (year(order_dt)=2025 AND month(order_dt)=3))
/*among*/ SELECT (SELECT sum(line_amt) FROM po_line JOIN vendor USING(vend_id) JOIN material USING(matl_id) WHERE (commodity='Packaging') AND (year(order_dt)=2025 AND month(order_dt)=4))-(SELECT sum(line_amt) FROM po_line JOIN vendor USING(vend_id) JOIN material USING(matl_id) WHERE (commodity='Packaging') AND (year(order_dt)=2025 AND month(order_dt)=3))
/*among*/ SELECT (SELECT sum(line_amt) FROM po_line JOIN vendor USING(vend_id) JOIN material USING(matl_id) WHERE (commodity='Packaging') AND (year(order_dt)=2025 AND month(order_dt)=4))/(SELECT sum(line_amt) FROM po_line JOIN vendor USING(vend_id) JOIN material USING(matl_id) WHERE (commodity='Packaging') AND (year(order_dt)=2025 AND month(order_dt)=3))-1
--? Top 5 materials by spend
SELECT matl_name, sum(line_amt) FROM po_line JOIN vendor USING(vend_id) JOIN material USING(matl_id) GROUP BY matl_name ORDER BY sum(line_amt) DESC NULLS LAST LIMIT 5
--? Top 5 materials by spend >> this year only
SELECT matl_name, sum(line_amt) FROM po_line JOIN vendor USING(vend_id) JOIN material USING(matl_id) WHERE year(order_dt)=2025 GROUP BY matl_name ORDER BY sum(line_amt) DESC NULLS LAST LIMIT 5
--? Which buyer placed the most POs?
/*first*/ SELECT buyer FROM po_line JOIN vendor USING(vend_id) JOIN material USING(matl_id) GROUP BY buyer ORDER BY count(DISTINCT po_num) DESC NULLS LAST LIMIT 1
--? Which supplier has the most late lines?
/*first*/ SELECT vend_name FROM po_line JOIN vendor USING(vend_id) JOIN material USING(matl_id) GROUP BY vend_name ORDER BY sum(late_flag) DESC NULLS LAST LIMIT 1
--? Which commodity do we spend least on?
/*first*/ SELECT commodity FROM po_line JOIN vendor USING(vend_id) JOIN material USING(matl_id) GROUP BY commodity ORDER BY sum(line_amt) ASC NULLS LAST LIMIT 1
--? How many supplier invoices are unpaid?
--? What did we pay in import duty?
