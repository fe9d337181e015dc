-- today: 2025-10-06
CREATE TABLE plans AS FROM (VALUES ('AO','Accident Only',1500,75),('TL','Time Limited',3000,99),('LT','Lifetime',7000,120),('LP','Lifetime Plus',12000,150)) t(plan_code,plan_name,annual_limit,standard_excess);
CREATE TABLE policies AS SELECT 'PET'||(10000+i) policy_no, pick(i,'p',['LT','TL','LP','AO']) plan_code, pick(i,'s',['Dog','Dog','Cat','Cat','Cat']) species, CASE WHEN species='Dog' THEN pick(i,'b',['Labrador','Cockapoo','French Bulldog','Dachshund','Border Collie']) ELSE pick(i,'b',['Domestic Shorthair','Ragdoll','Bengal']) END breed, num(i,'a',1,14) pet_age_yrs, (rnd(i,'n')<0.7)::INT neutered, pick(i,'r',['South East','Midlands','North West','Scotland','Wales']) region, pick(i,'c',['Aggregator','Direct','Vet referral','Breeder']) sales_channel, DATE '2022-01-01'+num(i,'d',0,1365)::INT inception_date, CASE WHEN rnd(i,'x')<0.2 AND inception_date<'2024-11-01' THEN inception_date+num(i,'xx',120,330)::INT END cancelled_date, CASE WHEN cancelled_date IS NULL THEN 'In force' ELSE 'Cancelled' END policy_status, round((140+pet_age_yrs*24+rnd(i,'pr')*150)*CASE WHEN species='Dog' THEN 1.6 ELSE 1 END,2) annual_premium FROM range(1,1101) t(i);
CREATE TABLE claims AS SELECT 'C'||(500000+i) claim_ref, policy_no, inception_date+floor(rnd(i,'d')*(coalesce(cancelled_date,DATE '2025-10-01')-inception_date))::INT claim_date, pick(i,'co',['Skin allergy','Gastroenteritis','Lameness','Dental','Cruciate ligament','Tumour','Road accident']) diagnosis, pick(i,'v',['Oakfield Vets','Riverside Animal Hospital','PawCare','Highgate Referrals','Mill Lane Surgery']) vet_practice, round(160+rnd(i,'am')**3*CASE WHEN diagnosis IN('Cruciate ligament','Tumour') THEN 2800 ELSE 1100 END,2) amount_claimed, CASE WHEN claim_date>'2025-09-10' THEN 'Under review' WHEN rnd(i,'st')<0.14 THEN 'Declined' ELSE 'Settled' END claim_status, CASE WHEN claim_status='Settled' THEN standard_excess ELSE 0 END excess_deducted, CASE WHEN claim_status='Settled' THEN round(least(amount_claimed-standard_excess,annual_limit),2) ELSE 0 END amount_paid, CASE WHEN claim_status<>'Under review' THEN num(i,'dd',1,22) END days_to_decision, CASE WHEN claim_status='Declined' THEN pick(i,'dr',['Pre-existing condition','Not covered','Late notification']) END decline_reason FROM range(1,1401) t(i) JOIN policies ON policy_no='PET'||(10000+num(i,'pol',1,1100)) JOIN plans USING(plan_code);
--? How many policies are in force?
SELECT count(*) FROM policies WHERE policy_status='In force'
--? claims paid this year
SELECT sum(amount_paid) FROM claims WHERE year(claim_date)=2025
SELECT count(*) FROM claims WHERE year(claim_date)=2025 AND claim_status='Settled'
--? Average premium by plan
SELECT avg(annual_premium) FROM policies GROUP BY plan_code
SELECT avg(annual_premium) FROM policies WHERE policy_status='In force' GROUP BY plan_code
--? how many claims for cats last month
SELECT count(*) FROM claims JOIN policies USING(policy_no) WHERE species='Cat' AND strftime(claim_date,'%Y-%m')='2025-09'
--? Total amount claimed by region
SELECT sum(amount_claimed) FROM claims JOIN policies USING(policy_no) GROUP BY region
--? what's the limit on Lifetime Plus
SELECT annual_limit FROM plans WHERE plan_code='LP'
--? new policies in August
SELECT count(*) FROM policies WHERE strftime(inception_date,'%Y-%m')='2025-08'
--? What have Frenchies cost us?
SELECT sum(amount_paid) FROM claims JOIN policies USING(policy_no) WHERE breed='French Bulldog'
--? how long do owners wait for an answer?
SELECT avg(days_to_decision) FROM claims
--? Why do we knock people back?
SELECT count(*) FROM claims WHERE claim_status='Declined' GROUP BY decline_reason
/*first*/ SELECT decline_reason FROM claims WHERE claim_status='Declined' GROUP BY 1 ORDER BY count(*) DESC
--? how big is the backlog
SELECT count(*) FROM claims WHERE claim_status='Under review'
SELECT sum(amount_claimed) FROM claims WHERE claim_status='Under review'
--? how many did we sell through comparison sites?
SELECT count(*) FROM policies WHERE sales_channel='Aggregator'
--? What percent of claims are declined?
/*among*/ SELECT avg((claim_status='Declined')::INT) FROM claims
/*among*/ SELECT avg((claim_status='Declined')::INT) FROM claims WHERE claim_status<>'Under review'
--? cancellation rate by channel
SELECT avg((policy_status='Cancelled')::INT) FROM policies GROUP BY sales_channel
--? Paid as a share of claimed
/*among*/ SELECT sum(amount_paid)/sum(amount_claimed) FROM claims
/*among*/ SELECT sum(amount_paid)/sum(amount_claimed) FROM claims WHERE claim_status<>'Under review'
--? number of claims per year
SELECT count(*) FROM claims GROUP BY year(claim_date)
--? Is the average claim bigger for dogs than cats?
/*among*/ SELECT avg(amount_claimed) FROM claims JOIN policies USING(policy_no) GROUP BY species
/*among*/ SELECT avg(amount_paid) FROM claims JOIN policies USING(policy_no) GROUP BY species
--? How much did payouts grow from 2023 to 2024?
/*among*/ SELECT sum(amount_paid) FROM claims WHERE year(claim_date) IN(2023,2024) GROUP BY year(claim_date)
/*among*/ SELECT sum(amount_paid) FILTER(year(claim_date)=2024)-sum(amount_paid) FILTER(year(claim_date)=2023) FROM claims
/*among*/ SELECT sum(amount_paid) FILTER(year(claim_date)=2024)/sum(amount_paid) FILTER(year(claim_date)=2023)-1 FROM claims
--? Top 3 diagnoses by amount paid
SELECT diagnosis FROM claims GROUP BY 1 ORDER BY sum(amount_paid) DESC LIMIT 3
--? which plan has the most claims
/*first*/ SELECT plan_name FROM claims JOIN policies USING(policy_no) JOIN plans USING(plan_code) GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT plan_code FROM claims JOIN policies USING(policy_no) GROUP BY 1 ORDER BY count(*) DESC
--? How many policies are in force? >> in Scotland
SELECT count(*) FROM policies WHERE policy_status='In force' AND region='Scotland'
--? how many claims for cats last month >> and dogs?
SELECT count(*) FROM claims JOIN policies USING(policy_no) WHERE species='Dog' AND strftime(claim_date,'%Y-%m')='2025-09'
--? Top 3 diagnoses by amount paid >> for Labradors only
SELECT diagnosis FROM claims JOIN policies USING(policy_no) WHERE breed='Labrador' GROUP BY 1 ORDER BY sum(amount_paid) DESC LIMIT 3
--? average age of our policyholders
--? How much commission do we pay aggregators?
