-- today: 2024-11-05
-- weight: 3
CREATE TABLE clients AS SELECT 100+i client_no, ['Ardent Pharma','Bluefin Games','Corvus Bank','Delmar Medical','Eiger Tools','Fairway Insurance','Glint Software','Hallam Motors','Iris Biotech','Jetty Apps'][i] AS client_name, ['Life Sciences','Technology','Finance','Life Sciences','Manufacturing','Finance','Technology','Manufacturing','Life Sciences','Technology'][i] AS sector, ['Greta','Owen','Farah'][1+i%3] AS acct_mgr FROM range(1,11) t(i);
CREATE TABLE linguists AS SELECT i linguist_no, ['Amelie Roux','Jonas Keller','Lucia Vega','Kenji Mori','Paolo Ricci','Marta Nowak','Hugo Blanc','Sabine Wolf','Diego Soler','Yui Tanaka','Elena Conti','Piotr Lis'][i] AS linguist_name, ['French','German','Spanish','Japanese','Italian','Polish'][1+(i-1)%6] AS target_lang, CASE WHEN i%4=1 THEN 'In-house' ELSE 'Freelance' END AS engagement FROM range(1,13) t(i);
CREATE TABLE jobs AS SELECT 'J'||(20000+i) job_no, 100+pick(i,'c',[3,1,7,2,5,4,9,6,8,10]) client_no, pick(i,'l',range(1,13)) linguist_no, pick(i,'s',['Translation','Post-editing','Proofreading','Transcreation']) AS service, DATE '2023-01-02'+num(i,'d',0,668)::INT AS ordered_dt, ordered_dt+num(i,'u',3,12)::INT AS deadline_dt, CASE WHEN deadline_dt+num(i,'v',-2,1)::INT<=DATE '2024-11-04' THEN deadline_dt+num(i,'v',-2,1)::INT END AS delivered_dt, CASE WHEN delivered_dt IS NULL THEN 'in_progress' ELSE 'delivered' END AS job_state, num(i,'w',200,14000) AS word_cnt, (rnd(i,'r')<.18)::INT AS rush_flg, round(num(i,'p',9,19)/100+rush_flg*.04,2) AS rate_per_word, round(word_cnt*rate_per_word,2) AS billed_amt, round(billed_amt*(.4+.3*rnd(i,'k')),2) AS linguist_cost, CASE WHEN delivered_dt IS NOT NULL AND rnd(i,'z')<.7 THEN num(i,'q',78,100) END AS qa_score FROM range(1700) t(i);
--? Revenue this year
SELECT sum(billed_amt) FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no) WHERE year(ordered_dt)=2024
SELECT sum(billed_amt) FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no) WHERE year(delivered_dt)=2024
--? How many jobs were ordered last month?
SELECT count(*) FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no) WHERE strftime(ordered_dt,'%Y-%m')='2024-10'
--? words by language
SELECT sum(word_cnt) FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no) GROUP BY target_lang
--? How much have we billed Corvus Bank?
SELECT sum(billed_amt) FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no) WHERE client_name='Corvus Bank'
--? Average quality score for Kenji
SELECT avg(qa_score) FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no) WHERE linguist_name='Kenji Mori'
--? how many jobs are still in progress
SELECT count(*) FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no) WHERE job_state='in_progress'
--? number of rush jobs in September
SELECT count(*) FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no) WHERE rush_flg=1 AND strftime(ordered_dt,'%Y-%m')='2024-09'
SELECT count(*) FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no) WHERE rush_flg=1 AND strftime(delivered_dt,'%Y-%m')='2024-09'
--? Billing by sector in 2023
SELECT sum(billed_amt) FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no) WHERE year(ordered_dt)=2023 GROUP BY sector
SELECT sum(billed_amt) FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no) WHERE year(delivered_dt)=2023 GROUP BY sector
--? What have freelancers cost us?
SELECT sum(linguist_cost) FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no) WHERE engagement='Freelance'
--? average word count of a proofreading job
SELECT avg(word_cnt) FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no) WHERE service='Proofreading'
--? How many clients does Greta look after?
SELECT count(*) FROM clients WHERE acct_mgr='Greta'
--? What do we keep after paying the translators?
SELECT sum(billed_amt-linguist_cost) FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no)
--? How quickly do we turn work around?
SELECT avg(delivered_dt-ordered_dt) FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no)
--? What percent of jobs were delivered late?
/*among*/ SELECT (SELECT count(*) FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no) WHERE delivered_dt>deadline_dt)/(SELECT count(*) FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no))
/*among*/ SELECT (SELECT count(*) FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no) WHERE delivered_dt IS NOT NULL AND delivered_dt>deadline_dt)/(SELECT count(*) FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no) WHERE delivered_dt IS NOT NULL)
--? margin % by service
SELECT 1-sum(linguist_cost)/sum(billed_amt) FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no) GROUP BY service
--? German share of revenue
/*among*/ SELECT (SELECT sum(billed_amt) FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no) WHERE target_lang='German')/(SELECT sum(billed_amt) FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no))
--? What proportion of Bluefin's jobs are rush?
/*among*/ SELECT (SELECT count(*) FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no) WHERE client_name='Bluefin Games' AND rush_flg=1)/(SELECT count(*) FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no) WHERE client_name='Bluefin Games')
--? jobs ordered per month this year
SELECT count(*) FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no) WHERE year(ordered_dt)=2024 GROUP BY date_trunc('month',ordered_dt)
--? Is in-house quality better than freelance?
/*among*/ SELECT (SELECT avg(qa_score) FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no) WHERE engagement='In-house'), (SELECT avg(qa_score) FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no) WHERE engagement='Freelance')
/*among*/ SELECT (SELECT avg(qa_score) FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no) WHERE engagement='In-house')-(SELECT avg(qa_score) FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no) WHERE engagement='Freelance')
--? Q3 revenue against Q2
/*among*/ SELECT (SELECT sum(billed_amt) FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no) WHERE year(ordered_dt)=2024 AND quarter(ordered_dt)=3), (SELECT sum(billed_amt) FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no) WHERE year(ordered_dt)=2024 AND quarter(ordered_dt)=2)
/*among*/ SELECT (SELECT sum(billed_amt) FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no) WHERE year(ordered_dt)=2024 AND quarter(ordered_dt)=3)-(SELECT sum(billed_amt) FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no) WHERE year(ordered_dt)=2024 AND quarter(ordered_dt)=2)
/*among*/ SELECT (SELECT sum(billed_amt) FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no) WHERE year(ordered_dt)=2024 AND quarter(ordered_dt)=3)/(SELECT sum(billed_amt) FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no) WHERE year(ordered_dt)=2024 AND quarter(ordered_dt)=2)-1
/*among*/ SELECT (SELECT sum(billed_amt) FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no) WHERE year(delivered_dt)=2024 AND quarter(delivered_dt)=3), (SELECT sum(billed_amt) FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no) WHERE year(delivered_dt)=2024 AND quarter(delivered_dt)=2)
/*among*/ SELECT (SELECT sum(billed_amt) FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no) WHERE year(delivered_dt)=2024 AND quarter(delivered_dt)=3)-(SELECT sum(billed_amt) FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no) WHERE year(delivered_dt)=2024 AND quarter(delivered_dt)=2)
/*among*/ SELECT (SELECT sum(billed_amt) FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no) WHERE year(delivered_dt)=2024 AND quarter(delivered_dt)=3)/(SELECT sum(billed_amt) FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no) WHERE year(delivered_dt)=2024 AND quarter(delivered_dt)=2)-1
--? French vs Spanish number of jobs
/*among*/ SELECT (SELECT count(*) FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no) WHERE target_lang='French'), (SELECT count(*) FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no) WHERE target_lang='Spanish')
/*among*/ SELECT (SELECT count(*) FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no) WHERE target_lang='French')-(SELECT count(*) FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no) WHERE target_lang='Spanish')
--? Top 3 clients by revenue
SELECT client_name FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no) GROUP BY client_name ORDER BY sum(billed_amt) DESC LIMIT 3
--? Which linguist has done the most words?
/*first*/ SELECT linguist_name FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no) GROUP BY linguist_name ORDER BY sum(word_cnt) DESC LIMIT 1
--? who has the lowest average QA score
/*first*/ SELECT linguist_name FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no) GROUP BY linguist_name ORDER BY avg(qa_score) LIMIT 1
--? Which account manager brings in the most?
/*first*/ SELECT acct_mgr FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no) GROUP BY acct_mgr ORDER BY sum(billed_amt) DESC LIMIT 1
--? How many jobs were ordered last month? >> only Japanese
SELECT count(*) FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no) WHERE strftime(ordered_dt,'%Y-%m')='2024-10' AND target_lang='Japanese'
--? How much have we billed Corvus Bank? >> and how many words?
SELECT sum(word_cnt) FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no) WHERE client_name='Corvus Bank'
--? Top 3 clients by revenue >> for post-editing only
SELECT client_name FROM jobs JOIN clients USING(client_no) JOIN linguists USING(linguist_no) WHERE service='Post-editing' GROUP BY client_name ORDER BY sum(billed_amt) DESC LIMIT 3
--? Which clients haven't paid yet?
--? How many quotes did we lose this year?
