-- today: 2024-09-12
-- weight: 3
CREATE TABLE police_departments AS SELECT ['Spring','River','Green','Lake','North','West','Clear','Rock','Bridge','Wood','Ash','Fair','Mill','Glen','Red','Sand'][i%16+1]||['field','ton','ville','dale','port','view','burg','mont','side','haven','ford','land','bury','crest','water'][i//16+1] city, pick(i,'s',['Illinois','Florida','Texas','Ohio','Oregon','Virginia']) state, (30000+rnd(i,'p')**3*700000)::INT pop, (pop*num(i,'o',14,34)/10000)::INT sworn_officers, (sworn_officers*num(i,'c',15,40)/100)::INT civilian_staff, sworn_officers+civilian_staff total_staff, (sworn_officers*num(i,'f',7,24)/100)::INT female_officers, round(.08+rnd(i,'r')*.7,4) share_live_in_city, num(i,'v',0,sworn_officers//7) vacancies, num(i,'y',44000,82000) starting_salary, (starting_salary*num(i,'m',120,150)/100)::INT median_salary, total_staff*num(i,'b',115000,160000) budget_usd, (budget_usd*num(i,'t',3,11)/100)::BIGINT overtime_usd, (sworn_officers*num(i,'k',10,60)/100)::INT complaints_filed, (complaints_filed*num(i,'u',4,25)/100)::INT complaints_sustained, sworn_officers*num(i,'z',200,7000) settlements_usd, round(4+rnd(i,'q')*9,2) median_response_min, CASE WHEN rnd(i,'w')<.72 THEN 'yes' ELSE 'no' END body_cams FROM range(240) t(i);
--? How many sworn officers in Florida?
SELECT sum(sworn_officers) FROM police_departments WHERE state='Florida'
--? Riverton's police budget
SELECT budget_usd FROM police_departments WHERE city='Riverton'
--? average starting salary by state
SELECT avg(starting_salary) FROM police_departments GROUP BY state
--? how many departments don't have body cams
SELECT count(*) FROM police_departments WHERE body_cams='no'
--? total overtime
SELECT sum(overtime_usd) FROM police_departments
--? complaints filed in Ohio
SELECT sum(complaints_filed) FROM police_departments WHERE state='Ohio'
--? How many cities have over 250,000 people?
SELECT count(*) FROM police_departments WHERE pop>250000
--? What does a rookie cop make in Lakeview?
SELECT starting_salary FROM police_departments WHERE city='Lakeview'
--? Where do police take longest to show up?
/*first*/ SELECT city FROM police_departments ORDER BY median_response_min DESC
--? how much have Texas cities paid out over lawsuits
SELECT sum(settlements_usd) FROM police_departments WHERE state='Texas'
--? How many jobs are unfilled?
SELECT sum(vacancies) FROM police_departments
--? which city has the biggest force
/*first*/ SELECT city FROM police_departments ORDER BY sworn_officers DESC
/*first*/ SELECT city FROM police_departments ORDER BY total_staff DESC
--? What share of complaints are sustained?
/*among*/ SELECT sum(complaints_sustained)/sum(complaints_filed) FROM police_departments
--? officers per 1,000 residents in Oregon
SELECT sum(sworn_officers)*1000/sum(pop) FROM police_departments WHERE state='Oregon'
--? percent of officers who are women, by state
SELECT sum(female_officers)/sum(sworn_officers) FROM police_departments GROUP BY state
--? Illinois vs Texas police spending
/*among*/ SELECT sum(budget_usd) FROM police_departments WHERE state IN ('Illinois','Texas') GROUP BY state
--? Do departments with body cams get fewer complaints on average?
/*among*/ SELECT avg(complaints_filed) FROM police_departments GROUP BY body_cams
/*among*/ SELECT sum(complaints_filed)/sum(sworn_officers) FROM police_departments GROUP BY body_cams
--? compare median pay in Greenville and Rockport
/*among*/ SELECT median_salary FROM police_departments WHERE city IN ('Greenville','Rockport')
--? top 10 cities for overtime
SELECT city FROM police_departments ORDER BY overtime_usd DESC LIMIT 10
--? Which city spends the most per resident?
/*first*/ SELECT city FROM police_departments ORDER BY budget_usd/pop DESC
--? How many sworn officers in Florida? >> and civilians?
SELECT sum(civilian_staff) FROM police_departments WHERE state='Florida'
--? how many departments don't have body cams >> by state
SELECT count(*) FROM police_departments WHERE body_cams='no' GROUP BY state
--? top 10 cities for overtime >> Virginia only
SELECT city FROM police_departments WHERE state='Virginia' ORDER BY overtime_usd DESC LIMIT 10
--? Which city makes the most arrests?
--? did budgets go up from last year
