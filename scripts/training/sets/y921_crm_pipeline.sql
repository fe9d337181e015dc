-- today: 2024-10-02
-- weight: 3
-- offers: false
CREATE TABLE reps AS FROM (VALUES (1,'Nora Hale','North',900000),(2,'Ben Cruz','North',750000),(3,'Ivy Chen','South',800000),(4,'Raj Patel','South',650000),(5,'Tess Moor','Central',500000)) t(ownerId,ownerName,salesOffice,annualQuota);
CREATE TABLE companies AS SELECT i companyId,['Apex','Boreal','Crest','Dyna','Echo','Flint'][i%6+1]||[' Corp',' Group',' Ltd',' Partners'][i//6+1] companyName,pick(i,'s',['Retail','Medical','Finance','Telecom']) sector FROM range(24) t(i);
CREATE TABLE offerings AS FROM (VALUES (1,'Core',8000),(2,'Insight',15000),(3,'Shield',24000)) t(skuId,skuName,listPrice);
CREATE TABLE opportunities AS SELECT 'OP'||i oppId,pick(i,'o',[1,2,3,4,5]) ownerId,num(i,'c',0,23) companyId,pick(i,'k',[1,2,3]) skuId,pick(i,'l',['Website','Partner','Trade Show','Cold Call']) leadSource,pick(i,'s',['Closed Won','Closed Lost','Proposal','Negotiation']) stageName,DATE '2023-01-01'+num(i,'d',0,545)::INT createdDate,CASE WHEN stageName LIKE 'Closed%' THEN num(i,'y',10,92) END cycleDays,createdDate+cycleDays::INT closeDate,skuId*num(i,'a',5000,9000) amount,num(i,'p',0,25) discountPct,CASE WHEN stageName='Closed Lost' THEN pick(i,'r',['Price','Competitor','No budget']) END lossReason,num(i,'t',1,14) touchCount FROM range(900) t(i);
--? How many deals did we win this year?
SELECT count(*) FROM opportunities WHERE stageName='Closed Won' AND year(closeDate)=2024
--? deals by stage
SELECT count(*) FROM opportunities GROUP BY stageName
--? Won value by rep
SELECT sum(amount) FROM opportunities WHERE stageName='Closed Won' GROUP BY ownerId
--? average discount on Shield
SELECT avg(discountPct) FROM opportunities WHERE skuId=3
--? What's Ivy's target?
SELECT annualQuota FROM reps WHERE ownerId=3
--? number of deals by industry
SELECT count(*) FROM opportunities NATURAL JOIN companies GROUP BY sector
--? How many did we lose on price?
SELECT count(*) FROM opportunities WHERE lossReason='Price'
--? value of deals in negotiation
SELECT sum(amount) FROM opportunities WHERE stageName='Negotiation'
--? How much is still in play?
SELECT sum(amount) FROM opportunities WHERE closeDate IS NULL
--? how long does it take to get a signature?
SELECT avg(cycleDays) FROM opportunities WHERE stageName='Closed Won'
SELECT avg(cycleDays) FROM opportunities
--? What were our bookings in 2023?
SELECT sum(amount) FROM opportunities WHERE stageName='Closed Won' AND year(closeDate)=2023
--? Why do prospects walk away most often?
/*first*/ SELECT lossReason FROM opportunities WHERE lossReason IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
--? win rate
/*among*/ SELECT avg((stageName='Closed Won')::INT) FROM opportunities WHERE closeDate IS NOT NULL
/*among*/ SELECT avg((stageName='Closed Won')::INT) FROM opportunities
--? What share of deals come from partners?
/*among*/ SELECT avg((leadSource='Partner')::INT) FROM opportunities
--? percent of won value from Core
/*among*/ SELECT sum(amount*(skuId=1)::INT)/sum(amount) FROM opportunities WHERE stageName='Closed Won'
--? deals created per month in 2023
SELECT count(*) FROM opportunities WHERE year(createdDate)=2023 GROUP BY month(createdDate)
--? North vs South won value
/*among*/ SELECT sum(amount) FROM opportunities NATURAL JOIN reps WHERE stageName='Closed Won' AND ownerId<5 GROUP BY salesOffice
--? Are website deals bigger than trade show deals?
/*among*/ SELECT avg(amount) FROM opportunities WHERE leadSource IN ('Website','Trade Show') GROUP BY leadSource
--? top 5 customers by won value
SELECT companyName FROM opportunities NATURAL JOIN companies WHERE stageName='Closed Won' GROUP BY 1 ORDER BY sum(amount) DESC LIMIT 5
--? Who gives the biggest discounts on average?
/*first*/ SELECT ownerName FROM opportunities NATURAL JOIN reps GROUP BY 1 ORDER BY avg(discountPct) DESC
--? deals by stage >> just Ben's
SELECT count(*) FROM opportunities WHERE ownerId=2 GROUP BY stageName
--? average discount on Shield >> and Insight?
SELECT avg(discountPct) FROM opportunities WHERE skuId=2
--? value of deals in negotiation >> by product
SELECT sum(amount) FROM opportunities WHERE stageName='Negotiation' GROUP BY skuId
--? How much commission did Nora earn?
--? renewal rate by product
