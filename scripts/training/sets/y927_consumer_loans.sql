-- today: 2024-07-03
-- weight: 3
-- offers: false
CREATE TABLE branch AS FROM (VALUES (1,'Albany','NY'),(2,'Buffalo','NY'),(3,'Newark','NJ'),(4,'Hartford','CT')) t(branch_id,branch_nm,addr_state);
CREATE TABLE borrower AS SELECT i member_id,pick(i,'h',['RENT','MORTGAGE','OWN']) home_ownership,num(i,'i',28,160)*1000 annual_inc,num(i,'f',600,820) fico FROM range(700) t(i);
CREATE TABLE loan AS SELECT 10000+i loan_id,num(i,'m',0,699) member_id,pick(i,'b',[1,2,3,4]) branch_id,DATE '2022-01-01'+num(i,'d',0,911)::INT issue_d,pick(i,'p',['debt_consolidation','car','home_improvement','wedding']) purpose,pick(i,'g',['A','B','C','D']) grade,pick(i,'t',[36,60]) term_mths,num(i,'a',10,300)*100 funded_amnt,(ascii(grade)-63)*3+num(i,'r',0,25)/10 int_rate,pick(i,'s',['Current','Current','Fully Paid','Late','Charged Off']) loan_status,CASE WHEN loan_status IN ('Current','Late') THEN round(funded_amnt*num(i,'o',30,95)/100) ELSE 0 END out_prncp,round(funded_amnt*int_rate/100*rnd(i,'n'),2) total_rec_int,num(i,'x',30,350)/10 dti FROM range(1200) t(i);
--? How many loans this year?
SELECT count(*) FROM loan WHERE year(issue_d)=2024
--? amount funded by branch
SELECT sum(funded_amnt) FROM loan GROUP BY branch_id
--? Average interest rate by grade
SELECT avg(int_rate) FROM loan GROUP BY grade
--? average car loan size
SELECT avg(funded_amnt) FROM loan WHERE purpose='car'
--? How many borrowers rent?
SELECT count(*) FROM borrower WHERE home_ownership='RENT'
SELECT count(DISTINCT member_id) FROM loan NATURAL JOIN borrower WHERE home_ownership='RENT'
--? loans by status
SELECT count(*) FROM loan GROUP BY loan_status
--? interest received in Newark
SELECT sum(total_rec_int) FROM loan WHERE branch_id=3
--? Average borrower income
SELECT avg(annual_inc) FROM borrower
--? How much are we still owed?
SELECT sum(out_prncp) FROM loan
--? how many loans are behind on payments?
SELECT count(*) FROM loan WHERE loan_status='Late'
--? What did we lend last month?
SELECT sum(funded_amnt) FROM loan WHERE issue_d>='2024-06-01'
--? our customers' average credit score
SELECT avg(fico) FROM borrower
--? Charge-off rate by grade
SELECT avg((loan_status='Charged Off')::INT) FROM loan GROUP BY grade
--? what percent of loans are paid off
/*among*/ SELECT avg((loan_status='Fully Paid')::INT) FROM loan
--? Share of funded amount in NY
/*among*/ SELECT sum(funded_amnt*(branch_id<3)::INT)/sum(funded_amnt) FROM loan
--? amount lent per year
SELECT sum(funded_amnt) FROM loan GROUP BY year(issue_d)
--? average rate on 36 vs 60 month loans
/*among*/ SELECT avg(int_rate) FROM loan GROUP BY term_mths
--? Did we make more loans in 2023 than 2022?
/*among*/ SELECT count(*) FROM loan WHERE year(issue_d)<2024 GROUP BY year(issue_d)
--? Most common reason for borrowing
/*first*/ SELECT purpose FROM loan GROUP BY 1 ORDER BY count(*) DESC
--? which branch has the most late loans
/*first*/ SELECT branch_nm FROM loan NATURAL JOIN branch WHERE loan_status='Late' GROUP BY 1 ORDER BY count(*) DESC
--? How many loans this year? >> by state
SELECT count(*) FROM loan NATURAL JOIN branch WHERE year(issue_d)=2024 GROUP BY addr_state
--? average car loan size >> and weddings?
SELECT avg(funded_amnt) FROM loan WHERE purpose='wedding'
--? loans by status >> Buffalo only
SELECT count(*) FROM loan WHERE branch_id=2 GROUP BY loan_status
--? How many applications did we decline?
--? loans by borrower age
