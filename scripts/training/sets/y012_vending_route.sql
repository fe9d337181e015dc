-- today: 2024-10-03
-- weight: 3
CREATE TABLE machine AS SELECT 'VM'||(10+i) mach_id, ['County Hospital','Tech College','Union Station','Bayside Gym','City Hall','Parkway Offices','Bus Depot','Central Library'][1+i%8] site_nm, ['Healthcare','Education','Transit','Leisure','Office','Office','Transit','Education'][1+i%8] site_type, pick(i,'m',['Crane','AMS','Seaga']) mfr, 'Route '||['A','B','C'][1+i%3] route, DATE '2019-03-01'+num(i,'d',0,1500)::INT install_dt FROM range(22) t(i);
CREATE TABLE item AS FROM (VALUES (1,'Cola','Soda',2.25,.8),(2,'Spring Water','Water',1.75,.35),(3,'Potato Chips','Snacks',1.5,.55),(4,'Energy Drink','Energy',3.5,1.6),(5,'Chocolate Bar','Candy',1.85,.75),(6,'Diet Cola','Soda',2.25,.8),(7,'Trail Mix','Snacks',2.5,1.1),(8,'Gummy Bears','Candy',1.95,.7),(9,'Protein Bar','Snacks',3.25,1.45),(10,'Pretzels','Snacks',1.4,.45)) t(item_id,item_nm,item_cat,vend_price,unit_cost);
CREATE TABLE collection AS SELECT 600000+i coll_id, DATE '2024-01-01'+num(i,'d',0,273)::INT svc_dt, 'VM'||(10+floor(rnd(i,'m')**1.2*22)::INT) mach_id, item_id, pick(i,'dr',['Hector','Dawn','Malik','Joyce']) driver, num(i,'q',4,48) units_sold, units_sold*vend_price gross_amt, floor(units_sold*rnd(i,'c')*.6)::INT*vend_price cash_amt, gross_amt-cash_amt card_amt, units_sold*unit_cost cogs_amt, round(gross_amt*.1,2) site_comm_amt, pick(i,'e',[0,0,0,0,0,1,2,5]) units_expired, (rnd(i,'o')<.12)::INT stockout_ind, CASE WHEN rnd(i,'f')<.08 THEN pick(i,'ft',['Coin jam','Card reader offline','Motor fault','Not cooling']) END fault_desc FROM (SELECT i,pick(i,'it',[1,2,3,4,5,6,7,8,9,10]) item_id FROM range(2900) t(i)) JOIN item USING(item_id);
--? gross sales last month
SELECT sum(gross_amt) FROM collection WHERE month(svc_dt)=9
--? How many machines do we have?
SELECT count(*) FROM machine
--? Sales by site type
SELECT sum(gross_amt) FROM collection JOIN machine USING(mach_id) GROUP BY site_type
--? How many energy drinks did we sell in July?
SELECT sum(units_sold) FROM collection WHERE item_id=4 AND month(svc_dt)=7
--? commission for County Hospital this year
SELECT sum(site_comm_amt) FROM collection JOIN machine USING(mach_id) WHERE site_nm='County Hospital'
--? How much cash did Dawn collect in August?
SELECT sum(cash_amt) FROM collection WHERE driver='Dawn' AND month(svc_dt)=8
--? expired units by category
SELECT sum(units_expired) FROM collection JOIN item USING(item_id) GROUP BY item_cat
--? What do we charge for trail mix?
SELECT vend_price FROM item WHERE item_id=7
--? stockouts on Route B
SELECT sum(stockout_ind) FROM collection JOIN machine USING(mach_id) WHERE route='Route B'
--? Machines by manufacturer
SELECT count(*) FROM machine GROUP BY mfr
--? candy sales at Union Station
SELECT sum(gross_amt) FROM collection JOIN machine USING(mach_id) JOIN item USING(item_id) WHERE item_cat='Candy' AND site_nm='Union Station'
--? Which machine plays up the most?
/*first*/ SELECT mach_id FROM collection GROUP BY 1 ORDER BY count(fault_desc) DESC
--? how many things went out of date last month
SELECT sum(units_expired) FROM collection WHERE month(svc_dt)=9
--? What share of sales is paid by card?
/*among*/ SELECT sum(card_amt)/sum(gross_amt) FROM collection
--? stockout rate by driver
SELECT avg(stockout_ind) FROM collection GROUP BY driver
--? What's our gross margin percent?
/*among*/ SELECT 1-sum(cogs_amt)/sum(gross_amt) FROM collection
/*among*/ SELECT 1-sum(cogs_amt+site_comm_amt)/sum(gross_amt) FROM collection
--? soda as a percentage of units sold
/*among*/ SELECT sum(units_sold) FILTER(item_cat='Soda')/sum(units_sold) FROM collection JOIN item USING(item_id)
--? Monthly sales at Tech College
SELECT sum(gross_amt) FROM collection JOIN machine USING(mach_id) WHERE site_nm='Tech College' GROUP BY month(svc_dt)
--? cash vs card last month
/*among*/ SELECT sum(cash_amt),sum(card_amt) FROM collection WHERE month(svc_dt)=9
--? Were sales up in Q3 versus Q2?
/*among*/ SELECT sum(gross_amt) FROM collection WHERE quarter(svc_dt)>1 GROUP BY quarter(svc_dt)
--? Do we sell more units of spring water than potato chips?
/*among*/ SELECT sum(units_sold) FROM collection WHERE item_id IN (2,3) GROUP BY item_id
--? Top 3 sites by sales
SELECT site_nm FROM collection JOIN machine USING(mach_id) GROUP BY 1 ORDER BY sum(gross_amt) DESC LIMIT 3
--? Which product sells the fewest units?
/*first*/ SELECT item_nm FROM collection JOIN item USING(item_id) GROUP BY 1 ORDER BY sum(units_sold)
--? most common fault
/*first*/ SELECT fault_desc FROM collection GROUP BY 1 ORDER BY count(fault_desc) DESC
--? Which is our oldest machine?
/*first*/ SELECT mach_id FROM machine ORDER BY install_dt
--? gross sales last month >> by route
SELECT sum(gross_amt) FROM collection JOIN machine USING(mach_id) WHERE month(svc_dt)=9 GROUP BY route
--? How much cash did Dawn collect in August? >> and all drivers?
SELECT sum(cash_amt) FROM collection WHERE month(svc_dt)=8
SELECT sum(cash_amt) FROM collection WHERE month(svc_dt)=8 GROUP BY driver
--? Top 3 sites by sales >> in September
SELECT site_nm FROM collection JOIN machine USING(mach_id) WHERE month(svc_dt)=9 GROUP BY 1 ORDER BY sum(gross_amt) DESC LIMIT 3
--? How much have we spent on repairs?
--? miles driven by Malik
