-- today: 1994-01-10
CREATE TABLE cracker_purchases AS FROM rdataset('Ecdat/Cracker');
CREATE VIEW _t AS SELECT *,"price.nabisco" pn,"price.private" pp,"price.sunshine" ps,"price.kleebler" pk,"disp.nabisco" dn FROM cracker_purchases;
--? purchases by brand
SELECT count(*) FROM _t GROUP BY choice
--? Average Nabisco price
SELECT avg(pn) FROM _t 
SELECT avg(pn) FROM _t WHERE pn>0
SELECT avg(pn) FROM _t WHERE choice='nabisco'
--? How many times was Sunshine chosen?
SELECT count(*) FROM _t WHERE choice='sunshine'
--? how many purchases in total
SELECT count(*) FROM _t
--? highest Kleebler price
SELECT max(pk) FROM _t
--? How many purchases did id 12 make?
SELECT count(*) FROM _t WHERE id=12
--? How often was Nabisco on display?
SELECT sum(dn) FROM _t
SELECT avg(dn) FROM _t
--? How many shoppers are on our panel?
SELECT count(DISTINCT id) FROM _t
--? what does own label usually cost
SELECT avg(pp) FROM _t 
SELECT avg(pp) FROM _t WHERE choice='private'
SELECT median(pp) FROM _t 
SELECT median(pp) FROM _t WHERE choice='private'
--? Who's the market leader?
/*first*/ SELECT choice FROM _t GROUP BY 1 ORDER BY count(*) DESC
--? how many households have ever tried Kleebler
SELECT count(DISTINCT id) FROM _t WHERE choice='kleebler'
--? how often was Sunshine advertised in the paper
SELECT sum("feat.sunshine") FROM _t
SELECT avg("feat.sunshine") FROM _t
--? market share by brand
SELECT count(*)/3292 FROM _t GROUP BY choice
--? What percent choose Sunshine when it's on display?
/*among*/ SELECT avg((choice='sunshine')::INT) FROM _t WHERE "disp.sunshine"=1
--? purchases per shopper
SELECT count(*)/count(DISTINCT id) FROM _t
--? Is Kleebler dearer than Nabisco?
/*among*/ SELECT avg(pk),avg(pn) FROM _t
/*among*/ SELECT avg(pk-pn) FROM _t
--? Nabisco share with display vs without
/*among*/ SELECT avg((choice='nabisco')::INT) FROM _t GROUP BY dn
--? private vs sunshine purchases
/*among*/ SELECT count(*) FROM _t WHERE choice IN ('private','sunshine') GROUP BY choice
--? Which brand is bought least?
/*first*/ SELECT choice FROM _t GROUP BY 1 ORDER BY count(*)
--? which shopper bought most often
/*first*/ SELECT id FROM _t GROUP BY 1 ORDER BY count(*) DESC
--? Average Nabisco price >> and Sunshine?
SELECT avg(ps) FROM _t 
SELECT avg(ps) FROM _t WHERE choice='sunshine'
--? purchases by brand >> only when Nabisco was on display
SELECT count(*) FROM _t WHERE dn=1 GROUP BY choice
--? highest Kleebler price >> and the lowest
SELECT min(pk) FROM _t
--? Nabisco purchases by month
--? Which age group buys private label most?
