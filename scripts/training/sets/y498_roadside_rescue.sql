-- today: 2025-04-02
-- weight: 3
CREATE TABLE faultCodes AS FROM (VALUES ('F10','Flat battery','Electrical'),('F11','Alternator','Electrical'),('F20','Puncture','Wheels'),('F30','Overheating','Mechanical'),('F31','Clutch','Mechanical'),('F40','Locked out','Driver error'),('F41','Wrong fuel','Driver error')) t(faultCode,faultDescription,faultGroup);
CREATE TABLE patrols AS FROM (VALUES ('K21','Dean Foster','Kent'),('K22','Amy Clarke','Kent'),('S31','Raj Patel','Surrey'),('S32','Mick Doyle','Surrey'),('E41','Karen Webb','Essex'),('E42','Sam Okoro','Essex')) t(callSign,patrolName,area);
CREATE TABLE outcomes AS FROM (VALUES ('FX','Fixed at roadside'),('TW','Towed to garage'),('CX','Cancelled by member')) t(outcomeCode,outcome);
CREATE TABLE callouts AS SELECT 'J'||(400000+i) AS jobRef,TIMESTAMP '2024-01-01'+to_minutes(num(i,'d',0,656600)) AS loggedAt,pick(i,'p',['K21','S31','E41','K22','S32','E42']) AS callSign,pick(i,'f',['F10','F20','F30','F11','F40','F31','F41']) AS faultCode,pick(i,'m',['Ford','Vauxhall','Volkswagen','BMW','Toyota','Kia']) AS vehicleMake,pick(i,'l',['Home','Local road','Car park','Motorway']) AS locationType,CASE WHEN rnd(i,'c')<0.05 THEN 'CX' WHEN rnd(i,'o')<CASE WHEN faultCode IN ('F30','F31','F41') THEN 0.6 ELSE 0.1 END THEN 'TW' ELSE 'FX' END AS outcomeCode,CASE WHEN outcomeCode<>'CX' THEN num(i,'r',12,80)+CASE WHEN callSign='S32' THEN 12 ELSE 0 END END AS responseMins,CASE WHEN outcomeCode='TW' THEN num(i,'t',2,60) END AS towMiles,round(CASE WHEN outcomeCode='CX' THEN 15 ELSE 45+rnd(i,'j')*50+coalesce(towMiles,0)*2.1 END,2) AS jobCost,responseMins<=60 AS slaMet,CASE WHEN outcomeCode<>'CX' AND rnd(i,'s')<0.5 THEN pick(i,'z',[5,4,3,2,1]) END AS memberRating FROM range(2700) t(i);
--? How many callouts last month?
SELECT count(*) FROM callouts WHERE loggedAt>='2025-03-01'
SELECT count(*) FROM callouts WHERE loggedAt>='2025-03-01' AND outcomeCode<>'CX'
--? Average response time by area
SELECT avg(responseMins) FROM callouts JOIN patrols USING(callSign) GROUP BY area
--? total job cost in 2024
SELECT sum(jobCost) FROM callouts WHERE year(loggedAt)=2024
--? How many punctures this year?
SELECT count(*) FROM callouts WHERE faultCode='F20' AND year(loggedAt)=2025
--? callouts by outcome
SELECT count(*) FROM callouts GROUP BY outcomeCode
--? Average rating for Amy Clarke
SELECT avg(memberRating) FROM callouts WHERE callSign='K22'
--? motorway jobs in Kent
SELECT count(*) FROM callouts JOIN patrols USING(callSign) WHERE area='Kent' AND locationType='Motorway'
--? How long are people left waiting?
SELECT avg(responseMins) FROM callouts
--? Why do people call us most?
/*first*/ SELECT faultDescription FROM callouts JOIN faultCodes USING(faultCode) GROUP BY 1 ORDER BY count(*) DESC
--? who's slowest to get there
/*first*/ SELECT patrolName FROM callouts JOIN patrols USING(callSign) GROUP BY 1 ORDER BY avg(responseMins) DESC
--? How many misfuels have we had?
SELECT count(*) FROM callouts WHERE faultCode='F41'
--? which brand of car breaks down most?
/*first*/ SELECT vehicleMake FROM callouts GROUP BY 1 ORDER BY count(*) DESC
--? What's our roadside fix rate?
/*among*/ SELECT avg((outcomeCode='FX')::INT) FROM callouts
/*among*/ SELECT avg((outcomeCode='FX')::INT) FROM callouts WHERE outcomeCode<>'CX'
--? What percent of jobs met the SLA?
/*among*/ SELECT avg(slaMet::INT) FROM callouts
/*among*/ SELECT count(*) FILTER(slaMet)/count(*) FROM callouts
--? share of callouts that are electrical
/*among*/ SELECT avg((faultGroup='Electrical')::INT) FROM callouts JOIN faultCodes USING(faultCode)
--? Flat batteries by month in 2024
SELECT count(*) FROM callouts WHERE faultCode='F10' AND year(loggedAt)=2024 GROUP BY month(loggedAt)
--? Is Kent faster than Surrey?
/*among*/ SELECT avg(responseMins) FROM callouts JOIN patrols USING(callSign) WHERE area<>'Essex' GROUP BY area
--? job costs Q1 2025 vs Q1 2024
/*among*/ SELECT sum(jobCost) FROM callouts WHERE quarter(loggedAt)=1 GROUP BY year(loggedAt)
--? Top 3 patrols by number of jobs
SELECT patrolName,count(*) FROM callouts JOIN patrols USING(callSign) GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? Which fault has the highest average cost?
/*first*/ SELECT faultDescription FROM callouts JOIN faultCodes USING(faultCode) GROUP BY 1 ORDER BY avg(jobCost) DESC
--? How many punctures this year? >> and flat batteries?
SELECT count(*) FROM callouts WHERE faultCode='F10' AND year(loggedAt)=2025
--? total job cost in 2024 >> by area
SELECT sum(jobCost) FROM callouts JOIN patrols USING(callSign) WHERE year(loggedAt)=2024 GROUP BY area
--? Average response time by area >> last month only
SELECT avg(responseMins) FROM callouts JOIN patrols USING(callSign) WHERE loggedAt>='2025-03-01' GROUP BY area
--? How many members renewed this year?
--? callouts by age of car
