-- today: 2025-07-03
CREATE TABLE sales_register AS SELECT 'SR-'||(7000+i) AS "Ref", num(i,'no',1,140)||' '||pick(i,'st',['Mill Lane','Station Road','Orchard Way','Kings Avenue','The Crescent','Albion Street']) AS "Address", pick(i,'b',['Harrogate','Ripon','Wetherby','Otley','Ilkley']) AS "Branch", pick(i,'t',['Semi-Detached','Terraced','Detached','Flat','Bungalow']) AS "Type", if("Type"='Flat','Leasehold','Freehold') AS "Tenure", if("Type"='Flat',num(i,'be',1,2),num(i,'be',2,5)) AS "Beds", 300+"Beds"*230+num(i,'f',0,250) AS "Sq Ft", pick(i,'e',['D','C','E','B','F']) AS "EPC", pick(i,'n',['Holly Firth','Tom Ackroyd','Priya Shah','Dan Metcalfe','Ellen Booth','Marcus Reid']) AS "Negotiator", DATE '2023-01-03'+num(i,'d',0,908)::INT AS "Listed", round("Sq Ft"*num(i,'p',240,400)/5000)*5000 AS "Asking Price", num(i,'v',1,26) AS "Viewings", CASE WHEN "Listed"+num(i,'c',90,220)::INT>DATE '2025-06-30' THEN if(rnd(i,'s')<.55,'For Sale','SSTC') ELSE pick(i,'s',['Completed','Completed','Completed','Completed','Completed','Fell Through','Withdrawn']) END AS "Status", if("Status"='Completed',"Listed"+num(i,'c',90,220)::INT,NULL) AS "Completion Date", if("Status"='Completed',round("Asking Price"*(.92+rnd(i,'a')*.11)/250)*250,NULL) AS "Sold Price", round("Sold Price"*.0125,2) AS "Fee (ex VAT)", if("Status"='Completed',pick(i,'y',['Mover','FTB','Cash','BTL']),NULL) AS "Buyer Position", if(rnd(i,'r')<.27,'Yes','No') AS "Price Reduced" FROM range(1400) t(i);
--? How many completions last month?
SELECT count(*) FROM sales_register WHERE "Completion Date">='2025-06-01'
--? average sold price by type
SELECT avg("Sold Price") FROM sales_register GROUP BY "Type"
--? Fees this year
SELECT sum("Fee (ex VAT)") FROM sales_register WHERE year("Completion Date")=2025
--? how many flats are for sale
SELECT count(*) FROM sales_register WHERE "Type"='Flat' AND "Status"='For Sale'
--? Average asking price of a 3 bed in Ripon
SELECT avg("Asking Price") FROM sales_register WHERE "Beds"=3 AND "Branch"='Ripon'
--? properties listed in May by branch
SELECT count(*) FROM sales_register WHERE "Listed" BETWEEN '2025-05-01' AND '2025-05-31' GROUP BY "Branch"
--? Median sold price in 2024?
SELECT median("Sold Price") FROM sales_register WHERE year("Completion Date")=2024
--? How many homes went to first time buyers?
SELECT count(*) FROM sales_register WHERE "Buyer Position"='FTB'
--? how long does it take us to get a sale over the line
SELECT avg("Completion Date"-"Listed") FROM sales_register
SELECT median("Completion Date"-"Listed") FROM sales_register
--? Who brings in the most commission?
/*first*/ SELECT "Negotiator" FROM sales_register GROUP BY 1 ORDER BY sum("Fee (ex VAT)") DESC
--? how many deals collapsed
SELECT count(*) FROM sales_register WHERE "Status"='Fell Through'
--? How many are under offer right now?
SELECT count(*) FROM sales_register WHERE "Status"='SSTC'
--? What percent of listings had a price reduction?
/*among*/ SELECT avg(("Price Reduced"='Yes')::INT) FROM sales_register
--? sold price per square foot by branch
SELECT sum("Sold Price")/sum("Sq Ft") FROM sales_register WHERE "Status"='Completed' GROUP BY "Branch"
SELECT avg("Sold Price"/"Sq Ft") FROM sales_register GROUP BY "Branch"
--? What share of our fees comes from Harrogate?
/*among*/ SELECT sum("Fee (ex VAT)") FILTER("Branch"='Harrogate')/sum("Fee (ex VAT)") FROM sales_register
--? monthly completions in 2024
SELECT count(*) FROM sales_register WHERE year("Completion Date")=2024 GROUP BY month("Completion Date")
--? Do bungalows sell for more than terraced houses?
/*among*/ SELECT avg("Sold Price") FROM sales_register WHERE "Type" IN ('Bungalow','Terraced') GROUP BY "Type"
--? fees Q2 against Q1
/*among*/ SELECT sum("Fee (ex VAT)") FROM sales_register WHERE year("Completion Date")=2025 GROUP BY quarter("Completion Date")
--? Which branch sold the most homes this year?
/*first*/ SELECT "Branch" FROM sales_register WHERE year("Completion Date")=2025 GROUP BY 1 ORDER BY count(*) DESC
--? top 3 negotiators by viewings
SELECT "Negotiator" FROM sales_register GROUP BY 1 ORDER BY sum("Viewings") DESC LIMIT 3
--? Fees this year >> just Holly
SELECT sum("Fee (ex VAT)") FROM sales_register WHERE year("Completion Date")=2025 AND "Negotiator"='Holly Firth'
--? Average asking price of a 3 bed in Ripon >> what about 4 beds
SELECT avg("Asking Price") FROM sales_register WHERE "Beds"=4 AND "Branch"='Ripon'
--? How many completions last month? >> and the month before?
SELECT count(*) FROM sales_register WHERE "Completion Date" BETWEEN '2025-05-01' AND '2025-05-31'
--? How many sold homes had a garage?
--? average mortgage size for our buyers
