-- today: 2025-07-03
-- weight: 3
CREATE TABLE tariffs AS SELECT i tariff_id,['Lite','Plus','Max','Family'][i] tariff_name,[8,15,25,38][i] monthly_price FROM range(1,5) t(i);
CREATE TABLE subscribers AS SELECT i subscriber_id,pick(i,'t',[1,2,3,4]) tariff_id,pick(i,'r',['North','South','Wales','Scotland']) region,pick(i,'g',['Consumer','Consumer','Business']) segment,pick(i,'c',['Web','Store','Telesales']) sales_channel,DATE '2022-01-01'+num(i,'d',0,1090)::INT activated_on,CASE WHEN rnd(i,'s')<.17 THEN 'Disconnected' ELSE 'Active' END status,pick(i,'h',['Apple','Samsung','Google']) handset_make FROM range(1,241) t(i);
CREATE TABLE bills AS SELECT subscriber_id*10+m bill_id,subscriber_id,make_date(2025,m,28) bill_date,num(bill_id,'g',5,150)*tariff_id/10 data_gb,num(bill_id,'v',10,600) voice_mins,CASE WHEN rnd(bill_id,'r')<.15 THEN num(bill_id,'o',3,40) ELSE 0 END roaming_charge,monthly_price+roaming_charge bill_total,CASE WHEN rnd(bill_id,'p')<.08 THEN 'Overdue' ELSE 'Paid' END payment_status FROM subscribers JOIN tariffs USING(tariff_id),range(1,7) t(m) WHERE status='Active' OR m<=num(subscriber_id,'e',1,5);
CREATE TABLE complaints AS SELECT i complaint_id,num(i,'s',1,240) subscriber_id,DATE '2025-01-01'+num(i,'d',0,180)::INT raised_on,pick(i,'t',['Coverage','Billing','Porting']) topic,num(i,'c',0,5)*5 goodwill_credit FROM range(180) t(i);
CREATE VIEW _s AS FROM subscribers JOIN tariffs USING(tariff_id);
CREATE VIEW _v AS SELECT *,month(bill_date) m FROM bills JOIN _s USING(subscriber_id);
CREATE VIEW _c AS FROM complaints JOIN _s USING(subscriber_id);
--? active subscribers by tariff
SELECT count(*) FROM _s WHERE status='Active' GROUP BY tariff_id
--? Total billed last month
SELECT sum(bill_total) FROM _v WHERE m=6
--? How many coverage complaints in Wales?
SELECT count(*) FROM _c WHERE topic='Coverage' AND region='Wales'
--? average data per bill on Max
SELECT avg(data_gb) FROM _v WHERE tariff_id=3
--? roaming charges by region
SELECT sum(roaming_charge) FROM _v GROUP BY region
--? Goodwill credit in April
SELECT sum(goodwill_credit) FROM _c WHERE month(raised_on)=4
--? how many subscribers activated in 2023
SELECT count(*) FROM _s WHERE year(activated_on)=2023
--? What's our monthly ARPU?
SELECT avg(bill_total) FROM _v
SELECT avg(bill_total) FROM _v WHERE m=6
SELECT avg(bill_total) FROM _v GROUP BY m
--? how many customers have left us
SELECT count(*) FROM _s WHERE status='Disconnected'
--? What do people moan about most?
/*first*/ SELECT topic FROM _c GROUP BY 1 ORDER BY count(*) DESC
--? How much are we owed?
SELECT sum(bill_total) FROM _v WHERE payment_status='Overdue'
--? how many are on iPhones
SELECT count(*) FROM _s WHERE handset_make='Apple'
SELECT count(*) FROM _s WHERE handset_make='Apple' AND status='Active'
--? churn rate by sales channel
SELECT avg((status='Disconnected')::INT) FROM _s GROUP BY sales_channel
--? What share of bills are overdue?
/*among*/ SELECT avg((payment_status='Overdue')::INT) FROM _v
--? roaming as a percent of total billed
/*among*/ SELECT sum(roaming_charge)/sum(bill_total) FROM _v
--? complaints per month
SELECT count(*) FROM _c GROUP BY month(raised_on)
--? business vs consumer average bill
/*among*/ SELECT avg(bill_total) FROM _v GROUP BY segment
--? Total data usage in January vs June
/*among*/ SELECT sum(data_gb) FROM _v WHERE m IN(1,6) GROUP BY m
--? Which tariff bills the most in total?
/*first*/ SELECT tariff_name FROM _v GROUP BY 1 ORDER BY sum(bill_total) DESC
--? top 2 regions by voice minutes
SELECT region FROM _v GROUP BY 1 ORDER BY sum(voice_mins) DESC LIMIT 2
--? Total billed last month >> business only
SELECT sum(bill_total) FROM _v WHERE m=6 AND segment='Business'
--? How many coverage complaints in Wales? >> and Scotland?
SELECT count(*) FROM _c WHERE topic='Coverage' AND region='Scotland'
--? Goodwill credit in April >> by topic
SELECT sum(goodwill_credit) FROM _c WHERE month(raised_on)=4 GROUP BY topic
--? dropped calls by region
--? How many texts were sent in May?
