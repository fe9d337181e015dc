-- today: 2025-11-10
-- weight: 3
CREATE TABLE _t AS SELECT i, pick(i,'e',[4,2,6,1,3,5]) k, ['PackWorld','FoodTech Expo','ProMove','Automate West','ColdChain Summit','Supply Live'][k] ev, [DATE '2024-09-17',DATE '2024-11-05',DATE '2025-03-18',DATE '2025-05-13',DATE '2025-08-19',DATE '2025-10-07'][k]+num(i,'d',0,2)::INT d, pick(i,'c',['Apex','Bolt','Crest','Dyna','Echo','Forge','Granite','Harbor','Iron','Jasper'])||' '||pick(i,'c2',['Foods','Brands','Industries','Group','Supply','Works']) co, pick(i,'j',['Engineer','Manager','Director','VP','C-Level']) lv, pick(i,'p',['Conveyors','Palletizers','Labelers','Vision Systems']) pr, pick(i,'r',['3 - Cold','2 - Warm','1 - Hot']) r, pick(i,'w',['Kyle Benson','Rita Shah','Owen Marsh','Tess Nguyen','Greg Polk']) who, rnd(i,'m')<if(r='1 - Hot',.6,.18) demo, if(rnd(i,'f')<.76,d+num(i,'g',1,20)::INT,NULL) fu, if(fu IS NULL,'New',pick(i,'s',['Contacted','Disqualified','Meeting Booked','Converted'])) st, if(st='Converted',num(i,'v',15,240)*1000,NULL) v, rnd(i,'o')<.7 opt, pick(i,'t',['12+ months','6-12 months','0-6 months']) tf FROM range(1,1501) t(i);
CREATE TABLE lead_retrieval AS SELECT 'B'||(400000+i) "Badge ID", ev "Event Name", d "Scan Date", co Company, lv "Job Level", pr "Q1: Product Interest", tf "Q2: Purchase Timeframe", r "Lead Rating", who "Scanned By", if(demo,'Yes','No') "Demo Requested", opt "Marketing Opt-In", fu "First Follow-Up Date", st "Lead Status", v "Opportunity Amount (USD)", pick(i,'n',[NULL,NULL,'Send brochure','Using a competitor today','New line planned']) Notes FROM _t;
--? leads by event
SELECT count(*) FROM _t GROUP BY k
--? How many hot leads did we get at ProMove?
SELECT count(*) FROM _t WHERE k=3 AND r='1 - Hot'
--? demo requests last month
SELECT count(*) FROM _t WHERE demo AND d>='2025-10-01'
--? Total opportunity value this year
SELECT sum(v) FROM _t WHERE year(d)=2025
--? average opportunity for palletizers
SELECT avg(v) FROM _t WHERE pr='Palletizers'
--? How many leads did Rita scan?
SELECT count(*) FROM _t WHERE who='Rita Shah'
--? how many different companies did we meet
SELECT count(DISTINCT co) FROM _t
--? How many hot ones has nobody called yet?
SELECT count(*) FROM _t WHERE r='1 - Hot' AND fu IS NULL
--? how long do we take to get back to people
SELECT avg(fu-d) FROM _t
--? Which show generated the most pipeline?
/*first*/ SELECT ev FROM _t GROUP BY 1 ORDER BY sum(v) DESC
--? how many are we allowed to email
SELECT count(*) FROM _t WHERE opt
--? who worked the booth hardest
/*first*/ SELECT who FROM _t GROUP BY 1 ORDER BY count(*) DESC
--? conversion rate by event
SELECT avg((st='Converted')::INT) FROM _t GROUP BY k
--? What percent of leads asked for a demo?
/*among*/ SELECT avg(demo::INT) FROM _t
--? share of leads that are VP or C-level
/*among*/ SELECT avg((lv IN ('VP','C-Level'))::INT) FROM _t
--? leads 2025 vs 2024
/*among*/ SELECT count(*) FROM _t GROUP BY year(d)
--? Do hot leads convert better than cold?
/*among*/ SELECT avg((st='Converted')::INT) FROM _t WHERE r<>'2 - Warm' GROUP BY r
--? Kyle vs Owen on opportunity value
/*among*/ SELECT sum(v) FROM _t WHERE who IN ('Kyle Benson','Owen Marsh') GROUP BY who
--? top 5 companies by opportunity amount
SELECT co FROM _t GROUP BY 1 ORDER BY sum(v) DESC NULLS LAST LIMIT 5
--? Which product gets the least interest?
/*first*/ SELECT pr FROM _t GROUP BY 1 ORDER BY count(*)
--? How many hot leads did we get at ProMove? >> and warm
SELECT count(*) FROM _t WHERE k=3 AND r='2 - Warm'
--? leads by event >> only the disqualified ones
SELECT count(*) FROM _t WHERE st='Disqualified' GROUP BY k
--? Total opportunity value this year >> break down by product
SELECT sum(v) FROM _t WHERE year(d)=2025 GROUP BY pr
--? cost per lead at PackWorld
--? How many leads came from Texas?
