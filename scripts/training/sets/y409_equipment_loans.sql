-- today: 2025-10-03
-- weight: 3
-- offers: false
CREATE TABLE borrower AS SELECT i AS BorrowerID, ['Ashford','Bexley','Calder','Denby','Elgin','Farrow','Girvan','Hexham','Ilkley','Jarrow','Kendal','Ludlow','Malton','Newark','Oakham','Penrith','Ripon','Selby','Thirsk','Whitby'][i%20+1]||' '||['Farms','Haulage','Builders','Engineering','Dental'][i//20+1] AS BorrowerName, ['Agriculture','Transport','Construction','Manufacturing','Healthcare'][i//20+1] AS Industry, pick(i,'g',['B','A','C','D']) AS RiskGrade, pick(i,'m',['Helen Voss','Raj Patel','Iain Muir','Clare Dunn']) AS RelationshipMgr FROM range(0,100) t(i);
CREATE TABLE loan AS SELECT 'EF'||(5000+i) AS LoanRef, num(i,'b',0,99) AS BorrowerID, DATE '2023-10-01'+num(i,'d',0,729)::INT AS DrawdownDate, pick(i,'p',['Hire Purchase','Finance Lease','Term Loan']) AS Facility, num(i,'a',120,2600)*100 AS AmountAdvanced, pick(i,'t',[36,48,60]) AS TermMths, num(i,'r',650,1350)/100 AS APR, CASE WHEN DrawdownDate<'2025-04-01' THEN pick(i,'s',['Live','Live','Live','Live','Live','Live','Live','Live','Settled','Written Off']) ELSE 'Live' END AS LoanStatus, CASE WHEN LoanStatus='Live' THEN round(AmountAdvanced*(1-date_diff('month',DrawdownDate,DATE '2025-09-30')/TermMths),2) ELSE 0 END AS OutstandingBal, CASE WHEN LoanStatus='Live' AND DrawdownDate<'2025-06-01' AND rnd(i,'x')<.16 THEN num(i,'x2',3,115) ELSE 0 END AS DaysPastDue, round(ceil(DaysPastDue/30)*AmountAdvanced/TermMths*1.18,2) AS ArrearsAmt FROM range(1,281) t(i);
CREATE TABLE repayment AS SELECT row_number() OVER (ORDER BY LoanRef,k) AS ReceiptNo, LoanRef, (DrawdownDate+to_months(k::INT))::DATE AS ReceivedOn, round(AmountAdvanced/TermMths,2) AS PrincipalPaid, round(AmountAdvanced*(1-(k-1)/TermMths)*APR/1200,2) AS InterestPaid, round(PrincipalPaid+InterestPaid,2) AS TotalPaid, pick(LoanRef||k,'m',['Direct Debit','Direct Debit','Bank Transfer','Card']) AS PayMethod FROM loan,range(1,25) t(k) WHERE DrawdownDate+to_months(k::INT)<=DATE '2025-09-30'-DaysPastDue::INT AND (LoanStatus='Live' OR k<5);
--? How much have we lent this year?
SELECT sum(AmountAdvanced) FROM loan JOIN borrower USING(BorrowerID) WHERE year(DrawdownDate)=2025
--? How much have we lent this year? >> by facility
SELECT sum(AmountAdvanced) FROM loan JOIN borrower USING(BorrowerID) WHERE year(DrawdownDate)=2025 GROUP BY Facility
--? How many live loans?
SELECT count(*) FROM loan JOIN borrower USING(BorrowerID) WHERE LoanStatus='Live'
--? Outstanding balance by industry
SELECT sum(OutstandingBal) FROM loan JOIN borrower USING(BorrowerID) GROUP BY Industry
--? interest received last month
SELECT sum(InterestPaid) FROM repayment JOIN loan USING(LoanRef) JOIN borrower USING(BorrowerID) WHERE strftime(ReceivedOn,'%Y-%m')='2025-09'
--? interest received last month >> and in August?
SELECT sum(InterestPaid) FROM repayment JOIN loan USING(LoanRef) JOIN borrower USING(BorrowerID) WHERE strftime(ReceivedOn,'%Y-%m')='2025-08'
--? Average APR by risk grade
SELECT avg(APR) FROM loan JOIN borrower USING(BorrowerID) GROUP BY RiskGrade
--? total arrears
SELECT sum(ArrearsAmt) FROM loan JOIN borrower USING(BorrowerID)
--? How many loans are more than 60 days past due?
SELECT count(*) FROM loan JOIN borrower USING(BorrowerID) WHERE DaysPastDue>60
--? Average hire purchase loan
SELECT avg(AmountAdvanced) FROM loan JOIN borrower USING(BorrowerID) WHERE Facility='Hire Purchase'
--? How many borrowers does Raj look after?
SELECT count(*) FROM borrower WHERE RelationshipMgr='Raj Patel'
SELECT count(DISTINCT BorrowerID) FROM loan JOIN borrower USING(BorrowerID) WHERE RelationshipMgr='Raj Patel'
--? Total repayments in 2024
SELECT sum(TotalPaid) FROM repayment JOIN loan USING(LoanRef) JOIN borrower USING(BorrowerID) WHERE year(ReceivedOn)=2024
--? What's outstanding with Calder Haulage?
SELECT sum(OutstandingBal) FROM loan JOIN borrower USING(BorrowerID) WHERE BorrowerName='Calder Haulage'
--? How big is the book today?
SELECT sum(OutstandingBal) FROM loan JOIN borrower USING(BorrowerID)
--? Who's behind on their payments?
SELECT DISTINCT BorrowerName FROM loan JOIN borrower USING(BorrowerID) WHERE DaysPastDue>0
--? What percent of live loans are in arrears?
/*among*/ SELECT count(*) FILTER (WHERE DaysPastDue>0)/count(*) FROM loan JOIN borrower USING(BorrowerID) WHERE LoanStatus='Live'
--? write-off rate by facility
SELECT count(*) FILTER (WHERE LoanStatus='Written Off')/count(*) FROM loan JOIN borrower USING(BorrowerID) GROUP BY Facility
--? Construction's share of the outstanding balance
/*among*/ SELECT sum(OutstandingBal) FILTER (WHERE Industry='Construction')/sum(OutstandingBal) FROM loan JOIN borrower USING(BorrowerID)
--? What share of repayments come by direct debit?
/*among*/ SELECT count(*) FILTER (WHERE PayMethod='Direct Debit')/count(*) FROM repayment JOIN loan USING(LoanRef) JOIN borrower USING(BorrowerID)
/*among*/ SELECT sum(TotalPaid) FILTER (WHERE PayMethod='Direct Debit')/sum(TotalPaid) FROM repayment JOIN loan USING(LoanRef) JOIN borrower USING(BorrowerID)
--? New lending by quarter
SELECT sum(AmountAdvanced) FROM loan JOIN borrower USING(BorrowerID) GROUP BY date_trunc('quarter',DrawdownDate)
--? Monthly interest received this year
SELECT sum(InterestPaid) FROM repayment JOIN loan USING(LoanRef) JOIN borrower USING(BorrowerID) WHERE year(ReceivedOn)=2025 GROUP BY date_trunc('month',ReceivedOn)
--? Did we lend more in Q3 than Q2?
/*among*/ SELECT (SELECT sum(AmountAdvanced) FROM loan JOIN borrower USING(BorrowerID) WHERE (year(DrawdownDate)=2025 AND quarter(DrawdownDate)=3)), (SELECT sum(AmountAdvanced) FROM loan JOIN borrower USING(BorrowerID) WHERE (year(DrawdownDate)=2025 AND quarter(DrawdownDate)=2))
/*among*/ SELECT (SELECT sum(AmountAdvanced) FROM loan JOIN borrower USING(BorrowerID) WHERE (year(DrawdownDate)=2025 AND quarter(DrawdownDate)=3))-(SELECT sum(AmountAdvanced) FROM loan JOIN borrower USING(BorrowerID) WHERE (year(DrawdownDate)=2025 AND quarter(DrawdownDate)=2))
/*among*/ SELECT (SELECT sum(AmountAdvanced) FROM loan JOIN borrower USING(BorrowerID) WHERE (year(DrawdownDate)=2025 AND quarter(DrawdownDate)=3))/(SELECT sum(AmountAdvanced) FROM loan JOIN borrower USING(BorrowerID) WHERE (year(DrawdownDate)=2025 AND quarter(DrawdownDate)=2))-1
--? average loan size, transport vs agriculture
/*among*/ SELECT (SELECT avg(AmountAdvanced) FROM loan JOIN borrower USING(BorrowerID) WHERE Industry='Transport'), (SELECT avg(AmountAdvanced) FROM loan JOIN borrower USING(BorrowerID) WHERE Industry='Agriculture')
/*among*/ SELECT (SELECT avg(AmountAdvanced) FROM loan JOIN borrower USING(BorrowerID) WHERE Industry='Transport')-(SELECT avg(AmountAdvanced) FROM loan JOIN borrower USING(BorrowerID) WHERE Industry='Agriculture')
--? Top 5 borrowers by outstanding balance
SELECT BorrowerName FROM loan JOIN borrower USING(BorrowerID) GROUP BY BorrowerName ORDER BY sum(OutstandingBal) DESC NULLS LAST LIMIT 5
--? Top 5 borrowers by outstanding balance >> by arrears instead
SELECT BorrowerName FROM loan JOIN borrower USING(BorrowerID) GROUP BY BorrowerName ORDER BY sum(ArrearsAmt) DESC NULLS LAST LIMIT 5
--? Which manager has lent the most?
/*first*/ SELECT RelationshipMgr FROM loan JOIN borrower USING(BorrowerID) GROUP BY RelationshipMgr ORDER BY sum(AmountAdvanced) DESC NULLS LAST
--? Which industry has the highest arrears?
/*first*/ SELECT Industry FROM loan JOIN borrower USING(BorrowerID) GROUP BY Industry ORDER BY sum(ArrearsAmt) DESC NULLS LAST
--? Which loan is the most days past due?
/*first*/ SELECT LoanRef FROM loan JOIN borrower USING(BorrowerID) ORDER BY DaysPastDue DESC NULLS LAST
--? What's the value of the collateral we hold?
--? How many applications did we decline?
