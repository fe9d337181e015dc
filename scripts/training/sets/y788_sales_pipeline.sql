-- today: 2025-07-02
-- weight: 3
CREATE TABLE Users AS FROM (VALUES ('005A1','Megan Foley','Americas',900000),('005A2','Tariq Aziz','EMEA',800000),('005A3','Jack Moreno','Americas',850000),('005A4','Lena Vogt','EMEA',700000),('005A5','Kenji Mori','APAC',600000),('005A6','Chloe Baird','APAC',550000)) t("Owner ID","Full Name","Sales Team","Annual Quota");
CREATE TABLE Accounts AS SELECT '001B'||(100+i) "Account ID", ['Altair','Boreal','Cobalt','Dunmore','Everest','Fathom','Gable','Helix','Indigo','Jasper','Keystone','Lumen','Monarch','Nimbus','Orchid','Pioneer'][1+i%16]||' '||['Bank','Health','Industries','Stores','Software','Logistics'][1+i//16] "Account Name", ['Financial Services','Healthcare','Manufacturing','Retail','Technology','Transportation'][1+i//16] "Industry", num(i,'e',40,6000) "Employees", CASE WHEN Employees>3000 THEN 'Enterprise' WHEN Employees>800 THEN 'Mid-Market' ELSE 'SMB' END "Segment", pick(i,'c',['United States','United Kingdom','Germany','Australia','Canada','Japan']) "Billing Country" FROM range(96) t(i);
CREATE TABLE Opportunities AS SELECT '006C'||(1000+i) "Opportunity ID", '001B'||(100+num(i,'a',0,95)) "Account ID", '005A'||pick(i,'o',[1,2,3,4,5,6]) "Owner ID", pick(i,'t',['New Business','Renewal','Upsell']) "Type", pick(i,'l',['Inbound Web','Outbound','Partner Referral','Trade Show','Webinar']) "Lead Source", c "Created Date", c+x "Close Date", CASE WHEN c+x>'2025-06-30' THEN pick(i,'s',['Discovery','Demo','Proposal','Negotiation']) WHEN rnd(i,'w')<.38 THEN 'Closed Won' ELSE 'Closed Lost' END "Stage", (50+rnd(i,'m')**2*1200)::INT*100+num(i,'mm',0,99) "Amount", CASE Stage WHEN 'Closed Won' THEN 100 WHEN 'Closed Lost' THEN 0 WHEN 'Discovery' THEN 10 WHEN 'Demo' THEN 25 WHEN 'Proposal' THEN 50 ELSE 75 END "Probability (%)", Amount*"Probability (%)"/100 "Expected Revenue", CASE WHEN Stage LIKE 'Closed%' THEN x END "Sales Cycle (Days)", CASE WHEN Stage='Closed Lost' THEN pick(i,'r',['Price','No Decision','Competitor','Missing Feature']) END "Loss Reason" FROM (SELECT i,DATE '2023-09-01'+num(i,'c',0,667)::INT c,num(i,'x',14,170)::INT x FROM range(1100) t(i));
--? How many deals did we win last month?
SELECT count(*) FROM Opportunities WHERE Stage='Closed Won' AND "Close Date">='2025-06-01'
--? closed won amount by rep this year
SELECT sum(Amount) FROM Opportunities WHERE Stage='Closed Won' AND year("Close Date")=2025 GROUP BY "Owner ID"
--? Average size of a won deal
SELECT avg(Amount) FROM Opportunities WHERE Stage='Closed Won'
--? open deals by stage
SELECT count(*) FROM Opportunities WHERE Stage NOT LIKE 'Closed%' GROUP BY Stage
SELECT sum(Amount) FROM Opportunities WHERE Stage NOT LIKE 'Closed%' GROUP BY Stage
--? How many opportunities were created in May?
SELECT count(*) FROM Opportunities WHERE strftime("Created Date",'%Y-%m')='2025-05'
--? number of enterprise accounts
SELECT count(*) FROM Accounts WHERE Segment='Enterprise'
--? What's Tariq's target?
SELECT "Annual Quota" FROM Users WHERE "Full Name"='Tariq Aziz'
--? value of deals lost in healthcare
SELECT sum(Amount) FROM Opportunities JOIN Accounts USING("Account ID") WHERE Stage='Closed Lost' AND Industry='Healthcare'
--? How big is our pipeline?
SELECT sum(Amount) FROM Opportunities WHERE Stage NOT LIKE 'Closed%'
--? What were our bookings in 2024?
SELECT sum(Amount) FROM Opportunities WHERE Stage='Closed Won' AND year("Close Date")=2024
--? how long does it take us to land a deal
SELECT avg("Sales Cycle (Days)") FROM Opportunities WHERE Stage='Closed Won'
SELECT avg("Sales Cycle (Days)") FROM Opportunities
--? Why do we lose?
SELECT count(*) FROM Opportunities WHERE Stage='Closed Lost' GROUP BY "Loss Reason"
/*first*/ SELECT "Loss Reason" FROM Opportunities WHERE Stage='Closed Lost' GROUP BY 1 ORDER BY count(*) DESC
--? What's our win rate?
/*among*/ SELECT avg((Stage='Closed Won')::INT) FROM Opportunities WHERE Stage LIKE 'Closed%'
/*among*/ SELECT avg((Stage='Closed Won')::INT) FROM Opportunities
--? share of won revenue from renewals
/*among*/ SELECT sum(Amount) FILTER(Type='Renewal')/sum(Amount) FROM Opportunities WHERE Stage='Closed Won'
--? What percent of opportunities come from partners?
/*among*/ SELECT avg(("Lead Source" LIKE 'Partner%')::INT) FROM Opportunities
--? won revenue by quarter in 2024
SELECT sum(Amount) FROM Opportunities WHERE Stage='Closed Won' AND year("Close Date")=2024 GROUP BY quarter("Close Date")
--? EMEA vs Americas, number of deals won
/*among*/ SELECT count(*) FROM Opportunities JOIN Users USING("Owner ID") WHERE Stage='Closed Won' AND "Sales Team"<>'APAC' GROUP BY "Sales Team"
--? Are inbound deals bigger than outbound on average?
/*among*/ SELECT avg(Amount) FROM Opportunities WHERE "Lead Source" IN ('Inbound Web','Outbound') GROUP BY "Lead Source"
/*among*/ SELECT avg(Amount) FROM Opportunities WHERE "Lead Source" IN ('Inbound Web','Outbound') AND Stage='Closed Won' GROUP BY "Lead Source"
--? Top 5 customers by won revenue
SELECT "Account Name" FROM Opportunities JOIN Accounts USING("Account ID") WHERE Stage='Closed Won' GROUP BY 1 ORDER BY sum(Amount) DESC LIMIT 5
--? Which salesperson lost the most deals?
/*first*/ SELECT "Full Name" FROM Opportunities JOIN Users USING("Owner ID") WHERE Stage='Closed Lost' GROUP BY 1 ORDER BY count(*) DESC
--? How many deals did we win last month? >> what were they worth?
SELECT sum(Amount) FROM Opportunities WHERE Stage='Closed Won' AND "Close Date">='2025-06-01'
--? Average size of a won deal >> by industry
SELECT avg(Amount) FROM Opportunities JOIN Accounts USING("Account ID") WHERE Stage='Closed Won' GROUP BY Industry
--? value of deals lost in healthcare >> and retail?
SELECT sum(Amount) FROM Opportunities JOIN Accounts USING("Account ID") WHERE Stage='Closed Lost' AND Industry='Retail'
--? How many calls did Megan make last month?
--? Which competitor do we lose to most?
