-- today: 2025-01-08
CREATE TABLE _a AS SELECT i,pick(i,'c',[1,2,3,4,5]) AS c,DATE '2015-01-05'+num(i,'d',0,3640)::INT AS d,[4,8,10,6,15][c] AS life,round([1400,900,42000,29000,18000][c]*(0.4+rnd(i,'k')*1.6),2) AS cost,d+num(i,'e',500,2600)::INT AS e,rnd(i,'x')<0.25 AND e<DATE '2024-12-31' AS gone,round(cost*least(1,date_diff('month',d,if(gone,e,DATE '2024-12-31'))/(life*12)),2) AS dep FROM range(1,721) t(i);
CREATE TABLE asset_register AS SELECT 'FA-'||(10000+i) AS ASSET_NO,[['Laptop','Server','Network switch'],['Desk','Shelving','Meeting table'],['CNC lathe','Forklift','Compressor'],['Delivery van','Pool car','Pickup truck'],['HVAC upgrade','Office fit-out','Roofing']][c][num(i,'n',1,3)] AS ASSET_DESC,['IT Equipment','Furniture','Plant & Machinery','Vehicles','Leasehold Improvements'][c] AS ASSET_CLASS,pick(i,'l',['Dayton','Austin','Reno','Tampa']) AS SITE,pick(i,'dp',['Operations','Engineering','Sales','Finance','HR']) AS DEPT,d AS ACQ_DATE,d+num(i,'s',0,c*9)::INT AS IN_SERVICE_DATE,life AS USEFUL_LIFE_YRS,cost AS ACQ_COST,dep AS ACCUM_DEPR,if(gone,0,round(cost-dep,2)) AS NBV,if(gone,'Disposed',if(rnd(i,'id')<0.08,'Idle','In Use')) AS STATUS,if(gone,e,NULL) AS DISPOSAL_DATE,if(gone,round(cost*rnd(i,'pp')*0.4,2),NULL) AS DISPOSAL_PROCEEDS,if(rnd(i,'in')<0.75,'Y','N') AS INSURED_FLAG FROM _a;
CREATE VIEW _s AS SELECT *,STATUS<>'Disposed' AS ok,year(ACQ_DATE) AS y FROM asset_register;
--? total net book value
SELECT sum(NBV) FROM _s
--? nbv by asset class
SELECT sum(NBV) FROM _s GROUP BY ASSET_CLASS
--? how many laptops are in use
SELECT count(*) FROM _s WHERE ASSET_DESC='Laptop' AND STATUS='In Use'
--? how much did we spend on new assets in 2024
SELECT sum(ACQ_COST) FROM _s WHERE y=2024
--? ten most expensive assets
SELECT ASSET_NO,ACQ_COST FROM _s ORDER BY 2 DESC LIMIT 10
SELECT ASSET_NO,ACQ_COST FROM _s WHERE ok ORDER BY 2 DESC LIMIT 10
SELECT ASSET_DESC,ACQ_COST FROM _s ORDER BY 2 DESC LIMIT 10
--? accumulated depreciation on vehicles
SELECT sum(ACCUM_DEPR) FROM _s WHERE ASSET_CLASS='Vehicles'
SELECT sum(ACCUM_DEPR) FROM _s WHERE ASSET_CLASS='Vehicles' AND ok
--? where is FA-10233
SELECT SITE FROM _s WHERE ASSET_NO='FA-10233'
--? How many assets did we dispose of in 2023?
SELECT count(*) FROM _s WHERE year(DISPOSAL_DATE)=2023
--? which site has the most idle assets
/*first*/ SELECT SITE FROM _s WHERE STATUS='Idle' GROUP BY 1 ORDER BY count(*) DESC
--? average cost of a forklift
SELECT avg(ACQ_COST) FROM _s WHERE ASSET_DESC='Forklift'
--? book value of uninsured assets
SELECT sum(NBV) FROM _s WHERE INSURED_FLAG='N'
--? asset count by department
SELECT count(*) FROM _s GROUP BY DEPT
SELECT count(*) FROM _s WHERE ok GROUP BY DEPT
--? oldest asset still in use
/*first*/ SELECT ASSET_NO FROM _s WHERE STATUS='In Use' ORDER BY ACQ_DATE
/*first*/ SELECT ASSET_NO FROM _s WHERE STATUS='In Use' ORDER BY IN_SERVICE_DATE
--? useful life for furniture
SELECT DISTINCT USEFUL_LIFE_YRS FROM _s WHERE ASSET_CLASS='Furniture'
--? capex by year
SELECT sum(ACQ_COST) FROM _s GROUP BY y
--? depreciation as a percentage of cost, by class
SELECT sum(ACCUM_DEPR)/sum(ACQ_COST) FROM _s GROUP BY ASSET_CLASS
SELECT sum(ACCUM_DEPR)/sum(ACQ_COST) FROM _s WHERE ok GROUP BY ASSET_CLASS
--? Austin vs Reno book value
/*among*/ SELECT sum(NBV) FROM _s WHERE SITE IN ('Austin','Reno') GROUP BY SITE
--? what proportion of assets are insured
/*among*/ SELECT avg((INSURED_FLAG='Y')::INT) FROM _s
/*among*/ SELECT avg((INSURED_FLAG='Y')::INT) FROM _s WHERE ok
--? change in IT equipment purchases by cost, 2022 to 2023
/*among*/ SELECT sum(ACQ_COST) FROM _s WHERE ASSET_CLASS='IT Equipment' AND y IN (2022,2023) GROUP BY y
/*among*/ SELECT sum(ACQ_COST) FILTER(y=2023)-sum(ACQ_COST) FILTER(y=2022) FROM _s WHERE ASSET_CLASS='IT Equipment'
/*among*/ SELECT sum(ACQ_COST) FILTER(y=2023)/sum(ACQ_COST) FILTER(y=2022)-1 FROM _s WHERE ASSET_CLASS='IT Equipment'
--? how much of our total NBV sits in Dayton, as a share
/*among*/ SELECT sum(NBV) FILTER(SITE='Dayton')/sum(NBV) FROM _s
--? avg days from acquisition to in service
SELECT avg(IN_SERVICE_DATE-ACQ_DATE) FROM _s
--? how many assets are fully depreciated but still in use
SELECT count(*) FROM _s WHERE NBV=0 AND STATUS='In Use'
--? number of assets costing under 1000, 1000 to 10000, and over 10000
SELECT count(*) FROM _s GROUP BY ACQ_COST<1000,ACQ_COST>10000
--? how many assets have accumulated depreciation above half their cost
SELECT count(*) FROM _s WHERE ACCUM_DEPR>ACQ_COST/2
SELECT count(*) FROM _s WHERE ACCUM_DEPR>ACQ_COST/2 AND ok
--? disposal proceeds in 2024 >> and the year before
SELECT sum(DISPOSAL_PROCEEDS) FROM _s WHERE year(DISPOSAL_DATE)=2023
--? book value by site >> excluding vehicles
SELECT sum(NBV) FROM _s WHERE ASSET_CLASS<>'Vehicles' GROUP BY SITE
--? how many idle assets in Tampa >> list them
SELECT ASSET_NO FROM _s WHERE STATUS='Idle' AND SITE='Tampa'
--? repair costs on the delivery vans
--? which manufacturer do we buy most laptops from
--? total insurance premium by site
