-- today: 2024-09-04
-- weight: 3
-- offers: false
CREATE TABLE _l AS SELECT i,num(i,'c',1,900) c,pick(i,'k',[1,2,3,4,5,6]) k FROM range(1,2401) t(i);
CREATE TABLE mall_purchases AS SELECT 'R'||(500000+i) receipt_id, DATE '2023-01-01'+(i*608//2400)::INT purchase_date, 'C'||(1000+c) shopper_id, pick(c,'g',['Female','Male']) shopper_gender, num(c,'a',18,72) shopper_age, CASE WHEN rnd(c,'m')<0.4 THEN 1 ELSE 0 END is_member, pick(i,'ma',['Riverside','Grand Arcade','Northgate','Lakeview','Union Square']) mall, ['Clothing','Cosmetics','Shoes','Toys','Books','Electronics'][k] product_category, num(i,'q',1,4) units, round([45,22,80,28,14,260][k]*(0.6+rnd(i,'p')),2) unit_price, CASE WHEN rnd(i,'cp')<0.25 THEN pick(i,'cc',['SAVE10','WELCOME','BDAY']) END coupon_code, CASE WHEN coupon_code IS NULL THEN 0 ELSE round(units*unit_price*0.1,2) END discount_amt, round(units*unit_price-discount_amt,2) total_paid, pick(i,'t',['Credit Card','Debit Card','Cash','Mobile Wallet']) tender_type, CASE WHEN rnd(i,'r')<0.6 THEN pick(i,'rr',[5,4,4,3,2,1]) END satisfaction_score FROM _l;
--? sales by category
SELECT sum(total_paid) FROM mall_purchases GROUP BY product_category
--? How many purchases last month?
SELECT count(*) FROM mall_purchases WHERE purchase_date>='2024-08-01'
--? Average age of our shoppers
SELECT avg(shopper_age) FROM mall_purchases
SELECT avg(shopper_age) FROM (SELECT DISTINCT shopper_id,shopper_age FROM mall_purchases)
--? revenue at Northgate this year
SELECT sum(total_paid) FROM mall_purchases WHERE mall='Northgate' AND year(purchase_date)=2024
--? How many different customers have bought from us?
SELECT count(DISTINCT shopper_id) FROM mall_purchases
--? units of toys sold in December
SELECT sum(units) FROM mall_purchases WHERE product_category='Toys' AND month(purchase_date)=12
--? average satisfaction by mall
SELECT avg(satisfaction_score) FROM mall_purchases GROUP BY mall
--? How much do women spend with us?
SELECT sum(total_paid) FROM mall_purchases WHERE shopper_gender='Female'
SELECT avg(total_paid) FROM mall_purchases WHERE shopper_gender='Female'
--? how do people like to pay
SELECT count(*) FROM mall_purchases GROUP BY tender_type
SELECT count(*)/2400 FROM mall_purchases GROUP BY tender_type
/*first*/ SELECT tender_type FROM mall_purchases GROUP BY 1 ORDER BY count(*) DESC
--? What have vouchers cost us this year?
SELECT sum(discount_amt) FROM mall_purchases WHERE year(purchase_date)=2024
--? takings from the over 60s
SELECT sum(total_paid) FROM mall_purchases WHERE shopper_age>60
SELECT sum(total_paid) FROM mall_purchases WHERE shopper_age>=60
--? How many people came back and bought again?
SELECT count(*) FROM (SELECT 1 FROM mall_purchases GROUP BY shopper_id HAVING count(*)>1)
SELECT count(*) FROM (SELECT 1 FROM mall_purchases GROUP BY shopper_id HAVING count(DISTINCT purchase_date)>1)
--? What percent of purchases use a coupon?
/*among*/ SELECT count(coupon_code)/count(*) FROM mall_purchases
--? members' share of revenue
/*among*/ SELECT sum(total_paid*is_member)/sum(total_paid) FROM mall_purchases
--? revenue per customer
SELECT sum(total_paid)/count(DISTINCT shopper_id) FROM mall_purchases
--? Do members spend more per purchase than non-members?
/*among*/ SELECT avg(total_paid) FROM mall_purchases GROUP BY is_member
--? sales by quarter in 2023
SELECT sum(total_paid) FROM mall_purchases WHERE year(purchase_date)=2023 GROUP BY quarter(purchase_date)
--? August sales vs August last year
/*among*/ SELECT sum(total_paid) FROM mall_purchases WHERE month(purchase_date)=8 GROUP BY year(purchase_date)
--? Which mall sells the most shoes?
/*first*/ SELECT mall FROM mall_purchases WHERE product_category='Shoes' GROUP BY 1 ORDER BY sum(units) DESC
/*first*/ SELECT mall FROM mall_purchases WHERE product_category='Shoes' GROUP BY 1 ORDER BY sum(total_paid) DESC
--? top 10 customers by spend
SELECT shopper_id FROM mall_purchases GROUP BY 1 ORDER BY sum(total_paid) DESC LIMIT 10
--? sales by category >> only for men
SELECT sum(total_paid) FROM mall_purchases WHERE shopper_gender='Male' GROUP BY product_category
--? revenue at Northgate this year >> what about last year?
SELECT sum(total_paid) FROM mall_purchases WHERE mall='Northgate' AND year(purchase_date)=2023
--? How many purchases last month? >> how many of those were cash?
SELECT count(*) FROM mall_purchases WHERE purchase_date>='2024-08-01' AND tender_type='Cash'
--? What's our margin on cosmetics?
--? best selling brand
