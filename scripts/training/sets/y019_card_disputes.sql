-- today: 2025-10-03
-- weight: 3
CREATE TABLE disputes AS SELECT 'dp_'||(70000+i) dispute_id, o-num(i,'c',4,70)::INT charge_date, o opened_date, o+21 evidence_due_by, CASE WHEN st IN ('won','lost','accepted') THEN o+d END closed_date, pick(i,'sf',['Hearth Home','Pedal Depot','Tiny Threads','Glow Beauty']) storefront, pick(i,'n',['Visa','Mastercard','Amex','Discover']) card_network, pick(i,'co',['United States','Canada','Mexico','Australia']) issuer_country, pick(i,'r',['fraudulent','product_not_received','not_as_described','duplicate','credit_not_processed']) reason, round(20+rnd(i,'a')**2*900,2) charge_amount, CASE WHEN rnd(i,'p')<.8 THEN charge_amount ELSE round(charge_amount/2,2) END disputed_amount, CASE WHEN card_network='Amex' THEN 25 ELSE 15 END dispute_fee, CASE WHEN st='won' THEN disputed_amount ELSE 0 END recovered_amount, st status, (rnd(i,'3')<.3)::INT used_3ds, pick(i,'an',['Marta Silva','Owen Pike','Jun Tanaka','Bea Okoro']) assigned_to FROM (SELECT i, DATE '2024-01-01'+num(i,'d',0,638)::INT o, num(i,'l',5,55)::INT d, CASE WHEN o+d>DATE '2025-09-30' THEN CASE WHEN o>DATE '2025-09-14' THEN 'needs_response' ELSE 'under_review' END ELSE pick(i,'s',['lost','won','accepted']) END st FROM range(1,1601) t(i));
--? How many disputes did we get last month?
SELECT count(*) FROM disputes WHERE opened_date>='2025-09-01'
--? total disputed this year
SELECT sum(disputed_amount) FROM disputes WHERE year(opened_date)=2025
--? Disputes by reason
SELECT count(*) FROM disputes GROUP BY reason
SELECT sum(disputed_amount) FROM disputes GROUP BY reason
--? How much did we pay in fees in 2024?
SELECT sum(dispute_fee) FROM disputes WHERE year(opened_date)=2024
--? how many still need a response
SELECT count(*) FROM disputes WHERE status='needs_response'
--? Average disputed amount on Amex
SELECT avg(disputed_amount) FROM disputes WHERE card_network='Amex'
--? amount recovered by storefront
SELECT sum(recovered_amount) FROM disputes GROUP BY storefront
--? How many has Owen won?
SELECT count(*) FROM disputes WHERE assigned_to='Owen Pike' AND status='won'
--? number of fraud disputes from Canada
SELECT count(*) FROM disputes WHERE reason='fraudulent' AND issuer_country='Canada'
--? How many disputes were closed in August?
SELECT count(*) FROM disputes WHERE closed_date BETWEEN '2025-08-01' AND '2025-08-31'
--? What's the value of disputes under review?
SELECT sum(disputed_amount) FROM disputes WHERE status='under_review'
--? how much money have we clawed back?
SELECT sum(recovered_amount) FROM disputes
--? How many customers say their parcel never turned up?
SELECT count(*) FROM disputes WHERE reason='product_not_received'
--? What's our win rate?
/*among*/ SELECT avg((status='won')::INT) FROM disputes WHERE closed_date IS NOT NULL
/*among*/ SELECT avg((status='won')::INT) FROM disputes WHERE status IN ('won','lost')
/*among*/ SELECT avg((status='won')::INT) FROM disputes
--? what share of disputes used 3DS
/*among*/ SELECT avg(used_3ds) FROM disputes
--? Recovered as a percent of disputed amount
/*among*/ SELECT sum(recovered_amount)/sum(disputed_amount) FROM disputes
--? Visa's share of the disputed amount
/*among*/ SELECT sum(disputed_amount) FILTER(card_network='Visa')/sum(disputed_amount) FROM disputes
--? number of disputes per month this year
SELECT count(*) FROM disputes WHERE year(opened_date)=2025 GROUP BY month(opened_date)
--? Did we get more disputes in September than August?
/*among*/ SELECT count(*) FROM disputes WHERE opened_date>='2025-08-01' GROUP BY month(opened_date)
--? Pedal Depot vs Glow Beauty disputed amount
/*among*/ SELECT sum(disputed_amount) FROM disputes WHERE storefront IN ('Pedal Depot','Glow Beauty') GROUP BY storefront
--? quarterly trend in fees
SELECT sum(dispute_fee) FROM disputes GROUP BY date_trunc('quarter',opened_date)
--? Which storefront gets the most disputes?
/*first*/ SELECT storefront FROM disputes GROUP BY 1 ORDER BY count(*) DESC
--? top 3 reasons by disputed amount
SELECT reason FROM disputes GROUP BY 1 ORDER BY sum(disputed_amount) DESC LIMIT 3
--? Who has recovered the most this year?
/*first*/ SELECT assigned_to FROM disputes WHERE year(closed_date)=2025 GROUP BY 1 ORDER BY sum(recovered_amount) DESC
/*first*/ SELECT assigned_to FROM disputes WHERE year(opened_date)=2025 GROUP BY 1 ORDER BY sum(recovered_amount) DESC
--? which country has the fewest disputes
/*first*/ SELECT issuer_country FROM disputes GROUP BY 1 ORDER BY count(*)
--? How many disputes did we get last month? >> just Mastercard
SELECT count(*) FROM disputes WHERE opened_date>='2025-09-01' AND card_network='Mastercard'
--? total disputed this year >> and last year?
SELECT sum(disputed_amount) FROM disputes WHERE year(opened_date)=2024
--? how many still need a response >> split by who they're assigned to
SELECT count(*) FROM disputes WHERE status='needs_response' GROUP BY assigned_to
--? What percent of all our card payments get disputed?
--? disputes by issuing bank
