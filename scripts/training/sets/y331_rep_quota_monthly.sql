-- today: 2025-10-06
-- weight: 3
-- offers: false
CREATE TABLE attainment AS SELECT 2024+m//12 "Year", strftime(DATE '2024-01-01'+to_months(m::INT),'%b') "Month", ['Abby Cole','Raj Patel','Lena Fischer','Diego Mora','Kate Byrne','Yusuf Demir','Mei Tan','Owen Price','Sofia Rossi','Jack Lund','Nora Haas','Eli Grant','Chloe Dumas','Victor Kane','Imani Brooks'][r+1] "Account Executive", ['Karen Doyle','Phil Stern','Anita Rao'][r//5+1] "Manager", ['Americas','EMEA','APAC'][r//5+1] "Region", ['SMB','Mid-Market','Enterprise'][r%3+1] "Segment", [40000,70000,120000][r%3+1]+(m//12)*5000 "Quota ($)", num(r*50+m,'c',90,380) "Calls", num(r*50+m,'de',10,32) "Demos Held", round("Quota ($)"*(2+2*rnd(r*50+m,'pc')),-2) "Pipeline Created ($)", num(r*50+m,'w',2,[12,7,4][r%3+1]) "Deals Won", num(r*50+m,'l',3,15) "Deals Lost", round("Quota ($)"*(.35+.3*rnd(r,'sk')+.65*rnd(r*50+m,'b')),-1) "New Logo ($)", round("Quota ($)"*.25*rnd(r*50+m,'e'),-1) "Expansion ($)", "New Logo ($)"+"Expansion ($)" "Total Bookings ($)", round("Total Bookings ($)"*if("Total Bookings ($)">="Quota ($)",.1,.08),2) "Commission ($)" FROM range(21) a(m), range(15) b(r) ORDER BY m,r;
--? Total bookings this year
SELECT sum("Total Bookings ($)") FROM attainment WHERE Year=2025
--? commission by manager in 2024
SELECT sum("Commission ($)") FROM attainment WHERE Year=2024 GROUP BY Manager
--? How many deals did we win last month?
SELECT sum("Deals Won") FROM attainment WHERE Year=2025 AND Month='Sep'
--? Pipeline created in EMEA this year
SELECT sum("Pipeline Created ($)") FROM attainment WHERE Year=2025 AND Region='EMEA'
--? demos by segment
SELECT sum("Demos Held") FROM attainment GROUP BY Segment
--? What was Raj's quota in August?
SELECT "Quota ($)" FROM attainment WHERE Year=2025 AND Month='Aug' AND "Account Executive"='Raj Patel'
--? how many account executives do we have
SELECT count(DISTINCT "Account Executive") FROM attainment
--? Who hit their number last month?
SELECT "Account Executive" FROM attainment WHERE Year=2025 AND Month='Sep' AND "Total Bookings ($)">="Quota ($)"
--? how much did we upsell in 2024
SELECT sum("Expansion ($)") FROM attainment WHERE Year=2024
--? Who's on the phone the most?
/*first*/ SELECT "Account Executive" FROM attainment GROUP BY 1 ORDER BY sum(Calls) DESC
--? What did we sell in Asia this year?
SELECT sum("Total Bookings ($)") FROM attainment WHERE Year=2025 AND Region='APAC'
--? what's the team's target for September
SELECT sum("Quota ($)") FROM attainment WHERE Year=2025 AND Month='Sep'
--? Win rate by segment
SELECT sum("Deals Won")/sum("Deals Won"+"Deals Lost") FROM attainment GROUP BY Segment
--? quota attainment this year
/*among*/ SELECT sum("Total Bookings ($)")/sum("Quota ($)") FROM attainment WHERE Year=2025
--? What share of bookings is new logo?
/*among*/ SELECT sum("New Logo ($)")/sum("Total Bookings ($)") FROM attainment
--? Bookings by month for 2025
SELECT sum("Total Bookings ($)") FROM attainment WHERE Year=2025 GROUP BY Month
--? bookings Q3 this year vs Q3 last year
/*among*/ SELECT sum("Total Bookings ($)") FROM attainment WHERE Month IN ('Jul','Aug','Sep') GROUP BY Year
--? Has Karen's team won more deals than Phil's?
/*among*/ SELECT sum("Deals Won") FROM attainment WHERE Manager<>'Anita Rao' GROUP BY Manager
--? Top 5 reps by bookings this year
SELECT "Account Executive" FROM attainment WHERE Year=2025 GROUP BY 1 ORDER BY sum("Total Bookings ($)") DESC LIMIT 5
--? which region lost the most deals
/*first*/ SELECT Region FROM attainment GROUP BY 1 ORDER BY sum("Deals Lost") DESC
--? Total bookings this year >> enterprise only
SELECT sum("Total Bookings ($)") FROM attainment WHERE Year=2025 AND Segment='Enterprise'
--? Top 5 reps by bookings this year >> and in 2024?
SELECT "Account Executive" FROM attainment WHERE Year=2024 GROUP BY 1 ORDER BY sum("Total Bookings ($)") DESC LIMIT 5
--? How many deals did we win last month? >> and lose?
SELECT sum("Deals Lost") FROM attainment WHERE Year=2025 AND Month='Sep'
--? Who is our biggest customer?
--? how long is our sales cycle
