-- today: 2025-06-04
CREATE TABLE Vendors AS FROM (VALUES ('V01','Apex Machining','USA','Yes','Net 30'),('V02','Brenner Metall','Germany','Yes','Net 45'),('V03','Shenzhen Kaida','China','No','Prepaid'),('V04','Monterrey Precision','Mexico','Yes','Net 60'),('V05','Lakeside Tool','USA','No','Net 30'),('V06','Pune Forge','India','Yes','Net 60'),('V07','Ningbo Star','China','Yes','Net 30'),('V08','Tri-County Fab','USA','No','Net 15')) t(VendorID,VendorName,Country,ISO9001,PaymentTerms);
CREATE TABLE RFQs AS SELECT 'RFQ-'||(3000+i) RFQNo, DATE '2024-01-08'+num(i,'d',0,505)::INT IssueDate, pick(i,'c',['Castings','Sheet Metal','Fasteners','Turned Parts','Tooling']) Commodity, pick(i,'b',['Helen Cho','Raj Menon','Greg Salter','Nina Voss']) Buyer, pick(i,'p',['Rockford','Tulsa']) Plant, num(i,'q',2,50)*50 Qty, round(Qty*num(i,'u',300,4000)/100) BudgetUSD, CASE WHEN IssueDate>'2025-05-01' THEN 'Open' WHEN rnd(i,'s')<0.1 THEN 'Cancelled' ELSE 'Awarded' END RFQStatus, CASE WHEN rnd(i,'ur')<0.2 THEN 'Y' ELSE 'N' END Urgent FROM range(1,361) t(i);
CREATE TABLE _q AS SELECT *, RFQNo||VendorID k, round(BudgetUSD/Qty*(0.8+rnd(k,'p')*0.4),2) up FROM RFQs,Vendors QUALIFY row_number() OVER(PARTITION BY RFQNo ORDER BY rnd(k,'in'))<=num(RFQNo,'n',2,5);
CREATE TABLE Quotes AS SELECT 'Q'||(9000+row_number() OVER(ORDER BY k)) QuoteID, RFQNo, VendorID, least(IssueDate+num(k,'r',1,12)::INT,DATE '2025-06-03') ReceivedDate, up UnitPrice, round(up*Qty,2) QuoteTotal, num(k,'l',10,35)+CASE WHEN Country IN('China','India') THEN 30 ELSE 0 END LeadTimeDays, pick(k,'i',['DAP','FOB','EXW']) Incoterm, CASE WHEN RFQStatus='Open' THEN 'Pending' WHEN RFQStatus='Cancelled' THEN 'Void' WHEN row_number() OVER(PARTITION BY RFQNo ORDER BY up*(1+rnd(k,'w')*0.1))=1 THEN 'Won' ELSE 'Lost' END Outcome FROM _q;
--? How many RFQs are open?
SELECT count(*) FROM RFQs WHERE RFQStatus='Open'
--? quotes received last month
SELECT count(*) FROM Quotes WHERE ReceivedDate BETWEEN '2025-05-01' AND '2025-05-31'
--? Average lead time by vendor
SELECT avg(LeadTimeDays) FROM Quotes GROUP BY VendorID
--? total budget for castings this year
SELECT sum(BudgetUSD) FROM RFQs WHERE Commodity='Castings' AND year(IssueDate)=2025
SELECT sum(BudgetUSD) FROM RFQs WHERE Commodity='Castings' AND year(IssueDate)=2025 AND RFQStatus<>'Cancelled'
--? RFQs per buyer
SELECT count(*) FROM RFQs GROUP BY Buyer
--? What's the value of quotes won by Apex?
SELECT sum(QuoteTotal) FROM Quotes WHERE VendorID='V01' AND Outcome='Won'
--? payment terms for Pune Forge
SELECT PaymentTerms FROM Vendors WHERE VendorID='V06'
--? How much business have we given the Chinese?
SELECT sum(QuoteTotal) FROM Quotes JOIN Vendors USING(VendorID) WHERE Country='China' AND Outcome='Won'
--? who can get parts to us fastest
/*first*/ SELECT VendorName FROM Quotes JOIN Vendors USING(VendorID) GROUP BY 1 ORDER BY avg(LeadTimeDays)
--? how many rush jobs did Raj put out
SELECT count(*) FROM RFQs WHERE Urgent='Y' AND Buyer='Raj Menon'
--? Which suppliers aren't quality certified?
SELECT VendorName FROM Vendors WHERE ISO9001='No'
--? how long do suppliers take to come back with a price?
SELECT avg(ReceivedDate-IssueDate) FROM Quotes JOIN RFQs USING(RFQNo)
--? Brenner's win rate
/*among*/ SELECT avg((Outcome='Won')::INT) FROM Quotes WHERE VendorID='V02'
/*among*/ SELECT avg((Outcome='Won')::INT) FROM Quotes WHERE VendorID='V02' AND Outcome IN('Won','Lost')
--? What share of RFQs get cancelled?
/*among*/ SELECT avg((RFQStatus='Cancelled')::INT) FROM RFQs
/*among*/ SELECT avg((RFQStatus='Cancelled')::INT) FROM RFQs WHERE RFQStatus<>'Open'
--? average number of quotes per RFQ
SELECT count(*)/count(DISTINCT RFQNo) FROM Quotes
--? RFQs issued by month in 2024
SELECT count(*) FROM RFQs WHERE year(IssueDate)=2024 GROUP BY month(IssueDate)
--? lead time Mexico vs India
/*among*/ SELECT avg(LeadTimeDays) FROM Quotes JOIN Vendors USING(VendorID) WHERE Country IN('Mexico','India') GROUP BY Country
--? Does Tulsa raise more urgent RFQs than Rockford?
/*among*/ SELECT count(*) FROM RFQs WHERE Urgent='Y' GROUP BY Plant
/*among*/ SELECT avg((Urgent='Y')::INT) FROM RFQs GROUP BY Plant
--? Top 3 vendors by value won
SELECT VendorName FROM Quotes JOIN Vendors USING(VendorID) WHERE Outcome='Won' GROUP BY 1 ORDER BY sum(QuoteTotal) DESC LIMIT 3
--? which commodity has the biggest budget
/*first*/ SELECT Commodity FROM RFQs GROUP BY 1 ORDER BY sum(BudgetUSD) DESC
--? How many RFQs are open? >> what's their budget
SELECT sum(BudgetUSD) FROM RFQs WHERE RFQStatus='Open'
--? What's the value of quotes won by Apex? >> Lakeside?
SELECT sum(QuoteTotal) FROM Quotes WHERE VendorID='V05' AND Outcome='Won'
--? RFQs per buyer >> Tulsa only
SELECT count(*) FROM RFQs WHERE Plant='Tulsa' GROUP BY Buyer
--? Which vendor has the worst defect rate?
--? import duty paid last year
