-- today: 2024-04-02
-- weight: 3
-- offers: false
CREATE TABLE calls AS SELECT 'ID'||i "Call Id",DATE '2024-01-01'+num(i,'d',0,90)::INT "Date",num(i,'h',8,18) "Hour of Day",pick(i,'q',['Payments','Technical','Contracts','Streaming']) "Queue",pick(i,'l',['English','Spanish']) "Language",pick(i,'s',['Tampa','Reno','Omaha']) "Site",CASE WHEN rnd(i,'a')<.85 THEN 'Y' ELSE 'N' END "Answered (Y/N)",CASE WHEN "Answered (Y/N)"='Y' THEN pick(i,'g',['Becca','Dev','Jim','Marta','Stu']) END Agent,num(i,'w',5,180) "Queue Time (sec)",CASE WHEN Agent IS NOT NULL THEN num(i,'t',60,700) END "Talk Duration (sec)",CASE WHEN Agent IS NOT NULL AND rnd(i,'r')<.8 THEN 'Y' ELSE 'N' END Resolved,(Agent IS NOT NULL AND rnd(i,'x')<.12)::INT Xfer,CASE WHEN Agent IS NOT NULL THEN pick(i,'z',[4,5,3,2,1]) END "Satisfaction rating" FROM range(2400) t(i);
--? calls last month
SELECT count(*) FROM calls WHERE month("Date")=3
--? Calls by queue
SELECT count(*) FROM calls GROUP BY "Queue"
--? average talk time per agent
SELECT avg("Talk Duration (sec)") FROM calls WHERE Agent IS NOT NULL GROUP BY Agent
--? How many Spanish calls in February?
SELECT count(*) FROM calls WHERE "Language"='Spanish' AND month("Date")=2
--? What's Marta's average rating?
SELECT avg("Satisfaction rating") FROM calls WHERE Agent='Marta'
--? how many calls were transferred
SELECT sum(Xfer) FROM calls
--? resolved calls in Reno
SELECT count(*) FROM calls WHERE Site='Reno' AND Resolved='Y'
--? Longest wait in January
SELECT max("Queue Time (sec)") FROM calls WHERE month("Date")=1
--? How many callers gave up?
SELECT count(*) FROM calls WHERE "Answered (Y/N)"='N'
--? how long are people left hanging on?
SELECT avg("Queue Time (sec)") FROM calls
--? When in the day are we most slammed?
/*first*/ SELECT "Hour of Day" FROM calls GROUP BY 1 ORDER BY count(*) DESC
--? CSAT by office
SELECT avg("Satisfaction rating") FROM calls GROUP BY Site
--? abandonment rate
/*among*/ SELECT avg(("Answered (Y/N)"='N')::INT) FROM calls
--? Resolution rate by agent
SELECT avg((Resolved='Y')::INT) FROM calls WHERE Agent IS NOT NULL GROUP BY Agent
--? What percent of calls are technical?
/*among*/ SELECT avg(("Queue"='Technical')::INT) FROM calls
--? average wait by month
SELECT avg("Queue Time (sec)") FROM calls GROUP BY month("Date")
--? Jim vs Dev on satisfaction
/*among*/ SELECT avg("Satisfaction rating") FROM calls WHERE Agent IN ('Jim','Dev') GROUP BY Agent
--? Did we get more calls in March than February?
/*among*/ SELECT count(*) FROM calls WHERE month("Date")>1 GROUP BY month("Date")
--? Who takes the most calls?
/*first*/ SELECT Agent FROM calls WHERE Agent IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
--? lowest rated queue
/*first*/ SELECT "Queue" FROM calls GROUP BY 1 ORDER BY avg("Satisfaction rating")
--? calls last month >> by site
SELECT count(*) FROM calls WHERE month("Date")=3 GROUP BY Site
--? Calls by queue >> only unanswered ones
SELECT count(*) FROM calls WHERE "Answered (Y/N)"='N' GROUP BY "Queue"
--? resolved calls in Reno >> Tampa?
SELECT count(*) FROM calls WHERE Site='Tampa' AND Resolved='Y'
--? Which customer rings most?
--? How much did we refund?
