-- today: 2025-03-06
-- weight: 3
CREATE TABLE _m AS SELECT b, (DATE '2022-01-01'+to_months(m::INT))::DATE d, b||'-'||m k, [5,2.2,1.8,1.5,1.3,1.1,1,.9,.8,.7,.55,.4][b]*(1+m*.004)*(CASE WHEN month(d) IN (6,7) THEN 1.2 ELSE 1 END) s FROM range(1,13) r(b), range(38) q(m);
CREATE TABLE Library_Monthly_Performance_Measures AS SELECT year(d) "CALENDAR YEAR", upper(monthname(d)) "MONTH", ['CENTRAL','CARNEGIE','WOODLAWN','BAYVIEW','ALBANY PARK','DUNBAR','GREENFIELD','KENSINGTON','MOUNT PLEASANT','PORTAGE','SHERMAN','TOLLGATE'][b] "OUTLET NAME", ['NORTH','SOUTH','EAST'][b%3+1] "SERVICE REGION", b%5+1 "COUNCIL DISTRICT", num(k,'h',170,240) "PUBLIC SERVICE HOURS", round(s*num(k,'v',5000,6600))::INT "GATE COUNT", round(s*num(k,'a',2800,3900))::INT "CIRCULATION - ADULT", round(s*num(k,'j',2200,3900))::INT "CIRCULATION - JUVENILE", round(s*num(k,'y',350,700))::INT "CIRCULATION - YOUNG ADULT", "CIRCULATION - ADULT"+"CIRCULATION - JUVENILE"+"CIRCULATION - YOUNG ADULT" "CIRCULATION - TOTAL", round(s*num(k,'ho',600,950))::INT "HOLDS FILLED", round(s*num(k,'n',50,110))::INT "NEW BORROWER REGISTRATIONS", round(s*num(k,'p',12,26))::INT "PROGRAMS OFFERED", "PROGRAMS OFFERED"*num(k,'pa',9,27) "PROGRAM ATTENDANCE", round(s*num(k,'c',500,900))::INT "PUBLIC INTERNET COMPUTER SESSIONS", round(s*num(k,'w',800,1500))::INT "WIRELESS SESSIONS", round(s*num(k,'r',200,420))::INT "REFERENCE TRANSACTIONS", round(s*num(k,'f',90,330)*1.05,2) "FINES AND FEES COLLECTED ($)", CASE WHEN rnd(k,'no')<.05 THEN pick(k,'nn',['CLOSED 2 DAYS - HVAC REPAIR','DOOR COUNTER ESTIMATED','POWER OUTAGE']) END "NOTES" FROM _m;
--? Total checkouts in 2024
SELECT sum("CIRCULATION - TOTAL") FROM Library_Monthly_Performance_Measures WHERE "CALENDAR YEAR"=2024
--? how many visitors last month
SELECT sum("GATE COUNT") FROM Library_Monthly_Performance_Measures WHERE "CALENDAR YEAR"=2025 AND "MONTH"='FEBRUARY'
--? Program attendance by branch last year
SELECT sum("PROGRAM ATTENDANCE") FROM Library_Monthly_Performance_Measures WHERE "CALENDAR YEAR"=2024 GROUP BY "OUTLET NAME"
--? wifi sessions at Woodlawn this year
SELECT sum("WIRELESS SESSIONS") FROM Library_Monthly_Performance_Measures WHERE "CALENDAR YEAR"=2025 AND "OUTLET NAME"='WOODLAWN'
--? How much did we collect in fines in 2023?
SELECT sum("FINES AND FEES COLLECTED ($)") FROM Library_Monthly_Performance_Measures WHERE "CALENDAR YEAR"=2023
--? holds filled in December
SELECT sum("HOLDS FILLED") FROM Library_Monthly_Performance_Measures WHERE "CALENDAR YEAR"=2024 AND "MONTH"='DECEMBER'
--? average monthly circulation at Bayview
SELECT avg("CIRCULATION - TOTAL") FROM Library_Monthly_Performance_Measures WHERE "OUTLET NAME"='BAYVIEW'
--? Computer use by region in 2024
SELECT sum("PUBLIC INTERNET COMPUTER SESSIONS") FROM Library_Monthly_Performance_Measures WHERE "CALENDAR YEAR"=2024 GROUP BY "SERVICE REGION"
--? How many people signed up for a card last year?
SELECT sum("NEW BORROWER REGISTRATIONS") FROM Library_Monthly_Performance_Measures WHERE "CALENDAR YEAR"=2024
--? how many kids' books went out in January
SELECT sum("CIRCULATION - JUVENILE") FROM Library_Monthly_Performance_Measures WHERE "CALENDAR YEAR"=2025 AND "MONTH"='JANUARY'
--? Which library gets the least foot traffic?
/*first*/ SELECT "OUTLET NAME" FROM Library_Monthly_Performance_Measures GROUP BY 1 ORDER BY sum("GATE COUNT")
--? how many events did we run in 2024
SELECT sum("PROGRAMS OFFERED") FROM Library_Monthly_Performance_Measures WHERE "CALENDAR YEAR"=2024
--? What share of circulation is teen material?
/*among*/ SELECT sum("CIRCULATION - YOUNG ADULT")/sum("CIRCULATION - TOTAL") FROM Library_Monthly_Performance_Measures
--? attendance per program in 2024
/*among*/ SELECT sum("PROGRAM ATTENDANCE")/sum("PROGRAMS OFFERED") FROM Library_Monthly_Performance_Measures WHERE "CALENDAR YEAR"=2024
--? Central's share of visits last year
/*among*/ SELECT sum("GATE COUNT") FILTER("OUTLET NAME"='CENTRAL')/sum("GATE COUNT") FROM Library_Monthly_Performance_Measures WHERE "CALENDAR YEAR"=2024
--? visits month by month in 2024
SELECT sum("GATE COUNT") FROM Library_Monthly_Performance_Measures WHERE "CALENDAR YEAR"=2024 GROUP BY "MONTH"
--? How much did circulation grow from 2023 to 2024?
/*among*/ SELECT sum("CIRCULATION - TOTAL") FILTER("CALENDAR YEAR"=2024)-sum("CIRCULATION - TOTAL") FILTER("CALENDAR YEAR"=2023) FROM Library_Monthly_Performance_Measures
/*among*/ SELECT sum("CIRCULATION - TOTAL") FILTER("CALENDAR YEAR"=2024)/sum("CIRCULATION - TOTAL") FILTER("CALENDAR YEAR"=2023)-1 FROM Library_Monthly_Performance_Measures
--? Dunbar vs Greenfield reference questions 2024
/*among*/ SELECT sum("REFERENCE TRANSACTIONS") FROM Library_Monthly_Performance_Measures WHERE "CALENDAR YEAR"=2024 AND "OUTLET NAME" IN ('DUNBAR','GREENFIELD') GROUP BY "OUTLET NAME"
--? top 3 branches by checkouts this year
SELECT "OUTLET NAME" FROM Library_Monthly_Performance_Measures WHERE "CALENDAR YEAR"=2025 GROUP BY 1 ORDER BY sum("CIRCULATION - TOTAL") DESC LIMIT 3
--? Which branch was open the most hours in 2024?
/*first*/ SELECT "OUTLET NAME" FROM Library_Monthly_Performance_Measures WHERE "CALENDAR YEAR"=2024 GROUP BY 1 ORDER BY sum("PUBLIC SERVICE HOURS") DESC
--? how many visitors last month >> by branch
SELECT sum("GATE COUNT") FROM Library_Monthly_Performance_Measures WHERE "CALENDAR YEAR"=2025 AND "MONTH"='FEBRUARY' GROUP BY "OUTLET NAME"
--? Total checkouts in 2024 >> without Central
SELECT sum("CIRCULATION - TOTAL") FROM Library_Monthly_Performance_Measures WHERE "CALENDAR YEAR"=2024 AND "OUTLET NAME"<>'CENTRAL'
--? wifi sessions at Woodlawn this year >> and computer sessions?
SELECT sum("PUBLIC INTERNET COMPUTER SESSIONS") FROM Library_Monthly_Performance_Measures WHERE "CALENDAR YEAR"=2025 AND "OUTLET NAME"='WOODLAWN'
--? What was our most borrowed title?
--? ebook downloads last year
