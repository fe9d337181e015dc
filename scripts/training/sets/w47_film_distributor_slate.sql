-- today: 2025-01-20
CREATE TABLE slate AS SELECT 'F'||(1000+i) AS film_id, ['Silent','Broken','Golden','Last','Hidden','Crimson','Winter','Paper','Distant','Wild','Hollow','Electric','Bitter','Midnight','Northern','Glass','Iron','Lonely','Burning','Velvet'][1+i%20]||' '||['Harbor','Kingdom','Promise','Orchard','Signal','River','Witness','Horizon','Garden','Empire','Letter','Frontier','Tide','Circus','Mile','Crown','Echo','Station','Valley','Waltz','Lantern'][1+i//20] AS title, DATE '2012-01-06'+7*num(i,'d',0,676)::INT AS release_date, pick(i,'g',['Drama','Comedy','Thriller','Horror','Documentary','Animation','Romance']) AS primary_genre, pick(i,'r',['R','PG-13','PG','G']) AS mpa_rating, pick(i,'di',['Lena Ortiz','Sam Whitford','Kenji Mori','Ada Brandt','Luc Ferrand','Nora Keane','Tunde Bello','Ivy Marsh','Raj Anand','Carl Sundin']) AS director, pick(i,'l',['English','English','French','Spanish','Korean']) AS orig_language, num(i,'rt',78,165) AS runtime_min, num(i,'b',10,400)*50000 AS prod_budget_usd, round(prod_budget_usd*(.2+rnd(i,'p')*.4))::BIGINT AS p_and_a_usd, round(prod_budget_usd*(.1+rnd(i,'x')**2*3))::BIGINT AS domestic_gross, round(domestic_gross*(.2+rnd(i,'y')))::BIGINT AS intl_gross, domestic_gross+intl_gross AS ww_gross, round(domestic_gross*(.15+rnd(i,'o')*.25))::BIGINT AS opening_wknd, num(i,'s',40,2600) AS max_screens, if(rnd(i,'n')<.05,NULL,num(i,'c',18,98)) AS critic_score, num(i,'a',35,92)/10 AS audience_score, floor(rnd(i,'w')**5*7)::INT AS awards_won, rnd(i,'q')<.13 AS is_sequel FROM range(420) t(i);
--? How many films did we release last year?
SELECT count(*) FROM slate WHERE year(release_date)=2024
--? worldwide gross by genre
SELECT sum(ww_gross) FROM slate GROUP BY primary_genre
--? Average budget for a horror film
SELECT avg(prod_budget_usd) FROM slate WHERE primary_genre='Horror'
--? how many R rated comedies
SELECT count(*) FROM slate WHERE mpa_rating='R' AND primary_genre='Comedy'
--? Who directed Paper Signal?
SELECT director FROM slate WHERE title='Paper Signal'
--? total domestic gross since 2020
SELECT sum(domestic_gross) FROM slate WHERE year(release_date)>=2020
--? number of films over 120 minutes
SELECT count(*) FROM slate WHERE runtime_min>120
--? What's our biggest hit ever?
/*first*/ SELECT title FROM slate ORDER BY ww_gross DESC
--? what did we spend on marketing for 2023 releases
SELECT sum(p_and_a_usd) FROM slate WHERE year(release_date)=2023
--? How much have we taken overseas?
SELECT sum(intl_gross) FROM slate
--? whose movies get the best reviews from the press
/*first*/ SELECT director FROM slate GROUP BY 1 ORDER BY avg(critic_score) DESC
--? How many foreign pictures do we carry?
SELECT count(*) FROM slate WHERE orig_language<>'English'
--? What share of our films are sequels?
/*among*/ SELECT avg(is_sequel::INT) FROM slate
--? opening weekend as a share of domestic gross
/*among*/ SELECT sum(opening_wknd)/sum(domestic_gross) FROM slate
/*among*/ SELECT avg(opening_wknd/domestic_gross) FROM slate
--? what percent of dramas won an award
/*among*/ SELECT avg((awards_won>0)::INT) FROM slate WHERE primary_genre='Drama'
--? Average runtime by year
SELECT avg(runtime_min) FROM slate GROUP BY year(release_date)
--? Do sequels gross more on average?
/*among*/ SELECT avg(ww_gross) FROM slate GROUP BY is_sequel
--? worldwide gross 2019 versus 2024
/*among*/ SELECT sum(ww_gross) FROM slate WHERE year(release_date) IN (2019,2024) GROUP BY year(release_date)
--? Top 5 films by opening weekend
SELECT title FROM slate ORDER BY opening_wknd DESC LIMIT 5
--? which genre has the lowest audience score
/*first*/ SELECT primary_genre FROM slate GROUP BY 1 ORDER BY avg(audience_score)
--? Top 5 films by opening weekend >> thrillers only
SELECT title FROM slate WHERE primary_genre='Thriller' ORDER BY opening_wknd DESC LIMIT 5
--? Average budget for a horror film >> and animation?
SELECT avg(prod_budget_usd) FROM slate WHERE primary_genre='Animation'
--? How many films did we release last year? >> by rating
SELECT count(*) FROM slate WHERE year(release_date)=2024 GROUP BY mpa_rating
--? Which actor appears in the most films?
--? streaming revenue for Paper Signal
