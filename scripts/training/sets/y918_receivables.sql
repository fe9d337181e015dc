-- today: 2024-11-04
-- weight: 3
-- offers: false
CREATE TABLE ar_items AS SELECT 900000+i DOC_NO,pick(i,'c',['Norvik Steel','Pemba Foods','Quill Print','Rowan Retail','Sable Motors','Tern Marine','Ulster Glass']) CUST_NAME,pick(i,'k',['Germany','France','Spain','Italy']) CTRY,pick(i,'o',['Ines','Marc','Petra']) COLLECTOR,DATE '2023-06-01'+num(i,'d',0,518)::INT INV_DT,pick(i,'t',[30,45,60]) TERMS_DAYS,INV_DT+TERMS_DAYS DUE_DT,num(i,'n',300,15000) NET_AMT,NET_AMT*.2 VAT_AMT,NET_AMT+VAT_AMT GROSS_AMT,CASE WHEN rnd(i,'p')<.93 AND INV_DT+num(i,'y',10,70)::INT<'2024-11-01' THEN INV_DT+num(i,'y',10,70)::INT END CLEAR_DT,CLEAR_DT-INV_DT DAYS_TO_SETTLE,CASE WHEN CLEAR_DT IS NULL THEN GROSS_AMT ELSE 0 END OPEN_AMT,CASE WHEN rnd(i,'x')<.09 THEN 'Y' ELSE 'N' END DISPUTED,pick(i,'b',['Electronic','Paper']) BILL_MODE FROM range(1200) t(i);
--? How many invoices last month?
SELECT count(*) FROM ar_items WHERE INV_DT>='2024-10-01'
--? VAT charged this year
SELECT sum(VAT_AMT) FROM ar_items WHERE year(INV_DT)=2024
--? net billing by country
SELECT sum(NET_AMT) FROM ar_items GROUP BY CTRY
--? Average invoice for Pemba
SELECT avg(NET_AMT) FROM ar_items WHERE CUST_NAME='Pemba Foods'
SELECT avg(GROSS_AMT) FROM ar_items WHERE CUST_NAME='Pemba Foods'
--? how many disputed invoices
SELECT count(*) FROM ar_items WHERE DISPUTED='Y'
--? Outstanding by collector
SELECT sum(OPEN_AMT) FROM ar_items GROUP BY COLLECTOR
--? How many invoices are on 60 day terms?
SELECT count(*) FROM ar_items WHERE TERMS_DAYS=60
--? how many invoices are unpaid
SELECT count(*) FROM ar_items WHERE OPEN_AMT>0
--? How much are we owed?
SELECT sum(OPEN_AMT) FROM ar_items
--? how long do clients take to pay?
SELECT avg(DAYS_TO_SETTLE) FROM ar_items
--? How much cash came in during September?
SELECT sum(GROSS_AMT) FROM ar_items WHERE strftime(CLEAR_DT,'%Y%m')='202409'
--? How much money is in arrears?
SELECT sum(OPEN_AMT) FROM ar_items WHERE DUE_DT<'2024-11-04'
--? dispute rate by country
SELECT avg((DISPUTED='Y')::INT) FROM ar_items GROUP BY CTRY
--? What share of invoices go out on paper?
/*among*/ SELECT avg((BILL_MODE='Paper')::INT) FROM ar_items
--? Norvik's share of net billing
/*among*/ SELECT sum(NET_AMT*(CUST_NAME='Norvik Steel')::INT)/sum(NET_AMT) FROM ar_items
--? net billing by month this year
SELECT sum(NET_AMT) FROM ar_items WHERE year(INV_DT)=2024 GROUP BY month(INV_DT)
--? Are electronic invoices paid faster than paper?
/*among*/ SELECT avg(DAYS_TO_SETTLE) FROM ar_items GROUP BY BILL_MODE
--? outstanding France vs Spain
/*among*/ SELECT sum(OPEN_AMT) FROM ar_items WHERE CTRY IN ('France','Spain') GROUP BY CTRY
--? Top 3 debtors
SELECT CUST_NAME FROM ar_items GROUP BY 1 ORDER BY sum(OPEN_AMT) DESC LIMIT 3
--? Who is our slowest payer?
/*first*/ SELECT CUST_NAME FROM ar_items GROUP BY 1 ORDER BY avg(DAYS_TO_SETTLE) DESC
--? VAT charged this year >> Italy only
SELECT sum(VAT_AMT) FROM ar_items WHERE year(INV_DT)=2024 AND CTRY='Italy'
--? Outstanding by collector >> in total?
SELECT sum(OPEN_AMT) FROM ar_items
--? how many disputed invoices >> by customer
SELECT count(*) FROM ar_items WHERE DISPUTED='Y' GROUP BY CUST_NAME
--? What's Rowan's credit limit?
--? How much do we owe suppliers?
