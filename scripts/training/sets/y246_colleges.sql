-- today: 1995-10-01
-- weight: 3
CREATE TABLE us_colleges AS SELECT * FROM rdataset('ISLR/College');
--? How many private colleges are on our list?
SELECT count(*) FROM us_colleges WHERE Private='Yes'
--? total applications
SELECT sum(Apps) FROM us_colleges
--? Average out-of-state tuition at private schools
SELECT avg(Outstate) FROM us_colleges WHERE Private='Yes'
--? What's the average graduation rate?
SELECT avg("Grad.Rate") FROM us_colleges
SELECT avg("Grad.Rate")/100 FROM us_colleges
--? how many colleges got more than 10,000 applications
SELECT count(*) FROM us_colleges WHERE Apps>10000
--? median room and board
SELECT median("Room.Board") FROM us_colleges
--? Total full-time undergrads at public colleges
SELECT sum("F.Undergrad") FROM us_colleges WHERE Private='No'
--? How many offers went out?
SELECT sum(Accept) FROM us_colleges
--? what does it cost to live and eat on campus
SELECT avg("Room.Board") FROM us_colleges
SELECT median("Room.Board") FROM us_colleges
--? How many freshmen did state schools take in?
SELECT sum(Enroll) FROM us_colleges WHERE Private='No'
--? how many students per teacher, typically?
SELECT avg("S.F.Ratio") FROM us_colleges
SELECT median("S.F.Ratio") FROM us_colleges
--? How many applicants were rejected?
SELECT sum(Apps-Accept) FROM us_colleges
--? What's the overall acceptance rate?
/*among*/ SELECT sum(Accept)/sum(Apps) FROM us_colleges
/*among*/ SELECT avg(Accept/Apps) FROM us_colleges
--? what percent of accepted students enroll
/*among*/ SELECT sum(Enroll)/sum(Accept) FROM us_colleges
/*among*/ SELECT avg(Enroll/Accept) FROM us_colleges
--? Share of all applications that go to private colleges
/*among*/ SELECT sum(Apps) FILTER (Private='Yes')/sum(Apps) FROM us_colleges
--? Do private colleges have better graduation rates than public?
/*among*/ SELECT avg("Grad.Rate") FROM us_colleges GROUP BY Private
/*among*/ SELECT avg("Grad.Rate")/100 FROM us_colleges GROUP BY Private
--? average book costs private vs public
/*among*/ SELECT avg(Books) FROM us_colleges GROUP BY Private
--? full-time vs part-time undergrads
/*among*/ SELECT sum("F.Undergrad"),sum("P.Undergrad") FROM us_colleges
/*among*/ SELECT avg("F.Undergrad"),avg("P.Undergrad") FROM us_colleges
--? What's the highest out-of-state tuition?
/*first*/ SELECT Outstate FROM us_colleges ORDER BY 1 DESC
--? top 5 application counts
SELECT Apps FROM us_colleges ORDER BY 1 DESC LIMIT 5
--? total applications >> private only
SELECT sum(Apps) FROM us_colleges WHERE Private='Yes'
--? Average out-of-state tuition at private schools >> and public ones?
SELECT avg(Outstate) FROM us_colleges WHERE Private='No'
--? how many colleges got more than 10,000 applications >> how many of those are private
SELECT count(*) FROM us_colleges WHERE Apps>10000 AND Private='Yes'
--? What's the average SAT score?
--? How many colleges are in California?
