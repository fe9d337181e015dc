-- today: 2025-02-04
CREATE TABLE borrowers AS SELECT 7000+i borrower_id, num(i,'a',21,70) age, pick(i,'e',['Employed','Employed','Self-employed','Retired']) employment, num(i,'n',240,1400)*100 annual_income, num(i,'s',560,830) credit_score, pick(i,'h',['RENT','MORTGAGE','OWN']) housing FROM range(700) t(i);
CREATE TABLE branches AS FROM (VALUES (1,'Maple Street','North','Helen Cruz'),(2,'Lakeside','North','Raj Menon'),(3,'Old Town','South','Paul Dietz'),(4,'Fairview','South','Tess Nolan'),(5,'Airport Road','East','Yuki Mori')) t(branch_id,branch_name,region,manager);
CREATE TABLE loans AS SELECT 'LN'||(10000+i) loan_no, 7000+num(i,'b',0,699) borrower_id, pick(i,'r',[1,2,3,4,5]) branch_id, DATE '2022-01-01'+num(i,'d',0,1126)::INT funded_dt, pick(i,'p',['auto','debt_consolidation','home_improvement','medical','education']) purpose, pick(i,'g',['A','B','C','D']) risk_grade, num(i,'m',20,400)*100 principal, pick(i,'t',[48,60,72]) term_months, round(5+(ascii(risk_grade)-65)*3+rnd(i,'i')*2,2) apr_pct, CASE WHEN funded_dt>'2024-10-01' THEN 'Current' WHEN rnd(i,'s')<0.025*(ascii(risk_grade)-64) THEN 'Defaulted' ELSE pick(i,'u',['Current','Current','Current','Paid Off','Delinquent']) END loan_status, if(loan_status='Paid Off',0,round(principal*(1-date_diff('month',funded_dt,DATE '2025-01-31')/term_months),2)) balance, CASE loan_status WHEN 'Delinquent' THEN num(i,'l',5,89) WHEN 'Defaulted' THEN num(i,'l',90,120) ELSE 0 END days_past_due FROM range(1200) t(i);
--? How much did we lend in 2024?
SELECT sum(principal) FROM loans WHERE year(funded_dt)=2024
--? number of loans by status
SELECT count(*) FROM loans GROUP BY loan_status
--? Average APR on auto loans
SELECT avg(apr_pct) FROM loans WHERE purpose='auto'
--? outstanding balance by branch
SELECT sum(balance) FROM loans GROUP BY branch_id
--? How many loans did we fund last month?
SELECT count(*) FROM loans WHERE funded_dt>='2025-01-01'
--? average credit score of our borrowers
SELECT avg(credit_score) FROM borrowers
--? Defaulted loans at Lakeside
SELECT count(*) FROM loans WHERE loan_status='Defaulted' AND branch_id=2
--? How much are we still owed?
SELECT sum(balance) FROM loans
SELECT sum(balance) FROM loans WHERE loan_status<>'Defaulted'
--? how many loans are in arrears
SELECT count(*) FROM loans WHERE days_past_due>0
SELECT count(*) FROM loans WHERE loan_status='Delinquent'
--? What do people mostly borrow for?
/*first*/ SELECT purpose FROM loans GROUP BY 1 ORDER BY count(*) DESC
--? what do our retirees earn on average
SELECT avg(annual_income) FROM borrowers WHERE employment='Retired'
--? Who runs Old Town?
SELECT manager FROM branches WHERE branch_name='Old Town'
--? default rate by grade
SELECT avg((loan_status='Defaulted')::INT) FROM loans GROUP BY risk_grade
--? What share of borrowers rent?
/*among*/ SELECT avg((housing='RENT')::INT) FROM borrowers
--? What percent of the balance is delinquent?
/*among*/ SELECT sum(balance) FILTER(loan_status='Delinquent')/sum(balance) FROM loans
--? Lending by year
SELECT sum(principal) FROM loans GROUP BY year(funded_dt)
--? North vs South average loan size
/*among*/ SELECT avg(principal) FROM loans JOIN branches USING(branch_id) WHERE region<>'East' GROUP BY region
--? Did we make more loans in 2024 than 2023?
/*among*/ SELECT count(*) FROM loans WHERE year(funded_dt) IN (2023,2024) GROUP BY year(funded_dt)
--? Which branch lent the most?
/*first*/ SELECT branch_name FROM loans JOIN branches USING(branch_id) GROUP BY 1 ORDER BY sum(principal) DESC
--? top 5 borrowers by balance
SELECT borrower_id FROM loans GROUP BY 1 ORDER BY sum(balance) DESC LIMIT 5
--? How much did we lend in 2024? >> by purpose
SELECT sum(principal) FROM loans WHERE year(funded_dt)=2024 GROUP BY purpose
--? Average APR on auto loans >> grade A only
SELECT avg(apr_pct) FROM loans WHERE purpose='auto' AND risk_grade='A'
--? Which branch lent the most? >> and the least?
/*first*/ SELECT branch_name FROM loans JOIN branches USING(branch_id) GROUP BY 1 ORDER BY sum(principal)
--? How many applications did we decline?
--? total deposits by branch
