-- today: 2025-05-19
-- weight: 3
CREATE TABLE stock_overview AS SELECT 100400+m "Material", ['Hex Bolt','Wood Screw','Ball Valve','Copper Elbow','Cable Reel','Junction Box','Work Gloves','Safety Boots','Drill Bit','Saw Blade','Wall Primer','Gloss Enamel'][1+m%12]||' '||chr(65+(m//12)::INT)||num(m,'n',10,99) "Material Description", ['Fasteners','Plumbing','Electrical','PPE','Tools','Paint'][1+(m%12)//2] "Matl Group", ['Leeds','Bristol','Glasgow'][w] "Plant Name", chr(65+num(k,'b',0,7)::INT)||'-'||num(k,'bb',10,48) "Stor. Bin", pick(m,'v',['Harlow Supplies','Brandt GmbH','Kestrel Trade','Pennine Industrial','Sino Parts','Viking Wholesale']) "Vendor Name", pick(m,'abc',['C','B','A']) "ABC Ind.", 'EA' "BUn", CASE WHEN rnd(k,'z')<.08 THEN 0 ELSE num(k,'q',5,900) END "Unrestricted Qty", CASE WHEN rnd(k,'bl')<.07 THEN num(k,'bq',1,60) ELSE 0 END "Blocked Qty", num(k,'r',4,20)*10 "Reorder Point", CASE WHEN "Unrestricted Qty"<"Reorder Point" AND rnd(k,'o')<.7 THEN num(k,'oq',2,10)*50 ELSE 0 END "Open PO Qty", num(m,'p',40,4800)/100 "Moving Avg Price", round("Unrestricted Qty"*"Moving Avg Price",2) "Stock Value (GBP)", num(m,'l',3,20)+length("Vendor Name")%5*6 "Lead Time (Days)", CASE WHEN rnd(k,'d')<.09 THEN 0 ELSE num(k,'u',20,4000) END "Usage Qty 2023", CASE WHEN "Usage Qty 2023"=0 THEN 0 ELSE ("Usage Qty 2023"*(.7+rnd(k,'uu')*.7))::INT END "Usage Qty 2024", DATE '2025-05-16'-num(k,'gr',0,420)::INT "Last Goods Receipt", CASE WHEN rnd(m,'s')<.08 THEN 'Discontinued' ELSE 'Active' END "Matl Status" FROM (SELECT m,w,m*10+w k FROM range(240) a(m), range(1,4) b(w)) WHERE rnd(k,'in')<.85 ORDER BY 1,4;
--? What's our total inventory value?
SELECT sum("Stock Value (GBP)") FROM stock_overview
--? stock value by warehouse
SELECT sum("Stock Value (GBP)") FROM stock_overview GROUP BY "Plant Name"
--? How many different products do we carry?
SELECT count(DISTINCT Material) FROM stock_overview
SELECT count(DISTINCT Material) FROM stock_overview WHERE "Matl Status"='Active'
--? units on hand in Bristol
SELECT sum("Unrestricted Qty") FROM stock_overview WHERE "Plant Name"='Bristol'
SELECT sum("Unrestricted Qty"+"Blocked Qty") FROM stock_overview WHERE "Plant Name"='Bristol'
--? Average lead time by supplier
SELECT avg("Lead Time (Days)") FROM stock_overview GROUP BY "Vendor Name"
SELECT avg(l) FROM (SELECT DISTINCT Material,"Vendor Name" v,"Lead Time (Days)" l FROM stock_overview) GROUP BY v
--? How many items are below reorder point in Leeds?
SELECT count(*) FROM stock_overview WHERE "Plant Name"='Leeds' AND "Unrestricted Qty"<"Reorder Point"
--? value of discontinued stock
SELECT sum("Stock Value (GBP)") FROM stock_overview WHERE "Matl Status"='Discontinued'
--? usage by category last year
SELECT sum("Usage Qty 2024") FROM stock_overview GROUP BY "Matl Group"
--? How many things have we run out of in Glasgow?
SELECT count(*) FROM stock_overview WHERE "Plant Name"='Glasgow' AND "Unrestricted Qty"=0
--? how much money is tied up in paint
SELECT sum("Stock Value (GBP)") FROM stock_overview WHERE "Matl Group"='Paint'
--? How many units are on their way from Brandt?
SELECT sum("Open PO Qty") FROM stock_overview WHERE "Vendor Name"='Brandt GmbH'
--? Who takes longest to deliver?
/*first*/ SELECT "Vendor Name" FROM stock_overview GROUP BY 1 ORDER BY avg("Lead Time (Days)") DESC
--? What share of stock value is in A items?
/*among*/ SELECT sum("Stock Value (GBP)") FILTER("ABC Ind."='A')/sum("Stock Value (GBP)") FROM stock_overview
--? percent of lines out of stock
/*among*/ SELECT avg(("Unrestricted Qty"=0)::INT) FROM stock_overview
--? Harlow's share of our inventory value
/*among*/ SELECT sum("Stock Value (GBP)") FILTER("Vendor Name" LIKE 'Harlow%')/sum("Stock Value (GBP)") FROM stock_overview
--? usage 2023 vs 2024
/*among*/ SELECT sum("Usage Qty 2023"),sum("Usage Qty 2024") FROM stock_overview
--? Did we use more PPE in 2024 than the year before?
/*among*/ SELECT sum("Usage Qty 2023"),sum("Usage Qty 2024") FROM stock_overview WHERE "Matl Group"='PPE'
--? Compare blocked units in Leeds and Glasgow
/*among*/ SELECT sum("Blocked Qty") FROM stock_overview WHERE "Plant Name"<>'Bristol' GROUP BY "Plant Name"
--? Top 10 products by stock value
SELECT "Material Description" FROM stock_overview GROUP BY 1 ORDER BY sum("Stock Value (GBP)") DESC LIMIT 10
SELECT Material FROM stock_overview GROUP BY 1 ORDER BY sum("Stock Value (GBP)") DESC LIMIT 10
--? Which item did we use most in 2024?
/*first*/ SELECT "Material Description" FROM stock_overview GROUP BY 1 ORDER BY sum("Usage Qty 2024") DESC
/*first*/ SELECT Material FROM stock_overview GROUP BY 1 ORDER BY sum("Usage Qty 2024") DESC
--? stock value by warehouse >> just electrical
SELECT sum("Stock Value (GBP)") FROM stock_overview WHERE "Matl Group"='Electrical' GROUP BY "Plant Name"
--? How many items are below reorder point in Leeds? >> and Bristol?
SELECT count(*) FROM stock_overview WHERE "Plant Name"='Bristol' AND "Unrestricted Qty"<"Reorder Point"
--? value of discontinued stock >> by supplier
SELECT sum("Stock Value (GBP)") FROM stock_overview WHERE "Matl Status"='Discontinued' GROUP BY "Vendor Name"
--? What's our profit margin on tools?
--? which items expire next month
