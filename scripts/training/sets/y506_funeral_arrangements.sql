-- today: 2025-02-03
-- weight: 3
CREATE TABLE arrangements AS SELECT 'FN'||(3000+i) AS "Funeral Ref",DATE '2022-12-01'+num(i,'d',0,760)::INT AS "Date of Death","Date of Death"+num(i,'s',9,31)::INT AS "Service Date",pick(i,'b',['Hexham','Morpeth','Alnwick','Blyth']) AS "Branch",pick(i,'a',['Joan Ridley','Peter Charlton','Mia Robson','Neil Armitage','Ruth Dodd']) AS "Arranger",pick(i,'t',['Cremation','Cremation','Burial','Direct Cremation','Woodland Burial']) AS "Service Type",101-floor(rnd(i,'g')**1.2*45)::INT AS "Age",pick(i,'c',['Veneer','Solid Oak','Wicker','Cardboard']) AS "Coffin",CASE WHEN "Service Type"='Direct Cremation' THEN 0 ELSE num(i,'l',0,2) END AS "Limousines",CASE WHEN rnd(i,'p')<0.24 THEN 'Y' ELSE 'N' END AS "Prepaid Plan",CASE WHEN "Service Type"='Direct Cremation' THEN num(i,'f',700,950) ELSE num(i,'f',1700,2500)+"Limousines"*220 END AS "Professional Fees",CASE "Coffin" WHEN 'Veneer' THEN 480 WHEN 'Solid Oak' THEN 1250 WHEN 'Wicker' THEN 820 ELSE 290 END AS "Coffin Price",CASE WHEN "Service Type" LIKE '%Burial' THEN num(i,'x',1500,2600) ELSE num(i,'x',500,1200) END AS "Disbursements","Professional Fees"+"Coffin Price"+"Disbursements" AS "Invoice Total",CASE WHEN "Prepaid Plan"='N' AND rnd(i,'o')<CASE WHEN "Service Date">'2024-10-01' THEN 0.45 ELSE 0.02 END THEN round("Invoice Total"*0.6,2) ELSE 0 END AS "Outstanding" FROM range(1300) t(i);
DELETE FROM arrangements WHERE "Service Date"<'2023-01-01';
--? How many funerals did we do last month?
SELECT count(*) FROM arrangements WHERE "Service Date">='2025-01-01'
--? Revenue by branch in 2024
SELECT sum("Invoice Total") FROM arrangements WHERE year("Service Date")=2024 GROUP BY Branch
--? average invoice for a woodland burial
SELECT avg("Invoice Total") FROM arrangements WHERE "Service Type"='Woodland Burial'
--? funerals by service type
SELECT count(*) FROM arrangements GROUP BY "Service Type"
--? Total disbursements last year
SELECT sum(Disbursements) FROM arrangements WHERE year("Service Date")=2024
--? How many wicker coffins at Morpeth?
SELECT count(*) FROM arrangements WHERE Coffin='Wicker' AND Branch='Morpeth'
--? Average age at death
SELECT avg(Age) FROM arrangements
--? How much do families still owe?
SELECT sum(Outstanding) FROM arrangements
--? How long do families wait for the funeral?
SELECT avg("Service Date"-"Date of Death") FROM arrangements
--? who's our busiest member of staff
/*first*/ SELECT Arranger FROM arrangements GROUP BY 1 ORDER BY count(*) DESC
--? How many limos went out in 2024?
SELECT sum(Limousines) FROM arrangements WHERE year("Service Date")=2024
--? what's our most popular casket
/*first*/ SELECT Coffin FROM arrangements GROUP BY 1 ORDER BY count(*) DESC
--? What share of funerals are prepaid?
/*among*/ SELECT avg(("Prepaid Plan"='Y')::INT) FROM arrangements
--? percent direct cremation in 2024
/*among*/ SELECT avg(("Service Type"='Direct Cremation')::INT) FROM arrangements WHERE year("Service Date")=2024
--? Disbursements as a share of invoice total
/*among*/ SELECT sum(Disbursements)/sum("Invoice Total") FROM arrangements
--? funerals per month in 2024
SELECT count(*) FROM arrangements WHERE year("Service Date")=2024 GROUP BY month("Service Date")
--? Did the average invoice go up from 2023 to 2024?
/*among*/ SELECT avg("Invoice Total") FROM arrangements WHERE year("Service Date")<2025 GROUP BY year("Service Date")
--? Alnwick vs Blyth professional fees
/*among*/ SELECT sum("Professional Fees") FROM arrangements WHERE Branch IN ('Alnwick','Blyth') GROUP BY Branch
/*among*/ SELECT avg("Professional Fees") FROM arrangements WHERE Branch IN ('Alnwick','Blyth') GROUP BY Branch
--? Which branch has the most outstanding?
/*first*/ SELECT Branch FROM arrangements GROUP BY 1 ORDER BY sum(Outstanding) DESC
--? Top 3 arrangers by revenue
SELECT Arranger,sum("Invoice Total") FROM arrangements GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? How many funerals did we do last month? >> at Hexham
SELECT count(*) FROM arrangements WHERE "Service Date">='2025-01-01' AND Branch='Hexham'
--? Revenue by branch in 2024 >> and 2023
SELECT sum("Invoice Total") FROM arrangements WHERE year("Service Date")=2023 GROUP BY Branch
--? funerals by service type >> only prepaid ones
SELECT count(*) FROM arrangements WHERE "Prepaid Plan"='Y' GROUP BY "Service Type"
--? How much did we sell in flowers?
--? funerals by religion
