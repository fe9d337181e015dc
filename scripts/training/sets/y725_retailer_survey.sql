-- today: 2018-03-01
-- weight: 3
CREATE TABLE retailers AS SELECT * FROM rdataset('validate/retailers');
--? What's the total turnover?
SELECT sum(turnover) FROM retailers
--? How many retailers are in the survey?
SELECT count(*) FROM retailers
--? average profit by size class
SELECT avg(profit) FROM retailers GROUP BY size
--? total staff
SELECT sum(staff) FROM retailers
--? Median total revenue
SELECT median("total.rev") FROM retailers
--? total costs for sc3
SELECT sum("total.costs") FROM retailers WHERE size='sc3'
--? How many firms have more than 10 employees?
SELECT count(*) FROM retailers WHERE staff>10
--? total other revenue
SELECT sum("other.rev") FROM retailers
--? What do they spend on wages altogether?
SELECT sum("staff.costs") FROM retailers
--? how many shops are in the red
SELECT count(*) FROM retailers WHERE profit<0
--? What's the typical headcount?
SELECT avg(staff) FROM retailers
SELECT median(staff) FROM retailers
--? How many didn't report their sales?
SELECT count(*) FROM retailers WHERE turnover IS NULL
SELECT count(*) FROM retailers WHERE "total.rev" IS NULL
--? What percent of retailers made a profit?
/*among*/ SELECT avg((profit>0)::INT) FROM retailers
/*among*/ SELECT count(*) FILTER(WHERE profit>0)/count(*) FROM retailers
--? staff costs as a share of total costs
/*among*/ SELECT sum("staff.costs")/sum("total.costs") FROM retailers
/*among*/ SELECT sum("staff.costs")/sum("total.costs") FROM retailers WHERE "staff.costs" IS NOT NULL AND "total.costs" IS NOT NULL
--? Profit margin for sc3
/*among*/ SELECT sum(profit)/sum("total.rev") FROM retailers WHERE size='sc3'
/*among*/ SELECT sum(profit)/sum(turnover) FROM retailers WHERE size='sc3'
/*among*/ SELECT sum(profit)/sum("total.rev") FROM retailers WHERE size='sc3' AND profit+"total.rev" IS NOT NULL
/*among*/ SELECT sum(profit)/sum(turnover) FROM retailers WHERE size='sc3' AND profit+turnover IS NOT NULL
--? sc2 vs sc3 average turnover
/*among*/ SELECT avg(turnover) FROM retailers WHERE size IN ('sc2','sc3') GROUP BY size
--? Is total revenue higher than total costs?
/*among*/ SELECT sum("total.rev"),sum("total.costs") FROM retailers
/*among*/ SELECT sum("total.rev")-sum("total.costs") FROM retailers
--? Do sc3 firms have more staff on average than sc1?
/*among*/ SELECT avg(staff) FROM retailers WHERE size IN ('sc1','sc3') GROUP BY size
--? Which size class has the highest total VAT?
/*first*/ SELECT size FROM retailers GROUP BY 1 ORDER BY sum(vat) DESC
--? 5 largest profits
SELECT profit FROM retailers ORDER BY profit DESC LIMIT 5
--? What's the total turnover? >> by size
SELECT sum(turnover) FROM retailers GROUP BY size
--? total costs for sc3 >> and sc0?
SELECT sum("total.costs") FROM retailers WHERE size='sc0'
--? How many retailers are in the survey? >> only sc2
SELECT count(*) FROM retailers WHERE size='sc2'
--? turnover by region
--? How much do they spend on rent?
