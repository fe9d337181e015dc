-- today: 2024-10-03
-- weight: 3
CREATE TABLE churn AS SELECT 'BB-'||(4000+i) AS AccountNo, pick(i,'r',['Texas','Ohio','Georgia','Oregon']) AS State, num(i,'a',19,82) AS Age, pick(i,'c',['Monthly','Annual','Two Year']) AS ContractTerm, pick(i,'n',['Fiber','Cable','DSL']) AS Connection, pick(i,'p',['Yes','No']) AS AutoPay, DATE '2020-01-01'+num(i,'j',0,1080)::INT AS JoinDate, num(i,'m',3000,11000)/100 AS MonthlyBill, num(i,'g',20,900) AS AvgGBUsed, num(i,'s',0,6) AS SupportCalls, if(rnd(i,'x')<if(ContractTerm='Monthly',.38,.13),'Yes','No') AS Churned, if(Churned='Yes',DATE '2023-01-01'+num(i,'d',0,638)::INT,NULL) AS CancelDate, if(Churned='Yes',pick(i,'w',['Price','Competitor','Moved','Outages']),NULL) AS CancelReason, round(MonthlyBill*date_diff('month',JoinDate,coalesce(CancelDate,DATE '2024-09-30')),2) AS LifetimeBilled FROM range(1400) t(i);
--? How many customers have churned?
SELECT count(*) FROM churn WHERE Churned='Yes'
--? average monthly bill for fiber
SELECT avg(MonthlyBill) FROM churn WHERE Connection='Fiber'
SELECT avg(MonthlyBill) FROM churn WHERE Connection='Fiber' AND Churned='No'
--? cancellations last month
SELECT count(*) FROM churn WHERE CancelDate>='2024-09-01'
--? Active customers by state
SELECT count(*) FROM churn WHERE Churned='No' GROUP BY State
--? How many people joined in 2022?
SELECT count(*) FROM churn WHERE year(JoinDate)=2022
--? cancellation reasons this year
SELECT count(*) FROM churn WHERE year(CancelDate)=2024 GROUP BY CancelReason
--? Total lifetime billing in Ohio
SELECT sum(LifetimeBilled) FROM churn WHERE State='Ohio'
--? Average age of customers who left
SELECT avg(Age) FROM churn WHERE Churned='Yes'
--? how many customers called support more than 4 times
SELECT count(*) FROM churn WHERE SupportCalls>4
--? average GB used by connection
SELECT avg(AvgGBUsed) FROM churn GROUP BY Connection
--? When did BB-4120 join?
SELECT JoinDate FROM churn WHERE AccountNo='BB-4120'
--? What's our MRR?
SELECT sum(MonthlyBill) FROM churn WHERE Churned='No'
--? How many did we lose to rivals?
SELECT count(*) FROM churn WHERE CancelReason='Competitor'
--? What's our churn rate?
/*among*/ SELECT avg((Churned='Yes')::INT) FROM churn
--? churn rate by contract
SELECT avg((Churned='Yes')::INT) FROM churn GROUP BY ContractTerm
--? What share of active customers are on autopay?
/*among*/ SELECT avg((AutoPay='Yes')::INT) FROM churn WHERE Churned='No'
--? percent of cancellations due to price
/*among*/ SELECT avg((CancelReason='Price')::INT) FROM churn
--? Cancellations by month this year
SELECT count(*) FROM churn WHERE year(CancelDate)=2024 GROUP BY month(CancelDate)
--? Is churn higher on DSL than cable?
/*among*/ SELECT avg((Churned='Yes')::INT) FROM churn WHERE Connection<>'Fiber' GROUP BY Connection
--? average bill, churned vs retained
/*among*/ SELECT avg(MonthlyBill) FROM churn GROUP BY Churned
--? new customers per year
SELECT count(*) FROM churn GROUP BY year(JoinDate)
--? Which state has the worst churn rate?
/*first*/ SELECT State FROM churn GROUP BY 1 ORDER BY avg((Churned='Yes')::INT) DESC
--? top 5 accounts by lifetime billed
SELECT AccountNo FROM churn ORDER BY LifetimeBilled DESC LIMIT 5
--? Most common reason for cancelling
/*first*/ SELECT CancelReason FROM churn WHERE Churned='Yes' GROUP BY 1 ORDER BY count(*) DESC
--? Which contract has the lowest average bill?
/*first*/ SELECT ContractTerm FROM churn GROUP BY 1 ORDER BY avg(MonthlyBill)
--? How many customers have churned? >> just Texas
SELECT count(*) FROM churn WHERE Churned='Yes' AND State='Texas'
--? How many people joined in 2022? >> and 2021?
SELECT count(*) FROM churn WHERE year(JoinDate)=2021
--? Total lifetime billing in Ohio >> split by connection
SELECT sum(LifetimeBilled) FROM churn WHERE State='Ohio' GROUP BY Connection
--? churn rate by gender
--? What's our average download speed?
