-- today: 1992-01-15
-- weight: 3
CREATE TABLE card_applications AS SELECT * FROM rdataset('AER/CreditCard');
--? How many applications did we get?
SELECT count(*) FROM card_applications
--? average income of homeowners
SELECT avg(income) FROM card_applications WHERE owner='yes'
SELECT avg(income)*10000 FROM card_applications WHERE owner='yes'
--? How many self-employed applicants do we have?
SELECT count(*) FROM card_applications WHERE selfemp='yes'
--? applicants by number of dependents
SELECT count(*) FROM card_applications GROUP BY dependents
--? Average expenditure for people who got a card
SELECT avg(expenditure) FROM card_applications WHERE card='yes'
--? how many applicants over 50 own their home
SELECT count(*) FROM card_applications WHERE age>50 AND owner='yes'
--? How many have 3 or more derogatory reports?
SELECT count(*) FROM card_applications WHERE reports>=3
--? How many people did we turn down?
SELECT count(*) FROM card_applications WHERE card='no'
--? what do renters earn on average?
SELECT avg(income) FROM card_applications WHERE owner='no'
SELECT avg(income)*10000 FROM card_applications WHERE owner='no'
--? How many applicants have a clean credit record?
SELECT count(*) FROM card_applications WHERE reports=0
--? how old is our typical cardholder
SELECT avg(age) FROM card_applications WHERE card='yes'
SELECT median(age) FROM card_applications WHERE card='yes'
--? How much do freelancers spend on average?
SELECT avg(expenditure) FROM card_applications WHERE selfemp='yes'
SELECT avg(expenditure) FROM card_applications WHERE selfemp='yes' AND card='yes'
--? What's our approval rate?
/*among*/ SELECT avg((card='yes')::INT) FROM card_applications
--? what share of applicants are homeowners
/*among*/ SELECT avg((owner='yes')::INT) FROM card_applications
--? Percent of self-employed applicants who got a card
/*among*/ SELECT avg((card='yes')::INT) FROM card_applications WHERE selfemp='yes'
--? Do owners spend more than non-owners?
/*among*/ SELECT avg(expenditure) FROM card_applications GROUP BY owner
/*among*/ SELECT avg(expenditure) FROM card_applications WHERE card='yes' GROUP BY owner
/*among*/ SELECT sum(expenditure) FROM card_applications GROUP BY owner
--? average income, approved vs declined
/*among*/ SELECT avg(income) FROM card_applications GROUP BY card
/*among*/ SELECT avg(income)*10000 FROM card_applications GROUP BY card
--? Are the self-employed older than the rest?
/*among*/ SELECT avg(age) FROM card_applications GROUP BY selfemp
/*among*/ SELECT median(age) FROM card_applications GROUP BY selfemp
--? Top 5 expenditures
SELECT expenditure FROM card_applications ORDER BY expenditure DESC LIMIT 5
--? Which number of dependents has the highest average income?
/*first*/ SELECT dependents FROM card_applications GROUP BY 1 ORDER BY avg(income) DESC
--? How many self-employed applicants do we have? >> how many of them got a card?
SELECT count(*) FROM card_applications WHERE selfemp='yes' AND card='yes'
--? average income of homeowners >> and their age?
SELECT avg(age) FROM card_applications WHERE owner='yes'
--? Average expenditure for people who got a card >> split by dependents
SELECT avg(expenditure) FROM card_applications WHERE card='yes' GROUP BY dependents
--? What's the average credit limit we gave?
--? approval rate for women
