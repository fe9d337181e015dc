-- today: 2024-09-03
CREATE TABLE branches AS FROM (VALUES ('B1','Nakuru','Rift Valley','Grace Wanjiru'),('B2','Eldoret','Rift Valley','Paul Kiptoo'),('B3','Kisumu','Western','Mary Achieng'),('B4','Kakamega','Western','John Barasa'),('B5','Mombasa','Coast','Amina Said'),('B6','Thika','Central','David Kamau')) t(branch_code,branch_name,region,branch_manager);
CREATE TABLE loans AS SELECT 'LN'||(5000+i) AS loan_no, 'CL'||num(i,'c',100,620) AS client_id, pick(client_id,'g',['F','M']) AS client_gender, pick(client_id,'b',['B1','B3','B5','B2','B6','B4']) AS branch_code, pick(i,'p',['Working Capital','Agriculture','School Fees','Asset Finance','Emergency']) AS product, DATE '2023-01-03'+num(i,'d',0,585)::INT AS applied_on, applied_on+num(i,'w',1,18)::INT AS disbursed_on, num(i,'a',10,400)*600 AS amt_requested, CASE WHEN rnd(i,'r')<0.3 THEN (amt_requested*0.8)::INT ELSE amt_requested END AS principal_kes, num(i,'i',28,52)/2 AS int_rate_pct, pick(i,'t',[3,4,6,12]) AS term_months, pick(i,'co',['Group guarantee','Household goods','Logbook','Title deed']) AS collateral FROM range(1,601) t(i);
CREATE TABLE _r AS SELECT loan_no,k,(disbursed_on+to_months(k::INT))::DATE AS due, due+CASE WHEN rnd(loan_no||k,'l')<0.22 THEN num(loan_no||k,'n',1,25)::INT ELSE 0 END AS p, round(principal_kes/term_months,2) AS pr, round(principal_kes*int_rate_pct/1200,2) AS it FROM loans,range(1,13) t(k) WHERE k<=term_months AND p<='2024-08-31' AND NOT (rnd(loan_no,'bad')<0.1 AND k>num(loan_no,'s',0,2));
CREATE TABLE repayments AS SELECT 'RC'||(70000+row_number() OVER(ORDER BY p,loan_no,k)) AS receipt_no,loan_no,k AS instalment_no,due AS due_date,p AS paid_date,pr AS principal_paid,it AS interest_paid,CASE WHEN p-due>7 THEN 500 ELSE 0 END AS penalty,round(pr+it+penalty,2) AS total_paid,pick(loan_no||k,'ch',['M-Pesa','M-Pesa','Cash','Bank']) AS channel FROM _r;
CREATE OR REPLACE TABLE loans AS SELECT l.*, CASE WHEN n=term_months THEN 0 ELSE round(principal_kes-coalesce(s,0),2) END AS outstanding_bal, CASE WHEN n=term_months THEN 'Closed' WHEN rnd(loan_no,'bad')<0.1 AND disbursed_on<'2024-04-01' THEN 'Defaulted' ELSE 'Active' END AS loan_status FROM loans l LEFT JOIN (SELECT loan_no,count(*) n,sum(pr) s FROM _r GROUP BY 1) USING(loan_no) ORDER BY loan_no;
--? total disbursed this year
SELECT sum(principal_kes) FROM loans WHERE year(disbursed_on)=2024
--? active loans per branch
SELECT count(*) FROM loans WHERE loan_status='Active' GROUP BY branch_code
--? average loan size by product
SELECT avg(principal_kes) FROM loans GROUP BY product
--? interest collected in 2023
SELECT sum(interest_paid) FROM repayments WHERE year(paid_date)=2023
--? who manages Kisumu
SELECT branch_manager FROM branches WHERE branch_name='Kisumu'
--? outstanding balance on defaulted loans
SELECT sum(outstanding_bal) FROM loans WHERE loan_status='Defaulted'
--? how many borrowers do we have
SELECT count(DISTINCT client_id) FROM loans
SELECT count(DISTINCT client_id) FROM loans WHERE loan_status='Active'
--? which branch lent the most
/*first*/ SELECT branch_name FROM loans JOIN branches USING(branch_code) GROUP BY 1 ORDER BY sum(principal_kes) DESC
--? mpesa collections in July 2024
SELECT sum(total_paid) FROM repayments WHERE channel='M-Pesa' AND strftime(paid_date,'%Y%m')='202407'
--? How much has been repaid on LN5120?
SELECT sum(total_paid) FROM repayments WHERE loan_no='LN5120'
SELECT sum(principal_paid) FROM repayments WHERE loan_no='LN5120'
--? penalties by region
SELECT sum(penalty) FROM repayments JOIN loans USING(loan_no) JOIN branches USING(branch_code) GROUP BY region
--? avg interest rate on agriculture loans
SELECT avg(int_rate_pct) FROM loans WHERE product='Agriculture'
--? number of loans over 200k
SELECT count(*) FROM loans WHERE principal_kes>200000
--? most common collateral
/*first*/ SELECT collateral FROM loans GROUP BY 1 ORDER BY count(*) DESC
--? default rate by product
SELECT avg((loan_status='Defaulted')::INT) FROM loans GROUP BY product
--? what proportion of loans go to women
/*among*/ SELECT avg((client_gender='F')::INT) FROM loans
--? monthly collections 2024
SELECT sum(total_paid) FROM repayments WHERE year(paid_date)=2024 GROUP BY month(paid_date)
--? Nakuru vs Mombasa outstanding portfolio
/*among*/ SELECT sum(outstanding_bal) FROM loans WHERE branch_code IN ('B1','B5') GROUP BY branch_code
--? disbursements H1 2024 compared with H1 2023
/*among*/ SELECT sum(principal_kes) FROM loans WHERE month(disbursed_on)<=6 GROUP BY year(disbursed_on)
/*among*/ SELECT sum(principal_kes) FILTER(year(disbursed_on)=2024)/sum(principal_kes) FILTER(year(disbursed_on)=2023)-1 FROM loans WHERE month(disbursed_on)<=6
--? percent of repayments made after the due date
/*among*/ SELECT avg((paid_date>due_date)::INT) FROM repayments
--? average turnaround from application to disbursement
SELECT avg(disbursed_on-applied_on) FROM loans
--? how many clients have borrowed more than once
SELECT count(*) FROM (SELECT 1 FROM loans GROUP BY client_id HAVING count(*)>1)
--? how many loans have had no repayment at all
SELECT count(*) FROM loans ANTI JOIN repayments USING(loan_no)
--? how many loans were for less than the client requested
SELECT count(*) FROM loans WHERE principal_kes<amt_requested
--? total disbursed this year >> only school fees
SELECT sum(principal_kes) FROM loans WHERE year(disbursed_on)=2024 AND product='School Fees'
--? which branch lent the most >> and the least?
/*first*/ SELECT branch_name FROM loans JOIN branches USING(branch_code) GROUP BY 1 ORDER BY sum(principal_kes)
--? interest collected in 2023 >> by quarter
SELECT sum(interest_paid) FROM repayments WHERE year(paid_date)=2023 GROUP BY quarter(paid_date)
--? how many applications were rejected
--? average borrower age
--? defaults by loan officer
