-- today: 2025-10-03
CREATE TABLE customers AS SELECT 500+i cust_no, ['Apex','Beacon','Crown','Delta','Eagle','Frontier','Granite','Harbor','Ironwood','Juniper'][1+i%10]||' '||['Dental','Academy','Hotels','Legal','Motors'][1+i//10] cust_name, ['Healthcare','Education','Hospitality','Professional','Automotive'][1+i//10] cust_class, pick(i,'r',['Midwest','Northeast','South','West']) territory, pick(i,'s',['Nina Ross','Carl Webb','Tina Marsh','Raj Sethi']) slsperson, pick(i,'t',['NET30','NET45','COD']) terms_cd, num(i,'c',2,20)*2500 credit_lim FROM range(50) t(i);
CREATE TABLE items AS SELECT 'IT-'||(100+i) item_no, ['Copy Paper Case','Legal Pads 12pk','Envelopes 500ct','Black Toner','Color Toner','Ink Cartridge','Task Chair','Standing Desk','File Cabinet','Hand Soap Gallon','Trash Liners','Disinfectant Wipes','Coffee Pods','Bottled Water','Paper Cups'][i+1] item_desc, ['Paper','Printer Supplies','Furniture','Janitorial','Breakroom'][1+i//3] prod_line, [44,18,26,89,132,38,210,480,175,16,32,12,42,9,22][i+1] list_prc, round(list_prc*(.52+rnd(i,'c')*.2),2) std_cost FROM range(15) t(i);
CREATE TABLE order_hdr AS SELECT 20000+i so_no, 500+floor(rnd(i,'c')**1.4*50)::INT cust_no, DATE '2024-01-02'+(i*637//999)::INT ord_dt, CASE WHEN rnd(i,'x')<.04 THEN 'Cancelled' WHEN i>940 AND rnd(i,'o')<.5 OR i>988 THEN 'Open' ELSE 'Shipped' END ord_status, ord_dt+5 promise_dt, CASE WHEN ord_status='Shipped' THEN ord_dt+num(i,'s',1,6)::INT END ship_dt, pick(i,'ch',['Web','Phone','EDI']) ord_source, pick(i,'v',['UPS Ground','Own Truck','FedEx']) ship_via, CASE WHEN ord_status='Shipped' THEN num(i,'f',900,9500)/100 ELSE 0 END frt_amt FROM range(1000) t(i);
CREATE TABLE order_dtl AS SELECT so_no, l line_no, item_no, num(k,'q',1,CASE WHEN list_prc>150 THEN 6 ELSE 30 END) qty_ord, list_prc unit_prc, pick(k,'d',[0,0,5,10,15]) disc_pct, round(qty_ord*unit_prc*(1-disc_pct/100),2) ext_sales_amt, round(qty_ord*std_cost,2) ext_cost_amt FROM (SELECT so_no,l,so_no*10+l k FROM order_hdr, range(1,5) t(l) WHERE l<=num(so_no,'n',1,4)) JOIN items ON item_no='IT-'||(100+num(k,'i',0,14)) ORDER BY 1,2;
--? What was our revenue last month?
SELECT sum(ext_sales_amt) FROM order_dtl JOIN order_hdr USING(so_no) WHERE ord_dt>='2025-09-01'
SELECT sum(ext_sales_amt) FROM order_dtl JOIN order_hdr USING(so_no) WHERE ord_dt>='2025-09-01' AND ord_status<>'Cancelled'
SELECT sum(ext_sales_amt) FROM order_dtl JOIN order_hdr USING(so_no) WHERE ship_dt BETWEEN '2025-09-01' AND '2025-09-30'
--? sales by product category
SELECT sum(ext_sales_amt) FROM order_dtl JOIN items USING(item_no) GROUP BY prod_line
SELECT sum(ext_sales_amt) FROM order_dtl JOIN items USING(item_no) JOIN order_hdr USING(so_no) WHERE ord_status<>'Cancelled' GROUP BY prod_line
--? How many orders are still open?
SELECT count(*) FROM order_hdr WHERE ord_status='Open'
--? how many standing desks did we sell in 2024
SELECT sum(qty_ord) FROM order_dtl JOIN items USING(item_no) JOIN order_hdr USING(so_no) WHERE item_desc='Standing Desk' AND year(ord_dt)=2024
SELECT sum(qty_ord) FROM order_dtl JOIN items USING(item_no) JOIN order_hdr USING(so_no) WHERE item_desc='Standing Desk' AND year(ord_dt)=2024 AND ord_status<>'Cancelled'
--? Number of customers per region
SELECT count(*) FROM customers GROUP BY territory
--? total freight this year
SELECT sum(frt_amt) FROM order_hdr WHERE year(ord_dt)=2025
SELECT sum(frt_amt) FROM order_hdr WHERE year(ship_dt)=2025
--? How many orders has Apex Dental placed?
SELECT count(*) FROM order_hdr JOIN customers USING(cust_no) WHERE cust_name='Apex Dental'
SELECT count(*) FROM order_hdr JOIN customers USING(cust_no) WHERE cust_name='Apex Dental' AND ord_status<>'Cancelled'
--? average discount on furniture
SELECT avg(disc_pct) FROM order_dtl JOIN items USING(item_no) WHERE prod_line='Furniture'
SELECT avg(disc_pct) FROM order_dtl JOIN items USING(item_no) JOIN order_hdr USING(so_no) WHERE prod_line='Furniture' AND ord_status<>'Cancelled'
--? What's our backlog worth?
SELECT sum(ext_sales_amt) FROM order_dtl JOIN order_hdr USING(so_no) WHERE ord_status='Open'
--? how many went out late?
SELECT count(*) FROM order_hdr WHERE ship_dt>promise_dt
--? Which rep brings in the most money?
/*first*/ SELECT slsperson FROM order_dtl JOIN order_hdr USING(so_no) JOIN customers USING(cust_no) GROUP BY 1 ORDER BY sum(ext_sales_amt) DESC
--? How much profit did we make in 2024?
SELECT sum(ext_sales_amt-ext_cost_amt) FROM order_dtl JOIN order_hdr USING(so_no) WHERE year(ord_dt)=2024
SELECT sum(ext_sales_amt-ext_cost_amt) FROM order_dtl JOIN order_hdr USING(so_no) WHERE year(ord_dt)=2024 AND ord_status<>'Cancelled'
--? cancellation rate
/*among*/ SELECT avg((ord_status='Cancelled')::INT) FROM order_hdr
--? What share of orders come through the website?
/*among*/ SELECT avg((ord_source='Web')::INT) FROM order_hdr
/*among*/ SELECT avg((ord_source='Web')::INT) FROM order_hdr WHERE ord_status<>'Cancelled'
--? gross margin % by product line
SELECT 1-sum(ext_cost_amt)/sum(ext_sales_amt) FROM order_dtl JOIN items USING(item_no) GROUP BY prod_line
SELECT 1-sum(ext_cost_amt)/sum(ext_sales_amt) FROM order_dtl JOIN items USING(item_no) JOIN order_hdr USING(so_no) WHERE ord_status<>'Cancelled' GROUP BY prod_line
--? Sales by month this year
SELECT sum(ext_sales_amt) FROM order_dtl JOIN order_hdr USING(so_no) WHERE year(ord_dt)=2025 GROUP BY month(ord_dt)
SELECT sum(ext_sales_amt) FROM order_dtl JOIN order_hdr USING(so_no) WHERE year(ord_dt)=2025 AND ord_status<>'Cancelled' GROUP BY month(ord_dt)
--? Midwest vs South revenue
/*among*/ SELECT sum(ext_sales_amt) FROM order_dtl JOIN order_hdr USING(so_no) JOIN customers USING(cust_no) WHERE territory IN ('Midwest','South') GROUP BY territory
/*among*/ SELECT sum(ext_sales_amt) FROM order_dtl JOIN order_hdr USING(so_no) JOIN customers USING(cust_no) WHERE territory IN ('Midwest','South') AND ord_status<>'Cancelled' GROUP BY territory
--? Did we get more phone orders in Q3 than Q2?
/*among*/ SELECT count(*) FROM order_hdr WHERE ord_source='Phone' AND ord_dt>='2025-04-01' GROUP BY quarter(ord_dt)
/*among*/ SELECT count(*) FROM order_hdr WHERE ord_source='Phone' AND ord_dt>='2025-04-01' AND ord_status<>'Cancelled' GROUP BY quarter(ord_dt)
--? Top 5 customers by revenue
SELECT cust_name FROM order_dtl JOIN order_hdr USING(so_no) JOIN customers USING(cust_no) GROUP BY 1 ORDER BY sum(ext_sales_amt) DESC LIMIT 5
SELECT cust_name FROM order_dtl JOIN order_hdr USING(so_no) JOIN customers USING(cust_no) WHERE ord_status<>'Cancelled' GROUP BY 1 ORDER BY sum(ext_sales_amt) DESC LIMIT 5
--? which product sells the fewest units
/*first*/ SELECT item_desc FROM order_dtl JOIN items USING(item_no) GROUP BY 1 ORDER BY sum(qty_ord)
/*first*/ SELECT item_desc FROM order_dtl JOIN items USING(item_no) JOIN order_hdr USING(so_no) WHERE ord_status<>'Cancelled' GROUP BY 1 ORDER BY sum(qty_ord)
--? How many orders are still open? >> by territory
SELECT count(*) FROM order_hdr JOIN customers USING(cust_no) WHERE ord_status='Open' GROUP BY territory
--? total freight this year >> FedEx only
SELECT sum(frt_amt) FROM order_hdr WHERE year(ord_dt)=2025 AND ship_via='FedEx'
SELECT sum(frt_amt) FROM order_hdr WHERE year(ship_dt)=2025 AND ship_via='FedEx'
--? average discount on furniture >> and on janitorial?
SELECT avg(disc_pct) FROM order_dtl JOIN items USING(item_no) WHERE prod_line='Janitorial'
SELECT avg(disc_pct) FROM order_dtl JOIN items USING(item_no) JOIN order_hdr USING(so_no) WHERE prod_line='Janitorial' AND ord_status<>'Cancelled'
--? How many task chairs do we have in stock?
--? sales by supplier
