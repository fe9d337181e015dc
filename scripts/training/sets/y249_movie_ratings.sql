-- today: 2016-10-18
-- weight: 3
CREATE TABLE movie_ratings AS SELECT * FROM rdataset('dslabs/movielens') WHERE timestamp>=1388534400;
--? How many ratings do we have?
SELECT count(*) FROM movie_ratings
--? average rating for Inception
SELECT avg(rating) FROM movie_ratings WHERE title='Inception'
--? How many different users rated something?
SELECT count(DISTINCT userId) FROM movie_ratings
--? number of ratings last month
SELECT count(*) FROM movie_ratings WHERE year(epoch_ms(timestamp*1000))=2016 AND month(epoch_ms(timestamp*1000))=9
--? Average rating of movies released in 1994
SELECT avg(rating) FROM movie_ratings WHERE year=1994
--? how many ratings did user 15 give
SELECT count(*) FROM movie_ratings WHERE userId=15
--? How many movies have been rated?
SELECT count(DISTINCT movieId) FROM movie_ratings
SELECT count(DISTINCT title) FROM movie_ratings
--? Who's our most active member?
/*first*/ SELECT userId FROM movie_ratings GROUP BY 1 ORDER BY count(*) DESC
--? how do scary films score?
SELECT avg(rating) FROM movie_ratings WHERE genres LIKE '%Horror%'
--? How many times did people give full marks?
SELECT count(*) FROM movie_ratings WHERE rating=5
--? what do people think of Forrest Gump
SELECT avg(rating) FROM movie_ratings WHERE title='Forrest Gump'
SELECT count(*) FROM movie_ratings WHERE title='Forrest Gump' GROUP BY rating
--? What's the oldest film we carry?
/*first*/ SELECT title FROM movie_ratings WHERE year IS NOT NULL ORDER BY year
--? What share of ratings are 4 or above?
/*among*/ SELECT avg((rating>=4)::INT) FROM movie_ratings
--? ratings per user on average
/*among*/ SELECT count(*)/count(DISTINCT userId) FROM movie_ratings
--? What percent of ratings are for comedies?
/*among*/ SELECT avg((genres LIKE '%Comedy%')::INT) FROM movie_ratings
--? Is Interstellar rated higher than Inception?
/*among*/ SELECT avg(rating) FROM movie_ratings WHERE title IN ('Interstellar','Inception') GROUP BY title
--? ratings submitted per month this year
SELECT count(*) FROM movie_ratings WHERE year(epoch_ms(timestamp*1000))=2016 GROUP BY month(epoch_ms(timestamp*1000))
--? average rating action vs drama
/*among*/ SELECT avg(rating) FILTER (genres LIKE '%Action%'),avg(rating) FILTER (genres LIKE '%Drama%') FROM movie_ratings
--? Which movie has the most ratings?
/*first*/ SELECT title FROM movie_ratings GROUP BY 1 ORDER BY count(*) DESC
--? top 5 users by number of ratings
SELECT userId FROM movie_ratings GROUP BY 1 ORDER BY count(*) DESC LIMIT 5
--? average rating for Inception >> and Fight Club?
SELECT avg(rating) FROM movie_ratings WHERE title='Fight Club'
--? how many ratings did user 15 give >> what was their average?
SELECT avg(rating) FROM movie_ratings WHERE userId=15
--? How many ratings do we have? >> split by star rating
SELECT count(*) FROM movie_ratings GROUP BY rating
--? Which director gets the best ratings?
--? total hours watched last month
