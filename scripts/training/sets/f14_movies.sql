-- today: 2006-01-10
-- offers: false
CREATE TABLE movies AS SELECT title, year, length, budget::BIGINT AS budget, rating, votes, mpaa, "Action", Animation, Comedy, Drama, Documentary, Romance, Short FROM rdataset('ggplot2movies/movies') WHERE votes>=2500;
--? how many films from 1999
SELECT count(*) FROM movies WHERE year=1999
--? average rating of comedies
SELECT avg(rating) FROM movies WHERE Comedy=1
--? budget for Gladiator
SELECT budget FROM movies WHERE title='Gladiator'
--? number of movies per mpaa rating
SELECT count(*) FROM movies GROUP BY mpaa
SELECT count(*) FROM movies WHERE mpaa IS NOT NULL GROUP BY mpaa
--? total budget of 2004 action films
SELECT sum(budget) FROM movies WHERE year=2004 AND "Action"=1
--? which documentaries are in here
SELECT title FROM movies WHERE Documentary=1
--? how many score 8 or higher
SELECT count(*) FROM movies WHERE rating>=8
--? median votes for R rated movies
SELECT median(votes) FROM movies WHERE mpaa='R'
--? when did Fight Club come out
SELECT year FROM movies WHERE title='Fight Club'
--? how many rom coms
SELECT count(*) FROM movies WHERE Romance=1 AND Comedy=1
--? what does a cartoon cost to make on average
SELECT avg(budget) FROM movies WHERE Animation=1
--? how many run over three hours
SELECT count(*) FROM movies WHERE length>180
--? worst film of the 80s
/*first*/ SELECT title FROM movies WHERE year BETWEEN 1980 AND 1989 ORDER BY rating
--? oldest movie we have
/*first*/ SELECT title FROM movies ORDER BY year
--? what % are dramas
/*among*/ SELECT avg(Drama) FROM movies
--? share of films with no budget listed
/*among*/ SELECT avg((budget IS NULL)::INT) FROM movies
--? of the PG-13 movies what fraction are action
/*among*/ SELECT avg("Action") FROM movies WHERE mpaa='PG-13'
--? budget per minute for Jurassic Park
/*among*/ SELECT budget/length FROM movies WHERE title='Jurassic Park'
--? are dramas longer than comedies
/*among*/ SELECT avg(length) FILTER (Drama=1), avg(length) FILTER (Comedy=1) FROM movies
--? average budget 1994 versus 2004
/*among*/ SELECT avg(budget) FROM movies WHERE year IN (1994,2004) GROUP BY year
--? do R films get better scores than PG
/*among*/ SELECT avg(rating) FROM movies WHERE mpaa IN ('R','PG') GROUP BY mpaa
--? ten most voted films
SELECT title FROM movies ORDER BY votes DESC LIMIT 10
--? most expensive comedy
/*first*/ SELECT title FROM movies WHERE Comedy=1 ORDER BY budget DESC
--? year with the most releases
/*first*/ SELECT year FROM movies GROUP BY 1 ORDER BY count(*) DESC
--? average runtime by decade
SELECT avg(length) FROM movies GROUP BY year//10
--? how many animated films >> since 2000?
SELECT count(*) FROM movies WHERE Animation=1 AND year>=2000
--? longest movie >> and among the romances
/*first*/ SELECT title FROM movies WHERE Romance=1 ORDER BY length DESC
--? how many cost more than 100m >> what's their average rating
SELECT avg(rating) FROM movies WHERE budget>100000000
--? highest grossing film of 2003
--? how many did Spielberg direct
