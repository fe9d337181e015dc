-- today: 2025-02-04
CREATE TABLE fx_payments AS SELECT 'PMT'||(880000+i) AS payment_ref, DATE '2023-07-03'+(i*575//1500)::INT AS trade_date, trade_date+num(i,'v',0,3)::INT AS value_date, pick(i,'e',['Norland Trading Ltd','Norland Retail Ltd','Norland Labs Ltd']) AS paying_entity, ['Kessler GmbH','Brightway Plastics','Lumen Cloud Inc','Atelier Morin','Wisla Logistics','Osaka Precision','Redwood Legal','Alpen Pack AG','Delta Textiles','Veneto Tooling'][b] AS bene_name, ['Germany','China','United States','France','Poland','Japan','United States','Switzerland','China','Italy'][b] AS bene_country, ['Stock','Stock','Software','Marketing','Freight','Equipment','Professional fees','Stock','Stock','Equipment'][b] AS purpose, ['EUR','USD','USD','EUR','PLN','JPY','USD','CHF','USD','EUR'][b] AS buy_ccy, round(MAP{'EUR':1.17,'USD':1.27,'PLN':5.05,'JPY':190,'CHF':1.12}[buy_ccy]*(.97+rnd(i,'r')*.06),4) AS client_rate, round(400+rnd(i,'a')**3*60000,2) AS amount_gbp, round(amount_gbp*client_rate,2) AS buy_amount, pick(i,'t',['SPOT','SPOT','FORWARD']) AS deal_type, pick(i,'p',['Barclays','Ebury','Wise']) AS provider, CASE provider WHEN 'Barclays' THEN num(i,'f',15,30) WHEN 'Ebury' THEN num(i,'f',0,12) ELSE num(i,'f',3,18) END AS fee_gbp, round(amount_gbp*(rnd(i,'g')-.53)*.04,2) AS realised_gain_loss_gbp, CASE WHEN i>1488 THEN 'PENDING' WHEN rnd(i,'s')<.045 THEN 'RETURNED' ELSE 'SETTLED' END AS status, CASE WHEN status='RETURNED' THEN pick(i,'rr',['Invalid IBAN','Name mismatch','Account closed']) END AS return_reason, pick(i,'ap',['Helen Marsh','Idris Cole','Wendy Tao']) AS approved_by FROM (SELECT i,pick(i,'b',[1,2,3,4,5,6,7,8,9,10]) b FROM range(1500) t(i));
--? How many payments did we make last month?
SELECT count(*) FROM fx_payments WHERE year(trade_date)=2025
SELECT count(*) FROM fx_payments WHERE year(value_date)=2025 AND month(value_date)=1
SELECT count(*) FROM fx_payments WHERE year(trade_date)=2025 AND status='SETTLED'
--? total fees in 2024
SELECT sum(fee_gbp) FROM fx_payments WHERE year(trade_date)=2024
SELECT sum(fee_gbp) FROM fx_payments WHERE year(value_date)=2024
--? Settled amount in GBP by currency
SELECT sum(amount_gbp) FROM fx_payments WHERE status='SETTLED' GROUP BY buy_ccy
--? How much have we paid Kessler?
SELECT sum(amount_gbp) FROM fx_payments WHERE bene_name='Kessler GmbH'
SELECT sum(amount_gbp) FROM fx_payments WHERE bene_name='Kessler GmbH' AND status='SETTLED'
SELECT sum(amount_gbp) FROM fx_payments WHERE bene_name='Kessler GmbH' AND status<>'RETURNED'
SELECT sum(buy_amount) FROM fx_payments WHERE bene_name='Kessler GmbH' AND status='SETTLED'
--? average EUR rate in December
SELECT avg(client_rate) FROM fx_payments WHERE buy_ccy='EUR' AND year(trade_date)=2024 AND month(trade_date)=12
SELECT avg(client_rate) FROM fx_payments WHERE buy_ccy='EUR' AND year(value_date)=2024 AND month(value_date)=12
SELECT sum(buy_amount)/sum(amount_gbp) FROM fx_payments WHERE buy_ccy='EUR' AND year(trade_date)=2024 AND month(trade_date)=12
--? number of payments by approver
SELECT count(*) FROM fx_payments GROUP BY approved_by
--? How many payments are pending?
SELECT count(*) FROM fx_payments WHERE status='PENDING'
--? how many transfers bounced
SELECT count(*) FROM fx_payments WHERE status='RETURNED'
--? Are we up or down on currency swings?
/*among*/ SELECT sum(realised_gain_loss_gbp) FROM fx_payments
/*among*/ SELECT sum(realised_gain_loss_gbp) FROM fx_payments WHERE status='SETTLED'
--? Which bank charges us most per transfer?
/*first*/ SELECT provider FROM fx_payments GROUP BY 1 ORDER BY avg(fee_gbp) DESC
--? how much have we hedged, in sterling
SELECT sum(amount_gbp) FROM fx_payments WHERE deal_type='FORWARD'
SELECT sum(amount_gbp) FROM fx_payments WHERE deal_type='FORWARD' AND status='SETTLED'
SELECT sum(amount_gbp) FROM fx_payments WHERE deal_type='FORWARD' AND status<>'RETURNED'
--? How long does the money take to land?
SELECT avg(value_date-trade_date) FROM fx_payments
SELECT avg(value_date-trade_date) FROM fx_payments WHERE status='SETTLED'
--? return rate by provider
SELECT avg((status='RETURNED')::INT) FROM fx_payments GROUP BY provider
--? What share of our spend goes to China?
/*among*/ SELECT sum(amount_gbp) FILTER(bene_country='China')/sum(amount_gbp) FROM fx_payments
/*among*/ SELECT sum(amount_gbp) FILTER(bene_country='China')/sum(amount_gbp) FROM fx_payments WHERE status='SETTLED'
--? Fees as a percentage of amount sent
/*among*/ SELECT sum(fee_gbp)/sum(amount_gbp) FROM fx_payments
/*among*/ SELECT sum(fee_gbp)/sum(amount_gbp) FROM fx_payments WHERE status='SETTLED'
--? GBP amount by quarter in 2024
SELECT sum(amount_gbp) FROM fx_payments WHERE year(trade_date)=2024 GROUP BY quarter(trade_date)
SELECT sum(amount_gbp) FROM fx_payments WHERE year(value_date)=2024 GROUP BY quarter(value_date)
SELECT sum(amount_gbp) FROM fx_payments WHERE year(trade_date)=2024 AND status='SETTLED' GROUP BY quarter(trade_date)
--? Is Wise cheaper than Ebury on average fee?
/*among*/ SELECT avg(fee_gbp) FROM fx_payments WHERE provider IN ('Wise','Ebury') GROUP BY provider
--? fees January 2025 vs January 2024
/*among*/ SELECT sum(fee_gbp) FROM fx_payments WHERE month(trade_date)=1 GROUP BY year(trade_date)
/*among*/ SELECT sum(fee_gbp) FROM fx_payments WHERE month(value_date)=1 GROUP BY year(value_date)
--? Top 5 suppliers by spend
SELECT bene_name,sum(amount_gbp) FROM fx_payments GROUP BY 1 ORDER BY 2 DESC LIMIT 5
SELECT bene_name,sum(amount_gbp) FROM fx_payments WHERE status='SETTLED' GROUP BY 1 ORDER BY 2 DESC LIMIT 5
SELECT bene_name,sum(amount_gbp) FROM fx_payments WHERE status<>'RETURNED' GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? most common return reason
/*first*/ SELECT return_reason FROM fx_payments WHERE status='RETURNED' GROUP BY 1 ORDER BY count(*) DESC
--? total fees in 2024 >> just Barclays
SELECT sum(fee_gbp) FROM fx_payments WHERE year(trade_date)=2024 AND provider='Barclays'
SELECT sum(fee_gbp) FROM fx_payments WHERE year(value_date)=2024 AND provider='Barclays'
--? How many payments are pending? >> what are they worth in pounds?
SELECT sum(amount_gbp) FROM fx_payments WHERE status='PENDING'
--? number of payments by approver >> forwards only
SELECT count(*) FROM fx_payments WHERE deal_type='FORWARD' GROUP BY approved_by
--? What's the balance on our euro account?
--? how much did we send in 2021
