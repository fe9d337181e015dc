-- today: 2025-09-02
-- weight: 3
CREATE TABLE credit_review AS SELECT 'C'||(10000+i*7) AS "Acct", ['Alpine','Bayside','Crown','Delta','Eagle','Frontier','Golden','Harbor','Ideal','Jasper','Keystone','Liberty','Maple','Nova','Oasis','Pioneer','Quality','Royal','Sterling','Titan'][1+i%20]||' '||['Builders','Roofing','Electric','Interiors','Paving','Homes'][1+i//20%6]||' '||['LLC','Inc','Co'][1+i//120] AS "Customer", pick(i,'r',['Southeast','Midwest','Mountain','Pacific']) AS "Sales Region", pick(i,'a',['Gail Ponce','Hugh Tate','Iris Wong','Jon Meeks']) AS "Collector", pick(i,'t',['N30','N45','N60']) AS "Terms", pick(i,'k',['B','A','C','D']) AS "Risk Class", DATE '2016-01-04'+num(i,'o',0,3100)::INT AS "Acct Opened", num(i,'l',2,50)*5000 AS "Credit Limit", round("Credit Limit"*rnd(i,'c')*.85,2) AS "Current", CASE WHEN rnd(i,'1')<.45 THEN round("Credit Limit"*rnd(i,'11')*.3,2) ELSE 0 END AS "1-30", CASE WHEN rnd(i,'1')<.25 THEN round("Credit Limit"*rnd(i,'22')*.2,2) ELSE 0 END AS "31-60", CASE WHEN rnd(i,'1')<.14 THEN round("Credit Limit"*rnd(i,'33')*.15,2) ELSE 0 END AS "61-90", CASE WHEN rnd(i,'1')<.09 THEN round("Credit Limit"*rnd(i,'44')*.25,2) ELSE 0 END AS "Over 90", round("1-30"+"31-60"+"61-90"+"Over 90",2) AS "Past Due", round("Current"+"Past Due",2) AS "Total Balance", num(i,'d',22,55)+("31-60">0)::INT*25 AS "Avg Days to Pay", round("Credit Limit"*(1+rnd(i,'y')*3),2) AS "YTD Sales", round("Credit Limit"*(1.5+rnd(i,'py')*4),2) AS "PY Sales", DATE '2025-08-31'-num(i,'lp',0,85)::INT AS "Last Pmt Date", CASE WHEN "61-90">0 AND rnd(i,'h')<.7 THEN 'Y' ELSE 'N' END AS "Credit Hold", pick(i,'in',['Y','N']) AS Insured FROM range(360) t(i);
--? Total balance by region
SELECT sum("Total Balance") FROM credit_review GROUP BY "Sales Region"
--? How many accounts are on credit hold?
SELECT count(*) FROM credit_review WHERE "Credit Hold"='Y'
--? past due for Hugh Tate
SELECT sum("Past Due") FROM credit_review WHERE Collector='Hugh Tate'
--? How much is over 90 days?
SELECT sum("Over 90") FROM credit_review
--? average credit limit by risk class
SELECT avg("Credit Limit") FROM credit_review GROUP BY "Risk Class"
--? Sales this year in the Midwest
SELECT sum("YTD Sales") FROM credit_review WHERE "Sales Region"='Midwest'
--? accounts opened in 2023
SELECT count(*) FROM credit_review WHERE year("Acct Opened")=2023
--? How much are we owed?
SELECT sum("Total Balance") FROM credit_review
--? who's furthest in arrears, by amount
/*first*/ SELECT Customer FROM credit_review ORDER BY "Past Due" DESC
--? How many clients have gone beyond what we allow them?
SELECT count(*) FROM credit_review WHERE "Total Balance">"Credit Limit"
--? how long do people take to settle up
SELECT avg("Avg Days to Pay") FROM credit_review
--? What's our exposure with no cover?
SELECT sum("Total Balance") FROM credit_review WHERE Insured='N'
--? What percent of the balance is past due?
/*among*/ SELECT sum("Past Due")/sum("Total Balance") FROM credit_review
--? credit utilization by region
SELECT sum("Total Balance")/sum("Credit Limit") FROM credit_review GROUP BY "Sales Region"
--? share of accounts insured
/*among*/ SELECT avg((Insured='Y')::INT) FROM credit_review
--? New accounts by year
SELECT count(*) FROM credit_review GROUP BY year("Acct Opened")
--? YTD sales vs prior year sales for Pacific
/*among*/ SELECT sum("YTD Sales"),sum("PY Sales") FROM credit_review WHERE "Sales Region"='Pacific'
--? Does Gail have more past due than Iris?
/*among*/ SELECT sum("Past Due") FROM credit_review WHERE Collector IN ('Gail Ponce','Iris Wong') GROUP BY Collector
--? Top 10 customers by balance
SELECT Customer FROM credit_review ORDER BY "Total Balance" DESC LIMIT 10
--? which collector has the most over 90
/*first*/ SELECT Collector FROM credit_review GROUP BY 1 ORDER BY sum("Over 90") DESC
--? How many accounts are on credit hold? >> what do they owe?
SELECT sum("Total Balance") FROM credit_review WHERE "Credit Hold"='Y'
--? How much is over 90 days? >> and 61-90?
SELECT sum("61-90") FROM credit_review
--? Top 10 customers by balance >> just the Mountain region
SELECT Customer FROM credit_review WHERE "Sales Region"='Mountain' ORDER BY "Total Balance" DESC LIMIT 10
--? How much bad debt did we write off last year?
--? sales in March
