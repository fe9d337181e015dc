-- today: 2025-11-03
-- weight: 3
CREATE TABLE owners AS FROM (VALUES (1,'Dana Wolfe'),(2,'Omar Haddad'),(3,'Kit Lowry'),(4,'Bea Santos')) t(owner_id,owner_name);
CREATE TABLE companies AS SELECT i AS company_id, ['Apex','Bright','Cedar','Delta','Ember','Forge'][1+i%6]||' '||['Stores','Dental','Brewing','Realty'][1+i//6] AS company_name, ['Retail','Healthcare','Hospitality','Property'][1+i//6] AS industry FROM range(24) t(i);
CREATE TABLE deals AS SELECT i AS deal_id, num(i,'c',0,23) AS company_id, pick(i,'o',[1,2,3,4]) AS owner_id, DATE '2024-01-01'+num(i,'d',0,620)::INT AS created_at, pick(i,'s',['Closed Won','Closed Lost','Quote Sent','Site Survey']) AS stage, CASE WHEN stage LIKE 'Closed%' THEN created_at+num(i,'e',4,48)::INT END AS closed_at, num(i,'a',400,18000) AS deal_value, CASE stage WHEN 'Closed Won' THEN 100 WHEN 'Closed Lost' THEN 0 WHEN 'Quote Sent' THEN 50 ELSE 20 END AS probability_pct, pick(i,'l',['Referral','Website','Cold Call']) AS lead_source, CASE WHEN stage='Closed Lost' THEN pick(i,'r',['Price','Timing','Competitor']) END AS lost_reason FROM range(1,501) t(i);
CREATE TABLE activities AS SELECT i AS activity_id, deal_id, created_at+num(i,'d',0,4)::INT AS activity_date, pick(i,'t',['Call','Email','Meeting']) AS activity_type, num(i,'m',5,60) AS duration_min FROM range(1,1201) t(i) JOIN deals ON deal_id=num(i,'x',1,500);
CREATE VIEW _v AS SELECT *,deal_value v,closed_at c,owner_name o,(stage='Closed Won')::INT w FROM deals JOIN owners USING(owner_id) JOIN companies USING(company_id);
--? How many deals have we won this year?
SELECT sum(w) FROM _v WHERE year(c)=2025
--? open pipeline value
SELECT sum(v) FROM _v WHERE c IS NULL
--? Deals by stage
SELECT count(*) FROM _v GROUP BY stage
--? Average won deal size
SELECT avg(v) FROM _v WHERE w=1
--? new deals created in August
SELECT count(*) FROM _v WHERE year(created_at)=2025 AND month(created_at)=8
--? How many open deals does Omar have?
SELECT count(*) FROM _v WHERE c IS NULL AND owner_id=2
--? won value by industry
SELECT sum(v*w) FROM _v GROUP BY industry
--? How many meetings did we hold in 2024?
SELECT count(*) FROM activities WHERE activity_type='Meeting' AND year(activity_date)=2024
--? average call length
SELECT avg(duration_min) FROM activities WHERE activity_type='Call'
--? Value of deals lost on price
SELECT sum(v) FROM _v WHERE lost_reason='Price'
--? activities by owner
SELECT count(*) FROM activities JOIN _v USING(deal_id) GROUP BY o
--? How long is our sales cycle?
SELECT avg(c-created_at) FROM _v
SELECT avg(c-created_at) FROM _v WHERE w=1
--? how much have we landed through word of mouth?
SELECT sum(v*w) FROM _v WHERE lead_source='Referral'
--? What's our win rate?
/*among*/ SELECT sum(w)/count(c) FROM _v
/*among*/ SELECT avg(w) FROM _v
--? win rate by source
SELECT sum(w)/count(c) FROM _v GROUP BY lead_source
SELECT avg(w) FROM _v GROUP BY lead_source
--? Dana's share of won value
/*among*/ SELECT sum(v*w*(owner_id=1)::INT)/sum(v*w) FROM _v
--? Average activities per deal
SELECT count(*)/500 FROM activities
SELECT count(*)/count(DISTINCT deal_id) FROM activities
--? Won value by quarter in 2024
SELECT sum(v*w) FROM _v WHERE year(c)=2024 GROUP BY quarter(c)
--? deals won 2024 vs 2025
/*among*/ SELECT sum(w) FROM _v WHERE w=1 GROUP BY year(c)
/*among*/ SELECT sum(v) FROM _v WHERE w=1 GROUP BY year(c)
--? Kit against Bea on won value
/*among*/ SELECT sum(v*w) FROM _v WHERE owner_id>2 GROUP BY o
--? new deals per month this year
SELECT count(*) FROM _v WHERE year(created_at)=2025 GROUP BY month(created_at)
--? Top 5 companies by won value
SELECT company_name FROM _v GROUP BY 1 ORDER BY sum(v*w) DESC LIMIT 5
--? Who has the biggest open pipeline?
/*first*/ SELECT o FROM _v WHERE c IS NULL GROUP BY o ORDER BY sum(v) DESC
--? most common reason for losing
/*first*/ SELECT lost_reason FROM _v WHERE stage='Closed Lost' GROUP BY 1 ORDER BY count(*) DESC
--? Which industry has the lowest average deal value?
/*first*/ SELECT industry FROM _v GROUP BY 1 ORDER BY avg(v)
--? open pipeline value >> by owner
SELECT sum(v) FROM _v WHERE c IS NULL GROUP BY o
--? Average won deal size >> retail only
SELECT avg(v) FROM _v WHERE w=1 AND industry='Retail'
--? How many open deals does Omar have? >> and Kit?
SELECT count(*) FROM _v WHERE c IS NULL AND owner_id=3
--? Is Dana hitting her quota?
--? deals by country
