-- today: 2025-04-02
CREATE TABLE Properties AS FROM (VALUES ('P01','Willow Court','Tampa','Janet Cruz',1988),('P02','The Meridian','Orlando','Paul Stein',2016),('P03','Bayview Flats','Tampa','Janet Cruz',2004),('P04','Oak Terrace','Lakeland','Monica Hale',1979),('P05','Sunrise Commons','Orlando','Derek Yoon',1997)) t(PropCode,PropName,City,SiteManager,YrBuilt);
CREATE TABLE Units AS SELECT 'U'||(100+i) UnitId, 'P0'||pick(i,'p',[1,2,3,4,5]) PropCode, pick(i,'b',[2,1,3]) Beds, 420+Beds*260+num(i,'s',0,120) SqFt, 850+Beds*330+num(i,'r',0,40)*10 MarketRent, CASE WHEN rnd(i,'v')<.1 THEN 'Vacant' ELSE 'Occupied' END UnitStatus FROM range(160) t(i);
CREATE TABLE Leases AS SELECT 'L'||(7000+i) LeaseId, UnitId, ['Ana','Ben','Cora','Dion','Eva','Finn','Gia','Hugo','Iris','Jon'][1+i%10]||' '||['Adams','Baker','Costa','Doyle','Evans','Fox','Grant','Hill','Imani','Jones','Khan','Lopez','Meyer','Nash','Owens','Pratt'][1+i//10] ResidentName, DATE '2020-01-01'+num(i,'m',0,1800)::INT MoveIn, last_day(DATE '2025-04-01'+num(i,'e',0,360)::INT) LeaseTo, MarketRent-num(i,'d',0,30)*5 ContractRent, num(i,'dp',2,6)*250 SecDeposit, CASE WHEN rnd(i,'a')<.55 THEN 'Y' ELSE 'N' END AutoPay FROM (SELECT *,substr(UnitId,2)::INT-100 i FROM Units) WHERE UnitStatus='Occupied';
CREATE TABLE RentLedger AS SELECT LeaseId||'-'||strftime(d,'%y%m') ChargeRef, LeaseId, d DueDate, ContractRent AmtBilled, CASE WHEN rnd(k,'u')<.1 AND rnd(LeaseId,'bad')<.25 THEN round(ContractRent*pick(k,'f',[0,.5,.7]))::INT ELSE ContractRent END AmtReceived, AmtBilled-AmtReceived BalanceDue, CASE WHEN AmtReceived>0 THEN d+(CASE WHEN AutoPay='N' AND rnd(k,'l')<.25 THEN num(k,'x',6,22) ELSE num(k,'x',0,3) END)::INT END ReceiptDate, CASE WHEN ReceiptDate IS NULL OR ReceiptDate>d+5 THEN 75 ELSE 0 END LateFee, CASE WHEN AmtReceived=0 THEN NULL WHEN AutoPay='Y' THEN 'ACH' ELSE pick(k,'pm',['Card','Check','Money Order']) END PayMethod FROM (SELECT *,LeaseId||m k,(DATE '2024-01-01'+to_months(m::INT))::DATE d FROM Leases, range(15) t(m)) WHERE d>=MoveIn ORDER BY d,LeaseId;
--? How much rent did we collect last month?
SELECT sum(AmtReceived) FROM RentLedger WHERE DueDate='2025-03-01'
--? vacant units by property
SELECT count(*) FROM Units WHERE UnitStatus='Vacant' GROUP BY PropCode
SELECT count(*) FILTER(UnitStatus='Vacant') FROM Units GROUP BY PropCode
--? Average market rent for a 2 bedroom
SELECT avg(MarketRent) FROM Units WHERE Beds=2
--? How many leases expire in June?
SELECT count(*) FROM Leases WHERE LeaseTo='2025-06-30'
--? late fees 2024
SELECT sum(LateFee) FROM RentLedger WHERE year(DueDate)=2024
--? How many apartments do we have in Tampa?
SELECT count(*) FROM Units JOIN Properties USING(PropCode) WHERE City='Tampa'
--? total deposits held
SELECT sum(SecDeposit) FROM Leases
--? rent billed by building this year
SELECT sum(AmtBilled) FROM RentLedger JOIN Leases USING(LeaseId) JOIN Units USING(UnitId) WHERE year(DueDate)=2025 GROUP BY PropCode
--? What are our total arrears?
SELECT sum(BalanceDue) FROM RentLedger
--? Which tenant owes us the most?
/*first*/ SELECT ResidentName FROM RentLedger JOIN Leases USING(LeaseId) GROUP BY 1 ORDER BY sum(BalanceDue) DESC
--? how much are the empty apartments costing us a month
SELECT sum(MarketRent) FROM Units WHERE UnitStatus='Vacant'
--? Who has lived with us the longest?
/*first*/ SELECT ResidentName FROM Leases ORDER BY MoveIn
--? What's our occupancy rate?
/*among*/ SELECT avg((UnitStatus='Occupied')::INT) FROM Units
--? collection rate this year
/*among*/ SELECT sum(AmtReceived)/sum(AmtBilled) FROM RentLedger WHERE year(DueDate)=2025
--? What percent of tenants are on autopay?
/*among*/ SELECT avg((AutoPay='Y')::INT) FROM Leases
--? Rent collected by month
SELECT sum(AmtReceived) FROM RentLedger GROUP BY DueDate
--? Is average rent higher in Tampa or Orlando?
/*among*/ SELECT avg(ContractRent) FROM Leases JOIN Units USING(UnitId) JOIN Properties USING(PropCode) WHERE City<>'Lakeland' GROUP BY City
/*among*/ SELECT avg(MarketRent) FROM Units JOIN Properties USING(PropCode) WHERE City<>'Lakeland' GROUP BY City
--? move-ins 2023 vs 2024
/*among*/ SELECT count(*) FROM Leases WHERE year(MoveIn) IN (2023,2024) GROUP BY year(MoveIn)
--? Which property has the most unpaid rent?
/*first*/ SELECT PropName FROM RentLedger JOIN Leases USING(LeaseId) JOIN Units USING(UnitId) JOIN Properties USING(PropCode) GROUP BY 1 ORDER BY sum(BalanceDue) DESC
--? top 3 buildings by income in 2024
SELECT PropName FROM RentLedger JOIN Leases USING(LeaseId) JOIN Units USING(UnitId) JOIN Properties USING(PropCode) WHERE year(DueDate)=2024 GROUP BY 1 ORDER BY sum(AmtReceived) DESC LIMIT 3
--? How much rent did we collect last month? >> at Willow Court?
SELECT sum(AmtReceived) FROM RentLedger JOIN Leases USING(LeaseId) JOIN Units USING(UnitId) WHERE DueDate='2025-03-01' AND PropCode='P01'
--? How many leases expire in June? >> and July
SELECT count(*) FROM Leases WHERE LeaseTo='2025-07-31'
--? Average market rent for a 2 bedroom >> by city
SELECT avg(MarketRent) FROM Units JOIN Properties USING(PropCode) WHERE Beds=2 GROUP BY City
--? What did we spend on repairs at Oak Terrace?
--? how many evictions last year
