-- today: 2025-09-02
-- weight: 3
-- offers: false
CREATE TABLE till_export AS SELECT 700000+i "Txn No", (DATE '2024-09-01'+((i-1)*365//2800)::INT)+to_minutes(num(i,'t',480,1140)) "Txn Date/Time", pick(i,'b',['Gatwick South','Victoria','Brighton','Croydon']) "Branch", pick(i,'c',['Aisha','Marek','Joanne','Leon','Tariq','Bea']) "Cashier", if(rnd(i,'s')<.82,'Sale','Buy Back') "Txn Type", pick(i,'cc',['EUR','USD','TRY','AED','JPY','THB']) "Ccy", CASE "Ccy" WHEN 'EUR' THEN 'Euro' WHEN 'USD' THEN 'US Dollar' WHEN 'TRY' THEN 'Turkish Lira' WHEN 'AED' THEN 'UAE Dirham' WHEN 'JPY' THEN 'Japanese Yen' ELSE 'Thai Baht' END "Currency Name", round(CASE "Ccy" WHEN 'EUR' THEN 1.17 WHEN 'USD' THEN 1.3 WHEN 'TRY' THEN 47 WHEN 'AED' THEN 4.8 WHEN 'JPY' THEN 193 ELSE 43 END*if("Txn Type"='Sale',.96,1.05)*(.99+.02*rnd(i,'r')),4) "Rate", round((40+rnd(i,'a')**3*2400)*if("Txn Type"='Sale',1,.4)*"Rate",-1) "Foreign Amt", round("Foreign Amt"/"Rate",2) "GBP Amt", round("GBP Amt"*(.025+.02*rnd(i,'m')+if("Branch"='Gatwick South',.02,0)),2) "Margin GBP", if("GBP Amt"<200,3,0) "Fee GBP", if("Txn Type"='Buy Back','Cash',pick(i,'p',['Debit Card','Cash','Credit Card'])) "Tender", if("Txn Type"='Sale' AND rnd(i,'o')<.27,'Y','N') "Pre-Ordered", if("GBP Amt">1000,'Y','N') "ID Checked", CASE WHEN "GBP Amt">1500 AND rnd(i,'aml')<.12 THEN 'Referred to compliance' END "AML Note" FROM range(1,2801) t(i);
--? How many transactions last month?
SELECT count(*) FROM till_export WHERE "Txn Date/Time">='2025-08-01'
--? margin by branch
SELECT sum("Margin GBP") FROM till_export GROUP BY Branch
--? Fees collected this year
SELECT sum("Fee GBP") FROM till_export WHERE year("Txn Date/Time")=2025
--? average sale in pounds
SELECT avg("GBP Amt") FROM till_export WHERE "Txn Type"='Sale'
--? How many buy backs at Victoria?
SELECT count(*) FROM till_export WHERE "Txn Type"='Buy Back' AND Branch='Victoria'
--? GBP amount by currency in July
SELECT sum("GBP Amt") FROM till_export WHERE month("Txn Date/Time")=7 GROUP BY Ccy
--? transactions over £2000
SELECT count(*) FROM till_export WHERE "GBP Amt">2000
SELECT "Txn No" FROM till_export WHERE "GBP Amt">2000
--? What did we make on the spread in August?
SELECT sum("Margin GBP") FROM till_export WHERE month("Txn Date/Time")=8
--? who serves the most customers
/*first*/ SELECT Cashier FROM till_export GROUP BY 1 ORDER BY count(*) DESC
--? How many click and collect orders have we had?
SELECT count(*) FROM till_export WHERE "Pre-Ordered"='Y'
--? how many were flagged for money laundering
SELECT count("AML Note") FROM till_export
--? How do people pay?
SELECT count(*) FROM till_export GROUP BY Tender
SELECT count(*) FROM till_export WHERE "Txn Type"='Sale' GROUP BY Tender
SELECT sum("GBP Amt") FROM till_export GROUP BY Tender
SELECT count(*)/sum(count(*)) OVER () FROM till_export GROUP BY Tender
--? Margin percentage by branch
SELECT sum("Margin GBP")/sum("GBP Amt") FROM till_export GROUP BY Branch
--? what share of transactions are in euros
/*among*/ SELECT avg((Ccy='EUR')::INT) FROM till_export
--? What percent of transactions had an ID check?
/*among*/ SELECT avg(("ID Checked"='Y')::INT) FROM till_export
--? monthly margin
SELECT sum("Margin GBP") FROM till_export GROUP BY month("Txn Date/Time")
--? Is Brighton busier than Croydon?
/*among*/ SELECT count(*) FROM till_export WHERE Branch IN ('Brighton','Croydon') GROUP BY Branch
/*among*/ SELECT sum("GBP Amt") FROM till_export WHERE Branch IN ('Brighton','Croydon') GROUP BY Branch
--? Gatwick margin August vs July
/*among*/ SELECT sum("Margin GBP") FROM till_export WHERE Branch='Gatwick South' AND month("Txn Date/Time") IN (7,8) GROUP BY month("Txn Date/Time")
--? Top 3 currencies by margin
SELECT Ccy FROM till_export GROUP BY 1 ORDER BY sum("Margin GBP") DESC LIMIT 3
SELECT "Currency Name" FROM till_export GROUP BY 1 ORDER BY sum("Margin GBP") DESC LIMIT 3
--? Which branch took the least in fees?
/*first*/ SELECT Branch FROM till_export GROUP BY 1 ORDER BY sum("Fee GBP")
--? margin by branch >> this year only
SELECT sum("Margin GBP") FROM till_export WHERE year("Txn Date/Time")=2025 GROUP BY Branch
--? How many transactions last month? >> per cashier
SELECT count(*) FROM till_export WHERE "Txn Date/Time">='2025-08-01' GROUP BY Cashier
--? How many buy backs at Victoria? >> and across all branches?
SELECT count(*) FROM till_export WHERE "Txn Type"='Buy Back'
--? How many euros do we have in stock?
--? how many customers came back a second time
