-- today: 2024-07-03
-- weight: 3
CREATE TABLE loyalty_customers AS SELECT 1000+i*7 ID, num(i,'y',1948,2000) Year_Birth, pick(i,'e',['Graduate','High School','Master','PhD']) Education, pick(i,'m',['Married','Single','Together','Divorced','Widowed']) Marital_Status, CASE WHEN rnd(i,'n')>0.02 THEN inc END Income, pick(i,'k',[0,1,2]) Kidhome, DATE '2021-07-01'+num(i,'d',0,1095)::INT Dt_Enrolled, pick(i,'h',['Oakwood','Bayview','Millbrook','Kingsway']) Home_Store, CASE WHEN inc>95000 THEN 'Gold' WHEN inc>65000 THEN 'Silver' ELSE 'Bronze' END Card_Tier, least(num(i,'r',0,120),DATE '2024-06-30'-Dt_Enrolled) Recency_Days, round(inc/90*rnd(i,'w'))::INT MntWines, round(inc/400*rnd(i,'f'))::INT MntFruits, round(inc/130*rnd(i,'t'))::INT MntMeat, round(inc/350*rnd(i,'s'))::INT MntFish, round(inc/450*rnd(i,'z'))::INT MntSweets, MntWines+MntFruits+MntMeat+MntFish+MntSweets MntTotal, num(i,'wp',0,11) NumWebPurchases, num(i,'sp',2,22) NumStorePurchases, least(num(i,'dp',0,7),NumStorePurchases) NumDealsPurchases, num(i,'pb',0,9000) Points_Balance, (rnd(i,'ac')<0.05+inc/600000)::INT AcceptedLastCmp, (rnd(i,'c')<0.04)::INT Complain FROM (SELECT i, num(i,'i',18000,115000) inc FROM range(1800) t(i));
--? How many Gold members do we have?
SELECT count(*) FROM loyalty_customers WHERE Card_Tier='Gold'
--? total spend on wine
SELECT sum(MntWines) FROM loyalty_customers
--? Average income by education
SELECT avg(Income) FROM loyalty_customers GROUP BY Education
--? new members last month
SELECT count(*) FROM loyalty_customers WHERE Dt_Enrolled>='2024-06-01'
--? How many customers have complained?
SELECT sum(Complain) FROM loyalty_customers
--? average total spend per customer at Bayview
SELECT avg(MntTotal) FROM loyalty_customers WHERE Home_Store='Bayview'
--? customers by marital status
SELECT count(*) FROM loyalty_customers GROUP BY Marital_Status
--? How many married customers earn over 80k?
SELECT count(*) FROM loyalty_customers WHERE Marital_Status='Married' AND Income>80000
--? how many shoppers haven't been back in over 90 days?
SELECT count(*) FROM loyalty_customers WHERE Recency_Days>90
--? What do parents spend on candy on average?
SELECT avg(MntSweets) FROM loyalty_customers WHERE Kidhome>0
--? how many online orders have we had?
SELECT sum(NumWebPurchases) FROM loyalty_customers
--? Which branch has the richest shoppers?
/*first*/ SELECT Home_Store FROM loyalty_customers GROUP BY Home_Store ORDER BY avg(Income) DESC
--? campaign response rate by tier
SELECT avg(AcceptedLastCmp) FROM loyalty_customers GROUP BY Card_Tier
--? What share of spend goes on meat?
/*among*/ SELECT sum(MntMeat)/sum(MntTotal) FROM loyalty_customers
--? percent of customers with no kids
/*among*/ SELECT count(*) FILTER (WHERE Kidhome=0)/count(*) FROM loyalty_customers
--? enrollments by year
SELECT count(*) FROM loyalty_customers GROUP BY year(Dt_Enrolled)
--? Do singles spend more than married people on average?
/*among*/ SELECT (SELECT avg(MntTotal) FROM loyalty_customers WHERE Marital_Status='Single'), (SELECT avg(MntTotal) FROM loyalty_customers WHERE Marital_Status='Married')
/*among*/ SELECT (SELECT avg(MntTotal) FROM loyalty_customers WHERE Marital_Status='Single')-(SELECT avg(MntTotal) FROM loyalty_customers WHERE Marital_Status='Married')
--? web vs in-store purchases
/*among*/ SELECT sum(NumWebPurchases), sum(NumStorePurchases) FROM loyalty_customers
/*among*/ SELECT avg(NumWebPurchases), avg(NumStorePurchases) FROM loyalty_customers
--? top 5 customers by spend
SELECT ID FROM loyalty_customers GROUP BY ID ORDER BY sum(MntTotal) DESC LIMIT 5
--? Which store has the most members?
/*first*/ SELECT Home_Store FROM loyalty_customers GROUP BY Home_Store ORDER BY count(*) DESC
--? total spend on wine >> and fish?
SELECT sum(MntFish) FROM loyalty_customers
--? How many Gold members do we have? >> by store
SELECT count(*) FROM loyalty_customers WHERE Card_Tier='Gold' GROUP BY Home_Store
--? new members last month >> what about May
SELECT count(*) FROM loyalty_customers WHERE strftime(Dt_Enrolled,'%Y-%m')='2024-05'
--? How much do customers spend on dairy?
--? do women spend more than men?
