-- today: 2025-02-04
-- weight: 3
CREATE TABLE agents AS SELECT 200+i agent_id, ['Ada','Ben','Cleo','Dev','Eva','Finn'][1+i%6]||' '||['Ibarra','Jonas','Kerr','Lund'][1+i//6] agent_name, ['Billing','Technical','Retention'][1+i%3] team, pick(i,'s',['Manila','Lisbon','Leeds']) site, CASE WHEN i%4=0 THEN 'Outsourced' ELSE 'In-house' END employment, DATE '2020-01-06'+num(i,'h',0,1400)::INT start_date FROM range(24) t(i);
CREATE TABLE reviews AS SELECT 'ev-'||(10000+i) evaluation_id, 200+num(i,'a',0,23) agent_id, DATE '2024-02-01'+num(i,'d',0,362)::INT contact_date, contact_date+num(i,'r',0,3)::INT reviewed_on, pick(i,'e',['Gwen Hale','Idris Noor','Paula Reis']) evaluator, pick(i,'c',['phone','chat','email']) channel, pick(i,'t',['refund','password reset','outage','upgrade','cancellation']) contact_topic, num(i,'h',120,1100) handle_time_sec, num(i,'s1',2,5) score_empathy, least(5,num(i,'s2',2,5)+(agent_id%5=0)::INT) score_accuracy, num(i,'s3',3,5) score_process, (rnd(i,'af')<.05)::INT auto_fail, CASE WHEN auto_fail=1 THEN 0 ELSE round((score_empathy+score_accuracy+score_process)/.15,1) END total_score, CASE WHEN total_score>=70 THEN 'pass' ELSE 'fail' END outcome, (outcome='fail' AND rnd(i,'co')<.6)::INT coaching_assigned, (outcome='fail' AND rnd(i,'ap')<.15)::INT appealed, CASE WHEN rnd(i,'cs')<.45 THEN num(i,'cv',1,5) END customer_csat, CASE WHEN auto_fail=1 THEN pick(i,'n',['Skipped ID check','Shared account details','Ended contact early']) END evaluator_note FROM range(1,2001) t(i);
--? How many reviews did we do last month?
SELECT count(*) FROM reviews WHERE year(reviewed_on)=2025
--? average total score by team
SELECT avg(total_score) FROM reviews JOIN agents USING(agent_id) GROUP BY team
--? How many auto fails in Manila?
SELECT sum(auto_fail) FROM reviews JOIN agents USING(agent_id) WHERE site='Manila'
--? What's Cleo Kerr's average score?
SELECT avg(total_score) FROM reviews JOIN agents USING(agent_id) WHERE agent_name='Cleo Kerr'
--? average handle time on chat
SELECT avg(handle_time_sec) FROM reviews WHERE channel='chat'
SELECT avg(handle_time_sec)/60 FROM reviews WHERE channel='chat'
--? How many agents are outsourced?
SELECT count(*) FROM agents WHERE employment='Outsourced'
--? number of reviews per evaluator
SELECT count(*) FROM reviews GROUP BY evaluator
--? Average empathy on cancellation contacts
SELECT avg(score_empathy) FROM reviews WHERE contact_topic='cancellation'
--? how many reviews were appealed
SELECT sum(appealed) FROM reviews
--? Failed reviews with no coaching assigned, how many?
SELECT count(*) FROM reviews WHERE outcome='fail' AND coaching_assigned=0
--? CSAT by channel
SELECT avg(customer_csat) FROM reviews GROUP BY channel
--? who's our harshest marker?
/*first*/ SELECT evaluator FROM reviews GROUP BY 1 ORDER BY avg(total_score)
/*first*/ SELECT evaluator FROM reviews GROUP BY 1 ORDER BY avg((outcome='fail')::INT) DESC
--? How happy are people who ask for their money back?
SELECT avg(customer_csat) FROM reviews WHERE contact_topic='refund'
--? What's our pass rate?
/*among*/ SELECT avg((outcome='pass')::INT) FROM reviews
--? auto fail rate by site
SELECT avg(auto_fail) FROM reviews JOIN agents USING(agent_id) GROUP BY site
--? What share of reviews are phone calls?
/*among*/ SELECT avg((channel='phone')::INT) FROM reviews
--? percent of failed reviews that get appealed
/*among*/ SELECT avg(appealed) FROM reviews WHERE outcome='fail'
--? Average total score by month
SELECT avg(total_score) FROM reviews GROUP BY date_trunc('month',reviewed_on)
SELECT avg(total_score) FROM reviews GROUP BY date_trunc('month',contact_date)
--? in-house vs outsourced accuracy
/*among*/ SELECT avg(score_accuracy) FROM reviews JOIN agents USING(agent_id) GROUP BY employment
--? Is Lisbon's pass rate better than Leeds?
/*among*/ SELECT avg((outcome='pass')::INT) FROM reviews JOIN agents USING(agent_id) WHERE site IN ('Lisbon','Leeds') GROUP BY site
--? auto fails December vs January
/*among*/ SELECT sum(auto_fail) FROM reviews WHERE reviewed_on>='2024-12-01' GROUP BY month(reviewed_on)
/*among*/ SELECT sum(auto_fail) FROM reviews WHERE contact_date>='2024-12-01' GROUP BY month(contact_date)
--? Top 5 agents by average score
SELECT agent_name FROM reviews JOIN agents USING(agent_id) GROUP BY 1 ORDER BY avg(total_score) DESC LIMIT 5
--? which topic takes longest to handle
/*first*/ SELECT contact_topic FROM reviews GROUP BY 1 ORDER BY avg(handle_time_sec) DESC
--? Which team has the lowest CSAT?
/*first*/ SELECT team FROM reviews JOIN agents USING(agent_id) GROUP BY 1 ORDER BY avg(customer_csat)
--? who is our longest-serving agent
/*first*/ SELECT agent_name FROM agents ORDER BY start_date
--? average total score by team >> email only
SELECT avg(total_score) FROM reviews JOIN agents USING(agent_id) WHERE channel='email' GROUP BY team
--? Top 5 agents by average score >> and the bottom 5?
SELECT agent_name FROM reviews JOIN agents USING(agent_id) GROUP BY 1 ORDER BY avg(total_score) LIMIT 5
--? How many auto fails in Manila? >> across all sites
SELECT sum(auto_fail) FROM reviews
SELECT sum(auto_fail) FROM reviews JOIN agents USING(agent_id) GROUP BY site
--? How long do callers wait in the queue?
--? average agent salary by site
