-- today: 2025-07-02
-- weight: 3
CREATE TABLE _w AS SELECT w, e, w*10+e AS i, round((5-e)*(42000+w*90+rnd(i,'a')*22000),2) a, round(rnd(i,'b')*5000,2) b, round((5-e)*(21000+rnd(i,'c')*14000),2) c, round((5-e)*(15500+w*40+rnd(i,'d')*1500),2) d, CASE WHEN w%4=0 THEN (5-e)*9000 ELSE 0 END r, CASE WHEN w%13=5 THEN round((5-e)*(50000+rnd(i,'t')*20000),2) ELSE 0 END x, CASE WHEN rnd(i,'k')<.2 THEN round(rnd(i,'kk')*60000,2) ELSE 0 END k, round(a+b-c-d-r-x-k,2) n FROM range(130) t(w), range(1,4) u(e);
CREATE TABLE cash_report AS SELECT DATE '2023-01-06'+(w*7)::INT AS "Week Ending", ['Norvale Manufacturing','Norvale Retail','Norvale Services'][e] AS Entity, ['Barclays','HSBC','Lloyds'][e] AS Bank, round(300000+sum(n) OVER (PARTITION BY e ORDER BY w)-n,2) AS "Opening Balance", a AS "Customer Receipts", b AS "Other Receipts", c AS "Supplier Payments", d AS Payroll, r AS "Rent & Rates", x AS "VAT Paid", k AS Capex, n AS "Net Cash Flow", round("Opening Balance"+n,2) AS "Closing Balance", round(a*(.88+rnd(i,'f')*.28),-2) AS "Forecast Receipts", CASE WHEN w>126 OR rnd(i,'rc')<.04 THEN 'No' ELSE 'Yes' END AS Reconciled FROM _w ORDER BY w,e;
--? Customer receipts last month
SELECT sum("Customer Receipts") FROM cash_report WHERE "Week Ending">='2025-06-01'
--? supplier payments by entity this year
SELECT sum("Supplier Payments") FROM cash_report WHERE year("Week Ending")=2025 GROUP BY Entity
--? How much capex in 2024?
SELECT sum(Capex) FROM cash_report WHERE year("Week Ending")=2024
--? net cash flow for Retail in May
SELECT sum("Net Cash Flow") FROM cash_report WHERE Entity='Norvale Retail' AND strftime("Week Ending",'%Y%m')='202505'
--? Latest closing balance by entity
SELECT "Closing Balance" FROM cash_report WHERE "Week Ending"='2025-06-27'
--? average weekly payroll for Services
SELECT avg(Payroll) FROM cash_report WHERE Entity='Norvale Services'
--? VAT paid by year
SELECT sum("VAT Paid") FROM cash_report GROUP BY year("Week Ending")
--? How much money have we got right now?
SELECT sum("Closing Balance") FROM cash_report WHERE "Week Ending"='2025-06-27'
--? what's the wage bill so far this year
SELECT sum(Payroll) FROM cash_report WHERE year("Week Ending")=2025
--? What did our premises cost last year?
SELECT sum("Rent & Rates") FROM cash_report WHERE year("Week Ending")=2024
--? how much did we collect from debtors in Q1
SELECT sum("Customer Receipts") FROM cash_report WHERE "Week Ending" BETWEEN '2025-01-01' AND '2025-03-31'
--? How many weeks did Retail pay out more than it took in?
SELECT count(*) FROM cash_report WHERE Entity='Norvale Retail' AND "Net Cash Flow"<0
--? payroll as a % of customer receipts
/*among*/ SELECT sum(Payroll)/sum("Customer Receipts") FROM cash_report
--? What share of capex is Manufacturing?
/*among*/ SELECT sum(Capex) FILTER(e)/sum(Capex) FROM (SELECT *, Entity='Norvale Manufacturing' e FROM cash_report)
--? percent of weeks reconciled by entity
SELECT avg((Reconciled='Yes')::INT) FROM cash_report GROUP BY Entity
--? Net cash flow by month this year
SELECT sum("Net Cash Flow") FROM cash_report WHERE year("Week Ending")=2025 GROUP BY month("Week Ending")
--? How much did payroll grow from 2023 to 2024?
/*among*/ SELECT sum(Payroll) FROM cash_report WHERE year("Week Ending")<2025 GROUP BY year("Week Ending")
/*among*/ SELECT sum(Payroll) FILTER(year("Week Ending")=2024)-sum(Payroll) FILTER(year("Week Ending")=2023) FROM cash_report
/*among*/ SELECT sum(Payroll) FILTER(year("Week Ending")=2024)/sum(Payroll) FILTER(year("Week Ending")=2023)-1 FROM cash_report
--? customer receipts vs forecast in June
/*among*/ SELECT sum("Customer Receipts"),sum("Forecast Receipts") FROM cash_report WHERE "Week Ending">='2025-06-01'
/*among*/ SELECT sum("Customer Receipts")-sum("Forecast Receipts") FROM cash_report WHERE "Week Ending">='2025-06-01'
--? Which week had the highest supplier payments?
/*first*/ SELECT "Week Ending" FROM cash_report GROUP BY 1 ORDER BY sum("Supplier Payments") DESC
--? entity with the lowest net cash flow in 2024
/*first*/ SELECT Entity FROM cash_report WHERE year("Week Ending")=2024 GROUP BY 1 ORDER BY sum("Net Cash Flow")
--? How much capex in 2024? >> and the year before?
SELECT sum(Capex) FROM cash_report WHERE year("Week Ending")=2023
--? supplier payments by entity this year >> all together
SELECT sum("Supplier Payments") FROM cash_report WHERE year("Week Ending")=2025
--? Customer receipts last month >> per entity
SELECT sum("Customer Receipts") FROM cash_report WHERE "Week Ending">='2025-06-01' GROUP BY Entity
--? Which customer paid us the most?
--? dividends paid last year
