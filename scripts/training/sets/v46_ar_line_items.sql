-- today: 2025-04-02
CREATE TABLE _b AS SELECT i, 1+floor(rnd(i,'c')**1.4*14)::INT k, ['Norvik Marine','Altona Foods','Brandt Tooling','Celtic Paper','Duval Chimie','Eskil Timber','Fontana Vetro','Geller Optics','Hansa Cold Store','Iberline','Jansen Pumps','Kroll Bau','Lumen Signs','Moreau Textiles'][k] cust, ['Norway','Germany','Germany','Ireland','France','Norway','Italy','Germany','Germany','Spain','Netherlands','Germany','Ireland','France'][k] ctry, ['Petra Lang','Sean Daly','Ines Roca'][1+k%3] coll, [30,45,60,30][1+k%4] terms, DATE '2023-10-02'+num(i,'d',0,546)::INT d, d+terms due, round(300+rnd(i,'a')**2*24000,2) net, round(net*.19,2) vat, round(net+vat,2) gross, due+num(i,'l',-22,8+k*2)::INT p0, CASE WHEN p0<='2025-03-31' AND rnd(i,'u')>.05 THEN p0 END clr, CASE WHEN clr IS NULL THEN gross ELSE 0 END op, CASE WHEN clr IS NULL THEN greatest(DATE '2025-03-31'-due,0) ELSE 0 END od, CASE WHEN clr IS NOT NULL THEN NULL WHEN od=0 THEN 'Not Due' WHEN od<=30 THEN '1-30' WHEN od<=60 THEN '31-60' WHEN od<=90 THEN '61-90' ELSE '90+' END bk, CASE WHEN rnd(i,'x')<.08 THEN 'Y' ELSE 'N' END disp, CASE WHEN disp='Y' THEN pick(i,'r',['Price difference','Short delivery','Missing PO','Damaged goods']) END why, least(ceil(od/30),3)::INT dun FROM range(1,1701) t(i);
CREATE TABLE ar_line_items AS SELECT 9000000+i DOC_NO, 'C'||(4100+k) CUST_NO, cust CUST_NAME, ctry COUNTRY, coll COLLECTOR, 'NET'||terms PAY_TERMS, d INVOICE_DATE, due DUE_DATE, clr CLEARING_DATE, net NET_AMT_EUR, vat VAT_AMT_EUR, gross GROSS_AMT_EUR, op OPEN_AMT_EUR, CASE WHEN clr IS NULL THEN 'OPEN' ELSE 'CLEARED' END ITEM_STATUS, od DAYS_OVERDUE, bk AGING_BUCKET, dun DUNNING_LEVEL, disp DISPUTED, why DISPUTE_REASON FROM _b;
--? How much did we invoice last month?
SELECT sum(gross) FROM _b WHERE d>='2025-03-01'
SELECT sum(net) FROM _b WHERE d>='2025-03-01'
--? open amount by aging bucket
SELECT sum(op) FROM _b WHERE clr IS NULL GROUP BY bk
SELECT sum(op) FROM _b GROUP BY bk
--? How many open invoices does Altona have?
SELECT count(*) FROM _b WHERE clr IS NULL AND k=2
--? VAT in Q4 2024
SELECT sum(vat) FROM _b WHERE year(d)=2024 AND quarter(d)=4
--? disputes by reason
SELECT count(*) FROM _b WHERE disp='Y' GROUP BY why
--? average invoice value in France
SELECT avg(gross) FROM _b WHERE ctry='France'
SELECT avg(net) FROM _b WHERE ctry='France'
--? total overdue
SELECT sum(op) FROM _b WHERE od>0
--? How much are we owed?
SELECT sum(op) FROM _b
--? how long do clients take to pay us
SELECT avg(clr-d) FROM _b
--? How much cash came in during February?
SELECT sum(gross) FROM _b WHERE strftime(clr,'%Y%m')='202502'
--? who's our biggest debtor
/*first*/ SELECT cust FROM _b GROUP BY 1 ORDER BY sum(op) DESC
--? How much is Sean chasing?
SELECT sum(op) FROM _b WHERE coll='Sean Daly'
SELECT sum(op) FROM _b WHERE coll='Sean Daly' AND od>0
--? What percentage of invoices get disputed?
/*among*/ SELECT avg((disp='Y')::INT) FROM _b
--? share of the open balance more than 90 days overdue
/*among*/ SELECT sum(op) FILTER(od>90)/sum(op) FROM _b
--? what % of invoices were paid late
/*among*/ SELECT avg((clr>due)::INT) FROM _b
/*among*/ SELECT count(*) FILTER(clr>due)/count(*) FROM _b
--? net invoiced by month in 2024
SELECT sum(net) FROM _b WHERE year(d)=2024 GROUP BY month(d)
--? Is more open in Germany or Norway?
/*among*/ SELECT sum(op) FROM _b WHERE ctry IN ('Germany','Norway') GROUP BY ctry
--? number of invoices Q1 2025 against Q1 2024
/*among*/ SELECT count(*) FROM _b WHERE quarter(d)=1 GROUP BY year(d)
--? Top 5 customers by overdue amount
SELECT cust FROM _b WHERE od>0 GROUP BY 1 ORDER BY sum(op) DESC LIMIT 5
--? which collector has the most disputed invoices
/*first*/ SELECT coll FROM _b WHERE disp='Y' GROUP BY 1 ORDER BY count(*) DESC
--? total overdue >> by collector
SELECT sum(op) FROM _b WHERE od>0 GROUP BY coll
--? How many open invoices does Altona have? >> and Brandt?
SELECT count(*) FROM _b WHERE clr IS NULL AND k=3
--? Top 5 customers by overdue amount >> what do they add up to
SELECT sum(s) FROM (SELECT sum(op) s FROM _b WHERE od>0 GROUP BY cust ORDER BY 1 DESC LIMIT 5)
--? Which customers are over their credit limit?
--? invoiced amount by product
