-- today: 2014-07-05
CREATE TABLE _a AS SELECT i, num(i,'inc',14000,60000)+num(i,'in2',0,45000) AS inc, inc/60000 AS k FROM range(1,2241) t(i);
CREATE TABLE marketing_campaign AS SELECT 1000+i*3 AS ID, num(i,'y',1944,1995) AS Year_Birth, pick(i,'e',['Graduation','PhD','Master','2n Cycle','Basic']) AS Education, pick(i,'m',['Married','Together','Single','Divorced','Widow']) AS Marital_Status, CASE WHEN rnd(i,'n')>0.012 THEN inc END AS Income, pick(i,'k',[0,0,1,1,2]) AS Kidhome, pick(i,'t',[0,1,0,1,2]) AS Teenhome, DATE '2012-07-30'+num(i,'d',0,699)::INT AS Dt_Customer, num(i,'r',0,99) AS Recency, (k*k*num(i,'w',2,620))::INT AS MntWines, (k*num(i,'f',0,60))::INT AS MntFruits, (k*k*num(i,'me',2,340))::INT AS MntMeatProducts, (k*num(i,'fi',0,80))::INT AS MntFishProducts, num(i,'dp',0,4) AS NumDealsPurchases, num(i,'wp',0,9) AS NumWebPurchases, num(i,'cp',0,6) AS NumCatalogPurchases, num(i,'sp',2,11) AS NumStorePurchases, num(i,'v',1,10) AS NumWebVisitsMonth, (rnd(i,'c1')<0.07*k)::INT AS AcceptedCmp1, (rnd(i,'c2')<0.03)::INT AS AcceptedCmp2, (rnd(i,'co')<0.02)::INT AS Complain, (rnd(i,'re')<0.15*k)::INT AS Response, pick(i,'cn',['Spain','Canada','Australia','India','Germany','USA']) AS Country FROM _a;
--? customers by country
SELECT count(*) FROM marketing_campaign GROUP BY Country
--? average income by education level
SELECT avg(Income) FROM marketing_campaign GROUP BY Education
--? total spent on wine
SELECT sum(MntWines) FROM marketing_campaign
--? How many customers complained?
SELECT sum(Complain) FROM marketing_campaign
--? how many people joined in 2013
SELECT count(*) FROM marketing_campaign WHERE year(Dt_Customer)=2013
--? top 5 customers by meat spend
SELECT ID,MntMeatProducts FROM marketing_campaign ORDER BY 2 DESC LIMIT 5
--? income of customer 1300
SELECT Income FROM marketing_campaign WHERE ID=1300
--? median income of divorced customers
SELECT median(Income) FROM marketing_campaign WHERE Marital_Status='Divorced'
--? which country has the most catalog purchases
/*first*/ SELECT Country FROM marketing_campaign GROUP BY 1 ORDER BY sum(NumCatalogPurchases) DESC
--? number of single PhDs
SELECT count(*) FROM marketing_campaign WHERE Marital_Status='Single' AND Education='PhD'
--? how many accepted campaign 2
SELECT sum(AcceptedCmp2) FROM marketing_campaign
--? customers born before 1960 count
SELECT count(*) FROM marketing_campaign WHERE Year_Birth<1960
--? average monthly web visits in Germany
SELECT avg(NumWebVisitsMonth) FROM marketing_campaign WHERE Country='Germany'
--? how many customers are missing an income
SELECT count(*) FROM marketing_campaign WHERE Income IS NULL
--? response rate by marital status
SELECT avg(Response) FROM marketing_campaign GROUP BY Marital_Status
--? total web purchases vs store purchases
/*among*/ SELECT sum(NumWebPurchases),sum(NumStorePurchases) FROM marketing_campaign
--? What share of wine spend comes from Spain?
/*among*/ SELECT sum(MntWines) FILTER(Country='Spain')/sum(MntWines) FROM marketing_campaign
--? new customers per month in 2014
SELECT count(*) FROM marketing_campaign WHERE year(Dt_Customer)=2014 GROUP BY month(Dt_Customer)
--? fish spend per customer by country
SELECT avg(MntFishProducts) FROM marketing_campaign GROUP BY Country
--? what % of customers earn over 80k
/*among*/ SELECT avg((Income>80000)::INT) FROM marketing_campaign
/*among*/ SELECT count(*) FILTER(Income>80000)/count(*) FROM marketing_campaign
--? is income correlated with wine spending
/*among*/ SELECT corr(Income,MntWines) FROM marketing_campaign
--? how many customers spend more on meat than on wine
SELECT count(*) FROM marketing_campaign WHERE MntMeatProducts>MntWines
--? how many never bought on the web
SELECT count(*) FROM marketing_campaign WHERE NumWebPurchases=0
--? average income of customers with at least one teenager at home
SELECT avg(Income) FROM marketing_campaign WHERE Teenhome>=1
--? total fruit spend in Canada >> what about fish
SELECT sum(MntFishProducts) FROM marketing_campaign WHERE Country='Canada'
--? how many married customers >> split by education
SELECT count(*) FROM marketing_campaign WHERE Marital_Status='Married' GROUP BY Education
--? average recency by country >> only those who complained
SELECT avg(Recency) FROM marketing_campaign WHERE Complain=1 GROUP BY Country
--? wine spend by gender
--? what did campaign 1 cost
--? total spent on cheese
