-- today: 2025-05-03
-- weight: 3
CREATE TABLE Violation_Code_Schedule AS FROM (VALUES ('V21','NO PARKING-STREET CLEANING','TIME RESTRICTION',65),('V34','EXPIRED METER','METER',35),('V20','RESIDENTIAL PERMIT ZONE','PERMIT',60),('V40','WITHIN 15 FT OF FIRE HYDRANT','SAFETY',115),('V46','DOUBLE PARKING','SAFETY',110),('V48','OBSTRUCTING BICYCLE LANE','SAFETY',150),('V31','COMMERCIAL LOADING ZONE','TIME RESTRICTION',95),('V27','DISABLED SPACE W/O PLACARD','PERMIT',250)) t("Violation Code","Violation Description","Enforcement Category","Scheduled Fine");
CREATE TABLE _t AS SELECT i, pick(i,'v',['V21','V34','V20','V40','V46','V48','V31','V27']) "Violation Code", DATE '2023-11-01'+num(i,'d',0,546)::INT d, CASE WHEN rnd(i,'h')<.17 THEN pick(i,'hh',['LIABLE','NOT LIABLE']) END h, CASE WHEN h='NOT LIABLE' THEN 'DISMISSED' WHEN rnd(i,'p')<.74 THEN 'PAID IN FULL' ELSE 'OUTSTANDING' END s, floor(rnd(i,'pl')**1.8*1400)::INT pl FROM range(1,2901) r(i);
CREATE TABLE Parking_Violations_Issued AS SELECT 8800100000+i "Summons Number", d "Issue Date", lpad(num(i,'hr',7,19)::VARCHAR,2,'0')||':'||lpad(num(i,'mi',0,59)::VARCHAR,2,'0') "Violation Time", upper(left(md5(pl::VARCHAR),3))||'-'||(1000+pl) "Plate ID", pick(pl,'st',['MD','MD','MD','MD','VA','PA','DC','NJ']) "Registration State", pick(pl,'mk',['TOYOT','HONDA','FORD','CHEVR','NISSA','BMW','JEEP']) "Vehicle Make", "Violation Code", pick(i,'sn',['CHARLES ST','PRATT ST','LIGHT ST','EASTERN AVE','ST PAUL ST','YORK RD','FLEET ST']) "Street Name", pick(i,'ag',['TRANSPORTATION','TRANSPORTATION','POLICE','SANITATION']) "Issuing Agency", 300+pick(i,'bd',[12,27,31,44,58,63,79,85]) "Issuer Badge No", "Scheduled Fine" "Fine Amount", CASE WHEN s<>'DISMISSED' AND d<DATE '2025-04-01' AND (s='OUTSTANDING' OR rnd(i,'lt')<.2) THEN 25 ELSE 0 END "Penalty Amount", CASE WHEN s='DISMISSED' THEN "Scheduled Fine" ELSE 0 END "Reduction Amount", CASE WHEN s='PAID IN FULL' THEN "Fine Amount"+"Penalty Amount" ELSE 0 END "Payment Amount", "Fine Amount"+"Penalty Amount"-"Reduction Amount"-"Payment Amount" "Amount Due", s "Summons Status", h "Hearing Disposition", CASE WHEN "Scheduled Fine">100 AND rnd(i,'tw')<.2 THEN 'Y' ELSE 'N' END "Vehicle Impounded" FROM _t JOIN Violation_Code_Schedule USING("Violation Code") ORDER BY d;
--? How many tickets did we write last month?
SELECT count(*) FROM Parking_Violations_Issued WHERE "Issue Date">='2025-04-01'
--? total fines in 2024
SELECT sum("Fine Amount") FROM Parking_Violations_Issued WHERE year("Issue Date")=2024
--? Tickets by violation type
SELECT count(*) FROM Parking_Violations_Issued GROUP BY "Violation Code"
--? hydrant tickets this year
SELECT count(*) FROM Parking_Violations_Issued WHERE "Violation Code"='V40' AND year("Issue Date")=2025
--? What's the fine for double parking?
SELECT "Scheduled Fine" FROM Violation_Code_Schedule WHERE "Violation Code"='V46'
--? how many unpaid tickets
SELECT count(*) FROM Parking_Violations_Issued WHERE "Amount Due">0
--? How much have we collected from meter tickets?
SELECT sum("Payment Amount") FROM Parking_Violations_Issued WHERE "Violation Code"='V34'
--? citations on Pratt St in March
SELECT count(*) FROM Parking_Violations_Issued WHERE "Street Name"='PRATT ST' AND "Issue Date" BETWEEN '2025-03-01' AND '2025-03-31'
--? How many cars did we tow this year?
SELECT count(*) FROM Parking_Violations_Issued WHERE "Vehicle Impounded"='Y' AND year("Issue Date")=2025
SELECT count(DISTINCT "Plate ID") FROM Parking_Violations_Issued WHERE "Vehicle Impounded"='Y' AND year("Issue Date")=2025
--? what do drivers still owe us
SELECT sum("Amount Due") FROM Parking_Violations_Issued
--? Who's our worst repeat offender?
/*first*/ SELECT "Plate ID" FROM Parking_Violations_Issued GROUP BY 1 ORDER BY count(*) DESC
--? how much did we tack on in late fees
SELECT sum("Penalty Amount") FROM Parking_Violations_Issued
--? What percent of tickets get dismissed?
/*among*/ SELECT avg(("Summons Status"='DISMISSED')::INT) FROM Parking_Violations_Issued
--? share of tickets going to Virginia plates
/*among*/ SELECT avg(("Registration State"='VA')::INT) FROM Parking_Violations_Issued
--? What share of fine dollars comes from safety violations?
/*among*/ SELECT sum("Fine Amount") FILTER("Enforcement Category"='SAFETY')/sum("Fine Amount") FROM Parking_Violations_Issued JOIN Violation_Code_Schedule USING("Violation Code")
--? monthly tickets this year
SELECT count(*) FROM Parking_Violations_Issued WHERE year("Issue Date")=2025 GROUP BY month("Issue Date")
--? Do police write more tickets than sanitation?
/*among*/ SELECT count(*) FROM Parking_Violations_Issued WHERE "Issuing Agency" IN ('POLICE','SANITATION') GROUP BY "Issuing Agency"
--? bike lane tickets Q1 2025 vs Q1 2024
/*among*/ SELECT count(*) FROM Parking_Violations_Issued WHERE "Violation Code"='V48' AND quarter("Issue Date")=1 GROUP BY year("Issue Date")
--? Top 3 streets for tickets
SELECT "Street Name" FROM Parking_Violations_Issued GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? which violation brings in the most money
/*first*/ SELECT "Violation Description" FROM Parking_Violations_Issued JOIN Violation_Code_Schedule USING("Violation Code") GROUP BY 1 ORDER BY sum("Payment Amount") DESC
/*first*/ SELECT "Violation Description" FROM Parking_Violations_Issued JOIN Violation_Code_Schedule USING("Violation Code") GROUP BY 1 ORDER BY sum("Fine Amount") DESC
--? How many tickets did we write last month? >> per officer
SELECT count(*) FROM Parking_Violations_Issued WHERE "Issue Date">='2025-04-01' GROUP BY "Issuer Badge No"
--? hydrant tickets this year >> what about street cleaning
SELECT count(*) FROM Parking_Violations_Issued WHERE "Violation Code"='V21' AND year("Issue Date")=2025
--? total fines in 2024 >> only Charles St
SELECT sum("Fine Amount") FROM Parking_Violations_Issued WHERE year("Issue Date")=2024 AND "Street Name"='CHARLES ST'
--? How many people paid online?
--? how many meters are broken
