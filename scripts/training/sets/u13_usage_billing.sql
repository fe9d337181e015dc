-- today: 2025-11-06
CREATE TABLE tenants AS SELECT 'tn_'||(10+i) tenant_id,['Zip','Nova','Blue','Hop','Snap','Terra','Vela','Quick','Bright'][1+i%9]||['cart','ride','bank','clinic','desk','post','stay','learn','pay','fleet'][1+i//9] tenant_name,pick(i,'p',['Launch','Growth','Scale']) price_plan,pick(i,'r',['North America','Europe','Asia']) region,pick(i,'c',['autopay','send_invoice']) collection_method FROM range(90) t(i);
CREATE TABLE invoices AS SELECT 'INV-'||(10000+j) invoice_no,tenant_id,(DATE '2024-05-01'+to_months(k::INT))::DATE period_start,last_day(period_start) issued_on,issued_on+14 due_on,[50000,200000,600000][p] sms_included,(sms_included*(.4+rnd(tenant_id,'z')*.6+rnd(j,'u')*.4+k*.01))::INT sms_sent,[400,1400,3600][p] base_fee_usd,round(greatest(sms_sent-sms_included,0)*.009,2) overage_usd,if(rnd(j,'c')<.06,base_fee_usd*.1,0) sla_credit_usd,round(base_fee_usd+overage_usd-sla_credit_usd,2) total_usd,CASE WHEN k=17 AND rnd(j,'s')<.6 THEN 'open' WHEN k IN (14,15,16) AND rnd(j,'s')<.1 THEN 'past_due' WHEN k<14 AND rnd(j,'s')<.02 THEN 'uncollectible' ELSE 'paid' END status,if(status='paid',least(issued_on+if(collection_method='autopay',1,num(j,'d',3,32))::INT,DATE '2025-11-05'),NULL) paid_on,if(status='paid',0,total_usd) balance_usd FROM (SELECT *,k*100+tenant_id[4:]::INT j,list_position(['Launch','Growth','Scale'],price_plan) p FROM tenants,range(18) t(k) WHERE k>=num(tenant_id,'st',-12,10)) ORDER BY j;
CREATE VIEW _t AS SELECT *,total_usd v,strftime(period_start,'%Y%m')::INT m FROM invoices JOIN tenants USING(tenant_id);
--? How much did we invoice last month?
SELECT sum(v) FROM _t WHERE m=202510
--? overage by plan this year
SELECT sum(overage_usd) FROM _t WHERE m>202500 GROUP BY price_plan
--? how many invoices are past due
SELECT count(*) FROM _t WHERE status='past_due'
--? SMS sent in March
SELECT sum(sms_sent) FROM _t WHERE m=202503
--? tenants per region
SELECT count(*) FROM tenants GROUP BY region
--? average invoice for Novabank
SELECT avg(v) FROM _t WHERE tenant_name='Novabank'
--? total SLA credits in 2024
SELECT sum(sla_credit_usd) FROM _t WHERE m<202500
--? What are we owed?
SELECT sum(balance_usd) FROM _t 
SELECT sum(balance_usd) FROM _t WHERE status<>'uncollectible'
--? how much bad debt have we had
SELECT sum(v) FROM _t WHERE status='uncollectible'
--? How long do customers take to settle up?
SELECT avg(paid_on-issued_on) FROM _t
SELECT median(paid_on-issued_on) FROM _t
--? who texts the most
/*first*/ SELECT tenant_name FROM _t GROUP BY 1 ORDER BY sum(sms_sent) DESC
--? how many customers went over their limit last month
SELECT count(*) FROM _t WHERE m=202510 AND sms_sent>sms_included
--? overage as a share of billing
/*among*/ SELECT sum(overage_usd)/sum(v) FROM _t
--? What percent of tenants are on autopay?
/*among*/ SELECT avg((collection_method='autopay')::INT) FROM tenants
--? What share of invoices were paid late?
/*among*/ SELECT count(*) FILTER(paid_on>due_on)/count(*) FROM _t
/*among*/ SELECT count(*) FILTER(paid_on>due_on)/count(paid_on) FROM _t
--? monthly billing trend this year
SELECT sum(v) FROM _t WHERE m>202500 GROUP BY m
--? growth in SMS sent, October 2024 to October 2025
/*among*/ SELECT sum(sms_sent) FILTER(m=202510)-sum(sms_sent) FILTER(m=202410) FROM _t
/*among*/ SELECT sum(sms_sent) FILTER(m=202510)/sum(sms_sent) FILTER(m=202410)-1 FROM _t
--? Do we bill more in Europe or Asia?
/*among*/ SELECT sum(v) FROM _t WHERE region IN ('Europe','Asia') GROUP BY region
--? Top 5 tenants by overage
SELECT tenant_name FROM _t GROUP BY 1 ORDER BY sum(overage_usd) DESC LIMIT 5
--? which plan brings in the least
/*first*/ SELECT price_plan FROM _t GROUP BY 1 ORDER BY sum(v)
--? how many invoices are past due >> how much is that in dollars?
SELECT sum(v) FROM _t WHERE status='past_due'
--? How much did we invoice last month? >> and the month before
SELECT sum(v) FROM _t WHERE m=202509
--? SMS sent in March >> by region
SELECT sum(sms_sent) FROM _t WHERE m=202503 GROUP BY region
--? What's our SMS delivery rate?
--? carrier costs last month
