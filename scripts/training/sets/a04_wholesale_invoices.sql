-- today: 2024-12-04
-- offers: false
CREATE TABLE accounts AS SELECT 'A'||(100+i) AS ACCT_NO, ['Maple','Riverside','Golden','Summit','Lakeview','Union','Cedar','Harbor'][1+i%8]||' '||['Grill','Market','Inn','Catering','Academy'][1+i//8] AS ACCT_NM, ['Restaurant','Grocer','Hotel','Caterer','School'][1+i//8] AS CUST_TYPE,
  pick(i,'s',['OH','MI','IN','PA']) AS ST, pick(i,'r',['Dana Kowalski','Luis Ortega','Pam Whitfield','Greg Sato']) AS SLS_REP, num(i,'l',2,20)*2500 AS CR_LIMIT, pick(i,'t',['NET30','NET15','NET45']) AS TERMS FROM range(0,40) t(i);
CREATE TABLE invoices AS SELECT 'INV'||(7000+i) AS INV_NO, 'A'||(100+floor(rnd(i,'a')**1.3*40)::INT) AS ACCT_NO, DATE '2023-01-02'+num(i,'d',0,698)::INT AS INV_DT, INV_DT+(SELECT right(a.TERMS,2)::INT FROM accounts a WHERE a.ACCT_NO='A'||(100+floor(rnd(i,'a')**1.3*40)::INT)) AS DUE_DT,
  CASE WHEN rnd(i,'u')>0.06 AND INV_DT+num(i,'p',5,52)::INT<DATE '2024-12-02' THEN INV_DT+num(i,'p',5,52)::INT END AS PAID_DT, pick(i,'g',['Produce','Dairy','Frozen','Dry Goods','Meat','Paper']) AS PROD_LINE, pick(i,'w',['Toledo','Dayton','Akron']) AS WHSE,
  num(i,'c',4,120) AS CASES_ORD, CASES_ORD-CASE WHEN rnd(i,'sh')<0.15 THEN num(i,'ss',1,3) ELSE 0 END AS CASES_SHP, round(CASES_SHP*(18+rnd(i,'n')*30),2) AS NET_AMT, round(NET_AMT*(0.68+rnd(i,'k')*0.2),2) AS COGS_AMT, round(15+rnd(i,'f')*70,2) AS FRT_AMT FROM range(1,1401) t(i);
CREATE VIEW _v AS FROM invoices JOIN accounts USING (ACCT_NO);
--? net sales YTD
SELECT sum(NET_AMT) FROM invoices WHERE year(INV_DT)=2024
--? sales by rep last quarter
SELECT sum(NET_AMT) FROM _v WHERE INV_DT BETWEEN '2024-07-01' AND '2024-09-30' GROUP BY SLS_REP
--? cases shipped out of each warehouse
SELECT sum(CASES_SHP) FROM invoices GROUP BY WHSE
--? whats the credit limit for Cedar Inn
SELECT CR_LIMIT FROM accounts WHERE ACCT_NM='Cedar Inn'
--? how many accounts do we have in Michigan
SELECT count(*) FROM accounts WHERE ST='MI'
--? average invoice size for hotels
SELECT avg(NET_AMT) FROM _v WHERE CUST_TYPE='Hotel'
--? freight total for 2023
SELECT sum(FRT_AMT) FROM invoices WHERE year(INV_DT)=2023
--? when is INV7450 due
SELECT DUE_DT FROM invoices WHERE INV_NO='INV7450'
--? how much are we still owed
SELECT sum(NET_AMT) FROM invoices WHERE PAID_DT IS NULL
SELECT sum(NET_AMT+FRT_AMT) FROM invoices WHERE PAID_DT IS NULL
--? how many invoices are past due right now
SELECT count(*) FROM invoices WHERE PAID_DT IS NULL AND DUE_DT<'2024-12-04'
--? how fast do schools pay us
SELECT avg(PAID_DT-INV_DT) FROM _v WHERE CUST_TYPE='School'
--? how many cases did we short customers this year
SELECT sum(CASES_ORD-CASES_SHP) FROM invoices WHERE year(INV_DT)=2024
--? who looks after Golden Market
SELECT SLS_REP FROM accounts WHERE ACCT_NM='Golden Market'
--? gross profit on meat
SELECT sum(NET_AMT-COGS_AMT) FROM invoices WHERE PROD_LINE='Meat'
--? gross margin % by product line
SELECT 1-sum(COGS_AMT)/sum(NET_AMT) FROM invoices GROUP BY PROD_LINE
--? fill rate at Dayton
/*among*/ SELECT sum(CASES_SHP)/sum(CASES_ORD) FROM invoices WHERE WHSE='Dayton'
--? of the paid invoices what percent were paid late
/*among*/ SELECT avg((PAID_DT>DUE_DT)::INT) FROM invoices
--? what do we get per case of dairy on average
SELECT sum(NET_AMT)/sum(CASES_SHP) FROM invoices WHERE PROD_LINE='Dairy'
SELECT avg(NET_AMT/CASES_SHP) FROM invoices WHERE PROD_LINE='Dairy'
--? Did Luis outsell Pam this year?
/*among*/ SELECT sum(NET_AMT) FROM _v WHERE year(INV_DT)=2024 AND SLS_REP IN ('Luis Ortega','Pam Whitfield') GROUP BY SLS_REP
--? % change in sales from october to november
/*among*/ SELECT sum(NET_AMT) FILTER (month(INV_DT)=11)/sum(NET_AMT) FILTER (month(INV_DT)=10)-1 FROM invoices WHERE year(INV_DT)=2024
--? restaurants vs grocers, total billed
/*among*/ SELECT sum(NET_AMT) FROM _v WHERE CUST_TYPE IN ('Restaurant','Grocer') GROUP BY CUST_TYPE
--? top ten customers
SELECT ACCT_NM FROM _v GROUP BY 1 ORDER BY sum(NET_AMT) DESC LIMIT 10
--? who owes us the most
/*first*/ SELECT ACCT_NM FROM _v WHERE PAID_DT IS NULL GROUP BY 1 ORDER BY sum(NET_AMT) DESC
--? weakest product line in ohio
/*first*/ SELECT PROD_LINE FROM _v WHERE ST='OH' GROUP BY 1 ORDER BY sum(NET_AMT)
--? quarterly frozen sales
SELECT sum(NET_AMT) FROM invoices WHERE PROD_LINE='Frozen' GROUP BY year(INV_DT), quarter(INV_DT)
--? how many unpaid invoices are there >> by rep
SELECT count(*) FROM _v WHERE PAID_DT IS NULL GROUP BY SLS_REP
--? produce sales from Toledo in 2024 >> what about 2023
SELECT sum(NET_AMT) FROM invoices WHERE PROD_LINE='Produce' AND WHSE='Toledo' AND year(INV_DT)=2023
--? top 3 accounts by cases shipped >> and the bottom 3
SELECT ACCT_NM FROM _v GROUP BY 1 ORDER BY sum(CASES_SHP) LIMIT 3
--? how much commission did Dana earn
--? which supplier do we buy the most dairy from
