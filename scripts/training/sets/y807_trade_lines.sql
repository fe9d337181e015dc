-- today: 2025-10-02
-- weight: 3
CREATE TABLE products AS SELECT i AS "product_id", (['Office Chair', 'Standing Desk', 'Desk Lamp', 'Bookcase', 'Floor Lamp', 'Stool'])[i] AS "display_name", (['Seating', 'Furniture', 'Lighting', 'Furniture', 'Lighting', 'Seating'])[i] AS "categ_name", 40+i*35 AS "list_price", 20+i*22 AS "standard_price" FROM range(1,7) t(i);
CREATE TABLE partners AS SELECT i AS "partner_id", (['Atlas Works', 'Brio Studio', 'Cedar School', 'Dome Hotels', 'Echo Labs', 'Faro Bank', 'Gala Events', 'Helix Care'])[i] AS "partner_name", (['Belgium', 'France', 'Spain', 'France', 'Belgium', 'Spain', 'France', 'Belgium'])[i] AS "country" FROM range(1,9) t(i);
CREATE TABLE order_lines AS SELECT i AS "id", 'S0'||(1000+(i-1)//3) AS "order_ref", DATE '2024-01-01'+(((i-1)//3)*639//600)::INT AS "date_order", num("order_ref",'p',1,8) AS "partner_id", num(i,'13_trade_linesn4',1,6)::INT AS "product_id", pick("order_ref",'s',['Luc Petit','Eva Mertens','Ivo Ruiz']) AS "salesperson", num(i,'13_trade_linesn6',1,20)::INT AS "product_uom_qty", if(rnd(i,'13_trade_linesr7')<.1,0,"product_uom_qty") AS "qty_delivered", 40+product_id*35 AS "price_unit", greatest(0,num(i,'13_trade_linesn9',-3,3)::INT)*5 AS "discount", round("product_uom_qty"*"price_unit"*(1-"discount"/100),2) AS "price_subtotal", if("qty_delivered"=0,'no',pick(i,'13_trade_lines11',['invoiced', 'invoiced', 'to invoice'])) AS "invoice_status" FROM range(1,1801) t(i);
--? sales last month
SELECT sum("price_subtotal") FROM order_lines JOIN products USING(product_id) JOIN partners USING(partner_id) WHERE (year("date_order")=2025 AND month("date_order")=9)
--? How many orders this year?
SELECT count(DISTINCT "order_ref") FROM order_lines JOIN products USING(product_id) JOIN partners USING(partner_id) WHERE year("date_order")=2025
--? revenue by category
SELECT sum("price_subtotal") FROM order_lines JOIN products USING(product_id) JOIN partners USING(partner_id) GROUP BY "categ_name"
--? stools sold in 2024
SELECT sum("product_uom_qty") FROM order_lines JOIN products USING(product_id) JOIN partners USING(partner_id) WHERE year("date_order")=2024 AND "display_name"='Stool'
--? average discount
SELECT avg("discount") FROM order_lines JOIN products USING(product_id) JOIN partners USING(partner_id)
--? sales to France
SELECT sum("price_subtotal") FROM order_lines JOIN products USING(product_id) JOIN partners USING(partner_id) WHERE "country"='France'
--? Eva's sales in August this year
SELECT sum("price_subtotal") FROM order_lines JOIN products USING(product_id) JOIN partners USING(partner_id) WHERE (year("date_order")=2025 AND month("date_order")=8) AND "salesperson"='Eva Mertens'
--? customers per country
SELECT count(DISTINCT "partner_name") FROM order_lines JOIN products USING(product_id) JOIN partners USING(partner_id) GROUP BY "country"
--? how many units are on backorder
SELECT sum("product_uom_qty"-"qty_delivered") FROM order_lines JOIN products USING(product_id) JOIN partners USING(partner_id)
--? What have we shipped but not billed, in money?
SELECT sum("price_subtotal") FROM order_lines JOIN products USING(product_id) JOIN partners USING(partner_id) WHERE "invoice_status"='to invoice'
--? how much profit have we made
SELECT sum("price_subtotal"-"product_uom_qty"*"standard_price") FROM order_lines JOIN products USING(product_id) JOIN partners USING(partner_id)
--? who's our star rep
/*first*/ SELECT "salesperson" FROM order_lines JOIN products USING(product_id) JOIN partners USING(partner_id) GROUP BY "salesperson" ORDER BY sum("price_subtotal") DESC
--? lighting share of revenue
/*among*/ SELECT sum("price_subtotal")  FILTER(WHERE "categ_name"='Lighting')/sum("price_subtotal") FROM order_lines JOIN products USING(product_id) JOIN partners USING(partner_id)
--? fill rate
SELECT sum("qty_delivered")/sum("product_uom_qty") FROM order_lines JOIN products USING(product_id) JOIN partners USING(partner_id)
--? what percent of lines are discounted
/*among*/ SELECT count(*)  FILTER(WHERE "discount">0)/count(*) FROM order_lines JOIN products USING(product_id) JOIN partners USING(partner_id)
--? monthly sales this year
SELECT sum("price_subtotal") FROM order_lines JOIN products USING(product_id) JOIN partners USING(partner_id) WHERE year("date_order")=2025 GROUP BY date_trunc('month',"date_order")
--? Spain vs Belgium revenue
/*among*/ SELECT sum("price_subtotal")  FILTER(WHERE "country"='Spain'),sum("price_subtotal")  FILTER(WHERE "country"='Belgium') FROM order_lines JOIN products USING(product_id) JOIN partners USING(partner_id)
/*among*/ SELECT sum("price_subtotal")  FILTER(WHERE "country"='Spain')-sum("price_subtotal")  FILTER(WHERE "country"='Belgium') FROM order_lines JOIN products USING(product_id) JOIN partners USING(partner_id)
/*among*/ SELECT sum("price_subtotal")  FILTER(WHERE "country"='Spain')/sum("price_subtotal")  FILTER(WHERE "country"='Belgium')-1 FROM order_lines JOIN products USING(product_id) JOIN partners USING(partner_id)
--? sales growth Q2 to Q3 this year
/*among*/ SELECT sum("price_subtotal")  FILTER(WHERE (year("date_order")=2025 AND quarter("date_order")=3)),sum("price_subtotal")  FILTER(WHERE (year("date_order")=2025 AND quarter("date_order")=2)) FROM order_lines JOIN products USING(product_id) JOIN partners USING(partner_id)
/*among*/ SELECT sum("price_subtotal")  FILTER(WHERE (year("date_order")=2025 AND quarter("date_order")=3))-sum("price_subtotal")  FILTER(WHERE (year("date_order")=2025 AND quarter("date_order")=2)) FROM order_lines JOIN products USING(product_id) JOIN partners USING(partner_id)
/*among*/ SELECT sum("price_subtotal")  FILTER(WHERE (year("date_order")=2025 AND quarter("date_order")=3))/sum("price_subtotal")  FILTER(WHERE (year("date_order")=2025 AND quarter("date_order")=2))-1 FROM order_lines JOIN products USING(product_id) JOIN partners USING(partner_id)
--? top 3 clients
SELECT "partner_name" FROM order_lines JOIN products USING(product_id) JOIN partners USING(partner_id) GROUP BY "partner_name" ORDER BY sum("price_subtotal") DESC LIMIT 3
--? Which product sells fewest units?
/*first*/ SELECT "display_name" FROM order_lines JOIN products USING(product_id) JOIN partners USING(partner_id) GROUP BY "display_name" ORDER BY sum("product_uom_qty") ASC
--? sales last month >> by salesperson
SELECT sum("price_subtotal") FROM order_lines JOIN products USING(product_id) JOIN partners USING(partner_id) WHERE (year("date_order")=2025 AND month("date_order")=9) GROUP BY "salesperson"
--? stools sold in 2024 >> and bookcases?
SELECT sum("product_uom_qty") FROM order_lines JOIN products USING(product_id) JOIN partners USING(partner_id) WHERE year("date_order")=2024 AND "display_name"='Bookcase'
--? sales to France >> only this year
SELECT sum("price_subtotal") FROM order_lines JOIN products USING(product_id) JOIN partners USING(partner_id) WHERE year("date_order")=2025 AND "country"='France'
--? How many chairs are in stock?
--? returns by customer
