-- today: 2025-01-07
CREATE TABLE parcel_charges AS SELECT 'TK'||(73000000+i*37) AS "Tracking #", DATE '2024-01-02'+(i*358//2800)::INT AS "Ship Date", "Ship Date"+(7-dayofweek("Ship Date"))::INT AS "Invoice Date", pick(i,'c',['UPS','FedEx','OnTrac']) AS "Carrier", pick(i,'s',['Ground','Ground','2 Day','Overnight']) AS "Service", pick(i,'o',['Memphis','Ontario','Allentown']) AS "Origin DC", pick(i,'d',['California','Texas','New York','Florida','Illinois','Ohio','Georgia','Washington']) AS "Dest State", num(i,'z',2,8) AS "Zone", CASE WHEN rnd(i,'r')<.62 THEN 'Y' ELSE 'N' END AS "Resi", round(.5+rnd(i,'w')**2*45,1) AS "Actual Wt (lb)", ceil("Actual Wt (lb)"*CASE WHEN rnd(i,'dw')<.3 THEN 1.6 ELSE 1 END)::INT AS "Billed Wt (lb)", round((6+"Billed Wt (lb)"*.11*"Zone")*CASE "Service" WHEN 'Ground' THEN 1 WHEN '2 Day' THEN 1.8 ELSE 3.1 END,2) AS "Base Chg", round("Base Chg"*(.14+rnd(i,'f')*.04),2) AS "Fuel Surchg", CASE WHEN rnd(i,'a')<.25 THEN pick(i,'at',['Delivery Area','Additional Handling','Address Correction','Signature']) END AS "Accessorial Type", CASE WHEN "Accessorial Type" IS NULL THEN 0 ELSE num(i,'aa',5,24) END AS "Accessorial Chg", round("Base Chg"+"Fuel Surchg"+"Accessorial Chg",2) AS "Net Charge", CASE "Service" WHEN 'Ground' THEN 5 WHEN '2 Day' THEN 2 ELSE 1 END AS "Commit Days", CASE WHEN rnd(i,'l')<CASE "Carrier" WHEN 'OnTrac' THEN .16 ELSE .08 END THEN "Commit Days"+num(i,'ll',1,3) WHEN "Service"='Ground' THEN num(i,'g',2,5) ELSE "Commit Days" END AS "Transit Days", CASE WHEN "Transit Days">"Commit Days" THEN 'Late' ELSE 'On Time' END AS "Delivery Result", CASE WHEN "Delivery Result"='Late' AND rnd(i,'rf')<.4 THEN "Base Chg" END AS "Refund Recovered" FROM range(2800) t(i);
--? What did we spend on shipping last month?
SELECT sum("Net Charge") FROM parcel_charges WHERE month("Ship Date")=12
SELECT sum("Net Charge") FROM parcel_charges WHERE month("Invoice Date")=12
--? parcels by carrier
SELECT count(*) FROM parcel_charges GROUP BY Carrier
--? Average charge for an overnight parcel
SELECT avg("Net Charge") FROM parcel_charges WHERE Service='Overnight'
--? total fuel surcharge in October
SELECT sum("Fuel Surchg") FROM parcel_charges WHERE month("Ship Date")=10
SELECT sum("Fuel Surchg") FROM parcel_charges WHERE month("Invoice Date")=10
--? How many shipments went from Memphis to Texas?
SELECT count(*) FROM parcel_charges WHERE "Origin DC"='Memphis' AND "Dest State"='Texas'
--? net charge by zone
SELECT sum("Net Charge") FROM parcel_charges GROUP BY "Zone"
--? How many FedEx deliveries were late?
SELECT count(*) FROM parcel_charges WHERE Carrier='FedEx' AND "Delivery Result"='Late'
--? How much have we clawed back?
SELECT sum("Refund Recovered") FROM parcel_charges
--? how long do boxes take to get there
SELECT avg("Transit Days") FROM parcel_charges
--? What are wrong addresses costing us in fees?
SELECT sum("Accessorial Chg") FROM parcel_charges WHERE "Accessorial Type"='Address Correction'
--? which courier is least reliable?
/*first*/ SELECT Carrier FROM parcel_charges GROUP BY 1 ORDER BY avg(("Delivery Result"='Late')::INT) DESC
--? How many went to people's homes?
SELECT count(*) FROM parcel_charges WHERE Resi='Y'
--? on-time rate by service
SELECT avg(("Delivery Result"='On Time')::INT) FROM parcel_charges GROUP BY Service
--? What share of our spend is with UPS?
/*among*/ SELECT sum("Net Charge") FILTER(Carrier='UPS')/sum("Net Charge") FROM parcel_charges
--? cost per billed pound by carrier
SELECT sum("Net Charge")/sum("Billed Wt (lb)") FROM parcel_charges GROUP BY Carrier
--? Monthly spend trend
SELECT sum("Net Charge") FROM parcel_charges GROUP BY month("Ship Date")
SELECT sum("Net Charge") FROM parcel_charges GROUP BY month("Invoice Date")
--? Did we spend more in Q4 than Q3?
/*among*/ SELECT sum("Net Charge") FROM parcel_charges WHERE month("Ship Date")>6 GROUP BY quarter("Ship Date")
/*among*/ SELECT sum("Net Charge") FROM parcel_charges WHERE month("Invoice Date")>6 GROUP BY quarter("Invoice Date")
--? UPS vs FedEx average cost for ground
/*among*/ SELECT avg("Net Charge") FROM parcel_charges WHERE Service='Ground' AND Carrier<>'OnTrac' GROUP BY Carrier
--? top 5 states by spend
SELECT "Dest State",sum("Net Charge") FROM parcel_charges GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? Which DC ships the most weight?
/*first*/ SELECT "Origin DC" FROM parcel_charges GROUP BY 1 ORDER BY sum("Actual Wt (lb)") DESC
--? parcels by carrier >> just zone 8
SELECT count(*) FROM parcel_charges WHERE "Zone"=8 GROUP BY Carrier
--? Average charge for an overnight parcel >> what about ground?
SELECT avg("Net Charge") FROM parcel_charges WHERE Service='Ground'
--? top 5 states by spend >> total for those
SELECT sum(x) FROM (SELECT sum("Net Charge") x FROM parcel_charges GROUP BY "Dest State" ORDER BY 1 DESC LIMIT 5)
--? How many parcels arrived damaged?
--? shipping cost as a percent of order value
