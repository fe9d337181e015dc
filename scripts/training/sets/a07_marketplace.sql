-- today: 2024-09-09
-- offers: false
CREATE TABLE sellers AS SELECT i AS SellerID, ['Fox','Willow','Copper','Blue Door','Juniper','Tidal','Ember','Paper Moon','Acorn','Little Wren'][1+(i-1)%10]||' '||['Studio','Goods','Workshop','Vintage','Makers'][1+(i-1)//10] AS ShopName,
  pick(i,'c',['United States','United Kingdom','Canada','Australia']) AS SellerCountry, pick(i,'p',['Basic','Plus','Pro']) AS Plan, (rnd(i,'v')<0.65)::INT AS IsVerified, DATE '2019-01-01'+num(i,'o',0,1400)::INT AS OnboardedOn FROM range(1,51) t(i);
CREATE TABLE transactions AS SELECT 900000+i AS TxnID, s.SellerID, 'B'||num(i,'b',1000,1699) AS BuyerID, DATE '2023-03-01'+num(i,'d',0,554)::INT AS TxnDate, pick(i,'c',['Jewelry','Home Decor','Art Prints','Clothing','Toys','Stationery']) AS Category,
  pick(i,'bc',['United States','United Kingdom','Canada','Germany','Australia']) AS BuyerCountry, round(8+rnd(i,'g')**2*240,2) AS GMV, CASE s.Plan WHEN 'Basic' THEN 0.15 WHEN 'Plus' THEN 0.12 ELSE 0.09 END AS CommissionRate, round(GMV*CommissionRate,2) AS CommissionAmt,
  round(GMV-CommissionAmt,2) AS SellerPayout, num(i,'dd',2,16) AS DaysToDeliver, CASE WHEN rnd(i,'rr')<0.6 THEN pick(i,'r',[5,5,4,4,3,2,1]) END AS BuyerStars, (rnd(i,'x')<0.06)::INT AS Disputed, (rnd(i,'ad')<0.28)::INT AS FromPromotedListing
  FROM range(1,1901) t(i) JOIN sellers s ON s.SellerID=1+floor(rnd(i,'s')**1.5*50)::INT ORDER BY 1;
CREATE VIEW _v AS FROM transactions JOIN sellers USING (SellerID);
--? GMV for August
SELECT sum(GMV) FROM transactions WHERE strftime(TxnDate,'%Y-%m')='2024-08'
--? commission by seller plan
SELECT sum(CommissionAmt) FROM _v GROUP BY Plan
--? How many verified sellers are there?
SELECT count(*) FROM sellers WHERE IsVerified=1
--? unique buyers this year
SELECT count(DISTINCT BuyerID) FROM transactions WHERE year(TxnDate)=2024
--? avg rating per category
SELECT avg(BuyerStars) FROM transactions GROUP BY Category
--? Which plan is Copper Goods on?
SELECT Plan FROM sellers WHERE ShopName='Copper Goods'
--? number of jewelry orders above $150
SELECT count(*) FROM transactions WHERE Category='Jewelry' AND GMV>150
--? median order value
SELECT median(GMV) FROM transactions
--? what was our cut last quarter
SELECT sum(CommissionAmt) FROM transactions WHERE TxnDate BETWEEN '2024-04-01' AND '2024-06-30'
--? how much have we paid Willow Studio
SELECT sum(SellerPayout) FROM _v WHERE ShopName='Willow Studio'
--? how long do german buyers wait for their stuff
SELECT avg(DaysToDeliver) FROM transactions WHERE BuyerCountry='Germany'
--? how many one star reviews
SELECT count(*) FROM transactions WHERE BuyerStars=1
--? how many orders were cross-border
SELECT count(*) FROM _v WHERE BuyerCountry<>SellerCountry
--? how much did UK shops sell
SELECT sum(GMV) FROM _v WHERE SellerCountry='United Kingdom'
--? overall take rate
/*among*/ SELECT sum(CommissionAmt)/sum(GMV) FROM transactions
--? dispute rate by category
SELECT avg(Disputed) FROM transactions GROUP BY Category
--? what % of orders get a rating
/*among*/ SELECT count(BuyerStars)/count(*) FROM transactions
--? share of gmv coming from promoted listings
/*among*/ SELECT sum(GMV*FromPromotedListing)/sum(GMV) FROM transactions
--? are verified sellers rated higher than unverified?
/*among*/ SELECT avg(BuyerStars) FROM _v GROUP BY IsVerified
--? toys vs stationery GMV this year
/*among*/ SELECT sum(GMV) FROM transactions WHERE year(TxnDate)=2024 AND Category IN ('Toys','Stationery') GROUP BY Category
--? August GMV year over year growth
/*among*/ SELECT sum(GMV) FILTER (year(TxnDate)=2024)/sum(GMV) FILTER (year(TxnDate)=2023)-1 FROM transactions WHERE month(TxnDate)=8
--? five biggest shops
SELECT ShopName FROM _v GROUP BY 1 ORDER BY sum(GMV) DESC LIMIT 5
--? slowest seller to deliver
/*first*/ SELECT ShopName FROM _v GROUP BY 1 ORDER BY avg(DaysToDeliver) DESC
--? best rated shop with at least 40 orders
/*first*/ SELECT ShopName FROM _v GROUP BY 1 HAVING count(*)>=40 ORDER BY avg(BuyerStars) DESC
--? new sellers per year
SELECT count(*) FROM sellers GROUP BY year(OnboardedOn)
--? top category by GMV >> and among canadian buyers?
/*first*/ SELECT Category FROM transactions WHERE BuyerCountry='Canada' GROUP BY 1 ORDER BY sum(GMV) DESC
--? how many disputes in 2024 >> total value of those
SELECT sum(GMV) FROM transactions WHERE Disputed=1 AND year(TxnDate)=2024
--? how many sellers are on Pro >> name them
SELECT ShopName FROM sellers WHERE Plan='Pro'
--? click through rate on promoted listings
--? which courier is fastest
