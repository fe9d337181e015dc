-- today: 2025-02-12
CREATE TABLE fuel_deliveries_stats AS SELECT 'NRG_DEL_M' DATASET,y REF_YEAR,m REF_MONTH,rc REGION_CODE,r REGION,p PRODUCT,s SECTOR,round(b*rw*sw*g**(y-2021)*(1+IF(p='Heating oil',.5,-.06)*cos(m*pi()/6))*(.9+.2*rnd(concat(y,m,r,p,s),'v')))::INT OBS_VALUE,'Tonnes' UNIT,IF(y=2024 AND m>9,'Provisional',IF(rnd(concat(y,m,r,p,s),'e')<.05,'Estimated','Final')) OBS_STATUS,last_day(make_date(y,m,1))+35 PUBLISHED FROM range(2021,2025) a(y),range(1,13) c(m),(VALUES ('R1','Capital',2.1),('R2','Highlands',.5),('R3','West Coast',1.3),('R4','Lakes',.8),('R5','Borders',.65)) d(rc,r,rw),(VALUES ('Diesel',9000,.97),('Petrol',5200,1.01),('Heating oil',2400,.91),('Biodiesel',600,1.22)) e(p,b,g),(VALUES ('Households',1),('Industry',.7),('Agriculture',.25)) f(s,sw);
--? Total diesel deliveries in 2024
SELECT sum(OBS_VALUE) FROM fuel_deliveries_stats WHERE PRODUCT='Diesel' AND REF_YEAR=2024
--? tonnes by region last year
SELECT sum(OBS_VALUE) FROM fuel_deliveries_stats WHERE REF_YEAR=2024 GROUP BY REGION
--? petrol December 2024
SELECT sum(OBS_VALUE) FROM fuel_deliveries_stats WHERE PRODUCT='Petrol' AND REF_YEAR=2024 AND REF_MONTH=12
--? How much heating oil went to the Highlands in 2023?
SELECT sum(OBS_VALUE) FROM fuel_deliveries_stats WHERE PRODUCT='Heating oil' AND REGION='Highlands' AND REF_YEAR=2023
--? How many figures are still provisional?
SELECT count(*) FROM fuel_deliveries_stats WHERE OBS_STATUS='Provisional'
--? biodiesel by sector
SELECT sum(OBS_VALUE) FROM fuel_deliveries_stats WHERE PRODUCT='Biodiesel' GROUP BY SECTOR
--? Industry deliveries by product, 2022
SELECT sum(OBS_VALUE) FROM fuel_deliveries_stats WHERE SECTOR='Industry' AND REF_YEAR=2022 GROUP BY PRODUCT
--? How much did farmers use last year?
SELECT sum(OBS_VALUE) FROM fuel_deliveries_stats WHERE SECTOR='Agriculture' AND REF_YEAR=2024
--? which part of the country burns the most?
/*first*/ SELECT REGION FROM fuel_deliveries_stats GROUP BY 1 ORDER BY sum(OBS_VALUE) DESC
--? gasoline demand in 2023
SELECT sum(OBS_VALUE) FROM fuel_deliveries_stats WHERE PRODUCT='Petrol' AND REF_YEAR=2023
--? what do homes get through most of?
/*first*/ SELECT PRODUCT FROM fuel_deliveries_stats WHERE SECTOR='Households' GROUP BY 1 ORDER BY sum(OBS_VALUE) DESC
--? How much did factories take in 2021?
SELECT sum(OBS_VALUE) FROM fuel_deliveries_stats WHERE SECTOR='Industry' AND REF_YEAR=2021
--? Biodiesel's share of the total in 2024
/*among*/ SELECT sum(OBS_VALUE) FILTER(PRODUCT='Biodiesel')/sum(OBS_VALUE) FROM fuel_deliveries_stats WHERE REF_YEAR=2024
--? what percent of diesel goes to industry
/*among*/ SELECT sum(OBS_VALUE) FILTER(SECTOR='Industry')/sum(OBS_VALUE) FROM fuel_deliveries_stats WHERE PRODUCT='Diesel'
--? What share of observations are estimated?
/*among*/ SELECT avg((OBS_STATUS='Estimated')::INT) FROM fuel_deliveries_stats
--? heating oil by year
SELECT sum(OBS_VALUE) FROM fuel_deliveries_stats WHERE PRODUCT='Heating oil' GROUP BY REF_YEAR
--? How much did biodiesel grow from 2021 to 2024?
/*among*/ SELECT sum(OBS_VALUE) FROM fuel_deliveries_stats WHERE PRODUCT='Biodiesel' AND REF_YEAR IN (2021,2024) GROUP BY REF_YEAR
/*among*/ SELECT sum(OBS_VALUE) FILTER(REF_YEAR=2024)/sum(OBS_VALUE) FILTER(REF_YEAR=2021)-1 FROM fuel_deliveries_stats WHERE PRODUCT='Biodiesel'
/*among*/ SELECT sum(OBS_VALUE) FILTER(REF_YEAR=2024)-sum(OBS_VALUE) FILTER(REF_YEAR=2021) FROM fuel_deliveries_stats WHERE PRODUCT='Biodiesel'
--? Lakes vs Borders last year
/*among*/ SELECT sum(OBS_VALUE) FROM fuel_deliveries_stats WHERE REGION IN ('Lakes','Borders') AND REF_YEAR=2024 GROUP BY REGION
--? Top 3 regions for petrol
SELECT REGION FROM fuel_deliveries_stats WHERE PRODUCT='Petrol' GROUP BY 1 ORDER BY sum(OBS_VALUE) DESC LIMIT 3
--? Which year had the lowest deliveries?
/*first*/ SELECT REF_YEAR FROM fuel_deliveries_stats GROUP BY 1 ORDER BY sum(OBS_VALUE)
--? Total diesel deliveries in 2024 >> month by month
SELECT sum(OBS_VALUE) FROM fuel_deliveries_stats WHERE PRODUCT='Diesel' AND REF_YEAR=2024 GROUP BY REF_MONTH
--? tonnes by region last year >> excluding households
SELECT sum(OBS_VALUE) FROM fuel_deliveries_stats WHERE REF_YEAR=2024 AND SECTOR<>'Households' GROUP BY REGION
--? petrol December 2024 >> and November?
SELECT sum(OBS_VALUE) FROM fuel_deliveries_stats WHERE PRODUCT='Petrol' AND REF_YEAR=2024 AND REF_MONTH=11
--? Average diesel price in 2024
--? jet fuel deliveries last year
