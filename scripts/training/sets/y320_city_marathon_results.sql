-- today: 2025-10-20
-- weight: 3
-- offers: false
CREATE TABLE _r AS SELECT i, CASE WHEN rnd(i,'g')<0.43 THEN 'F' ELSE 'M' END g, 18+floor((rnd(i,'a')+rnd(i,'a2'))*27)::INT a, 2021+floor(rnd(i,'y')**0.8*5)::INT y, CASE WHEN rnd(i,'s')<0.07 THEN 'DNS' WHEN rnd(i,'s')<0.115 THEN 'DNF' WHEN rnd(i,'s')<0.12 THEN 'DQ' ELSE 'Finished' END s, round(128+(rnd(i,'t')+rnd(i,'t2'))*105+(g='F')::INT*17+greatest(a-35,0)*0.9,2) t FROM range(0,2700) x(i);
CREATE TABLE results AS SELECT y AS "Year", 1000+i AS "Bib", ((CASE WHEN g='F' THEN ['Amy','Beth','Chloe','Dana','Eva','Fiona','Gina','Hana','Isla','Jade'] ELSE ['Adam','Ben','Carl','Dev','Eli','Finn','Gus','Hal','Ian','Joe'] END)[1+i%10])||' '||chr(65+((i//10)%9)::INT)||'. '||['Abbott','Baker','Chen','Dunn','Evans','Frost','Gill','Hart','Ito','Jones','Khan','Lowe','Marsh','Nash','Owen','Price','Quinn','Reid','Shah','Todd','Usher','Vance','Ward','Young','Zhou','Bell','Cole','Dale','Ford','Gray'][1+i//90] AS "Name", g AS "Sex", a AS "Age", CASE WHEN a<30 THEN '18-29' WHEN a<40 THEN '30-39' WHEN a<50 THEN '40-49' WHEN a<60 THEN '50-59' ELSE '60+' END AS "Age Group", pick(i,'c',['Ireland','Ireland','Ireland','United Kingdom','United States','Germany','France','Spain']) AS "Country", CASE WHEN rnd(i,'k')<0.4 THEN pick(i,'k2',['Harbour Harriers','Westside AC','Phoenix Striders','Bay Runners','Hilltop AC']) END AS "Club", pick(i,'e',['Ballot','Charity','Qualifier','Tour Operator']) AS "Entry Type", CASE WHEN rnd(i,'f')<0.31 THEN 'Y' ELSE 'N' END AS "First Marathon", s AS "Status", CASE WHEN s<>'DNS' THEN round(t*(0.44+rnd(i,'h')*0.06),2) END AS "Half Split (min)", CASE WHEN s='Finished' THEN t END AS "Finish Time (min)", round("Finish Time (min)"/42.195,2) AS "Pace (min/km)", CASE WHEN s='Finished' THEN rank() OVER (PARTITION BY y,s ORDER BY t) END AS "Overall Place", CASE WHEN "Entry Type"='Charity' THEN num(i,'m',300,4200) END AS "Sponsorship Raised (€)" FROM _r ORDER BY 1,"Overall Place";
--? How many finishers this year?
SELECT count(*) FROM results WHERE Year=2025 AND Status='Finished'
--? average finish time by age group
SELECT avg("Finish Time (min)") FROM results GROUP BY "Age Group"
--? Entries by country in 2024
SELECT count(*) FROM results WHERE Year=2024 GROUP BY Country
--? Total sponsorship raised in 2025
SELECT sum("Sponsorship Raised (€)") FROM results WHERE Year=2025
--? how many women entered last year
SELECT count(*) FROM results WHERE Year=2024 AND Sex='F'
--? Average age of our runners
SELECT avg(Age) FROM results
SELECT avg(Age) FROM results WHERE Status<>'DNS'
--? average pace for Harbour Harriers
SELECT avg("Pace (min/km)") FROM results WHERE Club='Harbour Harriers'
--? Who won in 2023?
/*first*/ SELECT Name FROM results WHERE Year=2023 AND "Overall Place"=1
--? How many dropped out along the way this year?
SELECT count(*) FROM results WHERE Year=2025 AND Status='DNF'
--? how many no-shows in 2024?
SELECT count(*) FROM results WHERE Year=2024 AND Status='DNS'
--? What's the course record?
/*among*/ SELECT min("Finish Time (min)") FROM results
--? How many broke three hours this year?
SELECT count(*) FROM results WHERE Year=2025 AND "Finish Time (min)"<180
--? What percent of entrants finished?
/*among*/ SELECT avg((Status='Finished')::INT) FROM results
--? share of women by year
SELECT avg((Sex='F')::INT) FROM results GROUP BY Year
--? What share of 2025 entries were first-timers?
/*among*/ SELECT avg(("First Marathon"='Y')::INT) FROM results WHERE Year=2025
--? entries per year
SELECT count(*) FROM results GROUP BY Year
--? Men vs women average finish time
/*among*/ SELECT avg("Finish Time (min)") FROM results GROUP BY Sex
--? Did we raise more sponsorship this year than last?
/*among*/ SELECT sum("Sponsorship Raised (€)") FROM results WHERE Year>2023 GROUP BY Year
/*among*/ SELECT sum("Sponsorship Raised (€)") FILTER (Year=2025)-sum("Sponsorship Raised (€)") FILTER (Year=2024) FROM results
--? 3 fastest women in 2025
SELECT Name FROM results WHERE Year=2025 AND Sex='F' AND Status='Finished' ORDER BY "Finish Time (min)" LIMIT 3
--? Which club has the most finishers?
/*first*/ SELECT Club FROM results WHERE Club IS NOT NULL AND Status='Finished' GROUP BY 1 ORDER BY count(*) DESC
--? 3 fastest women in 2025 >> and the men?
SELECT Name FROM results WHERE Year=2025 AND Sex='M' AND Status='Finished' ORDER BY "Finish Time (min)" LIMIT 3
--? How many finishers this year? >> by entry type
SELECT count(*) FROM results WHERE Year=2025 AND Status='Finished' GROUP BY "Entry Type"
--? Total sponsorship raised in 2025 >> and 2022
SELECT sum("Sponsorship Raised (€)") FROM results WHERE Year=2022
--? How much did we take in entry fees?
--? How many runners needed medical help?
