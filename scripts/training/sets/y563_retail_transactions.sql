-- today: 2024-10-03
-- weight: 3
CREATE TABLE txns AS SELECT 70000+i txn_no, DATE '2023-01-01'+num(i,'d',0,638)::INT txn_dt, 'C'||num(i,'c',100,420) cust_no, pick(i,'s',['Leeds','York','Hull','Derby']) str_nm, pick(i,'p',['Clothing','Beauty','Electronics','Toys','Books']) prod_cat, num(i,'q',1,5) qty, num(i,'u',400,9000)/100 u_prc, round(qty*u_prc*pick(i,'x',[0,0.1,0.2]),2) disc_amt, round(qty*u_prc-disc_amt,2) net_amt, round(qty*u_prc*0.55,2) cogs, pick(i,'m',['Card','Cash','Wallet']) pay_mthd, if(rnd(i,'l')<0.4,'Y','N') loyal_flg FROM range(1200) t(i);
--? Total sales last month
SELECT sum(net_amt) FROM txns WHERE txn_dt>='2024-09-01'
--? sales by store
SELECT sum(net_amt) FROM txns GROUP BY str_nm
--? How many cash transactions in 2023?
SELECT count(*) FROM txns WHERE pay_mthd='Cash' AND year(txn_dt)=2023
--? units of toys sold this year
SELECT sum(qty) FROM txns WHERE prod_cat='Toys' AND year(txn_dt)=2024
--? average unit price by category
SELECT avg(u_prc) FROM txns GROUP BY prod_cat
--? How many customers have we had?
SELECT count(DISTINCT cust_no) FROM txns
--? total discounts in York
SELECT sum(disc_amt) FROM txns WHERE str_nm='York'
--? What's our typical basket worth?
SELECT avg(net_amt) FROM txns
SELECT median(net_amt) FROM txns
--? how much have we knocked off prices this year
SELECT sum(disc_amt) FROM txns WHERE year(txn_dt)=2024
--? Who's our biggest spender?
/*first*/ SELECT cust_no FROM txns GROUP BY 1 ORDER BY sum(net_amt) DESC
--? gross profit in 2023
SELECT sum(net_amt-cogs) FROM txns WHERE year(txn_dt)=2023
--? Which shop is quietest?
/*first*/ SELECT str_nm FROM txns GROUP BY 1 ORDER BY count(*)
/*first*/ SELECT str_nm FROM txns GROUP BY 1 ORDER BY sum(net_amt)
--? What share of sales is from loyalty members?
/*among*/ SELECT sum(net_amt*(loyal_flg='Y')::INT)/sum(net_amt) FROM txns
--? percent of transactions paid by card
/*among*/ SELECT avg((pay_mthd='Card')::INT) FROM txns
--? gross margin % by category
SELECT 1-sum(cogs)/sum(net_amt) FROM txns GROUP BY prod_cat
--? monthly sales this year
SELECT sum(net_amt) FROM txns WHERE year(txn_dt)=2024 GROUP BY month(txn_dt)
--? Leeds vs Hull revenue
/*among*/ SELECT sum(net_amt) FROM txns WHERE str_nm IN ('Leeds','Hull') GROUP BY str_nm
--? transactions per year
SELECT count(*) FROM txns GROUP BY year(txn_dt)
--? top 3 categories by sales
SELECT prod_cat FROM txns GROUP BY 1 ORDER BY sum(net_amt) DESC LIMIT 3
--? Which store sold the most units in 2024?
/*first*/ SELECT str_nm FROM txns WHERE year(txn_dt)=2024 GROUP BY 1 ORDER BY sum(qty) DESC
--? Total sales last month >> split by payment method
SELECT sum(net_amt) FROM txns WHERE txn_dt>='2024-09-01' GROUP BY pay_mthd
--? total discounts in York >> and Derby?
SELECT sum(disc_amt) FROM txns WHERE str_nm='Derby'
--? sales by store >> just beauty
SELECT sum(net_amt) FROM txns WHERE prod_cat='Beauty' GROUP BY str_nm
--? Which cashier sold the most?
--? how many items were returned
