-- today: 2024-09-16
-- weight: 3
CREATE TABLE practices AS FROM (VALUES ('P81001','Abbey Road Surgery','North PCN',9200,'N'),('P81014','Beacon Medical Centre','North PCN',14800,'N'),('P81022','Church Lane Practice','Central PCN',6100,'N'),('P81037','Dale View Health Centre','Central PCN',11900,'N'),('P81045','Elm House Surgery','Rural PCN',4300,'Y'),('P81058','Fellside Medical Group','Rural PCN',7600,'Y'),('P81063','Greenway Surgery','Central PCN',8400,'N'),('P81079','Harbour Family Practice','North PCN',10300,'N')) t(PRACTICE_CODE,"PRACTICE_NAME","PCN_NAME","REGISTERED_LIST_SIZE","DISPENSING_FLAG");
CREATE TABLE bnf_substances AS FROM (VALUES ('0212000B0','Atorvastatin','Lipid-regulating drugs','Cardiovascular System'),('0212000Y0','Simvastatin','Lipid-regulating drugs','Cardiovascular System'),('0208020Z0','Apixaban','Anticoagulants','Cardiovascular System'),('0103050P0','Omeprazole','Antisecretory drugs','Gastro-Intestinal System'),('0403030Q0','Sertraline','Antidepressant drugs','Central Nervous System'),('0403030E0','Fluoxetine','Antidepressant drugs','Central Nervous System'),('0407010H0','Paracetamol','Analgesics','Central Nervous System'),('0407020Q0','Morphine','Analgesics','Central Nervous System'),('0501013B0','Amoxicillin','Antibacterial drugs','Infections'),('0501030I0','Doxycycline','Antibacterial drugs','Infections'),('0601022B0','Metformin','Drugs used in diabetes','Endocrine System'),('0601023AG','Dapagliflozin','Drugs used in diabetes','Endocrine System'),('0301011R0','Salbutamol','Bronchodilators','Respiratory System')) t(BNF_CODE,"CHEMICAL_SUBSTANCE_DESCR","BNF_SECTION","BNF_CHAPTER");
CREATE TABLE prescribing AS SELECT strftime(d,'%Y%m')::INT AS "YEAR_MONTH", PRACTICE_CODE, BNF_CODE, it AS ITEMS, it*num(BNF_CODE,'q',21,60) AS TOTAL_QUANTITY, round(it*CASE "CHEMICAL_SUBSTANCE_DESCR" WHEN 'Apixaban' THEN 24 WHEN 'Dapagliflozin' THEN 39 ELSE 1.2+rnd(BNF_CODE,'p')*4 END*(.93+rnd(i,'p')*.14),2) AS NIC, round(NIC*.93+it*.012,2) AS "ACTUAL_COST", (it*(.78+rnd(PRACTICE_CODE,'g')*.15+rnd(i,'g')*.05))::INT AS "GENERIC_ITEMS", (it*(.8+rnd(i,'e')*.18))::INT AS "EPS_ITEMS" FROM (SELECT *, PRACTICE_CODE||BNF_CODE||d::VARCHAR i, ("REGISTERED_LIST_SIZE"*(.008+rnd(BNF_CODE,'r')*.06)*(.75+rnd(PRACTICE_CODE||BNF_CODE,'r')*.5)*(.9+rnd(i,'r')*.2)*(1+.05*(year(d)-2023)))::INT it FROM practices, bnf_substances, range(DATE '2023-01-01',DATE '2024-09-01',INTERVAL 1 MONTH) r(d));
--? Total prescribing cost this year
SELECT sum("ACTUAL_COST") FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN bnf_substances USING(BNF_CODE) WHERE "YEAR_MONTH">202400
SELECT sum(NIC) FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN bnf_substances USING(BNF_CODE) WHERE "YEAR_MONTH">202400
--? How many items did we prescribe last month?
SELECT sum(ITEMS) FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN bnf_substances USING(BNF_CODE) WHERE "YEAR_MONTH"=202408
--? spend by practice in 2023
SELECT sum("ACTUAL_COST") FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN bnf_substances USING(BNF_CODE) WHERE "YEAR_MONTH"<202400 GROUP BY "PRACTICE_NAME"
SELECT sum(NIC) FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN bnf_substances USING(BNF_CODE) WHERE "YEAR_MONTH"<202400 GROUP BY "PRACTICE_NAME"
--? Sertraline items at Beacon this year
SELECT sum(ITEMS) FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN bnf_substances USING(BNF_CODE) WHERE "YEAR_MONTH">202400 AND "CHEMICAL_SUBSTANCE_DESCR"='Sertraline' AND "PRACTICE_NAME" LIKE 'Beacon%'
--? actual cost of apixaban in March
SELECT sum("ACTUAL_COST") FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN bnf_substances USING(BNF_CODE) WHERE "YEAR_MONTH"=202403 AND "CHEMICAL_SUBSTANCE_DESCR"='Apixaban'
--? items by chapter
SELECT sum(ITEMS) FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN bnf_substances USING(BNF_CODE) GROUP BY "BNF_CHAPTER"
--? How many dispensing practices are there?
SELECT count(*) FROM practices WHERE "DISPENSING_FLAG"='Y'
--? diabetes drug spend by PCN
SELECT sum("ACTUAL_COST") FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN bnf_substances USING(BNF_CODE) WHERE "BNF_SECTION" LIKE '%diabetes' GROUP BY "PCN_NAME"
SELECT sum(NIC) FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN bnf_substances USING(BNF_CODE) WHERE "BNF_SECTION" LIKE '%diabetes' GROUP BY "PCN_NAME"
--? How many antibiotic scripts did we write in 2023?
SELECT sum(ITEMS) FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN bnf_substances USING(BNF_CODE) WHERE "YEAR_MONTH"<202400 AND "BNF_SECTION" LIKE 'Antibac%'
--? what are statins costing us this year
SELECT sum("ACTUAL_COST") FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN bnf_substances USING(BNF_CODE) WHERE "YEAR_MONTH">202400 AND "BNF_SECTION" LIKE 'Lipid%'
SELECT sum(NIC) FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN bnf_substances USING(BNF_CODE) WHERE "YEAR_MONTH">202400 AND "BNF_SECTION" LIKE 'Lipid%'
--? How many patients are on our books?
SELECT sum("REGISTERED_LIST_SIZE") FROM practices
--? who hands out the most painkillers
/*first*/ SELECT "PRACTICE_NAME" FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN bnf_substances USING(BNF_CODE) WHERE "BNF_SECTION"='Analgesics' GROUP BY "PRACTICE_NAME" ORDER BY sum(ITEMS) DESC
--? Generic prescribing rate by practice
SELECT sum("GENERIC_ITEMS")/sum(ITEMS) FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN bnf_substances USING(BNF_CODE) GROUP BY "PRACTICE_NAME"
--? cost per item for dapagliflozin
SELECT sum("ACTUAL_COST")/sum(ITEMS) FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN bnf_substances USING(BNF_CODE) WHERE "CHEMICAL_SUBSTANCE_DESCR" LIKE 'Dapa%'
SELECT sum(NIC)/sum(ITEMS) FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN bnf_substances USING(BNF_CODE) WHERE "CHEMICAL_SUBSTANCE_DESCR" LIKE 'Dapa%'
--? What share of spend is cardiovascular?
/*among*/ SELECT sum("ACTUAL_COST") FILTER ("BNF_CHAPTER" LIKE 'Cardio%')/sum("ACTUAL_COST") FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN bnf_substances USING(BNF_CODE)
/*among*/ SELECT sum(NIC) FILTER ("BNF_CHAPTER" LIKE 'Cardio%')/sum(NIC) FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN bnf_substances USING(BNF_CODE)
--? antidepressant items by month this year
SELECT sum(ITEMS) FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN bnf_substances USING(BNF_CODE) WHERE "YEAR_MONTH">202400 AND "BNF_SECTION" LIKE 'Antidep%' GROUP BY "YEAR_MONTH"
--? Was August's spend higher than July's?
/*among*/ SELECT (SELECT sum("ACTUAL_COST") FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN bnf_substances USING(BNF_CODE) WHERE "YEAR_MONTH"=202408), (SELECT sum("ACTUAL_COST") FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN bnf_substances USING(BNF_CODE) WHERE "YEAR_MONTH"=202407)
/*among*/ SELECT (SELECT sum("ACTUAL_COST") FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN bnf_substances USING(BNF_CODE) WHERE "YEAR_MONTH"=202408) - (SELECT sum("ACTUAL_COST") FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN bnf_substances USING(BNF_CODE) WHERE "YEAR_MONTH"=202407)
/*among*/ SELECT (SELECT sum("ACTUAL_COST") FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN bnf_substances USING(BNF_CODE) WHERE "YEAR_MONTH"=202408) / (SELECT sum("ACTUAL_COST") FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN bnf_substances USING(BNF_CODE) WHERE "YEAR_MONTH"=202407) - 1
/*among*/ SELECT (SELECT sum(NIC) FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN bnf_substances USING(BNF_CODE) WHERE "YEAR_MONTH"=202408), (SELECT sum(NIC) FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN bnf_substances USING(BNF_CODE) WHERE "YEAR_MONTH"=202407)
/*among*/ SELECT (SELECT sum(NIC) FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN bnf_substances USING(BNF_CODE) WHERE "YEAR_MONTH"=202408) - (SELECT sum(NIC) FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN bnf_substances USING(BNF_CODE) WHERE "YEAR_MONTH"=202407)
/*among*/ SELECT (SELECT sum(NIC) FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN bnf_substances USING(BNF_CODE) WHERE "YEAR_MONTH"=202408) / (SELECT sum(NIC) FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN bnf_substances USING(BNF_CODE) WHERE "YEAR_MONTH"=202407) - 1
--? atorvastatin vs simvastatin items in 2023
/*among*/ SELECT (SELECT sum(ITEMS) FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN bnf_substances USING(BNF_CODE) WHERE "CHEMICAL_SUBSTANCE_DESCR"='Atorvastatin' AND "YEAR_MONTH"<202400), (SELECT sum(ITEMS) FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN bnf_substances USING(BNF_CODE) WHERE "CHEMICAL_SUBSTANCE_DESCR"='Simvastatin' AND "YEAR_MONTH"<202400)
/*among*/ SELECT (SELECT sum(ITEMS) FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN bnf_substances USING(BNF_CODE) WHERE "CHEMICAL_SUBSTANCE_DESCR"='Atorvastatin' AND "YEAR_MONTH"<202400) - (SELECT sum(ITEMS) FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN bnf_substances USING(BNF_CODE) WHERE "CHEMICAL_SUBSTANCE_DESCR"='Simvastatin' AND "YEAR_MONTH"<202400)
--? Top 3 drugs by cost
SELECT "CHEMICAL_SUBSTANCE_DESCR" FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN bnf_substances USING(BNF_CODE) GROUP BY "CHEMICAL_SUBSTANCE_DESCR" ORDER BY sum("ACTUAL_COST") DESC LIMIT 3
--? Which practice prescribed the fewest items last month?
/*first*/ SELECT "PRACTICE_NAME" FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN bnf_substances USING(BNF_CODE) WHERE "YEAR_MONTH"=202408 GROUP BY "PRACTICE_NAME" ORDER BY sum(ITEMS)
--? How many items did we prescribe last month? >> by PCN
SELECT sum(ITEMS) FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN bnf_substances USING(BNF_CODE) WHERE "YEAR_MONTH"=202408 GROUP BY "PCN_NAME"
--? Sertraline items at Beacon this year >> and at Greenway?
SELECT sum(ITEMS) FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN bnf_substances USING(BNF_CODE) WHERE "YEAR_MONTH">202400 AND "CHEMICAL_SUBSTANCE_DESCR"='Sertraline' AND "PRACTICE_NAME" LIKE 'Greenway%'
--? Top 3 drugs by cost >> by items instead
SELECT "CHEMICAL_SUBSTANCE_DESCR" FROM prescribing JOIN practices USING(PRACTICE_CODE) JOIN bnf_substances USING(BNF_CODE) GROUP BY "CHEMICAL_SUBSTANCE_DESCR" ORDER BY sum(ITEMS) DESC LIMIT 3
--? Which doctor prescribes the most morphine?
--? how much are we over the drugs budget
