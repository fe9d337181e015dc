-- today: 2024-12-16
-- weight: 3
CREATE TABLE Auctions AS SELECT 'A'||(300+i) AuctionNo, DATE '2023-01-12'+(i*30)::INT AuctionDate, ['Winter','Winter','Spring','Spring','Spring','Summer','Summer','Summer','Autumn','Autumn','Autumn','Winter'][month(AuctionDate)]||' Sale '||(300+i) AuctionTitle, pick(i,'v',['Bath','London']) Saleroom, pick(i,'a',['Hugh Carrow','Polly Straker','Dev Anand']) Auctioneer FROM range(24) t(i);
CREATE TABLE Consignors AS SELECT i ConsignorID, ['Ashby','Brook','Calder','Dunmore','Elwood','Farley','Gresham','Hale','Ingram','Jessop'][1+i%10]||' '||['Estate','Antiques','Family','Trust'][1+i//10] ConsignorName, ['Probate','Trade','Private','Private'][1+i//10] ConsignorType, pick(i,'c',['Somerset','Wiltshire','Devon','Dorset']) County FROM range(40) t(i);
CREATE TABLE Lots AS SELECT 50000+i LotID, 'A'||(300+num(i,'a',0,23)) AuctionNo, floor(rnd(i,'c')**1.4*40)::INT ConsignorID, ['Jewellery','Furniture','Pictures','Ceramics','Silver','Watches'][k] Department, pick(i,'e',['Victorian','Georgian','Art Deco','Edwardian'])||' '||['diamond ring','oak dresser','oil landscape','vase','tea service','pocket watch'][k]||' no. '||i LotDescription, (round((8+rnd(i,'l')**3*400)*[2,1,1.6,.5,.8,2.4][k])*10)::INT LowEstimate, (LowEstimate*1.5)::INT HighEstimate, (LowEstimate*.8)::INT Reserve, CASE WHEN rnd(i,'s')<.8-if(k=2,.15,0) THEN 'Sold' WHEN rnd(i,'s')<.96 THEN 'Unsold' ELSE 'Withdrawn' END Result, CASE WHEN Result='Sold' THEN (round(LowEstimate*(.85+rnd(i,'h')**2*1.4)/5)*5)::INT END HammerPrice, HammerPrice*.25 BuyersPremium, HammerPrice*.12 VendorCommission, CASE WHEN Result='Sold' THEN pick(i,'m',['Online','Room','Telephone','Absentee']) END BidMethod, if(Result='Sold',num(i,'n',1,24),0) BidCount, CASE WHEN Result='Sold' THEN rnd(i,'p')<.94 END BuyerPaid FROM (SELECT i,pick(i,'k',[1,2,3,4,5,6]) k FROM range(2400) t(i));
--? Total hammer this year
SELECT sum(HammerPrice) FROM Lots JOIN Auctions USING(AuctionNo) WHERE year(AuctionDate)=2024
--? How many lots did we sell last month?
SELECT count(*) FROM Lots JOIN Auctions USING(AuctionNo) WHERE strftime(AuctionDate,'%Y%m')='202411' AND Result='Sold'
--? buyers premium by department
SELECT sum(BuyersPremium) FROM Lots GROUP BY Department
--? Average hammer price for watches
SELECT avg(HammerPrice) FROM Lots WHERE Department='Watches'
--? how many auctions did we hold in Bath in 2023
SELECT count(*) FROM Auctions WHERE Saleroom='Bath' AND year(AuctionDate)=2023
--? unsold furniture lots
SELECT count(*) FROM Lots WHERE Department='Furniture' AND Result='Unsold'
--? How much commission have we earned from Calder Estate?
SELECT sum(VendorCommission) FROM Lots JOIN Consignors USING(ConsignorID) WHERE ConsignorName='Calder Estate'
--? Hammer total by auctioneer
SELECT sum(HammerPrice) FROM Lots JOIN Auctions USING(AuctionNo) GROUP BY Auctioneer
--? How many trade consignors do we have?
SELECT count(*) FROM Consignors WHERE ConsignorType='Trade'
--? lots sold for over 5000
SELECT count(*) FROM Lots WHERE HammerPrice>5000
--? Number of lots by consignor county
SELECT count(*) FROM Lots JOIN Consignors USING(ConsignorID) GROUP BY County
--? How many lots were bought in this year?
SELECT count(*) FROM Lots JOIN Auctions USING(AuctionNo) WHERE year(AuctionDate)=2024 AND Result='Unsold'
--? how many items got pulled before going under the gavel?
SELECT count(*) FROM Lots WHERE Result='Withdrawn'
--? Sell-through rate by department
SELECT avg((Result='Sold')::INT) FROM Lots GROUP BY Department
SELECT avg((Result='Sold')::INT) FROM Lots WHERE Result<>'Withdrawn' GROUP BY Department
--? What share of hammer comes from online bids?
/*among*/ SELECT sum(HammerPrice) FILTER(BidMethod='Online')/sum(HammerPrice) FROM Lots
--? What percentage of sold lots beat the high estimate?
/*among*/ SELECT avg((HammerPrice>HighEstimate)::INT) FROM Lots WHERE Result='Sold'
--? share of lots from probate consignors
/*among*/ SELECT avg((ConsignorType='Probate')::INT) FROM Lots JOIN Consignors USING(ConsignorID)
--? Jewellery hammer 2024 vs 2023
/*among*/ SELECT sum(HammerPrice) FROM Lots JOIN Auctions USING(AuctionNo) WHERE Department='Jewellery' GROUP BY year(AuctionDate)
--? Is the average hammer price higher in London than Bath?
/*among*/ SELECT avg(HammerPrice) FROM Lots JOIN Auctions USING(AuctionNo) GROUP BY Saleroom
--? buyers premium by quarter this year
SELECT sum(BuyersPremium) FROM Lots JOIN Auctions USING(AuctionNo) WHERE year(AuctionDate)=2024 GROUP BY quarter(AuctionDate)
--? Do pictures get more bids per lot than silver?
/*among*/ SELECT avg(BidCount) FROM Lots WHERE Department IN ('Pictures','Silver') GROUP BY Department
/*among*/ SELECT avg(BidCount) FROM Lots WHERE Department IN ('Pictures','Silver') AND Result='Sold' GROUP BY Department
--? Top 5 consignors by hammer
SELECT ConsignorName FROM Lots JOIN Consignors USING(ConsignorID) GROUP BY 1 ORDER BY sum(HammerPrice) DESC LIMIT 5
--? What's the most expensive thing we've sold?
/*first*/ SELECT LotDescription FROM Lots ORDER BY HammerPrice DESC
/*first*/ SELECT LotID FROM Lots ORDER BY HammerPrice DESC
--? which auction had the highest hammer total
/*first*/ SELECT AuctionTitle FROM Lots JOIN Auctions USING(AuctionNo) GROUP BY 1 ORDER BY sum(HammerPrice) DESC
/*first*/ SELECT AuctionNo FROM Lots GROUP BY 1 ORDER BY sum(HammerPrice) DESC
--? Which department earns us the least commission?
/*first*/ SELECT Department FROM Lots GROUP BY 1 ORDER BY sum(VendorCommission)
--? Total hammer this year >> London only
SELECT sum(HammerPrice) FROM Lots JOIN Auctions USING(AuctionNo) WHERE year(AuctionDate)=2024 AND Saleroom='London'
--? Average hammer price for watches >> and ceramics?
SELECT avg(HammerPrice) FROM Lots WHERE Department='Ceramics'
--? Top 5 consignors by hammer >> just for 2023
SELECT ConsignorName FROM Lots JOIN Consignors USING(ConsignorID) JOIN Auctions USING(AuctionNo) WHERE year(AuctionDate)=2023 GROUP BY 1 ORDER BY sum(HammerPrice) DESC LIMIT 5
--? Who is our biggest buyer?
--? what did we spend on printing catalogues
