-- today: 2025-01-09
-- weight: 3
CREATE TABLE _p AS SELECT i, i%20 p, i//20 b, ['Paracetamol 500mg 16s','Ibuprofen 200mg 24s','Aspirin 300mg 32s','Cough Syrup 150ml','Throat Lozenges 24s','Decongestant Spray','Cetirizine 10mg 30s','Loratadine 10mg 30s','Vitamin D 90s','Multivitamin 60s','Omega 3 60s','Sunscreen SPF50','Moisturiser 200ml','Antacid Tablets 48s','Laxative Sachets','Nappies Size 4','Baby Wipes 64s','Plasters 40s','Antiseptic Cream','Toothpaste 75ml'][p+1] n, ['Analgesics','Analgesics','Analgesics','Cough & Cold','Cough & Cold','Cough & Cold','Allergy','Allergy','Vitamins','Vitamins','Vitamins','Skin Care','Skin Care','Digestive','Digestive','Baby','Baby','First Aid','First Aid','Oral Care'][p+1] c, (20+rnd(p,'v')*160)*(0.5+rnd(b,'z'))*(0.8+rnd(i,'j')*0.4) v, list_transform(range(1,13),lambda m: round(v*(0.8+rnd(i*20+m,'m')*0.4)*(1+CASE WHEN p IN(3,4,5) THEN 0.6 WHEN p IN(6,7,11) THEN -0.7 ELSE 0 END*cos((m-1)*pi()/6)))::INT) u FROM range(240) t(i);
CREATE TABLE otc_units_2024 AS SELECT ['Leeds','York','Hull','Derby','Leicester','Coventry','Bath','Exeter','Plymouth','Reading','Oxford','Brighton'][b+1] "Branch", ['North','Midlands','South West','South East'][1+b//3] "Area", 400100+p*13 "PIP Code", n "Product Description", c "Category", ['Medway Wholesale','Carewell','Pennine Pharma'][1+p%3] "Supplier", CASE WHEN p%4=0 THEN 'Y' ELSE 'N' END "Own Label", num(p,'r',1,9)+0.49::DOUBLE "RRP", u[1] "Jan-24", u[2] "Feb-24", u[3] "Mar-24", u[4] "Apr-24", u[5] "May-24", u[6] "Jun-24", u[7] "Jul-24", u[8] "Aug-24", u[9] "Sep-24", u[10] "Oct-24", u[11] "Nov-24", u[12] "Dec-24", list_sum(u)::INT "Total Units", round("Total Units"*"RRP",2) "Sales Value", greatest(0,round(v*(rnd(i,'s')*2-0.12)))::INT "SOH" FROM _p;
--? How many units did we sell in December?
SELECT sum("Dec-24") FROM otc_units_2024
--? sales value by category
SELECT sum("Sales Value") FROM otc_units_2024 GROUP BY Category
--? Total revenue for York
SELECT sum("Sales Value") FROM otc_units_2024 WHERE Branch='York'
--? ibuprofen units in March
SELECT sum("Mar-24") FROM otc_units_2024 WHERE "Product Description" LIKE 'Ibuprofen%'
--? How many branches do we have?
SELECT count(DISTINCT Branch) FROM otc_units_2024
--? units sold by region
SELECT sum("Total Units") FROM otc_units_2024 GROUP BY Area
--? How many different products come from Carewell?
SELECT count(DISTINCT "Product Description") FROM otc_units_2024 WHERE Supplier='Carewell'
--? vitamin units sold in Q1
SELECT sum("Jan-24"+"Feb-24"+"Mar-24") FROM otc_units_2024 WHERE Category='Vitamins'
--? How much do painkillers bring in?
SELECT sum("Sales Value") FROM otc_units_2024 WHERE Category='Analgesics'
--? how many packs of hay fever tablets went in June?
SELECT sum("Jun-24") FROM otc_units_2024 WHERE Category='Allergy'
--? How much sun cream have we got left?
SELECT sum(SOH) FROM otc_units_2024 WHERE "Product Description"='Sunscreen SPF50'
--? which shop takes the least money?
/*first*/ SELECT Branch FROM otc_units_2024 GROUP BY Branch ORDER BY sum("Sales Value")
--? own brand share of revenue
/*among*/ SELECT sum("Sales Value") FILTER (WHERE "Own Label"='Y')/sum("Sales Value") FROM otc_units_2024
--? What percent of units are sold in the North?
/*among*/ SELECT sum("Total Units") FILTER (WHERE Area='North')/sum("Total Units") FROM otc_units_2024
--? average revenue per unit by category
SELECT sum("Sales Value")/sum("Total Units") FROM otc_units_2024 GROUP BY Category
--? Did we sell more in December than November?
/*among*/ SELECT sum("Dec-24"), sum("Nov-24") FROM otc_units_2024
/*among*/ SELECT sum("Dec-24")-sum("Nov-24") FROM otc_units_2024
/*among*/ SELECT sum("Dec-24")/sum("Nov-24")-1 FROM otc_units_2024
/*among*/ SELECT sum("Dec-24"*RRP), sum("Nov-24"*RRP) FROM otc_units_2024
--? cough and cold units, January vs July
/*among*/ SELECT sum("Jan-24"), sum("Jul-24") FROM otc_units_2024 WHERE Category='Cough & Cold'
/*among*/ SELECT sum("Jan-24")-sum("Jul-24") FROM otc_units_2024 WHERE Category='Cough & Cold'
/*among*/ SELECT sum("Jul-24")/sum("Jan-24")-1 FROM otc_units_2024 WHERE Category='Cough & Cold'
--? Oxford vs Reading revenue
/*among*/ SELECT (SELECT sum("Sales Value") FROM otc_units_2024 WHERE Branch='Oxford'), (SELECT sum("Sales Value") FROM otc_units_2024 WHERE Branch='Reading')
/*among*/ SELECT (SELECT sum("Sales Value") FROM otc_units_2024 WHERE Branch='Oxford')-(SELECT sum("Sales Value") FROM otc_units_2024 WHERE Branch='Reading')
/*among*/ SELECT (SELECT sum("Sales Value") FROM otc_units_2024 WHERE Branch='Oxford')/(SELECT sum("Sales Value") FROM otc_units_2024 WHERE Branch='Reading')-1
--? top 5 products by units
SELECT "Product Description" FROM otc_units_2024 GROUP BY "Product Description" ORDER BY sum("Total Units") DESC LIMIT 5
--? Which branch sold the most units in August?
/*first*/ SELECT Branch FROM otc_units_2024 GROUP BY Branch ORDER BY sum("Aug-24") DESC
--? ibuprofen units in March >> and April?
SELECT sum("Apr-24") FROM otc_units_2024 WHERE "Product Description" LIKE 'Ibuprofen%'
--? How many units did we sell in December? >> by category
SELECT sum("Dec-24") FROM otc_units_2024 GROUP BY Category
--? top 5 products by units >> by value instead
SELECT "Product Description" FROM otc_units_2024 GROUP BY "Product Description" ORDER BY sum("Sales Value") DESC LIMIT 5
--? How do sales compare with 2023?
--? what's our margin on vitamins
