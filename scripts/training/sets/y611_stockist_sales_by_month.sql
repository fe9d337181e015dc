-- today: 2025-01-09
-- weight: 3
CREATE TABLE _b AS SELECT i, 300+rnd(i,'b')**2.5*9000 b FROM range(240) t(i);
CREATE MACRO mo(i,b,m,f) AS CASE WHEN rnd(i*20+m,'z')<.1 THEN 0 ELSE round(b*f*(.6+rnd(i*20+m,'v')*.8),2) END;
CREATE TABLE Sales_by_Customer_Summary AS SELECT 'W-'||(3000+i) "Acct #", ['Acorn','Bluebird','Cedar','Daisy','Ember','Foxglove','Golden','Hazel','Iris','Juniper','Kite','Linden','Meadow','Nook','Olive','Poppy','Quill','Robin','Sage','Tulip'][1+i%20]||' '||['Lane','House','Corner','Market','Trading','Collective','Mercantile','& Co','Emporium','Outpost','Place','Shoppe'][1+i//20] "Customer", pick(i,'c',['Gift Shop','Bookstore','Garden Center','Museum Store','Online Reseller']) "Class of Trade", pick(i,'r',['Northeast','West','Midwest','Southeast']) "Sales Region", pick(i,'p',['Molly Grant','Andre Lewis','Kim Sato','Paul Novak','Bianca Ruiz']) "Acct Mgr", pick(i,'t',['Net 30','Prepaid','Net 60']) "Terms", CASE WHEN rnd(i,'k')<.15 THEN 'Y' END "Key Acct", mo(i,b,1,.8) "Jan 2024", mo(i,b,2,.85) "Feb 2024", mo(i,b,3,.9) "Mar 2024", mo(i,b,4,1) "Apr 2024", mo(i,b,5,.95) "May 2024", mo(i,b,6,.8) "Jun 2024", mo(i,b,7,.85) "Jul 2024", mo(i,b,8,1) "Aug 2024", mo(i,b,9,1.3) "Sep 2024", mo(i,b,10,1.6) "Oct 2024", mo(i,b,11,1.4) "Nov 2024", mo(i,b,12,.9) "Dec 2024", round("Jan 2024"+"Feb 2024"+"Mar 2024"+"Apr 2024"+"May 2024"+"Jun 2024"+"Jul 2024"+"Aug 2024"+"Sep 2024"+"Oct 2024"+"Nov 2024"+"Dec 2024",2) "Total 2024", round(b*10.3*(.7+rnd(i,'py')*.6),2) "Total 2023", round(b*11.4,-2) "Plan 2024" FROM _b;
--? What did we sell in 2024?
SELECT sum("Total 2024") FROM Sales_by_Customer_Summary
--? sales last month
SELECT sum("Dec 2024") FROM Sales_by_Customer_Summary
--? 2024 sales by rep
SELECT sum("Total 2024") FROM Sales_by_Customer_Summary GROUP BY "Acct Mgr"
--? October sales in the West
SELECT sum("Oct 2024") FROM Sales_by_Customer_Summary WHERE "Sales Region"='West'
--? How many bookstores do we supply?
SELECT count(*) FROM Sales_by_Customer_Summary WHERE "Class of Trade"='Bookstore'
--? How much did Cedar House buy in March?
SELECT "Mar 2024" FROM Sales_by_Customer_Summary WHERE Customer='Cedar House'
--? Q4 sales
SELECT sum("Oct 2024"+"Nov 2024"+"Dec 2024") FROM Sales_by_Customer_Summary
--? number of accounts per region
SELECT count(*) FROM Sales_by_Customer_Summary GROUP BY "Sales Region"
--? Who looks after Poppy Market?
SELECT "Acct Mgr" FROM Sales_by_Customer_Summary WHERE Customer='Poppy Market'
--? how many stockists ordered nothing in December
SELECT count(*) FROM Sales_by_Customer_Summary WHERE "Dec 2024"=0
--? What was Kim's quota?
SELECT sum("Plan 2024") FROM Sales_by_Customer_Summary WHERE "Acct Mgr"='Kim Sato'
--? which kind of retailer brings in the most money
/*first*/ SELECT "Class of Trade" FROM Sales_by_Customer_Summary GROUP BY 1 ORDER BY sum("Total 2024") DESC
--? What share of 2024 sales came from key accounts?
/*among*/ SELECT sum("Total 2024") FILTER ("Key Acct"='Y')/sum("Total 2024") FROM Sales_by_Customer_Summary
--? percent of plan achieved by region
SELECT sum("Total 2024")/sum("Plan 2024") FROM Sales_by_Customer_Summary GROUP BY "Sales Region"
--? What percentage of customers prepay?
/*among*/ SELECT avg((Terms='Prepaid')::INT) FROM Sales_by_Customer_Summary
--? How much did we grow over 2023?
/*among*/ SELECT sum("Total 2024")/sum("Total 2023")-1 FROM Sales_by_Customer_Summary
/*among*/ SELECT sum("Total 2024")-sum("Total 2023") FROM Sales_by_Customer_Summary
/*among*/ SELECT sum("Total 2024"),sum("Total 2023") FROM Sales_by_Customer_Summary
--? Was November better than September?
/*among*/ SELECT sum("Nov 2024"),sum("Sep 2024") FROM Sales_by_Customer_Summary
/*among*/ SELECT sum("Nov 2024")-sum("Sep 2024") FROM Sales_by_Customer_Summary
--? Midwest vs Southeast in 2024
/*among*/ SELECT sum("Total 2024") FROM Sales_by_Customer_Summary WHERE "Sales Region" IN ('Midwest','Southeast') GROUP BY "Sales Region"
--? top 10 customers in 2024
SELECT Customer FROM Sales_by_Customer_Summary ORDER BY "Total 2024" DESC LIMIT 10
--? Which account dropped the most from 2023 to 2024?
/*first*/ SELECT Customer FROM Sales_by_Customer_Summary ORDER BY "Total 2024"-"Total 2023"
/*first*/ SELECT Customer FROM Sales_by_Customer_Summary ORDER BY "Total 2024"/"Total 2023"
--? October sales in the West >> and November?
SELECT sum("Nov 2024") FROM Sales_by_Customer_Summary WHERE "Sales Region"='West'
--? 2024 sales by rep >> gift shops only
SELECT sum("Total 2024") FROM Sales_by_Customer_Summary WHERE "Class of Trade"='Gift Shop' GROUP BY "Acct Mgr"
--? top 10 customers in 2024 >> what about 2023
SELECT Customer FROM Sales_by_Customer_Summary ORDER BY "Total 2023" DESC LIMIT 10
--? What were sales in June 2023?
--? how many candles did we sell
