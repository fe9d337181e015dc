-- today: 2025-08-04
-- weight: 3
-- offers: false
CREATE TABLE tickets AS SELECT 'WO'||(1000+i) WO_NUM, DATE '2024-02-01'+num(i,'d',0,546)::INT DATE_IN, if(DATE_IN>'2025-07-17',pick(i,'s',['In Progress','Waiting Parts']),'Collected') WO_STATUS, if(WO_STATUS='Collected',num(i,'t',0,12),NULL) TAT_DAYS, DATE_IN+TAT_DAYS::INT DATE_OUT, pick(i,'m',['Trek','Giant','Raleigh','Brompton','Cube']) MAKE, pick(i,'b',['Hybrid','Road','MTB','E-Bike']) BIKE_TYPE, pick(i,'w',['Puncture','Full Service','Brakes','Gears','Wheel True']) WORK_DESC, pick(i,'h',['Zoe','Finn','Arjun']) TECH, num(i,'n',2,16)*10 BENCH_MINS, BENCH_MINS*.7 LAB_AMT, num(i,'p',2,60) PARTS_COST, PARTS_COST*1.5 PARTS_AMT, LAB_AMT+PARTS_AMT TOT_AMT, if(rnd(i,'r')<.06,'Y','N') REWORK FROM range(1400) t(i);
--? How many repairs came in last month?
SELECT count(*) FROM tickets WHERE DATE_IN>='2025-07-01'
--? total labour charged in 2024
SELECT sum(LAB_AMT) FROM tickets WHERE year(DATE_IN)=2024
SELECT sum(LAB_AMT) FROM tickets WHERE year(DATE_OUT)=2024
--? jobs by mechanic
SELECT count(*) FROM tickets GROUP BY TECH
--? Average bill for a full service
SELECT avg(TOT_AMT) FROM tickets WHERE WORK_DESC='Full Service'
--? how many are waiting for parts
SELECT count(*) FROM tickets WHERE WO_STATUS='Waiting Parts'
--? What have parts cost us?
SELECT sum(PARTS_COST) FROM tickets
--? punctures on road bikes
SELECT count(*) FROM tickets WHERE WORK_DESC='Puncture' AND BIKE_TYPE='Road'
--? Revenue by bike type
SELECT sum(TOT_AMT) FROM tickets GROUP BY BIKE_TYPE
--? How long do customers wait for their bike?
SELECT avg(TAT_DAYS) FROM tickets
--? how many jobs had to be done again
SELECT count(*) FROM tickets WHERE REWORK='Y'
--? Which brand do we see most?
/*first*/ SELECT MAKE FROM tickets GROUP BY 1 ORDER BY count(*) DESC
--? how many mountain bikes have we worked on
SELECT count(*) FROM tickets WHERE BIKE_TYPE='MTB'
--? rework rate by mechanic
SELECT avg((REWORK='Y')::INT) FROM tickets GROUP BY TECH
--? What share of jobs are e-bikes?
/*among*/ SELECT avg((BIKE_TYPE='E-Bike')::INT) FROM tickets
--? labour as a percent of total billed
/*among*/ SELECT sum(LAB_AMT)/sum(TOT_AMT) FROM tickets
--? jobs in per month this year
SELECT count(*) FROM tickets WHERE year(DATE_IN)=2025 GROUP BY month(DATE_IN)
--? average bench time Zoe vs Finn
/*among*/ SELECT avg(BENCH_MINS) FROM tickets WHERE TECH<>'Arjun' GROUP BY TECH
--? Is the average bill higher for Trek than Giant?
/*among*/ SELECT avg(TOT_AMT) FROM tickets WHERE MAKE IN('Trek','Giant') GROUP BY MAKE
--? top 3 repair types by revenue
SELECT WORK_DESC FROM tickets GROUP BY 1 ORDER BY sum(TOT_AMT) DESC LIMIT 3
--? Who has billed the most labour?
/*first*/ SELECT TECH FROM tickets GROUP BY 1 ORDER BY sum(LAB_AMT) DESC
--? Average bill for a full service >> and brakes?
SELECT avg(TOT_AMT) FROM tickets WHERE WORK_DESC='Brakes'
--? How many repairs came in last month? >> by make
SELECT count(*) FROM tickets WHERE DATE_IN>='2025-07-01' GROUP BY MAKE
--? jobs by mechanic >> only Bromptons
SELECT count(*) FROM tickets WHERE MAKE='Brompton' GROUP BY TECH
--? How many new bikes did we sell?
--? inner tubes in stock
