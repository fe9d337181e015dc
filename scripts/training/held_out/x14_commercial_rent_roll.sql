-- today: 2025-03-04
CREATE TABLE buildings AS FROM (VALUES ('B1','Canal Plaza','Chicago','Office',1998),('B2','Westgate Center','Columbus','Retail',2005),('B3','Foundry Park','Detroit','Industrial',1987),('B4','Lakeview Tower','Chicago','Office',2014),('B5','Maple Commons','Indianapolis','Retail',2010),('B6','Airport Logistics','Columbus','Industrial',2019)) t(BLDG_ID,BLDG_NAME,CITY,ASSET_CLASS,YR_BUILT);
CREATE TABLE rent_roll AS SELECT 'B'||num(i,'b',1,6) BLDG_ID,'S-'||(100+i) SUITE,if(rnd(i,'v')<0.13,'Vacant','Occupied') OCC_STATUS,if(OCC_STATUS='Vacant',NULL,['Apex','Beacon','Cedar','Delta','Echo','Forge','Granite','Harbor','Ion','Jade','Keystone','Liberty','Metro','North','Orion','Prime'][i%16+1]||' '||['Dental','Legal','Foods','Fitness','Freight','Design','Capital','Tools','Media','Optics','Apparel','Robotics','Travel','Print','Wireless'][i//16+1]) TENANT,num(i,'s',800,14000) RSF,if(TENANT IS NULL,NULL,pick(i,'t',['NNN','Gross','Modified Gross'])) LEASE_TYPE,if(TENANT IS NULL,NULL,DATE '2018-01-01'+num(i,'d',0,2610)::INT) LEASE_START,if(TENANT IS NULL,NULL,DATE '2025-04-01'+num(i,'e',0,2000)::INT) LEASE_END,if(TENANT IS NULL,NULL,round(if(BLDG_ID IN ('B3','B6'),7,22)*(1+0.6*rnd(i,'r')),2)) RENT_PSF,round(RSF*RENT_PSF/12,2) MONTHLY_RENT,if(TENANT IS NULL,NULL,round(RSF*0.3,2)) CAM_MONTHLY,round(MONTHLY_RENT*2) SEC_DEPOSIT,if(TENANT IS NULL,NULL,if(rnd(i,'a')<0.15,round(MONTHLY_RENT*num(i,'n',1,4),2),0)) PAST_DUE_BAL,if(TENANT IS NULL,NULL,pick(i,'o',['Y','N'])) RENEW_OPT FROM range(240) t(i);
--? total monthly rent
SELECT sum(MONTHLY_RENT) FROM rent_roll JOIN buildings USING(BLDG_ID)
--? How many vacant suites do we have?
SELECT count(*) FROM rent_roll JOIN buildings USING(BLDG_ID) WHERE TENANT IS NULL
--? monthly rent by building
SELECT sum(MONTHLY_RENT) FROM rent_roll JOIN buildings USING(BLDG_ID) GROUP BY BLDG_NAME
--? How many leases end this year?
SELECT count(*) FROM rent_roll JOIN buildings USING(BLDG_ID) WHERE year(LEASE_END)=2025
--? average rent psf for retail
SELECT avg(RENT_PSF) FROM rent_roll JOIN buildings USING(BLDG_ID) WHERE ASSET_CLASS='Retail'
SELECT sum(RENT_PSF*RSF)/sum(RSF) FROM rent_roll JOIN buildings USING(BLDG_ID) WHERE ASSET_CLASS='Retail' AND TENANT IS NOT NULL
--? Security deposits held in Chicago
SELECT sum(SEC_DEPOSIT) FROM rent_roll JOIN buildings USING(BLDG_ID) WHERE CITY='Chicago'
--? number of tenants at Foundry Park
SELECT count(TENANT) FROM rent_roll JOIN buildings USING(BLDG_ID) WHERE BLDG_ID='B3'
--? who's in arrears?
SELECT TENANT FROM rent_roll JOIN buildings USING(BLDG_ID) WHERE PAST_DUE_BAL>0
--? How much space is sitting empty?
SELECT sum(RSF) FROM rent_roll JOIN buildings USING(BLDG_ID) WHERE TENANT IS NULL
--? how much are we owed
SELECT sum(PAST_DUE_BAL) FROM rent_roll JOIN buildings USING(BLDG_ID)
--? What does the portfolio bring in a year?
SELECT 12*sum(MONTHLY_RENT) FROM rent_roll JOIN buildings USING(BLDG_ID)
SELECT 12*sum(MONTHLY_RENT+CAM_MONTHLY) FROM rent_roll JOIN buildings USING(BLDG_ID)
SELECT sum(RSF*RENT_PSF) FROM rent_roll JOIN buildings USING(BLDG_ID)
--? which is our oldest property
/*first*/ SELECT BLDG_NAME FROM buildings ORDER BY YR_BUILT
--? occupancy rate by building
SELECT avg((TENANT IS NOT NULL)::INT) FROM rent_roll JOIN buildings USING(BLDG_ID) GROUP BY BLDG_NAME
SELECT sum(RSF) FILTER(TENANT IS NOT NULL)/sum(RSF) FROM rent_roll JOIN buildings USING(BLDG_ID) GROUP BY BLDG_NAME
--? What share of rent comes from offices?
/*among*/ SELECT sum(MONTHLY_RENT) FILTER(ASSET_CLASS='Office')/sum(MONTHLY_RENT) FROM rent_roll JOIN buildings USING(BLDG_ID)
--? percent of leases with a renewal option
/*among*/ SELECT avg((RENEW_OPT='Y')::INT) FROM rent_roll JOIN buildings USING(BLDG_ID)
--? lease expiries by year
SELECT count(*) FROM rent_roll JOIN buildings USING(BLDG_ID) WHERE TENANT IS NOT NULL GROUP BY year(LEASE_END)
--? Canal Plaza vs Lakeview Tower monthly rent
/*among*/ SELECT sum(MONTHLY_RENT) FROM rent_roll JOIN buildings USING(BLDG_ID) WHERE BLDG_ID IN ('B1','B4') GROUP BY BLDG_ID
--? Did we start more leases in 2024 than 2023?
/*among*/ SELECT count(*) FROM rent_roll JOIN buildings USING(BLDG_ID) WHERE year(LEASE_START) IN (2023,2024) GROUP BY year(LEASE_START)
--? Top 5 tenants by monthly rent
SELECT TENANT FROM rent_roll JOIN buildings USING(BLDG_ID) ORDER BY MONTHLY_RENT DESC NULLS LAST LIMIT 5
--? which building has the highest past due balance
/*first*/ SELECT BLDG_NAME FROM rent_roll JOIN buildings USING(BLDG_ID) GROUP BY 1 ORDER BY sum(PAST_DUE_BAL) DESC
--? How many leases end this year? >> and next year?
SELECT count(*) FROM rent_roll JOIN buildings USING(BLDG_ID) WHERE year(LEASE_END)=2026
--? How many vacant suites do we have? >> by city
SELECT count(*) FROM rent_roll JOIN buildings USING(BLDG_ID) WHERE TENANT IS NULL GROUP BY CITY
--? Top 5 tenants by monthly rent >> how much is that together?
SELECT sum(v) FROM (SELECT MONTHLY_RENT v FROM rent_roll JOIN buildings USING(BLDG_ID) ORDER BY 1 DESC NULLS LAST LIMIT 5)
--? What's the cap rate on Canal Plaza?
--? repair costs by building
