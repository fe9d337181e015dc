-- today: 2026-03-03
-- weight: 3
CREATE TABLE _a AS SELECT i, pick(i,'p',[1,2,3,4,5,6,7,8,9,10]) p, TIMESTAMP '2025-01-01'+to_minutes(num(i,'d',0,610500)) t, round(18+rnd(i,'a')**2*380,2) a, CASE WHEN t>'2026-02-01' THEN pick(i,'s',['pending','pending','approved']) WHEN rnd(i,'s')<.11 THEN 'declined' ELSE 'approved' END s FROM range(1,2701) x(i);
CREATE TABLE affiliate_transactions AS SELECT 77000000+i "id", 4100+p*7 "publisher.id", ['SaverHub','CashNest','The Style Edit','VoucherVault','Mum Reviews','PriceScout','Campus Perks','Lola Wears','RewardRoad','Gear Journal'][p] "publisher.siteName", ['Discount Code','Cashback','Editorial Content','Discount Code','Editorial Content','Comparison Engine','Loyalty','Influencer','Cashback','Editorial Content'][p] "publisher.promotionType", t-to_minutes(num(i,'l',3,5000)) "clickDate", t "transactionDate", s "commissionStatus", a "saleAmount.amount", round(a*[.04,.06,.1,.04,.1,.05,.06,.12,.06,.1][p],2) "commissionAmount.amount", round("commissionAmount.amount"*.3,2) "networkFee.amount", 'GBP' "saleAmount.currency", pick(i,'dv',['Smartphone','Desktop','Tablet']) "transactionDevice", pick(i,'c',['GB','GB','IE','FR','DE']) "customerCountry", pick(i,'n',['RETURNING','NEW']) "customerAcquisition", CASE WHEN rnd(i,'v')<.35 THEN pick(i,'vc',['WELCOME10','SAVE15','FREESHIP','STUDENT20']) END "voucherCode", CASE WHEN s='declined' THEN pick(i,'dr',['Item returned','Order cancelled','Duplicate order','Breach of terms']) END "declineReason", s='approved' AND t<'2026-01-01' "paidToPublisher" FROM _a ORDER BY t;
--? affiliate sales last month
SELECT sum("saleAmount.amount") FROM affiliate_transactions WHERE transactionDate>='2026-02-01'
--? Approved commission by partner
SELECT sum("commissionAmount.amount") FROM affiliate_transactions WHERE commissionStatus='approved' GROUP BY "publisher.id"
--? How many orders are pending?
SELECT count(*) FROM affiliate_transactions WHERE commissionStatus='pending'
--? average order value
SELECT avg("saleAmount.amount") FROM affiliate_transactions
SELECT avg("saleAmount.amount") FROM affiliate_transactions WHERE commissionStatus<>'declined'
--? How many orders did CashNest send us in 2025?
SELECT count(*) FROM affiliate_transactions WHERE "publisher.siteName"='CashNest' AND year(transactionDate)=2025
SELECT count(*) FROM affiliate_transactions WHERE "publisher.siteName"='CashNest' AND year(transactionDate)=2025 AND commissionStatus<>'declined'
--? network fees this year
SELECT sum("networkFee.amount") FROM affiliate_transactions WHERE year(transactionDate)=2026
SELECT sum("networkFee.amount") FROM affiliate_transactions WHERE year(transactionDate)=2026 AND commissionStatus<>'declined'
--? number of orders by country
SELECT count(*) FROM affiliate_transactions GROUP BY customerCountry
--? how many times was SAVE15 used
SELECT count(*) FROM affiliate_transactions WHERE voucherCode='SAVE15'
--? What do we still owe our affiliates?
SELECT sum("commissionAmount.amount") FROM affiliate_transactions WHERE commissionStatus='approved' AND NOT paidToPublisher
SELECT sum("commissionAmount.amount") FROM affiliate_transactions WHERE commissionStatus<>'declined' AND NOT paidToPublisher
--? how many first-time buyers did we get
SELECT count(*) FROM affiliate_transactions WHERE customerAcquisition='NEW'
SELECT count(*) FROM affiliate_transactions WHERE customerAcquisition='NEW' AND commissionStatus<>'declined'
--? How many people bought on their mobile?
SELECT count(*) FROM affiliate_transactions WHERE transactionDevice='Smartphone'
SELECT count(*) FROM affiliate_transactions WHERE transactionDevice<>'Desktop'
--? how many purchases got sent back
SELECT count(*) FROM affiliate_transactions WHERE declineReason='Item returned'
--? What percent of orders get declined?
/*among*/ SELECT avg((commissionStatus='declined')::INT) FROM affiliate_transactions
/*among*/ SELECT avg((commissionStatus='declined')::INT) FROM affiliate_transactions WHERE commissionStatus<>'pending'
--? commission as a share of sales
SELECT sum("commissionAmount.amount")/sum("saleAmount.amount") FROM affiliate_transactions
SELECT sum("commissionAmount.amount")/sum("saleAmount.amount") FROM affiliate_transactions WHERE commissionStatus<>'declined'
SELECT sum("commissionAmount.amount")/sum("saleAmount.amount") FROM affiliate_transactions WHERE commissionStatus='approved'
--? what share of orders use a coupon
/*among*/ SELECT count(voucherCode)/count(*) FROM affiliate_transactions
--? orders by month in 2025
SELECT count(*) FROM affiliate_transactions WHERE year(transactionDate)=2025 GROUP BY month(transactionDate)
SELECT count(*) FROM affiliate_transactions WHERE year(transactionDate)=2025 AND commissionStatus<>'declined' GROUP BY month(transactionDate)
--? cashback vs influencer sales
/*among*/ SELECT sum("saleAmount.amount") FROM affiliate_transactions WHERE "publisher.promotionType" IN ('Cashback','Influencer') GROUP BY "publisher.promotionType"
/*among*/ SELECT sum("saleAmount.amount") FROM affiliate_transactions WHERE "publisher.promotionType" IN ('Cashback','Influencer') AND commissionStatus<>'declined' GROUP BY "publisher.promotionType"
--? Do new customers spend more per order than returning ones?
/*among*/ SELECT avg("saleAmount.amount") FROM affiliate_transactions GROUP BY customerAcquisition
/*among*/ SELECT avg("saleAmount.amount") FROM affiliate_transactions WHERE commissionStatus<>'declined' GROUP BY customerAcquisition
--? top 3 affiliates by revenue
SELECT "publisher.siteName" FROM affiliate_transactions GROUP BY 1 ORDER BY sum("saleAmount.amount") DESC LIMIT 3
SELECT "publisher.siteName" FROM affiliate_transactions WHERE commissionStatus<>'declined' GROUP BY 1 ORDER BY sum("saleAmount.amount") DESC LIMIT 3
--? Which promo code is used most?
/*first*/ SELECT voucherCode FROM affiliate_transactions WHERE voucherCode IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
--? affiliate sales last month >> by device
SELECT sum("saleAmount.amount") FROM affiliate_transactions WHERE transactionDate>='2026-02-01' GROUP BY transactionDevice
--? How many orders are pending? >> how much commission is that?
SELECT sum("commissionAmount.amount") FROM affiliate_transactions WHERE commissionStatus='pending'
--? how many times was SAVE15 used >> and FREESHIP
SELECT count(*) FROM affiliate_transactions WHERE voucherCode='FREESHIP'
--? What's the click to sale conversion rate?
--? sales by product category
