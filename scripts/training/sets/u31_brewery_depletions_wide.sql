-- today: 2025-01-08
CREATE TABLE _a AS SELECT a*10+b i, a, b, (2+rnd(a,'z')**2*30)*(1.3-b*0.2) z FROM range(0,96) x(a), range(1,6) y(b) WHERE b=1 OR rnd(a*10+b,'k')<0.6;
CREATE MACRO _m(i,z,m,s) AS round(z*s*(0.4+rnd(i,m)*1.2))::INT;
CREATE TABLE depletions_2024 AS SELECT 7000+a "Acct #", ['Copper','Maple','Union','Lakeview','Granite','Harbor','Summit','Red Fox','Elm Street','Northside','Pioneer','Blue Door'][1+a%12]||' '||['Tavern','Grill','Taproom','Bistro','Liquors','Market','Bottle Shop','Foods'][1+a//12] "Account Name", CASE WHEN a<48 THEN 'On Premise' ELSE 'Off Premise' END "Premise", pick(a,'st',['MI','OH','IN','WI']) "St", pick(a,'di',['Great Lakes Bev','Heartland Dist','Tri-County']) "Distributor", pick(a,'r',['Carla Mendez','Josh Pike','Renee Tran','Will Okafor']) "Sales Rep", ['Hop Harbor IPA','Dockside Lager','Night Shift Stout','Sunny Wheat','Cherry Sour'][b] "Brand", [38,29,42,32,46][b] "Case Price", _m(i,z,'1',0.7) "Jan", _m(i,z,'2',0.7) "Feb", _m(i,z,'3',0.9) "Mar", _m(i,z,'4',1) "Apr", _m(i,z,'5',1.2) "May", _m(i,z,'6',1.3) "Jun", _m(i,z,'7',1.5) "Jul", _m(i,z,'8',1.3) "Aug", _m(i,z,'9',1) "Sep", _m(i,z,'10',0.9) "Oct", _m(i,z,'11',0.9) "Nov", _m(i,z,'12',1.1) "Dec", Jan+Feb+Mar+Apr+May+Jun+Jul+Aug+Sep+Oct+Nov+"Dec" "Total Cases", round(z*12*(0.7+rnd(i,'py')*0.55))::INT "PY Cases", round(z*13)::INT "Goal Cases", "Total Cases"*"Case Price" "Total $" FROM _a ORDER BY i;
--? How many cases did we sell in July?
SELECT sum(Jul) FROM depletions_2024
--? total cases by brand
SELECT sum("Total Cases") FROM depletions_2024 GROUP BY Brand
--? How many accounts do we have in Ohio?
SELECT count(DISTINCT "Acct #") FROM depletions_2024 WHERE St='OH'
--? dollar sales by distributor
SELECT sum("Total $") FROM depletions_2024 GROUP BY Distributor
--? Dockside Lager cases last month
SELECT sum("Dec") FROM depletions_2024 WHERE Brand='Dockside Lager'
--? What was Josh's goal?
SELECT sum("Goal Cases") FROM depletions_2024 WHERE "Sales Rep"='Josh Pike'
--? Q1 cases
SELECT sum(Jan+Feb+Mar) FROM depletions_2024
--? How much beer went through bars and restaurants?
SELECT sum("Total Cases") FROM depletions_2024 WHERE Premise='On Premise'
SELECT sum("Total $") FROM depletions_2024 WHERE Premise='On Premise'
--? who's our biggest customer
/*first*/ SELECT "Account Name" FROM depletions_2024 GROUP BY 1 ORDER BY sum("Total $") DESC
/*first*/ SELECT "Account Name" FROM depletions_2024 GROUP BY 1 ORDER BY sum("Total Cases") DESC
--? How many doors carry the stout?
SELECT count(DISTINCT "Acct #") FROM depletions_2024 WHERE Brand='Night Shift Stout'
--? what's our priciest beer
/*first*/ SELECT Brand FROM depletions_2024 ORDER BY "Case Price" DESC
--? volume we moved in 2023
SELECT sum("PY Cases") FROM depletions_2024
--? Percent of goal by rep
SELECT sum("Total Cases")/sum("Goal Cases") FROM depletions_2024 GROUP BY "Sales Rep"
--? What share of cases is the IPA?
/*among*/ SELECT sum("Total Cases") FILTER(Brand='Hop Harbor IPA')/sum("Total Cases") FROM depletions_2024
--? Michigan's share of revenue
/*among*/ SELECT sum("Total $") FILTER(St='MI')/sum("Total $") FROM depletions_2024
--? cases month by month
SELECT unnest([sum(Jan),sum(Feb),sum(Mar),sum(Apr),sum(May),sum(Jun),sum(Jul),sum(Aug),sum(Sep),sum(Oct),sum(Nov),sum("Dec")]) FROM depletions_2024
SELECT sum(Jan),sum(Feb),sum(Mar),sum(Apr),sum(May),sum(Jun),sum(Jul),sum(Aug),sum(Sep),sum(Oct),sum(Nov),sum("Dec") FROM depletions_2024
--? Are we up on prior year?
/*among*/ SELECT sum("Total Cases"),sum("PY Cases") FROM depletions_2024
/*among*/ SELECT sum("Total Cases")/sum("PY Cases")-1 FROM depletions_2024
/*among*/ SELECT sum("Total Cases")-sum("PY Cases") FROM depletions_2024
--? November vs December for Sunny Wheat
/*among*/ SELECT sum(Nov),sum("Dec") FROM depletions_2024 WHERE Brand='Sunny Wheat'
--? Top 5 accounts by dollars
SELECT "Account Name" FROM depletions_2024 GROUP BY 1 ORDER BY sum("Total $") DESC LIMIT 5
--? Which rep sold the most in August?
/*first*/ SELECT "Sales Rep" FROM depletions_2024 GROUP BY 1 ORDER BY sum(Aug) DESC
--? How many cases did we sell in July? >> and October?
SELECT sum(Oct) FROM depletions_2024
--? total cases by brand >> off premise only
SELECT sum("Total Cases") FROM depletions_2024 WHERE Premise='Off Premise' GROUP BY Brand
--? Top 5 accounts by dollars >> in Michigan
SELECT "Account Name" FROM depletions_2024 WHERE St='MI' GROUP BY 1 ORDER BY sum("Total $") DESC LIMIT 5
--? margin by brand
--? How many cases did we sell in March 2023?
