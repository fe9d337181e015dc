-- today: 2025-11-05
CREATE TABLE _a AS SELECT i, DATE '2024-07-01'+num(i,'d',0,486)::INT d, pick(i,'s',['Ground','2-Day','Overnight','Economy']) s, num(i,'w',5,420)/10 w, ceil(w)+CASE WHEN rnd(i,'dim')<0.3 THEN num(i,'dd',1,12) ELSE 0 END bw, num(i,'z',2,8) z, round((6+bw*0.42+z*0.8)*CASE s WHEN 'Overnight' THEN 3.1 WHEN '2-Day' THEN 1.8 WHEN 'Economy' THEN 0.8 ELSE 1 END,2) b, round(b*num(i,'f',14,19)/100,2) f, CASE WHEN rnd(i,'r')<0.55 THEN 5.35 ELSE 0 END r, CASE WHEN rnd(i,'ac')<0.04 THEN 21 ELSE 0 END ac, CASE s WHEN 'Overnight' THEN 1 WHEN '2-Day' THEN 2 WHEN 'Ground' THEN 4 ELSE 7 END t, CASE WHEN rnd(i,'l')<0.09 THEN num(i,'ll',1,3) ELSE 0 END l FROM range(1,2801) t(i);
CREATE TABLE parcel_charges AS SELECT 'TK'||(88100000+i*37) "Tracking Number", pick(i,'c',['UPS','FedEx','OnTrac','DHL']) "Carrier", s "Service", d "Ship Date", d+t "Promised Date", CASE WHEN d+(t+l)::INT<'2025-11-05' THEN d+(t+l)::INT END "Delivered Date", pick(i,'cc',['Web Orders','Wholesale','Warranty','Samples']) "Cost Center", pick(i,'st',['California','Texas','New York','Florida','Illinois','Oregon','Georgia','Colorado']) "Dest State", z "Zone", w "Actual Wt (lb)", bw "Billed Wt (lb)", b "Base Charge", f "Fuel Surcharge", r "Resi Surcharge", ac "Addr Correction Fee", round(b+f+r+ac,2) "Net Charge", CASE WHEN l>0 THEN 'Y' ELSE 'N' END "Late", CASE WHEN l>0 AND d<'2025-10-20' THEN pick(i,'cl',['Credited','Denied','Filed']) END "Claim Status", CASE WHEN "Claim Status"='Credited' THEN b ELSE 0 END "Credit Amt" FROM _a;
--? Total net charges last month
SELECT sum("Net Charge") FROM parcel_charges WHERE strftime("Ship Date",'%Y-%m')='2025-10'
--? shipments by carrier
SELECT count(*) FROM parcel_charges GROUP BY Carrier
--? What did we pay in fuel surcharges this year?
SELECT sum("Fuel Surcharge") FROM parcel_charges WHERE year("Ship Date")=2025
--? average cost of an overnight shipment
SELECT avg("Net Charge") FROM parcel_charges WHERE Service='Overnight'
--? How many FedEx parcels went to Texas?
SELECT count(*) FROM parcel_charges WHERE Carrier='FedEx' AND "Dest State"='Texas'
--? spend by cost center in March
SELECT sum("Net Charge") FROM parcel_charges WHERE month("Ship Date")=3 GROUP BY "Cost Center"
--? how many claims were denied
SELECT count(*) FROM parcel_charges WHERE "Claim Status"='Denied'
--? How much have we clawed back?
SELECT sum("Credit Amt") FROM parcel_charges
--? what are typos in customers' addresses costing us
SELECT sum("Addr Correction Fee") FROM parcel_charges
--? How long does a box take to get there?
SELECT avg("Delivered Date"-"Ship Date") FROM parcel_charges
--? which courier is least reliable?
/*first*/ SELECT Carrier FROM parcel_charges GROUP BY 1 ORDER BY avg((Late='Y')::INT) DESC
--? how much extra do we pay for delivering to homes
SELECT sum("Resi Surcharge") FROM parcel_charges
SELECT avg("Resi Surcharge") FROM parcel_charges WHERE "Resi Surcharge">0
--? UPS on-time rate
/*among*/ SELECT avg((Late='N')::INT) FROM parcel_charges WHERE Carrier='UPS'
/*among*/ SELECT avg((Late='N')::INT) FROM parcel_charges WHERE Carrier='UPS' AND "Delivered Date" IS NOT NULL
--? Fuel as a percent of net charges
/*among*/ SELECT sum("Fuel Surcharge")/sum("Net Charge") FROM parcel_charges
--? cost per billed pound by service
SELECT sum("Net Charge")/sum("Billed Wt (lb)") FROM parcel_charges GROUP BY Service
SELECT avg("Net Charge"/"Billed Wt (lb)") FROM parcel_charges GROUP BY Service
--? monthly shipping spend this year
SELECT sum("Net Charge") FROM parcel_charges WHERE year("Ship Date")=2025 GROUP BY month("Ship Date")
--? Is FedEx cheaper than UPS per parcel on Ground?
/*among*/ SELECT avg("Net Charge") FROM parcel_charges WHERE Service='Ground' AND Carrier IN('UPS','FedEx') GROUP BY Carrier
--? Q3 2025 spend vs Q3 2024
/*among*/ SELECT sum("Net Charge") FROM parcel_charges WHERE quarter("Ship Date")=3 GROUP BY year("Ship Date")
--? Top 3 states by spend
SELECT "Dest State" FROM parcel_charges GROUP BY 1 ORDER BY sum("Net Charge") DESC LIMIT 3
--? What was our most expensive single shipment?
/*first*/ SELECT "Tracking Number" FROM parcel_charges ORDER BY "Net Charge" DESC
--? Total net charges last month >> by carrier
SELECT sum("Net Charge") FROM parcel_charges WHERE strftime("Ship Date",'%Y-%m')='2025-10' GROUP BY Carrier
--? average cost of an overnight shipment >> what about 2-day
SELECT avg("Net Charge") FROM parcel_charges WHERE Service='2-Day'
--? How many FedEx parcels went to Texas? >> how many of those were late?
SELECT count(*) FROM parcel_charges WHERE Carrier='FedEx' AND "Dest State"='Texas' AND Late='Y'
--? How many parcels arrived damaged?
--? how much shipping did we charge customers
