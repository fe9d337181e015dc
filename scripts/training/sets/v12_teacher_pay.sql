-- today: 2011-07-05
CREATE TABLE teachers AS FROM rdataset('openintro/teacher');
--? How many teachers do we have?
SELECT count(*) FROM teachers
--? average base salary
SELECT avg(base) FROM teachers
--? Total FICA
SELECT sum(fica) FROM teachers
--? retirement cost by degree
SELECT sum(retirement) FROM teachers GROUP BY degree
--? How many teachers have more than 20 years?
SELECT count(*) FROM teachers WHERE years>20
--? median base pay for BA teachers
SELECT median(base) FROM teachers WHERE degree='BA'
--? total FTE
SELECT sum(fte) FROM teachers
--? What do we put into pensions?
SELECT sum(retirement) FROM teachers
--? how many part-timers
SELECT count(*) FROM teachers WHERE fte<1
--? How experienced are our staff on average?
SELECT avg(years) FROM teachers
--? what's the all-in cost of our staff
SELECT sum(total) FROM teachers
--? how many have a master's
SELECT count(*) FROM teachers WHERE degree='MA'
--? What share of teachers have a BA?
/*among*/ SELECT avg((degree='BA')::INT) FROM teachers
--? retirement as a percent of base
/*among*/ SELECT sum(retirement)/sum(base) FROM teachers
/*among*/ SELECT avg(retirement/base) FROM teachers
--? what percentage have a base above 60k
/*among*/ SELECT avg((base>60000)::INT) FROM teachers
--? Do MA teachers earn more than BA teachers?
/*among*/ SELECT avg(base) FROM teachers GROUP BY degree
/*among*/ SELECT avg(total) FROM teachers GROUP BY degree
--? average years of service, BA vs MA
/*among*/ SELECT avg(years) FROM teachers GROUP BY degree
--? average base for under 10 years versus 10 or more
/*among*/ SELECT avg(base) FROM teachers WHERE years IS NOT NULL GROUP BY years<10
--? Which teacher has the lowest base?
/*first*/ SELECT id FROM teachers ORDER BY base
--? which degree group costs us most in total
/*first*/ SELECT degree FROM teachers GROUP BY 1 ORDER BY sum(total) DESC
--? average base salary >> full-time only
SELECT avg(base) FROM teachers WHERE fte=1
--? How many teachers have more than 20 years? >> by degree
SELECT count(*) FROM teachers WHERE years>20 GROUP BY degree
--? median base pay for BA teachers >> and MA?
SELECT median(base) FROM teachers WHERE degree='MA'
--? average salary by school
--? What do we spend on health insurance?
