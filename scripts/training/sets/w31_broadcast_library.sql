-- today: 2025-04-02
CREATE TABLE programmes AS SELECT 'PR'||(200+i) prog_id,['Hidden','Wild','Northern','Midnight','Great','Last','Secret','Little'][1+i%8]||' '||['Harbours','Kitchens','Valleys','Detectives','Journeys','Gardens','Voices','Empires','Rivals','Islands'][1+i//8] title,pick(i,'g',['Drama','Factual','Comedy','Entertainment','Kids']) genre,pick(i,'s',['Redkite Studios','Bluebell TV','Norse Media','Tall Tree Films']) distributor,pick(i,'c',['UK','USA','Denmark','Australia']) origin_country,num(i,'y',2008,2023) production_year,num(i,'e',4,26) episode_count,pick(i,'r',[60,30,45]) runtime_mins,episode_count*num(i,'f',12,140)*100 licence_fee,DATE '2025-04-15'+num(i,'x',0,1000)::INT licence_end,rnd(i,'su')<.8 has_subtitles FROM range(80) t(i);
CREATE TABLE transmissions AS SELECT 70000+i tx_id,DATE '2024-01-01'+(i*456//2600)::INT tx_date,p.prog_id,num(i,'ep',1,episode_count) episode_no,pick(i,'ch',['Vista One','Vista Two','Vista Gold']) channel,pick(i,'dp',['Daytime','Peak','Late Night','Breakfast']) daypart,IF(rnd(i,'rp')<.62,'Y','N') is_repeat,round((40+rnd(p.prog_id,'q')*300)*(.6+rnd(i,'a'))*IF(daypart='Peak',2.5,1)*IF(is_repeat='Y',.6,1),1) audience_000s,round(audience_000s*rnd(i,'cu')*.3,1) catchup_000s,round(audience_000s*num(i,'ad',9,16),2) ad_revenue,floor(rnd(i,'co')**14*9)::INT complaints FROM range(2600) t(i) JOIN programmes p ON p.prog_id='PR'||(200+num(i,'p',0,79));
--? How many programmes by genre?
SELECT count(*) FROM programmes GROUP BY genre
--? ad revenue last month
SELECT sum(ad_revenue) FROM transmissions JOIN programmes USING(prog_id) WHERE tx_date>='2025-03-01'
--? Average audience by channel
SELECT avg(audience_000s) FROM transmissions JOIN programmes USING(prog_id) GROUP BY channel
--? total licence fees with Norse Media
SELECT sum(licence_fee) FROM programmes WHERE distributor='Norse Media'
--? How many complaints about comedy in 2024?
SELECT sum(complaints) FROM transmissions JOIN programmes USING(prog_id) WHERE genre='Comedy' AND year(tx_date)=2024
--? how many titles have no subtitles
SELECT count(*) FROM programmes WHERE NOT has_subtitles
--? transmissions on Vista Gold in February
SELECT count(*) FROM transmissions JOIN programmes USING(prog_id) WHERE channel='Vista Gold' AND strftime(tx_date,'%Y%m')='202502'
--? How many shows do we lose the rights to this year?
SELECT count(*) FROM programmes WHERE year(licence_end)=2025
--? what gets the best ratings?
/*first*/ SELECT title FROM transmissions JOIN programmes USING(prog_id) GROUP BY 1 ORDER BY avg(audience_000s) DESC
/*first*/ SELECT title FROM transmissions JOIN programmes USING(prog_id) GROUP BY 1 ORDER BY sum(audience_000s) DESC
--? how many reruns did we air last month
SELECT count(*) FROM transmissions JOIN programmes USING(prog_id) WHERE is_repeat='Y' AND tx_date>='2025-03-01'
--? What do commercials bring in during prime time?
SELECT sum(ad_revenue) FROM transmissions JOIN programmes USING(prog_id) WHERE daypart='Peak'
--? which supplier do we pay the most
/*first*/ SELECT distributor FROM programmes GROUP BY 1 ORDER BY sum(licence_fee) DESC
--? repeat rate by channel
SELECT avg((is_repeat='Y')::INT) FROM transmissions JOIN programmes USING(prog_id) GROUP BY channel
--? What share of ad revenue comes from drama?
/*among*/ SELECT sum(ad_revenue) FILTER(genre='Drama')/sum(ad_revenue) FROM transmissions JOIN programmes USING(prog_id)
--? licence fee per episode
SELECT sum(licence_fee)/sum(episode_count) FROM programmes
SELECT avg(licence_fee/episode_count) FROM programmes
--? Ad revenue by quarter
SELECT sum(ad_revenue) FROM transmissions JOIN programmes USING(prog_id) GROUP BY year(tx_date),quarter(tx_date)
--? Do repeats get smaller audiences?
/*among*/ SELECT avg(audience_000s) FROM transmissions JOIN programmes USING(prog_id) GROUP BY is_repeat
--? average audience UK vs USA programmes
/*among*/ SELECT avg(audience_000s) FROM transmissions JOIN programmes USING(prog_id) WHERE origin_country IN ('UK','USA') GROUP BY origin_country
--? Top 5 titles by ad revenue
SELECT title FROM transmissions JOIN programmes USING(prog_id) GROUP BY 1 ORDER BY sum(ad_revenue) DESC LIMIT 5
--? which daypart has the fewest transmissions
/*first*/ SELECT daypart FROM transmissions JOIN programmes USING(prog_id) GROUP BY 1 ORDER BY count(*)
--? Top 5 titles by ad revenue >> this year only
SELECT title FROM transmissions JOIN programmes USING(prog_id) WHERE year(tx_date)=2025 GROUP BY 1 ORDER BY sum(ad_revenue) DESC LIMIT 5
--? ad revenue last month >> by genre
SELECT sum(ad_revenue) FROM transmissions JOIN programmes USING(prog_id) WHERE tx_date>='2025-03-01' GROUP BY genre
--? total licence fees with Norse Media >> and Bluebell?
SELECT sum(licence_fee) FROM programmes WHERE distributor='Bluebell TV'
--? Who is our biggest advertiser?
--? audience among 16-34s
