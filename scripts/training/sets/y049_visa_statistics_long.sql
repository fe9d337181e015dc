-- today: 2025-02-20
-- weight: 3
CREATE TABLE visas AS WITH a AS (SELECT y,q,c,v, y||'-'||q||'-'||c||'-'||v k, round((200+rnd(c*10+v,'b')**2*5000)*[1,1.3,3,.35][v]*(1+(y-2020)*(.03+rnd(c,'g')*.3))*(.85+rnd(k,'n')*.3)*CASE WHEN v=2 AND q=3 THEN 2.2 ELSE 1 END)::INT ap, round(ap*(.03+rnd(c,'r')*.25+rnd(k,'r')*.04))::INT rf, round(ap*rnd(k,'w')*.03)::INT wd FROM range(2020,2025) a(y), range(1,5) b(q), range(1,10) c(c), range(1,5) d(v)) SELECT 'MIG_Q07' "Dataset", y "Year", 'Q'||q "Quarter", ['IND','CHN','NGA','PHL','BRA','PAK','USA','TUR','KEN'][c] "Nationality code", ['India','China','Nigeria','Philippines','Brazil','Pakistan','United States','Turkey','Kenya'][c] "Nationality", ['Asia','Asia','Africa','Asia','Americas','Asia','Americas','Europe','Africa'][c] "World region", ['Work','Study','Visitor','Family'][v] "Visa type", ['Applications','Granted','Refused','Withdrawn'][m] "Measure", 'Persons' "Unit", [ap,ap-rf-wd,rf,wd][m] "Value", CASE WHEN y=2024 AND q=4 THEN 'p' END "Obs flag" FROM a, range(1,5) e(m) ORDER BY y,q,c,v,m;
--? How many applications did we get in 2024?
SELECT sum(Value) FROM visas WHERE Measure='Applications' AND Year=2024
--? visas granted by type last year
SELECT sum(Value) FROM visas WHERE Measure='Granted' AND Year=2024 GROUP BY "Visa type"
--? Refusals for Nigeria in 2023
SELECT sum(Value) FROM visas WHERE Measure='Refused' AND Year=2023 AND Nationality='Nigeria'
--? work visas granted to India
SELECT sum(Value) FROM visas WHERE Measure='Granted' AND "Visa type"='Work' AND Nationality='India'
--? How many were withdrawn in Q2 2024?
SELECT sum(Value) FROM visas WHERE Measure='Withdrawn' AND Year=2024 AND Quarter='Q2'
--? applications by region
SELECT sum(Value) FROM visas WHERE Measure='Applications' GROUP BY "World region"
--? How many nationalities are covered?
SELECT count(DISTINCT Nationality) FROM visas
--? family visa applications last quarter
SELECT sum(Value) FROM visas WHERE Measure='Applications' AND Year=2024 AND Quarter='Q4' AND "Visa type"='Family'
--? Total granted since 2022
SELECT sum(Value) FROM visas WHERE Measure='Granted' AND Year>=2022
--? visitor visas refused by nationality
SELECT sum(Value) FROM visas WHERE Measure='Refused' AND "Visa type"='Visitor' GROUP BY Nationality
--? Applications from Africa in 2021
SELECT sum(Value) FROM visas WHERE Measure='Applications' AND Year=2021 AND "World region"='Africa'
--? How many people did we turn down last year?
SELECT sum(Value) FROM visas WHERE Measure='Refused' AND Year=2024
--? how many students did we let in in 2023?
SELECT sum(Value) FROM visas WHERE Measure='Granted' AND Year=2023 AND "Visa type"='Study'
--? What's the refusal rate?
/*among*/ SELECT sum(Value) FILTER (Measure='Refused')/sum(Value) FILTER (Measure='Applications') FROM visas
/*among*/ SELECT sum(Value) FILTER (Measure='Refused')/sum(Value) FILTER (Measure IN ('Granted','Refused')) FROM visas
--? China's share of applications in 2024
/*among*/ SELECT sum(Value) FILTER (Nationality='China')/sum(Value) FROM visas WHERE Measure='Applications' AND Year=2024
--? What percent of visas granted are for work?
/*among*/ SELECT sum(Value) FILTER ("Visa type"='Work')/sum(Value) FROM visas WHERE Measure='Granted'
--? grant rate for Pakistan
/*among*/ SELECT sum(Value) FILTER (Measure='Granted')/sum(Value) FILTER (Measure='Applications') FROM visas WHERE Nationality='Pakistan'
/*among*/ SELECT sum(Value) FILTER (Measure='Granted')/sum(Value) FILTER (Measure IN ('Granted','Refused')) FROM visas WHERE Nationality='Pakistan'
--? Applications per year
SELECT sum(Value) FROM visas WHERE Measure='Applications' GROUP BY Year
--? How much did study applications grow between 2020 and 2024?
/*among*/ SELECT sum(Value) FILTER (Year=2024)/sum(Value) FILTER (Year=2020)-1 FROM visas WHERE Measure='Applications' AND "Visa type"='Study'
/*among*/ SELECT sum(Value) FILTER (Year=2024)-sum(Value) FILTER (Year=2020) FROM visas WHERE Measure='Applications' AND "Visa type"='Study'
/*among*/ SELECT sum(Value) FROM visas WHERE Measure='Applications' AND "Visa type"='Study' AND Year IN (2020,2024) GROUP BY Year
--? Brazil vs Turkey visas granted 2024
/*among*/ SELECT sum(Value) FROM visas WHERE Measure='Granted' AND Year=2024 AND Nationality IN ('Brazil','Turkey') GROUP BY Nationality
--? refusals by quarter in 2024
SELECT sum(Value) FROM visas WHERE Measure='Refused' AND Year=2024 GROUP BY Quarter
--? Top 3 countries for applications
SELECT Nationality FROM visas WHERE Measure='Applications' GROUP BY 1 ORDER BY sum(Value) DESC LIMIT 3
--? Which nationality had the most refusals in 2024?
/*first*/ SELECT Nationality FROM visas WHERE Measure='Refused' AND Year=2024 GROUP BY 1 ORDER BY sum(Value) DESC
--? which visa type gets the fewest applications
/*first*/ SELECT "Visa type" FROM visas WHERE Measure='Applications' GROUP BY 1 ORDER BY sum(Value)
--? Which year had the most withdrawals?
/*first*/ SELECT Year FROM visas WHERE Measure='Withdrawn' GROUP BY 1 ORDER BY sum(Value) DESC
--? How many applications did we get in 2024? >> how many were granted?
SELECT sum(Value) FROM visas WHERE Measure='Granted' AND Year=2024
--? Refusals for Nigeria in 2023 >> Kenya
SELECT sum(Value) FROM visas WHERE Measure='Refused' AND Year=2023 AND Nationality='Kenya'
--? Top 3 countries for applications >> just study visas
SELECT Nationality FROM visas WHERE Measure='Applications' AND "Visa type"='Study' GROUP BY 1 ORDER BY sum(Value) DESC LIMIT 3
--? What's the average processing time?
--? applications from Mexico in 2024
