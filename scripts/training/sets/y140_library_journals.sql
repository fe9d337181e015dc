-- today: 2001-01-15
-- weight: 3
CREATE TABLE Journals AS FROM rdataset('AER/Journals');
--? How many journals does Elsevier publish?
SELECT count(*) FROM Journals WHERE publisher='Elsevier'
--? average subscription price
SELECT avg(price) FROM Journals
--? number of journals by field
SELECT count(*) FROM Journals GROUP BY field
--? Who publishes Econometrica?
SELECT publisher FROM Journals WHERE title='Econometrica'
--? total citations for finance journals
SELECT sum(citations) FROM Journals WHERE field='Finance'
--? How many journals were founded before 1950?
SELECT count(*) FROM Journals WHERE foundingyear<1950
--? average pages for Blackwell titles
SELECT avg(pages) FROM Journals WHERE publisher='Blackwell'
--? What would it cost us to take every Kluwer journal?
SELECT sum(price) FROM Journals WHERE publisher='Kluwer'
--? which journal has been around the longest?
/*first*/ SELECT title FROM Journals ORDER BY foundingyear
--? What do the most libraries carry?
/*first*/ SELECT title FROM Journals ORDER BY subs DESC
--? what's the thickest journal?
/*first*/ SELECT title FROM Journals ORDER BY pages DESC
--? Which titles would set us back more than $1,500?
SELECT title FROM Journals WHERE price>1500
--? What share of journals are published by a society?
/*among*/ SELECT avg((society='yes')::INT) FROM Journals
--? Elsevier's share of all citations
/*among*/ SELECT sum(citations) FILTER(publisher='Elsevier')/sum(citations) FROM Journals
--? price per page for Springer
/*among*/ SELECT sum(price)/sum(pages) FROM Journals WHERE publisher='Springer'
/*among*/ SELECT avg(price/pages) FROM Journals WHERE publisher='Springer'
--? Are society journals cheaper than the others?
/*among*/ SELECT avg(price) FILTER(society='yes'),avg(price) FILTER(society='no') FROM Journals
--? Elsevier vs Blackwell average price
/*among*/ SELECT avg(price) FILTER(publisher='Elsevier'),avg(price) FILTER(publisher='Blackwell') FROM Journals
--? Were more journals launched in the 1970s or the 1980s?
/*among*/ SELECT count(*) FILTER(foundingyear BETWEEN 1970 AND 1979),count(*) FILTER(foundingyear BETWEEN 1980 AND 1989) FROM Journals
--? 5 most cited journals
SELECT title FROM Journals ORDER BY citations DESC LIMIT 5
--? Which publisher has the most subscriptions in total?
/*first*/ SELECT publisher FROM Journals GROUP BY 1 ORDER BY sum(subs) DESC
--? 5 most cited journals >> what would they cost together?
SELECT sum(price) FROM (SELECT price FROM Journals ORDER BY citations DESC LIMIT 5)
--? How many journals does Elsevier publish? >> and Academic Press?
SELECT count(*) FROM Journals WHERE publisher='Academic Press'
--? average subscription price >> by field
SELECT avg(price) FROM Journals GROUP BY field
--? Which journal gets downloaded most?
--? how much have prices gone up since last year
