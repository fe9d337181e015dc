-- today: 2024-04-05
-- weight: 3
CREATE TABLE bank_customers AS SELECT 1500000+i "Cust ID", pick(i,'b',['Leeds','Bristol','Glasgow','Cardiff','Norwich']) "Branch", num(i,'a',19,82) "Age", pick(i,'g',['Female','Male']) "Sex", CASE WHEN "Age">66 THEN 'retired' ELSE pick(i,'j',['office','trades','manager','self-employed','student','unemployed']) END "Occupation", pick(i,'m',['married','single','divorced']) "Marital status", pick(i,'t',['Basic','Plus','Premier']) "Account tier", DATE '2012-01-01'+num(i,'o',0,3650)::INT "Date joined", num(i,'i',14,110)*1000 "Est. Income", num(i,'cs',420,850) "Credit score", num(i,'p',1,4) "No of products", (rnd(i,'cc')<0.6)::INT "Has credit card", (rnd(i,'mg')<0.3)::INT "Has mortgage", (rnd(i,'ap')<0.9-"Age"/150)::INT "Uses app", pick(i,'co',[0,0,0,0,1,2,3]) "Complaints", (rnd(i,'x')<0.1+0.07*"Complaints"+0.06*(1-"Uses app"))::INT "Churned", CASE WHEN "Churned"=1 THEN DATE '2022-04-01'+num(i,'cd',0,730)::INT END "Date closed", CASE WHEN "Churned"=1 THEN 0 ELSE round(rnd(i,'ba')**2.5*62000-300,2) END "Balance" FROM range(1,2601) t(i);
--? customers by branch
SELECT count(*) FROM bank_customers  GROUP BY Branch
SELECT count(*) FROM bank_customers WHERE Churned=0 GROUP BY Branch
--? Average balance of Premier customers
SELECT avg(Balance) FROM bank_customers WHERE "Account tier"='Premier'
SELECT avg(Balance) FROM bank_customers WHERE "Account tier"='Premier' AND Churned=0
--? How many customers have a mortgage and a credit card?
SELECT count(*) FROM bank_customers WHERE "Has mortgage"=1 AND "Has credit card"=1
SELECT count(*) FROM bank_customers WHERE "Has mortgage"=1 AND "Has credit card"=1 AND Churned=0
--? How many accounts closed last month?
SELECT count(*) FROM bank_customers WHERE "Date closed">='2024-03-01'
--? average credit score by occupation
SELECT avg("Credit score") FROM bank_customers  GROUP BY Occupation
SELECT avg("Credit score") FROM bank_customers WHERE Churned=0 GROUP BY Occupation
--? Total complaints in Glasgow
SELECT sum(Complaints) FROM bank_customers WHERE Branch='Glasgow'
--? How many customers joined in 2020?
SELECT count(*) FROM bank_customers WHERE year("Date joined")=2020
--? How many people are in the red?
SELECT count(*) FROM bank_customers WHERE Balance<0
--? How many are still with us?
SELECT count(*) FROM bank_customers WHERE Churned=0
--? How much do we hold in deposits?
SELECT sum(Balance) FROM bank_customers
SELECT sum(Balance) FROM bank_customers WHERE Balance>0
--? How old are the people who left, on average?
SELECT avg(Age) FROM bank_customers WHERE Churned=1
--? How many pensioners bank with us?
SELECT count(*) FROM bank_customers WHERE Occupation='retired'
SELECT count(*) FROM bank_customers WHERE Occupation='retired' AND Churned=0
SELECT count(*) FROM bank_customers WHERE Age>=65
SELECT count(*) FROM bank_customers WHERE Age>=65 AND Churned=0
SELECT count(*) FROM bank_customers WHERE Age>=66
SELECT count(*) FROM bank_customers WHERE Age>=66 AND Churned=0
--? What's our churn rate?
/*among*/ SELECT avg(Churned) FROM bank_customers
--? What percent of over 60s use the app?
/*among*/ SELECT avg("Uses app") FROM bank_customers WHERE Age>60
/*among*/ SELECT avg("Uses app") FROM bank_customers WHERE Age>60 AND Churned=0
/*among*/ SELECT avg("Uses app") FROM bank_customers WHERE Age>=60
/*among*/ SELECT avg("Uses app") FROM bank_customers WHERE Age>=60 AND Churned=0
--? share of total balances held in Leeds
/*among*/ SELECT sum(Balance) FILTER(Branch='Leeds')/sum(Balance) FROM bank_customers
--? Are customers who complained more likely to leave?
/*among*/ SELECT avg(Churned) FROM bank_customers GROUP BY Complaints>0
/*among*/ SELECT avg(Churned) FROM bank_customers GROUP BY Complaints
--? new customers per year
SELECT count(*) FROM bank_customers GROUP BY year("Date joined")
--? average income men vs women
/*among*/ SELECT avg("Est. Income") FROM bank_customers  GROUP BY Sex
/*among*/ SELECT avg("Est. Income") FROM bank_customers WHERE Churned=0 GROUP BY Sex
--? Which branch has the worst churn?
/*first*/ SELECT Branch FROM bank_customers GROUP BY 1 ORDER BY avg(Churned) DESC
--? Top 10 customers by balance
SELECT "Cust ID" FROM bank_customers ORDER BY Balance DESC LIMIT 10
--? Average balance of Premier customers >> and Basic?
SELECT avg(Balance) FROM bank_customers WHERE "Account tier"='Basic'
SELECT avg(Balance) FROM bank_customers WHERE "Account tier"='Basic' AND Churned=0
--? How many accounts closed last month? >> what about all of 2023
SELECT count(*) FROM bank_customers WHERE year("Date closed")=2023
--? Top 10 customers by balance >> how much do they hold in total?
SELECT sum(Balance) FROM (FROM bank_customers ORDER BY Balance DESC LIMIT 10)
--? What's the average mortgage size?
--? Which banks do our leavers switch to?
