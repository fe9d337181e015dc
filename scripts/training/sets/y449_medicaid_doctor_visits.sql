-- today: 1987-01-15
-- weight: 3
CREATE TABLE recipients AS SELECT * FROM rdataset('AER/Medicaid1986');
--? Total number of visits
SELECT sum(visits) FROM recipients
--? Average visits by program
SELECT avg(visits) FROM recipients GROUP BY program
--? How many people are in AFDC?
SELECT count(*) FROM recipients WHERE program='afdc'
--? average income of married recipients
SELECT avg(income) FROM recipients WHERE married='yes'
--? How many women have 3 or more children?
SELECT count(*) FROM recipients WHERE gender='female' AND children>=3
--? Median age in SSI
SELECT median(age) FROM recipients WHERE program='ssi'
--? recipients by ethnicity
SELECT count(*) FROM recipients GROUP BY ethnicity
--? How many never saw a doctor?
SELECT count(*) FROM recipients WHERE visits=0
--? How many seniors do we cover?
SELECT count(*) FROM recipients WHERE age>=65
SELECT count(*) FROM recipients WHERE age>65
--? How many kids does the average AFDC family have?
SELECT avg(children) FROM recipients WHERE program='afdc'
--? How educated are our clients, on average?
SELECT avg(school) FROM recipients
--? How often do men go to the doctor?
SELECT avg(visits) FROM recipients WHERE gender='male'
--? What share are enrolled?
/*among*/ SELECT avg((enroll='yes')::INT) FROM recipients
--? Percent female by program
SELECT avg((gender='female')::INT) FROM recipients GROUP BY program
--? What share of all visits come from SSI?
/*among*/ SELECT sum(visits) FILTER(program='ssi')/sum(visits) FROM recipients
--? Do enrolled people have fewer visits than the rest?
/*among*/ SELECT avg(visits) FROM recipients GROUP BY enroll
--? Average income, AFDC vs SSI
/*among*/ SELECT avg(income) FROM recipients GROUP BY program
--? Is access better for women or men?
/*among*/ SELECT avg(access) FROM recipients GROUP BY gender
--? Which program has the highest average access score?
/*first*/ SELECT program FROM recipients GROUP BY 1 ORDER BY avg(access) DESC
--? What's the highest number of visits by one person?
SELECT max(visits) FROM recipients
--? Total number of visits >> by gender
SELECT sum(visits) FROM recipients GROUP BY gender
--? How many people are in AFDC? >> how many of them are married?
SELECT count(*) FROM recipients WHERE program='afdc' AND married='yes'
--? Median age in SSI >> and AFDC?
SELECT median(age) FROM recipients WHERE program='afdc'
--? What's the average cost per visit?
--? visits by county
