-- today: 2025-04-02
-- weight: 3
-- offers: false
CREATE TABLE branches AS FROM (VALUES (1,'Millbrook','North'),(2,'Cedar Falls','North'),(3,'Downtown','Central'),(4,'Lakeview','Central'),(5,'Port Ellis','South'),(6,'Granite Hill','South')) t(branch_id,branch_name,region);
CREATE TABLE customers AS SELECT i AS cust_id, ['Ana','Ben','Cara','Dale','Eve','Finn','Gus','Hana','Ivan','Jo','Kim','Leo','Mia','Ned','Opal','Paul','Rita','Sam','Tia','Vic'][i%20+1]||' '||chr(65+(i//400)::INT)||'. '||['Abbot','Boyd','Cruz','Diaz','Ernst','Ford','Gill','Hale','Ito','Judd','Kerr','Lowe','Moss','Nash','Ortiz','Pike','Quinn','Roth','Soto','Tran'][i//20%20+1] AS cust_name, pick(i,'s',['Retail','Retail','Premier','Small Business']) AS segment, num(i,'a',19,84) AS age, CASE WHEN rnd(i,'o')<.68 THEN 'Y' ELSE 'N' END AS online_banking FROM range(1,701) t(i);
CREATE TABLE accounts AS SELECT 880000+i AS acct_no, CASE WHEN i<=700 THEN i ELSE num(i,'c',1,700) END AS cust_id, pick(i,'b',[3,1,4,5,2,6]) AS branch_id, pick(i,'p',['Checking','Savings','Money Market','CD']) AS product, DATE '2021-01-04'+num(i,'d',0,1547)::INT AS open_dt, CASE WHEN rnd(i,'x')<.14 THEN open_dt+floor(rnd(i,'y')*(DATE '2025-03-31'-open_dt))::INT END AS close_dt, CASE WHEN close_dt IS NOT NULL THEN 'Closed' WHEN rnd(i,'z')<.09 THEN 'Dormant' ELSE 'Active' END AS acct_status, CASE WHEN acct_status='Closed' THEN 0 WHEN product='Checking' AND rnd(i,'od')<.07 THEN -num(i,'n',20,900) ELSE round(rnd(i,'l')**3*90000+50,2) END AS cur_bal, CASE product WHEN 'Checking' THEN .05 WHEN 'CD' THEN num(i,'r',380,500)/100 ELSE num(i,'r',90,340)/100 END AS int_rate_pct, CASE WHEN acct_status='Closed' THEN 0 ELSE pick(i,'f',[0,0,15,36,70]) END AS fees_ytd, pick(i,'ch',['Branch','Web','Mobile']) AS open_channel FROM range(1,1601) t(i);
--? Total balances by branch
SELECT sum(cur_bal) FROM accounts JOIN customers USING(cust_id) JOIN branches USING(branch_id) GROUP BY branch_name
--? Total balances by branch >> savings only
SELECT sum(cur_bal) FROM accounts JOIN customers USING(cust_id) JOIN branches USING(branch_id) WHERE product='Savings' GROUP BY branch_name
--? How many active accounts do we have?
SELECT count(*) FROM accounts JOIN customers USING(cust_id) JOIN branches USING(branch_id) WHERE acct_status='Active'
--? How many active accounts do we have? >> by product
SELECT count(*) FROM accounts JOIN customers USING(cust_id) JOIN branches USING(branch_id) WHERE acct_status='Active' GROUP BY product
--? accounts opened last month
SELECT count(*) FROM accounts JOIN customers USING(cust_id) JOIN branches USING(branch_id) WHERE strftime(open_dt,'%Y-%m')='2025-03'
--? Average rate on CDs
SELECT avg(int_rate_pct) FROM accounts JOIN customers USING(cust_id) JOIN branches USING(branch_id) WHERE product='CD' AND 1
SELECT avg(int_rate_pct) FROM accounts JOIN customers USING(cust_id) JOIN branches USING(branch_id) WHERE product='CD' AND acct_status<>'Closed'
SELECT avg(int_rate_pct) FROM accounts JOIN customers USING(cust_id) JOIN branches USING(branch_id) WHERE product='CD' AND acct_status='Active'
--? How many Premier customers?
SELECT count(*) FROM customers WHERE segment='Premier'
--? fees year to date
SELECT sum(fees_ytd) FROM accounts JOIN customers USING(cust_id) JOIN branches USING(branch_id)
--? How much is sitting in dormant accounts?
SELECT sum(cur_bal) FROM accounts JOIN customers USING(cust_id) JOIN branches USING(branch_id) WHERE acct_status='Dormant'
--? Average checking balance at Lakeview
SELECT avg(cur_bal) FROM accounts JOIN customers USING(cust_id) JOIN branches USING(branch_id) WHERE product='Checking' AND branch_name='Lakeview' AND 1
SELECT avg(cur_bal) FROM accounts JOIN customers USING(cust_id) JOIN branches USING(branch_id) WHERE product='Checking' AND branch_name='Lakeview' AND acct_status<>'Closed'
SELECT avg(cur_bal) FROM accounts JOIN customers USING(cust_id) JOIN branches USING(branch_id) WHERE product='Checking' AND branch_name='Lakeview' AND acct_status='Active'
--? How many accounts closed in 2024?
SELECT count(*) FROM accounts JOIN customers USING(cust_id) JOIN branches USING(branch_id) WHERE year(close_dt)=2024
--? average customer age by segment
SELECT avg(age) FROM customers GROUP BY segment
--? Total balance in the South region
SELECT sum(cur_bal) FROM accounts JOIN customers USING(cust_id) JOIN branches USING(branch_id) WHERE region='South'
--? How many accounts are in the red?
SELECT count(*) FROM accounts JOIN customers USING(cust_id) JOIN branches USING(branch_id) WHERE cur_bal<0
--? How big is our deposit book?
SELECT sum(cur_bal) FROM accounts JOIN customers USING(cust_id) JOIN branches USING(branch_id)
SELECT sum(cur_bal) FROM accounts JOIN customers USING(cust_id) JOIN branches USING(branch_id) WHERE cur_bal>0
--? What share of customers use online banking?
/*among*/ SELECT count(*) FILTER (WHERE online_banking='Y')/count(*) FROM customers
--? Percent of accounts that are dormant
/*among*/ SELECT count(*) FILTER (WHERE acct_status='Dormant')/count(*) FROM accounts JOIN customers USING(cust_id) JOIN branches USING(branch_id)
/*among*/ SELECT count(*) FILTER (WHERE acct_status='Dormant')/count(*) FROM accounts JOIN customers USING(cust_id) JOIN branches USING(branch_id) WHERE acct_status<>'Closed'
--? What share of balances is in CDs?
/*among*/ SELECT sum(cur_bal) FILTER (WHERE product='CD')/sum(cur_bal) FROM accounts JOIN customers USING(cust_id) JOIN branches USING(branch_id)
--? accounts per customer
SELECT count(*)/count(DISTINCT cust_id) FROM accounts JOIN customers USING(cust_id) JOIN branches USING(branch_id)
SELECT count(*)/count(DISTINCT cust_id) FROM accounts JOIN customers USING(cust_id) JOIN branches USING(branch_id) WHERE acct_status<>'Closed'
SELECT count(*)/count(DISTINCT cust_id) FROM accounts JOIN customers USING(cust_id) JOIN branches USING(branch_id) WHERE acct_status='Active'
--? New accounts by month in 2024
SELECT count(*) FROM accounts JOIN customers USING(cust_id) JOIN branches USING(branch_id) WHERE year(open_dt)=2024 GROUP BY date_trunc('month',open_dt)
--? Did we open more accounts in 2024 than 2023?
/*among*/ SELECT (SELECT count(*) FROM accounts JOIN customers USING(cust_id) JOIN branches USING(branch_id) WHERE year(open_dt)=2024), (SELECT count(*) FROM accounts JOIN customers USING(cust_id) JOIN branches USING(branch_id) WHERE year(open_dt)=2023)
/*among*/ SELECT (SELECT count(*) FROM accounts JOIN customers USING(cust_id) JOIN branches USING(branch_id) WHERE year(open_dt)=2024)-(SELECT count(*) FROM accounts JOIN customers USING(cust_id) JOIN branches USING(branch_id) WHERE year(open_dt)=2023)
/*among*/ SELECT (SELECT count(*) FROM accounts JOIN customers USING(cust_id) JOIN branches USING(branch_id) WHERE year(open_dt)=2024)/(SELECT count(*) FROM accounts JOIN customers USING(cust_id) JOIN branches USING(branch_id) WHERE year(open_dt)=2023)-1
--? North vs South total balances
/*among*/ SELECT (SELECT sum(cur_bal) FROM accounts JOIN customers USING(cust_id) JOIN branches USING(branch_id) WHERE region='North'), (SELECT sum(cur_bal) FROM accounts JOIN customers USING(cust_id) JOIN branches USING(branch_id) WHERE region='South')
/*among*/ SELECT (SELECT sum(cur_bal) FROM accounts JOIN customers USING(cust_id) JOIN branches USING(branch_id) WHERE region='North')-(SELECT sum(cur_bal) FROM accounts JOIN customers USING(cust_id) JOIN branches USING(branch_id) WHERE region='South')
--? closures by year
SELECT count(*) FROM accounts JOIN customers USING(cust_id) JOIN branches USING(branch_id) WHERE close_dt IS NOT NULL GROUP BY year(close_dt)
--? Top 10 customers by balance
SELECT cust_name FROM accounts JOIN customers USING(cust_id) JOIN branches USING(branch_id) GROUP BY cust_name ORDER BY sum(cur_bal) DESC NULLS LAST LIMIT 10
--? Which branch earns the most fees?
/*first*/ SELECT branch_name FROM accounts JOIN customers USING(cust_id) JOIN branches USING(branch_id) GROUP BY branch_name ORDER BY sum(fees_ytd) DESC NULLS LAST
--? Which branch earns the most fees? >> and the least?
/*first*/ SELECT branch_name FROM accounts JOIN customers USING(cust_id) JOIN branches USING(branch_id) GROUP BY branch_name ORDER BY sum(fees_ytd) ASC NULLS LAST
--? Which product pays the highest rate?
/*first*/ SELECT product FROM accounts JOIN customers USING(cust_id) JOIN branches USING(branch_id) GROUP BY product ORDER BY avg(int_rate_pct) DESC NULLS LAST
--? Which channel brought in most new accounts last year?
/*first*/ SELECT open_channel FROM accounts JOIN customers USING(cust_id) JOIN branches USING(branch_id) WHERE year(open_dt)=2024 GROUP BY open_channel ORDER BY count(*) DESC NULLS LAST
--? Total withdrawals last month
--? average credit score by branch
