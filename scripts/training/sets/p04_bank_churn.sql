-- today: 2024-05-06
CREATE TABLE Customer_Churn_Records AS SELECT i AS RowNumber, 15600000+i*37 AS CustomerId, pick(i,'n',['Smith','Martin','Walker','Scott','Brown','Yeh','Genovese','Shih','Wright','Maclean','Okafor','Fanucci','Hargrave','Onio']) AS Surname, num(i,'c',200,430)+num(i,'c2',200,420) AS CreditScore, pick(i,'g',['France','Germany','Spain']) AS Geography, pick(i,'s',['Male','Female']) AS Gender, 18+num(i,'a',0,20)+floor(rnd(i,'a2')**2*42)::INT AS Age, num(i,'t',0,10) AS Tenure, CASE WHEN rnd(i,'z')<0.35 THEN 0 ELSE round(20000+rnd(i,'b')*190000,2) END AS Balance, pick(i,'p',[1,1,2,2,2,3,4]) AS NumOfProducts, (rnd(i,'cc')<0.7)::INT AS HasCrCard, (rnd(i,'m')<0.52)::INT AS IsActiveMember, round(12000+rnd(i,'e')*180000,2) AS EstimatedSalary, (rnd(i,'x')<0.06+0.13*(Geography='Germany')::INT+0.1*(1-IsActiveMember)+0.18*(Age>48)::INT)::INT AS Exited, (rnd(i,'k')<0.08+0.6*Exited)::INT AS Complain, num(i,'ss',1,5) AS "Satisfaction Score", CASE WHEN HasCrCard=1 THEN pick(i,'ct',['SILVER','GOLD','PLATINUM','DIAMOND']) END AS "Card Type", num(i,'pt',120,1000) AS "Point Earned" FROM range(1,2801) t(i);
--? how many customers left the bank
SELECT sum(Exited) FROM Customer_Churn_Records
--? average balance by country
SELECT avg(Balance) FROM Customer_Churn_Records GROUP BY Geography
--? active members in Spain
SELECT count(*) FROM Customer_Churn_Records WHERE IsActiveMember=1 AND Geography='Spain'
--? credit score of customer 15603700
SELECT CreditScore FROM Customer_Churn_Records WHERE CustomerId=15603700
--? total balance of churned customers
SELECT sum(Balance) FROM Customer_Churn_Records WHERE Exited=1
--? top 10 customers by balance
SELECT CustomerId,Balance FROM Customer_Churn_Records ORDER BY 2 DESC LIMIT 10
SELECT Surname,Balance FROM Customer_Churn_Records ORDER BY 2 DESC LIMIT 10
--? how many have no credit card
SELECT count(*) FROM Customer_Churn_Records WHERE HasCrCard=0
--? median salary of female customers
SELECT median(EstimatedSalary) FROM Customer_Churn_Records WHERE Gender='Female'
--? customers by number of products
SELECT count(*) FROM Customer_Churn_Records GROUP BY NumOfProducts
--? which card type has the highest average satisfaction
/*first*/ SELECT "Card Type" FROM Customer_Churn_Records WHERE HasCrCard=1 GROUP BY 1 ORDER BY avg("Satisfaction Score") DESC
--? How many German customers complained?
SELECT sum(Complain) FROM Customer_Churn_Records WHERE Geography='Germany'
--? zero balance accounts count
SELECT count(*) FROM Customer_Churn_Records WHERE Balance=0
--? how old is our oldest customer
SELECT max(Age) FROM Customer_Churn_Records
--? total points earned by gold card holders
SELECT sum("Point Earned") FROM Customer_Churn_Records WHERE "Card Type"='GOLD'
--? churn rate
/*among*/ SELECT avg(Exited) FROM Customer_Churn_Records
--? churn rate by geography
SELECT avg(Exited) FROM Customer_Churn_Records GROUP BY Geography
--? average age of those who left vs those who stayed
/*among*/ SELECT avg(Age) FROM Customer_Churn_Records GROUP BY Exited
--? what percent of people who complained went on to exit
/*among*/ SELECT avg(Exited) FROM Customer_Churn_Records WHERE Complain=1
--? what share of deposits is held in France
/*among*/ SELECT sum(Balance) FILTER(Geography='France')/sum(Balance) FROM Customer_Churn_Records
--? products per customer, men vs women
/*among*/ SELECT avg(NumOfProducts) FROM Customer_Churn_Records GROUP BY Gender
--? how many customers have a balance higher than their salary
SELECT count(*) FROM Customer_Churn_Records WHERE Balance>EstimatedSalary
--? are inactive members more likely to churn?
/*among*/ SELECT avg(Exited) FROM Customer_Churn_Records GROUP BY IsActiveMember
--? churn rate for under 30s, 30-49 and 50+
SELECT avg(Exited) FROM Customer_Churn_Records GROUP BY (Age>=30)::INT+(Age>=50)::INT
--? correlation credit score and balance
/*among*/ SELECT corr(CreditScore,Balance) FROM Customer_Churn_Records
--? how many customers left the bank >> by gender
SELECT sum(Exited) FROM Customer_Churn_Records GROUP BY Gender
--? average balance by country >> exclude zero balances
SELECT avg(Balance) FROM Customer_Churn_Records WHERE Balance>0 GROUP BY Geography
--? active members in Spain >> and inactive?
SELECT count(*) FROM Customer_Churn_Records WHERE IsActiveMember=0 AND Geography='Spain'
--? how many customers churned last quarter
--? which branch loses the most customers
--? average mortgage size in Germany
