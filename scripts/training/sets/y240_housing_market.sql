-- today: 2024-11-18
-- weight: 3
CREATE TABLE housing_quarterly AS SELECT y||'-Q'||q "period",y yr,q qtr,r "region.name",c "town.name",t "dwelling.type",round(n*tw*(0.7+0.6*rnd(k,'n'))*if(y=2023,0.78,1))::INT "sales.count",round(p*pw*1.045**(y-2017+q/4)*(0.95+0.1*rnd(k,'p')),-1)::INT "price.mean",round("price.mean"*(0.86+0.08*rnd(k,'m')),-2)::INT "price.median","sales.count"::BIGINT*"price.mean" "sales.value",round("sales.count"*0.3*rnd(k,'b'))::INT "sales.newbuild",round("sales.count"*(0.2+0.2*rnd(k,'f'))/pw**0.5)::INT "sales.firsttime",round(25+30*rnd(c,'d')+18*rnd(k,'d'),1) "days.on.market" FROM (SELECT *,concat(c,t,y,q) k FROM (VALUES ('Capital','Kingsport',620,455000),('Capital','Westhaven',240,520000),('Capital','Millbrook',180,372000),('North','Coldwell',210,148000),('North','Harrowby',130,196000),('North','Stainforth',70,121000),('South','Seaton Bay',160,318000),('South','Lindale',95,274000),('South','Penmarsh',55,241000),('Central','Oxbridge',310,289000),('Central','Tamley',140,205000),('Central','Wexcombe',85,228000)) a(r,c,n,p),(VALUES ('Detached',0.6,1.7),('Semi-detached',0.9,1.1),('Terraced',1.0,0.88),('Apartment',1.2,0.62)) b(t,tw,pw),range(2017,2025) d(y),range(1,5) e(q) WHERE NOT (y=2024 AND q=4)) ORDER BY 1,4,5,6;
--? How many homes sold in 2023?
SELECT sum("sales.count") FROM housing_quarterly WHERE yr=2023
--? sales by region this year
SELECT sum("sales.count") FROM housing_quarterly WHERE yr=2024 GROUP BY "region.name"
SELECT sum("sales.value") FROM housing_quarterly WHERE yr=2024 GROUP BY "region.name"
--? Median price of a detached house in Lindale last quarter
SELECT "price.median" FROM housing_quarterly WHERE "period"='2024-Q3' AND "town.name"='Lindale' AND "dwelling.type"='Detached'
--? What was the average sale price in Kingsport in 2023?
SELECT sum("sales.value")/sum("sales.count") FROM housing_quarterly WHERE yr=2023 AND "town.name"='Kingsport'
--? total value of sales in 2022
SELECT sum("sales.value") FROM housing_quarterly WHERE yr=2022
--? New builds sold in the North last year
SELECT sum("sales.newbuild") FROM housing_quarterly WHERE yr=2023 AND "region.name"='North'
--? number of sales by property type in Q2 2024
SELECT sum("sales.count") FROM housing_quarterly WHERE "period"='2024-Q2' GROUP BY "dwelling.type"
--? How many people got on the ladder in 2023?
SELECT sum("sales.firsttime") FROM housing_quarterly WHERE yr=2023
--? how long does it take to sell in Tamley this year?
SELECT avg("days.on.market") FROM housing_quarterly WHERE yr=2024 AND "town.name"='Tamley'
SELECT sum("days.on.market"*"sales.count")/sum("sales.count") FROM housing_quarterly WHERE yr=2024 AND "town.name"='Tamley'
--? What does a flat in Oxbridge go for now?
SELECT "price.mean" FROM housing_quarterly WHERE "period"='2024-Q3' AND "town.name"='Oxbridge' AND "dwelling.type"='Apartment'
SELECT "price.median" FROM housing_quarterly WHERE "period"='2024-Q3' AND "town.name"='Oxbridge' AND "dwelling.type"='Apartment'
--? where's the cheapest place to buy?
/*first*/ SELECT "town.name" FROM housing_quarterly WHERE yr=2024 GROUP BY 1 ORDER BY sum("sales.value")/sum("sales.count")
--? How many semis changed hands in 2021?
SELECT sum("sales.count") FROM housing_quarterly WHERE yr=2021 AND "dwelling.type"='Semi-detached'
--? What share of sales were new builds in 2023?
/*among*/ SELECT sum("sales.newbuild")/sum("sales.count") FROM housing_quarterly WHERE yr=2023
--? first-time buyer share by region
SELECT sum("sales.firsttime")/sum("sales.count") FROM housing_quarterly GROUP BY "region.name"
--? What percent of sales value is in the Capital this year?
/*among*/ SELECT sum("sales.value") FILTER ("region.name"='Capital')/sum("sales.value") FROM housing_quarterly WHERE yr=2024
--? homes sold per year in Coldwell
SELECT sum("sales.count") FROM housing_quarterly WHERE "town.name"='Coldwell' GROUP BY yr
--? Average price North vs South in 2023
/*among*/ SELECT sum("sales.value")/sum("sales.count") FROM housing_quarterly WHERE yr=2023 AND "region.name" IN ('North','South') GROUP BY "region.name"
--? Did fewer homes sell in 2023 than 2022?
/*among*/ SELECT sum("sales.count") FROM housing_quarterly WHERE yr IN (2022,2023) GROUP BY yr
/*among*/ SELECT sum("sales.count"*if(yr=2023,1,-1)) FROM housing_quarterly WHERE yr IN (2022,2023)
/*among*/ SELECT sum("sales.count") FILTER (yr=2023)/sum("sales.count") FILTER (yr=2022)-1 FROM housing_quarterly
--? 3 most expensive towns this year
SELECT "town.name" FROM housing_quarterly WHERE yr=2024 GROUP BY 1 ORDER BY sum("sales.value")/sum("sales.count") DESC LIMIT 3
--? Which quarter had the most homes sold?
/*first*/ SELECT "period" FROM housing_quarterly GROUP BY 1 ORDER BY sum("sales.count") DESC
/*first*/ SELECT yr,qtr FROM housing_quarterly GROUP BY 1,2 ORDER BY sum("sales.count") DESC
--? How many homes sold in 2023? >> only apartments
SELECT sum("sales.count") FROM housing_quarterly WHERE yr=2023 AND "dwelling.type"='Apartment'
--? What was the average sale price in Kingsport in 2023? >> and in 2018?
SELECT sum("sales.value")/sum("sales.count") FROM housing_quarterly WHERE yr=2018 AND "town.name"='Kingsport'
--? total value of sales in 2022 >> by town
SELECT sum("sales.value") FROM housing_quarterly WHERE yr=2022 GROUP BY "town.name"
--? average rent in Millbrook
--? price per square metre by town
