-- today: 2024-10-08
-- offers: false
CREATE TABLE vets AS FROM (VALUES (1,'Hannah Price','Millbrook','Partner'),(2,'Omar Siddiqui','Millbrook','Associate'),(3,'Fiona Kerr','Oakfield','Partner'),(4,'Tom Bexley','Oakfield','Locum'),(5,'Lucia Romano','Harbour Road','Associate'),(6,'Ben Achebe','Harbour Road','Locum')) t(vet_id,vet_name,branch,grade);
CREATE TABLE pets AS SELECT i AS pet_id, pick(i,'n',['Bella','Milo','Poppy','Alfie','Luna','Teddy','Daisy','Oscar','Nala','Rufus','Willow','Ziggy']) AS pet_name, pick(i,'s',['Dog','Cat','Rabbit','Guinea pig']) AS species, ['Amy','Carl','Dina','Ed','Gwen','Ian','Jo','Kofi','Lena','Max'][num(i,'f',1,10)]||' '||['Hart','Okoro','Lewis','Shah','Byrne','Novak','Reid','Moss','Tan','Ward','Cole','Diaz'][num(i,'l',1,12)] AS owner_name, num(i,'b',2008,2022) AS birth_year, CASE WHEN rnd(i,'i')<0.42 THEN 'Yes' ELSE 'No' END AS insured, CASE WHEN rnd(i,'u')<0.7 THEN 'Yes' ELSE 'No' END AS neutered FROM range(1,421) t(i);
CREATE TABLE visits AS SELECT 5000+i AS visit_id, DATE '2023-01-01'+num(i,'d',0,638)::INT AS visit_date, num(i,'p',1,420) AS pet_id, pick(i,'v',[2,1,5,3,4,6]) AS vet_id, pick(i,'r',['Vaccination','Check-up','Skin problem','Dental','Surgery','Emergency']) AS reason, num(i,'m',10,30)+CASE WHEN reason='Surgery' THEN 60 ELSE 0 END AS duration_min, round((35+rnd(i,'c')*50)*CASE reason WHEN 'Surgery' THEN 8 WHEN 'Dental' THEN 3 WHEN 'Emergency' THEN 4 ELSE 1 END,2) AS treatment_fee, round(rnd(i,'x')*60,2) AS meds_charge, round(treatment_fee+meds_charge,2) AS total_bill, CASE WHEN rnd(i,'q')<0.91 THEN 1 ELSE 0 END AS paid FROM range(1,1801) t(i);
--? how many visits last month
SELECT count(*) FROM visits WHERE visit_date BETWEEN '2024-09-01' AND '2024-09-30'
--? total billed this year
SELECT sum(total_bill) FROM visits WHERE year(visit_date)=2024
--? visits by branch
SELECT count(*) FROM visits JOIN vets USING(vet_id) GROUP BY branch
--? average bill for a cat
SELECT avg(total_bill) FROM visits JOIN pets USING(pet_id) WHERE species='Cat'
--? how many rabbits are on our books?
SELECT count(*) FROM pets WHERE species='Rabbit'
--? where does Fiona work
SELECT branch FROM vets WHERE vet_name='Fiona Kerr'
--? meds charges by species for 2023
SELECT sum(meds_charge) FROM visits JOIN pets USING(pet_id) WHERE year(visit_date)=2023 GROUP BY species
--? how many dentals has Omar done
SELECT count(*) FROM visits JOIN vets USING(vet_id) WHERE vet_name='Omar Siddiqui' AND reason='Dental'
--? how much are we still owed?
SELECT sum(total_bill) FROM visits WHERE paid=0
--? who's my busiest vet
/*first*/ SELECT vet_name FROM visits JOIN vets USING(vet_id) GROUP BY 1 ORDER BY count(*) DESC
--? how many jabs did we give in March
SELECT count(*) FROM visits WHERE reason='Vaccination' AND visit_date BETWEEN '2024-03-01' AND '2024-03-31'
--? how long does an op usually take
SELECT avg(duration_min) FROM visits WHERE reason='Surgery'
SELECT median(duration_min) FROM visits WHERE reason='Surgery'
--? what did the locums bring in last year
SELECT sum(total_bill) FROM visits JOIN vets USING(vet_id) WHERE grade='Locum' AND year(visit_date)=2023
--? how many animals haven't been in this year?
SELECT count(*) FROM pets WHERE pet_id NOT IN (SELECT pet_id FROM visits WHERE year(visit_date)=2024)
--? what percent of dogs are insured
/*among*/ SELECT avg((insured='Yes')::INT) FROM pets WHERE species='Dog'
--? how much of our billing is meds, as a share
/*among*/ SELECT sum(meds_charge)/sum(total_bill) FROM visits
--? visits per pet
/*among*/ SELECT count(*)/count(DISTINCT pet_id) FROM visits
/*among*/ SELECT count(*)/(SELECT count(*) FROM pets) FROM visits
--? share of visits that are emergencies at each branch
SELECT avg((reason='Emergency')::INT) FROM visits JOIN vets USING(vet_id) GROUP BY branch
--? are bills higher for insured pets?
/*among*/ SELECT avg(total_bill) FROM visits JOIN pets USING(pet_id) GROUP BY insured
--? Millbrook vs Oakfield revenue this year
/*among*/ SELECT sum(total_bill) FROM visits JOIN vets USING(vet_id) WHERE year(visit_date)=2024 AND branch IN ('Millbrook','Oakfield') GROUP BY branch
--? did we have more visits in Q3 than Q2?
/*among*/ SELECT count(*) FROM visits WHERE year(visit_date)=2024 AND quarter(visit_date) IN (2,3) GROUP BY quarter(visit_date)
--? top 5 owners by spend
SELECT owner_name FROM visits JOIN pets USING(pet_id) GROUP BY 1 ORDER BY sum(total_bill) DESC LIMIT 5
--? which type of visit earns us most
/*first*/ SELECT reason FROM visits GROUP BY 1 ORDER BY sum(total_bill) DESC
--? which vet has the highest average bill
/*first*/ SELECT vet_name FROM visits JOIN vets USING(vet_id) GROUP BY 1 ORDER BY avg(total_bill) DESC
--? monthly takings this year
SELECT sum(total_bill) FROM visits WHERE year(visit_date)=2024 GROUP BY month(visit_date)
SELECT sum(total_bill) FROM visits WHERE year(visit_date)=2024 AND paid=1 GROUP BY month(visit_date)
--? how many dog visits in 2023 >> and cats?
SELECT count(*) FROM visits JOIN pets USING(pet_id) WHERE species='Cat' AND year(visit_date)=2023
--? total billed by vet >> just surgery
SELECT sum(total_bill) FROM visits WHERE reason='Surgery' GROUP BY vet_id
--? how many unpaid bills are there >> split by branch
SELECT count(*) FROM visits JOIN vets USING(vet_id) WHERE paid=0 GROUP BY branch
--? which breed do we see most
--? how long do people sit in the waiting room
