-- today: 2024-12-04
-- offers: false
CREATE TABLE FeeEarners AS FROM (VALUES ('FE1','Margaret Doyle','Partner',420),('FE2','Rahul Mehta','Partner',390),('FE3','Sophie Lang','Associate',260),('FE4','James Whitlock','Associate',240),('FE5','Nia Campbell','Associate',275),('FE6','Peter Olsen','Trainee',130),('FE7','Aisha Noor','Paralegal',110)) t(earnerId,earnerName,position,hourlyRate);
CREATE TABLE Matters AS SELECT 'M'||(1000+i) AS matterId, pick(i,'c',['Brightwell Homes','Castor Foods','Denholm Estates','Eastgate Motors','Fenwick Trust','Garrow Marine','Holt & Sons','Ivory Labs','Juniper Care','Kestrel Media','Lomax Steel','Northway Bank']) AS clientName, pick(i,'a',['Property','Litigation','Employment','Corporate','Tax']) AS practiceArea, DATE '2022-01-10'+num(i,'o',0,350)::INT AS openedOn, CASE WHEN rnd(i,'s')<0.6 THEN 'Open' ELSE 'Closed' END AS matterStatus, num(i,'b',4,20)*1000 AS feeEstimate FROM range(1,91) t(i);
CREATE TABLE TimeEntries AS SELECT i AS entryId, DATE '2023-01-02'+num(i,'d',0,697)::INT AS workDate, 'M'||(1000+num(i,'m',1,90)) AS matterId, pick(i,'e',['FE3','FE5','FE4','FE1','FE7','FE2','FE6']) AS earnerId, pick(i,'a',['Drafting','Client meeting','Research','Court','Travel']) AS activity, num(i,'h',2,55)/10 AS hours, rnd(i,'b')<0.83 AS billable, CASE WHEN billable THEN round(hours*[420,390,260,240,275,130,110][right(earnerId,1)::INT],2) ELSE 0 END AS feeValue, CASE WHEN NOT billable THEN NULL ELSE pick(i,'s',['Invoiced','Invoiced','Unbilled','Written off']) END AS billingStatus FROM range(1,1901) t(i);
--? How many open matters do we have?
SELECT count(*) FROM Matters WHERE matterStatus='Open'
--? Billable hours by person this year
SELECT sum(hours) FROM TimeEntries WHERE billable AND year(workDate)=2024 GROUP BY earnerId
--? What's Sophie's rate?
SELECT hourlyRate FROM FeeEarners WHERE earnerName='Sophie Lang'
--? Fees by practice area
SELECT sum(feeValue) FROM TimeEntries JOIN Matters USING(matterId) GROUP BY practiceArea
--? Hours on Castor Foods last month
SELECT sum(hours) FROM TimeEntries JOIN Matters USING(matterId) WHERE clientName='Castor Foods' AND workDate>='2024-11-01'
--? How much did we write off in 2023?
SELECT sum(feeValue) FROM TimeEntries WHERE billingStatus='Written off' AND year(workDate)=2023
--? Who is the client on M1042?
SELECT clientName FROM Matters WHERE matterId='M1042'
--? Average estimate on a litigation matter
SELECT avg(feeEstimate) FROM Matters WHERE practiceArea='Litigation'
--? How much work have we still to bill, in money?
SELECT sum(feeValue) FROM TimeEntries WHERE billingStatus='Unbilled'
--? Who works hardest?
/*first*/ SELECT earnerName FROM TimeEntries JOIN FeeEarners USING(earnerId) GROUP BY 1 ORDER BY sum(hours) DESC
--? How long have the partners spent in court this year?
SELECT sum(hours) FROM TimeEntries JOIN FeeEarners USING(earnerId) WHERE position='Partner' AND activity='Court' AND year(workDate)=2024
--? Who's our cheapest person?
/*first*/ SELECT earnerName FROM FeeEarners ORDER BY hourlyRate
--? How many matters have gone over the estimate?
SELECT count(*) FROM Matters JOIN (SELECT matterId,sum(feeValue) f FROM TimeEntries GROUP BY 1) USING(matterId) WHERE f>feeEstimate
--? How much time did we record that we can't charge for?
SELECT sum(hours) FROM TimeEntries WHERE NOT billable
--? What percentage of our hours are billable?
/*among*/ SELECT sum(hours) FILTER (billable)/sum(hours) FROM TimeEntries
--? What share of fees comes from Brightwell?
/*among*/ SELECT sum(feeValue) FILTER (clientName='Brightwell Homes')/sum(feeValue) FROM TimeEntries JOIN Matters USING(matterId)
--? Fees per hour worked, by practice area
SELECT sum(feeValue)/sum(hours) FROM TimeEntries JOIN Matters USING(matterId) GROUP BY practiceArea
--? What proportion of matters are closed?
/*among*/ SELECT avg((matterStatus='Closed')::INT) FROM Matters
--? Margaret v Rahul on fees this year
/*among*/ SELECT sum(feeValue) FROM TimeEntries WHERE earnerId IN ('FE1','FE2') AND year(workDate)=2024 GROUP BY earnerId
--? Were hours up in November on October?
/*among*/ SELECT sum(hours) FROM TimeEntries WHERE workDate>='2024-10-01' GROUP BY month(workDate)
--? Do we spend more time on research or drafting?
/*among*/ SELECT sum(hours) FROM TimeEntries WHERE activity IN ('Research','Drafting') GROUP BY activity
--? Five biggest clients by fees
SELECT clientName FROM TimeEntries JOIN Matters USING(matterId) GROUP BY 1 ORDER BY sum(feeValue) DESC LIMIT 5
--? Which matter has eaten the most hours?
/*first*/ SELECT matterId FROM TimeEntries GROUP BY 1 ORDER BY sum(hours) DESC
--? Who has had the most fees written off?
/*first*/ SELECT earnerName FROM TimeEntries JOIN FeeEarners USING(earnerId) WHERE billingStatus='Written off' GROUP BY 1 ORDER BY sum(feeValue) DESC
--? Fees by quarter
SELECT sum(feeValue) FROM TimeEntries GROUP BY year(workDate),quarter(workDate)
--? Hours on employment matters this year >> And last year?
SELECT sum(hours) FROM TimeEntries JOIN Matters USING(matterId) WHERE practiceArea='Employment' AND year(workDate)=2023
--? Matters by practice area >> Only the open ones
SELECT count(*) FROM Matters WHERE matterStatus='Open' GROUP BY practiceArea
--? Total unbilled fees >> Which client has the most?
/*first*/ SELECT clientName FROM TimeEntries JOIN Matters USING(matterId) WHERE billingStatus='Unbilled' GROUP BY 1 ORDER BY sum(feeValue) DESC
--? How many cases did we win?
--? Which clients are slowest to pay?
