-- today: 2010-04-15
-- weight: 3
CREATE TABLE textbooks AS SELECT * FROM rdataset('openintro/textbooks');
--? Average Amazon price
SELECT avg(amaz_new) FROM textbooks
--? How many books are on the list?
SELECT count(*) FROM textbooks
--? average UCLA price by department
SELECT avg(ucla_new) FROM textbooks GROUP BY dept_abbr
--? How many management books are there?
SELECT count(*) FROM textbooks WHERE dept_abbr='Mgmt'
--? what's the average price difference
SELECT avg(diff) FROM textbooks
--? Amazon price for 978-0030119194
SELECT amaz_new FROM textbooks WHERE isbn='978-0030119194'
--? How many books cost over $100 at UCLA?
SELECT count(*) FROM textbooks WHERE ucla_new>100
--? total cost of the political science books on Amazon
SELECT sum(amaz_new) FROM textbooks WHERE dept_abbr='Pol Sci'
--? What does the campus store charge for a typical book?
SELECT avg(ucla_new) FROM textbooks
SELECT median(ucla_new) FROM textbooks
--? How much would you save buying everything online?
SELECT sum(diff) FROM textbooks
/*among*/ SELECT sum(ucla_new),sum(amaz_new) FROM textbooks
--? how many subjects do we cover
SELECT count(DISTINCT dept_abbr) FROM textbooks
--? What's the most we charge for a book in the campus shop?
SELECT max(ucla_new) FROM textbooks
/*among*/ SELECT max(ucla_new) FROM textbooks
--? What percent of books are cheaper on Amazon?
/*among*/ SELECT avg((amaz_new<ucla_new)::INT) FROM textbooks
--? share of courses that need more books
/*among*/ SELECT avg((more='Y')::INT) FROM textbooks
--? ratio of total UCLA price to total Amazon price
/*among*/ SELECT sum(ucla_new)/sum(amaz_new) FROM textbooks
--? Is Amazon cheaper than UCLA on average?
/*among*/ SELECT avg(amaz_new),avg(ucla_new) FROM textbooks
/*among*/ SELECT avg(diff) FROM textbooks
--? English vs history average Amazon price
/*among*/ SELECT avg(amaz_new) FROM textbooks WHERE dept_abbr IN ('Engl','Hist') GROUP BY dept_abbr
--? Are psych books pricier than anthro books at UCLA?
/*among*/ SELECT avg(ucla_new) FROM textbooks WHERE dept_abbr IN ('Psych','Anthro') GROUP BY dept_abbr
--? Which book has the biggest price gap?
/*first*/ SELECT isbn FROM textbooks ORDER BY diff DESC
/*first*/ SELECT dept_abbr,course FROM textbooks ORDER BY diff DESC
--? top 3 departments by average Amazon price
SELECT dept_abbr FROM textbooks GROUP BY 1 ORDER BY avg(amaz_new) DESC LIMIT 3
--? Average Amazon price >> just statistics
SELECT avg(amaz_new) FROM textbooks WHERE dept_abbr='Stat'
--? Amazon price for 978-0030119194 >> and at UCLA?
SELECT ucla_new FROM textbooks WHERE isbn='978-0030119194'
--? How many books cost over $100 at UCLA? >> what about over $150
SELECT count(*) FROM textbooks WHERE ucla_new>150
--? average price of a used copy
--? Which publisher is the most expensive?
