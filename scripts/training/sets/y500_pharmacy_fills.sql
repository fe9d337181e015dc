-- today: 2025-09-03
-- weight: 3
CREATE TABLE Stores AS FROM (VALUES (11,'Main Street','Dayton'),(14,'Northgate','Dayton'),(22,'Lakeview','Springfield'),(27,'College Hill','Xenia')) t("Store #","Store Name","City");
CREATE TABLE Drugs AS FROM (VALUES ('ATOR20','Atorvastatin','Cholesterol','Generic',0.12),('LISI10','Lisinopril','Blood Pressure','Generic',0.08),('AMLO05','Amlodipine','Blood Pressure','Generic',0.07),('METF50','Metformin','Diabetes','Generic',0.09),('JARD10','Jardiance','Diabetes','Brand',9.5),('ELIQ05','Eliquis','Anticoagulant','Brand',7.2),('AMOX50','Amoxicillin','Antibiotic','Generic',0.2),('SERT50','Sertraline','Antidepressant','Generic',0.15)) t("Drug Code","Drug Name","Therapeutic Class","Brand/Generic","Unit Cost");
CREATE TABLE Payers AS FROM (VALUES ('MCD','Medicaid','Government'),('MPD','Medicare','Government'),('BHP','Buckeye Health','Commercial'),('SUM','Summit Mutual','Commercial'),('CSH','Cash','Self Pay')) t("Payer Code","Payer Name","Payer Type");
CREATE TABLE _f AS SELECT i,pick(i,'g',['ATOR20','LISI10','METF50','AMLO05','SERT50','AMOX50','ELIQ05','JARD10']) AS g,pick(i,'p',['MPD','BHP','MCD','SUM','CSH']) AS p,pick(i,'q',[30,60,90]) AS q FROM range(2900) t(i);
CREATE TABLE Fills AS SELECT 6100000+i AS "Rx Number",DATE '2024-01-01'+num(i,'d',0,608)::INT AS "Fill Date",pick(i,'s',[11,22,14,27]) AS "Store #",'PT'||num(i,'t',1000,1700) AS "Patient ID",g AS "Drug Code",p AS "Payer Code",pick(i,'n',['Refill','New']) AS "Fill Type",q AS "Qty Dispensed",round(q*"Unit Cost",2) AS "Acquisition Cost",round("Acquisition Cost"*1.06+6+rnd(i,'r')*9,2) AS "Total Price",CASE WHEN p='CSH' THEN "Total Price" ELSE pick(i,'c',[5,0,3]) END AS "Patient Copay",round("Total Price"-"Patient Copay",2) AS "Plan Paid",num(i,'w',4,40) AS "Minutes To Fill" FROM _f JOIN Drugs ON g="Drug Code" ORDER BY i;
--? How many fills last month?
SELECT count(*) FROM Fills WHERE "Fill Date">='2025-08-01'
--? Revenue by store this year
SELECT sum("Total Price") FROM Fills WHERE year("Fill Date")=2025 GROUP BY "Store #"
--? average copay for Medicare
SELECT avg("Patient Copay") FROM Fills WHERE "Payer Code"='MPD'
--? fills by therapeutic class
SELECT count(*) FROM Fills JOIN Drugs USING("Drug Code") GROUP BY "Therapeutic Class"
--? How many patients did Lakeview serve?
SELECT count(DISTINCT "Patient ID") FROM Fills WHERE "Store #"=22
--? Eliquis sales in 2024
SELECT sum("Total Price") FROM Fills WHERE "Drug Code"='ELIQ05' AND year("Fill Date")=2024
--? How many refills in Dayton?
SELECT count(*) FROM Fills JOIN Stores USING("Store #") WHERE City='Dayton' AND "Fill Type"='Refill'
--? how many scripts did Northgate do this year
SELECT count(*) FROM Fills WHERE "Store #"=14 AND year("Fill Date")=2025
--? What did insurers pay us last month?
SELECT sum("Plan Paid") FROM Fills WHERE "Fill Date">='2025-08-01'
--? How long do customers wait?
SELECT avg("Minutes To Fill") FROM Fills
--? What's our gross profit this year?
SELECT sum("Total Price"-"Acquisition Cost") FROM Fills WHERE year("Fill Date")=2025
--? how many metformin pills have we handed out
SELECT sum("Qty Dispensed") FROM Fills WHERE "Drug Code"='METF50'
--? What's our generic dispensing rate?
/*among*/ SELECT avg(("Brand/Generic"='Generic')::INT) FROM Fills JOIN Drugs USING("Drug Code")
--? share of revenue from government payers
/*among*/ SELECT sum("Total Price") FILTER("Payer Type"='Government')/sum("Total Price") FROM Fills JOIN Payers USING("Payer Code")
--? What percent of fills are cash?
/*among*/ SELECT avg(("Payer Code"='CSH')::INT) FROM Fills
--? Monthly revenue for 2025
SELECT sum("Total Price") FROM Fills WHERE year("Fill Date")=2025 GROUP BY month("Fill Date")
--? brand vs generic revenue
/*among*/ SELECT sum("Total Price") FROM Fills JOIN Drugs USING("Drug Code") GROUP BY "Brand/Generic"
--? Were fills up in August on July?
/*among*/ SELECT count(*) FROM Fills WHERE "Fill Date">='2025-07-01' GROUP BY month("Fill Date")
--? Top 5 drugs by revenue
SELECT "Drug Name",sum("Total Price") FROM Fills JOIN Drugs USING("Drug Code") GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? Which payer has the most fills?
/*first*/ SELECT "Payer Name" FROM Fills JOIN Payers USING("Payer Code") GROUP BY 1 ORDER BY count(*) DESC
--? How many fills last month? >> by store
SELECT count(*) FROM Fills WHERE "Fill Date">='2025-08-01' GROUP BY "Store #"
--? Eliquis sales in 2024 >> and Jardiance?
SELECT sum("Total Price") FROM Fills WHERE "Drug Code"='JARD10' AND year("Fill Date")=2024
--? Revenue by store this year >> what about last year
SELECT sum("Total Price") FROM Fills WHERE year("Fill Date")=2024 GROUP BY "Store #"
--? Which doctor sends us the most prescriptions?
--? How many flu shots did we give?
