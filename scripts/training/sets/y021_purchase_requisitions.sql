-- today: 2024-11-05
-- weight: 3
CREATE TABLE units AS FROM (VALUES ('BU10','Research','Science',900000),('BU20','Facilities','Operations',750000),('BU30','Marketing','Commercial',400000),('BU40','Clinical Trials','Science',520000),('BU50','Legal','Corporate',300000)) t(unitCode,unitName,division,annualBudget);
CREATE TABLE vendors AS SELECT 'V'||(100+i) vendorId, ['Abbot Labware','Brightline Print','Corvus Systems','Delta Freight','Elmwood Advisory','Fjord Chemicals','Gantry Build','Helix Software','Ionic Gases','Jasper Office'][i] vendorName, pick(i,'c',['Ireland','Germany','France']) vendorCountry, i%3<>0 isPreferred FROM range(1,11) t(i);
CREATE TABLE reqs AS SELECT 'PR-'||(8000+i) reqNumber, DATE '2023-01-01'+num(i,'d',0,669)::INT submittedAt, pick(i,'u',['BU10','BU20','BU40','BU30','BU50']) unitCode, 'V'||(101+floor(rnd(i,'v')**1.3*10)::INT) vendorId, pick(i,'r',['Niamh Burke','Tom Healy','Ivo Petrov','Sara Klein','Luc Moreau','Orla Dunne']) requestedBy, pick(i,'c',['Consumables','Software','Services','Equipment','Repairs']) spendCategory, num(i,'q',1,20) quantity, round(8+rnd(i,'p')**3*900,2) unitPrice, round(quantity*unitPrice,2) requestedTotal, rnd(i,'g')<.17 isUrgent, CASE WHEN submittedAt>'2024-10-14' THEN 'pendingApproval' WHEN rnd(i,'s')<.11 THEN 'denied' WHEN rnd(i,'s')<.16 THEN 'withdrawn' ELSE 'approved' END state, CASE WHEN state='approved' THEN num(i,'a',0,CASE WHEN isUrgent THEN 4 ELSE 15 END) END daysToApprove, submittedAt+daysToApprove::INT approvedAt, CASE WHEN state='approved' AND rnd(i,'po')<.92 THEN 'PO'||(41000+i) END poNumber FROM range(1,1501) t(i);
--? How many requisitions are waiting for approval?
SELECT count(*) FROM reqs WHERE state='pendingApproval'
--? total requested last month
SELECT sum(requestedTotal) FROM reqs WHERE submittedAt>='2024-10-01'
--? Approved value by unit
SELECT sum(requestedTotal) FROM reqs WHERE state='approved' GROUP BY unitCode
--? average days to approve
SELECT avg(daysToApprove) FROM reqs
--? How many urgent requests came from Facilities?
SELECT count(*) FROM reqs WHERE isUrgent AND unitCode='BU20'
--? value requested from Helix Software this year
SELECT sum(requestedTotal) FROM reqs WHERE vendorId='V108' AND year(submittedAt)=2024
--? What's Marketing's annual budget?
SELECT annualBudget FROM units WHERE unitName='Marketing'
--? number of requisitions by category
SELECT count(*) FROM reqs GROUP BY spendCategory
--? How many approved requisitions have no PO?
SELECT count(*) FROM reqs WHERE state='approved' AND poNumber IS NULL
--? how many preferred vendors do we have
SELECT count(*) FROM vendors WHERE isPreferred
--? How many did Tom submit in 2023?
SELECT count(*) FROM reqs WHERE requestedBy='Tom Healy' AND year(submittedAt)=2023
--? How many got knocked back?
SELECT count(*) FROM reqs WHERE state='denied'
--? how long does sign-off take on rush jobs?
SELECT avg(daysToApprove) FROM reqs WHERE isUrgent
--? What's our approval rate?
/*among*/ SELECT avg((state='approved')::INT) FROM reqs
/*among*/ SELECT avg((state='approved')::INT) FROM reqs WHERE state IN ('approved','denied')
/*among*/ SELECT avg((state='approved')::INT) FROM reqs WHERE state<>'pendingApproval'
--? share of requested value going to preferred vendors
/*among*/ SELECT sum(requestedTotal) FILTER(isPreferred)/sum(requestedTotal) FROM reqs JOIN vendors USING(vendorId)
--? percent urgent by division
SELECT avg(isUrgent::INT) FROM reqs JOIN units USING(unitCode) GROUP BY division
--? What proportion of requisitions are over 5000?
/*among*/ SELECT avg((requestedTotal>5000)::INT) FROM reqs
--? requisitions submitted each month this year
SELECT count(*) FROM reqs WHERE year(submittedAt)=2024 GROUP BY month(submittedAt)
--? Are approvals faster this year than last year?
/*among*/ SELECT avg(daysToApprove) FROM reqs GROUP BY year(submittedAt)
/*among*/ SELECT avg(daysToApprove) FROM reqs WHERE state='approved' GROUP BY year(approvedAt)
--? Research vs Clinical Trials requested value
/*among*/ SELECT sum(requestedTotal) FROM reqs WHERE unitCode IN ('BU10','BU40') GROUP BY unitCode
--? equipment requested value by quarter
SELECT sum(requestedTotal) FROM reqs WHERE spendCategory='Equipment' GROUP BY date_trunc('quarter',submittedAt)
--? Top 3 vendors by approved value
SELECT vendorName FROM reqs JOIN vendors USING(vendorId) WHERE state='approved' GROUP BY 1 ORDER BY sum(requestedTotal) DESC LIMIT 3
--? who raises the most requisitions
/*first*/ SELECT requestedBy FROM reqs GROUP BY 1 ORDER BY count(*) DESC
--? Which unit waits longest for approval?
/*first*/ SELECT unitName FROM reqs JOIN units USING(unitCode) GROUP BY 1 ORDER BY avg(daysToApprove) DESC
--? biggest pending requisition
/*first*/ SELECT reqNumber FROM reqs WHERE state='pendingApproval' ORDER BY requestedTotal DESC
--? total requested last month >> by category
SELECT sum(requestedTotal) FROM reqs WHERE submittedAt>='2024-10-01' GROUP BY spendCategory
--? How many urgent requests came from Facilities? >> and Legal?
SELECT count(*) FROM reqs WHERE isUrgent AND unitCode='BU50'
--? Top 3 vendors by approved value >> for consumables only
SELECT vendorName FROM reqs JOIN vendors USING(vendorId) WHERE state='approved' AND spendCategory='Consumables' GROUP BY 1 ORDER BY sum(requestedTotal) DESC LIMIT 3
--? Which vendor delivers late most often?
--? how much has been invoiced against these POs
