-- today: 2025-07-02
-- offers: false
CREATE TABLE drugs AS FROM (VALUES (101,'Atorvastatin','Cholesterol','Y',3.10,840,300),(102,'Lisinopril','Blood pressure','Y',2.40,210,300),(103,'Metformin','Diabetes','Y',2.90,660,250),(104,'Amoxicillin','Antibiotic','Y',4.20,95,150),(105,'Amlodipine','Blood pressure','Y',2.10,430,200),(106,'Sertraline','Antidepressant','Y',5.00,310,150),(107,'Ventolin','Asthma','N',24.00,58,60),(108,'Jardiance','Diabetes','N',88.00,42,30),(109,'Azithromycin','Antibiotic','Y',7.50,120,80),(110,'Eliquis','Blood thinner','N',96.00,18,25)) t(DRUG_ID,DRUG_NAME,DRUG_CLASS,GENERIC_YN,PACK_COST,PACKS_ON_HAND,REORDER_LVL);
CREATE TABLE prescribers AS FROM (VALUES (1,'Dr. Alvarez','Riverside Clinic'),(2,'Dr. Chen','Riverside Clinic'),(3,'Dr. Patel','Oak Family Care'),(4,'Dr. Morgan','Oak Family Care'),(5,'Dr. Lindqvist','County Health'),(6,'Dr. Baptiste','County Health'),(7,'Dr. Ross','Westside Urgent Care')) t(PRESCRIBER_ID,PRESCRIBER_NAME,CLINIC);
CREATE TABLE fills AS SELECT RX_NO,FILL_DT,PATIENT_NO,DRUG_ID,PRESCRIBER_ID,PACKS,FILL_TYPE,PAYER,round(PACKS*PACK_COST*(1.15+rnd(RX_NO,'m')*0.3)+6,2) AS SALE_AMT, CASE WHEN rnd(RX_NO,'k')<0.93 THEN FILL_DT+num(RX_NO,'u',0,6)::INT END AS PICKUP_DT FROM (SELECT 880000+i AS RX_NO, DATE '2024-01-02'+num(i,'d',0,539)::INT AS FILL_DT, 'P'||num(i,'p',1000,1450) AS PATIENT_NO, pick(i,'g',[101,102,103,104,105,106,107,108,109,110]) AS DRUG_ID, pick(i,'r',[3,1,5,2,4,7,6]) AS PRESCRIBER_ID, pick(i,'q',[1,2,3]) AS PACKS, pick(i,'t',['Refill','New']) AS FILL_TYPE, pick(i,'y',['Commercial','Medicare','Medicaid','Cash']) AS PAYER FROM range(1,1951) t(i)) JOIN drugs USING(DRUG_ID) ORDER BY RX_NO;
--? prescriptions filled in May
SELECT count(*) FROM fills WHERE FILL_DT BETWEEN '2025-05-01' AND '2025-05-31'
--? sales by payer
SELECT sum(SALE_AMT) FROM fills GROUP BY PAYER
--? how much metformin do we have in stock
SELECT PACKS_ON_HAND FROM drugs WHERE DRUG_NAME='Metformin'
--? how many patients did we serve this year
SELECT count(DISTINCT PATIENT_NO) FROM fills WHERE year(FILL_DT)=2025
--? packs of antibiotics dispensed in 2024
SELECT sum(PACKS) FROM fills JOIN drugs USING(DRUG_ID) WHERE DRUG_CLASS='Antibiotic' AND year(FILL_DT)=2024
--? scripts by clinic
SELECT count(*) FROM fills JOIN prescribers USING(PRESCRIBER_ID) GROUP BY CLINIC
--? average sale on eliquis
SELECT avg(SALE_AMT) FROM fills WHERE DRUG_ID=110
--? new prescriptions from dr chen this year
SELECT count(*) FROM fills WHERE PRESCRIBER_ID=2 AND FILL_TYPE='New' AND year(FILL_DT)=2025
--? what do I need to reorder
SELECT DRUG_NAME FROM drugs WHERE PACKS_ON_HAND<=REORDER_LVL
--? how many were never collected
SELECT count(*) FROM fills WHERE PICKUP_DT IS NULL
--? what's the stock on the shelves worth
SELECT sum(PACKS_ON_HAND*PACK_COST) FROM drugs
--? which doctor sends us the most business
/*first*/ SELECT PRESCRIBER_NAME FROM fills JOIN prescribers USING(PRESCRIBER_ID) GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT PRESCRIBER_NAME FROM fills JOIN prescribers USING(PRESCRIBER_ID) GROUP BY 1 ORDER BY sum(SALE_AMT) DESC
--? how many days do people take to pick up
SELECT avg(PICKUP_DT-FILL_DT) FROM fills
--? what did we make after drug costs in 2024
SELECT sum(SALE_AMT-PACKS*PACK_COST) FROM fills JOIN drugs USING(DRUG_ID) WHERE year(FILL_DT)=2024
--? generic dispensing rate
/*among*/ SELECT avg((GENERIC_YN='Y')::INT) FROM fills JOIN drugs USING(DRUG_ID)
--? what % are refills
/*among*/ SELECT avg((FILL_TYPE='Refill')::INT) FROM fills
--? medicare's share of sales
/*among*/ SELECT sum(SALE_AMT) FILTER (PAYER='Medicare')/sum(SALE_AMT) FROM fills
--? sales per patient
/*among*/ SELECT sum(SALE_AMT)/count(DISTINCT PATIENT_NO) FROM fills
--? brand vs generic sales
/*among*/ SELECT sum(SALE_AMT) FROM fills JOIN drugs USING(DRUG_ID) GROUP BY GENERIC_YN
--? did we fill more in Q1 this year than Q1 last year
/*among*/ SELECT count(*) FROM fills WHERE quarter(FILL_DT)=1 GROUP BY year(FILL_DT)
--? lisinopril or amlodipine, which moves more packs
/*among*/ SELECT sum(PACKS) FROM fills WHERE DRUG_ID IN (102,105) GROUP BY DRUG_ID
--? top 3 drugs by revenue
SELECT DRUG_NAME FROM fills JOIN drugs USING(DRUG_ID) GROUP BY 1 ORDER BY sum(SALE_AMT) DESC LIMIT 3
--? priciest drug we carry
/*first*/ SELECT DRUG_NAME FROM drugs ORDER BY PACK_COST DESC
--? which patient has spent the most
/*first*/ SELECT PATIENT_NO FROM fills GROUP BY 1 ORDER BY sum(SALE_AMT) DESC
--? monthly script count
SELECT count(*) FROM fills GROUP BY date_trunc('month',FILL_DT)
--? diabetes drug sales this year >> and asthma
SELECT sum(SALE_AMT) FROM fills JOIN drugs USING(DRUG_ID) WHERE DRUG_CLASS='Asthma' AND year(FILL_DT)=2025
--? fills by drug class >> medicaid only
SELECT count(*) FROM fills JOIN drugs USING(DRUG_ID) WHERE PAYER='Medicaid' GROUP BY DRUG_CLASS
--? sales from Riverside Clinic >> by doctor
SELECT sum(SALE_AMT) FROM fills WHERE PRESCRIBER_ID IN (1,2) GROUP BY PRESCRIBER_ID
--? what expires next month
--? how many of our patients are over 65
