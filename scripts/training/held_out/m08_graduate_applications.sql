-- today: 2025-06-10
CREATE TABLE _a AS SELECT i, pick(i,'y',[2025,2024,2023]) AS y, make_date(y-1,10,1)+num(i,'d',0,150)::INT AS d, pick(i,'p',[1,2,3,4,5,6,7]) AS p, round(2.6+rnd(i,'g')*1.4,2) AS g, CASE WHEN rnd(i,'w')<0.04 THEN 'Withdrawn' WHEN (g-2.6)/2.8+rnd(i,'x')*0.5+p*0.015>0.6 THEN 'Admit' WHEN rnd(i,'wl')<0.18 THEN 'Waitlist' ELSE 'Deny' END AS de, pick(i,'c',['United States','United States','India','China','Nigeria','Brazil','Canada']) AS c FROM range(1,2201) t(i);
CREATE TABLE applications AS SELECT 'APP-'||(20000+i) AS "Application ID", y AS "Entry Year", ['Computer Science','MBA','Data Science','Public Health','Finance','Nursing','Civil Engineering'][p] AS "Program", ['Engineering','Business','Engineering','Health Sciences','Business','Health Sciences','Engineering'][p] AS "School", d AS "Submitted Date", CASE WHEN de<>'Withdrawn' THEN d+num(i,'dd',18,90)::INT END AS "Decision Date", de AS "Decision", CASE WHEN de='Admit' AND rnd(i,'e')<0.46 THEN 'Yes' ELSE 'No' END AS "Enrolled", c AS "Citizenship", pick(i,'s',['Female','Male']) AS "Gender", num(i,'a',21,42) AS "Age", g AS "Undergrad GPA", CASE WHEN rnd(i,'gr')<0.7 THEN (290+(g-2.6)*18+num(i,'g2',0,24))::INT END AS "GRE Total", CASE WHEN c NOT IN('United States','Canada') THEN num(i,'t',82,119) END AS "TOEFL Score", num(i,'we',0,"Age"-21) AS "Work Exp (yrs)", CASE WHEN rnd(i,'f')<0.17 THEN 'Yes' ELSE 'No' END AS "Fee Waiver", CASE WHEN de='Admit' AND rnd(i,'sc')<0.4 THEN num(i,'sa',4,50)*500 ELSE 0 END AS "Scholarship ($)", CASE WHEN rnd(i,'fg')<0.22 THEN 'Yes' ELSE 'No' END AS "First Gen" FROM _a;
--? applications by program
SELECT count(*) FROM applications GROUP BY Program
--? how many admits for 2025 entry
SELECT count(*) FROM applications WHERE Decision='Admit' AND "Entry Year"=2025
--? average GPA of admitted students
SELECT avg("Undergrad GPA") FROM applications WHERE Decision='Admit'
--? total scholarship money by school
SELECT sum("Scholarship ($)") FROM applications GROUP BY School
--? top 3 countries by applicants
SELECT Citizenship,count(*) FROM applications GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? what was the decision on APP-20777
SELECT Decision FROM applications WHERE "Application ID"='APP-20777'
--? How many MBA applicants are waitlisted?
SELECT count(*) FROM applications WHERE Program='MBA' AND Decision='Waitlist'
--? which program has the highest average GRE
/*first*/ SELECT Program FROM applications GROUP BY 1 ORDER BY avg("GRE Total") DESC
--? mean toefl for applicants from India
SELECT avg("TOEFL Score") FROM applications WHERE Citizenship='India'
--? applications submitted in January 2025
SELECT count(*) FROM applications WHERE strftime("Submitted Date",'%Y-%m')='2025-01'
--? how many women enrolled in engineering
SELECT count(*) FROM applications WHERE Gender='Female' AND Enrolled='Yes' AND School='Engineering'
--? lowest GPA we admitted to Nursing
/*among*/ SELECT min("Undergrad GPA") FROM applications WHERE Program='Nursing' AND Decision='Admit'
--? fee waivers by entry year
SELECT count(*) FROM applications WHERE "Fee Waiver"='Yes' GROUP BY "Entry Year"
--? median work experience of Finance applicants
SELECT median("Work Exp (yrs)") FROM applications WHERE Program='Finance'
--? acceptance rate by program
SELECT avg((Decision='Admit')::INT) FROM applications GROUP BY Program
SELECT avg((Decision='Admit')::INT) FROM applications WHERE Decision<>'Withdrawn' GROUP BY Program
--? what percent of admits enrolled
/*among*/ SELECT avg((Enrolled='Yes')::INT) FROM applications WHERE Decision='Admit'
--? growth in applications from entry year 2024 to 2025
/*among*/ SELECT count(*) FILTER("Entry Year"=2025)/count(*) FILTER("Entry Year"=2024)-1 FROM applications
/*among*/ SELECT count(*) FILTER("Entry Year"=2025)-count(*) FILTER("Entry Year"=2024) FROM applications
--? admit rate men vs women
/*among*/ SELECT avg((Decision='Admit')::INT) FROM applications GROUP BY Gender
/*among*/ SELECT avg((Decision='Admit')::INT) FROM applications WHERE Decision<>'Withdrawn' GROUP BY Gender
--? share of applicants from outside the United States
/*among*/ SELECT avg((Citizenship<>'United States')::INT) FROM applications
--? scholarship dollars per enrolled student
SELECT avg("Scholarship ($)") FROM applications WHERE Enrolled='Yes'
SELECT sum("Scholarship ($)")/count(*) FILTER(Enrolled='Yes') FROM applications
--? how long does a decision take on average, by school
SELECT avg("Decision Date"-"Submitted Date") FROM applications GROUP BY School
--? correlation between GPA and GRE
/*among*/ SELECT corr("Undergrad GPA","GRE Total") FROM applications
--? how many were admitted without a GRE score
SELECT count(*) FROM applications WHERE Decision='Admit' AND "GRE Total" IS NULL
--? how many applicants with a GPA between 3.5 and 3.8 were denied
SELECT count(*) FROM applications WHERE Decision='Deny' AND "Undergrad GPA" BETWEEN 3.5 AND 3.8
--? how many first gen applicants >> by decision
SELECT count(*) FROM applications WHERE "First Gen"='Yes' GROUP BY Decision
--? average age in Public Health >> what about Data Science
SELECT avg(Age) FROM applications WHERE Program='Data Science'
--? applications by citizenship >> exclude withdrawn
SELECT count(*) FROM applications WHERE Decision<>'Withdrawn' GROUP BY Citizenship
--? average interview score
--? graduation rate for the MBA
--? which undergrad university sends us the most applicants
