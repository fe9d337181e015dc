-- today: 2025-01-09
-- weight: 3
CREATE TABLE licensors AS FROM (VALUES (1,'Harbourlight Pictures','US'),(2,'Northstar Television','GB'),(3,'Hanbit Media','KR'),(4,'Cine Sur','ES'),(5,'Redwood Films','US'),(6,'In-house Studio','US')) t(licensor_id,licensor_name,hq_country_code);
CREATE TABLE titles AS SELECT 'tm'||(3000+i) content_id, ['Silent','Broken','Golden','Last','Hidden','Crimson','Winter','Paper','Distant','Wild','Iron','Hollow','Midnight','Little','Burning','Glass'][i%16+1]||' '||['Harbor','Crown','River','Promise','Orchard','Signal','Kingdom','Road','Garden','Witness','Summer','Tide','Letters','Mountain','Empire'][i//16+1] primary_title, pick(i,'t',['MOVIE','MOVIE','SHOW']) content_type, pick(i,'g',['drama','comedy','thriller','documentary','animation','romance','horror','scifi']) primary_genre, 2022-floor(rnd(i,'y')**2*35)::INT release_year, CASE WHEN content_type='MOVIE' THEN pick(i,'c',['PG-13','R','PG','G']) ELSE pick(i,'c',['TV-MA','TV-14','TV-G']) END age_certification, CASE WHEN content_type='MOVIE' THEN num(i,'r',78,165) ELSE num(i,'r',22,58) END runtime_min, CASE WHEN content_type='SHOW' THEN num(i,'s',1,7) END seasons, pick(i,'l',['English','English','Spanish','Korean','French','Japanese']) original_language, round(4.2+rnd(i,'im')*4.9,1) imdb_score, num(i,'v',300,420000) imdb_votes, DATE '2023-01-01'+num(i,'a',0,720)::INT date_added, num(i,'li',1,6) licensor_id, licensor_id=6 is_original, CASE WHEN licensor_id<6 THEN DATE '2025-02-01'+num(i,'e',0,1000)::INT END window_end_date, CASE WHEN licensor_id<6 THEN num(i,'f',20,900)*500 END license_fee_usd FROM range(0,240) t(i);
CREATE TABLE monthly_viewing AS SELECT content_id, make_date(2024,m::INT,1) report_month, round((300+rnd(content_id,'p')**3*40000)*(0.6+rnd(content_id||m,'q')*0.8))::INT play_starts, round(play_starts*(0.35+0.45*rnd(content_id,'c')))::INT completes, round(play_starts*0.7)::INT unique_accounts, round(play_starts*runtime_min/60*0.72,1) hours_viewed FROM titles, range(1,13) t(m) WHERE make_date(2024,m::INT,1)>=date_trunc('month',date_added);
--? How many movies do we have?
SELECT count(*) FROM titles WHERE content_type='MOVIE'
--? titles by genre
SELECT count(*) FROM titles GROUP BY primary_genre
--? Hours watched last month
SELECT sum(hours_viewed) FROM monthly_viewing WHERE month(report_month)=12
--? average IMDb rating of our comedies
SELECT avg(imdb_score) FROM titles WHERE primary_genre='comedy'
--? How many titles did we add in 2024?
SELECT count(*) FROM titles WHERE year(date_added)=2024
--? total licence fees by supplier
SELECT sum(license_fee_usd) FROM titles WHERE licensor_id<6 GROUP BY licensor_id
SELECT sum(license_fee_usd) FROM titles GROUP BY licensor_id
--? how many Korean-language series are there
SELECT count(*) FROM titles WHERE original_language='Korean' AND content_type='SHOW'
--? plays of documentaries in October
SELECT sum(play_starts) FROM monthly_viewing JOIN titles USING(content_id) WHERE primary_genre='documentary' AND month(report_month)=10
--? How many titles do we lose the rights to this year?
SELECT count(*) FROM titles WHERE year(window_end_date)=2025
--? How long is our average film?
SELECT avg(runtime_min) FROM titles WHERE content_type='MOVIE'
--? What's our biggest hit?
/*first*/ SELECT primary_title FROM monthly_viewing JOIN titles USING(content_id) GROUP BY 1 ORDER BY sum(hours_viewed) DESC
/*first*/ SELECT primary_title FROM monthly_viewing JOIN titles USING(content_id) GROUP BY 1 ORDER BY sum(play_starts) DESC
--? how many cartoons do we carry
SELECT count(*) FROM titles WHERE primary_genre='animation'
--? What share of the catalogue is originals?
/*among*/ SELECT avg(is_original::INT) FROM titles
--? completion rate by genre
SELECT sum(completes)/sum(play_starts) FROM monthly_viewing JOIN titles USING(content_id) GROUP BY primary_genre
--? What percent of viewing hours is horror?
/*among*/ SELECT sum(hours_viewed) FILTER(primary_genre='horror')/sum(hours_viewed) FROM monthly_viewing JOIN titles USING(content_id)
--? watch time by month
SELECT sum(hours_viewed) FROM monthly_viewing GROUP BY report_month
--? Do shows score higher than movies?
/*among*/ SELECT avg(imdb_score) FROM titles GROUP BY content_type
--? plays in Q4 vs Q3
/*among*/ SELECT sum(play_starts) FROM monthly_viewing WHERE quarter(report_month)>=3 GROUP BY quarter(report_month)
--? top 5 titles by hours in December
SELECT primary_title FROM monthly_viewing JOIN titles USING(content_id) WHERE month(report_month)=12 ORDER BY hours_viewed DESC LIMIT 5
--? Which licensor gives us the most titles?
/*first*/ SELECT licensor_name FROM titles JOIN licensors USING(licensor_id) GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT licensor_name FROM titles JOIN licensors USING(licensor_id) WHERE NOT is_original GROUP BY 1 ORDER BY count(*) DESC
--? How many movies do we have? >> released before 2000?
SELECT count(*) FROM titles WHERE content_type='MOVIE' AND release_year<2000
--? Hours watched last month >> by language
SELECT sum(hours_viewed) FROM monthly_viewing JOIN titles USING(content_id) WHERE month(report_month)=12 GROUP BY original_language
--? average IMDb rating of our comedies >> thrillers?
SELECT avg(imdb_score) FROM titles WHERE primary_genre='thriller'
--? Which director has the most films with us?
--? how many subscribers cancelled in December
