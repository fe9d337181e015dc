-- today: 2025-07-14
CREATE TABLE offense_summary AS SELECT year(d) AS "Year", monthname(d) AS "Month", ['Downtown','Harbor','Hillcrest','Southside','University','Westlake'][p] AS "Precinct", ['Burglary','Larceny','Motor Vehicle Theft','Robbery','Aggravated Assault','Vandalism','Homicide'][o] AS "Offense", if(o IN (4,5,7),'Violent','Property') AS "Category", floor([30,110,24,9,16,40,.9][o]*[1.7,1,.6,1.4,.9,.7][p]*(.6+rnd(k,'a')*.8)*(1+(year(d)-2022)*if(o=3,.15,-.04)))::INT AS "Reported", round(Reported*(if(Category='Violent',.35,.07)+rnd(k,'c')*.2+p*.01))::INT AS "Cleared", round(Cleared*(.7+rnd(k,'r')*.4))::INT AS "Adult Arrests", round(Cleared*rnd(k,'j')*.3)::INT AS "Juvenile Arrests", if(Category='Violent',round(Reported*rnd(k,'f')*.7)::INT,0) AS "Firearm Involved", if(o IN (5,7),NULL,Reported*num(k,'v',300,900)*if(o=3,14,1)) AS "Property Loss ($)", round("Property Loss ($)"*rnd(k,'rc')*if(o=3,.8,.15)) AS "Recovered ($)" FROM (SELECT DATE '2022-01-01'+to_months(m::INT) d,p,o,m*100+p*10+o k FROM range(42) a(m),range(1,7) b(p),range(1,8) c(o)) ORDER BY k;
--? How many burglaries last month?
SELECT sum(Reported) FROM offense_summary WHERE Offense='Burglary' AND Year=2025 AND Month='June'
--? crimes by precinct this year
SELECT sum(Reported) FROM offense_summary WHERE Year=2025 GROUP BY Precinct
--? Violent crime in 2024
SELECT sum(Reported) FROM offense_summary WHERE Year=2024 AND Category='Violent'
--? total property loss Downtown
SELECT sum("Property Loss ($)") FROM offense_summary WHERE Precinct='Downtown'
--? How many arrests did we make in March?
SELECT sum("Adult Arrests"+"Juvenile Arrests") FROM offense_summary WHERE Year=2025 AND Month='March'
SELECT sum("Adult Arrests"),sum("Juvenile Arrests") FROM offense_summary WHERE Year=2025 AND Month='March'
--? robberies in Harbor 2023
SELECT sum(Reported) FROM offense_summary WHERE Year=2023 AND Offense='Robbery' AND Precinct='Harbor'
--? cases cleared by offense
SELECT sum(Cleared) FROM offense_summary GROUP BY Offense
--? How many cars were stolen last year?
SELECT sum(Reported) FROM offense_summary WHERE Year=2024 AND Offense='Motor Vehicle Theft'
--? murders so far this year
SELECT sum(Reported) FROM offense_summary WHERE Year=2025 AND Offense='Homicide'
--? Which part of town is safest?
/*first*/ SELECT Precinct FROM offense_summary GROUP BY 1 ORDER BY sum(Reported)
--? how many kids did we pick up in 2024
SELECT sum("Juvenile Arrests") FROM offense_summary WHERE Year=2024
--? Where is gun crime worst?
/*first*/ SELECT Precinct FROM offense_summary GROUP BY 1 ORDER BY sum("Firearm Involved") DESC
--? clearance rate by precinct
SELECT sum(Cleared)/sum(Reported) FROM offense_summary GROUP BY Precinct
--? What share of all crime is larceny?
/*among*/ SELECT sum(Reported) FILTER(Offense='Larceny')/sum(Reported) FROM offense_summary
--? what percent of property loss do we recover
/*among*/ SELECT sum("Recovered ($)")/sum("Property Loss ($)") FROM offense_summary
/*among*/ SELECT sum("Recovered ($)")/sum("Property Loss ($)") FROM offense_summary WHERE Category='Property'
--? Did vandalism go down from 2023 to 2024?
/*among*/ SELECT sum(Reported) FROM offense_summary WHERE Offense='Vandalism' AND Year IN (2023,2024) GROUP BY Year
/*among*/ SELECT sum(if(Year=2024,Reported,-Reported)) FROM offense_summary WHERE Offense='Vandalism' AND Year IN (2023,2024)
--? monthly robberies in 2024
SELECT sum(Reported) FROM offense_summary WHERE Offense='Robbery' AND Year=2024 GROUP BY Month
--? Southside vs Westlake assaults this year
/*among*/ SELECT sum(Reported) FROM offense_summary WHERE Offense='Aggravated Assault' AND Year=2025 AND Precinct IN ('Southside','Westlake') GROUP BY Precinct
--? top 3 offenses in University precinct
SELECT Offense FROM offense_summary WHERE Precinct='University' GROUP BY 1 ORDER BY sum(Reported) DESC LIMIT 3
--? Which month of 2024 had the most crime?
/*first*/ SELECT Month FROM offense_summary WHERE Year=2024 GROUP BY 1 ORDER BY sum(Reported) DESC
--? How many burglaries last month? >> same month last year
SELECT sum(Reported) FROM offense_summary WHERE Offense='Burglary' AND Year=2024 AND Month='June'
--? Violent crime in 2024 >> split by offense
SELECT sum(Reported) FROM offense_summary WHERE Year=2024 AND Category='Violent' GROUP BY Offense
--? robberies in Harbor 2023 >> how many were cleared?
SELECT sum(Cleared) FROM offense_summary WHERE Year=2023 AND Offense='Robbery' AND Precinct='Harbor'
--? crimes per 1,000 residents by precinct
--? How many convictions did we get last year?
