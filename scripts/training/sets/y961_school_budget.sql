-- today: 2025-01-06
-- weight: 3
-- offers: false
CREATE TABLE budget AS SELECT 'L'||(100+i) "Ledger Code", ['English','Maths','Science','Art','Music','PE','History','Geography','Computing','Drama'][i%10+1] "Cost Centre", ['Books','Equipment','Trips','Photocopying','CPD','Subscriptions','Repairs'][i//10%7+1] Heading, ['Lower School','Upper School','Sixth Form'][i//70+1] Phase, ['Mrs Kay','Mr Dube','Ms Ford','Dr Lim'][i%10%4+1] Holder, num(i,'b',8,30)*100 Budget, num(i,'s',0,600) Sep, num(i,'o',0,450) Oct, num(i,'n',0,400) Nov, num(i,'d',0,250) "Dec", Sep+Oct+Nov+"Dec" "Spent YTD", pick(i,'c',[0,0,75,200]) Commitments, Budget-"Spent YTD"-Commitments Remaining FROM range(210) t(i);
--? What's our total budget?
SELECT sum(Budget) FROM budget
--? spend so far by department
SELECT sum("Spent YTD") FROM budget GROUP BY "Cost Centre"
--? How much did we spend in November?
SELECT sum(Nov) FROM budget
--? Science equipment budget
SELECT sum(Budget) FROM budget WHERE "Cost Centre"='Science' AND Heading='Equipment'
--? total commitments for sixth form
SELECT sum(Commitments) FROM budget WHERE Phase='Sixth Form'
--? remaining by budget holder
SELECT sum(Remaining) FROM budget GROUP BY Holder
--? photocopying spend last month
SELECT sum("Dec") FROM budget WHERE Heading='Photocopying'
--? How many lines does Dr Lim hold?
SELECT count(*) FROM budget WHERE Holder='Dr Lim'
--? How much has Music got left?
SELECT sum(Remaining) FROM budget WHERE "Cost Centre"='Music'
--? how many lines are in the red?
SELECT count(*) FROM budget WHERE Remaining<0
SELECT count(*) FROM budget WHERE "Spent YTD">Budget
--? What has staff training cost us?
SELECT sum("Spent YTD") FROM budget WHERE Heading='CPD'
--? which subject gets the biggest pot?
/*first*/ SELECT "Cost Centre" FROM budget GROUP BY 1 ORDER BY sum(Budget) DESC
--? What percent of the budget is spent?
/*among*/ SELECT sum("Spent YTD")/sum(Budget) FROM budget
--? trips as a share of spending
/*among*/ SELECT sum("Spent YTD") FILTER(Heading='Trips')/sum("Spent YTD") FROM budget
--? Maths share of the budget
/*among*/ SELECT sum(Budget) FILTER("Cost Centre"='Maths')/sum(Budget) FROM budget
--? spending month by month
SELECT sum(Sep),sum(Oct),sum(Nov),sum("Dec") FROM budget
SELECT unnest([sum(Sep),sum(Oct),sum(Nov),sum("Dec")]) FROM budget
--? Did we spend more in October than September?
/*among*/ SELECT sum(Oct),sum(Sep) FROM budget
--? Art vs Drama spend
/*among*/ SELECT sum("Spent YTD") FROM budget WHERE "Cost Centre" IN('Art','Drama') GROUP BY "Cost Centre"
--? top 3 headings by spend
SELECT Heading FROM budget GROUP BY 1 ORDER BY sum("Spent YTD") DESC LIMIT 3
--? Which department has least remaining?
/*first*/ SELECT "Cost Centre" FROM budget GROUP BY 1 ORDER BY sum(Remaining)
--? What's our total budget? >> by phase
SELECT sum(Budget) FROM budget GROUP BY Phase
--? How much did we spend in November? >> on books
SELECT sum(Nov) FROM budget WHERE Heading='Books'
--? Science equipment budget >> and PE?
SELECT sum(Budget) FROM budget WHERE "Cost Centre"='PE' AND Heading='Equipment'
--? spend per pupil
--? Which supplier do we use most?
