-- today: 2025-02-18
-- weight: 3
-- offers: false
CREATE TABLE cu AS SELECT last_day(DATE '2021-03-01'+to_months((i//14*3)::INT)) AS "Cycle Date", 6100+i%14 AS "Charter No", ['Anchor','Bluebird','Compass','Dominion','Empire','Foundry','Gateway','Heritage','Keystone','Liberty','Meridian','Northstar','Orchard','Pioneer'][1+i%14]||' CU' AS "Institution", ['Ohio','Indiana','Michigan'][1+i%14%3] AS State, pick(i%14,'t',['Federal','State']) AS "Charter Type", num(i%14,'m',5000,80000)+i//14*num(i%14,'g',20,300) AS Members, Members*num(i,'a',12000,13000) AS "Total Assets", round("Total Assets"*(.8+rnd(i,'s')*.05)) AS "Total Shares & Deposits", round("Total Assets"*(.55+rnd(i,'l')*.15)) AS "Loans Outstanding", round("Loans Outstanding"*(.003+rnd(i,'d')*.015)) AS "Delinquent Loans 60+ Days", round("Loans Outstanding"*rnd(i,'c')*.002) AS "Net Charge-Offs (Qtr)", round("Total Assets"*(rnd(i,'n')*.004-.0006)) AS "Net Income (Qtr)", round(8+rnd(i,'w')*5,2) AS "Net Worth Ratio %", Members//400 AS "FTE Employees", 1+Members//7000 AS Branches FROM range(224) t(i);
--? Total assets at the end of 2024
SELECT sum("Total Assets") FROM cu WHERE "Cycle Date"='2024-12-31'
--? How many members does Compass have?
SELECT Members FROM cu WHERE "Cycle Date"='2024-12-31' AND Institution='Compass CU'
--? net income by state in 2024
SELECT sum("Net Income (Qtr)") FROM cu WHERE year("Cycle Date")=2024 GROUP BY State
--? How many credit unions in Ohio?
SELECT count(DISTINCT Institution) FROM cu WHERE State='Ohio'
--? deposits last quarter
SELECT sum("Total Shares & Deposits") FROM cu WHERE "Cycle Date"='2024-12-31'
--? charge-offs in 2023
SELECT sum("Net Charge-Offs (Qtr)") FROM cu WHERE year("Cycle Date")=2023
--? branches by state, latest quarter
SELECT sum(Branches) FROM cu WHERE "Cycle Date"='2024-12-31' GROUP BY State
--? Liberty net worth ratio Q2 2024
SELECT "Net Worth Ratio %" FROM cu WHERE "Cycle Date"='2024-06-30' AND Institution='Liberty CU'
--? Who lost money last quarter?
SELECT Institution FROM cu WHERE "Cycle Date"='2024-12-31' AND "Net Income (Qtr)"<0
--? How many people work at Gateway now?
SELECT "FTE Employees" FROM cu WHERE "Cycle Date"='2024-12-31' AND Institution='Gateway CU'
--? how much is past due right now
SELECT sum("Delinquent Loans 60+ Days") FROM cu WHERE "Cycle Date"='2024-12-31'
--? What profit did Anchor make last year?
SELECT sum("Net Income (Qtr)") FROM cu WHERE year("Cycle Date")=2024 AND Institution='Anchor CU'
--? delinquency rate in Q4 2024
/*among*/ SELECT sum("Delinquent Loans 60+ Days")/sum("Loans Outstanding") FROM cu WHERE "Cycle Date"='2024-12-31'
--? Loan to deposit ratio for Empire last quarter
/*among*/ SELECT "Loans Outstanding"/"Total Shares & Deposits" FROM cu WHERE "Cycle Date"='2024-12-31' AND Institution='Empire CU'
--? Michigan's share of 2024 net income
/*among*/ SELECT sum("Net Income (Qtr)") FILTER(State='Michigan')/sum("Net Income (Qtr)") FROM cu WHERE year("Cycle Date")=2024
--? membership by quarter
SELECT sum(Members) FROM cu GROUP BY "Cycle Date"
--? net income 2023 vs 2024
/*among*/ SELECT sum("Net Income (Qtr)") FROM cu WHERE year("Cycle Date")>2022 GROUP BY year("Cycle Date")
--? Pioneer's loan book over time
SELECT "Loans Outstanding" FROM cu WHERE Institution='Pioneer CU'
--? Top 5 by assets last quarter
SELECT Institution FROM cu WHERE "Cycle Date"='2024-12-31' ORDER BY "Total Assets" DESC LIMIT 5
--? Who wrote off the most in 2024?
/*first*/ SELECT Institution FROM cu WHERE year("Cycle Date")=2024 GROUP BY 1 ORDER BY sum("Net Charge-Offs (Qtr)") DESC
--? Total assets at the end of 2024 >> just Indiana
SELECT sum("Total Assets") FROM cu WHERE "Cycle Date"='2024-12-31' AND State='Indiana'
--? deposits last quarter >> and loans?
SELECT sum("Loans Outstanding") FROM cu WHERE "Cycle Date"='2024-12-31'
--? charge-offs in 2023 >> by quarter
SELECT sum("Net Charge-Offs (Qtr)") FROM cu WHERE year("Cycle Date")=2023 GROUP BY "Cycle Date"
--? How much is in auto loans?
--? average interest rate on savings
