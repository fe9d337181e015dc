-- today: 2024-04-05
-- weight: 3
CREATE TABLE _l AS SELECT i, pick(i,'g',[2,3,1,4,5]) g, num(i,'a',40,1400)*25 a, pick(i,'t',[36,60]) t, DATE '2021-04-01'+num(i,'d',0,1095)::INT d, CASE WHEN d<'2023-09-01' AND rnd(i,'s')<.035*g THEN 'Charged Off' WHEN d<'2023-09-01' AND rnd(i,'s2')<.3 THEN 'Fully Paid' WHEN d<'2023-12-01' AND rnd(i,'s3')<.06 THEN 'Late (31-120 days)' ELSE 'Current' END s, round(4+g*3.2+rnd(i,'r')*3,2) r, least(.95,(DATE '2024-04-01'-d)/30.4/t) f FROM range(1,2501) x(i);
CREATE TABLE loan_book AS SELECT 610000+i loan_id, d issue_d, a loan_amnt, t||' months' term, r int_rate, round(a*(r/1200)/(1-(1+r/1200)**(-t)),2) installment, chr(64+g) grade, pick(i,'p',['debt_consolidation','credit_card','home_improvement','car','medical','small_business','wedding']) purpose, pick(i,'h',['MORTGAGE','RENT','OWN']) home_ownership, num(i,'in',28,170)*1000 annual_inc, pick(i,'v',['Verified','Not Verified']) verification_status, pick(i,'st',['CA','TX','NY','FL','IL','GA','WA']) addr_state, round(4+rnd(i,'dt')*32,1) dti, 810-g*30+num(i,'fi',-20,20) fico_score, s loan_status, round(a*CASE s WHEN 'Fully Paid' THEN 1 WHEN 'Charged Off' THEN f*.4 ELSE f END,2) total_rec_prncp, round(a*r/100*f*t/12*if(s='Charged Off',.3,.65),2) total_rec_int, if(s IN ('Fully Paid','Charged Off'),0,round(a-total_rec_prncp,2)) out_prncp, if(s='Charged Off',round(a*rnd(i,'rc')*.12,2),0) recoveries FROM _l;
--? How many loans did we issue last month?
SELECT count(*) FROM loan_book WHERE issue_d>='2024-03-01'
--? total lent in 2023
SELECT sum(loan_amnt) FROM loan_book WHERE year(issue_d)=2023
--? average interest rate by grade
SELECT avg(int_rate) FROM loan_book GROUP BY grade
--? Average loan size for home improvement
SELECT avg(loan_amnt) FROM loan_book WHERE purpose='home_improvement'
--? how many loans in Texas
SELECT count(*) FROM loan_book WHERE addr_state='TX'
--? loans by status
SELECT count(*) FROM loan_book GROUP BY loan_status
--? What's the average credit score of renters?
SELECT avg(fico_score) FROM loan_book WHERE home_ownership='RENT'
--? How much interest have we received?
SELECT sum(total_rec_int) FROM loan_book
--? How much are we still owed?
SELECT sum(out_prncp) FROM loan_book
--? how many borrowers are behind on payments
SELECT count(*) FROM loan_book WHERE loan_status LIKE 'Late%'
--? What do our borrowers earn?
SELECT avg(annual_inc) FROM loan_book
SELECT median(annual_inc) FROM loan_book
--? what's the typical monthly payment
SELECT avg(installment) FROM loan_book
SELECT median(installment) FROM loan_book
--? default rate by grade
SELECT avg((loan_status='Charged Off')::INT) FROM loan_book GROUP BY grade
--? What percent of loans are paid off?
/*among*/ SELECT avg((loan_status='Fully Paid')::INT) FROM loan_book
--? share of dollars lent that went to debt consolidation
/*among*/ SELECT sum(loan_amnt) FILTER(purpose='debt_consolidation')/sum(loan_amnt) FROM loan_book
--? amount lent by year
SELECT sum(loan_amnt) FROM loan_book GROUP BY year(issue_d)
--? Are 60 month loans bigger than 36 month ones?
/*among*/ SELECT avg(loan_amnt) FROM loan_book GROUP BY term
--? average rate 2022 vs 2023
/*among*/ SELECT avg(int_rate) FROM loan_book WHERE year(issue_d) IN (2022,2023) GROUP BY year(issue_d)
--? Which state has the most charge-offs?
/*first*/ SELECT addr_state FROM loan_book WHERE loan_status='Charged Off' GROUP BY 1 ORDER BY count(*) DESC
--? top 3 reasons people borrow
SELECT purpose FROM loan_book GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? total lent in 2023 >> grade A only
SELECT sum(loan_amnt) FROM loan_book WHERE year(issue_d)=2023 AND grade='A'
--? how many loans in Texas >> and Florida?
SELECT count(*) FROM loan_book WHERE addr_state='FL'
--? Average loan size for home improvement >> what about the interest rate
SELECT avg(int_rate) FROM loan_book WHERE purpose='home_improvement'
--? How many applications did we turn down?
--? loans by loan officer
