-- today: 1992-01-15
-- offers: false
CREATE TABLE card_applications AS FROM rdataset('AER/CreditCard');
--? How many applications are there in total?
SELECT count(*) FROM card_applications
--? What is the average age of the applicants?
SELECT avg(age) FROM card_applications
--? How many applicants are self-employed?
SELECT count(*) FROM card_applications WHERE selfemp='yes'
--? Show the number of applicants by number of dependents.
SELECT count(*) FROM card_applications GROUP BY dependents
--? What is the average expenditure of the people who got a card?
SELECT avg(expenditure) FROM card_applications WHERE card='yes'
--? What is the median income of applicants over 50?
SELECT median(income) FROM card_applications WHERE age>50
SELECT median(income)*10000 FROM card_applications WHERE age>50
--? How many applicants have more than ten active accounts?
SELECT count(*) FROM card_applications WHERE active>10
--? What is the highest expenditure on record?
SELECT max(expenditure) FROM card_applications
--? How many people did we turn down?
SELECT count(*) FROM card_applications WHERE card='no'
--? How many applicants own their home?
SELECT count(*) FROM card_applications WHERE owner='yes'
--? How many have a clean record, with no derogatory reports?
SELECT count(*) FROM card_applications WHERE reports=0
--? How many people were given a card but spend nothing on it?
SELECT count(*) FROM card_applications WHERE card='yes' AND expenditure=0
--? How many months have applicants lived at their address, on average?
SELECT avg(months) FROM card_applications
--? How old is our oldest cardholder?
SELECT max(age) FROM card_applications WHERE card='yes'
--? What is our approval rate?
/*among*/ SELECT avg((card='yes')::INT) FROM card_applications
--? What percentage of applicants already hold a major card?
/*among*/ SELECT avg(majorcards) FROM card_applications
--? What share of people with two or more reports still got a card?
/*among*/ SELECT avg((card='yes')::INT) FROM card_applications WHERE reports>=2
--? What portion of total spending comes from homeowners?
/*among*/ SELECT sum(expenditure) FILTER(owner='yes')/sum(expenditure) FROM card_applications
--? Are homeowners approved more often than renters?
/*among*/ SELECT avg((card='yes')::INT) FROM card_applications GROUP BY owner
--? Do the self-employed earn more than other applicants?
/*among*/ SELECT avg(income) FROM card_applications GROUP BY selfemp
/*among*/ SELECT avg(income)*10000 FROM card_applications GROUP BY selfemp
--? Compare the average number of reports for accepted and rejected applicants.
/*among*/ SELECT avg(reports) FROM card_applications GROUP BY card
--? What are the five highest expenditure amounts?
SELECT expenditure FROM card_applications ORDER BY 1 DESC LIMIT 5
--? At what number of dependents is average spending highest?
/*first*/ SELECT dependents FROM card_applications GROUP BY 1 ORDER BY avg(expenditure) DESC
--? How old is the applicant with the highest income?
/*first*/ SELECT age FROM card_applications ORDER BY income DESC
--? How does the approval rate change with the number of reports?
SELECT avg((card='yes')::INT) FROM card_applications GROUP BY reports
--? How many applicants are under 25? >> What share of them got a card?
/*among*/ SELECT avg((card='yes')::INT) FROM card_applications WHERE age<25
--? What is the average expenditure of self-employed applicants? >> Only count those who got a card.
SELECT avg(expenditure) FROM card_applications WHERE selfemp='yes' AND card='yes'
--? How many applicants have no dependents? >> And three or more?
SELECT count(*) FROM card_applications WHERE dependents>=3
--? What is the average credit limit we granted?
--? Which branch approves the most applications?
