-- today: 2025-03-05
-- weight: 3
-- gold_trust: 0.2
CREATE TABLE loans AS SELECT 500000+i LoanID,DATE '2021-01-04'+num(i,'d',0,1516)::INT IssueDate,pick(i,'p',['debt_consolidation','car','home_improvement','small_business','medical','education']) Purpose,pick(i,'g',['A','B','C','D','E']) Grade,pick(i,'r',['West','South','Northeast','Midwest']) Region,pick(i,'h',['rent','mortgage','own','unknown']) Housing,pick(i,'e',['employed','employed','self-employed','retired','unknown']) Employment,num(i,'i',24,160) IncomeK,800-(ascii(Grade)-65)*42-num(i,'cs',0,45) CreditScore,num(i,'a',20,400)*100 LoanAmount,pick(i,'t',[36,60]) TermMonths,round(6+(ascii(Grade)-65)*3.1+rnd(i,'ir')*2.5,2) InterestRate,(IssueDate<'2024-09-01' AND rnd(i,'df')<0.04+(ascii(Grade)-65)*0.055)::INT Defaulted,if(Defaulted=1,0,round(LoanAmount*greatest(0,1-date_diff('month',IssueDate,DATE '2025-02-28')/TermMonths),2)) Outstanding,if(Defaulted=1,round(LoanAmount*(0.3+0.5*rnd(i,'w')),2),0) ChargedOff,if(Outstanding>0 AND IssueDate<'2024-10-01' AND rnd(i,'l')<0.1,num(i,'dp',1,89),0) DaysPastDue,(rnd(i,'co')<0.2)::INT HasCosigner FROM range(1,2201) t(i);
--? How much did we lend in 2024?
SELECT sum(LoanAmount) FROM loans WHERE year(IssueDate)=2024
--? interest rate by grade
SELECT avg(InterestRate) FROM loans GROUP BY Grade
SELECT sum(InterestRate*LoanAmount)/sum(LoanAmount) FROM loans GROUP BY Grade
--? How many loans have defaulted?
SELECT sum(Defaulted) FROM loans
--? new loans last month
SELECT count(*) FROM loans WHERE IssueDate>='2025-02-01'
SELECT sum(LoanAmount) FROM loans WHERE IssueDate>='2025-02-01'
--? Average car loan size
SELECT avg(LoanAmount) FROM loans WHERE Purpose='car'
--? outstanding balance by region
SELECT sum(Outstanding) FROM loans GROUP BY Region
--? How many borrowers earn over $100,000?
SELECT count(*) FROM loans WHERE IncomeK>100
--? How much are we still owed?
SELECT sum(Outstanding) FROM loans
--? how many people are behind on payments?
SELECT count(*) FROM loans WHERE DaysPastDue>0
--? What have we lost on bad loans?
SELECT sum(ChargedOff) FROM loans
--? How many loans are fully repaid?
SELECT count(*) FROM loans WHERE Outstanding=0 AND Defaulted=0
--? average FICO of people who work for themselves
SELECT avg(CreditScore) FROM loans WHERE Employment='self-employed'
--? What's our default rate?
/*among*/ SELECT avg(Defaulted) FROM loans
--? What share of borrowers rent?
/*among*/ SELECT avg((Housing='rent')::INT) FROM loans
/*among*/ SELECT avg((Housing='rent')::INT) FROM loans WHERE Housing<>'unknown'
--? what percent of the outstanding balance is more than 30 days late
/*among*/ SELECT sum(Outstanding) FILTER(DaysPastDue>30)/sum(Outstanding) FROM loans
--? Amount lent per year
SELECT sum(LoanAmount) FROM loans GROUP BY year(IssueDate)
--? Do loans with a cosigner default less?
/*among*/ SELECT avg(Defaulted) FROM loans GROUP BY HasCosigner
--? interest rate on 36 vs 60 month loans
/*among*/ SELECT avg(InterestRate) FROM loans GROUP BY TermMonths
/*among*/ SELECT sum(InterestRate*LoanAmount)/sum(LoanAmount) FROM loans GROUP BY TermMonths
--? Which loan purpose has the highest default rate?
/*first*/ SELECT Purpose FROM loans GROUP BY 1 ORDER BY avg(Defaulted) DESC
--? top 2 regions by amount lent
SELECT Region,sum(LoanAmount) s FROM loans GROUP BY 1 ORDER BY s DESC LIMIT 2
--? How much did we lend in 2024? >> to small businesses?
SELECT sum(LoanAmount) FROM loans WHERE year(IssueDate)=2024 AND Purpose='small_business'
--? How many loans have defaulted? >> by grade
SELECT sum(Defaulted) FROM loans GROUP BY Grade
--? Average car loan size >> and the interest rate?
SELECT avg(InterestRate) FROM loans WHERE Purpose='car'
SELECT sum(InterestRate*LoanAmount)/sum(LoanAmount) FROM loans WHERE Purpose='car'
--? What percent of applications do we approve?
--? Which loan officer has the most defaults?
