-- today: 2024-10-07
-- weight: 3
-- offers: false
CREATE TABLE trade_customers AS SELECT 500+i AS cust_no,['Acorn','Bluebell','Clover','Daisy','Elm','Fern','Hazel','Ivy','Maple','Willow'][i%10+1]||' '||['Gifts','Living','Emporium','Stores'][i//10+1] AS cust_name,pick(i,'c',['United Kingdom','Germany','Ireland','France','Netherlands']) AS country,pick(i,'t',['Gift Shop','Garden Centre','Online Retailer']) AS cust_type,num(i,'l',2,20)*1000 AS credit_limit FROM range(40) t(i);
CREATE TABLE catalogue AS SELECT 'G'||(200+i) AS sku,['Vanilla Candle','Tea Light Set','Glass Lantern','Enamel Mug','Cake Stand','Tea Towel','Paper Bunting','Gift Bag','Party Napkins','Pocket Notebook','Brass Pen','Desk Calendar'][i] AS description,['Candles','Kitchen','Party','Stationery'][(i+2)//3] AS product_group,['Harlow Ltd','Jade Imports','Nordic Craft','Pemberton'][i%4+1] AS supplier FROM range(1,13) t(i);
CREATE TABLE invoice_lines AS SELECT 'INV'||(30000+o) AS inv_no,DATE '2023-01-01'+(o*639//900)::INT AS inv_date,500+floor(rnd(o,'c')**1.4*40)::INT AS cust_no,'G'||(200+p) AS sku,num(i,'q',1,20)*6 AS qty,[4.5,2.95,8.25,3.75,11.5,2.5,3.2,0.85,1.25,2.1,6.4,4.95][p]::DOUBLE AS unit_price,round(qty*unit_price,2) AS line_value,round(line_value*(0.45+p%5*0.05),2) AS line_cost,CASE WHEN rnd(o,'p')<CASE WHEN o>820 THEN 0.6 ELSE 0.03 END THEN 'Unpaid' ELSE 'Paid' END AS pay_status FROM (SELECT i,i//3 o,num(i,'p',1,12) p FROM range(2700) t(i));
--? Sales this year
SELECT sum(line_value) FROM invoice_lines JOIN trade_customers USING(cust_no) JOIN catalogue USING(sku) WHERE year(inv_date)=2024
--? revenue by country
SELECT sum(line_value) FROM invoice_lines JOIN trade_customers USING(cust_no) JOIN catalogue USING(sku) GROUP BY country
--? How many invoices did we raise last month?
SELECT count(DISTINCT inv_no) FROM invoice_lines JOIN trade_customers USING(cust_no) JOIN catalogue USING(sku) WHERE (year(inv_date)=2024 AND month(inv_date)=9)
--? How many enamel mugs have we sold?
SELECT sum(qty) FROM invoice_lines JOIN trade_customers USING(cust_no) JOIN catalogue USING(sku) WHERE description='Enamel Mug'
--? Sales by product group in 2023
SELECT sum(line_value) FROM invoice_lines JOIN trade_customers USING(cust_no) JOIN catalogue USING(sku) WHERE year(inv_date)=2023 GROUP BY product_group
--? How much has Acorn Gifts spent with us?
SELECT sum(line_value) FROM invoice_lines JOIN trade_customers USING(cust_no) JOIN catalogue USING(sku) WHERE cust_name='Acorn Gifts'
--? Number of customers by type
SELECT count(*) FROM trade_customers GROUP BY cust_type
--? What's the credit limit for Fern Living?
SELECT credit_limit FROM trade_customers WHERE cust_name='Fern Living'
--? Candle sales in Germany
SELECT sum(line_value) FROM invoice_lines JOIN trade_customers USING(cust_no) JOIN catalogue USING(sku) WHERE country='Germany' AND product_group='Candles'
--? units by supplier this year
SELECT sum(qty) FROM invoice_lines JOIN trade_customers USING(cust_no) JOIN catalogue USING(sku) WHERE year(inv_date)=2024 GROUP BY supplier
--? How many invoices are unpaid?
SELECT count(DISTINCT inv_no) FROM invoice_lines JOIN trade_customers USING(cust_no) JOIN catalogue USING(sku) WHERE pay_status='Unpaid'
--? How much are we owed?
SELECT sum(line_value) FROM invoice_lines JOIN trade_customers USING(cust_no) JOIN catalogue USING(sku) WHERE pay_status='Unpaid'
--? How much did we sell outside the UK?
SELECT sum(line_value) FROM invoice_lines JOIN trade_customers USING(cust_no) JOIN catalogue USING(sku) WHERE country<>'United Kingdom'
--? Average invoice value
SELECT sum(line_value)/count(DISTINCT inv_no) FROM invoice_lines JOIN trade_customers USING(cust_no) JOIN catalogue USING(sku)
--? What share of sales goes to garden centres?
/*among*/ SELECT sum(line_value) FILTER (WHERE cust_type='Garden Centre')/sum(line_value) FROM invoice_lines JOIN trade_customers USING(cust_no) JOIN catalogue USING(sku)
--? Margin percent by product group
SELECT 1-sum(line_cost)/sum(line_value) FROM invoice_lines JOIN trade_customers USING(cust_no) JOIN catalogue USING(sku) GROUP BY product_group
--? What percent of revenue comes from Ireland?
/*among*/ SELECT sum(line_value) FILTER (WHERE country='Ireland')/sum(line_value) FROM invoice_lines JOIN trade_customers USING(cust_no) JOIN catalogue USING(sku)
--? monthly sales this year
SELECT sum(line_value) FROM invoice_lines JOIN trade_customers USING(cust_no) JOIN catalogue USING(sku) WHERE year(inv_date)=2024 GROUP BY date_trunc('month',inv_date)
--? September sales vs September last year
/*among*/ SELECT (SELECT sum(line_value) FROM invoice_lines JOIN trade_customers USING(cust_no) JOIN catalogue USING(sku) WHERE (year(inv_date)=2024 AND month(inv_date)=9)), (SELECT sum(line_value) FROM invoice_lines JOIN trade_customers USING(cust_no) JOIN catalogue USING(sku) WHERE (year(inv_date)=2023 AND month(inv_date)=9))
/*among*/ SELECT (SELECT sum(line_value) FROM invoice_lines JOIN trade_customers USING(cust_no) JOIN catalogue USING(sku) WHERE (year(inv_date)=2024 AND month(inv_date)=9))-(SELECT sum(line_value) FROM invoice_lines JOIN trade_customers USING(cust_no) JOIN catalogue USING(sku) WHERE (year(inv_date)=2023 AND month(inv_date)=9))
/*among*/ SELECT (SELECT sum(line_value) FROM invoice_lines JOIN trade_customers USING(cust_no) JOIN catalogue USING(sku) WHERE (year(inv_date)=2024 AND month(inv_date)=9))/(SELECT sum(line_value) FROM invoice_lines JOIN trade_customers USING(cust_no) JOIN catalogue USING(sku) WHERE (year(inv_date)=2023 AND month(inv_date)=9))-1
--? Germany vs France revenue
/*among*/ SELECT (SELECT sum(line_value) FROM invoice_lines JOIN trade_customers USING(cust_no) JOIN catalogue USING(sku) WHERE country='Germany'), (SELECT sum(line_value) FROM invoice_lines JOIN trade_customers USING(cust_no) JOIN catalogue USING(sku) WHERE country='France')
--? Did sales go up from Q2 to Q3 this year?
/*among*/ SELECT (SELECT sum(line_value) FROM invoice_lines JOIN trade_customers USING(cust_no) JOIN catalogue USING(sku) WHERE (year(inv_date)=2024 AND quarter(inv_date)=3)), (SELECT sum(line_value) FROM invoice_lines JOIN trade_customers USING(cust_no) JOIN catalogue USING(sku) WHERE (year(inv_date)=2024 AND quarter(inv_date)=2))
/*among*/ SELECT (SELECT sum(line_value) FROM invoice_lines JOIN trade_customers USING(cust_no) JOIN catalogue USING(sku) WHERE (year(inv_date)=2024 AND quarter(inv_date)=3))-(SELECT sum(line_value) FROM invoice_lines JOIN trade_customers USING(cust_no) JOIN catalogue USING(sku) WHERE (year(inv_date)=2024 AND quarter(inv_date)=2))
/*among*/ SELECT (SELECT sum(line_value) FROM invoice_lines JOIN trade_customers USING(cust_no) JOIN catalogue USING(sku) WHERE (year(inv_date)=2024 AND quarter(inv_date)=3))/(SELECT sum(line_value) FROM invoice_lines JOIN trade_customers USING(cust_no) JOIN catalogue USING(sku) WHERE (year(inv_date)=2024 AND quarter(inv_date)=2))-1
--? Top 10 customers by revenue
SELECT cust_name FROM invoice_lines JOIN trade_customers USING(cust_no) JOIN catalogue USING(sku) GROUP BY cust_name ORDER BY sum(line_value) DESC NULLS LAST LIMIT 10
--? Which product sold the most units?
/*first*/ SELECT description FROM invoice_lines JOIN trade_customers USING(cust_no) JOIN catalogue USING(sku) GROUP BY description ORDER BY sum(qty) DESC NULLS LAST
--? Which customer has the most unpaid?
/*first*/ SELECT cust_name FROM invoice_lines JOIN trade_customers USING(cust_no) JOIN catalogue USING(sku) WHERE pay_status='Unpaid' GROUP BY cust_name ORDER BY sum(line_value) DESC NULLS LAST
--? Bottom 3 products by sales
SELECT description FROM invoice_lines JOIN trade_customers USING(cust_no) JOIN catalogue USING(sku) GROUP BY description ORDER BY sum(line_value) ASC NULLS LAST LIMIT 3
--? Sales this year >> by customer type
SELECT sum(line_value) FROM invoice_lines JOIN trade_customers USING(cust_no) JOIN catalogue USING(sku) WHERE year(inv_date)=2024 GROUP BY cust_type
--? How many enamel mugs have we sold? >> just last month
SELECT sum(qty) FROM invoice_lines JOIN trade_customers USING(cust_no) JOIN catalogue USING(sku) WHERE (year(inv_date)=2024 AND month(inv_date)=9) AND description='Enamel Mug'
--? Candle sales in Germany >> what about France?
SELECT sum(line_value) FROM invoice_lines JOIN trade_customers USING(cust_no) JOIN catalogue USING(sku) WHERE country='France' AND product_group='Candles'
--? How many items were returned?
--? Sales by warehouse
