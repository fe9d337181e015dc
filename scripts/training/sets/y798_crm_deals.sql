-- today: 2025-06-02
-- weight: 3
CREATE TABLE deals AS SELECT 880100+i AS "Record ID", 'Opportunity '||i AS "Deal Name", (DATE '2024-01-01'+((i-1)*517//850)::INT) AS "Create Date", pick(i,'04_crm_deals3',['Closed Won', 'Closed Lost', 'Qualified To Buy', 'Presentation Scheduled', 'Contract Sent']) AS "Deal Stage", pick(i,'04_crm_deals4',['Maya Ross', 'Tom Becker', 'Ines Vidal', 'Raj Nair', 'Lou Grant']) AS "Deal owner", num(i,'04_crm_dealsn5',10,600)::INT*100 AS "Amount", CASE "Deal Stage" WHEN 'Closed Won' THEN 1 WHEN 'Closed Lost' THEN 0 WHEN 'Contract Sent' THEN .9 ELSE .4 END AS "Deal probability", "Amount"*"Deal probability" AS "Weighted amount", "Deal probability" IN(0,1) AS "Is Deal Closed?", if("Is Deal Closed?",least(num(i,'04_crm_dealsn9',5,90)::INT,DATE '2025-06-02'-"Create Date"),NULL) AS "Days to close", pick(i,'04_crm_deals10',['Organic Search', 'Referrals', 'Paid Social', 'Offline Sources']) AS "Original Traffic Source", pick(i,'04_crm_deals11',['New Business', 'Existing Business']) AS "Deal Type", if("Deal probability"=0,pick(i,'04_crm_deals12',['Price', 'Competitor', 'Timing']),NULL) AS "Closed Lost Reason" FROM range(1,851) t(i);
--? How many deals have we won?
SELECT count(*) FROM deals WHERE "Deal probability"=1
--? deals created last month
SELECT count(*) FROM deals WHERE (year("Create Date")=2025 AND month("Create Date")=5)
--? average deal size
SELECT avg("Amount") FROM deals
SELECT avg("Amount") FROM deals WHERE "Deal probability"=1
--? number of deals by stage
SELECT count(*) FROM deals GROUP BY "Deal Stage"
--? won value by rep
SELECT sum("Amount") FROM deals WHERE "Deal probability"=1 GROUP BY "Deal owner"
--? How many open deals does Maya have?
SELECT count(*) FROM deals WHERE NOT "Is Deal Closed?" AND "Deal owner"='Maya Ross'
--? value of contracts sent
SELECT sum("Amount") FROM deals WHERE "Deal Stage"='Contract Sent'
--? deals lost on price
SELECT count(*) FROM deals WHERE "Closed Lost Reason"='Price'
--? How big is our pipeline?
SELECT sum("Amount") FROM deals WHERE NOT "Is Deal Closed?"
SELECT count(*) FROM deals WHERE NOT "Is Deal Closed?"
--? how long is our sales cycle
SELECT avg("Days to close") FROM deals
SELECT avg("Days to close") FROM deals WHERE "Deal probability"=1
--? how much money slipped through our fingers
SELECT sum("Amount") FROM deals WHERE "Deal probability"=0
--? Who's our best closer?
/*first*/ SELECT "Deal owner" FROM deals GROUP BY "Deal owner" ORDER BY sum("Amount")  FILTER(WHERE "Deal probability"=1) DESC
/*first*/ SELECT "Deal owner" FROM deals GROUP BY "Deal owner" ORDER BY count(*)  FILTER(WHERE "Deal probability"=1) DESC
/*first*/ SELECT "Deal owner" FROM deals GROUP BY "Deal owner" ORDER BY count(*)  FILTER(WHERE "Deal probability"=1)/count(*)  FILTER(WHERE "Is Deal Closed?") DESC
--? win rate
/*among*/ SELECT count(*)  FILTER(WHERE "Deal probability"=1)/count(*) FROM deals WHERE "Is Deal Closed?"
/*among*/ SELECT count(*)  FILTER(WHERE "Deal probability"=1)/count(*) FROM deals
--? win rate by source
SELECT count(*)  FILTER(WHERE "Deal probability"=1)/count(*) FROM deals WHERE "Is Deal Closed?" GROUP BY "Original Traffic Source"
SELECT count(*)  FILTER(WHERE "Deal probability"=1)/count(*) FROM deals GROUP BY "Original Traffic Source"
--? what share of deals come from referrals
/*among*/ SELECT count(*)  FILTER(WHERE "Original Traffic Source"='Referrals')/count(*) FROM deals
--? deals created per month this year
SELECT count(*) FROM deals WHERE year("Create Date")=2025 GROUP BY date_trunc('month',"Create Date")
--? Tom vs Raj won value
/*among*/ SELECT sum("Amount")  FILTER(WHERE "Deal owner"='Tom Becker'),sum("Amount")  FILTER(WHERE "Deal owner"='Raj Nair') FROM deals WHERE "Deal probability"=1
/*among*/ SELECT sum("Amount")  FILTER(WHERE "Deal owner"='Tom Becker')-sum("Amount")  FILTER(WHERE "Deal owner"='Raj Nair') FROM deals WHERE "Deal probability"=1
/*among*/ SELECT sum("Amount")  FILTER(WHERE "Deal owner"='Tom Becker')/sum("Amount")  FILTER(WHERE "Deal owner"='Raj Nair')-1 FROM deals WHERE "Deal probability"=1
--? Are new business deals bigger than existing on average?
/*among*/ SELECT avg("Amount")  FILTER(WHERE "Deal Type"='New Business'),avg("Amount")  FILTER(WHERE "Deal Type"='Existing Business') FROM deals
/*among*/ SELECT avg("Amount")  FILTER(WHERE "Deal Type"='New Business')-avg("Amount")  FILTER(WHERE "Deal Type"='Existing Business') FROM deals
/*among*/ SELECT avg("Amount")  FILTER(WHERE "Deal Type"='New Business')/avg("Amount")  FILTER(WHERE "Deal Type"='Existing Business')-1 FROM deals
--? top reason we lose
/*first*/ SELECT "Closed Lost Reason" FROM deals WHERE "Deal probability"=0 GROUP BY "Closed Lost Reason" ORDER BY count(*) DESC
--? Which channel brings the fewest deals?
/*first*/ SELECT "Original Traffic Source" FROM deals GROUP BY "Original Traffic Source" ORDER BY count(*) ASC
--? How many deals have we won? >> and lost?
SELECT count(*) FROM deals WHERE "Deal probability"=0
--? deals created last month >> by owner
SELECT count(*) FROM deals WHERE (year("Create Date")=2025 AND month("Create Date")=5) GROUP BY "Deal owner"
--? How many open deals does Maya have? >> what are they worth?
SELECT sum("Amount") FROM deals WHERE NOT "Is Deal Closed?" AND "Deal owner"='Maya Ross'
--? won deals by industry
--? how much commission has Ines earned
