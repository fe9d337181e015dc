-- today: 2025-08-04
CREATE TABLE models AS FROM (VALUES (1,'AquaPro 800','Washing machine',549),(2,'FrostLine Duo','Fridge',799),(3,'Sparkle 60','Dishwasher',429),(4,'BakeMaster','Oven',649),(5,'AquaLite 600','Washing machine',349),(6,'DryWell Heat','Dryer',579),(7,'FrostLine Mini','Fridge',229)) t(model_id,model_name,product_line,rrp);
CREATE TABLE agents AS FROM (VALUES (11,'Noor Haddad','Tier 1'),(12,'Sean Daly','Tier 1'),(13,'Bea Lindqvist','Tier 1'),(14,'Kofi Mensah','Tier 2'),(15,'Lucy Tan','Tier 2')) t(agent_id,agent_name,team);
CREATE TABLE cases AS SELECT 'CS-'||(20000+i) AS case_number, DATE '2024-02-01'+(i*547//2000)::INT AS opened_on, opened_on-num(i,'p',10,1000)::INT AS purchased_on, CASE WHEN rnd(i,'o')>.015 AND opened_on+num(i,'c',0,20)::INT<'2025-08-01' THEN opened_on+num(i,'c',0,20)::INT END AS closed_on, CASE WHEN closed_on IS NULL THEN 'Open' ELSE 'Closed' END AS case_status, pick(i,'m',[1,2,3,4,5,6,7]) AS model_id, pick(i,'a',[12,11,14,13,15]) AS agent_id, pick(i,'ch',['Phone','Web form','Email','WhatsApp']) AS origin, pick(i,'rt',['Currys','Direct','Argos','John Lewis']) AS retailer, pick(i,'sy',['Will not start','Noisy','Error code','Door seal','Cosmetic damage']) AS symptom, opened_on-purchased_on<=730 AS in_warranty, CASE WHEN closed_on IS NOT NULL THEN pick(i,'r',['Repair','Advice only','Part sent','Replacement','Refund']) END AS resolution, CASE resolution WHEN 'Repair' THEN num(i,'k',70,220) WHEN 'Part sent' THEN num(i,'k',10,60) WHEN 'Advice only' THEN 0 WHEN 'Replacement' THEN num(i,'k',220,520) WHEN 'Refund' THEN num(i,'k',229,600) END AS resolution_cost, CASE WHEN rnd(i,'g')<.1 THEN num(i,'gg',2,10)*5 END AS goodwill_amt, num(i,'fr',2,300)/10 AS first_reply_hrs, (rnd(i,'e')<.12)::INT AS is_escalated, CASE WHEN closed_on IS NOT NULL AND rnd(i,'s')<.5 THEN pick(i,'ss',[5,4,3,2,1]) END AS csat FROM range(2000) t(i);
--? How many open cases do we have?
SELECT count(*) FROM cases JOIN models USING(model_id) JOIN agents USING(agent_id) WHERE case_status='Open'
--? cases last month by origin
SELECT count(*) FROM cases JOIN models USING(model_id) JOIN agents USING(agent_id) WHERE opened_on>='2025-07-01' GROUP BY origin
--? Average CSAT by agent
SELECT avg(csat) FROM cases JOIN models USING(model_id) JOIN agents USING(agent_id) GROUP BY agent_name
--? total resolution cost this year
SELECT sum(resolution_cost) FROM cases JOIN models USING(model_id) JOIN agents USING(agent_id) WHERE year(opened_on)=2025
SELECT sum(resolution_cost) FROM cases JOIN models USING(model_id) JOIN agents USING(agent_id) WHERE year(closed_on)=2025
--? How many fridge cases came in during May 2025?
SELECT count(*) FROM cases JOIN models USING(model_id) JOIN agents USING(agent_id) WHERE product_line='Fridge' AND year(opened_on)=2025 AND month(opened_on)=5
--? replacements by product line
SELECT count(*) FROM cases JOIN models USING(model_id) JOIN agents USING(agent_id) WHERE resolution='Replacement' GROUP BY product_line
--? How many cases did Kofi close in 2024?
SELECT count(*) FROM cases JOIN models USING(model_id) JOIN agents USING(agent_id) WHERE agent_id=14 AND year(closed_on)=2024
--? how long before customers hear back from us?
SELECT avg(first_reply_hrs) FROM cases JOIN models USING(model_id) JOIN agents USING(agent_id)
SELECT median(first_reply_hrs) FROM cases JOIN models USING(model_id) JOIN agents USING(agent_id)
--? What goes wrong most with washers?
/*first*/ SELECT symptom FROM cases JOIN models USING(model_id) JOIN agents USING(agent_id) WHERE product_line='Washing machine' GROUP BY 1 ORDER BY count(*) DESC
--? How much have we handed out to say sorry?
SELECT sum(goodwill_amt) FROM cases JOIN models USING(model_id) JOIN agents USING(agent_id)
--? how many days does it take us to sort a problem
SELECT avg(closed_on-opened_on) FROM cases JOIN models USING(model_id) JOIN agents USING(agent_id)
--? Who has the biggest backlog?
/*first*/ SELECT agent_name FROM cases JOIN models USING(model_id) JOIN agents USING(agent_id) WHERE case_status='Open' GROUP BY 1 ORDER BY count(*) DESC
--? escalation rate by team
SELECT avg(is_escalated) FROM cases JOIN models USING(model_id) JOIN agents USING(agent_id) GROUP BY team
--? What percent of cases are out of warranty?
/*among*/ SELECT avg((NOT in_warranty)::INT) FROM cases JOIN models USING(model_id) JOIN agents USING(agent_id)
--? Share of closed cases ending in a refund
/*among*/ SELECT avg((resolution='Refund')::INT) FROM cases JOIN models USING(model_id) JOIN agents USING(agent_id) WHERE case_status='Closed'
--? CSAT trend by month this year
SELECT avg(csat) FROM cases JOIN models USING(model_id) JOIN agents USING(agent_id) WHERE year(opened_on)=2025 GROUP BY month(opened_on)
SELECT avg(csat) FROM cases JOIN models USING(model_id) JOIN agents USING(agent_id) WHERE year(closed_on)=2025 GROUP BY month(closed_on)
--? Are phone customers happier than email ones?
/*among*/ SELECT avg(csat) FROM cases JOIN models USING(model_id) JOIN agents USING(agent_id) WHERE origin IN ('Phone','Email') GROUP BY origin
--? escalations in July vs June
/*among*/ SELECT sum(is_escalated) FROM cases JOIN models USING(model_id) JOIN agents USING(agent_id) WHERE opened_on>='2025-06-01' GROUP BY month(opened_on)
--? Top 3 models by resolution cost
SELECT model_name,sum(resolution_cost) FROM cases JOIN models USING(model_id) JOIN agents USING(agent_id) GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? which retailer has the lowest csat
/*first*/ SELECT retailer FROM cases JOIN models USING(model_id) JOIN agents USING(agent_id) GROUP BY 1 ORDER BY avg(csat)
--? How many open cases do we have? >> how many of those are escalated?
SELECT count(*) FROM cases JOIN models USING(model_id) JOIN agents USING(agent_id) WHERE case_status='Open' AND is_escalated=1
--? Average CSAT by agent >> for 2025 only
SELECT avg(csat) FROM cases JOIN models USING(model_id) JOIN agents USING(agent_id) WHERE year(opened_on)=2025 GROUP BY agent_name
SELECT avg(csat) FROM cases JOIN models USING(model_id) JOIN agents USING(agent_id) WHERE year(closed_on)=2025 GROUP BY agent_name
--? Top 3 models by resolution cost >> by number of cases instead
SELECT model_name,count(*) FROM cases JOIN models USING(model_id) JOIN agents USING(agent_id) GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? How many dishwashers did we sell last year?
--? cases by customer region
