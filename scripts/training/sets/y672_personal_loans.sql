-- today: 2024-10-08
-- weight: 3
CREATE TABLE _b AS SELECT i, DATE '2022-01-03'+num(i,'d',0,1001)::INT d, pick(i,'g',[2,3,1,4,5,6]) g, num(i,'a',4,140)*250 a, CASE WHEN d>DATE '2024-05-01' THEN 'Current' WHEN rnd(i,'s')<0.022*g THEN 'Charged Off' ELSE pick(i,'s2',['Current','Current','Current','Current','Current','Current','Current','Fully Paid','Fully Paid','Fully Paid','Late (31-120 days)','Late (16-30 days)']) END s, pick(i,'t',[36,36,60]) tm, round(4.5+g*3+rnd(i,'r')*2.8,2) r, CASE WHEN s='Fully Paid' THEN 1 WHEN s='Charged Off' THEN 0.1*rnd(i,'pp') ELSE datediff('month',d,DATE '2024-09-30')/tm*0.9 END p FROM range(1,2801) t(i);
CREATE TABLE loan_tape AS SELECT 880000+i id, d issue_d, a funded_amnt, tm||' months' term, r int_rate, round(a*(r/1200)/(1-(1+r/1200)**(-tm)),2) installment, chr(64+g) grade, chr(64+g)||num(i,'sg',1,5) sub_grade, pick(i,'el',['10+ years','2 years','< 1 year','5 years','3 years','7 years',NULL]) emp_length, pick(i,'h',['MORTGAGE','RENT','OWN']) home_ownership, num(i,'in',28,190)*1000 annual_inc, pick(i,'v',['Source Verified','Not Verified','Verified']) verification_status, s loan_status, pick(i,'pu',['debt_consolidation','credit_card','home_improvement','car','medical','small_business','wedding']) purpose, pick(i,'st',['CA','TX','NY','FL','IL','OH','GA','WA']) addr_state, round(3+rnd(i,'dt')*34,2) dti, 800-g*22+num(i,'f',-4,4)*5 fico_orig, CASE WHEN s='Charged Off' THEN 0 ELSE round(a*(1-p),2) END out_prncp, round(a*p,2) total_rec_prncp, round(a*p*r/100*1.2,2) total_rec_int, CASE WHEN s='Charged Off' THEN round(a*(1-p),2) ELSE 0 END chargeoff_amt, CASE WHEN s='Charged Off' THEN round(a*0.12*rnd(i,'rc'),2) ELSE 0 END recoveries, pick(i,'ap',['Individual','Individual','Individual','Joint App']) application_type FROM _b;
--? How many loans did we issue last month?
SELECT count(*) FROM loan_tape WHERE issue_d>='2024-09-01'
--? average interest rate by grade
SELECT avg(int_rate) FROM loan_tape GROUP BY grade
--? Total funded in Texas this year
SELECT sum(funded_amnt) FROM loan_tape WHERE addr_state='TX' AND year(issue_d)=2024
--? loans by status
SELECT count(*) FROM loan_tape GROUP BY loan_status
--? What's the average income of borrowers who rent?
SELECT avg(annual_inc) FROM loan_tape WHERE home_ownership='RENT'
--? average size of a car loan
SELECT avg(funded_amnt) FROM loan_tape WHERE purpose='car'
--? How much interest have we collected?
SELECT sum(total_rec_int) FROM loan_tape
--? how many joint applications in 2023
SELECT count(*) FROM loan_tape WHERE application_type='Joint App' AND year(issue_d)=2023
--? How much are we still owed?
SELECT sum(out_prncp) FROM loan_tape
--? How many borrowers are behind on payments?
SELECT count(*) FROM loan_tape WHERE loan_status LIKE 'Late%'
--? what do people pay us a month on average?
SELECT avg(installment) FROM loan_tape
SELECT avg(installment) FROM loan_tape WHERE out_prncp>0
--? Average credit score of our borrowers
SELECT avg(fico_orig) FROM loan_tape
--? default rate by grade
SELECT avg((loan_status='Charged Off')::INT) FROM loan_tape GROUP BY grade
SELECT sum(chargeoff_amt)/sum(funded_amnt) FROM loan_tape GROUP BY grade
--? What share of loans are five-year?
/*among*/ SELECT avg((term='60 months')::INT) FROM loan_tape
--? recoveries as a percent of what we wrote off
/*among*/ SELECT sum(recoveries)/sum(chargeoff_amt) FROM loan_tape
--? Monthly lending volume this year
SELECT sum(funded_amnt) FROM loan_tape WHERE year(issue_d)=2024 GROUP BY month(issue_d)
SELECT count(*) FROM loan_tape WHERE year(issue_d)=2024 GROUP BY month(issue_d)
--? Did we lend more in 2023 than 2022?
/*among*/ SELECT sum(funded_amnt) FROM loan_tape WHERE year(issue_d)<2024 GROUP BY year(issue_d)
/*among*/ SELECT sum(funded_amnt) FILTER(year(issue_d)=2023)-sum(funded_amnt) FILTER(year(issue_d)=2022) FROM loan_tape
--? debt to income California vs Florida
/*among*/ SELECT avg(dti) FROM loan_tape WHERE addr_state IN ('CA','FL') GROUP BY addr_state
--? What's the most common reason for borrowing?
/*first*/ SELECT purpose FROM loan_tape GROUP BY 1 ORDER BY count(*) DESC
--? top 3 states by outstanding principal
SELECT addr_state FROM loan_tape GROUP BY 1 ORDER BY sum(out_prncp) DESC LIMIT 3
--? How many loans did we issue last month? >> how much was that in dollars?
SELECT sum(funded_amnt) FROM loan_tape WHERE issue_d>='2024-09-01'
--? average size of a car loan >> what about weddings
SELECT avg(funded_amnt) FROM loan_tape WHERE purpose='wedding'
--? Total funded in Texas this year >> by grade
SELECT sum(funded_amnt) FROM loan_tape WHERE addr_state='TX' AND year(issue_d)=2024 GROUP BY grade
--? How many applications did we turn down?
--? average age of our borrowers
