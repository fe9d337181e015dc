-- today: 2025-01-27
-- weight: 3
-- offers: false
CREATE TABLE _b AS SELECT g,k,n,concat(g,'-',k,n) i,round(num(g,'b',8,70)*[1,.9,.6,.2][k]*[1,.35,.2][n]*(.6+rnd(concat(g,'-',k,n),'z')*.8))::INT+2 b FROM range(1,19) a(g),range(1,5) b(k),range(1,4) c(n);
CREATE TABLE new_dwellings_2024 AS SELECT ['Carlow','Cavan','Clare','Cork','Donegal','Dublin','Galway','Kerry','Kildare','Kilkenny','Laois','Limerick','Louth','Mayo','Meath','Sligo','Waterford','Wexford'][g] AS "Local Authority",['Leinster','Ulster','Munster','Munster','Ulster','Leinster','Connacht','Munster','Leinster','Leinster','Leinster','Munster','Leinster','Connacht','Leinster','Connacht','Munster','Leinster'][g] AS Province,['Semi-detached','Apartment','Detached','Bungalow'][k] AS "Dwelling Type",['Private','Social','Cost rental'][n] AS Tenure,num(i,'1',b//2,b) AS Jan,num(i,'2',b//2,b) AS Feb,num(i,'3',b//2,b+3) AS Mar,num(i,'4',b//2,b+2) AS Apr,num(i,'5',b//2,b+4) AS May,num(i,'6',b//2,b+5) AS Jun,num(i,'7',b//2,b+3) AS Jul,num(i,'8',b//2,b) AS Aug,num(i,'9',b//2,b+6) AS Sep,num(i,'10',b//2,b+6) AS Oct,num(i,'11',b//2,b+8) AS Nov,num(i,'12',b//2,b+2) AS "Dec",Jan+Feb+Mar+Apr+May+Jun+Jul+Aug+Sep+Oct+Nov+"Dec" AS "Total 2024",round("Total 2024"*(.7+rnd(g,'p')*.3+rnd(i,'p')*.2))::INT AS "Total 2023",round("Total 2024"*(.8+rnd(g,'t')*.4+rnd(i,'t')*.1))::INT AS "Annual Target" FROM _b;
--? How many homes were completed in 2024?
SELECT sum("Total 2024") FROM new_dwellings_2024
--? Completions by province
SELECT sum("Total 2024") FROM new_dwellings_2024 GROUP BY Province
--? apartments in Dublin in 2024
SELECT sum("Total 2024") FROM new_dwellings_2024 WHERE "Local Authority"='Dublin' AND "Dwelling Type"='Apartment'
--? How many were finished in March?
SELECT sum(Mar) FROM new_dwellings_2024
--? Social homes by local authority
SELECT sum("Total 2024") FROM new_dwellings_2024 WHERE Tenure='Social' GROUP BY "Local Authority"
--? What was Cork's target?
SELECT sum("Annual Target") FROM new_dwellings_2024 WHERE "Local Authority"='Cork'
--? total completions 2023
SELECT sum("Total 2023") FROM new_dwellings_2024
--? Completions in Galway last month
SELECT sum("Dec") FROM new_dwellings_2024 WHERE "Local Authority"='Galway'
--? Q1 completions
SELECT sum(Jan+Feb+Mar) FROM new_dwellings_2024
--? How many local authorities are in Munster?
SELECT count(DISTINCT "Local Authority") FROM new_dwellings_2024 WHERE Province='Munster'
--? bungalows by tenure
SELECT sum("Total 2024") FROM new_dwellings_2024 WHERE "Dwelling Type"='Bungalow' GROUP BY Tenure
--? How many flats went up in Kerry?
SELECT sum("Total 2024") FROM new_dwellings_2024 WHERE "Local Authority"='Kerry' AND "Dwelling Type"='Apartment'
--? Which councils fell short?
SELECT "Local Authority" FROM new_dwellings_2024 GROUP BY 1 HAVING sum("Total 2024")<sum("Annual Target")
--? What share of new homes were social?
/*among*/ SELECT sum("Total 2024") FILTER(Tenure='Social')/sum("Total 2024") FROM new_dwellings_2024
--? Percent of target achieved by province
SELECT sum("Total 2024")/sum("Annual Target") FROM new_dwellings_2024 GROUP BY Province
--? Leinster's share of completions
/*among*/ SELECT sum("Total 2024") FILTER(Province='Leinster')/sum("Total 2024") FROM new_dwellings_2024
--? what percent of Meath's new homes are apartments
/*among*/ SELECT sum("Total 2024") FILTER("Dwelling Type"='Apartment')/sum("Total 2024") FROM new_dwellings_2024 WHERE "Local Authority"='Meath'
--? Completions by month
SELECT sum(v) FROM (UNPIVOT new_dwellings_2024 ON Jan,Feb,Mar,Apr,May,Jun,Jul,Aug,Sep,Oct,Nov,"Dec" INTO NAME m VALUE v) GROUP BY m
SELECT sum(Jan),sum(Feb),sum(Mar),sum(Apr),sum(May),sum(Jun),sum(Jul),sum(Aug),sum(Sep),sum(Oct),sum(Nov),sum("Dec") FROM new_dwellings_2024
--? Did we build more in 2024 than 2023?
/*among*/ SELECT sum("Total 2024"),sum("Total 2023") FROM new_dwellings_2024
/*among*/ SELECT sum("Total 2024")-sum("Total 2023") FROM new_dwellings_2024
--? Kildare vs Louth
/*among*/ SELECT sum("Total 2024") FROM new_dwellings_2024 WHERE "Local Authority" IN('Kildare','Louth') GROUP BY "Local Authority"
--? Change from November to December
/*among*/ SELECT sum("Dec"-Nov) FROM new_dwellings_2024
/*among*/ SELECT sum("Dec")/sum(Nov)-1 FROM new_dwellings_2024
/*among*/ SELECT sum(Nov),sum("Dec") FROM new_dwellings_2024
--? Top 5 authorities for completions
SELECT "Local Authority" FROM new_dwellings_2024 GROUP BY 1 ORDER BY sum("Total 2024") DESC LIMIT 5
--? Most common dwelling type
/*first*/ SELECT "Dwelling Type" FROM new_dwellings_2024 GROUP BY 1 ORDER BY sum("Total 2024") DESC
--? Which authority had the biggest increase on 2023?
/*first*/ SELECT "Local Authority" FROM new_dwellings_2024 GROUP BY 1 ORDER BY sum("Total 2024")-sum("Total 2023") DESC
/*first*/ SELECT "Local Authority" FROM new_dwellings_2024 GROUP BY 1 ORDER BY sum("Total 2024")/sum("Total 2023") DESC
--? Who built the fewest social homes?
/*first*/ SELECT "Local Authority" FROM new_dwellings_2024 WHERE Tenure='Social' GROUP BY 1 ORDER BY sum("Total 2024")
--? How many homes were completed in 2024? >> just cost rental
SELECT sum("Total 2024") FROM new_dwellings_2024 WHERE Tenure='Cost rental'
--? How many were finished in March? >> and October?
SELECT sum(Oct) FROM new_dwellings_2024
--? apartments in Dublin in 2024 >> and in 2023?
SELECT sum("Total 2023") FROM new_dwellings_2024 WHERE "Local Authority"='Dublin' AND "Dwelling Type"='Apartment'
--? Average house price in Wexford
--? How many planning permissions were granted?
