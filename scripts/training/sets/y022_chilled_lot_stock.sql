-- today: 2025-03-18
-- weight: 3
CREATE TABLE lots AS SELECT 'L'||(250000+i*7) "Lot No.", 'IT-'||(400+p) "Item No.", ['Mature Cheddar','Salted Butter','Greek Yogurt','Smoked Salmon','Cod Fillets','King Prawns','Chicken Thighs','Beef Mince','Pork Sausages','Garden Peas','Sweetcorn','Spinach'][p+1] "Item Description", ['Dairy','Seafood','Meat','Vegetables'][p//3+1] "Product Group", pick(i,'w',['Spalding','Bristol','Livingston']) "Depot", CASE WHEN p IN (4,5,9,10,11) THEN 'Frozen' ELSE 'Chilled' END "Temp Zone", pick(i,'s',['Nordfresh','Valley Co-op','Harlow Foods','Atlas Provisions','Greenacre']) "Supplier", DATE '2025-03-17'-floor(rnd(i,'d')**1.6*160)::INT "Received Date", "Received Date"+num(i,'e',70,330)::INT "Best Before", "Best Before"-DATE '2025-03-18' "Days to Expiry", num(i,'q',40,400) "Cases Received", ceil("Cases Received"*rnd(i,'h'))::INT "Cases On Hand", CASE WHEN rnd(i,'z')<.86 THEN 'Released' ELSE pick(i,'y',['Quarantine','Blocked']) END "QA Status", CASE WHEN "QA Status"='Released' THEN floor("Cases On Hand"*rnd(i,'al')*.6)::INT ELSE 0 END "Cases Allocated", round(num(p,'c',12,70)+rnd(i,'c')*3,2) "Cost per Case (£)", round("Cases On Hand"*"Cost per Case (£)",2) "Stock Value (£)", "Cases On Hand"*num(p,'k',4,12) "Net Weight (kg)", CASE WHEN rnd(i,'o')<.2 THEN 'Yes' ELSE 'No' END "Organic", CASE WHEN "QA Status"<>'Released' THEN pick(i,'n',['Temperature excursion','Damaged outer','Awaiting lab result']) END "Hold Reason" FROM (SELECT i,num(i,'p',0,11) p FROM range(1,801) t(i));
--? What's our stock worth?
SELECT sum("Stock Value (£)") FROM lots
--? cases on hand by depot
SELECT sum("Cases On Hand") FROM lots GROUP BY Depot
--? How many lots are in quarantine?
SELECT count(*) FROM lots WHERE "QA Status"='Quarantine'
--? how many cases of smoked salmon do we have
SELECT sum("Cases On Hand") FROM lots WHERE "Item Description"='Smoked Salmon'
--? Value of frozen stock at Bristol
SELECT sum("Stock Value (£)") FROM lots WHERE "Temp Zone"='Frozen' AND Depot='Bristol'
--? cases received last month
SELECT sum("Cases Received") FROM lots WHERE month("Received Date")=2
--? How many lots expire in April?
SELECT count(*) FROM lots WHERE "Best Before" BETWEEN '2025-04-01' AND '2025-04-30'
--? average cost per case of beef mince
SELECT avg("Cost per Case (£)") FROM lots WHERE "Item Description"='Beef Mince'
SELECT sum("Stock Value (£)")/sum("Cases On Hand") FROM lots WHERE "Item Description"='Beef Mince'
--? Total weight by product group
SELECT sum("Net Weight (kg)") FROM lots GROUP BY "Product Group"
--? how many different items do we stock
SELECT count(DISTINCT "Item No.") FROM lots
--? Lots held for a temperature excursion, how many?
SELECT count(*) FROM lots WHERE "Hold Reason"='Temperature excursion'
--? what's the value of everything that's gone out of date?
SELECT sum("Stock Value (£)") FROM lots WHERE "Days to Expiry"<0
SELECT sum("Stock Value (£)") FROM lots WHERE "Days to Expiry"<=0
--? How many cases are already spoken for?
SELECT sum("Cases Allocated") FROM lots
--? What share of stock value is seafood?
/*among*/ SELECT sum("Stock Value (£)") FILTER("Product Group"='Seafood')/sum("Stock Value (£)") FROM lots
--? percent of lots that are organic
/*among*/ SELECT avg((Organic='Yes')::INT) FROM lots
--? Allocated as a % of on hand by depot
SELECT sum("Cases Allocated")/sum("Cases On Hand") FROM lots GROUP BY Depot
--? what fraction of Nordfresh lots are blocked
/*among*/ SELECT avg(("QA Status"='Blocked')::INT) FROM lots WHERE Supplier='Nordfresh'
--? Chilled vs frozen stock value
/*among*/ SELECT sum("Stock Value (£)") FROM lots GROUP BY "Temp Zone"
--? cases received by month
SELECT sum("Cases Received") FROM lots GROUP BY month("Received Date")
--? Do we hold more cases of dairy than meat?
/*among*/ SELECT sum("Cases On Hand") FROM lots WHERE "Product Group" IN ('Dairy','Meat') GROUP BY "Product Group"
--? number of lots received in January vs February
/*among*/ SELECT count(*) FROM lots WHERE month("Received Date") IN (1,2) GROUP BY month("Received Date")
--? Top 5 items by stock value
SELECT "Item Description" FROM lots GROUP BY 1 ORDER BY sum("Stock Value (£)") DESC LIMIT 5
SELECT "Item No." FROM lots GROUP BY 1 ORDER BY sum("Stock Value (£)") DESC LIMIT 5
--? Which supplier has the most lots in quarantine?
/*first*/ SELECT Supplier FROM lots WHERE "QA Status"='Quarantine' GROUP BY 1 ORDER BY count(*) DESC
--? which item do we have least of at Spalding
/*first*/ SELECT "Item Description" FROM lots WHERE Depot='Spalding' GROUP BY 1 ORDER BY sum("Cases On Hand")
--? Which is our most valuable lot?
/*first*/ SELECT "Lot No." FROM lots ORDER BY "Stock Value (£)" DESC
--? What's our stock worth? >> excluding blocked
SELECT sum("Stock Value (£)") FROM lots WHERE "QA Status"<>'Blocked'
--? How many lots expire in April? >> and May
SELECT count(*) FROM lots WHERE "Best Before" BETWEEN '2025-05-01' AND '2025-05-31'
--? how many cases of smoked salmon do we have >> per depot
SELECT sum("Cases On Hand") FROM lots WHERE "Item Description"='Smoked Salmon' GROUP BY Depot
--? What margin do we make on king prawns?
--? which customer orders the most cheddar
