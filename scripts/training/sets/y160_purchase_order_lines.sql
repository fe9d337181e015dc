-- today: 2024-08-05
-- weight: 3
-- gold_trust: 0.2
CREATE TABLE suppliers AS FROM (VALUES (1,'Apex Paper','USA',30),(2,'Brightline Plastics','China',60),(3,'Corona Office','Mexico',45),(4,'Dalton Supply','USA',30),(5,'Eastwind Trading','China',60),(6,'Fraser Mills','Canada',15)) t(supplier_id,supplier_name,country,payment_terms_days);
CREATE TABLE items AS SELECT 'IT'||(10+i) item_code, ['Copy Paper','Notebook','Envelope Pack','Ballpoint Pen','Marker','Stapler','Ring Binder','Desk Tray','Toner','Label Roll'][i] item_name, ['Paper','Paper','Paper','Writing','Writing','Desk','Desk','Desk','Printing','Printing'][i] item_group, num(i,'h',40,900) on_hand, num(i,'r',150,450) reorder_level FROM range(1,11) t(i);
CREATE TABLE po_lines AS WITH a AS (SELECT i,j,i*10+j k,1+(num(i,'p',0,9)+j*3)%10 p, num(i,'s',1,6) s, DATE '2023-01-03'+floor(575*i/560)::INT d, d+(num(i,'l',6,22)+[0,16,4,1,22,2][s])::INT r, CASE WHEN rnd(i,'c')<0.07 THEN 'CANCELLED' WHEN r>DATE '2024-07-31' THEN 'OPEN' ELSE 'RECEIVED' END st FROM range(1,561) t(i), range(1,6) u(j) WHERE j<=num(i,'n',1,5))
SELECT 'PO'||(7000+i) po_number, j po_line, d order_date, d+[20,35,21,20,35,21][s] due_date, CASE WHEN st='RECEIVED' THEN r END received_date, st po_status, s supplier_id, pick(i,'b',['R. Patel','S. Kowalski','J. Moreau']) buyer, 'IT'||(10+p) item_code, num(k,'q',2,40)*10 qty_ordered, CASE WHEN st='RECEIVED' THEN qty_ordered ELSE 0 END qty_received, floor(qty_received*rnd(k,'x')**4*0.02*s)::INT qty_rejected, round([4.2,1.6,2.8,0.35,0.9,5.5,2.1,3.9,38,6.4][p]*(0.9+rnd(k,'u')*0.2),2) unit_cost, num(i,'f',40,420) po_freight_total FROM a ORDER BY k;
--? How many purchase orders did we place this year?
SELECT count(*) FROM (SELECT DISTINCT po_number,order_date,due_date,received_date,po_status,supplier_name,buyer,po_freight_total FROM po_lines JOIN suppliers USING(supplier_id)) WHERE year(order_date)=2024 AND po_status<>'CANCELLED'
SELECT count(*) FROM (SELECT DISTINCT po_number,order_date,due_date,received_date,po_status,supplier_name,buyer,po_freight_total FROM po_lines JOIN suppliers USING(supplier_id)) WHERE year(order_date)=2024 AND true
--? Spend by supplier
SELECT sum(qty_ordered*unit_cost) FROM po_lines JOIN suppliers USING(supplier_id) JOIN items USING(item_code) WHERE po_status<>'CANCELLED' GROUP BY supplier_name
SELECT sum(qty_ordered*unit_cost) FROM po_lines JOIN suppliers USING(supplier_id) JOIN items USING(item_code) WHERE po_status='RECEIVED' GROUP BY supplier_name
--? Total freight in 2023
SELECT sum(po_freight_total) FROM (SELECT DISTINCT po_number,order_date,due_date,received_date,po_status,supplier_name,buyer,po_freight_total FROM po_lines JOIN suppliers USING(supplier_id)) WHERE NOT year(order_date)=2024 AND po_status<>'CANCELLED'
SELECT sum(po_freight_total) FROM (SELECT DISTINCT po_number,order_date,due_date,received_date,po_status,supplier_name,buyer,po_freight_total FROM po_lines JOIN suppliers USING(supplier_id)) WHERE NOT year(order_date)=2024 AND true
--? How many POs are still open?
SELECT count(*) FROM (SELECT DISTINCT po_number,order_date,due_date,received_date,po_status,supplier_name,buyer,po_freight_total FROM po_lines JOIN suppliers USING(supplier_id)) WHERE po_status='OPEN'
--? average unit cost of toner
SELECT avg(unit_cost) FROM po_lines JOIN suppliers USING(supplier_id) JOIN items USING(item_code) WHERE item_name='Toner' AND po_status<>'CANCELLED'
SELECT avg(unit_cost) FROM po_lines JOIN suppliers USING(supplier_id) JOIN items USING(item_code) WHERE item_name='Toner' AND true
SELECT sum(qty_ordered*unit_cost)/sum(qty_ordered) FROM po_lines JOIN suppliers USING(supplier_id) JOIN items USING(item_code) WHERE item_name='Toner' AND po_status<>'CANCELLED'
SELECT sum(qty_ordered*unit_cost)/sum(qty_ordered) FROM po_lines JOIN suppliers USING(supplier_id) JOIN items USING(item_code) WHERE item_name='Toner' AND true
--? How many units did we receive last month?
SELECT sum(qty_received) FROM po_lines WHERE received_date>='2024-07-01'
--? How many staplers do we have on hand?
SELECT on_hand FROM items WHERE item_name='Stapler'
--? What's our average lead time?
SELECT avg(received_date-order_date) FROM (SELECT DISTINCT po_number,order_date,due_date,received_date,po_status,supplier_name,buyer,po_freight_total FROM po_lines JOIN suppliers USING(supplier_id))
--? What do we need to restock?
SELECT item_name FROM items WHERE on_hand<=reorder_level
SELECT item_code FROM items WHERE on_hand<=reorder_level
--? Which vendor is late most often?
/*first*/ SELECT supplier_name FROM (SELECT DISTINCT po_number,order_date,due_date,received_date,po_status,supplier_name,buyer,po_freight_total FROM po_lines JOIN suppliers USING(supplier_id)) GROUP BY 1 ORDER BY avg((received_date>due_date)::INT) DESC
/*first*/ SELECT supplier_name FROM (SELECT DISTINCT po_number,order_date,due_date,received_date,po_status,supplier_name,buyer,po_freight_total FROM po_lines JOIN suppliers USING(supplier_id)) GROUP BY 1 ORDER BY sum((received_date>due_date)::INT) DESC
--? what's the stuff we're still waiting on worth
SELECT sum(qty_ordered*unit_cost) FROM po_lines JOIN suppliers USING(supplier_id) JOIN items USING(item_code) WHERE po_status='OPEN'
--? How many pieces failed inspection?
SELECT sum(qty_rejected) FROM po_lines
--? On-time delivery rate
/*among*/ SELECT avg((received_date<=due_date)::INT) FROM (SELECT DISTINCT po_number,order_date,due_date,received_date,po_status,supplier_name,buyer,po_freight_total FROM po_lines JOIN suppliers USING(supplier_id))
/*among*/ SELECT avg((received_date<=due_date)::INT) FROM po_lines
--? reject rate by supplier
SELECT sum(qty_rejected)/sum(qty_received) FROM po_lines JOIN suppliers USING(supplier_id) JOIN items USING(item_code) GROUP BY supplier_name
--? What share of our spend goes to China?
/*among*/ SELECT sum(qty_ordered*unit_cost) FILTER(country='China')/sum(qty_ordered*unit_cost) FROM po_lines JOIN suppliers USING(supplier_id) JOIN items USING(item_code) WHERE po_status<>'CANCELLED'
/*among*/ SELECT sum(qty_ordered*unit_cost) FILTER(country='China')/sum(qty_ordered*unit_cost) FROM po_lines JOIN suppliers USING(supplier_id) JOIN items USING(item_code) WHERE po_status='RECEIVED'
--? Monthly spend this year
SELECT sum(qty_ordered*unit_cost) FROM po_lines JOIN suppliers USING(supplier_id) JOIN items USING(item_code) WHERE year(order_date)=2024 AND po_status<>'CANCELLED' GROUP BY month(order_date)
SELECT sum(qty_ordered*unit_cost) FROM po_lines JOIN suppliers USING(supplier_id) JOIN items USING(item_code) WHERE year(order_date)=2024 AND po_status='RECEIVED' GROUP BY month(order_date)
--? Do we spend more with Apex or Dalton?
/*among*/ SELECT sum(qty_ordered*unit_cost) FROM po_lines JOIN suppliers USING(supplier_id) JOIN items USING(item_code) WHERE country='USA' AND po_status<>'CANCELLED' GROUP BY supplier_name
/*among*/ SELECT sum(qty_ordered*unit_cost) FROM po_lines JOIN suppliers USING(supplier_id) JOIN items USING(item_code) WHERE country='USA' AND po_status='RECEIVED' GROUP BY supplier_name
/*first*/ SELECT supplier_name FROM po_lines JOIN suppliers USING(supplier_id) JOIN items USING(item_code) WHERE country='USA' AND po_status<>'CANCELLED' GROUP BY 1 ORDER BY sum(qty_ordered*unit_cost) DESC
/*first*/ SELECT supplier_name FROM po_lines JOIN suppliers USING(supplier_id) JOIN items USING(item_code) WHERE country='USA' AND po_status='RECEIVED' GROUP BY 1 ORDER BY sum(qty_ordered*unit_cost) DESC
--? number of POs in June vs July
/*among*/ SELECT count(*) FROM (SELECT DISTINCT po_number,order_date,due_date,received_date,po_status,supplier_name,buyer,po_freight_total FROM po_lines JOIN suppliers USING(supplier_id)) WHERE order_date>='2024-06-01' AND po_status<>'CANCELLED' GROUP BY month(order_date)
/*among*/ SELECT count(*) FROM (SELECT DISTINCT po_number,order_date,due_date,received_date,po_status,supplier_name,buyer,po_freight_total FROM po_lines JOIN suppliers USING(supplier_id)) WHERE order_date>='2024-06-01' AND true GROUP BY month(order_date)
--? Top 3 items by spend
SELECT item_name FROM po_lines JOIN suppliers USING(supplier_id) JOIN items USING(item_code) WHERE po_status<>'CANCELLED' GROUP BY 1 ORDER BY sum(qty_ordered*unit_cost) DESC LIMIT 3
SELECT item_name FROM po_lines JOIN suppliers USING(supplier_id) JOIN items USING(item_code) WHERE po_status='RECEIVED' GROUP BY 1 ORDER BY sum(qty_ordered*unit_cost) DESC LIMIT 3
SELECT item_name,sum(qty_ordered*unit_cost) FROM po_lines JOIN suppliers USING(supplier_id) JOIN items USING(item_code) WHERE po_status<>'CANCELLED' GROUP BY 1 ORDER BY sum(qty_ordered*unit_cost) DESC LIMIT 3
SELECT item_name,sum(qty_ordered*unit_cost) FROM po_lines JOIN suppliers USING(supplier_id) JOIN items USING(item_code) WHERE po_status='RECEIVED' GROUP BY 1 ORDER BY sum(qty_ordered*unit_cost) DESC LIMIT 3
--? What was our largest purchase order?
/*first*/ SELECT po_number FROM po_lines JOIN suppliers USING(supplier_id) JOIN items USING(item_code) WHERE po_status<>'CANCELLED' GROUP BY 1 ORDER BY sum(qty_ordered*unit_cost) DESC
/*first*/ SELECT po_number FROM po_lines JOIN suppliers USING(supplier_id) JOIN items USING(item_code) WHERE true GROUP BY 1 ORDER BY sum(qty_ordered*unit_cost) DESC
--? How many purchase orders did we place this year? >> by buyer
SELECT count(*) FROM (SELECT DISTINCT po_number,order_date,due_date,received_date,po_status,supplier_name,buyer,po_freight_total FROM po_lines JOIN suppliers USING(supplier_id)) WHERE year(order_date)=2024 AND po_status<>'CANCELLED' GROUP BY buyer
SELECT count(*) FROM (SELECT DISTINCT po_number,order_date,due_date,received_date,po_status,supplier_name,buyer,po_freight_total FROM po_lines JOIN suppliers USING(supplier_id)) WHERE year(order_date)=2024 AND true GROUP BY buyer
--? Total freight in 2023 >> and this year?
SELECT sum(po_freight_total) FROM (SELECT DISTINCT po_number,order_date,due_date,received_date,po_status,supplier_name,buyer,po_freight_total FROM po_lines JOIN suppliers USING(supplier_id)) WHERE year(order_date)=2024 AND po_status<>'CANCELLED'
SELECT sum(po_freight_total) FROM (SELECT DISTINCT po_number,order_date,due_date,received_date,po_status,supplier_name,buyer,po_freight_total FROM po_lines JOIN suppliers USING(supplier_id)) WHERE year(order_date)=2024 AND true
--? Spend by supplier >> for 2023 only
SELECT sum(qty_ordered*unit_cost) FROM po_lines JOIN suppliers USING(supplier_id) JOIN items USING(item_code) WHERE NOT year(order_date)=2024 AND po_status<>'CANCELLED' GROUP BY supplier_name
--? Which supplier invoices are unpaid?
--? How much import duty did we pay?
