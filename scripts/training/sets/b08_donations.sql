-- today: 2025-01-20
-- offers: false
CREATE TABLE donors AS SELECT i donor_id, ['Alice','Brian','Cora','Dmitri','Esther','Frank','Gita','Henry','Isla','Jonah','Keiko','Leo','Miriam','Noel','Olive'][1+(i-1)%15]||' '||['Abbott','Bell','Castro','Dunn','Eze','Flynn','Grant','Hale','Iqbal','Joyce','Kerr','Lowe','Moss','Nash','Orr','Pike','Quinn','Reid','Sato','Toth'][1+(i-1)//15] donor_name, pick(i,'c',['Leeds','York','Sheffield','Hull','Bradford']) town, pick(i,'a',['55-69','40-54','70+','25-39']) age_band, CASE WHEN rnd(i,'e')<0.65 THEN 'Y' ELSE 'N' END email_opt_in FROM range(1,301) t(i);
CREATE TABLE appeals AS SELECT i appeal_id, ['Winter Shelter','Food Bank','Youth Mentoring','New Minibus','Community Garden','Roof Repair'][i] appeal_name, [60000,25000,30000,15000,22000,12000][i] target_gbp, [5200,2100,3400,900,1500,700][i] cost_gbp FROM range(1,7) t(i);
CREATE TABLE gifts AS SELECT i gift_id, 1+floor(rnd(i,'d')**1.6*285)::INT donor_id, pick(i,'a',[1,2,3,4,5,6]) appeal_id, DATE '2022-01-01'+num(i,'t',0,1095)::INT received_on, round(5+rnd(i,'g')**2*90+rnd(i,'z')**40*2500,2) gift_value, pick(i,'c',['Online','Post','Event','Phone']) channel, CASE WHEN rnd(i,'r')<0.3 THEN 'Regular' ELSE 'One-off' END gift_type, (rnd(i,'ga')<0.6)::INT gift_aid, CASE WHEN rnd(i,'k')<0.88 THEN received_on+num(i,'y',1,15)::INT END thanked_on FROM range(1,1501) t(i);
--? total donations in 2024
SELECT sum(gift_value) FROM gifts WHERE year(received_on)=2024
--? average gift by channel
SELECT avg(gift_value) FROM gifts GROUP BY channel
--? how many donors live in York?
SELECT count(*) FROM donors WHERE town='York'
--? what was the target for the minibus
SELECT target_gbp FROM appeals WHERE appeal_name='New Minibus'
--? amount raised for each appeal
SELECT sum(gift_value) FROM gifts GROUP BY appeal_id
--? when did Cora Abbott last give
SELECT max(received_on) FROM gifts JOIN donors USING(donor_id) WHERE donor_name='Cora Abbott'
--? number of gifts of £1,000 or more
SELECT count(*) FROM gifts WHERE gift_value>=1000
--? how many different people gave last month
SELECT count(DISTINCT donor_id) FROM gifts WHERE strftime(received_on,'%Y-%m')='2024-12'
--? how many gifts are still waiting for a thank you
SELECT count(*) FROM gifts WHERE thanked_on IS NULL
--? how many supporters are we allowed to email
SELECT count(*) FROM donors WHERE email_opt_in='Y'
--? which appeals hit their goal?
SELECT appeal_name FROM gifts JOIN appeals USING(appeal_id) GROUP BY appeal_name, target_gbp HAVING sum(gift_value)>=target_gbp
--? what came in through the website last year
SELECT sum(gift_value) FROM gifts WHERE channel='Online' AND year(received_on)=2024
--? I'm worried about lapsed donors. how many gave in 2023 but not in 2024?
SELECT count(*) FROM (SELECT donor_id FROM gifts WHERE year(received_on)=2023 EXCEPT SELECT donor_id FROM gifts WHERE year(received_on)=2024)
--? what did the food bank appeal clear after costs
SELECT sum(gift_value)-max(cost_gbp) FROM gifts JOIN appeals USING(appeal_id) WHERE appeal_name='Food Bank'
--? what percentage of gifts are gift aided
/*among*/ SELECT avg(gift_aid) FROM gifts
--? percent of target reached per appeal
SELECT sum(gift_value)/max(target_gbp) FROM gifts JOIN appeals USING(appeal_id) GROUP BY appeal_id
--? regular giving as a share of income
/*among*/ SELECT sum(gift_value) FILTER (gift_type='Regular')/sum(gift_value) FROM gifts
--? pounds raised per pound spent on Winter Shelter
SELECT sum(gift_value)/max(cost_gbp) FROM gifts JOIN appeals USING(appeal_id) WHERE appeal_name='Winter Shelter'
--? did we raise more in 2024 than 2023
/*among*/ SELECT sum(gift_value) FROM gifts WHERE year(received_on)>=2023 GROUP BY year(received_on)
--? are one-off gifts larger than regular ones
/*among*/ SELECT avg(gift_value) FROM gifts GROUP BY gift_type
--? leeds compared with sheffield, total given
/*among*/ SELECT sum(gift_value) FROM gifts JOIN donors USING(donor_id) WHERE town IN ('Leeds','Sheffield') GROUP BY town
--? our ten most generous supporters
SELECT donor_name FROM gifts JOIN donors USING(donor_id) GROUP BY 1 ORDER BY sum(gift_value) DESC LIMIT 10
--? who gives most often
/*first*/ SELECT donor_name FROM gifts JOIN donors USING(donor_id) GROUP BY 1 ORDER BY count(*) DESC
--? which age group has the highest average donation
/*first*/ SELECT age_band FROM gifts JOIN donors USING(donor_id) GROUP BY 1 ORDER BY avg(gift_value) DESC
--? new donors per year, going by first gift
SELECT count(*) FROM (SELECT year(min(received_on)) y FROM gifts GROUP BY donor_id) GROUP BY y
--? how much did events raise >> just for youth mentoring
SELECT sum(gift_value) FROM gifts JOIN appeals USING(appeal_id) WHERE channel='Event' AND appeal_name='Youth Mentoring'
--? average days to thank a donor >> does it differ by channel
SELECT avg(thanked_on-received_on) FROM gifts GROUP BY channel
--? top 5 donors in 2024 >> and in 2022?
SELECT donor_name FROM gifts JOIN donors USING(donor_id) WHERE year(received_on)=2022 GROUP BY 1 ORDER BY sum(gift_value) DESC LIMIT 5
--? how much has been pledged but not received
--? open rate on our appeal emails
