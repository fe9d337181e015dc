-- today: 2024-03-18
-- weight: 3
CREATE TABLE _a AS SELECT k,['Ashcombe','Barwick','Calderfield','Denby Vale','Eastmoor','Farnley','Glenholt','Harwell','Ilford Cross','Kingsmere','Langdon','Marlow Heath','Newstead','Oakhurst','Penrose','Queensbury','Redcliffe','Stanmore','Thornby','Upwell','Ventham','Westerley','Yarwood','Aldwick','Brayford','Coldharbour','Dunsley','Elmstead','Foxton','Greyhaven','Holbeck','Ivybridge','Kelby','Lynmouth','Moorside','Norbury','Otterden','Pendle Bay','Ravenhill','Selwood'][k] AS nm,['North','Midlands','South East','South West'][1+k%4] AS reg,ten,y,floor(num(k,'b',22000,140000)*w*(0.6+0.8*rnd(k*10+q,'w'))*(1+(y-2016)*g*(0.3+1.4*rnd(k*10+q,'g')))+num(k*99999+y*10+q,'n',0,40))::INT AS v FROM range(1,41) r(k),range(2016,2024) s(y),(VALUES (1,'Owner occupied',0.62,0.008),(2,'Private rented',0.2,0.02),(3,'Council',0.08,-0.012),(4,'Housing association',0.1,0.014)) t(q,ten,w,g);
CREATE TABLE _b AS SELECT coalesce('D'||(7000+k),'N0001') AS "Area Code",coalesce(nm,'National Total') AS "Area Name",reg AS "Region",coalesce(ten,'All tenures') AS "Tenure",y,sum(v)::INT AS v FROM _a GROUP BY y,ROLLUP((k,nm,reg)),ROLLUP(ten);
CREATE TABLE dwelling_stock AS FROM (PIVOT _b ON y USING first(v)) ORDER BY 1,4;
--? How many dwellings were there in 2023?
SELECT "2023" FROM dwelling_stock WHERE "Area Name"='National Total' AND Tenure='All tenures'
--? dwellings by region in 2023
SELECT sum("2023") FROM dwelling_stock WHERE Region IS NOT NULL AND Tenure='All tenures' GROUP BY Region
--? Council homes in Barwick in 2020
SELECT "2020" FROM dwelling_stock WHERE "Area Name"='Barwick' AND Tenure='Council'
--? Breakdown by tenure for 2022
SELECT "2022" FROM dwelling_stock WHERE "Area Name"='National Total' AND Tenure<>'All tenures'
--? How many areas are there?
SELECT count(DISTINCT "Area Name") FROM dwelling_stock WHERE Region IS NOT NULL
--? How many homes does Kingsmere have?
SELECT "2023" FROM dwelling_stock WHERE "Area Name"='Kingsmere' AND Tenure='All tenures'
--? average number of dwellings per area last year
SELECT avg("2023") FROM dwelling_stock WHERE Region IS NOT NULL AND Tenure='All tenures'
--? How much social housing is there?
SELECT sum("2023") FROM dwelling_stock WHERE "Area Name"='National Total' AND Tenure IN ('Council','Housing association')
--? How many properties do landlords let out in the Midlands?
SELECT sum("2023") FROM dwelling_stock WHERE Region='Midlands' AND Tenure='Private rented'
--? net additions in 2023
/*among*/ SELECT "2023"-"2022" FROM dwelling_stock WHERE "Area Name"='National Total' AND Tenure='All tenures'
--? Which place has added the most homes since 2016?
/*first*/ SELECT "Area Name" FROM dwelling_stock WHERE Region IS NOT NULL AND Tenure='All tenures' ORDER BY "2023"-"2016" DESC
--? how many households in Foxton own their home
SELECT "2023" FROM dwelling_stock WHERE "Area Name"='Foxton' AND Tenure='Owner occupied'
--? What share of homes were privately rented in 2023?
/*among*/ SELECT sum("2023") FILTER (Tenure='Private rented')/sum("2023") FILTER (Tenure='All tenures') FROM dwelling_stock WHERE Region IS NULL
--? What percent of the 2023 stock is in the North?
/*among*/ SELECT sum("2023") FILTER (Region='North')/sum("2023") FROM dwelling_stock WHERE Region IS NOT NULL AND Tenure='All tenures'
--? home ownership rate in Thornby in 2021
/*among*/ SELECT sum("2021") FILTER (Tenure='Owner occupied')/sum("2021") FILTER (Tenure='All tenures') FROM dwelling_stock WHERE "Area Name"='Thornby'
--? Council housing by year
SELECT unnest(["2016","2017","2018","2019","2020","2021","2022","2023"]) FROM dwelling_stock WHERE Region IS NULL AND Tenure='Council'
SELECT "2016","2017","2018","2019","2020","2021","2022","2023" FROM dwelling_stock WHERE Region IS NULL AND Tenure='Council'
--? How much did private renting grow from 2016 to 2023?
/*among*/ SELECT "2023"-"2016" FROM dwelling_stock WHERE Region IS NULL AND Tenure='Private rented'
/*among*/ SELECT "2023"/"2016"-1 FROM dwelling_stock WHERE Region IS NULL AND Tenure='Private rented'
/*among*/ SELECT "2016","2023" FROM dwelling_stock WHERE Region IS NULL AND Tenure='Private rented'
--? Did Harwell have more homes than Langdon in 2023?
/*among*/ SELECT "2023" FROM dwelling_stock WHERE "Area Name" IN ('Harwell','Langdon') AND Tenure='All tenures'
--? Top 5 areas by number of dwellings in 2023
SELECT "Area Name" FROM dwelling_stock WHERE Region IS NOT NULL AND Tenure='All tenures' ORDER BY "2023" DESC LIMIT 5
--? Which region has the most housing association homes?
/*first*/ SELECT Region FROM dwelling_stock WHERE Region IS NOT NULL AND Tenure='Housing association' GROUP BY 1 ORDER BY sum("2023") DESC
--? Council homes in Barwick in 2020 >> and 2023?
SELECT "2023" FROM dwelling_stock WHERE "Area Name"='Barwick' AND Tenure='Council'
--? dwellings by region in 2023 >> only owner occupied
SELECT sum("2023") FROM dwelling_stock WHERE Region IS NOT NULL AND Tenure='Owner occupied' GROUP BY Region
--? How many homes does Kingsmere have? >> split by tenure
SELECT "2023" FROM dwelling_stock WHERE "Area Name"='Kingsmere' AND Tenure<>'All tenures'
--? How many homes are standing empty?
--? dwellings in Penrose in 2010
