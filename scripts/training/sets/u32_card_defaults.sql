-- today: 2024-09-02
CREATE TABLE card_customers AS FROM rdataset('ISLR/Default');
--? How many customers defaulted?
SELECT count(*) FROM card_customers WHERE "default"='Yes'
--? average balance
SELECT avg(balance) FROM card_customers
--? How many students do we have?
SELECT count(*) FROM card_customers WHERE student='Yes'
--? median income of non-students
SELECT median(income) FROM card_customers WHERE student='No'
--? number of customers with a balance over 2,000
SELECT count(*) FROM card_customers WHERE balance>2000
--? Total balance held by students
SELECT sum(balance) FROM card_customers WHERE student='Yes'
--? average balance for incomes under 20k
SELECT avg(balance) FROM card_customers WHERE income<20000
--? How much are we owed altogether?
SELECT sum(balance) FROM card_customers
--? how much of the book has gone bad, in dollars
SELECT sum(balance) FROM card_customers WHERE "default"='Yes'
--? What does our typical cardholder earn?
SELECT avg(income) FROM card_customers
SELECT median(income) FROM card_customers
--? how many people owe us nothing
SELECT count(*) FROM card_customers WHERE balance=0
--? How many college kids stopped paying?
SELECT count(*) FROM card_customers WHERE student='Yes' AND "default"='Yes'
--? What's our default rate?
/*among*/ SELECT avg(("default"='Yes')::INT) FROM card_customers
--? what share of defaulters are students
/*among*/ SELECT avg((student='Yes')::INT) FROM card_customers WHERE "default"='Yes'
--? default rate for balances above 1500
/*among*/ SELECT avg(("default"='Yes')::INT) FROM card_customers WHERE balance>1500
--? Are students more likely to default?
/*among*/ SELECT avg(("default"='Yes')::INT) FROM card_customers GROUP BY student
--? average balance, defaulters vs everyone else
/*among*/ SELECT avg(balance) FROM card_customers GROUP BY "default"
--? Do people who default earn less?
/*among*/ SELECT avg(income) FROM card_customers GROUP BY "default"
--? top 10 balances
SELECT balance FROM card_customers ORDER BY 1 DESC LIMIT 10
--? Highest income among defaulters
/*first*/ SELECT max(income) FROM card_customers WHERE "default"='Yes'
--? How many customers defaulted? >> with income above 50,000
SELECT count(*) FROM card_customers WHERE "default"='Yes' AND income>50000
--? average balance >> split by student or not
SELECT avg(balance) FROM card_customers GROUP BY student
--? top 10 balances >> their total
SELECT sum(balance) FROM (SELECT balance FROM card_customers ORDER BY 1 DESC LIMIT 10)
--? average credit limit
--? How many defaults did we have last quarter?
