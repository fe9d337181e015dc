-- today: 2025-11-04
-- weight: 3
CREATE TABLE schools AS FROM (VALUES ('STM','St Marys','Primary','Harlow'),('OAK','Oakfield Academy','Secondary','Harlow'),('KGS','Kings Grammar','Secondary','Epping'),('RVS','Riverside','Primary','Ware'),('HLC','Hillcrest High','Secondary','Ware'),('BEE','Beechwood','Primary','Epping')) t(school_code,school_name,phase,town);
CREATE TABLE garments AS FROM (VALUES ('BLZ','Blazer','Formal',38.0),('JMP','Jumper','Formal',17.5),('POL','Polo Shirt','Everyday',9.0),('TRS','Trousers','Everyday',14.0),('TIE','Tie','Accessories',6.5),('BAG','Book Bag','Accessories',8.0),('HOD','Hoodie','Sportswear',21.0),('SHO','Shorts','Sportswear',7.5)) t(style_code,garment,range_name,list_price);
CREATE TABLE orders AS SELECT 'SO-'||(10000+i) AS order_no, CASE WHEN rnd(i,'s')<0.4 THEN make_date(num(i,'y',2024,2025),7,15)+num(i,'e',0,50)::INT ELSE DATE '2024-01-01'+num(i,'d',0,669)::INT END AS order_date, pick(i,'c',['OAK','KGS','STM','HLC','RVS','BEE']) AS school_code, pick(i,'h',['Web','Shop','Phone']) AS channel, CASE WHEN channel='Shop' OR rnd(i,'f')<0.3 THEN 'Collect' ELSE 'Post' END AS fulfilment, CASE WHEN fulfilment='Post' THEN 3.95 ELSE 0 END AS postage, order_date+num(i,'p',0,3)::INT AS dispatched_date, pick(i,'m',['Card','PayPal','Voucher']) AS payment_method FROM range(1100) t(i);
CREATE TABLE _l AS SELECT order_no,n,order_no||n AS k,pick(k,'g',['POL','JMP','TRS','BLZ','TIE','HOD','SHO','BAG']) AS s FROM orders,range(1,5) t(n) WHERE n<=num(order_no,'n',1,4);
CREATE TABLE order_lines AS SELECT order_no,n AS line_no,s AS style_code,CASE WHEN s IN ('TIE','BAG') THEN 'One Size' ELSE pick(k,'z',['M','S','L','XS']) END AS size,pick(k,'q',[1,2,3]) AS qty,list_price AS unit_price,qty*list_price AS line_total,(rnd(k,'r')<CASE WHEN s='TRS' THEN 0.17 ELSE 0.06 END)::INT AS returned FROM _l JOIN garments ON s=style_code ORDER BY 1,2;
--? How many orders last month?
SELECT count(*) FROM orders WHERE order_date>='2025-10-01'
--? Sales by school
SELECT sum(line_total) FROM order_lines JOIN orders USING(order_no) GROUP BY school_code
SELECT sum(line_total) FROM order_lines JOIN orders USING(order_no) WHERE returned=0 GROUP BY school_code
--? How many blazers have we sold this year?
SELECT sum(qty) FROM order_lines JOIN orders USING(order_no) WHERE style_code='BLZ' AND year(order_date)=2025
SELECT sum(qty) FROM order_lines JOIN orders USING(order_no) WHERE style_code='BLZ' AND year(order_date)=2025 AND returned=0
--? orders by channel
SELECT count(*) FROM orders GROUP BY channel
--? total postage in 2024
SELECT sum(postage) FROM orders WHERE year(order_date)=2024
--? Sportswear sales this year
SELECT sum(line_total) FROM order_lines JOIN orders USING(order_no) JOIN garments USING(style_code) WHERE range_name='Sportswear' AND year(order_date)=2025
SELECT sum(line_total) FROM order_lines JOIN orders USING(order_no) JOIN garments USING(style_code) WHERE range_name='Sportswear' AND year(order_date)=2025 AND returned=0
--? How many orders from Kings Grammar?
SELECT count(*) FROM orders WHERE school_code='KGS'
--? What's the average basket?
SELECT sum(line_total)/count(DISTINCT order_no) FROM order_lines
SELECT (SELECT sum(line_total) FROM order_lines)/count(*)+avg(postage) FROM orders
--? what gets sent back the most
/*first*/ SELECT garment FROM order_lines JOIN garments USING(style_code) GROUP BY 1 ORDER BY sum(returned*qty) DESC
/*first*/ SELECT garment FROM order_lines JOIN garments USING(style_code) GROUP BY 1 ORDER BY avg(returned) DESC
--? How quickly do we get orders out the door?
SELECT avg(dispatched_date-order_date) FROM orders
--? What's our best seller?
/*first*/ SELECT garment FROM order_lines JOIN garments USING(style_code) GROUP BY 1 ORDER BY sum(qty) DESC
/*first*/ SELECT garment FROM order_lines JOIN garments USING(style_code) GROUP BY 1 ORDER BY sum(line_total) DESC
--? how many online orders this year
SELECT count(*) FROM orders WHERE channel='Web' AND year(order_date)=2025
--? Return rate on trousers
/*among*/ SELECT avg(returned) FROM order_lines WHERE style_code='TRS'
/*among*/ SELECT sum(returned*qty)/sum(qty) FROM order_lines WHERE style_code='TRS'
--? What share of orders are paid by voucher?
/*among*/ SELECT avg((payment_method='Voucher')::INT) FROM orders
--? percent of sales from secondary schools
/*among*/ SELECT sum(line_total) FILTER(phase='Secondary')/sum(line_total) FROM order_lines JOIN orders USING(order_no) JOIN schools USING(school_code)
/*among*/ SELECT sum(line_total) FILTER(phase='Secondary')/sum(line_total) FROM order_lines JOIN orders USING(order_no) JOIN schools USING(school_code) WHERE returned=0
--? Orders per month in 2025
SELECT count(*) FROM orders WHERE year(order_date)=2025 GROUP BY month(order_date)
--? Sales August 2025 vs August 2024
/*among*/ SELECT sum(line_total) FROM order_lines JOIN orders USING(order_no) WHERE month(order_date)=8 GROUP BY year(order_date)
/*among*/ SELECT sum(line_total) FROM order_lines JOIN orders USING(order_no) WHERE month(order_date)=8 AND returned=0 GROUP BY year(order_date)
--? Do we get more orders from Harlow or Epping?
/*among*/ SELECT count(*) FROM orders JOIN schools USING(school_code) WHERE town<>'Ware' GROUP BY town
--? top 3 garments by sales value
SELECT garment,sum(line_total) FROM order_lines JOIN garments USING(style_code) GROUP BY 1 ORDER BY 2 DESC LIMIT 3
SELECT garment,sum(line_total) FROM order_lines JOIN garments USING(style_code) WHERE returned=0 GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? Which school has the fewest orders?
/*first*/ SELECT school_name FROM orders JOIN schools USING(school_code) GROUP BY 1 ORDER BY count(*)
--? How many orders last month? >> and September?
SELECT count(*) FROM orders WHERE year(order_date)=2025 AND month(order_date)=9
--? How many blazers have we sold this year? >> by size
SELECT sum(qty) FROM order_lines JOIN orders USING(order_no) WHERE style_code='BLZ' AND year(order_date)=2025 GROUP BY size
SELECT sum(qty) FROM order_lines JOIN orders USING(order_no) WHERE style_code='BLZ' AND year(order_date)=2025 AND returned=0 GROUP BY size
--? orders by channel >> primary schools only
SELECT count(*) FROM orders JOIN schools USING(school_code) WHERE phase='Primary' GROUP BY channel
--? How many jumpers are left in stock?
--? What's our margin on blazers?
