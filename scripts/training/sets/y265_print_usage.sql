-- today: 2025-04-02
-- weight: 3
CREATE TABLE users AS SELECT 'u'||(100+i) AS user_id, ['Ana','Bruno','Cara','Dmitri','Esme','Finn','Grace','Hamid'][i%8+1]||' '||['Lopez','Meyer','Novak','Osei','Price','Rossi'][i//8+1] AS display_name, pick(i,'d',['Admissions','Registry','Library','Finance','Estates']) AS department FROM range(48) t(i);
CREATE TABLE printers AS FROM (VALUES ('P1','Reception MFD','Main Hall','Ricoh'),('P2','Post Room','Main Hall','Canon'),('P3','Second Floor East','Darwin Building','Ricoh'),('P4','Ground Floor West','Darwin Building','Xerox'),('P5','Annex Copier','Annex','Canon')) t(printer_id,printer_name,building,make);
CREATE TABLE usage_log AS SELECT 900000+i AS job_id, (DATE '2024-07-01'+num(i,'d',0,273)::INT)+to_minutes(num(i,'m',450,1130)) AS submitted_at, 'u'||(100+floor(rnd(i,'u')**1.5*48)::INT) AS user_id, pick(i,'p',['P3','P1','P5','P2','P4']) AS printer_id, pick(i,'t',['print','print','copy']) AS job_type, pick(i,'s',['A4','A4','A4','A3']) AS paper_size, (rnd(i,'c')<0.27)::INT AS is_colour, (rnd(i,'x')<0.6)::INT AS is_duplex, CASE WHEN rnd(i,'st')<0.9 THEN 'completed' ELSE pick(i,'s2',['cancelled','failed']) END AS status, CASE WHEN status='completed' THEN 1+floor(rnd(i,'g')**3*180)::INT ELSE 0 END AS pages, CASE WHEN is_duplex=1 THEN ceil(pages/2)::INT ELSE pages END AS sheets, round(pages*CASE WHEN is_colour=1 THEN 0.12 ELSE 0.03 END,2) AS cost, CASE WHEN status='failed' THEN pick(i,'e',['paper jam','out of toner','offline']) END AS error_reason FROM range(2800) t(i);
--? How many pages did we print last month?
SELECT sum(pages) FROM usage_log WHERE submitted_at>='2025-03-01'
SELECT sum(pages) FROM usage_log WHERE submitted_at>='2025-03-01' AND job_type='print'
--? cost by department
SELECT sum(cost) FROM usage_log JOIN users USING(user_id) GROUP BY department
--? Failed jobs in February
SELECT count(*) FROM usage_log WHERE status='failed' AND month(submitted_at)=2
--? average pages per completed job
SELECT avg(pages) FROM usage_log WHERE status='completed'
--? How many printers are in the Darwin Building?
SELECT count(*) FROM printers WHERE building='Darwin Building'
--? What has Cara Lopez cost this year?
SELECT sum(cost) FROM usage_log JOIN users USING(user_id) WHERE display_name='Cara Lopez' AND year(submitted_at)=2025
--? number of A3 colour jobs
SELECT count(*) FROM usage_log WHERE paper_size='A3' AND is_colour=1
--? How much paper did we get through in January?
SELECT sum(sheets) FROM usage_log WHERE month(submitted_at)=1
--? which machine jams the most?
/*first*/ SELECT printer_name FROM usage_log JOIN printers USING(printer_id) WHERE error_reason='paper jam' GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT printer_id FROM usage_log WHERE error_reason='paper jam' GROUP BY 1 ORDER BY count(*) DESC
--? Who's running up the biggest bill?
/*first*/ SELECT display_name FROM usage_log JOIN users USING(user_id) GROUP BY 1 ORDER BY sum(cost) DESC
--? what do we spend on black and white?
SELECT sum(cost) FROM usage_log WHERE is_colour=0
--? how often did we run out of ink?
SELECT count(*) FROM usage_log WHERE error_reason='out of toner'
/*among*/ SELECT count(*) FILTER(error_reason='out of toner')/count(*) FROM usage_log
--? What share of jobs are double-sided?
/*among*/ SELECT avg(is_duplex) FROM usage_log
--? failure rate by printer
SELECT avg((status='failed')::INT) FROM usage_log GROUP BY printer_id
--? Cost per page
/*among*/ SELECT sum(cost)/sum(pages) FROM usage_log
--? monthly cost trend
SELECT sum(cost) FROM usage_log GROUP BY month(submitted_at)
--? Ricoh vs Canon pages
/*among*/ SELECT sum(pages) FROM usage_log JOIN printers USING(printer_id) WHERE make<>'Xerox' GROUP BY make
--? Were there more jobs in March than February?
/*among*/ SELECT count(*) FROM usage_log WHERE month(submitted_at) IN (2,3) GROUP BY month(submitted_at)
--? top 5 users by pages
SELECT display_name,sum(pages) FROM usage_log JOIN users USING(user_id) GROUP BY 1 ORDER BY 2 DESC LIMIT 5
SELECT user_id,sum(pages) FROM usage_log GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? Which building has the fewest jobs?
/*first*/ SELECT building FROM usage_log JOIN printers USING(printer_id) GROUP BY 1 ORDER BY count(*)
--? cost by department >> colour only
SELECT sum(cost) FROM usage_log JOIN users USING(user_id) WHERE is_colour=1 GROUP BY department
--? Failed jobs in February >> and cancelled?
SELECT count(*) FROM usage_log WHERE status='cancelled' AND month(submitted_at)=2
--? top 5 users by pages >> for December
SELECT display_name,sum(pages) FROM usage_log JOIN users USING(user_id) WHERE month(submitted_at)=12 GROUP BY 1 ORDER BY 2 DESC LIMIT 5
SELECT user_id,sum(pages) FROM usage_log WHERE month(submitted_at)=12 GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? When does the Xerox lease end?
--? average time a job waits in the queue
