-- today: 2001-01-15
-- offers: false
CREATE TABLE journals AS FROM rdataset('AER/Journals');
--? How many journals does Elsevier publish?
SELECT count(*) FROM journals WHERE publisher='Elsevier'
--? What is the average subscription price?
SELECT avg(price) FROM journals
--? Show me the number of journals in each field.
SELECT count(*) FROM journals GROUP BY field
--? Who publishes Labour Economics?
SELECT publisher FROM journals WHERE title='Labour Economics'
--? What is the total number of citations for Blackwell's journals?
SELECT sum(citations) FROM journals WHERE publisher='Blackwell'
--? How many journals were founded before 1950?
SELECT count(*) FROM journals WHERE foundingyear<1950
--? Which journals cost more than 1,500?
SELECT title FROM journals WHERE price>1500
--? How many different publishers are on the list?
SELECT count(DISTINCT publisher) FROM journals
--? Which journal has been around the longest?
/*first*/ SELECT title FROM journals ORDER BY foundingyear
--? What would it cost us to take every Kluwer title?
SELECT sum(price) FROM journals WHERE publisher='Kluwer'
--? Which title do the most libraries take?
/*first*/ SELECT title FROM journals ORDER BY subs DESC
--? Which is the thickest journal?
/*first*/ SELECT title FROM journals ORDER BY pages DESC
--? How many are run by a learned society?
SELECT count(*) FROM journals WHERE society='yes'
--? Roughly how much does Elsevier collect from all these subscriptions?
SELECT sum(price*subs) FROM journals WHERE publisher='Elsevier'
--? What is the price per page of Computational Economics?
SELECT price/pages FROM journals WHERE title='Computational Economics'
--? What share of all citations go to society journals?
/*among*/ SELECT sum(citations) FILTER(society='yes')/sum(citations) FROM journals
--? What percentage of the journals cost less than 100?
/*among*/ SELECT avg((price<100)::INT) FROM journals
--? What is Blackwell's share of total subscriptions?
/*among*/ SELECT sum(subs) FILTER(publisher='Blackwell')/sum(subs) FROM journals
--? Are society journals cheaper than the others?
/*among*/ SELECT avg(price) FROM journals GROUP BY society
--? Does Springer charge more than Kluwer on average?
/*among*/ SELECT avg(price) FROM journals WHERE publisher IN ('Springer','Kluwer') GROUP BY publisher
--? Do journals founded before 1970 have more subscribers on average than the newer ones?
/*among*/ SELECT avg(subs) FROM journals GROUP BY foundingyear<1970
--? What are the ten most cited journals?
SELECT title FROM journals ORDER BY citations DESC LIMIT 10
--? Which journal is the worst value in terms of price per citation?
/*first*/ SELECT title FROM journals ORDER BY price/citations DESC
--? Which field has the highest average price?
/*first*/ SELECT field FROM journals GROUP BY 1 ORDER BY avg(price) DESC
--? How many journals were launched in each decade?
SELECT count(*) FROM journals GROUP BY foundingyear//10
--? How many journals are in the Development field? >> Which of them is the most expensive?
/*first*/ SELECT title FROM journals WHERE field='Development' ORDER BY price DESC
--? What is the average page count at Wiley? >> And at Academic Press?
SELECT avg(pages) FROM journals WHERE publisher='Academic Press'
--? Who are the top 3 publishers by number of titles? >> And by total subscriptions?
SELECT publisher FROM journals GROUP BY 1 ORDER BY sum(subs) DESC LIMIT 3
--? Which journal has the lowest acceptance rate?
--? How much have prices gone up since 1995?
