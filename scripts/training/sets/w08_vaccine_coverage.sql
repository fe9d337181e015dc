-- today: 2025-07-14
CREATE TABLE vaccine_coverage AS WITH b AS (SELECT p,q,v,p||'-'||q||'-'||v i FROM range(1,15) a(p), range(14) b(q), range(1,6) c(v)) SELECT 2022+q//4 "Year", 'Q'||(1+q%4) "Quarter", 'G8'||(1000+p*7) "Practice Code", ['Abbey Surgery','Bridge Street Clinic','Cedar Medical','Dovecote Practice','Elmwood Health','Foxhill Surgery','Grange Medical','Heath Lane Clinic','Ivy House','Juniper Health','Kiln Road Surgery','Lakeside Practice','Manor Medical','Northgate Clinic'][p] "Practice Name", ['Inner City','Eastbank','Westmoor'][1+p%3] "Locality", ['1 - Most deprived','2','3','4','5 - Least deprived'][1+p%5] "Deprivation Quintile", ['MMR','Polio','MenB','Rotavirus','HPV'][v] "Vaccine", num(p,'e',40,170)+num(i,'e',0,25) "Eligible (n)", round("Eligible (n)"*(.76+.03*(p%5)+.11*rnd(i,'c')-q*.002))::INT "Vaccinated (n)", round(100*"Vaccinated (n)"/"Eligible (n)",1) "Coverage %", floor(("Eligible (n)"-"Vaccinated (n)")*rnd(i,'d')*.5)::INT "Declined (n)", num(i,'dna',0,14) "DNA Appts", num(i,'w',0,7) "Doses Discarded", CASE WHEN "Coverage %">=90 THEN 'Yes' ELSE 'No' END "Target Achieved", round("Vaccinated (n)"*10.06,2) "Item of Service Payment (£)" FROM b ORDER BY q,p,v;
CREATE TABLE _a AS SELECT *, "Year" y, "Quarter" q, "Practice Name" p, "Eligible (n)" e, "Vaccinated (n)" v, "Coverage %" c FROM vaccine_coverage;
--? How many were vaccinated for MMR in 2024?
SELECT sum(v) FROM _a WHERE Vaccine='MMR' AND y=2024
--? doses discarded by vaccine
SELECT sum("Doses Discarded") FROM _a GROUP BY Vaccine
--? Total payments this year
SELECT sum("Item of Service Payment (£)") FROM _a WHERE y=2025
--? How many practices are in Eastbank?
SELECT count(DISTINCT p) FROM _a WHERE Locality='Eastbank'
--? eligible for HPV last quarter
SELECT sum(e) FROM _a WHERE Vaccine='HPV' AND y=2025 AND q='Q2'
--? Number vaccinated by locality in Q1 2025
SELECT sum(v) FROM _a WHERE y=2025 AND q='Q1' GROUP BY Locality
--? average coverage at Cedar Medical
SELECT avg(c) FROM _a WHERE p='Cedar Medical'
SELECT sum(v)/sum(e) FROM _a WHERE p='Cedar Medical'
SELECT 100*sum(v)/sum(e) FROM _a WHERE p='Cedar Medical'
--? how many no-shows did we have last year?
SELECT sum("DNA Appts") FROM _a WHERE y=2024
--? How many parents said no this year?
SELECT sum("Declined (n)") FROM _a WHERE y=2025
--? which GP bins the most stock
/*first*/ SELECT p FROM _a GROUP BY 1 ORDER BY sum("Doses Discarded") DESC
--? How many jabs has Ivy House given?
SELECT sum(v) FROM _a WHERE p='Ivy House'
--? what's measles uptake like this year
SELECT avg(c) FROM _a WHERE Vaccine='MMR' AND y=2025
/*among*/ SELECT sum(v)/sum(e) FROM _a WHERE Vaccine='MMR' AND y=2025
/*among*/ SELECT 100*sum(v)/sum(e) FROM _a WHERE Vaccine='MMR' AND y=2025
--? What percent of those eligible declined?
/*among*/ SELECT sum("Declined (n)")/sum(e) FROM _a
--? How often is the target achieved, as a percentage?
/*among*/ SELECT avg(("Target Achieved"='Yes')::INT) FROM _a
--? Westmoor's share of payments in 2024
/*among*/ SELECT sum(v) FILTER(Locality='Westmoor')/sum(v) FROM _a WHERE y=2024
--? polio coverage by year
SELECT avg(c) FROM _a WHERE Vaccine='Polio' GROUP BY y
SELECT sum(v)/sum(e) FROM _a WHERE Vaccine='Polio' GROUP BY y
SELECT 100*sum(v)/sum(e) FROM _a WHERE Vaccine='Polio' GROUP BY y
--? Coverage in most deprived vs least deprived
/*among*/ SELECT avg(c) FROM _a WHERE "Deprivation Quintile" LIKE '%deprived' GROUP BY "Deprivation Quintile"
/*among*/ SELECT sum(v)/sum(e) FROM _a WHERE "Deprivation Quintile" LIKE '%deprived' GROUP BY "Deprivation Quintile"
/*among*/ SELECT 100*sum(v)/sum(e) FROM _a WHERE "Deprivation Quintile" LIKE '%deprived' GROUP BY "Deprivation Quintile"
--? Did we vaccinate fewer in 2024 than in 2023?
/*among*/ SELECT sum(v) FROM _a WHERE y IN (2023,2024) GROUP BY y
/*among*/ SELECT sum(v) FILTER(y=2024)-sum(v) FILTER(y=2023) FROM _a
--? Which practice has the lowest MenB coverage?
/*first*/ SELECT p FROM _a WHERE Vaccine='MenB' GROUP BY 1 ORDER BY avg(c)
/*first*/ SELECT p FROM _a WHERE Vaccine='MenB' GROUP BY 1 ORDER BY sum(v)/sum(e)
/*first*/ SELECT p FROM _a WHERE Vaccine='MenB' AND y=2025 AND q='Q2' ORDER BY c
--? top 3 practices by payment this year
SELECT p FROM _a WHERE y=2025 GROUP BY 1 ORDER BY sum(v) DESC LIMIT 3
--? How many were vaccinated for MMR in 2024? >> by quarter
SELECT sum(v) FROM _a WHERE Vaccine='MMR' AND y=2024 GROUP BY q
--? doses discarded by vaccine >> Inner City only
SELECT sum("Doses Discarded") FROM _a WHERE Locality='Inner City' GROUP BY Vaccine
--? eligible for HPV last quarter >> how many were vaccinated?
SELECT sum(v) FROM _a WHERE Vaccine='HPV' AND y=2025 AND q='Q2'
--? flu vaccine coverage last year
--? How many side effects were reported?
