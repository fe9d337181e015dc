-- today: 2024-09-10
-- weight: 3
CREATE TABLE item_catalog AS SELECT 23000+k*17 "ITEM CODE", ['NORTH STAR VODKA - 750ML','OLD MILL BOURBON - 750ML','CASA LUNA TEQUILA - 750ML','JUNIPER ROW GIN - 1L','BLACK REEF RUM - 750ML','STONE CREEK CABERNET - 750ML','BELLA VITA PROSECCO - 750ML','FOG HILL CHARDONNAY - 750ML','PETAL ROSE - 750ML','HOP YARD IPA 4/6 CAN','LAKEHOUSE LAGER 2/12 NR','NIGHT OWL STOUT 6/4 CAN','FIZZ TONIC WATER 24PK'][k] "ITEM DESCRIPTION", CASE WHEN k<6 THEN 'LIQUOR' WHEN k<10 THEN 'WINE' WHEN k<13 THEN 'BEER' ELSE 'NON-ALCOHOL' END "ITEM TYPE", ['HERITAGE SPIRITS INC','HERITAGE SPIRITS INC','ATLANTIC IMPORTS LLC','HERITAGE SPIRITS INC','ATLANTIC IMPORTS LLC','COASTAL VINTNERS','ATLANTIC IMPORTS LLC','COASTAL VINTNERS','COASTAL VINTNERS','THREE RIVERS BREWING CO','THREE RIVERS BREWING CO','THREE RIVERS BREWING CO','MIXWELL BEVERAGE'][k] "SUPPLIER", [168,276,324,228,180,144,132,120,108,38,26,46,22][k] "FRONTLINE CASE PRICE", [40,45,40,43,40,14,11,13,12,6.8,4.6,7.5,0][k] "ABV" FROM range(1,14) t(k);
CREATE TABLE _b AS SELECT *, "ITEM CODE"*10000+m*100+c*10+p i, ((40+rnd("ITEM CODE",'b')*260)*CASE WHEN "ITEM TYPE"='BEER' THEN 3 ELSE 1 END*[1,.7,.45][c]*[.55,1][p]*(1+m*.004)*[.8,.8,.9,.95,1.05,1.1,1.1,1,.95,1,1.15,1.4][1+m%12]*(.8+rnd(i,'q')*.4))::INT q FROM item_catalog, range(32) a(m), range(1,4) b(c), range(1,3) d(p);
CREATE TABLE monthly_depletions AS SELECT 2022+m//12 "YEAR", 1+m%12 "MONTH", ['FRANKLIN','HAMILTON','WARREN'][c] "COUNTY", ['ON PREMISE','OFF PREMISE'][p] "CHANNEL", "ITEM CODE", q "CASES SOLD", (q*rnd(i,'r')*.025)::INT "CASES RETURNED", (q*rnd(i,'k')**2*.015)::INT "BREAKAGE CASES", q*"FRONTLINE CASE PRICE" "GROSS REV", round("GROSS REV"*rnd(i,'d')*.1,2) "DISC ALLOW", round("GROSS REV"-"DISC ALLOW",2) "NET REV", round("GROSS REV"*(.66+rnd("ITEM CODE",'c')*.1),2) "LAID-IN COST", round(q*"ABV"*.28,2) "EXCISE TAX" FROM _b ORDER BY 1,2,3,4,5;
--? How many cases did we sell last month?
SELECT sum("CASES SOLD") FROM monthly_depletions WHERE "YEAR"=2024 AND "MONTH"=8
--? net revenue this year
SELECT sum("NET REV") FROM monthly_depletions WHERE "YEAR"=2024
--? Wine cases by county in 2023
SELECT sum("CASES SOLD") FROM monthly_depletions JOIN item_catalog USING("ITEM CODE") WHERE "ITEM TYPE"='WINE' AND "YEAR"=2023 GROUP BY COUNTY
--? tequila revenue in July
SELECT sum("NET REV") FROM monthly_depletions JOIN item_catalog USING("ITEM CODE") WHERE "ITEM DESCRIPTION" LIKE '%TEQUILA%' AND "YEAR"=2024 AND "MONTH"=7
SELECT sum("GROSS REV") FROM monthly_depletions JOIN item_catalog USING("ITEM CODE") WHERE "ITEM DESCRIPTION" LIKE '%TEQUILA%' AND "YEAR"=2024 AND "MONTH"=7
--? Revenue by supplier
SELECT sum("NET REV") FROM monthly_depletions JOIN item_catalog USING("ITEM CODE") GROUP BY SUPPLIER
SELECT sum("GROSS REV") FROM monthly_depletions JOIN item_catalog USING("ITEM CODE") GROUP BY SUPPLIER
--? How much excise did we pay last year?
SELECT sum("EXCISE TAX") FROM monthly_depletions WHERE "YEAR"=2023
--? discounts in Hamilton this year
SELECT sum("DISC ALLOW") FROM monthly_depletions WHERE COUNTY='HAMILTON' AND "YEAR"=2024
--? What's a case of the bourbon cost?
SELECT "FRONTLINE CASE PRICE" FROM item_catalog WHERE "ITEM DESCRIPTION" LIKE '%BOURBON%'
--? How many cases went to bars and restaurants this year?
SELECT sum("CASES SOLD") FROM monthly_depletions WHERE CHANNEL='ON PREMISE' AND "YEAR"=2024
--? how much stock got smashed in 2023
SELECT sum("BREAKAGE CASES") FROM monthly_depletions WHERE "YEAR"=2023
--? What's our gross profit so far this year?
SELECT sum("NET REV")-sum("LAID-IN COST") FROM monthly_depletions WHERE "YEAR"=2024
--? which drink moves the most volume
/*first*/ SELECT "ITEM DESCRIPTION" FROM monthly_depletions JOIN item_catalog USING("ITEM CODE") GROUP BY 1 ORDER BY sum("CASES SOLD") DESC
--? Beer's share of cases sold
/*among*/ SELECT sum("CASES SOLD") FILTER ("ITEM TYPE"='BEER')/sum("CASES SOLD") FROM monthly_depletions JOIN item_catalog USING("ITEM CODE")
--? return rate by county
SELECT sum("CASES RETURNED")/sum("CASES SOLD") FROM monthly_depletions GROUP BY COUNTY
--? Net revenue per case in 2024
/*among*/ SELECT sum("NET REV")/sum("CASES SOLD") FROM monthly_depletions WHERE "YEAR"=2024
--? prosecco cases by month in 2023
SELECT sum("CASES SOLD") FROM monthly_depletions JOIN item_catalog USING("ITEM CODE") WHERE "ITEM DESCRIPTION" LIKE '%PROSECCO%' AND "YEAR"=2023 GROUP BY "MONTH"
--? How did net revenue change from 2022 to 2023?
/*among*/ SELECT sum("NET REV") FROM monthly_depletions WHERE "YEAR"<2024 GROUP BY "YEAR"
/*among*/ SELECT sum("NET REV") FILTER ("YEAR"=2023)-sum("NET REV") FILTER ("YEAR"=2022) FROM monthly_depletions
/*among*/ SELECT sum("NET REV") FILTER ("YEAR"=2023)/sum("NET REV") FILTER ("YEAR"=2022)-1 FROM monthly_depletions
--? Do we sell more cases of vodka or gin?
/*among*/ SELECT sum("CASES SOLD") FROM monthly_depletions JOIN item_catalog USING("ITEM CODE") WHERE "ITEM DESCRIPTION" LIKE '%VODKA%' OR "ITEM DESCRIPTION" LIKE '% GIN %' GROUP BY "ITEM DESCRIPTION"
--? Top 5 products by revenue this year
SELECT "ITEM DESCRIPTION" FROM monthly_depletions JOIN item_catalog USING("ITEM CODE") WHERE "YEAR"=2024 GROUP BY 1 ORDER BY sum("NET REV") DESC LIMIT 5
--? Which month of 2023 had the most cases sold?
/*first*/ SELECT "MONTH" FROM monthly_depletions WHERE "YEAR"=2023 GROUP BY 1 ORDER BY sum("CASES SOLD") DESC
--? How many cases did we sell last month? >> same month last year
SELECT sum("CASES SOLD") FROM monthly_depletions WHERE "YEAR"=2023 AND "MONTH"=8
--? net revenue this year >> split by product type
SELECT sum("NET REV") FROM monthly_depletions JOIN item_catalog USING("ITEM CODE") WHERE "YEAR"=2024 GROUP BY "ITEM TYPE"
--? Wine cases by county in 2023 >> now beer
SELECT sum("CASES SOLD") FROM monthly_depletions JOIN item_catalog USING("ITEM CODE") WHERE "ITEM TYPE"='BEER' AND "YEAR"=2023 GROUP BY COUNTY
--? Which bar buys the most from us?
--? cases sold on July 4th
