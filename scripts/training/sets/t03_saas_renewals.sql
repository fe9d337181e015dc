-- today: 2025-10-02
CREATE TABLE plans AS FROM (VALUES ('P1','Starter',120),('P2','Team',240),('P3','Business',420),('P4','Premier',660)) t(plan_code,plan_name,list_price_per_seat);
CREATE TABLE accounts AS SELECT 'A-'||(1000+i) AS account_id, ['Alder','Birch','Cobalt','Delta','Ember','Fjord','Granite','Harbor','Indigo','Juno','Kite','Lumen','Maple','Nimbus','Onyx','Pioneer','Quartz','Ridge','Summit','Tidal'][i%20+1]||' '||['Labs','Foods','Health','Media','Freight','Capital','Energy','Retail','Systems','Legal','Studios','Works','Homes','Travel','Motors'][i//20+1] AS account_name, pick(i,'s',['SMB','Mid-Market','Enterprise']) AS segment, pick(i,'r',['North America','EMEA','APAC','LATAM']) AS region, pick(i,'c',['Dana Ruiz','Tom Becker','Priya Shah','Leo Martin','Grace Obi']) AS csm, num(i,'h',20,99) AS health_score FROM range(300) t(i);
CREATE TABLE _r AS SELECT a*10+y i,a,y, DATE '2023-01-01'+(num(a,'d',0,364)+365*y)::INT d, CASE WHEN rnd(a*10+y,'x')<0.13 THEN 1 ELSE 0 END lost, num(a,'se',5,150) s0, num(a,'g',-1,12) g FROM range(300) t(a), range(3) u(y);
CREATE TABLE renewals AS SELECT 'RN-'||(10000+i) AS renewal_id, 'A-'||(1000+a) AS account_id, pick(a,'p',['P2','P1','P3','P4']) AS plan_code, d AS renewal_date, CASE WHEN d>'2025-09-30' THEN 'Open' WHEN lost=1 THEN 'Churned' ELSE 'Renewed' END AS status, CASE WHEN status<>'Open' THEN least(d+num(i,'cl',-30,10)::INT,DATE '2025-09-30') END AS closed_date, s0+g*y AS seats_before, CASE status WHEN 'Renewed' THEN s0+g*(y+1) WHEN 'Churned' THEN 0 END AS seats_after, pick(a,'di',[0,5,10,20]) AS discount_pct, seats_before*[120,240,420,660][right(plan_code,1)::INT]*(100-discount_pct)/100 AS expiring_arr, seats_after*[120,240,420,660][right(plan_code,1)::INT]*(100-discount_pct)/100 AS renewed_arr, rnd(a,'au')<0.45 AS auto_renew, CASE WHEN status='Churned' THEN pick(i,'w',['Price','Competitor','Low usage','Missing features','Acquired']) END AS churn_reason FROM _r r WHERE NOT EXISTS (SELECT 1 FROM _r q WHERE q.a=r.a AND q.y<r.y AND q.lost=1) ORDER BY d;
--? how many renewals are still open
SELECT count(*) FROM renewals WHERE status='Open'
--? renewed ARR in 2024
SELECT sum(renewed_arr) FROM renewals WHERE year(renewal_date)=2024
SELECT sum(renewed_arr) FROM renewals WHERE year(closed_date)=2024
--? most common churn reason
/*first*/ SELECT churn_reason FROM renewals WHERE status='Churned' GROUP BY 1 ORDER BY count(*) DESC
--? accounts per csm
SELECT count(*) FROM accounts GROUP BY csm
--? who looks after Cobalt Health
SELECT csm FROM accounts WHERE account_name='Cobalt Health'
--? renewed arr by plan
SELECT sum(renewed_arr) FROM renewals GROUP BY plan_code
--? how much ARR did we lose to churn
SELECT sum(expiring_arr) FROM renewals WHERE status='Churned'
--? average health score of enterprise accounts
SELECT avg(health_score) FROM accounts WHERE segment='Enterprise'
--? top 3 customers by renewed arr
SELECT account_name FROM renewals JOIN accounts USING(account_id) GROUP BY 1 ORDER BY sum(renewed_arr) DESC NULLS LAST LIMIT 3
--? churned accounts in EMEA, how many
SELECT count(*) FROM renewals JOIN accounts USING(account_id) WHERE status='Churned' AND region='EMEA'
--? list price of the Premier plan
SELECT list_price_per_seat FROM plans WHERE plan_name='Premier'
--? ARR up for renewal next month
SELECT sum(expiring_arr) FROM renewals WHERE strftime(renewal_date,'%Y-%m')='2025-11'
--? avg discount by segment
SELECT avg(discount_pct) FROM renewals JOIN accounts USING(account_id) GROUP BY segment
--? how many accounts have a health score under 40
SELECT count(*) FROM accounts WHERE health_score<40
--? churn rate by region
SELECT avg((status='Churned')::INT) FROM renewals JOIN accounts USING(account_id) GROUP BY region
SELECT avg((status='Churned')::INT) FROM renewals JOIN accounts USING(account_id) WHERE status<>'Open' GROUP BY region
SELECT count(*) FILTER(status='Churned')/count(DISTINCT account_id) FROM renewals JOIN accounts USING(account_id) GROUP BY region
--? what percent of renewals are on auto renew
/*among*/ SELECT avg(auto_renew::INT) FROM renewals
--? renewed arr APAC vs LATAM
/*among*/ SELECT sum(renewed_arr) FROM renewals JOIN accounts USING(account_id) WHERE region IN ('APAC','LATAM') GROUP BY region
--? expiring arr by quarter in 2025
SELECT sum(expiring_arr) FROM renewals WHERE year(renewal_date)=2025 GROUP BY quarter(renewal_date)
--? renewed ARR per seat
SELECT sum(renewed_arr)/sum(seats_after) FROM renewals
SELECT avg(renewed_arr/seats_after) FROM renewals WHERE seats_after>0
--? enterprise share of renewed ARR
/*among*/ SELECT sum(renewed_arr) FILTER(segment='Enterprise')/sum(renewed_arr) FROM renewals JOIN accounts USING(account_id)
--? how many renewals added seats
SELECT count(*) FROM renewals WHERE seats_after>seats_before
--? number of renewals closed after their renewal date
SELECT count(*) FROM renewals WHERE closed_date>renewal_date
SELECT count(*) FROM renewals WHERE closed_date>renewal_date AND status='Renewed'
--? how many accounts have renewed at least twice
SELECT count(*) FROM (SELECT 1 FROM renewals WHERE status='Renewed' GROUP BY account_id HAVING count(*)>1)
--? how many accounts have never churned
SELECT count(*) FROM accounts WHERE account_id NOT IN (SELECT account_id FROM renewals WHERE status='Churned')
--? how many renewals are still open >> by csm
SELECT count(*) FROM renewals JOIN accounts USING(account_id) WHERE status='Open' GROUP BY csm
--? average health score of enterprise accounts >> and SMB
SELECT avg(health_score) FROM accounts WHERE segment='SMB'
--? renewed arr by plan >> North America only
SELECT sum(renewed_arr) FROM renewals JOIN accounts USING(account_id) WHERE region='North America' GROUP BY plan_code
--? customer acquisition cost by segment
--? which competitor did we lose most accounts to
--? NPS of churned accounts
