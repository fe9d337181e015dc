-- today: 2025-05-06
-- weight: 3
-- gold_trust: 0.2
CREATE TABLE Customers AS SELECT 'C'||(10+i) CustomerCode,['Alder','Birch','Cedar','Delta','Ember','Falcon','Granite','Harbor'][1+i%8]||' '||['Foods','Builders','Clinics','Motors'][1+i//8] CustomerName,['Food','Construction','Healthcare','Automotive'][1+i//8] Industry,pick(i,'r',['North','South','West','Unknown']) Territory,pick(i,'t',[30,45,60]) TermsDays,num(i,'l',4,20)*10000 CreditLimit FROM range(0,32) t(i);
CREATE TABLE _d AS SELECT i,'C'||(10+floor(rnd(i,'c')**1.3*32)::INT) cc,DATE '2024-01-02'+num(i,'d',0,484)::INT d,rnd(i,'cn')<0.09 cn,(rnd(i,'v')<0.03)::INT v,if(cn,-num(i,'a',5000,150000),num(i,'a',30000,1400000))/100 a FROM range(1,1701) t(i);
CREATE TABLE _e AS SELECT _d.*,d+TermsDays::INT due,d+(TermsDays+num(i,'p',-20,22))::INT p0,if(v=0 AND NOT cn AND p0<='2025-04-30' AND rnd(i,'np')>0.04,p0,NULL) p FROM _d JOIN Customers ON cc=CustomerCode;
CREATE TABLE Invoices AS SELECT if(cn,'CN-','INV-')||(2000+i) DocNo,if(cn,'Credit Note','Invoice') DocType,cc CustomerCode,d DocDate,if(cn,NULL,due) DueDate,p PaidDate,a NetAmount,if(rnd(i,'tx')<0.8,20,5) TaxRate,round(a*TaxRate/100,2) TaxAmount,round(a+TaxAmount,2) GrossAmount,if(v=1 OR cn OR p IS NOT NULL,0,GrossAmount) BalanceDue,CASE WHEN v=1 THEN 'Void' WHEN cn THEN 'Applied' WHEN p IS NOT NULL THEN 'Paid' ELSE 'Open' END Status,(NOT cn AND rnd(i,'di')<0.05)::INT Disputed FROM _e ORDER BY d,i;
--? What were our net sales in 2024?
SELECT sum(NetAmount) FROM Invoices WHERE Status<>'Void' AND year(DocDate)=2024
--? How many invoices did we issue last month?
SELECT count(*) FROM Invoices WHERE DocType='Invoice' AND DocDate>='2025-04-01'
SELECT count(*) FROM Invoices WHERE DocType='Invoice' AND DocDate>='2025-04-01' AND Status<>'Void'
--? balance due by territory
SELECT sum(BalanceDue) FROM Invoices JOIN Customers USING(CustomerCode) GROUP BY Territory
--? Total value of credit notes this year
SELECT -sum(NetAmount) FROM Invoices WHERE DocType='Credit Note' AND Status<>'Void' AND year(DocDate)=2025
SELECT sum(NetAmount) FROM Invoices WHERE DocType='Credit Note' AND Status<>'Void' AND year(DocDate)=2025
SELECT -sum(GrossAmount) FROM Invoices WHERE DocType='Credit Note' AND Status<>'Void' AND year(DocDate)=2025
SELECT sum(GrossAmount) FROM Invoices WHERE DocType='Credit Note' AND Status<>'Void' AND year(DocDate)=2025
--? Average invoice value
SELECT avg(NetAmount) FROM Invoices WHERE DocType='Invoice' AND Status<>'Void'
SELECT avg(GrossAmount) FROM Invoices WHERE DocType='Invoice' AND Status<>'Void'
SELECT avg(NetAmount) FROM Invoices WHERE DocType='Invoice'
SELECT avg(GrossAmount) FROM Invoices WHERE DocType='Invoice'
--? how many open invoices does Alder Foods have
SELECT count(*) FROM Invoices JOIN Customers USING(CustomerCode) WHERE Status='Open' AND CustomerName='Alder Foods'
--? Total credit limit for healthcare customers
SELECT sum(CreditLimit) FROM Customers WHERE Industry='Healthcare'
--? How much is overdue?
SELECT sum(BalanceDue) FROM Invoices WHERE DueDate<'2025-05-06'
--? How long do customers take to pay us?
SELECT avg(PaidDate-DocDate) FROM Invoices
SELECT median(PaidDate-DocDate) FROM Invoices
--? how much cash did we collect last month?
SELECT sum(GrossAmount) FROM Invoices WHERE PaidDate>='2025-04-01'
--? VAT charged in Q1 2025
SELECT sum(TaxAmount) FROM Invoices WHERE Status<>'Void' AND DocDate BETWEEN '2025-01-01' AND '2025-03-31'
SELECT sum(TaxAmount) FROM Invoices WHERE Status<>'Void' AND DocType='Invoice' AND DocDate BETWEEN '2025-01-01' AND '2025-03-31'
--? Who owes us the most?
/*first*/ SELECT CustomerName FROM Invoices JOIN Customers USING(CustomerCode) GROUP BY 1 ORDER BY sum(BalanceDue) DESC
--? What percent of invoices are disputed?
/*among*/ SELECT avg(Disputed) FROM Invoices WHERE DocType='Invoice'
/*among*/ SELECT avg(Disputed) FROM Invoices WHERE DocType='Invoice' AND Status<>'Void'
--? What share of paid invoices were paid late?
/*among*/ SELECT avg((PaidDate>DueDate)::INT) FROM Invoices WHERE Status='Paid'
--? construction's share of what we're owed
/*among*/ SELECT sum(BalanceDue) FILTER(Industry='Construction')/sum(BalanceDue) FROM Invoices JOIN Customers USING(CustomerCode)
--? net sales by month this year
SELECT sum(NetAmount) FROM Invoices WHERE Status<>'Void' AND year(DocDate)=2025 GROUP BY month(DocDate)
--? Net sales Q1 2025 vs Q1 2024
/*among*/ SELECT sum(NetAmount) FROM Invoices WHERE Status<>'Void' AND quarter(DocDate)=1 GROUP BY year(DocDate)
--? Does the North owe more than the South?
/*among*/ SELECT sum(BalanceDue) FROM Invoices JOIN Customers USING(CustomerCode) WHERE Territory IN ('North','South') GROUP BY Territory
--? Top 5 customers by net sales
SELECT CustomerName,sum(NetAmount) s FROM Invoices JOIN Customers USING(CustomerCode) WHERE Status<>'Void' GROUP BY 1 ORDER BY s DESC LIMIT 5
--? Which industry has the most disputes?
/*first*/ SELECT Industry FROM Invoices JOIN Customers USING(CustomerCode) GROUP BY 1 ORDER BY sum(Disputed) DESC
--? What were our net sales in 2024? >> by industry
SELECT sum(NetAmount) FROM Invoices JOIN Customers USING(CustomerCode) WHERE Status<>'Void' AND year(DocDate)=2024 GROUP BY Industry
--? how many open invoices does Alder Foods have >> what do they add up to?
SELECT sum(BalanceDue) FROM Invoices JOIN Customers USING(CustomerCode) WHERE Status='Open' AND CustomerName='Alder Foods'
--? How many invoices did we issue last month? >> and credit notes?
SELECT count(*) FROM Invoices WHERE DocType='Credit Note' AND DocDate>='2025-04-01'
SELECT count(*) FROM Invoices WHERE DocType='Credit Note' AND DocDate>='2025-04-01' AND Status<>'Void'
--? Which product sells best?
--? What's our gross margin?
