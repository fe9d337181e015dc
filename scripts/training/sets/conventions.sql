-- today: 2025-01-10
CREATE TABLE customers AS SELECT i+1 AS id, 'Customer '||(i+1) AS name, pick(i,'r',['North','South','West']) AS region FROM range(40) t(i);
CREATE TABLE products AS SELECT i+1 AS id, 'Product '||(i+1) AS name, num(i,'p',3,400) AS price FROM range(25) t(i);
CREATE TABLE orders AS SELECT i+1 AS id, num(i,'c',1,40) AS customer_id, num(i,'p',1,25) AS product_id, DATE '2024-01-01'+num(i,'d',0,365)::INT AS order_date, num(i,'q',1,9) AS quantity, num(i,'u',3,400) AS unit_price FROM range(500) t(i);
--? Who is our best customer?
/*first*/ SELECT c.name, sum(quantity*unit_price) FROM orders o JOIN customers c ON c.id=customer_id GROUP BY 1 ORDER BY 2 DESC
--? our best product
/*first*/ SELECT p.name, sum(quantity*unit_price) FROM orders o JOIN products p ON p.id=product_id GROUP BY 1 ORDER BY 2 DESC
--? Which is the worst product?
/*first*/ SELECT p.name, sum(quantity*unit_price) FROM orders o JOIN products p ON p.id=product_id GROUP BY 1 ORDER BY 2
--? Which region is doing best?
/*first*/ SELECT region, sum(quantity*unit_price) FROM orders o JOIN customers c ON c.id=customer_id GROUP BY 1 ORDER BY 2 DESC
