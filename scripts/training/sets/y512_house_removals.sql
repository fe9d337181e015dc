-- today: 2025-08-02
-- weight: 3
CREATE TABLE removal_jobs AS SELECT 'RM'||(6000+i) AS JOB_NO,DATE '2023-08-01'+num(i,'d',0,730)::INT AS MOVE_DATE,MOVE_DATE-num(i,'b',4,60)::INT AS BOOKED_DATE,pick(i,'r',['Reading','Oxford','Swindon']) AS BRANCH,pick(i,'t',['Local','Local','Long Distance','Office']) AS MOVE_TYPE,pick(i,'s',['Google','Referral','Estate Agent','Repeat Customer','Leaflet']) AS LEAD_SOURCE,CASE WHEN MOVE_TYPE<>'Office' THEN pick(i,'e',[3,2,4,1,5]) END AS BEDROOMS,coalesce(BEDROOMS,5)*300+num(i,'v',0,300) AS VOLUME_CUFT,CASE WHEN MOVE_TYPE='Long Distance' THEN num(i,'m',80,380) ELSE num(i,'m',1,35) END AS MILES,pick(i,'c',['Danny Price','Marek Nowak','Lee Burton','Kofi Mensah','Stu Harris','Jade Ellis']) AS CREW_LEADER,2+VOLUME_CUFT//700 AS CREW_SIZE,round(3+VOLUME_CUFT/350+MILES/50+rnd(i,'h')*2,1) AS JOB_HRS,CASE WHEN rnd(i,'p')<0.35 THEN 'Y' ELSE 'N' END AS PACKING_SVC,round(180+VOLUME_CUFT*0.6+MILES*2.2+CASE WHEN PACKING_SVC='Y' THEN 280 ELSE 0 END) AS QUOTED_AMT,QUOTED_AMT+CASE WHEN rnd(i,'x')<0.2 THEN num(i,'y',30,250) ELSE 0 END AS INVOICED_AMT,round(CREW_SIZE*JOB_HRS*15.5,2) AS LABOUR_COST,round(12+MILES*0.7,2) AS FUEL_COST,CASE WHEN rnd(i,'k')<0.07 THEN num(i,'z',40,900) END AS DAMAGE_CLAIM_AMT FROM range(1700) t(i);
--? How many moves last month?
SELECT count(*) FROM removal_jobs WHERE MOVE_DATE>='2025-07-01'
--? Revenue by branch this year
SELECT sum(INVOICED_AMT) FROM removal_jobs WHERE year(MOVE_DATE)=2025 GROUP BY BRANCH
--? average quote for a 3 bedroom house
SELECT avg(QUOTED_AMT) FROM removal_jobs WHERE BEDROOMS=3
--? jobs by lead source
SELECT count(*) FROM removal_jobs GROUP BY LEAD_SOURCE
--? Total fuel cost in 2024
SELECT sum(FUEL_COST) FROM removal_jobs WHERE year(MOVE_DATE)=2024
--? How many office moves has Oxford done?
SELECT count(*) FROM removal_jobs WHERE MOVE_TYPE='Office' AND BRANCH='Oxford'
--? Average miles on long distance jobs
SELECT avg(MILES) FROM removal_jobs WHERE MOVE_TYPE='Long Distance'
--? Whose team breaks the most stuff?
/*first*/ SELECT CREW_LEADER FROM removal_jobs GROUP BY 1 ORDER BY sum(DAMAGE_CLAIM_AMT) DESC
/*first*/ SELECT CREW_LEADER FROM removal_jobs GROUP BY 1 ORDER BY count(DAMAGE_CLAIM_AMT) DESC
--? what did we pay in wages last month
SELECT sum(LABOUR_COST) FROM removal_jobs WHERE MOVE_DATE>='2025-07-01'
--? How far ahead do people book?
SELECT avg(MOVE_DATE-BOOKED_DATE) FROM removal_jobs
--? How long does a local move take?
SELECT avg(JOB_HRS) FROM removal_jobs WHERE MOVE_TYPE='Local'
--? how much business comes from word of mouth
SELECT sum(INVOICED_AMT) FROM removal_jobs WHERE LEAD_SOURCE='Referral'
SELECT count(*) FROM removal_jobs WHERE LEAD_SOURCE='Referral'
/*among*/ SELECT sum(INVOICED_AMT) FILTER(LEAD_SOURCE='Referral')/sum(INVOICED_AMT) FROM removal_jobs
/*among*/ SELECT avg((LEAD_SOURCE='Referral')::INT) FROM removal_jobs
--? What percent of jobs include packing?
/*among*/ SELECT avg((PACKING_SVC='Y')::INT) FROM removal_jobs
--? share of moves with a damage claim
/*among*/ SELECT count(DAMAGE_CLAIM_AMT)/count(*) FROM removal_jobs
--? Labour as a percent of revenue by branch
SELECT sum(LABOUR_COST)/sum(INVOICED_AMT) FROM removal_jobs GROUP BY BRANCH
--? moves per month this year
SELECT count(*) FROM removal_jobs WHERE year(MOVE_DATE)=2025 GROUP BY month(MOVE_DATE)
--? Quoted vs invoiced in 2024
/*among*/ SELECT sum(QUOTED_AMT),sum(INVOICED_AMT) FROM removal_jobs WHERE year(MOVE_DATE)=2024
--? Was July revenue up on last July?
/*among*/ SELECT sum(INVOICED_AMT) FROM removal_jobs WHERE month(MOVE_DATE)=7 GROUP BY year(MOVE_DATE)
--? Top 3 crew leaders by revenue
SELECT CREW_LEADER,sum(INVOICED_AMT) FROM removal_jobs GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? Which move type has the highest average invoice?
/*first*/ SELECT MOVE_TYPE FROM removal_jobs GROUP BY 1 ORDER BY avg(INVOICED_AMT) DESC
--? average quote for a 3 bedroom house >> and 4 bedrooms?
SELECT avg(QUOTED_AMT) FROM removal_jobs WHERE BEDROOMS=4
--? jobs by lead source >> Swindon only
SELECT count(*) FROM removal_jobs WHERE BRANCH='Swindon' GROUP BY LEAD_SOURCE
--? Total fuel cost in 2024 >> by quarter
SELECT sum(FUEL_COST) FROM removal_jobs WHERE year(MOVE_DATE)=2024 GROUP BY quarter(MOVE_DATE)
--? How many quotes did we lose?
--? Which van did the most miles?
