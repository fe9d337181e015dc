-- today: 2025-08-05
-- weight: 3
-- offers: false
CREATE TABLE dispute_cases AS SELECT 'DSP-'||(60000+i) AS "case.id", DATE '2024-03-01'+num(i,'d',0,517)::INT AS "case.opened", "case.opened"-num(i,'t',1,40)::INT AS "txn.date", round(8+rnd(i,'a')**4*2400,2) AS "txn.amount", pick(i,'m',['ShopZilla','SkyHop Air','GadgetBay','StreamNest','QuickCab','StayEasy','FitBox','TicketDen']) AS "merchant.name", CASE WHEN "merchant.name" IN('SkyHop Air','StayEasy','QuickCab') THEN 'Travel' WHEN "merchant.name" IN('StreamNest','FitBox') THEN 'Subscriptions' WHEN "merchant.name"='TicketDen' THEN 'Entertainment' ELSE 'Retail' END AS "merchant.category", pick(i,'n',['Visa','Mastercard']) AS "card.network", pick(i,'y',['Debit','Credit']) AS "card.type", pick(i,'r',['Fraud','Goods not received','Duplicate charge','Not as described','Refund not processed']) AS "case.reason", pick(i,'h',['App','Phone','Branch']) AS "case.channel", pick(i,'g',['Imani Cole','Jon Weiss','Petra Novak','Ali Demir','Sue Park']) AS "case.analyst", CASE WHEN "case.opened"+num(i,'k',4,70)::INT>'2025-07-31' THEN 'OPEN' WHEN rnd(i,'s')<.62 THEN 'WON' WHEN rnd(i,'s')<.9 THEN 'LOST' ELSE 'WITHDRAWN' END AS "case.status", CASE WHEN "case.status"<>'OPEN' THEN "case.opened"+num(i,'k',4,70)::INT END AS "case.closed", CASE WHEN "case.status"='WON' THEN "txn.amount" ELSE 0 END AS "amount.recovered", CASE WHEN "case.status"='LOST' THEN "txn.amount" ELSE 0 END AS "amount.written_off", coalesce("case.closed",DATE '2025-07-31')-"case.opened">60 AS "sla.breached" FROM range(1,2201) t(i);
--? How many disputes were opened last month?
SELECT count(*) FROM dispute_cases WHERE strftime("case.opened",'%Y-%m')='2025-07'
--? How many disputes were opened last month? >> by reason
SELECT count(*) FROM dispute_cases WHERE strftime("case.opened",'%Y-%m')='2025-07' GROUP BY "case.reason"
--? open cases per analyst
SELECT count(*) FROM dispute_cases WHERE "case.status"='OPEN' GROUP BY "case.analyst"
--? How much have we written off this year?
SELECT sum("amount.written_off") FROM dispute_cases WHERE year("case.closed")=2025
SELECT sum("amount.written_off") FROM dispute_cases WHERE year("case.opened")=2025
--? How much have we written off this year? >> just fraud
SELECT sum("amount.written_off") FROM dispute_cases WHERE "case.reason"='Fraud' AND year("case.closed")=2025
SELECT sum("amount.written_off") FROM dispute_cases WHERE "case.reason"='Fraud' AND year("case.opened")=2025
--? Average disputed amount
SELECT avg("txn.amount") FROM dispute_cases
--? Total recovered from SkyHop Air
SELECT sum("amount.recovered") FROM dispute_cases WHERE "merchant.name"='SkyHop Air'
--? cases closed in June
SELECT count(*) FROM dispute_cases WHERE strftime("case.closed",'%Y-%m')='2025-06'
--? Disputed value by merchant category
SELECT sum("txn.amount") FROM dispute_cases GROUP BY "merchant.category"
--? How many disputes over 1,000?
SELECT count(*) FROM dispute_cases WHERE "txn.amount">1000
--? Number of SLA breaches
SELECT count(*) FROM dispute_cases WHERE "sla.breached"
--? How many debit card disputes came through the app?
SELECT count(*) FROM dispute_cases WHERE "card.type"='Debit' AND "case.channel"='App'
--? status of DSP-61234
SELECT "case.status" FROM dispute_cases WHERE "case.id"='DSP-61234'
--? What's our turnaround time?
SELECT avg("case.closed"-"case.opened") FROM dispute_cases
--? How big is the backlog?
SELECT count(*) FROM dispute_cases WHERE "case.status"='OPEN'
SELECT sum("txn.amount") FROM dispute_cases WHERE "case.status"='OPEN'
--? What's our win rate?
/*among*/ SELECT count(*) FILTER (WHERE "case.status"='WON')/count(*) FROM dispute_cases
/*among*/ SELECT count(*) FILTER (WHERE "case.status"='WON')/count(*) FROM dispute_cases WHERE "case.status"<>'OPEN'
/*among*/ SELECT count(*) FILTER (WHERE "case.status"='WON')/count(*) FROM dispute_cases WHERE "case.status" IN('WON','LOST')
--? What percent of disputes are fraud?
/*among*/ SELECT count(*) FILTER (WHERE "case.reason"='Fraud')/count(*) FROM dispute_cases
--? SLA breach rate by analyst
SELECT count(*) FILTER (WHERE "sla.breached")/count(*) FROM dispute_cases GROUP BY "case.analyst"
--? What share of disputed value did we recover?
/*among*/ SELECT sum("amount.recovered")/sum("txn.amount") FROM dispute_cases
/*among*/ SELECT sum("amount.recovered")/sum("txn.amount") FROM dispute_cases WHERE "case.status"<>'OPEN'
--? Disputes per month
SELECT count(*) FROM dispute_cases GROUP BY date_trunc('month',"case.opened")
--? Were there more fraud cases in Q2 than Q1?
/*among*/ SELECT (SELECT count(*) FROM dispute_cases WHERE "case.reason"='Fraud' AND (year("case.opened")=2025 AND quarter("case.opened")=2)), (SELECT count(*) FROM dispute_cases WHERE "case.reason"='Fraud' AND (year("case.opened")=2025 AND quarter("case.opened")=1))
/*among*/ SELECT (SELECT count(*) FROM dispute_cases WHERE "case.reason"='Fraud' AND (year("case.opened")=2025 AND quarter("case.opened")=2))-(SELECT count(*) FROM dispute_cases WHERE "case.reason"='Fraud' AND (year("case.opened")=2025 AND quarter("case.opened")=1))
/*among*/ SELECT (SELECT count(*) FROM dispute_cases WHERE "case.reason"='Fraud' AND (year("case.opened")=2025 AND quarter("case.opened")=2))/(SELECT count(*) FROM dispute_cases WHERE "case.reason"='Fraud' AND (year("case.opened")=2025 AND quarter("case.opened")=1))-1
--? Visa vs Mastercard disputed value
/*among*/ SELECT (SELECT sum("txn.amount") FROM dispute_cases WHERE "card.network"='Visa'), (SELECT sum("txn.amount") FROM dispute_cases WHERE "card.network"='Mastercard')
/*among*/ SELECT (SELECT sum("txn.amount") FROM dispute_cases WHERE "card.network"='Visa')-(SELECT sum("txn.amount") FROM dispute_cases WHERE "card.network"='Mastercard')
--? Is the average dispute bigger on credit than debit?
/*among*/ SELECT (SELECT avg("txn.amount") FROM dispute_cases WHERE "card.type"='Credit'), (SELECT avg("txn.amount") FROM dispute_cases WHERE "card.type"='Debit')
/*among*/ SELECT (SELECT avg("txn.amount") FROM dispute_cases WHERE "card.type"='Credit')-(SELECT avg("txn.amount") FROM dispute_cases WHERE "card.type"='Debit')
--? Top 3 merchants by number of disputes
SELECT "merchant.name" FROM dispute_cases GROUP BY "merchant.name" ORDER BY count(*) DESC NULLS LAST LIMIT 3
--? Top 3 merchants by number of disputes >> by amount written off
SELECT "merchant.name" FROM dispute_cases GROUP BY "merchant.name" ORDER BY sum("amount.written_off") DESC NULLS LAST LIMIT 3
--? Which analyst has recovered the most?
/*first*/ SELECT "case.analyst" FROM dispute_cases GROUP BY "case.analyst" ORDER BY sum("amount.recovered") DESC NULLS LAST
--? Least common dispute reason
/*first*/ SELECT "case.reason" FROM dispute_cases GROUP BY "case.reason" ORDER BY count(*) ASC NULLS LAST
--? Which merchant has the most open cases?
/*first*/ SELECT "merchant.name" FROM dispute_cases WHERE "case.status"='OPEN' GROUP BY "merchant.name" ORDER BY count(*) DESC NULLS LAST
--? Disputes as a percent of all card transactions
--? disputes by cardholder age
