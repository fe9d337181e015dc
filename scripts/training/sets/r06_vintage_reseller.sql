-- today: 2025-03-03
CREATE TABLE _a AS SELECT i, DATE '2023-06-01'+num(i,'d',0,620)::INT b, b+num(i,'l',1,14)::INT l, l+num(i,'s',1,130)::INT s, rnd(i,'x')<.8 AND s<'2025-03-01' sold FROM range(1,851) t(i);
CREATE TABLE inventory_tracker AS SELECT 'V'||lpad(i::VARCHAR,4,'0') SKU, pick(i,'b',['Levi''s','Carhartt','Ralph Lauren','Nike','Pendleton','Patagonia','Wrangler']) Brand, pick(i,'c',['Jackets','Jeans','Shirts','Sweaters','Hats']) Category, pick(i,'z',['M','L','S','XL']) Size, pick(i,'co',['Good','Excellent','Fair','New with tags']) "Condition", pick(i,'so',['Goodwill','Estate sale','Flea market','Wholesale bale']) "Sourced From", b "Date Bought", round(3+rnd(i,'p')*if(Category='Jackets',40,20),2) "Cost", l "Date Listed", round("Cost"*(1.3+rnd(i,'lp')*3)+6) "List Price", if(sold,'Sold','Listed') AS Status, CASE WHEN sold THEN s END "Date Sold", CASE WHEN sold THEN pick(i,'pl',['eBay','Depop','Poshmark','Mercari']) END "Sold On", CASE WHEN sold THEN round("List Price"*pick(i,'of',[1,.9,.8,.6]),2)::DOUBLE END "Sold Price", round("Sold Price"*if("Sold On"='Poshmark',.2,.12),2) "Platform Fee", CASE WHEN sold THEN round(4+rnd(i,'po')*6,2) END Postage, round("Sold Price"-"Cost"-"Platform Fee"-Postage,2) "Net Profit" FROM _a;
--? how many items are still unsold
SELECT count(*) FROM inventory_tracker WHERE Status='Listed'
--? total profit
SELECT sum("Net Profit") FROM inventory_tracker
--? sales by platform
SELECT sum("Sold Price") FROM inventory_tracker WHERE Status='Sold' GROUP BY "Sold On"
SELECT sum("Sold Price") FROM inventory_tracker GROUP BY "Sold On"
--? what did I pay for V0123
SELECT Cost FROM inventory_tracker WHERE SKU='V0123'
--? most profitable brand
/*first*/ SELECT Brand FROM inventory_tracker GROUP BY 1 ORDER BY sum("Net Profit") DESC
/*first*/ SELECT Brand FROM inventory_tracker GROUP BY 1 ORDER BY avg("Net Profit") DESC
--? how much did i spend buying stock in 2024
SELECT sum(Cost) FROM inventory_tracker WHERE year("Date Bought")=2024
--? items sold last month
SELECT count(*) FROM inventory_tracker WHERE "Date Sold">='2025-02-01'
SELECT SKU FROM inventory_tracker WHERE "Date Sold">='2025-02-01'
--? average selling price of carhartt jackets
SELECT avg("Sold Price") FROM inventory_tracker WHERE Brand='Carhartt' AND Category='Jackets'
--? value of unsold stock at cost
SELECT sum(Cost) FROM inventory_tracker WHERE Status='Listed'
--? ebay fees 2024
SELECT sum("Platform Fee") FROM inventory_tracker WHERE "Sold On"='eBay' AND year("Date Sold")=2024
--? top 5 items by profit
SELECT SKU FROM inventory_tracker ORDER BY "Net Profit" DESC LIMIT 5
--? item count by condtion
SELECT count(*) FROM inventory_tracker GROUP BY "Condition"
--? how many levis jeans have I sold
SELECT count(*) FROM inventory_tracker WHERE Brand='Levi''s' AND Category='Jeans' AND Status='Sold'
--? highest asking price among things still listed
SELECT max("List Price") FROM inventory_tracker WHERE Status='Listed'
--? sell through rate by category
SELECT avg((Status='Sold')::INT) FROM inventory_tracker GROUP BY Category
--? depop vs poshmark average profit
/*among*/ SELECT avg("Net Profit") FROM inventory_tracker WHERE "Sold On" IN ('Depop','Poshmark') GROUP BY "Sold On"
--? What's my overall profit margin?
/*among*/ SELECT sum("Net Profit")/sum("Sold Price") FROM inventory_tracker
--? monthly profit in 2024
SELECT sum("Net Profit") FROM inventory_tracker WHERE year("Date Sold")=2024 GROUP BY month("Date Sold")
--? what share of profit comes from estate sale finds
/*among*/ SELECT sum("Net Profit") FILTER("Sourced From"='Estate sale')/sum("Net Profit") FROM inventory_tracker
--? postage per item sold
SELECT avg(Postage) FROM inventory_tracker
--? average days from listing to sale
SELECT avg("Date Sold"-"Date Listed") FROM inventory_tracker
--? how many sold below list price
SELECT count(*) FROM inventory_tracker WHERE "Sold Price"<"List Price"
--? how many unsold items were listed more than 90 days ago
SELECT count(*) FROM inventory_tracker WHERE Status='Listed' AND DATE '2025-03-03'-"Date Listed">90
--? number of items that sold for between $25 and $50
SELECT count(*) FROM inventory_tracker WHERE "Sold Price" BETWEEN 25 AND 50
--? how many items are still unsold >> by size
SELECT count(*) FROM inventory_tracker WHERE Status='Listed' GROUP BY Size
--? total profit >> on sweaters only
SELECT sum("Net Profit") FROM inventory_tracker WHERE Category='Sweaters'
--? ebay fees 2024 >> and 2023
SELECT sum("Platform Fee") FROM inventory_tracker WHERE "Sold On"='eBay' AND year("Date Sold")=2023
--? which color sells best
--? how many items got returned
--? who is my best buyer
