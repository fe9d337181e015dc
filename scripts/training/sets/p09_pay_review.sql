-- today: 2025-04-07
CREATE TABLE pay_bands AS FROM (VALUES ('G1','Assistant',24000,28000,32000),('G2','Associate',31000,37000,43000),('G3','Senior',42000,50000,58000),('G4','Lead',56000,67000,78000),('G5','Director',80000,98000,116000)) t(grade,grade_title,band_min,band_mid,band_max);
CREATE TABLE salary_review AS SELECT 'E'||(2000+i) AS emp_no,['Anna','Bilal','Chloe','Declan','Eva','Femi','Gita','Hugo','Iris','Jon','Kate','Liam','Mona','Noah','Orla','Piotr','Rosa','Sam','Tess','Victor'][1+i%20]||' '||['Ahmed','Byrne','Costa','Doyle','Eriksen','Flynn','Grant','Hayes','Ito','Jansen','Kelly','Lopez','Murphy','Novak','Okoro','Power','Reid','Silva'][1+i//20] AS full_name,CASE WHEN i%2=0 THEN 'Female' ELSE 'Male' END AS gender,pick(i,'f',['Operations','Engineering','Customer Care','Finance','Marketing','Legal']) AS business_unit,pick(i,'l',['Dublin','Cork','Galway','Remote']) AS location,grade,pick(i,'ft',[1.0,1.0,1.0,1.0,1.0,0.8,0.6]) AS fte,DATE '2013-02-01'+num(i,'j',0,3900)::INT AS joined,pick(i,'r',[3,4,3,2,5,1]) AS perf_rating,round(band_mid*(0.8+rnd(i,'s')*0.36))::INT AS current_base_eur,CASE WHEN perf_rating=1 THEN 0 ELSE round(perf_rating*0.8+rnd(i,'m')*1.5,1) END AS merit_pct,round(current_base_eur*(1+merit_pct/100))::INT AS new_base_eur,new_base_eur-current_base_eur AS increase_eur,CASE WHEN perf_rating>3 AND rnd(i,'p')<0.3 THEN 'Yes' ELSE 'No' END AS promo_nominated,pick(i,'a',['Approved','Approved','Pending','Sent Back']) AS approval_status FROM range(360) t(i) JOIN pay_bands ON grade=pick(i,'g',['G2','G1','G3','G3','G4','G5']) ORDER BY i;
CREATE TABLE bonus_awards AS SELECT 'BA-'||i AS award_id,'E'||(2000+num(i,'e',0,359)) AS emp_no,pick(i,'t',['Spot','Performance','Referral','Retention']) AS award_type,DATE '2024-01-05'+num(i,'d',0,448)::INT AS award_date,CASE award_type WHEN 'Spot' THEN num(i,'a',2,10)*50 WHEN 'Referral' THEN 1500 ELSE num(i,'a',1000,9000) END AS gross_amount FROM range(1,521) t(i);
--? total cost of the pay rises
SELECT sum(increase_eur) FROM salary_review
SELECT sum(increase_eur*fte)::DOUBLE FROM salary_review
--? average merit % by rating
SELECT avg(merit_pct) FROM salary_review GROUP BY perf_rating
--? how many reviews are still pending
SELECT count(*) FROM salary_review WHERE approval_status='Pending'
--? Orla Flynn's new salary
SELECT new_base_eur FROM salary_review WHERE full_name='Orla Flynn'
--? bonuses paid in 2024 by type
SELECT sum(gross_amount) FROM bonus_awards WHERE year(award_date)=2024 GROUP BY award_type
--? who is getting the biggest raise in euros
/*first*/ SELECT full_name FROM salary_review ORDER BY increase_eur DESC
--? top of the band for G4
SELECT band_max FROM pay_bands WHERE grade='G4'
--? median current base in engineering
SELECT median(current_base_eur) FROM salary_review WHERE business_unit='Engineering'
--? FTE by location
SELECT sum(fte)::DOUBLE FROM salary_review GROUP BY location
--? how many directors do we have
SELECT count(*) FROM salary_review WHERE grade='G5'
--? who in finance is nominated for promotion
SELECT full_name FROM salary_review WHERE business_unit='Finance' AND promo_nominated='Yes'
--? top 5 people by total bonus
SELECT full_name,sum(gross_amount) FROM bonus_awards JOIN salary_review USING(emp_no) GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? how many people get no increase
SELECT count(*) FROM salary_review WHERE increase_eur=0
--? spot awards given to Cork staff, how many
SELECT count(*) FROM bonus_awards JOIN salary_review USING(emp_no) WHERE location='Cork' AND award_type='Spot'
--? by what percent does total base pay go up
/*among*/ SELECT sum(increase_eur)/sum(current_base_eur) FROM salary_review
--? average increase men vs women
/*among*/ SELECT avg(increase_eur) FROM salary_review GROUP BY gender
/*among*/ SELECT avg(merit_pct) FROM salary_review GROUP BY gender
--? percent approved by business unit
SELECT avg((approval_status='Approved')::INT) FROM salary_review GROUP BY business_unit
--? bonus spend Q1 2025 vs Q1 2024
/*among*/ SELECT sum(gross_amount) FROM bonus_awards WHERE quarter(award_date)=1 GROUP BY year(award_date)
--? what share of staff are part time
/*among*/ SELECT avg((fte<1)::INT) FROM salary_review
--? current base as a ratio of band midpoint, by grade
SELECT avg(current_base_eur/band_mid) FROM salary_review JOIN pay_bands USING(grade) GROUP BY grade
--? how many people's new base is above their band max
SELECT count(*) FROM salary_review JOIN pay_bands USING(grade) WHERE new_base_eur>band_max
--? how many employees never got a bonus
SELECT count(*) FROM salary_review ANTI JOIN bonus_awards USING(emp_no)
--? who has had at least 4 awards
SELECT full_name FROM bonus_awards JOIN salary_review USING(emp_no) GROUP BY 1 HAVING count(*)>=4
SELECT emp_no FROM bonus_awards GROUP BY 1 HAVING count(*)>=4
--? how many have been here more than 10 years
SELECT count(*) FROM salary_review WHERE joined<'2015-04-07'
--? how many reviews are still pending >> in Dublin
SELECT count(*) FROM salary_review WHERE approval_status='Pending' AND location='Dublin'
--? median current base in engineering >> and marketing
SELECT median(current_base_eur) FROM salary_review WHERE business_unit='Marketing'
--? bonuses paid in 2024 by type >> this year?
SELECT sum(gross_amount) FROM bonus_awards WHERE year(award_date)=2025 GROUP BY award_type
--? employer pension contributions by grade
--? what was Orla Flynn's salary in 2021
--? which line manager gave the highest ratings
