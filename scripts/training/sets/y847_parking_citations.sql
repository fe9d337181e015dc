-- today: 2025-07-03
-- weight: 3
CREATE TABLE citations AS SELECT c_x0 AS "Ticket number", c_D AS "Issue Date", c_K AS "Violation code", c_S AS "RP State Plate", c_M AS "Make", c_L AS "Location", c_O AS "Issuing Officer", c_F AS "Fine amount", c_T AS "Disposition", c_P AS "Payment Amount", c_U AS "Amount Due" FROM (SELECT 990000+i AS c_x0, DATE '2023-01-01'+num(i,'cc13_parking_citations1citations',0,911)::INT AS c_D, 100+floor(rnd(i,'cc13_parking_citations2citations')*rnd(i,'cc13_parking_citations2citations')*5)::INT AS c_K, pick(i,'cc13_parking_citations3citations',['CA', 'CA', 'CA', 'NV', 'AZ']) AS c_S, pick(i,'cc13_parking_citations4citations',['TOYOTA', 'HONDA', 'FORD', 'TESLA']) AS c_M, pick(i,'cc13_parking_citations5citations',['MARKET ST', 'PIER AVE', 'COLLEGE WAY', 'SUNSET DR']) AS c_L, pick(i,'cc13_parking_citations6citations',['Diaz', 'Webb', 'Singh', 'Moore', 'Park']) AS c_O, [45,70,95,60,250][c_K-99] AS c_F, pick(i,'cc13_parking_citations8citations',['PAID', 'PAID', 'OUTSTANDING', 'DISMISSED']) AS c_T, if(c_T='PAID',c_F,0) AS c_P, if(c_T='OUTSTANDING',c_F,0) AS c_U FROM range(2500) t(i));
CREATE TABLE violation_codes AS SELECT c_x0 AS "Violation code", c_V AS "Violation Description" FROM (SELECT 100+i AS c_x0, ['METER EXPIRED', 'STREET CLEANING', 'FIRE HYDRANT', 'LOADING ZONE', 'DISABLED SPACE'][1+(i)] AS c_V FROM range(5) t(i));
--? tickets last month
SELECT count(*) FROM citations WHERE "Issue Date">='2025-06-01'
--? tickets last month >> by officer
SELECT count(*) FROM citations WHERE "Issue Date">='2025-06-01' GROUP BY "Issuing Officer"
--? Fines issued in 2024
SELECT sum("Fine amount") FROM citations WHERE year("Issue Date")=2024
SELECT sum("Fine amount") FROM citations WHERE year("Issue Date")=2024 AND NOT "Disposition" IN ('DISMISSED')
--? Fines issued in 2024 >> and 2023
SELECT sum("Fine amount") FROM citations WHERE year("Issue Date")=2023
SELECT sum("Fine amount") FROM citations WHERE year("Issue Date")=2023 AND NOT "Disposition" IN ('DISMISSED')
--? hydrant tickets this year
SELECT count(*) FROM citations NATURAL JOIN violation_codes WHERE "Violation Description" IN ('FIRE HYDRANT') AND year("Issue Date")=2025
--? hydrant tickets this year >> only on Market St
SELECT count(*) FROM citations NATURAL JOIN violation_codes WHERE "Violation Description" IN ('FIRE HYDRANT') AND year("Issue Date")=2025 AND "Location" IN ('MARKET ST')
--? tickets by violation
SELECT count(*) FROM citations NATURAL JOIN violation_codes GROUP BY "Violation Description"
--? average fine
SELECT avg("Fine amount") FROM citations
--? How many tickets did Webb write in April?
SELECT count(*) FROM citations WHERE "Issuing Officer" IN ('Webb') AND year("Issue Date")=2025 AND month("Issue Date")=4
--? Teslas ticketed
SELECT count(*) FROM citations WHERE "Make" IN ('TESLA')
--? payments by street
SELECT sum("Payment Amount") FROM citations GROUP BY "Location"
--? How much are we still owed?
SELECT sum("Amount Due") FROM citations
--? How many got thrown out?
SELECT count(*) FROM citations WHERE "Disposition" IN ('DISMISSED')
--? How many handicap parking tickets?
SELECT count(*) FROM citations NATURAL JOIN violation_codes WHERE "Violation Description" IN ('DISABLED SPACE')
--? How much cash have we collected?
SELECT sum("Payment Amount") FROM citations
--? dismissal rate
/*among*/ SELECT avg(CASE WHEN "Disposition" IN ('DISMISSED') THEN 1 ELSE 0 END) FROM citations
--? share of tickets for expired meters
/*among*/ SELECT avg(CASE WHEN "Violation Description" IN ('METER EXPIRED') THEN 1 ELSE 0 END) FROM violation_codes
--? What percent of fine dollars were paid?
/*among*/ SELECT sum("Payment Amount")/sum("Fine amount") FROM citations
/*among*/ SELECT sum("Payment Amount")/sum("Fine amount") FROM citations WHERE NOT "Disposition" IN ('DISMISSED')
--? monthly tickets in 2024
SELECT count(*) FROM citations WHERE year("Issue Date")=2024 GROUP BY date_trunc('month',"Issue Date")
--? Diaz vs Singh tickets
/*among*/ SELECT count(*) FROM citations WHERE "Issuing Officer" IN ('Diaz','Singh') GROUP BY "Issuing Officer"
--? Did we write more tickets in 2024 than 2023?
/*among*/ SELECT count(*) FROM citations WHERE year("Issue Date") IN (2023,2024) GROUP BY year("Issue Date")
--? Which violation brings in the most?
/*first*/ SELECT "Violation Description" FROM citations NATURAL JOIN violation_codes GROUP BY "Violation Description" ORDER BY sum("Payment Amount") DESC
/*first*/ SELECT "Violation Description" FROM citations NATURAL JOIN violation_codes GROUP BY "Violation Description" ORDER BY sum("Fine amount") DESC
--? top 3 officers by tickets
SELECT "Issuing Officer" FROM citations GROUP BY "Issuing Officer" ORDER BY count(*) DESC LIMIT 3
--? How many cars were towed?
--? tickets by car color
