-- today: 2024-12-02
CREATE TABLE reps AS FROM (VALUES (1,'Jordan Blake','East',900000),(2,'Mia Santos','East',850000),(3,'Noah Fried','West',800000),(4,'Olivia Chu','West',750000),(5,'Pete Larsen','Central',600000),(6,'Rosa Marin','Central',650000)) t(repId,repName,territory,annualQuota);
CREATE TABLE accounts AS SELECT i+1 AS accountId, ['Nova','Orbit','Prism','Quartz','Ridge','Summit','Terra','Union','Vertex','Willow'][1+i%10]||' '||['Corp','Inc','Group','Industries','Co'][1+i//10] AS accountName, pick(i,'i',['Software','Manufacturing','Banking','Retail','Energy']) AS industry, num(i,'e',20,6000) AS employeeCount FROM range(50) t(i);
CREATE TABLE deals AS SELECT 'D-'||(2000+i) AS dealId, num(i,'a',1,50) AS accountId, pick(i,'r',[1,2,3,4,5,6]) AS repId, pick(i,'p',['Analytics Suite','Core Platform','Security Add-on']) AS product, pick(i,'s',['Website','Referral','Cold Call','Trade Show','Partner']) AS leadSource, DATE '2023-01-02'+num(i,'d',0,697)::INT AS createdDate, CASE WHEN createdDate+num(i,'c',14,150)::INT<='2024-11-30' THEN createdDate+num(i,'c',14,150)::INT END AS closedDate, CASE WHEN closedDate IS NULL THEN pick(i,'st',['Qualification','Proposal','Negotiation']) WHEN rnd(i,'w')<(CASE leadSource WHEN 'Referral' THEN 0.55 ELSE 0.36 END) THEN 'Closed Won' ELSE 'Closed Lost' END AS stage, num(i,'v',300,6000)*10 AS dealValue, CASE stage WHEN 'Closed Won' THEN 100 WHEN 'Closed Lost' THEN 0 WHEN 'Proposal' THEN 50 WHEN 'Negotiation' THEN 75 ELSE 20 END AS probability, CASE WHEN stage='Closed Lost' THEN pick(i,'l',['Price','Competitor','No budget','Missing feature']) END AS lostReason FROM range(1,1201) t(i);
--? How many deals did we win last month?
SELECT count(*) FROM deals WHERE stage='Closed Won' AND closedDate>='2024-11-01'
--? deal value by stage
SELECT sum(dealValue) FROM deals GROUP BY stage
--? What's our average deal size?
SELECT avg(dealValue) FROM deals
SELECT avg(dealValue) FROM deals WHERE stage='Closed Won'
--? won revenue by territory this year
SELECT sum(dealValue) FROM deals JOIN reps USING(repId) WHERE stage='Closed Won' AND year(closedDate)=2024 GROUP BY territory
--? How many deals are in negotiation?
SELECT count(*) FROM deals WHERE stage='Negotiation'
--? new deals created in October
SELECT count(*) FROM deals WHERE createdDate BETWEEN '2024-10-01' AND '2024-10-31'
SELECT dealId FROM deals WHERE createdDate BETWEEN '2024-10-01' AND '2024-10-31'
--? number of deals with banking accounts
SELECT count(*) FROM deals JOIN accounts USING(accountId) WHERE industry='Banking'
--? How much is in the pipeline?
SELECT sum(dealValue) FROM deals WHERE closedDate IS NULL
--? how long is our sales cycle?
SELECT avg(closedDate-createdDate) FROM deals
SELECT avg(closedDate-createdDate) FROM deals WHERE stage='Closed Won'
SELECT median(closedDate-createdDate) FROM deals
SELECT median(closedDate-createdDate) FROM deals WHERE stage='Closed Won'
--? Why do deals fall through?
SELECT count(*) FROM deals WHERE stage='Closed Lost' GROUP BY lostReason
/*first*/ SELECT lostReason FROM deals WHERE stage='Closed Lost' GROUP BY 1 ORDER BY count(*) DESC
--? Who's our star salesperson?
/*first*/ SELECT repName FROM deals JOIN reps USING(repId) WHERE stage='Closed Won' GROUP BY 1 ORDER BY sum(dealValue) DESC
--? what's Mia's target for the year?
SELECT annualQuota FROM reps WHERE repId=2
--? What's our win rate?
/*among*/ SELECT count(*) FILTER (stage='Closed Won')/count(*) FROM deals
/*among*/ SELECT count(*) FILTER (stage='Closed Won')/count(closedDate) FROM deals
--? win rate by lead source
SELECT count(*) FILTER (stage='Closed Won')/count(*) FROM deals GROUP BY leadSource
SELECT count(*) FILTER (stage='Closed Won')/count(closedDate) FROM deals GROUP BY leadSource
--? What share of won revenue is Core Platform?
/*among*/ SELECT sum(dealValue) FILTER (product='Core Platform')/sum(dealValue) FROM deals WHERE stage='Closed Won'
--? won revenue by quarter in 2024
SELECT sum(dealValue) FROM deals WHERE stage='Closed Won' AND year(closedDate)=2024 GROUP BY quarter(closedDate)
--? Has Noah won more deals than Olivia?
/*among*/ SELECT count(*) FROM deals WHERE stage='Closed Won' AND repId IN (3,4) GROUP BY repId
--? lost deals October vs November
/*among*/ SELECT count(*) FROM deals WHERE stage='Closed Lost' AND closedDate>='2024-10-01' GROUP BY month(closedDate)
/*among*/ SELECT sum(dealValue) FROM deals WHERE stage='Closed Lost' AND closedDate>='2024-10-01' GROUP BY month(closedDate)
--? Top 5 accounts by won value
SELECT accountName, sum(dealValue) FROM deals JOIN accounts USING(accountId) WHERE stage='Closed Won' GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? Which industry has the highest average deal value?
/*first*/ SELECT industry FROM deals JOIN accounts USING(accountId) GROUP BY 1 ORDER BY avg(dealValue) DESC
/*first*/ SELECT industry FROM deals JOIN accounts USING(accountId) WHERE stage='Closed Won' GROUP BY 1 ORDER BY avg(dealValue) DESC
--? How many deals did we win last month? >> and lose?
SELECT count(*) FROM deals WHERE stage='Closed Lost' AND closedDate>='2024-11-01'
--? How many deals are in negotiation? >> by rep
SELECT count(*) FROM deals WHERE stage='Negotiation' GROUP BY repId
--? won revenue by territory this year >> what about 2023?
SELECT sum(dealValue) FROM deals JOIN reps USING(repId) WHERE stage='Closed Won' AND year(closedDate)=2023 GROUP BY territory
--? How many demos did Jordan give last month?
--? average discount on won deals
