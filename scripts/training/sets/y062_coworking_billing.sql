-- today: 2025-05-06
-- weight: 3
CREATE TABLE plans AS FROM (VALUES (1,'Hot Desk',190),(2,'Fixed Desk',320),(3,'Virtual Office',45),(4,'Private Office',1250)) t(plan_id,plan_name,monthly_price);
CREATE TABLE members AS SELECT 500+i member_id, ['Arc','Birch','Cobalt','Drift','Ember','Fable','Grove','Haze','Indigo','Jolt','Kite','Loop','Maple','Nova','Onyx'][i%15+1]||' '||['Design','Legal','Digital','Films','Consulting','Talent','Software','Media','Partners','Ventures'][i//15+1] company, pick(i,'p',[1,2,3,4]) plan_id, pick(i,'l',['Docklands','Northern Quarter','Canal Street']) site, DATE '2023-01-01'+num(i,'d',0,840)::INT joined_on, if(rnd(i,'x')<.28,joined_on+((DATE '2025-04-30'-joined_on)*(.4+.6*rnd(i,'y')))::INT,NULL) left_on, if(left_on IS NULL,'Active','Former') member_status, pick(i,'s',['Website','Broker','Referral','Walk-in']) lead_source FROM range(150) t(i);
CREATE TABLE invoices AS WITH a AS (SELECT member_id, member_id||'-'||j i, (DATE '2024-01-01'+to_months(j::INT))::DATE d, monthly_price m, if(rnd(i,'r')<.5,num(i,'q',1,12)*20,0) r, num(i,'p',0,140)/10 p, d+num(i,'z',0,24)::INT pd, rnd(i,'u')<if(j>13,.2,.02) u FROM members JOIN plans USING(plan_id), range(16) t(j) WHERE d>=joined_on AND d<=coalesce(left_on,DATE '2030-01-01')) SELECT 'INV-'||i invoice_no, member_id, d invoice_date, d+14 due_date, if(u,NULL,pd) paid_date, m membership_fee, r meeting_room_charges, p printing_charges, round(m+r+p,2) invoice_total, if(u,invoice_total,0) balance_due, if(u,'Overdue','Paid') invoice_status, pick(member_id,'pm',['Direct Debit','Card','Bank Transfer']) payment_method FROM a;
CREATE VIEW _t AS SELECT *, invoice_date d, invoice_total t FROM invoices JOIN members USING(member_id) JOIN plans USING(plan_id);
--? How many active members do we have?
SELECT count(*) FROM members WHERE left_on IS NULL
--? total invoiced last month
SELECT sum(t) FROM _t WHERE d>='2025-04-01'
--? revenue by site in 2024
SELECT sum(t) FROM _t WHERE year(d)=2024 GROUP BY site
--? Meeting room charges this year
SELECT sum(meeting_room_charges) FROM _t WHERE year(d)=2025
--? how many overdue invoices at Docklands
SELECT count(*) FROM _t WHERE balance_due>0 AND site='Docklands'
--? What plan is Kite Design on?
SELECT plan_name FROM members JOIN plans USING(plan_id) WHERE company='Kite Design'
--? average invoice for fixed desk members
SELECT avg(t) FROM _t WHERE plan_id=2
--? How much are we owed?
SELECT sum(balance_due) FROM _t
--? who's furthest in the red with us
/*first*/ SELECT company FROM _t GROUP BY 1 ORDER BY sum(balance_due) DESC
--? how long do people take to settle up
SELECT avg(paid_date-d) FROM _t
--? How many tenants moved out this year?
SELECT count(*) FROM members WHERE year(left_on)=2025
--? where do our customers hear about us
SELECT count(*) FROM members GROUP BY lead_source
--? What share of revenue comes from private offices?
/*among*/ SELECT sum(t) FILTER(plan_id=4)/sum(t) FROM _t
--? percent of invoices overdue by payment method
SELECT avg((balance_due>0)::INT) FROM _t GROUP BY payment_method
--? what proportion of members have left
/*among*/ SELECT count(left_on)/count(*) FROM members
--? monthly revenue trend
SELECT sum(t) FROM _t GROUP BY d
--? Q1 billing this year vs Q1 last year
/*among*/ SELECT sum(t) FROM _t WHERE quarter(d)=1 GROUP BY year(d)
--? Did more members join in 2024 than 2023?
/*among*/ SELECT count(*) FROM members WHERE year(joined_on)<2025 GROUP BY year(joined_on)
--? top 5 companies by total billed
SELECT company FROM _t GROUP BY 1 ORDER BY sum(t) DESC LIMIT 5
--? Which plan is most popular?
/*first*/ SELECT plan_name FROM members JOIN plans USING(plan_id) GROUP BY 1 ORDER BY count(*) DESC
--? How many active members do we have? >> by plan
SELECT count(*) FROM members WHERE left_on IS NULL GROUP BY plan_id
--? total invoiced last month >> Canal Street only
SELECT sum(t) FROM _t WHERE d>='2025-04-01' AND site='Canal Street'
--? Meeting room charges this year >> and printing?
SELECT sum(printing_charges) FROM _t WHERE year(d)=2025
--? How many desks are empty at Docklands?
--? which meeting room is booked most
