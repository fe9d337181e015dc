-- today: 2025-04-03
CREATE TABLE loans AS SELECT 'LN'||(50000+i) AS Loan_ID, pick(i,'b',['Downtown','Riverside','Westfield','Northgate','Airport Road']) AS Branch, pick(i,'o',['Maria Lopez','Ken Adams','Priya Shah','Tom Becker','Grace Obi','Liam Ford']) AS Loan_Officer, DATE '2022-01-03'+num(i,'d',0,1183)::INT AS Issue_Date, pick(i,'p',['Debt Consolidation','Auto','Home Improvement','Medical','Education','Small Business']) AS Purpose, num(i,'a',200,4500)*10 AS Loan_Amount, pick(i,'t',[36,60,48]) AS Term_Months, num(i,'c',570,830) AS Credit_Score, CASE WHEN Credit_Score>760 THEN 'A' WHEN Credit_Score>700 THEN 'B' WHEN Credit_Score>630 THEN 'C' ELSE 'D' END AS Risk_Grade, round(5+(830-Credit_Score)/20+rnd(i,'r')*2,2) AS Interest_Rate, round(Loan_Amount*(Interest_Rate/1200)/(1-pow(1+Interest_Rate/1200,-Term_Months)),2) AS Monthly_Payment, num(i,'inc',28,160)*1000 AS Annual_Income, pick(i,'e',['Salaried','Self-Employed','Retired']) AS Employment_Type, pick(i,'h',['Rent','Mortgage','Own']) AS Housing, CASE WHEN Issue_Date>'2024-11-15' THEN 'Current' WHEN rnd(i,'s')<(880-Credit_Score)/2200 THEN 'Defaulted' WHEN rnd(i,'s2')<0.08 THEN 'Late' WHEN rnd(i,'s2')<0.3 THEN 'Paid Off' ELSE 'Current' END AS Loan_Status, CASE Loan_Status WHEN 'Late' THEN num(i,'l',5,89) WHEN 'Defaulted' THEN num(i,'l',90,130) ELSE 0 END AS Days_Past_Due, CASE WHEN Loan_Status='Paid Off' THEN 0 ELSE round(Loan_Amount*greatest(0.05,1-(DATE '2025-03-31'-Issue_Date)/(Term_Months*33)),2) END AS Outstanding_Balance FROM range(1,1801) t(i);
--? How many loans did we issue last month?
SELECT count(*) FROM loans WHERE Issue_Date>='2025-03-01'
--? total loan amount by branch
SELECT sum(Loan_Amount) FROM loans GROUP BY Branch
--? Average interest rate on auto loans
SELECT avg(Interest_Rate) FROM loans WHERE Purpose='Auto'
SELECT sum(Interest_Rate*Loan_Amount)/sum(Loan_Amount) FROM loans WHERE Purpose='Auto'
--? loans by status
SELECT count(*) FROM loans GROUP BY Loan_Status
--? What's the average credit score of self-employed borrowers?
SELECT avg(Credit_Score) FROM loans WHERE Employment_Type='Self-Employed'
--? How many loans over 30,000 did Riverside make?
SELECT count(*) FROM loans WHERE Branch='Riverside' AND Loan_Amount>30000
--? average loan size in 2024
SELECT avg(Loan_Amount) FROM loans WHERE year(Issue_Date)=2024
--? How much are we still owed?
SELECT sum(Outstanding_Balance) FROM loans
SELECT sum(Outstanding_Balance) FROM loans WHERE Loan_Status<>'Defaulted'
--? how many borrowers are behind?
SELECT count(*) FROM loans WHERE Loan_Status='Late'
SELECT count(*) FROM loans WHERE Days_Past_Due>0
--? What do our borrowers typically earn?
SELECT avg(Annual_Income) FROM loans
SELECT median(Annual_Income) FROM loans
--? how much money went out the door this year?
SELECT sum(Loan_Amount) FROM loans WHERE year(Issue_Date)=2025
--? What do people mostly borrow for?
/*first*/ SELECT Purpose FROM loans GROUP BY 1 ORDER BY count(*) DESC
--? Default rate by grade
SELECT avg((Loan_Status='Defaulted')::INT) FROM loans GROUP BY Risk_Grade
--? what percent of loans are paid off?
/*among*/ SELECT avg((Loan_Status='Paid Off')::INT) FROM loans
--? What share of the outstanding balance is grade D?
/*among*/ SELECT sum(Outstanding_Balance) FILTER (Risk_Grade='D')/sum(Outstanding_Balance) FROM loans
--? Did we lend more in 2024 than in 2023?
/*among*/ SELECT a,b FROM (SELECT sum(Loan_Amount) FILTER (year(Issue_Date)=2023) a, sum(Loan_Amount) FILTER (year(Issue_Date)=2024) b FROM loans)
/*among*/ SELECT b-a FROM (SELECT sum(Loan_Amount) FILTER (year(Issue_Date)=2023) a, sum(Loan_Amount) FILTER (year(Issue_Date)=2024) b FROM loans)
/*among*/ SELECT b/a-1 FROM (SELECT sum(Loan_Amount) FILTER (year(Issue_Date)=2023) a, sum(Loan_Amount) FILTER (year(Issue_Date)=2024) b FROM loans)
--? number of loans per quarter in 2024
SELECT count(*) FROM loans WHERE year(Issue_Date)=2024 GROUP BY quarter(Issue_Date)
--? average rate, 36 month vs 60 month loans
/*among*/ SELECT avg(Interest_Rate) FROM loans WHERE Term_Months IN (36,60) GROUP BY Term_Months
--? Which officer has the most defaults?
/*first*/ SELECT Loan_Officer FROM loans WHERE Loan_Status='Defaulted' GROUP BY 1 ORDER BY count(*) DESC
--? top 3 branches by outstanding balance
SELECT Branch, sum(Outstanding_Balance) FROM loans GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? How many loans did we issue last month? >> what were they worth?
SELECT sum(Loan_Amount) FROM loans WHERE Issue_Date>='2025-03-01'
--? total loan amount by branch >> for 2024 only
SELECT sum(Loan_Amount) FROM loans WHERE year(Issue_Date)=2024 GROUP BY Branch
--? Average interest rate on auto loans >> and medical?
SELECT avg(Interest_Rate) FROM loans WHERE Purpose='Medical'
SELECT sum(Interest_Rate*Loan_Amount)/sum(Loan_Amount) FROM loans WHERE Purpose='Medical'
--? How many applications did we reject?
--? default rate by marital status
