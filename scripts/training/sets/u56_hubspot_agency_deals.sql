-- today: 2025-10-02
CREATE TABLE deals AS SELECT 18400000+i*37 AS "Record ID", ['Alder','Bloom','Crest','Dune','Echo','Fable','Glow','Haven'][c%8+1]||' '||['Hotels','Foods','Legal','Fitness','Finance'][c//8+1] AS "Associated Company", pick(i,'sv',['Website Build','SEO','Paid Media','Branding','Video']) AS Service, "Associated Company"||' - '||Service AS "Deal Name", pick(i,'o',['Chloe Ward','Arjun Nair','Ben Foster','Lucia Romano']) AS "Deal owner", pick(i,'t',['New Business','Existing Business']) AS "Deal Type", pick(i,'s',['Organic Search','Referrals','Paid Social','Direct Traffic','Offline Sources']) AS "Original Source", DATE '2024-01-03'+num(i,'d',0,635)::INT AS "Create Date", CASE WHEN "Create Date"+n<='2025-09-30' AND rnd(i,'op')>.06 THEN "Create Date"+n END AS "Close Date", CASE WHEN "Close Date" IS NULL THEN pick(i,'g',['1 - Intro Call','2 - Brief Received','3 - Proposal Sent','4 - Contract Sent']) WHEN rnd(i,'w')<.33+.2*("Original Source"='Referrals')::INT THEN 'Closed Won' ELSE 'Closed Lost' END AS "Deal Stage", num(i,'a',150,4800)*10 AS Amount, CASE "Deal Stage"[1] WHEN '1' THEN .1 WHEN '2' THEN .3 WHEN '3' THEN .5 WHEN '4' THEN .9 ELSE ("Deal Stage"='Closed Won')::INT END AS "Deal probability", Amount*"Deal probability" AS "Weighted amount", "Close Date"-"Create Date" AS "Days to close", pick(i,'p',['Medium','High','Low']) AS Priority, num(i,'n',1,24) AS "Number of times contacted", CASE WHEN "Deal Stage"='Closed Lost' THEN pick(i,'r',['No budget','Went silent','Chose another agency','Took in-house']) END AS "Closed Lost Reason", CASE WHEN "Close Date" IS NULL THEN pick(i,'x',['Chase after board meeting','Send case studies','Waiting on procurement',NULL]) END AS "Next step" FROM (SELECT i,num(i,'c',0,39) c,num(i,'dc',7,110)::INT n FROM range(760) t(i));
--? How many deals did we win last month?
SELECT count(*) FROM deals WHERE "Deal Stage"='Closed Won' AND "Close Date">='2025-09-01'
--? won revenue by service
SELECT sum(Amount) FROM deals WHERE "Deal Stage"='Closed Won' GROUP BY Service
--? value of deals at proposal stage
SELECT sum(Amount) FROM deals WHERE "Deal Stage" LIKE '3%'
--? How many open deals does Chloe have?
SELECT count(*) FROM deals WHERE "Close Date" IS NULL AND "Deal owner"='Chloe Ward'
--? average SEO deal size
SELECT avg(Amount) FROM deals WHERE Service='SEO'
SELECT avg(Amount) FROM deals WHERE Service='SEO' AND "Deal Stage"='Closed Won'
--? deals created this year by source
SELECT count(*) FROM deals WHERE year("Create Date")=2025 GROUP BY "Original Source"
--? Total value lost in 2024
SELECT sum(Amount) FROM deals WHERE "Deal Stage"='Closed Lost' AND year("Close Date")=2024
--? how much is still in play?
SELECT sum(Amount) FROM deals WHERE "Close Date" IS NULL
--? How many times did we get ghosted?
SELECT count(*) FROM deals WHERE "Closed Lost Reason"='Went silent'
--? who's our rainmaker
/*first*/ SELECT "Deal owner" FROM deals WHERE "Deal Stage"='Closed Won' GROUP BY 1 ORDER BY sum(Amount) DESC
--? how many touches does a win take
SELECT avg("Number of times contacted") FROM deals WHERE "Deal Stage"='Closed Won'
--? How long does it take to land a client?
SELECT avg("Days to close") FROM deals WHERE "Deal Stage"='Closed Won'
SELECT avg("Days to close") FROM deals WHERE "Deal Stage"='Closed Won' AND "Deal Type"='New Business'
--? win rate per owner
SELECT avg(("Deal Stage"='Closed Won')::INT) FROM deals WHERE "Close Date" IS NOT NULL GROUP BY "Deal owner"
SELECT avg(("Deal Stage"='Closed Won')::INT) FROM deals GROUP BY "Deal owner"
--? What percent of our deals come from referrals?
/*among*/ SELECT avg(("Original Source"='Referrals')::INT) FROM deals
--? share of lost deals down to no budget
/*among*/ SELECT avg(("Closed Lost Reason"='No budget')::INT) FROM deals
--? Won value by month this year
SELECT sum(Amount) FROM deals WHERE "Deal Stage"='Closed Won' AND year("Close Date")=2025 GROUP BY month("Close Date")
--? do existing business deals close faster than new?
/*among*/ SELECT avg("Days to close") FROM deals GROUP BY "Deal Type"
/*among*/ SELECT avg("Days to close") FROM deals WHERE "Deal Stage"='Closed Won' GROUP BY "Deal Type"
--? deals created Q3 vs Q2 this year
/*among*/ SELECT count(*) FROM deals WHERE "Create Date">='2025-04-01' GROUP BY quarter("Create Date")
--? What's our biggest open deal?
/*first*/ SELECT "Deal Name" FROM deals WHERE "Close Date" IS NULL ORDER BY Amount DESC
/*first*/ SELECT "Record ID" FROM deals WHERE "Close Date" IS NULL ORDER BY Amount DESC
--? top 3 clients by won value
SELECT "Associated Company" FROM deals WHERE "Deal Stage"='Closed Won' GROUP BY 1 ORDER BY sum(Amount) DESC LIMIT 3
--? How many deals did we win last month? >> and lose?
SELECT count(*) FROM deals WHERE "Deal Stage"='Closed Lost' AND "Close Date">='2025-09-01'
--? How many open deals does Chloe have? >> only high priority
SELECT count(*) FROM deals WHERE "Close Date" IS NULL AND "Deal owner"='Chloe Ward' AND Priority='High'
--? top 3 clients by won value >> how much is that altogether
SELECT sum(s) FROM (SELECT sum(Amount) s FROM deals WHERE "Deal Stage"='Closed Won' GROUP BY "Associated Company" ORDER BY 1 DESC LIMIT 3)
--? Is Arjun on track for his quota?
--? profit margin on branding work
