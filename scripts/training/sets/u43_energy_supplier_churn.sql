-- today: 2025-01-08
CREATE TABLE accounts AS SELECT 'EN-'||(40000+i) AS AccountRef, pick(i,'r',['North West','Midlands','London','Scotland','Wales']) AS Region, pick(i,'f',['Dual Fuel','Electricity Only','Gas Only']) AS FuelType, pick(i,'t',['Standard Variable','Fixed 12M','Fixed 24M','Green Tracker']) AS Tariff, pick(i,'p',['Direct Debit','Direct Debit','Prepayment','On Receipt']) AS PayMethod, pick(i,'c',['Comparison Site','Website','Doorstep','Referral']) AS SignupChannel, DATE '2018-01-01'+num(i,'j',0,2150)::INT AS JoinDate, CASE WHEN rnd(i,'sm')<.58 THEN 'Yes' ELSE 'No' END AS SmartMeter, CASE WHEN rnd(i,'pl')<.7 THEN 'Yes' ELSE 'No' END AS Paperless, num(i,'k',2500,16000) AS AnnualKwh, round(AnnualKwh*.011+num(i,'b',15,35),2) AS MonthlyBill, CASE WHEN rnd(i,'ar')<.14 THEN num(i,'aa',2000,90000)/100 ELSE 0 END AS ArrearsGBP, pick(i,'cm',[0,0,0,1,2,3]) AS Complaints12M, num(i,'cs',1,10) AS SatisfactionScore, CASE WHEN rnd(i,'ch')<.1+.06*Complaints12M+.12*(Tariff='Standard Variable')::INT THEN 'Yes' ELSE 'No' END AS Churned, CASE WHEN Churned='Yes' THEN DATE '2024-01-01'+num(i,'l',0,365)::INT END AS LeaveDate, date_diff('month',JoinDate,coalesce(LeaveDate,DATE '2024-12-31')) AS TenureMonths, CASE WHEN Churned='Yes' THEN pick(i,'w',['Cheaper deal','Moved home','Billing error','Poor service']) END AS LeaveReason FROM range(2400) t(i);
--? How many customers have churned?
SELECT count(*) FROM accounts WHERE Churned='Yes'
--? average monthly bill by region
SELECT avg(MonthlyBill) FROM accounts GROUP BY Region
SELECT avg(MonthlyBill) FROM accounts WHERE Churned='No' GROUP BY Region
--? how many left last month
SELECT count(*) FROM accounts WHERE LeaveDate>='2024-12-01'
--? Prepayment customers in Scotland
SELECT count(*) FROM accounts WHERE PayMethod='Prepayment' AND Region='Scotland'
SELECT count(*) FROM accounts WHERE PayMethod='Prepayment' AND Region='Scotland' AND Churned='No'
--? how many joined in 2022?
SELECT count(*) FROM accounts WHERE year(JoinDate)=2022
--? average tenure of churned customers
SELECT avg(TenureMonths) FROM accounts WHERE Churned='Yes'
--? Total complaints by tariff
SELECT sum(Complaints12M) FROM accounts GROUP BY Tariff
--? How many are still with us?
SELECT count(*) FROM accounts WHERE Churned='No'
--? how much are we owed
SELECT sum(ArrearsGBP) FROM accounts
--? why do people switch away?
SELECT count(*) FROM accounts WHERE Churned='Yes' GROUP BY LeaveReason
/*first*/ SELECT LeaveReason FROM accounts WHERE Churned='Yes' GROUP BY 1 ORDER BY count(*) DESC
--? How much power does a typical London home use?
SELECT avg(AnnualKwh) FROM accounts WHERE Region='London'
SELECT median(AnnualKwh) FROM accounts WHERE Region='London'
--? how much MRR have we lost
SELECT sum(MonthlyBill) FROM accounts WHERE Churned='Yes'
--? churn rate by tariff
SELECT avg((Churned='Yes')::INT) FROM accounts GROUP BY Tariff
--? What percentage have a smart meter?
/*among*/ SELECT avg((SmartMeter='Yes')::INT) FROM accounts
/*among*/ SELECT avg((SmartMeter='Yes')::INT) FROM accounts WHERE Churned='No'
--? retention rate for dual fuel
/*among*/ SELECT avg((Churned='No')::INT) FROM accounts WHERE FuelType='Dual Fuel'
--? leavers by month
SELECT count(*) FROM accounts WHERE Churned='Yes' GROUP BY month(LeaveDate)
--? Are paperless customers less likely to churn?
/*among*/ SELECT avg((Churned='Yes')::INT) FROM accounts GROUP BY Paperless
--? satisfaction Wales vs Midlands
/*among*/ SELECT avg(SatisfactionScore) FROM accounts WHERE Region IN('Wales','Midlands') GROUP BY Region
--? Which signup channel has the worst churn?
/*first*/ SELECT SignupChannel FROM accounts GROUP BY 1 ORDER BY avg((Churned='Yes')::INT) DESC
--? top 5 accounts by arrears
SELECT AccountRef FROM accounts ORDER BY ArrearsGBP DESC LIMIT 5
--? How many customers have churned? >> only those with 2 or more complaints
SELECT count(*) FROM accounts WHERE Churned='Yes' AND Complaints12M>=2
--? how many joined in 2022? >> by channel
SELECT count(*) FROM accounts WHERE year(JoinDate)=2022 GROUP BY SignupChannel
--? top 5 accounts by arrears >> what's their total?
SELECT sum(ArrearsGBP) FROM (FROM accounts ORDER BY ArrearsGBP DESC LIMIT 5)
--? Which competitor do we lose most customers to?
--? churn rate by age group
