-- today: 2025-04-03
-- weight: 3
CREATE TABLE _h AS SELECT i, pick(i,'c',[1,2,3,4,5]) k FROM range(620) t(i);
CREATE TABLE hedge_book AS SELECT 'FX'||(8800+i) AS DealRef, DATE '2023-01-04'+(i*817//620)::INT AS TradeDate, pick(i,'t',[3,6,12,1,9]) AS TenorMonths, (TradeDate+to_months(TenorMonths))::DATE AS MaturityDate, pick(i,'in',['Forward','Forward','Swap','Option']) AS Instrument, pick(i,'b',['NatWest','Citi','BNP Paribas','Santander','ING']) AS Counterparty, pick(i,'u',['Aerospace','Marine','Rail','Energy']) AS BusinessUnit, pick(i,'d',['Joanna Reid','Marcus Bell','Yusuf Kaya']) AS Dealer, pick(i,'bs',['Buy','Sell']) AS BuySell, ['USD','EUR','JPY','CHF','SEK'][k] AS Ccy, num(i,'n',5,200)*10000*[1,1,100,1,10][k] AS NotionalCcy, round([1.27,1.17,186,1.12,13.3][k]*(.96+rnd(i,'r')*.08),4) AS ContractRate, round(NotionalCcy/ContractRate,2) AS NotionalGBP, CASE WHEN MaturityDate>'2025-03-31' THEN 'Open' ELSE 'Settled' END AS DealStatus, CASE WHEN DealStatus='Open' THEN round(NotionalGBP*(rnd(i,'m')-.52)*.07,2) END AS MTM_GBP, CASE WHEN DealStatus='Settled' THEN round(NotionalGBP*(rnd(i,'m')-.47)*.08,2) END AS RealisedPnL_GBP, round(NotionalGBP*(.0002+rnd(i,'f')*.0005),2) AS FeeGBP, pick(i,'h',['Y','Y','N']) AS HedgeAccounting FROM _h;
--? How many open deals do we have?
SELECT count(*) FROM hedge_book WHERE DealStatus='Open'
--? open GBP notional by currency
SELECT sum(NotionalGBP) FROM hedge_book WHERE DealStatus='Open' GROUP BY Ccy
--? Fees in 2024
SELECT sum(FeeGBP) FROM hedge_book WHERE year(TradeDate)=2024
--? deals traded last month
SELECT count(*) FROM hedge_book WHERE TradeDate>='2025-03-01'
--? Average contract rate on USD forwards
SELECT avg(ContractRate) FROM hedge_book WHERE Ccy='USD' AND Instrument='Forward'
SELECT sum(NotionalCcy)/sum(NotionalGBP) FROM hedge_book WHERE Ccy='USD' AND Instrument='Forward'
--? realised P&L by business unit
SELECT sum(RealisedPnL_GBP) FROM hedge_book GROUP BY BusinessUnit
--? How many deals mature in June?
SELECT count(*) FROM hedge_book WHERE strftime(MaturityDate,'%Y%m')='202506'
--? What's our paper gain or loss right now?
SELECT sum(MTM_GBP) FROM hedge_book
--? which bank are we most exposed to
/*first*/ SELECT Counterparty FROM hedge_book WHERE DealStatus='Open' GROUP BY 1 ORDER BY sum(NotionalGBP) DESC
--? How many live contracts are under water?
SELECT count(*) FROM hedge_book WHERE MTM_GBP<0
--? how far out do we usually cover
SELECT avg(TenorMonths) FROM hedge_book
SELECT median(TenorMonths) FROM hedge_book
--? How many yen trades have we done?
SELECT count(*) FROM hedge_book WHERE Ccy='JPY'
--? What share of deals are options?
/*among*/ SELECT avg((Instrument='Option')::INT) FROM hedge_book
--? fees as a percent of GBP notional by counterparty
SELECT sum(FeeGBP)/sum(NotionalGBP) FROM hedge_book GROUP BY Counterparty
--? % of open deals under hedge accounting
/*among*/ SELECT avg((HedgeAccounting='Y')::INT) FROM hedge_book WHERE DealStatus='Open'
--? GBP notional traded per quarter in 2024
SELECT sum(NotionalGBP) FROM hedge_book WHERE year(TradeDate)=2024 GROUP BY quarter(TradeDate)
--? Did we pay more in fees in 2024 than in 2023?
/*among*/ SELECT sum(FeeGBP) FROM hedge_book WHERE year(TradeDate)<2025 GROUP BY year(TradeDate)
--? MTM Marine vs Rail
/*among*/ SELECT sum(MTM_GBP) FROM hedge_book WHERE BusinessUnit IN ('Marine','Rail') GROUP BY BusinessUnit
--? 5 biggest deals in sterling
SELECT DealRef FROM hedge_book ORDER BY NotionalGBP DESC LIMIT 5
--? Which dealer has the best realised P&L?
/*first*/ SELECT Dealer FROM hedge_book GROUP BY 1 ORDER BY sum(RealisedPnL_GBP) DESC
--? How many open deals do we have? >> with Citi
SELECT count(*) FROM hedge_book WHERE DealStatus='Open' AND Counterparty='Citi'
--? Fees in 2024 >> by instrument
SELECT sum(FeeGBP) FROM hedge_book WHERE year(TradeDate)=2024 GROUP BY Instrument
--? Average contract rate on USD forwards >> and EUR?
SELECT avg(ContractRate) FROM hedge_book WHERE Ccy='EUR' AND Instrument='Forward'
SELECT sum(NotionalCcy)/sum(NotionalGBP) FROM hedge_book WHERE Ccy='EUR' AND Instrument='Forward'
--? What's Santander's credit rating?
--? how much of next year's forecast sales is hedged
