-- today: 2024-03-12
CREATE TABLE _d AS FROM (VALUES ('Eliquis','Apixaban','Anticoagulants',520),('Xarelto','Rivaroxaban','Anticoagulants',490),('Jantoven','Warfarin Sodium','Anticoagulants',12),('Ozempic','Semaglutide','Antidiabetics',910),('Jardiance','Empagliflozin','Antidiabetics',580),('Lantus','Insulin Glargine','Antidiabetics',410),('Glucophage','Metformin HCl','Antidiabetics',14),('Humira','Adalimumab','Immunologics',6200),('Enbrel','Etanercept','Immunologics',5600),('Revlimid','Lenalidomide','Antineoplastics',14000),('Ibrance','Palbociclib','Antineoplastics',12100),('Lipitor','Atorvastatin Calcium','Cardiovascular',19),('Entresto','Sacubitril/Valsartan','Cardiovascular',610),('Norvasc','Amlodipine Besylate','Cardiovascular',9),('Symbicort','Budesonide/Formoterol','Respiratory',360),('Ventolin','Albuterol Sulfate','Respiratory',48),('Zoloft','Sertraline HCl','Antidepressants',13),('Lexapro','Escitalopram Oxalate','Antidepressants',16),('Oxycontin','Oxycodone HCl','Opioid Analgesics',330),('Ultram','Tramadol HCl','Opioid Analgesics',11)) t(b,g,c,p);
CREATE TABLE _a AS SELECT *, b||s||u AS i, (num(i,'n',3000,30000)/sqrt(p)*CASE u WHEN 'MCO' THEN 6 ELSE 2 END)::INT n0, CASE b WHEN 'Ozempic' THEN 1.55 ELSE .9+rnd(b,'g')*.25 END gr, (n0*gr*(.95+rnd(i,'1')*.1))::INT n1, (n1*gr*(.95+rnd(i,'2')*.1))::INT n2, (n2*gr*(.95+rnd(i,'3')*.1))::INT n3, p*(.9+rnd(i,'p')*.2) pp FROM _d, unnest(['Ohio','Michigan','Indiana','Illinois','Wisconsin','Minnesota','Iowa','Missouri']) x(s), unnest(['FFS','MCO']) y(u);
CREATE TABLE medicaid_spending_by_drug AS SELECT s AS "State_Name", u AS "Utlztn_Type", b AS "Brnd_Name", g AS "Gnrc_Name", c AS "Thrptc_Class", CASE WHEN p>1000 THEN 'Y' ELSE 'N' END AS "Spclty_Flag", CASE WHEN p<50 THEN num(b,'m',6,24) ELSE 1 END AS Tot_Mftr, round(n0*pp,2) AS "Tot_Spndng_2020", n0 AS "Tot_Clms_2020", (n0/(4+rnd(i,'b')*3))::INT AS "Tot_Benes_2020", round(n1*pp*1.04,2) AS "Tot_Spndng_2021", n1 AS "Tot_Clms_2021", (n1/(4+rnd(i,'b')*3))::INT AS "Tot_Benes_2021", round(n2*pp*1.09,2) AS "Tot_Spndng_2022", n2 AS "Tot_Clms_2022", (n2/(4+rnd(i,'b')*3))::INT AS "Tot_Benes_2022", round(n3*pp*1.15,2) AS "Tot_Spndng_2023", n3 AS "Tot_Clms_2023", (n3/(4+rnd(i,'b')*3))::INT AS "Tot_Benes_2023", round(pp*1.15,2) AS "Avg_Spnd_Per_Clm_2023", (rnd(i,'o')<.04)::INT AS Outlier_Flag_2023 FROM _a;
--? Total drug spending in 2023
SELECT sum("Tot_Spndng_2023") FROM medicaid_spending_by_drug
--? How much did we spend on Eliquis last year?
SELECT sum("Tot_Spndng_2023") FROM medicaid_spending_by_drug WHERE "Brnd_Name"='Eliquis'
--? 2022 spending by state
SELECT sum("Tot_Spndng_2022") FROM medicaid_spending_by_drug GROUP BY "State_Name"
--? number of claims in Ohio in 2023
SELECT sum("Tot_Clms_2023") FROM medicaid_spending_by_drug WHERE "State_Name"='Ohio'
--? spend by drug class 2023
SELECT sum("Tot_Spndng_2023") FROM medicaid_spending_by_drug GROUP BY "Thrptc_Class"
--? How many different drugs are covered here?
SELECT count(DISTINCT "Brnd_Name") FROM medicaid_spending_by_drug
--? Metformin claims in 2021
SELECT sum("Tot_Clms_2021") FROM medicaid_spending_by_drug WHERE "Gnrc_Name" LIKE 'Metformin%'
--? Specialty drug spending in Michigan, 2023
SELECT sum("Tot_Spndng_2023") FROM medicaid_spending_by_drug WHERE "Spclty_Flag"='Y' AND "State_Name"='Michigan'
--? What did blood thinners cost us in 2023?
SELECT sum("Tot_Spndng_2023") FROM medicaid_spending_by_drug WHERE "Thrptc_Class"='Anticoagulants'
--? How many patients were on Humira last year?
SELECT sum("Tot_Benes_2023") FROM medicaid_spending_by_drug WHERE "Brnd_Name"='Humira'
--? how many opioid scripts were filled in 2022
SELECT sum("Tot_Clms_2022") FROM medicaid_spending_by_drug WHERE "Thrptc_Class" LIKE 'Opioid%'
--? what was the bill for cancer drugs last year
SELECT sum("Tot_Spndng_2023") FROM medicaid_spending_by_drug WHERE "Thrptc_Class"='Antineoplastics'
--? What share of 2023 spending went on specialty drugs?
/*among*/ SELECT sum("Tot_Spndng_2023") FILTER ("Spclty_Flag"='Y')/sum("Tot_Spndng_2023") FROM medicaid_spending_by_drug
--? Cost per claim for Jardiance in 2023
SELECT sum("Tot_Spndng_2023")/sum("Tot_Clms_2023") FROM medicaid_spending_by_drug WHERE "Brnd_Name"='Jardiance'
SELECT avg("Avg_Spnd_Per_Clm_2023") FROM medicaid_spending_by_drug WHERE "Brnd_Name"='Jardiance'
--? Illinois share of all claims in 2022
/*among*/ SELECT sum("Tot_Clms_2022") FILTER ("State_Name"='Illinois')/sum("Tot_Clms_2022") FROM medicaid_spending_by_drug
--? How much did Ozempic spending grow from 2020 to 2023?
/*among*/ SELECT sum("Tot_Spndng_2023")-sum("Tot_Spndng_2020") FROM medicaid_spending_by_drug WHERE "Brnd_Name"='Ozempic'
/*among*/ SELECT sum("Tot_Spndng_2023")/sum("Tot_Spndng_2020")-1 FROM medicaid_spending_by_drug WHERE "Brnd_Name"='Ozempic'
/*among*/ SELECT sum("Tot_Spndng_2023"),sum("Tot_Spndng_2020") FROM medicaid_spending_by_drug WHERE "Brnd_Name"='Ozempic'
--? total spending year by year
SELECT sum("Tot_Spndng_2020"),sum("Tot_Spndng_2021"),sum("Tot_Spndng_2022"),sum("Tot_Spndng_2023") FROM medicaid_spending_by_drug
SELECT unnest([sum("Tot_Spndng_2020"),sum("Tot_Spndng_2021"),sum("Tot_Spndng_2022"),sum("Tot_Spndng_2023")]) FROM medicaid_spending_by_drug
--? Did Iowa spend more than Missouri in 2023?
/*among*/ SELECT (SELECT sum("Tot_Spndng_2023") FROM medicaid_spending_by_drug WHERE "State_Name"='Iowa'), (SELECT sum("Tot_Spndng_2023") FROM medicaid_spending_by_drug WHERE "State_Name"='Missouri')
/*among*/ SELECT (SELECT sum("Tot_Spndng_2023") FROM medicaid_spending_by_drug WHERE "State_Name"='Iowa') - (SELECT sum("Tot_Spndng_2023") FROM medicaid_spending_by_drug WHERE "State_Name"='Missouri')
--? Top 5 drugs by spend in 2023
SELECT "Brnd_Name" FROM medicaid_spending_by_drug GROUP BY "Brnd_Name" ORDER BY sum("Tot_Spndng_2023") DESC LIMIT 5
SELECT "Gnrc_Name" FROM medicaid_spending_by_drug GROUP BY "Gnrc_Name" ORDER BY sum("Tot_Spndng_2023") DESC LIMIT 5
--? which state had the fewest claims in 2021
/*first*/ SELECT "State_Name" FROM medicaid_spending_by_drug GROUP BY "State_Name" ORDER BY sum("Tot_Clms_2021")
--? How much did we spend on Eliquis last year? >> and Xarelto?
SELECT sum("Tot_Spndng_2023") FROM medicaid_spending_by_drug WHERE "Brnd_Name"='Xarelto'
--? number of claims in Ohio in 2023 >> what about 2020
SELECT sum("Tot_Clms_2020") FROM medicaid_spending_by_drug WHERE "State_Name"='Ohio'
--? Total drug spending in 2023 >> by state
SELECT sum("Tot_Spndng_2023") FROM medicaid_spending_by_drug GROUP BY "State_Name"
--? How much did we get back in rebates in 2023?
--? Humira spending in 2018
