-- today: 2005-12-15
-- weight: 3
-- offers: false
CREATE TABLE movies AS SELECT * FROM rdataset('ggplot2movies/movies') WHERE year>=1990 AND votes>=100;
--? How many films came out last year?
SELECT count(*) FROM movies WHERE year=2004
--? Average rating of comedies
SELECT avg(rating) FROM movies WHERE Comedy=1
--? total budget in 2003
SELECT sum(budget) FROM movies WHERE year=2003
--? films by MPAA rating
SELECT count(*) FROM movies GROUP BY mpaa
SELECT count(*) FROM movies WHERE mpaa IS NOT NULL GROUP BY mpaa
--? How many documentaries are there?
SELECT sum(Documentary) FROM movies
--? average length of action films
SELECT avg(length) FROM movies WHERE Action=1
--? How many votes did Pulp Fiction get?
SELECT votes FROM movies WHERE title='Pulp Fiction'
--? number of PG-13 movies in 2000
SELECT count(*) FROM movies WHERE mpaa='PG-13' AND year=2000
--? What did Titanic cost to make?
SELECT budget FROM movies WHERE title='Titanic' AND year=1997
--? how many cartoons do we have
SELECT sum(Animation) FROM movies
--? How many movies run over three hours?
SELECT count(*) FROM movies WHERE length>180
--? how many romcoms
SELECT count(*) FROM movies WHERE Romance=1 AND Comedy=1
--? What share of films are dramas?
/*among*/ SELECT avg(Drama) FROM movies
--? percent of movies rated 8 or higher
/*among*/ SELECT avg((rating>=8)::INT) FROM movies
--? What share of 2002 films have no budget listed?
/*among*/ SELECT avg((budget IS NULL)::INT) FROM movies WHERE year=2002
--? Average budget by year
SELECT avg(budget) FROM movies GROUP BY year
--? Are R films longer than PG films?
/*among*/ SELECT avg(length) FROM movies WHERE mpaa IN('R','PG') GROUP BY mpaa
--? number of releases 1995 vs 2003
/*among*/ SELECT count(*) FROM movies WHERE year IN(1995,2003) GROUP BY year
--? Top 5 movies by votes
SELECT title FROM movies ORDER BY votes DESC NULLS LAST LIMIT 5
--? Which 2004 film got the most votes?
/*first*/ SELECT title FROM movies WHERE year=2004 ORDER BY votes DESC NULLS LAST LIMIT 1
--? How many films came out last year? >> only comedies
SELECT count(*) FROM movies WHERE year=2004 AND Comedy=1
--? Average rating of comedies >> and dramas?
SELECT avg(rating) FROM movies WHERE Drama=1
--? total budget in 2003 >> what about 1999
SELECT sum(budget) FROM movies WHERE year=1999
--? Box office takings in 2004
--? which director has the most films?
