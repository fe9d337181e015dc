-- today: 1986-01-15
-- offers: false
CREATE TABLE workers AS FROM rdataset('mosaicData/CPS85');
--? average wage
SELECT avg(wage) FROM workers
--? headcount by sector
SELECT count(*) FROM workers GROUP BY sector
--? median wage for clerical workers
SELECT median(wage) FROM workers WHERE sector='clerical'
--? how many union members
SELECT count(*) FROM workers WHERE "union"='Union'
--? number of married women
SELECT count(*) FROM workers WHERE married='Married' AND sex='F'
--? average years of experience in each sector
SELECT avg(exper) FROM workers GROUP BY sector
--? how many are over 50
SELECT count(*) FROM workers WHERE age>50
--? highest wage in sales
SELECT max(wage) FROM workers WHERE sector='sales'
--? what do managers make an hour
SELECT avg(wage) FROM workers WHERE sector='manag'
SELECT median(wage) FROM workers WHERE sector='manag'
--? which line of work pays worst
/*first*/ SELECT sector FROM workers GROUP BY 1 ORDER BY avg(wage)
--? how many people earn less than 5 bucks
SELECT count(*) FROM workers WHERE wage<5
--? how much schooling do construction workers have on average
SELECT avg(educ) FROM workers WHERE sector='const'
--? how old is the youngest person
SELECT min(age) FROM workers
--? how many live down south
SELECT count(*) FROM workers WHERE south='S'
--? percent female
/*among*/ SELECT avg((sex='F')::INT) FROM workers
--? unionization rate in manufacturing
/*among*/ SELECT avg(("union"='Union')::INT) FROM workers WHERE sector='manuf'
--? what share of men make over $10
/*among*/ SELECT avg((wage>10)::INT) FROM workers WHERE sex='M'
--? women's average pay as a fraction of men's
/*among*/ SELECT avg(wage) FILTER (sex='F')/avg(wage) FILTER (sex='M') FROM workers
--? do union workers earn more than non union
/*among*/ SELECT avg(wage) FROM workers GROUP BY "union"
--? men vs women pay among professionals
/*among*/ SELECT avg(wage) FROM workers WHERE sector='prof' GROUP BY sex
--? are married people older than singles
/*among*/ SELECT avg(age) FROM workers GROUP BY married
--? 3 best paid sectors
SELECT sector FROM workers GROUP BY 1 ORDER BY avg(wage) DESC LIMIT 3
--? which sector has the highest proportion of women
/*first*/ SELECT sector FROM workers GROUP BY 1 ORDER BY avg((sex='F')::INT) DESC
--? most educated sector
/*first*/ SELECT sector FROM workers GROUP BY 1 ORDER BY avg(educ) DESC
--? avg wage by age group: under 30, 30 to 44, 45+
SELECT avg(wage) FROM workers GROUP BY CASE WHEN age<30 THEN 1 WHEN age<45 THEN 2 ELSE 3 END
--? average wage in the south >> and everywhere else?
SELECT avg(wage) FROM workers WHERE south='NS'
--? how many have 16+ years of education >> what do they earn on average
SELECT avg(wage) FROM workers WHERE educ>=16
--? average wage by sector >> women only
SELECT avg(wage) FROM workers WHERE sex='F' GROUP BY sector
--? average hours worked per week
--? do people with kids earn less
