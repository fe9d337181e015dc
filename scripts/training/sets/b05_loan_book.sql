-- today: 2024-07-05
-- offers: false
CREATE TABLE _a AS SELECT i, pick(i,'p',['Auto','Personal','Home Improvement','Small Business','Student Refi']) p, num(i,'a',20,600)*100 a, num(i,'f',560,830) f, CASE WHEN rnd(i,'c')<(850-f)/2500 THEN 'Charged Off' WHEN rnd(i,'s')<0.18 THEN 'Paid Off' WHEN rnd(i,'s')>0.87 THEN 'Delinquent' ELSE 'Current' END s, DATE '2020-01-01'+num(i,'d',0,1560)::INT d, pick(i,'t',[60,72,84]) t, round(4+(830-f)/28+rnd(i,'r')*2,2) r FROM range(1,1401) t(i);
CREATE TABLE LOAN_TAPE AS SELECT 'L'||(200000+i) LOAN_NO, pick(i,'b',['Riverside','Downtown','Maple Grove','Eastport','Hillcrest']) BRANCH, pick(i,'o',['J. Alvarez','M. Thompson','S. Kim','R. Dubois','T. Walker','A. Haddad']) LN_OFFICER, p PROD_TYPE, d ORIG_DT, (d+INTERVAL (t) MONTH)::DATE MAT_DT, a ORIG_AMT, CASE WHEN s IN ('Current','Delinquent') THEN round(a*(0.2+rnd(i,'u')*0.75),2) ELSE 0 END CUR_BAL, r INT_RATE, t TERM_MO, round(a*r/1200/(1-(1+r/1200)**(-t)),2) MTH_PMT, f FICO, CASE WHEN s='Delinquent' THEN num(i,'x',5,150) ELSE 0 END DPD, s LN_STATUS, CASE WHEN p='Auto' OR rnd(i,'e')<0.3 THEN 'Y' ELSE 'N' END SECURED_FLG, CASE WHEN s='Charged Off' THEN round(a*(0.2+rnd(i,'w')*0.6),2) END CHGOFF_AMT FROM _a;
--? Current balance by product
SELECT sum(CUR_BAL) FROM LOAN_TAPE GROUP BY PROD_TYPE
--? How many loans did we originate in 2023?
SELECT count(*) FROM LOAN_TAPE WHERE year(ORIG_DT)=2023
--? Average rate on auto loans
SELECT avg(INT_RATE) FROM LOAN_TAPE WHERE PROD_TYPE='Auto'
--? Loan count by status
SELECT count(*) FROM LOAN_TAPE GROUP BY LN_STATUS
--? What's the monthly payment on L200377?
SELECT MTH_PMT FROM LOAN_TAPE WHERE LOAN_NO='L200377'
--? List loans more than 120 days past due
SELECT LOAN_NO FROM LOAN_TAPE WHERE DPD>120
--? How many loans mature next year?
SELECT count(*) FROM LOAN_TAPE WHERE year(MAT_DT)=2025
SELECT count(*) FROM LOAN_TAPE WHERE year(MAT_DT)=2025 AND CUR_BAL>0
--? Average credit score per branch
SELECT avg(FICO) FROM LOAN_TAPE GROUP BY BRANCH
--? How big is the book right now?
SELECT sum(CUR_BAL) FROM LOAN_TAPE
--? How much did we lend last year?
SELECT sum(ORIG_AMT) FROM LOAN_TAPE WHERE year(ORIG_DT)=2023
--? How many borrowers are behind on payments?
SELECT count(*) FROM LOAN_TAPE WHERE DPD>0
--? What have we written off in total?
SELECT sum(CHGOFF_AMT) FROM LOAN_TAPE
--? What's our exposure with no collateral behind it?
SELECT sum(CUR_BAL) FROM LOAN_TAPE WHERE SECURED_FLG='N'
--? Typical size of a small business loan
SELECT avg(ORIG_AMT) FROM LOAN_TAPE WHERE PROD_TYPE='Small Business'
SELECT median(ORIG_AMT) FROM LOAN_TAPE WHERE PROD_TYPE='Small Business'
--? Charge-off rate by product
SELECT avg((LN_STATUS='Charged Off')::INT) FROM LOAN_TAPE GROUP BY PROD_TYPE
SELECT sum(CHGOFF_AMT)/sum(ORIG_AMT) FROM LOAN_TAPE GROUP BY PROD_TYPE
--? Balance-weighted average interest rate
SELECT sum(INT_RATE*CUR_BAL)/sum(CUR_BAL) FROM LOAN_TAPE
--? What percent of the outstanding balance is 90+ days late?
/*among*/ SELECT sum(CUR_BAL) FILTER (DPD>=90)/sum(CUR_BAL) FROM LOAN_TAPE
--? What fraction of loans are secured?
/*among*/ SELECT avg((SECURED_FLG='Y')::INT) FROM LOAN_TAPE
--? Do charged off loans have lower FICOs than paid off ones?
/*among*/ SELECT avg(FICO) FROM LOAN_TAPE WHERE LN_STATUS IN ('Charged Off','Paid Off') GROUP BY LN_STATUS
--? Dollars originated, 2022 versus 2023
/*among*/ SELECT sum(ORIG_AMT) FROM LOAN_TAPE WHERE year(ORIG_DT) IN (2022,2023) GROUP BY year(ORIG_DT)
--? Does Eastport charge more than Downtown?
/*among*/ SELECT avg(INT_RATE) FROM LOAN_TAPE WHERE BRANCH IN ('Eastport','Downtown') GROUP BY BRANCH
--? Which officer has lent the most?
/*first*/ SELECT LN_OFFICER FROM LOAN_TAPE GROUP BY 1 ORDER BY sum(ORIG_AMT) DESC
--? Ten largest delinquent loans by balance
SELECT LOAN_NO FROM LOAN_TAPE WHERE LN_STATUS='Delinquent' ORDER BY CUR_BAL DESC LIMIT 10
--? Worst branch for write-offs
/*first*/ SELECT BRANCH FROM LOAN_TAPE GROUP BY 1 ORDER BY sum(CHGOFF_AMT) DESC
/*first*/ SELECT BRANCH FROM LOAN_TAPE GROUP BY 1 ORDER BY sum(CHGOFF_AMT)/sum(ORIG_AMT) DESC
--? Share of loans charged off by vintage year
SELECT avg((LN_STATUS='Charged Off')::INT) FROM LOAN_TAPE GROUP BY year(ORIG_DT)
--? How many loans have a FICO under 620? >> And their outstanding balance?
SELECT sum(CUR_BAL) FROM LOAN_TAPE WHERE FICO<620
--? Delinquent loan count by branch >> By officer instead
SELECT count(*) FROM LOAN_TAPE WHERE LN_STATUS='Delinquent' GROUP BY LN_OFFICER
--? Average original amount for personal loans >> Only the 84 month ones
SELECT avg(ORIG_AMT) FROM LOAN_TAPE WHERE PROD_TYPE='Personal' AND TERM_MO=84
--? What's our application approval rate?
--? Average debt-to-income of delinquent borrowers
