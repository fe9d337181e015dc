-- today: 2009-09-01
-- offers: false
CREATE TABLE salaries AS FROM rdataset('carData/Salaries');
--? mean salary for each rank
SELECT avg(salary) FROM salaries GROUP BY rank
--? how many women are on the faculty
SELECT count(*) FROM salaries WHERE sex='Female'
--? median salary in discipline B
SELECT median(salary) FROM salaries WHERE discipline='B'
--? headcount by rank and sex
SELECT count(*) FROM salaries GROUP BY rank,sex
--? number earning over 150k
SELECT count(*) FROM salaries WHERE salary>150000
--? lowest salary of any associate professor
SELECT min(salary) FROM salaries WHERE rank='AssocProf'
--? average years of service by discipline
SELECT avg("yrs.service") FROM salaries GROUP BY discipline
--? how many full professors have less than 5 years service
SELECT count(*) FROM salaries WHERE rank='Prof' AND "yrs.service"<5
--? what's our total payroll
SELECT sum(salary) FROM salaries
--? what does an assistant prof typically make
SELECT avg(salary) FROM salaries WHERE rank='AsstProf'
SELECT median(salary) FROM salaries WHERE rank='AsstProf'
--? how many have been here 30 years or more
SELECT count(*) FROM salaries WHERE "yrs.service">=30
--? how long ago did our associate profs get their doctorates, on average
SELECT avg("yrs.since.phd") FROM salaries WHERE rank='AssocProf'
--? what would a 3% raise for everyone cost
SELECT sum(salary)*0.03 FROM salaries
--? how much does the best paid woman get
SELECT max(salary) FROM salaries WHERE sex='Female'
--? percent female at each rank
SELECT avg((sex='Female')::INT) FROM salaries GROUP BY rank
--? what share of payroll goes to full professors
/*among*/ SELECT sum(salary) FILTER (rank='Prof')/sum(salary) FROM salaries
--? what fraction make six figures
/*among*/ SELECT avg((salary>=100000)::INT) FROM salaries
--? ratio of men to women
/*among*/ SELECT count(*) FILTER (sex='Male')/count(*) FILTER (sex='Female') FROM salaries
--? is there a gender pay gap?
/*among*/ SELECT avg(salary) FROM salaries GROUP BY sex
/*among*/ SELECT median(salary) FROM salaries GROUP BY sex
--? does discipline A pay less than B
/*among*/ SELECT avg(salary) FROM salaries GROUP BY discipline
--? have the men been here longer than the women
/*among*/ SELECT avg("yrs.service") FROM salaries GROUP BY sex
--? ten biggest salaries
SELECT salary FROM salaries ORDER BY salary DESC LIMIT 10
--? which rank has the fewest people
/*first*/ SELECT rank FROM salaries GROUP BY 1 ORDER BY count(*)
--? at which rank is pay most spread out
/*first*/ SELECT rank FROM salaries GROUP BY 1 ORDER BY stddev(salary) DESC
--? average pay by length of service, 0-9, 10-19, 20-29 and 30+
SELECT avg(salary) FROM salaries GROUP BY least("yrs.service"//10,3)
--? average salary by sex >> among full professors only
SELECT avg(salary) FROM salaries WHERE rank='Prof' GROUP BY sex
--? how many assistant professors are there >> and what do they cost in total
SELECT sum(salary) FROM salaries WHERE rank='AsstProf'
--? average salary per discipline >> use the median
SELECT median(salary) FROM salaries GROUP BY discipline
--? do people who publish more get paid more
--? how much did salaries rise since last year
