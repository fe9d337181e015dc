-- today: 2024-07-01
-- weight: 3
-- offers: false
CREATE TABLE subscribers AS SELECT 'C'||(2000+i) customerID,pick(i,'g',['Female','Male']) gender,(rnd(i,'s')<.17)::INT SeniorCitizen,pick(i,'c',['Fresno','Oakland','San Diego','Sacramento']) City,num(i,'t',1,72) tenureMonths,pick(i,'k',['Month-to-month','One year','Two year']) Contract,pick(i,'n',['Fiber optic','DSL','Cable']) InternetService,pick(i,'v',['No','Yes']) StreamingTV,pick(i,'p',['Bank transfer','Credit card','Mailed check']) PaymentMethod,num(i,'b',5,400) AvgMonthlyGB,num(i,'m',2500,11500)/100 MonthlyCharges,round(MonthlyCharges*tenureMonths,2) TotalCharges,num(i,'x',0,6) NumTechTickets,CASE WHEN rnd(i,'h')<(CASE WHEN Contract LIKE 'M%' THEN .38 ELSE .1 END) THEN 'Yes' ELSE 'No' END Churn,CASE WHEN Churn='Yes' THEN pick(i,'r',['Competitor','Price','Poor service','Moved']) END ChurnCategory FROM range(2000) t(i);
--? How many customers churned?
SELECT count(*) FROM subscribers WHERE Churn='Yes'
--? customers by contract
SELECT count(*) FROM subscribers GROUP BY Contract
SELECT count(*) FROM subscribers WHERE Churn='No' GROUP BY Contract
--? Average monthly bill for fiber
SELECT avg(MonthlyCharges) FROM subscribers WHERE InternetService='Fiber optic'
--? how many seniors in Oakland
SELECT sum(SeniorCitizen) FROM subscribers WHERE City='Oakland'
--? total charges by city
SELECT sum(TotalCharges) FROM subscribers GROUP BY City
--? How many pay by check?
SELECT count(*) FROM subscribers WHERE PaymentMethod='Mailed check'
--? tech tickets by internet type
SELECT sum(NumTechTickets) FROM subscribers GROUP BY InternetService
--? average tenure on two year contracts
SELECT avg(tenureMonths) FROM subscribers WHERE Contract='Two year'
--? How many people are still with us?
SELECT count(*) FROM subscribers WHERE Churn='No'
--? What's the main reason people leave?
/*first*/ SELECT ChurnCategory FROM subscribers WHERE Churn='Yes' GROUP BY 1 ORDER BY count(*) DESC
--? how much MRR have we lost to cancellations?
SELECT sum(MonthlyCharges) FROM subscribers WHERE Churn='Yes'
--? How much data does the average household use?
SELECT avg(AvgMonthlyGB) FROM subscribers
--? churn rate by contract
SELECT avg((Churn='Yes')::INT) FROM subscribers GROUP BY Contract
--? What percent take TV?
/*among*/ SELECT avg((StreamingTV='Yes')::INT) FROM subscribers
--? share of total charges from DSL
/*among*/ SELECT sum(TotalCharges*(InternetService='DSL')::INT)/sum(TotalCharges) FROM subscribers
--? Are women more likely to churn than men?
/*among*/ SELECT avg((Churn='Yes')::INT) FROM subscribers GROUP BY gender
--? average monthly charge churned vs stayed
/*among*/ SELECT avg(MonthlyCharges) FROM subscribers GROUP BY Churn
--? Cable vs DSL average tenure
/*among*/ SELECT avg(tenureMonths) FROM subscribers WHERE InternetService<>'Fiber optic' GROUP BY InternetService
--? Which city has the highest churn rate?
/*first*/ SELECT City FROM subscribers GROUP BY 1 ORDER BY avg((Churn='Yes')::INT) DESC
--? top 5 customers by total charges
SELECT customerID FROM subscribers ORDER BY TotalCharges DESC LIMIT 5
--? How many customers churned? >> by city
SELECT count(*) FROM subscribers WHERE Churn='Yes' GROUP BY City
--? Average monthly bill for fiber >> and cable?
SELECT avg(MonthlyCharges) FROM subscribers WHERE InternetService='Cable'
--? how many seniors in Oakland >> Fresno
SELECT sum(SeniorCitizen) FROM subscribers WHERE City='Fresno'
--? How many cancelled in March?
--? average download speed by city
