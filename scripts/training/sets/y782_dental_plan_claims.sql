-- today: 2025-02-06
-- weight: 3
CREATE TABLE members AS SELECT 'M'||(20000+i) MBR_ID, pick(i,'r',['Subscriber','Spouse','Child']) MBR_REL, if(MBR_REL='Child',num(i,'a',1,22),num(i,'a',23,64)) MBR_AGE, pick(i,'s',['F','M']) MBR_GNDR, pick(i,'p',['Dental PPO','Dental HMO','Dental Premier']) PLAN_NM, pick(i,'g',['Corporate','Manufacturing','Retail Stores','Distribution']) SUBGROUP_NM FROM range(1,601) t(i);
CREATE TABLE providers AS SELECT 'P'||i PRVDR_ID, ['Bright Smiles','Lakeside Dental','Oak Family Dentistry','Summit Oral Care','Parkway Dental','Gentle Care Dental','Northside Dental Group','Willow Dental','Metro Dental Arts','Canyon Dental'][i] PRVDR_NM, if(i IN (4,8,10),'Out of Network','In Network') NTWK_STS FROM range(1,11) t(i);
CREATE TABLE _c AS SELECT i, pick(i,'k',[1,2,3,4,5,6,7]) k, round([110,70,140,210,1250,260,1100][k]*(.8+rnd(i,'b')*.5),2) b, if(rnd(i,'s')<.09,'Denied','Paid') s FROM range(1,2801) t(i);
CREATE TABLE dental_claims AS SELECT 'C'||(900000+i) CLM_ID, 'M'||(20000+num(i,'m',1,600)) MBR_ID, 'P'||pick(i,'p',[1,2,3,4,5,6,7,8,9,10]) PRVDR_ID, DATE '2023-01-03'+num(i,'d',0,727)::INT SVC_DT, SVC_DT+num(i,'l',5,32)::INT ADJUD_DT, ['D1110','D0120','D0210','D2391','D2740','D7140','D3330'][k] PROC_CD, ['Cleaning','Periodic Exam','X-Ray Series','Composite Filling','Porcelain Crown','Extraction','Root Canal'][k] PROC_DESC, ['Preventive','Preventive','Preventive','Basic','Major','Basic','Major'][k] BNFT_CLASS, b BILLED_AMT, if(s='Paid',round(b*(.6+rnd(i,'al')*.25),2),0) ALLOWED_AMT, round(ALLOWED_AMT*[1,1,1,.8,.5,.8,.5][k],2) PLAN_PAID_AMT, round(ALLOWED_AMT-PLAN_PAID_AMT,2) MBR_RESP_AMT, s CLM_STS, CASE WHEN s='Denied' THEN pick(i,'dr',['Frequency limit','Annual max reached','Missing documentation','Not covered']) END DENIAL_RSN FROM _c;
--? How much did the plan pay in 2024?
SELECT sum(PLAN_PAID_AMT) FROM dental_claims WHERE year(SVC_DT)=2024
SELECT sum(PLAN_PAID_AMT) FROM dental_claims WHERE year(ADJUD_DT)=2024
--? number of claims by procedure
SELECT count(*) FROM dental_claims GROUP BY PROC_CD
--? How many members are on the PPO?
SELECT count(*) FROM members WHERE PLAN_NM='Dental PPO'
--? average billed for a crown
SELECT avg(BILLED_AMT) FROM dental_claims WHERE PROC_CD='D2740'
--? how many claims were denied
SELECT count(*) FROM dental_claims WHERE CLM_STS='Denied'
--? What have we paid Lakeside Dental?
SELECT sum(PLAN_PAID_AMT) FROM dental_claims WHERE PRVDR_ID='P2'
--? how many claims for kids
SELECT count(*) FROM dental_claims JOIN members USING(MBR_ID) WHERE MBR_REL='Child'
SELECT count(*) FROM dental_claims JOIN members USING(MBR_ID) WHERE MBR_AGE<18
--? total billed by benefit class
SELECT sum(BILLED_AMT) FROM dental_claims GROUP BY BNFT_CLASS
--? How much did our people pay out of pocket?
SELECT sum(MBR_RESP_AMT) FROM dental_claims
--? how long does it take to process a claim
SELECT avg(ADJUD_DT-SVC_DT) FROM dental_claims
--? How many teeth got pulled?
SELECT count(*) FROM dental_claims WHERE PROC_CD='D7140'
--? why do claims get knocked back?
SELECT count(*) FROM dental_claims WHERE CLM_STS='Denied' GROUP BY DENIAL_RSN
/*first*/ SELECT DENIAL_RSN FROM dental_claims WHERE CLM_STS='Denied' GROUP BY 1 ORDER BY count(*) DESC
--? What's the denial rate?
/*among*/ SELECT avg((CLM_STS='Denied')::INT) FROM dental_claims
--? percent of claims out of network
/*among*/ SELECT avg((NTWK_STS='Out of Network')::INT) FROM dental_claims JOIN providers USING(PRVDR_ID)
--? What share of the billed amount does the plan pay?
SELECT sum(PLAN_PAID_AMT)/sum(BILLED_AMT) FROM dental_claims
SELECT sum(PLAN_PAID_AMT)/sum(BILLED_AMT) FROM dental_claims WHERE CLM_STS='Paid'
--? Did we have more claims in 2024 than 2023?
/*among*/ SELECT count(*) FROM dental_claims GROUP BY year(SVC_DT)
--? cleanings per quarter in 2024
SELECT count(*) FROM dental_claims WHERE PROC_CD='D1110' AND year(SVC_DT)=2024 GROUP BY quarter(SVC_DT)
--? plan paid, PPO vs HMO
/*among*/ SELECT sum(PLAN_PAID_AMT) FROM dental_claims JOIN members USING(MBR_ID) WHERE PLAN_NM<>'Dental Premier' GROUP BY PLAN_NM
--? top 3 dentists by amount billed
SELECT PRVDR_NM FROM dental_claims JOIN providers USING(PRVDR_ID) GROUP BY 1 ORDER BY sum(BILLED_AMT) DESC LIMIT 3
--? Which treatment costs the plan the most in total?
/*first*/ SELECT PROC_DESC FROM dental_claims GROUP BY 1 ORDER BY sum(PLAN_PAID_AMT) DESC
--? average billed for a crown >> and a root canal?
SELECT avg(BILLED_AMT) FROM dental_claims WHERE PROC_CD='D3330'
--? how many claims were denied >> by provider
SELECT count(*) FROM dental_claims WHERE CLM_STS='Denied' GROUP BY PRVDR_ID
--? What have we paid Lakeside Dental? >> for preventive only
SELECT sum(PLAN_PAID_AMT) FROM dental_claims WHERE PRVDR_ID='P2' AND BNFT_CLASS='Preventive'
--? How much did we pay in premiums?
--? how many denials were appealed
