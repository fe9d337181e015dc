-- today: 2025-07-01
-- weight: 3
CREATE TABLE companies AS FROM (VALUES ('AQL','Aqualine','Utilities',1),('BRM','Bramford Pumps','Industrials',2),('CLW','Clearwell','Utilities',3),('DVT','Dovetail Meters','Technology',4)) t(ticker,company,sector,watch_rank);
CREATE TABLE prices AS SELECT DATE '2024-01-22'+d::INT AS trade_date,ticker,round(20*watch_rank+6*sin(d/70+watch_rank)+d/90+rnd(d||ticker,'o'),2) AS px_open,round(px_open*(.98+.04*rnd(d||ticker,'c')),2) AS px_close,round(greatest(px_open,px_close)+rnd(d,'h'),2) AS px_high,round(least(px_open,px_close)-rnd(d,'l'),2) AS px_low,num(d||ticker,'v',9000,90000*watch_rank) AS volume,round(volume*px_close,2) AS turnover_usd,volume//num(d,'n',80,160) AS num_trades,CASE WHEN d%91=30 THEN .12*watch_rank END AS dividend FROM range(1,526) a(d),companies WHERE d%7<5;
--? AQL volume last month
SELECT sum(volume) FROM prices WHERE ticker='AQL' AND trade_date>='2025-06-01'
--? average close by ticker this year
SELECT avg(px_close) FROM prices WHERE year(trade_date)=2025 GROUP BY ticker
--? Turnover by sector
SELECT sum(turnover_usd) FROM prices JOIN companies USING(ticker) GROUP BY sector
--? What did Clearwell close at on 12 March 2025?
SELECT px_close FROM prices WHERE ticker='CLW' AND trade_date='2025-03-12'
--? number of trades in BRM in 2024
SELECT sum(num_trades) FROM prices WHERE ticker='BRM' AND year(trade_date)=2024
--? How many utilities do we follow?
SELECT count(*) FROM companies WHERE sector='Utilities'
--? average daily volume for Dovetail
SELECT avg(volume) FROM prices WHERE ticker='DVT'
--? What's Aqualine trading at now?
SELECT arg_max(px_close,trade_date) FROM prices WHERE ticker='AQL'
--? Which stock is the most liquid?
/*first*/ SELECT ticker FROM prices GROUP BY 1 ORDER BY sum(volume) DESC
/*first*/ SELECT company FROM prices JOIN companies USING(ticker) GROUP BY 1 ORDER BY sum(volume) DESC
--? how many shares changed hands yesterday
SELECT sum(volume) FROM prices WHERE trade_date='2025-06-30'
--? What did Clearwell pay out per share in 2024?
SELECT sum(dividend) FROM prices WHERE ticker='CLW' AND year(trade_date)=2024
--? where did Bramford bottom out this year
SELECT min(px_low) FROM prices WHERE ticker='BRM' AND year(trade_date)=2025
SELECT min(px_close) FROM prices WHERE ticker='BRM' AND year(trade_date)=2025
--? Utilities share of turnover
/*among*/ SELECT sum(turnover_usd*(sector='Utilities')::INT)/sum(turnover_usd) FROM prices JOIN companies USING(ticker)
--? volume per trade for AQL
SELECT sum(volume)/sum(num_trades) FROM prices WHERE ticker='AQL'
--? What percent of days did DVT close above its open?
/*among*/ SELECT avg((px_close>px_open)::INT) FROM prices WHERE ticker='DVT'
--? CLW average close by month this year
SELECT avg(px_close) FROM prices WHERE ticker='CLW' AND year(trade_date)=2025 GROUP BY month(trade_date)
--? Aqualine vs Clearwell turnover in 2024
/*among*/ SELECT sum(turnover_usd) FROM prices WHERE ticker IN ('AQL','CLW') AND year(trade_date)=2024 GROUP BY ticker
--? Was volume higher in Q2 2025 than Q1 2025?
/*among*/ SELECT sum(volume) FROM prices WHERE year(trade_date)=2025 GROUP BY quarter(trade_date)
--? top 2 tickers by turnover
SELECT ticker FROM prices GROUP BY 1 ORDER BY sum(turnover_usd) DESC LIMIT 2
--? Which day had BRM's highest volume?
/*first*/ SELECT trade_date FROM prices WHERE ticker='BRM' ORDER BY volume DESC
--? AQL volume last month >> and in April 2025?
SELECT sum(volume) FROM prices WHERE ticker='AQL' AND strftime(trade_date,'%Y%m')='202504'
--? Turnover by sector >> by company instead
SELECT sum(turnover_usd) FROM prices GROUP BY ticker
--? average daily volume for Dovetail >> what about Bramford
SELECT avg(volume) FROM prices WHERE ticker='BRM'
--? What's Clearwell's market cap?
--? P/E ratio by company
