-- today: 2025-02-04
-- weight: 3
-- offers: false
CREATE TABLE claims AS SELECT 'EX'||i claimId, DATE '2023-06-01'+num(i,'d',0,610)::INT spendDate, pick(i,'n',['Nora Pike','Sam Ade','Lucy Wren','Omar Aziz','Kit Lowe','Bea Hunt']) claimant, if(claimant IN('Kit Lowe','Lucy Wren'),'volunteer','staff') claimantType, pick(i,'p',['Befriending','Youth Hub','Advice Line','Core']) projectName, pick(i,'c',['Mileage','Rail','Subsistence','Stationery','Accommodation']) expenseType, if(expenseType='Mileage',num(i,'m',4,120),NULL) miles, coalesce(miles*.45,num(i,'a',300,14000)/100) claimAmount, if(expenseType IN('Mileage','Rail'),0,round(claimAmount/6,2)) vatAmount, rnd(i,'r')<.86 hasReceipt, if(spendDate>'2025-01-10','SUBMITTED',if(rnd(i,'s')<.06,'REJECTED','PAID')) state, if(state='PAID',num(i,'t',2,21),NULL) daysToPay, pick(i,'v',['Helen','Marcus']) approver FROM range(1100) t(i);
--? Total claimed in 2024
SELECT sum(claimAmount) FROM claims WHERE year(spendDate)=2024
--? amount claimed by project
SELECT sum(claimAmount) FROM claims GROUP BY projectName
--? how many claims last month
SELECT count(*) FROM claims WHERE year(spendDate)=2025
--? How many miles has Omar claimed?
SELECT sum(miles) FROM claims WHERE claimant='Omar Aziz'
--? average stationery claim
SELECT avg(claimAmount) FROM claims WHERE expenseType='Stationery'
--? How many claims have no receipt?
SELECT count(*) FROM claims WHERE NOT hasReceipt
--? VAT on paid claims
SELECT sum(vatAmount) FROM claims WHERE state='PAID'
--? rejected claims count by approver
SELECT count(*) FROM claims WHERE state='REJECTED' GROUP BY approver
--? What do we spend on trains?
SELECT sum(claimAmount) FROM claims WHERE expenseType='Rail'
SELECT sum(claimAmount) FROM claims WHERE expenseType='Rail' AND state='PAID'
SELECT sum(claimAmount) FROM claims WHERE expenseType='Rail' AND state<>'REJECTED'
--? how long do people wait to get their money back?
SELECT avg(daysToPay) FROM claims
--? How many are waiting for sign-off?
SELECT count(*) FROM claims WHERE state='SUBMITTED'
--? who drives the furthest?
/*first*/ SELECT claimant FROM claims GROUP BY 1 ORDER BY sum(miles) DESC
--? rejection rate
/*among*/ SELECT avg((state='REJECTED')::INT) FROM claims
/*among*/ SELECT avg((state='REJECTED')::INT) FROM claims WHERE state<>'SUBMITTED'
--? What share of the amount claimed is by volunteers?
/*among*/ SELECT sum(claimAmount) FILTER(claimantType='volunteer')/sum(claimAmount) FROM claims
--? percent of claims with a receipt by person
SELECT avg(hasReceipt::INT) FROM claims GROUP BY claimant
--? amount claimed by quarter in 2024
SELECT sum(claimAmount) FROM claims WHERE year(spendDate)=2024 GROUP BY quarter(spendDate)
--? Do Helen's claims get paid faster than Marcus's?
/*among*/ SELECT avg(daysToPay) FROM claims GROUP BY approver
--? average claim staff vs volunteers
/*among*/ SELECT avg(claimAmount) FROM claims GROUP BY claimantType
--? top 3 claimants by amount
SELECT claimant FROM claims GROUP BY 1 ORDER BY sum(claimAmount) DESC LIMIT 3
--? Which project has the fewest claims?
/*first*/ SELECT projectName FROM claims GROUP BY 1 ORDER BY count(*)
--? Total claimed in 2024 >> just Youth Hub
SELECT sum(claimAmount) FROM claims WHERE year(spendDate)=2024 AND projectName='Youth Hub'
--? How many miles has Omar claimed? >> and Bea?
SELECT sum(miles) FROM claims WHERE claimant='Bea Hunt'
--? How many claims have no receipt? >> what do they add up to?
SELECT sum(claimAmount) FROM claims WHERE NOT hasReceipt
--? Is Befriending over budget?
--? which hotel chain do we use most
