-- today: 2025-04-07
-- weight: 3
-- gold_trust: 0.2
CREATE TABLE _a AS SELECT i,m,num(i,'c',1,120) c,pick(i,'p',['Checking','Savings','Money Market','CD']) p,round(num(i,'b',800,90000)*(1+m*0.012)*(0.9+0.2*rnd(i*100+m,'v')),2) b FROM range(1,191) t(i),range(0,16) r(m) WHERE m>=if(rnd(i,'o')<0.2,num(i,'om',1,13),0) AND m<=if(rnd(i,'x')<0.12,num(i,'xm',5,14),15);
CREATE TABLE _b AS SELECT *,if(p='Checking' AND rnd(i*100+m,'od')<0.07,-num(i*100+m,'q',20,900),b) bal,CASE p WHEN 'Checking' THEN 0.05 WHEN 'Savings' THEN 1.5+num(i,'r',0,8)/10 WHEN 'CD' THEN 4+num(i,'r',0,9)/10 ELSE 2.8+num(i,'r',0,6)/10 END rt FROM _a;
CREATE TABLE monthly_balances AS SELECT last_day((DATE '2023-12-01'+to_months(m::INT))::DATE) MONTH_END,'A'||(5000+i) ACCOUNT_ID,'C'||(100+c) CUSTOMER_ID,pick(c,'br',['Downtown','Lakeside','Northgate','Airport','Millbrook']) BRANCH,pick(c,'s',['Personal','Personal','Business']) SEGMENT,p PRODUCT,bal BALANCE,round(rt,2) INTEREST_RATE,round(greatest(bal,0)*rt/1200,2) INTEREST_PAID,if(bal<0,35,0)+if(p='Checking',8,0) FEES,if(p='CD',0,num(i*100+m,'t',0,45)) TXN_COUNT,(rnd(c,'on')<0.68)::INT ONLINE_BANKING FROM _b WHERE m>0 ORDER BY m,i;
--? What is our total balance?
SELECT sum(BALANCE) FROM monthly_balances WHERE MONTH_END='2025-03-31'
--? How many accounts do we have?
SELECT count(*) FROM monthly_balances WHERE MONTH_END='2025-03-31'
SELECT count(DISTINCT ACCOUNT_ID) FROM monthly_balances
--? balances by branch
SELECT sum(BALANCE) FROM monthly_balances WHERE MONTH_END='2025-03-31' GROUP BY BRANCH
--? Interest paid in 2024
SELECT sum(INTEREST_PAID) FROM monthly_balances WHERE year(MONTH_END)=2024
--? fees last month
SELECT sum(FEES) FROM monthly_balances WHERE MONTH_END='2025-03-31'
--? Total savings balance at the end of 2024
SELECT sum(BALANCE) FROM monthly_balances WHERE MONTH_END='2024-12-31' AND PRODUCT='Savings'
--? What's the average rate on CDs?
SELECT avg(INTEREST_RATE) FROM monthly_balances WHERE PRODUCT='CD'
SELECT avg(INTEREST_RATE) FROM monthly_balances WHERE PRODUCT='CD' AND MONTH_END='2025-03-31'
SELECT sum(INTEREST_RATE*BALANCE)/sum(BALANCE) FROM monthly_balances WHERE PRODUCT='CD' AND MONTH_END='2025-03-31'
--? How many accounts are overdrawn right now?
SELECT count(*) FROM monthly_balances WHERE BALANCE<0 AND MONTH_END='2025-03-31'
--? how much money do companies hold with us?
SELECT sum(BALANCE) FROM monthly_balances WHERE SEGMENT='Business' AND MONTH_END='2025-03-31'
--? What have we made from charges this year?
SELECT sum(FEES) FROM monthly_balances WHERE year(MONTH_END)=2025
--? How many clients bank at Lakeside?
SELECT count(DISTINCT CUSTOMER_ID) FROM monthly_balances WHERE BRANCH='Lakeside' AND MONTH_END='2025-03-31'
SELECT count(DISTINCT CUSTOMER_ID) FROM monthly_balances WHERE BRANCH='Lakeside'
--? how much is sitting in A5012?
SELECT arg_max(BALANCE,MONTH_END) FROM monthly_balances WHERE ACCOUNT_ID='A5012'
--? What share of customers use online banking?
/*among*/ SELECT count(DISTINCT CUSTOMER_ID) FILTER(ONLINE_BANKING=1)/count(DISTINCT CUSTOMER_ID) FROM monthly_balances
/*among*/ SELECT count(DISTINCT CUSTOMER_ID) FILTER(ONLINE_BANKING=1)/count(DISTINCT CUSTOMER_ID) FROM monthly_balances WHERE MONTH_END='2025-03-31'
--? What percent of our deposits are in CDs?
/*among*/ SELECT sum(BALANCE) FILTER(PRODUCT='CD')/sum(BALANCE) FROM monthly_balances WHERE MONTH_END='2025-03-31'
--? Downtown's share of fees in 2024
/*among*/ SELECT sum(FEES) FILTER(BRANCH='Downtown')/sum(FEES) FROM monthly_balances WHERE year(MONTH_END)=2024
--? total balance by month
SELECT sum(BALANCE) FROM monthly_balances GROUP BY MONTH_END
--? How much did deposits grow from March 2024 to March 2025?
/*among*/ SELECT sum(BALANCE) FROM monthly_balances WHERE month(MONTH_END)=3 GROUP BY MONTH_END
/*among*/ SELECT sum(if(year(MONTH_END)=2025,BALANCE,-BALANCE)) FROM monthly_balances WHERE month(MONTH_END)=3
/*among*/ SELECT sum(BALANCE) FILTER(year(MONTH_END)=2025)/sum(BALANCE) FILTER(year(MONTH_END)=2024)-1 FROM monthly_balances WHERE month(MONTH_END)=3
--? Interest paid on savings vs money market this year
/*among*/ SELECT sum(INTEREST_PAID) FROM monthly_balances WHERE year(MONTH_END)=2025 AND PRODUCT IN ('Savings','Money Market') GROUP BY PRODUCT
--? Top 5 customers by balance
SELECT CUSTOMER_ID,sum(BALANCE) s FROM monthly_balances WHERE MONTH_END='2025-03-31' GROUP BY 1 ORDER BY s DESC LIMIT 5
--? Which branch had the most transactions last month?
/*first*/ SELECT BRANCH FROM monthly_balances WHERE MONTH_END='2025-03-31' GROUP BY 1 ORDER BY sum(TXN_COUNT) DESC
--? What is our total balance? >> by product
SELECT sum(BALANCE) FROM monthly_balances WHERE MONTH_END='2025-03-31' GROUP BY PRODUCT
--? Interest paid in 2024 >> only business customers
SELECT sum(INTEREST_PAID) FROM monthly_balances WHERE year(MONTH_END)=2024 AND SEGMENT='Business'
--? fees last month >> and the month before?
SELECT sum(FEES) FROM monthly_balances WHERE MONTH_END='2025-02-28'
--? How much have we lent in mortgages?
--? average balance by customer age
