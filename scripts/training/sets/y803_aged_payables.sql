-- today: 2025-12-02
-- weight: 3
CREATE TABLE AgedCreditors AS SELECT 'S'||(100+i) AS "Account Ref", (['Ash','Bay','Cliff','Dale','East','Fern','Glen','Hill','Isle','Kirk','Lake','Mill','Nor'])[i%13+1]||(['ford','wood','ton','by','field'])[i%5+1]||' '||(['Ltd','Group','Trading','Partners'])[i%4+1] AS "Supplier Name", pick(i,'09_aged_payables2',['Materials', 'Subcontractors', 'Plant Hire', 'Overheads']) AS "Analysis 1", pick(i,'09_aged_payables3',['Leeds', 'York', 'Hull']) AS "Area", num(i,'09_aged_payablesn4',5,30)::INT*1000 AS "Credit Limit", num(i,'09_aged_payablesn5',20000,190000)::INT AS "Turnover YTD", num(i,'09_aged_payablesn6',0,8000)::INT AS "Current", greatest(0,num(i,'09_aged_payablesn7',-4000,5000)::INT) AS "1-30 Days", greatest(0,num(i,'09_aged_payablesn8',-6000,3500)::INT) AS "31-60 Days", greatest(0,num(i,'09_aged_payablesn9',-8000,2500)::INT) AS "61-90 Days", greatest(0,num(i,'09_aged_payablesn10',-15000,4000)::INT) AS "Over 90 Days", "Current"+"1-30 Days"+"31-60 Days"+"61-90 Days"+"Over 90 Days" AS "Balance", num(i,'09_aged_payablesn12',1,3)::INT*30 AS "Terms (Days)", if(rnd(i,'09_aged_payablesr13')<.12,'Y','N') AS "On Hold", pick(i,'09_aged_payables14',['BACS', 'Direct Debit', 'Cheque']) AS "Payment Method" FROM range(1,261) t(i);
--? total balance
SELECT sum("Balance") FROM AgedCreditors
--? How many suppliers are on hold?
SELECT count(*) FROM AgedCreditors WHERE "On Hold"='Y'
--? amount over 90 days
SELECT sum("Over 90 Days") FROM AgedCreditors
--? balance by area
SELECT sum("Balance") FROM AgedCreditors GROUP BY "Area"
--? average payment terms
SELECT avg("Terms (Days)") FROM AgedCreditors
--? balance for Ashford Ltd
SELECT sum("Balance") FROM AgedCreditors WHERE "Supplier Name"='Ashford Ltd'
--? how many suppliers do we pay by cheque
SELECT count(*) FROM AgedCreditors WHERE "Payment Method"='Cheque'
--? total credit limit in York
SELECT sum("Credit Limit") FROM AgedCreditors WHERE "Area"='York'
--? what do we owe the subbies
SELECT sum("Balance") FROM AgedCreditors WHERE "Analysis 1"='Subcontractors'
--? How much are we behind on?
SELECT sum("Balance"-"Current") FROM AgedCreditors
--? how many accounts have we maxed out
SELECT count(*) FROM AgedCreditors WHERE "Balance">"Credit Limit"
SELECT count(*) FROM AgedCreditors WHERE "Balance">="Credit Limit"
--? How much have we bought this year?
SELECT sum("Turnover YTD") FROM AgedCreditors
--? what share of the balance is overdue
SELECT sum("Balance"-"Current")/sum("Balance") FROM AgedCreditors
--? percent of suppliers on direct debit
/*among*/ SELECT count(*)  FILTER(WHERE "Payment Method"='Direct Debit')/count(*) FROM AgedCreditors
--? materials share of what we owe
/*among*/ SELECT sum("Balance")  FILTER(WHERE "Analysis 1"='Materials')/sum("Balance") FROM AgedCreditors
--? Leeds vs Hull balance
/*among*/ SELECT sum("Balance")  FILTER(WHERE "Area"='Leeds'),sum("Balance")  FILTER(WHERE "Area"='Hull') FROM AgedCreditors
/*among*/ SELECT sum("Balance")  FILTER(WHERE "Area"='Leeds')-sum("Balance")  FILTER(WHERE "Area"='Hull') FROM AgedCreditors
/*among*/ SELECT sum("Balance")  FILTER(WHERE "Area"='Leeds')/sum("Balance")  FILTER(WHERE "Area"='Hull')-1 FROM AgedCreditors
--? Do we owe more for plant hire than overheads?
/*among*/ SELECT sum("Balance")  FILTER(WHERE "Analysis 1"='Plant Hire'),sum("Balance")  FILTER(WHERE "Analysis 1"='Overheads') FROM AgedCreditors
/*among*/ SELECT sum("Balance")  FILTER(WHERE "Analysis 1"='Plant Hire')-sum("Balance")  FILTER(WHERE "Analysis 1"='Overheads') FROM AgedCreditors
/*among*/ SELECT sum("Balance")  FILTER(WHERE "Analysis 1"='Plant Hire')/sum("Balance")  FILTER(WHERE "Analysis 1"='Overheads')-1 FROM AgedCreditors
--? compare 31-60 days with 61-90 days
SELECT sum("31-60 Days"),sum("61-90 Days") FROM AgedCreditors
SELECT sum("31-60 Days")-sum("61-90 Days") FROM AgedCreditors
--? Who do we owe the most?
/*first*/ SELECT "Supplier Name" FROM AgedCreditors GROUP BY "Supplier Name" ORDER BY sum("Balance") DESC
--? top 5 suppliers by spend this year
SELECT "Supplier Name" FROM AgedCreditors GROUP BY "Supplier Name" ORDER BY sum("Turnover YTD") DESC LIMIT 5
--? total balance >> only those on hold
SELECT sum("Balance") FROM AgedCreditors WHERE "On Hold"='Y'
--? How many suppliers are on hold? >> by area
SELECT count(*) FROM AgedCreditors WHERE "On Hold"='Y' GROUP BY "Area"
--? amount over 90 days >> just Leeds
SELECT sum("Over 90 Days") FROM AgedCreditors WHERE "Area"='Leeds'
--? how many invoices are unpaid
--? what did we owe at the end of March
