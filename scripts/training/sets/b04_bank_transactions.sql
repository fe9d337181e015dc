-- today: 2025-01-09
-- offers: false
CREATE TABLE _a AS SELECT i, DATE '2024-01-01'+((i-1)*366//1500)::INT d, pick(i,'c',['Customer Receipt','Supplier Payment','Fuel','Subscriptions','Bank Fees','Wages','Tax','Insurance']) c, round((20+rnd(i,'a')*480)*CASE c WHEN 'Customer Receipt' THEN 16 WHEN 'Supplier Payment' THEN 9 WHEN 'Wages' THEN 18 WHEN 'Tax' THEN 12 WHEN 'Bank Fees' THEN 0.08 WHEN 'Fuel' THEN 0.3 ELSE 1 END,2) a FROM range(1,1501) t(i);
CREATE TABLE bankFeed AS SELECT 'TX'||(70000+i) txnId, d bookingDate, pick(i,'n',['Main Current','Trade Account','Projects Account']) accountName, CASE c WHEN 'Customer Receipt' THEN pick(i,'p',['Alder Homes','Finch Retail','Moorside School','Quay Restaurants','Bexley Council','Orchard Care']) WHEN 'Supplier Payment' THEN pick(i,'p',['Stanton Timber','Voltex Electrical','Marlow Paints','Ridge Tool Hire']) WHEN 'Fuel' THEN pick(i,'p',['Shell','Esso']) WHEN 'Subscriptions' THEN pick(i,'p',['Adobe','Dropbox','Vodafone']) WHEN 'Bank Fees' THEN 'Northern Bank' WHEN 'Wages' THEN 'Staff Payroll' WHEN 'Tax' THEN 'HMRC' ELSE 'Aviva' END counterparty, c category, CASE WHEN c='Customer Receipt' THEN 'CR' ELSE 'DR' END drCr, CASE WHEN c='Customer Receipt' THEN a ELSE -a END amount, pick(i,'m',['Transfer','Direct Debit','Card','Cheque']) paymentMethod, rnd(i,'r')<0.9 isReconciled FROM _a;
--? how many transactions in december
SELECT count(*) FROM bankFeed WHERE month(bookingDate)=12
--? total bank fees for 2024
SELECT -sum(amount) FROM bankFeed WHERE category='Bank Fees'
SELECT sum(amount) FROM bankFeed WHERE category='Bank Fees'
--? net amount by account
SELECT sum(amount) FROM bankFeed GROUP BY accountName
--? unreconciled items per account
SELECT count(*) FROM bankFeed WHERE NOT isReconciled GROUP BY accountName
--? who was TX70812 with
SELECT counterparty FROM bankFeed WHERE txnId='TX70812'
--? average customer receipt
SELECT avg(amount) FROM bankFeed WHERE category='Customer Receipt'
--? when did we last pay Stanton Timber
SELECT max(bookingDate) FROM bankFeed WHERE counterparty='Stanton Timber'
--? how many payments out were bigger than 5000
SELECT count(*) FROM bankFeed WHERE amount<-5000
--? how much money came in last month
SELECT sum(amount) FROM bankFeed WHERE amount>0 AND month(bookingDate)=12
--? where does the money go? by category pls
SELECT -sum(amount) FROM bankFeed WHERE amount<0 GROUP BY category
SELECT sum(amount) FROM bankFeed WHERE amount<0 GROUP BY category
--? what have we paid the taxman
SELECT -sum(amount) FROM bankFeed WHERE category='Tax'
SELECT sum(amount) FROM bankFeed WHERE category='Tax'
--? petrol spend in Q3
SELECT -sum(amount) FROM bankFeed WHERE category='Fuel' AND quarter(bookingDate)=3
SELECT sum(amount) FROM bankFeed WHERE category='Fuel' AND quarter(bookingDate)=3
--? how much has the council paid us
SELECT sum(amount) FROM bankFeed WHERE counterparty='Bexley Council'
--? how many months did we spend more than we took in
SELECT count(*) FROM (SELECT 1 FROM bankFeed GROUP BY month(bookingDate) HAVING sum(amount)<0)
--? what percentage is reconciled
/*among*/ SELECT avg(isReconciled::INT) FROM bankFeed
--? wages as a % of all outgoings
/*among*/ SELECT sum(amount) FILTER (category='Wages')/sum(amount) FROM bankFeed WHERE amount<0
--? how much of our income is from Alder Homes, in percent
/*among*/ SELECT sum(amount) FILTER (counterparty='Alder Homes')/sum(amount) FROM bankFeed WHERE amount>0
--? share of transactions by payment method
SELECT count(*)/sum(count(*)) OVER () FROM bankFeed GROUP BY paymentMethod
--? money in vs money out for november
/*among*/ SELECT sum(abs(amount)) FROM bankFeed WHERE month(bookingDate)=11 GROUP BY drCr
/*among*/ SELECT sum(amount) FROM bankFeed WHERE month(bookingDate)=11 GROUP BY drCr
--? do we spend more at shell or esso
/*among*/ SELECT -sum(amount) FROM bankFeed WHERE category='Fuel' GROUP BY counterparty
/*among*/ SELECT sum(amount) FROM bankFeed WHERE category='Fuel' GROUP BY counterparty
--? customer receipts first half against second half of 2024
/*among*/ SELECT sum(amount) FROM bankFeed WHERE amount>0 GROUP BY month(bookingDate)>6
--? top 3 paying customers
SELECT counterparty FROM bankFeed WHERE amount>0 GROUP BY 1 ORDER BY sum(amount) DESC LIMIT 3
--? which supplier gets the most from us
/*first*/ SELECT counterparty FROM bankFeed WHERE category='Supplier Payment' GROUP BY 1 ORDER BY sum(amount)
--? priciest subscription overall?
/*first*/ SELECT counterparty FROM bankFeed WHERE category='Subscriptions' GROUP BY 1 ORDER BY sum(amount)
--? net cash flow by month
SELECT sum(amount) FROM bankFeed GROUP BY month(bookingDate)
--? how many cheque transactions were there >> only the ones not reconciled
SELECT count(*) FROM bankFeed WHERE paymentMethod='Cheque' AND NOT isReconciled
--? receipts from Finch Retail in total >> by quarter
SELECT sum(amount) FROM bankFeed WHERE counterparty='Finch Retail' GROUP BY quarter(bookingDate)
--? total credits on the trade account in March 2024 >> what about april
SELECT sum(amount) FROM bankFeed WHERE amount>0 AND accountName='Trade Account' AND month(bookingDate)=4
--? how much VAT can we reclaim on these
--? which employee used the card the most
