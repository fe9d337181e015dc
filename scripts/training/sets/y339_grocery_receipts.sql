-- today: 2024-07-03
-- weight: 3
-- offers: false
CREATE TABLE receipts AS SELECT 'R'||(700000+i) AS RECEIPT_NO,DATE '2024-01-01'+(i*182//1800)::INT AS TXN_DATE,pick(i,'s',['Leeds','York','Hull','Sheffield']) AS STORE,num(i,'t',1,6) AS TILL_NO,pick(i,'m',['Member','Guest']) AS SHOPPER_TYPE,pick(i,'g',['Female','Male']) AS GENDER,pick(i,'d',['Produce','Dairy','Bakery','Drinks','Frozen','Household']) AS DEPARTMENT,num(i,'u',90,1400)/100 AS UNIT_PRICE,num(i,'q',1,9) AS QTY,round(UNIT_PRICE*QTY,2) AS NET_AMT,round(NET_AMT*CASE WHEN DEPARTMENT IN ('Drinks','Household') THEN 0.2 ELSE 0 END,2) AS VAT_AMT,round(NET_AMT+VAT_AMT,2) AS TOTAL_AMT,round(NET_AMT*(0.6+rnd(i,'c')*0.22),2) AS COGS,round(NET_AMT-COGS,2) AS GROSS_PROFIT,pick(i,'p',['Card','Cash','Mobile Wallet']) AS PAYMENT,CASE WHEN rnd(i,'sc')<0.35 THEN 'Y' ELSE 'N' END AS SELF_CHECKOUT,CASE WHEN rnd(i,'rr')<0.7 THEN num(i,'r',4,10) END AS RATING FROM range(1800) t(i);
--? Total sales last month
SELECT sum(NET_AMT) FROM receipts WHERE (year(TXN_DATE)=2024 AND month(TXN_DATE)=6)
SELECT sum(TOTAL_AMT) FROM receipts WHERE (year(TXN_DATE)=2024 AND month(TXN_DATE)=6)
--? sales by store
SELECT sum(NET_AMT) FROM receipts GROUP BY STORE
SELECT sum(TOTAL_AMT) FROM receipts GROUP BY STORE
--? How many transactions did we have in March?
SELECT count(*) FROM receipts WHERE (year(TXN_DATE)=2024 AND month(TXN_DATE)=3)
--? What's our average rating?
SELECT avg(RATING) FROM receipts
--? Gross profit by department
SELECT sum(GROSS_PROFIT) FROM receipts GROUP BY DEPARTMENT
--? How much VAT did we collect in Q2?
SELECT sum(VAT_AMT) FROM receipts WHERE (year(TXN_DATE)=2024 AND quarter(TXN_DATE)=2)
--? Bakery units sold in York
SELECT sum(QTY) FROM receipts WHERE STORE='York' AND DEPARTMENT='Bakery'
--? number of receipts by payment method
SELECT count(*) FROM receipts GROUP BY PAYMENT
--? How much did members spend in May?
SELECT sum(NET_AMT) FROM receipts WHERE (year(TXN_DATE)=2024 AND month(TXN_DATE)=5) AND SHOPPER_TYPE='Member'
SELECT sum(TOTAL_AMT) FROM receipts WHERE (year(TXN_DATE)=2024 AND month(TXN_DATE)=5) AND SHOPPER_TYPE='Member'
--? average unit price for dairy
SELECT avg(UNIT_PRICE) FROM receipts WHERE DEPARTMENT='Dairy'
SELECT sum(NET_AMT)/sum(QTY) FROM receipts WHERE DEPARTMENT='Dairy'
--? Cost of goods sold this year
SELECT sum(COGS) FROM receipts
--? What's the average basket worth?
SELECT avg(NET_AMT) FROM receipts
SELECT avg(TOTAL_AMT) FROM receipts
--? Which shop has the happiest customers?
/*first*/ SELECT STORE FROM receipts GROUP BY STORE ORDER BY avg(RATING) DESC NULLS LAST
--? What percent of transactions are cash?
/*among*/ SELECT avg(CASE WHEN PAYMENT='Cash' THEN 1 ELSE 0 END) FROM receipts
--? Gross margin by store
SELECT sum(GROSS_PROFIT)/sum(NET_AMT) FROM receipts GROUP BY STORE
SELECT sum(GROSS_PROFIT)/sum(TOTAL_AMT) FROM receipts GROUP BY STORE
--? What share of sales is produce?
/*among*/ SELECT sum(NET_AMT) FILTER (WHERE DEPARTMENT='Produce')/sum(NET_AMT) FROM receipts
/*among*/ SELECT sum(TOTAL_AMT) FILTER (WHERE DEPARTMENT='Produce')/sum(TOTAL_AMT) FROM receipts
--? self checkout rate in Leeds
/*among*/ SELECT avg(CASE WHEN SELF_CHECKOUT='Y' THEN 1 ELSE 0 END) FROM receipts WHERE STORE='Leeds'
--? monthly sales trend
SELECT sum(NET_AMT) FROM receipts GROUP BY date_trunc('month',TXN_DATE)
SELECT sum(TOTAL_AMT) FROM receipts GROUP BY date_trunc('month',TXN_DATE)
--? Do members spend more per visit than guests?
/*among*/ SELECT (SELECT avg(NET_AMT) FROM receipts WHERE SHOPPER_TYPE='Member'), (SELECT avg(NET_AMT) FROM receipts WHERE SHOPPER_TYPE='Guest')
/*among*/ SELECT (SELECT avg(TOTAL_AMT) FROM receipts WHERE SHOPPER_TYPE='Member'), (SELECT avg(TOTAL_AMT) FROM receipts WHERE SHOPPER_TYPE='Guest')
--? Gross profit June vs May
/*among*/ SELECT (SELECT sum(GROSS_PROFIT) FROM receipts WHERE (year(TXN_DATE)=2024 AND month(TXN_DATE)=6)), (SELECT sum(GROSS_PROFIT) FROM receipts WHERE (year(TXN_DATE)=2024 AND month(TXN_DATE)=5))
/*among*/ SELECT (SELECT sum(GROSS_PROFIT) FROM receipts WHERE (year(TXN_DATE)=2024 AND month(TXN_DATE)=6))-(SELECT sum(GROSS_PROFIT) FROM receipts WHERE (year(TXN_DATE)=2024 AND month(TXN_DATE)=5))
/*among*/ SELECT (SELECT sum(GROSS_PROFIT) FROM receipts WHERE (year(TXN_DATE)=2024 AND month(TXN_DATE)=6))/(SELECT sum(GROSS_PROFIT) FROM receipts WHERE (year(TXN_DATE)=2024 AND month(TXN_DATE)=5))-1
--? Compare sales for men and women
/*among*/ SELECT sum(NET_AMT) FROM receipts GROUP BY GENDER
/*among*/ SELECT sum(TOTAL_AMT) FROM receipts GROUP BY GENDER
--? Which department sells the most?
/*first*/ SELECT DEPARTMENT FROM receipts GROUP BY DEPARTMENT ORDER BY sum(NET_AMT) DESC NULLS LAST
/*first*/ SELECT DEPARTMENT FROM receipts GROUP BY DEPARTMENT ORDER BY sum(QTY) DESC NULLS LAST
--? Which store made the least profit?
/*first*/ SELECT STORE FROM receipts GROUP BY STORE ORDER BY sum(GROSS_PROFIT) ASC NULLS LAST
--? Best day of the week for sales
/*first*/ SELECT dayname(TXN_DATE) FROM receipts GROUP BY dayname(TXN_DATE) ORDER BY sum(NET_AMT) DESC NULLS LAST
/*first*/ SELECT dayname(TXN_DATE) FROM receipts GROUP BY dayname(TXN_DATE) ORDER BY sum(TOTAL_AMT) DESC NULLS LAST
--? top 3 departments by profit in June
SELECT DEPARTMENT FROM receipts WHERE (year(TXN_DATE)=2024 AND month(TXN_DATE)=6) GROUP BY DEPARTMENT ORDER BY sum(GROSS_PROFIT) DESC NULLS LAST LIMIT 3
--? Total sales last month >> by department
SELECT sum(NET_AMT) FROM receipts WHERE (year(TXN_DATE)=2024 AND month(TXN_DATE)=6) GROUP BY DEPARTMENT
SELECT sum(TOTAL_AMT) FROM receipts WHERE (year(TXN_DATE)=2024 AND month(TXN_DATE)=6) GROUP BY DEPARTMENT
--? Bakery units sold in York >> and Hull?
SELECT sum(QTY) FROM receipts WHERE STORE='Hull' AND DEPARTMENT='Bakery'
--? What's our average rating? >> for members only
SELECT avg(RATING) FROM receipts WHERE SHOPPER_TYPE='Member'
--? Sales by age group
--? Which brand sells best?
