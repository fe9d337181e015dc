-- today: 2024-07-05
CREATE TABLE marketing_campaign AS SELECT 1000+i*3 AS ID,num(i,'y',1950,2001) AS Year_Birth,pick(i,'e',['Graduation','Graduation','PhD','Master','2n Cycle','Basic']) AS Education,pick(i,'m',['Married','Together','Single','Divorced','Widow']) AS Marital_Status,CASE WHEN rnd(i,'nu')>0.015 THEN num(i,'i',14000,104000) END AS Income,pick(i,'k',[0,0,1,1,2]) AS Kidhome,pick(i,'t',[0,0,1,1,2]) AS Teenhome,DATE '2022-04-01'+num(i,'d',0,720)::INT AS Dt_Customer,num(i,'r',0,99) AS Recency,floor(rnd(i,'i')*rnd(i,'w')*1450)::INT AS MntWines,floor(rnd(i,'i')*rnd(i,'f')*190)::INT AS MntFruits,5+floor(rnd(i,'i')*rnd(i,'me')*900)::INT AS MntMeatProducts,floor(rnd(i,'i')*rnd(i,'fi')*250)::INT AS MntFishProducts,floor(rnd(i,'sw')**3*200)::INT AS MntSweetProducts,num(i,'wp',0,11) AS NumWebPurchases,floor(rnd(i,'cp')**2*9)::INT AS NumCatalogPurchases,num(i,'sp',1,13) AS NumStorePurchases,least(NumStorePurchases,num(i,'dp',0,5)) AS NumDealsPurchases,num(i,'v',0,10) AS NumWebVisitsMonth,(rnd(i,'c1')<0.07)::INT AS AcceptedCmp1,(rnd(i,'c2')<0.03)::INT AS AcceptedCmp2,(rnd(i,'c3')<0.1)::INT AS AcceptedCmp3,(rnd(i,'co')<0.02)::INT AS Complain,(rnd(i,'re')<0.06+rnd(i,'i')*0.18)::INT AS Response,pick(i,'cn',['Spain','Canada','Australia','India','Germany','USA']) AS Country FROM range(1,2241) t(i);
--? average income by education
SELECT avg(Income) FROM marketing_campaign GROUP BY Education
--? total spent on wine
SELECT sum(MntWines) FROM marketing_campaign
--? customers per country
SELECT count(*) FROM marketing_campaign GROUP BY Country
--? how many accepted campaign 3
SELECT sum(AcceptedCmp3) FROM marketing_campaign
--? how many customers joined in 2023
SELECT count(*) FROM marketing_campaign WHERE year(Dt_Customer)=2023
--? top 5 customers by meat spend
SELECT ID,MntMeatProducts FROM marketing_campaign ORDER BY 2 DESC LIMIT 5
--? how many are missing income
SELECT count(*) FROM marketing_campaign WHERE Income IS NULL
--? average web visits a month for singles
SELECT avg(NumWebVisitsMonth) FROM marketing_campaign WHERE Marital_Status='Single'
--? which country has the most complaints
/*first*/ SELECT Country FROM marketing_campaign GROUP BY 1 ORDER BY sum(Complain) DESC
--? married PhDs count
SELECT count(*) FROM marketing_campaign WHERE Marital_Status='Married' AND Education='PhD'
--? income of customer 2500
SELECT Income FROM marketing_campaign WHERE ID=2500
--? catalogue purchases in Canada
SELECT sum(NumCatalogPurchases) FROM marketing_campaign WHERE Country='Canada'
--? How many customers have teenagers at home?
SELECT count(*) FROM marketing_campaign WHERE Teenhome>0
--? average fish spend for people earning over 75k
SELECT avg(MntFishProducts) FROM marketing_campaign WHERE Income>75000
--? response rate by marital status
SELECT avg(Response) FROM marketing_campaign GROUP BY Marital_Status
--? web vs store purchases
/*among*/ SELECT sum(NumWebPurchases),sum(NumStorePurchases) FROM marketing_campaign
/*among*/ SELECT avg(NumWebPurchases),avg(NumStorePurchases) FROM marketing_campaign
--? what percent of customers complained
/*among*/ SELECT avg(Complain) FROM marketing_campaign
--? new customers by month in 2023
SELECT count(*) FROM marketing_campaign WHERE year(Dt_Customer)=2023 GROUP BY month(Dt_Customer)
--? average total spend per customer across all product categories
SELECT avg(MntWines+MntFruits+MntMeatProducts+MntFishProducts+MntSweetProducts) FROM marketing_campaign
--? Spain's share of wine sales
/*among*/ SELECT sum(MntWines) FILTER(Country='Spain')/sum(MntWines) FROM marketing_campaign
--? do higher earners spend more on wine
/*among*/ SELECT corr(Income,MntWines) FROM marketing_campaign
--? how many spend more on meat than on wine
SELECT count(*) FROM marketing_campaign WHERE MntMeatProducts>MntWines
--? customers by decade of birth
SELECT count(*) FROM marketing_campaign GROUP BY Year_Birth//10
--? how many accepted at least one of campaigns 1, 2 and 3
SELECT count(*) FROM marketing_campaign WHERE AcceptedCmp1+AcceptedCmp2+AcceptedCmp3>0
--? total spent on wine >> and sweets?
SELECT sum(MntSweetProducts) FROM marketing_campaign
--? average income by education >> median instead
SELECT median(Income) FROM marketing_campaign GROUP BY Education
--? how many accepted campaign 3 >> in India
SELECT sum(AcceptedCmp3) FROM marketing_campaign WHERE Country='India'
--? wine spend men vs women
--? what did campaign 2 cost to run
--? total spent on dairy
