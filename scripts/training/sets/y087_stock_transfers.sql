-- today: 2025-06-04
-- weight: 3
CREATE TABLE branches AS FROM (VALUES ('B01','Auckland','North','Tina Rua'),('B02','Hamilton','North','Joe Pratt'),('B03','Wellington','Central','Mere Hall'),('B04','Napier','Central','Col Dwyer'),('B05','Christchurch','South','Sue Lim'),('B06','Dunedin','South','Ross Kerr')) t(BRANCH_CD,BRANCH_NAME,REGION,MANAGER);
CREATE TABLE items AS SELECT 'P'||(500+i) AS ITEM_NO, ['Copper Pipe 15mm','Ball Valve','Basin Mixer','Hot Water Cylinder','PVC Elbow','Shower Head','Sump Pump','Gate Valve','Kitchen Mixer','PEX Coil','Booster Pump','Toilet Suite'][i] AS ITEM_DESC, ['Pipe','Valves','Tapware','Heating','Pipe','Tapware','Pumps','Valves','Tapware','Pipe','Pumps','Sanitary'][i] AS CATEGORY, [28.5,14.2,96,840,2.4,54,310,22,138,115,465,290][i] AS STD_COST, [1.4,.3,1.8,42,.1,.7,7,.6,2.2,9,12,35][i] AS UNIT_KG FROM range(1,13) t(i);
CREATE TABLE transfers AS SELECT 'TO'||(10000+i) AS TRF_NO, DATE '2024-03-01'+(i*456//1800)::INT AS SHIP_DT, pick(i,'f',['Penrose DC','Rolleston DC']) AS FROM_DC, 'B0'||pick(i,'b',[1,5,3,2,6,4]) AS BRANCH_CD, ITEM_NO, pick(i,'r',['Replenishment','Replenishment','Customer Order','Emergency','Promotion']) AS TRF_REASON, pick(i,'m',['Own Truck','Courier','Rail']) AS SHIP_MODE, CASE WHEN i>1783 OR i>1740 AND rnd(i,'s')<.3 THEN 'IN TRANSIT' ELSE 'RECEIVED' END AS TRF_STATUS, num(i,'q',3,40) AS QTY_SHIPPED, CASE WHEN TRF_STATUS='RECEIVED' THEN QTY_SHIPPED-(rnd(i,'x')<.09)::INT*num(i,'xx',1,3) END AS QTY_RCVD, CASE WHEN TRF_STATUS='RECEIVED' THEN num(i,'t',1,CASE WHEN SHIP_MODE='Rail' THEN 6 ELSE 3 END) END AS TRANSIT_DAYS, SHIP_DT+TRANSIT_DAYS::INT AS RCVD_DT, QTY_SHIPPED*STD_COST AS TRF_VALUE, round(12+QTY_SHIPPED*UNIT_KG*(.2+rnd(i,'fr')*.3),2) AS FREIGHT_AMT FROM range(1800) t(i) JOIN items ON ITEM_NO='P'||(500+num(i,'i',1,12)) ORDER BY i;
--? How many transfers shipped last month?
SELECT count(*) FROM transfers WHERE SHIP_DT>='2025-05-01'
--? transfer value by region
SELECT sum(TRF_VALUE) FROM transfers JOIN branches USING(BRANCH_CD) GROUP BY REGION
--? Freight this year
SELECT sum(FREIGHT_AMT) FROM transfers WHERE year(SHIP_DT)=2025
--? How many ball valves did we ship to Dunedin?
SELECT sum(QTY_SHIPPED) FROM transfers WHERE ITEM_NO='P502' AND BRANCH_CD='B06'
--? average transit days by ship mode
SELECT avg(TRANSIT_DAYS) FROM transfers GROUP BY SHIP_MODE
--? emergency transfers in February
SELECT count(*) FROM transfers WHERE TRF_REASON='Emergency' AND strftime(SHIP_DT,'%Y%m')='202502'
--? Standard cost of a sump pump
SELECT STD_COST FROM items WHERE ITEM_DESC='Sump Pump'
--? What's the stock still on the road worth?
SELECT sum(TRF_VALUE) FROM transfers WHERE TRF_STATUS='IN TRANSIT'
--? how many units went missing on the way
SELECT sum(QTY_SHIPPED-QTY_RCVD) FROM transfers
--? Which shop waits longest for its goods?
/*first*/ SELECT BRANCH_NAME FROM transfers JOIN branches USING(BRANCH_CD) GROUP BY 1 ORDER BY avg(TRANSIT_DAYS) DESC
--? what did cartage cost us in April
SELECT sum(FREIGHT_AMT) FROM transfers WHERE strftime(SHIP_DT,'%Y%m')='202504'
--? who runs Napier
SELECT MANAGER FROM branches WHERE BRANCH_NAME='Napier'
--? Freight as a % of transfer value
/*among*/ SELECT sum(FREIGHT_AMT)/sum(TRF_VALUE) FROM transfers
--? share of transfers that are emergencies, by branch
SELECT avg((TRF_REASON='Emergency')::INT) FROM transfers GROUP BY BRANCH_CD
--? What share of the value is pumps?
/*among*/ SELECT sum(TRF_VALUE) FILTER(CATEGORY='Pumps')/sum(TRF_VALUE) FROM transfers JOIN items USING(ITEM_NO)
--? transfer value by month this year
SELECT sum(TRF_VALUE) FROM transfers WHERE year(SHIP_DT)=2025 GROUP BY month(SHIP_DT)
--? Penrose vs Rolleston units shipped
/*among*/ SELECT sum(QTY_SHIPPED) FROM transfers GROUP BY FROM_DC
--? Was freight higher in May 2025 than May 2024?
/*among*/ SELECT sum(FREIGHT_AMT) FROM transfers WHERE month(SHIP_DT)=5 GROUP BY year(SHIP_DT)
--? Top 4 items by quantity shipped
SELECT ITEM_DESC FROM transfers JOIN items USING(ITEM_NO) GROUP BY 1 ORDER BY sum(QTY_SHIPPED) DESC LIMIT 4
--? which category costs most in freight
/*first*/ SELECT CATEGORY FROM transfers JOIN items USING(ITEM_NO) GROUP BY 1 ORDER BY sum(FREIGHT_AMT) DESC
--? Freight this year >> for the South region
SELECT sum(FREIGHT_AMT) FROM transfers JOIN branches USING(BRANCH_CD) WHERE year(SHIP_DT)=2025 AND REGION='South'
--? Top 4 items by quantity shipped >> by value instead
SELECT ITEM_DESC FROM transfers JOIN items USING(ITEM_NO) GROUP BY 1 ORDER BY sum(TRF_VALUE) DESC LIMIT 4
--? emergency transfers in February >> and March?
SELECT count(*) FROM transfers WHERE TRF_REASON='Emergency' AND strftime(SHIP_DT,'%Y%m')='202503'
--? How many basin mixers does Hamilton have on hand?
--? profit margin on tapware
