-- today: 2019-03-15
CREATE TABLE oscars AS SELECT oscar_no AS ceremony_no, oscar_yr AS oscar_year, award, trim(name) AS name, trim(movie) AS movie, age, birth_pl AS birth_place, birth_date, birth_mo AS birth_month, birth_y AS birth_year FROM rdataset('openintro/oscars');
--? who has won the most oscars
/*first*/ SELECT name FROM oscars GROUP BY 1 ORDER BY count(*) DESC
--? best actor 1995
SELECT name FROM oscars WHERE award='Best actor' AND oscar_year=1995
--? youngest best actress winner
/*first*/ SELECT name FROM oscars WHERE award='Best actress' ORDER BY age
--? average age of winners
SELECT avg(age) FROM oscars
--? Which movies did Daniel Day-Lewis win for?
SELECT movie FROM oscars WHERE name='Daniel Day-Lewis'
--? how many awards went to people born in England
SELECT count(*) FROM oscars WHERE birth_place='England'
--? top 3 birthplaces by number of wins
SELECT birth_place FROM oscars GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? how many different people have won
SELECT count(DISTINCT name) FROM oscars
--? who won for Network
SELECT name FROM oscars WHERE movie='Network'
--? where was Ingrid Bergman born
SELECT DISTINCT birth_place FROM oscars WHERE name='Ingrid Bergman'
--? wins by birth month
SELECT count(*) FROM oscars GROUP BY birth_month
--? oldest winning age per award
SELECT max(age) FROM oscars GROUP BY award
--? list best actress winners from 2010 to 2015
SELECT name FROM oscars WHERE award='Best actress' AND oscar_year BETWEEN 2010 AND 2015
--? what year did Jane Fonda first win
SELECT min(oscar_year) FROM oscars WHERE name='Jane Fonda'
--? average age, actors vs actresses
/*among*/ SELECT avg(age) FROM oscars GROUP BY award
--? what share of best actress wins were at under 30
/*among*/ SELECT avg((age<30)::INT) FROM oscars WHERE award='Best actress'
--? California or New York, which has more wins
/*among*/ SELECT count(*) FROM oscars WHERE birth_place IN ('California','New York') GROUP BY birth_place
/*first*/ SELECT birth_place FROM oscars WHERE birth_place IN ('California','New York') GROUP BY 1 ORDER BY count(*) DESC
--? average winner age by decade
SELECT avg(age) FROM oscars GROUP BY oscar_year//10
--? percent of wins by English-born performers for each award
SELECT avg((birth_place='England')::INT) FROM oscars GROUP BY award
--? mean age in the 1950s compared with the 1990s
/*among*/ SELECT avg(age) FROM oscars WHERE oscar_year//10 IN (195,199) GROUP BY oscar_year//10
--? how many people won more than once
SELECT count(*) FROM (SELECT 1 FROM oscars GROUP BY name HAVING count(*)>1)
--? which films won both awards
SELECT movie FROM oscars GROUP BY 1 HAVING count(DISTINCT award)=2
--? has Bette Davis won at least twice?
/*among*/ SELECT count(*) FROM oscars WHERE name='Bette Davis'
--? is there a correlation between ceremony year and age
/*among*/ SELECT corr(oscar_year,age) FROM oscars
--? who won best actor in 2005 >> and best actress
SELECT name FROM oscars WHERE award='Best actress' AND oscar_year=2005
--? how many wins were at age 60 or older >> by award
SELECT count(*) FROM oscars WHERE age>=60 GROUP BY award
--? median age of best actor winners >> since 2000
SELECT median(age) FROM oscars WHERE award='Best actor' AND oscar_year>=2000
--? who had the most nominations
--? best director 1994
--? wins by film genre
