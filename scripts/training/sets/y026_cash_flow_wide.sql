-- today: 2025-07-08
-- weight: 3
CREATE TABLE _c AS SELECT e.n en,e.c co,e.r re,l.*, 'k'||e.n||l.li k, l.b*num(e.n,'z',5,20)/10 s FROM (VALUES ('Alder Retail','UK','Europe'),('Alder Online','UK','Europe'),('Birch GmbH','Germany','Europe'),('Cedar SAS','France','Europe'),('Dogwood Inc','USA','Americas'),('Dogwood West','USA','Americas'),('Elm Ltda','Brazil','Americas'),('Fir Canada','Canada','Americas'),('Ginkgo KK','Japan','Asia Pacific'),('Hazel Pty','Australia','Asia Pacific'),('Ivy Pte','Singapore','Asia Pacific'),('Juniper BV','Netherlands','Europe'),('Kauri Ltd','New Zealand','Asia Pacific'),('Larch AB','Sweden','Europe'),('Maple SpA','Italy','Europe')) e(n,c,r), (VALUES (101,'Customer receipts','Inflow','Operating',620000),(102,'Royalties','Inflow','Operating',30000),(103,'Interest received','Inflow','Investing',4000),(104,'Loan drawdowns','Inflow','Financing',40000),(201,'Supplier payments','Outflow','Operating',260000),(202,'Payroll','Outflow','Operating',170000),(203,'Rent','Outflow','Operating',38000),(204,'Utilities','Outflow','Operating',11000),(205,'Tax','Outflow','Operating',45000),(206,'Insurance','Outflow','Operating',6000),(207,'Advertising','Outflow','Operating',26000),(208,'Capital expenditure','Outflow','Investing',42000),(209,'Loan repayments','Outflow','Financing',24000),(210,'Dividends','Outflow','Financing',18000)) l(cd,li,di,ac,b);
CREATE MACRO mv(k,m,s) AS round(s*(.7+rnd(k,m)*.6))::INT;
CREATE TABLE cash AS SELECT en Entity,co Country,re Region,'CF'||cd "Line Code",li "Cash Flow Line",di Direction,ac Activity,mv(k,'1',s) "Jan-25",mv(k,'2',s) "Feb-25",mv(k,'3',s) "Mar-25",mv(k,'4',s) "Apr-25",mv(k,'5',s) "May-25",mv(k,'6',s) "Jun-25","Jan-25"+"Feb-25"+"Mar-25"+"Apr-25"+"May-25"+"Jun-25" "YTD Actual",round(s*6.1,-3)::INT "YTD Forecast",mv(k,'p',s*5.6) "Prior YTD" FROM _c;
--? Customer receipts last month
SELECT sum("Jun-25") FROM cash WHERE "Cash Flow Line"='Customer receipts'
--? total outflows year to date
SELECT sum("YTD Actual") FROM cash WHERE Direction='Outflow'
--? How much tax did we pay in March?
SELECT sum("Mar-25") FROM cash WHERE "Cash Flow Line"='Tax'
--? inflows by region this year
SELECT sum("YTD Actual") FROM cash WHERE Direction='Inflow' GROUP BY Region
--? What has Birch paid in rent so far?
SELECT sum("YTD Actual") FROM cash WHERE Entity='Birch GmbH' AND "Cash Flow Line"='Rent'
--? How many entities do we have?
SELECT count(DISTINCT Entity) FROM cash
--? supplier payments in Q1
SELECT sum("Jan-25"+"Feb-25"+"Mar-25") FROM cash WHERE "Cash Flow Line"='Supplier payments'
--? YTD forecast for advertising
SELECT sum("YTD Forecast") FROM cash WHERE "Cash Flow Line"='Advertising'
--? May outflows by activity
SELECT sum("May-25") FROM cash WHERE Direction='Outflow' GROUP BY Activity
--? UK payroll in February
SELECT sum("Feb-25") FROM cash WHERE Country='UK' AND "Cash Flow Line"='Payroll'
--? Dividends paid this year by country
SELECT sum("YTD Actual") FROM cash WHERE "Cash Flow Line"='Dividends' GROUP BY Country
--? how much have we borrowed this year?
SELECT sum("YTD Actual") FROM cash WHERE "Cash Flow Line"='Loan drawdowns'
--? What went out the door in June?
SELECT sum("Jun-25") FROM cash WHERE Direction='Outflow'
--? What share of outflows is payroll?
/*among*/ SELECT sum("YTD Actual") FILTER("Cash Flow Line"='Payroll')/sum("YTD Actual") FROM cash WHERE Direction='Outflow'
--? Europe's share of customer receipts
/*among*/ SELECT sum("YTD Actual") FILTER(Region='Europe')/sum("YTD Actual") FROM cash WHERE "Cash Flow Line"='Customer receipts'
--? capital expenditure as a percent of forecast
/*among*/ SELECT sum("YTD Actual")/sum("YTD Forecast") FROM cash WHERE "Cash Flow Line"='Capital expenditure'
--? Ratio of inflows to outflows
/*among*/ SELECT sum("YTD Actual") FILTER(Direction='Inflow')/sum("YTD Actual") FILTER(Direction='Outflow') FROM cash
--? payroll month by month
SELECT unnest([sum("Jan-25"),sum("Feb-25"),sum("Mar-25"),sum("Apr-25"),sum("May-25"),sum("Jun-25")]) FROM cash WHERE "Cash Flow Line"='Payroll'
SELECT sum("Jan-25"),sum("Feb-25"),sum("Mar-25"),sum("Apr-25"),sum("May-25"),sum("Jun-25") FROM cash WHERE "Cash Flow Line"='Payroll'
--? Are royalties up on last year?
/*among*/ SELECT sum("YTD Actual"),sum("Prior YTD") FROM cash WHERE "Cash Flow Line"='Royalties'
/*among*/ SELECT sum("YTD Actual")-sum("Prior YTD") FROM cash WHERE "Cash Flow Line"='Royalties'
/*among*/ SELECT sum("YTD Actual")/sum("Prior YTD")-1 FROM cash WHERE "Cash Flow Line"='Royalties'
--? inflows vs outflows in April
/*among*/ SELECT sum("Apr-25") FROM cash GROUP BY Direction
--? Japan vs Australia customer receipts
/*among*/ SELECT sum("YTD Actual") FROM cash WHERE Country IN ('Japan','Australia') AND "Cash Flow Line"='Customer receipts' GROUP BY Country
--? Our 3 biggest outflow lines
SELECT "Cash Flow Line" FROM cash WHERE Direction='Outflow' GROUP BY 1 ORDER BY sum("YTD Actual") DESC LIMIT 3
--? Which entity pays the most rent?
/*first*/ SELECT Entity FROM cash WHERE "Cash Flow Line"='Rent' ORDER BY "YTD Actual" DESC
--? country with the lowest inflows in June
/*first*/ SELECT Country FROM cash WHERE Direction='Inflow' GROUP BY 1 ORDER BY sum("Jun-25")
--? top 5 entities by customer receipts
SELECT Entity FROM cash WHERE "Cash Flow Line"='Customer receipts' ORDER BY "YTD Actual" DESC LIMIT 5
--? Customer receipts last month >> and January?
SELECT sum("Jan-25") FROM cash WHERE "Cash Flow Line"='Customer receipts'
--? total outflows year to date >> by region
SELECT sum("YTD Actual") FROM cash WHERE Direction='Outflow' GROUP BY Region
--? Which entity pays the most rent? >> what about insurance
/*first*/ SELECT Entity FROM cash WHERE "Cash Flow Line"='Insurance' ORDER BY "YTD Actual" DESC
--? What's our bank balance?
--? payroll in November 2024
