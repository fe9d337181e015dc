-- today: 2025-06-03
CREATE TABLE vendors AS SELECT 20000+i "Vendor",['Nordstahl','Kessler Bearings','Polymex','Brno Castings','Tecnofil','Lindqvist Pack','Shenzen Drives','Rhein Chemie','Vistula Metal','Adria Seals'][i] "Vendor Name",['Germany','Germany','Poland','Czechia','Italy','Sweden','China','Germany','Poland','Italy'][i] "Country",pick(i,'t',['Net 30','Net 60','Net 45']) "Pay Terms",CASE WHEN i%3=0 THEN 'No' ELSE 'Yes' END "Preferred" FROM range(1,11) t(i);
CREATE TABLE materials AS SELECT 'M-'||(400+i) "Material",['Steel Sheet','Ball Bearing','Nylon Granulate','Pump Housing','Copper Wire','Carton','Servo Motor','Cutting Oil','Aluminium Bar','Gasket'][i] "Short Text",['Metals','Components','Plastics','Components','Metals','Packaging','Electrical','Consumables','Metals','Components'][i] "Matl Group",[48,7,3,62,11,1,210,9,27,2][i] "Std Price EUR" FROM range(1,11) t(i);
CREATE TABLE po_items AS SELECT 4500010000+h "Purch.Doc.",(i%3+1)*10 "Item",DATE '2024-01-02'+num(h,'d',0,514)::INT "Doc. Date",20000+pick(h,'v',[1,2,3,4,5,6,7,8,9,10]) "Vendor",'M-'||(400+m) "Material",pick(h,'p',['Kassel','Linz','Gdansk']) "Plant",pick(h,'b',['Anke Vogel','Piotr Nowak','Sara Conti','Jens Holm']) "Buyer",num(i,'q',2,60)*10 "PO Qty",round([48,7,3,62,11,1,210,9,27,2][m]*(.88+.3*rnd(i,'pr')),2) "Net Price",round("PO Qty"*"Net Price",2) "Net Value EUR","Doc. Date"+num(h,'l',12,45)::INT "Deliv. Date",CASE WHEN "Deliv. Date"+lag<'2025-06-01' AND rnd(i,'o')>.02 THEN "Deliv. Date"+lag END "GR Date",CASE WHEN "GR Date" IS NULL THEN 0 ELSE "PO Qty" END "GR Qty",CASE WHEN rnd(i,'rj')<.09 THEN "GR Qty"//10 ELSE 0 END "Rejected Qty",CASE WHEN "GR Date" IS NULL THEN 'Open' ELSE 'Received' END "Status" FROM (SELECT i,i//3 h,num(i,'m',1,10) m,(CASE WHEN rnd(i,'x')<.23 THEN num(i,'y',1,15) ELSE -num(i,'y',0,3) END)::INT lag FROM range(2100) t(i));
CREATE VIEW _p AS SELECT *,"Doc. Date" d,year("Doc. Date") y,"Net Value EUR" v,"Vendor Name" n FROM po_items JOIN vendors USING(Vendor) JOIN materials USING(Material);
--? Total order value this year
SELECT sum(v) FROM _p WHERE y=2025
--? how many purchase orders did we raise last month
SELECT count(DISTINCT "Purch.Doc.") FROM _p WHERE d>='2025-05-01'
--? spend by material group
SELECT sum(v) FROM _p GROUP BY "Matl Group"
--? Average price we pay for a servo motor
SELECT avg("Net Price") FROM _p WHERE "Short Text"='Servo Motor'
SELECT sum(v)/sum("PO Qty") FROM _p WHERE "Short Text"='Servo Motor'
--? Spend with Polymex in 2024
SELECT sum(v) FROM _p WHERE n='Polymex' AND y=2024
--? open lines by plant
SELECT count(*) FROM _p WHERE Status='Open' GROUP BY Plant
--? How many gaskets did we order this year?
SELECT sum("PO Qty") FROM _p WHERE "Short Text"='Gasket' AND y=2025
--? what's our average lead time?
SELECT avg("GR Date"-d) FROM _p
SELECT avg("Deliv. Date"-d) FROM _p
--? which supplier is late most often?
/*first*/ SELECT n FROM _p GROUP BY 1 ORDER BY count(*) FILTER("GR Date">"Deliv. Date") DESC
/*first*/ SELECT n FROM _p GROUP BY 1 ORDER BY avg(("GR Date">"Deliv. Date")::INT) DESC
--? How much money is tied up in stuff that hasn't arrived?
SELECT sum(v) FROM _p WHERE Status='Open'
--? how much do we buy from the Italians
SELECT sum(v) FROM _p WHERE Country='Italy'
--? how many pieces failed incoming inspection
SELECT sum("Rejected Qty") FROM _p
--? On-time delivery rate
/*among*/ SELECT avg(("GR Date"<="Deliv. Date")::INT) FROM _p
--? What share of spend is with preferred vendors?
/*among*/ SELECT sum(v) FILTER(Preferred='Yes')/sum(v) FROM _p
--? reject rate by vendor
SELECT sum("Rejected Qty")/sum("GR Qty") FROM _p GROUP BY n
SELECT sum("Rejected Qty")/sum("PO Qty") FROM _p GROUP BY n
--? spend per quarter in 2024
SELECT sum(v) FROM _p WHERE y=2024 GROUP BY quarter(d)
--? Has the price of copper wire gone up since last year?
/*among*/ SELECT avg("Net Price") FROM _p WHERE "Short Text"='Copper Wire' GROUP BY y
/*among*/ SELECT sum(v)/sum("PO Qty") FROM _p WHERE "Short Text"='Copper Wire' GROUP BY y
--? Kassel vs Linz order value
/*among*/ SELECT sum(v) FROM _p WHERE Plant<>'Gdansk' GROUP BY Plant
--? Top 3 vendors by spend
SELECT n,sum(v) FROM _p GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? Which buyer placed the fewest orders?
/*first*/ SELECT Buyer FROM _p GROUP BY 1 ORDER BY count(*)
--? Top 3 vendors by spend >> for metals
SELECT n,sum(v) FROM _p WHERE "Matl Group"='Metals' GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? Spend with Polymex in 2024 >> all vendors
SELECT sum(v) FROM _p WHERE y=2024
SELECT sum(v) FROM _p WHERE y=2024 GROUP BY n
--? Total order value this year >> break it down by buyer
SELECT sum(v) FROM _p WHERE y=2025 GROUP BY Buyer
--? How many ball bearings do we have in stock?
--? which vendor invoices are unpaid
