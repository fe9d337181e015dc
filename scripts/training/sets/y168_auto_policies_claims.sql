-- today: 2025-01-06
-- weight: 3
-- gold_trust: 0.2
CREATE TABLE policies AS SELECT 'P'||(30000+i) policy_no,DATE '2022-01-01'+num(i,'d',0,360)::INT start_date,pick(i,'s',['Ohio','Texas','Florida','Georgia','Nevada']) state,pick(i,'v',['Sedan','SUV','Pickup','Van','Sports']) vehicle_type,pick(i,'c',['Basic','Standard','Premium']) plan,pick(i,'ch',['Agent','Online','Broker','unknown']) channel,num(i,'a',18,79) driver_age,num(i,'p',600,2400) annual_premium,pick(i,'de',[500,1000,250]) deductible,num(i,'iv',8,60)*1000 insured_value,(rnd(i,'x')<0.17)::INT cancelled FROM range(1,1101) t(i);
CREATE TABLE claims AS SELECT 'CL'||(7000+i) claim_no,'P'||(30000+num(i,'p',1,1100)) policy_no,DATE '2023-01-01'+num(i,'d',0,715)::INT loss_date,loss_date+num(i,'r',0,14)::INT report_date,pick(i,'t',['Collision','Glass','Theft','Hail','Vandalism','unknown']) cause,if(loss_date>'2024-09-01' AND rnd(i,'o')<0.7,'open',pick(i,'s',['settled','settled','settled','denied','open'])) status,if(cause='Glass',num(i,'a',1100,1800),num(i,'a',1200,9000)) claimed_amount,if(status='settled',round(claimed_amount*(0.65+0.3*rnd(i,'q'))),0) paid_amount,if(status='open',round(claimed_amount*0.85),0) reserve,pick(i,'po',['no','yes','unknown']) police_report,(rnd(i,'f')<0.07)::INT fraud_flag FROM range(1,621) t(i);
--? How many active policies do we have?
SELECT count(*) FROM policies WHERE cancelled=0
--? Total paid on claims in 2024
SELECT sum(paid_amount) FROM claims WHERE year(loss_date)=2024
SELECT sum(paid_amount) FROM claims WHERE year(report_date)=2024
--? claims by cause
SELECT count(*) FROM claims GROUP BY cause
SELECT count(*) FROM claims WHERE cause<>'unknown' GROUP BY cause
--? Average premium for SUVs
SELECT avg(annual_premium) FROM policies WHERE vehicle_type='SUV'
SELECT avg(annual_premium) FROM policies WHERE vehicle_type='SUV' AND cancelled=0
--? how many claims were reported last month
SELECT count(*) FROM claims WHERE strftime(report_date,'%Y-%m')='2024-12'
--? How many open claims in Texas?
SELECT count(*) FROM claims JOIN policies USING(policy_no) WHERE status='open' AND state='Texas'
--? How many claims have no known cause?
SELECT count(*) FROM claims WHERE cause='unknown'
--? How much have we set aside for claims?
SELECT sum(reserve) FROM claims
--? what have stolen cars cost us?
SELECT sum(paid_amount) FROM claims WHERE cause='Theft'
SELECT sum(paid_amount+reserve) FROM claims WHERE cause='Theft'
--? How many claims did we turn down?
SELECT count(*) FROM claims WHERE status='denied'
--? How long do people take to tell us about a claim?
SELECT avg(report_date-loss_date) FROM claims
SELECT median(report_date-loss_date) FROM claims
--? how many claims look suspicious?
SELECT sum(fraud_flag) FROM claims
--? Cancellation rate by plan
SELECT avg(cancelled) FROM policies GROUP BY plan
--? What share of policies have had a claim?
/*among*/ SELECT count(DISTINCT policy_no)/(SELECT count(*) FROM policies) FROM claims
--? what percent of claims have a police report
/*among*/ SELECT avg((police_report='yes')::INT) FROM claims
/*among*/ SELECT avg((police_report='yes')::INT) FROM claims WHERE police_report<>'unknown'
--? Number of claims 2023 vs 2024
/*among*/ SELECT count(*) FROM claims GROUP BY year(loss_date)
/*among*/ SELECT count(*) FROM claims GROUP BY year(report_date)
--? claims reported per month in 2024
SELECT count(*) FROM claims WHERE year(report_date)=2024 GROUP BY month(report_date)
--? Do online customers cancel more than broker ones?
/*among*/ SELECT avg(cancelled) FROM policies WHERE channel IN ('Online','Broker') GROUP BY channel
--? Which state has the highest payouts?
/*first*/ SELECT state FROM claims JOIN policies USING(policy_no) GROUP BY 1 ORDER BY sum(paid_amount) DESC
--? Which vehicle type has the fewest claims?
/*first*/ SELECT vehicle_type FROM claims JOIN policies USING(policy_no) GROUP BY 1 ORDER BY count(*)
--? How many active policies do we have? >> what's their total premium?
SELECT sum(annual_premium) FROM policies WHERE cancelled=0
--? Total paid on claims in 2024 >> just hail
SELECT sum(paid_amount) FROM claims WHERE year(loss_date)=2024 AND cause='Hail'
SELECT sum(paid_amount) FROM claims WHERE year(report_date)=2024 AND cause='Hail'
--? How many open claims in Texas? >> and Florida?
SELECT count(*) FROM claims JOIN policies USING(policy_no) WHERE status='open' AND state='Florida'
--? How long does it take us to settle a claim?
--? Which adjuster has the most open claims?
