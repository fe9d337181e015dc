-- today: 2025-12-04
-- weight: 3
-- offers: false
CREATE TABLE sales_reps AS SELECT i AS rep_id,['Nora Quinn','Omar Haddad','Beth Carver','Luis Pena','Grace Liu','Ivan Petrov','Tara Singh','Will Archer'][i] AS rep_name,['East','West','Central'][i%3+1] AS office,['Dana Frost','Carl Meyer'][i%2+1] AS manager FROM range(1,9) t(i);
CREATE TABLE accounts AS SELECT i+1 AS account_id,['Apex','Birch','Cobalt','Delta','Ember','Fjord','Granite','Helix','Ionic','Juno'][i%10+1]||' '||['Group','Partners','Holdings','Corp','Works'][i//10+1] AS account_name,pick(i,'s',['Retail','Healthcare','Finance','Manufacturing','Education']) AS industry,num(i,'e',20,4000) AS employees,pick(i,'c',['USA','Canada','Mexico']) AS country FROM range(50) t(i);
CREATE TABLE deals AS SELECT 'D-'||(2000+i) AS deal_id,num(i,'a',1,50) AS account_id,pick(i,'r',[3,1,5,2,8,4,7,6]) AS rep_id,pick(i,'p',['Laser Printer','Copier','Scanner','Service Plan']) AS product,pick(i,'l',['Inbound','Referral','Cold Call','Trade Show']) AS lead_source,cr AS created_date,CASE WHEN cl>DATE '2025-11-30' THEN pick(i,'o',['Qualified','Proposal','Negotiation']) WHEN rnd(i,'w')<0.44 THEN 'Won' ELSE 'Lost' END AS stage,CASE WHEN stage IN ('Won','Lost') THEN cl END AS close_date,num(i,'v',150,2400)*CASE product WHEN 'Copier' THEN 25 ELSE 10 END AS deal_value,CASE WHEN stage='Lost' THEN pick(i,'x',['Price','Competitor','No budget','Timing']) END AS lost_reason FROM (SELECT i,DATE '2024-01-01'+(i*699//1300)::INT cr,cr+num(i,'c',10,130)::INT cl FROM range(1300) t(i));
--? How many deals did we win this year?
SELECT count(*) FROM deals JOIN accounts USING(account_id) JOIN sales_reps USING(rep_id) WHERE year(close_date)=2025 AND stage='Won'
--? Won value by rep
SELECT sum(deal_value) FROM deals JOIN accounts USING(account_id) JOIN sales_reps USING(rep_id) WHERE stage='Won' GROUP BY rep_name
--? deals by stage
SELECT count(*) FROM deals JOIN accounts USING(account_id) JOIN sales_reps USING(rep_id) GROUP BY stage
--? What's our average deal size?
SELECT avg(deal_value) FROM deals JOIN accounts USING(account_id) JOIN sales_reps USING(rep_id)
SELECT avg(deal_value) FROM deals JOIN accounts USING(account_id) JOIN sales_reps USING(rep_id) WHERE stage='Won'
--? How many accounts are in healthcare?
SELECT count(*) FROM accounts WHERE industry='Healthcare'
--? How many deals were created last month?
SELECT count(*) FROM deals JOIN accounts USING(account_id) JOIN sales_reps USING(rep_id) WHERE created_date>='2025-11-01'
--? Value of deals in negotiation
SELECT sum(deal_value) FROM deals JOIN accounts USING(account_id) JOIN sales_reps USING(rep_id) WHERE stage='Negotiation'
--? lost deals by reason
SELECT count(*) FROM deals JOIN accounts USING(account_id) JOIN sales_reps USING(rep_id) WHERE stage='Lost' GROUP BY lost_reason
--? How much did Grace win in 2024?
SELECT sum(deal_value) FROM deals JOIN accounts USING(account_id) JOIN sales_reps USING(rep_id) WHERE stage='Won' AND year(close_date)=2024 AND rep_name='Grace Liu'
--? Won value by industry this year
SELECT sum(deal_value) FROM deals JOIN accounts USING(account_id) JOIN sales_reps USING(rep_id) WHERE stage='Won' AND year(close_date)=2025 GROUP BY industry
--? How many copier deals did we lose?
SELECT count(*) FROM deals JOIN accounts USING(account_id) JOIN sales_reps USING(rep_id) WHERE stage='Lost' AND product='Copier'
--? How big is our open pipeline?
SELECT sum(deal_value) FROM deals JOIN accounts USING(account_id) JOIN sales_reps USING(rep_id) WHERE stage NOT IN ('Won','Lost')
SELECT sum(deal_value),count(*) FROM deals JOIN accounts USING(account_id) JOIN sales_reps USING(rep_id) WHERE stage NOT IN ('Won','Lost')
--? How long is our sales cycle?
SELECT avg(close_date-created_date) FROM deals JOIN accounts USING(account_id) JOIN sales_reps USING(rep_id)
SELECT avg(close_date-created_date) FROM deals JOIN accounts USING(account_id) JOIN sales_reps USING(rep_id) WHERE stage='Won'
--? What's our win rate?
/*among*/ SELECT avg(CASE WHEN stage='Won' THEN 1 ELSE 0 END) FROM deals JOIN accounts USING(account_id) JOIN sales_reps USING(rep_id)
/*among*/ SELECT avg(CASE WHEN stage='Won' THEN 1 ELSE 0 END) FROM deals JOIN accounts USING(account_id) JOIN sales_reps USING(rep_id) WHERE stage IN ('Won','Lost')
--? Win rate by lead source
SELECT avg(CASE WHEN stage='Won' THEN 1 ELSE 0 END) FROM deals JOIN accounts USING(account_id) JOIN sales_reps USING(rep_id) GROUP BY lead_source
SELECT avg(CASE WHEN stage='Won' THEN 1 ELSE 0 END) FROM deals JOIN accounts USING(account_id) JOIN sales_reps USING(rep_id) WHERE stage IN ('Won','Lost') GROUP BY lead_source
--? What share of won value is from Canada?
/*among*/ SELECT sum(deal_value) FILTER (WHERE country='Canada')/sum(deal_value) FROM deals JOIN accounts USING(account_id) JOIN sales_reps USING(rep_id) WHERE stage='Won'
--? What percent of lost deals were down to price?
/*among*/ SELECT avg(CASE WHEN lost_reason='Price' THEN 1 ELSE 0 END) FROM deals JOIN accounts USING(account_id) JOIN sales_reps USING(rep_id) WHERE stage='Lost'
--? Won value by month this year
SELECT sum(deal_value) FROM deals JOIN accounts USING(account_id) JOIN sales_reps USING(rep_id) WHERE stage='Won' AND year(close_date)=2025 GROUP BY date_trunc('month',close_date)
--? East vs West deals won
/*among*/ SELECT (SELECT count(*) FROM deals JOIN accounts USING(account_id) JOIN sales_reps USING(rep_id) WHERE office='East' AND stage='Won'), (SELECT count(*) FROM deals JOIN accounts USING(account_id) JOIN sales_reps USING(rep_id) WHERE office='West' AND stage='Won')
--? Did we win more deals in November than October?
/*among*/ SELECT (SELECT count(*) FROM deals JOIN accounts USING(account_id) JOIN sales_reps USING(rep_id) WHERE (year(close_date)=2025 AND month(close_date)=11) AND stage='Won'), (SELECT count(*) FROM deals JOIN accounts USING(account_id) JOIN sales_reps USING(rep_id) WHERE (year(close_date)=2025 AND month(close_date)=10) AND stage='Won')
/*among*/ SELECT (SELECT count(*) FROM deals JOIN accounts USING(account_id) JOIN sales_reps USING(rep_id) WHERE (year(close_date)=2025 AND month(close_date)=11) AND stage='Won')-(SELECT count(*) FROM deals JOIN accounts USING(account_id) JOIN sales_reps USING(rep_id) WHERE (year(close_date)=2025 AND month(close_date)=10) AND stage='Won')
/*among*/ SELECT (SELECT count(*) FROM deals JOIN accounts USING(account_id) JOIN sales_reps USING(rep_id) WHERE (year(close_date)=2025 AND month(close_date)=11) AND stage='Won')/(SELECT count(*) FROM deals JOIN accounts USING(account_id) JOIN sales_reps USING(rep_id) WHERE (year(close_date)=2025 AND month(close_date)=10) AND stage='Won')-1
--? Growth in won value from Q2 to Q3 2025
/*among*/ SELECT (SELECT sum(deal_value) FROM deals JOIN accounts USING(account_id) JOIN sales_reps USING(rep_id) WHERE (year(close_date)=2025 AND quarter(close_date)=3) AND stage='Won'), (SELECT sum(deal_value) FROM deals JOIN accounts USING(account_id) JOIN sales_reps USING(rep_id) WHERE (year(close_date)=2025 AND quarter(close_date)=2) AND stage='Won')
/*among*/ SELECT (SELECT sum(deal_value) FROM deals JOIN accounts USING(account_id) JOIN sales_reps USING(rep_id) WHERE (year(close_date)=2025 AND quarter(close_date)=3) AND stage='Won')-(SELECT sum(deal_value) FROM deals JOIN accounts USING(account_id) JOIN sales_reps USING(rep_id) WHERE (year(close_date)=2025 AND quarter(close_date)=2) AND stage='Won')
/*among*/ SELECT (SELECT sum(deal_value) FROM deals JOIN accounts USING(account_id) JOIN sales_reps USING(rep_id) WHERE (year(close_date)=2025 AND quarter(close_date)=3) AND stage='Won')/(SELECT sum(deal_value) FROM deals JOIN accounts USING(account_id) JOIN sales_reps USING(rep_id) WHERE (year(close_date)=2025 AND quarter(close_date)=2) AND stage='Won')-1
--? Who is our top rep by won value?
/*first*/ SELECT rep_name FROM deals JOIN accounts USING(account_id) JOIN sales_reps USING(rep_id) WHERE stage='Won' GROUP BY rep_name ORDER BY sum(deal_value) DESC NULLS LAST
--? Top 5 accounts by won value
SELECT account_name FROM deals JOIN accounts USING(account_id) JOIN sales_reps USING(rep_id) WHERE stage='Won' GROUP BY account_name ORDER BY sum(deal_value) DESC NULLS LAST LIMIT 5
--? Which product has the lowest win rate?
/*first*/ SELECT product FROM deals JOIN accounts USING(account_id) JOIN sales_reps USING(rep_id) GROUP BY product ORDER BY avg((stage='Won')::INT) ASC NULLS LAST
/*first*/ SELECT product FROM deals JOIN accounts USING(account_id) JOIN sales_reps USING(rep_id) WHERE stage IN ('Won','Lost') GROUP BY product ORDER BY avg((stage='Won')::INT) ASC NULLS LAST
--? Which manager's team won the most deals?
/*first*/ SELECT manager FROM deals JOIN accounts USING(account_id) JOIN sales_reps USING(rep_id) WHERE stage='Won' GROUP BY manager ORDER BY count(*) DESC NULLS LAST
--? How many deals did we win this year? >> by office
SELECT count(*) FROM deals JOIN accounts USING(account_id) JOIN sales_reps USING(rep_id) WHERE year(close_date)=2025 AND stage='Won' GROUP BY office
--? Value of deals in negotiation >> and in proposal?
SELECT sum(deal_value) FROM deals JOIN accounts USING(account_id) JOIN sales_reps USING(rep_id) WHERE stage='Proposal'
--? Top 5 accounts by won value >> this year only
SELECT account_name FROM deals JOIN accounts USING(account_id) JOIN sales_reps USING(rep_id) WHERE stage='Won' AND year(close_date)=2025 GROUP BY account_name ORDER BY sum(deal_value) DESC NULLS LAST LIMIT 5
--? Who is ahead of quota?
--? How much commission did we pay last month?
