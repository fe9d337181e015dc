-- today: 2025-07-02
-- weight: 3
CREATE TABLE SalesUser AS FROM (VALUES ('005A1','Dana Whitfield','Enterprise','Carl Boone',900000),('005A2','Luis Ortega','Enterprise','Carl Boone',850000),('005A3','Priya Raman','Mid-Market','Helen Voss',600000),('005A4','Tom Becker','Mid-Market','Helen Voss',600000),('005A5','Grace Oduya','Mid-Market','Helen Voss',550000),('005A6','Nate Silva','SMB','Joy Tan',350000),('005A7','Emma Ross','SMB','Joy Tan',300000)) t(OwnerId,FullName,Team__c,ManagerName,Annual_Quota__c);
CREATE TABLE Account AS SELECT '001B'||(100+i) AccountId, ['Apex','Borealis','Cobalt','Dunmore','Everly','Fulcrum','Granite','Halcyon','Ionic','Juno'][1+i%10]||' '||['Group','Holdings','Partners','Systems','Industries','Labs','Works','Global'][1+i//10] AccountName, pick(i,'i',['Manufacturing','Healthcare','Financial Services','Retail','Education']) Industry, pick(i,'c',['United States','United Kingdom','Germany','Canada']) BillingCountry, num(i,'e',30,9000) NumberOfEmployees, num(i,'r',5,900)*1000000 AnnualRevenue FROM range(80) t(i);
CREATE TABLE _b AS SELECT i, DATE '2023-10-02'+num(i,'d',0,637)::INT cd, cd+num(i,'l',14,170)::INT cl, CASE WHEN cl>DATE '2025-06-30' THEN pick(i,'s',['Discovery','Qualification','Proposal/Price Quote','Negotiation/Review']) WHEN rnd(i,'w')<.36 THEN 'Closed Won' ELSE 'Closed Lost' END st, num(i,'o',1,7) o FROM range(1,1101) t(i);
CREATE TABLE Opportunity AS SELECT '006C'||(10000+i) Id, '001B'||(100+num(i,'a',0,79)) AccountId, '005A'||o OwnerId, st StageName, num(i,'am',40,900)*(10-o)*10 Amount, CASE st WHEN 'Closed Won' THEN 100 WHEN 'Closed Lost' THEN 0 WHEN 'Discovery' THEN 10 WHEN 'Qualification' THEN 25 WHEN 'Proposal/Price Quote' THEN 50 ELSE 80 END Probability, Amount*Probability/100 ExpectedRevenue, cd CreatedDate, cl CloseDate, pick(i,'t',['New Business','Renewal','Upsell']) "Type", pick(i,'ls',['Web','Outbound','Partner Referral','Trade Show','Webinar']) LeadSource, st LIKE 'Closed%' IsClosed, st='Closed Won' IsWon, pick(i,'p',['Core Platform','Analytics','Security Suite']) Product_Line__c, CASE WHEN st='Closed Lost' THEN pick(i,'lr',['Price','No Decision','Missing Feature','Timing']) END Loss_Reason__c, pick(i,'co',[NULL,NULL,'Vantix','Orbitly','Northstar']) Main_Competitor__c, CASE WHEN st NOT LIKE 'Closed%' THEN pick(i,'n',['Book demo with IT','Send revised quote','Waiting on legal',NULL]) END NextStep FROM _b;
--? How many open deals do we have?
SELECT count(*) FROM Opportunity WHERE NOT IsClosed
--? Value of deals won this year
SELECT sum(Amount) FROM Opportunity WHERE IsWon AND year(CloseDate)=2025
--? open pipeline value by stage
SELECT sum(Amount) FROM Opportunity WHERE NOT IsClosed GROUP BY StageName
--? How many deals did Priya win in 2024?
SELECT count(*) FROM Opportunity JOIN SalesUser USING(OwnerId) WHERE IsWon AND FullName LIKE 'Priya%' AND year(CloseDate)=2024
--? average won deal size by industry
SELECT avg(Amount) FROM Opportunity JOIN Account USING(AccountId) WHERE IsWon GROUP BY Industry
--? opportunities created last month
SELECT count(*) FROM Opportunity WHERE CreatedDate BETWEEN '2025-06-01' AND '2025-06-30'
--? How many accounts do we have in the UK?
SELECT count(*) FROM Account WHERE BillingCountry='United Kingdom'
--? What's Tom's target?
SELECT Annual_Quota__c FROM SalesUser WHERE FullName='Tom Becker'
--? What's our weighted pipeline?
SELECT sum(ExpectedRevenue) FROM Opportunity WHERE NOT IsClosed
--? how long is our sales cycle
SELECT avg(CloseDate-CreatedDate) FROM Opportunity WHERE IsWon
SELECT avg(CloseDate-CreatedDate) FROM Opportunity WHERE IsClosed
--? Why do deals fall through?
SELECT count(*) FROM Opportunity WHERE StageName='Closed Lost' GROUP BY Loss_Reason__c
/*first*/ SELECT Loss_Reason__c FROM Opportunity WHERE StageName='Closed Lost' GROUP BY 1 ORDER BY count(*) DESC
--? bookings in Q2
SELECT sum(Amount) FROM Opportunity WHERE IsWon AND year(CloseDate)=2025 AND quarter(CloseDate)=2
--? What's our win rate?
/*among*/ SELECT avg(IsWon::INT) FROM Opportunity WHERE IsClosed
/*among*/ SELECT avg(IsWon::INT) FROM Opportunity
--? win rate by rep
SELECT avg(IsWon::INT) FROM Opportunity WHERE IsClosed GROUP BY OwnerId
SELECT avg(IsWon::INT) FROM Opportunity GROUP BY OwnerId
--? What share of won revenue is renewals?
/*among*/ SELECT sum(Amount) FILTER ("Type"='Renewal')/sum(Amount) FROM Opportunity WHERE IsWon
--? won amount by quarter in 2024
SELECT sum(Amount) FROM Opportunity WHERE IsWon AND year(CloseDate)=2024 GROUP BY quarter(CloseDate)
--? Are trade show deals bigger than webinar deals?
/*among*/ SELECT avg(Amount) FROM Opportunity WHERE LeadSource IN ('Trade Show','Webinar') GROUP BY LeadSource
/*among*/ SELECT avg(Amount) FROM Opportunity WHERE IsWon AND LeadSource IN ('Trade Show','Webinar') GROUP BY LeadSource
--? Enterprise vs SMB, number of wins
/*among*/ SELECT count(*) FROM Opportunity JOIN SalesUser USING(OwnerId) WHERE IsWon AND Team__c IN ('Enterprise','SMB') GROUP BY Team__c
--? Top 5 customers by won revenue
SELECT AccountName FROM Opportunity JOIN Account USING(AccountId) WHERE IsWon GROUP BY 1 ORDER BY sum(Amount) DESC LIMIT 5
--? Which competitor do we lose to most?
/*first*/ SELECT Main_Competitor__c FROM Opportunity WHERE StageName='Closed Lost' AND Main_Competitor__c IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
--? How many open deals do we have? >> what are they worth?
SELECT sum(Amount) FROM Opportunity WHERE NOT IsClosed
--? Value of deals won this year >> by product
SELECT sum(Amount) FROM Opportunity WHERE IsWon AND year(CloseDate)=2025 GROUP BY Product_Line__c
--? Top 5 customers by won revenue >> in Germany only
SELECT AccountName FROM Opportunity JOIN Account USING(AccountId) WHERE IsWon AND BillingCountry='Germany' GROUP BY 1 ORDER BY sum(Amount) DESC LIMIT 5
--? How many calls did Luis make last week?
--? average discount on won deals
