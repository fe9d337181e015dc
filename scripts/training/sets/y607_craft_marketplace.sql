-- today: 2024-12-03
-- weight: 3
CREATE TABLE mp_sellers AS SELECT 's_'||(100+i) seller_id, ['Fern','Copper','Indigo','Pebble','Saffron','Thistle','Birch','Marble'][1+i%8]||' '||['Studio','Workshop','Atelier','Makers','Goods'][1+i//8] seller_shop_name, pick(i,'c',['Portugal','Spain','France','Italy','Poland']) seller_country, pick(i,'t',['basic','plus','pro']) seller_plan, DATE '2020-01-01'+num(i,'j',0,1200)::INT seller_onboarded_at, (rnd(i,'v')<.7)::INT seller_is_verified FROM range(40) t(i);
CREATE TABLE _b AS SELECT i, TIMESTAMP '2023-07-01'+to_minutes(floor((i/2600)**.8*519*1440)::BIGINT) ts, CASE WHEN rnd(i,'s')<.05 THEN 'canceled' WHEN i>2570 THEN 'processing' WHEN i>2490 THEN 'shipped' ELSE 'delivered' END st, num(i,'dd',2,13) dd FROM range(1,2601) t(i);
CREATE TABLE mp_orders AS SELECT 'o_'||left(md5(i::VARCHAR),10) order_id, 'b_'||num(i,'b',1000,2500) buyer_id, 's_'||(100+floor(rnd(i,'se')**1.5*40)::INT) seller_id, st order_status, ts order_purchase_timestamp, ts::DATE+10 order_estimated_delivery_date, CASE WHEN st='delivered' THEN ts::DATE+dd::INT END order_delivered_customer_date, pick(i,'c',['jewellery','home_decor','ceramics','art_prints','bags_accessories','kids_toys']) product_category_name, round(9+rnd(i,'p')**2*210,2) merchandise_value, num(i,'f',350,1500)/100 freight_value, round(merchandise_value+freight_value,2) payment_value, CASE WHEN st='canceled' THEN 0 ELSE round(merchandise_value*(.09+num(seller_id,'k',0,5)/100),2) END platform_commission, CASE WHEN st='canceled' THEN 0 ELSE round(payment_value-platform_commission,2) END seller_payout, pick(i,'pt',['credit_card','paypal','bank_transfer','voucher']) payment_type, pick(buyer_id,'ci',['Madrid','Paris','Lisbon','Berlin','Milan','Amsterdam']) buyer_city, pick(i,'ca',['DHL','GLS','DPD']) carrier_name, CASE WHEN st='delivered' THEN (dd>10)::INT END is_late FROM _b;
CREATE TABLE mp_reviews AS SELECT 'r_'||substr(order_id,3) review_id, order_id, CASE WHEN is_late=1 THEN pick(order_id,'r',[3,2,1,4,5]) ELSE pick(order_id,'r',[5,5,4,4,3,2,1]) END review_score, CASE WHEN rnd(order_id,'m')<.3 THEN CASE WHEN review_score>3 THEN 'Lovely, well packed' ELSE 'Not what I expected' END END review_comment_message, least(order_delivered_customer_date+1,DATE '2024-12-02') review_creation_date FROM mp_orders WHERE order_status='delivered' AND rnd(order_id,'h')<.6;
--? orders last month
SELECT count(*) FROM mp_orders WHERE year(order_purchase_timestamp)=2024 AND month(order_purchase_timestamp)=11
SELECT count(*) FROM mp_orders WHERE year(order_purchase_timestamp)=2024 AND month(order_purchase_timestamp)=11 AND order_status<>'canceled'
--? How much commission have we earned this year?
SELECT sum(platform_commission) FROM mp_orders WHERE year(order_purchase_timestamp)=2024
--? Sales by category
SELECT sum(merchandise_value) FROM mp_orders GROUP BY product_category_name
SELECT sum(merchandise_value) FROM mp_orders WHERE order_status<>'canceled' GROUP BY product_category_name
SELECT sum(payment_value) FROM mp_orders GROUP BY product_category_name
SELECT sum(payment_value) FROM mp_orders WHERE order_status<>'canceled' GROUP BY product_category_name
--? How many sellers do we have in Spain?
SELECT count(*) FROM mp_sellers WHERE seller_country='Spain'
--? average rating for ceramics
SELECT avg(review_score) FROM mp_orders JOIN mp_reviews USING(order_id) WHERE product_category_name='ceramics'
--? How many orders were cancelled in October?
SELECT count(*) FROM mp_orders WHERE NOT order_status<>'canceled' AND year(order_purchase_timestamp)=2024 AND month(order_purchase_timestamp)=10
--? Average shipping charge by courier
SELECT avg(freight_value) FROM mp_orders GROUP BY carrier_name
SELECT avg(freight_value) FROM mp_orders WHERE order_status<>'canceled' GROUP BY carrier_name
--? how much have we paid out to Fern Studio
SELECT sum(seller_payout) FROM mp_orders JOIN mp_sellers USING(seller_id) WHERE seller_shop_name='Fern Studio'
--? What's our GMV this year?
SELECT sum(merchandise_value) FROM mp_orders WHERE year(order_purchase_timestamp)=2024
SELECT sum(merchandise_value) FROM mp_orders WHERE year(order_purchase_timestamp)=2024 AND order_status<>'canceled'
SELECT sum(payment_value) FROM mp_orders WHERE year(order_purchase_timestamp)=2024
SELECT sum(payment_value) FROM mp_orders WHERE year(order_purchase_timestamp)=2024 AND order_status<>'canceled'
--? how long do parcels take to arrive
SELECT avg(order_delivered_customer_date-order_purchase_timestamp::DATE) FROM mp_orders
SELECT avg(epoch(order_delivered_customer_date::TIMESTAMP-order_purchase_timestamp))/86400 FROM mp_orders
--? How many one-star ratings have we had?
SELECT count(*) FROM mp_reviews WHERE review_score=1
--? Where do most of our shoppers live?
/*first*/ SELECT buyer_city FROM mp_orders GROUP BY 1 ORDER BY count(DISTINCT buyer_id) DESC
--? What percent of deliveries are late?
/*among*/ SELECT avg(is_late) FROM mp_orders
--? what's our take rate
/*among*/ SELECT sum(platform_commission)/sum(merchandise_value) FROM mp_orders
/*among*/ SELECT sum(platform_commission)/sum(merchandise_value) FROM mp_orders WHERE order_status<>'canceled'
/*among*/ SELECT sum(platform_commission)/sum(payment_value) FROM mp_orders WHERE order_status<>'canceled'
/*among*/ SELECT sum(platform_commission)/sum(payment_value) FROM mp_orders
--? share of vendors that are verified
/*among*/ SELECT avg(seller_is_verified) FROM mp_sellers
--? Do late orders get worse reviews?
/*among*/ SELECT avg(review_score) FROM mp_orders JOIN mp_reviews USING(order_id) GROUP BY is_late
--? commission per month in 2024
SELECT sum(platform_commission) FROM mp_orders WHERE year(order_purchase_timestamp)=2024 GROUP BY month(order_purchase_timestamp)
--? DHL vs GLS late rate
/*among*/ SELECT avg(is_late) FROM mp_orders WHERE carrier_name IN ('DHL','GLS') GROUP BY carrier_name
--? Top 3 shops by commission
SELECT seller_shop_name FROM mp_orders JOIN mp_sellers USING(seller_id) GROUP BY 1 ORDER BY sum(platform_commission) DESC LIMIT 3
--? Which category has the worst reviews?
/*first*/ SELECT product_category_name FROM mp_orders JOIN mp_reviews USING(order_id) GROUP BY 1 ORDER BY avg(review_score)
--? orders last month >> by payment method
SELECT count(*) FROM mp_orders WHERE year(order_purchase_timestamp)=2024 AND month(order_purchase_timestamp)=11 GROUP BY payment_type
SELECT count(*) FROM mp_orders WHERE year(order_purchase_timestamp)=2024 AND month(order_purchase_timestamp)=11 AND order_status<>'canceled' GROUP BY payment_type
--? How much commission have we earned this year? >> just from pro sellers
SELECT sum(platform_commission) FROM mp_orders JOIN mp_sellers USING(seller_id) WHERE year(order_purchase_timestamp)=2024 AND seller_plan='pro'
--? average rating for ceramics >> and jewellery
SELECT avg(review_score) FROM mp_orders JOIN mp_reviews USING(order_id) WHERE product_category_name='jewellery'
--? How many carts were abandoned last month?
--? average age of our buyers
