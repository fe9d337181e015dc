-- today: 2025-11-04
-- weight: 3
CREATE TABLE _r AS SELECT i, DATE '2023-06-01'+(i*883//1499)::INT d, num(i,'t',2,26)+CASE WHEN rnd(i,'x')<0.15 THEN num(i,'y',8,50) ELSE 0 END n, d+n::INT>DATE '2025-10-31' OR (i>1250 AND rnd(i,'o')<0.13) o FROM range(1500) t(i);
CREATE TABLE foi_log AS SELECT 'FOI-'||(20000+i) AS CASE_REF, d AS DATE_RECEIVED, d+28 AS DATE_DUE, CASE WHEN NOT o THEN d+n::INT END AS DATE_CLOSED, CASE WHEN o THEN 'Open' ELSE 'Closed' END AS STATUS, pick(i,'r',['Member of public','Media','Business','Campaign group','Academic','Councillor']) AS REQUESTER_TYPE, pick(i,'c',['Email','Web form','Letter']) AS CHANNEL, pick(i,'s',['Planning','Housing','Transport','Education','Finance','Public Health']) AS SERVICE_AREA, pick(i,'f',['Anita Rao','Ben Cole','Clare Dunn','Femi Ade','Greg Holt']) AS CASE_OFFICER, CASE WHEN NOT o THEN pick(i,'u',['Granted in full','Granted in full','Partly granted','Refused','Not held','Withdrawn']) END AS OUTCOME, CASE WHEN OUTCOME IN ('Refused','Partly granted') THEN pick(i,'e',['Personal data','Cost limit','Commercial interests','Legal privilege']) END AS EXEMPTION, CASE WHEN NOT o THEN n END AS DAYS_TO_RESPOND, CASE WHEN o THEN NULL WHEN n<=28 THEN 'Y' ELSE 'N' END AS WITHIN_DEADLINE, num(i,'h',2,60)/4 AS STAFF_HOURS, CASE WHEN EXEMPTION IS NOT NULL AND rnd(i,'ap')<0.25 THEN 'Y' ELSE 'N' END AS APPEALED FROM _r;
--? How many requests came in last month?
SELECT count(*) FROM foi_log WHERE DATE_RECEIVED BETWEEN '2025-10-01' AND '2025-10-31'
--? open cases by officer
SELECT count(*) FROM foi_log WHERE STATUS='Open' GROUP BY CASE_OFFICER
--? How many did we close in September?
SELECT count(*) FROM foi_log WHERE DATE_CLOSED BETWEEN '2025-09-01' AND '2025-09-30'
--? staff hours on Planning requests this year
SELECT sum(STAFF_HOURS) FROM foi_log WHERE SERVICE_AREA='Planning' AND year(DATE_RECEIVED)=2025
--? Breakdown of outcomes
SELECT count(*) FROM foi_log WHERE OUTCOME IS NOT NULL GROUP BY OUTCOME
SELECT count(*) FROM foi_log GROUP BY OUTCOME
--? Who handled FOI-20412?
SELECT CASE_OFFICER FROM foi_log WHERE CASE_REF='FOI-20412'
--? number of Housing requests by letter
SELECT count(*) FROM foi_log WHERE SERVICE_AREA='Housing' AND CHANNEL='Letter'
--? How big is the backlog?
SELECT count(*) FROM foi_log WHERE STATUS='Open'
--? how long do people wait to hear back from us?
SELECT avg(DAYS_TO_RESPOND) FROM foi_log
--? How many have journalists sent this year?
SELECT count(*) FROM foi_log WHERE REQUESTER_TYPE='Media' AND year(DATE_RECEIVED)=2025
--? how many times did we say no outright?
SELECT count(*) FROM foi_log WHERE OUTCOME='Refused'
--? Who's late most often?
/*first*/ SELECT CASE_OFFICER FROM foi_log WHERE WITHIN_DEADLINE='N' GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT CASE_OFFICER FROM foi_log GROUP BY 1 ORDER BY avg((WITHIN_DEADLINE='N')::INT) DESC
--? What percent do we answer on time?
/*among*/ SELECT avg((WITHIN_DEADLINE='Y')::INT) FROM foi_log
/*among*/ SELECT count(*) FILTER(WITHIN_DEADLINE='Y')/count(*) FROM foi_log
--? refusal rate by service area
SELECT avg((OUTCOME='Refused')::INT) FROM foi_log GROUP BY SERVICE_AREA
SELECT count(*) FILTER(OUTCOME='Refused')/count(*) FROM foi_log GROUP BY SERVICE_AREA
--? What share of refusals get appealed?
/*among*/ SELECT avg((APPEALED='Y')::INT) FROM foi_log WHERE OUTCOME='Refused'
--? requests received per quarter in 2024
SELECT count(*) FROM foi_log WHERE year(DATE_RECEIVED)=2024 GROUP BY quarter(DATE_RECEIVED)
--? Average response time this year vs last year
/*among*/ SELECT avg(DAYS_TO_RESPOND) FROM foi_log WHERE year(DATE_RECEIVED)>2023 GROUP BY year(DATE_RECEIVED)
/*among*/ SELECT avg(DAYS_TO_RESPOND) FROM foi_log WHERE year(DATE_CLOSED)>2023 GROUP BY year(DATE_CLOSED)
--? Is Anita faster than Ben?
/*among*/ SELECT avg(DAYS_TO_RESPOND) FROM foi_log WHERE CASE_OFFICER IN ('Anita Rao','Ben Cole') GROUP BY CASE_OFFICER
--? Which exemption do we use most?
/*first*/ SELECT EXEMPTION FROM foi_log WHERE EXEMPTION IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
--? top 3 service areas by staff hours
SELECT SERVICE_AREA,sum(STAFF_HOURS) FROM foi_log GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? How many requests came in last month? >> how many of those are still open?
SELECT count(*) FROM foi_log WHERE DATE_RECEIVED BETWEEN '2025-10-01' AND '2025-10-31' AND STATUS='Open'
--? How many did we close in September? >> August
SELECT count(*) FROM foi_log WHERE DATE_CLOSED BETWEEN '2025-08-01' AND '2025-08-31'
--? top 3 service areas by staff hours >> only 2024
SELECT SERVICE_AREA,sum(STAFF_HOURS) FROM foi_log WHERE year(DATE_RECEIVED)=2024 GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? How many appeals were upheld?
--? how much did we charge in fees last year
