-- today: 2025-06-04
-- weight: 3
CREATE TABLE Equipment AS FROM (VALUES ('E1','Mini Digger','Plant',120),('E2','Dumper','Plant',85),('E3','Scissor Lift','Access',110),('E4','Scaffold Tower','Access',38),('E5','Breaker','Power Tools',28),('E6','Floor Sander','Power Tools',33),('E7','Generator','Site Equipment',45),('E8','Cement Mixer','Site Equipment',18)) t("Item Code",Item,Category,"Day Rate");
CREATE TABLE Accounts AS SELECT 'A'||(200+i) AS "Account No", ['Archer','Bolt','Crane','Denby','Ellis','Frost','Gable','Hale','Ingram'][i%9+1]||' '||['Builders','Roofing','Landscapes','Interiors'][i//9+1] AS Customer, pick(i,'t',['Credit','Cash']) AS Terms, CASE WHEN Terms='Credit' THEN num(i,'c',2,20)*1000 END AS "Credit Limit" FROM range(36) t(i);
CREATE TABLE Hires AS SELECT 'HC'||(9000+i) AS "Contract No", DATE '2024-01-02'+num(i,'d',0,515)::INT AS "Hire Date", 'A'||(200+num(i,'a',0,35)) AS "Account No", 'E'||k AS "Item Code", pick(i,'b',['Reading','Swindon','Oxford','Newbury']) AS Branch, num(i,'n',1,14) AS "Days Hired", "Hire Date"+"Days Hired"::INT AS "Due Back", "Days Hired"*[120,85,110,38,28,33,45,18][k] AS "Hire Charge", pick(i,'dl',[0,25,40]) AS "Delivery Charge", CASE WHEN "Due Back">='2025-06-04' THEN 'On Hire' WHEN rnd(i,'l')<.15 THEN 'Returned Late' ELSE 'Returned' END AS Status, CASE WHEN Status<>'On Hire' AND rnd(i,'dm')<.08 THEN num(i,'dv',30,480) END AS "Damage Charge", "Hire Charge"+"Delivery Charge"+coalesce("Damage Charge",0) AS "Invoice Total" FROM (SELECT i,num(i,'k',1,8) k FROM range(1900) t(i));
--? Total invoiced last month
SELECT sum("Invoice Total") FROM Hires JOIN Equipment USING("Item Code") JOIN Accounts USING("Account No") WHERE (year("Hire Date")=2025 AND month("Hire Date")=05)
--? Total invoiced last month >> and for April?
SELECT sum("Invoice Total") FROM Hires JOIN Equipment USING("Item Code") JOIN Accounts USING("Account No") WHERE (year("Hire Date")=2025 AND month("Hire Date")=04)
--? Number of hires by branch this year
SELECT count(*) FROM Hires JOIN Equipment USING("Item Code") JOIN Accounts USING("Account No") WHERE year("Hire Date")=2025 GROUP BY Branch
--? Number of hires by branch this year >> just generators
SELECT count(*) FROM Hires JOIN Equipment USING("Item Code") JOIN Accounts USING("Account No") WHERE year("Hire Date")=2025 AND Item='Generator' GROUP BY Branch
--? How much has Bolt Roofing spent with us?
SELECT sum("Invoice Total") FROM Hires JOIN Equipment USING("Item Code") JOIN Accounts USING("Account No") WHERE Customer='Bolt Roofing'
--? How much has Bolt Roofing spent with us? >> break that down by item
SELECT sum("Invoice Total") FROM Hires JOIN Equipment USING("Item Code") JOIN Accounts USING("Account No") WHERE Customer='Bolt Roofing' GROUP BY Item
--? Average days hired for a mini digger
SELECT avg("Days Hired") FROM Hires JOIN Equipment USING("Item Code") JOIN Accounts USING("Account No") WHERE Item='Mini Digger'
--? damage charges 2024
SELECT sum("Damage Charge") FROM Hires JOIN Equipment USING("Item Code") JOIN Accounts USING("Account No") WHERE year("Hire Date")=2024
--? damage charges 2024 >> what about delivery charges
SELECT sum("Delivery Charge") FROM Hires JOIN Equipment USING("Item Code") JOIN Accounts USING("Account No") WHERE year("Hire Date")=2024
--? Day rate for a scissor lift
SELECT "Day Rate" FROM Equipment WHERE Item='Scissor Lift'
--? How many credit accounts do we have?
SELECT count(*) FROM Accounts WHERE Terms='Credit'
--? hire charges by category
SELECT sum("Hire Charge") FROM Hires JOIN Equipment USING("Item Code") JOIN Accounts USING("Account No") GROUP BY Category
--? How much kit is out right now?
SELECT count(*) FROM Hires JOIN Equipment USING("Item Code") JOIN Accounts USING("Account No") WHERE Status='On Hire'
--? What gets broken most often?
/*first*/ SELECT Item FROM Hires JOIN Equipment USING("Item Code") JOIN Accounts USING("Account No") GROUP BY Item ORDER BY count("Damage Charge") DESC NULLS LAST LIMIT 1
/*first*/ SELECT Item FROM Hires JOIN Equipment USING("Item Code") JOIN Accounts USING("Account No") GROUP BY Item ORDER BY count("Damage Charge")/count(*) DESC NULLS LAST LIMIT 1
--? What percent of hires come back late?
/*among*/ SELECT (SELECT count(*) FROM Hires JOIN Equipment USING("Item Code") JOIN Accounts USING("Account No") WHERE Status='Returned Late')/(SELECT count(*) FROM Hires JOIN Equipment USING("Item Code") JOIN Accounts USING("Account No"))
/*among*/ SELECT (SELECT count(*) FROM Hires JOIN Equipment USING("Item Code") JOIN Accounts USING("Account No") WHERE Status='Returned Late' AND Status<>'On Hire')/(SELECT count(*) FROM Hires JOIN Equipment USING("Item Code") JOIN Accounts USING("Account No") WHERE Status<>'On Hire')
--? Plant share of hire charges
/*among*/ SELECT (SELECT sum("Hire Charge") FROM Hires JOIN Equipment USING("Item Code") JOIN Accounts USING("Account No") WHERE Category='Plant')/(SELECT sum("Hire Charge") FROM Hires JOIN Equipment USING("Item Code") JOIN Accounts USING("Account No"))
--? What share of hires are to cash customers?
/*among*/ SELECT (SELECT count(*) FROM Hires JOIN Equipment USING("Item Code") JOIN Accounts USING("Account No") WHERE Terms='Cash')/(SELECT count(*) FROM Hires JOIN Equipment USING("Item Code") JOIN Accounts USING("Account No"))
--? Hire charge per day by branch
SELECT sum("Hire Charge")/sum("Days Hired") FROM Hires JOIN Equipment USING("Item Code") JOIN Accounts USING("Account No") GROUP BY Branch
--? Invoice total by quarter
SELECT sum("Invoice Total") FROM Hires JOIN Equipment USING("Item Code") JOIN Accounts USING("Account No") GROUP BY date_trunc('quarter',"Hire Date")
--? Hires in May vs May last year
/*among*/ SELECT (SELECT count(*) FROM Hires JOIN Equipment USING("Item Code") JOIN Accounts USING("Account No") WHERE (year("Hire Date")=2024 AND month("Hire Date")=05)) UNION ALL SELECT (SELECT count(*) FROM Hires JOIN Equipment USING("Item Code") JOIN Accounts USING("Account No") WHERE (year("Hire Date")=2025 AND month("Hire Date")=05))
/*among*/ SELECT (SELECT count(*) FROM Hires JOIN Equipment USING("Item Code") JOIN Accounts USING("Account No") WHERE (year("Hire Date")=2025 AND month("Hire Date")=05))-(SELECT count(*) FROM Hires JOIN Equipment USING("Item Code") JOIN Accounts USING("Account No") WHERE (year("Hire Date")=2024 AND month("Hire Date")=05))
/*among*/ SELECT (SELECT count(*) FROM Hires JOIN Equipment USING("Item Code") JOIN Accounts USING("Account No") WHERE (year("Hire Date")=2025 AND month("Hire Date")=05))/(SELECT count(*) FROM Hires JOIN Equipment USING("Item Code") JOIN Accounts USING("Account No") WHERE (year("Hire Date")=2024 AND month("Hire Date")=05))-1
--? Did Oxford invoice more than Swindon this year?
/*among*/ SELECT sum("Invoice Total") FROM Hires JOIN Equipment USING("Item Code") JOIN Accounts USING("Account No") WHERE year("Hire Date")=2025 AND Branch IN('Oxford','Swindon') GROUP BY Branch
--? average invoice, cash vs credit
/*among*/ SELECT avg("Invoice Total") FROM Hires JOIN Equipment USING("Item Code") JOIN Accounts USING("Account No") GROUP BY Terms
--? Top 5 customers by invoice total
SELECT Customer FROM Hires JOIN Equipment USING("Item Code") JOIN Accounts USING("Account No") GROUP BY Customer ORDER BY sum("Invoice Total") DESC NULLS LAST LIMIT 5
--? Top 5 customers by invoice total >> this year only
SELECT Customer FROM Hires JOIN Equipment USING("Item Code") JOIN Accounts USING("Account No") WHERE year("Hire Date")=2025 GROUP BY Customer ORDER BY sum("Invoice Total") DESC NULLS LAST LIMIT 5
--? Which item is hired most often?
/*first*/ SELECT Item FROM Hires JOIN Equipment USING("Item Code") JOIN Accounts USING("Account No") GROUP BY Item ORDER BY count(*) DESC NULLS LAST LIMIT 1
--? Which item is hired most often? >> at Newbury?
/*first*/ SELECT Item FROM Hires JOIN Equipment USING("Item Code") JOIN Accounts USING("Account No") WHERE Branch='Newbury' GROUP BY Item ORDER BY count(*) DESC NULLS LAST LIMIT 1
--? Which branch invoiced least in 2024?
/*first*/ SELECT Branch FROM Hires JOIN Equipment USING("Item Code") JOIN Accounts USING("Account No") WHERE year("Hire Date")=2024 GROUP BY Branch ORDER BY sum("Invoice Total") ASC NULLS LAST LIMIT 1
--? Which branch has the most late returns?
/*first*/ SELECT Branch FROM Hires JOIN Equipment USING("Item Code") JOIN Accounts USING("Account No") WHERE Status='Returned Late' GROUP BY Branch ORDER BY count(*) DESC NULLS LAST LIMIT 1
--? What do we spend servicing the diggers?
--? Which invoices are unpaid?
