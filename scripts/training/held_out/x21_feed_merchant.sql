-- today: 2025-04-03
CREATE TABLE accounts AS SELECT 'AC'||(200+i) AS ACCT_NO, ['Ashgill','Birkrigg','Coldbeck','Dunmail','Elterby','Foxholes','Greenhow','Highfold','Ingleside','Kirkstile','Longmire','Moorend'][1+i%12]||' '||['Farm','Estates','Partners','& Sons','Holdings'][1+i//12] AS ACCT_NAME, pick(i,'t',['Dairy','Beef','Sheep','Poultry','Equine']) AS ENTERPRISE, pick(i,'c',['Cumbria','Lancashire','Durham','Northumberland']) AS COUNTY, pick(i,'r',['Tom Bainbridge','Ellie Raine','Owen Pryce','Kath Dobson']) AS REP, num(i,'l',2,20)*2500 AS CR_LIMIT, CASE WHEN rnd(i,'s')<.12 THEN 'Y' ELSE 'N' END AS ON_STOP FROM range(60) t(i);
CREATE TABLE products AS FROM (VALUES ('P1','Milkmaster 18','Compound',318),('P2','Rolled Barley','Straights',205),('P3','Finisher Blend','Blends',262),('P4','Ewe Nuts','Compound',334),('P5','Soya Meal','Straights',440),('P6','Layers Pellets','Compound',372),('P7','Hi-Mag Lick','Minerals',760),('P8','Sugar Beet Pulp','Straights',248)) t(PROD_CD,PROD_DESC,PROD_GRP,LIST_PER_T);
CREATE TABLE sales_lines AS SELECT 'SI'||(50000+i) AS INV_NO, d AS INV_DT, d-num(i,'o',1,7)::INT AS ORD_DT, d+30 AS DUE_DT, a AS ACCT_NO, PROD_CD, pick(i,'k',['BULK','TOTE','25KG']) AS PACK, num(i,'q',5,140)/10 AS QTY_T, round(LIST_PER_T*(.9+rnd(i,'u')*.1),2) AS PRICE_PER_T, round(QTY_T*PRICE_PER_T,2) AS NET_VAL, round(QTY_T*LIST_PER_T*(.74+rnd(i,'z')*.1),2) AS COST_VAL, CASE WHEN rnd(i,'x')<.2 THEN 'COLLECTED' ELSE 'DELIVERED' END AS DESP_TYPE, CASE WHEN DESP_TYPE='COLLECTED' THEN 0 ELSE round(QTY_T*14,2) END AS HAULAGE_COST, CASE WHEN rnd(i,'pd')>.05 AND d+num(i,'pp',10,55)::INT<'2025-04-01' THEN d+num(i,'pp',10,55)::INT END AS PAID_DT FROM (SELECT i, DATE '2023-01-01'+(i*821//2600)::INT d,'AC'||(200+floor(rnd(i,'a')**1.4*60)::INT) a,'P'||pick(i,'p',[1,2,3,4,5,6,7,8]) PROD_CD FROM range(2600) t(i)) JOIN products USING(PROD_CD) ORDER BY i;
--? What were our sales last month?
SELECT sum(NET_VAL) FROM sales_lines JOIN accounts USING(ACCT_NO) JOIN products USING(PROD_CD) WHERE INV_DT>='2025-03-01'
--? tonnes by product this year
SELECT sum(QTY_T) FROM sales_lines JOIN accounts USING(ACCT_NO) JOIN products USING(PROD_CD) WHERE year(INV_DT)=2025 GROUP BY PROD_DESC
--? How many dairy customers do we have?
SELECT count(*) FROM accounts WHERE ENTERPRISE='Dairy'
--? sales by rep 2024
SELECT sum(NET_VAL) FROM sales_lines JOIN accounts USING(ACCT_NO) JOIN products USING(PROD_CD) WHERE year(INV_DT)=2024 GROUP BY REP
--? Average price per tonne for soya meal
SELECT avg(PRICE_PER_T) FROM sales_lines JOIN accounts USING(ACCT_NO) JOIN products USING(PROD_CD) WHERE PROD_CD='P5'
SELECT sum(NET_VAL)/sum(QTY_T) FROM sales_lines JOIN accounts USING(ACCT_NO) JOIN products USING(PROD_CD) WHERE PROD_CD='P5'
--? how many invoices did we raise in February
SELECT count(*) FROM sales_lines JOIN accounts USING(ACCT_NO) JOIN products USING(PROD_CD) WHERE year(INV_DT)=2025 AND month(INV_DT)=2
--? Bulk sales in Durham
SELECT sum(NET_VAL) FROM sales_lines JOIN accounts USING(ACCT_NO) JOIN products USING(PROD_CD) WHERE PACK='BULK' AND COUNTY='Durham'
--? How much are we still owed?
SELECT sum(NET_VAL) FROM sales_lines JOIN accounts USING(ACCT_NO) JOIN products USING(PROD_CD) WHERE PAID_DT IS NULL
--? how long do farmers take to settle up?
SELECT avg(PAID_DT-INV_DT) FROM sales_lines JOIN accounts USING(ACCT_NO) JOIN products USING(PROD_CD)
--? What did we spend on transport last year?
SELECT sum(HAULAGE_COST) FROM sales_lines JOIN accounts USING(ACCT_NO) JOIN products USING(PROD_CD) WHERE year(INV_DT)=2024
--? who have we frozen credit for
SELECT ACCT_NAME FROM accounts WHERE ON_STOP='Y'
--? What did we make on barley after buying it in?
SELECT sum(NET_VAL-COST_VAL) FROM sales_lines JOIN accounts USING(ACCT_NO) JOIN products USING(PROD_CD) WHERE PROD_CD='P2'
SELECT sum(NET_VAL-COST_VAL-HAULAGE_COST) FROM sales_lines JOIN accounts USING(ACCT_NO) JOIN products USING(PROD_CD) WHERE PROD_CD='P2'
--? gross margin % by product group
SELECT 1-sum(COST_VAL)/sum(NET_VAL) FROM sales_lines JOIN accounts USING(ACCT_NO) JOIN products USING(PROD_CD) GROUP BY PROD_GRP
SELECT 1-sum(COST_VAL+HAULAGE_COST)/sum(NET_VAL) FROM sales_lines JOIN accounts USING(ACCT_NO) JOIN products USING(PROD_CD) GROUP BY PROD_GRP
--? What share of revenue comes from Cumbria?
/*among*/ SELECT sum(NET_VAL) FILTER(COUNTY='Cumbria')/sum(NET_VAL) FROM sales_lines JOIN accounts USING(ACCT_NO) JOIN products USING(PROD_CD)
--? what percent of orders are collected
/*among*/ SELECT avg((DESP_TYPE='COLLECTED')::INT) FROM sales_lines JOIN accounts USING(ACCT_NO) JOIN products USING(PROD_CD)
--? Monthly tonnage in 2024
SELECT sum(QTY_T) FROM sales_lines JOIN accounts USING(ACCT_NO) JOIN products USING(PROD_CD) WHERE year(INV_DT)=2024 GROUP BY month(INV_DT)
--? How much did sales grow from 2023 to 2024?
/*among*/ SELECT sum(NET_VAL) FILTER(year(INV_DT)=2024)/sum(NET_VAL) FILTER(year(INV_DT)=2023)-1 FROM sales_lines JOIN accounts USING(ACCT_NO) JOIN products USING(PROD_CD)
/*among*/ SELECT sum(NET_VAL) FILTER(year(INV_DT)=2024)-sum(NET_VAL) FILTER(year(INV_DT)=2023) FROM sales_lines JOIN accounts USING(ACCT_NO) JOIN products USING(PROD_CD)
--? Has Ellie sold more than Owen this year?
/*among*/ SELECT sum(NET_VAL) FROM sales_lines JOIN accounts USING(ACCT_NO) JOIN products USING(PROD_CD) WHERE year(INV_DT)=2025 AND REP IN ('Ellie Raine','Owen Pryce') GROUP BY REP
--? Top 5 customers by sales
SELECT ACCT_NAME,sum(NET_VAL) FROM sales_lines JOIN accounts USING(ACCT_NO) JOIN products USING(PROD_CD) GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? Which product sold the fewest tonnes in 2024?
/*first*/ SELECT PROD_DESC FROM sales_lines JOIN accounts USING(ACCT_NO) JOIN products USING(PROD_CD) WHERE year(INV_DT)=2024 GROUP BY 1 ORDER BY sum(QTY_T)
--? What were our sales last month? >> split that by county
SELECT sum(NET_VAL) FROM sales_lines JOIN accounts USING(ACCT_NO) JOIN products USING(PROD_CD) WHERE INV_DT>='2025-03-01' GROUP BY COUNTY
--? Top 5 customers by sales >> just this year
SELECT ACCT_NAME,sum(NET_VAL) FROM sales_lines JOIN accounts USING(ACCT_NO) JOIN products USING(PROD_CD) WHERE year(INV_DT)=2025 GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? How many dairy customers do we have? >> and sheep?
SELECT count(*) FROM accounts WHERE ENTERPRISE='Sheep'
--? How many tonnes of ewe nuts are in stock?
--? sales against target by rep
