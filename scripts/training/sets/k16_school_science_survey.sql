-- today: 2000-03-01
-- offers: false
CREATE TABLE survey AS SELECT State, PrivPub, school, "class", sex, "like" FROM (SELECT * FROM rdataset('DAAG/science')) t(State,PrivPub,school,"class",sex,"like",combined);
--? how many pupils answered
SELECT count(*) FROM survey
--? average like score
SELECT avg("like") FROM survey
--? responses by state
SELECT count(*) FROM survey GROUP BY State
--? how many schools took part
SELECT count(DISTINCT school) FROM survey
--? average score at school 12
SELECT avg("like") FROM survey WHERE school=12
--? how many pupils are in private schools
SELECT count(*) FROM survey WHERE PrivPub='private'
--? is school 7 public or private
SELECT DISTINCT PrivPub FROM survey WHERE school=7
--? average score for each school
SELECT avg("like") FROM survey GROUP BY school
--? how many girls
SELECT count(*) FROM survey WHERE sex='f'
--? how many gave the top mark
SELECT count(*) FROM survey WHERE "like"=(SELECT max("like") FROM survey)
--? which school is keenest
/*first*/ SELECT school FROM survey GROUP BY 1 ORDER BY avg("like") DESC
--? how many left their sex blank
SELECT count(*) FROM survey WHERE sex IS NULL
--? how many government schools are in it
SELECT count(DISTINCT school) FROM survey WHERE PrivPub='public'
--? what score do kids give most often
/*first*/ SELECT "like" FROM survey GROUP BY 1 ORDER BY count(*) DESC
--? what percent scored 6 or more
/*among*/ SELECT avg(("like">=6)::INT) FROM survey
--? share of responses from NSW
/*among*/ SELECT avg((State='NSW')::INT) FROM survey
--? on average how many pupils per school
/*among*/ SELECT count(*)/count(DISTINCT school) FROM survey
--? what % of private school pupils are boys
/*among*/ SELECT avg((sex='m')::INT) FROM survey WHERE PrivPub='private'
/*among*/ SELECT count(*) FILTER (sex='m')/count(*) FROM survey WHERE PrivPub='private'
--? do boys like it more than girls
/*among*/ SELECT avg("like") FROM survey WHERE sex IS NOT NULL GROUP BY sex
--? private vs public scores
/*among*/ SELECT avg("like") FROM survey GROUP BY PrivPub
--? does school 3 score higher than school 20
/*among*/ SELECT avg("like") FROM survey WHERE school IN (3,20) GROUP BY school
--? bottom 5 schools by score
SELECT school FROM survey GROUP BY 1 ORDER BY avg("like") LIMIT 5
--? which school sent in the most responses
/*first*/ SELECT school FROM survey GROUP BY 1 ORDER BY count(*) DESC
--? best scoring private school
/*first*/ SELECT school FROM survey WHERE PrivPub='private' GROUP BY 1 ORDER BY avg("like") DESC
--? how many pupils gave each score
SELECT count(*) FROM survey GROUP BY "like"
--? average score in the ACT >> and NSW
SELECT avg("like") FROM survey WHERE State='NSW'
--? how many scored 2 or less >> how many of those are boys
SELECT count(*) FROM survey WHERE "like"<=2 AND sex='m'
--? average score by school type >> girls only
SELECT avg("like") FROM survey WHERE sex='f' GROUP BY PrivPub
--? do older pupils score it lower
--? which teacher gets the best scores
