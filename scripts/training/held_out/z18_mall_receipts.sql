-- today: 2025-07-02
CREATE TABLE receipts AS SELECT 'R'||(700000+i) receipt_no, TIMESTAMP '2024-07-01 09:00:00'+to_days(num(i,'d',0,364)::INT)+to_minutes(num(i,'t',0,700)) purchased_at, pick(i,'m',['Riverside','Grand Arcade','Northgate','Harbour Point','Elm Square']) mall, 'C'||(1000+num(i,'c',1,900)) shopper_id, pick(shopper_id,'g',['Female','Male']) shopper_gender, num(shopper_id,'a',18,72) shopper_age, if(rnd(shopper_id,'l')<0.42,'Y','N') loyalty_member, pick(i,'k',['Clothing','Cosmetics','Shoes','Toys','Books','Electronics']) category, num(i,'q',1,4) units, round((0.6+rnd(i,'p'))*CASE category WHEN 'Electronics' THEN 180 WHEN 'Shoes' THEN 70 WHEN 'Clothing' THEN 45 ELSE 18 END,2) price_each, round(units*price_each*0.08,2) tax_amt, round(units*price_each+tax_amt,2) total_paid, pick(i,'y',['Credit Card','Cash','Debit Card','Mobile Wallet']) tender_type, if(rnd(i,'v')<0.6,6-pick(i,'r',[1,2,2,3,4,5]),NULL) rating FROM range(1,2801) t(i);
--? revenue by mall
SELECT sum(total_paid) FROM receipts GROUP BY mall
SELECT sum(total_paid-tax_amt) FROM receipts GROUP BY mall
--? How many transactions last month?
SELECT count(*) FROM receipts WHERE purchased_at>='2025-06-01'
--? Average shopper age
SELECT avg(shopper_age) FROM receipts
SELECT avg(shopper_age) FROM (SELECT DISTINCT shopper_id,shopper_age FROM receipts)
--? units of toys sold in December
SELECT sum(units) FROM receipts WHERE category='Toys' AND month(purchased_at)=12
--? How much tax did we collect this year?
SELECT sum(tax_amt) FROM receipts WHERE year(purchased_at)=2025
--? average rating at Northgate
SELECT avg(rating) FROM receipts WHERE mall='Northgate'
--? How many different shoppers have we had?
SELECT count(DISTINCT shopper_id) FROM receipts
--? How do people pay?
SELECT count(*) FROM receipts GROUP BY tender_type
SELECT count(*)/2800 FROM receipts GROUP BY tender_type
SELECT sum(total_paid) FROM receipts GROUP BY tender_type
--? average basket value
SELECT avg(total_paid) FROM receipts
SELECT avg(total_paid-tax_amt) FROM receipts
--? What's our busiest day of the week?
/*first*/ SELECT dayname(purchased_at) FROM receipts GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT dayname(purchased_at) FROM receipts GROUP BY 1 ORDER BY sum(total_paid) DESC
--? how much did women spend on footwear
SELECT sum(total_paid) FROM receipts WHERE shopper_gender='Female' AND category='Shoes'
--? Where are customers happiest?
/*first*/ SELECT mall FROM receipts GROUP BY 1 ORDER BY avg(rating) DESC
--? What percent of purchases are cash?
/*among*/ SELECT avg((tender_type='Cash')::INT) FROM receipts
--? share of revenue from loyalty members
/*among*/ SELECT sum(total_paid) FILTER(loyalty_member='Y')/sum(total_paid) FROM receipts
--? Revenue per shopper
SELECT sum(total_paid)/count(DISTINCT shopper_id) FROM receipts
SELECT sum(total_paid-tax_amt)/count(DISTINCT shopper_id) FROM receipts
--? clothing sales by month
SELECT sum(total_paid) FROM receipts WHERE category='Clothing' GROUP BY month(purchased_at)
SELECT sum(total_paid-tax_amt) FROM receipts WHERE category='Clothing' GROUP BY month(purchased_at)
--? Do members spend more per visit than non-members?
/*among*/ SELECT avg(total_paid) FROM receipts GROUP BY loyalty_member
--? Q1 vs Q2 transactions
/*among*/ SELECT count(*) FROM receipts WHERE year(purchased_at)=2025 GROUP BY quarter(purchased_at)
--? Top 5 shoppers by spend
SELECT shopper_id FROM receipts GROUP BY 1 ORDER BY sum(total_paid) DESC LIMIT 5
--? Which category sells the most units?
/*first*/ SELECT category FROM receipts GROUP BY 1 ORDER BY sum(units) DESC
--? How many transactions last month? >> by mall
SELECT count(*) FROM receipts WHERE purchased_at>='2025-06-01' GROUP BY mall
--? average rating at Northgate >> and Riverside?
SELECT avg(rating) FROM receipts WHERE mall='Riverside'
--? units of toys sold in December >> and in January
SELECT sum(units) FROM receipts WHERE category='Toys' AND month(purchased_at)=1
--? What's our profit on cosmetics?
--? best selling brand
