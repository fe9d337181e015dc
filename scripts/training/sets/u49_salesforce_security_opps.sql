-- today: 2025-05-05
CREATE TABLE Users AS FROM (VALUES ('U1','Hannah Cole','East',900000),('U2','Diego Ruiz','West',850000),('U3','Mei Tan','West',700000),('U4','Jack Doyle','Central',650000),('U5','Farah Aziz','East',600000),('U6','Bo Larsen','Central',500000)) t(OwnerId,FullName,Territory__c,Annual_Quota__c);
CREATE TABLE Account AS SELECT 'AC'||(100+i) AS AccountId, ['Apex','Birch','Cobalt','Delta','Ember','Flint','Granite','Helix','Indigo','Jasper'][i%10+1]||' '||['Health','Bank','Retail','Motors','Software','Energy'][i//10+1] AS AccountName, ['Healthcare','Financial Services','Retail','Manufacturing','Technology','Utilities'][i//10+1] AS Industry, pick(i,'c',['United States','Canada','Mexico']) AS BillingCountry, num(i,'e',60,9000) AS NumberOfEmployees FROM range(60) t(i);
CREATE TABLE Opportunity AS SELECT 'OP'||(7000+i) AS Id, 'AC'||(100+num(i,'a',0,59)) AS AccountId, pick(i,'o',['U1','U2','U3','U4','U5','U6']) AS OwnerId, pick(i,'t',['New Business','Renewal','Upsell']) AS Type, pick(i,'p',['Endpoint','Firewall','Identity','Pen Testing']) AS Product_Line__c, pick(i,'l',['Inbound','Partner','Outbound','Trade Show']) AS LeadSource, DATE '2023-09-01'+num(i,'d',0,607)::INT AS CreatedDate, CreatedDate+num(i,'c',20,170)::INT AS CloseDate, CASE WHEN CloseDate>'2025-04-30' THEN pick(i,'s',['Discovery','Evaluation','Proposal','Negotiation']) WHEN rnd(i,'w')<.3+.25*(Type='Renewal')::INT THEN 'Closed Won' ELSE 'Closed Lost' END AS StageName, num(i,'m',50,1200)*100 AS Amount, CASE StageName WHEN 'Discovery' THEN 10 WHEN 'Evaluation' THEN 30 WHEN 'Proposal' THEN 55 WHEN 'Negotiation' THEN 80 WHEN 'Closed Won' THEN 100 ELSE 0 END AS Probability, Amount*Probability/100 AS ExpectedRevenue, StageName LIKE 'Closed%' AS IsClosed, StageName='Closed Won' AS IsWon, CASE WHEN StageName='Closed Lost' THEN pick(i,'r',['Price','No decision','Competitor','Missing feature']) END AS Loss_Reason__c FROM range(900) t(i);
CREATE VIEW _v AS FROM Opportunity JOIN Account USING(AccountId) JOIN Users USING(OwnerId);
--? How many open opportunities do we have?
SELECT count(*) FROM Opportunity WHERE NOT IsClosed
--? closed won amount this year
SELECT sum(Amount) FROM Opportunity WHERE IsWon AND year(CloseDate)=2025
--? deals by stage
SELECT count(*) FROM Opportunity GROUP BY StageName
--? How many opps were created last month?
SELECT count(*) FROM Opportunity WHERE CreatedDate>='2025-04-01'
--? average deal size in healthcare
SELECT avg(Amount) FROM _v WHERE Industry='Healthcare'
SELECT avg(Amount) FROM _v WHERE Industry='Healthcare' AND IsWon
--? how many deals did Diego win in 2024
SELECT count(*) FROM Opportunity WHERE OwnerId='U2' AND IsWon AND year(CloseDate)=2024
--? Accounts in Canada
SELECT count(*) FROM Account WHERE BillingCountry='Canada'
SELECT AccountName FROM Account WHERE BillingCountry='Canada'
--? How big is our pipeline?
SELECT sum(Amount) FROM Opportunity WHERE NOT IsClosed
--? what's the weighted pipeline
SELECT sum(ExpectedRevenue) FROM Opportunity WHERE NOT IsClosed
--? How long is our sales cycle?
SELECT avg(CloseDate-CreatedDate) FROM Opportunity WHERE IsWon
SELECT avg(CloseDate-CreatedDate) FROM Opportunity WHERE IsClosed
--? why do deals fall through
SELECT count(*) FROM Opportunity WHERE StageName='Closed Lost' GROUP BY Loss_Reason__c
/*first*/ SELECT Loss_Reason__c FROM Opportunity WHERE StageName='Closed Lost' GROUP BY 1 ORDER BY count(*) DESC
--? bookings last quarter
SELECT sum(Amount) FROM Opportunity WHERE IsWon AND CloseDate BETWEEN '2025-01-01' AND '2025-03-31'
--? What's our win rate?
/*among*/ SELECT avg(IsWon::INT) FROM Opportunity WHERE IsClosed
/*among*/ SELECT avg(IsWon::INT) FROM Opportunity
--? win rate by lead source
SELECT avg(IsWon::INT) FROM Opportunity WHERE IsClosed GROUP BY LeadSource
SELECT avg(IsWon::INT) FROM Opportunity GROUP BY LeadSource
--? What share of won revenue is renewals?
/*among*/ SELECT sum(Amount) FILTER(Type='Renewal')/sum(Amount) FROM Opportunity WHERE IsWon
--? won amount by quarter in 2024
SELECT sum(Amount) FROM Opportunity WHERE IsWon AND year(CloseDate)=2024 GROUP BY quarter(CloseDate)
--? East vs West won revenue
/*among*/ SELECT sum(Amount) FROM _v WHERE IsWon AND Territory__c<>'Central' GROUP BY Territory__c
--? Did we win more deals in April than March?
/*among*/ SELECT count(*) FROM Opportunity WHERE IsWon AND CloseDate>='2025-03-01' GROUP BY month(CloseDate)
--? Top 5 accounts by won amount
SELECT AccountName FROM _v WHERE IsWon GROUP BY 1 ORDER BY sum(Amount) DESC LIMIT 5
--? which rep has lost the most deals
/*first*/ SELECT FullName FROM _v WHERE StageName='Closed Lost' GROUP BY 1 ORDER BY count(*) DESC
--? closed won amount this year >> by rep
SELECT sum(Amount) FROM Opportunity WHERE IsWon AND year(CloseDate)=2025 GROUP BY OwnerId
--? How many open opportunities do we have? >> only those over 100k
SELECT count(*) FROM Opportunity WHERE NOT IsClosed AND Amount>100000
--? how many deals did Diego win in 2024 >> what were they worth?
SELECT sum(Amount) FROM Opportunity WHERE OwnerId='U2' AND IsWon AND year(CloseDate)=2024
--? How many calls did Mei make last month?
--? average discount on won deals
