-- today: 2025-09-04
CREATE TABLE _d AS SELECT i, TIMESTAMP '2024-01-01'+to_minutes(num(i,'d',0,876900)) t, num(i,'a',1500,64000)/100 a, pick(i,'r',['fraudulent','product_not_received','subscription_canceled','product_unacceptable','duplicate','credit_not_processed']) r, CASE WHEN t>='2025-08-15' THEN pick(i,'s',['needs_response','under_review']) WHEN t>='2025-07-10' THEN pick(i,'s',['under_review','lost','won']) ELSE pick(i,'s',['lost','won']) END s FROM range(1,1101) zz(i);
CREATE TABLE disputes AS SELECT 'dp_'||left(md5(i::VARCHAR),14) id, 'ch_'||left(md5(i||'c'),14) "Charge ID", t "Dispute Created (UTC)", t-to_days(num(i,'l',4,60)::INT) "Charge Created (UTC)", a "Dispute Amount", CASE WHEN rnd(i,'p')<.15 THEN round(a*1.5,2) ELSE a END "Charge Amount", 'usd' "Currency", 15.0 "Dispute Fee", r "Reason", s "Status", t::DATE+21 "Evidence Due By (UTC)", s IN ('won','under_review') OR (s='lost' AND rnd(i,'e')<.55) "Has Evidence", pick(i,'b',['Visa','MasterCard','American Express','Discover']) "Card Brand", pick(i,'f',['credit','debit','prepaid']) "Card Funding", pick(i,'c',['US','CA','GB','AU','MX']) "Card Issue Country", 'buyer'||floor(rnd(i,'u')**2*700)::INT||'@example.com' "Customer Email", num(i,'k',2,84) "Risk Score", pick(i,'ch',['web','ios','android']) "channel (metadata)" FROM _d ORDER BY t DESC;
--? How many disputes did we get last month?
SELECT count(*) FROM disputes WHERE strftime("Dispute Created (UTC)",'%Y-%m')='2025-08'
--? total disputed this year
SELECT sum("Dispute Amount") FROM disputes WHERE year("Dispute Created (UTC)")=2025
--? chargebacks by reason
SELECT count(*) FROM disputes GROUP BY Reason
SELECT sum("Dispute Amount") FROM disputes GROUP BY Reason
--? How much did we pay in fees in 2024?
SELECT sum("Dispute Fee") FROM disputes WHERE year("Dispute Created (UTC)")=2024
--? how many amex disputes have we had
SELECT count(*) FROM disputes WHERE "Card Brand"='American Express'
--? Average chargeback size
SELECT avg("Dispute Amount") FROM disputes
--? How many are still under review?
SELECT count(*) FROM disputes WHERE Status='under_review'
--? number of fraud cases from Canada
SELECT count(*) FROM disputes WHERE Reason='fraudulent' AND "Card Issue Country"='CA'
--? how many are waiting on us to reply?
SELECT count(*) FROM disputes WHERE Status='needs_response'
--? How much money did we claw back?
SELECT sum("Dispute Amount") FROM disputes WHERE Status='won'
--? how many people said their order never arrived
SELECT count(*) FROM disputes WHERE Reason='product_not_received'
SELECT count(DISTINCT "Customer Email") FROM disputes WHERE Reason='product_not_received'
--? How often do people say we billed them twice?
/*among*/ SELECT count(*) FROM disputes WHERE Reason='duplicate'
/*among*/ SELECT avg((Reason='duplicate')::INT) FROM disputes
--? What's our win rate?
/*among*/ SELECT avg((Status='won')::INT) FROM disputes
/*among*/ SELECT avg((Status='won')::INT) FROM disputes WHERE Status IN ('won','lost')
--? what percent of disputes are on debit cards
/*among*/ SELECT avg(("Card Funding"='debit')::INT) FROM disputes
--? Share of lost disputes where we sent no evidence
/*among*/ SELECT avg((NOT "Has Evidence")::INT) FROM disputes WHERE Status='lost'
--? monthly dispute count this year
SELECT count(*) FROM disputes WHERE year("Dispute Created (UTC)")=2025 GROUP BY month("Dispute Created (UTC)")
--? Visa vs Mastercard disputed amount
/*among*/ SELECT sum("Dispute Amount") FROM disputes WHERE "Card Brand" IN ('Visa','MasterCard') GROUP BY "Card Brand"
--? Did we get more chargebacks in August than July?
/*among*/ SELECT count(*) FROM disputes WHERE "Dispute Created (UTC)">='2025-07-01' GROUP BY month("Dispute Created (UTC)")
--? Which customer has disputed the most times?
/*first*/ SELECT "Customer Email" FROM disputes GROUP BY 1 ORDER BY count(*) DESC
--? top 3 countries by money lost
SELECT "Card Issue Country" FROM disputes WHERE Status='lost' GROUP BY 1 ORDER BY sum("Dispute Amount") DESC LIMIT 3
--? How many disputes did we get last month? >> and in June?
SELECT count(*) FROM disputes WHERE strftime("Dispute Created (UTC)",'%Y-%m')='2025-06'
--? total disputed this year >> split by channel
SELECT sum("Dispute Amount") FROM disputes WHERE year("Dispute Created (UTC)")=2025 GROUP BY "channel (metadata)"
--? How many are still under review? >> what are they worth?
SELECT sum("Dispute Amount") FROM disputes WHERE Status='under_review'
--? What share of all our sales end in a chargeback?
--? disputes by shipping carrier
