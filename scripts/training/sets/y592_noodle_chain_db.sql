-- today: 2025-07-02
-- weight: 3
CREATE TABLE locations AS SELECT i locationId,['Soho','Camden','Brighton','Oxford','Reading'][i] locationName,CASE WHEN i<3 THEN 'Company' ELSE 'Franchise' END ownership,30+i*8 seats FROM range(1,6) t(i);
CREATE TABLE menuItems AS SELECT i itemId,['Ramen','Pad Thai','Laksa','Gyoza','Edamame','Green Tea','Lager'][i] itemName,['Mains','Mains','Mains','Sides','Sides','Drinks','Drinks'][i] category,[13,12,14,7,4,3,6][i] menuPrice FROM range(1,8) t(i);
CREATE TABLE checks AS SELECT i checkId,num(i,'l',1,5) locationId,DATE '2025-01-01'+num(i,'d',0,180)::INT businessDate,pick(i,'c',['Dine In','Takeaway','Delivery']) channel,pick(i,'p',['Dinner','Lunch']) daypart,num(i,'g',1,4) guestCount,num(i,'t',0,12)/2 tipAmount,pick(i,'y',['Card','Card','Cash']) tender FROM range(500) t(i);
CREATE TABLE checkLines AS SELECT i lineId,i%500 checkId,itemId,num(i,'q',1,3) quantity,quantity*menuPrice netSales,round(netSales*num(i,'f',22,36)/100,2) foodCost FROM range(1400) t(i) JOIN menuItems ON itemId=num(i,'m',1,7);
CREATE VIEW _c AS SELECT *,month(businessDate) m FROM checks JOIN locations USING(locationId);
CREATE VIEW _v AS FROM checkLines JOIN _c USING(checkId) JOIN menuItems USING(itemId);
--? Sales last month
SELECT sum(netSales) FROM _v WHERE m=6
--? sales by location
SELECT sum(netSales) FROM _v GROUP BY locationId
--? How many ramen did we sell in March?
SELECT sum(quantity) FROM _v WHERE itemId=1 AND m=3
--? total tips at Soho
SELECT sum(tipAmount) FROM _c WHERE locationId=1
--? checks by channel
SELECT count(*) FROM _c GROUP BY channel
--? Drinks sales at lunch
SELECT sum(netSales) FROM _v WHERE category='Drinks' AND daypart='Lunch'
--? How many franchise locations?
SELECT count(*) FROM locations WHERE ownership='Franchise'
--? covers in May
SELECT sum(guestCount) FROM _c WHERE m=5
SELECT sum(guestCount) FROM _c WHERE m=5 AND channel='Dine In'
--? What's our best seller?
/*first*/ SELECT itemName FROM _v GROUP BY 1 ORDER BY sum(quantity) DESC
/*first*/ SELECT itemName FROM _v GROUP BY 1 ORDER BY sum(netSales) DESC
--? what's the average bill
SELECT sum(netSales)/500 FROM _v
--? What did we spend on ingredients in April?
SELECT sum(foodCost) FROM _v WHERE m=4
--? Which restaurant takes the least?
/*first*/ SELECT locationName FROM _v GROUP BY 1 ORDER BY sum(netSales)
--? food cost as a percent of sales
/*among*/ SELECT sum(foodCost)/sum(netSales) FROM _v
--? Delivery share of sales
/*among*/ SELECT sum(netSales) FILTER(channel='Delivery')/sum(netSales) FROM _v
--? what percent of checks are paid in cash
/*among*/ SELECT avg((tender='Cash')::INT) FROM _c
--? Camden sales month by month
SELECT sum(netSales) FROM _v WHERE locationId=2 GROUP BY m
--? lunch vs dinner sales
/*among*/ SELECT sum(netSales) FROM _v GROUP BY daypart
--? Is the average tip higher in Oxford than Reading?
/*among*/ SELECT avg(tipAmount) FROM _c WHERE locationId>3 GROUP BY locationId
--? top 3 items by sales
SELECT itemName FROM _v GROUP BY 1 ORDER BY sum(netSales) DESC LIMIT 3
--? Which location has the most seats?
/*first*/ SELECT locationName FROM locations ORDER BY seats DESC
--? Sales last month >> by category
SELECT sum(netSales) FROM _v WHERE m=6 GROUP BY category
--? total tips at Soho >> Brighton?
SELECT sum(tipAmount) FROM _c WHERE locationId=3
--? How many ramen did we sell in March? >> and gyoza
SELECT sum(quantity) FROM _v WHERE itemId=4 AND m=3
--? labour cost by location
--? Which waiter earns the most tips?
