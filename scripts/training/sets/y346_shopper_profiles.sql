-- today: 2024-04-02
-- weight: 3
-- offers: false
CREATE TABLE customer_profiles AS SELECT 3000+i AS CustID,num(i,'a',19,78) AS Age,pick(i,'g',['Female','Male']) AS Gender,pick(i,'e',['Bachelor','High School','Master','PhD']) AS Education,pick(i,'m',['Married','Single','Divorced','Widowed']) AS MaritalStatus,CASE WHEN rnd(i,'n')>0.02 THEN inc END AS AnnualIncome,pick(i,'k',[0,1,2,3]) AS Children,pick(i,'c',['Toronto','Vancouver','Montreal','Calgary','Ottawa']) AS City,DATE '2021-01-01'+num(i,'j',0,1185)::INT AS Joined,pick(i,'t',['Bronze','Silver','Gold']) AS LoyaltyTier,round(inc*rnd(i,'w')/90)::INT AS WineSpend,round(inc*rnd(i,'me')/160)::INT AS MeatSpend,num(i,'ch',0,220) AS CheeseSpend,WineSpend+MeatSpend+CheeseSpend AS TotalSpend,num(i,'wo',0,12) AS WebOrders,num(i,'so',1,15) AS StoreOrders,least(num(i,'r',2,180),DATE '2024-04-01'-Joined) AS DaysSinceLastOrder,(rnd(i,'ac')<0.08+inc/800000)::INT AS AcceptedOffer,(rnd(i,'co')<0.05)::INT AS Complained FROM (SELECT i,num(i,'i',220,1300)*100 inc FROM range(1700) t(i));
--? How many customers do we have?
SELECT count(*) FROM customer_profiles
--? Average income by education
SELECT avg(AnnualIncome) FROM customer_profiles GROUP BY Education
--? total wine spend
SELECT sum(WineSpend) FROM customer_profiles
--? How many Gold customers are in Toronto?
SELECT count(*) FROM customer_profiles WHERE City='Toronto' AND LoyaltyTier='Gold'
--? What's the average age of our customers?
SELECT avg(Age) FROM customer_profiles
--? Customers by marital status
SELECT count(*) FROM customer_profiles GROUP BY MaritalStatus
--? How many customers joined last year?
SELECT count(*) FROM customer_profiles WHERE year(Joined)=2023
--? average spend by loyalty tier
SELECT avg(TotalSpend) FROM customer_profiles GROUP BY LoyaltyTier
--? How many customers are over 60?
SELECT count(*) FROM customer_profiles WHERE Age>60
--? Web orders by city
SELECT sum(WebOrders) FROM customer_profiles GROUP BY City
--? How many customers complained?
SELECT sum(Complained) FROM customer_profiles
--? How much does a typical shopper earn?
SELECT avg(AnnualIncome) FROM customer_profiles
SELECT median(AnnualIncome) FROM customer_profiles
--? How many people haven't bought in over 90 days?
SELECT count(*) FROM customer_profiles WHERE DaysSinceLastOrder>90
--? What percent accepted the offer?
/*among*/ SELECT avg(CASE WHEN AcceptedOffer=1 THEN 1 ELSE 0 END) FROM customer_profiles
--? Complaint rate by city
SELECT avg(CASE WHEN Complained=1 THEN 1 ELSE 0 END) FROM customer_profiles GROUP BY City
--? Wine as a share of total spend
SELECT sum(WineSpend)/sum(TotalSpend) FROM customer_profiles
--? What share of customers have kids?
/*among*/ SELECT avg(CASE WHEN Children>0 THEN 1 ELSE 0 END) FROM customer_profiles
--? New customers by year
SELECT count(*) FROM customer_profiles GROUP BY year(Joined)
--? Do women spend more than men on average?
/*among*/ SELECT avg(TotalSpend) FROM customer_profiles GROUP BY Gender
--? web orders vs store orders
/*among*/ SELECT sum(WebOrders),sum(StoreOrders) FROM customer_profiles
--? Did more customers join in 2023 than in 2022?
/*among*/ SELECT (SELECT count(*) FROM customer_profiles WHERE year(Joined)=2023), (SELECT count(*) FROM customer_profiles WHERE year(Joined)=2022)
/*among*/ SELECT (SELECT count(*) FROM customer_profiles WHERE year(Joined)=2023)-(SELECT count(*) FROM customer_profiles WHERE year(Joined)=2022)
/*among*/ SELECT (SELECT count(*) FROM customer_profiles WHERE year(Joined)=2023)/(SELECT count(*) FROM customer_profiles WHERE year(Joined)=2022)-1
--? Top 5 customers by spend
SELECT CustID FROM customer_profiles GROUP BY CustID ORDER BY sum(TotalSpend) DESC NULLS LAST LIMIT 5
--? Which city has the most customers?
/*first*/ SELECT City FROM customer_profiles GROUP BY City ORDER BY count(*) DESC NULLS LAST
--? Which tier has the best offer acceptance rate?
/*first*/ SELECT LoyaltyTier FROM customer_profiles GROUP BY LoyaltyTier ORDER BY avg(AcceptedOffer) DESC NULLS LAST
--? Which city has the lowest average income?
/*first*/ SELECT City FROM customer_profiles GROUP BY City ORDER BY avg(AnnualIncome) ASC NULLS LAST
--? How many Gold customers are in Toronto? >> and Calgary?
SELECT count(*) FROM customer_profiles WHERE City='Calgary' AND LoyaltyTier='Gold'
--? total wine spend >> by gender
SELECT sum(WineSpend) FROM customer_profiles GROUP BY Gender
--? Average income by education >> only married customers
SELECT avg(AnnualIncome) FROM customer_profiles WHERE MaritalStatus='Married' GROUP BY Education
--? How much do customers spend on fish?
--? Customers by occupation
