-- today: 2024-07-08
CREATE TABLE violation_codes AS FROM (VALUES ('88.13B','METER EXPIRED',45,'Meter'),('80.69BS','NO PARK/STREET CLEAN',60,'Sweeping'),('80.58L','RESIDENTIAL PERMIT ZONE',55,'Permit'),('80.56E4','RED ZONE',90,'Safety'),('22514','FIRE HYDRANT',110,'Safety'),('22500H','DOUBLE PARKING',75,'Safety'),('22507.8A','DISABLED SPACE/NO PLACARD',350,'Accessibility')) t("Viol Code","Viol Desc","Base Fine","Viol Group");
CREATE TABLE citations AS SELECT 4400100000+i AS "Citation No", DATE '2023-01-01'+num(i,'d',0,546)::INT AS "Issue Date", lpad(num(i,'h',7,20)::VARCHAR,2,'0')||':'||lpad(num(i,'mi',0,59)::VARCHAR,2,'0') AS "Issue Time", "Viol Code", pick(i,'s',['Broadway','Market St','College Ave','Ocean Blvd','Pine St','Grand Ave','Union Sq','Harbor Dr']) AS "Street Name", pick(i,'b',['Central','North','University','Waterfront']) AS "Beat", 'PEO-'||pick(i,'o',[114,127,203,218,340,366]) AS "Issuing Badge", pick(i,'p',['CA','CA','CA','CA','CA','NV','AZ','OR']) AS "Plate State", pick(i,'m',['TOYT','HOND','FORD','CHEV','NISS','BMW','TSLA']) AS "Veh Make", pick(i,'st',['PAID','PAID','PAID','OPEN','IN COLLECTIONS','DISMISSED']) AS "Citation Status", "Base Fine" AS "Fine Amt", CASE WHEN "Citation Status"='IN COLLECTIONS' OR ("Citation Status"<>'DISMISSED' AND rnd(i,'l')<.2) THEN 35 ELSE 0 END AS "Late Penalty", CASE WHEN "Citation Status"='PAID' THEN "Fine Amt"+"Late Penalty" ELSE 0 END AS "Amt Paid", CASE WHEN "Citation Status" IN ('PAID','DISMISSED') THEN 0 ELSE "Fine Amt"+"Late Penalty" END AS "Amt Due", CASE WHEN "Citation Status"='DISMISSED' OR rnd(i,'c')<.07 THEN 'Y' ELSE 'N' END AS "Contested", CASE WHEN "Viol Group"='Safety' AND rnd(i,'t')<.2 THEN 'Y' ELSE 'N' END AS "Tow Ind" FROM (SELECT i, pick(i,'v',['88.13B','80.69BS','80.58L','80.56E4','22500H','22514','22507.8A']) AS "Viol Code" FROM range(1,2701) t(i)) JOIN violation_codes USING("Viol Code");
--? How many tickets did we write last month?
SELECT count(*) FROM citations JOIN violation_codes USING("Viol Code") WHERE "Issue Date">='2024-06-01'
--? total fines issued this year
SELECT sum("Fine Amt") FROM citations JOIN violation_codes USING("Viol Code") WHERE year("Issue Date")=2024
SELECT sum("Fine Amt") FROM citations JOIN violation_codes USING("Viol Code") WHERE year("Issue Date")=2024 AND "Citation Status"<>'DISMISSED'
--? tickets by violation
SELECT count(*) FROM citations JOIN violation_codes USING("Viol Code") GROUP BY "Viol Desc"
--? Expired meter tickets on Broadway
SELECT count(*) FROM citations JOIN violation_codes USING("Viol Code") WHERE "Viol Desc"='METER EXPIRED' AND "Street Name"='Broadway'
--? Late penalties charged in 2023
SELECT sum("Late Penalty") FROM citations JOIN violation_codes USING("Viol Code") WHERE year("Issue Date")=2023
--? average fine by beat
SELECT avg("Fine Amt") FROM citations JOIN violation_codes USING("Viol Code") GROUP BY "Beat"
--? How many citations are in collections?
SELECT count(*) FROM citations JOIN violation_codes USING("Viol Code") WHERE "Citation Status"='IN COLLECTIONS'
--? What's the fine for parking at a hydrant?
SELECT "Base Fine" FROM violation_codes WHERE "Viol Desc"='FIRE HYDRANT'
--? How much are drivers still owing us?
SELECT sum("Amt Due") FROM citations JOIN violation_codes USING("Viol Code")
--? how much did street sweeping tickets bring in
SELECT sum("Amt Paid") FROM citations JOIN violation_codes USING("Viol Code") WHERE "Viol Group"='Sweeping'
--? How many tickets got thrown out this year?
SELECT count(*) FROM citations JOIN violation_codes USING("Viol Code") WHERE "Citation Status"='DISMISSED' AND year("Issue Date")=2024
--? how many cars did we haul away in May
SELECT count(*) FROM citations JOIN violation_codes USING("Viol Code") WHERE "Tow Ind"='Y' AND year("Issue Date")=2024 AND month("Issue Date")=5
--? What percent of tickets get appealed?
/*among*/ SELECT avg(CASE WHEN "Contested"='Y' THEN 1 ELSE 0 END) FROM citations JOIN violation_codes USING("Viol Code")
--? share of tickets on out of state plates
/*among*/ SELECT avg(CASE WHEN "Plate State"<>'CA' THEN 1 ELSE 0 END) FROM citations JOIN violation_codes USING("Viol Code")
--? dismissal rate by officer
SELECT avg(CASE WHEN "Citation Status"='DISMISSED' THEN 1 ELSE 0 END) FROM citations JOIN violation_codes USING("Viol Code") GROUP BY "Issuing Badge"
--? Tickets per month in 2024
SELECT count(*) FROM citations JOIN violation_codes USING("Viol Code") WHERE year("Issue Date")=2024 GROUP BY month("Issue Date")
--? Did we issue more tickets in Q2 than Q1?
/*among*/ SELECT (SELECT count(*) FROM citations JOIN violation_codes USING("Viol Code") WHERE quarter("Issue Date")=2 AND year("Issue Date")=2024), (SELECT count(*) FROM citations JOIN violation_codes USING("Viol Code") WHERE quarter("Issue Date")=1 AND year("Issue Date")=2024)
/*among*/ SELECT (SELECT count(*) FROM citations JOIN violation_codes USING("Viol Code") WHERE quarter("Issue Date")=2 AND year("Issue Date")=2024) - (SELECT count(*) FROM citations JOIN violation_codes USING("Viol Code") WHERE quarter("Issue Date")=1 AND year("Issue Date")=2024)
/*among*/ SELECT (SELECT count(*) FROM citations JOIN violation_codes USING("Viol Code") WHERE quarter("Issue Date")=2 AND year("Issue Date")=2024) / (SELECT count(*) FROM citations JOIN violation_codes USING("Viol Code") WHERE quarter("Issue Date")=1 AND year("Issue Date")=2024) - 1
--? University vs Waterfront, amount paid
/*among*/ SELECT (SELECT sum("Amt Paid") FROM citations JOIN violation_codes USING("Viol Code") WHERE "Beat"='University'), (SELECT sum("Amt Paid") FROM citations JOIN violation_codes USING("Viol Code") WHERE "Beat"='Waterfront')
/*among*/ SELECT (SELECT sum("Amt Paid") FROM citations JOIN violation_codes USING("Viol Code") WHERE "Beat"='University') - (SELECT sum("Amt Paid") FROM citations JOIN violation_codes USING("Viol Code") WHERE "Beat"='Waterfront')
--? Which officer writes the most tickets?
/*first*/ SELECT "Issuing Badge" FROM citations JOIN violation_codes USING("Viol Code") GROUP BY "Issuing Badge" ORDER BY count(*) DESC
--? top 3 streets by unpaid balance
SELECT "Street Name" FROM citations JOIN violation_codes USING("Viol Code") GROUP BY "Street Name" ORDER BY sum("Amt Due") DESC LIMIT 3
--? How many tickets did we write last month? >> by beat
SELECT count(*) FROM citations JOIN violation_codes USING("Viol Code") WHERE "Issue Date">='2024-06-01' GROUP BY "Beat"
--? Expired meter tickets on Broadway >> what about Pine St
SELECT count(*) FROM citations JOIN violation_codes USING("Viol Code") WHERE "Viol Desc"='METER EXPIRED' AND "Street Name"='Pine St'
--? How many citations are in collections? >> how much is due on them?
SELECT sum("Amt Due") FROM citations JOIN violation_codes USING("Viol Code") WHERE "Citation Status"='IN COLLECTIONS'
--? How many tickets were paid online?
--? meter occupancy on Market St
