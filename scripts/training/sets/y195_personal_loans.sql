-- today: 2024-07-08
-- weight: 3
CREATE TABLE loan_book AS SELECT 'LN'||(200000+i) LoanID, DATE '2021-07-01'+num(i,'d',0,1095)::INT FundedDate, FundedDate-num(i,'ad',1,14)::INT AppDate, num(i,'a',4,70)*500 LoanAmt, pick(i,'t',[48,60,72]) TermMonths, pick(i,'g',['B','A','C','D','E']) RiskGrade, round(6+(ascii(RiskGrade)-65)*3.4+rnd(i,'r')*2.5,2) APR, round(LoanAmt*(APR/1200)/(1-(1+APR/1200)**(-TermMonths)),2) MonthlyPmt, pick(i,'p',['debt_consolidation','home_improvement','car','medical','wedding','small_business']) Purpose, pick(i,'h',['RENT','MORTGAGE','OWN']) Housing, CASE WHEN rnd(i,'im')>0.05 THEN num(i,'i',28,160)*1000 END AnnualInc, 790-(ascii(RiskGrade)-65)*40-num(i,'f',0,39) FICO, round(5+rnd(i,'dt')*35,1) DTI, pick(i,'st',['CA','TX','NY','FL','IL','GA','WA']) St, pick(i,'ch',['Online','Branch','Broker']) Channel, CASE WHEN rnd(i,'s')<0.03+(ascii(RiskGrade)-65)*0.04 THEN 'Defaulted' ELSE pick(i,'s2',['Current','Current','Current','Current','Paid Off','Paid Off','Late']) END LoanStatus, CASE WHEN LoanStatus='Late' THEN num(i,'dp',5,89) ELSE 0 END DaysPastDue, CASE WHEN LoanStatus IN ('Current','Late') THEN round(LoanAmt*(1-date_diff('month',FundedDate,DATE '2024-06-30')/TermMonths),2) ELSE 0 END OutstandingBal, CASE WHEN LoanStatus='Defaulted' THEN round(LoanAmt*(0.4+rnd(i,'w')*0.5),2) END ChargeOffAmt FROM range(1,2401) t(i);
--? How many loans did we fund last month?
SELECT count(*) FROM loan_book WHERE FundedDate>='2024-06-01'
--? average loan size
SELECT avg(LoanAmt) FROM loan_book
--? Total outstanding balance by grade
SELECT sum(OutstandingBal) FROM loan_book GROUP BY RiskGrade
--? How much did we lend in 2023?
SELECT sum(LoanAmt) FROM loan_book WHERE year(FundedDate)=2023
--? Average interest rate on car loans
SELECT avg(APR) FROM loan_book WHERE Purpose='car'
SELECT sum(APR*LoanAmt)/sum(LoanAmt) FROM loan_book WHERE Purpose='car'
--? loans by status
SELECT count(*) FROM loan_book GROUP BY LoanStatus
--? How many loans over 25k in Texas?
SELECT count(*) FROM loan_book WHERE LoanAmt>25000 AND St='TX'
--? How many borrowers are behind on their payments?
SELECT count(*) FROM loan_book WHERE LoanStatus IN ('Late')
SELECT count(*) FROM loan_book WHERE LoanStatus IN ('Late','Defaulted')
--? How much have we lost to bad debt?
SELECT sum(ChargeOffAmt) FROM loan_book
--? What's the typical credit score of our borrowers?
SELECT avg(FICO) FROM loan_book
SELECT median(FICO) FROM loan_book
--? What do our renters earn on average?
SELECT avg(AnnualInc) FROM loan_book WHERE Housing='RENT'
--? How long do people wait to get their money after applying?
SELECT avg(FundedDate-AppDate) FROM loan_book
SELECT median(FundedDate-AppDate) FROM loan_book
--? Default rate by grade
SELECT avg((LoanStatus='Defaulted')::INT) FROM loan_book GROUP BY RiskGrade
--? What share of our lending comes through brokers?
/*among*/ SELECT sum(LoanAmt) FILTER(Channel='Broker')/sum(LoanAmt) FROM loan_book
/*among*/ SELECT avg((Channel='Broker')::INT) FROM loan_book
--? what percent of loans are paid off
/*among*/ SELECT avg((LoanStatus='Paid Off')::INT) FROM loan_book
--? Amount lent per year
SELECT sum(LoanAmt) FROM loan_book GROUP BY year(FundedDate)
--? Do online loans default more than branch loans?
/*among*/ SELECT avg((LoanStatus='Defaulted')::INT) FROM loan_book WHERE Channel IN ('Online','Branch') GROUP BY Channel
--? How did lending change from Q1 to Q2?
/*among*/ SELECT a,b FROM (SELECT sum(LoanAmt) FILTER(quarter(FundedDate)=2) a,sum(LoanAmt) FILTER(quarter(FundedDate)=1) b FROM loan_book WHERE year(FundedDate)=2024)
/*among*/ SELECT a-b FROM (SELECT sum(LoanAmt) FILTER(quarter(FundedDate)=2) a,sum(LoanAmt) FILTER(quarter(FundedDate)=1) b FROM loan_book WHERE year(FundedDate)=2024)
/*among*/ SELECT a/b-1 FROM (SELECT sum(LoanAmt) FILTER(quarter(FundedDate)=2) a,sum(LoanAmt) FILTER(quarter(FundedDate)=1) b FROM loan_book WHERE year(FundedDate)=2024)
--? Which loan purpose has the highest default rate?
/*first*/ SELECT Purpose FROM loan_book GROUP BY 1 ORDER BY avg((LoanStatus='Defaulted')::INT) DESC
--? top 3 states by amount lent
SELECT St FROM loan_book GROUP BY 1 ORDER BY sum(LoanAmt) DESC LIMIT 3
--? How much did we lend in 2023? >> just for weddings
SELECT sum(LoanAmt) FROM loan_book WHERE year(FundedDate)=2023 AND Purpose='wedding'
--? average loan size >> by channel
SELECT avg(LoanAmt) FROM loan_book GROUP BY Channel
--? How many loans did we fund last month? >> and what were they worth?
SELECT sum(LoanAmt) FROM loan_book WHERE FundedDate>='2024-06-01'
--? How many applications did we turn down?
--? default rate by borrower age
