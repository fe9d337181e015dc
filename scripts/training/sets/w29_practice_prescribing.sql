-- today: 2025-07-14
CREATE TABLE practices AS SELECT 'Y0'||(4100+i) PRACTICE_CODE,['Alder Surgery','Bridge Street Practice','Cedar Health Centre','Dockside Medical','Eastfield Surgery','Foxglove Practice','Greenway Clinic','Heath Road Surgery','Ivy House','Jubilee Medical'][i] PRACTICE_NAME,['Central','Coastal','Rural'][1+i%3] LOCALITY,num(i,'l',3500,17000) LIST_SIZE,round(LIST_SIZE/num(i,'g',1600,2400),1) GP_FTE FROM range(1,11) t(i);
CREATE TABLE drugs AS FROM (VALUES ('D01','Atorvastatin','Cardiovascular','N',1.4,60),('D02','Apixaban','Cardiovascular','N',14,14),('D03','Ramipril','Cardiovascular','N',1.6,35),('D04','Amoxicillin','Infections','N',2.1,10),('D05','Doxycycline','Infections','N',2.9,5),('D06','Metformin','Diabetes','N',3.1,27),('D07','Semaglutide','Diabetes','N',79,3),('D08','Salbutamol','Respiratory','N',2.3,22),('D09','Sertraline','Mental Health','N',1.8,25),('D10','Morphine','Pain','Y',6.5,6),('D11','Tramadol','Pain','Y',4.2,7),('D12','Paracetamol','Pain','N',2.6,16)) t(DRUG_CODE,DRUG_NAME,THERAPY_AREA,CONTROLLED_DRUG,_p,_r);
CREATE TABLE prescribing AS SELECT strftime(DATE '2023-07-01'+to_months(m::INT),'%Y-%m') PERIOD,PRACTICE_CODE,DRUG_CODE,(LIST_SIZE/1000*_r*(.7+.6*rnd(PRACTICE_CODE||DRUG_CODE,'a'))*(.85+.3*rnd(concat(m,PRACTICE_CODE,DRUG_CODE),'b'))*IF(DRUG_CODE='D07',1+m/20,1))::INT ITEMS,(ITEMS*(.75+.25*rnd(concat(m,PRACTICE_CODE,DRUG_CODE),'g')))::INT GENERIC_ITEMS,ITEMS*28 DOSE_UNITS,round(ITEMS*_p,2) LIST_COST_GBP,round(LIST_COST_GBP*.93+ITEMS*.05,2) ACTUAL_COST_GBP FROM range(24) t(m),practices,drugs;
ALTER TABLE drugs DROP _p; ALTER TABLE drugs DROP _r;
--? Items prescribed last month
SELECT sum(ITEMS) FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN drugs USING(DRUG_CODE) WHERE PERIOD='2025-06'
--? actual cost by therapy area this year
SELECT sum(ACTUAL_COST_GBP) FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN drugs USING(DRUG_CODE) WHERE PERIOD>='2025' GROUP BY THERAPY_AREA
--? How many sertraline items in 2024?
SELECT sum(ITEMS) FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN drugs USING(DRUG_CODE) WHERE DRUG_NAME='Sertraline' AND PERIOD LIKE '2024%'
--? how many practices in each locality
SELECT count(*) FROM practices GROUP BY LOCALITY
--? Actual cost at Ivy House in March
SELECT sum(ACTUAL_COST_GBP) FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN drugs USING(DRUG_CODE) WHERE PRACTICE_NAME='Ivy House' AND PERIOD='2025-03'
--? controlled drug items by practice
SELECT sum(ITEMS) FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN drugs USING(DRUG_CODE) WHERE CONTROLLED_DRUG='Y' GROUP BY PRACTICE_NAME
--? Average list size
SELECT avg(LIST_SIZE) FROM practices
--? What was our medicines bill last year?
SELECT sum(ACTUAL_COST_GBP) FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN drugs USING(DRUG_CODE) WHERE PERIOD LIKE '2024%'
--? who hands out the most antibiotics?
/*first*/ SELECT PRACTICE_NAME FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN drugs USING(DRUG_CODE) WHERE THERAPY_AREA='Infections' GROUP BY 1 ORDER BY sum(ITEMS) DESC
--? How many patients are on our books?
SELECT sum(LIST_SIZE) FROM practices
--? what do we spend on statins
SELECT sum(ACTUAL_COST_GBP) FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN drugs USING(DRUG_CODE) WHERE DRUG_NAME='Atorvastatin'
--? how many scripts did Dockside write in May
SELECT sum(ITEMS) FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN drugs USING(DRUG_CODE) WHERE PRACTICE_NAME='Dockside Medical' AND PERIOD='2025-05'
--? What's our generic prescribing rate?
/*among*/ SELECT sum(GENERIC_ITEMS)/sum(ITEMS) FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN drugs USING(DRUG_CODE)
--? actual cost per item by drug
SELECT sum(ACTUAL_COST_GBP)/sum(ITEMS) FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN drugs USING(DRUG_CODE) GROUP BY DRUG_NAME
--? Diabetes share of spend
/*among*/ SELECT sum(ACTUAL_COST_GBP) FILTER(THERAPY_AREA='Diabetes')/sum(ACTUAL_COST_GBP) FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN drugs USING(DRUG_CODE)
--? semaglutide items by month
SELECT sum(ITEMS) FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN drugs USING(DRUG_CODE) WHERE DRUG_NAME='Semaglutide' GROUP BY PERIOD
--? Spend in June 2025 compared with June 2024
/*among*/ SELECT sum(ACTUAL_COST_GBP) FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN drugs USING(DRUG_CODE) WHERE PERIOD IN ('2025-06','2024-06') GROUP BY PERIOD
--? Do we prescribe more tramadol than morphine?
/*among*/ SELECT sum(ITEMS) FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN drugs USING(DRUG_CODE) WHERE CONTROLLED_DRUG='Y' GROUP BY DRUG_NAME
--? top 3 drugs by actual cost
SELECT DRUG_NAME FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN drugs USING(DRUG_CODE) GROUP BY 1 ORDER BY sum(ACTUAL_COST_GBP) DESC LIMIT 3
--? Which practice has the smallest list?
/*first*/ SELECT PRACTICE_NAME FROM practices ORDER BY LIST_SIZE
--? Items prescribed last month >> Coastal only
SELECT sum(ITEMS) FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN drugs USING(DRUG_CODE) WHERE PERIOD='2025-06' AND LOCALITY='Coastal'
--? top 3 drugs by actual cost >> and by items?
SELECT DRUG_NAME FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN drugs USING(DRUG_CODE) GROUP BY 1 ORDER BY sum(ITEMS) DESC LIMIT 3
--? How many sertraline items in 2024? >> what did they cost?
SELECT sum(ACTUAL_COST_GBP) FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN drugs USING(DRUG_CODE) WHERE DRUG_NAME='Sertraline' AND PERIOD LIKE '2024%'
SELECT sum(LIST_COST_GBP) FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN drugs USING(DRUG_CODE) WHERE DRUG_NAME='Sertraline' AND PERIOD LIKE '2024%'
--? How many items went to over 65s?
--? are we over budget this year
