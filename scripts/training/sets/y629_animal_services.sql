-- today: 2025-08-04
-- weight: 3
CREATE TABLE _a AS SELECT i, pick(i,'t',['DOG','DOG','CAT','CAT','CAT','RABBIT','BIRD']) t, DATE '2023-01-01'+num(i,'d',0,942)::INT d, floor(rnd(i,'l')**2*CASE WHEN t='DOG' THEN 75 ELSE 55 END)::INT l, d+l<=DATE '2025-07-31' AND NOT (d>DATE '2025-04-01' AND rnd(i,'z')<.15) gone, CASE WHEN gone THEN pick(i,'o',['ADOPTION','ADOPTION','RETURN TO OWNER','TRANSFER TO RESCUE','EUTHANASIA']) END o FROM range(1,2801) r(i);
CREATE TABLE animal_care_intakes_and_outcomes AS SELECT 'A'||(710000+i) animalId, CASE WHEN rnd(i,'nn')<.7 THEN pick(i,'n',['LUNA','MAX','BELLA','*CHARLIE','MILO','DAISY','*ROCKY','COCO']) END animalName, t animalType, CASE t WHEN 'DOG' THEN pick(i,'b',['PIT BULL MIX','CHIHUAHUA SH','LABRADOR RETR','GERM SHEPHERD','SIBERIAN HUSKY']) WHEN 'CAT' THEN pick(i,'b',['DOMESTIC SH','DOMESTIC LH','SIAMESE']) WHEN 'RABBIT' THEN 'LOP-MINI' ELSE 'PARAKEET' END primaryBreed, pick(i,'c',['BLACK','BROWN','WHITE','GRAY','TAN']) primaryColor, pick(i,'s',['INTACT MALE','INTACT FEMALE','NEUTERED MALE','SPAYED FEMALE']) sexUponIntake, round(rnd(i,'a')**2*13+.1,1) ageUponIntakeYears, d intakeDate, pick(i,'it',['STRAY','STRAY','OWNER SURRENDER','CONFISCATE','PUBLIC ASSIST']) intakeType, pick(i,'ic',['NORMAL','NORMAL','NORMAL','INJURED','SICK','FERAL']) intakeCondition, CASE WHEN intakeType='OWNER SURRENDER' THEN pick(i,'r',['MOVING','LANDLORD','COST','BEHAVIOR','ALLERGIES']) END reasonForSurrender, pick(i,'j',['LONG BRANCH','CERRITOS','SIGNAL HILL','UNINCORPORATED']) foundJurisdiction, CASE WHEN rnd(i,'m')<.27 THEN 'SCAN CHIP' ELSE 'SCAN NO CHIP' END microchipStatus, CASE WHEN gone THEN d+l END outcomeDate, o outcomeType, CASE WHEN gone THEN l END lengthOfStayDays, CASE o WHEN 'ADOPTION' THEN CASE t WHEN 'DOG' THEN 120 WHEN 'CAT' THEN 75 ELSE 25 END WHEN 'RETURN TO OWNER' THEN 40+least(l,10)*12 END feeCollected FROM _a;
--? How many animals came in last month?
SELECT count(*) FROM animal_care_intakes_and_outcomes WHERE intakeDate>='2025-07-01'
--? dogs adopted this year
SELECT count(*) FROM animal_care_intakes_and_outcomes WHERE animalType='DOG' AND outcomeType='ADOPTION' AND year(outcomeDate)=2025
--? Intakes by species in 2024
SELECT count(*) FROM animal_care_intakes_and_outcomes WHERE year(intakeDate)=2024 GROUP BY animalType
--? average stay for cats
SELECT avg(lengthOfStayDays) FROM animal_care_intakes_and_outcomes WHERE animalType='CAT'
--? How much have we made in adoption fees?
SELECT sum(feeCollected) FROM animal_care_intakes_and_outcomes WHERE outcomeType='ADOPTION'
--? how many strays from Cerritos
SELECT count(*) FROM animal_care_intakes_and_outcomes WHERE intakeType='STRAY' AND foundJurisdiction='CERRITOS'
--? Breakdown of outcomes for pit bulls
SELECT count(*) FROM animal_care_intakes_and_outcomes WHERE primaryBreed LIKE 'PIT%' AND outcomeType IS NOT NULL GROUP BY outcomeType
SELECT count(*) FROM animal_care_intakes_and_outcomes WHERE primaryBreed LIKE 'PIT%' GROUP BY outcomeType
--? injured animals taken in during June
SELECT count(*) FROM animal_care_intakes_and_outcomes WHERE intakeCondition='INJURED' AND intakeDate BETWEEN '2025-06-01' AND '2025-06-30'
--? How many did we put down last year?
SELECT count(*) FROM animal_care_intakes_and_outcomes WHERE outcomeType='EUTHANASIA' AND year(outcomeDate)=2024
--? how many animals are still with us
SELECT count(*) FROM animal_care_intakes_and_outcomes WHERE outcomeDate IS NULL
--? What's the main reason people give up their pets?
/*first*/ SELECT reasonForSurrender FROM animal_care_intakes_and_outcomes WHERE reasonForSurrender IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
--? how many lost pets were reunited with their families in 2024
SELECT count(*) FROM animal_care_intakes_and_outcomes WHERE outcomeType='RETURN TO OWNER' AND year(outcomeDate)=2024
SELECT count(*) FROM animal_care_intakes_and_outcomes WHERE outcomeType='RETURN TO OWNER' AND year(outcomeDate)=2024 AND intakeType='STRAY'
--? Adoption rate for cats
/*among*/ SELECT avg((outcomeType='ADOPTION')::INT) FROM animal_care_intakes_and_outcomes WHERE animalType='CAT'
/*among*/ SELECT count(*) FILTER(outcomeType='ADOPTION')/count(*) FROM animal_care_intakes_and_outcomes WHERE animalType='CAT'
--? what percent of dogs arrive microchipped
/*among*/ SELECT avg((microchipStatus='SCAN CHIP')::INT) FROM animal_care_intakes_and_outcomes WHERE animalType='DOG'
--? Share of intakes that are surrenders
/*among*/ SELECT avg((intakeType='OWNER SURRENDER')::INT) FROM animal_care_intakes_and_outcomes
--? adoptions per month this year
SELECT count(*) FROM animal_care_intakes_and_outcomes WHERE outcomeType='ADOPTION' AND year(outcomeDate)=2025 GROUP BY month(outcomeDate)
--? Do dogs stay longer than cats?
/*among*/ SELECT avg(lengthOfStayDays) FROM animal_care_intakes_and_outcomes WHERE animalType IN ('DOG','CAT') GROUP BY animalType
--? stray intakes 2023 vs 2024
/*among*/ SELECT count(*) FROM animal_care_intakes_and_outcomes WHERE intakeType='STRAY' AND year(intakeDate)<2025 GROUP BY year(intakeDate)
--? Top 3 dog breeds we see
SELECT primaryBreed FROM animal_care_intakes_and_outcomes WHERE animalType='DOG' GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? which area sends us the most animals
/*first*/ SELECT foundJurisdiction FROM animal_care_intakes_and_outcomes GROUP BY 1 ORDER BY count(*) DESC
--? dogs adopted this year >> and rabbits?
SELECT count(*) FROM animal_care_intakes_and_outcomes WHERE animalType='RABBIT' AND outcomeType='ADOPTION' AND year(outcomeDate)=2025
--? How many animals came in last month? >> by intake type
SELECT count(*) FROM animal_care_intakes_and_outcomes WHERE intakeDate>='2025-07-01' GROUP BY intakeType
--? average stay for cats >> only the ones that got adopted
SELECT avg(lengthOfStayDays) FROM animal_care_intakes_and_outcomes WHERE animalType='CAT' AND outcomeType='ADOPTION'
--? What did we spend on vet care this year?
--? how many dogs have had their rabies shot
