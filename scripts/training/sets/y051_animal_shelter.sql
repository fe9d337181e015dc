-- today: 2024-10-03
-- weight: 3
CREATE TABLE animals AS WITH a AS (SELECT i, pick(i,'s',['DOG','DOG','CAT','CAT','CAT','RABBIT','BIRD']) s, DATE '2023-01-01'+num(i,'d',0,638)::INT d, 1+floor(rnd(i,'l')**2*CASE s WHEN 'DOG' THEN 60 ELSE 85 END)::INT n, d+n>DATE '2024-09-30' here FROM range(1,2701) t(i)) SELECT 'A'||(620000+i) "Animal #", pick(i,'n',[NULL,'Bella','Max','Luna','Milo','Daisy','Rocky','Coco','Pepper','Ziggy']) "Name", s "Species", CASE s WHEN 'DOG' THEN pick(i,'b',['PIT BULL','LABRADOR','CHIHUAHUA','GERMAN SHEPHERD','HUSKY','BEAGLE']) WHEN 'CAT' THEN pick(i,'b',['DOMESTIC SH','DOMESTIC SH','DOMESTIC LH','SIAMESE']) WHEN 'RABBIT' THEN 'LOP' ELSE 'PARAKEET' END "Primary Breed", pick(i,'x',['Male','Female']) "Sex", pick(i,'ag',['Adult','Juvenile','Senior']) "Age Group", d "Intake Dt", pick(i,'it',['STRAY','STRAY','OWNER SURRENDER','TRANSFER IN','SEIZED']) "Intake Type", pick(i,'ic',['HEALTHY','HEALTHY','HEALTHY','SICK','INJURED']) "Intake Cond", pick(i,'j',['Fairmont','Unincorporated','Lakeside','Palo Verde','Crestline']) "Jurisdiction", CASE WHEN rnd(i,'mc')<.3 THEN 'Y' ELSE 'N' END "Chipped?", CASE WHEN rnd(i,'f')<.2 THEN 'Y' ELSE 'N' END "Fostered?", CASE WHEN NOT here THEN d+n END "Outcome Dt", CASE WHEN here THEN NULL WHEN "Intake Type"='STRAY' AND rnd(i,'rt')<CASE "Chipped?" WHEN 'Y' THEN .55 ELSE .12 END THEN 'RETURN TO OWNER' ELSE pick(i,'o',['ADOPTION','ADOPTION','ADOPTION','ADOPTION','RESCUE','RESCUE','EUTHANASIA']) END "Outcome Type", CASE WHEN here THEN DATE '2024-09-30'-d ELSE n END "LOS Days", CASE WHEN "Outcome Type"='ADOPTION' THEN CASE s WHEN 'DOG' THEN 120 WHEN 'CAT' THEN 70 ELSE 25 END-("Age Group"='Senior')::INT*20 END "Adoption Fee", round(CASE WHEN "Intake Cond"='HEALTHY' THEN 30+rnd(i,'v')*120 ELSE 120+rnd(i,'v')**2*1100 END,2) "Medical Cost" FROM a ORDER BY d,i;
--? How many animals came in last month?
SELECT count(*) FROM animals WHERE "Intake Dt">='2024-09-01'
--? adoptions this year
SELECT count(*) FROM animals WHERE "Outcome Type"='ADOPTION' AND year("Outcome Dt")=2024
--? Intakes by species
SELECT count(*) FROM animals GROUP BY Species
--? average length of stay for cats
SELECT avg("LOS Days") FROM animals WHERE Species='CAT'
SELECT avg("LOS Days") FROM animals WHERE Species='CAT' AND "Outcome Dt" IS NOT NULL
--? How many stray dogs from Lakeside?
SELECT count(*) FROM animals WHERE Species='DOG' AND "Intake Type"='STRAY' AND Jurisdiction='Lakeside'
--? total adoption fees in 2023
SELECT sum("Adoption Fee") FROM animals WHERE year("Outcome Dt")=2023
--? How many animals are still with us?
SELECT count(*) FROM animals WHERE "Outcome Dt" IS NULL
--? owner surrenders in July
SELECT count(*) FROM animals WHERE "Intake Type"='OWNER SURRENDER' AND strftime("Intake Dt",'%Y-%m')='2024-07'
--? Average medical cost by intake condition
SELECT avg("Medical Cost") FROM animals GROUP BY "Intake Cond"
--? how many seniors were fostered
SELECT count(*) FROM animals WHERE "Age Group"='Senior' AND "Fostered?"='Y'
--? outcomes for pit bulls
SELECT count(*) FROM animals WHERE "Primary Breed"='PIT BULL' GROUP BY "Outcome Type"
SELECT count(*) FROM animals WHERE "Primary Breed"='PIT BULL' AND "Outcome Type" IS NOT NULL GROUP BY "Outcome Type"
--? How many did we have to put down this year?
SELECT count(*) FROM animals WHERE "Outcome Type"='EUTHANASIA' AND year("Outcome Dt")=2024
--? what do our vet bills add up to?
SELECT sum("Medical Cost") FROM animals
--? Adoption rate by species
SELECT avg(("Outcome Type"='ADOPTION')::INT) FROM animals GROUP BY Species
SELECT count(*) FILTER ("Outcome Type"='ADOPTION')/count(*) FROM animals GROUP BY Species
--? What percent of strays are chipped?
/*among*/ SELECT avg(("Chipped?"='Y')::INT) FROM animals WHERE "Intake Type"='STRAY'
--? share of medical costs spent on dogs
/*among*/ SELECT sum("Medical Cost") FILTER (Species='DOG')/sum("Medical Cost") FROM animals
--? What fraction arrive sick or injured?
/*among*/ SELECT avg(("Intake Cond"<>'HEALTHY')::INT) FROM animals
--? monthly intakes this year
SELECT count(*) FROM animals WHERE year("Intake Dt")=2024 GROUP BY month("Intake Dt")
--? Do cats stay longer than dogs?
/*among*/ SELECT avg("LOS Days") FROM animals WHERE Species IN ('CAT','DOG') GROUP BY Species
/*among*/ SELECT avg("LOS Days") FROM animals WHERE Species IN ('CAT','DOG') AND "Outcome Dt" IS NOT NULL GROUP BY Species
--? Adoptions September vs August
/*among*/ SELECT count(*) FROM animals WHERE "Outcome Type"='ADOPTION' AND "Outcome Dt">='2024-08-01' GROUP BY month("Outcome Dt")
--? Are chipped animals more likely to be returned to their owner?
/*among*/ SELECT avg(("Outcome Type"='RETURN TO OWNER')::INT) FROM animals GROUP BY "Chipped?"
/*among*/ SELECT count(*) FILTER ("Outcome Type"='RETURN TO OWNER')/count(*) FROM animals GROUP BY "Chipped?"
--? Top 3 dog breeds we take in
SELECT "Primary Breed" FROM animals WHERE Species='DOG' GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? Which jurisdiction sends us the most strays?
/*first*/ SELECT Jurisdiction FROM animals WHERE "Intake Type"='STRAY' GROUP BY 1 ORDER BY count(*) DESC
--? which breed has the longest average stay
/*first*/ SELECT "Primary Breed" FROM animals GROUP BY 1 ORDER BY avg("LOS Days") DESC
--? Which animal had the highest medical cost?
/*first*/ SELECT "Animal #" FROM animals ORDER BY "Medical Cost" DESC
--? How many animals came in last month? >> just cats
SELECT count(*) FROM animals WHERE "Intake Dt">='2024-09-01' AND Species='CAT'
--? adoptions this year >> last year?
SELECT count(*) FROM animals WHERE "Outcome Type"='ADOPTION' AND year("Outcome Dt")=2023
--? How many animals are still with us? >> by age group
SELECT count(*) FROM animals WHERE "Outcome Dt" IS NULL GROUP BY "Age Group"
--? How many volunteer hours did we log last month?
--? what percent of dogs are vaccinated
