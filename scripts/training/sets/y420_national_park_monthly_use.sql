-- today: 2025-01-14
-- weight: 3
CREATE TABLE park_use AS WITH a AS (SELECT i, 2005+i//12 y, i%12+1 m, (1.15-cos((m-1)*pi()/6))*(1+i/500)*CASE WHEN y=2020 THEN .6 ELSE 1 END f FROM range(240) t(i))
SELECT y "Year", strftime(make_date(y,m,1),'%B') "Month", (f*num(i,'a',90000,115000))::INT "Recreation Visits", num(i,'b',4000,7000) "Non-Recreation Visits", "Recreation Visits"+"Non-Recreation Visits" "Total Visits", (f*num(i,'c',5000,7500))::INT "Overnight Stays - Tent", (f*num(i,'d',3500,6500))::INT "Overnight Stays - RV", (f*num(i,'e',900,1800))::INT "Overnight Stays - Backcountry", (f*num(i,'f',4000,5200))::INT "Overnight Stays - Lodge", "Overnight Stays - Tent"+"Overnight Stays - RV"+"Overnight Stays - Backcountry"+"Overnight Stays - Lodge" "Overnight Stays - Total", ("Recreation Visits"/(2.4+rnd(i,'v')*.5))::INT "Vehicles Entering (all gates)", "Vehicles Entering (all gates)"*num(i,'g',14,19) "Entrance Fees Collected (USD)", (f*num(i,'s',1,7))::INT "Search & Rescue Incidents", (f*num(i,'h',900,1700))::INT "Volunteer Hours" FROM a;
--? recreation visits in 2024
SELECT sum("Recreation Visits") FROM park_use WHERE Year=2024
--? Entrance fees last month
SELECT "Entrance Fees Collected (USD)" FROM park_use WHERE Year=2024 AND Month='December'
--? How many tent stays in July 2023?
SELECT "Overnight Stays - Tent" FROM park_use WHERE Year=2023 AND Month='July'
--? volunteer hours since 2020
SELECT sum("Volunteer Hours") FROM park_use WHERE Year>=2020
--? average total visits in August
SELECT avg("Total Visits") FROM park_use WHERE Month='August'
--? Total overnight stays last year
SELECT sum("Overnight Stays - Total") FROM park_use WHERE Year=2024
--? search and rescue incidents by year
SELECT sum("Search & Rescue Incidents") FROM park_use GROUP BY Year
--? How many cars came through in 2022?
SELECT sum("Vehicles Entering (all gates)") FROM park_use WHERE Year=2022
--? how much money did we bring in last year
SELECT sum("Entrance Fees Collected (USD)") FROM park_use WHERE Year=2024
--? motorhome nights in 2024
SELECT sum("Overnight Stays - RV") FROM park_use WHERE Year=2024
--? What was our quietest year?
/*first*/ SELECT Year FROM park_use GROUP BY 1 ORDER BY sum("Total Visits")
--? how many SAR callouts in June 2024
SELECT "Search & Rescue Incidents" FROM park_use WHERE Year=2024 AND Month='June'
--? What share of overnight stays are backcountry?
/*among*/ SELECT sum("Overnight Stays - Backcountry")/sum("Overnight Stays - Total") FROM park_use
--? fees per vehicle in 2024
SELECT sum("Entrance Fees Collected (USD)")/sum("Vehicles Entering (all gates)") FROM park_use WHERE Year=2024
--? What percent of 2024 visits came in July and August?
/*among*/ SELECT sum("Total Visits") FILTER(Month IN ('July','August'))/sum("Total Visits") FROM park_use WHERE Year=2024
/*among*/ SELECT sum("Recreation Visits") FILTER(Month IN ('July','August'))/sum("Recreation Visits") FROM park_use WHERE Year=2024
--? Were recreation visits higher in 2024 than 2019?
/*among*/ SELECT sum("Recreation Visits") FROM park_use WHERE Year IN (2019,2024) GROUP BY Year
--? tent vs RV in 2023
/*among*/ SELECT sum("Overnight Stays - Tent"),sum("Overnight Stays - RV") FROM park_use WHERE Year=2023
--? lodge stays month by month for 2024
SELECT "Overnight Stays - Lodge" FROM park_use WHERE Year=2024
--? top 3 years for entrance fees
SELECT Year FROM park_use GROUP BY 1 ORDER BY sum("Entrance Fees Collected (USD)") DESC LIMIT 3
--? Which month of 2024 had the most vehicles?
/*first*/ SELECT Month FROM park_use WHERE Year=2024 ORDER BY "Vehicles Entering (all gates)" DESC
--? recreation visits in 2024 >> and 2014?
SELECT sum("Recreation Visits") FROM park_use WHERE Year=2014
--? How many tent stays in July 2023? >> what about the lodge
SELECT "Overnight Stays - Lodge" FROM park_use WHERE Year=2023 AND Month='July'
--? Total overnight stays last year >> by month
SELECT "Overnight Stays - Total" FROM park_use WHERE Year=2024
--? How many visitors came from abroad?
--? which gate gets the most vehicles
