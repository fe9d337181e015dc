-- today: 2025-01-08
CREATE TABLE policy AS SELECT 'MP'||(70000+i) POL_NO, DATE '2023-01-01'+num(i,'d',0,700)::INT INCEPT_DT, INCEPT_DT+364 EXPIRY_DT, pick(i,'c',['Comprehensive','Third Party Fire & Theft','Third Party Only']) COVER_TYPE, pick(i,'ch',['Aggregator','Broker','Direct']) DIST_CHANNEL, pick(i,'r',['South East','Midlands','North West','Scotland','Wales']) REGION, num(i,'a',18,80) DRV_AGE, pick(i,'g',['M','F']) DRV_SEX, pick(i,'m',['Ford','Vauxhall','Volkswagen','Toyota','BMW','Kia']) VEH_MAKE, num(i,'v',20,380)*100 VEH_VALUE, least(DRV_AGE-17,num(i,'n',0,9)) NCD_YRS, round((450+rnd(i,'p')*700)*if(DRV_AGE<25,1.9,1),2) ANNUAL_PREMIUM, round(ANNUAL_PREMIUM*if(DIST_CHANNEL='Direct',0,.12),2) COMMISSION_AMT, pick(i,'x',[250,100,500]) EXCESS_AMT, CASE WHEN rnd(i,'s')<.07 THEN 'Cancelled' WHEN EXPIRY_DT<'2025-01-01' THEN 'Expired' ELSE 'In Force' END POL_STATUS FROM range(1,2401) t(i);
CREATE TABLE _c AS SELECT POL_NO k, INCEPT_DT+num(POL_NO,'l',3,355)::INT d, round(200+rnd(POL_NO,'am')**3*12000,2) a, CASE WHEN rnd(k,'rej')<.1 THEN 'Declined' WHEN d>'2024-09-01' AND rnd(k,'o')<.7 THEN 'Open' ELSE 'Settled' END s FROM policy WHERE rnd(POL_NO,'has')<.25 AND POL_STATUS<>'Cancelled';
CREATE TABLE claim AS SELECT 'CL'||(5000+row_number() OVER(ORDER BY d,k)) CLM_NO, k POL_NO, d LOSS_DT, d+num(k,'nt',0,3)::INT NOTIFIED_DT, pick(k,'pe',['Collision','Windscreen','Theft','Vandalism','Flood','Fire']) LOSS_CAUSE, s CLM_STATUS, pick(k,'fa',['Y','N']) AT_FAULT_IND, CASE s WHEN 'Settled' THEN a WHEN 'Open' THEN round(a*.3,2) ELSE 0 END PAID_AMT, if(s='Open',round(a*.7,2),0) OS_RESERVE_AMT, round(PAID_AMT+OS_RESERVE_AMT,2) INCURRED_AMT, if(rnd(k,'fr')<.06,'Y','N') FRAUD_IND FROM _c WHERE d<='2024-12-31';
--? How many policies are in force?
SELECT count(*) FROM policy WHERE POL_STATUS='In Force'
--? total premium by region
SELECT sum(ANNUAL_PREMIUM) FROM policy GROUP BY REGION
SELECT sum(ANNUAL_PREMIUM) FROM policy WHERE POL_STATUS<>'Cancelled' GROUP BY REGION
--? How many claims in 2024?
SELECT count(*) FROM claim WHERE year(LOSS_DT)=2024
SELECT count(*) FROM claim WHERE year(NOTIFIED_DT)=2024
--? How much have we paid out for theft?
SELECT sum(PAID_AMT) FROM claim WHERE LOSS_CAUSE='Theft'
--? average premium for drivers under 25
SELECT avg(ANNUAL_PREMIUM) FROM policy WHERE DRV_AGE<25
--? open claims in Scotland
SELECT count(*) FROM claim JOIN policy USING(POL_NO) WHERE CLM_STATUS='Open' AND REGION='Scotland'
--? Commission to brokers
SELECT sum(COMMISSION_AMT) FROM policy WHERE DIST_CHANNEL='Broker'
--? number of claims by car brand
SELECT count(*) FROM claim JOIN policy USING(POL_NO) GROUP BY VEH_MAKE
--? How much do we still expect to pay out?
SELECT sum(OS_RESERVE_AMT) FROM claim
--? how many claims look dodgy
SELECT count(*) FROM claim WHERE FRAUD_IND='Y'
--? How old is our typical customer?
SELECT avg(DRV_AGE) FROM policy
SELECT median(DRV_AGE) FROM policy
--? how much business comes from comparison sites?
SELECT sum(ANNUAL_PREMIUM) FROM policy WHERE DIST_CHANNEL='Aggregator'
SELECT count(*) FROM policy WHERE DIST_CHANNEL='Aggregator'
/*among*/ SELECT avg((DIST_CHANNEL='Aggregator')::INT) FROM policy
--? What's our loss ratio?
SELECT (SELECT sum(INCURRED_AMT) FROM claim)/sum(ANNUAL_PREMIUM) FROM policy
SELECT (SELECT sum(PAID_AMT) FROM claim)/sum(ANNUAL_PREMIUM) FROM policy
SELECT (SELECT sum(INCURRED_AMT) FROM claim)/sum(ANNUAL_PREMIUM) FROM policy WHERE POL_STATUS<>'Cancelled'
--? what percent of claims do we reject
/*among*/ SELECT avg((CLM_STATUS='Declined')::INT) FROM claim
/*among*/ SELECT avg((CLM_STATUS='Declined')::INT) FROM claim WHERE CLM_STATUS<>'Open'
--? cancellation rate by channel
SELECT avg((POL_STATUS='Cancelled')::INT) FROM policy GROUP BY DIST_CHANNEL
--? Do men pay higher premiums than women?
/*among*/ SELECT avg(ANNUAL_PREMIUM) FROM policy GROUP BY DRV_SEX
--? policies started in 2023 vs 2024
/*among*/ SELECT count(*) FROM policy GROUP BY year(INCEPT_DT)
--? claims per quarter in 2024
SELECT count(*) FROM claim WHERE year(LOSS_DT)=2024 GROUP BY quarter(LOSS_DT)
SELECT count(*) FROM claim WHERE year(NOTIFIED_DT)=2024 GROUP BY quarter(NOTIFIED_DT)
--? What's the most common cause of claims?
/*first*/ SELECT LOSS_CAUSE FROM claim GROUP BY 1 ORDER BY count(*) DESC
--? 5 biggest claims
SELECT CLM_NO FROM claim ORDER BY INCURRED_AMT DESC LIMIT 5
SELECT CLM_NO FROM claim ORDER BY PAID_AMT DESC LIMIT 5
--? How many policies are in force? >> by type of cover
SELECT count(*) FROM policy WHERE POL_STATUS='In Force' GROUP BY COVER_TYPE
--? How much have we paid out for theft? >> and flood?
SELECT sum(PAID_AMT) FROM claim WHERE LOSS_CAUSE='Flood'
--? average premium for drivers under 25 >> in Wales only
SELECT avg(ANNUAL_PREMIUM) FROM policy WHERE DRV_AGE<25 AND REGION='Wales'
--? Which garage does most of our repairs?
--? average annual mileage of our drivers
