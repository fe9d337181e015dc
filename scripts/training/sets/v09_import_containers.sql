-- today: 2025-02-05
CREATE TABLE container_tracking AS SELECT pick(i,'px',['MSKU','TGHU','CMAU'])||(4100000+i*37) "Container #",'BL'||(770000+i) "Master B/L",pick(i,'c',['Maersk','MSC','CMA CGM','Hapag-Lloyd','Evergreen']) "Carrier",pick(i,'o',['Shanghai','Ningbo','Haiphong','Chennai','Busan']) "POL",CASE "POL" WHEN 'Haiphong' THEN 'Vietnam' WHEN 'Chennai' THEN 'India' WHEN 'Busan' THEN 'South Korea' ELSE 'China' END "Origin Country",pick(i,'p',['Long Beach','Savannah','Newark','Houston']) "POD",pick(i,'e',['40HC','20GP','40GP']) "Equip Type",CASE "Equip Type" WHEN '20GP' THEN 1 ELSE 2 END "TEU",DATE '2023-06-01'+num(i,'d',0,610)::INT "ETD","ETD"+(CASE "POD" WHEN 'Long Beach' THEN 18 ELSE 33 END+num(i,'t',0,6))::INT "ETA",CASE WHEN "ETA"+dl<'2025-02-04' THEN "ETA"+dl END "ATA",CASE WHEN "ATA" IS NULL THEN 'In Transit' WHEN "ATA">'2025-01-26' THEN 'At Port' ELSE 'Delivered' END "Status","ATA"-"ETD" "Transit Days",num(i,'w',7000,24000) "Gross Wt (kg)",num(i,'v',18000,140000) "Cargo Value (USD)",num(i,'f',1100,2200)*"TEU"+(year("ETD")=2024)::INT*900 "Ocean Freight (USD)",round("Cargo Value (USD)"*CASE "Origin Country" WHEN 'China' THEN .19 ELSE .04 END,2) "Duty (USD)",CASE WHEN "ATA" IS NOT NULL AND rnd(i,'dm')<.17 THEN num(i,'dd',1,9)*185 ELSE 0 END "Demurrage (USD)",CASE WHEN "ATA" IS NOT NULL AND rnd(i,'h')<.08 THEN 'Yes' ELSE 'No' END "Customs Hold" FROM (SELECT i,(CASE WHEN rnd(i,'l')<.35 THEN num(i,'ll',1,14) ELSE -num(i,'ll',0,1) END)::INT dl FROM range(1300) t(i));
CREATE VIEW _c AS SELECT *,"Ocean Freight (USD)" f,"Demurrage (USD)" dm,"Origin Country" oc FROM container_tracking;
--? How many containers are in transit?
SELECT count(*) FROM _c WHERE Status='In Transit'
--? ocean freight by carrier
SELECT sum(f) FROM _c GROUP BY Carrier
--? Average transit time from Ningbo
SELECT avg("Transit Days") FROM _c WHERE POL='Ningbo'
--? how many containers arrived last month
SELECT count(*) FROM _c WHERE year(ATA)=2025 AND month(ATA)=1
--? Total demurrage at Savannah
SELECT sum(dm) FROM _c WHERE POD='Savannah'
--? TEU departed in 2024
SELECT sum(TEU) FROM _c WHERE year(ETD)=2024
--? cargo value by country
SELECT sum("Cargo Value (USD)") FROM _c GROUP BY oc
--? What's the stock on the water worth?
SELECT sum("Cargo Value (USD)") FROM _c WHERE Status='In Transit'
--? how much have tariffs cost us on Chinese goods
SELECT sum("Duty (USD)") FROM _c WHERE oc='China'
--? how many boxes turned up late?
SELECT count(*) FROM _c WHERE ATA>ETA
--? Which shipping line is slowest?
/*first*/ SELECT Carrier FROM _c GROUP BY 1 ORDER BY avg("Transit Days") DESC
--? how heavy is a typical load
SELECT avg("Gross Wt (kg)") FROM _c
SELECT median("Gross Wt (kg)") FROM _c
--? customs hold rate by origin country
SELECT avg(("Customs Hold"='Yes')::INT) FROM _c GROUP BY oc
SELECT avg(("Customs Hold"='Yes')::INT) FROM _c WHERE ATA IS NOT NULL GROUP BY oc
--? Freight cost per TEU
SELECT sum(f)/sum(TEU) FROM _c
SELECT avg(f/TEU) FROM _c
--? What share of containers incurred demurrage?
/*among*/ SELECT avg((dm>0)::INT) FROM _c
/*among*/ SELECT avg((dm>0)::INT) FROM _c WHERE ATA IS NOT NULL
--? arrivals per month in 2024
SELECT count(*) FROM _c WHERE year(ATA)=2024 GROUP BY month(ATA)
--? Is Maersk cheaper than MSC on average?
/*among*/ SELECT avg(f) FROM _c WHERE Carrier IN ('Maersk','MSC') GROUP BY Carrier
/*among*/ SELECT sum(f)/sum(TEU) FROM _c WHERE Carrier IN ('Maersk','MSC') GROUP BY Carrier
--? average freight 2023 vs 2024
/*among*/ SELECT avg(f) FROM _c WHERE year(ETD)<2025 GROUP BY year(ETD)
/*among*/ SELECT avg(f) FROM _c WHERE year(ATA)<2025 GROUP BY year(ATA)
--? Which discharge port has the most demurrage?
/*first*/ SELECT POD FROM _c GROUP BY 1 ORDER BY sum(dm) DESC
--? top 3 carriers by TEU
SELECT Carrier,sum(TEU) FROM _c GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? How many containers are in transit? >> how many of those from Vietnam
SELECT count(*) FROM _c WHERE Status='In Transit' AND oc='Vietnam'
--? Average transit time from Ningbo >> and from Busan
SELECT avg("Transit Days") FROM _c WHERE POL='Busan'
--? ocean freight by carrier >> only 40HC
SELECT sum(f) FROM _c WHERE "Equip Type"='40HC' GROUP BY Carrier
--? What did we spend on air freight?
--? containers by supplier
