-- today: 2025-05-05
-- weight: 3
CREATE TABLE tickets AS SELECT 7000+i AS "Ticket Id", TIMESTAMP '2024-07-01'+to_minutes(num(i,'d',0,437000)) AS "Created Time", pick(i,'o',['Acorn Dental','Bexley Travel','Corvid Labs','Dune Fitness','Elm Legal','Fable Books']) AS Company, pick(i,'t',['Billing','Login','Bug','Feature Request']) AS Type, pick(i,'p',['Low','Medium','High','Urgent']) AS Priority, pick(i,'c',['Email','Chat','Phone']) AS Source, pick(i,'a',['Maya Ross','Leo Kim','Tara Singh','Owen Bell']) AS Agent, if(rnd(i,'s')<.1,'Open','Closed') AS Status, num(i,'f',2,200) AS "First Response (mins)", if(Status='Closed',num(i,'r',40,900)/10,NULL) AS "Resolution Time (hrs)", if("First Response (mins)">160,'SLA Violated','Within SLA') AS "Response Status", rnd(i,'e')<.12 AS Escalated, if(Status='Closed' AND rnd(i,'q')<.5,pick(i,'z',[5,4,3,2,1]),NULL) AS CSAT, Type||pick(i,'u',[' - please help',' question from our admin',' follow up']) AS Subject FROM range(1300) t(i);
--? How many tickets are open?
SELECT count(*) FROM tickets WHERE Status='Open'
--? tickets last month
SELECT count(*) FROM tickets WHERE month("Created Time")=4
--? Average CSAT by agent
SELECT avg(CSAT) FROM tickets GROUP BY Agent
--? average resolution time for urgent tickets
SELECT avg("Resolution Time (hrs)") FROM tickets WHERE Priority='Urgent'
--? Billing tickets this year
SELECT count(*) FROM tickets WHERE Type='Billing' AND year("Created Time")=2025
--? ticket volume by channel
SELECT count(*) FROM tickets GROUP BY Source
--? How many were escalated in February?
SELECT count(*) FROM tickets WHERE Escalated AND month("Created Time")=2
--? Who is handling ticket 7345?
SELECT Agent FROM tickets WHERE "Ticket Id"=7345
--? how many has Leo closed
SELECT count(*) FROM tickets WHERE Agent='Leo Kim' AND Status='Closed'
--? Corvid Labs tickets by type
SELECT count(*) FROM tickets WHERE Company='Corvid Labs' GROUP BY Type
--? How many tickets took over 48 hours to resolve?
SELECT count(*) FROM tickets WHERE "Resolution Time (hrs)">48
--? How long before customers hear back from us?
SELECT avg("First Response (mins)") FROM tickets
SELECT median("First Response (mins)") FROM tickets
--? who's got the biggest backlog
/*first*/ SELECT Agent FROM tickets WHERE Status='Open' GROUP BY 1 ORDER BY count(*) DESC
--? What's our SLA breach rate?
/*among*/ SELECT avg(("Response Status"='SLA Violated')::INT) FROM tickets
--? escalation rate by priority
SELECT avg(Escalated::INT) FROM tickets GROUP BY Priority
--? What share of tickets come by phone?
/*among*/ SELECT avg((Source='Phone')::INT) FROM tickets
--? percent of bugs still open
/*among*/ SELECT avg((Status='Open')::INT) FROM tickets WHERE Type='Bug'
--? tickets per month
SELECT count(*) FROM tickets GROUP BY month("Created Time")
--? Is CSAT better on chat than email?
/*among*/ SELECT avg(CSAT) FROM tickets WHERE Source<>'Phone' GROUP BY Source
--? Average first response March vs April
/*among*/ SELECT avg("First Response (mins)") FROM tickets WHERE month("Created Time") IN (3,4) GROUP BY month("Created Time")
--? Do escalated tickets take longer to resolve?
/*among*/ SELECT avg("Resolution Time (hrs)") FROM tickets GROUP BY Escalated
--? top 3 companies by tickets
SELECT Company FROM tickets GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? Which agent resolves fastest?
/*first*/ SELECT Agent FROM tickets GROUP BY 1 ORDER BY avg("Resolution Time (hrs)")
--? ticket type with the lowest satisfaction
/*first*/ SELECT Type FROM tickets GROUP BY 1 ORDER BY avg(CSAT)
--? Which company has the most escalations?
/*first*/ SELECT Company FROM tickets WHERE Escalated GROUP BY 1 ORDER BY count(*) DESC
--? How many tickets are open? >> by priority
SELECT count(*) FROM tickets WHERE Status='Open' GROUP BY Priority
--? average resolution time for urgent tickets >> and low?
SELECT avg("Resolution Time (hrs)") FROM tickets WHERE Priority='Low'
--? Billing tickets this year >> only Maya's
SELECT count(*) FROM tickets WHERE Type='Billing' AND year("Created Time")=2025 AND Agent='Maya Ross'
--? How many tickets were reopened?
--? What's our cost per ticket?
