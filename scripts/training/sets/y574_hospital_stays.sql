-- today: 2024-11-12
-- weight: 3
CREATE TABLE stays AS SELECT 40000+i ENC_NO, 'P'||num(i,'p',100,850) MRN, DATE '2023-01-01'+num(i,'d',0,669)::INT ADM_DT, num(i,'l',1,11) LOS, ADM_DT+LOS::INT DSCH_DT, pick(i,'t',['Emergency','Elective','Urgent']) ADM_TYP, pick(i,'x',['Pneumonia','Heart failure','Hip fracture','Sepsis','Stroke']) PRIM_DX, pick(i,'m',['Dr Shah','Dr Moreno','Dr Klein','Dr Abara','Dr Wu']) ATT_MD, 25+md5_number_lower(MRN)%66 PT_AGE, pick(i,'y',['Medicare','Commercial','Medicaid','Self-pay']) PAYR, LOS*num(i,'c',1500,3800) TOT_CHG, round(TOT_CHG*(0.4+rnd(i,'a')*0.4),2) PD_AMT, (rnd(i,'i')<0.18)::INT ICU_FLG, if(rnd(i,'e')<0.04,'Died',pick(i,'o',['Home','Home','Rehab','Nursing facility'])) DISPO, (DISPO<>'Died' AND rnd(i,'r')<0.13)::INT READM_30 FROM range(1200) t(i);
--? How many admissions last month?
SELECT count(*) FROM stays WHERE ADM_DT>='2024-10-01'
--? average length of stay by diagnosis
SELECT avg(LOS) FROM stays GROUP BY PRIM_DX
--? total charges for Medicare
SELECT sum(TOT_CHG) FROM stays WHERE PAYR='Medicare'
--? emergency admissions this year
SELECT count(*) FROM stays WHERE ADM_TYP='Emergency' AND year(ADM_DT)=2024
--? Average age of stroke patients
SELECT avg(PT_AGE) FROM stays WHERE PRIM_DX='Stroke'
--? amount paid by payer
SELECT sum(PD_AMT) FROM stays GROUP BY PAYR
--? how many different patients have we had
SELECT count(DISTINCT MRN) FROM stays
--? How long do we keep people in?
SELECT avg(LOS) FROM stays
--? which doctor is busiest
/*first*/ SELECT ATT_MD FROM stays GROUP BY 1 ORDER BY count(*) DESC
--? How many bounced back within a month?
SELECT sum(READM_30) FROM stays
--? how many stays needed intensive care
SELECT sum(ICU_FLG) FROM stays
--? What's the average bill for the uninsured?
SELECT avg(TOT_CHG) FROM stays WHERE PAYR='Self-pay'
--? readmission rate by diagnosis
SELECT avg(READM_30) FROM stays GROUP BY PRIM_DX
SELECT avg(READM_30) FROM stays WHERE DISPO<>'Died' GROUP BY PRIM_DX
--? What's our mortality rate?
/*among*/ SELECT avg((DISPO='Died')::INT) FROM stays
--? what percent of charges get paid
/*among*/ SELECT sum(PD_AMT)/sum(TOT_CHG) FROM stays
--? monthly admissions in 2024
SELECT count(*) FROM stays WHERE year(ADM_DT)=2024 GROUP BY month(ADM_DT)
--? Are emergency stays longer than elective?
/*among*/ SELECT avg(LOS) FROM stays WHERE ADM_TYP<>'Urgent' GROUP BY ADM_TYP
--? sepsis vs pneumonia average charges
/*among*/ SELECT avg(TOT_CHG) FROM stays WHERE PRIM_DX IN ('Sepsis','Pneumonia') GROUP BY PRIM_DX
--? top 3 diagnoses by total charges
SELECT PRIM_DX FROM stays GROUP BY 1 ORDER BY sum(TOT_CHG) DESC LIMIT 3
--? Which doctor has the highest readmission rate?
/*first*/ SELECT ATT_MD FROM stays GROUP BY 1 ORDER BY avg(READM_30) DESC
--? How many admissions last month? >> by admission type
SELECT count(*) FROM stays WHERE ADM_DT>='2024-10-01' GROUP BY ADM_TYP
--? total charges for Medicare >> and Medicaid?
SELECT sum(TOT_CHG) FROM stays WHERE PAYR='Medicaid'
--? average length of stay by diagnosis >> ICU only
SELECT avg(LOS) FROM stays WHERE ICU_FLG=1 GROUP BY PRIM_DX
--? average wait in the ER
--? What's our patient satisfaction score?
