-- today: 2025-09-04
-- weight: 3
CREATE TABLE cost_centres AS FROM (VALUES ('CC110','Engineering','Operations','Helen Marsh',620000),('CC120','Facilities','Operations','Tom Adeyemi',380000),('CC210','Marketing','Commercial','Ines Duarte',290000),('CC220','Sales','Commercial','Greg Novak',240000),('CC310','IT','Corporate','Wen Zhao',260000),('CC320','Legal','Corporate','Ruth Klein',210000)) t(costCentreCode,costCentreName,division,budgetHolder,annualBudget);
CREATE TABLE vendors AS SELECT 'V'||(100+i) AS vendorId, ['Alder Supplies','Bytewise','Corex Industrial','Dunmore Group','Elm Office','Fathom Consulting','Gridline','Harper Services','Ionic Systems','Jarvis Trade'][i] AS vendorName, ['UK','Ireland','UK','Germany','UK','UK','Netherlands','UK','Germany','UK'][i] AS country, i IN (1,2,3,5,8) AS isPreferred, [30,30,60,45,30,14,60,30,45,30][i] AS paymentTermsDays FROM range(1,11) t(i);
CREATE TABLE requisitions AS SELECT 'PR'||(70000+i) AS reqNumber, DATE '2024-01-02'+(i*607//1500)::INT AS submittedDate, pick(i,'r',['Amy Cole','Ben Farah','Carla Ruiz','Dev Patel','Erin Walsh','Femi Ojo','Gus Lind','Hana Sato']) AS requester, pick(i,'c',['CC110','CC120','CC210','CC310','CC220','CC320']) AS costCentreCode, 'V'||(100+pick(i,'v',[3,1,2,5,4,8,6,7,9,10])) AS vendorId, pick(i,'k',['Consumables','Software','Hardware','Professional Services','Furniture','Training']) AS commodity, pick(i,'p',['3 - Normal','3 - Normal','2 - High','1 - Urgent']) AS priority, num(i,'q',1,12) AS quantity, round(20+rnd(i,'u')**3*1300,2) AS unitPrice, round(quantity*unitPrice,2) AS totalAmount, CASE WHEN i>1440 AND rnd(i,'pe')<.7 OR i>1488 THEN 'Pending Approval' WHEN rnd(i,'s')<.1 THEN 'Rejected' ELSE 'Approved' END AS status, CASE WHEN status<>'Pending Approval' THEN num(i,'a',0,CASE WHEN priority='1 - Urgent' THEN 2 ELSE 6 END) END AS approvalDays, submittedDate+approvalDays::INT AS decisionDate, rnd(i,'oc')<.72 AS onContract, CASE WHEN status='Rejected' THEN pick(i,'rr',['No budget','Needs three quotes','Duplicate','Wrong coding']) END AS rejectReason FROM range(1500) t(i);
--? How many requisitions were submitted last month?
SELECT count(*) FROM requisitions WHERE submittedDate>='2025-08-01'
--? approved amount by cost centre this year
SELECT sum(totalAmount) FROM requisitions WHERE status='Approved' AND year(submittedDate)=2025 GROUP BY costCentreCode
SELECT sum(totalAmount) FROM requisitions WHERE status='Approved' AND year(decisionDate)=2025 GROUP BY costCentreCode
--? Total value of software requisitions
SELECT sum(totalAmount) FROM requisitions WHERE commodity='Software'
SELECT sum(totalAmount) FROM requisitions WHERE commodity='Software' AND status<>'Rejected'
--? how many urgent requisitions from Marketing
SELECT count(*) FROM requisitions WHERE priority='1 - Urgent' AND costCentreCode='CC210'
--? Rejections by reason
SELECT count(*) FROM requisitions WHERE status='Rejected' GROUP BY rejectReason
--? annual budget by division
SELECT sum(annualBudget) FROM cost_centres GROUP BY division
--? Average requisition amount for Bytewise
SELECT avg(totalAmount) FROM requisitions WHERE vendorId='V102'
--? How long does sign-off take?
SELECT avg(approvalDays) FROM requisitions
SELECT avg(approvalDays) FROM requisitions WHERE status='Approved'
--? how much money is stuck waiting for a yes
SELECT sum(totalAmount) FROM requisitions WHERE status='Pending Approval'
--? What's our maverick spend?
SELECT sum(totalAmount) FROM requisitions WHERE NOT onContract
SELECT sum(totalAmount) FROM requisitions WHERE NOT onContract AND status='Approved'
SELECT sum(totalAmount) FROM requisitions WHERE NOT onContract AND status<>'Rejected'
--? who gets turned down most often?
/*first*/ SELECT requester FROM requisitions WHERE status='Rejected' GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT requester FROM requisitions GROUP BY 1 ORDER BY avg((status='Rejected')::INT) DESC
--? Who holds the purse strings in Facilities?
SELECT budgetHolder FROM cost_centres WHERE costCentreName='Facilities'
--? rejection rate by division
SELECT avg((status='Rejected')::INT) FROM requisitions JOIN cost_centres USING(costCentreCode) GROUP BY division
SELECT avg((status='Rejected')::INT) FROM requisitions JOIN cost_centres USING(costCentreCode) WHERE status<>'Pending Approval' GROUP BY division
--? What share of approved value goes to preferred vendors?
/*among*/ SELECT sum(totalAmount) FILTER(isPreferred)/sum(totalAmount) FROM requisitions JOIN vendors USING(vendorId) WHERE status='Approved'
--? % of requisitions on contract
/*among*/ SELECT avg(onContract::INT) FROM requisitions
--? number of requisitions per month in 2025
SELECT count(*) FROM requisitions WHERE year(submittedDate)=2025 GROUP BY month(submittedDate)
--? Are urgent requests approved faster than normal ones?
/*among*/ SELECT avg(approvalDays) FROM requisitions WHERE priority<>'2 - High' GROUP BY priority
/*among*/ SELECT avg(approvalDays) FROM requisitions WHERE priority<>'2 - High' AND status='Approved' GROUP BY priority
--? Requested amount Q1 vs Q2 2025
/*among*/ SELECT sum(totalAmount) FROM requisitions WHERE submittedDate BETWEEN '2025-01-01' AND '2025-06-30' GROUP BY quarter(submittedDate)
--? Top 3 vendors by approved amount
SELECT vendorName FROM requisitions JOIN vendors USING(vendorId) WHERE status='Approved' GROUP BY 1 ORDER BY sum(totalAmount) DESC LIMIT 3
--? which cost centre raises the most requisitions
/*first*/ SELECT costCentreName FROM requisitions JOIN cost_centres USING(costCentreCode) GROUP BY 1 ORDER BY count(*) DESC
--? How many requisitions were submitted last month? >> and their value?
SELECT sum(totalAmount) FROM requisitions WHERE submittedDate>='2025-08-01'
--? Top 3 vendors by approved amount >> only for hardware
SELECT vendorName FROM requisitions JOIN vendors USING(vendorId) WHERE status='Approved' AND commodity='Hardware' GROUP BY 1 ORDER BY sum(totalAmount) DESC LIMIT 3
--? how many urgent requisitions from Marketing >> and Legal
SELECT count(*) FROM requisitions WHERE priority='1 - Urgent' AND costCentreCode='CC320'
--? Which vendor delivers late most often?
--? how many requisitions did we raise in 2022
