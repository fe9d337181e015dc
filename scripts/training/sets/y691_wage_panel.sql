-- today: 1983-01-20
-- weight: 3
CREATE TABLE psid_earnings AS FROM rdataset('AER/PSID7682');
--? How many workers are we tracking?
SELECT count(DISTINCT id) FROM psid_earnings
--? Average wage in 1982
SELECT avg(wage) FROM psid_earnings WHERE year=1982
--? average weeks worked by occupation
SELECT avg(weeks) FROM psid_earnings GROUP BY occupation
--? How many union members last year?
SELECT count(*) FROM psid_earnings WHERE year=1982 AND ("union"='yes')
--? Average pay for women in 1980
SELECT avg(wage) FROM psid_earnings WHERE gender='female' AND year=1980
--? average years of education by gender
SELECT avg(education) FROM psid_earnings GROUP BY gender
SELECT avg(education) FROM psid_earnings WHERE year=1982 GROUP BY gender
--? How many married people in 1976?
SELECT count(*) FROM psid_earnings WHERE married='yes' AND year=1976
--? highest wage in 1981
SELECT max(wage) FROM psid_earnings WHERE year=1981
/*first*/ SELECT id, wage FROM psid_earnings WHERE year=1981 ORDER BY wage DESC
--? What do blue collar folks make on average?
SELECT avg(wage) FROM psid_earnings WHERE occupation='blue'
SELECT avg(wage) FROM psid_earnings WHERE year=1982 AND occupation='blue'
--? How much schooling does the average person have?
SELECT avg(education) FROM psid_earnings
--? Who was our top earner in 1982?
/*first*/ SELECT id FROM psid_earnings WHERE year=1982 ORDER BY wage DESC
--? how many lived in a metro area in 1982
SELECT count(*) FROM psid_earnings WHERE year=1982 AND smsa='yes'
--? What share of workers were unionized in 1982?
/*among*/ SELECT avg((("union"='yes'))::INT) FROM psid_earnings WHERE year=1982
--? percent of workers who are women
/*among*/ SELECT avg((gender='female')::INT) FROM psid_earnings
--? What share earned over 1000 in 1982?
/*among*/ SELECT avg((wage>1000)::INT) FROM psid_earnings WHERE year=1982
--? Average wage trend by year
SELECT avg(wage) FROM psid_earnings GROUP BY year
--? Do union workers earn more than non-union?
/*among*/ SELECT (SELECT avg(wage) FROM psid_earnings WHERE ("union"='yes')), (SELECT avg(wage) FROM psid_earnings WHERE NOT ("union"='yes'))
/*among*/ SELECT (SELECT avg(wage) FROM psid_earnings WHERE ("union"='yes'))-(SELECT avg(wage) FROM psid_earnings WHERE NOT ("union"='yes'))
--? How much did average pay grow from 1976 to 1982?
/*among*/ SELECT (SELECT avg(wage) FROM psid_earnings WHERE year=1982), (SELECT avg(wage) FROM psid_earnings WHERE year=1976)
/*among*/ SELECT (SELECT avg(wage) FROM psid_earnings WHERE year=1982)-(SELECT avg(wage) FROM psid_earnings WHERE year=1976)
/*among*/ SELECT (SELECT avg(wage) FROM psid_earnings WHERE year=1982)/(SELECT avg(wage) FROM psid_earnings WHERE year=1976)-1
--? Which year had the highest average weeks worked?
/*first*/ SELECT year FROM psid_earnings GROUP BY 1 ORDER BY avg(weeks) DESC
--? top 3 workers by average wage
SELECT id FROM psid_earnings GROUP BY 1 ORDER BY avg(wage) DESC LIMIT 3
--? Average wage in 1982 >> men vs women
SELECT avg(wage) FROM psid_earnings WHERE year=1982 GROUP BY gender
/*among*/ SELECT (SELECT avg(wage) FROM psid_earnings WHERE year=1982 AND gender='male'), (SELECT avg(wage) FROM psid_earnings WHERE year=1982 AND gender='female')
/*among*/ SELECT (SELECT avg(wage) FROM psid_earnings WHERE year=1982 AND gender='male')-(SELECT avg(wage) FROM psid_earnings WHERE year=1982 AND gender='female')
--? How many union members last year? >> and in 1977?
SELECT count(*) FROM psid_earnings WHERE year=1977 AND ("union"='yes')
--? Average pay for women in 1980 >> only in the south
SELECT avg(wage) FROM psid_earnings WHERE gender='female' AND year=1980 AND south='yes'
--? Average wage by state
--? How much overtime did people work in 1982?
