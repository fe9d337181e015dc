-- today: 2024-10-05
CREATE MACRO person(i) AS ['Amy','Ben','Carla','Dev','Elena','Femi','Greg','Hana','Ivan','Jill','Kofi','Lena','Marco','Nora','Omar','Priya','Quinn','Rosa','Sam','Tara','Umar','Vera','Wes','Yuki','Zoe','Alan','Beth','Colin','Dina','Eric','Faye','Glen','Holly','Isaac','Joan','Kurt','Lucy'][1+i%37]||' '||['Abbott','Barnes','Chen','Dawson','Evans','Flores','Gupta','Hughes','Ito','Jensen','Khan','Lopez','Murphy','Novak','Okafor','Patel','Reyes','Silva','Turner','Usman','Vogel','Walsh','Yang','Zimmer','Archer','Boyd','Costa','Doyle','Ellis','Foster','Grant','Hale','Irwin','Joyce','Keane','Lund','Moss','Nash','Ortiz','Pratt','Rowe'][1+(i*7)%41];
CREATE TABLE dealers AS FROM (VALUES ('D01','Summit Ford','OH','Franchise'),('D02','Lakeview Toyota','MI','Franchise'),('D03','Budget Wheels','OH','Independent'),('D04','Crossroads Honda','IN','Franchise'),('D05','Metro Auto Mart','MI','Independent'),('D06','Bluegrass Motors','KY','Independent'),('D07','Riverside Kia','IN','Franchise')) t(dealer_cd,dealer_name,dealer_state,dealer_type);
CREATE TABLE borrowers AS SELECT 5000+i borrower_id, person(i) borrower_name, num(i,'f',540,830) fico, num(i,'i',28,150)*1000 annual_income, pick(i,'h',['RENT','MORTGAGE','OWN']) housing, pick(i,'e',['Salaried','Hourly','Self-employed','Retired']) employment_type FROM range(1,1401) t(i);
CREATE TABLE loans AS SELECT * EXCLUDE(i,fico) FROM (SELECT i,fico,'AL-'||(20000+i) loan_no, borrower_id, pick(i,'d',['D01','D02','D03','D04','D05','D06','D07']) dealer_cd, DATE '2022-01-03'+num(i,'o',0,1001)::INT funded_dt, pick(i,'t',[60,72,48,36]) term_mos, (funded_dt+INTERVAL (term_mos) MONTH)::DATE maturity_dt, pick(i,'n',['Used','New']) new_used, CASE WHEN fico>=740 THEN 'A' WHEN fico>=680 THEN 'B' WHEN fico>=610 THEN 'C' ELSE 'D' END credit_tier, num(i,'p',11000,52000) vehicle_price, round(vehicle_price*rnd(i,'dp')*.2)::INT down_pmt, vehicle_price-down_pmt amt_financed, round(4+(830-fico)*.04+rnd(i,'r'),2) apr, round(amt_financed*(apr/1200)/(1-(1+apr/1200)**(-term_mos)),2) monthly_pmt, CASE WHEN funded_dt>'2024-06-01' THEN 'Current' WHEN rnd(i,'s')<(860-fico)/2800 THEN 'Charged Off' WHEN rnd(i,'s2')<.12 THEN 'Delinquent' WHEN rnd(i,'s3')<.14 THEN 'Paid Off' ELSE 'Current' END loan_status, CASE WHEN loan_status IN ('Current','Delinquent') THEN round(amt_financed*(1-(DATE '2024-09-30'-funded_dt)/31/term_mos),2) ELSE 0 END principal_bal, CASE WHEN loan_status='Delinquent' THEN num(i,'dd',5,118) ELSE 0 END dpd, CASE WHEN loan_status='Charged Off' THEN round(amt_financed*(.2+rnd(i,'co')*.5),2) END chargeoff_amt, (rnd(i,'ap')<.6)::INT autopay_flag FROM (SELECT borrower_id-5000 i,* FROM borrowers));
CREATE VIEW _j AS FROM loans JOIN borrowers USING(borrower_id) JOIN dealers USING(dealer_cd);
--? How many loans did we fund last month?
SELECT count(*) FROM _j WHERE funded_dt>='2024-09-01'
--? average APR by credit tier
SELECT avg(apr) FROM _j GROUP BY credit_tier
--? Amount financed through Summit Ford this year
SELECT sum(amt_financed) FROM _j WHERE dealer_name='Summit Ford' AND year(funded_dt)=2024
--? loans by status
SELECT count(*) FROM _j GROUP BY loan_status
--? What's the average monthly payment on new cars?
SELECT avg(monthly_pmt) FROM _j WHERE new_used='New'
--? principal balance in Ohio
SELECT sum(principal_bal) FROM _j WHERE dealer_state='OH'
--? average income of self-employed borrowers
SELECT avg(annual_income) FROM _j WHERE employment_type='Self-employed'
--? How big is our book?
SELECT sum(principal_bal) FROM _j
--? how many people are behind on their payments
SELECT count(*) FROM _j WHERE dpd>0
--? How much have we lost to bad debt?
SELECT sum(chargeoff_amt) FROM _j
--? typical credit score of our customers
SELECT avg(fico) FROM _j
SELECT median(fico) FROM _j
--? how much did we lend in 2023
SELECT sum(amt_financed) FROM _j WHERE year(funded_dt)=2023
--? charge-off rate by tier
SELECT avg((loan_status='Charged Off')::INT) FROM _j GROUP BY credit_tier
SELECT sum(chargeoff_amt)/sum(amt_financed) FROM _j GROUP BY credit_tier
--? What percent of loans are on autopay?
/*among*/ SELECT avg(autopay_flag) FROM _j
--? down payment as a share of vehicle price
/*among*/ SELECT sum(down_pmt)/sum(vehicle_price) FROM _j
/*among*/ SELECT avg(down_pmt/vehicle_price) FROM _j
--? amount financed by quarter
SELECT sum(amt_financed) FROM _j GROUP BY year(funded_dt),quarter(funded_dt)
--? Is APR higher at independent dealers than franchise?
/*among*/ SELECT avg(apr) FROM _j GROUP BY dealer_type
--? number of loans 2023 vs 2022
/*among*/ SELECT count(*) FROM _j WHERE year(funded_dt)<2024 GROUP BY year(funded_dt)
--? Which dealer has the most delinquent loans?
/*first*/ SELECT dealer_name FROM _j WHERE dpd>0 GROUP BY 1 ORDER BY count(*) DESC
--? 10 borrowers with the biggest balances
SELECT borrower_name FROM _j ORDER BY principal_bal DESC LIMIT 10
--? How many loans did we fund last month? >> for how much?
SELECT sum(amt_financed) FROM _j WHERE funded_dt>='2024-09-01'
--? average APR by credit tier >> just used cars
SELECT avg(apr) FROM _j WHERE new_used='Used' GROUP BY credit_tier
--? principal balance in Ohio >> and Michigan
SELECT sum(principal_bal) FROM _j WHERE dealer_state='MI'
--? How many applications did we decline?
--? loans by loan officer
