-- today: 1983-01-10
-- weight: 3
-- offers: false
CREATE TABLE MedExp AS SELECT * FROM rdataset('Ecdat/MedExp');
--? Total medical expenses
SELECT sum(med) FROM MedExp
--? average medical spend per person
SELECT avg(med) FROM MedExp
--? How many people are in poor health?
SELECT count(*) FROM MedExp WHERE health='poor'
--? members by health status
SELECT count(*) FROM MedExp GROUP BY health
--? How many children do we cover?
SELECT count(*) FROM MedExp WHERE child='yes'
--? average age of women
SELECT avg(age) FROM MedExp WHERE sex='female'
--? how many have a physical limitation
SELECT count(*) FROM MedExp WHERE physlim='yes'
--? How many people spent over 1000?
SELECT count(*) FROM MedExp WHERE med>1000
--? How many cost us nothing?
SELECT count(*) FROM MedExp WHERE med=0
--? what do kids cost on average?
SELECT avg(med) FROM MedExp WHERE child='yes'
--? What's our biggest bill?
SELECT max(med) FROM MedExp
--? how much schooling do people have on average
SELECT avg(educdec) FROM MedExp
--? What share are in excellent health?
/*among*/ SELECT avg((health='excellent')::INT) FROM MedExp
--? women's share of total medical spending
/*among*/ SELECT sum(med) FILTER(WHERE sex='female')/sum(med) FROM MedExp
--? percent on the individual deductible plan
/*among*/ SELECT avg((idp='yes')::INT) FROM MedExp
--? Do women spend more than men on average?
/*among*/ SELECT avg(med) FROM MedExp GROUP BY sex
--? average spend children vs adults
/*among*/ SELECT avg(med) FROM MedExp GROUP BY child
--? compare average age in poor and excellent health
/*among*/ SELECT avg(age) FROM MedExp WHERE health IN('poor','excellent') GROUP BY health
--? Which health status has the highest average expenses?
/*first*/ SELECT health FROM MedExp GROUP BY health ORDER BY avg(med) DESC NULLS LAST LIMIT 1
--? which health group has the most people
/*first*/ SELECT health FROM MedExp GROUP BY health ORDER BY count(*) DESC NULLS LAST LIMIT 1
--? Total medical expenses >> by health status
SELECT sum(med) FROM MedExp GROUP BY health
--? average medical spend per person >> only over 50s
SELECT avg(med) FROM MedExp WHERE age>50
SELECT avg(med) FROM MedExp WHERE age>=50
--? How many people are in poor health? >> and fair?
SELECT count(*) FROM MedExp WHERE health='fair'
--? How much went on prescriptions?
--? medical spend by month
