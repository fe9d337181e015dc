-- today: 2024-12-05
-- weight: 3
CREATE TABLE funds AS FROM (VALUES (1,'General','Unrestricted'),(2,'Food Bank','Restricted'),(3,'Youth Work','Restricted'),(4,'Night Shelter','Restricted')) t(FundID,FundDescription,RestrictionType);
CREATE TABLE appeals AS FROM (VALUES (1,'Newsletter'),(2,'Gala'),(3,'Fun Run'),(4,'Door to Door')) t(AppealID,AppealDescription);
CREATE TABLE gifts AS SELECT 9000+i AS "GiftID", DATE '2023-01-01'+(i*700//1500)::INT AS "GiftDate", num(i,'2n04_charity_gifts',100,480) AS "ConstituentID", CASE "ConstituentID"%9 WHEN 0 THEN 'Corporate' WHEN 1 THEN 'Trust' ELSE 'Individual' END AS "ConstituentCode", num(i,'4n04_charity_gifts',1,4) AS "FundID", num(i,'5n04_charity_gifts',1,4) AS "AppealID", pick(i,'6p04_charity_gifts',['One-off', 'Recurring']) AS "GiftType", pick(i,'7p04_charity_gifts',['Card', 'Direct Debit', 'Cheque', 'Cash']) AS "PayMethod", num(i,'8n04_charity_gifts',5,300)*if("ConstituentCode"='Individual',1,8) AS "GiftAmount", if("ConstituentCode"='Individual' AND rnd(i,'9r04_charity_gifts')<.6,"GiftAmount"/4,0) AS "GiftAidClaimed", pick(i,'10p04_charity_gifts',['Acknowledged', 'Acknowledged', 'Acknowledged', 'Not Acknowledged']) AS "AckStatus" FROM range(1500) t(i);
--? Total donations this year
SELECT sum("GiftAmount") FROM gifts LEFT JOIN funds USING(FundID) LEFT JOIN appeals USING(AppealID) WHERE year("GiftDate")=2024
--? average gift
SELECT avg("GiftAmount") FROM gifts LEFT JOIN funds USING(FundID) LEFT JOIN appeals USING(AppealID)
--? How many gifts last month?
SELECT count(*) FROM gifts LEFT JOIN funds USING(FundID) LEFT JOIN appeals USING(AppealID) WHERE date_trunc('month',"GiftDate")='2024-11-01'
--? amount by fund
SELECT sum("GiftAmount") FROM gifts LEFT JOIN funds USING(FundID) LEFT JOIN appeals USING(AppealID) GROUP BY FundDescription
--? Gift aid claimed in 2023
SELECT sum("GiftAidClaimed") FROM gifts LEFT JOIN funds USING(FundID) LEFT JOIN appeals USING(AppealID) WHERE year("GiftDate")=2023
--? How many donors gave this year?
SELECT count(DISTINCT "ConstituentID") FROM gifts LEFT JOIN funds USING(FundID) LEFT JOIN appeals USING(AppealID) WHERE year("GiftDate")=2024
--? Largest gift by cheque
SELECT max("GiftAmount") FROM gifts LEFT JOIN funds USING(FundID) LEFT JOIN appeals USING(AppealID) WHERE "PayMethod"='Cheque'
--? number of gifts by payment method
SELECT count(*) FROM gifts LEFT JOIN funds USING(FundID) LEFT JOIN appeals USING(AppealID) GROUP BY "PayMethod"
--? What did the gala bring in?
SELECT sum("GiftAmount") FROM gifts LEFT JOIN funds USING(FundID) LEFT JOIN appeals USING(AppealID) WHERE AppealDescription='Gala'
--? How many thank-yous are still to send?
SELECT count(*) FROM gifts LEFT JOIN funds USING(FundID) LEFT JOIN appeals USING(AppealID) WHERE "AckStatus"!='Acknowledged'
--? How much have businesses given us?
SELECT sum("GiftAmount") FROM gifts LEFT JOIN funds USING(FundID) LEFT JOIN appeals USING(AppealID) WHERE "ConstituentCode"='Corporate'
--? Who's our most generous supporter?
/*first*/ SELECT "ConstituentID" FROM gifts LEFT JOIN funds USING(FundID) LEFT JOIN appeals USING(AppealID) GROUP BY "ConstituentID" ORDER BY sum("GiftAmount") DESC
--? What share of income is restricted?
/*among*/ SELECT sum("GiftAmount"*(RestrictionType='Restricted')::INT)/sum("GiftAmount") FROM gifts LEFT JOIN funds USING(FundID) LEFT JOIN appeals USING(AppealID)
--? percent of gifts that are recurring
/*among*/ SELECT avg(coalesce("GiftType"='Recurring',false)::INT) FROM gifts LEFT JOIN funds USING(FundID) LEFT JOIN appeals USING(AppealID)
--? Gift aid as a share of gift amount
/*among*/ SELECT sum("GiftAidClaimed")/sum("GiftAmount") FROM gifts LEFT JOIN funds USING(FundID) LEFT JOIN appeals USING(AppealID)
--? income by month this year
SELECT sum("GiftAmount") FROM gifts LEFT JOIN funds USING(FundID) LEFT JOIN appeals USING(AppealID) WHERE year("GiftDate")=2024 GROUP BY date_trunc('month',"GiftDate")
--? Gala vs fun run income
/*among*/ SELECT sum("GiftAmount") FROM gifts LEFT JOIN funds USING(FundID) LEFT JOIN appeals USING(AppealID) WHERE AppealDescription IN('Gala','Fun Run') GROUP BY AppealDescription
--? Is the average gift bigger than last year?
/*among*/ SELECT avg("GiftAmount") FROM gifts LEFT JOIN funds USING(FundID) LEFT JOIN appeals USING(AppealID) GROUP BY year("GiftDate")
--? Top 2 appeals by money raised
SELECT AppealDescription FROM gifts LEFT JOIN funds USING(FundID) LEFT JOIN appeals USING(AppealID) GROUP BY AppealDescription ORDER BY sum("GiftAmount") DESC LIMIT 2
--? Which fund got the least money?
/*first*/ SELECT FundDescription FROM gifts LEFT JOIN funds USING(FundID) LEFT JOIN appeals USING(AppealID) GROUP BY FundDescription ORDER BY sum("GiftAmount") ASC
--? Total donations this year >> just the food bank
SELECT sum("GiftAmount") FROM gifts LEFT JOIN funds USING(FundID) LEFT JOIN appeals USING(AppealID) WHERE year("GiftDate")=2024 AND FundDescription='Food Bank'
--? average gift >> by appeal
SELECT avg("GiftAmount") FROM gifts LEFT JOIN funds USING(FundID) LEFT JOIN appeals USING(AppealID) GROUP BY AppealDescription
--? How many gifts last month? >> what were they worth?
SELECT sum("GiftAmount") FROM gifts LEFT JOIN funds USING(FundID) LEFT JOIN appeals USING(AppealID) WHERE date_trunc('month',"GiftDate")='2024-11-01'
--? How much did the gala cost to run?
--? donations by donor age
