-- today: 2024-03-01
-- offers: false
CREATE TABLE credit AS SELECT * REPLACE (trim(Gender) AS Gender) FROM rdataset('ISLR/Credit');
--? Average balance?
SELECT avg(Balance) FROM credit
--? How many students do we have?
SELECT count(*) FROM credit WHERE Student='Yes'
--? Average limit by gender
SELECT avg("Limit") FROM credit GROUP BY Gender
--? What's customer 57's rating?
SELECT Rating FROM credit WHERE ID=57
--? How many have 5 or more cards?
SELECT count(*) FROM credit WHERE Cards>=5
--? Median income
SELECT median(Income) FROM credit
--? Total balance for married customers
SELECT sum(Balance) FROM credit WHERE Married='Yes'
--? Customers by ethnicity
SELECT count(*) FROM credit GROUP BY Ethnicity
--? How many owe us nothing?
SELECT count(*) FROM credit WHERE Balance=0
--? How much credit have we extended in all?
SELECT sum("Limit") FROM credit
--? How old is our typical customer?
SELECT avg(Age) FROM credit
SELECT median(Age) FROM credit
--? What do the over 65s owe on average?
SELECT avg(Balance) FROM credit WHERE Age>65
SELECT avg(Balance) FROM credit WHERE Age>=65
--? How many unmarried women?
SELECT count(*) FROM credit WHERE Married='No' AND Gender='Female'
--? How much unused credit is out there?
SELECT sum("Limit"-Balance) FROM credit
--? What share carry a balance?
/*among*/ SELECT avg((Balance>0)::INT) FROM credit
--? Overall utilization
/*among*/ SELECT sum(Balance)/sum("Limit") FROM credit
/*among*/ SELECT avg(Balance/"Limit") FROM credit
--? What percent of students are married?
/*among*/ SELECT avg((Married='Yes')::INT) FROM credit WHERE Student='Yes'
--? Students' share of the total balance
/*among*/ SELECT sum(Balance) FILTER (Student='Yes')/sum(Balance) FROM credit
--? Do students owe more than non-students?
/*among*/ SELECT avg(Balance) FROM credit GROUP BY Student
--? Men vs women on credit score
/*among*/ SELECT avg(Rating) FROM credit GROUP BY Gender
--? Do people 50 and up earn more than those under 50?
/*among*/ SELECT avg(Income) FROM credit GROUP BY Age>=50
--? Who owes the most?
/*first*/ SELECT ID FROM credit ORDER BY Balance DESC
--? Top 5 customers by limit
SELECT ID FROM credit ORDER BY "Limit" DESC LIMIT 5
--? Who has used the biggest share of their limit?
/*first*/ SELECT ID FROM credit ORDER BY Balance/"Limit" DESC
--? Average balance by age: 20s, 30s and so on
SELECT avg(Balance) FROM credit GROUP BY Age//10
--? How many have a rating above 600? >> their average limit?
SELECT avg("Limit") FROM credit WHERE Rating>600
--? Average income of students >> and everyone else?
SELECT avg(Income) FROM credit WHERE Student='No'
--? Average balance by number of cards >> same for limit
SELECT avg("Limit") FROM credit GROUP BY Cards
--? How many missed a payment?
--? What interest rate do students pay?
