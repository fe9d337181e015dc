-- today: 2025-07-21
-- weight: 3
CREATE TABLE complaints AS WITH p AS (FROM (VALUES ('Arcline',4200,1.0),('Bluewave',2600,1.7),('Corvo',900,.6),('Dialect',1500,2.1),('Everlink',3300,.8),('Fibrenow',450,1.3)) t(n,s,b)), a AS (SELECT *, n||i k, s*b/1000 f FROM p, range(42) t(i)) SELECT (DATE '2022-01-01'+to_months(i::INT))::DATE "Reporting month", n "Provider", (s*1000*(1+i/400))::INT+num(k,'s',0,9000) "Subscribers (end of month)", (f*num(k,'a',50,95))::INT "Complaints: billing", (f*num(k,'b',60,130))::INT "Complaints: faults and service", (f*num(k,'c',15,40))::INT "Complaints: switching provider", (f*num(k,'d',5,22))::INT "Complaints: mis-selling", "Complaints: billing"+"Complaints: faults and service"+"Complaints: switching provider"+"Complaints: mis-selling" "Complaints: all", ("Complaints: all"*num(k,'u',35,70)/100)::INT "Upheld", ("Complaints: all"*num(k,'o',5,16)/100)::INT "Referred to ombudsman", Upheld*num(k,'m',40,95) "Compensation paid (£)", round(4+b*5+rnd(k,'r')*6,1) "Median days to resolve", (b*num(k,'w',90,220))::INT "Average call wait (seconds)" FROM a;
--? How many complaints last month?
SELECT sum("Complaints: all") FROM complaints WHERE "Reporting month"='2025-06-01'
--? billing complaints by provider this year
SELECT sum("Complaints: billing") FROM complaints WHERE year("Reporting month")=2025 GROUP BY Provider
--? Compensation paid by Bluewave in 2024
SELECT sum("Compensation paid (£)") FROM complaints WHERE year("Reporting month")=2024 AND Provider='Bluewave'
--? how many subscribers does Corvo have
SELECT "Subscribers (end of month)" FROM complaints WHERE "Reporting month"='2025-06-01' AND Provider='Corvo'
--? ombudsman referrals in March
SELECT sum("Referred to ombudsman") FROM complaints WHERE "Reporting month"='2025-03-01'
--? Dialect days to resolve in May 2025
SELECT "Median days to resolve" FROM complaints WHERE "Reporting month"='2025-05-01' AND Provider='Dialect'
--? mis-selling complaints in 2023
SELECT sum("Complaints: mis-selling") FROM complaints WHERE year("Reporting month")=2023
--? Who keeps people on hold longest?
/*first*/ SELECT Provider FROM complaints GROUP BY 1 ORDER BY avg("Average call wait (seconds)") DESC
--? how much redress have customers had this year
SELECT sum("Compensation paid (£)") FROM complaints WHERE year("Reporting month")=2025
--? who's the biggest player?
/*first*/ SELECT Provider FROM complaints WHERE "Reporting month"='2025-06-01' ORDER BY "Subscribers (end of month)" DESC
--? How many people complained about outages last month?
SELECT sum("Complaints: faults and service") FROM complaints WHERE "Reporting month"='2025-06-01'
--? how many cases went the customer's way in 2024
SELECT sum(Upheld) FROM complaints WHERE year("Reporting month")=2024
--? uphold rate by provider
SELECT sum(Upheld)/sum("Complaints: all") FROM complaints GROUP BY Provider
--? Arcline complaints per 100,000 subscribers last month
SELECT "Complaints: all"*100000/"Subscribers (end of month)" FROM complaints WHERE "Reporting month"='2025-06-01' AND Provider='Arcline'
--? What share of complaints are about billing?
/*among*/ SELECT sum("Complaints: billing")/sum("Complaints: all") FROM complaints
--? Everlink complaints by month this year
SELECT "Complaints: all" FROM complaints WHERE year("Reporting month")=2025 AND Provider='Everlink'
--? Did complaints fall in 2024 compared with 2023?
/*among*/ SELECT sum("Complaints: all") FROM complaints WHERE year("Reporting month") IN (2023,2024) GROUP BY year("Reporting month")
/*among*/ SELECT sum("Complaints: all") FILTER(year("Reporting month")=2024)-sum("Complaints: all") FILTER(year("Reporting month")=2023) FROM complaints
/*among*/ SELECT sum("Complaints: all") FILTER(year("Reporting month")=2024)/sum("Complaints: all") FILTER(year("Reporting month")=2023)-1 FROM complaints
--? Arcline vs Bluewave on switching complaints
/*among*/ SELECT sum("Complaints: switching provider") FROM complaints WHERE Provider IN ('Arcline','Bluewave') GROUP BY Provider
--? most complained about provider in 2024
/*first*/ SELECT Provider FROM complaints WHERE year("Reporting month")=2024 GROUP BY 1 ORDER BY sum("Complaints: all") DESC
/*first*/ SELECT Provider FROM complaints WHERE year("Reporting month")=2024 GROUP BY 1 ORDER BY sum("Complaints: all")/sum("Subscribers (end of month)") DESC
--? top 3 providers by compensation
SELECT Provider FROM complaints GROUP BY 1 ORDER BY sum("Compensation paid (£)") DESC LIMIT 3
--? How many complaints last month? >> how many were upheld?
SELECT sum(Upheld) FROM complaints WHERE "Reporting month"='2025-06-01'
--? Compensation paid by Bluewave in 2024 >> and Fibrenow
SELECT sum("Compensation paid (£)") FROM complaints WHERE year("Reporting month")=2024 AND Provider='Fibrenow'
--? mis-selling complaints in 2023 >> per provider
SELECT sum("Complaints: mis-selling") FROM complaints WHERE year("Reporting month")=2023 GROUP BY Provider
--? Who has the fastest broadband?
--? complaints from Scotland this year
