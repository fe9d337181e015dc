-- today: 2018-10-15
CREATE TABLE textbook_prices AS FROM rdataset('openintro/ucla_textbooks_f18') WHERE year=2018;
CREATE VIEW _t AS SELECT *,bookstore_new bn,bookstore_used bu,amazon_new an,amazon_used au FROM textbook_prices;
--? average new price at the bookstore
SELECT avg(bn) FROM _t
--? How many courses are listed?
SELECT count(*) FROM _t
SELECT count(DISTINCT course) FROM _t
--? courses by subject
SELECT count(*) FROM _t GROUP BY subject
--? Average used price on Amazon
SELECT avg(au) FROM _t
--? how many books cost over $100 new in the bookstore
SELECT count(*) FROM _t WHERE bn>100
--? How many Ethnomusicology courses?
SELECT count(*) FROM _t WHERE subject='Ethnomusicology'
--? bookstore new price for Archaeology: Introduction
SELECT bn FROM _t WHERE course='Archaeology: Introduction'
--? What do we charge for second-hand, typically?
SELECT avg(bu) FROM _t
SELECT median(bu) FROM _t
--? how many classes have no set text
SELECT count(*) FROM _t WHERE textbook_isbn IS NULL
SELECT count(*) FROM _t WHERE bn IS NULL
--? On how many new titles does Amazon undercut us?
SELECT count(*) FROM _t WHERE an<bn
--? how many departments do we cover
SELECT count(DISTINCT subject) FROM _t
--? what's the least we ask for a pre-owned copy
SELECT min(bu) FROM _t
--? What share of courses have a textbook?
/*among*/ SELECT count(textbook_isbn)/count(*) FROM _t
--? bookstore used price as a percent of new
/*among*/ SELECT sum(bu)/sum(bn) FROM _t WHERE bu+bn>0
/*among*/ SELECT avg(bu/bn) FROM _t WHERE bu+bn>0
/*among*/ SELECT avg(bu)/avg(bn) FROM _t
--? what percent of courses are Ethnomusicology
/*among*/ SELECT avg((subject='Ethnomusicology')::INT) FROM _t
--? Are we dearer than Amazon for new books?
/*among*/ SELECT avg(bn),avg(an) FROM _t 
/*among*/ SELECT avg(bn),avg(an) FROM _t WHERE an+bn>0
/*among*/ SELECT avg(bn)-avg(an) FROM _t 
/*among*/ SELECT avg(bn)-avg(an) FROM _t WHERE an+bn>0
--? Amazon new vs used average price
/*among*/ SELECT avg(an),avg(au) FROM _t 
/*among*/ SELECT avg(an),avg(au) FROM _t WHERE an+au>0
--? average gap between bookstore new and used
/*among*/ SELECT avg(bn-bu) FROM _t
/*among*/ SELECT avg(bn)-avg(bu) FROM _t
--? Which course has the priciest used book on Amazon?
/*first*/ SELECT course FROM _t ORDER BY au DESC
--? subject with the most courses
/*first*/ SELECT subject FROM _t GROUP BY 1 ORDER BY count(*) DESC
--? average new price at the bookstore >> and on Amazon?
SELECT avg(an) FROM _t
--? how many books cost over $100 new in the bookstore >> over $200?
SELECT count(*) FROM _t WHERE bn>200
--? Average used price on Amazon >> what's the median
SELECT median(au) FROM _t
--? How many copies did we sell?
--? average price by publisher
