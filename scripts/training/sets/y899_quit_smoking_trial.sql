-- today: 2008-06-01
-- weight: 3
-- offers: false
CREATE TABLE pharmacoSmoking AS SELECT * FROM rdataset('asaur/pharmacoSmoking');
--? How many patients relapsed?
SELECT sum(relapse) FROM pharmacoSmoking
--? Average age of participants
SELECT avg(age) FROM pharmacoSmoking
--? patients by treatment group
SELECT count(*) FROM pharmacoSmoking GROUP BY grp
--? How many heavy smokers do we have?
SELECT count(*) FROM pharmacoSmoking WHERE levelSmoking='heavy'
--? average years smoking for women
SELECT avg(yearsSmoking) FROM pharmacoSmoking WHERE gender='Female'
--? median prior attempts
SELECT median(priorAttempts) FROM pharmacoSmoking
--? relapses by race
SELECT sum(relapse) FROM pharmacoSmoking GROUP BY race
--? How many work full time?
SELECT count(*) FROM pharmacoSmoking WHERE employment='ft'
--? How many stayed off cigarettes?
SELECT count(*) FROM pharmacoSmoking WHERE relapse=0
--? how long before people light up again?
SELECT avg(ttr) FROM pharmacoSmoking WHERE relapse=1
SELECT avg(ttr) FROM pharmacoSmoking
SELECT median(ttr) FROM pharmacoSmoking WHERE relapse=1
--? How many had never tried to quit before?
SELECT count(*) FROM pharmacoSmoking WHERE priorAttempts=0
--? how old is our oldest volunteer
SELECT max(age) FROM pharmacoSmoking
--? What's the relapse rate?
/*among*/ SELECT avg(relapse) FROM pharmacoSmoking
--? share of men who are heavy smokers
/*among*/ SELECT avg((levelSmoking='heavy')::INT) FROM pharmacoSmoking WHERE gender='Male'
--? quit rate on combination therapy
/*among*/ SELECT 1-avg(relapse) FROM pharmacoSmoking WHERE grp='combination'
--? Relapse rate patch only vs combination
/*among*/ SELECT avg(relapse) FROM pharmacoSmoking GROUP BY grp
--? Do women relapse more than men?
/*among*/ SELECT avg(relapse) FROM pharmacoSmoking GROUP BY gender
/*among*/ SELECT sum(relapse) FROM pharmacoSmoking GROUP BY gender
--? compare age of heavy and light smokers
/*among*/ SELECT avg(age) FROM pharmacoSmoking GROUP BY levelSmoking
--? Which employment status has the highest relapse rate?
/*first*/ SELECT employment FROM pharmacoSmoking GROUP BY employment ORDER BY avg(relapse) DESC NULLS LAST LIMIT 1
--? which patient has the most prior attempts
/*first*/ SELECT id FROM pharmacoSmoking ORDER BY priorAttempts DESC NULLS LAST LIMIT 1
--? How many patients relapsed? >> just patch only
SELECT sum(relapse) FROM pharmacoSmoking WHERE grp='patchOnly'
--? How many heavy smokers do we have? >> and light?
SELECT count(*) FROM pharmacoSmoking WHERE levelSmoking='light'
--? Average age of participants >> by gender
SELECT avg(age) FROM pharmacoSmoking GROUP BY gender
--? How many reported side effects?
--? cost per patient
