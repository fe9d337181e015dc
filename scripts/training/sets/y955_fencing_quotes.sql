-- today: 2025-11-03
-- weight: 3
-- offers: false
CREATE TABLE quotes AS SELECT 'Q'||(300+i) "Quote #", DATE '2024-01-01'+num(i,'d',0,668)::INT Sent, Sent+30 Expires, pick(i,'c',['Homeowner','Builder','Farm','Council']) "Client Type", pick(i,'w',['Closeboard','Panel','Post & Rail','Picket','Chain Link']) Style, pick(i,'e',['Rob','Jess','Alan']) Estimator, pick(i,'l',['Referral','Facebook','Van Sign','Google']) "Lead Source", num(i,'m',6,120) "Length (m)", "Length (m)"*num(i,'a',20,45) Materials, "Length (m)"*num(i,'b',15,30) Labour, Materials+Labour "Quote Value", if(Sent>'2025-09-25','Awaiting Response',pick(i,'s',['Accepted','Declined'])) Outcome, if(Outcome='Declined',pick(i,'r',['Price','Lead time','Not going ahead']),NULL) "Lost Reason", if(Outcome='Accepted',"Quote Value"*.25,NULL) Deposit FROM range(700) t(i);
--? How many quotes went out last month?
SELECT count(*) FROM quotes WHERE Sent>='2025-10-01'
--? average quote
SELECT avg("Quote Value") FROM quotes
--? Value of accepted quotes this year
SELECT sum("Quote Value") FROM quotes WHERE Outcome='Accepted' AND year(Sent)=2025
--? number of quotes by source
SELECT count(*) FROM quotes GROUP BY "Lead Source"
--? deposits taken in 2024
SELECT sum(Deposit) FROM quotes WHERE year(Sent)=2024
--? How many metres of picket have we quoted?
SELECT sum("Length (m)") FROM quotes WHERE Style='Picket'
--? how many farm quotes did Jess do
SELECT count(*) FROM quotes WHERE Estimator='Jess' AND "Client Type"='Farm'
--? Average labour by fence style
SELECT avg(Labour) FROM quotes GROUP BY Style
--? What's in the pipeline, in pounds?
SELECT sum("Quote Value") FROM quotes WHERE Outcome LIKE 'Aw%'
--? why do people turn us down?
SELECT count(*) FROM quotes WHERE Outcome='Declined' GROUP BY "Lost Reason"
/*first*/ SELECT "Lost Reason" FROM quotes WHERE Outcome='Declined' GROUP BY 1 ORDER BY count(*) DESC
--? Who wins us the most work?
/*first*/ SELECT Estimator FROM quotes WHERE Outcome='Accepted' GROUP BY 1 ORDER BY count(*) DESC
--? how many enquiries came by word of mouth
SELECT count(*) FROM quotes WHERE "Lead Source"='Referral'
--? win rate
/*among*/ SELECT avg((Outcome='Accepted')::INT) FROM quotes
/*among*/ SELECT avg((Outcome='Accepted')::INT) FROM quotes WHERE Outcome NOT LIKE 'Aw%'
--? What do we quote per metre?
SELECT sum("Quote Value")/sum("Length (m)") FROM quotes
SELECT avg("Quote Value"/"Length (m)") FROM quotes
--? materials as a percent of quote value
/*among*/ SELECT sum(Materials)/sum("Quote Value") FROM quotes
--? quotes sent per month this year
SELECT count(*) FROM quotes WHERE year(Sent)=2025 GROUP BY month(Sent)
--? Are Rob's quotes bigger than Alan's on average?
/*among*/ SELECT avg("Quote Value") FROM quotes WHERE Estimator<>'Jess' GROUP BY Estimator
--? average quote 2024 vs 2025
/*among*/ SELECT avg("Quote Value") FROM quotes GROUP BY year(Sent)
--? 3 biggest quotes
SELECT "Quote #" FROM quotes ORDER BY "Quote Value" DESC LIMIT 3
--? Which style do we quote least often?
/*first*/ SELECT Style FROM quotes GROUP BY 1 ORDER BY count(*)
--? average quote >> for builders
SELECT avg("Quote Value") FROM quotes WHERE "Client Type"='Builder'
--? How many quotes went out last month? >> what were they worth?
SELECT sum("Quote Value") FROM quotes WHERE Sent>='2025-10-01'
--? Value of accepted quotes this year >> by estimator
SELECT sum("Quote Value") FROM quotes WHERE Outcome='Accepted' AND year(Sent)=2025 GROUP BY Estimator
--? What did we spend on Facebook ads?
--? quotes by postcode
