-- today: 2025-03-05
CREATE TABLE visit_export AS SELECT 'V'||(300000+i) AS "Visit #", 'MRN'||num(i,'m',10000,11500) AS "MRN", DATE '2023-09-01'+num(i,'d',0,546)::INT AS "DOS", pick(i,'s',['Midtown','Lakeside','Northgate','Riverbend']) AS "Site", pick(i,'p',['Dr. Alvarez','Dr. Chen','NP Whitaker','PA Osei','Dr. Lindqvist']) AS "Provider", num("MRN",'a',1,88) AS "Pt Age", pick("MRN",'x',['F','M']) AS "Sex", pick(i,'c',['Cough','Sore throat','Sprain','Laceration','Abdominal pain','UTI','Rash','Chest pain']) AS "Chief Complaint", if("Chief Complaint"='Chest pain','2 - Emergent',pick(i,'t',['4 - Less Urgent','5 - Non-Urgent','3 - Urgent'])) AS "Acuity", if("Pt Age">=65,'Medicare',pick("MRN",'y',['Commercial','Medicaid','Self-Pay'])) AS "Payer", CASE WHEN rnd(i,'o')<.05 THEN 'LWBS' WHEN rnd(i,'o')<.11 OR "Acuity"<'3' AND rnd(i,'o')<.6 THEN 'Transferred to ED' ELSE 'Discharged Home' END AS "Disposition", if("Disposition"='LWBS',NULL,num(i,'w',4,55)+if("Site"='Midtown',12,0)) AS "Door to Provider (min)", "Door to Provider (min)"+num(i,'l',15,80) AS "LOS (min)", if("Disposition"<>'LWBS' AND "Chief Complaint" IN ('Sprain','Cough','Chest pain') AND rnd(i,'xr')<.5,'Y','N') AS "X-Ray", if("Disposition"='LWBS',0,num(i,'g',140,420)+if("X-Ray"='Y',130,0)) AS "Charges", round("Charges"*(.35+rnd(i,'pp')*.4),2) AS "Payments", if(rnd(i,'r')<.06,1,0) AS "72h Return" FROM range(2600) t(i);
--? How many visits last month?
SELECT count(*) FROM visit_export WHERE DOS>='2025-02-01'
--? charges by payer
SELECT sum(Charges) FROM visit_export GROUP BY Payer
--? Average patient age at Lakeside
SELECT avg("Pt Age") FROM visit_export WHERE Site='Lakeside'
SELECT avg(a) FROM (SELECT DISTINCT MRN,"Pt Age" a FROM visit_export WHERE Site='Lakeside')
--? how many different patients did we see in 2024
SELECT count(DISTINCT MRN) FROM visit_export WHERE year(DOS)=2024
SELECT count(DISTINCT MRN) FROM visit_export WHERE year(DOS)=2024 AND Disposition<>'LWBS'
--? x-rays in January
SELECT count(*) FROM visit_export WHERE "X-Ray"='Y' AND DOS BETWEEN '2025-01-01' AND '2025-01-31'
--? Dr Chen's visits this year
SELECT count(*) FROM visit_export WHERE Provider='Dr. Chen' AND year(DOS)=2025
--? average length of stay by acuity
SELECT avg("LOS (min)") FROM visit_export GROUP BY Acuity
--? How long do people wait to see a doctor?
SELECT avg("Door to Provider (min)") FROM visit_export
SELECT median("Door to Provider (min)") FROM visit_export
--? how many gave up and walked out
SELECT count(*) FROM visit_export WHERE Disposition='LWBS'
--? What do people mostly come in with?
/*first*/ SELECT "Chief Complaint" FROM visit_export GROUP BY 1 ORDER BY count(*) DESC
--? how much did we collect from the uninsured
SELECT sum(Payments) FROM visit_export WHERE Payer='Self-Pay'
--? How many pediatric visits have we had?
SELECT count(*) FROM visit_export WHERE "Pt Age"<18
SELECT count(*) FROM visit_export WHERE "Pt Age"<=18
--? 72 hour return rate by provider
SELECT avg("72h Return") FROM visit_export GROUP BY Provider
--? What percent of chest pain visits get transferred?
/*among*/ SELECT avg((Disposition='Transferred to ED')::INT) FROM visit_export WHERE "Chief Complaint"='Chest pain'
--? payments as a percentage of charges
/*among*/ SELECT sum(Payments)/sum(Charges) FROM visit_export
--? Visits per quarter in 2024
SELECT count(*) FROM visit_export WHERE year(DOS)=2024 GROUP BY quarter(DOS)
--? Is the wait longer at Midtown than Northgate?
/*among*/ SELECT avg("Door to Provider (min)") FROM visit_export WHERE Site IN ('Midtown','Northgate') GROUP BY Site
--? how did payments change from January to February
/*among*/ SELECT sum(Payments) FROM visit_export WHERE year(DOS)=2025 GROUP BY month(DOS)
/*among*/ SELECT sum(if(month(DOS)=2,Payments,-Payments)) FROM visit_export WHERE year(DOS)=2025
/*among*/ SELECT sum(Payments) FILTER(month(DOS)=2)/sum(Payments) FILTER(month(DOS)=1)-1 FROM visit_export WHERE year(DOS)=2025
--? Which site has the fewest visits?
/*first*/ SELECT Site FROM visit_export GROUP BY 1 ORDER BY count(*)
--? top 3 complaints by total charges
SELECT "Chief Complaint" FROM visit_export GROUP BY 1 ORDER BY sum(Charges) DESC LIMIT 3
--? How many visits last month? >> just women
SELECT count(*) FROM visit_export WHERE DOS>='2025-02-01' AND Sex='F'
--? charges by payer >> same for payments
SELECT sum(Payments) FROM visit_export GROUP BY Payer
--? Dr Chen's visits this year >> break that down by site
SELECT count(*) FROM visit_export WHERE Provider='Dr. Chen' AND year(DOS)=2025 GROUP BY Site
--? Patient satisfaction by site
--? how many antibiotics did we prescribe last month
