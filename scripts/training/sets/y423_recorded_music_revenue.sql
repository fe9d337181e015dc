-- today: 2025-03-18
-- weight: 3
CREATE TABLE music_revenue AS WITH c AS (FROM (VALUES ('Germany','Europe',1.6,83),('France','Europe',1.1,67),('Spain','Europe',.45,47),('Sweden','Europe',.3,10),('Italy','Europe',.4,59),('Japan','Asia-Pacific',2.6,125),('Australia','Asia-Pacific',.6,25),('South Korea','Asia-Pacific',.8,51),('Brazil','Latin America',.5,210),('Mexico','Latin America',.35,126),('Canada','North America',.7,38)) t(n,r,s,p)), a AS (SELECT *, y-2005 t, n||y k FROM c, range(2005,2025) u(y))
SELECT n "Market", r "Region", y "Year", round(s*num(k,'a',800,950)*.87**t,1) "CD (US$ m)", round(s*num(k,'b',4,6)*1.17**t,1) "Vinyl (US$ m)", round(s*num(k,'c',150,200)*exp(-((t-7)**2)/35),1) "Downloads (US$ m)", CASE WHEN y>=2009 THEN round(s*num(k,'d',22,28)/10*(t-3)**2,1) ELSE 0 END "Subscription streaming (US$ m)", CASE WHEN y>=2009 THEN round(s*num(k,'e',5,9)/10*(t-3)**2,1) ELSE 0 END "Ad-supported streaming (US$ m)", round(s*num(k,'f',15,32),1) "Sync licensing (US$ m)", round("CD (US$ m)"+"Vinyl (US$ m)"+"Downloads (US$ m)"+"Subscription streaming (US$ m)"+"Ad-supported streaming (US$ m)"+"Sync licensing (US$ m)",1) "Total revenue (US$ m)", round("Subscription streaming (US$ m)"/num(k,'g',42,50),2) "Paid subscribers (millions)", round(p*(.95+t/300),1) "Population (millions)" FROM a;
--? total revenue in 2024
SELECT sum("Total revenue (US$ m)") FROM music_revenue WHERE Year=2024
--? Vinyl revenue in Germany last year
SELECT "Vinyl (US$ m)" FROM music_revenue WHERE Year=2024 AND Market='Germany'
--? revenue by region in 2023
SELECT sum("Total revenue (US$ m)") FROM music_revenue WHERE Year=2023 GROUP BY Region
--? How many paid subscribers does Brazil have?
SELECT "Paid subscribers (millions)" FROM music_revenue WHERE Year=2024 AND Market='Brazil'
--? CD sales in 2010
SELECT sum("CD (US$ m)") FROM music_revenue WHERE Year=2010
--? How many markets do we track?
SELECT count(DISTINCT Market) FROM music_revenue
--? download revenue in Europe since 2020
SELECT sum("Downloads (US$ m)") FROM music_revenue WHERE Year>=2020 AND Region='Europe'
--? How much did physical formats bring in last year?
SELECT sum("CD (US$ m)"+"Vinyl (US$ m)") FROM music_revenue WHERE Year=2024
SELECT sum("CD (US$ m)"),sum("Vinyl (US$ m)") FROM music_revenue WHERE Year=2024
--? what were LPs worth in Japan in 2022
SELECT "Vinyl (US$ m)" FROM music_revenue WHERE Year=2022 AND Market='Japan'
--? How big is the French music business?
SELECT "Total revenue (US$ m)" FROM music_revenue WHERE Year=2024 AND Market='France'
--? income from film and TV placements in 2024
SELECT sum("Sync licensing (US$ m)") FROM music_revenue WHERE Year=2024
--? what did free-tier listening earn in 2023?
SELECT sum("Ad-supported streaming (US$ m)") FROM music_revenue WHERE Year=2023
--? Streaming's share of revenue in 2024
/*among*/ SELECT sum("Subscription streaming (US$ m)"+"Ad-supported streaming (US$ m)")/sum("Total revenue (US$ m)") FROM music_revenue WHERE Year=2024
--? revenue per head in Sweden in 2024
SELECT "Total revenue (US$ m)"/"Population (millions)" FROM music_revenue WHERE Year=2024 AND Market='Sweden'
--? What share of 2024 revenue came from Japan?
/*among*/ SELECT sum("Total revenue (US$ m)") FILTER(Market='Japan')/sum("Total revenue (US$ m)") FROM music_revenue WHERE Year=2024
--? vinyl over the years
SELECT sum("Vinyl (US$ m)") FROM music_revenue GROUP BY Year
--? Did vinyl outsell CDs in 2024?
/*among*/ SELECT sum("Vinyl (US$ m)"),sum("CD (US$ m)") FROM music_revenue WHERE Year=2024
--? growth in Mexico's revenue from 2019 to 2024
/*among*/ SELECT "Total revenue (US$ m)" FROM music_revenue WHERE Market='Mexico' AND Year IN (2019,2024)
/*among*/ SELECT sum("Total revenue (US$ m)") FILTER(Year=2024)/sum("Total revenue (US$ m)") FILTER(Year=2019)-1 FROM music_revenue WHERE Market='Mexico'
/*among*/ SELECT sum("Total revenue (US$ m)") FILTER(Year=2024)-sum("Total revenue (US$ m)") FILTER(Year=2019) FROM music_revenue WHERE Market='Mexico'
--? Top 3 markets in 2024
SELECT Market FROM music_revenue WHERE Year=2024 ORDER BY "Total revenue (US$ m)" DESC LIMIT 3
--? What year did downloads peak?
/*first*/ SELECT Year FROM music_revenue GROUP BY 1 ORDER BY sum("Downloads (US$ m)") DESC
--? Vinyl revenue in Germany last year >> and CDs?
SELECT "CD (US$ m)" FROM music_revenue WHERE Year=2024 AND Market='Germany'
--? total revenue in 2024 >> without Japan
SELECT sum("Total revenue (US$ m)") FROM music_revenue WHERE Year=2024 AND Market<>'Japan'
--? CD sales in 2010 >> by country
SELECT "CD (US$ m)" FROM music_revenue WHERE Year=2010
--? concert ticket revenue in 2024
--? Which genre earns the most?
