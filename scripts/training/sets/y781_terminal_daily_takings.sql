-- today: 2025-10-02
-- weight: 3
CREATE TABLE _d AS SELECT d*10+s i, DATE '2024-07-01'+d::INT dt, s, round((70+s*22)*(.7+rnd(i,'n')*.6)*if(isodow(dt)>5,1.35,1)*(1+d/2500))::INT n, round(n*(15+rnd(i,'a')*7),2) g, round(g*rnd(i,'di')*.06,2) di, if(rnd(i,'r')<.3,round(g*rnd(i,'rr')*.04,2),0) r, round(g-di-r,2) net, round(net*.08,2) tx, round(net*(.05+rnd(i,'t')*.08),2) tp, round(net+tx+tp,2) tot FROM range(0,457) x(d), range(1,5) y(s);
CREATE TABLE sales_summary AS SELECT dt "Business Date", ['Airport Kiosk','Old Town','University Ave','Riverside'][s] "Location", n "Txn Count", g "Gross Sales", di "Discounts & Comps", r "Returns", net "Net Sales", tx "Tax", tp "Tip", tot "Total Collected", round(tot*(.08+rnd(i,'c')*.12),2) "Tender: Cash", round(tot*rnd(i,'gc')*.04,2) "Tender: Gift Card", round(tot-"Tender: Cash"-"Tender: Gift Card",2) "Tender: Card", round("Tender: Card"*.026+n*.08,2) "Fees", round("Tender: Card"-"Fees",2) "Net Deposit", if(rnd(i,'os')<.25,round((rnd(i,'ov')-.65)*30,2),0) "Drawer Over/Short", num(i,'v',0,4) "Void Count" FROM _d ORDER BY 1,2;
--? Net sales last month
SELECT sum("Net Sales") FROM sales_summary WHERE "Business Date">='2025-09-01'
--? tips by location this year
SELECT sum(Tip) FROM sales_summary WHERE year("Business Date")=2025 GROUP BY Location
--? How many transactions did Old Town do in August 2025?
SELECT sum("Txn Count") FROM sales_summary WHERE Location='Old Town' AND strftime("Business Date",'%Y-%m')='2025-08'
--? how much sales tax did we collect in Q2
SELECT sum(Tax) FROM sales_summary WHERE "Business Date" BETWEEN '2025-04-01' AND '2025-06-30'
--? total refunds this year
SELECT sum("Returns") FROM sales_summary WHERE year("Business Date")=2025
--? Average daily gross sales at the airport
SELECT avg("Gross Sales") FROM sales_summary WHERE Location='Airport Kiosk'
--? how much cash did we take in March
SELECT sum("Tender: Cash") FROM sales_summary WHERE month("Business Date")=3
--? voids by store
SELECT sum("Void Count") FROM sales_summary GROUP BY Location
--? What does card processing cost us?
SELECT sum(Fees) FROM sales_summary
--? how much actually hit the bank last month
SELECT sum("Net Deposit") FROM sales_summary WHERE "Business Date">='2025-09-01'
--? What's our average ticket?
SELECT sum("Net Sales")/sum("Txn Count") FROM sales_summary
SELECT sum("Gross Sales")/sum("Txn Count") FROM sales_summary
SELECT sum("Total Collected")/sum("Txn Count") FROM sales_summary
--? how much did we give away in freebies and markdowns
SELECT sum("Discounts & Comps") FROM sales_summary
--? What percent of takings is cash?
/*among*/ SELECT sum("Tender: Cash")/sum("Total Collected") FROM sales_summary
--? tips as a percentage of net sales
SELECT sum(Tip)/sum("Net Sales") FROM sales_summary
--? Riverside's share of net sales
/*among*/ SELECT sum("Net Sales") FILTER(Location='Riverside')/sum("Net Sales") FROM sales_summary
--? fees by month this year
SELECT sum(Fees) FROM sales_summary WHERE year("Business Date")=2025 GROUP BY month("Business Date")
--? Were September net sales up on last September?
/*among*/ SELECT sum("Net Sales") FROM sales_summary WHERE month("Business Date")=9 GROUP BY year("Business Date")
/*among*/ SELECT sum("Net Sales") FILTER(year("Business Date")=2025)/sum("Net Sales") FILTER(year("Business Date")=2024)-1 FROM sales_summary WHERE month("Business Date")=9
--? Old Town vs University Ave transactions
/*among*/ SELECT sum("Txn Count") FROM sales_summary WHERE Location IN ('Old Town','University Ave') GROUP BY Location
--? What was our best day ever?
/*first*/ SELECT "Business Date" FROM sales_summary GROUP BY 1 ORDER BY sum("Net Sales") DESC
/*first*/ SELECT "Business Date" FROM sales_summary GROUP BY 1 ORDER BY sum("Gross Sales") DESC
--? which shop refunds the most
/*first*/ SELECT Location FROM sales_summary GROUP BY 1 ORDER BY sum("Returns") DESC
--? Net sales last month >> by location
SELECT sum("Net Sales") FROM sales_summary WHERE "Business Date">='2025-09-01' GROUP BY Location
--? tips by location this year >> and in total?
SELECT sum(Tip) FROM sales_summary WHERE year("Business Date")=2025
--? how much cash did we take in March >> and gift cards?
SELECT sum("Tender: Gift Card") FROM sales_summary WHERE month("Business Date")=3
--? What's our best selling item?
--? busiest hour of the day
