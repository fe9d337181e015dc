-- today: 2025-08-02
-- weight: 3
CREATE TABLE Depots AS SELECT i "Depot ID",['Derby','Exeter','Glasgow','Luton'][i] Depot FROM range(1,5) t(i);
CREATE TABLE Drivers AS SELECT i "Driver ID",['Al Grant','Bea Cole','Cy Marsh','Di Frost','Ed Kemp','Fay Lowe','Gus Hart','Hal Dunn'][i] "Driver Name",1+i%4 "Depot ID",CASE WHEN i%3=0 THEN 'Agency' ELSE 'Employed' END Contract FROM range(1,9) t(i);
CREATE TABLE Customers AS SELECT i "Customer ID",['Acme Tiles','Brook Foods','Crown Paper','Dale Timber','Elm Drinks','Forge Tools','Glen Feeds'][i] Customer,['Building','Food','Industrial'][1+i%3] Sector FROM range(1,8) t(i);
CREATE TABLE Consignments AS SELECT 'CN'||i "Con No",DATE '2024-06-01'+num(i,'d',0,425)::INT "Despatch Date",pick(i,'c',[1,2,3,4,5,6,7]) "Customer ID",num(i,'r',1,8) "Driver ID",pick(i,'s',['Economy','Next Day','Timed']) Service,num(i,'p',1,8) Pallets,Pallets*num(i,'w',150,800) "Weight (kg)",Pallets*num(i,'g',45,75) Charge,Pallets*num(i,'o',30,50) "Cost",CASE WHEN rnd(i,'t')<.87 THEN 'Yes' ELSE 'No' END "On Time",CASE WHEN rnd(i,'x')<.05 THEN 'Yes' ELSE 'No' END Damaged FROM range(1,1301) t(i);
CREATE VIEW _v AS SELECT *,"Despatch Date" d FROM Consignments JOIN Customers USING("Customer ID") JOIN Drivers USING("Driver ID") JOIN Depots USING("Depot ID");
--? pallets last month
SELECT sum(Pallets) FROM _v WHERE d>='2025-07-01'
--? Consignments by depot
SELECT count(*) FROM _v GROUP BY Depot
--? What did we charge Brook Foods this year?
SELECT sum(Charge) FROM _v WHERE Customer='Brook Foods' AND year(d)=2025
--? average weight of a next day consignment
SELECT avg("Weight (kg)") FROM _v WHERE Service='Next Day'
--? How many agency drivers?
SELECT count(*) FROM Drivers WHERE Contract='Agency'
--? damaged consignments at Luton
SELECT count(*) FROM _v WHERE Damaged='Yes' AND Depot='Luton'
--? Cost by service in May
SELECT sum("Cost") FROM _v WHERE month(d)=5 GROUP BY Service
--? how many drops were late last month?
SELECT count(*) FROM _v WHERE "On Time"='No' AND d>='2025-07-01'
--? Who's our biggest client?
/*first*/ SELECT Customer FROM _v GROUP BY 1 ORDER BY sum(Charge) DESC
--? profit this year
SELECT sum(Charge-"Cost") FROM _v WHERE year(d)=2025
--? turnover by branch
SELECT sum(Charge) FROM _v GROUP BY Depot
--? How many jobs has Gus done?
SELECT count(*) FROM _v WHERE "Driver ID"=7
--? on time rate by depot
SELECT avg(("On Time"='Yes')::INT) FROM _v GROUP BY Depot
--? cost per pallet
SELECT sum("Cost")/sum(Pallets) FROM _v
--? What share of pallets go economy?
/*among*/ SELECT sum(Pallets) FILTER(Service='Economy')/sum(Pallets) FROM _v
--? pallets by month this year
SELECT sum(Pallets) FROM _v WHERE year(d)=2025 GROUP BY month(d)
--? Damage rate, agency vs employed drivers
/*among*/ SELECT avg((Damaged='Yes')::INT) FROM _v GROUP BY Contract
--? total charges Q1 vs Q2
/*among*/ SELECT sum(Charge) FROM _v WHERE year(d)=2025 AND quarter(d)<3 GROUP BY quarter(d)
--? Which driver has the worst on time rate?
/*first*/ SELECT "Driver Name" FROM _v GROUP BY 1 ORDER BY avg(("On Time"='Yes')::INT)
--? top 3 customers by weight
SELECT Customer FROM _v GROUP BY 1 ORDER BY sum("Weight (kg)") DESC LIMIT 3
--? pallets last month >> Glasgow only
SELECT sum(Pallets) FROM _v WHERE d>='2025-07-01' AND Depot='Glasgow'
--? What did we charge Brook Foods this year? >> and last year
SELECT sum(Charge) FROM _v WHERE Customer='Brook Foods' AND year(d)=2024
--? top 3 customers by weight >> by pallets instead
SELECT Customer FROM _v GROUP BY 1 ORDER BY sum(Pallets) DESC LIMIT 3
--? miles driven by each driver
--? How much did we pay out in damage claims?
