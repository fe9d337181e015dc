-- today: 2025-01-14
CREATE TABLE movies AS SELECT 'tt'||(2100000+i*913) imdb_id,['Silent','Last','Broken','Golden','Hidden','Midnight','Crimson','Frozen','Wild','Distant','Iron','Paper','Burning','Hollow','Electric','Savage','Little','Endless','Velvet','Bitter','Lucky','Stolen','Rising','Fallen','Secret','Winter','Glass','Neon','Quiet','Restless'][i%30+1]||' '||['Harbor','Empire','Promise','Horizon','Garden','Signal','Kingdom','River','Witness','Highway','Orchard','Station','Voyage','Mirror','Frontier','Letters','Tide','Circus','Valley','Hearts','Protocol','Island','Shadows','Bridge','Canyon','Legacy','Storm','Avenue','Crown','Echo'][i//30+1] title,DATE '2010-01-08'+7*num(i,'d',0,779)::INT release_date,pick(i,'s',['Warner Bros.','Universal','Sony Pictures','Paramount Pictures','Walt Disney','Lionsgate','A24']) distributor,pick(i,'g',['Drama','Comedy','Action','Adventure','Horror','Thriller/Suspense','Romantic Comedy']) genre,pick(i,'m',['PG-13','R','PG','G']) mpaa_rating,pick(i,'r',['Ana','Tom','Greta','Luis','Mina','Owen'])||' '||pick(i,'r2',['Keller','Okafor','Brandt','Sato','Moreau']) director,num(i,'t',82,165) runtime_min,round((3+rnd(i,'b')**2*CASE WHEN genre IN ('Action','Adventure') THEN 200 WHEN genre='Horror' THEN 25 ELSE 60 END)*1e6,-5)::BIGINT production_budget,round(production_budget*(.15+rnd(i,'x')**2*2.8))::BIGINT domestic_gross,round(domestic_gross*(.2+rnd(i,'y')*1.6))::BIGINT intl_gross,domestic_gross+intl_gross worldwide_gross,round(domestic_gross*(.2+rnd(i,'o')*.2))::BIGINT opening_wknd,num(i,'th',600,4400) max_theaters,num(i,'ir',40,88)/10 imdb_rating,num(i,'v',2000,600000) imdb_votes,round(imdb_rating*10-15+rnd(i,'ms')*22)::INT metascore,rnd(i,'sq')<.18 is_sequel,CASE WHEN rnd(i,'be')<.56 THEN 'PASS' ELSE 'FAIL' END bechdel,CASE WHEN imdb_rating>8 THEN num(i,'os',0,4) ELSE 0 END oscar_wins FROM range(900) t(i);
--? How many films came out last year?
SELECT count(*) FROM movies WHERE year(release_date)=2024
--? worldwide box office by studio
SELECT sum(worldwide_gross) FROM movies GROUP BY distributor
--? Average budget for a horror movie
SELECT avg(production_budget) FROM movies WHERE genre='Horror'
--? Disney domestic gross in 2023
SELECT sum(domestic_gross) FROM movies WHERE distributor='Walt Disney' AND year(release_date)=2023
--? how many R rated dramas
SELECT count(*) FROM movies WHERE mpaa_rating='R' AND genre='Drama'
--? average IMDb score by genre
SELECT avg(imdb_rating) FROM movies GROUP BY genre
--? Opening weekend for Midnight Signal
SELECT opening_wknd FROM movies WHERE title='Midnight Signal'
--? number of movies over two hours
SELECT count(*) FROM movies WHERE runtime_min>120
--? What was the most expensive film to make?
/*first*/ SELECT title FROM movies ORDER BY production_budget DESC
--? how much did Universal take overseas
SELECT sum(intl_gross) FROM movies WHERE distributor='Universal'
--? How long is a typical rom-com?
SELECT avg(runtime_min) FROM movies WHERE genre='Romantic Comedy'
SELECT median(runtime_min) FROM movies WHERE genre='Romantic Comedy'
--? How many films didn't make their money back?
SELECT count(*) FROM movies WHERE worldwide_gross<production_budget
--? What percent pass the Bechdel test?
/*among*/ SELECT avg((bechdel='PASS')::INT) FROM movies
--? Warner's share of domestic gross in 2024
/*among*/ SELECT sum(domestic_gross) FILTER(distributor='Warner Bros.')/sum(domestic_gross) FROM movies WHERE year(release_date)=2024
--? worldwide gross per dollar of budget, by genre
SELECT sum(worldwide_gross)/sum(production_budget) FROM movies GROUP BY genre
SELECT avg(worldwide_gross/production_budget) FROM movies GROUP BY genre
--? Do sequels earn more on average worldwide?
/*among*/ SELECT avg(worldwide_gross) FROM movies GROUP BY is_sequel
--? average budget per year since 2018
SELECT avg(production_budget) FROM movies WHERE year(release_date)>=2018 GROUP BY year(release_date)
--? Domestic box office 2024 vs 2019
/*among*/ SELECT sum(domestic_gross) FROM movies WHERE year(release_date) IN (2019,2024) GROUP BY year(release_date)
--? Top 5 highest grossing films worldwide
SELECT title FROM movies ORDER BY worldwide_gross DESC LIMIT 5
--? Which director has won the most Oscars?
/*first*/ SELECT director FROM movies GROUP BY 1 ORDER BY sum(oscar_wins) DESC
--? Top 5 highest grossing films worldwide >> just horror
SELECT title FROM movies WHERE genre='Horror' ORDER BY worldwide_gross DESC LIMIT 5
--? Disney domestic gross in 2023 >> what about Sony
SELECT sum(domestic_gross) FROM movies WHERE distributor='Sony Pictures' AND year(release_date)=2023
--? How many films came out last year? >> by genre
SELECT count(*) FROM movies WHERE year(release_date)=2024 GROUP BY genre
--? Which actor appears in the most films?
--? marketing spend by studio
