-- today: 2025-04-03
CREATE TABLE plans AS FROM (VALUES ('ST','Starter',12),('TM','Team',22),('BZ','Business',38),('EN','Enterprise',61)) t(plan_code,plan_name,list_price_per_seat);
CREATE TABLE accounts AS SELECT 5000+i account_id, ['Alder','Birch','Cobalt','Dune','Ember','Flint','Grove','Haven','Indigo','Jasper','Kite','Lumen','Maple','Nova','Onyx','Pike','Quill','Ridge','Slate','Tern'][i%20+1]||' '||['Labs','Works','Group','Studio','Partners','Systems','Digital','Supply','Ventures','Collective','Holdings','Services','Networks','Brands','Associates','Dynamics','Solutions','Trading','Industries','Co'][i//20+1] account_name, pick(i,'c',['United States','Germany','Canada','Australia','France']) billing_country, pick(i,'p',['TM','ST','BZ','EN']) plan_code, num(i,'s',3,120) seats_purchased, ceil(seats_purchased*(0.3+0.7*rnd(i,'u')))::INT seats_active, pick(i,'d',[0,5,10,20]) discount_pct, round(seats_purchased*CASE plan_code WHEN 'ST' THEN 12 WHEN 'TM' THEN 22 WHEN 'BZ' THEN 38 ELSE 61 END*(1-discount_pct/100),2) mrr_usd, DATE '2023-06-01'+num(i,'t',0,668)::INT started_on, CASE WHEN rnd(i,'x')<0.35 AND started_on+num(i,'y',40,400)::INT<'2025-04-01' THEN started_on+num(i,'y',40,400)::INT END churned_on, if(churned_on IS NULL,'active','churned') state, if(churned_on IS NULL,NULL,pick(i,'r',['price','missing features','went to competitor','closed business'])) churn_reason, pick(i,'m',['Priya Nair','Ben Cole','Hana Sato','Luis Vega']) csm, rnd(i,'a')<0.7 auto_renew FROM range(400) t(i);
CREATE TABLE _c AS SELECT row_number() OVER(ORDER BY account_id,k) i,account_id,mrr_usd,(started_on+to_months(k::INT))::DATE d FROM accounts,range(22) t(k) WHERE d<coalesce(churned_on,DATE '2025-04-01') AND d>='2024-07-01';
CREATE TABLE charges AS SELECT 'ch_'||(70000+i) charge_id,account_id,d charged_on,mrr_usd amount_usd,pick(account_id,'m',['card','ach','wire']) pay_method,CASE WHEN rnd(i,'f')<0.06 THEN 'failed' WHEN rnd(i,'f')<0.08 THEN 'refunded' ELSE 'succeeded' END outcome FROM _c;
--? How many active accounts do we have?
SELECT count(*) FROM accounts JOIN plans USING(plan_code) WHERE state='active'
--? What's our MRR?
SELECT sum(mrr_usd) FROM accounts JOIN plans USING(plan_code) WHERE state='active'
--? active accounts by plan
SELECT count(*) FROM accounts JOIN plans USING(plan_code) WHERE state='active' GROUP BY plan_name
--? failed charges last month
SELECT count(*) FROM charges WHERE outcome='failed' AND charged_on>='2025-03-01'
SELECT sum(amount_usd) FROM charges WHERE outcome='failed' AND charged_on>='2025-03-01'
--? Average discount on Enterprise
SELECT avg(discount_pct) FROM accounts JOIN plans USING(plan_code) WHERE plan_code='EN'
SELECT avg(discount_pct) FROM accounts JOIN plans USING(plan_code) WHERE plan_code='EN' AND state='active'
--? how many accounts churned this year
SELECT count(*) FROM accounts JOIN plans USING(plan_code) WHERE year(churned_on)=2025
--? total refunded in 2024
SELECT sum(amount_usd) FROM charges WHERE outcome='refunded' AND year(charged_on)=2024
--? what's our ARR
SELECT 12*sum(mrr_usd) FROM accounts JOIN plans USING(plan_code) WHERE state='active'
--? new logos in February
SELECT count(*) FROM accounts JOIN plans USING(plan_code) WHERE strftime(started_on,'%Y-%m')='2025-02'
--? Why are people leaving us?
SELECT count(*) FROM accounts JOIN plans USING(plan_code) WHERE state='churned' GROUP BY churn_reason
/*first*/ SELECT churn_reason FROM accounts JOIN plans USING(plan_code) WHERE state='churned' GROUP BY 1 ORDER BY count(*) DESC
--? how much cash came in last month?
SELECT sum(amount_usd) FROM charges WHERE outcome='succeeded' AND charged_on>='2025-03-01'
--? Who looks after Cobalt Studio?
SELECT csm FROM accounts JOIN plans USING(plan_code) WHERE account_name='Cobalt Studio'
--? churn rate by plan
SELECT avg((state='churned')::INT) FROM accounts JOIN plans USING(plan_code) GROUP BY plan_name
--? What percent of purchased seats are active?
/*among*/ SELECT sum(seats_active)/sum(seats_purchased) FROM accounts JOIN plans USING(plan_code)
/*among*/ SELECT sum(seats_active)/sum(seats_purchased) FROM accounts JOIN plans USING(plan_code) WHERE state='active'
--? failure rate on card payments
/*among*/ SELECT avg((outcome='failed')::INT) FROM charges WHERE pay_method='card'
--? successful charge amount by month
SELECT sum(amount_usd) FROM charges WHERE outcome='succeeded' GROUP BY date_trunc('month',charged_on)
--? Do we have more MRR in Germany or Canada?
/*among*/ SELECT sum(mrr_usd) FROM accounts JOIN plans USING(plan_code) WHERE state='active' AND billing_country IN ('Germany','Canada') GROUP BY billing_country
/*first*/ SELECT billing_country FROM accounts JOIN plans USING(plan_code) WHERE state='active' AND billing_country IN ('Germany','Canada') GROUP BY 1 ORDER BY sum(mrr_usd) DESC
--? new accounts Q1 2025 vs Q4 2024
/*among*/ SELECT count(*) FROM accounts JOIN plans USING(plan_code) WHERE started_on>='2024-10-01' GROUP BY year(started_on)
--? top 5 active accounts by MRR
SELECT account_name FROM accounts JOIN plans USING(plan_code) WHERE state='active' ORDER BY mrr_usd DESC LIMIT 5
--? Which CSM has the most churned accounts?
/*first*/ SELECT csm FROM accounts JOIN plans USING(plan_code) WHERE state='churned' GROUP BY 1 ORDER BY count(*) DESC
--? How many active accounts do we have? >> only those with auto renew off
SELECT count(*) FROM accounts JOIN plans USING(plan_code) WHERE state='active' AND NOT auto_renew
--? how many accounts churned this year >> how much MRR was that?
SELECT sum(mrr_usd) FROM accounts JOIN plans USING(plan_code) WHERE year(churned_on)=2025
--? top 5 active accounts by MRR >> what do they add up to
SELECT sum(mrr_usd) FROM (SELECT mrr_usd FROM accounts JOIN plans USING(plan_code) WHERE state='active' ORDER BY 1 DESC LIMIT 5)
--? What's our trial to paid conversion?
--? MRR by industry
