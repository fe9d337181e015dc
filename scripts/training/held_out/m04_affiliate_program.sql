-- today: 2025-01-06
CREATE TABLE publishers AS FROM (VALUES (201,'CashbackHero','Cashback','UK',0.05),(202,'VoucherNest','Coupon','UK',0.04),(203,'Trail Notes','Blog','US',0.10),(204,'GearCompare','Price Comparison','Germany',0.06),(205,'Mia Outdoors','Influencer','US',0.12),(206,'DealDrop','Coupon','US',0.04),(207,'Summit Diary','Blog','Canada',0.09),(208,'Camp With Leo','Influencer','UK',0.11),(209,'PerkPoint','Cashback','Canada',0.05),(210,'Wild Weekends','Blog','Germany',0.08)) t(publisher_id,publisher_name,publisher_type,publisher_country,commission_rate);
CREATE TABLE _a AS SELECT i, TIMESTAMP '2023-01-01'+to_minutes(floor(rnd(i,'d')**0.85*731*1440)::BIGINT) AS ts, pick(i,'p',[201,202,203,204,205,206,207,208]) AS publisher_id, round(18+rnd(i,'s')**2*480,2) AS amt, CASE WHEN ts>='2024-11-25' THEN 'pending' WHEN rnd(i,'st')<0.13 THEN 'declined' ELSE 'approved' END AS st FROM range(1,2601) t(i);
CREATE TABLE transactions AS SELECT 880000+i AS transaction_id, publisher_id, ts-to_days(floor(rnd(i,'c')**3*28)::INT) AS click_date, ts AS transaction_date, CASE WHEN st<>'pending' THEN ts::DATE+num(i,'v',14,36)::INT END AS validation_date, amt AS sale_amount, round(amt*commission_rate,2) AS commission, round(commission*0.25,2) AS network_fee, st AS commission_status, CASE WHEN st='declined' THEN pick(i,'r',['Order returned','Duplicate','Invalid voucher','Fraud']) END AS decline_reason, pick(i,'dv',['Smartphone','Desktop','Tablet']) AS device, CASE WHEN rnd(i,'vc')<0.35 THEN pick(i,'v2',['WELCOME10','HIKE15','FREESHIP','VIP20']) END AS voucher_code, (rnd(i,'n')<0.42)::INT AS new_customer, pick(i,'pc',['Footwear','Jackets','Tents','Backpacks','Accessories']) AS product_category FROM _a JOIN publishers USING(publisher_id) ORDER BY i;
--? approved commission in 2024
SELECT sum(commission) FROM transactions WHERE commission_status='approved' AND year(transaction_date)=2024
SELECT sum(commission) FROM transactions WHERE commission_status='approved' AND year(validation_date)=2024
--? top 3 affiliates by sales
SELECT publisher_name,sum(sale_amount) FROM transactions JOIN publishers USING(publisher_id) GROUP BY 1 ORDER BY 2 DESC LIMIT 3
SELECT publisher_name,sum(sale_amount) FROM transactions JOIN publishers USING(publisher_id) WHERE commission_status<>'declined' GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? how many transactions are still pending
SELECT count(*) FROM transactions WHERE commission_status='pending'
--? sales by publisher type
SELECT sum(sale_amount) FROM transactions JOIN publishers USING(publisher_id) GROUP BY publisher_type
SELECT sum(sale_amount) FROM transactions JOIN publishers USING(publisher_id) WHERE commission_status<>'declined' GROUP BY publisher_type
--? most common reason for declining
/*first*/ SELECT decline_reason FROM transactions WHERE decline_reason IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
--? What commission rate is Mia Outdoors on?
SELECT commission_rate FROM publishers WHERE publisher_id=205
--? AOV by device
SELECT avg(sale_amount) FROM transactions GROUP BY device
SELECT avg(sale_amount) FROM transactions WHERE commission_status<>'declined' GROUP BY device
--? how many times was HIKE15 used
SELECT count(*) FROM transactions WHERE voucher_code='HIKE15'
--? network fees last month
SELECT sum(network_fee) FROM transactions WHERE transaction_date>='2024-12-01'
--? list our bloggers
SELECT publisher_name FROM publishers WHERE publisher_type='Blog'
--? tent sales through Trail Notes
SELECT sum(sale_amount) FROM transactions WHERE publisher_id=203 AND product_category='Tents'
SELECT sum(sale_amount) FROM transactions WHERE publisher_id=203 AND product_category='Tents' AND commission_status<>'declined'
--? biggest single sale
/*among*/ SELECT max(sale_amount) FROM transactions
--? how many new customers did influencers bring in
SELECT sum(new_customer) FROM transactions WHERE publisher_id IN(205,208)
SELECT sum(new_customer) FROM transactions WHERE publisher_id IN(205,208) AND commission_status<>'declined'
--? avg comission by product category
SELECT avg(commission) FROM transactions GROUP BY product_category
SELECT avg(commission) FROM transactions WHERE commission_status<>'declined' GROUP BY product_category
--? decline rate per publisher
SELECT avg((commission_status='declined')::INT) FROM transactions GROUP BY publisher_id
SELECT avg((commission_status='declined')::INT) FROM transactions WHERE commission_status<>'pending' GROUP BY publisher_id
--? commission as a percentage of sales
/*among*/ SELECT sum(commission)/sum(sale_amount) FROM transactions
/*among*/ SELECT sum(commission)/sum(sale_amount) FROM transactions WHERE commission_status<>'declined'
--? cashback vs coupon sites, number of transactions
/*among*/ SELECT count(*) FROM transactions JOIN publishers USING(publisher_id) WHERE publisher_type IN('Cashback','Coupon') GROUP BY publisher_type
--? How much did sales grow from 2023 to 2024?
/*among*/ SELECT sum(sale_amount) FILTER(year(transaction_date)=2024)/sum(sale_amount) FILTER(year(transaction_date)=2023)-1 FROM transactions
/*among*/ SELECT sum(sale_amount) FILTER(year(transaction_date)=2024)-sum(sale_amount) FILTER(year(transaction_date)=2023) FROM transactions
/*among*/ SELECT sum(sale_amount) FILTER(year(transaction_date)=2024)/sum(sale_amount) FILTER(year(transaction_date)=2023)-1 FROM transactions WHERE commission_status<>'declined'
--? quarterly trend in transactions
SELECT count(*) FROM transactions GROUP BY date_trunc('quarter',transaction_date)
--? share of orders that used a voucher
/*among*/ SELECT count(voucher_code)/count(*) FROM transactions
--? average days between click and purchase
SELECT avg(date_diff('day',click_date,transaction_date)) FROM transactions
--? publishers that never made a sale
SELECT publisher_name FROM publishers WHERE publisher_id NOT IN(SELECT publisher_id FROM transactions)
--? how many transactions happened on weekends
SELECT count(*) FROM transactions WHERE isodow(transaction_date)>5
--? busiest hour of the day for orders
/*first*/ SELECT hour(transaction_date) FROM transactions GROUP BY 1 ORDER BY count(*) DESC
--? total approved sales >> by publisher country
SELECT sum(sale_amount) FROM transactions JOIN publishers USING(publisher_id) WHERE commission_status='approved' GROUP BY publisher_country
--? how many transactions in November 2024 >> and the year before?
SELECT count(*) FROM transactions WHERE strftime(transaction_date,'%Y-%m')='2023-11'
SELECT count(*) FROM transactions WHERE year(transaction_date)=2023
--? number of transactions by category >> desktop only
SELECT count(*) FROM transactions WHERE device='Desktop' GROUP BY product_category
--? banner impressions by publisher
--? how many followers does Camp With Leo have
--? sales by browser
