-- today: 2024-04-08
-- weight: 3
CREATE TABLE clients AS SELECT 880000+i AS CUST_NO, pick(i,'b',['Leeds','Bristol','Cardiff','Glasgow','Derby']) AS BRANCH, pick(i,'s',['Mass','Affluent','Student']) AS SEGMENT, pick(i,'g',['F','M']) AS SEX, if(SEGMENT='Student',num(i,'a',18,26),num(i,'a',28,80)) AS AGE, num(i,'t',0,least(15,AGE-18)) AS TENURE_YRS, num(i,'c',420,850) AS CREDIT_SCORE, if(rnd(i,'z')<.15,0,round(rnd(i,'l')*if(SEGMENT='Affluent',150000,20000),2)) AS ACCT_BAL, num(i,'i',12,110)*1000 AS ANNUAL_INCOME, pick(i,'p',[1,2,3,4]) AS NUM_PRODUCTS, (rnd(i,'k')<.6)::INT AS HAS_MOBILE_APP, (rnd(i,'m')<.15)::INT AS COMPLAINT_FLAG, (rnd(i,'x')<.13+.3*COMPLAINT_FLAG)::INT AS ATTRITED FROM range(1500) t(i);
--? How many customers attrited?
SELECT sum(ATTRITED) FROM clients
--? total balance by branch
SELECT sum(ACCT_BAL) FROM clients GROUP BY BRANCH
--? Average credit score for students
SELECT avg(CREDIT_SCORE) FROM clients WHERE SEGMENT='Student'
--? customers with a zero balance
SELECT count(*) FROM clients WHERE ACCT_BAL=0
--? How many complained in Cardiff?
SELECT sum(COMPLAINT_FLAG) FROM clients WHERE BRANCH='Cardiff'
--? average income by segment
SELECT avg(ANNUAL_INCOME) FROM clients GROUP BY SEGMENT
--? How many women over 60?
SELECT count(*) FROM clients WHERE SEX='F' AND AGE>60
--? balance for customer 880412
SELECT ACCT_BAL FROM clients WHERE CUST_NO=880412
--? How many hold at least 3 products?
SELECT count(*) FROM clients WHERE NUM_PRODUCTS>=3
--? median age
SELECT median(AGE) FROM clients
--? Affluent customers by branch
SELECT count(*) FROM clients WHERE SEGMENT='Affluent' GROUP BY BRANCH
--? How much money walked out the door?
SELECT sum(ACCT_BAL) FROM clients WHERE ATTRITED=1
--? how long have people typically banked with us
SELECT avg(TENURE_YRS) FROM clients
SELECT median(TENURE_YRS) FROM clients
--? churn rate by segment
SELECT avg(ATTRITED) FROM clients GROUP BY SEGMENT
--? What percent use the app?
/*among*/ SELECT avg(HAS_MOBILE_APP) FROM clients
--? Affluent share of total balances
/*among*/ SELECT sum(ACCT_BAL*(SEGMENT='Affluent')::INT)/sum(ACCT_BAL) FROM clients
--? What's our retention rate?
/*among*/ SELECT 1-avg(ATTRITED) FROM clients
--? Are people who complain more likely to leave?
/*among*/ SELECT avg(ATTRITED) FROM clients GROUP BY COMPLAINT_FLAG
--? average balance men vs women
/*among*/ SELECT avg(ACCT_BAL) FROM clients GROUP BY SEX
--? Leeds vs Bristol attrition rate
/*among*/ SELECT avg(ATTRITED) FROM clients WHERE BRANCH IN ('Leeds','Bristol') GROUP BY BRANCH
--? Are app users younger?
/*among*/ SELECT avg(AGE) FROM clients GROUP BY HAS_MOBILE_APP
--? top 10 customers by balance
SELECT CUST_NO FROM clients ORDER BY ACCT_BAL DESC LIMIT 10
--? Which branch has the highest complaint rate?
/*first*/ SELECT BRANCH FROM clients GROUP BY 1 ORDER BY avg(COMPLAINT_FLAG) DESC
--? segment with the lowest credit scores
/*first*/ SELECT SEGMENT FROM clients GROUP BY 1 ORDER BY avg(CREDIT_SCORE)
--? Which branch lost the most customers?
/*first*/ SELECT BRANCH FROM clients GROUP BY 1 ORDER BY sum(ATTRITED) DESC
--? How many customers attrited? >> by branch
SELECT sum(ATTRITED) FROM clients GROUP BY BRANCH
--? total balance by branch >> excluding students
SELECT sum(ACCT_BAL) FROM clients WHERE SEGMENT<>'Student' GROUP BY BRANCH
--? How many women over 60? >> and men?
SELECT count(*) FROM clients WHERE SEX='M' AND AGE>60
--? How many customers left last month?
--? How many have a mortgage?
