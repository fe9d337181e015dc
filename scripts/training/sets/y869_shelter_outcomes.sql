-- today: 2024-10-04
-- weight: 3
CREATE TABLE outcomes AS SELECT z35 AS "Animal ID", D AS "Outcome Date", L AS "LOS (days)", z38 AS "Intake Date", T AS "Animal Type", I AS "Intake Type", O AS "Outcome Type", C AS "Color", A AS "Age (months)", M AS "Microchip", F AS "Fee Paid" FROM (SELECT 'A'||(70000+i_) AS z35, DATE '2023-01-01'+num(i_,'s36',0,638)::INT AS D, num(i_,'s37',1,60) AS L, D-L::INT AS z38, pick(i_,'s39',['Dog','Cat','Rabbit']) AS T, pick(i_,'s40',['Stray','Owner Surrender','Confiscated']) AS I, pick(i_,'s41',['Adoption','Transfer','Return to Owner','Euthanasia']) AS O, pick(i_,'s42',['Black','Brown','White','Tan']) AS C, num(i_,'s43',2,150) AS A, pick(i_,'s44',['N','Y']) AS M, if(O='Adoption',num(i_,'s45',4,30)*5,0) AS F FROM range(1700) src(i_));
--? adoptions last month
SELECT count(*) FROM outcomes WHERE "Outcome Type"='Adoption' AND "Outcome Date">='2024-09-01'
--? adoptions last month >> just cats
SELECT count(*) FROM outcomes WHERE "Outcome Type"='Adoption' AND "Outcome Date">='2024-09-01' AND "Animal Type"='Cat'
--? How many strays have we had?
SELECT count(*) FROM outcomes WHERE "Intake Type"='Stray'
--? How many strays have we had? >> by animal type
SELECT count(*) FROM outcomes WHERE "Intake Type"='Stray' GROUP BY "Animal Type"
--? fees collected this year
SELECT sum("Fee Paid") FROM outcomes WHERE year("Outcome Date")=2024
--? fees collected this year >> and last year
SELECT sum("Fee Paid") FROM outcomes WHERE year("Outcome Date")=2023
--? animals by outcome
SELECT count(*) FROM outcomes GROUP BY "Outcome Type"
--? average age of dogs
SELECT avg("Age (months)") FROM outcomes WHERE "Animal Type"='Dog'
--? how many black cats
SELECT count(*) FROM outcomes WHERE "Animal Type"='Cat' AND "Color"='Black'
--? transfers in March 2024
SELECT count(*) FROM outcomes WHERE "Outcome Type"='Transfer' AND year("Outcome Date")=2024 AND month("Outcome Date")=3
--? average adoption fee
SELECT avg("Fee Paid") FROM outcomes WHERE "Outcome Type"='Adoption'
--? How long do dogs stay with us?
SELECT avg("LOS (days)") FROM outcomes WHERE "Animal Type"='Dog'
--? How many were put down in 2023?
SELECT count(*) FROM outcomes WHERE "Outcome Type"='Euthanasia' AND year("Outcome Date")=2023
--? How many bunnies found a new home?
SELECT count(*) FROM outcomes WHERE "Animal Type"='Rabbit' AND "Outcome Type"='Adoption'
--? How many pets were given up by their families?
SELECT count(*) FROM outcomes WHERE "Intake Type"='Owner Surrender'
--? adoption rate
/*among*/ SELECT avg(("Outcome Type"='Adoption')::INT) FROM outcomes
--? what share are chipped
/*among*/ SELECT avg(("Microchip"='Y')::INT) FROM outcomes
--? euthanasia rate by species
SELECT avg(("Outcome Type"='Euthanasia')::INT) FROM outcomes GROUP BY "Animal Type"
--? adoptions by month this year
SELECT count(*) FROM outcomes WHERE "Outcome Type"='Adoption' AND year("Outcome Date")=2024 GROUP BY month("Outcome Date")
--? Do cats stay longer than dogs?
/*among*/ SELECT avg("LOS (days)") FROM outcomes WHERE "Animal Type"<>'Rabbit' GROUP BY "Animal Type"
--? strays vs surrenders
/*among*/ SELECT count(*) FROM outcomes WHERE "Intake Type"<>'Confiscated' GROUP BY "Intake Type"
--? most common colour
/*first*/ SELECT "Color" FROM outcomes GROUP BY "Color" ORDER BY count(*) DESC NULLS LAST LIMIT 1
--? Which animal type brings in the most fees?
/*first*/ SELECT "Animal Type" FROM outcomes GROUP BY "Animal Type" ORDER BY sum("Fee Paid") DESC NULLS LAST LIMIT 1
--? most adopted breed
--? vet costs this year
