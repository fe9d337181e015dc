-- today: 2025-02-05
CREATE TABLE carriers AS FROM (VALUES ('NRD','Nordfracht','Road',30),('TEU','TransEuro','Road',45),('RLK','RailLink','Rail',60),('VLX','Velox','Express',14),('BCG','BlueCargo','Road',30)) t(carrierCode,carrierName,mode,paymentTermsDays);
CREATE TABLE lanes AS FROM (VALUES ('L1','Rotterdam','Munich',840),('L2','Rotterdam','Paris',445),('L3','Hamburg','Warsaw',850),('L4','Hamburg','Milan',1110),('L5','Antwerp','Madrid',1620),('L6','Antwerp','Lyon',770),('L7','Rotterdam','Prague',910)) t(laneId,origin,destination,distanceKm);
CREATE TABLE freight_bills AS SELECT 'FB-'||(60000+i) AS billNo, pick(i,'c',['NRD','TEU','RLK','VLX','BCG']) AS carrierCode, l.laneId, DATE '2023-01-02'+num(i,'d',0,724)::INT AS shipDate, shipDate+num(i,'i',2,14)::INT AS invoiceDate, num(i,'w',800,23000) AS weightKg, round(distanceKm*(0.9+weightKg/30000),2) AS linehaulEur, round(linehaulEur*num(i,'f',9,18)/100,2) AS fuelSurchargeEur, CASE WHEN rnd(i,'a')<0.27 THEN num(i,'ac',25,260) ELSE 0 END AS accessorialsEur, round(linehaulEur+fuelSurchargeEur+accessorialsEur,2) AS billedEur, CASE WHEN accessorialsEur>0 AND rnd(i,'x')<0.55 THEN round(billedEur-accessorialsEur,2) ELSE billedEur END AS approvedEur, CASE WHEN approvedEur<billedEur THEN pick(i,'r',['Waiting time','Tail lift','Redelivery','Toll']) END AS disputeReason, CASE WHEN rnd(i,'p')<0.94 AND invoiceDate+num(i,'pd',12,65)::INT<'2025-02-03' THEN invoiceDate+num(i,'pd',12,65)::INT END AS paidDate, CASE WHEN paidDate IS NULL THEN 'Unpaid' ELSE 'Paid' END AS paymentStatus FROM range(1,1701) t(i) JOIN lanes l ON l.laneId='L'||pick(i,'l',[1,2,3,4,5,6,7]) ORDER BY shipDate;
--? total billed in 2024
SELECT sum(billedEur) FROM freight_bills WHERE year(invoiceDate)=2024
SELECT sum(billedEur) FROM freight_bills WHERE year(shipDate)=2024
--? freight spend by carrier
SELECT sum(billedEur) FROM freight_bills GROUP BY carrierCode
SELECT sum(approvedEur) FROM freight_bills GROUP BY carrierCode
--? how many bills are unpaid
SELECT count(*) FROM freight_bills WHERE paymentStatus='Unpaid'
--? fuel surcharges from TransEuro
SELECT sum(fuelSurchargeEur) FROM freight_bills WHERE carrierCode='TEU'
--? top dispute reason
/*first*/ SELECT disputeReason FROM freight_bills WHERE disputeReason IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
--? how far is Hamburg to Milan
SELECT distanceKm FROM lanes WHERE laneId='L4'
--? average bill to Madrid
SELECT avg(billedEur) FROM freight_bills WHERE laneId='L5'
--? weight shipped by origin
SELECT sum(weightKg) FROM freight_bills JOIN lanes USING(laneId) GROUP BY origin
--? velox payment terms
SELECT paymentTermsDays FROM carriers WHERE carrierCode='VLX'
--? which destination gets the most shipments
/*first*/ SELECT destination FROM freight_bills JOIN lanes USING(laneId) GROUP BY 1 ORDER BY count(*) DESC
--? 5 largest bills
SELECT billNo FROM freight_bills ORDER BY billedEur DESC LIMIT 5
--? number of rail shipments out of Antwerp
SELECT count(*) FROM freight_bills JOIN lanes USING(laneId) WHERE carrierCode='RLK' AND origin='Antwerp'
--? approved amount on FB-60250
SELECT approvedEur FROM freight_bills WHERE billNo='FB-60250'
--? accessorials by mode
SELECT sum(accessorialsEur) FROM freight_bills JOIN carriers USING(carrierCode) GROUP BY mode
--? billed cost per kg by carrier
SELECT sum(billedEur)/sum(weightKg) FROM freight_bills GROUP BY carrierCode
SELECT avg(billedEur/weightKg) FROM freight_bills GROUP BY carrierCode
--? what percentage of bills were disputed
/*among*/ SELECT count(disputeReason)/count(*) FROM freight_bills
--? fuel surcharge as a share of linehaul
/*among*/ SELECT sum(fuelSurchargeEur)/sum(linehaulEur) FROM freight_bills
--? weight shipped 2024 vs 2023
/*among*/ SELECT sum(weightKg) FROM freight_bills GROUP BY year(shipDate)
--? shipments per quarter in 2024
SELECT count(*) FROM freight_bills WHERE year(shipDate)=2024 GROUP BY quarter(shipDate)
--? average bill, road versus rail
/*among*/ SELECT avg(billedEur) FROM freight_bills JOIN carriers USING(carrierCode) WHERE mode IN ('Road','Rail') GROUP BY mode
--? how much more were we billed than we approved
/*among*/ SELECT sum(billedEur-approvedEur) FROM freight_bills
--? average days from invoice to payment by carrier
SELECT avg(paidDate-invoiceDate) FROM freight_bills GROUP BY carrierCode
--? how many bills were paid later than the carrier's terms
SELECT count(*) FROM freight_bills JOIN carriers USING(carrierCode) WHERE paidDate-invoiceDate>paymentTermsDays
--? how many loads between 5 and 10 tonnes
SELECT count(*) FROM freight_bills WHERE weightKg BETWEEN 5000 AND 10000
--? how many bills are unpaid >> what do they add up to
SELECT sum(billedEur) FROM freight_bills WHERE paymentStatus='Unpaid'
SELECT sum(approvedEur) FROM freight_bills WHERE paymentStatus='Unpaid'
--? average bill to Madrid >> to Paris
SELECT avg(billedEur) FROM freight_bills WHERE laneId='L2'
--? weight shipped by origin >> for Nordfracht
SELECT sum(weightKg) FROM freight_bills JOIN lanes USING(laneId) WHERE carrierCode='NRD' GROUP BY origin
--? on time delivery rate by carrier
--? co2 emissions per lane
--? customs duty paid in 2024
