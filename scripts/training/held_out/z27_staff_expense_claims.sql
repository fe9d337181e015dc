-- today: 2025-11-03
CREATE TABLE claims AS SELECT 'EX-'||(5000+i) "Claim ID", pick(i,'e',['Alice Moore','Bruno Diaz','Chen Li','Dora Novak','Ethan Price','Farah Aziz','Gus Olsen','Hana Sato','Ian Burke','Jade Mensah']) "Employee", CASE WHEN "Employee"<'D' THEN 'Sales' WHEN "Employee"<'G' THEN 'Engineering' WHEN "Employee"<'I' THEN 'Marketing' ELSE 'Finance' END "Department", DATE '2024-01-01'+num(i,'d',0,669)::INT "Expense Date", least("Expense Date"+num(i,'s',0,18)::INT,DATE '2025-11-02') "Submitted", pick(i,'c',['Meals','Taxi','Lodging','Airfare','Software','Training']) "Category", CASE "Category" WHEN 'Meals' THEN pick(i,'m',['Pret','Wagamama']) WHEN 'Taxi' THEN pick(i,'m',['Uber','Bolt']) WHEN 'Lodging' THEN pick(i,'m',['Hilton','Ibis']) WHEN 'Airfare' THEN pick(i,'m',['KLM','easyJet']) WHEN 'Software' THEN 'Adobe' ELSE 'Udemy' END "Merchant", round((0.3+rnd(i,'a'))*if("Category" IN ('Lodging','Airfare'),420,60),2) "Amount (GBP)", if("Category"='Airfare',0,round("Amount (GBP)"/6,2)) "VAT (GBP)", CASE WHEN rnd(i,'r')<0.06 THEN 'Rejected' WHEN "Submitted">'2025-10-12' THEN 'Awaiting Approval' ELSE 'Reimbursed' END "Status", if("Status"='Reimbursed',"Submitted"+num(i,'p',3,20)::INT,NULL) "Reimbursed On", if(rnd(i,'t')<0.9,'Yes','No') "Receipt Attached", if(rnd(i,'b')<0.25,'Yes','No') "Billable" FROM range(1800) t(i);
--? Total expenses this year
SELECT sum("Amount (GBP)") FROM claims WHERE year("Expense Date")=2025
SELECT sum("Amount (GBP)") FROM claims WHERE year("Expense Date")=2025 AND Status<>'Rejected'
--? spend by category
SELECT sum("Amount (GBP)") FROM claims GROUP BY Category
SELECT sum("Amount (GBP)") FROM claims WHERE Status<>'Rejected' GROUP BY Category
--? How many claims are awaiting approval?
SELECT count(*) FROM claims WHERE Status='Awaiting Approval'
--? average meal claim
SELECT avg("Amount (GBP)") FROM claims WHERE Category='Meals'
--? How much did Bruno claim in 2024?
SELECT sum("Amount (GBP)") FROM claims WHERE Employee='Bruno Diaz' AND year("Expense Date")=2024
SELECT sum("Amount (GBP)") FROM claims WHERE Employee='Bruno Diaz' AND year(Submitted)=2024
--? claims submitted last month
SELECT count(*) FROM claims WHERE Submitted BETWEEN '2025-10-01' AND '2025-10-31'
--? VAT by department
SELECT sum("VAT (GBP)") FROM claims GROUP BY Department
--? What do we spend on hotels?
SELECT sum("Amount (GBP)") FROM claims WHERE Category='Lodging'
SELECT sum("Amount (GBP)") FROM claims WHERE Category='Lodging' AND Status<>'Rejected'
--? how long do staff wait to get their money back
SELECT avg("Reimbursed On"-Submitted) FROM claims
SELECT avg("Reimbursed On"-"Expense Date") FROM claims
--? Who flies the most?
/*first*/ SELECT Employee FROM claims WHERE Category='Airfare' GROUP BY 1 ORDER BY count(*) DESC
--? how many did we turn down
SELECT count(*) FROM claims WHERE Status='Rejected'
--? How much can we recharge to clients?
SELECT sum("Amount (GBP)") FROM claims WHERE Billable='Yes'
SELECT sum("Amount (GBP)") FROM claims WHERE Billable='Yes' AND Status<>'Rejected'
--? What percent of claims have no receipt?
/*among*/ SELECT avg(("Receipt Attached"='No')::INT) FROM claims
--? rejection rate by department
SELECT avg((Status='Rejected')::INT) FROM claims GROUP BY Department
--? Airfare as a share of total spend
/*among*/ SELECT sum("Amount (GBP)") FILTER(Category='Airfare')/sum("Amount (GBP)") FROM claims
/*among*/ SELECT sum("Amount (GBP)") FILTER(Category='Airfare')/sum("Amount (GBP)") FROM claims WHERE Status<>'Rejected'
--? expenses by quarter
SELECT sum("Amount (GBP)") FROM claims GROUP BY date_trunc('quarter',"Expense Date")
SELECT sum("Amount (GBP)") FROM claims WHERE Status<>'Rejected' GROUP BY date_trunc('quarter',"Expense Date")
--? Uber vs Bolt spend
/*among*/ SELECT sum("Amount (GBP)") FROM claims WHERE Category='Taxi' GROUP BY Merchant
/*among*/ SELECT sum("Amount (GBP)") FROM claims WHERE Category='Taxi' AND Status<>'Rejected' GROUP BY Merchant
--? Is the average claim bigger in Marketing than Engineering?
/*among*/ SELECT avg("Amount (GBP)") FROM claims WHERE Department IN ('Marketing','Engineering') GROUP BY Department
--? top 3 merchants by amount
SELECT Merchant FROM claims GROUP BY 1 ORDER BY sum("Amount (GBP)") DESC LIMIT 3
--? Which department claims the least?
/*first*/ SELECT Department FROM claims GROUP BY 1 ORDER BY sum("Amount (GBP)")
--? How many claims are awaiting approval? >> what are they worth?
SELECT sum("Amount (GBP)") FROM claims WHERE Status='Awaiting Approval'
--? average meal claim >> by department
SELECT avg("Amount (GBP)") FROM claims WHERE Category='Meals' GROUP BY Department
--? claims submitted last month >> and the month before?
SELECT count(*) FROM claims WHERE Submitted BETWEEN '2025-09-01' AND '2025-09-30'
--? Are we over our travel budget?
--? which manager approves the most claims
