-- today: 2025-02-02
-- weight: 3
CREATE TABLE dim_title AS SELECT 's'||i show_id, ['Dark','Wild','Little','Broken','Golden','Final','Secret','Northern'][1+i%8]||' '||['Waters','Hearts','Empire','Planet','Justice'][1+i//8] title, CASE WHEN rnd(i,'t')<0.5 THEN 'Movie' ELSE 'TV Show' END "type", pick(i,'g',['Dramas','Comedies','Documentaries','Thrillers','Kids']) listed_in, num(i,'y',2005,2023) release_year, CASE WHEN "type"='Movie' THEN num(i,'r',82,150) ELSE num(i,'r',24,58) END runtime_mins, rnd(i,'o')<0.35 is_original, CASE WHEN NOT is_original THEN num(i,'l',40,900)*1000 END license_fee_usd, num(i,'im',48,91)/10 imdb_score FROM range(40) t(i);
CREATE TABLE dim_account AS SELECT i account_key, pick(i,'p',['Standard','Basic','Family']) plan_name, pick(i,'c',['India','United States','United Kingdom','Japan','Nigeria']) country, pick(i,'a',['25-34','18-24','35-44','45-54','55+']) age_band FROM range(1,351) t(i);
CREATE TABLE fact_stream AS SELECT i stream_id, TIMESTAMP '2024-05-01'+to_minutes(num(i,'d',0,397439)) started_at, num(i,'a',1,350) account_key, show_id, pick(i,'v',['tv','phone','web','tablet','console']) device_type, pick(i,'q',['HD','SD','4K']) video_quality, CASE WHEN c THEN runtime_mins ELSE 1+floor(runtime_mins*rnd(i,'w')*0.85)::INT END watch_mins, c::INT completed_flag, floor(rnd(i,'b')**3*CASE WHEN device_type='phone' THEN 12 ELSE 6 END)::INT rebuffer_events, pick(i,'s',['home_row','search','autoplay','watchlist']) entry_point, CASE WHEN rnd(i,'th')<0.2 THEN 'up' WHEN rnd(i,'th')<0.26 THEN 'down' END thumb FROM (SELECT i, 's'||floor(rnd(i,'t')**1.7*40)::INT show_id, rnd(i,'c')<0.56 c FROM range(1,2951) t(i)) JOIN dim_title USING(show_id) ORDER BY 2;
--? How many streams did we have last month?
SELECT count(*) FROM fact_stream JOIN dim_title USING(show_id) JOIN dim_account USING(account_key) WHERE strftime(started_at,'%Y-%m')='2025-01'
--? minutes watched by genre
SELECT sum(watch_mins) FROM fact_stream JOIN dim_title USING(show_id) JOIN dim_account USING(account_key) GROUP BY listed_in
--? How many movies are in the catalogue?
SELECT count(*) FROM dim_title WHERE type='Movie'
--? unique viewers in December
SELECT count(DISTINCT account_key) FROM fact_stream JOIN dim_title USING(show_id) JOIN dim_account USING(account_key) WHERE strftime(started_at,'%Y-%m')='2024-12'
--? average watch time on phones
SELECT avg(watch_mins) FROM fact_stream JOIN dim_title USING(show_id) JOIN dim_account USING(account_key) WHERE device_type='phone'
--? accounts by plan
SELECT count(*) FROM dim_account GROUP BY plan_name
--? Total hours watched in Japan
SELECT sum(watch_mins)/60 FROM fact_stream JOIN dim_title USING(show_id) JOIN dim_account USING(account_key) WHERE country='Japan'
--? plays of Dark Waters
SELECT count(*) FROM fact_stream JOIN dim_title USING(show_id) JOIN dim_account USING(account_key) WHERE title='Dark Waters'
--? What do we pay for bought-in content?
SELECT sum(license_fee_usd) FROM dim_title
--? where does playback freeze most, by device?
/*first*/ SELECT device_type FROM fact_stream JOIN dim_title USING(show_id) JOIN dim_account USING(account_key) GROUP BY device_type ORDER BY sum(rebuffer_events) DESC
/*first*/ SELECT device_type FROM fact_stream JOIN dim_title USING(show_id) JOIN dim_account USING(account_key) GROUP BY device_type ORDER BY avg(rebuffer_events) DESC
SELECT sum(rebuffer_events) FROM fact_stream JOIN dim_title USING(show_id) JOIN dim_account USING(account_key) GROUP BY device_type
SELECT avg(rebuffer_events) FROM fact_stream JOIN dim_title USING(show_id) JOIN dim_account USING(account_key) GROUP BY device_type
--? which show gets the most likes?
/*first*/ SELECT title FROM fact_stream JOIN dim_title USING(show_id) JOIN dim_account USING(account_key) WHERE thumb='up' GROUP BY title ORDER BY count(*) DESC
/*first*/ SELECT title FROM fact_stream JOIN dim_title USING(show_id) JOIN dim_account USING(account_key) WHERE thumb='up' AND type='TV Show' GROUP BY title ORDER BY count(*) DESC
--? how often do people watch to the end?
/*among*/ SELECT count(*) FILTER (WHERE completed_flag=1)/count(*) FROM fact_stream JOIN dim_title USING(show_id) JOIN dim_account USING(account_key)
--? completion rate by genre
SELECT avg(completed_flag) FROM fact_stream JOIN dim_title USING(show_id) JOIN dim_account USING(account_key) GROUP BY listed_in
--? What share of watch time is our originals?
/*among*/ SELECT sum(watch_mins) FILTER (WHERE is_original)/sum(watch_mins) FROM fact_stream JOIN dim_title USING(show_id) JOIN dim_account USING(account_key)
--? percent of streams in 4K
/*among*/ SELECT count(*) FILTER (WHERE video_quality='4K')/count(*) FROM fact_stream JOIN dim_title USING(show_id) JOIN dim_account USING(account_key)
--? streams per month
SELECT count(*) FROM fact_stream JOIN dim_title USING(show_id) JOIN dim_account USING(account_key) GROUP BY strftime(started_at,'%Y-%m')
--? Was watch time up in January on December?
/*among*/ SELECT (SELECT sum(watch_mins) FROM fact_stream JOIN dim_title USING(show_id) JOIN dim_account USING(account_key) WHERE strftime(started_at,'%Y-%m')='2025-01'), (SELECT sum(watch_mins) FROM fact_stream JOIN dim_title USING(show_id) JOIN dim_account USING(account_key) WHERE strftime(started_at,'%Y-%m')='2024-12')
/*among*/ SELECT (SELECT sum(watch_mins) FROM fact_stream JOIN dim_title USING(show_id) JOIN dim_account USING(account_key) WHERE strftime(started_at,'%Y-%m')='2025-01')-(SELECT sum(watch_mins) FROM fact_stream JOIN dim_title USING(show_id) JOIN dim_account USING(account_key) WHERE strftime(started_at,'%Y-%m')='2024-12')
/*among*/ SELECT (SELECT sum(watch_mins) FROM fact_stream JOIN dim_title USING(show_id) JOIN dim_account USING(account_key) WHERE strftime(started_at,'%Y-%m')='2025-01')/(SELECT sum(watch_mins) FROM fact_stream JOIN dim_title USING(show_id) JOIN dim_account USING(account_key) WHERE strftime(started_at,'%Y-%m')='2024-12')-1
--? movies vs TV shows, number of streams
/*among*/ SELECT (SELECT count(*) FROM fact_stream JOIN dim_title USING(show_id) JOIN dim_account USING(account_key) WHERE type='Movie'), (SELECT count(*) FROM fact_stream JOIN dim_title USING(show_id) JOIN dim_account USING(account_key) WHERE type='TV Show')
/*among*/ SELECT (SELECT count(*) FROM fact_stream JOIN dim_title USING(show_id) JOIN dim_account USING(account_key) WHERE type='Movie')-(SELECT count(*) FROM fact_stream JOIN dim_title USING(show_id) JOIN dim_account USING(account_key) WHERE type='TV Show')
/*among*/ SELECT (SELECT count(*) FROM fact_stream JOIN dim_title USING(show_id) JOIN dim_account USING(account_key) WHERE type='Movie')/(SELECT count(*) FROM fact_stream JOIN dim_title USING(show_id) JOIN dim_account USING(account_key) WHERE type='TV Show')-1
--? Top 5 titles by minutes watched
SELECT title FROM fact_stream JOIN dim_title USING(show_id) JOIN dim_account USING(account_key) GROUP BY title ORDER BY sum(watch_mins) DESC LIMIT 5
--? which age group streams the most
/*first*/ SELECT age_band FROM fact_stream JOIN dim_title USING(show_id) JOIN dim_account USING(account_key) GROUP BY age_band ORDER BY count(*) DESC
/*first*/ SELECT age_band FROM fact_stream JOIN dim_title USING(show_id) JOIN dim_account USING(account_key) GROUP BY age_band ORDER BY sum(watch_mins) DESC
--? How many streams did we have last month? >> by device
SELECT count(*) FROM fact_stream JOIN dim_title USING(show_id) JOIN dim_account USING(account_key) WHERE strftime(started_at,'%Y-%m')='2025-01' GROUP BY device_type
--? Top 5 titles by minutes watched >> in India
SELECT title FROM fact_stream JOIN dim_title USING(show_id) JOIN dim_account USING(account_key) WHERE country='India' GROUP BY title ORDER BY sum(watch_mins) DESC LIMIT 5
--? unique viewers in December >> and November?
SELECT count(DISTINCT account_key) FROM fact_stream JOIN dim_title USING(show_id) JOIN dim_account USING(account_key) WHERE strftime(started_at,'%Y-%m')='2024-11'
--? How many subscribers cancelled last month?
--? which actor draws the most viewers
