-- today: 2024-09-03
-- weight: 3
CREATE TABLE Customer AS SELECT i "Customer ID", ['Ada','Bram','Cleo','Dion','Esme','Finn','Gita','Hugo','Iris','Jonah','Kira','Leo','Mae','Ned','Orla'][1+i%15]||' '||['Abbott','Blake','Cruz','Dunn','Ellis','Ford','Gill','Hart','Innes','Joyce'][1+i//15] "Customer Name", pick(i,'t',['Hobbyist','Student','Teacher','Professional']) "Customer Type", pick(i,'p',['Ontario','Quebec','Alberta','British Columbia']) "Province", if(rnd(i,'n')<.55,'Yes','No') "Newsletter" FROM range(150) t(i);
CREATE TABLE Product AS SELECT 'P'||(100+i) "SKU", ['Guitar Strings','Drumsticks','Instrument Cable','Clip Tuner','Soprano Ukulele','Overdrive Pedal','Vocal Mic','Acoustic Guitar','Practice Amp','Electric Guitar','Digital Piano','Snare Drum','Synth Keyboard','Audio Interface'][i] "Product Name", ['Accessories','Accessories','Accessories','Accessories','Guitars','Amps & Effects','Recording','Guitars','Amps & Effects','Guitars','Keys','Drums','Keys','Recording'][i] "Category", ['Norda','Vexley','Kotto','Brightwood'][1+i%4] "Brand", [12,16,24,19,79,129,149,429,189,749,999,319,649,219][i] "Retail Price", round("Retail Price"*(.45+rnd(i,'c')*.25),2) "Cost Price", num(i,'s',0,60) "On Hand" FROM range(1,15) t(i);
CREATE TABLE Sale AS SELECT 5000+i "Sale No", DATE '2023-01-03'+num(i,'d',0,606)::INT "Sale Date", num(i,'c',0,149) "Customer ID", pick(i,'ch',['In Store','Website','Reverb']) "Sales Channel", pick(i,'p',['Credit Card','Debit','Financing','Cash']) "Tender", if("Sales Channel"='In Store',0,num(i,'f',8,25)) "Shipping Charged" FROM range(1200) t(i);
CREATE TABLE SaleLine AS SELECT i+1 "Line ID", 5000+if(i<1200,i,num(i,'o',0,1199)) "Sale No", SKU, if("Retail Price"<30,num(i,'q',1,5),1) "Qty", "Retail Price" "Unit Price", pick(i,'di',[0,0,0,5,10,15]) "Disc %", round("Qty"*"Unit Price"*(1-"Disc %"/100),2) "Line Total", round("Qty"*"Cost Price",2) "Line Cost", if(rnd(i,'r')<.05,'Yes','No') "Returned" FROM (SELECT i,'P'||(100+pick(i,'k',[1,2,3,4,5,6,7,8,9,10,11,12,13,14])) SKU FROM range(2400) t(i)) JOIN Product USING(SKU);
CREATE VIEW _all AS FROM SaleLine JOIN Sale USING("Sale No") JOIN Product USING(SKU) JOIN Customer USING("Customer ID");
--? Revenue last month
SELECT sum("Line Total") FROM _all WHERE "Sale Date">='2024-08-01'
SELECT sum("Line Total") FROM _all WHERE "Sale Date">='2024-08-01' AND Returned='No'
--? How many website orders this year?
SELECT count(*) FROM Sale WHERE "Sales Channel"='Website' AND year("Sale Date")=2024
--? revenue by category
SELECT sum("Line Total") FROM _all GROUP BY Category
SELECT sum("Line Total") FROM _all WHERE Returned='No' GROUP BY Category
--? How many digital pianos did we sell in 2023?
SELECT sum(Qty) FROM _all WHERE "Product Name"='Digital Piano' AND year("Sale Date")=2023
SELECT sum(Qty) FROM _all WHERE "Product Name"='Digital Piano' AND year("Sale Date")=2023 AND Returned='No'
--? practice amps in stock
SELECT "On Hand" FROM Product WHERE "Product Name"='Practice Amp'
--? How many of our customers are teachers?
SELECT count(*) FROM Customer WHERE "Customer Type"='Teacher'
--? Shipping charged in July
SELECT sum("Shipping Charged") FROM Sale WHERE strftime("Sale Date",'%Y%m')='202407'
--? Kotto revenue in Quebec
SELECT sum("Line Total") FROM _all WHERE Brand='Kotto' AND Province='Quebec'
SELECT sum("Line Total") FROM _all WHERE Brand='Kotto' AND Province='Quebec' AND Returned='No'
--? What has Cleo Dunn spent with us?
SELECT sum("Line Total") FROM _all WHERE "Customer Name"='Cleo Dunn'
SELECT sum("Line Total") FROM _all WHERE "Customer Name"='Cleo Dunn' AND Returned='No'
--? number of orders by payment type
SELECT count(*) FROM Sale GROUP BY Tender
--? Average discount on guitars
SELECT avg("Disc %") FROM _all WHERE Category='Guitars'
--? What's our typical basket worth?
SELECT sum("Line Total")/count(DISTINCT "Sale No") FROM SaleLine
SELECT median(s) FROM (SELECT sum("Line Total") s FROM SaleLine GROUP BY "Sale No")
--? how much money is tied up in inventory?
SELECT sum("On Hand"*"Cost Price") FROM Product
--? Return rate by brand
SELECT avg((Returned='Yes')::INT) FROM _all GROUP BY Brand
SELECT sum(Qty) FILTER(Returned='Yes')/sum(Qty) FROM _all GROUP BY Brand
--? What's our margin percent on accessories?
/*among*/ SELECT 1-sum("Line Cost")/sum("Line Total") FROM _all WHERE Category='Accessories'
/*among*/ SELECT 1-sum("Line Cost")/sum("Line Total") FROM _all WHERE Category='Accessories' AND Returned='No'
--? what share of revenue comes through Reverb
/*among*/ SELECT sum("Line Total") FILTER("Sales Channel"='Reverb')/sum("Line Total") FROM _all
/*among*/ SELECT sum("Line Total") FILTER("Sales Channel"='Reverb')/sum("Line Total") FROM _all WHERE Returned='No'
--? Percent of customers on the newsletter
/*among*/ SELECT avg((Newsletter='Yes')::INT) FROM Customer
--? orders per month this year
SELECT count(*) FROM Sale WHERE year("Sale Date")=2024 GROUP BY month("Sale Date")
--? In store vs website revenue in 2023
/*among*/ SELECT sum("Line Total") FROM _all WHERE year("Sale Date")=2023 AND "Sales Channel"<>'Reverb' GROUP BY "Sales Channel"
/*among*/ SELECT sum("Line Total") FROM _all WHERE year("Sale Date")=2023 AND "Sales Channel"<>'Reverb' AND Returned='No' GROUP BY "Sales Channel"
--? Did we get more orders this August than last August?
/*among*/ SELECT count(*) FROM Sale WHERE month("Sale Date")=8 GROUP BY year("Sale Date")
--? acoustic vs electric guitars, units sold
/*among*/ SELECT sum(Qty) FROM _all WHERE "Product Name" LIKE '% Guitar' GROUP BY SKU
/*among*/ SELECT sum(Qty) FROM _all WHERE "Product Name" LIKE '% Guitar' AND Returned='No' GROUP BY SKU
--? Top 3 products by revenue
SELECT "Product Name" FROM _all GROUP BY 1 ORDER BY sum("Line Total") DESC LIMIT 3
--? Who's our biggest customer this year?
/*first*/ SELECT "Customer Name" FROM _all WHERE year("Sale Date")=2024 GROUP BY 1 ORDER BY sum("Line Total") DESC
--? Which brand makes us the most profit?
/*first*/ SELECT Brand FROM _all GROUP BY 1 ORDER BY sum("Line Total"-"Line Cost") DESC
--? province with the fewest orders
/*first*/ SELECT Province FROM Sale JOIN Customer USING("Customer ID") GROUP BY 1 ORDER BY count(*)
--? How many website orders this year? >> how many of those used financing?
SELECT count(*) FROM Sale WHERE "Sales Channel"='Website' AND year("Sale Date")=2024 AND Tender='Financing'
--? Top 3 products by revenue >> by units instead
SELECT "Product Name" FROM _all GROUP BY 1 ORDER BY sum(Qty) DESC LIMIT 3
--? Shipping charged in July >> and June
SELECT sum("Shipping Charged") FROM Sale WHERE strftime("Sale Date",'%Y%m')='202406'
--? Which salesperson sold the most?
--? how many saxophones did we rent out
