-- today: 2024-01-05
CREATE TABLE _p AS FROM (VALUES (1,11788,'BLACK VELVET','CANADIAN WHISKIES','HEAVEN HILL BRANDS',6,1750,11.5),(2,38176,'TITOS HANDMADE VODKA','AMERICAN VODKAS','FIFTH GENERATION INC',12,750,10.0),(3,64867,'FIREBALL CINNAMON WHISKEY','WHISKEY LIQUEUR','SAZERAC COMPANY INC',12,1000,11.34),(4,36308,'HAWKEYE VODKA','AMERICAN VODKAS','LUXCO INC',6,1750,7.5),(5,43337,'CAPTAIN MORGAN ORIGINAL SPICED','SPICED RUM','DIAGEO AMERICAS',12,1000,13.0),(6,11296,'CROWN ROYAL','CANADIAN WHISKIES','DIAGEO AMERICAS',12,750,17.49),(7,26826,'JACK DANIELS OLD #7 BLACK LABEL','TENNESSEE WHISKIES','BROWN FORMAN CORP.',12,750,16.99),(8,19064,'JIM BEAM','STRAIGHT BOURBON WHISKIES','JIM BEAM BRANDS',24,375,5.5),(9,88296,'PATRON SILVER','100% AGAVE TEQUILA','BACARDI USA INC',12,750,27.0),(10,43126,'BACARDI SUPERIOR','WHITE RUM','BACARDI USA INC',12,750,8.26),(11,28866,'TANQUERAY GIN','IMPORTED DRY GINS','DIAGEO AMERICAS',12,750,13.5),(12,19476,'MAKERS MARK','STRAIGHT BOURBON WHISKIES','JIM BEAM BRANDS',12,750,18.0)) t(k,n,d,c,v,pk,ml,co);
CREATE TABLE _st AS FROM (VALUES (1,2633,'HY-VEE #3 / BDI','DES MOINES','POLK'),(2,4829,'CENTRAL CITY 2','DES MOINES','POLK'),(3,2512,'HY-VEE WINE AND SPIRITS #1','IOWA CITY','JOHNSON'),(4,3385,'SAM''S CLUB 8162','CEDAR RAPIDS','LINN'),(5,3773,'BENZ DISTRIBUTING','CEDAR RAPIDS','LINN'),(6,5102,'WILKIE LIQUORS','MOUNT VERNON','LINN'),(7,3814,'COSTCO WHOLESALE #788','WEST DES MOINES','DALLAS'),(8,3952,'LOT-A-SPIRITS','BETTENDORF','SCOTT'),(9,4129,'CYCLONE LIQUORS','AMES','STORY'),(10,4312,'I-80 LIQUOR','COUNCIL BLUFFS','POTTAWATTAMIE'),(11,5417,'FAREWAY STORES #058','ANKENY','POLK'),(12,4604,'CASEY''S GENERAL STORE #2902','DAVENPORT','SCOTT')) t(s,sn,nm,ci,cn);
CREATE TABLE Liquor_Sales AS SELECT 'INV-'||(43000000000+i*1301) AS "Invoice/Item Number",DATE '2022-01-03'+(7*num(i,'w',0,103)+num(i,'d',0,4))::INT AS "Date",sn AS "Store Number",nm AS "Store Name",ci AS City,cn AS County,c AS "Category Name",v AS "Vendor Name",n AS "Item Number",d AS "Item Description",pk AS Pack,ml AS "Bottle Volume (ml)",co AS "State Bottle Cost",round(co*1.5,2) AS "State Bottle Retail",pick(i,'q',[12,6,3,2,24,1,4,48,60,120]) AS "Bottles Sold","Bottles Sold"*"State Bottle Retail" AS "Sale (Dollars)","Bottles Sold"*ml/1000 AS "Volume Sold (Liters)",round("Bottles Sold"*ml/3785.41,2) AS "Volume Sold (Gallons)" FROM (SELECT i,1+floor(12*rnd(i,'k')**1.4) k,1+floor(12*rnd(i,'s')**1.4) s FROM range(2600) t(i)) JOIN _p USING(k) JOIN _st USING(s) ORDER BY 2;
CREATE VIEW _s AS SELECT *,"Sale (Dollars)" r,"Bottles Sold" b,"Volume Sold (Liters)" l,year("Date") y,"Store Name" st,"Category Name" c,"Item Description" it,"Vendor Name" v FROM Liquor_Sales;
--? dollar sales by county
SELECT sum(r) FROM _s GROUP BY County
--? how many bottles of Fireball were sold in 2023
SELECT sum(b) FROM _s WHERE it LIKE 'FIREBALL%' AND y=2023
--? top 5 stores by sales
SELECT st,sum(r) FROM _s GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? litres by category
SELECT sum(l) FROM _s GROUP BY c
--? Which supplier sells the most in dollars?
/*first*/ SELECT v FROM _s GROUP BY 1 ORDER BY sum(r) DESC
--? gallons sold in Ames
SELECT sum("Volume Sold (Gallons)") FROM _s WHERE City='AMES'
--? how many stores in Linn county
SELECT count(DISTINCT st) FROM _s WHERE County='LINN'
--? what does the state pay for a bottle of Patron Silver
SELECT DISTINCT "State Bottle Cost" FROM _s WHERE it='PATRON SILVER'
--? diageo sales december 2023
SELECT sum(r) FROM _s WHERE v LIKE 'DIAGEO%' AND "Date">='2023-12-01'
--? total rum sales
SELECT sum(r) FROM _s WHERE c LIKE '%RUM'
/*among*/ SELECT sum(r) FROM _s WHERE c LIKE '%RUM' GROUP BY c
--? best selling item in Cedar Rapids by bottles
/*first*/ SELECT it FROM _s WHERE City='CEDAR RAPIDS' GROUP BY 1 ORDER BY sum(b) DESC
--? what city is store 3952 in
SELECT DISTINCT City FROM _s WHERE "Store Number"=3952
--? median sale amount
SELECT median(r) FROM _s
--? How much did Costco buy from us last year?
SELECT sum(r) FROM _s WHERE st LIKE 'COSTCO%' AND y=2023
--? dollars per liter by category
SELECT sum(r)/sum(l) FROM _s GROUP BY c
--? Polk county's share of total sales
/*among*/ SELECT sum(r) FILTER(County='POLK')/sum(r) FROM _s
--? titos vs hawkeye bottles
/*among*/ SELECT sum(b) FROM _s WHERE c='AMERICAN VODKAS' GROUP BY it
--? year over year sales growth
/*among*/ SELECT sum(r) FILTER(y=2023)/sum(r) FILTER(y=2022)-1 FROM _s
--? quarterly sales of canadian whiskies
SELECT sum(r) FROM _s WHERE c='CANADIAN WHISKIES' GROUP BY y,quarter("Date")
--? total gross profit in 2023
SELECT sum(r-b*"State Bottle Cost") FROM _s WHERE y=2023
--? which stores bought less in 2023 than in 2022, in dollars
SELECT st FROM _s GROUP BY 1 HAVING sum(r) FILTER(y=2023)<sum(r) FILTER(y=2022)
--? how many lines were for fewer bottles than the pack size
SELECT count(*) FROM _s WHERE b<Pack
--? bottles sold by weekday
SELECT sum(b) FROM _s GROUP BY dayname("Date")
--? sales of bottles retailing between $15 and $25
SELECT sum(r) FROM _s WHERE "State Bottle Retail" BETWEEN 15 AND 25
--? top 5 stores by sales >> by bottles instead
SELECT st,sum(b) FROM _s GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? how many bottles of Fireball were sold in 2023 >> and the year before
SELECT sum(b) FROM _s WHERE it LIKE 'FIREBALL%' AND y=2022
--? dollar sales by county >> for tequila only
SELECT sum(r) FROM _s WHERE c LIKE '%TEQUILA' GROUP BY County
--? sales per capita by county
--? average alcohol content by category
--? which stores have unpaid invoices
