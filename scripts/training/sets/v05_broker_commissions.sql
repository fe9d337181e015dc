-- today: 2024-11-06
CREATE TABLE commission_statement AS SELECT 'P'||(880000+i*7) POLICY_NO,['Acme','Birch','Cobalt','Delta','Evergreen','Falcon','Granite','Harbor','Ironwood','Juno'][num(i,'n',1,10)]||' '||['Dental','Roofing','Bakery','Motors','Plumbing','Foods','Design'][num(i,'n2',1,7)] INSURED_NAME,pick(i,'c',['Travelers','Hartford','Chubb','Liberty Mutual','Nationwide','Hiscox']) CARRIER,pick(i,'l',['General Liability','Workers Comp','Commercial Auto','Property','Cyber','Umbrella']) LOB,pick(i,'t',['Renewal','Renewal','New Business','Endorsement','Cancellation']) TRAN_TYPE,DATE '2023-01-01'+num(i,'d',0,669)::INT EFF_DT,EFF_DT+365 EXP_DT,round((800+rnd(i,'p')**2*16000)*CASE TRAN_TYPE WHEN 'Cancellation' THEN -.3 WHEN 'Endorsement' THEN .12 ELSE 1 END,2) WRITTEN_PREM,CASE LOB WHEN 'Workers Comp' THEN 7 ELSE 11 END+num(i,'r',0,6) COMM_PCT,round(WRITTEN_PREM*COMM_PCT/100,2) COMM_AMT,CASE WHEN TRAN_TYPE='New Business' THEN 150 ELSE 0 END BROKER_FEE,pick(i,'pr',['Alice Monroe','Ben Ortiz','Carla Reed','Devon King','Erin Walsh']) PRODUCER,pick(i,'b',['Direct Bill','Agency Bill']) BILL_METHOD,CASE WHEN rnd(i,'rc')<.88 THEN 'Y' ELSE 'N' END COMM_RCVD FROM range(1800) t(i);
CREATE VIEW _c AS SELECT *,WRITTEN_PREM p,COMM_AMT c,EFF_DT d,year(EFF_DT) y FROM commission_statement;
--? Total commission this year
SELECT sum(c) FROM _c WHERE y=2024
--? written premium by carrier
SELECT sum(p) FROM _c GROUP BY CARRIER
--? How many cancellations last month?
SELECT count(*) FROM _c WHERE TRAN_TYPE='Cancellation' AND d>='2024-10-01'
--? average premium on cyber renewals
SELECT avg(p) FROM _c WHERE LOB='Cyber' AND TRAN_TYPE='Renewal'
--? broker fees 2023
SELECT sum(BROKER_FEE) FROM _c WHERE y=2023
--? Carla's new business premium this year
SELECT sum(p) FROM _c WHERE PRODUCER='Carla Reed' AND TRAN_TYPE='New Business' AND y=2024
--? commission by line of business
SELECT sum(c) FROM _c GROUP BY LOB
--? How much do the insurers still owe us?
SELECT sum(c) FROM _c WHERE COMM_RCVD='N'
SELECT sum(c) FROM _c WHERE COMM_RCVD='N' AND c>0
--? GWP last quarter
SELECT sum(p) FROM _c WHERE y=2024 AND quarter(d)=3
--? what's our typical cut with Chubb, in percent
SELECT avg(COMM_PCT) FROM _c WHERE CARRIER='Chubb'
SELECT median(COMM_PCT) FROM _c WHERE CARRIER='Chubb'
SELECT sum(c)/sum(p) FROM _c WHERE CARRIER='Chubb'
--? how many clients do we look after?
SELECT count(DISTINCT INSURED_NAME) FROM _c
--? Who's our best salesperson?
/*first*/ SELECT PRODUCER FROM _c GROUP BY 1 ORDER BY sum(c) DESC
/*first*/ SELECT PRODUCER FROM _c GROUP BY 1 ORDER BY sum(p) DESC
--? What share of premium is with Travelers?
/*among*/ SELECT sum(p) FILTER(CARRIER='Travelers')/sum(p) FROM _c
--? percent of transactions that are agency bill
/*among*/ SELECT avg((BILL_METHOD='Agency Bill')::INT) FROM _c
--? commission as a % of premium by carrier
SELECT sum(c)/sum(p) FROM _c GROUP BY CARRIER
--? commission trend by month this year
SELECT sum(c) FROM _c WHERE y=2024 GROUP BY month(d)
--? new business vs renewal premium in 2023
/*among*/ SELECT sum(p) FROM _c WHERE y=2023 AND TRAN_TYPE IN ('Renewal','New Business') GROUP BY TRAN_TYPE
--? Was commission this October up on October 2023?
/*among*/ SELECT sum(c) FROM _c WHERE month(d)=10 GROUP BY y
--? ten biggest insureds by premium
SELECT INSURED_NAME,sum(p) FROM _c GROUP BY 1 ORDER BY 2 DESC LIMIT 10
--? Which line has the lowest commission rate?
/*first*/ SELECT LOB FROM _c GROUP BY 1 ORDER BY avg(COMM_PCT)
--? Total commission this year >> per producer
SELECT sum(c) FROM _c WHERE y=2024 GROUP BY PRODUCER
--? written premium by carrier >> commission instead
SELECT sum(c) FROM _c GROUP BY CARRIER
--? Carla's new business premium this year >> what about Ben
SELECT sum(p) FROM _c WHERE PRODUCER='Ben Ortiz' AND TRAN_TYPE='New Business' AND y=2024
--? loss ratio by carrier
--? How many quotes did we send in September?
