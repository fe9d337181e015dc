-- today: 1996-01-15
-- weight: 3
CREATE TABLE Film AS SELECT * FROM rdataset('Stat2Data/Film');
--? How many films do we have?
SELECT count(*) FROM Film
--? average rating
SELECT avg(Rating) FROM Film
--? How many movies from the 1980s?
SELECT count(*) FROM Film WHERE Year BETWEEN 1980 AND 1989
--? What year did The Miracle Worker come out?
SELECT Year FROM Film WHERE Title='The_Miracle_Worker'
--? number of films by rating
SELECT count(*) FROM Film GROUP BY Rating
--? average running time of films before 1950
SELECT avg(Time) FROM Film WHERE Year<1950
--? Average cast size
SELECT avg("Cast") FROM Film
--? films rated 3.5 or higher
SELECT Title FROM Film WHERE Rating>=3.5
SELECT count(*) FROM Film WHERE Rating>=3.5
--? How long is Autumn Sonata?
SELECT Time FROM Film WHERE Title='Autumn_Sonata'
--? what's our oldest picture
/*first*/ SELECT Title FROM Film ORDER BY Year
--? How many stars did Warning Shot get?
SELECT Rating FROM Film WHERE Title='Warning_Shot'
--? how many run over two hours
SELECT count(*) FROM Film WHERE Time>120
--? What percent of the films are good?
/*among*/ SELECT avg(Good) FROM Film
--? share of movies that are short
/*among*/ SELECT avg((Time_code='short')::INT) FROM Film
--? What share of films made after 1970 are rated below 2?
/*among*/ SELECT avg((Rating<2)::INT) FROM Film WHERE Year>1970
--? Do long films get better ratings than short ones?
/*among*/ SELECT avg(Rating) FROM Film GROUP BY Time_code
--? average length by decade
SELECT avg(Time) FROM Film GROUP BY Year//10
--? Do we have more films from the 1940s or the 1960s?
/*among*/ SELECT count(*) FROM Film WHERE Year//10 IN (194,196) GROUP BY Year//10
--? Which movie is rated highest?
/*first*/ SELECT Title FROM Film ORDER BY Rating DESC
--? 3 longest films
SELECT Title FROM Film ORDER BY Time DESC LIMIT 3
--? average rating >> only for films since 1980
SELECT avg(Rating) FROM Film WHERE Year>=1980
--? How many movies from the 1980s? >> and the 1950s?
SELECT count(*) FROM Film WHERE Year BETWEEN 1950 AND 1959
--? Which movie is rated highest? >> how long is it?
SELECT Time FROM Film WHERE Title='Sherlock_Jr.'
--? Which film made the most at the box office?
--? average rating for comedies
