-- today: 2025-01-06
-- weight: 3
CREATE TABLE branches AS FROM (VALUES ('B1','Akron','East'),('B2','Dayton','East'),('B3','Reno','West'),('B4','Boise','West'),('B5','Tulsa','South')) t(br_cd,br_nm,rgn);
CREATE TABLE loans AS SELECT 9000+i ln_no, 'B'||num(i,'b',1,5) br_cd, DATE '2022-01-01'+num(i,'d',0,1095)::INT orig_dt, pick(i,'p',['Car','Home improvement','Education','Medical','Wedding']) purp, num(i,'a',20,400)*100 orig_amt, pick(i,'t',[36,60]) trm_mo, num(i,'f',580,820) fico, round(24-(fico-580)/15+rnd(i,'r'),2) int_rt, num(i,'i',28,160)*1000 ann_inc, pick(i,'h',['Rent','Mortgage','Own']) hm_own, pick(i,'s',['Current','Current','Paid Off','Late','Defaulted']) ln_stat, if(ln_stat='Paid Off',0,round(orig_amt*(0.2+0.7*rnd(i,'o')))) os_bal, if(ln_stat='Late',num(i,'x',5,89),0) dpd FROM range(1100) t(i);
--? total loan amount by branch
SELECT sum(orig_amt) FROM loans JOIN branches USING(br_cd) GROUP BY br_nm
--? How many loans did we issue last month?
SELECT count(*) FROM loans JOIN branches USING(br_cd) WHERE orig_dt>='2024-12-01'
--? average interest rate on car loans
SELECT avg(int_rt) FROM loans JOIN branches USING(br_cd) WHERE purp='Car'
--? Loans by status
SELECT count(*) FROM loans JOIN branches USING(br_cd) GROUP BY ln_stat
--? outstanding balance in the West
SELECT sum(os_bal) FROM loans JOIN branches USING(br_cd) WHERE rgn='West'
--? Average income of renters
SELECT avg(ann_inc) FROM loans JOIN branches USING(br_cd) WHERE hm_own='Rent'
--? how many 60 month loans in 2023
SELECT count(*) FROM loans JOIN branches USING(br_cd) WHERE trm_mo=60 AND year(orig_dt)=2023
--? How much are we still owed?
SELECT sum(os_bal) FROM loans JOIN branches USING(br_cd)
SELECT sum(os_bal) FROM loans JOIN branches USING(br_cd) WHERE ln_stat<>'Defaulted'
--? how many borrowers are behind on payments
SELECT count(*) FROM loans JOIN branches USING(br_cd) WHERE dpd>0
SELECT count(*) FROM loans JOIN branches USING(br_cd) WHERE ln_stat IN ('Late','Defaulted')
--? What do people mostly borrow for?
/*first*/ SELECT purp FROM loans JOIN branches USING(br_cd) GROUP BY 1 ORDER BY count(*) DESC
--? typical credit score of our borrowers
SELECT avg(fico) FROM loans JOIN branches USING(br_cd)
SELECT median(fico) FROM loans JOIN branches USING(br_cd)
--? How much did we lend last year?
SELECT sum(orig_amt) FROM loans JOIN branches USING(br_cd) WHERE year(orig_dt)=2024
--? default rate by purpose
SELECT avg((ln_stat='Defaulted')::INT) FROM loans JOIN branches USING(br_cd) GROUP BY purp
--? What percent of loans are paid off?
/*among*/ SELECT avg((ln_stat='Paid Off')::INT) FROM loans JOIN branches USING(br_cd)
--? Reno's share of the outstanding balance
/*among*/ SELECT sum(os_bal*(br_nm='Reno')::INT)/sum(os_bal) FROM loans JOIN branches USING(br_cd)
--? amount lent by year
SELECT sum(orig_amt) FROM loans JOIN branches USING(br_cd) GROUP BY year(orig_dt)
--? East vs West average loan size
/*among*/ SELECT avg(orig_amt) FROM loans JOIN branches USING(br_cd) WHERE rgn<>'South' GROUP BY rgn
--? Did we make more loans in 2024 than 2023?
/*among*/ SELECT count(*) FROM loans JOIN branches USING(br_cd) WHERE year(orig_dt)>2022 GROUP BY year(orig_dt)
--? Which branch has the highest default rate?
/*first*/ SELECT br_nm FROM loans JOIN branches USING(br_cd) GROUP BY 1 ORDER BY avg((ln_stat='Defaulted')::INT) DESC
--? top 2 purposes by balance
SELECT purp FROM loans JOIN branches USING(br_cd) GROUP BY 1 ORDER BY sum(os_bal) DESC LIMIT 2
--? average interest rate on car loans >> what about medical
SELECT avg(int_rt) FROM loans JOIN branches USING(br_cd) WHERE purp='Medical'
--? Loans by status >> Tulsa only
SELECT count(*) FROM loans JOIN branches USING(br_cd) WHERE br_nm='Tulsa' GROUP BY ln_stat
--? outstanding balance in the West >> by branch
SELECT sum(os_bal) FROM loans JOIN branches USING(br_cd) WHERE rgn='West' GROUP BY br_nm
--? How many applications did we reject?
--? average borrower age
