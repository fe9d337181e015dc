-- today: 2025-10-03
-- weight: 3
CREATE TABLE calls AS SELECT v_c0 AS "Call Id", v_A AS "Agent", v_D AS "Date", v_T AS "Topic", v_N AS "Answered (Y/N)", v_R AS "Resolved", v_S AS "Speed of answer in seconds", v_K AS "Talk Duration (sec)", v_C AS "Satisfaction rating", v_L AS "Site" FROM (SELECT 'ID'||i AS v_c0, pick(i,'04_call_centreA Agent',['Nadia', 'Colin', 'Priya', 'Hugo', 'Tess']) AS v_A, DATE '2024-01-01'+num(i,'04_call_centreD Date',0,638)::INT AS v_D, pick(i,'04_call_centreT Topic',['Streaming', 'Technical Support', 'Payment related', 'Contract related']) AS v_T, if(rnd(i,'04_call_centreN Answered (Y/N)')<.82,'Y','N') AS v_N, if(v_N='Y' AND rnd(i,'04_call_centreR Resolved')<.88,'Y','N') AS v_R, if(v_N='Y',num(i,'04_call_centreS Speed of answer in seconds',10,125),NULL) AS v_S, if(v_N='Y',num(i,'04_call_centreK Talk Duration (sec)',30,420),NULL) AS v_K, if(v_N='Y',num(i,'04_call_centreC Satisfaction rating',1,5),NULL) AS v_C, pick(i,'04_call_centreL Site',['Leeds', 'Cardiff', 'Derby']) AS v_L FROM range(1,2501) t(i));
--? calls last month
SELECT count(*) FROM calls WHERE year("Date")=2025 AND month("Date")=9
--? calls by topic
SELECT count(*) FROM calls GROUP BY "Topic"
--? Priya's average rating
SELECT avg("Satisfaction rating") FROM calls WHERE "Agent" IN ('Priya')
--? average talk time
SELECT avg("Talk Duration (sec)") FROM calls
--? payment calls in July
SELECT count(*) FROM calls WHERE "Topic" IN ('Payment related') AND year("Date")=2025 AND month("Date")=7
--? resolved calls by agent
SELECT count(*) FROM calls WHERE "Resolved" IN ('Y') GROUP BY "Agent"
--? Leeds calls this year
SELECT count(*) FROM calls WHERE "Site" IN ('Leeds') AND year("Date")=2025
--? longest call duration
SELECT max("Talk Duration (sec)") FROM calls
--? how long are people on hold?
SELECT avg("Speed of answer in seconds") FROM calls
--? how many callers gave up?
SELECT count(*) FROM calls WHERE "Answered (Y/N)" IN ('N')
--? what's our CSAT?
SELECT avg("Satisfaction rating") FROM calls
/*among*/ SELECT avg(("Satisfaction rating">=4)::INT) FROM calls
--? who picks up fastest?
/*first*/ SELECT "Agent" FROM calls GROUP BY "Agent" ORDER BY avg("Speed of answer in seconds") ASC
--? abandonment rate
/*among*/ SELECT avg(("Answered (Y/N)" IN ('N'))::INT) FROM calls
--? resolution rate by agent
SELECT avg(("Resolved" IN ('Y'))::INT) FROM calls GROUP BY "Agent"
SELECT avg(("Resolved" IN ('Y'))::INT) FROM calls WHERE "Answered (Y/N)" IN ('Y') GROUP BY "Agent"
--? share of calls about streaming
/*among*/ SELECT avg(("Topic" IN ('Streaming'))::INT) FROM calls
--? monthly call volume this year
SELECT count(*) FROM calls WHERE year("Date")=2025 GROUP BY date_trunc('month',"Date")
--? satisfaction Leeds vs Derby
/*among*/ SELECT avg("Satisfaction rating") FROM calls WHERE "Site" IN ('Leeds','Derby') GROUP BY "Site"
--? More calls in September than August?
/*among*/ SELECT count(*) FROM calls WHERE year("Date")=2025 AND month("Date") IN (8,9) GROUP BY date_trunc('month',"Date")
--? best rated agent
/*first*/ SELECT "Agent" FROM calls GROUP BY "Agent" ORDER BY avg("Satisfaction rating") DESC
--? which topic takes longest on average
/*first*/ SELECT "Topic" FROM calls GROUP BY "Topic" ORDER BY avg("Talk Duration (sec)") DESC
--? calls last month >> only Cardiff
SELECT count(*) FROM calls WHERE year("Date")=2025 AND month("Date")=9 AND "Site" IN ('Cardiff')
--? Priya's average rating >> and Hugo?
SELECT avg("Satisfaction rating") FROM calls WHERE "Agent" IN ('Hugo')
--? average talk time >> by site
SELECT avg("Talk Duration (sec)") FROM calls GROUP BY "Site"
--? cost per call
--? how many calls were transferred?
