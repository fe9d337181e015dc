-- today: 2024-08-05
-- weight: 3
CREATE TABLE cases AS WITH a AS (SELECT i, DATE '2022-07-01'+num(i,'d',0,761)::INT d, num(i,'dd',18,110)::INT n, rnd(i,'at')<.22 att, d+n>DATE '2024-07-31' op FROM range(1,2401) t(i)) SELECT year(d)||'-LT-'||lpad(i::VARCHAR,5,'0') caseNumber, d filedDate, CASE WHEN NOT op THEN d+n END dispositionDate, pick(i,'p',['Greystone Residential LLC','Parkline Apartments','County Housing Authority','Bell Property Group','Sunrise Rentals','Maple Court LP','Oakmont Holdings','Vista Homes Inc','R. Kowalski']) plaintiffName, pick(i,'z',[53204,53208,53212,53215,53218,53221,53225]) zipCode, pick(i,'j',['Alvarez','Brennan','Cho','Dupree']) judge, pick(i,'g',['Nonpayment','Nonpayment','Nonpayment','Lease Violation','Holdover','Nuisance']) grounds, num(i,'r',26,72)*25 monthlyRent, CASE WHEN grounds='Nonpayment' THEN num(i,'m',1,6) ELSE 0 END monthsBehind, monthlyRent*monthsBehind+num(i,'c',50,400) amountClaimed, att tenantHasAttorney, rnd(i,'la')<.81 landlordHasAttorney, rnd(i,'su')<.17 subsidizedUnit, CASE WHEN op THEN 'Pending' ELSE 'Closed' END caseStatus, CASE WHEN op THEN NULL WHEN att THEN pick(i,'o',['Settled','Dismissed','Judgment for Landlord','Judgment for Tenant']) ELSE pick(i,'o',['Default Judgment','Judgment for Landlord','Dismissed','Settled']) END outcome, CASE WHEN outcome IN ('Default Judgment','Judgment for Landlord') THEN round(amountClaimed*(.7+rnd(i,'ja')*.3),2) END judgmentAmount, coalesce(judgmentAmount>0 AND rnd(i,'w')<.6,false) writIssued, CASE WHEN NOT op THEN n END daysToDisposition FROM a ORDER BY d,i;
--? How many evictions were filed last month?
SELECT count(*) FROM cases WHERE filedDate>='2024-07-01'
--? pending cases by judge
SELECT count(*) FROM cases WHERE caseStatus='Pending' GROUP BY judge
--? Average amount claimed
SELECT avg(amountClaimed) FROM cases
--? filings in 53212 this year
SELECT count(*) FROM cases WHERE zipCode=53212 AND year(filedDate)=2024
--? How many cases did Greystone file in 2023?
SELECT count(*) FROM cases WHERE plaintiffName LIKE 'Greystone%' AND year(filedDate)=2023
--? What are the outcomes of closed cases?
SELECT count(*) FROM cases WHERE caseStatus='Closed' GROUP BY outcome
--? total judgment amount for Parkline
SELECT sum(judgmentAmount) FROM cases WHERE plaintiffName LIKE 'Parkline%'
--? How many cases did we close in June?
SELECT count(*) FROM cases WHERE strftime(dispositionDate,'%Y-%m')='2024-06'
--? median rent
SELECT median(monthlyRent) FROM cases
--? writs issued on subsidized units
SELECT count(*) FROM cases WHERE writIssued AND subsidizedUnit
--? How many tenants were more than 3 months behind?
SELECT count(*) FROM cases WHERE monthsBehind>3
--? Who takes renters to court most often?
/*first*/ SELECT plaintiffName FROM cases GROUP BY 1 ORDER BY count(*) DESC
--? how many got thrown out by the court
SELECT count(*) FROM cases WHERE outcome='Dismissed'
--? What percent of tenants have a lawyer?
/*among*/ SELECT avg(tenantHasAttorney::INT) FROM cases
--? default judgment rate by judge
SELECT avg((outcome='Default Judgment')::INT) FROM cases GROUP BY judge
SELECT count(*) FILTER (outcome='Default Judgment')/count(*) FROM cases GROUP BY judge
--? Share of filings for nonpayment this year
/*among*/ SELECT avg((grounds='Nonpayment')::INT) FROM cases WHERE year(filedDate)=2024
--? What share of the money claimed is Bell Property Group's?
/*among*/ SELECT sum(amountClaimed) FILTER (plaintiffName LIKE 'Bell%')/sum(amountClaimed) FROM cases
--? filings per quarter
SELECT count(*) FROM cases GROUP BY year(filedDate),quarter(filedDate)
--? July filings compared with July last year
/*among*/ SELECT count(*) FROM cases WHERE month(filedDate)=7 AND year(filedDate)>2022 GROUP BY year(filedDate)
--? Do cases take longer when the tenant has an attorney?
/*among*/ SELECT avg(daysToDisposition) FROM cases GROUP BY tenantHasAttorney
--? average rent by year
SELECT avg(monthlyRent) FROM cases GROUP BY year(filedDate)
--? Top 3 zip codes for filings
SELECT zipCode FROM cases GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? Which judge is quickest?
/*first*/ SELECT judge FROM cases GROUP BY 1 ORDER BY avg(daysToDisposition)
--? which case had the biggest judgment
/*first*/ SELECT caseNumber FROM cases ORDER BY judgmentAmount DESC NULLS LAST
--? Which landlord has the highest average claim?
/*first*/ SELECT plaintiffName FROM cases GROUP BY 1 ORDER BY avg(amountClaimed) DESC
--? How many evictions were filed last month? >> by grounds
SELECT count(*) FROM cases WHERE filedDate>='2024-07-01' GROUP BY grounds
--? How many cases did Greystone file in 2023? >> and this year?
SELECT count(*) FROM cases WHERE plaintiffName LIKE 'Greystone%' AND year(filedDate)=2024
--? pending cases by judge >> how many altogether
SELECT count(*) FROM cases WHERE caseStatus='Pending'
--? How many of the households had children?
--? what share of judgments were appealed
