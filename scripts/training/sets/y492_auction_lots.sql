-- today: 2025-07-08
-- weight: 3
CREATE TABLE LotResults AS SELECT 'L'||(10000+i) AS LotRef, DATE '2023-01-12'+(s*21)::INT AS SaleDate, pick(s,'r',['London','Edinburgh','Chester']) AS Saleroom, pick(i,'d',['Jewellery','Paintings','Furniture','Ceramics','Watches','Books']) AS Department, pick(i,'c',['Ashby Estate','Carver Trust','Mrs Lowell','Dr Pemberton','Kingsley Antiques','Thorne Collection','Mr Okoro','Wren Gallery']) AS Consignor, num(i,'e',2,80)*50 AS LowEstimate, (LowEstimate*1.5)::INT AS HighEstimate, (LowEstimate*.8)::INT AS Reserve, CASE WHEN rnd(i,'s')<.77 THEN 'Sold' WHEN rnd(i,'w')<.88 THEN 'Unsold' ELSE 'Withdrawn' END AS Result, CASE WHEN Result='Sold' THEN round(LowEstimate*(.8+rnd(i,'h')**2*1.8),-1) END AS HammerPrice, HammerPrice*.25 AS BuyersPremium, round(HammerPrice*pick(Consignor,'k',[.15,.1,.12]),2) AS SellerCommission, CASE WHEN Result='Sold' THEN num(i,'b',1,26) ELSE 0 END AS NumBids, CASE WHEN Result='Sold' THEN pick(i,'ch',['Online','Room','Phone','Absentee']) END AS BidChannel, CASE WHEN Result='Sold' THEN pick(i,'co',['UK','UK','USA','France','China','Germany']) END AS BuyerCountry FROM (SELECT i,i//50 s FROM range(2150) t(i));
--? Total hammer this year
SELECT sum(HammerPrice) FROM LotResults WHERE year(SaleDate)=2025
--? Total hammer this year >> by department
SELECT sum(HammerPrice) FROM LotResults WHERE year(SaleDate)=2025 GROUP BY Department
--? How many lots sold last month?
SELECT count(*) FROM LotResults WHERE (year(SaleDate)=2025 AND month(SaleDate)=06) AND Result='Sold'
--? How many lots sold last month? >> and how many didn't?
SELECT count(*) FROM LotResults WHERE (year(SaleDate)=2025 AND month(SaleDate)=06) AND Result='Unsold'
SELECT count(*) FROM LotResults WHERE (year(SaleDate)=2025 AND month(SaleDate)=06) AND Result<>'Sold'
--? Buyers premium in 2024
SELECT sum(BuyersPremium) FROM LotResults WHERE year(SaleDate)=2024
--? Buyers premium in 2024 >> London only
SELECT sum(BuyersPremium) FROM LotResults WHERE year(SaleDate)=2024 AND Saleroom='London'
--? Average hammer price for watches
SELECT avg(HammerPrice) FROM LotResults WHERE Department='Watches'
--? Average hammer price for watches >> what about books
SELECT avg(HammerPrice) FROM LotResults WHERE Department='Books'
--? lots from the Ashby Estate
SELECT count(*) FROM LotResults WHERE Consignor='Ashby Estate'
--? Seller commission by saleroom
SELECT sum(SellerCommission) FROM LotResults GROUP BY Saleroom
--? What did L10420 have as its reserve?
SELECT Reserve FROM LotResults WHERE LotRef='L10420'
--? How many lots went above the high estimate?
SELECT count(*) FROM LotResults WHERE HammerPrice>HighEstimate
--? How many items got pulled before the auction?
SELECT count(*) FROM LotResults WHERE Result='Withdrawn'
--? what have Americans spent with us
SELECT sum(HammerPrice) FROM LotResults WHERE BuyerCountry='USA'
SELECT sum(HammerPrice+BuyersPremium) FROM LotResults WHERE BuyerCountry='USA'
--? What's our sell-through rate?
/*among*/ SELECT (SELECT count(*) FROM LotResults WHERE Result='Sold')/(SELECT count(*) FROM LotResults)
/*among*/ SELECT (SELECT count(*) FROM LotResults WHERE Result='Sold' AND Result<>'Withdrawn')/(SELECT count(*) FROM LotResults WHERE Result<>'Withdrawn')
--? Online share of hammer total
/*among*/ SELECT (SELECT sum(HammerPrice) FROM LotResults WHERE BidChannel='Online')/(SELECT sum(HammerPrice) FROM LotResults)
--? unsold rate by department
SELECT avg((Result='Unsold')::INT) FROM LotResults GROUP BY Department
SELECT avg((Result='Unsold')::INT) FROM LotResults WHERE Result<>'Withdrawn' GROUP BY Department
--? What percent of sold lots went to UK buyers?
/*among*/ SELECT (SELECT count(*) FROM LotResults WHERE BuyerCountry='UK' AND Result='Sold')/(SELECT count(*) FROM LotResults WHERE Result='Sold')
--? Hammer total by year
SELECT sum(HammerPrice) FROM LotResults GROUP BY year(SaleDate)
--? Growth in seller commission 2023 to 2024
/*among*/ SELECT (SELECT sum(SellerCommission) FROM LotResults WHERE year(SaleDate)=2023) UNION ALL SELECT (SELECT sum(SellerCommission) FROM LotResults WHERE year(SaleDate)=2024)
/*among*/ SELECT (SELECT sum(SellerCommission) FROM LotResults WHERE year(SaleDate)=2024)-(SELECT sum(SellerCommission) FROM LotResults WHERE year(SaleDate)=2023)
/*among*/ SELECT (SELECT sum(SellerCommission) FROM LotResults WHERE year(SaleDate)=2024)/(SELECT sum(SellerCommission) FROM LotResults WHERE year(SaleDate)=2023)-1
--? Do phone bidders pay more than online on average?
/*among*/ SELECT avg(HammerPrice) FROM LotResults WHERE BidChannel IN('Phone','Online') GROUP BY BidChannel
--? Paintings vs furniture lots sold in 2024
/*among*/ SELECT count(*) FROM LotResults WHERE year(SaleDate)=2024 AND Result='Sold' AND Department IN('Paintings','Furniture') GROUP BY Department
--? Top 3 consignors by hammer total
SELECT Consignor FROM LotResults GROUP BY Consignor ORDER BY sum(HammerPrice) DESC NULLS LAST LIMIT 3
--? Top 3 consignors by hammer total >> for ceramics
SELECT Consignor FROM LotResults WHERE Department='Ceramics' GROUP BY Consignor ORDER BY sum(HammerPrice) DESC NULLS LAST LIMIT 3
--? Which lot fetched the highest price?
/*first*/ SELECT LotRef FROM LotResults GROUP BY LotRef ORDER BY max(HammerPrice) DESC NULLS LAST LIMIT 1
--? Which lot fetched the highest price? >> and this year?
/*first*/ SELECT LotRef FROM LotResults WHERE year(SaleDate)=2025 GROUP BY LotRef ORDER BY max(HammerPrice) DESC NULLS LAST LIMIT 1
--? Which department has the most unsold lots?
/*first*/ SELECT Department FROM LotResults WHERE Result='Unsold' GROUP BY Department ORDER BY count(*) DESC NULLS LAST LIMIT 1
--? Which saleroom had the lowest hammer total in 2024?
/*first*/ SELECT Saleroom FROM LotResults WHERE year(SaleDate)=2024 GROUP BY Saleroom ORDER BY sum(HammerPrice) ASC NULLS LAST LIMIT 1
--? Which auctioneer gets the best prices?
--? How many people attended the June sale?
