-- today: 2025-07-03
-- weight: 3
CREATE TABLE HANDLER AS FROM (VALUES ('H01','Fiona Marsh','Desk'),('H02','Tariq Aziz','Desk'),('H03','Colin Reeve','Field'),('H04','Bea Okafor','Field'),('H05','Lena Novak','Major Loss'),('H06','Owen Pryce','Desk')) t(HNDLR_ID,HNDLR_NAME,TEAM);
CREATE TABLE POLICY AS SELECT 'HP'||(40000+i) POL_NO, pick(i,'p',['Buildings & Contents','Buildings Only','Contents Only','Landlord']) PRODUCT_DESC, pick(i,'r',['South East','Midlands','North West','Scotland','Wales']) RISK_REGION, pick(i,'d',['Semi-Detached','Terraced','Detached','Flat','Bungalow']) DWELLING_TYPE, pick(i,'c',['Aggregator','Direct','Broker']) DIST_CHANNEL, DATE '2018-01-01'+num(i,'i',0,1800)::INT ORIG_INCEPT_DT, round(190+rnd(i,'g')*780,2) ANNUAL_GWP, num(i,'si',5,70)*10000 SUM_INSURED, pick(i,'x',[250,100,500]) XS_AMT, pick(i,'s',['In Force','In Force','In Force','In Force','Lapsed','Cancelled']) POL_STATUS FROM range(1,2201) t(i);
CREATE TABLE _c AS SELECT i, DATE '2023-01-01'+num(i,'d',0,905)::INT d, d+num(i,'n',0,6)::INT n, n+num(i,'c',6,130)::INT c, CASE WHEN c>DATE '2025-06-30' OR rnd(i,'o')<0.04 THEN 'Open' ELSE pick(i,'s',['Settled','Settled','Settled','Settled','Settled','Repudiated','Withdrawn']) END s, pick(i,'p',['Escape of Water','Storm','Accidental Damage','Theft','Flood','Fire','Subsidence']) p, round((200+rnd(i,'a')**2*6000)*CASE WHEN p IN ('Fire','Flood','Subsidence') THEN 4 ELSE 1 END,2) a FROM range(1,951) t(i);
CREATE TABLE CLAIM AS SELECT 'CL'||(700000+i) CLM_NO, 'HP'||(40000+num(i,'pl',1,2200)) POL_NO, d LOSS_DT, n NOTIFIED_DT, CASE WHEN s<>'Open' THEN c END CLOSED_DT, p PERIL, s CLM_STATUS, a CLAIMED_AMT, CASE s WHEN 'Settled' THEN round(a*(0.7+0.28*rnd(i,'pd')),2) WHEN 'Open' THEN round(a*0.15,2) ELSE 0 END PAID_TO_DATE, CASE WHEN s='Open' THEN round(a*0.75,2) ELSE 0 END OS_RESERVE, round(PAID_TO_DATE+OS_RESERVE,2) TOTAL_INCURRED, CASE WHEN rnd(i,'f')<0.07 THEN 'Y' ELSE 'N' END FRAUD_REF_IND, pick(i,'h',['H02','H01','H04','H03','H06','H05']) HNDLR_ID, pick(i,'fn',['Phone','Web','Broker Portal']) FNOL_METHOD FROM _c;
--? How many claims are still open?
SELECT count(*) FROM CLAIM WHERE CLM_STATUS='Open'
--? total paid on storm claims
SELECT sum(PAID_TO_DATE) FROM CLAIM WHERE PERIL='Storm'
--? claims reported last month
SELECT count(*) FROM CLAIM WHERE NOTIFIED_DT BETWEEN '2025-06-01' AND '2025-06-30'
--? Average premium by product
SELECT avg(ANNUAL_GWP) FROM POLICY GROUP BY PRODUCT_DESC
SELECT avg(ANNUAL_GWP) FROM POLICY WHERE POL_STATUS='In Force' GROUP BY PRODUCT_DESC
--? Number of claims by region
SELECT count(*) FROM CLAIM JOIN POLICY USING(POL_NO) GROUP BY RISK_REGION
--? How many live policies do we have in Scotland?
SELECT count(*) FROM POLICY WHERE POL_STATUS='In Force' AND RISK_REGION='Scotland'
--? how many claims has Tariq closed this year
SELECT count(*) FROM CLAIM WHERE HNDLR_ID='H02' AND year(CLOSED_DT)=2025
SELECT count(*) FROM CLAIM WHERE HNDLR_ID='H02' AND year(CLOSED_DT)=2025 AND CLM_STATUS='Settled'
--? average amount claimed for fires
SELECT avg(CLAIMED_AMT) FROM CLAIM WHERE PERIL='Fire'
--? How much have we set aside for claims?
SELECT sum(OS_RESERVE) FROM CLAIM
--? What have leaks cost us?
SELECT sum(TOTAL_INCURRED) FROM CLAIM WHERE PERIL='Escape of Water'
SELECT sum(PAID_TO_DATE) FROM CLAIM WHERE PERIL='Escape of Water'
--? How long does it take us to wrap up a claim?
SELECT avg(CLOSED_DT-NOTIFIED_DT) FROM CLAIM
SELECT avg(CLOSED_DT-NOTIFIED_DT) FROM CLAIM WHERE CLM_STATUS='Settled'
SELECT avg(CLOSED_DT-LOSS_DT) FROM CLAIM
--? how many claims looked suspicious
SELECT count(*) FROM CLAIM WHERE FRAUD_REF_IND='Y'
--? What percentage of claims do we reject?
/*among*/ SELECT avg((CLM_STATUS='Repudiated')::INT) FROM CLAIM
/*among*/ SELECT avg((CLM_STATUS='Repudiated')::INT) FROM CLAIM WHERE CLM_STATUS<>'Open'
--? lapse rate by sales channel
SELECT avg((POL_STATUS='Lapsed')::INT) FROM POLICY GROUP BY DIST_CHANNEL
--? Flood's share of total incurred
/*among*/ SELECT sum(TOTAL_INCURRED) FILTER(PERIL='Flood')/sum(TOTAL_INCURRED) FROM CLAIM
--? claims per month in 2024
SELECT count(*) FROM CLAIM WHERE year(LOSS_DT)=2024 GROUP BY month(LOSS_DT)
SELECT count(*) FROM CLAIM WHERE year(NOTIFIED_DT)=2024 GROUP BY month(NOTIFIED_DT)
--? Were there more thefts in 2024 than 2023?
/*among*/ SELECT count(*) FROM CLAIM WHERE PERIL='Theft' AND year(LOSS_DT)<2025 GROUP BY year(LOSS_DT)
/*among*/ SELECT count(*) FROM CLAIM WHERE PERIL='Theft' AND year(NOTIFIED_DT)<2025 GROUP BY year(NOTIFIED_DT)
--? average payout on flats vs bungalows
/*among*/ SELECT avg(PAID_TO_DATE) FROM CLAIM JOIN POLICY USING(POL_NO) WHERE DWELLING_TYPE IN ('Flat','Bungalow') GROUP BY DWELLING_TYPE
/*among*/ SELECT avg(PAID_TO_DATE) FROM CLAIM JOIN POLICY USING(POL_NO) WHERE DWELLING_TYPE IN ('Flat','Bungalow') AND CLM_STATUS='Settled' GROUP BY DWELLING_TYPE
/*among*/ SELECT avg(PAID_TO_DATE) FROM CLAIM JOIN POLICY USING(POL_NO) WHERE DWELLING_TYPE IN ('Flat','Bungalow') AND PAID_TO_DATE>0 GROUP BY DWELLING_TYPE
--? Who has the most open claims?
/*first*/ SELECT HNDLR_NAME FROM CLAIM JOIN HANDLER USING(HNDLR_ID) WHERE CLM_STATUS='Open' GROUP BY 1 ORDER BY count(*) DESC
--? top 3 causes by amount paid
SELECT PERIL FROM CLAIM GROUP BY 1 ORDER BY sum(PAID_TO_DATE) DESC LIMIT 3
--? How many claims are still open? >> by team
SELECT count(*) FROM CLAIM JOIN HANDLER USING(HNDLR_ID) WHERE CLM_STATUS='Open' GROUP BY TEAM
--? total paid on storm claims >> just Wales
SELECT sum(PAID_TO_DATE) FROM CLAIM JOIN POLICY USING(POL_NO) WHERE PERIL='Storm' AND RISK_REGION='Wales'
--? average amount claimed for fires >> and subsidence?
SELECT avg(CLAIMED_AMT) FROM CLAIM WHERE PERIL='Subsidence'
--? How much commission did we pay brokers?
--? Which repair contractor do we use most?
