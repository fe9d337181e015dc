-- today: 2025-01-14
-- weight: 3
CREATE TABLE utility_spend_2024 AS SELECT ['Adams','Baker','Clay','Dover','Evans','Foster','Grant','Hayes','Irving','Jordan','Keller','Logan','Mercer','Nolan'][b%14+1]||' '||['Hall','Center','Annex','Tower'][b//14+1] AS Building, pick(b,'c',['Main','Riverside','Downtown']) AS Campus, pick(b,'u',['Teaching','Housing','Research','Office']) AS "Bldg Use", ['Electricity','Gas','Water','Waste'][k+1] AS Utility, CASE k WHEN 0 THEN pick(b,'v',['Voltara','BrightGrid']) WHEN 1 THEN 'Northern Flame' WHEN 2 THEN 'Aqua Metro' ELSE pick(b,'w',['CleanHaul','EcoBin']) END AS Vendor, num(i,'1',z,z*2) AS Jan, num(i,'2',z,z*2) AS Feb, num(i,'3',z,z*1.7) AS Mar, num(i,'4',z,z*1.4) AS Apr, num(i,'5',z,z*1.3) AS May, num(i,'6',z,z*1.3) AS Jun, num(i,'7',z,z*1.5) AS Jul, num(i,'8',z,z*1.5) AS Aug, num(i,'9',z,z*1.4) AS Sep, num(i,'10',z,z*1.5) AS Oct, num(i,'11',z,z*1.8) AS Nov, num(i,'12',z,z*2.1) AS "Dec", Jan+Feb+Mar+Apr+May+Jun+Jul+Aug+Sep+Oct+Nov+"Dec" AS "2024 Total", round("2024 Total"*(.88+rnd(i,'b')*.26),-2) AS "2024 Budget", round("2024 Total"*(.82+rnd(i,'p')*.2)) AS "2023 Total" FROM (SELECT b,k,b*4+k i,([3000,1400,600,250][k+1]*(.4+rnd(b,'z')*2))::INT z FROM range(56) a(b),range(4) c(k));
--? What did we spend on utilities in 2024?
SELECT sum("2024 Total") FROM utility_spend_2024
--? What did we spend on utilities in 2024? >> by campus
SELECT sum("2024 Total") FROM utility_spend_2024 GROUP BY Campus
--? Gas spend in March
SELECT sum(Mar) FROM utility_spend_2024 WHERE Utility='Gas'
--? Gas spend in March >> and April?
SELECT sum(Apr) FROM utility_spend_2024 WHERE Utility='Gas'
--? 2024 budget for Riverside
SELECT sum("2024 Budget") FROM utility_spend_2024 WHERE Campus='Riverside'
--? 2024 budget for Riverside >> what did they actually spend?
SELECT sum("2024 Total") FROM utility_spend_2024 WHERE Campus='Riverside'
--? Baker Hall spend by utility
SELECT sum("2024 Total") FROM utility_spend_2024 WHERE Building='Baker Hall' GROUP BY Utility
--? Baker Hall spend by utility >> add those up
SELECT sum("2024 Total") FROM utility_spend_2024 WHERE Building='Baker Hall'
--? How much did we pay Voltara in 2024?
SELECT sum("2024 Total") FROM utility_spend_2024 WHERE Vendor='Voltara'
--? How many housing buildings are there?
SELECT count(DISTINCT Building) FROM utility_spend_2024 WHERE "Bldg Use"='Housing'
--? water spend Q1
SELECT sum(Jan+Feb+Mar) FROM utility_spend_2024 WHERE Utility='Water'
--? December spend by vendor
SELECT sum("Dec") FROM utility_spend_2024 GROUP BY Vendor
--? What was our power bill in July?
SELECT sum(Jul) FROM utility_spend_2024 WHERE Utility='Electricity'
--? what does trash pickup cost us a year
SELECT sum("2024 Total") FROM utility_spend_2024 WHERE Utility='Waste'
--? Electricity as a share of total spend
/*among*/ SELECT (SELECT sum("2024 Total") FROM utility_spend_2024 WHERE Utility='Electricity')/(SELECT sum("2024 Total") FROM utility_spend_2024)
--? What percent of the budget did we use?
/*among*/ SELECT sum("2024 Total")/sum("2024 Budget") FROM utility_spend_2024
--? Main campus share of gas spend
/*among*/ SELECT (SELECT sum("2024 Total") FROM utility_spend_2024 WHERE Campus='Main' AND Utility='Gas')/(SELECT sum("2024 Total") FROM utility_spend_2024 WHERE Utility='Gas')
--? Average 2024 spend per building
/*among*/ SELECT sum("2024 Total")/count(DISTINCT Building) FROM utility_spend_2024
--? How much did spend go up from 2023 to 2024?
/*among*/ SELECT sum("2024 Total")-sum("2023 Total") FROM utility_spend_2024
/*among*/ SELECT sum("2024 Total")/sum("2023 Total")-1 FROM utility_spend_2024
/*among*/ SELECT sum("2024 Total"),sum("2023 Total") FROM utility_spend_2024
--? Is Downtown over budget?
/*among*/ SELECT sum("2024 Total"),sum("2024 Budget") FROM utility_spend_2024 WHERE Campus='Downtown'
/*among*/ SELECT sum("2024 Total")-sum("2024 Budget") FROM utility_spend_2024 WHERE Campus='Downtown'
/*among*/ SELECT sum("2024 Budget")-sum("2024 Total") FROM utility_spend_2024 WHERE Campus='Downtown'
--? gas in January vs July
/*among*/ SELECT sum(Jan),sum(Jul) FROM utility_spend_2024 WHERE Utility='Gas'
/*among*/ SELECT sum(Jan)-sum(Jul) FROM utility_spend_2024 WHERE Utility='Gas'
--? Research vs teaching buildings, 2024 spend
/*among*/ SELECT sum("2024 Total") FROM utility_spend_2024 WHERE "Bldg Use" IN('Research','Teaching') GROUP BY "Bldg Use"
--? Top 5 buildings by 2024 spend
SELECT Building FROM utility_spend_2024 GROUP BY Building ORDER BY sum("2024 Total") DESC NULLS LAST LIMIT 5
--? Top 5 buildings by 2024 spend >> just for water
SELECT Building FROM utility_spend_2024 WHERE Utility='Water' GROUP BY Building ORDER BY sum("2024 Total") DESC NULLS LAST LIMIT 5
--? Which vendor did we pay most in 2024?
/*first*/ SELECT Vendor FROM utility_spend_2024 GROUP BY Vendor ORDER BY sum("2024 Total") DESC NULLS LAST LIMIT 1
--? Which vendor did we pay most in 2024? >> who got the least?
/*first*/ SELECT Vendor FROM utility_spend_2024 GROUP BY Vendor ORDER BY sum("2024 Total") ASC NULLS LAST LIMIT 1
--? Which building is furthest over budget?
/*first*/ SELECT Building FROM utility_spend_2024 GROUP BY Building ORDER BY sum("2024 Total"-"2024 Budget") DESC NULLS LAST LIMIT 1
/*first*/ SELECT Building FROM utility_spend_2024 GROUP BY Building ORDER BY sum("2024 Total")/sum("2024 Budget") DESC NULLS LAST LIMIT 1
--? Which campus spent least in October?
/*first*/ SELECT Campus FROM utility_spend_2024 GROUP BY Campus ORDER BY sum(Oct) ASC NULLS LAST LIMIT 1
--? How many kWh did we use?
--? cost per square foot by building
