-- today: 2025-09-02
-- weight: 3
CREATE TABLE weekly_flash AS SELECT DATE '2024-01-07'+(w*7)::INT "W/E", 410+p "House No", ['The Red Lion','The Anchor','The Plough','Fox & Hounds','The Railway','The Swan','The Cricketers','Kings Arms'][p] "Pub", ['North','Coast','North','Vale','Vale','Coast','North','Vale'][p] "Area", ['S Platt','J Okafor','M Byrne','L Chan','D Frost','A Rossi','K Webb','T Nair'][p] "GM", round((7000+p*3%8*900)*f*(.85+rnd(i,'w')*.3),2) "Wet Sales £", round((3000+p*5%8*1100)*f*(.85+rnd(i,'d')*.3),2) "Dry Sales £", CASE WHEN p IN (2,4,6) THEN round((1500+rnd(i,'r')*2000)*f,2) END "Accom £", round("Wet Sales £"+"Dry Sales £"+coalesce("Accom £",0),2) "Total Sales £", round("Total Sales £"*(.9+rnd(i,'b')*.2),-2) "Budget £", round("Dry Sales £"/(17+rnd(i,'c')*5))::INT "Covers", round("Total Sales £"*(.25+p*.008+rnd(i,'l')*.06),2) "Labour £", round("Labour £"/13.4,1) "Labour Hrs", round("Total Sales £"*(.62+rnd(i,'g')*.08),2) "GP £", round(rnd(i,'v')*160,2) "Voids £", pick(i,'co',[0,0,0,1,1,2,4]) "Complaints", CASE WHEN rnd(i,'e')<.25 THEN pick(i,'ev',['Quiz night','Live music','Beer festival']) END "Event" FROM (SELECT w,p,w*10+p i,1+.15*sin((w-14)/8.3)+w*.001 f FROM range(87) a(w),range(1,9) b(p));
--? Total sales this year
SELECT sum("Total Sales £") FROM weekly_flash WHERE year("W/E")=2025
--? wet sales by pub last month
SELECT sum("Wet Sales £") FROM weekly_flash WHERE "W/E">='2025-08-01' GROUP BY Pub
--? How many covers did the Anchor do in July?
SELECT sum(Covers) FROM weekly_flash WHERE Pub='The Anchor' AND strftime("W/E",'%Y%m')='202507'
--? Average weekly sales at the Plough
SELECT avg("Total Sales £") FROM weekly_flash WHERE Pub='The Plough'
--? labour cost by area in 2024
SELECT sum("Labour £") FROM weekly_flash WHERE year("W/E")=2024 GROUP BY Area
--? How many pubs do we have?
SELECT count(DISTINCT Pub) FROM weekly_flash
--? complaints this year
SELECT sum(Complaints) FROM weekly_flash WHERE year("W/E")=2025
--? Who manages the Swan?
SELECT DISTINCT GM FROM weekly_flash WHERE Pub='The Swan'
--? What were sales last week?
SELECT sum("Total Sales £") FROM weekly_flash WHERE "W/E"='2025-08-31'
--? accommodation income in 2024
SELECT sum("Accom £") FROM weekly_flash WHERE year("W/E")=2024
--? Gross profit for the Coast area this year
SELECT sum("GP £") FROM weekly_flash WHERE Area='Coast' AND year("W/E")=2025
--? How much did we take on drinks in June?
SELECT sum("Wet Sales £") FROM weekly_flash WHERE strftime("W/E",'%Y%m')='202506'
--? which kitchen sells the most food?
/*first*/ SELECT Pub FROM weekly_flash GROUP BY 1 ORDER BY sum("Dry Sales £") DESC
--? Labour as a % of sales by pub
SELECT sum("Labour £")/sum("Total Sales £") FROM weekly_flash GROUP BY Pub
--? What's our GP margin this year?
/*among*/ SELECT sum("GP £")/sum("Total Sales £") FROM weekly_flash WHERE year("W/E")=2025
--? dry sales per cover
SELECT sum("Dry Sales £")/sum(Covers) FROM weekly_flash
--? What share of sales comes from the North?
/*among*/ SELECT sum("Total Sales £") FILTER(Area='North')/sum("Total Sales £") FROM weekly_flash
--? Are we ahead of budget this year?
/*among*/ SELECT sum("Total Sales £"),sum("Budget £") FROM weekly_flash WHERE year("W/E")=2025
/*among*/ SELECT sum("Total Sales £")-sum("Budget £") FROM weekly_flash WHERE year("W/E")=2025
--? covers by month this year
SELECT sum(Covers) FROM weekly_flash WHERE year("W/E")=2025 GROUP BY month("W/E")
--? Q2 sales this year against Q2 last year
/*among*/ SELECT sum("Total Sales £") FROM weekly_flash WHERE quarter("W/E")=2 GROUP BY year("W/E")
--? wet vs dry sales at the Red Lion
/*among*/ SELECT sum("Wet Sales £"),sum("Dry Sales £") FROM weekly_flash WHERE Pub='The Red Lion'
--? Top 3 pubs by sales this year
SELECT Pub FROM weekly_flash WHERE year("W/E")=2025 GROUP BY 1 ORDER BY sum("Total Sales £") DESC LIMIT 3
--? Which manager has the most voids?
/*first*/ SELECT GM FROM weekly_flash GROUP BY 1 ORDER BY sum("Voids £") DESC
--? our best week ever for sales
/*first*/ SELECT "W/E" FROM weekly_flash GROUP BY 1 ORDER BY sum("Total Sales £") DESC
--? Which pub used the fewest labour hours last month?
/*first*/ SELECT Pub FROM weekly_flash WHERE "W/E">='2025-08-01' GROUP BY 1 ORDER BY sum("Labour Hrs")
--? complaints this year >> per pub
SELECT sum(Complaints) FROM weekly_flash WHERE year("W/E")=2025 GROUP BY Pub
--? How many covers did the Anchor do in July? >> and August?
SELECT sum(Covers) FROM weekly_flash WHERE Pub='The Anchor' AND strftime("W/E",'%Y%m')='202508'
--? wet sales by pub last month >> what's the total?
SELECT sum("Wet Sales £") FROM weekly_flash WHERE "W/E">='2025-08-01'
--? How many pints of Guinness did we sell?
--? rent paid on the Railway last year
