-- today: 2025-04-03
-- weight: 3
CREATE TABLE DIM_PLAN AS FROM (VALUES(1,'Starter',12),(2,'Team',25),(3,'Enterprise',45)) t(PLAN_KEY,PLAN_NAME,SEAT_PRICE);
CREATE TABLE DIM_ACCOUNT AS SELECT i ACCOUNT_KEY,['Alder','Birch','Cobalt','Delta','Ember','Flint','Granite','Helix','Iris','Jade'][1+i%10]||' '||['Labs','Group','Partners','Works','Systems','Holdings','Digital','Global'][1+i//10] ACCOUNT_NAME,pick(i,'p',[1,2,3]) PLAN_KEY,pick(i,'r',['AMER','EMEA','APAC']) REGION,pick(i,'i',['Legal','Finance','Property']) INDUSTRY,num(i,'s',3,150) SEATS,CASE WHEN rnd(i,'c')<.2 THEN 'Cancelled' ELSE 'Active' END STATUS FROM range(80) t(i);
CREATE TABLE FCT_INVOICE AS SELECT ACCOUNT_KEY*100+m INVOICE_ID,ACCOUNT_KEY,(DATE '2024-01-01'+to_months(m::INT))::DATE INVOICE_DATE,INVOICE_DATE+30 DUE_DATE,SEATS SEATS_BILLED,SEATS*SEAT_PRICE AMOUNT_USD,pick(INVOICE_ID,'m',['Card','Wire','ACH']) PAY_METHOD,CASE WHEN rnd(INVOICE_ID,'p')<.09 THEN 'N' ELSE 'Y' END IS_PAID FROM DIM_ACCOUNT JOIN DIM_PLAN USING(PLAN_KEY),range(15) t(m) WHERE m>=num(ACCOUNT_KEY,'b',-8,6) AND (STATUS='Active' OR m<10);
CREATE TABLE FCT_TICKET AS SELECT i TICKET_ID,num(i,'a',0,79) ACCOUNT_KEY,DATE '2024-01-01'+num(i,'d',0,455)::INT OPENED_DATE,pick(i,'p',['Low','Medium','High']) PRIORITY,num(i,'h',1,70) RESOLUTION_HRS,num(i,'c',2,5) CSAT FROM range(600) t(i);
CREATE VIEW _a AS FROM DIM_ACCOUNT JOIN DIM_PLAN USING(PLAN_KEY);
CREATE VIEW _v AS FROM FCT_INVOICE JOIN _a USING(ACCOUNT_KEY);
CREATE VIEW _t AS FROM FCT_TICKET JOIN _a USING(ACCOUNT_KEY);
--? How many active accounts?
SELECT count(*) FROM _a WHERE STATUS='Active'
--? total invoiced last month
SELECT sum(AMOUNT_USD) FROM _v WHERE INVOICE_DATE>='2025-03-01'
--? Invoiced by plan in 2024
SELECT sum(AMOUNT_USD) FROM _v WHERE year(INVOICE_DATE)=2024 GROUP BY PLAN_NAME
--? high priority tickets this year
SELECT count(*) FROM _t WHERE PRIORITY='High' AND year(OPENED_DATE)=2025
--? Average CSAT by region
SELECT avg(CSAT) FROM _t GROUP BY REGION
--? seats on active Enterprise accounts
SELECT sum(SEATS) FROM _a WHERE STATUS='Active' AND PLAN_KEY=3
--? What plan is Cobalt Labs on?
SELECT PLAN_NAME FROM _a WHERE ACCOUNT_NAME='Cobalt Labs'
--? how many logos have we lost?
SELECT count(*) FROM _a WHERE STATUS='Cancelled'
--? Who owes us the most?
/*first*/ SELECT ACCOUNT_NAME FROM _v WHERE IS_PAID='N' GROUP BY 1 ORDER BY sum(AMOUNT_USD) DESC
--? how long does support take to fix things
SELECT avg(RESOLUTION_HRS) FROM _t
--? revenue by vertical
SELECT sum(AMOUNT_USD) FROM _v GROUP BY INDUSTRY
--? What's our MRR right now?
SELECT sum(SEATS*SEAT_PRICE) FROM _a WHERE STATUS='Active'
--? What percent of invoices are unpaid?
/*among*/ SELECT avg((IS_PAID='N')::INT) FROM _v
--? cancellation rate by plan
SELECT avg((STATUS='Cancelled')::INT) FROM _a GROUP BY PLAN_NAME
--? EMEA share of invoiced amount
/*among*/ SELECT sum(AMOUNT_USD) FILTER(REGION='EMEA')/sum(AMOUNT_USD) FROM _v
--? monthly invoiced trend
SELECT sum(AMOUNT_USD) FROM _v GROUP BY INVOICE_DATE
--? tickets in February vs March 2025
/*among*/ SELECT count(*) FROM _t WHERE OPENED_DATE>='2025-02-01' GROUP BY month(OPENED_DATE)
--? Is CSAT higher on Enterprise than Starter?
/*among*/ SELECT avg(CSAT) FROM _t WHERE PLAN_KEY<>2 GROUP BY PLAN_KEY
--? Top 5 accounts by amount invoiced
SELECT ACCOUNT_NAME FROM _v GROUP BY 1 ORDER BY sum(AMOUNT_USD) DESC LIMIT 5
--? Which industry raises the most tickets?
/*first*/ SELECT INDUSTRY FROM _t GROUP BY 1 ORDER BY count(*) DESC
--? How many active accounts? >> in APAC
SELECT count(*) FROM _a WHERE STATUS='Active' AND REGION='APAC'
--? total invoiced last month >> and January?
SELECT sum(AMOUNT_USD) FROM _v WHERE INVOICE_DATE='2025-01-01'
--? Average CSAT by region >> by plan instead
SELECT avg(CSAT) FROM _t GROUP BY PLAN_NAME
--? How many documents were signed last month?
--? invoiced by sales rep
