-- today: 2025-09-16
-- weight: 3
CREATE TABLE visitor_indicators AS SELECT (DATE '2008-01-01'+to_months(i::INT))::DATE AS "Reference month", (f*num(i,'857s0',90000,120000))::INT AS "Arrivals by air [persons]", (f*num(i,'857s1',15000,40000))::INT AS "Arrivals by sea [persons]", (f*num(i,'857s2',30000,50000))::INT AS "Arrivals by land [persons]", "Arrivals by air [persons]"+"Arrivals by sea [persons]"+"Arrivals by land [persons]" AS "Arrivals, total [persons]", ("Arrivals, total [persons]"*(0.1+rnd(i,'857s4')*(0.22-0.1)))::INT AS "of which business visitors [persons]", ("Arrivals, total [persons]"*(3.5+rnd(i,'857s5')*(5.5-3.5)))::INT AS "Overnight stays [nights]", round(35+f*(18+rnd(i,'857s6')*(24-18)),1) AS "Hotel occupancy [%]", round((70+rnd(i,'857s7')*(100-70))+i/4,2) AS "Average room rate [EUR]", round("Arrivals, total [persons]"*(520+rnd(i,'857s8')*(760-520))/1e6,1) AS "Visitor expenditure [EUR million]", (f*num(i,'857s3',8,24))::INT AS "Cruise ship calls [number]" FROM (SELECT i,(1.5-abs(i%12-6)/8)*(1+i/500)*CASE WHEN i BETWEEN 147 AND 162 THEN .25 ELSE 1 END f FROM range(212) t(i));
--? How many visitors arrived in 2024?
SELECT sum("Arrivals, total [persons]") FROM visitor_indicators WHERE year("Reference month")=2024
--? How many visitors arrived in 2024? >> just by air
SELECT sum("Arrivals by air [persons]") FROM visitor_indicators WHERE year("Reference month")=2024
--? Overnight stays last month
SELECT sum("Overnight stays [nights]") FROM visitor_indicators WHERE year("Reference month")=2025 AND month("Reference month")=8
--? Overnight stays last month >> same month last year
SELECT sum("Overnight stays [nights]") FROM visitor_indicators WHERE year("Reference month")=2024 AND month("Reference month")=8
--? visitor spending this year
SELECT sum("Visitor expenditure [EUR million]") FROM visitor_indicators WHERE year("Reference month")=2025
--? visitor spending this year >> by month
SELECT sum("Visitor expenditure [EUR million]") FROM visitor_indicators WHERE year("Reference month")=2025 GROUP BY "Reference month"
--? Hotel occupancy in July
SELECT avg("Hotel occupancy [%]") FROM visitor_indicators WHERE year("Reference month")=2025 AND month("Reference month")=7
--? Average room rate in 2023
SELECT avg("Average room rate [EUR]") FROM visitor_indicators WHERE year("Reference month")=2023
--? cruise ship calls by year
SELECT sum("Cruise ship calls [number]") FROM visitor_indicators GROUP BY year("Reference month")
--? Business visitors in 2019
SELECT sum("of which business visitors [persons]") FROM visitor_indicators WHERE year("Reference month")=2019
--? How many months had occupancy above 75%?
SELECT count(*) FROM visitor_indicators WHERE "Hotel occupancy [%]">75
--? Land arrivals in Q2 2025
SELECT sum("Arrivals by land [persons]") FROM visitor_indicators WHERE year("Reference month")=2025 AND quarter("Reference month")=2
--? average monthly arrivals in 2022
SELECT avg("Arrivals, total [persons]") FROM visitor_indicators WHERE year("Reference month")=2022
--? How many tourists flew in last month?
SELECT sum("Arrivals by air [persons]") FROM visitor_indicators WHERE year("Reference month")=2025 AND month("Reference month")=8
--? How full were the hotels last year?
SELECT avg("Hotel occupancy [%]") FROM visitor_indicators WHERE year("Reference month")=2024
--? What share of arrivals come by sea?
/*among*/ SELECT sum("Arrivals by sea [persons]")/sum("Arrivals, total [persons]") FROM visitor_indicators
--? Nights per visitor in 2024
/*among*/ SELECT sum("Overnight stays [nights]")/sum("Arrivals, total [persons]") FROM visitor_indicators WHERE year("Reference month")=2024
--? percent of visitors on business this year
/*among*/ SELECT sum("of which business visitors [persons]")/sum("Arrivals, total [persons]") FROM visitor_indicators WHERE year("Reference month")=2025
--? Air share of arrivals by year
SELECT sum("Arrivals by air [persons]")/sum("Arrivals, total [persons]") FROM visitor_indicators GROUP BY year("Reference month")
--? Arrivals in 2024 compared with 2019
/*among*/ SELECT (SELECT sum("Arrivals, total [persons]") FROM visitor_indicators WHERE year("Reference month")=2019), (SELECT sum("Arrivals, total [persons]") FROM visitor_indicators WHERE year("Reference month")=2024)
/*among*/ SELECT (SELECT sum("Arrivals, total [persons]") FROM visitor_indicators WHERE year("Reference month")=2024)-(SELECT sum("Arrivals, total [persons]") FROM visitor_indicators WHERE year("Reference month")=2019)
/*among*/ SELECT (SELECT sum("Arrivals, total [persons]") FROM visitor_indicators WHERE year("Reference month")=2024)/(SELECT sum("Arrivals, total [persons]") FROM visitor_indicators WHERE year("Reference month")=2019)-1
--? Room rate trend by year
SELECT avg("Average room rate [EUR]") FROM visitor_indicators GROUP BY year("Reference month")
--? sea vs land arrivals last year
/*among*/ SELECT sum("Arrivals by sea [persons]"), sum("Arrivals by land [persons]") FROM visitor_indicators WHERE year("Reference month")=2024
--? How much did spending change from 2019 to 2020?
/*among*/ SELECT (SELECT sum("Visitor expenditure [EUR million]") FROM visitor_indicators WHERE year("Reference month")=2019), (SELECT sum("Visitor expenditure [EUR million]") FROM visitor_indicators WHERE year("Reference month")=2020)
/*among*/ SELECT (SELECT sum("Visitor expenditure [EUR million]") FROM visitor_indicators WHERE year("Reference month")=2020)-(SELECT sum("Visitor expenditure [EUR million]") FROM visitor_indicators WHERE year("Reference month")=2019)
/*among*/ SELECT (SELECT sum("Visitor expenditure [EUR million]") FROM visitor_indicators WHERE year("Reference month")=2020)/(SELECT sum("Visitor expenditure [EUR million]") FROM visitor_indicators WHERE year("Reference month")=2019)-1
--? Record month for arrivals
/*first*/ SELECT "Reference month" FROM visitor_indicators ORDER BY "Arrivals, total [persons]" DESC NULLS LAST
/*first*/ SELECT strftime("Reference month",'%Y-%m') FROM visitor_indicators ORDER BY "Arrivals, total [persons]" DESC NULLS LAST
--? Top 3 years for visitor spending
SELECT year("Reference month") FROM visitor_indicators GROUP BY 1 ORDER BY sum("Visitor expenditure [EUR million]") DESC NULLS LAST LIMIT 3
--? Which year had the fewest overnight stays?
/*first*/ SELECT year("Reference month") FROM visitor_indicators GROUP BY 1 ORDER BY sum("Overnight stays [nights]") NULLS LAST
--? Which year had the highest average occupancy?
/*first*/ SELECT year("Reference month") FROM visitor_indicators GROUP BY 1 ORDER BY avg("Hotel occupancy [%]") DESC NULLS LAST
--? How many visitors came from Germany?
--? tourism jobs in 2024
--? How many cruise ships called in June?
SELECT "Cruise ship calls [number]" FROM visitor_indicators WHERE "Reference month"='2025-06-01'
