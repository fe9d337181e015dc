-- today: 2025-06-02
-- weight: 3
-- offers: false
CREATE TABLE blotter AS SELECT 'T'||(900000+i) AS tradeId, DATE '2025-01-06'+(num(i,'w',0,20)*7+num(i,'d',0,4))::INT AS tradeDt, tradeDt+CASE WHEN isodow(tradeDt)=5 THEN 3 ELSE 1 END AS settleDt, pick(i,'t',['AAPL','MSFT','NVDA','JPM','XOM','PFE','CVX','BAC']) AS ticker, CASE WHEN ticker IN('JPM','BAC') THEN 'Financials' WHEN ticker IN('XOM','CVX') THEN 'Energy' WHEN ticker='PFE' THEN 'Healthcare' ELSE 'Technology' END AS sector, pick(i,'s',['BUY','SELL']) AS side, num(i,'q',1,60)*100 AS qty, round(CASE ticker WHEN 'AAPL' THEN 220 WHEN 'MSFT' THEN 410 WHEN 'JPM' THEN 250 WHEN 'PFE' THEN 25 WHEN 'BAC' THEN 43 ELSE 125 END*(.92+rnd(i,'p')*.16),2) AS execPx, round(qty*execPx,2) AS notionalUsd, round(qty*num(i,'c',8,30)/1000,2) AS commissionUsd, round(rnd(i,'sl')*14-4,1) AS slippageBps, pick(i,'tr',['Mendez','Okafor','Lindqvist','Chen','Baptiste']) AS trader, pick(i,'b',['Ridgeway','Alder Markets','Stonecrop','Meridian']) AS broker, pick(i,'f',['Growth','Income','Balanced']) AS fund, pick(i,'o',['Limit','Market','VWAP']) AS ordType, CASE WHEN tradeDt='2025-05-30' THEN 'Pending' WHEN rnd(i,'x')<.04 THEN 'Failed' ELSE 'Settled' END AS settleStatus FROM range(1,2401) t(i);
--? How many trades did we do last month?
SELECT count(*) FROM blotter WHERE strftime(tradeDt,'%Y-%m')='2025-05'
--? How many trades did we do last month? >> only sells
SELECT count(*) FROM blotter WHERE strftime(tradeDt,'%Y-%m')='2025-05' AND side='SELL'
--? Total commission by broker
SELECT sum(commissionUsd) FROM blotter GROUP BY broker
--? Total commission by broker >> for April
SELECT sum(commissionUsd) FROM blotter WHERE strftime(tradeDt,'%Y-%m')='2025-04' GROUP BY broker
--? how many NVDA shares did we buy
SELECT sum(qty) FROM blotter WHERE ticker='NVDA' AND side='BUY'
--? Total notional in March
SELECT sum(notionalUsd) FROM blotter WHERE strftime(tradeDt,'%Y-%m')='2025-03'
--? average slippage by order type
SELECT avg(slippageBps) FROM blotter GROUP BY ordType
--? Number of failed trades
SELECT count(*) FROM blotter WHERE settleStatus='Failed'
--? Average price we paid for MSFT
SELECT avg(execPx) FROM blotter WHERE ticker='MSFT' AND side='BUY'
SELECT sum(notionalUsd)/sum(qty) FROM blotter WHERE ticker='MSFT' AND side='BUY'
--? Okafor's trade count in February
SELECT count(*) FROM blotter WHERE trader='Okafor' AND strftime(tradeDt,'%Y-%m')='2025-02'
--? notional by sector for the Growth fund
SELECT sum(notionalUsd) FROM blotter WHERE fund='Growth' GROUP BY sector
--? How many trades over $1m?
SELECT count(*) FROM blotter WHERE notionalUsd>1000000
--? Average trade value
SELECT avg(notionalUsd) FROM blotter
--? What has dealing cost us in fees this year?
SELECT sum(commissionUsd) FROM blotter
--? Who's the busiest on the desk?
/*first*/ SELECT trader FROM blotter GROUP BY trader ORDER BY count(*) DESC NULLS LAST
/*first*/ SELECT trader FROM blotter GROUP BY trader ORDER BY sum(notionalUsd) DESC NULLS LAST
--? Settlement fail rate by broker
SELECT count(*) FILTER (WHERE settleStatus='Failed')/count(*) FROM blotter GROUP BY broker
SELECT count(*) FILTER (WHERE settleStatus='Failed')/count(*) FROM blotter WHERE settleStatus<>'Pending' GROUP BY broker
--? What share of notional goes through Ridgeway?
/*among*/ SELECT sum(notionalUsd) FILTER (WHERE broker='Ridgeway')/sum(notionalUsd) FROM blotter
--? commission per share
SELECT sum(commissionUsd)/sum(qty) FROM blotter
SELECT avg((commissionUsd)/nullif(qty,0)) FROM blotter
--? What percent of trades are limit orders?
/*among*/ SELECT count(*) FILTER (WHERE ordType='Limit')/count(*) FROM blotter
--? Notional traded by month
SELECT sum(notionalUsd) FROM blotter GROUP BY date_trunc('month',tradeDt)
--? Did we buy more AAPL than we sold?
/*among*/ SELECT (SELECT sum(qty) FROM blotter WHERE ticker='AAPL' AND side='BUY'), (SELECT sum(qty) FROM blotter WHERE ticker='AAPL' AND side='SELL')
/*among*/ SELECT (SELECT sum(qty) FROM blotter WHERE ticker='AAPL' AND side='BUY')-(SELECT sum(qty) FROM blotter WHERE ticker='AAPL' AND side='SELL')
/*among*/ SELECT (SELECT sum(notionalUsd) FROM blotter WHERE ticker='AAPL' AND side='BUY'), (SELECT sum(notionalUsd) FROM blotter WHERE ticker='AAPL' AND side='SELL')
/*among*/ SELECT (SELECT sum(notionalUsd) FROM blotter WHERE ticker='AAPL' AND side='BUY')-(SELECT sum(notionalUsd) FROM blotter WHERE ticker='AAPL' AND side='SELL')
--? commission in May vs April
/*among*/ SELECT (SELECT sum(commissionUsd) FROM blotter WHERE strftime(tradeDt,'%Y-%m')='2025-05'), (SELECT sum(commissionUsd) FROM blotter WHERE strftime(tradeDt,'%Y-%m')='2025-04')
/*among*/ SELECT (SELECT sum(commissionUsd) FROM blotter WHERE strftime(tradeDt,'%Y-%m')='2025-05')-(SELECT sum(commissionUsd) FROM blotter WHERE strftime(tradeDt,'%Y-%m')='2025-04')
/*among*/ SELECT (SELECT sum(commissionUsd) FROM blotter WHERE strftime(tradeDt,'%Y-%m')='2025-05')/(SELECT sum(commissionUsd) FROM blotter WHERE strftime(tradeDt,'%Y-%m')='2025-04')-1
--? Is slippage higher with Meridian than Stonecrop?
/*among*/ SELECT (SELECT avg(slippageBps) FROM blotter WHERE broker='Meridian'), (SELECT avg(slippageBps) FROM blotter WHERE broker='Stonecrop')
/*among*/ SELECT (SELECT avg(slippageBps) FROM blotter WHERE broker='Meridian')-(SELECT avg(slippageBps) FROM blotter WHERE broker='Stonecrop')
--? Top 3 stocks by notional
SELECT ticker FROM blotter GROUP BY ticker ORDER BY sum(notionalUsd) DESC NULLS LAST LIMIT 3
--? Top 3 stocks by notional >> in the Income fund
SELECT ticker FROM blotter WHERE fund='Income' GROUP BY ticker ORDER BY sum(notionalUsd) DESC NULLS LAST LIMIT 3
--? Which trader has the lowest average slippage?
/*first*/ SELECT trader FROM blotter GROUP BY trader ORDER BY avg(slippageBps) ASC NULLS LAST
--? Which day had the highest notional?
/*first*/ SELECT tradeDt FROM blotter GROUP BY tradeDt ORDER BY sum(notionalUsd) DESC NULLS LAST
--? Which fund paid the most commission?
/*first*/ SELECT fund FROM blotter GROUP BY fund ORDER BY sum(commissionUsd) DESC NULLS LAST
--? dividends received this year
--? Which exchange do we trade on most?
