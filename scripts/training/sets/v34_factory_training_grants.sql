-- today: 1990-01-15
CREATE TABLE firms AS SELECT year,fcode,employ,sales,avgsal,scrap,rework,tothrs,"union","grant",totrain,hrsemp FROM rdataset('wooldridge/jtrain');
--? Total sales in 1989
SELECT sum(sales) FROM firms WHERE year=1989
--? how many firms are there
SELECT count(DISTINCT fcode) FROM firms
--? How many firms got a grant in 1988?
SELECT sum("grant") FROM firms WHERE year=1988
--? average salary last year
SELECT avg(avgsal) FROM firms WHERE year=1989
SELECT sum(avgsal*employ)/sum(employ) FILTER(avgsal IS NOT NULL) FROM firms WHERE year=1989
--? Average scrap rate at union firms
SELECT avg(scrap) FROM firms WHERE "union"=1
--? employees at firm 410032 in 1988
SELECT employ FROM firms WHERE fcode=410032 AND year=1988
--? average rework in 1987
SELECT avg(rework) FROM firms WHERE year=1987
--? What was total headcount last year?
SELECT sum(employ) FROM firms WHERE year=1989
--? how many people were put through courses in 1989
SELECT sum(totrain) FROM firms WHERE year=1989
--? Which plant paid its people best in 1989?
/*first*/ SELECT fcode FROM firms WHERE year=1989 ORDER BY avgsal DESC NULLS LAST
--? how many shops have organised labour
SELECT count(DISTINCT fcode) FROM firms WHERE "union"=1
--? average revenue of subsidised companies in 1988
SELECT avg(sales) FROM firms WHERE year=1988 AND "grant"=1
--? What share of firms are unionised?
/*among*/ SELECT avg("union") FROM firms
--? sales per employee in 1989
SELECT sum(sales)/sum(employ) FROM firms WHERE year=1989 AND sales IS NOT NULL AND employ IS NOT NULL
SELECT sum(sales)/sum(employ) FROM firms WHERE year=1989
SELECT avg(sales/employ) FROM firms WHERE year=1989
--? percent of firms with a grant in 1989
/*among*/ SELECT avg("grant") FROM firms WHERE year=1989
--? Scrap rate by year
SELECT avg(scrap) FROM firms GROUP BY year
--? Do union firms pay more than non-union?
/*among*/ SELECT avg(avgsal) FROM firms GROUP BY "union"
--? training hours per employee, grant vs no grant
/*among*/ SELECT avg(hrsemp) FROM firms GROUP BY "grant"
--? top 3 firms by employees in 1989
SELECT fcode FROM firms WHERE year=1989 ORDER BY employ DESC NULLS LAST LIMIT 3
--? Which firm had the highest scrap in 1987?
/*first*/ SELECT fcode FROM firms WHERE year=1987 ORDER BY scrap DESC NULLS LAST
--? Total sales in 1989 >> and 1987
SELECT sum(sales) FROM firms WHERE year=1987
--? How many firms got a grant in 1988? >> how many of those were union?
SELECT sum("grant") FROM firms WHERE year=1988 AND "union"=1
--? Average scrap rate at union firms >> what about rework
SELECT avg(rework) FROM firms WHERE "union"=1
--? How many dollars of grant money were paid out?
--? profit by year
