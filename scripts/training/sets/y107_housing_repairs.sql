-- today: 2025-05-06
-- weight: 3
CREATE TABLE Homes AS SELECT 'H'||(1000+i) PropRef, (1+i//8)||' '||['Acacia Road','Brook Close','Chapel Walk','Dover Way','Exeter Street','Fern Grove','Gable Lane','Hazel Drive'][1+i%8] AS Address, ['Millfield','Oakridge','Canalside','Millfield','Priory Park','Oakridge','Larkhill','Canalside'][1+i%8] AS Estate, pick(i,'t',['Flat','House','Maisonette','Bungalow']) AS DwellingType, num(i,'b',1,4) AS Bedrooms, num(i,'y',1935,2015) AS YearBuilt, pick(i,'p',['C','D','B','E']) AS EPCBand FROM range(420) t(i);
CREATE TABLE Contractors AS SELECT 'C'||i ContractorCode, ['Direct Works','Brennan Building','Swift Maintenance','Trident Services','Keyline Repairs'][i] AS ContractorName, [0,45,60,55,40][i] AS CallOutFee FROM range(1,6) t(i);
CREATE TABLE Repairs AS SELECT 880000+i JobNo, 'H'||(1000+num(i,'h',0,419)) PropRef, 'C'||pick(i,'c',[1,2,3,4,5]) ContractorCode, pick(i,'t',['Plumbing','Heating','Electrical','Joinery','Damp & Mould','Roofing','Glazing']) AS Trade, pick(i,'p',['3 - Routine','2 - Urgent','1 - Emergency']) AS Priority, DATE '2023-04-01'+num(i,'d',0,762)::INT AS RaisedDate, RaisedDate+[1,7,28][left(Priority,1)::INT] AS TargetDate, CASE WHEN rnd(i,'o')>.03 AND RaisedDate+((TargetDate-RaisedDate)*rnd(i,'k')*1.3)::INT<DATE '2025-05-04' THEN RaisedDate+((TargetDate-RaisedDate)*rnd(i,'k')*1.3)::INT END AS CompletedDate, CASE WHEN CompletedDate IS NOT NULL THEN 'Completed' WHEN RaisedDate<'2025-03-01' THEN 'Cancelled' ELSE 'Outstanding' END AS JobStatus, num(i,'e',6,60)*CASE WHEN Trade='Roofing' THEN 30 ELSE 10 END AS EstCost, CASE WHEN CompletedDate IS NOT NULL THEN round(EstCost*(.7+.8*rnd(i,'a')),2) END AS ActualCost, CASE WHEN CompletedDate IS NOT NULL THEN (rnd(i,'f')<.8)::INT END AS FirstTimeFix, CASE WHEN CompletedDate IS NOT NULL AND rnd(i,'q')<.5 THEN pick(i,'s',[5,4,3,2,1]) END AS TenantRating FROM range(2400) t(i);
--? How many repairs were raised last month?
SELECT count(*) FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode) WHERE strftime(RaisedDate,'%Y-%m')='2025-04'
--? repair spend in 2024
SELECT sum(ActualCost) FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode) WHERE year(RaisedDate)=2024
SELECT sum(ActualCost) FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode) WHERE year(CompletedDate)=2024
--? Outstanding jobs by trade
SELECT count(*) FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode) WHERE JobStatus='Outstanding' GROUP BY Trade
--? How many homes do we have in Millfield?
SELECT count(*) FROM Homes WHERE Estate='Millfield'
--? average cost of a roofing job
SELECT avg(ActualCost) FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode) WHERE Trade='Roofing'
--? emergency repairs this year
SELECT count(*) FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode) WHERE Priority='1 - Emergency' AND year(RaisedDate)=2025
SELECT count(*) FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode) WHERE Priority='1 - Emergency' AND year(RaisedDate)=2025 AND JobStatus<>'Cancelled'
--? What have we spent with Swift?
SELECT sum(ActualCost) FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode) WHERE ContractorName='Swift Maintenance'
--? Tenant rating by contractor
SELECT avg(TenantRating) FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode) GROUP BY ContractorName
--? How many damp and mould jobs in flats?
SELECT count(*) FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode) WHERE Trade LIKE 'Damp%' AND DwellingType='Flat'
SELECT count(*) FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode) WHERE Trade LIKE 'Damp%' AND DwellingType='Flat' AND JobStatus<>'Cancelled'
--? jobs completed in March
SELECT count(*) FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode) WHERE strftime(CompletedDate,'%Y-%m')='2025-03'
--? Spend by estate
SELECT sum(ActualCost) FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode) GROUP BY Estate
--? How long do residents wait to get things mended?
SELECT avg(CompletedDate-RaisedDate) FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode)
--? Which property is our biggest money pit?
/*first*/ SELECT Address FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode) GROUP BY Address ORDER BY sum(ActualCost) DESC LIMIT 1
/*first*/ SELECT PropRef FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode) GROUP BY PropRef ORDER BY sum(ActualCost) DESC LIMIT 1
--? first time fix rate
/*among*/ SELECT avg(FirstTimeFix) FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode)
--? What percent of completed jobs met their target date?
/*among*/ SELECT (SELECT count(*) FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode) WHERE JobStatus='Completed' AND CompletedDate<=TargetDate)/(SELECT count(*) FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode) WHERE JobStatus='Completed')
--? Heating share of spend
/*among*/ SELECT (SELECT sum(ActualCost) FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode) WHERE Trade='Heating')/(SELECT sum(ActualCost) FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode))
--? What proportion of jobs get cancelled?
/*among*/ SELECT (SELECT count(*) FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode) WHERE JobStatus='Cancelled')/(SELECT count(*) FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode))
--? repairs raised per month in 2024
SELECT count(*) FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode) WHERE year(RaisedDate)=2024 GROUP BY date_trunc('month',RaisedDate)
SELECT count(*) FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode) WHERE year(RaisedDate)=2024 AND JobStatus<>'Cancelled' GROUP BY date_trunc('month',RaisedDate)
--? Is Brennan dearer per job than Trident?
/*among*/ SELECT (SELECT avg(ActualCost) FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode) WHERE ContractorName='Brennan Building'), (SELECT avg(ActualCost) FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode) WHERE ContractorName='Trident Services')
/*among*/ SELECT (SELECT avg(ActualCost) FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode) WHERE ContractorName='Brennan Building')-(SELECT avg(ActualCost) FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode) WHERE ContractorName='Trident Services')
--? Q1 spend this year vs last year
/*among*/ SELECT (SELECT sum(ActualCost) FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode) WHERE year(RaisedDate)=2025 AND quarter(RaisedDate)=1), (SELECT sum(ActualCost) FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode) WHERE year(RaisedDate)=2024 AND quarter(RaisedDate)=1)
/*among*/ SELECT (SELECT sum(ActualCost) FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode) WHERE year(RaisedDate)=2025 AND quarter(RaisedDate)=1)-(SELECT sum(ActualCost) FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode) WHERE year(RaisedDate)=2024 AND quarter(RaisedDate)=1)
/*among*/ SELECT (SELECT sum(ActualCost) FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode) WHERE year(RaisedDate)=2025 AND quarter(RaisedDate)=1)/(SELECT sum(ActualCost) FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode) WHERE year(RaisedDate)=2024 AND quarter(RaisedDate)=1)-1
/*among*/ SELECT (SELECT sum(ActualCost) FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode) WHERE year(CompletedDate)=2025 AND quarter(CompletedDate)=1), (SELECT sum(ActualCost) FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode) WHERE year(CompletedDate)=2024 AND quarter(CompletedDate)=1)
/*among*/ SELECT (SELECT sum(ActualCost) FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode) WHERE year(CompletedDate)=2025 AND quarter(CompletedDate)=1)-(SELECT sum(ActualCost) FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode) WHERE year(CompletedDate)=2024 AND quarter(CompletedDate)=1)
/*among*/ SELECT (SELECT sum(ActualCost) FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode) WHERE year(CompletedDate)=2025 AND quarter(CompletedDate)=1)/(SELECT sum(ActualCost) FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode) WHERE year(CompletedDate)=2024 AND quarter(CompletedDate)=1)-1
--? estimated vs actual cost on completed jobs
/*among*/ SELECT sum(EstCost),sum(ActualCost) FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode) WHERE JobStatus='Completed'
/*among*/ SELECT sum(ActualCost)-sum(EstCost) FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode) WHERE JobStatus='Completed'
/*among*/ SELECT avg(EstCost),avg(ActualCost) FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode) WHERE JobStatus='Completed'
/*among*/ SELECT sum(ActualCost)/sum(EstCost)-1 FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode) WHERE JobStatus='Completed'
--? Which estate has the most repairs?
/*first*/ SELECT Estate FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode) GROUP BY Estate ORDER BY count(*) DESC LIMIT 1
--? top 3 trades by spend
SELECT Trade FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode) GROUP BY Trade ORDER BY sum(ActualCost) DESC LIMIT 3
--? Which contractor has the worst first time fix rate?
/*first*/ SELECT ContractorName FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode) GROUP BY ContractorName ORDER BY avg(FirstTimeFix) LIMIT 1
--? five most expensive jobs
SELECT JobNo FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode) ORDER BY ActualCost DESC LIMIT 5
--? How many repairs were raised last month? >> by priority
SELECT count(*) FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode) WHERE strftime(RaisedDate,'%Y-%m')='2025-04' GROUP BY Priority
--? average cost of a roofing job >> and plumbing?
SELECT avg(ActualCost) FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode) WHERE Trade='Plumbing'
--? What have we spent with Swift? >> only in Oakridge
SELECT sum(ActualCost) FROM Repairs JOIN Homes USING(PropRef) JOIN Contractors USING(ContractorCode) WHERE ContractorName='Swift Maintenance' AND Estate='Oakridge'
--? How many tenants are in arrears?
--? How many homes have an overdue gas safety certificate?
