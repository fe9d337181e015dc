-- today: 2025-12-03
-- weight: 3
CREATE TABLE shows AS SELECT i show_id, ['PackExpo East','FoodTech Live','Automate Midwest','LogiWorld','Pharma Supply Days','BevCon','Plastics Forum','ColdChain Summit','MakeIt West','Label Week','Robotics Now','Snack Expo'][i] show_name, ['Boston','Chicago','Chicago','Atlanta','Boston','Denver','Atlanta','Dallas','Denver','Chicago','Dallas','Atlanta'][i] host_city, DATE '2024-02-12'+((i-1)*58)::INT start_date, num(i,'b',12,48)*1000 booth_cost, num(i,'t',30,140)*100 travel_cost, booth_cost+travel_cost total_cost, num(i,'s',3,9) staff_sent FROM range(1,13) t(i);
CREATE TABLE reps AS FROM (VALUES (1,'Carla Mendez','East'),(2,'Ian Boyd','East'),(3,'Wes Tanaka','West'),(4,'Nora Klein','Central'),(5,'Femi Adeyemi','Central'),(6,'Beth Sayers','West')) t(rep_id,rep_name,sales_team);
CREATE TABLE leads AS SELECT 'L-'||(10000+i) lead_id, show_id, start_date+num(i,'d',0,2)::INT scanned_on, pick(i,'r',[4,1,3,6,2,5]) rep_id, pick(i,'c',['Alder','Boreal','Crest','Delta','Ember','Forge','Granite','Harbor','Ionic','Jade'])||' '||pick(i,'c2',['Foods','Labs','Brands','Mfg','Group']) company, pick(i,'j',['Engineer','Plant Manager','Buyer','VP Operations','Owner']) job_title, pick(i,'in',['Food','Beverage','Pharma','Cosmetics','Chemicals']) industry, pick(i,'ra',['C - Cold','B - Warm','A - Hot']) lead_rating, (rnd(i,'de')<.3)::INT demo_requested, CASE WHEN rnd(i,'f')<.8 THEN scanned_on+num(i,'fd',1,14)::INT END first_follow_up, CASE WHEN first_follow_up IS NULL THEN 'New' ELSE pick(i,'st',['Contacted','Disqualified','Quoted','Closed Lost','Closed Won']) END stage, CASE WHEN stage IN ('Quoted','Closed Lost','Closed Won') THEN num(i,'q',500,9000)*10 END quote_amount, CASE WHEN stage='Closed Won' THEN round(quote_amount*(.85+rnd(i,'w')*.15)) END won_amount, CASE WHEN rnd(i,'n')<.3 THEN pick(i,'no',['send brochure','has budget next FY','using a competitor','wants site visit']) END booth_notes FROM (SELECT i,num(i,'sh',1,12) show_id FROM range(1500) t(i)) JOIN shows USING(show_id);
--? How many leads did we get this year?
SELECT count(*) FROM leads WHERE year(scanned_on)=2025
--? leads from BevCon
SELECT count(*) FROM leads JOIN shows USING(show_id) WHERE show_name='BevCon'
--? What did we spend on shows in 2024?
SELECT sum(total_cost) FROM shows WHERE year(start_date)=2024
--? Won amount by industry
SELECT sum(won_amount) FROM leads GROUP BY industry
--? how many hot leads does Carla have
SELECT count(*) FROM leads JOIN reps USING(rep_id) WHERE rep_name='Carla Mendez' AND lead_rating='A - Hot'
--? Average quote size
SELECT avg(quote_amount) FROM leads
--? demo requests last month
SELECT sum(demo_requested) FROM leads WHERE scanned_on>='2025-11-01'
--? Leads by stage
SELECT count(*) FROM leads GROUP BY stage
--? How many shows have we done in Chicago?
SELECT count(*) FROM shows WHERE host_city='Chicago'
--? booth cost for LogiWorld
SELECT booth_cost FROM shows WHERE show_name='LogiWorld'
--? Number of deals won by sales team
SELECT count(*) FROM leads JOIN reps USING(rep_id) WHERE stage='Closed Won' GROUP BY sales_team
--? How many people have we never got back to?
SELECT count(*) FROM leads WHERE first_follow_up IS NULL
--? what have flights and hotels cost us?
SELECT sum(travel_cost) FROM shows
--? What percentage of leads asked for a demo?
/*among*/ SELECT avg(demo_requested) FROM leads
--? win rate by rep
SELECT avg((stage='Closed Won')::INT) FROM leads GROUP BY rep_id
SELECT avg((stage='Closed Won')::INT) FROM leads WHERE stage LIKE 'Closed%' GROUP BY rep_id
--? What's our cost per lead?
SELECT (SELECT sum(total_cost) FROM shows)/count(*) FROM leads
--? pharma share of won amount
/*among*/ SELECT sum(won_amount) FILTER(industry='Pharma')/sum(won_amount) FROM leads
--? Did we get more leads in 2025 than 2024?
/*among*/ SELECT count(*) FROM leads GROUP BY year(scanned_on)
--? East vs West won amount
/*among*/ SELECT sum(won_amount) FROM leads JOIN reps USING(rep_id) WHERE sales_team<>'Central' GROUP BY sales_team
--? booth costs by year
SELECT sum(booth_cost) FROM shows GROUP BY year(start_date)
--? Are quotes bigger for hot leads than cold ones?
/*among*/ SELECT avg(quote_amount) FROM leads WHERE lead_rating<>'B - Warm' GROUP BY lead_rating
--? Which show brought in the most won business?
/*first*/ SELECT show_name FROM leads JOIN shows USING(show_id) GROUP BY 1 ORDER BY sum(won_amount) DESC
--? top 3 reps by won amount
SELECT rep_name FROM leads JOIN reps USING(rep_id) GROUP BY 1 ORDER BY sum(won_amount) DESC LIMIT 3
--? Our most expensive show
/*first*/ SELECT show_name FROM shows ORDER BY total_cost DESC
--? Which rep is slowest to follow up?
/*first*/ SELECT rep_name FROM leads JOIN reps USING(rep_id) GROUP BY 1 ORDER BY avg(first_follow_up-scanned_on) DESC
--? leads from BevCon >> by rating
SELECT count(*) FROM leads JOIN shows USING(show_id) WHERE show_name='BevCon' GROUP BY lead_rating
--? how many hot leads does Carla have >> what about Wes
SELECT count(*) FROM leads JOIN reps USING(rep_id) WHERE rep_name='Wes Tanaka' AND lead_rating='A - Hot'
--? What did we spend on shows in 2024? >> and this year?
SELECT sum(total_cost) FROM shows WHERE year(start_date)=2025
--? What was total attendance at Snack Expo?
--? leads by company headcount
