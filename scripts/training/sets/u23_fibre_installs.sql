-- today: 2025-04-03
CREATE TABLE PACKAGES AS FROM (VALUES ('P1','Essential 100',100,26,12),('P2','Family 300',300,34,18),('P3','Ultra 900',900,49,24),('P4','Business Pro',1000,79,24)) t(PKG_CD,PKG_NAME,DOWN_MBPS,MONTHLY_PRICE,TERM_MTHS);
CREATE TABLE EXCHANGES AS FROM (VALUES ('X1','Harrogate','Yorkshire',18200),('X2','Ripon','Yorkshire',6400),('X3','Kendal','Cumbria',9100),('X4','Penrith','Cumbria',5200),('X5','Hexham','North East',4700),('X6','Morpeth','North East',7300)) t(EXCH_CD,TOWN,REGION,PREMISES_PASSED);
CREATE TABLE _a AS SELECT i, DATE '2024-01-01'+num(i,'d',0,455)::INT d, pick(i,'x',['X1','X3','X6','X2','X4','X5']) x, pick(i,'k',['Lumen Civils','In-house','NorthLink']) k, d+num(i,'l',5,24)::INT+(k='NorthLink')::INT*6 e, pick(i,'c',['Web','Door to Door','Telesales','Comparison Site']) c, CASE WHEN rnd(i,'s')<0.08+(c='Door to Door')::INT*0.12 THEN 'CANCELLED' WHEN e>DATE '2025-03-31' OR rnd(i,'h')<0.03 THEN 'PENDING' ELSE 'INSTALLED' END s FROM range(1,2201) t(i);
CREATE TABLE ORDERS AS SELECT 'SO'||(70000+i) ORDER_NO, d ORDER_DT, CASE WHEN s='INSTALLED' THEN e END INSTALL_DT, s ORDER_STATUS, pick(i,'p',['P2','P1','P3','P4']) PKG_CD, x EXCH_CD, c SALES_CHANNEL, pick(i,'pp',['BT','Sky','TalkTalk','Virgin Media','Plusnet']) PREV_PROVIDER, k CONTRACTOR, CASE WHEN s='INSTALLED' THEN e-d END LEAD_DAYS, CASE WHEN s='INSTALLED' THEN pick(i,'v',[1,1,1,1,2,3]) END VISIT_CNT, CASE WHEN s='INSTALLED' THEN num(i,'ic',110,220)*VISIT_CNT END INSTALL_COST, CASE WHEN s='INSTALLED' THEN pick(i,'af',[0,29,59]) END ACTIVATION_FEE, CASE WHEN rnd(i,'vo')<0.27 THEN 'Y' ELSE 'N' END VOICE_ADDON_FLG, CASE WHEN s='CANCELLED' THEN pick(i,'cr',['Changed mind','Wait too long','Wayleave refused','Failed credit check']) END CANCEL_RSN, CASE WHEN s='INSTALLED' AND rnd(i,'q')<0.6 THEN pick(i,'cs',[5,4,4,3,2,1]) END CSAT FROM _a;
--? How many installs did we do last month?
SELECT count(*) FROM ORDERS WHERE INSTALL_DT>='2025-03-01'
--? orders by package
SELECT count(*) FROM ORDERS GROUP BY PKG_CD
SELECT count(*) FROM ORDERS WHERE ORDER_STATUS<>'CANCELLED' GROUP BY PKG_CD
--? Pending orders in Cumbria
SELECT count(*) FROM ORDERS JOIN EXCHANGES USING(EXCH_CD) WHERE REGION='Cumbria' AND ORDER_STATUS='PENDING'
SELECT ORDER_NO FROM ORDERS JOIN EXCHANGES USING(EXCH_CD) WHERE REGION='Cumbria' AND ORDER_STATUS='PENDING'
--? average install cost by contractor
SELECT avg(INSTALL_COST) FROM ORDERS GROUP BY CONTRACTOR
--? Total premises passed
SELECT sum(PREMISES_PASSED) FROM EXCHANGES
--? activation fees this year
SELECT sum(ACTIVATION_FEE) FROM ORDERS WHERE year(INSTALL_DT)=2025
SELECT sum(ACTIVATION_FEE) FROM ORDERS WHERE year(ORDER_DT)=2025
--? What's the average CSAT in Kendal?
SELECT avg(CSAT) FROM ORDERS WHERE EXCH_CD='X3'
--? How long do people wait to get connected?
SELECT avg(LEAD_DAYS) FROM ORDERS
--? who are we poaching most customers from?
/*first*/ SELECT PREV_PROVIDER FROM ORDERS GROUP BY 1 ORDER BY count(*) DESC
--? How big is the backlog?
SELECT count(*) FROM ORDERS WHERE ORDER_STATUS='PENDING'
--? how many jobs needed the engineer to go back?
SELECT count(*) FROM ORDERS WHERE VISIT_CNT>1
--? MRR from live customers
SELECT sum(MONTHLY_PRICE) FROM ORDERS JOIN PACKAGES USING(PKG_CD) WHERE ORDER_STATUS='INSTALLED'
--? Cancellation rate by channel
SELECT avg((ORDER_STATUS='CANCELLED')::INT) FROM ORDERS GROUP BY SALES_CHANNEL
--? what % of orders take the voice add-on
/*among*/ SELECT avg((VOICE_ADDON_FLG='Y')::INT) FROM ORDERS
--? What share of installs were done within 14 days?
/*among*/ SELECT avg((LEAD_DAYS<=14)::INT) FROM ORDERS
--? orders per quarter
SELECT count(*) FROM ORDERS GROUP BY date_trunc('quarter',ORDER_DT)
--? Is NorthLink slower than in-house?
/*among*/ SELECT avg(LEAD_DAYS) FROM ORDERS WHERE CONTRACTOR<>'Lumen Civils' GROUP BY CONTRACTOR
--? Q1 orders this year against Q1 last year
/*among*/ SELECT count(*) FROM ORDERS WHERE quarter(ORDER_DT)=1 GROUP BY year(ORDER_DT)
/*among*/ SELECT count(*) FILTER(year(ORDER_DT)=2025)/count(*) FILTER(year(ORDER_DT)=2024)-1 FROM ORDERS WHERE quarter(ORDER_DT)=1
--? Top 3 towns by installs
SELECT TOWN FROM ORDERS JOIN EXCHANGES USING(EXCH_CD) WHERE ORDER_STATUS='INSTALLED' GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? most common cancellation reason
/*first*/ SELECT CANCEL_RSN FROM ORDERS WHERE CANCEL_RSN IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
--? How many installs did we do last month? >> by region
SELECT count(*) FROM ORDERS JOIN EXCHANGES USING(EXCH_CD) WHERE INSTALL_DT>='2025-03-01' GROUP BY REGION
--? What's the average CSAT in Kendal? >> and overall?
SELECT avg(CSAT) FROM ORDERS
--? average install cost by contractor >> only for Ultra 900
SELECT avg(INSTALL_COST) FROM ORDERS WHERE PKG_CD='P3' GROUP BY CONTRACTOR
--? How many outages did Ripon have?
--? which salesperson sold the most
