-- today: 2024-11-06
-- weight: 3
CREATE TABLE cardholders AS SELECT 'A'||(5000+i) acct_no, pick(i,'t',['Classic','Gold','Platinum','Student']) card_type, CASE WHEN card_type='Student' THEN num(i,'a',18,25) ELSE num(i,'a',24,74) END age, pick(i,'r',['Northeast','South','Midwest','West']) region, CASE card_type WHEN 'Student' THEN 1500 WHEN 'Classic' THEN 4000 WHEN 'Gold' THEN 9000 ELSE 18000 END+num(i,'l',0,4)*500 credit_lim, DATE '2016-01-01'+num(i,'o',0,2500)::INT open_dt, CASE WHEN rnd(i,'ap')<0.45 THEN 'yes' ELSE 'no' END autopay FROM range(1,181) t(i);
CREATE TABLE _s AS SELECT acct_no, m, acct_no||m k, last_day(DATE '2023-07-01'+to_months(m::INT)) dt, credit_lim, autopay, round(credit_lim*(0.08+rnd(acct_no,'u')*0.6+rnd(acct_no||m,'b')*0.12+m*0.004),2) bal FROM cardholders, range(0,17) t(m) WHERE m<16;
CREATE TABLE statements AS SELECT acct_no, dt stmt_date, coalesce(lag(bal) OVER (PARTITION BY acct_no ORDER BY m),round(bal*0.95,2)) opening_bal, round(credit_lim*(0.13+rnd(k,'p')*0.14),2) purchases, CASE WHEN rnd(k,'c')<0.08 THEN num(k,'ca',1,8)*50 ELSE 0 END cash_adv, round(opening_bal*0.017,2) interest_chg, CASE WHEN autopay='no' AND rnd(k,'d')<0.17 THEN pick(k,'dd',[8,15,30,45,60]) ELSE 0 END dpd, CASE WHEN dpd>0 THEN 35 ELSE 0 END late_fee, round(opening_bal+purchases+cash_adv+interest_chg+late_fee-bal,2) payments, bal closing_bal, floor(purchases)::INT points_earned FROM _s ORDER BY dt,acct_no;
--? What's the total balance outstanding?
SELECT sum(closing_bal) FROM statements WHERE stmt_date='2024-10-31'
--? Purchases last month
SELECT sum(purchases) FROM statements WHERE stmt_date='2024-10-31'
--? How many Gold cards do we have?
SELECT count(*) FROM cardholders WHERE card_type='Gold'
--? interest charged this year
SELECT sum(interest_chg) FROM statements WHERE year(stmt_date)=2024
--? Average credit limit by card type
SELECT avg(credit_lim) FROM cardholders GROUP BY card_type
--? late fees by region
SELECT sum(late_fee) FROM statements JOIN cardholders USING(acct_no) GROUP BY region
--? Total balance at the end of June
SELECT sum(closing_bal) FROM statements WHERE stmt_date='2024-06-30'
--? How many accounts are delinquent right now?
SELECT count(*) FROM statements WHERE stmt_date='2024-10-31' AND dpd>0
SELECT count(*) FROM statements WHERE stmt_date='2024-10-31' AND dpd>=30
--? Who owes us the most?
/*first*/ SELECT acct_no FROM statements WHERE stmt_date='2024-10-31' ORDER BY closing_bal DESC
--? How much did people take out of ATMs this year?
SELECT sum(cash_adv) FROM statements WHERE year(stmt_date)=2024
--? How much did customers pay back in September?
SELECT sum(payments) FROM statements WHERE stmt_date='2024-09-30'
--? How many customers have never been late?
SELECT count(*) FROM (SELECT 1 FROM statements GROUP BY acct_no HAVING max(dpd)=0)
--? What's our current credit utilization?
/*among*/ SELECT sum(closing_bal)/sum(credit_lim) FROM statements JOIN cardholders USING(acct_no) WHERE stmt_date='2024-10-31'
/*among*/ SELECT avg(closing_bal/credit_lim) FROM statements JOIN cardholders USING(acct_no) WHERE stmt_date='2024-10-31'
--? percent of cardholders on autopay
/*among*/ SELECT avg((autopay='yes')::INT) FROM cardholders
--? What share of purchases is on Platinum cards?
/*among*/ SELECT sum(purchases) FILTER(card_type='Platinum')/sum(purchases) FROM statements JOIN cardholders USING(acct_no)
--? Total balance by month this year
SELECT sum(closing_bal) FROM statements WHERE year(stmt_date)=2024 GROUP BY stmt_date
--? Are purchases up on October last year?
/*among*/ SELECT a,b FROM (SELECT sum(purchases) FILTER(year(stmt_date)=2024) a,sum(purchases) FILTER(year(stmt_date)=2023) b FROM statements WHERE month(stmt_date)=10)
/*among*/ SELECT a-b FROM (SELECT sum(purchases) FILTER(year(stmt_date)=2024) a,sum(purchases) FILTER(year(stmt_date)=2023) b FROM statements WHERE month(stmt_date)=10)
/*among*/ SELECT a/b-1 FROM (SELECT sum(purchases) FILTER(year(stmt_date)=2024) a,sum(purchases) FILTER(year(stmt_date)=2023) b FROM statements WHERE month(stmt_date)=10)
--? interest Q3 vs Q2
/*among*/ SELECT a,b FROM (SELECT sum(interest_chg) FILTER(quarter(stmt_date)=3) a,sum(interest_chg) FILTER(quarter(stmt_date)=2) b FROM statements WHERE year(stmt_date)=2024)
/*among*/ SELECT a-b FROM (SELECT sum(interest_chg) FILTER(quarter(stmt_date)=3) a,sum(interest_chg) FILTER(quarter(stmt_date)=2) b FROM statements WHERE year(stmt_date)=2024)
/*among*/ SELECT a/b-1 FROM (SELECT sum(interest_chg) FILTER(quarter(stmt_date)=3) a,sum(interest_chg) FILTER(quarter(stmt_date)=2) b FROM statements WHERE year(stmt_date)=2024)
--? Top 5 accounts by purchases this year
SELECT acct_no FROM statements WHERE year(stmt_date)=2024 GROUP BY 1 ORDER BY sum(purchases) DESC LIMIT 5
--? Which card type earns us the most interest?
/*first*/ SELECT card_type FROM statements JOIN cardholders USING(acct_no) GROUP BY 1 ORDER BY sum(interest_chg) DESC
--? What's the total balance outstanding? >> by card type
SELECT sum(closing_bal) FROM statements JOIN cardholders USING(acct_no) WHERE stmt_date='2024-10-31' GROUP BY card_type
--? Purchases last month >> just students
SELECT sum(purchases) FROM statements JOIN cardholders USING(acct_no) WHERE stmt_date='2024-10-31' AND card_type='Student'
--? interest charged this year >> and late fees?
SELECT sum(late_fee) FROM statements WHERE year(stmt_date)=2024
--? How much do cardholders spend on groceries?
--? How many points were redeemed last month?
