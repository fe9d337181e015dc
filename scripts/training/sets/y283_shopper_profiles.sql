-- today: 2025-06-05
-- weight: 3
-- offers: false
CREATE TABLE customer_profiles AS SELECT 'CU'||(20000+i) CustID, num(i,'a',19,76) Age, pick(i,'g',['F','M']) Sex, pick(i,'m',['Married','Single','Divorced','Widowed']) MaritalStatus, pick(i,'k',[0,0,1,2,3]) NumChildren, CASE WHEN rnd(i,'n')>0.04 THEN num(i,'i',220,1400)*100 END HouseholdIncome, pick(i,'c',['Chicago','Houston','Phoenix','Denver','Seattle','Miami']) City, DATE '2021-01-01'+num(i,'j',0,1611)::INT JoinDate, pick(i,'t',['Bronze','Bronze','Silver','Gold','Platinum']) LoyaltyTier, pick(i,'h',['Store','Website','App']) PreferredChannel, num(i,'o',1,12)*list_position(['Bronze','Silver','Gold','Platinum'],LoyaltyTier) TotalOrders, round(TotalOrders*(30+rnd(i,'s')*70),2) LifetimeSpend, (LifetimeSpend*rnd(i,'p'))::INT PointsBalance, JoinDate+floor((DATE '2025-05-31'-JoinDate)*rnd(i,'l')**0.3)::INT LastPurchaseDate, (rnd(i,'e')<0.65)::INT EmailOptIn, (rnd(i,'r')<0.12+0.1*EmailOptIn)::INT AcceptedLastOffer, pick(i,'x',[0,0,0,0,1,2]) Complaints, CASE WHEN LastPurchaseDate<'2024-12-01' THEN 'Yes' ELSE 'No' END Churned FROM range(1,1801) t(i);
--? customers by tier
SELECT count(*) FROM customer_profiles GROUP BY LoyaltyTier
--? How many customers joined this year?
SELECT count(*) FROM customer_profiles WHERE year(JoinDate)=2025
--? Average income of Gold members
SELECT avg(HouseholdIncome) FROM customer_profiles WHERE LoyaltyTier='Gold'
--? total spend by city
SELECT sum(LifetimeSpend) FROM customer_profiles GROUP BY City
--? How many women in Denver?
SELECT count(*) FROM customer_profiles WHERE Sex='F' AND City='Denver'
--? average age of app customers
SELECT avg(Age) FROM customer_profiles WHERE PreferredChannel='App'
--? Total points outstanding
SELECT sum(PointsBalance) FROM customer_profiles
--? How many customers have we lost?
SELECT count(*) FROM customer_profiles WHERE Churned='Yes'
--? what's our average LTV
SELECT avg(LifetimeSpend) FROM customer_profiles
--? How many of our shoppers are parents?
SELECT count(*) FROM customer_profiles WHERE NumChildren>0
--? how many haven't bought anything this year
SELECT count(*) FROM customer_profiles WHERE LastPurchaseDate<'2025-01-01'
--? How many one-time buyers do we have?
SELECT count(*) FROM customer_profiles WHERE TotalOrders=1
--? churn rate by tier
SELECT avg((Churned='Yes')::INT) FROM customer_profiles GROUP BY LoyaltyTier
--? What percent accepted our last offer?
/*among*/ SELECT avg(AcceptedLastOffer) FROM customer_profiles
--? average spend per order
SELECT sum(LifetimeSpend)/sum(TotalOrders) FROM customer_profiles
SELECT avg(LifetimeSpend/TotalOrders) FROM customer_profiles
--? new members per year
SELECT count(*) FROM customer_profiles GROUP BY year(JoinDate)
--? Do married customers spend more than singles?
/*among*/ SELECT avg(LifetimeSpend) FROM customer_profiles WHERE MaritalStatus IN ('Married','Single') GROUP BY MaritalStatus
--? churn rate men vs women
/*among*/ SELECT avg((Churned='Yes')::INT) FROM customer_profiles GROUP BY Sex
--? 10 biggest spenders
SELECT CustID FROM customer_profiles ORDER BY LifetimeSpend DESC LIMIT 10
--? Which city has the most complaints?
/*first*/ SELECT City FROM customer_profiles GROUP BY 1 ORDER BY sum(Complaints) DESC
--? customers by tier >> only the under 30s
SELECT count(*) FROM customer_profiles WHERE Age<30 GROUP BY LoyaltyTier
--? Average income of Gold members >> and Platinum
SELECT avg(HouseholdIncome) FROM customer_profiles WHERE LoyaltyTier='Platinum'
--? How many customers joined this year? >> how many of them opted in to email?
SELECT sum(EmailOptIn) FROM customer_profiles WHERE year(JoinDate)=2025
--? What products do Gold members buy most?
--? average spend by education level
