-- today: 2025-01-13
CREATE TABLE _b AS SELECT *,concat(y,c,a,u) k,(100+rnd(c||a,'b')*1400)*w*(1+(y-2022)*.07) b FROM range(2022,2025) t(y),(VALUES ('Riverside Baths','East','Council'),('Kings Park','West','Trust'),('Meadowbank','East','Trust'),('The Dome','Central','Contractor'),('Hillview','West','Council'),('Victoria Centre','Central','Council'),('Lakeside','East','Contractor')) s(c,d,o),unnest(['Swimming','Gym','Fitness Classes','Badminton','Five-a-side']) x(a),(VALUES ('Adult',1),('Junior',.45),('Senior',.25)) z(u,w);
CREATE TABLE centre_visits AS SELECT y "Year",c Centre,d District,o "Operated By",a Activity,u "User Group",(b*(.8+.4*rnd(k,'Jan'))*1.25)::INT "Jan",(b*(.8+.4*rnd(k,'Feb'))*1)::INT "Feb",(b*(.8+.4*rnd(k,'Mar'))*1)::INT "Mar",(b*(.8+.4*rnd(k,'Apr'))*1)::INT "Apr",(b*(.8+.4*rnd(k,'May'))*1)::INT "May",(b*(.8+.4*rnd(k,'Jun'))*1)::INT "Jun",(b*(.8+.4*rnd(k,'Jul'))*1)::INT "Jul",(b*(.8+.4*rnd(k,'Aug'))*1)::INT "Aug",(b*(.8+.4*rnd(k,'Sep'))*1)::INT "Sep",(b*(.8+.4*rnd(k,'Oct'))*1)::INT "Oct",(b*(.8+.4*rnd(k,'Nov'))*1)::INT "Nov",(b*(.8+.4*rnd(k,'Dec'))*0.7)::INT "Dec","Jan"+"Feb"+"Mar"+"Apr"+"May"+"Jun"+"Jul"+"Aug"+"Sep"+"Oct"+"Nov"+"Dec" "Total Visits",round(b*12,-2)::INT "Annual Target",round("Total Visits"*IF(u='Adult',5.4,2.9),2) "Income (£)" FROM _b;
--? Total visits last year
SELECT sum("Total Visits") FROM centre_visits WHERE Year=2024
--? swimming visits in March 2024
SELECT sum(Mar) FROM centre_visits WHERE Year=2024 AND Activity='Swimming'
--? Income by centre for 2024
SELECT sum("Income (£)") FROM centre_visits WHERE Year=2024 GROUP BY Centre
--? how many visits did we have last month
SELECT sum("Dec") FROM centre_visits WHERE Year=2024
--? Gym visits at The Dome in 2023
SELECT sum("Total Visits") FROM centre_visits WHERE Year=2023 AND Activity='Gym' AND Centre='The Dome'
--? how many centres per district
SELECT count(DISTINCT Centre) FROM centre_visits GROUP BY District
--? Q1 2024 visits by activity
SELECT sum(Jan+Feb+Mar) FROM centre_visits WHERE Year=2024 GROUP BY Activity
--? What was footfall at Hillview in 2024?
SELECT sum("Total Visits") FROM centre_visits WHERE Year=2024 AND Centre='Hillview'
--? how many times did kids use the pool last year
SELECT sum("Total Visits") FROM centre_visits WHERE Year=2024 AND Activity='Swimming' AND "User Group"='Junior'
--? How much money does football make us each year?
SELECT sum("Income (£)") FROM centre_visits WHERE Activity='Five-a-side' GROUP BY Year
SELECT sum("Income (£)")/3 FROM centre_visits WHERE Activity='Five-a-side'
--? what's most popular with pensioners?
/*first*/ SELECT Activity FROM centre_visits WHERE "User Group"='Senior' GROUP BY 1 ORDER BY sum("Total Visits") DESC
--? Who runs Kings Park?
SELECT DISTINCT "Operated By" FROM centre_visits WHERE Centre='Kings Park'
--? Junior share of visits in 2024
/*among*/ SELECT sum("Total Visits") FILTER("User Group"='Junior')/sum("Total Visits") FROM centre_visits WHERE Year=2024
--? income per visit by user group
SELECT sum("Income (£)")/sum("Total Visits") FROM centre_visits GROUP BY "User Group"
--? What percent of target did we reach in 2024?
/*among*/ SELECT sum("Total Visits")/sum("Annual Target") FROM centre_visits WHERE Year=2024
--? monthly visits in 2024
SELECT unnest([sum("Jan"),sum("Feb"),sum("Mar"),sum("Apr"),sum("May"),sum("Jun"),sum("Jul"),sum("Aug"),sum("Sep"),sum("Oct"),sum("Nov"),sum("Dec")]) FROM centre_visits WHERE Year=2024
SELECT sum("Jan"),sum("Feb"),sum("Mar"),sum("Apr"),sum("May"),sum("Jun"),sum("Jul"),sum("Aug"),sum("Sep"),sum("Oct"),sum("Nov"),sum("Dec") FROM centre_visits WHERE Year=2024
--? Was January busier than July in 2024?
/*among*/ SELECT sum(Jan),sum(Jul) FROM centre_visits WHERE Year=2024
--? income growth 2023 to 2024
/*among*/ SELECT sum("Income (£)") FROM centre_visits WHERE Year>2022 GROUP BY Year
/*among*/ SELECT sum("Income (£)") FILTER(Year=2024)/sum("Income (£)") FILTER(Year=2023)-1 FROM centre_visits
/*among*/ SELECT sum("Income (£)") FILTER(Year=2024)-sum("Income (£)") FILTER(Year=2023) FROM centre_visits
--? Top 3 centres by visits last year
SELECT Centre FROM centre_visits WHERE Year=2024 GROUP BY 1 ORDER BY sum("Total Visits") DESC LIMIT 3
--? which activity has the lowest income
/*first*/ SELECT Activity FROM centre_visits GROUP BY 1 ORDER BY sum("Income (£)")
--? swimming visits in March 2024 >> and April?
SELECT sum(Apr) FROM centre_visits WHERE Year=2024 AND Activity='Swimming'
--? Total visits last year >> by district
SELECT sum("Total Visits") FROM centre_visits WHERE Year=2024 GROUP BY District
--? Gym visits at The Dome in 2023 >> all centres
SELECT sum("Total Visits") FROM centre_visits WHERE Year=2023 AND Activity='Gym'
--? How many members does Lakeside have?
--? weekend visits in 2024
