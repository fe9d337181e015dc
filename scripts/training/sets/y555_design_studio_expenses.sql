-- today: 2024-12-03
-- weight: 3
CREATE TABLE expenses AS SELECT 'EXP-'||i AS "Ref #", DATE '2023-01-01'+num(i,'d',0,699)::INT AS "Txn Date", pick(i,'v',['Adobe','Uber','Staples','Delta','Figma','Panera','FedEx']) AS Payee, CASE WHEN Payee IN('Adobe','Figma') THEN 'Software' WHEN Payee IN('Uber','Delta') THEN 'Travel' WHEN Payee='Panera' THEN 'Meals' WHEN Payee='FedEx' THEN 'Postage' ELSE 'Office Supplies' END AS Category, pick(i,'e',['Lena Ortiz','Sam Park','Joe Blake','Ruth Adler']) AS "Spent By", pick(i,'p',['Amex','Checking','Personal Card']) AS "Paid From", round(8+rnd(i,'a')*CASE Payee WHEN 'Delta' THEN 700 ELSE 140 END,2) AS "Total (USD)", round("Total (USD)"*.06,2) AS "Tax Included", pick(i,'b',['No','No','Yes']) AS Billable, CASE WHEN Billable='Yes' THEN pick(i,'c',['Northwind','Acorn Bank','Vela']) END AS Client, pick(i,'r',['Y','Y','Y','N']) AS "Receipt Attached" FROM range(1,901) t(i);
CREATE VIEW _v AS SELECT *,"Txn Date" d,"Total (USD)" t,Category c,"Spent By" s,"Receipt Attached" r FROM expenses;
--? What did we spend last month?
SELECT sum(t) FROM _v WHERE d>='2024-11-01'
--? spend by category this year
SELECT sum(t) FROM _v WHERE year(d)=2024 GROUP BY c
--? How much have we paid Adobe?
SELECT sum(t) FROM _v WHERE Payee='Adobe'
--? Average meal expense
SELECT avg(t) FROM _v WHERE c='Meals'
--? How many expenses have no receipt?
SELECT count(*) FROM _v WHERE r='N'
--? Sam's travel in 2023
SELECT sum(t) FROM _v WHERE s='Sam Park' AND c='Travel' AND year(d)=2023
--? tax paid this year
SELECT sum("Tax Included") FROM _v WHERE year(d)=2024
--? Amex total for October
SELECT sum(t) FROM _v WHERE "Paid From"='Amex' AND year(d)=2024 AND month(d)=10
--? number of expenses over $500
SELECT count(*) FROM _v WHERE t>500
--? Total billable to Vela
SELECT sum(t) FROM _v WHERE Client='Vela'
--? spend per person
SELECT sum(t) FROM _v GROUP BY s
--? How much have staff put up out of pocket?
SELECT sum(t) FROM _v WHERE "Paid From"='Personal Card'
--? what do flights cost us?
SELECT sum(t) FROM _v WHERE Payee='Delta'
--? Software as a share of spend
/*among*/ SELECT sum(t*(c='Software')::INT)/sum(t) FROM _v
--? What percent of expenses have a receipt?
/*among*/ SELECT avg((r='Y')::INT) FROM _v
--? how much of our spend is billable, in percent
/*among*/ SELECT sum(t*(Billable='Yes')::INT)/sum(t) FROM _v
--? missing receipt rate by person
SELECT avg((r='N')::INT) FROM _v GROUP BY s
--? monthly spend in 2024
SELECT sum(t) FROM _v WHERE year(d)=2024 GROUP BY month(d)
--? Travel 2023 vs 2024
/*among*/ SELECT sum(t) FROM _v WHERE c='Travel' GROUP BY year(d)
--? Do we spend more with Figma or Adobe?
/*among*/ SELECT sum(t) FROM _v WHERE c='Software' GROUP BY Payee
/*first*/ SELECT Payee FROM _v WHERE c='Software' GROUP BY 1 ORDER BY sum(t) DESC
--? software costs by quarter last year
SELECT sum(t) FROM _v WHERE c='Software' AND year(d)=2023 GROUP BY quarter(d)
--? Top 3 vendors
SELECT Payee FROM _v GROUP BY 1 ORDER BY sum(t) DESC LIMIT 3
--? Who spends most on meals?
/*first*/ SELECT s FROM _v WHERE c='Meals' GROUP BY s ORDER BY sum(t) DESC
--? Our largest single expense
/*among*/ SELECT max(t) FROM _v
--? Which category costs least?
/*first*/ SELECT c FROM _v GROUP BY c ORDER BY sum(t)
--? What did we spend last month? >> without travel
SELECT sum(t) FROM _v WHERE d>='2024-11-01' AND c<>'Travel'
--? Top 3 vendors >> what do they add up to?
SELECT sum(x) FROM (SELECT sum(t) x FROM _v GROUP BY Payee ORDER BY x DESC LIMIT 3)
--? How much have we paid Adobe? >> and FedEx
SELECT sum(t) FROM _v WHERE Payee='FedEx'
--? Are we over budget on software?
--? total spend in 2021
