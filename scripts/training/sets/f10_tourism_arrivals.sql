-- today: 2025-01-20
-- offers: false
CREATE TABLE _m AS FROM (VALUES (1,'Germany','Europe',9000),(2,'United Kingdom','Europe',12000),(3,'France','Europe',6000),(4,'Netherlands','Europe',3500),(5,'United States','Americas',5000),(6,'Canada','Americas',1800),(7,'Brazil','Americas',1300),(8,'China','Asia-Pacific',2600),(9,'Japan','Asia-Pacific',1100),(10,'Australia','Asia-Pacific',900)) t(n,c,r,b);
CREATE TABLE inbound_tourism AS WITH x AS (SELECT *, n*10000+m*10+p AS i FROM _m, range(0,48) a(m), range(1,4) z(p)) SELECT 2021+m//12 AS "Year", strftime(make_date(2021,1+m%12,1),'%B') AS "Month", c AS "Source Market", r AS "World Region", ['Holiday','Business','Visiting Friends & Family'][p] AS "Purpose", round(b*[1,0.25,0.35][p]*(0.6+m/70)*(1-0.5*cos((m%12-0.7)/1.91))*(0.85+rnd(i,'a')*0.3))::INT AS "Arrivals", round("Arrivals"*(0.6+rnd(i,'r')*0.35))::INT AS "Of Which By Air", round("Arrivals"*([6,2.5,8][p]+n*0.4+rnd(i,'n')*2))::INT AS "Overnight Stays", round("Overnight Stays"/"Arrivals",1) AS "Avg Stay (nights)", round("Overnight Stays"*([110,210,55][p]+num(n,'s',0,70))*(0.9+rnd(i,'e')*0.2))::BIGINT AS "Expenditure (EUR)", round(7+rnd(n,'q')*1.5+rnd(i,'t'),1) AS "Satisfaction (1-10)" FROM x;
--? Total arrivals in 2024
SELECT sum(Arrivals) FROM inbound_tourism WHERE Year=2024
--? Expenditure by purpose of visit, 2023
SELECT sum("Expenditure (EUR)") FROM inbound_tourism WHERE Year=2023 GROUP BY Purpose
--? overnight stays from Japan last year
SELECT sum("Overnight Stays") FROM inbound_tourism WHERE Year=2024 AND "Source Market"='Japan'
--? arrivals by region for August 2024
SELECT sum(Arrivals) FROM inbound_tourism WHERE Year=2024 AND Month='August' GROUP BY "World Region"
--? average satisfaction per country
SELECT avg("Satisfaction (1-10)") FROM inbound_tourism GROUP BY "Source Market"
--? business arrivals from the UK in 2022
SELECT sum(Arrivals) FROM inbound_tourism WHERE Year=2022 AND Purpose='Business' AND "Source Market"='United Kingdom'
--? How many markets do we track?
SELECT count(DISTINCT "Source Market") FROM inbound_tourism
--? visitors last month
SELECT sum(Arrivals) FROM inbound_tourism WHERE Year=2024 AND Month='December'
--? how many Germans came in 2023
SELECT sum(Arrivals) FROM inbound_tourism WHERE Year=2023 AND "Source Market"='Germany'
--? who stays the longest
/*first*/ SELECT "Source Market" FROM inbound_tourism GROUP BY 1 ORDER BY sum("Overnight Stays")/sum(Arrivals) DESC
--? how much did holidaymakers spend in 2024
SELECT sum("Expenditure (EUR)") FROM inbound_tourism WHERE Year=2024 AND Purpose='Holiday'
--? what's our quietest month of the year
/*first*/ SELECT Month FROM inbound_tourism GROUP BY 1 ORDER BY sum(Arrivals)
--? how many people flew in from Brazil
SELECT sum("Of Which By Air") FROM inbound_tourism WHERE "Source Market"='Brazil'
--? Which nationality leaves happiest?
/*first*/ SELECT "Source Market" FROM inbound_tourism GROUP BY 1 ORDER BY avg("Satisfaction (1-10)") DESC
--? spend per visitor by country
SELECT sum("Expenditure (EUR)")/sum(Arrivals) FROM inbound_tourism GROUP BY "Source Market"
--? Europe's share of arrivals in 2024
/*among*/ SELECT sum(Arrivals) FILTER ("World Region"='Europe')/sum(Arrivals) FROM inbound_tourism WHERE Year=2024
--? what percent arrive by air
/*among*/ SELECT sum("Of Which By Air")/sum(Arrivals) FROM inbound_tourism
--? what do business travellers spend per night
/*among*/ SELECT sum("Expenditure (EUR)")/sum("Overnight Stays") FROM inbound_tourism WHERE Purpose='Business'
--? growth in Chinese arrivals 2023 to 2024
/*among*/ SELECT sum(Arrivals) FILTER (Year=2024)/sum(Arrivals) FILTER (Year=2023)-1 FROM inbound_tourism WHERE "Source Market"='China'
/*among*/ SELECT sum(Arrivals) FROM inbound_tourism WHERE "Source Market"='China' AND Year>2022 GROUP BY Year
--? France or the US - who brought in more money last year?
/*among*/ SELECT sum("Expenditure (EUR)") FROM inbound_tourism WHERE Year=2024 AND "Source Market" IN ('France','United States') GROUP BY "Source Market"
--? July vs August bed nights in 2024
/*among*/ SELECT sum("Overnight Stays") FROM inbound_tourism WHERE Year=2024 AND Month IN ('July','August') GROUP BY Month
--? top 5 markets by spend
SELECT "Source Market" FROM inbound_tourism GROUP BY 1 ORDER BY sum("Expenditure (EUR)") DESC LIMIT 5
--? biggest market outside Europe by arrivals
/*first*/ SELECT "Source Market" FROM inbound_tourism WHERE "World Region"<>'Europe' GROUP BY 1 ORDER BY sum(Arrivals) DESC
--? three countries sending the fewest visitors in 2024
SELECT "Source Market" FROM inbound_tourism WHERE Year=2024 GROUP BY 1 ORDER BY sum(Arrivals) LIMIT 3
--? how has tourism revenue developed over the years
SELECT sum("Expenditure (EUR)") FROM inbound_tourism GROUP BY Year
--? arrivals from Canada in 2024 >> and the year before
SELECT sum(Arrivals) FROM inbound_tourism WHERE Year=2023 AND "Source Market"='Canada'
--? Dutch arrivals in 2022 >> by month please
SELECT sum(Arrivals) FROM inbound_tourism WHERE Year=2022 AND "Source Market"='Netherlands' GROUP BY Month
--? overnight stays by purpose >> expenditure instead
SELECT sum("Expenditure (EUR)") FROM inbound_tourism GROUP BY Purpose
--? hotel occupancy in August
--? what share are repeat visitors
