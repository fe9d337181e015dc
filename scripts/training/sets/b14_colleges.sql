-- today: 1996-01-15
-- offers: false
CREATE TABLE colleges AS FROM rdataset('ISLR/College');
--? how many private colleges are there
SELECT count(*) FROM colleges WHERE Private='Yes'
--? total applications
SELECT sum(Apps) FROM colleges
--? average out of state tuition
SELECT avg(Outstate) FROM colleges
--? median room and board at public schools
SELECT median("Room.Board") FROM colleges WHERE Private='No'
--? number of colleges with a graduation rate below 50
SELECT count(*) FROM colleges WHERE "Grad.Rate"<50
--? full time undergrads, totals by private/public
SELECT sum("F.Undergrad") FROM colleges GROUP BY Private
--? avg student faculty ratio at privates
SELECT avg("S.F.Ratio") FROM colleges WHERE Private='Yes'
--? how many schools got over 10,000 applications
SELECT count(*) FROM colleges WHERE Apps>10000
--? how many applications were turned down overall
SELECT sum(Apps-Accept) FROM colleges
--? what do textbooks set a student back, typically
SELECT avg(Books) FROM colleges
SELECT median(Books) FROM colleges
--? how many freshmen started at state schools
SELECT sum(Enroll) FROM colleges WHERE Private='No'
--? average yearly bill for tuition, housing and books together
SELECT avg(Outstate+"Room.Board"+Books) FROM colleges
--? how many colleges let in fewer than half their applicants
SELECT count(*) FROM colleges WHERE Accept/Apps<0.5
--? how many places have more part timers than full timers
SELECT count(*) FROM colleges WHERE "P.Undergrad">"F.Undergrad"
--? overall acceptance rate
/*among*/ SELECT sum(Accept)/sum(Apps) FROM colleges
/*among*/ SELECT avg(Accept/Apps) FROM colleges
--? what % of admitted students actually enroll
/*among*/ SELECT sum(Enroll)/sum(Accept) FROM colleges
/*among*/ SELECT avg(Enroll/Accept) FROM colleges
--? share of all undergrads who are part time
/*among*/ SELECT sum("P.Undergrad")/sum("P.Undergrad"+"F.Undergrad") FROM colleges
--? what proportion of private colleges charge more than 15k tuition
/*among*/ SELECT avg((Outstate>15000)::INT) FROM colleges WHERE Private='Yes'
--? do private colleges graduate more of their students than public ones
/*among*/ SELECT avg("Grad.Rate") FROM colleges GROUP BY Private
--? spending per student, public vs private
/*among*/ SELECT avg(Expend) FROM colleges GROUP BY Private
--? are alumni more likely to donate where the student/faculty ratio is under 10 than elsewhere
/*among*/ SELECT avg("perc.alumni") FROM colleges GROUP BY "S.F.Ratio"<10
--? top 5 application counts
SELECT Apps FROM colleges ORDER BY Apps DESC LIMIT 5
--? what's the grad rate at the school with the highest tuition
/*first*/ SELECT "Grad.Rate" FROM colleges ORDER BY Outstate DESC
--? lowest acceptance rate of any college
/*among*/ SELECT min(Accept/Apps) FROM colleges
--? average graduation rate by tuition in 5000 dollar bands
SELECT avg("Grad.Rate") FROM colleges GROUP BY Outstate//5000
--? average % of faculty with a phd >> public only
SELECT avg(PhD) FROM colleges WHERE Private='No'
--? how many colleges spend over 20000 per student >> what do they charge for tuition on average
SELECT avg(Outstate) FROM colleges WHERE Expend>20000
--? average book costs, private vs public >> same for personal spending
/*among*/ SELECT avg(Personal) FROM colleges GROUP BY Private
--? average SAT score at private schools
--? which state has the most colleges
