-- today: 1991-01-15
CREATE TABLE menswear_stores AS FROM rdataset('Ecdat/Clothing');
CREATE VIEW _t AS FROM menswear_stores;
--? How many stores do we have?
SELECT count(*) FROM _t
--? total annual sales
SELECT sum(tsales) FROM _t
--? Average margin
SELECT avg(margin) FROM _t
SELECT sum(margin*tsales)/sum(tsales) FROM _t
--? how many stores have a margin above 45
SELECT count(*) FROM _t WHERE margin>45
--? average store size
SELECT avg(ssize) FROM _t
--? Total hours worked
SELECT sum(hoursw) FROM _t
--? median total sales per store
SELECT median(tsales) FROM _t
--? How much floor space have we got altogether?
SELECT sum(ssize) FROM _t
--? how many shops turn over more than a million
SELECT count(*) FROM _t WHERE tsales>1000000
--? how many part-timers does a shop usually have?
SELECT avg(npart) FROM _t
SELECT median(npart) FROM _t
--? What's the biggest shop's footprint?
SELECT max(ssize) FROM _t
/*first*/ SELECT ssize FROM _t ORDER BY ssize DESC
--? how many shops are run by a single owner
SELECT count(*) FROM _t WHERE nown=1
--? What share of stores have a margin under 35?
/*among*/ SELECT avg((margin<35)::INT) FROM _t
--? total sales per hour worked
SELECT sum(tsales)/sum(hoursw) FROM _t
SELECT avg(tsales/hoursw) FROM _t
--? sales per square metre
SELECT avg(sales) FROM _t
SELECT sum(tsales)/sum(ssize) FROM _t
--? Do stores over 200 square metres have better margins than the rest?
/*among*/ SELECT avg(margin) FROM _t GROUP BY ssize>200
--? full-time vs part-time staff
/*among*/ SELECT sum(nfull),sum(npart) FROM _t
/*among*/ SELECT avg(nfull),avg(npart) FROM _t
--? Is inv1 higher than inv2 on average?
/*among*/ SELECT avg(inv1),avg(inv2) FROM _t
--? what's the lowest margin of any store
/*first*/ SELECT margin FROM _t ORDER BY 1
--? three highest total sales figures
SELECT tsales FROM _t ORDER BY 1 DESC LIMIT 3
--? Average margin >> only stores with size under 100
SELECT avg(margin) FROM _t WHERE ssize<100
SELECT sum(margin*tsales)/sum(tsales) FROM _t WHERE ssize<100
--? how many stores have a margin above 45 >> and above 40?
SELECT count(*) FROM _t WHERE margin>40
--? Total hours worked >> and the average?
SELECT avg(hoursw) FROM _t
--? sales by city
--? How much rent do we pay?
