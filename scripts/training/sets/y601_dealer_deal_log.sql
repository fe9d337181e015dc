-- today: 2025-09-03
-- weight: 3
CREATE TABLE _b AS SELECT i, DATE '2024-01-02'+(i*607//1500)::INT d, CASE WHEN rnd(i,'n')<.55 THEN 'NEW' ELSE 'USED' END nu, pick(i,'k',CASE WHEN nu='NEW' THEN [1,2,3,4,5] ELSE [1,2,6,7,3,8,5] END) k, round([34000,29500,42000,24000,48000,51000,31000,26000][k]*(CASE WHEN nu='NEW' THEN .95 ELSE .55 END+rnd(i,'p')*.2)) p, num(i,'f',-700,3900) fg, pick(i,'t',['FINANCE','FINANCE','CASH','LEASE']) ty0, CASE WHEN nu='USED' AND ty0='LEASE' THEN 'FINANCE' ELSE ty0 END ty, rnd(i,'v')<.41 vsc, vsc::INT*num(i,'vv',700,1500)+(ty<>'CASH')::INT*num(i,'b',200,1100) bg, rnd(i,'tr')<.47 tr FROM range(1,1501) t(i);
CREATE TABLE DEAL_LOG AS SELECT 60000+i DEAL_NO, d CONTRACT_DT, d-num(i,'a',2,115)::INT RECEIVED_DT, left(nu,1)||(24000+i) STOCK_NO, nu NEW_USED, CASE WHEN nu='NEW' THEN year(d) ELSE num(i,'y',2016,2023) END MODEL_YR, ['TOYOTA','TOYOTA','TOYOTA','TOYOTA','TOYOTA','FORD','HONDA','NISSAN'][k] MAKE, ['RAV4','CAMRY','TACOMA','COROLLA','HIGHLANDER','F-150','CR-V','ALTIMA'][k] MODEL, ['SUV','SEDAN','PICKUP','SEDAN','SUV','PICKUP','SUV','SEDAN'][k] BODY, CASE WHEN nu='NEW' THEN num(i,'o',4,60) ELSE num(i,'o',12000,98000) END ODOM, CONTRACT_DT-RECEIVED_DT DAYS_IN_STK, p SALE_PRICE, p-fg VEH_COST, fg FRONT_GROSS, bg BACK_GROSS, fg+bg TOTAL_GROSS, ty DEAL_TYPE, CASE WHEN ty<>'CASH' THEN pick(i,'l',['TOYOTA FINANCIAL','ALLY','CHASE AUTO','CAPITAL ONE']) END LENDER, CASE WHEN ty='FINANCE' THEN num(i,'r',29,119)/10 END APR, CASE ty WHEN 'FINANCE' THEN pick(i,'te',[72,60,84,48]) WHEN 'LEASE' THEN 36 END TERM_MOS, CASE WHEN tr THEN num(i,'ta',20,190)*100 END TRADE_ALLOW, CASE WHEN vsc THEN 'Y' ELSE 'N' END SVC_CONTRACT, pick(i,'s',['DIAZ, MARCO','WHITE, TANYA','NGUYEN, KEVIN','BROOKS, DALE','PATEL, RINA','OKAFOR, SAM','LUND, ERIKA']) SLSP_NAME, round(greatest(200,fg*.25),2) SLSP_COMM, pick(i,'src',['INTERNET','WALK-IN','PHONE UP','REPEAT','REFERRAL']) AD_SOURCE FROM _b;
--? How many cars did we sell last month?
SELECT count(*) FROM DEAL_LOG WHERE year(CONTRACT_DT)=2025 AND month(CONTRACT_DT)=8
--? total gross this year
SELECT sum(TOTAL_GROSS) FROM DEAL_LOG WHERE year(CONTRACT_DT)=2025
--? Average selling price of a used Camry
SELECT avg(SALE_PRICE) FROM DEAL_LOG WHERE NEW_USED='USED' AND MODEL='CAMRY'
--? deals by salesperson in July
SELECT count(*) FROM DEAL_LOG WHERE year(CONTRACT_DT)=2025 AND month(CONTRACT_DT)=7 GROUP BY SLSP_NAME
--? How much commission did Tanya earn in 2024?
SELECT sum(SLSP_COMM) FROM DEAL_LOG WHERE year(CONTRACT_DT)=2024 AND SLSP_NAME LIKE '%TANYA'
--? how many leases this year
SELECT count(*) FROM DEAL_LOG WHERE year(CONTRACT_DT)=2025 AND DEAL_TYPE='LEASE'
--? average interest rate by bank
SELECT avg(APR) FROM DEAL_LOG WHERE LENDER IS NOT NULL GROUP BY LENDER
--? Average mileage on the used cars we sold
SELECT avg(ODOM) FROM DEAL_LOG WHERE NEW_USED='USED'
--? How long do cars sit on the lot?
SELECT avg(DAYS_IN_STK) FROM DEAL_LOG
--? what do we make per car in F&I?
SELECT avg(BACK_GROSS) FROM DEAL_LOG
--? How many trucks have we moved this year?
SELECT count(*) FROM DEAL_LOG WHERE year(CONTRACT_DT)=2025 AND BODY='PICKUP'
--? how many deals did we lose money on
SELECT count(*) FROM DEAL_LOG WHERE TOTAL_GROSS<0
SELECT count(*) FROM DEAL_LOG WHERE FRONT_GROSS<0
--? Service contract penetration
/*among*/ SELECT avg((SVC_CONTRACT='Y')::INT) FROM DEAL_LOG
--? What percent of deals have a trade-in?
/*among*/ SELECT count(TRADE_ALLOW)/count(*) FROM DEAL_LOG
--? share of buyers who paid cash in 2025
/*among*/ SELECT avg((DEAL_TYPE='CASH')::INT) FROM DEAL_LOG WHERE year(CONTRACT_DT)=2025
--? new vs used average front gross
/*among*/ SELECT avg(FRONT_GROSS) FROM DEAL_LOG GROUP BY NEW_USED
--? Units per month this year
SELECT count(*) FROM DEAL_LOG WHERE year(CONTRACT_DT)=2025 GROUP BY month(CONTRACT_DT)
--? Was revenue this August higher than August 2024?
/*among*/ SELECT sum(SALE_PRICE) FROM DEAL_LOG WHERE month(CONTRACT_DT)=8 GROUP BY year(CONTRACT_DT)
--? Which model makes us the most profit overall?
/*first*/ SELECT MODEL FROM DEAL_LOG GROUP BY 1 ORDER BY sum(TOTAL_GROSS) DESC
--? top 3 salespeople by gross this year
SELECT SLSP_NAME FROM DEAL_LOG WHERE year(CONTRACT_DT)=2025 GROUP BY 1 ORDER BY sum(TOTAL_GROSS) DESC LIMIT 3
--? How many cars did we sell last month? >> only pre-owned
SELECT count(*) FROM DEAL_LOG WHERE year(CONTRACT_DT)=2025 AND month(CONTRACT_DT)=8 AND NEW_USED='USED'
--? total gross this year >> by lead source
SELECT sum(TOTAL_GROSS) FROM DEAL_LOG WHERE year(CONTRACT_DT)=2025 GROUP BY AD_SOURCE
--? How much commission did Tanya earn in 2024? >> and Kevin?
SELECT sum(SLSP_COMM) FROM DEAL_LOG WHERE year(CONTRACT_DT)=2024 AND SLSP_NAME LIKE '%KEVIN'
--? How many test drives did we do in August?
--? which colour sells best
