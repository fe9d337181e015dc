-- today: 2021-10-01
CREATE TABLE titles AS SELECT 's'||i show_id, CASE WHEN rnd(i,'t')<0.69 THEN 'Movie' ELSE 'TV Show' END AS type, ['Silent','Broken','Golden','Last','Hidden','Wild','Crimson','Distant','Frozen','Midnight','Paper','Iron'][1+i%12]||' '||['River','Crown','Harbor','Garden','Signal','Promise','Empire','Orchard','Mirror','Voyage','Letter'][1+(i//12)%11]||['',' Returns',' Rising',' Chronicles',' Diaries',' Affair',' Legacy',' Files',' Stories',' Reborn'][1+i//132] title, CASE WHEN rnd(i,'d0')>0.2 THEN pick(i,'d1',['Rajiv','Marta','Jay','Sofia','Ken'])||' '||pick(i,'d2',['Okafor','Lindgren','Campos','Mehra','Tanaka','Doyle']) END director, CASE WHEN rnd(i,'c0')>0.07 THEN pick(i,'c',['United States','India','United Kingdom','Japan','South Korea','Spain','Canada','France']) END country, DATE '2016-01-01'+floor(rnd(i,'a')**0.7*2094)::INT date_added, year(date_added)-floor(rnd(i,'y')**3*35)::INT release_year, pick(i,'r',['TV-MA','TV-14','TV-PG','TV-Y7','TV-G']) rating, CASE WHEN type='Movie' THEN (60+rnd(i,'m')*60+rnd(i,'m2')*70)::INT END runtime_min, CASE WHEN type='TV Show' THEN pick(i,'s',[1,1,2,3,4,5,7]) END seasons, pick(i,'g',['Dramas','Comedies','Documentaries','Action & Adventure','Thrillers','Kids','Romance','Horror']) listed_in, round(3+rnd(i,'i')*3+rnd(i,'j')*3.4,1) imdb_score, (100+rnd(i,'v')**4*600000)::INT imdb_votes, (rnd(i,'o')<0.3)::INT is_original FROM range(1,1301) t(i);
--? how many movies are there
SELECT count(*) FROM titles WHERE type='Movie'
--? top 3 countries by number of titles
SELECT country FROM titles WHERE country IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? titles by genre
SELECT count(*) FROM titles GROUP BY listed_in
--? average movie length
SELECT avg(runtime_min) FROM titles
--? how many tv shows were added in 2020
SELECT count(*) FROM titles WHERE type='TV Show' AND year(date_added)=2020
--? who directed Golden Harbor Rising
SELECT director FROM titles WHERE title='Golden Harbor Rising'
--? which director has the most titles
/*first*/ SELECT director FROM titles WHERE director IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
--? 10 most voted titles
SELECT title FROM titles ORDER BY imdb_votes DESC LIMIT 10
--? average imdb score for Japanese titles
SELECT avg(imdb_score) FROM titles WHERE country='Japan'
--? how many titles are missing a director
SELECT count(*) FROM titles WHERE director IS NULL
--? number of films released in the 90s
SELECT count(*) FROM titles WHERE type='Movie' AND release_year BETWEEN 1990 AND 1999
--? best rated genre on imdb
/*first*/ SELECT listed_in FROM titles GROUP BY 1 ORDER BY avg(imdb_score) DESC
--? list horror titles from Spain
SELECT title FROM titles WHERE listed_in='Horror' AND country='Spain'
--? how many series have more than 3 seasons
SELECT count(*) FROM titles WHERE seasons>3
--? what percentage of the catalogue is TV-MA
/*among*/ SELECT avg((rating='TV-MA')::INT) FROM titles
--? movies vs tv shows
/*among*/ SELECT count(*) FROM titles GROUP BY type
--? titles added per year
SELECT count(*) FROM titles GROUP BY year(date_added)
--? share of originals by genre
SELECT avg(is_original) FROM titles GROUP BY listed_in
--? growth in titles added from 2018 to 2019
/*among*/ SELECT count(*) FILTER(year(date_added)=2019)/count(*) FILTER(year(date_added)=2018)-1 FROM titles
/*among*/ SELECT count(*) FILTER(year(date_added)=2019)-count(*) FILTER(year(date_added)=2018) FROM titles
--? India vs UK average runtime
/*among*/ SELECT avg(runtime_min) FROM titles WHERE country IN ('India','United Kingdom') GROUP BY country
--? how many titles were added the same year they were released
SELECT count(*) FROM titles WHERE year(date_added)=release_year
--? number of titles by release decade
SELECT count(*) FROM titles GROUP BY release_year//10
--? do originals score higher than the rest?
/*among*/ SELECT avg(imdb_score) FROM titles GROUP BY is_original
--? which directors have at least 50 titles
SELECT director FROM titles WHERE director IS NOT NULL GROUP BY 1 HAVING count(*)>=50
--? titles by age rating >> movies only
SELECT count(*) FROM titles WHERE type='Movie' GROUP BY rating
--? how many comedies >> what about documentaries
SELECT count(*) FROM titles WHERE listed_in='Documentaries'
--? top 3 titles by votes >> from South Korea
SELECT title FROM titles WHERE country='South Korea' ORDER BY imdb_votes DESC LIMIT 3
--? hours watched by genre
--? which actor appears most often
--? how many titles were removed in 2020
