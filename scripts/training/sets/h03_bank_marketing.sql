-- today: 2023-12-15
-- offers: false
CREATE TABLE _b AS SELECT i, pick(i,'j',['blue-collar','management','technician','admin.','services','retired','self-employed','entrepreneur','unemployed','student']) job, 20+floor(rnd(i,'du')**2.5*1100)::INT du, pick(i,'po',['unknown','unknown','unknown','unknown','failure','other','success']) po FROM range(1,1801) t(i);
CREATE TABLE bank AS SELECT CASE job WHEN 'retired' THEN num(i,'a',58,84) WHEN 'student' THEN num(i,'a',18,28) ELSE num(i,'a',23,62) END AS age, job, pick(i,'m',['married','single','divorced']) AS marital, pick(i,'e',['secondary','secondary','tertiary','tertiary','primary','unknown']) AS education, if(rnd(i,'df')<0.03,'yes','no') AS "default", round(rnd(i,'b')**4*9000+rnd(i,'b2')*1200-350)::INT AS balance, if(rnd(i,'h')<0.55,'yes','no') AS housing, if(rnd(i,'l')<0.16,'yes','no') AS loan, pick(i,'c',['cellular','cellular','unknown','telephone']) AS contact, num(i,'d',1,28) AS day, pick(i,'mo',['may','jul','aug','jun','nov','apr','feb','jan','oct','sep','mar']) AS month, du AS duration, 1+floor(rnd(i,'ca')**3*9)::INT AS campaign, if(po='unknown',-1,num(i,'pd',30,400)) AS pdays, if(po='unknown',0,num(i,'pv',1,6)) AS previous, po AS poutcome, if(rnd(i,'y')<0.02+du/3000+if(po='success',0.4,0)+if(job IN ('retired','student'),0.12,0),'yes','no') AS deposit FROM _b;
--? How many clients are on the campaign list?
SELECT count(*) FROM bank
--? What is the average balance by job?
SELECT avg(balance) FROM bank GROUP BY job
--? How many people opened a deposit?
SELECT count(*) FROM bank WHERE deposit='yes'
--? How many clients did we contact in May?
SELECT count(*) FROM bank WHERE month='may'
--? What is the average age of our married clients?
SELECT avg(age) FROM bank WHERE marital='married'
--? Give me the number of clients by education level.
SELECT count(*) FROM bank GROUP BY education
--? How many clients have both a housing loan and a personal loan?
SELECT count(*) FROM bank WHERE housing='yes' AND loan='yes'
--? What is the median balance of clients over 60?
SELECT median(balance) FROM bank WHERE age>60
--? How many clients are overdrawn?
SELECT count(*) FROM bank WHERE balance<0
--? How long does an average call last?
SELECT avg(duration) FROM bank
SELECT avg(duration)/60 FROM bank
--? How much money do pensioners hold with us in total?
SELECT sum(balance) FROM bank WHERE job='retired'
--? How many people did we reach on their mobile?
SELECT count(*) FROM bank WHERE contact='cellular'
--? How many clients had never been contacted before this campaign?
SELECT count(*) FROM bank WHERE previous=0
--? How many people did we call more than five times in this campaign?
SELECT count(*) FROM bank WHERE campaign>5
--? What was the conversion rate of the campaign?
/*among*/ SELECT avg((deposit='yes')::INT) FROM bank
--? What percentage of clients are in default?
/*among*/ SELECT avg(("default"='yes')::INT) FROM bank
--? What is the sign-up rate for each marital status?
SELECT avg((deposit='yes')::INT) FROM bank GROUP BY marital
--? Where the previous campaign was a success, what share took the deposit this time?
/*among*/ SELECT avg((deposit='yes')::INT) FROM bank WHERE poutcome='success'
--? Are clients with a mortgage less likely to subscribe than those without?
/*among*/ SELECT avg((deposit='yes')::INT) FROM bank GROUP BY housing
--? Were the calls longer for people who took the deposit than for people who didn't?
/*among*/ SELECT avg(duration) FROM bank GROUP BY deposit
/*among*/ SELECT avg(duration)/60 FROM bank GROUP BY deposit
--? Do single clients keep higher balances than divorced ones?
/*among*/ SELECT avg(balance) FROM bank WHERE marital IN ('single','divorced') GROUP BY marital
--? Which occupation converts best?
/*first*/ SELECT job FROM bank GROUP BY 1 ORDER BY avg((deposit='yes')::INT) DESC
--? In which month did we win the most deposits?
/*first*/ SELECT month FROM bank WHERE deposit='yes' GROUP BY 1 ORDER BY count(*) DESC
--? What are the three most common jobs among our clients?
SELECT job FROM bank GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? Show the deposit take-up rate by age in ten-year bands.
SELECT avg((deposit='yes')::INT) FROM bank GROUP BY age//10
--? How many students did we contact? >> How many of them opened a deposit?
SELECT count(*) FROM bank WHERE job='student' AND deposit='yes'
--? What is the average balance by education? >> Leave out the unknowns.
SELECT avg(balance) FROM bank WHERE education<>'unknown' GROUP BY education
--? What share of technicians have a personal loan? >> And management?
/*among*/ SELECT avg((loan='yes')::INT) FROM bank WHERE job='management'
--? Which of our agents closed the most deposits?
--? Do women subscribe more often than men?
