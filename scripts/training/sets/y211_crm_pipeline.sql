-- today: 2025-04-02
-- weight: 3
CREATE TABLE Users AS FROM (VALUES ('U01','Carla Jensen','West',900000),('U02','Dev Patel','East',850000),('U03','Erin Walsh','East',700000),('U04','Felix Moreau','Central',650000),('U05','Hana Sato','West',600000),('U06','Ivan Petrov','Central',500000)) t("User ID","Full Name","Team","Annual Quota");
CREATE TABLE Accounts AS SELECT 'A'||(100+i) AS "Account ID", ['Apex','Bluefin','Cobalt','Dynamo','Evergreen','Fulcrum','Gilded','Helix','Ironwood','Jasper'][1+i%10]||' '||['Group','Systems','Partners','Holdings','Corp','Global','Works','Industries'][1+i//10] AS "Account Name", pick(i,'i',['Technology','Healthcare','Retail','Banking','Education']) AS "Industry", pick(i,'s',['California','Texas','New York','Illinois','Florida']) AS "Billing State", num(i,'e',20,4000) AS "Employees", "Employees"*num(i,'r',90,250)*1000 AS "Annual Revenue" FROM range(80) t(i);
CREATE TABLE Opportunities AS SELECT 'OPP-'||(2000+i) AS "Opportunity ID", 'A'||(100+num(i,'a',0,79)) AS "Account ID", pick(i,'o',['U01','U02','U03','U04','U05','U06']) AS "Owner ID", DATE '2023-06-01'+num(i,'c',0,668)::INT AS "Created Date", "Created Date"+num(i,'l',15,170)::INT AS "Close Date", CASE WHEN "Close Date">'2025-03-31' OR ("Close Date">'2025-01-15' AND rnd(i,'z')<0.2) THEN pick(i,'s',['Qualification','Proposal','Negotiation']) WHEN rnd(i,'w')<0.38 THEN 'Closed Won' ELSE 'Closed Lost' END AS "Stage", num(i,'m',60,1900)*50 AS "Amount", CASE "Stage" WHEN 'Closed Won' THEN 100 WHEN 'Closed Lost' THEN 0 WHEN 'Proposal' THEN 50 WHEN 'Negotiation' THEN 75 ELSE 20 END AS "Probability (%)", pick(i,'t',['New Business','Renewal','Upsell']) AS "Type", pick(i,'ls',['Website','Referral','Trade Show','Cold Call','Webinar']) AS "Lead Source", CASE WHEN "Stage"='Closed Lost' THEN pick(i,'lr',['Price','No Decision','Competitor','Missing Feature']) END AS "Loss Reason" FROM range(900) t(i);
--? How many deals did we win last quarter?
SELECT count(*) FROM Opportunities WHERE Stage='Closed Won' AND "Close Date">='2025-01-01'
--? open pipeline by stage
SELECT sum(Amount) FROM Opportunities WHERE Stage NOT LIKE 'Closed%' GROUP BY Stage
--? Average deal size
SELECT avg(Amount) FROM Opportunities
SELECT avg(Amount) FROM Opportunities WHERE Stage='Closed Won'
--? How many healthcare accounts do we have?
SELECT count(*) FROM Accounts WHERE Industry='Healthcare'
--? Won revenue by industry
SELECT sum(Amount) FROM Opportunities JOIN Accounts USING("Account ID") WHERE Stage='Closed Won' GROUP BY Industry
--? opportunities created in February
SELECT count(*) FROM Opportunities WHERE strftime("Created Date",'%Y-%m')='2025-02'
SELECT "Opportunity ID" FROM Opportunities WHERE strftime("Created Date",'%Y-%m')='2025-02'
--? What's Erin's quota?
SELECT "Annual Quota" FROM Users WHERE "User ID"='U03'
--? What were our bookings in 2024?
SELECT sum(Amount) FROM Opportunities WHERE Stage='Closed Won' AND year("Close Date")=2024
--? How long is our sales cycle?
SELECT avg("Close Date"-"Created Date") FROM Opportunities WHERE Stage='Closed Won'
SELECT avg("Close Date"-"Created Date") FROM Opportunities WHERE Stage LIKE 'Closed%'
--? What's the weighted pipeline?
SELECT sum(Amount*"Probability (%)"/100) FROM Opportunities WHERE Stage NOT LIKE 'Closed%'
--? why do deals fall through?
SELECT count(*) FROM Opportunities WHERE Stage='Closed Lost' GROUP BY "Loss Reason"
/*first*/ SELECT "Loss Reason" FROM Opportunities WHERE Stage='Closed Lost' GROUP BY 1 ORDER BY count(*) DESC
--? Who's our best closer?
/*first*/ SELECT "Full Name" FROM Opportunities JOIN Users ON "Owner ID"="User ID" WHERE Stage='Closed Won' GROUP BY 1 ORDER BY sum(Amount) DESC
/*first*/ SELECT "Full Name" FROM Opportunities JOIN Users ON "Owner ID"="User ID" WHERE Stage='Closed Won' GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT "Full Name" FROM Opportunities JOIN Users ON "Owner ID"="User ID" WHERE Stage LIKE 'Closed%' GROUP BY 1 ORDER BY avg((Stage='Closed Won')::INT) DESC
--? What's our win rate?
/*among*/ SELECT avg((Stage='Closed Won')::INT) FROM Opportunities WHERE Stage LIKE 'Closed%'
/*among*/ SELECT avg((Stage='Closed Won')::INT) FROM Opportunities
--? What share of won deals came from referrals?
/*among*/ SELECT avg(("Lead Source"='Referral')::INT) FROM Opportunities WHERE Stage='Closed Won'
/*among*/ SELECT sum(Amount) FILTER("Lead Source"='Referral')/sum(Amount) FROM Opportunities WHERE Stage='Closed Won'
--? percent of lost deals lost on price
/*among*/ SELECT avg(("Loss Reason"='Price')::INT) FROM Opportunities WHERE Stage='Closed Lost'
--? Won amount by quarter in 2024
SELECT sum(Amount) FROM Opportunities WHERE Stage='Closed Won' AND year("Close Date")=2024 GROUP BY quarter("Close Date")
--? Did the East team win more than West?
/*among*/ SELECT sum(Amount) FROM Opportunities JOIN Users ON "Owner ID"="User ID" WHERE Stage='Closed Won' AND Team IN ('East','West') GROUP BY Team
/*among*/ SELECT count(*) FROM Opportunities JOIN Users ON "Owner ID"="User ID" WHERE Stage='Closed Won' AND Team IN ('East','West') GROUP BY Team
--? Are renewals bigger than upsells on average?
/*among*/ SELECT avg(Amount) FROM Opportunities WHERE Type IN ('Renewal','Upsell') GROUP BY Type
/*among*/ SELECT avg(Amount) FROM Opportunities WHERE Type IN ('Renewal','Upsell') AND Stage='Closed Won' GROUP BY Type
--? Top 5 accounts by won amount
SELECT "Account Name" FROM Opportunities JOIN Accounts USING("Account ID") WHERE Stage='Closed Won' GROUP BY 1 ORDER BY sum(Amount) DESC LIMIT 5
--? Which state has the most accounts?
/*first*/ SELECT "Billing State" FROM Accounts GROUP BY 1 ORDER BY count(*) DESC
--? How many deals did we win last quarter? >> what were they worth?
SELECT sum(Amount) FROM Opportunities WHERE Stage='Closed Won' AND "Close Date">='2025-01-01'
--? open pipeline by stage >> only Dev's
SELECT sum(Amount) FROM Opportunities WHERE Stage NOT LIKE 'Closed%' AND "Owner ID"='U02' GROUP BY Stage
--? Won revenue by industry >> for 2024
SELECT sum(Amount) FROM Opportunities JOIN Accounts USING("Account ID") WHERE Stage='Closed Won' AND year("Close Date")=2024 GROUP BY Industry
--? How much commission did Carla earn?
--? Which competitor beats us most often?
