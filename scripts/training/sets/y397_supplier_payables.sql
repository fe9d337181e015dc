-- today: 2025-09-04
-- weight: 3
-- offers: false
CREATE TABLE ap_line_items AS SELECT 5100000+i AS DOC_NO, pick(i,'c',['UK01','DE01','NL01']) AS CO_CODE, pick(i,'v',['Halden Freight','Corvex Steel','Norlight Energy','Packwell','Brandt Tooling','Ashby Legal','Cloudmere','Vantage Temps','Orbis Resins','Kite Media']) AS VENDOR_NAME, CASE WHEN VENDOR_NAME IN ('Corvex Steel','Orbis Resins','Packwell') THEN 'Materials' WHEN VENDOR_NAME='Halden Freight' THEN 'Logistics' WHEN VENDOR_NAME='Norlight Energy' THEN 'Utilities' WHEN VENDOR_NAME='Cloudmere' THEN 'IT' WHEN VENDOR_NAME='Brandt Tooling' THEN 'Maintenance' ELSE 'Services' END AS SPEND_CAT, DATE '2024-01-01'+num(i,'d',0,608)::INT AS INV_DATE, pick(i,'t',[30,45,60,14]) AS TERMS_DAYS, INV_DATE+TERMS_DAYS AS DUE_DATE, CASE WHEN rnd(i,'p')<.96 AND DUE_DATE+num(i,'l',-12,8)::INT<'2025-09-01' THEN DUE_DATE+num(i,'l',-12,8)::INT END AS PAID_DATE, round(150+rnd(i,'a')**3*24000,2) AS NET_AMT, round(NET_AMT*.2,2) AS VAT_AMT, round(NET_AMT+VAT_AMT,2) AS GROSS_AMT, CASE WHEN PAID_DATE IS NOT NULL THEN 'Paid' WHEN rnd(i,'b')<.2 THEN 'Blocked' ELSE 'Open' END AS STATUS, CASE WHEN rnd(i,'po')<.78 THEN 'PO'||(45000+i) END AS PO_NO, pick(i,'ap',['J. Marsh','K. Osei','L. Becker','T. Visser']) AS APPROVER FROM range(1,2001) t(i);
--? How much did we spend with Packwell this year?
SELECT sum(NET_AMT) FROM ap_line_items WHERE VENDOR_NAME='Packwell' AND year(INV_DATE)=2025
SELECT sum(GROSS_AMT) FROM ap_line_items WHERE VENDOR_NAME='Packwell' AND year(INV_DATE)=2025
--? How much did we spend with Packwell this year? >> and last year?
SELECT sum(NET_AMT) FROM ap_line_items WHERE VENDOR_NAME='Packwell' AND year(INV_DATE)=2024
SELECT sum(GROSS_AMT) FROM ap_line_items WHERE VENDOR_NAME='Packwell' AND year(INV_DATE)=2024
--? how many invoices are blocked
SELECT count(*) FROM ap_line_items WHERE STATUS='Blocked'
--? how many invoices are blocked >> what are they worth?
SELECT sum(NET_AMT) FROM ap_line_items WHERE STATUS='Blocked'
SELECT sum(GROSS_AMT) FROM ap_line_items WHERE STATUS='Blocked'
--? Spend by category
SELECT sum(NET_AMT) FROM ap_line_items GROUP BY SPEND_CAT
SELECT sum(GROSS_AMT) FROM ap_line_items GROUP BY SPEND_CAT
--? VAT on July's invoices this year
SELECT sum(VAT_AMT) FROM ap_line_items WHERE strftime(INV_DATE,'%Y-%m')='2025-07'
--? average invoice size
SELECT avg(NET_AMT) FROM ap_line_items
SELECT avg(GROSS_AMT) FROM ap_line_items
--? How much did we pay out last month?
SELECT sum(NET_AMT) FROM ap_line_items WHERE strftime(PAID_DATE,'%Y-%m')='2025-08'
SELECT sum(GROSS_AMT) FROM ap_line_items WHERE strftime(PAID_DATE,'%Y-%m')='2025-08'
--? invoices per approver
SELECT count(*) FROM ap_line_items GROUP BY APPROVER
--? Net spend for DE01 in 2024
SELECT sum(NET_AMT) FROM ap_line_items WHERE CO_CODE='DE01' AND year(INV_DATE)=2024
--? How many suppliers do we use?
SELECT count(DISTINCT VENDOR_NAME) FROM ap_line_items
--? Number of invoices over 20,000 gross
SELECT count(*) FROM ap_line_items WHERE GROSS_AMT>20000
--? how many invoices have no PO
SELECT count(*) FROM ap_line_items WHERE PO_NO IS NULL
--? What do we still owe?
SELECT sum(GROSS_AMT) FROM ap_line_items WHERE STATUS<>'Paid'
--? How long do we take to settle our bills?
SELECT avg(PAID_DATE-INV_DATE) FROM ap_line_items
--? What percent of invoices were paid late?
/*among*/ SELECT count(*) FILTER (WHERE PAID_DATE>DUE_DATE)/count(*) FROM ap_line_items WHERE STATUS='Paid'
/*among*/ SELECT count(*) FILTER (WHERE PAID_DATE>DUE_DATE)/count(*) FROM ap_line_items
--? Materials as a share of total spend
/*among*/ SELECT sum(NET_AMT) FILTER (WHERE SPEND_CAT='Materials')/sum(NET_AMT) FROM ap_line_items
--? Share of invoices with a PO, by company code
SELECT count(*) FILTER (WHERE PO_NO IS NOT NULL)/count(*) FROM ap_line_items GROUP BY CO_CODE
--? What share of invoices are on 60 day terms?
/*among*/ SELECT count(*) FILTER (WHERE TERMS_DAYS=60)/count(*) FROM ap_line_items
--? monthly spend this year
SELECT sum(NET_AMT) FROM ap_line_items WHERE year(INV_DATE)=2025 GROUP BY date_trunc('month',INV_DATE)
SELECT sum(GROSS_AMT) FROM ap_line_items WHERE year(INV_DATE)=2025 GROUP BY date_trunc('month',INV_DATE)
--? Did spend go up from Q1 to Q2 this year?
/*among*/ SELECT (SELECT sum(NET_AMT) FROM ap_line_items WHERE (year(INV_DATE)=2025 AND quarter(INV_DATE)=2)), (SELECT sum(NET_AMT) FROM ap_line_items WHERE (year(INV_DATE)=2025 AND quarter(INV_DATE)=1))
/*among*/ SELECT (SELECT sum(NET_AMT) FROM ap_line_items WHERE (year(INV_DATE)=2025 AND quarter(INV_DATE)=2))-(SELECT sum(NET_AMT) FROM ap_line_items WHERE (year(INV_DATE)=2025 AND quarter(INV_DATE)=1))
/*among*/ SELECT (SELECT sum(NET_AMT) FROM ap_line_items WHERE (year(INV_DATE)=2025 AND quarter(INV_DATE)=2))/(SELECT sum(NET_AMT) FROM ap_line_items WHERE (year(INV_DATE)=2025 AND quarter(INV_DATE)=1))-1
/*among*/ SELECT (SELECT sum(GROSS_AMT) FROM ap_line_items WHERE (year(INV_DATE)=2025 AND quarter(INV_DATE)=2)), (SELECT sum(GROSS_AMT) FROM ap_line_items WHERE (year(INV_DATE)=2025 AND quarter(INV_DATE)=1))
/*among*/ SELECT (SELECT sum(GROSS_AMT) FROM ap_line_items WHERE (year(INV_DATE)=2025 AND quarter(INV_DATE)=2))-(SELECT sum(GROSS_AMT) FROM ap_line_items WHERE (year(INV_DATE)=2025 AND quarter(INV_DATE)=1))
/*among*/ SELECT (SELECT sum(GROSS_AMT) FROM ap_line_items WHERE (year(INV_DATE)=2025 AND quarter(INV_DATE)=2))/(SELECT sum(GROSS_AMT) FROM ap_line_items WHERE (year(INV_DATE)=2025 AND quarter(INV_DATE)=1))-1
--? UK01 vs NL01 spend
/*among*/ SELECT (SELECT sum(NET_AMT) FROM ap_line_items WHERE CO_CODE='UK01'), (SELECT sum(NET_AMT) FROM ap_line_items WHERE CO_CODE='NL01')
/*among*/ SELECT (SELECT sum(NET_AMT) FROM ap_line_items WHERE CO_CODE='UK01')-(SELECT sum(NET_AMT) FROM ap_line_items WHERE CO_CODE='NL01')
/*among*/ SELECT (SELECT sum(GROSS_AMT) FROM ap_line_items WHERE CO_CODE='UK01'), (SELECT sum(GROSS_AMT) FROM ap_line_items WHERE CO_CODE='NL01')
/*among*/ SELECT (SELECT sum(GROSS_AMT) FROM ap_line_items WHERE CO_CODE='UK01')-(SELECT sum(GROSS_AMT) FROM ap_line_items WHERE CO_CODE='NL01')
--? Utilities spend by quarter
SELECT sum(NET_AMT) FROM ap_line_items WHERE SPEND_CAT='Utilities' GROUP BY date_trunc('quarter',INV_DATE)
SELECT sum(GROSS_AMT) FROM ap_line_items WHERE SPEND_CAT='Utilities' GROUP BY date_trunc('quarter',INV_DATE)
--? Top 5 suppliers by spend
SELECT VENDOR_NAME FROM ap_line_items GROUP BY VENDOR_NAME ORDER BY sum(NET_AMT) DESC NULLS LAST LIMIT 5
SELECT VENDOR_NAME FROM ap_line_items GROUP BY VENDOR_NAME ORDER BY sum(GROSS_AMT) DESC NULLS LAST LIMIT 5
--? Top 5 suppliers by spend >> just this year
SELECT VENDOR_NAME FROM ap_line_items WHERE year(INV_DATE)=2025 GROUP BY VENDOR_NAME ORDER BY sum(NET_AMT) DESC NULLS LAST LIMIT 5
SELECT VENDOR_NAME FROM ap_line_items WHERE year(INV_DATE)=2025 GROUP BY VENDOR_NAME ORDER BY sum(GROSS_AMT) DESC NULLS LAST LIMIT 5
--? Who has the most unpaid invoices to their name as approver?
/*first*/ SELECT APPROVER FROM ap_line_items WHERE STATUS<>'Paid' GROUP BY APPROVER ORDER BY count(*) DESC NULLS LAST
--? Which category costs us least?
/*first*/ SELECT SPEND_CAT FROM ap_line_items GROUP BY SPEND_CAT ORDER BY sum(NET_AMT) ASC NULLS LAST
/*first*/ SELECT SPEND_CAT FROM ap_line_items GROUP BY SPEND_CAT ORDER BY sum(GROSS_AMT) ASC NULLS LAST
--? Which supplier sent our biggest invoice?
/*first*/ SELECT VENDOR_NAME FROM ap_line_items ORDER BY GROSS_AMT DESC NULLS LAST
--? How much did we save in early payment discounts?
--? spend against budget by category
