-- today: 2024-07-02
CREATE TABLE subscriber_churn AS SELECT 'S'||(100000+i) custId, pick(i,'g',['Female','Male']) gender, num(i,'a',19,84) age, (age>=65)::INT isSenior, pick(i,'r',['Metro','Coastal','Valley','Highlands']) serviceArea, pick(i,'c',['Month-to-month','One year','Two year']) contractTerm, pick(i,'t',['Fiber','Cable','DSL','Fixed Wireless']) accessTech, num(i,'te',1,72) tenureMonths, pick(i,'tv',['No','Yes']) tvAddOn, pick(i,'p',['Yes','No']) paperlessBilling, pick(i,'pm',['Credit card (auto)','Bank transfer (auto)','Electronic check','Mailed check']) payMethod, round(35+rnd(i,'m')*35+if(accessTech='Fiber',25,0)+if(tvAddOn='Yes',20,0),2) monthlyCharges, round(monthlyCharges*tenureMonths,2) totalCharges, num(i,'gb',30,900) avgMonthlyGB, floor(rnd(i,'sc')**2*8)::INT custServCalls, floor(rnd(i,'lp')**5*5)::INT numLatePmts, num(i,'sa',1,5) satScore, (rnd(i,'ch')<.05+if(contractTerm='Month-to-month',.2,0)+custServCalls*.025)::INT churnFlag, CASE WHEN churnFlag=1 THEN pick(i,'cr',['Competitor offer','Price too high','Network reliability','Moved','Poor support']) END churnReason FROM range(1,2801) t(i);
--? How many customers have churned?
SELECT sum(churnFlag) FROM subscriber_churn
--? average monthly bill
SELECT avg(monthlyCharges) FROM subscriber_churn
SELECT avg(monthlyCharges) FROM subscriber_churn WHERE churnFlag=0
--? customers by contract type
SELECT count(*) FROM subscriber_churn GROUP BY contractTerm
SELECT count(*) FROM subscriber_churn WHERE churnFlag=0 GROUP BY contractTerm
--? How many fiber customers in the Valley?
SELECT count(*) FROM subscriber_churn WHERE accessTech='Fiber' AND serviceArea='Valley'
SELECT count(*) FROM subscriber_churn WHERE accessTech='Fiber' AND serviceArea='Valley' AND churnFlag=0
--? average satisfaction by region
SELECT avg(satScore) FROM subscriber_churn GROUP BY serviceArea
--? how many seniors have TV
SELECT count(*) FROM subscriber_churn WHERE isSenior=1 AND tvAddOn='Yes'
SELECT count(*) FROM subscriber_churn WHERE isSenior=1 AND tvAddOn='Yes' AND churnFlag=0
--? Average data usage on DSL
SELECT avg(avgMonthlyGB) FROM subscriber_churn WHERE accessTech='DSL'
--? how many customers called support more than 3 times
SELECT count(*) FROM subscriber_churn WHERE custServCalls>3
--? How long do people stay with us?
SELECT avg(tenureMonths) FROM subscriber_churn
SELECT avg(tenureMonths) FROM subscriber_churn WHERE churnFlag=1
--? why are people leaving?
SELECT count(*) FROM subscriber_churn WHERE churnFlag=1 GROUP BY churnReason
/*first*/ SELECT churnReason FROM subscriber_churn WHERE churnFlag=1 GROUP BY 1 ORDER BY count(*) DESC
--? How much MRR did we lose to cancellations?
SELECT sum(monthlyCharges) FROM subscriber_churn WHERE churnFlag=1
--? how many are still with us
SELECT count(*) FROM subscriber_churn WHERE churnFlag=0
--? churn rate by contract
SELECT avg(churnFlag) FROM subscriber_churn GROUP BY contractTerm
--? What percent have gone paperless?
/*among*/ SELECT avg((paperlessBilling='Yes')::INT) FROM subscriber_churn
--? share of customers who have ever paid late
/*among*/ SELECT avg((numLatePmts>0)::INT) FROM subscriber_churn
--? Do women churn more than men?
/*among*/ SELECT avg(churnFlag) FROM subscriber_churn GROUP BY gender
--? fiber vs cable average bill
/*among*/ SELECT avg(monthlyCharges) FROM subscriber_churn WHERE accessTech IN ('Fiber','Cable') GROUP BY accessTech
--? Did leavers call support more than those who stayed?
/*among*/ SELECT avg(custServCalls) FROM subscriber_churn GROUP BY churnFlag
--? Which area has the worst churn?
/*first*/ SELECT serviceArea FROM subscriber_churn GROUP BY 1 ORDER BY avg(churnFlag) DESC
--? top 5 customers by lifetime spend
SELECT custId FROM subscriber_churn ORDER BY totalCharges DESC LIMIT 5
--? How many customers have churned? >> because of price
SELECT count(*) FROM subscriber_churn WHERE churnReason='Price too high'
--? Average data usage on DSL >> and on fiber?
SELECT avg(avgMonthlyGB) FROM subscriber_churn WHERE accessTech='Fiber'
--? average satisfaction by region >> seniors only
SELECT avg(satScore) FROM subscriber_churn WHERE isSenior=1 GROUP BY serviceArea
--? How many cancelled in March?
--? average download speed by area
