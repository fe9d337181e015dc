-- today: 2025-01-09
-- weight: 3
CREATE TABLE policies AS SELECT 'P'||(70000+i) POLICY_NO, DATE '2023-01-01'+num(i,'d',0,729)::INT START_DT, START_DT+364 END_DT, pick(i,'c',['Comprehensive','Third Party','Fire & Theft']) COVER, num(i,'ag',18,79) DRIVER_AGE, pick(i,'g',['M','F']) GENDER, pick(i,'r',['South East','London','Midlands','North West','Scotland','Wales']) REGION, pick(i,'v',['Hatchback','SUV','Saloon','Van','Sports']) VEH_TYPE, num(i,'vv',6,90)*500 VEH_VALUE, pick(i,'ch',['Aggregator','Direct','Broker']) SALES_CHANNEL, round(380+VEH_VALUE*0.018+rnd(i,'p')*300+CASE WHEN DRIVER_AGE<25 THEN 600 ELSE 0 END,2) ANNUAL_PREM, pick(i,'x',[250,500,100]) EXCESS, CASE WHEN END_DT>DATE '2024-12-31' THEN NULL WHEN rnd(i,'rn')<0.71 THEN 'Y' ELSE 'N' END RENEWED FROM range(1,1801) t(i);
CREATE TABLE claims AS SELECT 'C'||(9000+i) CLAIM_NO, POLICY_NO, START_DT+num(i,'ld',0,least(364,DATE '2024-12-31'-START_DT))::INT LOSS_DT, pick(i,'t',['Collision','Windscreen','Theft','Vandalism','Flood']) CAUSE, round(CASE CAUSE WHEN 'Windscreen' THEN 400 WHEN 'Theft' THEN 5200 ELSE 2900 END*(0.3+rnd(i,'a')*1.6),2) CLAIMED_AMT, CASE WHEN LOSS_DT>DATE '2024-11-15' THEN 'Open' ELSE pick(i,'s',['Settled','Settled','Settled','Settled','Rejected','Open']) END STATUS, CASE WHEN STATUS='Settled' THEN round(CLAIMED_AMT*(0.7+rnd(i,'pd')*0.3),2) ELSE 0 END PAID_AMT, CASE WHEN STATUS<>'Open' THEN LOSS_DT+num(i,'cl',4,45)::INT END CLOSED_DT, (rnd(i,'f')<0.06)::INT FRAUD_FLAG FROM range(1,621) t(i) JOIN policies ON POLICY_NO='P'||(70000+num(i,'po',1,1800));
--? How many policies did we write in 2024?
SELECT count(*) FROM policies WHERE year(START_DT)=2024
--? total premium by region
SELECT sum(ANNUAL_PREM) FROM policies GROUP BY REGION
--? How many claims are still open?
SELECT count(*) FROM claims WHERE STATUS='Open'
--? Average premium for drivers under 25
SELECT avg(ANNUAL_PREM) FROM policies WHERE DRIVER_AGE<25
--? How much have we paid on theft claims?
SELECT sum(PAID_AMT) FROM claims WHERE CAUSE='Theft'
--? claims last month
SELECT count(*) FROM claims WHERE LOSS_DT>='2024-12-01'
SELECT count(*),sum(CLAIMED_AMT) FROM claims WHERE LOSS_DT>='2024-12-01'
--? number of claims by vehicle type
SELECT count(*) FROM claims JOIN policies USING(POLICY_NO) GROUP BY VEH_TYPE
--? What's our loss ratio?
/*among*/ SELECT (SELECT sum(PAID_AMT) FROM claims)/sum(ANNUAL_PREM) FROM policies
/*among*/ SELECT (SELECT sum(CASE WHEN STATUS='Open' THEN CLAIMED_AMT ELSE PAID_AMT END) FROM claims)/sum(ANNUAL_PREM) FROM policies
--? How long do we take to settle?
SELECT avg(CLOSED_DT-LOSS_DT) FROM claims
SELECT avg(CLOSED_DT-LOSS_DT) FROM claims WHERE STATUS='Settled'
SELECT median(CLOSED_DT-LOSS_DT) FROM claims
SELECT median(CLOSED_DT-LOSS_DT) FROM claims WHERE STATUS='Settled'
--? How many claims look dodgy?
SELECT sum(FRAUD_FLAG) FROM claims
--? How many policyholders have never claimed?
SELECT count(*) FROM policies WHERE POLICY_NO NOT IN (SELECT POLICY_NO FROM claims)
--? GWP from comparison sites
SELECT sum(ANNUAL_PREM) FROM policies WHERE SALES_CHANNEL='Aggregator'
--? What's our renewal rate?
/*among*/ SELECT avg((RENEWED='Y')::INT) FROM policies
--? What percentage of claims do we reject?
/*among*/ SELECT avg((STATUS='Rejected')::INT) FROM claims
/*among*/ SELECT avg((STATUS='Rejected')::INT) FROM claims WHERE STATUS<>'Open'
--? share of policies with a claim
/*among*/ SELECT (SELECT count(DISTINCT POLICY_NO) FROM claims)/count(*) FROM policies
--? Premium written 2024 vs 2023
/*among*/ SELECT a,b FROM (SELECT sum(ANNUAL_PREM) FILTER(year(START_DT)=2024) a,sum(ANNUAL_PREM) FILTER(year(START_DT)=2023) b FROM policies)
/*among*/ SELECT a-b FROM (SELECT sum(ANNUAL_PREM) FILTER(year(START_DT)=2024) a,sum(ANNUAL_PREM) FILTER(year(START_DT)=2023) b FROM policies)
/*among*/ SELECT a/b-1 FROM (SELECT sum(ANNUAL_PREM) FILTER(year(START_DT)=2024) a,sum(ANNUAL_PREM) FILTER(year(START_DT)=2023) b FROM policies)
--? Do men pay higher premiums than women?
/*among*/ SELECT avg(ANNUAL_PREM) FROM policies GROUP BY GENDER
--? number of claims per month in 2024
SELECT count(*) FROM claims WHERE year(LOSS_DT)=2024 GROUP BY month(LOSS_DT)
--? Which region costs us most in claims?
/*first*/ SELECT REGION FROM claims JOIN policies USING(POLICY_NO) GROUP BY 1 ORDER BY sum(PAID_AMT) DESC
--? 5 biggest payouts
SELECT CLAIM_NO FROM claims ORDER BY PAID_AMT DESC LIMIT 5
SELECT PAID_AMT FROM claims ORDER BY PAID_AMT DESC LIMIT 5
--? How many claims are still open? >> how much are they for?
SELECT sum(CLAIMED_AMT) FROM claims WHERE STATUS='Open'
--? How much have we paid on theft claims? >> in London only
SELECT sum(PAID_AMT) FROM claims JOIN policies USING(POLICY_NO) WHERE CAUSE='Theft' AND REGION='London'
--? Average premium for drivers under 25 >> and over 60?
SELECT avg(ANNUAL_PREM) FROM policies WHERE DRIVER_AGE>60
--? How much commission did we pay brokers?
--? Which car make has the most claims?
