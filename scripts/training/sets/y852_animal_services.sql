-- today: 2025-07-03
-- weight: 3
CREATE TABLE intakes_outcomes AS SELECT c_x0 AS "Animal ID", c_D AS "Intake Date", c_T AS "Animal Type", c_I AS "Intake Type", c_C AS "Intake Condition", c_J AS "Jurisdiction", c_L AS "Length of Stay (Days)", c_O AS "Outcome Type", c_E AS "Outcome Date", c_F AS "Fees Collected", c_M AS "Microchipped" FROM (SELECT concat('A',70000+i) AS c_x0, DATE '2023-01-01'+num(i,'cc18_animal_services1intakes_outcomes',0,911)::INT AS c_D, pick(i,'cc18_animal_services2intakes_outcomes',['Dog', 'Cat', 'Rabbit', 'Bird']) AS c_T, pick(i,'cc18_animal_services3intakes_outcomes',['Stray', 'Owner Surrender', 'Confiscate']) AS c_I, pick(i,'cc18_animal_services4intakes_outcomes',['Normal', 'Normal', 'Injured', 'Sick']) AS c_C, pick(i,'cc18_animal_services5intakes_outcomes',['Lakewood', 'Bellview', 'Unincorporated']) AS c_J, least(1+(rnd(i,'cc18_animal_services6intakes_outcomes')*50)::INT,DATE '2025-07-02'-c_D) AS c_L, pick(i,'cc18_animal_services7intakes_outcomes',['Adoption', 'Return to Owner', 'Transfer', 'Euthanasia']) AS c_O, c_D+c_L::INT AS c_E, if(c_O='Adoption',75+(rnd(i,'cc18_animal_services9intakes_outcomes')*50)::INT,0) AS c_F, pick(i,'cc18_animal_services10intakes_outcomes',['N', 'Y']) AS c_M FROM range(1700) t(i));
--? intakes last month
SELECT count(*) FROM intakes_outcomes WHERE "Intake Date">='2025-06-01'
--? intakes last month >> just dogs
SELECT count(*) FROM intakes_outcomes WHERE "Intake Date">='2025-06-01' AND "Animal Type" IN ('Dog')
--? adoptions in 2024
SELECT count(*) FROM intakes_outcomes WHERE "Outcome Type" IN ('Adoption') AND year("Outcome Date")=2024
--? adoptions in 2024 >> by animal type
SELECT count(*) FROM intakes_outcomes WHERE "Outcome Type" IN ('Adoption') AND year("Outcome Date")=2024 GROUP BY "Animal Type"
--? stray cats taken in this year
SELECT count(*) FROM intakes_outcomes WHERE "Intake Type" IN ('Stray') AND "Animal Type" IN ('Cat') AND year("Intake Date")=2025
--? stray cats taken in this year >> and last year?
SELECT count(*) FROM intakes_outcomes WHERE "Intake Type" IN ('Stray') AND "Animal Type" IN ('Cat') AND year("Intake Date")=2024
--? total fees
SELECT sum("Fees Collected") FROM intakes_outcomes
--? intakes by jurisdiction
SELECT count(*) FROM intakes_outcomes GROUP BY "Jurisdiction"
--? How many arrived injured?
SELECT count(*) FROM intakes_outcomes WHERE "Intake Condition" IN ('Injured')
--? average stay for rabbits
SELECT avg("Length of Stay (Days)") FROM intakes_outcomes WHERE "Animal Type" IN ('Rabbit')
--? animals by outcome
SELECT count(*) FROM intakes_outcomes GROUP BY "Outcome Type"
--? How many did we put down?
SELECT count(*) FROM intakes_outcomes WHERE "Outcome Type" IN ('Euthanasia')
--? How many pets were given up by their families?
SELECT count(*) FROM intakes_outcomes WHERE "Intake Type" IN ('Owner Surrender')
--? How long are dogs with us?
SELECT avg("Length of Stay (Days)") FROM intakes_outcomes WHERE "Animal Type" IN ('Dog')
--? How many cats found new homes?
SELECT count(*) FROM intakes_outcomes WHERE "Animal Type" IN ('Cat') AND "Outcome Type" IN ('Adoption')
--? adoption rate
/*among*/ SELECT avg(CASE WHEN "Outcome Type" IN ('Adoption') THEN 1 ELSE 0 END) FROM intakes_outcomes
--? share of dogs with a chip
/*among*/ SELECT avg(CASE WHEN "Microchipped" IN ('Y') THEN 1 ELSE 0 END) FROM intakes_outcomes WHERE "Animal Type" IN ('Dog')
--? What percent are strays?
/*among*/ SELECT avg(CASE WHEN "Intake Type" IN ('Stray') THEN 1 ELSE 0 END) FROM intakes_outcomes
--? monthly intakes in 2024
SELECT count(*) FROM intakes_outcomes WHERE year("Intake Date")=2024 GROUP BY date_trunc('month',"Intake Date")
--? Do cats stay longer than dogs?
/*among*/ SELECT avg("Length of Stay (Days)") FROM intakes_outcomes WHERE "Animal Type" IN ('Dog','Cat') GROUP BY "Animal Type"
--? intakes 2023 vs 2024
/*among*/ SELECT count(*) FROM intakes_outcomes WHERE year("Intake Date") IN (2023,2024) GROUP BY year("Intake Date")
--? Which area sends the most strays?
/*first*/ SELECT "Jurisdiction" FROM intakes_outcomes WHERE "Intake Type" IN ('Stray') GROUP BY "Jurisdiction" ORDER BY count(*) DESC
--? species with the longest average stay
/*first*/ SELECT "Animal Type" FROM intakes_outcomes GROUP BY "Animal Type" ORDER BY avg("Length of Stay (Days)") DESC
--? most common breed
--? vet costs this year
