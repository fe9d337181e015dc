-- today: 2013-07-01
-- weight: 3
CREATE TABLE Credit AS FROM rdataset('ISLR/Credit');
--? How many customers do we have?
SELECT count(*) FROM Credit
--? average balance for students
SELECT avg(Balance) FROM Credit WHERE Student='Yes'
--? average credit limit by ethnicity
SELECT avg("Limit") FROM Credit GROUP BY Ethnicity
--? How many married men are there?
SELECT count(*) FROM Credit WHERE Married='Yes' AND trim(Gender)='Male'
--? What's the limit on customer 125?
SELECT "Limit" FROM Credit WHERE ID=125
--? customers with 5 or more cards, how many
SELECT count(*) FROM Credit WHERE Cards>=5
--? Average income of customers under 30
SELECT avg(Income) FROM Credit WHERE Age<30
--? How much are we owed altogether?
SELECT sum(Balance) FROM Credit
--? how many people owe us nothing?
SELECT count(*) FROM Credit WHERE Balance=0
--? what's the average credit score of our women?
SELECT avg(Rating) FROM Credit WHERE Gender='Female'
--? How much unused credit is out there?
SELECT sum("Limit"-Balance) FROM Credit
--? what do our single cardholders earn on average
SELECT avg(Income) FROM Credit WHERE Married='No'
--? What's our overall utilization rate?
/*among*/ SELECT sum(Balance)/sum("Limit") FROM Credit
/*among*/ SELECT avg(Balance/"Limit") FROM Credit
--? What share of the total balance is held by students?
/*among*/ SELECT sum(Balance) FILTER(Student='Yes')/sum(Balance) FROM Credit
--? percent of customers over 65
/*among*/ SELECT avg((Age>65)::INT) FROM Credit
--? Do women get higher limits than men?
/*among*/ SELECT avg("Limit") FILTER(Gender='Female'),avg("Limit") FILTER(Gender<>'Female') FROM Credit
/*among*/ SELECT avg("Limit") FILTER(Gender='Female')-avg("Limit") FILTER(Gender<>'Female') FROM Credit
--? average balance, married vs unmarried
/*among*/ SELECT avg(Balance) FILTER(Married='Yes'),avg(Balance) FILTER(Married='No') FROM Credit
--? Are students' ratings lower than everyone else's?
/*among*/ SELECT avg(Rating) FILTER(Student='Yes'),avg(Rating) FILTER(Student='No') FROM Credit
--? Top 5 customers by balance
SELECT ID FROM Credit ORDER BY Balance DESC LIMIT 5
--? Which customer has the worst rating?
/*first*/ SELECT ID FROM Credit ORDER BY Rating
--? average balance for students >> and their average limit?
SELECT avg("Limit") FROM Credit WHERE Student='Yes'
--? Top 5 customers by balance >> what do they owe in total?
SELECT sum(Balance) FROM (SELECT Balance FROM Credit ORDER BY 1 DESC LIMIT 5)
--? How many customers do we have? >> split by gender
SELECT count(*) FROM Credit GROUP BY Gender
--? How many customers missed a payment?
--? average interest rate for students
